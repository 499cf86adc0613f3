package session

import (
	"slices"
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

// draft is an action that one seat is still choosing. It is rehearsed on a fork, so it holds nobody up.
type draft struct {
	step   engine.Step
	inputs []engine.Input
	// actor is the mark of the step's creature, whose place another may take meanwhile.
	actor string
	// lines are what was typed for it.
	lines []string
}

func newDraft(g *engine.Game, step engine.Step, line string) *draft {
	d := &draft{step: step, lines: []string{line}}
	if e := g.Entity(step.Who); e != nil {
		d.actor = e.Mark()
	}
	return d
}

// with is the draft with one more answer.
func (d draft) with(input engine.Input, line string) *draft {
	d.inputs, d.lines = append(slices.Clip(d.inputs), input), append(slices.Clip(d.lines), line)
	return &d
}

// rehearse plays the draft on a fork of the game as it now stands. It gives that fork if more has to be chosen.
func (d *draft) rehearse(g *engine.Game, viewer *state.Viewer) (*engine.Game, error) {
	if e := g.Entity(d.step.Who); d.step.Who != 0 && (e == nil || e.Mark() != d.actor) {
		return nil, engine.ErrStale
	}
	fork := g.Fork(engine.Mode{}, engine.Point{World: g.World.Snapshot()})
	fork.World.Sweep()
	fork.Viewer = viewer
	if err := fork.Steps.Attempt(d.step, d.inputs); err != nil || fork.Steps.Draft() == nil {
		return nil, err
	}
	return fork, nil
}

// resume is rehearse after others have played: the answers that no longer fit are asked for again.
// It gives nil if nothing is left to choose, since a move is only ever made by a line.
func (d *draft) resume(g *engine.Game, viewer *state.Viewer) *engine.Game {
	for {
		if fork, _ := d.rehearse(g, viewer); fork != nil || len(d.inputs) == 0 {
			return fork
		}
		d.inputs = d.inputs[:len(d.inputs)-1]
	}
}

// pursue keeps a seat's draft while there is more to choose, and then plays it.
func pursue(r *Request, d *draft) error {
	s := r.Session
	if err := setOwnersDraftAside(r); err != nil {
		return err
	}
	fork, err := d.rehearse(s.Game, r.viewer())
	switch {
	case err != nil:
		return err
	case fork != nil:
		if len(d.inputs) == 0 {
			r.Seat.drafts++
		}
		r.Seat.draft, r.reply.ShowStatus = d, true
		s.changed()
		return nil
	case isHeldUp(s.Game):
		return errHeldUp
	}
	arrivals := s.Game.World.Arrivals
	r.line = strings.Join(d.lines, " → ")
	if err := play(r, command.Move{Step: &d.step, Inputs: d.inputs}); err != nil {
		return err
	}
	r.Seat.draft = nil
	claimCreated(r, d.step, arrivals)
	return nil
}

// isHeldUp reports whether the game waits for an answer, rather than for an action.
func isHeldUp(g *engine.Game) bool {
	q := g.Questions.Current()
	return q != nil && !q.Menu
}

var errHeldUp = Forbid(text.T("A question is waiting for someone else. Try again once it is answered.",
	"Une question attend quelqu’un d’autre. Réessayez quand elle aura sa réponse."))

// setOwnersDraftAside moves the owner's draft out of the game, where it is kept to be saved and undone while nobody else plays.
func setOwnersDraftAside(r *Request) error {
	s, pending := r.Session, r.Session.Game.Steps.Draft()
	if pending == nil {
		return nil
	}
	d := newDraft(s.Game, pending.Step, pending.Step.Name)
	d.inputs = slices.DeleteFunc(slices.Clone(pending.Inputs), func(input engine.Input) bool { return input.Edit != nil })
	if err := play(&Request{Session: s, Seat: s.Seats.Owner, line: "back"}, command.Move{Back: true}); err != nil {
		return err
	}
	s.Seats.Owner.draft = d
	return nil
}

// claimCreated gives a player the hero that they have made: the only one that an action of the party's brought in.
func claimCreated(r *Request, step engine.Step, arrivals int) {
	s, player := r.Session, r.Session.Seats.Player(r.Seat.Name)
	if action := s.Game.Rules.Action(step.Name); player == nil || !r.Seat.joined || action == nil || action.By != rules.ByParty {
		return
	}
	var made []string
	for _, id := range s.Game.World.Creatures {
		if e := s.Game.Entity(id); e.Side == rules.Party && e.Arrival > arrivals && e.Summoner == "" {
			made = append(made, e.Name)
		}
	}
	if len(made) == 1 {
		s.Seats.give(player, made[0])
		r.Seat.Plays = player.Plays
		s.changed()
	}
}

func backCommand(r *Request, _ string) error {
	switch p := r.Session.promptOf(r.Seat); {
	case !p.Draft:
		return engine.ErrNoDraft
	case r.Seat.draft == nil:
		return play(r, command.Move{Back: true})
	}
	r.Seat.draft, r.reply.ShowStatus = nil, true
	r.Session.changed()
	return nil
}
