//go:build !unix

package repl

import "os"

// signalKeys has nothing to do where the line editor alone sets the console's mode.
func signalKeys(bool) {}

// redrawPrompt has no way to reach the line editor here, which draws its line again at the next key.
func redrawPrompt() {}

func continueSignals() []os.Signal { return nil }
