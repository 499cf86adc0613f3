package disk

import (
	"io/fs"
	"os"
	"path/filepath"
)

// Folder is a folder of the disk as a storage.Store. It is made by the first write.
type Folder string

// Open opens a file of the folder.
func (f Folder) Open(name string) (fs.File, error) { return os.DirFS(string(f)).Open(name) }

// Stat spares fs.Stat from opening the file, which would wait for ever on a pipe.
func (f Folder) Stat(name string) (fs.FileInfo, error) { return fs.Stat(os.DirFS(string(f)), name) }

// WriteFile is as safe as Files.Write. A perm that shuts others out applies to an earlier file too.
func (f Folder) WriteFile(name string, data []byte, perm fs.FileMode) error {
	path, err := f.path("write", name)
	if err != nil {
		return err
	}
	target, earlier, err := destination(path)
	if err == nil {
		err = replace(target, earlier, perm, [][]byte{data})
	}
	if err != nil {
		return &fs.PathError{Op: "write", Path: name, Err: err}
	}
	return nil
}

// Remove deletes a file of the folder.
func (f Folder) Remove(name string) error {
	path, err := f.path("remove", name)
	if err != nil {
		return err
	}
	return os.Remove(path)
}

func (f Folder) path(op, name string) (string, error) {
	local, err := filepath.Localize(name)
	if err != nil {
		return "", &fs.PathError{Op: op, Path: name, Err: fs.ErrInvalid}
	}
	return filepath.Join(string(f), local), nil
}
