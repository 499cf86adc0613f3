package sim

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
)

const (
	// hintWork is under a second of play, in instructions. A clock would make hints differ from one machine to the next.
	hintWork = 14_000_000
	// stepWork is what the host's part of a step counts for.
	stepWork = 100
	// A move is tried that many times at most, and followed to the end of a fight or for that many steps.
	mostTries, stepsAhead = 1000, 400
	// fewestTries is how many it takes to tell that two moves are the same.
	fewestTries  = 10
	movesOfAVerb = 48
	// mostAdvice is how many moves a hint keeps.
	mostAdvice = 8
)

// Advice is a move, and how it went when played ahead.
type Advice struct {
	// Line is what to type.
	Line text.Text
	// These are means: the score, the share of tries that were won and lost, and the party's health.
	Score, Won, Lost, Health float64

	move         command.Move
	tries, turns int
	// scores holds that of each try.
	scores []float64
	// free is true when the same creature chooses again after it, and inert when it changes nobody and nothing.
	free, inert bool
	// idle is true for a free or inert move that has shown no use. It comes last.
	idle bool
}

// Hint is the best moves, the best first.
type Hint struct {
	Moves []*Advice
	// Tries is how often each was played, and Considered how many moves there were.
	Tries, Considered int
	// Fault is the first script error met. The moves that led to one are left out.
	Fault error

	steps int
	// usual is how it goes when bots choose. It is tried only if some move is free in a fight.
	usual Advice
}

var (
	errNoHint  = text.T("There is no move to weigh here.", "Il n’y a aucun coup à peser ici.")
	errCrowded = text.T("With %d creatures in play, there are too many to play ahead for a hint. Try again with fewer.",
		"Avec %d créatures en jeu, il y en a trop pour jouer la suite et donner un conseil. Réessayez avec moins.")
)

// Advise ranks the legal answers to a question, by playing them ahead on other dice, on a fork.
func Advise(g *engine.Game, q *engine.Question) (*Hint, error) {
	if q == nil || g.World.Flow.Halt != nil {
		return nil, errNoHint
	}
	hint, sign := &Hint{}, 1.0
	if e := g.Entity(q.Who); e != nil && e.Side == rules.Foes {
		sign = -1
	}
	shared := g.Scripts.Budget()
	hint.list(g, q)
	hint.Considered = len(hint.Moves)
	here := g.Point()
	g = g.Fork(engine.Rollout, here)
	rank := func() {
		hint.markIdle(sign)
		slices.SortStableFunc(hint.Moves, func(a, b *Advice) int {
			return cmp.Or(compareBools(a.idle, b.idle), cmp.Compare(sign*b.Score, sign*a.Score), a.turns-b.turns)
		})
	}
	// The worse half is dropped after each stage, so that the work goes to the moves that may be best.
	const stages = 6
	start := g.Scripts.Spent()
	work := func() int { return g.Scripts.Spent() - start + stepWork*hint.steps }
	for stage := 1; stage <= stages; stage++ {
		for len(hint.Moves) > 0 && hint.Tries < mostTries && work() < stage*(hintWork/stages) && (hint.Tries == 0 || !shared.Low()) {
			hint.Moves = slices.DeleteFunc(hint.Moves, func(advice *Advice) bool {
				return hint.Tries == 0 && (work() > 3*hintWork || shared.Low()) || !hint.note(hint.try(advice, g, here))
			})
			if here.World.Flow.Fighting && slices.ContainsFunc(hint.Moves, func(a *Advice) bool { return a.free }) {
				hint.note(hint.try(&hint.usual, g, here))
			}
			hint.Tries++
		}
		hint.dropTwins()
		rank()
		hint.Moves = hint.Moves[:min(len(hint.Moves), max(len(hint.Moves)/2, mostAdvice))]
	}
	if engine.IsRunaway(hint.Fault) && len(here.World.Creatures) >= engine.Crowd {
		hint.Fault = errCrowded.F(len(here.World.Creatures))
	}
	if hint.Moves = hint.Moves[:min(len(hint.Moves), mostAdvice)]; len(hint.Moves) == 0 {
		return nil, cmp.Or(hint.Fault, error(errNoHint))
	}
	for _, advice := range hint.Moves {
		tries := float64(advice.tries)
		advice.Score, advice.Won, advice.Lost, advice.Health = advice.Score/tries, advice.Won/tries, advice.Lost/tries, advice.Health/tries
	}
	return hint, nil
}

// dropTwins drops the moves that only spell out what a shorter one does anyway.
func (h *Hint) dropTwins() {
	all := slices.Clone(h.Moves)
	h.Moves = slices.DeleteFunc(h.Moves, func(long *Advice) bool {
		return slices.ContainsFunc(all, func(short *Advice) bool {
			return h.Tries >= fewestTries && short.Score == long.Score && short.turns == long.turns && strings.HasPrefix(long.Line.EN, short.Line.EN+" ")
		})
	})
}

// note keeps the first fault, and reports whether there was no error.
func (h *Hint) note(err error) bool {
	if err != nil && h.Fault == nil && (!isRefusal(err) || engine.IsRunaway(err)) {
		h.Fault = err
	}
	return err == nil
}

func (h *Hint) list(g *engine.Game, q *engine.Question) {
	answer := func(id string) {
		h.Moves = append(h.Moves, &Advice{Line: engine.Spell(q.Options, id, nil), move: command.Move{Answer: id}})
	}
	if q.Kind == engine.NumberQuestion {
		gaps := min(q.Max-q.Min, movesOfAVerb)
		for i := range gaps + 1 {
			answer(strconv.Itoa(q.Min + i*(q.Max-q.Min)/max(gaps, 1)))
		}
	}
	for _, option := range q.Options {
		if option.Step == nil {
			answer(option.ID)
			continue
		}
		steps, err := g.Actions.Moves(*option.Step, movesOfAVerb)
		h.note(err)
		for _, step := range steps {
			h.Moves = append(h.Moves, &Advice{Line: engine.Spell(q.Options, option.ID, step.Words), move: command.Move{Step: &step}})
		}
	}
}

// try plays a move ahead once more, and adds to its sums. The nth try of every move has the same dice.
func (h *Hint) try(a *Advice, g *engine.Game, here engine.Point) error {
	if err := g.Lookahead.Suppose(here, a.move.Step, a.move.Answer, func() { g.World.Reseed(otherSeed(a.tries)) }); err != nil {
		return err
	}
	if a.tries == 0 {
		a.free, a.inert = true, true
	}
	a.free = a.free && a.move.Step != nil && isFree(here.World, g.World)
	a.inert = a.inert && (a.free || a.move.Step != nil && fightGoesOn(here.World, g.World)) && here.World.SameEntities(g.World)
	g.Bots.TakeOver()
	flow, steps := &g.World.Flow, 0
	err := g.Steps.AdvanceUntil(func() bool {
		steps++
		// What comes after this scene is not a player's to know.
		return steps > stepsAhead || g.Veiled && (flow.Leaving || flow.Next != "") || flow.Fighting && (flow.Verdict != "" || flow.Leaving)
	})
	if err != nil && (!isRefusal(err) || engine.IsRunaway(err)) {
		return err
	}
	h.steps += steps
	a.tries++
	a.turns += flow.Turns
	a.Health += g.Creatures.Health(rules.Party)
	switch cmp.Or(flow.Over, flow.Verdict) {
	case rules.Won:
		a.Won++
	case rules.Lost:
		a.Lost++
	}
	return g.Look(func() {
		score := g.Lookahead.Score()
		a.Score, a.scores = a.Score+score, append(a.scores, score)
	})
}
