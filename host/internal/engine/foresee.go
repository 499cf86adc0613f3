package engine

import (
	"errors"

	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// How far a bot sees: this many samples, each of two rounds but within these numbers of turns.
const (
	foreseenSamples          = 4
	fewestTurns, mostTurns   = 4, 6
	mostStepsInAForeseenTurn = 8
)

// Foresee is the mean Score a short way after an action, on other dice than the game's. It is for a bot that
// is choosing, and leaves no trace. It is nil for an illegal action; a Shortsighted game gives the present score.
// With atOnce, the score is taken as soon as the action is done.
func (g *Game) Foresee(verb Verb, actor ID, given value.Value, atOnce bool) value.Value {
	if !g.run.choosing {
		g.fail(text.Plain("game:foresee can only be called from a bot's act."))
	}
	if flow := &g.World.Flow; flow.Fighting && actor != flow.Actor || !g.Can(verb, actor, given) {
		return value.Value{}
	} else if g.Shortsighted {
		return value.OfNumber(g.Score())
	}
	mean, err := g.foresee(verb, actor, given, atOnce)
	if isRefusal(err) {
		return value.Value{}
	} else if err != nil {
		g.Scripts.Abort(err)
	}
	return value.OfNumber(mean)
}

func isRefusal(err error) bool {
	var refusal text.Text
	return err != nil && errors.As(err, &refusal)
}

func (g *Game) foresee(verb Verb, actor ID, given value.Value, atOnce bool) (mean float64, err error) {
	here := g.World.Snapshot()
	defer g.setAside(here)()
	// Nothing here depends on the candidate, so that all those of one decision meet the same luck.
	luck := state.Scramble(^here.Table.Seed) + uint64(here.Flow.Turns)<<32 + uint64(here.Arrivals)<<16 + uint64(here.Flow.Actions)<<8
	horizon := here.Flow.Turns + max(fewestTurns, min(2*len(here.Flow.Order), mostTurns))
	act := func() {
		g.act(verb, actor, nil, given)
		g.settle()
	}
	score := func() { mean += g.Score() / foreseenSamples }
	for sample := uint64(0); sample < foreseenSamples && err == nil; sample++ {
		g.World.Restore(here)
		g.World.Reseed(state.Scramble(luck + sample))
		g.World.Table.Queue = nil
		g.run = run{listeners: g.run.listeners[:0], running: g.run.running[:0]}
		if err = g.Scripts.Protect(act); err != nil {
			break
		}
		g.World.Sweep()
		if !atOnce {
			err = g.playUntil(horizon)
		}
		if err == nil || isRefusal(err) {
			err = g.Look(score)
		}
	}
	return mean, err
}

// setAside keeps the step under way out of reach of other steps, until the function that it gives is called.
func (g *Game) setAside(here *state.World) (resume func()) {
	outer, records, roll, forked := g.run, g.records, g.roller.roll, g.fork
	quiet, unattended, chance, observer := g.Quiet, g.Unattended, g.Chance, g.Observer
	g.run.listeners, g.run.running = outer.listeners[len(outer.listeners):], outer.running[len(outer.running):]
	g.records, g.fork = records[outer.records:], fork{}
	g.Quiet, g.Unattended, g.Shortsighted, g.Chance, g.Observer = true, true, true, nil, nil
	return func() {
		g.World.Restore(here)
		g.run, g.records, g.roller.roll, g.fork = outer, append(records[:outer.records], g.records...), roll, forked
		g.Quiet, g.Unattended, g.Shortsighted, g.Chance, g.Observer = quiet, unattended, false, chance, observer
	}
}

// playUntil has bots play until that turn has ended, the fight is decided, or the party has a choice in the calm.
func (g *Game) playUntil(lastTurn int) error {
	flow := &g.World.Flow
	for range mostTurns * mostStepsInAForeseenTurn {
		op := g.nextOp()
		if op == "" || op == opEndFight || op == opAuto && !flow.Fighting || op == opTurn && flow.Turns >= lastTurn {
			break
		}
		if err := g.Attempt(Step{Op: op}, nil); err != nil {
			return err
		}
	}
	return nil
}
