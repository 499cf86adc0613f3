package pack

import (
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"rulehost/host/internal/source"
)

func (s *Shelf) hasManifest(folder string) bool {
	entries, _ := s.files.ReadDir(folder)
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return strings.EqualFold(entry.Name(), "pack.lua") })
}

// Around is the nearest folder with a pack.lua, from this one upwards, or "".
func (s *Shelf) Around(folder string) string {
	const mostLevels = 4
	for range mostLevels {
		if s.hasManifest(folder) {
			return folder
		}
		folder = filepath.Join(folder, "..")
	}
	return ""
}

// HoldsPacks reports whether a folder is not one pack but several: it has packs inside, or loose files for more than one game.
func (s *Shelf) HoldsPacks(folder string) bool {
	if info, err := s.files.Stat(folder); err != nil || !info.IsDir() || s.hasManifest(folder) {
		return false
	}
	if slices.ContainsFunc(source.Within(s.files, folder), s.hasManifest) {
		return true
	}
	tree, err := source.Open(s.files, folder)
	return err == nil && len(Played(tree)) > 1
}

var startsGame = regexp.MustCompile(`(?m)^\s*/(?:game|jeu)\s+(\S+)`)

// Played lists the games that a pack's tests begin with.
func Played(tree *source.Tree) (games []string) {
	for _, play := range tree.Plays {
		if found := startsGame.FindStringSubmatch(play.Text); found != nil && !slices.Contains(games, found[1]) {
			games = append(games, found[1])
		}
	}
	return games
}
