package engine

import (
	"cmp"
	"slices"
	"strings"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Lookahead plays what might happen, on forks.
type Lookahead struct {
	*Game
	// rollout is the fork that a bot's foresight uses, again and again.
	rollout *Game
	// A supposed game leaves the real one after that many inputs of the waiting step, by calling divergence.
	realInputs int
	divergence func()
}

// Suppose puts a fork at a position and plays one step of what might follow: a person's step, his answer to the
// waiting question or, with neither, whatever the bots make of that question. What has happened already happens
// again; diverge is then called, and must replace the dice.
func (la *Lookahead) Suppose(from Point, step *Step, answer string, diverge func()) error {
	la.Chance, la.Steps.pending, la.divergence = nil, from.Pending, diverge
	pending := from.Pending
	if pending == nil || step != nil && la.Steps.cutsShort(*step) {
		la.Restore(Point{World: from.World})
		la.World.Sweep()
		if la.diverge(); step == nil {
			return nil
		}
		return la.Steps.Attempt(*step, nil)
	}
	inputs := pending.Inputs
	if step != nil {
		inputs = append(slices.Clip(inputs), Input{Edit: step})
	} else if answer != "" {
		inputs = append(slices.Clip(inputs), pending.Input(answer))
	}
	la.Restore(Point{World: pending.Before})
	if la.Veiled {
		la.divergence = func() {
			la.World.Restore(from.World) // it has the GM's edits, which VeilPoint left out
			diverge()
		}
	}
	// Until it diverges it must go as it did, when people were there to be asked.
	la.Unattended, la.realInputs = false, len(pending.Inputs)
	err := la.Steps.Attempt(pending.Step, inputs)
	if la.divergence != nil {
		la.diverge()
	}
	return err
}

func (la *Lookahead) diverge() {
	divergence := la.divergence
	la.divergence, la.Unattended = nil, true
	la.World.Flow.Halt, la.World.Table.Queue, la.World.Table.DiceMode = nil, nil, state.DiceAuto
	divergence()
}

// Score is how well the party stands: the ruleset's score, or else its lead in health, with a large bonus for a win.
// It is called inside a step or Look.
func (la *Lookahead) Score() float64 {
	if !la.Rules.Score.IsNil() {
		score := la.consult(la.Rules.Score)
		if score.Type != value.Number {
			la.fail(text.Fault("the ruleset's score must return a number, not %s.").F(score.Describe()))
		}
		return score.Num
	}
	const decisive = 100
	lead := la.Creatures.Health(rules.Party) - la.Creatures.Health(rules.Foes)
	switch cmp.Or(la.World.Flow.Over, la.World.Flow.Verdict) {
	case rules.Won:
		return lead + decisive
	case rules.Lost:
		return lead - decisive
	}
	return lead
}

// VeilPoint is a position as a viewer knows it, for a veiled fork to Suppose from. It reports false if the waiting step
// has taken in what he cannot know: another's action or answer, or a secret one.
func VeilPoint(real Point, viewer *state.Viewer, guess state.Guess) (veiled Point, ok bool) {
	veiled.World, _ = real.World.Veiled(viewer, guess)
	pending := real.Pending
	if pending == nil {
		return veiled, true
	}
	ok = pending.Step.Automatic() || pending.Step.Op == OpAct && !pending.Step.Secret && viewer.Owns(real.World.Entity(pending.Step.Who))
	before, _ := pending.Before.Veiled(viewer, guess)
	// The rolls and the moves that he has seen since must come out the same.
	before.TakeDice(pending.Before, diceStream, botStream)
	veiled.Pending = &Pending{Before: before, Step: pending.Step, Question: pending.Question, Asked: pending.Asked}
	for _, input := range pending.Inputs {
		who, rest, _ := strings.Cut(input.Question, " ")
		if input.Edit == nil {
			ok = ok && !input.Private && !input.Secret && (strings.HasPrefix(rest, DiceQuestion+":") || viewer.Owns(real.World.Find(who)))
		}
		if input.Edit == nil || input.Edit.Op == OpDice {
			veiled.Pending.Inputs = append(veiled.Pending.Inputs, input)
		}
	}
	return veiled, ok
}
