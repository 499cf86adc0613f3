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
func (la *Lookahead) Foresee(verb Verb, actor ID, given value.Value, atOnce bool) value.Value {
	if !la.run.choosing {
		la.fail(text.Fault("game:foresee can only be called from a bot's act."))
	}
	if flow := &la.World.Flow; flow.Fighting && actor != flow.Actor || !la.Actions.Can(verb, actor, given) {
		return value.Value{}
	} else if la.Shortsighted {
		return value.OfNumber(la.Score())
	}
	mean, err := la.foresee(verb, actor, given, atOnce)
	if isRefusal(err) {
		return value.Value{}
	} else if err != nil {
		la.Scripts.Abort(err)
	}
	return value.OfNumber(mean)
}

func isRefusal(err error) bool {
	var refusal text.Text
	return err != nil && errors.As(err, &refusal)
}

func (la *Lookahead) foresee(verb Verb, actor ID, given value.Value, atOnce bool) (mean float64, err error) {
	here := la.World.Snapshot()
	if la.rollout == nil {
		la.rollout = la.Fork(Rollout, Point{World: here})
	}
	g := la.rollout
	g.Bot = la.Bot
	// Nothing here depends on the candidate, so that all those of one decision meet the same luck.
	luck := state.Scramble(^here.Table.Seed) + uint64(here.Flow.Turns)<<32 + uint64(here.Arrivals)<<16 + uint64(here.Flow.Actions)<<8
	horizon := here.Flow.Turns + max(fewestTurns, min(2*len(here.Flow.Order), mostTurns))
	act := func() {
		g.Secrets.lookAs(actor)
		g.Actions.act(verb, actor, nil, given)
		g.Turns.settle()
	}
	score := func() { mean += float64(g.Lookahead.Score() / foreseenSamples) }
	for sample := uint64(0); sample < foreseenSamples && err == nil; sample++ {
		g.World.Restore(here)
		g.World.Reseed(state.Scramble(luck + sample))
		g.World.Table.Queue = nil
		g.begin(run{}, nil)
		if err = g.Scripts.Protect(g, act); err != nil {
			break
		}
		g.World.Sweep()
		if !atOnce {
			err = g.Lookahead.playUntil(horizon)
		}
		if err == nil || isRefusal(err) {
			err = g.Look(score)
		}
	}
	return mean, err
}

// playUntil has bots play until that turn has ended, the fight is decided, or the party has a choice in the calm.
func (la *Lookahead) playUntil(lastTurn int) error {
	flow := &la.World.Flow
	for range mostTurns * mostStepsInAForeseenTurn {
		op := la.Steps.nextOp()
		if op == "" || op == opEndFight || op == opAuto && !flow.Fighting || op == opTurn && flow.Turns >= lastTurn {
			break
		}
		if err := la.Steps.Attempt(Step{Op: op}, nil); err != nil {
			return err
		}
	}
	return nil
}
