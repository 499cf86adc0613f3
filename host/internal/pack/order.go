package pack

import (
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/text"
	"rulehost/scripts"
)

// Sources is a game and its packs, compiled and in load order. Workers share it, and each calls Load.
type Sources struct {
	Game string
	// Packs has the shipped ones first.
	Packs []*Pack
	// Notices tell of the packs that were left out, or found out of place.
	Notices []text.Text
	library *Pack
	// settled is set by the first load, so that the others need not look for clashes. Copies share it.
	settled *atomic.Pointer[settlement]
}

// Assemble puts a game together from its shipped files, the user's own packs for it, and these.
func (s *Shelf) Assemble(game string, given []*Pack) (*Sources, error) {
	if err := sandbox.Usable(); err != nil {
		return nil, err
	}
	var packs []*Pack
	for _, path := range s.Installed(game) {
		p, err := s.Open(path)
		if err != nil {
			p = Unreadable(path)
		}
		// A pack that is given takes the place of its installed copy, so that one can be worked on.
		if !slices.ContainsFunc(given, func(other *Pack) bool { return s.SamePath(other.Tree.Path, path) || Replaces(other, p) }) {
			if packs = append(packs, p); err != nil {
				return nil, err
			}
		}
	}
	var named []*Pack
	for _, p := range given {
		if !slices.ContainsFunc(named, func(other *Pack) bool { return s.SamePath(other.Tree.Path, p.Tree.Path) }) {
			named = append(named, p)
		}
	}
	packs, installedTwice := s.Newest(packs, Replaces)
	named, namedTwice := s.Newest(named, Same)
	packs = slices.DeleteFunc(append(packs, named...), func(p *Pack) bool { return s.isLeftOut(p, given) })
	// A game comes before the packs that add to it.
	slices.SortStableFunc(packs, func(a, b *Pack) int { return rank(a) - rank(b) })
	o := ordering{game: game, folder: s.Folder(game), available: packs, sorted: shippedGame(game)}
	for _, p := range packs {
		o.visit(p, nil)
	}
	if len(o.faults) > 0 {
		for _, p := range packs {
			o.faults = append(o.faults, p.faults...)
		}
		return nil, o.faults
	}
	sources := newSources(game, o.sorted)
	sources.Notices = slices.Concat(installedTwice, namedTwice, s.folderNotices(game))
	return sources, nil
}

func newSources(game string, packs []*Pack) *Sources {
	return &Sources{Game: game, Packs: packs, library: embedded(scripts.Files, "scripts", libraryID), settled: &atomic.Pointer[settlement]{}}
}

func rank(p *Pack) int {
	if p.IsGame {
		return 0
	}
	return 1
}

// SamePath reports whether two paths lead to one pack.
func (s *Shelf) SamePath(a, b string) bool { return s.Absolute(a) == s.Absolute(b) }

// Absolute is a pack's path as it can be found from any folder.
func (s *Shelf) Absolute(path string) string {
	if strings.EqualFold(filepath.Base(path), "pack.lua") {
		path = filepath.Dir(path)
	}
	return s.files.Abs(path)
}

type ordering struct {
	// folder is where packs are installed for the game.
	game, folder string
	available    []*Pack
	sorted       []*Pack
	faults       sandbox.Errors
}

func (o *ordering) fault(at site, format string, args ...any) {
	o.faults = append(o.faults, at.fault().Say(text.Fault(format).F(args...)))
}

func (o *ordering) visit(p *Pack, trail []*Pack) {
	if start := slices.Index(trail, p); start >= 0 {
		var ids []string
		for _, member := range append(slices.Clip(trail[start:]), p) {
			ids = append(ids, member.ID)
		}
		o.fault(p.declared.key("requires"), "these packs require each other in a circle: %s. Take one of the requirements out", strings.Join(ids, " → "))
		return
	}
	if slices.Contains(o.sorted, p) {
		return
	}
	if p.Game != "" && text.Key(p.Game) != text.Key(o.game) {
		o.fault(p.declared.key("game"), "the pack %s is for the game %q, not %q", p.ID, p.Game, o.game)
	}
	for _, id := range p.Requires {
		if i := slices.IndexFunc(o.available, func(other *Pack) bool { return text.Key(other.ID) == text.Key(id) }); i >= 0 {
			o.visit(o.available[i], append(slices.Clip(trail), p))
		} else if id != o.game && id != libraryID {
			var ids []string
			for _, other := range o.available {
				if other != p {
					ids = append(ids, other.ID)
				}
			}
			o.fault(p.declared.key("requires"), "the pack %s requires the pack %q, which is not loaded.%s Load it too, with --pack PATH or from %s",
				p.ID, id, text.Suggest(id, ids), o.folder)
		}
	}
	o.sorted = append(o.sorted, p)
}

// Homebrew lists the packs that are not shipped.
func (s *Sources) Homebrew() []*Pack {
	return slices.DeleteFunc(slices.Clone(s.Packs), func(p *Pack) bool { return p.Shipped })
}
