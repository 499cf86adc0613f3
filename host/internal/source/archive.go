package source

import (
	"archive/zip"
	"bytes"
	"io"
	"path"
	"slices"
	"strings"
	"time"

	"rulehost/host/internal/storage"
)

// Archive is the pack at a path as a zip whose files are in the folder top. A folder's other files go along, such as its
// licence and its pictures, but not its clutter or its zips. Equal packs give equal bytes, and a zip is given as it is.
func Archive(files storage.Reader, given, top string) ([]byte, error) {
	if _, err := Open(files, given); err != nil {
		return nil, err
	}
	info, err := stat(files, given)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	if isZip(given, info) {
		err := entry{shown: given, info: info, open: fileAt(files, given)}.copyTo(&out)
		return out.Bytes(), err
	}
	found := listPack(files, given, info)
	members := slices.Concat(found.entries, slices.DeleteFunc(found.extras, func(file entry) bool {
		return extension(file.name) == zipExt || !file.info.Mode().IsRegular()
	}))
	slices.SortFunc(members, func(a, b entry) int { return strings.Compare(a.name, b.name) })
	archive := zip.NewWriter(&out)
	for _, file := range members {
		header := &zip.FileHeader{Name: path.Join(top, file.name), Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 12, 0, 0, 0, time.UTC)}
		header.SetMode(0o644)
		member, err := archive.CreateHeader(header)
		if err != nil {
			return nil, at(file.shown, err)
		} else if err := file.copyTo(member); err != nil {
			return nil, err
		}
	}
	err = archive.Close()
	return out.Bytes(), err
}

// copyTo stops at the size that was counted against the limits.
func (e entry) copyTo(out io.Writer) error {
	content, err := e.open()
	if err == nil {
		defer content.Close()
		_, err = io.Copy(out, io.LimitReader(content, e.info.Size()))
	}
	if err != nil {
		return at(e.shown, err)
	}
	return nil
}

// Modified is when the pack at a path was last edited, or the zero time.
func Modified(files storage.Reader, path string) (latest time.Time) {
	info, err := files.Stat(path)
	if err != nil {
		return latest
	} else if isZip(path, info) {
		return info.ModTime()
	}
	for _, file := range listPack(files, path, info).entries {
		if file.info.ModTime().After(latest) {
			latest = file.info.ModTime()
		}
	}
	return latest
}

// IsPassedOver reports whether a file of this name would be taken for a backup or a hidden file.
func IsPassedOver(name string) bool { return isClutter(name) }

// Candidates lists what could be a pack directly inside a folder, less the names to skip, which are not read.
// Unlike Within, it does not take the folder itself for a pack.
func Candidates(files storage.Reader, dir string, skip []string) []string {
	var packs []string
	for _, name := range namesIn(files, dir) {
		if path := (folderFS{files, dir}).path(name); !slices.Contains(skip, name) && !isManifest(name) && meantAsPack(files, path) {
			packs = append(packs, path)
		}
	}
	return packs
}
