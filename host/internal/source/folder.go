package source

import (
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"rulehost/host/internal/storage"
)

// listPack lists a pack that is not a zip.
func listPack(files storage.Reader, path string, info fs.FileInfo) *listing {
	switch {
	case info.IsDir():
		return listFolder(files, path, path)
	case isManifest(filepath.Base(path)):
		return listFolder(files, path, filepath.Dir(path))
	}
	return listFile(files, path, info)
}

func listFile(files storage.Reader, path string, info fs.FileInfo) *listing {
	found := &listing{path: path, name: fileStem(path)}
	folder, name := filepath.Dir(path), filepath.Base(path)
	if extension(name) != scriptExt && !isMisnamed(name) {
		found.fault(path, notPack.F(didYouMean(companion(files, folder, name, scriptExt))))
		return found
	}
	found.add(entry{name, path, info, fileAt(files, path)})
	if play := companion(files, folder, name, playExt); play != "" {
		if info, err := files.Stat(play); err != nil {
			found.fault(play, err)
		} else {
			found.add(entry{filepath.Base(play), play, info, fileAt(files, play)})
		}
	}
	return found
}

// companion is the path of the file beside name that differs only by its extension, or "".
func companion(files storage.Reader, folder, name, ext string) string {
	var inOtherCase string
	for _, other := range namesIn(files, folder) {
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

// folderFS is a folder for fs.WalkDir. Unlike fs.Sub, it takes the names that are not UTF-8, which unzipping leaves behind.
type folderFS struct {
	files storage.Reader
	root  string
}

func (f folderFS) path(name string) string { return filepath.Join(f.root, filepath.FromSlash(name)) }

func (f folderFS) Open(name string) (fs.File, error) { return f.files.Open(f.path(name)) }

func (f folderFS) ReadDir(name string) ([]fs.DirEntry, error) { return f.files.ReadDir(f.path(name)) }

func listFolder(files storage.Reader, given, folder string) *listing {
	found := &listing{path: given, name: filepath.Base(files.Abs(folder))}
	if found.name == "." {
		found.name = "pack" // the root of an fs.FS has no name
	}
	root, err := files.RealPath(folder)
	if err != nil {
		found.fault(given, err)
		return found
	}
	shown := folderFS{files, folder}.path
	for _, link := range found.walk(folderFS{files, root}, shown) {
		if err := found.follow(folderFS{files, root}, link, shown(link)); err != nil {
			found.fault(shown(link), err)
		}
	}
	found.strip(found.wrapping())
	return found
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
func (l *listing) follow(folder folderFS, link, shown string) error {
	target, err := folder.files.RealPath(folder.path(link))
	var info fs.FileInfo
	if err == nil {
		info, err = folder.files.Stat(target)
	}
	if err != nil {
		if matters(link) {
			return linkBroken
		}
		return nil
	}
	if target == folder.path(link) {
		if matters(link) || info.IsDir() {
			return linkNotFollowed
		}
		return nil
	}
	inside, err := filepath.Rel(folder.root, target)
	if err != nil || !filepath.IsLocal(inside) {
		return linkOutside
	}
	inside = filepath.ToSlash(inside)
	walked := isSource(inside) && !inClutter(inside)
	if !info.IsDir() && !walked {
		l.files-- // counted as a link
		l.add(entry{link, shown, info, fileAt(folder.files, target)})
	}
	return nil
}

// inClutter reports whether any part of a slash path is clutter.
func inClutter(name string) bool {
	return slices.ContainsFunc(strings.Split(path.Clean(name), "/"), isClutter)
}

// Within lists the packs directly inside a folder, sorted. A folder with a pack.lua of its own is one pack.
// Faulty packs are listed too, so that Open can say what is wrong with them.
func Within(files storage.Reader, dir string) []string {
	var packs []string
	for _, name := range namesIn(files, dir) {
		if isManifest(name) {
			return []string{dir}
		}
		if path := filepath.Join(dir, name); meantAsPack(files, path) {
			packs = append(packs, path)
		}
	}
	return packs
}

func meantAsPack(files storage.Reader, path string) bool {
	if info, err := files.Stat(path); err == nil && info.IsDir() {
		found := listFolder(files, path, path)
		return len(found.faults) > 0 || slices.ContainsFunc(found.entries, func(file entry) bool {
			script, _ := file.text()
			return !isTypeFile(script)
		})
	}
	switch name := filepath.Base(path); {
	case extension(name) == scriptExt:
		script, _ := ReadText(files, path, maxScriptBytes)
		return !isTypeFile(script)
	case isMisnamed(name):
		_, err := files.Stat(stem(path))
		return err != nil && extension(stem(name)) == scriptExt
	default:
		return extension(name) == zipExt
	}
}
