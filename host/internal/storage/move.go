package storage

import (
	"io"
	"path/filepath"
)

// Renamer is Files that can move a file or a folder in one step, and moves a link rather than what it leads to.
type Renamer interface {
	Rename(from, to string) error
}

// Move gives a file or a folder another path, in place of any file that is there. It makes missing folders.
func Move(files Files, from, to string) error {
	if renamer, ok := files.(Renamer); ok {
		return renamer.Rename(from, to)
	}
	info, err := files.Stat(from)
	if err != nil {
		return err
	} else if !info.IsDir() {
		return moveFile(files, from, to)
	}
	children, err := files.ReadDir(from)
	if err != nil {
		return err
	}
	for _, child := range children {
		if err := Move(files, filepath.Join(from, child.Name()), filepath.Join(to, child.Name())); err != nil {
			return err
		}
	}
	if Exists(files, from) { // in some stores a folder goes with its last file
		return files.Remove(from)
	}
	return nil
}

func moveFile(files Files, from, to string) error {
	file, err := files.Open(from)
	if err != nil {
		return err
	}
	content, err := io.ReadAll(file)
	if file.Close(); err != nil {
		return err
	} else if err := files.Write(to, content); err != nil {
		return err
	}
	return files.Remove(from)
}
