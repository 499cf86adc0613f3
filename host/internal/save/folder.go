package save

import (
	"cmp"
	"encoding/json"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"rulehost/host/internal/storage"
	"rulehost/host/internal/text"
)

const extension = ".json"

// Folder is where the saves that have a plain name live.
func Folder(files storage.Files) string { return filepath.Join(files.Home(), "saves") }

var looksLikePath = regexp.MustCompile(`[/\\]|\.[A-Za-z]+$`)

// Path is where a save of this name is written. A name with a slash or an extension is a path already.
func Path(files storage.Files, name string) string {
	if looksLikePath.MatchString(name) {
		return files.Expand(name)
	}
	return filepath.Join(Folder(files), name+extension)
}

var unfitForName = regexp.MustCompile(`[^\pL\pN_-]+`)

func stemOf(game string) string { return unfitForName.ReplaceAllString(game, "_") }

// FreeName is the first of GAME, GAME-2… that no save has.
func FreeName(files storage.Files, game string) string {
	taken, stem := savesIn(files, Folder(files)), stemOf(game)
	name := stem
	for n := 2; slices.ContainsFunc(taken, func(f File) bool { return strings.EqualFold(f.Name, name) }); n++ {
		name = stem + "-" + strconv.Itoa(n)
	}
	return name
}

// Find is the path of the save that a person means.
func Find(files storage.Files, name string) (string, error) {
	places := []string{Path(files, name), files.Expand(name), files.Expand(name) + extension}
	if filepath.Base(name) == name {
		places = slices.Insert(places, 1, filepath.Join(Folder(files), name), filepath.Join(Folder(files), name+extension), filepath.Join(autoFolder(files), name+extension))
	}
	for _, path := range places {
		if info, err := files.Stat(path); err == nil && !info.IsDir() {
			return path, nil
		}
	}
	if looksLikePath.MatchString(name) {
		return Path(files, name), nil // reading it will say what is wrong
	}
	var names []string
	for _, f := range List(files) {
		if names = append(names, f.Name); text.Key(f.Name) == text.Key(name) {
			return f.Path, nil
		}
	}
	return "", text.T("There is no save %q.%s /saves lists them.", "Il n’y a pas de sauvegarde « %s ».%s /sauvegardes en donne la liste.").
		F(text.Clip(name), text.Suggest(name, names))
}

// File is a save in the user's folder.
type File struct {
	Name, Path string
	Written    time.Time
	Automatic  bool
	files      storage.Files
}

// List gives the named saves, then the automatic ones that no other has taken over from, each latest first.
func List(files storage.Files) []File {
	return append(savesIn(files, Folder(files)), slices.DeleteFunc(savesIn(files, autoFolder(files)), File.resumed)...)
}

func savesIn(files storage.Files, folder string) []File {
	entries, _ := files.ReadDir(folder)
	automatic := folder == autoFolder(files)
	var found []File
	for _, entry := range entries {
		if f, ok := saveAt(files, folder, entry.Name(), automatic); ok {
			found = append(found, f)
		}
	}
	slices.SortFunc(found, latestFirst)
	return found
}

func saveAt(files storage.Files, folder, fileName string, automatic bool) (File, bool) {
	path := filepath.Join(folder, fileName)
	if name, ok := strings.CutSuffix(fileName, extension); ok {
		if info, err := files.Stat(path); err == nil && info.Mode().IsRegular() {
			return File{name, path, info.ModTime(), automatic, files}, true
		}
	}
	return File{}, false
}

func latestFirst(a, b File) int {
	return cmp.Or(b.Written.Compare(a.Written), strings.Compare(a.Name, b.Name))
}

// Summary reads only the start of the file, unless a person has laid it out anew.
func (f File) Summary() (Summary, error) {
	if h, ok := readHead(f.files, f.Path); ok {
		return h.Summary, nil
	}
	game, err := Read(f.files, f.Path)
	if err != nil {
		return Summary{}, err
	}
	return game.Summary, nil
}

func readHead(files storage.Files, path string) (h head, ok bool) {
	const enough = 4 << 10
	file, err := files.Open(path)
	if err != nil {
		return h, false
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, enough))
	before, _, found := strings.Cut(string(start), ",\n  \"packs\"")
	return h, found && json.Unmarshal([]byte(before+"}"), &h) == nil && h.readable()
}
