package session

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/save"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

var errNotLoaded = text.T("%s cannot be loaded: %s", "Impossible de charger %s : %s")

func loadCommand(r *Request, arguments string) error {
	name := command.Unquote(arguments)
	if name == "" {
		return command.ErrUsage
	}
	return load(r, name, "")
}

// load goes on from a save. If a game is named, by its id or its path, the save must be of that one.
// On an error nothing has changed.
func load(r *Request, name, game string) (err error) {
	s, wasBare := r.Session, r.Session.library.shelf.Bare
	defer func() {
		if err != nil {
			s.library.shelf.Bare = wasBare
		}
	}()
	path, saved, fresh, err := readSave(s, name, game)
	if err != nil {
		return err
	}
	var missing *state.MissingError
	if err := goTo(fresh.game, saved.Now); errors.As(err, &missing) {
		return errNotLoaded.F(path, text.T("%s Put it back, or add the pack that has it with --pack PATH. If it was renamed, list its old id in its aliases.",
			"%s Remettez-le, ou ajoutez le pack qui le contient avec --pack CHEMIN. S’il a été renommé, mettez son ancien id dans ses aliases.").F(err))
	} else if err != nil {
		return reworded(errNotLoaded, err, path)
	}
	r.adopt(fresh)
	s.history, s.keeper = history{undo: stackOf(saved.Undo), redo: stackOf(saved.Redo), journal: saved.Journal}, keeper{origin: saved.Summary}
	s.turnPage()
	r.Say(text.T("Loaded %s.", "Partie chargée : %s.").F(path))
	if changed := changedPacks(saved.Packs, s.library.inUse()); len(changed) > 0 {
		s.history.recordPacks(s.Game, s.library.inUse(), nil)
		r.Say(text.T("Changed since this save, and played as it is now: %s.", "Modifié depuis cette sauvegarde, et joué tel quel désormais : %s.").F(strings.Join(changed, ", ")))
	}
	if s.sharing != "" {
		if err := s.Share(s.sharing); err != nil {
			r.write(state.Warning, engine.Explain(err))
		}
	}
	const reminder = 8
	r.quote(s.Latest(r.Seat, reminder))
	s.keeper.saved, r.reply.ShowStatus = s.history.journal.Len(), true
	return nil
}

// readSave finds a save, reads it and loads its rules.
func readSave(s *Session, name, game string) (path string, saved *save.Game, fresh loaded, err error) {
	if path, err = save.Find(s.files, name); err != nil {
		return "", nil, fresh, err
	}
	if saved, err = save.Read(s.files, path); err != nil {
		return "", nil, fresh, err
	}
	s.library.shelf.Bare = saved.Daily
	if fresh, err = s.library.rulesOf(s.Game, saved, filepath.Dir(path), game); err != nil {
		return "", nil, fresh, reworded(errNotLoaded, err, path)
	}
	saved.Confide(func(line text.Text) bool {
		return slices.ContainsFunc(fresh.game.Rules.Workings, func(template text.Text) bool { return state.Fits(template.EN, line.EN) })
	})
	return path, saved, fresh, nil
}

// packFinder finds the packs of a save again.
type packFinder struct {
	shelf *pack.Shelf
	// folder is the save's.
	folder                  string
	added, installed, spare []*pack.Pack
	// lost has an error for each pack that was not found, and that one of those added may replace.
	lost []error
}

// findAll gives the packs to load besides the installed ones, in their first order.
func (f *packFinder) findAll(wanted []save.Pack) ([]*pack.Pack, error) {
	var found []*pack.Pack
	for _, want := range wanted {
		if want.Path == "" {
			continue
		}
		p, err := f.find(want)
		if err != nil {
			p = f.laterVersion(want, wanted)
		}
		switch {
		case p == nil && len(unclaimed(f.added, wanted)) == 0:
			return nil, err
		case p == nil:
			f.lost = append(f.lost, err)
		case !slices.Contains(f.installed, p) && !slices.Contains(found, p):
			found = append(found, p)
		}
	}
	return append(found, slices.DeleteFunc(slices.Clone(f.added), func(p *pack.Pack) bool { return slices.Contains(found, p) })...), nil
}

func (f *packFinder) find(want save.Pack) (*pack.Pack, error) {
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
			if i := slices.IndexFunc(f.added, func(other *pack.Pack) bool { return pack.Same(other, p) }); i >= 0 {
				return f.added[i], nil
			}
			return p, nil
		}
	}
	if p := standIn(slices.Concat(f.installed, f.spare), want); p != nil {
		return p, nil
	}
	return nil, text.T("its pack %s is missing.\n%s\nPut it back, or say where it is now: rulehost play --load SAVE --pack PATH",
		"son pack %s est introuvable.\n%s\nRemettez-le, ou dites où il se trouve : rulehost play --load SAUVEGARDE --pack CHEMIN").F(text.Clip(want.ID), cause)
}

// unclaimed keeps the packs that are none of those wanted.
func unclaimed(packs []*pack.Pack, wanted []save.Pack) []*pack.Pack {
	return slices.DeleteFunc(slices.Clone(packs), func(p *pack.Pack) bool {
		return slices.ContainsFunc(wanted, func(want save.Pack) bool { return want.ID == p.ID || want.Hash == p.Tree.Hash })
	})
}

// laterVersion is a pack whose id is that of a missing one but for its version, such as bard_v2 for bard, or nil.
func (f *packFinder) laterVersion(want save.Pack, wanted []save.Pack) *pack.Pack {
	for _, p := range unclaimed(slices.Concat(f.added, f.installed, f.spare), wanted) {
		if pack.Akin(p.ID, want.ID) {
			return p
		}
	}
	return nil
}

// unsupplied is the error for lost packs, unless the rules have all that is in play. That includes each rule,
// which a pack that is merely edited may drop.
func (f *packFinder) unsupplied(r *rules.Rules, saved *save.Game) error {
	if len(f.lost) == 0 || saved.Now == nil {
		return nil
	}
	missing := &state.MissingError{}
	for _, id := range saved.Now.Definitions() {
		if r.Lookup(rules.AnyKind, id) == nil && !slices.Contains(missing.Definitions, id) {
			missing.Definitions = append(missing.Definitions, id)
		}
	}
	if len(missing.Definitions) == 0 {
		return nil
	}
	return text.Join("\n", text.Of(f.lost[0]), missing.Text())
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
