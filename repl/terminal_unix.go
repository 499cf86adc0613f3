//go:build unix

package repl

import (
	"os"
	"syscall"

	"github.com/charmbracelet/x/termios"
)

// signalKeys sets whether the terminal turns Ctrl-C into a signal.
func signalKeys(on bool) {
	const fd = 0 // as liner does, whatever os.Stdin is for the moment
	if mode, err := termios.GetTermios(fd); err == nil {
		// If it fails, Ctrl-C is only as safe as liner makes it.
		_ = termios.SetTermios(fd, uint32(mode.Ispeed), uint32(mode.Ospeed), nil, nil, nil, nil, map[termios.L]bool{termios.ISIG: on}) //nolint:unconvert // the type differs between systems
	}
}

// redrawPrompt has the line editor draw its line again, as it does when the window changes size.
func redrawPrompt() { _ = syscall.Kill(os.Getpid(), syscall.SIGWINCH) } // at worst, the next key draws it

// continueSignals tell that the program goes on after having been stopped.
func continueSignals() []os.Signal { return []os.Signal{syscall.SIGCONT} }
