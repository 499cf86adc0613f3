package pack

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"rulehost/content"
	"rulehost/host/internal/source"
	"rulehost/host/internal/text"
	"rulehost/scripts"
)

const libraryID = "lib"

// shippedPacks holds a func() *Pack for each folder that has been asked for.
var shippedPacks sync.Map

// embedded compiles a shipped folder once. It gives nil if there is none.
func embedded(files fs.FS, root, dir string) *Pack {
	shown := path.Join(root, dir)
	once, _ := shippedPacks.LoadOrStore(shown, sync.OnceValue(func() *Pack {
		tree, err := source.FromFS(files, dir, shown)
		if err != nil {
			return nil
		}
		p := Compile(tree)
		p.Shipped = true
		return p
	}))
	return once.(func() *Pack)()
}

// ShippedGames lists the ids of the games that come with the program.
func ShippedGames() []string {
	manifests, _ := fs.Glob(scripts.Files, "*/pack.lua")
	for i, manifest := range manifests {
		manifests[i] = path.Dir(manifest)
	}
	return manifests
}

func shippedGame(game string) []*Pack {
	if !slices.Contains(ShippedGames(), game) {
		return nil
	}
	// Reading the other folders goes on beside that of the game's scripts.
	go embedded(content.Files, "content", game)
	go embedded(scripts.Files, "scripts", libraryID)
	packs := []*Pack{embedded(scripts.Files, "scripts", game), embedded(content.Files, "content", game)}
	return slices.DeleteFunc(packs, func(p *Pack) bool { return p == nil })
}

// IsShipped reports whether a folder holds nothing but files of a shipped game, as in a checkout, and names that game.
func (s *Shelf) IsShipped(tree *source.Tree) (game string, shipped bool) {
	absolute := s.files.Abs(tree.Path)
	for _, game := range ShippedGames() {
		if !slices.Contains(strings.Split(filepath.ToSlash(absolute), "/"), game) {
			continue
		}
		texts := map[string]bool{}
		for _, p := range shippedGame(game) {
			for _, f := range p.files {
				texts[f.Text] = true
			}
		}
		if !slices.ContainsFunc(tree.Scripts, func(f source.File) bool { return !texts[f.Text] }) {
			return game, true
		}
	}
	return "", false
}

// Listing is a game on offer.
type Listing struct {
	ID         string
	Name, Text text.Text
}

// Games lists the shipped games, then the whole games in the user's folder. It loads none of them.
func (s *Shelf) Games() []Listing {
	var games []Listing
	for _, id := range ShippedGames() {
		raw, _ := fs.ReadFile(scripts.Files, id+"/pack.lua")
		p := Compile(&source.Tree{Name: id, Manifest: &source.File{Name: "pack.lua", Path: id, Text: string(raw)}})
		games = append(games, Listing{id, p.Name, p.Text})
	}
	var ids []string
	folders, _ := s.files.ReadDir(s.Folder(""))
	for _, folder := range folders {
		ids = append(ids, folder.Name())
	}
	for _, stray := range s.Strays() {
		ids = append(ids, stray.Game)
	}
	for _, id := range slices.Compact(slices.Sorted(slices.Values(ids))) {
		if !slices.Contains(ShippedGames(), id) {
			if p := s.installedGame(id); p != nil {
				games = append(games, Listing{id, p.Name, p.Text})
			}
		}
	}
	for i := range games {
		if games[i].Name.Empty() {
			games[i].Name = text.Plain(games[i].ID)
		}
	}
	return games
}

func (s *Shelf) installedGame(id string) *Pack {
	for _, path := range s.Installed(id) {
		if p, err := s.Open(path); err == nil && p.IsGame && p.Game == id {
			return p
		}
	}
	return nil
}

// FindGame gives the id of the game that a person means, among those on offer and those in these packs.
func (s *Shelf) FindGame(typed string, packs []*Pack) (string, error) {
	var games []Listing
	for _, p := range packs {
		if p.IsGame {
			games = append(games, Listing{ID: p.Game, Name: p.Name})
		}
	}
	if slices.Contains(ShippedGames(), typed) {
		return typed, nil
	}
	var ids []string
	for _, game := range append(games, s.Games()...) {
		ids = append(ids, game.ID)
		if text.Among(typed, game.ID, game.Name.EN, game.Name.FR) {
			return game.ID, nil
		}
	}
	return "", text.T("There is no game %q.%s The games are %s.", "Il n’y a pas de jeu « %s ».%s Les jeux sont %s.").
		F(text.Clip(typed), text.Suggest(typed, ids), strings.Join(ids, ", "))
}

// GameAt opens the game that a path holds, for where a game's id is expected. It is nil for a known id, and for any other path.
func (s *Shelf) GameAt(typed string) *Pack {
	if _, err := s.FindGame(typed, nil); err == nil || typed == "" {
		return nil
	}
	if p, err := s.Open(s.files.Expand(typed)); err == nil && p.IsGame {
		return p
	}
	return nil
}
