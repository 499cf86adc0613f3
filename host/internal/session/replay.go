package session

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/save"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

// replay plays a save's journal again in a session of its own.
type replay struct {
	// Request is that of the entry being played.
	*Request
	// available is every pack that could be found for the save.
	available *pack.Sources
	// changed names the packs that are not what they were at this point of the journal.
	changed []string
	// saved lists the packs at the end of the journal.
	saved []save.Pack
	// adrift is true once digests no longer match because of a rename. Only the end can then be compared.
	adrift bool
}

// Replay plays the journal of a save from the start, and shows each reply. Its error says where it had to stop.
func (s *Session) Replay(name string, show func(Reply) error) error {
	path, saved, fresh, err := readSave(s, name, "")
	if err != nil {
		return err
	}
	entries, err := saved.Journal.Entries()
	if err != nil || !saved.Journal.Whole() || len(entries) == 0 || entries[0].Setup == nil {
		return text.T("%s cannot be replayed: the start of its journal is missing. It can still be loaded.",
			"Impossible de rejouer %s : il manque le début de son journal. On peut toujours le charger.").F(path)
	}
	r := &replay{available: fresh.sources, saved: saved.Packs}
	for i, entry := range entries {
		reply := s.do(s.Seats.Owner, func(request *Request) error {
			r.Request = request
			return r.step(entry)
		})
		if err := show(reply); err != nil {
			return err
		}
		if reply.Err != nil {
			return text.T("%s: the replay stops at entry %d of %d%s: %s", "%s : la relecture s’arrête à l’entrée %d sur %d%s : %s").
				F(path, i+1, len(entries), quoted(entry.Line), reply.Err)
		}
	}
	switch {
	case r.adrift && !endsAt(s.Game, saved.Now):
		return text.T("%s: the content changed since it was saved (%s), and it makes a difference by the end.",
			"%s : le contenu a changé depuis la sauvegarde (%s), ce qui fait une différence à l’arrivée.").F(path, strings.Join(r.changed, ", "))
	case len(r.changed) > 0:
		return text.T("%s: the content changed since it was saved (%s), though the game went the same way.",
			"%s : le contenu a changé depuis la sauvegarde (%s), même si la partie s’est déroulée à l’identique.").F(path, strings.Join(r.changed, ", "))
	case s.history.capture(s.Game.Point()).Digest() != saved.Now.Digest():
		return text.T("%s: there is a difference between the end of the journal and the saved snapshot.",
			"%s : il y a une différence entre la fin du journal et l’état sauvegardé.").F(path)
	}
	return show(Reply{Lines: []Line{worded(Note, text.T("The replay matches the save. Inputs: %d.", "La relecture est conforme à la sauvegarde. Saisies : %d.").F(s.history.journal.Inputs()))}})
}

func quoted(line string) string {
	if line == "" {
		return ""
	}
	return " (" + text.Clip(line) + ")"
}

// step plays one entry, and fails if it does not lead where it did.
func (r *replay) step(entry save.Entry) error {
	if entry.Packs != nil && len(r.changed) > 0 {
		return text.T("the content changed here (%s), and what it was before is gone.",
			"le contenu a changé ici (%s), et sa version précédente n’existe plus.").F(strings.Join(r.changed, ", "))
	}
	if entry.Line != "" {
		r.write(state.Printed, text.Plain("> "+entry.Line))
	}
	err := r.redoEntry(entry)
	if err == nil && r.Session.history.capture(r.Session.Game.Point()).Digest() == entry.Digest {
		return nil
	}
	if r.adrift = r.adrift || err == nil && r.mayBeRenamed(); r.adrift && err == nil {
		return nil
	}
	difference := text.T("there is a difference from the game as it was played.", "il y a une différence avec la partie telle qu’elle a été jouée.")
	if len(r.changed) > 0 {
		difference = text.T("the content changed (%s), and it makes a difference here.",
			"le contenu a changé (%s), ce qui fait ici une différence.").F(strings.Join(r.changed, ", "))
	}
	if err != nil {
		return text.Join(" ", difference, engine.Explain(err))
	}
	return difference
}

func (r *replay) redoEntry(entry save.Entry) error {
	switch {
	case entry.Setup != nil || entry.Packs != nil:
		return r.loadPacks(entry)
	case entry.Undo > 0:
		return undoCommand(r.Request, strconv.Itoa(entry.Undo))
	case entry.Redo > 0:
		return putBack(r.Request, entry.Redo)
	}
	err := play(r.Request, entry.Move)
	if g := r.Session.Game; err != nil && len(r.changed) > 0 {
		move := entry.Move
		if move.Answer = g.Steps.RenamedWords(move.Answer); move.Step != nil {
			step, inputs := g.Steps.Renamed(*move.Step, move.Inputs)
			move.Step, move.Inputs = &step, inputs
		}
		if play(r.Request, move) == nil {
			r.adrift = true
			return nil
		}
	}
	return err
}

// mayBeRenamed reports whether the packs have changed, and have aliases.
func (r *replay) mayBeRenamed() bool {
	return len(r.changed) > 0 && len(r.Session.Game.Rules.Renamable()) > 0
}

// endsAt reports whether a game stands where a save does once that has the new ids. A creature's own id is left out:
// it comes from its definition's, and a save keeps the one that it had.
func endsAt(g *engine.Game, saved *save.Position) bool {
	then := g.Fork(engine.Mode{}, g.Point())
	if goTo(then, saved) != nil {
		return false
	}
	return bytes.Equal(anonymous(g.World), anonymous(then.World))
}

func anonymous(world *state.World) []byte {
	doc := world.Document()
	doc.Table.Seated, doc.Met, doc.Mentions = nil, nil, state.Mentions{}
	for i := range doc.Entities {
		doc.Entities[i].Name, doc.Entities[i].Summoner = "", ""
	}
	encoded, _ := json.Marshal(doc) // it has been saved
	return encoded
}

// loadPacks starts the game, or goes on with it, under the packs that an entry lists.
func (r *replay) loadPacks(entry save.Entry) error {
	sources := *r.available
	sources.Packs = nil
	available := r.Session.library.packsInUse(r.available)
	among := func(packs []save.Pack, p save.Pack) bool {
		return slices.ContainsFunc(packs, func(other save.Pack) bool { return other.ID == p.ID || other.Hash == p.Hash })
	}
	// The packs that the save does not know of stand in for one that is gone.
	gone := slices.ContainsFunc(entry.Packs, func(then save.Pack) bool { return !among(available, then) })
	for i, p := range available {
		if p.Path == "" || among(entry.Packs, p) || gone && !among(r.saved, p) {
			sources.Packs = append(sources.Packs, r.available.Packs[i])
		}
	}
	r.changed = changedPacks(entry.Packs, r.Session.library.packsInUse(&sources))
	game, err := sources.Load()
	if err != nil {
		return err
	}
	var earlier *state.World
	if entry.Setup != nil {
		r.Session.history = history{journal: &save.Journal{}}
		err = game.Start(state.Renaming{Rules: game.Rules}.Setup(*entry.Setup))
	} else {
		here := r.Session.Game.Point()
		earlier, err = here.World, reopen(game, here)
		r.Say(text.T("The packs are loaded again.", "Les packs sont rechargés."))
	}
	if err == nil {
		r.Session.adopt(loaded{game, packs{sources: &sources}})
		r.moved(earlier)
	}
	return err
}
