// Package disk is storage on the real disk: it knows where a user's data lives, and writes files so that
// a failure loses nothing. No other package of the host touches the disk.
package disk

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/adrg/xdg"
)

// Files implements storage.Files.
type Files struct {
	// HomeFolder, if it is set, takes the place of RULEHOST_HOME and of the system's usual folder.
	HomeFolder string
}

// xdgGlobals guards the variables that xdg.Reload rewrites.
var xdgGlobals sync.Mutex

// Home is the folder of saves, history and installed packs. It may not exist yet.
func (f Files) Home() string {
	if home := cmp.Or(f.HomeFolder, os.Getenv("RULEHOST_HOME")); home != "" {
		return f.Expand(home)
	}
	xdgGlobals.Lock()
	defer xdgGlobals.Unlock()
	xdg.Reload()
	return filepath.Join(xdg.DataHome, "rulehost")
}

// Expand replaces a leading "~/" with the user's folder.
func (Files) Expand(path string) string {
	if path == "" || path[0] != '~' || len(path) > 1 && !os.IsPathSeparator(path[1]) {
		return path
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return path
	}
	return filepath.Join(home, path[1:])
}

// Open is os.Open. Unlike os.DirFS, it takes the names that are not UTF-8, which unzipping leaves behind.
func (Files) Open(path string) (fs.File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	return file, nil
}

// Stat is os.Stat.
func (Files) Stat(path string) (fs.FileInfo, error) { return os.Stat(path) }

// ReadDir is os.ReadDir.
func (Files) ReadDir(path string) ([]fs.DirEntry, error) { return os.ReadDir(path) }

// Remove is os.Remove.
func (Files) Remove(path string) error { return os.Remove(path) }

// Rename implements storage.Renamer.
func (Files) Rename(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o755); err != nil {
		return err
	}
	return os.Rename(from, to)
}

// Abs leaves the path as it is when the working folder is gone.
func (Files) Abs(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}

// RealPath is absolute and free of links. filepath.Abs would misread ".." in a working folder reached by a link.
func (f Files) RealPath(path string) (string, error) {
	if strings.HasPrefix(filepath.Clean(path), "..") {
		here, err := f.RealPath(".")
		if err != nil {
			return "", err
		}
		path = filepath.Join(here, path)
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(path)
}
