// Package disk knows where a user's data lives, and writes files so that a failure loses nothing.
package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"syscall"

	"github.com/adrg/xdg"

	"rulehost/host/internal/text"
)

// xdgGlobals guards the variables that xdg.Reload rewrites.
var xdgGlobals sync.Mutex

// Home is the folder of saves, history and installed packs. It may not exist yet.
func Home() string {
	if home := os.Getenv("RULEHOST_HOME"); home != "" {
		return Expand(home)
	}
	xdgGlobals.Lock()
	defer xdgGlobals.Unlock()
	xdg.Reload()
	return filepath.Join(xdg.DataHome, "rulehost")
}

// Expand replaces a leading "~/" with the user's folder, for paths that no shell has seen.
func Expand(path string) string {
	if path == "" || path[0] != '~' || len(path) > 1 && !os.IsPathSeparator(path[1]) {
		return path
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return path
	}
	return filepath.Join(home, path[1:])
}

var reasons = []struct {
	err  error
	said text.Text
}{
	{fs.ErrPermission, text.T("permission denied", "permission refusée")},
	{syscall.ENOTDIR, text.T("part of the path is a file, not a folder", "une partie du chemin est un fichier, pas un dossier")},
	{fs.ErrNotExist, text.T("no such file or folder", "fichier ou dossier introuvable")},
	{syscall.ENOSPC, text.T("the disk is full", "le disque est plein")},
	{syscall.EDQUOT, text.T("the disk quota is used up", "le quota du disque est atteint")},
	{syscall.EFBIG, text.T("the file would be too large", "le fichier serait trop gros")},
	{syscall.EROFS, text.T("the disk is read-only", "le disque est en lecture seule")},
	{syscall.ENAMETOOLONG, text.T("the name is too long", "le nom est trop long")},
	{syscall.ELOOP, text.T("its links go round in a circle", "ses liens tournent en rond")},
}

// Reason says why a file operation failed, as a clause without the path.
func Reason(err error) text.Text {
	for _, reason := range reasons {
		if errors.Is(err, reason.err) {
			return reason.said
		}
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return text.Of(err)
}
