package storage

import (
	"errors"
	"io/fs"
	"syscall"

	"rulehost/host/internal/text"
)

// Why a write is refused, as clauses for WriteFailure.
var (
	ErrNeedsName = text.T("a file name is needed", "il faut un nom de fichier")
	ErrIsFolder  = text.T("it is a folder; give a file name", "c’est un dossier ; donnez un nom de fichier")
	errNotFolder = text.T("part of the path is a file, not a folder", "une partie du chemin est un fichier, pas un dossier")
)

// WriteFailure words the error of Files.Write.
func WriteFailure(path string, cause error) text.Text {
	return text.T("Could not write %s: %s.", "Impossible d’écrire %s : %s.").F(text.Safe(path), Reason(cause))
}

var reasons = []struct {
	err  error
	said text.Text
}{
	{fs.ErrPermission, text.T("permission denied", "permission refusée")},
	{fs.ErrNotExist, text.T("no such file or folder", "fichier ou dossier introuvable")},
	// It must come after ErrNotExist: on Windows it is the error for a missing folder, and is both.
	{syscall.ENOTDIR, errNotFolder},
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
