package session

import (
	"errors"
	"slices"
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/source"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

// packs is where the rules come from.
type packs struct {
	given []givenPack
	// sources is what the game under way was loaded from, and stamp how its files stood when they were last read.
	sources *pack.Sources
	stamp   string
	// broken is true when the files hold an edit that was refused.
	broken bool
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

// AddPack names a pack to load with its game, or with the given one if it does not say. If strict, it must be for that one.
func (s *Session) AddPack(path, game string, strict bool) error {
	given, err := s.describePack(path, game, strict)
	if err == nil {
		s.packs.given = s.withPack(s.packs.given, given)
	}
	return err
}

func (s *Session) describePack(path, game string, strict bool) (givenPack, error) {
	p, err := s.shelf.Open(s.files.Expand(path))
	if err != nil {
		return givenPack{}, err
	}
	if p.Game != "" && !strict {
		game = p.Game
	}
	return givenPack{path: s.files.Expand(path), game: game, strict: strict}, nil
}

func (s *Session) withPack(given []givenPack, added givenPack) []givenPack {
	return append(slices.DeleteFunc(slices.Clone(given), func(p givenPack) bool { return s.shelf.SamePath(p.path, added.path) }), added)
}

func (s *Session) stampOf(game string, given []givenPack) string {
	var stamp strings.Builder
	paths := s.shelf.Installed(game)
	for _, p := range given {
		if p.game == game {
			paths = append(paths, p.path)
		}
	}
	for _, path := range paths {
		stamp.WriteString(path + "\x00" + source.Stamp(s.files, path) + "\x00")
	}
	return stamp.String()
}

// load finds a game by its name or its path, and loads it unless it is loaded already.
func (s *Session) load(name string) (loaded, error) {
	game, given, err := s.resolve(name, s.packs.given)
	if err != nil {
		return loaded{}, err
	}
	return s.loadUnlessLoaded(game, given)
}

func (s *Session) loadUnlessLoaded(game string, given []givenPack) (loaded, error) {
	if s.Game != nil && !s.packs.broken && s.packs.sources.Game == game && slices.Equal(given, s.packs.given) && s.packs.stamp == s.stampOf(game, given) {
		return loaded{s.Game, s.packs}, nil
	}
	return s.loadGame(game, given)
}

// resolve gives a game's id, and the packs with those that had no game now tied to it.
func (s *Session) resolve(name string, given []givenPack) (string, []givenPack, error) {
	var opened []*pack.Pack
	for _, p := range given {
		if read, err := s.shelf.Open(p.path); err == nil {
			opened = append(opened, read)
			if name == "" {
				name = read.Game
			}
		}
	}
	if name == "" {
		return "", nil, text.T("Name the game: the packs do not say which it is.", "Nommez le jeu : les packs ne disent pas lequel.")
	}
	game, err := s.shelf.FindGame(name, opened)
	if _, missing := s.files.Stat(s.files.Expand(name)); err != nil && (missing == nil || strings.ContainsAny(name, `/\`)) {
		p, openErr := s.shelf.Open(s.files.Expand(name))
		if openErr != nil {
			return "", nil, openErr
		} else if p.Game == "" && len(p.Faults()) > 0 {
			return "", nil, p.Faults()
		}
		given = s.withPack(given, givenPack{path: p.Tree.Path, game: p.Game})
		game, err = s.shelf.FindGame(p.Game, append(opened, p))
	}
	given = slices.Clone(given)
	for i := range given {
		if given[i].game == "" || given[i].strict || text.Key(given[i].game) == text.Key(game) {
			given[i].game, given[i].strict = game, false
		}
	}
	return game, given, err
}

func (s *Session) loadGame(game string, given []givenPack) (loaded, error) {
	result := loaded{packs: packs{given: given, stamp: s.stampOf(game, given)}}
	var opened []*pack.Pack
	for _, p := range given {
		if p.game != game {
			continue
		}
		read, err := s.shelf.Open(p.path)
		if err != nil {
			return result, err
		}
		opened = append(opened, read)
	}
	var err error
	if result.sources, err = s.shelf.Assemble(game, opened); err == nil {
		result.game, err = result.sources.Load()
	}
	return result, err
}

func (s *Session) adopt(l loaded) { s.Game, s.packs = l.game, l.packs }

// Sources is what the game under way was loaded from.
func (s *Session) Sources() *pack.Sources { return s.packs.sources }

// reload goes on with the same game under its packs as they are now. On an error the old rules stay.
func (s *Session) reload(given []givenPack) error {
	fresh, err := s.loadGame(s.packs.sources.Game, given)
	if err != nil {
		return text.T("The rules stay as they were, because:\n%s", "Les règles restent inchangées, car :\n%s").F(engine.Explain(err))
	}
	here := s.Game.Point()
	var missing *state.MissingError
	if _, err = here.World.Rebind(fresh.game.Rules); !errors.As(err, &missing) {
		err = reopen(fresh.game, here)
	}
	if err != nil {
		return text.T("The rules stay as they were: %s Put it back, or take it out of play first.",
			"Les règles restent inchangées : %s Remettez-le, ou sortez-le d’abord du jeu.").F(err)
	}
	s.adopt(fresh)
	s.recordPacks(nil)
	s.moved(here.World)
	return nil
}

func (s *Session) reloadIfChanged() {
	if s.Game == nil {
		return
	}
	stamp := s.stampOf(s.packs.sources.Game, s.packs.given)
	if stamp == s.packs.stamp {
		return
	}
	s.packs.stamp = stamp // a broken edit is reported once
	if err := s.reload(s.packs.given); err != nil {
		s.packs.broken = true
		s.write(state.Warning, text.Of(err))
		return
	}
	s.say(text.T("A file changed, so the rules were loaded again.", "Un fichier a changé : les règles sont rechargées."))
}

func (s *Session) reloadCommand(string) error {
	s.packs.stamp = s.stampOf(s.packs.sources.Game, s.packs.given)
	if err := s.reload(s.packs.given); err != nil {
		s.packs.broken = true
		return err
	}
	s.say(text.T("The rules were loaded again.", "Les règles sont rechargées."))
	return nil
}

func (s *Session) packCommand(arguments string) error {
	path := command.Unquote(arguments)
	switch {
	case path == "" && s.Game != nil:
		return s.listPacks()
	case path == "":
		return command.ErrUsage
	case s.Game == nil:
		return s.AddPack(path, "", false)
	}
	added, err := s.describePack(path, s.packs.sources.Game, true)
	if added.strict = false; err == nil {
		err = s.reload(s.withPack(s.packs.given, added))
	}
	if err == nil {
		s.say(text.T("%s is loaded.", "%s est chargé.").F(path))
	}
	return err
}

func (s *Session) listPacks() error {
	for _, p := range s.packs.sources.Homebrew() {
		s.say(text.Plain(p.ID + "  " + p.Tree.Path))
	}
	s.say(text.T("/pack PATH loads a pack. Those in %s always load.", "/pack CHEMIN charge un pack. Ceux de %s sont toujours chargés.").F(s.shelf.Folder(s.Game.Rules.ID)))
	return nil
}

func (s *Session) gameCommand(arguments string) error {
	words, err := command.Split(arguments)
	if err != nil {
		return err
	}
	var name []engine.Word
	var settings []string
	for _, word := range words {
		if word.Name == "" {
			name = append(name, word)
		} else {
			settings = append(settings, word.Name+"="+word.Text)
		}
	}
	if len(name) == 0 {
		return command.ErrUsage
	}
	return s.Start(engine.JoinWords(name), settings)
}
