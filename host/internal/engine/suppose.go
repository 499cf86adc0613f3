package engine

import (
	"slices"

	"rulehost/host/internal/state"
)

// fork is where a supposed game leaves the real one: after that many inputs of the step under way.
type fork struct {
	after  int
	depart func()
}

// Suppose goes to a position and plays one step of what might follow: a person's step, his answer to the
// waiting question or, with neither, whatever the bots make of that question. What has happened already happens
// again; depart is then called, and must replace the dice. The game is left Quiet and Unattended.
func (g *Game) Suppose(from Point, step *Step, answer string, depart func()) error {
	g.Quiet, g.Chance, g.pending = true, nil, from.Pending
	if pending := from.Pending; pending != nil && (step == nil || !g.cutsShort(*step)) {
		inputs := pending.Inputs
		if step != nil {
			inputs = append(slices.Clip(inputs), Input{Edit: step})
		} else if answer != "" {
			inputs = append(slices.Clip(inputs), Input{Question: pending.Asked, Answer: answer})
		}
		g.Restore(Point{World: pending.Before})
		g.Unattended, g.fork = false, fork{len(pending.Inputs), depart}
		err := g.Attempt(pending.Step, inputs)
		if g.fork.depart != nil {
			g.depart()
		}
		return err
	}
	g.Restore(Point{World: from.World})
	g.World.Sweep()
	g.fork.depart = depart
	if g.depart(); step == nil {
		return nil
	}
	return g.Attempt(*step, nil)
}

func (g *Game) depart() {
	depart := g.fork.depart
	g.fork, g.Unattended = fork{}, true
	g.World.Flow.Halt, g.World.Table.Queue, g.World.Table.DiceMode = nil, nil, state.DiceAuto
	depart()
}

// HandToBots takes every part from people, so that no script leaves the story waiting for one.
func (g *Game) HandToBots() {
	w := g.World
	w.Setup.Manual, w.Setup.Bot, w.Table.ManualGM = false, g.PartyBot().ID, false
	for _, id := range w.Creatures {
		if g.Entity(id).Manual {
			w.Edit(id).Manual = false
		}
	}
}

// FinishTurn ends the turn if nothing is left of it, without beginning the next.
func (g *Game) FinishTurn() error {
	if g.nextOp() != opTurn {
		return nil
	}
	return g.Attempt(Step{Op: opEndTurn}, nil)
}

// Borrow lends the game out for suppositions, until the function that it gives puts everything back.
func (g *Game) Borrow() (here Point, giveBack func()) {
	here, quiet, unattended := g.Point(), g.Quiet, g.Unattended
	g.Shortsighted = true
	return here, func() {
		g.Restore(here)
		g.Quiet, g.Unattended, g.Shortsighted, g.Chance, g.fork = quiet, unattended, false, nil, fork{}
	}
}
