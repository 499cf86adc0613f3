package pack

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"rulehost/host/internal/source"
)

func hasManifest(folder string) bool {
	entries, _ := os.ReadDir(folder)
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return strings.EqualFold(entry.Name(), "pack.lua") })
}

// Around is the nearest folder with a pack.lua, from this one upwards, or "".
func Around(folder string) string {
	const mostLevels = 4
	for range mostLevels {
		if hasManifest(folder) {
			return folder
		}
		folder = filepath.Join(folder, "..")
	}
	return ""
}

// HoldsPacks reports whether a folder is not one pack but several: it has packs inside, or loose files for more than one game.
func HoldsPacks(folder string) bool {
	if info, err := os.Stat(folder); err != nil || !info.IsDir() || hasManifest(folder) {
		return false
	}
	if slices.ContainsFunc(source.Within(folder), hasManifest) {
		return true
	}
	tree, err := source.Open(folder)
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
