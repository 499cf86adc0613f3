//go:build !unix

package repl

// signalKeys has nothing to do where the line editor alone sets the console's mode.
func signalKeys(bool) {}
