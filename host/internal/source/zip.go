package source

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"rulehost/host/internal/storage"
	"rulehost/host/internal/text"
)

// maxZipBytes bounds the memory that a zip's index can take, with room for the headers of a full pack.
const maxZipBytes = maxPackBytes + 16<<20

func isZip(path string, info fs.FileInfo) bool {
	return info.Mode().IsRegular() && extension(filepath.Base(path)) == zipExt
}

func openZip(files storage.Reader, given string, size int64) (*Tree, error) {
	if size > maxZipBytes {
		return nil, at(given, packTooLarge)
	}
	file, err := files.Open(given)
	if err != nil {
		return nil, at(given, err)
	}
	defer file.Close()
	content, err := randomAccess(file, size)
	if err != nil {
		return nil, at(given, err)
	}
	archive, err := zip.NewReader(content, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, at(given, zipDamaged)
	}
	found := &listing{path: given, name: fileStem(given)}
	shown := folderFS{files, given}.path
	for _, member := range archive.File {
		if found.excess() != nil {
			break
		}
		name := memberName(member)
		switch {
		case escapes(name):
			found.files++
			found.fault(given, pathOutside.F(text.Clip(name)))
		case strings.HasSuffix(name, "/"), member.Mode().IsDir(), inClutter(name):
		case member.Mode()&fs.ModeSymlink != 0:
			found.files++
			found.fault(shown(name), linkInZip)
		case member.UncompressedSize64 > 1<<62: // would read as a negative size
			return nil, at(given, packTooLarge)
		default:
			found.add(entry{name: path.Clean(name), info: member.FileInfo(), open: memberOpener(member)})
		}
	}
	found.strip(found.topFolder())
	for i, file := range found.entries {
		found.entries[i].shown = shown(file.name)
	}
	return found.read()
}

// randomAccess reads into memory a file that can only be read in order, as some of an fs.FS are.
func randomAccess(file fs.File, size int64) (io.ReaderAt, error) {
	if direct, ok := file.(io.ReaderAt); ok {
		return direct, nil
	}
	content, err := io.ReadAll(io.LimitReader(file, size))
	return bytes.NewReader(content), err
}

// topFolder is the folder that was zipped, when it was zipped whole.
func (l *listing) topFolder() string {
	if wrapping := l.wrapping(); wrapping != "" || len(l.entries) == 0 {
		return wrapping
	}
	if top, _, ok := strings.Cut(l.entries[0].name, "/"); ok && l.allUnder(top+"/") {
		return top + "/"
	}
	return ""
}

// memberName undoes what Windows does to names: backslashes, and the DOS code page.
func memberName(member *zip.File) string {
	name := member.Name
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // every byte has a meaning
	}
	return strings.ReplaceAll(name, `\`, "/")
}

func escapes(name string) bool {
	hasDrive := len(name) > 1 && name[1] == ':'
	return hasDrive || name != "/" && path.IsAbs(name) || slices.Contains(strings.Split(name, "/"), "..")
}

// memberOpener relies on archive/zip to stop a member that is larger than it claims.
func memberOpener(member *zip.File) opener {
	return func() (io.ReadCloser, error) {
		const encrypted = 1
		if member.Flags&encrypted != 0 {
			return nil, zipLocked
		}
		content, err := member.Open()
		if errors.Is(err, zip.ErrAlgorithm) {
			return nil, zipMethod
		} else if err != nil {
			return nil, zipDamaged
		}
		return memberReader{content}, nil
	}
}

// memberReader says in plain words that a member cannot be unpacked.
type memberReader struct{ io.ReadCloser }

func (m memberReader) Read(p []byte) (int, error) {
	n, err := m.ReadCloser.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = zipDamaged
	}
	return n, err
}
