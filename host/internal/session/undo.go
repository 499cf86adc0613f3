package session

import (
	"slices"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/save"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

func readCount(arguments string) (int, error) {
	if arguments == "" {
		return 1, nil
	}
	if count, ok := engine.ReadInt(arguments); ok && count > 0 {
		return count, nil
	}
	return 0, command.ErrUsage
}

func undoCommand(r *Request, arguments string) error {
	count, err := readCount(arguments)
	switch d := r.Seat.draft; {
	case err != nil:
		return err
	case d != nil && r.Session.promptOf(r.Seat).Draft && count == 1:
		if len(d.inputs) == 0 {
			return backCommand(r, "")
		}
		r.Say(takenBack.F(quote(d.inputs[len(d.inputs)-1].Answer)))
		d.lines = d.lines[:max(len(d.lines)-1, 1)]
		d.inputs, r.Seat.prompt, r.reply.ShowStatus = d.inputs[:len(d.inputs)-1], nil, true
		r.Seat.drafts++
		r.Session.changed()
		return nil
	case !r.Seat.IsGM() && count > 1:
		return Forbid(text.T("A player takes back one input at a time.", "Un joueur n’annule qu’une saisie à la fois."))
	case !r.Seat.IsGM():
		return undoOwn(r)
	}
	h := &r.Session.history
	h.recall()
	undone := slices.Clone(h.undo.inputs[max(h.undo.len()-count, 0):])
	if err := takeBack(r, count); err != nil {
		return err
	}
	what := describeInputs(undone)
	if count == 1 {
		what = describeNext(r, undone[0])
	}
	r.Say(text.Join(" ", takenBack.F(what), text.T("/redo puts it back.", "/refaire rétablit.")))
	return nil
}

var takenBack = text.T("Taken back: %s.", "Annulé : %s.")

func redoCommand(r *Request, arguments string) error {
	count, err := readCount(arguments)
	if err != nil {
		return err
	}
	return putBack(r, count)
}

func takeBack(r *Request, count int) error {
	h := &r.Session.history
	switch {
	case h.undo.len() == 0:
		return text.T("There is nothing to undo.", "Il n’y a rien à annuler.")
	case count > h.undo.len():
		return text.T("Only %d can be undone.", "On ne peut en annuler que %d.").F(h.undo.len())
	}
	return travel(r, &h.undo, &h.redo, count, save.Entry{Line: r.line, Undo: count})
}

func putBack(r *Request, count int) error {
	h := &r.Session.history
	switch {
	case h.redo.len() == 0:
		return text.T("There is nothing to redo.", "Il n’y a rien à rétablir.")
	case count > h.redo.len():
		return text.T("Only %d can be redone.", "On ne peut en rétablir que %d.").F(h.redo.len())
	}
	h.recall()
	what := describeInputs(h.redo.inputs[h.redo.len()-count:])
	if count == 1 {
		what = describeNext(r, h.redo.inputs[h.redo.len()-1])
	}
	said := len(r.reply.Lines)
	err := travel(r, &h.redo, &h.undo, count, save.Entry{Line: r.line, Redo: count})
	if err == nil {
		r.reply.Lines = slices.Insert(r.reply.Lines, said, worded(Note, text.T("Put back: %s.", "Rétabli : %s.").F(what)))
	}
	return err
}

func travel(r *Request, from, to *stack, count int, entry save.Entry) error {
	s, earlier := r.Session, r.Session.Game.World.Snapshot()
	if err := s.history.travel(s.Game, from, to, count); err != nil {
		return err
	}
	s.Seats.follow(earlier, s.Game.World)
	entry.Label = r.Seat.Label
	s.history.record(s.Game, entry)
	watcher := &state.Viewer{}
	if _, lost := s.Game.World.Log.Since(earlier.Log, watcher); slices.ContainsFunc(lost, isPlay) {
		s.rewinds++
	}
	s.changed()
	lines, _ := s.Since(r.Seat, earlier.Log)
	r.quote(lines)
	r.reply.ShowStatus = true
	return nil
}

func isPlay(entry *state.Entry) bool { return !entry.Aside }

var (
	errNothingOfYours = Forbid(text.T("You have nothing to take back: only your own last input can be, until someone else plays.",
		"Vous n’avez rien à annuler : seule votre dernière saisie peut l’être, tant que personne n’a joué depuis."))
	errExposed = Forbid(text.T("That rolled or revealed something, so only the GM can take it back.",
		"Cela a lancé des dés ou révélé quelque chose : seul le MJ peut l’annuler."))
)

// undoOwn takes back a player's last input. Talk since then, and whatever the player could not see, is played again
// after it: a refusal on their account would tell that the GM has been up to something.
func undoOwn(r *Request) error {
	s, undo := r.Session, &r.Session.history.undo
	log, at := s.Game.World.Log, undo.len()-1
	for ; at >= 0 && !sameSeat(undo.inputs[at].seat, r.Seat); at-- {
		if undo.inputs[at].seat == nil {
			return errNothingOfYours
		}
		before := undo.positions[at].Live.World.Log
		if seen, _ := log.Since(before, r.viewer()); slices.ContainsFunc(seen, isPlay) {
			return errNothingOfYours
		}
		log = before
	}
	if at < 0 {
		return errNothingOfYours
	} else if undo.inputs[at].exposed {
		return errExposed
	}
	own := undo.inputs[at]
	later, trial := slices.Clone(undo.inputs[at+1:]), s.Game.Fork(engine.Mode{}, s.Game.Point())
	if goTo(trial, undo.positions[at]) != nil || slices.ContainsFunc(later, func(in input) bool { return in.move.Step == nil || in.move.Play(trial) != nil }) {
		return errNothingOfYours
	}
	if err := takeBack(&Request{Session: s, Seat: r.Seat, line: r.line}, 1+len(later)); err != nil {
		return err
	}
	r.Say(takenBack.F(describeNext(r, own)))
	for _, in := range later {
		if err := play(&Request{Session: s, Seat: in.seat, line: in.line}, in.move); err != nil {
			return err
		}
	}
	r.reply.ShowStatus = true
	return nil
}

// sameSeat takes the owner's view of a player for that player.
func sameSeat(a, b *Seat) bool { return a == b || a != nil && a.joined && b.joined && a.Name == b.Name }
