package session

import (
	"slices"
	"strings"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/save"
	"rulehost/host/internal/source"
	"rulehost/host/internal/storage"
	"rulehost/host/internal/text"
)

// library finds packs and loads games from them. A game under way is passed to it as current, and used again if it will do.
type library struct {
	files storage.Files
	shelf *pack.Shelf
	packs
}

func (l *library) inUse() []save.Pack { return l.packsInUse(l.sources) }

// packs is where the rules come from.
type packs struct {
	given []givenPack
	// sources is what the game under way was loaded from, and stamp how its files stood when they were last read.
	sources *pack.Sources
	stamp   string
	// broken is true when the files hold an edit that was refused.
	broken bool
	// patches are the ID.FIELD=VALUE settings that the game was started with.
	patches []string
}

// givenPack is a pack that was named, as against installed.
type givenPack struct {
	path string
	// game is the one that it goes with. It is empty until known.
	game string
	// strict is true when it was named along with a game, so that it is an error for it to be for another.
	strict bool
}

// loaded is a game's rules, ready to replace those under way.
type loaded struct {
	game *engine.Game
	packs
}

// add names a pack to load with its game, or with the given one if it does not say. If strict, it must be for that one.
func (l *library) add(path, game string, strict bool) error {
	given, err := l.describePack(path, game, strict)
	if err == nil {
		l.given = l.withPack(l.given, given)
	}
	return err
}

func (l *library) describePack(path, game string, strict bool) (givenPack, error) {
	p, err := l.shelf.Open(l.files.Expand(path))
	if err != nil {
		return givenPack{}, err
	}
	if p.Game != "" && !strict {
		game = p.Game
	}
	return givenPack{path: l.files.Expand(path), game: game, strict: strict}, nil
}

func (l *library) withPack(given []givenPack, added givenPack) []givenPack {
	return append(slices.DeleteFunc(slices.Clone(given), func(p givenPack) bool { return l.shelf.SamePath(p.path, added.path) }), added)
}

func (l *library) stampOf(game string, given []givenPack) string {
	var stamp strings.Builder
	paths := l.shelf.Installed(game)
	for _, p := range given {
		if p.game == game {
			paths = append(paths, p.path)
		}
	}
	for _, path := range paths {
		stamp.WriteString(path + "\x00" + source.Stamp(l.files, path) + "\x00")
	}
	return stamp.String()
}

// load finds a game by its name or its path, and loads it unless it is loaded already.
func (l *library) load(current *engine.Game, name string) (loaded, error) {
	game, given, err := l.resolve(name, l.given)
	if err != nil {
		return loaded{}, err
	}
	return l.loadUnlessLoaded(current, game, given)
}

func (l *library) loadUnlessLoaded(current *engine.Game, game string, given []givenPack) (loaded, error) {
	if current != nil && !l.broken && len(l.patches) == 0 && l.sources.Game == game && slices.Equal(given, l.given) && l.stamp == l.stampOf(game, given) {
		return loaded{current, l.packs}, nil
	}
	return l.loadGame(game, given)
}

// ErrNoGame is for packs that were given without a game.
var ErrNoGame = text.T("Name the game: the packs do not say which it is.", "Nommez le jeu : les packs ne disent pas lequel.")

// resolve gives a game's id, and the packs with those that had no game now tied to it.
func (l *library) resolve(name string, given []givenPack) (string, []givenPack, error) {
	var opened []*pack.Pack
	for _, p := range given {
		if read, err := l.shelf.Open(p.path); err == nil {
			opened = append(opened, read)
			if name == "" {
				name = read.Game
			}
		}
	}
	if name == "" {
		return "", nil, ErrNoGame
	}
	game, err := l.shelf.FindGame(name, opened)
	if _, missing := l.files.Stat(l.files.Expand(name)); err != nil && (missing == nil || strings.ContainsAny(name, `/\`)) {
		p, openErr := l.shelf.Open(l.files.Expand(name))
		if openErr != nil {
			return "", nil, openErr
		} else if p.Game == "" && len(p.Faults()) > 0 {
			return "", nil, p.Faults()
		}
		given = l.withPack(given, givenPack{path: p.Tree.Path, game: p.Game})
		game, err = l.shelf.FindGame(p.Game, append(opened, p))
	}
	given = slices.Clone(given)
	for i := range given {
		if given[i].game == "" || given[i].strict || text.Key(given[i].game) == text.Key(game) {
			given[i].game, given[i].strict = game, false
		}
	}
	return game, given, err
}

func (l *library) loadGame(game string, given []givenPack) (loaded, error) {
	result := loaded{packs: packs{given: given, stamp: l.stampOf(game, given)}}
	var opened []*pack.Pack
	for _, p := range given {
		if p.game != game {
			continue
		}
		read, err := l.shelf.Open(p.path)
		if err != nil {
			return result, err
		}
		opened = append(opened, read)
	}
	var err error
	if result.sources, err = l.shelf.Assemble(game, opened); err == nil {
		result.game, err = result.sources.Load()
	}
	return result, err
}

// packsInUse lists the packs in load order.
func (l *library) packsInUse(sources *pack.Sources) []save.Pack {
	var packs []save.Pack
	for _, p := range sources.Packs {
		used := save.Pack{ID: p.ID, Hash: p.Tree.Hash}
		if p.Shipped {
			used.ID = p.Tree.Path
		} else if !p.Generated {
			used.Path = l.shelf.Absolute(p.Tree.Path)
		}
		packs = append(packs, used)
	}
	return packs
}

func (l *library) rulesOf(current *engine.Game, saved *save.Game, folder, asked string) (loaded, error) {
	given := l.given
	if asked != "" {
		game, resolved, err := l.resolve(asked, given)
		if err != nil {
			return loaded{}, err
		} else if given = resolved; game != saved.Game {
			return loaded{}, text.T("it is a game of %s, not of %s.", "c’est une partie de %s, pas de %s.").F(text.Clip(saved.Game), game)
		}
	}
	var kept []givenPack
	var named []string
	for _, p := range given {
		if p.game == "" || text.Key(p.game) == text.Key(saved.Game) {
			named = append(named, p.path)
		} else {
			kept = append(kept, p)
		}
	}
	// Packs that were named before any game began are meant for this one. Those of a game under way only stand in.
	finder := packFinder{shelf: l.shelf, folder: folder, installed: l.openAll(l.shelf.Installed(saved.Game))}
	if current == nil {
		finder.added = l.openAll(named)
	} else {
		finder.spare = l.openAll(named)
	}
	packs, err := finder.findAll(saved.Packs)
	if err != nil {
		return loaded{}, err
	}
	game, err := l.shelf.FindGame(saved.Game, packs)
	if err != nil {
		return loaded{}, err
	}
	for _, p := range packs {
		kept = l.withPack(kept, givenPack{path: p.Tree.Path, game: game})
	}
	fresh, err := l.loadUnlessLoaded(current, game, kept)
	if err == nil {
		err = finder.unsupplied(fresh.game.Rules, saved)
	}
	return fresh, err
}

func (l *library) openAll(paths []string) []*pack.Pack {
	var opened []*pack.Pack
	for _, path := range paths {
		if p, err := l.shelf.Open(path); err == nil {
			opened = append(opened, p)
		}
	}
	return opened
}
