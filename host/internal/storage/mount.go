package storage

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Store is a tree of files with the names of io/fs. host.Store says what it must do.
type Store interface {
	fs.FS
	WriteFile(name string, data []byte, perm fs.FileMode) error
	Remove(name string) error
}

// exportsFolder is where a store keeps what was written to a path outside the home folder.
const exportsFolder = "exports"

// Mount shows a store as the folder home, and reads all other paths from outside, which it never changes.
// A file written to such a path is kept in the store, and read from there afterwards.
func Mount(store Store, home string, outside Reader) Files {
	return mount{store, filepath.Clean(home), outside}
}

type mount struct {
	store   Store
	home    string
	outside Reader
}

// below is the slash name of a path within a folder.
func below(folder, given string) (name string, within bool) {
	name, err := filepath.Rel(folder, given)
	return filepath.ToSlash(name), err == nil && filepath.IsLocal(name)
}

// locate gives the store's name for a path, and tells whether the path is in the home folder.
func (m mount) locate(given string) (name string, atHome bool) {
	if name, atHome = below(m.home, given); atHome {
		return name, true
	}
	absolute := m.outside.Abs(given)
	name, within := below(m.outside.Abs("."), absolute)
	if !within {
		name = nameOf(absolute)
	}
	return path.Join(exportsFolder, name), false
}

func (m mount) Home() string { return m.home }

func (m mount) Expand(given string) string { return m.outside.Expand(given) }

func (m mount) Open(given string) (fs.File, error) {
	name, atHome := m.locate(given)
	if file, err := m.store.Open(name); err == nil || atHome {
		return file, err
	}
	return m.outside.Open(given)
}

func (m mount) Stat(given string) (fs.FileInfo, error) {
	if given == "" {
		return nil, fs.ErrNotExist
	}
	name, atHome := m.locate(given)
	if info, err := fs.Stat(m.store, name); err == nil || atHome {
		return info, err
	}
	return m.outside.Stat(given)
}

func (m mount) ReadDir(given string) ([]fs.DirEntry, error) {
	name, atHome := m.locate(given)
	stored, err := fs.ReadDir(m.store, name)
	if atHome {
		return stored, err
	} else if err != nil {
		return m.outside.ReadDir(given)
	}
	others, _ := m.outside.ReadDir(given) // the folder may be the store's alone
	all := slices.Concat(stored, others)
	slices.SortStableFunc(all, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return slices.CompactFunc(all, func(a, b fs.DirEntry) bool { return a.Name() == b.Name() }), nil
}

func (m mount) Abs(given string) string {
	if _, atHome := below(m.home, given); atHome {
		return filepath.Clean(given)
	}
	return m.outside.Abs(given)
}

func (m mount) RealPath(given string) (string, error) {
	name, atHome := m.locate(given)
	if _, err := fs.Stat(m.store, name); err == nil || atHome {
		return m.Abs(given), err
	}
	return m.outside.RealPath(given)
}

func (m mount) Write(given string, parts ...[]byte) error {
	if err := m.write(given, slices.Concat(parts...)); err != nil {
		return WriteFailure(given, err)
	}
	return nil
}

// write makes the refusals that a disk would, so that a store need not.
func (m mount) write(given string, data []byte) error {
	if _, base := filepath.Split(given); base == "" {
		return ErrNeedsName
	}
	if info, err := m.Stat(given); err == nil && info.IsDir() {
		return ErrIsFolder
	}
	name, _ := m.locate(given)
	for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
		if info, err := fs.Stat(m.store, folder); err == nil && !info.IsDir() {
			return errNotFolder
		}
	}
	if name == "." || name == exportsFolder {
		return ErrIsFolder
	}
	return m.store.WriteFile(name, data, 0o644)
}

// WriteAt writes the whole file again, which is all that a store can do.
func (m mount) WriteAt(given string, offset int64, data []byte) error {
	name, _ := m.locate(given)
	earlier, err := fs.ReadFile(m.store, name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	whole := make([]byte, offset, offset+int64(len(data)))
	copy(whole, earlier)
	return m.write(given, append(whole, data...))
}

func (m mount) Remove(given string) error {
	name, _ := m.locate(given)
	return m.store.Remove(name)
}
