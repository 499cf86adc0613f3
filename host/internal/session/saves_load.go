package session

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/save"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

var errNotLoaded = text.T("%s cannot be loaded: %s", "Impossible de charger %s : %s")

func (s *Session) loadCommand(arguments string) error {
	name := command.Unquote(arguments)
	if name == "" {
		return command.ErrUsage
	}
	return s.Load(name, "")
}

// Load goes on from a save. If a game is named, by its id or its path, the save must be of that one.
// On an error nothing has changed.
func (s *Session) Load(name, game string) error {
	path, saved, fresh, err := s.readSave(name, game)
	if err != nil {
		return err
	}
	var missing *state.MissingError
	if err := goTo(fresh.game, saved.Now); errors.As(err, &missing) {
		return errNotLoaded.F(path, text.T("%s Put it back, or add the pack that has it with --pack PATH.",
			"%s Remettez-le, ou ajoutez le pack qui le contient avec --pack CHEMIN.").F(err))
	} else if err != nil {
		return errNotLoaded.F(path, engine.Explain(err))
	}
	s.adopt(fresh)
	s.history = history{undo: saved.Undo, redo: saved.Redo, journal: saved.Journal, saving: saving{origin: saved.Summary}}
	s.say(text.T("Loaded %s.", "Partie chargée : %s.").F(path))
	if changed := changedPacks(saved.Packs, s.packsInUse(s.packs.sources)); len(changed) > 0 {
		s.recordPacks(nil)
		s.say(text.T("Changed since this save, and played as it is now: %s.", "Modifié depuis cette sauvegarde, et joué tel quel désormais : %s.").F(strings.Join(changed, ", ")))
	}
	const reminder = 8
	s.showLatest(reminder)
	s.saving.saved, s.reply.ShowStatus = s.journal.Len(), true
	return nil
}

// readSave finds a save, reads it and loads its rules.
func (s *Session) readSave(name, game string) (path string, saved *save.Game, fresh loaded, err error) {
	if path, err = save.Find(s.files, name); err != nil {
		return "", nil, fresh, err
	}
	if saved, err = save.Read(s.files, path); err != nil {
		return "", nil, fresh, err
	}
	if fresh, err = s.rulesOf(saved, filepath.Dir(path), game); err != nil {
		return "", nil, fresh, errNotLoaded.F(path, engine.Explain(err))
	}
	return path, saved, fresh, nil
}

func (s *Session) rulesOf(saved *save.Game, folder, asked string) (loaded, error) {
	given := s.packs.given
	if asked != "" {
		game, resolved, err := s.resolve(asked, given)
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
	finder := packFinder{shelf: s.shelf, folder: folder, installed: s.openAll(s.shelf.Installed(saved.Game))}
	if s.Game == nil {
		finder.added = s.openAll(named)
	} else {
		finder.spare = s.openAll(named)
	}
	packs, err := finder.findAll(saved.Packs)
	if err != nil {
		return loaded{}, err
	}
	game, err := s.shelf.FindGame(saved.Game, packs)
	if err != nil {
		return loaded{}, err
	}
	for _, p := range packs {
		kept = s.withPack(kept, givenPack{path: p.Tree.Path, game: game})
	}
	return s.loadUnlessLoaded(game, kept)
}

func (s *Session) openAll(paths []string) []*pack.Pack {
	var opened []*pack.Pack
	for _, path := range paths {
		if p, err := s.shelf.Open(path); err == nil {
			opened = append(opened, p)
		}
	}
	return opened
}

// packFinder finds the packs of a save again.
type packFinder struct {
	shelf *pack.Shelf
	// folder is the save's.
	folder                  string
	added, installed, spare []*pack.Pack
}

// findAll gives the packs to load besides the installed ones, in their first order.
func (f packFinder) findAll(wanted []save.Pack) ([]*pack.Pack, error) {
	var found []*pack.Pack
	for _, want := range wanted {
		if want.Path == "" {
			continue
		}
		p, err := f.find(want)
		if err != nil {
			return nil, err
		} else if !slices.Contains(f.installed, p) {
			found = append(found, p)
		}
	}
	return append(found, slices.DeleteFunc(slices.Clone(f.added), func(p *pack.Pack) bool { return slices.Contains(found, p) })...), nil
}

func (f packFinder) find(want save.Pack) (*pack.Pack, error) {
	if p := standIn(f.added, want); p != nil {
		return p, nil
	}
	places := []string{want.Path}
	if want.Relative != "" {
		places = slices.Insert(places, 0, filepath.Join(f.folder, filepath.FromSlash(want.Relative)))
	}
	var cause error
	for _, path := range places {
		if i := slices.IndexFunc(f.installed, func(p *pack.Pack) bool { return f.shelf.SamePath(p.Tree.Path, path) }); i >= 0 {
			return f.installed[i], nil
		}
		// What is at the very path is the pack, even if an edit has broken it or changed its id.
		var p *pack.Pack
		if p, cause = f.shelf.Open(path); cause == nil && (p.ID == want.ID || f.shelf.SamePath(path, want.Path)) {
			return p, nil
		}
	}
	if p := standIn(slices.Concat(f.installed, f.spare), want); p != nil {
		return p, nil
	}
	return nil, text.T("its pack %s is missing.\n%s\nPut it back, or say where it is now: rulehost play --load SAVE --pack PATH",
		"son pack %s est introuvable.\n%s\nRemettez-le, ou dites où il se trouve : rulehost play --load SAUVEGARDE --pack CHEMIN").F(text.Clip(want.ID), cause)
}

// standIn is the pack of the same id or, failing that, of the same content.
func standIn(candidates []*pack.Pack, want save.Pack) *pack.Pack {
	i := slices.IndexFunc(candidates, func(p *pack.Pack) bool { return p.ID == want.ID })
	if i < 0 {
		i = slices.IndexFunc(candidates, func(p *pack.Pack) bool { return p.Tree.Hash == want.Hash })
	}
	if i < 0 {
		return nil
	}
	return candidates[i]
}

// changedPacks names the packs that were edited, added or taken away.
func changedPacks(then, now []save.Pack) (ids []string) {
	for _, sides := range [][2][]save.Pack{{then, now}, {now, then}} {
		for _, p := range sides[0] {
			if id := text.Clip(p.ID); !slices.ContainsFunc(sides[1], func(other save.Pack) bool { return other.Hash == p.Hash }) && !slices.Contains(ids, id) {
				ids = append(ids, id)
			}
		}
	}
	return ids
}
