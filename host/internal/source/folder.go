package source

import (
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// listDisk lists a pack that is not a zip.
func listDisk(path string, info fs.FileInfo) *listing {
	switch {
	case info.IsDir():
		return listFolder(path, path)
	case isManifest(filepath.Base(path)):
		return listFolder(path, filepath.Dir(path))
	}
	return listFile(path, info)
}

func listFile(path string, info fs.FileInfo) *listing {
	found := &listing{path: path, name: fileStem(path)}
	folder, name := filepath.Dir(path), filepath.Base(path)
	if extension(name) != scriptExt && !isMisnamed(name) {
		found.fault(path, notPack.F(didYouMean(companion(folder, name, scriptExt))))
		return found
	}
	found.add(entry{name, path, info, diskFile(path)})
	if play := companion(folder, name, playExt); play != "" {
		if info, err := os.Stat(play); err != nil {
			found.fault(play, err)
		} else {
			found.add(entry{filepath.Base(play), play, info, diskFile(play)})
		}
	}
	return found
}

// companion is the path of the file beside name that differs only by its extension, or "".
func companion(folder, name, ext string) string {
	var inOtherCase string
	for _, other := range namesIn(folder) {
		switch {
		case extension(other) != ext:
		case stem(other) == stem(name):
			return filepath.Join(folder, other)
		case strings.EqualFold(stem(other), stem(name)):
			inOtherCase = filepath.Join(folder, other)
		}
	}
	return inOtherCase
}

// diskFolder is os.DirFS without its refusal of names that are not UTF-8, which unzipping leaves behind.
type diskFolder string

func (d diskFolder) path(name string) string {
	return filepath.Join(string(d), filepath.FromSlash(name))
}

func (d diskFolder) Open(name string) (fs.File, error) { return os.Open(d.path(name)) }

func listFolder(given, folder string) *listing {
	found := &listing{path: given}
	root, err := filepath.Abs(folder)
	if err == nil {
		found.name = filepath.Base(root)
		root, err = realPath(folder)
	}
	if err != nil {
		found.fault(given, err)
		return found
	}
	shown := diskFolder(folder).path
	for _, link := range found.walk(diskFolder(root), shown) {
		if err := found.follow(diskFolder(root), link, shown(link)); err != nil {
			found.fault(shown(link), err)
		}
	}
	found.strip(found.wrapping())
	return found
}

// realPath is absolute and free of links. filepath.Abs would misread ".." in a working folder reached by a link.
func realPath(path string) (string, error) {
	if strings.HasPrefix(filepath.Clean(path), "..") {
		here, err := realPath(".")
		if err != nil {
			return "", err
		}
		path = filepath.Join(here, path)
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(path)
}

// walk adds the files of fsys until a limit is passed. It follows no link, and returns their names.
func (l *listing) walk(fsys fs.FS, shown func(name string) string) (links []string) {
	_ = fs.WalkDir(fsys, ".", func(name string, child fs.DirEntry, err error) error {
		switch {
		case l.excess() != nil:
			return fs.SkipAll
		case err != nil:
			l.fault(shown(name), err)
		case name != "." && isClutter(child.Name()):
			if child.IsDir() {
				return fs.SkipDir
			}
		case child.IsDir():
			l.folders++
		case child.Type()&fs.ModeSymlink != 0:
			l.files++
			links = append(links, name)
		default:
			if info, err := child.Info(); err == nil {
				l.add(entry{name, shown(name), info, func() (io.ReadCloser, error) { return fsys.Open(name) }})
			} else if matters(name) {
				l.fault(shown(name), err)
			}
		}
		return nil
	})
	return links
}

// follow adds the file behind a link, if it is inside the pack and the walk has not found it already.
func (l *listing) follow(root diskFolder, link, shown string) error {
	target, err := filepath.EvalSymlinks(root.path(link))
	var info fs.FileInfo
	if err == nil {
		info, err = os.Stat(target)
	}
	if err != nil {
		if matters(link) {
			return linkBroken
		}
		return nil
	}
	inside, err := filepath.Rel(string(root), target)
	if err != nil || !filepath.IsLocal(inside) {
		return linkOutside
	}
	inside = filepath.ToSlash(inside)
	walked := isSource(inside) && !inClutter(inside)
	if !info.IsDir() && !walked {
		l.files-- // counted as a link
		l.add(entry{link, shown, info, diskFile(target)})
	}
	return nil
}

// inClutter reports whether any part of a slash path is clutter.
func inClutter(name string) bool {
	return slices.ContainsFunc(strings.Split(path.Clean(name), "/"), isClutter)
}

// Within lists the packs directly inside a folder, sorted. A folder with a pack.lua of its own is one pack.
// Faulty packs are listed too, so that Open can say what is wrong with them.
func Within(dir string) []string {
	var packs []string
	for _, name := range namesIn(dir) {
		if isManifest(name) {
			return []string{dir}
		}
		if path := filepath.Join(dir, name); meantAsPack(path) {
			packs = append(packs, path)
		}
	}
	return packs
}

func meantAsPack(path string) bool {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		found := listFolder(path, path)
		return len(found.faults) > 0 || slices.ContainsFunc(found.entries, func(file entry) bool {
			script, _ := file.text()
			return !isTypeFile(script)
		})
	}
	switch name := filepath.Base(path); {
	case extension(name) == scriptExt:
		script, _ := ReadText(path, maxScriptBytes)
		return !isTypeFile(script)
	case isMisnamed(name):
		_, err := os.Stat(stem(path))
		return err != nil && extension(stem(name)) == scriptExt
	default:
		return extension(name) == zipExt
	}
}
