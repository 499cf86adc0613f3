package session

import (
	"errors"
	"slices"
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// reload goes on with the same game under its packs as they are now. On an error the old rules stay.
func reload(r *Request, given []givenPack) error {
	s := r.Session
	fresh, err := s.library.loadGame(s.library.sources.Game, given)
	if err == nil {
		fresh, err = fresh.patched(s.library.patches)
	}
	if err != nil {
		return reworded(text.T("The rules stay as they were, because:\n%s", "Les règles restent inchangées, car :\n%s"), err)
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
	r.adopt(fresh)
	s.history.recordPacks(s.Game, s.library.inUse(), nil)
	r.moved(here.World)
	return nil
}

func reloadIfChanged(r *Request) {
	s := r.Session
	if s.Game == nil {
		return
	}
	stamp := s.library.stampOf(s.library.sources.Game, s.library.given)
	if stamp == s.library.stamp {
		return
	}
	s.library.stamp = stamp // a broken edit is reported once
	if err := reload(r, s.library.given); err != nil {
		s.library.broken = true
		r.tellGM(state.Warning, text.Of(err))
		return
	}
	r.tellGM(Note, text.T("A file changed, so the rules were loaded again.", "Un fichier a changé : les règles sont rechargées."))
}

func reloadCommand(r *Request, _ string) error {
	s := r.Session
	s.library.stamp = s.library.stampOf(s.library.sources.Game, s.library.given)
	if err := reload(r, s.library.given); err != nil {
		s.library.broken = true
		return err
	}
	r.Say(text.T("The rules were loaded again.", "Les règles sont rechargées."))
	return nil
}

func packCommand(r *Request, arguments string) error {
	s := r.Session
	path := command.Unquote(arguments)
	switch {
	case path == "" && s.Game != nil:
		return listPacks(r)
	case path == "":
		return command.ErrUsage
	case s.Game == nil:
		return s.library.add(path, "", false)
	}
	added, err := s.library.describePack(path, s.library.sources.Game, true)
	if added.strict = false; err == nil {
		err = reload(r, s.library.withPack(s.library.given, added))
	}
	if err == nil {
		r.Say(text.T("%s is loaded.", "%s est chargé.").F(path))
	}
	return err
}

func listPacks(r *Request) error {
	s := r.Session
	describePacks(r)
	installed := s.library.shelf.Installed(s.Game.Rules.ID)
	for _, path := range s.library.shelf.Shelved(s.Game.Rules.ID) {
		if !slices.Contains(installed, path) {
			r.Say(text.T("%s is turned off.", "%s est désactivé.").F(path))
		}
	}
	for _, notice := range s.PackNotices() {
		r.Say(notice)
	}
	r.Say(text.T("/pack PATH loads a pack. Those in %s always load.", "/pack CHEMIN charge un pack. Ceux de %s sont toujours chargés.").F(s.library.shelf.Folder(s.Game.Rules.ID)))
	return nil
}

// adopt goes on under other rules, and tells the GM what is newly amiss with their packs.
func (r *Request) adopt(fresh loaded) {
	earlier := r.Session.library.sources
	r.Session.adopt(fresh)
	for _, notice := range fresh.sources.Notices {
		if earlier == nil || !slices.Contains(earlier.Notices, notice) {
			r.tellGM(state.Warning, notice)
		}
	}
}

// PackNotices tell of the packs that were left out of the game under way, or found out of place.
func (s *Session) PackNotices() []text.Text {
	if s.Game == nil {
		return nil
	}
	return s.library.sources.Notices
}

// describePacks shows each pack's version and author, and what came from it. That names foes and scenes, so it is for the GM.
func describePacks(r *Request) {
	sources := r.Session.library.sources
	if len(sources.Homebrew()) == 0 {
		return
	}
	contents := sources.Contents()
	for _, p := range sources.Homebrew() {
		if r.Seat.Role == Owner {
			r.Say(text.Plain("%s  %s").F(p.Title(), p.Tree.Path))
		} else {
			r.Say(p.Title())
		}
		var table Table
		for _, line := range contents[p].Lines() {
			table.add(line)
		}
		if table.Rows != nil {
			r.show(table)
		}
	}
}

// credits gives, for the GM, the packs that added or patched each definition.
func credits(r *Request) map[value.Name]text.Text {
	sources, credits := r.Session.library.sources, map[value.Name]text.Text{}
	if !r.Seat.IsGM() || len(sources.Homebrew()) == 0 {
		return nil
	}
	contents := sources.Contents()
	for _, p := range sources.Homebrew() {
		for _, name := range contents[p].Adds {
			credits[name] = text.Join(" ", credits[name], text.Plain("["+p.ID+"]"))
		}
		for _, name := range contents[p].Patches {
			credits[name] = text.Join(" ", credits[name], text.T("[patched by %s]", "[modifié par %s]").F(p.ID))
		}
	}
	return credits
}

func gameCommand(r *Request, arguments string) error {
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
	game := engine.JoinWords(name)
	if g := r.Session.Game; !r.Seat.IsGM() && g != nil && g.World.Flow.Over == "" {
		return Forbid(text.T("A player can start another game only once this one is over.", "Un joueur ne peut lancer une autre partie qu’une fois celle-ci finie."))
	}
	if r.Seat.Role != Owner {
		if game, err = atHand(r.Session, game); err != nil {
			return err
		}
	}
	return start(r, game, settings)
}

// atHand is the id of a game that is loaded already or shipped, since any other name could be a path.
func atHand(s *Session, typed string) (string, error) {
	ids := pack.ShippedGames()
	if g := s.Game; g != nil && text.Among(typed, g.Rules.ID, g.Rules.Name.EN, g.Rules.Name.FR) {
		return g.Rules.ID, nil
	} else if g != nil && !slices.Contains(ids, g.Rules.ID) {
		ids = append(ids, g.Rules.ID)
	}
	if i := slices.IndexFunc(ids, func(id string) bool { return text.Among(typed, id) }); i >= 0 {
		return ids[i], nil
	}
	return "", Forbid(text.T("From this seat, the games are %s.", "Depuis cette place, les jeux sont %s.").F(strings.Join(ids, ", ")))
}
