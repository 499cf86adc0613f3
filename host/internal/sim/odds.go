package sim

import (
	"errors"

	"rulehost/host/dice"
	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/state"
)

const (
	mostLeaves = 50_000
	// deepest is how many chance nodes one step may meet. Past it, the step probably rolls until something happens.
	deepest     = 200
	oddsSamples = 20_000
	// fewestSamples are worth showing when the budget allows no more.
	fewestSamples = 100
	// The most work, in instructions, for listing outcomes and then for sampling them.
	listingWork, samplingWork = 150_000_000, 50_000_000
)

// Odds is what a move can change before the next turn begins.
type Odds struct {
	// Exact is true when Cases is every outcome, rather than a number of samples.
	Exact   bool
	Cases   int
	Changes []*Change
	// Refused is the chance that the rules refuse the move once it is under way, which changes nothing.
	Refused float64
}

var errTooMany = errors.New("too many outcomes to list")

// otherSeed gives dice that owe nothing to the real ones.
func otherSeed(sample int) uint64 { return state.Scramble(uint64(sample) ^ 0x5eed<<48) }

// OddsOf runs a move once for each of its outcomes, or samples them if they are too many. Bots answer its questions.
// The move is a step, or an answer as it is recorded. The game is left as it was.
func OddsOf(g *engine.Game, move command.Move) (*Odds, error) {
	here := g.Point()
	g = g.Fork(engine.Rollout, here)
	try := func(found *changes, weight *float64, depart func()) error {
		err := g.Lookahead.Suppose(here, move.Step, move.Answer, depart)
		if err == nil {
			err = g.Steps.FinishTurn()
		}
		return found.add(g.World, *weight, err)
	}

	found, outcomes := newChanges(here.World), &tree{g: g, known: map[string]*dice.Distribution{}}
	depart := func() { g.Chance = outcomes }
	for limit := g.Scripts.Spent() + listingWork; g.Scripts.Spent() < limit && found.cases+outcomes.waiting() < mostLeaves && !g.Scripts.Budget().Low(); {
		outcomes.depth, outcomes.chance = 0, 1
		if err := try(found, &outcomes.chance, depart); errors.Is(err, errTooMany) {
			break
		} else if err != nil {
			return nil, err
		}
		if !outcomes.next() {
			return found.odds(true)
		}
	}

	found = newChanges(here.World)
	weight, depart := 1.0, func() { g.World.Reseed(otherSeed(found.cases)) }
	for limit := g.Scripts.Spent() + samplingWork; g.Scripts.Spent() < limit && found.cases < oddsSamples; {
		if err := try(found, &weight, depart); err != nil && g.Scripts.Budget().Empty() && found.cases >= fewestSamples {
			break
		} else if err != nil {
			return nil, err
		}
	}
	return found.odds(false)
}

// tree is the engine's Chance. It follows one path through the outcomes of a step, and then the next.
type tree struct {
	g     *engine.Game
	known map[string]*dice.Distribution
	path  []node
	// depth is how far along the path the step has come, and chance how likely that was.
	depth  int
	chance float64
}

type node struct {
	taken, branches int
	// outcomes are kept for Among.
	outcomes []dice.Outcome
}

// branch gives the way taken at the next node.
func (t *tree) branch(branches int) int {
	if branches == 1 {
		return 0
	}
	if t.depth == len(t.path) {
		if t.depth >= deepest || branches > mostLeaves {
			t.g.Scripts.Abort(errTooMany)
		}
		t.path = append(t.path, node{branches: branches})
	}
	t.depth++
	return t.path[t.depth-1].taken
}

// next moves on to the next path, if there is one.
func (t *tree) next() bool {
	for ; len(t.path) > 0; t.path = t.path[:len(t.path)-1] {
		if last := &t.path[len(t.path)-1]; last.taken+1 < last.branches {
			last.taken++
			return true
		}
	}
	return false
}

// waiting is the fewest leaves that can lie after the present path.
func (t *tree) waiting() (leaves int) {
	for _, n := range t.path {
		leaves += n.branches - 1 - n.taken
	}
	return leaves
}

func (t *tree) outcomes(expr *dice.Expr) []dice.Outcome {
	distribution := t.known[expr.String()]
	if distribution == nil {
		var err error
		if distribution, err = engine.OddsOf(expr, t.g.Scripts); err != nil || !distribution.Exact {
			t.g.Scripts.Abort(errTooMany)
		}
		t.known[expr.String()] = distribution
	}
	return distribution.Outcomes
}

func (t *tree) Roll(expr *dice.Expr) int {
	outcomes := t.outcomes(expr)
	outcome := outcomes[t.branch(len(outcomes))]
	t.chance *= outcome.P
	return outcome.Value
}

func (t *tree) Contest(a, b *dice.Expr) bool {
	mine, theirs := t.outcomes(a), t.outcomes(b)
	t.g.Scripts.Charge((len(mine) + len(theirs)) / 8)
	win, loss := engine.Beats(mine, theirs), engine.Beats(theirs, mine)
	switch {
	case win+loss == 0:
		t.g.Scripts.Abort(errTooMany) // real rolls will say what is wrong
	case win == 0 || loss == 0:
		return win > 0
	case t.branch(2) == 0:
		t.chance *= win / (win + loss)
		return true
	}
	t.chance *= loss / (win + loss)
	return false
}

func (t *tree) Among(list func() []dice.Outcome) (value int, ok bool) {
	if t.depth == len(t.path) {
		if t.depth >= deepest {
			t.g.Scripts.Abort(errTooMany)
		}
		outcomes := list()
		t.path = append(t.path, node{branches: max(len(outcomes), 1), outcomes: outcomes})
	}
	here := t.path[t.depth]
	if t.depth++; len(here.outcomes) == 0 {
		return 0, false
	}
	t.chance *= here.outcomes[here.taken].P
	return here.outcomes[here.taken].Value, true
}

func (t *tree) Pick(n int) int {
	t.chance /= float64(n)
	return t.branch(n)
}
