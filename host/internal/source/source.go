// Package source reads packs and text files as people save them: in any usual encoding, as a file, a folder
// or a zip, among backups and hidden files. It holds packs to their limits, and its errors are text.Text.
package source

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"rulehost/host/internal/storage"
	"rulehost/host/internal/text"
)

const (
	maxScriptBytes = 1 << 20
	maxPackBytes   = 64 << 20
	maxPackFiles   = 20_000
)

// File is one decoded file of a pack.
type File struct {
	Name string // slash path inside the pack, such as "weapons/axe.lua"
	Path string // as shown in errors
	Text string
}

// Tree is what a pack holds.
type Tree struct {
	Path     string // as given
	Name     string // the folder's name, or the file's without its extension
	Manifest *File  // pack.lua, or nil
	Scripts  []File // the other Lua files, sorted by Name
	Plays    []File // sorted by Name
	Hash     string // of the decoded manifest and scripts
}

// Open reads the pack at path: a .lua file (with the .play file of the same name), a folder, its pack.lua, or a .zip.
// The error has one line for each bad file.
func Open(files storage.Reader, path string) (*Tree, error) {
	info, err := stat(files, path)
	if err != nil {
		return nil, err
	}
	if isZip(path, info) {
		return openZip(files, path, info.Size())
	}
	return listPack(files, path, info).read()
}

// FromFS reads the pack in the folder dir of fsys. Errors and paths call it shownAs.
func FromFS(fsys fs.FS, dir, shownAs string) (*Tree, error) {
	found := &listing{path: shownAs, name: path.Base(shownAs)}
	folder, err := fs.Sub(fsys, dir)
	if err != nil {
		return nil, at(shownAs, err)
	}
	found.walk(folder, func(name string) string { return path.Join(shownAs, name) })
	return found.read()
}

// entry is a file that has been found, and not read yet.
type entry struct {
	name, shown string
	info        fs.FileInfo
	open        opener
}

// listing gathers the files of a pack, from whatever holds them, and what is wrong with them.
type listing struct {
	path, name string
	entries    []entry
	// extras are the files that are not read, such as a licence.
	extras         []entry
	faults         []text.Text
	files, folders int
	bytes          int64
}

func (l *listing) fault(path string, err error) { l.faults = append(l.faults, at(path, err)) }

// add counts a file against the limits, and keeps it if it matters.
func (l *listing) add(file entry) {
	l.files++
	l.bytes += min(file.info.Size(), maxPackBytes+1)
	if matters(file.name) {
		file.name = norm.NFC.String(file.name)
		l.entries = append(l.entries, file)
	} else {
		l.extras = append(l.extras, file)
	}
}

// excess is the limit that the pack has passed, or nil.
func (l *listing) excess() error {
	switch {
	case l.files > maxPackFiles, l.folders > maxPackFiles:
		return tooManyFiles
	case l.bytes > maxPackBytes:
		return packTooLarge
	}
	return nil
}

// wrapping is the folders, such as "a/b/", that hold all the files and end at a pack.lua. Zipping and unzipping add them.
func (l *listing) wrapping() string {
	var shortest string
	for _, file := range l.entries {
		if isManifest(path.Base(file.name)) && (shortest == "" || len(file.name) < len(shortest)) {
			shortest = file.name
		}
	}
	folder, _ := path.Split(shortest)
	if !l.allUnder(folder) {
		return ""
	}
	return folder
}

func (l *listing) allUnder(folder string) bool {
	return !slices.ContainsFunc(l.entries, func(file entry) bool { return !strings.HasPrefix(file.name, folder) })
}

func (l *listing) strip(folder string) {
	l.extras = slices.DeleteFunc(l.extras, func(file entry) bool { return !strings.HasPrefix(file.name, folder) })
	for _, files := range [][]entry{l.entries, l.extras} {
		for i := range files {
			files[i].name = strings.TrimPrefix(files[i].name, folder)
		}
	}
}

func (l *listing) read() (*Tree, error) {
	if err := l.excess(); err != nil {
		return nil, l.blame(err)
	}
	slices.SortStableFunc(l.entries, func(a, b entry) int { return strings.Compare(a.name, b.name) })
	tree := &Tree{Path: l.path, Name: norm.NFC.String(l.name)}
	seen := make(map[string]bool, len(l.entries))
	for _, file := range l.entries {
		var err error
		switch {
		case seen[file.name]:
			err = sameName
		case !isMisnamed(file.name):
			err = tree.take(file)
		case !seen[stem(file.name)]: // beside the real file, it is only a leftover
			err = misnamed.F(path.Ext(file.name), stem(path.Base(file.name)))
		}
		if err != nil {
			l.fault(file.shown, err)
		}
		seen[file.name] = true
	}
	if len(l.faults) > 0 {
		return nil, text.Join("\n", l.faults...)
	}
	if tree.Manifest == nil && len(tree.Scripts)+len(tree.Plays) == 0 {
		return nil, at(l.path, isEmpty)
	}
	tree.Hash = tree.hash()
	return tree, nil
}

// blame reports a passed limit, along with the scripts that are too large by themselves.
func (l *listing) blame(excess error) error {
	faults := []text.Text{at(l.path, excess)}
	for _, file := range l.entries {
		if file.info.Size() > file.limit() {
			faults = append(faults, at(file.shown, file.oversize()))
		}
	}
	return text.Join("\n", faults...)
}

func (e entry) limit() int64 {
	if extension(e.name) == scriptExt {
		return maxScriptBytes
	}
	return maxPackBytes
}

func (e entry) oversize() error { return text.Join(" ", tooLarge.F(sizeText(e.limit())), splitIt) }

func (e entry) text() (string, error) {
	switch {
	case !e.info.Mode().IsRegular():
		return "", isSpecial
	case e.info.Size() > e.limit():
		return "", e.oversize()
	}
	return readDecoded(e.open, e.info.Size(), e.limit())
}

func (t *Tree) take(found entry) error {
	decoded, err := found.text()
	if err != nil {
		return err
	}
	file := File{Name: found.name, Path: text.Safe(found.shown), Text: decoded}
	switch {
	case extension(file.Name) == playExt:
		t.Plays = append(t.Plays, file)
	case isTypeFile(decoded):
	case !isManifest(file.Name):
		t.Scripts = append(t.Scripts, file)
	case t.Manifest != nil:
		return twoManifests.F(t.Manifest.Name)
	default:
		t.Manifest = &file
	}
	return nil
}

// hash leaves names out: renaming a file changes nothing, unless it changes the order.
func (t *Tree) hash() string {
	sum := sha256.New()
	var manifest File
	if t.Manifest != nil {
		manifest = *t.Manifest
	}
	for _, file := range append([]File{manifest}, t.Scripts...) {
		fmt.Fprintln(sum, len(file.Text))
		_, _ = io.WriteString(sum, file.Text)
	}
	return hex.EncodeToString(sum.Sum(nil)[:16])
}

func fileStem(path string) string { return stem(filepath.Base(path)) }
