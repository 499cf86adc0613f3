package disk

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"rulehost/host/internal/storage"
	"rulehost/host/internal/text"
)

var (
	earlierKept = text.T("The earlier file is unchanged.", "Le fichier précédent est intact.")
	isSpecial   = text.T("it is not an ordinary file; choose another name", "ce n’est pas un fichier ordinaire ; choisissez un autre nom")
	isReadOnly  = text.T("it is read-only; choose another name", "il est en lecture seule ; choisissez un autre nom")
)

// Write puts the parts, end to end, in the file at path: all of them or nothing. It makes missing folders,
// keeps an earlier file's permissions, and writes through a link. Its error is a text.Text.
func (Files) Write(path string, parts ...[]byte) error {
	target, earlier, err := destination(path)
	if err == nil {
		err = replace(target, earlier, 0o644, parts)
	}
	if err == nil {
		return nil
	}
	failure := storage.WriteFailure(path, err)
	if earlier != nil {
		return text.Join(" ", failure, earlierKept)
	}
	return failure
}

// destination is the file that a write to path replaces, and its details if it is an existing ordinary file.
func destination(path string) (string, fs.FileInfo, error) {
	if path == "" || os.IsPathSeparator(path[len(path)-1]) {
		return "", nil, storage.ErrNeedsName
	}
	earlier, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if _, err := os.Lstat(path); err == nil {
			return "", nil, isSpecial // a link to nothing
		}
		return path, nil, nil
	case err != nil:
		return "", nil, err
	case earlier.IsDir():
		return "", nil, storage.ErrIsFolder
	case !earlier.Mode().IsRegular():
		return "", nil, isSpecial
	case earlier.Mode()&0o222 == 0:
		return "", earlier, isReadOnly
	}
	target, err := filepath.EvalSymlinks(path)
	return target, earlier, err
}

func replace(target string, earlier fs.FileInfo, perm fs.FileMode, parts [][]byte) error {
	folder := filepath.Dir(target)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	// Not os.CreateTemp, whose files only their owner can read.
	draft, err := os.OpenFile(filepath.Join(folder, "."+rand.Text()+".tmp"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return err
	}
	if private := perm&0o077 == 0; earlier != nil && !private {
		_ = draft.Chmod(earlier.Mode().Perm()) // some disks have no permissions
	}
	err = fill(draft, parts)
	if closeErr := draft.Close(); err == nil {
		err = closeErr
	}
	if err == nil {
		err = atomic.ReplaceFile(draft.Name(), target)
	}
	if err != nil {
		_ = os.Remove(draft.Name())
	}
	return err
}

func fill(file *os.File, parts [][]byte) error {
	for _, part := range parts {
		if _, err := file.Write(part); err != nil {
			return err
		}
	}
	return file.Sync()
}

// WriteAt writes in place, and waits for the disk.
func (Files) WriteAt(path string, offset int64, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	_, err = file.WriteAt(data, offset)
	return errors.Join(err, file.Sync(), file.Close())
}
