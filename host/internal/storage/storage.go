// Package storage is how the host reaches files, wherever they are kept. Package disk implements it on
// the real disk, and Mount on what an embedder hands in.
package storage

import "io/fs"

// Reader finds and reads files. A path is as a person would type it, with the system's separators.
type Reader interface {
	Open(path string) (fs.File, error)
	// Stat follows links.
	Stat(path string) (fs.FileInfo, error)
	// ReadDir sorts by name.
	ReadDir(path string) ([]fs.DirEntry, error)
	// Abs is the one spelling of a path that holds from any working folder.
	Abs(path string) string
	// RealPath is Abs with links resolved, where they can be.
	RealPath(path string) (string, error)
	// Expand replaces a leading "~/" with the user's folder, for paths that no shell has seen.
	Expand(path string) string
}

// Files is all that a table can read and write.
type Files interface {
	Reader
	// Home is the folder of saves and installed packs. It may not exist yet.
	Home() string
	// Write puts the parts, end to end, in a file: all of them or nothing. It makes missing folders.
	// Its error is a text.Text that names the path.
	Write(path string, parts ...[]byte) error
	// WriteAt puts data at an offset of a file, which it makes if need be. The bytes before
	// the offset are safe whenever writing stops; those after the data may be lost.
	WriteAt(path string, offset int64, data []byte) error
	Remove(path string) error
}

// Exists reports whether a path leads to a file or a folder.
func Exists(files Reader, path string) bool {
	_, err := files.Stat(path)
	return err == nil
}
