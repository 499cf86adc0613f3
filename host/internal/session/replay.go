package session

import (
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
	r := &replay{available: fresh.sources}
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
	return play(r.Request, entry.Move)
}

// loadPacks starts the game, or goes on with it, under the packs that an entry lists.
func (r *replay) loadPacks(entry save.Entry) error {
	sources := *r.available
	sources.Packs = nil
	for i, p := range r.Session.library.packsInUse(r.available) {
		if p.Path == "" || slices.ContainsFunc(entry.Packs, func(then save.Pack) bool { return then.ID == p.ID || then.Hash == p.Hash }) {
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
		err = game.Start(*entry.Setup)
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
