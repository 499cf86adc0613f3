package session

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

// Heroes and parties go from one game to the next in a heroFile, and bring along the packs that they cannot do without.

var errSaveHasParty = text.T("A save has its own party. Load it alone, then use /import.", "Une sauvegarde a son groupe. Chargez-la seule, puis utilisez /importer.")

func exportCommand(r *Request, arguments string) error {
	g := r.Session.Game
	words, err := command.Split(arguments)
	if err != nil {
		return err
	}
	if len(words) > 0 && text.Among(words[0].Text, "party", "groupe") && g.Creatures.Find(words[0].Text) == 0 {
		return exportParty(r, engine.JoinWords(words[1:]))
	}
	id, path, err := creatureAndPath(r, arguments)
	if err != nil {
		return err
	} else if path == "" {
		return command.ErrUsage
	}
	return writeHeroFile(r, path, heroFile{Format: heroFormat, Hero: g.Transfers.Export(id)})
}

func exportParty(r *Request, path string) error {
	party := r.Session.Game.Transfers.ExportParty()
	if path == "" {
		return command.ErrUsage
	} else if party.Members == nil {
		return text.T("There is nobody in the party yet.", "Il n’y a encore personne dans le groupe.")
	}
	return writeHeroFile(r, path, heroFile{Format: partyFormat, Party: party.Members, Shared: party.Shared})
}

func importCommand(r *Request, arguments string) error {
	s, path := r.Session, command.Unquote(arguments)
	if path == "" {
		return command.ErrUsage
	}
	file, err := readHeroFile(r, path)
	if err != nil {
		return err
	}
	fitting, err := s.library.rulesFor(file, loaded{s.Game, s.library.packs})
	if err != nil {
		return err
	}
	step := engine.Step{Op: engine.OpImport, Value: file.Hero}
	if file.Party != nil {
		step = engine.Step{Op: engine.OpImportParty, Value: file.party().Value()}
	}
	if file.Party != nil && hasDealtParty(s) {
		step.Op = engine.OpRestartWith
		if err := tryParty(fitting.game, file); err != nil {
			return err
		}
	}
	if fitting.game != s.Game {
		// The packs are loaded for good only once it is known that the import will be accepted.
		if reopen(fitting.game, s.Game.Point()) == nil {
			if err := fitting.game.Steps.Do(step); err != nil {
				return file.blame(err)
			}
		}
		sayPacksBrought(r, s.library.given, fitting.given)
		if err := reload(r, fitting.given); err != nil {
			return file.blame(err)
		}
	}
	if err := playStep(r, step); err != nil {
		return file.blame(err)
	}
	return nil
}

// hasDealtParty reports whether the party is one that the game brought in by itself, and nothing has been played or set up since.
func hasDealtParty(s *Session) bool {
	w := s.Game.World
	if !w.Setup.Party.IsNil() || !slices.ContainsFunc(w.Creatures, func(id engine.ID) bool { return w.Entity(id).Side == rules.Party }) {
		return false
	}
	keptByRestart := []engine.Op{engine.OpShare, engine.OpPace, engine.OpShow, engine.OpDice, engine.OpReseed}
	s.history.recall()
	return s.history.journal.Whole() && s.history.journal.Inputs() < undoneAtMost && !slices.ContainsFunc(s.history.undo.inputs, func(in input) bool {
		return in.move.Step == nil || !in.move.Step.IsAside() && !slices.Contains(keptByRestart, in.move.Step.Op)
	})
}

// undoneAtMost is how far back even a loaded game can be undone, so that with fewer inputs the history is all there.
const undoneAtMost = 50

// tryParty reports why a party could not join an empty game, if it could not.
func tryParty(g *engine.Game, file *heroFile) error {
	empty := g.Fork(engine.Mode{}, engine.Point{World: state.New(g.Rules, state.Setup{})})
	if err := empty.Steps.Attempt(engine.Step{Op: engine.OpImportParty, Value: file.party().Value()}, nil); err != nil {
		return file.blame(err)
	}
	return nil
}

func sayPacksBrought(r *Request, earlier, now []givenPack) {
	for _, p := range now {
		if !slices.ContainsFunc(earlier, func(other givenPack) bool { return other.path == p.path }) {
			r.tellGM(Note, text.T("%s is loaded too, for what came from it.", "%s est chargé aussi, pour ce qui en provient.").F(p.path))
		}
	}
}

