//go:build unix

package repl

import (
	"os"

	"github.com/charmbracelet/x/termios"
)

// signalKeys sets whether the terminal turns Ctrl-C into a signal.
func signalKeys(on bool) {
	fd := int(os.Stdin.Fd())
	if mode, err := termios.GetTermios(fd); err == nil {
		// If it fails, Ctrl-C is only as safe as liner makes it.
		_ = termios.SetTermios(fd, uint32(mode.Ispeed), uint32(mode.Ospeed), nil, nil, nil, nil, map[termios.L]bool{termios.ISIG: on}) //nolint:unconvert // the type differs between systems
	}
}
