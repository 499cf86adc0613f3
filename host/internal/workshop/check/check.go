// Package check finds the faults of homebrew before a player does: those of loading, those that
// reading the source shows, and those that come up when bots play each new definition.
package check

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"rulehost/host/internal/budget"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/source"
	"rulehost/host/internal/storage"
	"rulehost/host/internal/text"
	"rulehost/host/internal/workshop/mistakes"
)

// Report is what a check found.
type Report struct {
	Faults sandbox.Errors
	// Warnings do not keep a pack from loading or playing. Any part of a check may add to them, in any order.
	Warnings []pack.Warning
	// Tried is how many definitions were tried, in how many Games.
	Tried, Games int
}

// group is the packs of one game, which load together.
type group struct {
	game  string
	packs []*pack.Pack
	// shipped is true when the game's own files were named.
	shipped bool
}

// Paths checks the packs at these paths. The game, which may be empty, is for those that name none.
// Progress is told of each thing that is about to be done.
func Paths(files storage.Files, paths []string, game string, progress func(text.Text)) Report {
	shelf := pack.NewShelf(files)
	var report Report
	var packs []*pack.Pack
	for _, path := range paths {
		for _, path := range packsAt(files, shelf, path) {
			progress(text.T("Reading %s…", "Lecture de %s…").F(path))
			p, err := shelf.Open(path)
			if err != nil {
				report.Faults = append(report.Faults, sandbox.Faults(err)...)
			} else {
				packs = append(packs, p)
			}
		}
	}
	// A game of one's own is named by its path, or by the id of a folder that lies here.
	for _, p := range slices.Clone(packs) {
		own := shelf.GameAt(cmp.Or(game, p.Game))
		if own != nil && !slices.ContainsFunc(packs, func(other *pack.Pack) bool { return other.IsGame && other.Game == own.Game }) {
			packs = append(packs, own)
		}
		if own != nil && game != "" {
			game = own.Game
		}
	}
	for _, g := range report.sort(shelf, packs, game) {
		report.check(shelf, g, progress)
	}
	slices.SortStableFunc(report.Faults, func(a, b *sandbox.Error) int { return cmp.Or(strings.Compare(a.File, b.File), a.Line-b.Line) })
	report.Faults = slices.CompactFunc(report.Faults, func(a, b *sandbox.Error) bool { return a.Error() == b.Error() })
	slices.SortFunc(report.Warnings, func(a, b pack.Warning) int {
		return cmp.Or(strings.Compare(a.File, b.File), a.Line-b.Line, strings.Compare(a.Message.EN, b.Message.EN))
	})
	report.Warnings = slices.Compact(report.Warnings)
	return report
}

// packsAt is the pack that a file belongs to, the packs that a folder holds, or else the path itself.
func packsAt(files storage.Reader, shelf *pack.Shelf, path string) []string {
	if info, err := files.Stat(path); err == nil && !info.IsDir() && strings.EqualFold(filepath.Ext(path), ".lua") {
		return []string{cmp.Or(shelf.Around(filepath.Dir(path)), path)}
	}
	if shelf.HoldsPacks(path) {
		return source.Within(files, path)
	}
	return []string{path}
}

func (r *Report) sort(shelf *pack.Shelf, packs []*pack.Pack, named string) []*group {
	var groups []*group
	for _, p := range packs {
		shippedGame, shipped := shelf.IsShipped(p.Tree)
		typed := cmp.Or(named, p.Game, shippedGame, likelyGame(shelf, p, packs))
		game, err := shelf.FindGame(typed, packs)
		switch {
		case len(p.Tree.Scripts) == 0 && p.Tree.Manifest == nil:
			err = text.T("there is no .lua script here. To run .play files, use rulehost test.", "il n’y a aucun script .lua ici. Pour jouer des .play : rulehost test.")
		case typed == "" && len(p.Faults()) > 0 && p.Tree.Manifest != nil:
			r.Faults = append(r.Faults, p.Faults()...)
			continue
		case typed == "":
			err = text.T("say which game this is for, with --game GAME or in a pack.lua.", "dites pour quel jeu, avec --game JEU ou dans un pack.lua.")
		}
		if err != nil {
			r.Faults = append(append(r.Faults, p.Faults()...), p.Fault("game", err))
			continue
		}
		i := slices.IndexFunc(groups, func(g *group) bool { return g.game == game })
		if i < 0 {
			i, groups = len(groups), append(groups, &group{game: game})
		}
		if shipped {
			groups[i].shipped = true
		} else {
			groups[i].packs = append(groups[i].packs, p)
		}
	}
	return groups
}

// likelyGame is the game that a pack is installed for, that its tests play, that the others are for, or that alone has its kinds.
func likelyGame(shelf *pack.Shelf, p *pack.Pack, others []*pack.Pack) string {
	path := shelf.Absolute(p.Tree.Path)
	for _, dir := range []string{path, filepath.Dir(path)} {
		if game := filepath.Base(dir); shelf.SamePath(dir, shelf.Folder(game)) {
			return game
		}
	}
	if games := pack.Played(p.Tree); len(games) > 0 {
		return games[0]
	}
	if i := slices.IndexFunc(others, func(other *pack.Pack) bool { return other.Game != "" }); i >= 0 {
		return others[i].Game
	}
	return p.LikelyGame()
}

func (r *Report) check(shelf *pack.Shelf, g *group, progress func(text.Text)) {
	progress(text.T("Loading %s…", "Chargement de %s…").F(g.game))
	sources, err := shelf.Assemble(g.game, g.packs)
	if err != nil {
		r.Faults = append(r.Faults, sandbox.Faults(err)...)
		return
	}
	loaded := sources.Inspect()
	if loaded.Game == nil {
		r.Faults = append(r.Faults, loaded.Faults...)
		return
	}
	shipped, own := sources.Files()
	if g.shipped {
		shipped, own = nil, append(shipped, own...)
	}
	code := readCode(loaded, shipped, own)
	r.Warnings = slices.Concat(r.Warnings, loaded.Warnings, code.hiddenCommands())
	loaded.Game.Scripts.Use(new(budget.ForShowing()))
	mistaken := mistakes.Find(loaded, code.allTrees, code.own) // before the trials, which silence what fails
	t := newTrials(loaded, code)
	t.progress = progress
	r.Tried += t.run(slices.DeleteFunc(slices.Clone(loaded.Declared), func(d pack.Declaration) bool { return d.Shipped && !g.shipped }))
	r.Warnings = append(r.Warnings, t.warnings...)
	if r.Games += t.games; t.twins != nil {
		t.faults = append(t.faults, t.twins.faults...)
		r.Warnings = append(r.Warnings, t.twins.warnings...)
	}

	// One mistake is often seen in several ways: a line keeps the first.
	faults := slices.Clone(loaded.Faults)
	for _, fault := range append(t.faults, code.faults()...) {
		if !slices.ContainsFunc(faults, func(other *sandbox.Error) bool { return other.File == fault.File && other.Line == fault.Line }) {
			faults = append(faults, fault)
		}
	}
	r.Faults = append(r.Faults, faults...)
	for _, m := range mistaken {
		if !m.InExpression || !slices.ContainsFunc(faults, func(fault *sandbox.Error) bool { return fault.File == m.File && fault.Line == m.Line }) {
			r.Warnings = append(r.Warnings, m.Warning)
		}
	}
}
