package host

import (
	"path/filepath"
	"strings"

	"rulehost/host/internal/pack"
	"rulehost/host/internal/source"
	"rulehost/host/internal/storage"
)

const (
	largestLua  = 1 << 20
	largestPlay = 64 << 20
)

// Scripts reads the .play files at a path, which is one of them or a pack. It also gives
// the pack to load with them: that one, or the one that the file lies in or beside, or "".
// A folder of several packs gives "" too, since each file has its own.
//
// Deprecated: it serves the rulehost command, and stays for the programs that use it.
func Scripts(config Config, path string) (scripts []Script, packPath string, err error) {
	lang, _ := language(config.Lang)
	files := config.storage()
	shelf := pack.NewShelf(files)
	path = files.Expand(path)
	if !strings.EqualFold(filepath.Ext(path), ".play") {
		tree, err := source.Open(files, path)
		if err != nil {
			return nil, "", localise(err, lang)
		}
		for _, play := range tree.Plays {
			scripts = append(scripts, Script{Path: play.Path, Text: play.Text})
		}
		if shelf.HoldsPacks(path) {
			return scripts, "", nil
		}
		return scripts, homebrew(shelf, tree), nil
	}
	content, err := source.ReadText(files, path, largestPlay)
	if err != nil {
		return nil, "", localise(err, lang)
	}
	if around := packAround(files, shelf, path); around != "" {
		tree, err := source.Open(files, around)
		if err != nil {
			return nil, "", localise(err, lang)
		}
		packPath = homebrew(shelf, tree)
	}
	return []Script{{Path: path, Text: content}}, packPath, nil
}

func homebrew(shelf *pack.Shelf, tree *source.Tree) string {
	if _, shipped := shelf.IsShipped(tree); shipped || len(tree.Scripts) == 0 && tree.Manifest == nil {
		return ""
	}
	return tree.Path
}

// packAround is the nearest folder above a .play file that has a pack.lua, or else the .lua file of the same name.
func packAround(files storage.Reader, shelf *pack.Shelf, play string) string {
	if dir := shelf.Around(filepath.Dir(play)); dir != "" {
		return dir
	}
	stem := strings.TrimSuffix(play, filepath.Ext(play))
	for _, twin := range []string{stem + ".lua", stem + ".LUA"} {
		if storage.Exists(files, twin) {
			return twin
		}
	}
	return ""
}
