package storage

import (
	"io/fs"
	"path"
	"path/filepath"
)

// FromFS reads paths in fsys, whose root is also the working folder. No path leads above it, and "~" is a name like any other.
func FromFS(fsys fs.FS) Reader { return rooted{fsys} }

type rooted struct{ fsys fs.FS }

// nameOf turns any path into a name that io/fs accepts.
func nameOf(given string) string {
	name := path.Clean("/" + filepath.ToSlash(given[len(filepath.VolumeName(given)):]))
	if name == "/" {
		return "."
	}
	return name[1:]
}

func (r rooted) Open(given string) (fs.File, error) { return r.fsys.Open(nameOf(given)) }

func (r rooted) Stat(given string) (fs.FileInfo, error) { return fs.Stat(r.fsys, nameOf(given)) }

func (r rooted) ReadDir(given string) ([]fs.DirEntry, error) {
	return fs.ReadDir(r.fsys, nameOf(given))
}

func (rooted) Abs(given string) string { return filepath.FromSlash(nameOf(given)) }

func (r rooted) RealPath(given string) (string, error) {
	_, err := r.Stat(given)
	return r.Abs(given), err
}

func (rooted) Expand(given string) string { return given }