// prepare loads a game and reads its settings. If party is the path of a heroFile, the game begins with those in it.
func prepare(r *Request, name, party string, settings []string) (loaded, state.Setup, error) {
	s := r.Session
	file := &heroFile{}
	var err error
	if party != "" {
		if file, err = readHeroFile(r, party); err != nil {
			return loaded{}, state.Setup{}, err
		} else if !slices.ContainsFunc(s.library.given, func(p givenPack) bool { return p.game != "" }) {
			name = cmp.Or(name, file.Game)
		}
	}
	game, err := s.library.load(s.Game, name)
	if err != nil {
		return game, state.Setup{}, err
	}
	usualStart, usualPacks := game.game.Rules.Start, game.given
	if party != "" {
		if game, err = s.library.rulesFor(file, game); err == nil {
			err = tryParty(game.game, file)
		}
		if err != nil {
			return game, state.Setup{}, err
		}
	}
	settings, patches := splitPatches(settings)
	if game, err = game.patched(patches); err != nil {
		return game, state.Setup{}, err
	}
	sayPacksBrought(r, usualPacks, game.given)
	setup, err := command.Setup(game.game.Rules, settings)
	if party != "" {
		setup.Party = file.party().Value()
	}
	if game.game.Rules.Start != usualStart { // last week's pack is not to choose this week's adventure
		setup.Encounter = cmp.Or(setup.Encounter, usualStart)
	}
	return game, setup, err
}

// rulesFor gives rules that have all that a file holds: the present ones if they do, or else those with the fewest of
// the file's packs added. These load first, so that the present packs have the last word.
func (l *library) rulesFor(file *heroFile, present loaded) (loaded, error) {
	game, party := present.sources.Game, file.party()
	if id := present.game.Rules.ID; file.Game != id {
		return present, text.T("%s holds a hero of %s, and this is %s.", "%s contient un héros de %s, or on joue à %s.").F(file.path, text.Clip(file.Game), id)
	}
	lack := party.Lacks(present.game.Rules)
	if lack == nil {
		return present, nil
	}
	found, missing := l.packsOf(file, present)
	with := func(added []givenPack) (loaded, error) {
		fresh, err := l.loadGame(game, slices.Concat(added, present.given))
		if err != nil {
			return fresh, reworded(text.T("%s The packs that it was written with cannot be added:\n%s",
				"%s Impossible d’ajouter les packs avec lesquels il a été écrit :\n%s"), err, lack)
		}
		return fresh, party.Lacks(fresh.game.Rules)
	}
	best, err := present, lack
	if found != nil {
		best, err = with(found)
	}
	for i := len(found) - 1; i >= 0 && len(found) > 1; i-- {
		fewer := slices.Delete(slices.Clone(found), i, i+1)
		if fresh, failed := with(fewer); failed == nil {
			best, err, found = fresh, nil, fewer
		}
	}
	switch {
	case err == nil:
		return best, nil
	case missing != nil:
		err = text.T("%s\nIt was written with a pack that is missing: %s.\nPut it back, or say where it is now with /pack PATH or --pack PATH.",
			"%s\nIl a été écrit avec un pack introuvable : %s.\nRemettez-le, ou dites où il se trouve avec /pack CHEMIN ou --pack CHEMIN.").F(err, strings.Join(missing, ", "))
	case file.Packs == nil:
		err = text.T("%s\nIf it comes from a pack, load that first with /pack PATH or --pack PATH.",
			"%s\nSi cela vient d’un pack, chargez-le d’abord avec /pack CHEMIN ou --pack CHEMIN.").F(err)
	}
	return present, file.blame(err)
}

// packsOf looks for those of a file's packs that are not in use, as for a save.
func (l *library) packsOf(file *heroFile, present loaded) (found []givenPack, missing []string) {
	game, inUse := present.sources.Game, present.sources.Homebrew()
	finder := packFinder{shelf: l.shelf, folder: filepath.Dir(l.files.Expand(file.path)), added: inUse, installed: l.openAll(l.shelf.Installed(game))}
	for _, want := range file.Packs {
		if want.Path == "" {
			continue // a shipped one
		} else if p, err := finder.find(want); err != nil {
			missing = append(missing, text.Clip(want.ID)+" ("+want.Path+")")
		} else if !slices.Contains(inUse, p) {
			found = append(found, givenPack{path: p.Tree.Path, game: game})
		}
	}
	return found, missing
}
