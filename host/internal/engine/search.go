package engine

import (
	"math"
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
)

// Search is how the bot of that name chooses. A step is a series of choices: a verb, its arguments, the answers to
// its questions. For each, the step is played again on a fork with the choices so far and one candidate, and rolled out.
type Search struct {
	*Game
	// before is the position that the step under way began at, or nil if it cannot be played again.
	before *state.World
	// start is that position in a game that people play, and inputs what they have done since, for a choice on their behalf.
	start  *state.World
	inputs []Input
	// made holds the choices of the step so far. In a fork, it holds those that are still to be made again.
	made []int
	// luck is what a fork reseeds with once it has made them all.
	luck uint64
	fork *Game
	// thought is the work that has been excused since the fight began.
	thought int
}

// guided is the choice that leaves it to the ruleset's own bot, or to chance if there is none.
const guided = -1

const (
	// The work for one choice and for one rollout, in instructions. A step counts for stepWork more.
	searchWork, rolloutWork, stepWork = 200_000, 12_000, 100
	fewestRollouts, mostRollouts      = 4, 32
	// A rollout lasts between these numbers of turns, as the cost of the game's turns allows.
	shortestRollout, longestRollout = 4, 60
	// mostCandidates is how many answers to one question are tried.
	mostCandidates = 24
	// doubt is by how many standard errors a candidate must beat the ruleset's bot.
	doubt = 2.5
	// gameWorth outweighs what a score makes of a position where the game is over.
	gameWorth = 1000
)

// candidate is a choice, with the sums of what its rollouts gained over the guided ones on the same dice.
type candidate struct {
	choice       int
	sum, squares float64
}

// margin is the mean gain of n rollouts, less that many standard errors.
func (c candidate) margin(n, errors float64) float64 {
	mean := c.sum / n
	return mean - float64(errors*math.Sqrt(max(0, c.squares/n-float64(mean*mean))/max(n-1, 1)))
}

// begin is called as each step begins, with its position unless the game is Unattended.
func (se *Search) begin(start *state.World) {
	if se.start = start; start != nil && !se.Shortsighted {
		se.made = se.made[:0]
	}
}

// chooseForPerson is choose in any step, which is played again with the inputs that it has had so far.
func (se *Search) chooseForPerson(who ID, n int) int {
	defer func(before *state.World) { se.before, se.inputs = before, nil }(se.before)
	se.before, se.inputs = se.start, se.Questions.inputs[:se.Questions.used]
	return se.choose(who, n, false)
}

// prepare follows begin where a bot searches.
func (se *Search) prepare(inputs []Input) {
	if se.Shortsighted {
		return
	}
	if se.before, se.made = nil, se.made[:0]; len(inputs) == 0 && se.Chance == nil && se.Steps.step.Automatic() {
		se.before = se.World.Snapshot()
	}
}

// choose gives one of a creature's n choices, or guided. With advised, the ruleset's bot has an opinion, which stands unless it is clearly wrong.
func (se *Search) choose(who ID, n int, advised bool) int {
	switch {
	case !se.Shortsighted && se.before != nil:
		choice := guided
		if n > 1 {
			se.excuse(se.Scripts.Apart(func() { choice = se.best(who, n, advised) }))
		}
		se.made = append(se.made, choice)
		return choice
	case !se.Shortsighted || len(se.made) == 0:
		return guided
	}
	choice := se.made[0]
	if se.made = se.made[1:]; len(se.made) == 0 {
		se.World.Reseed(se.luck)
		se.World.Table.Queue = nil
	}
	if choice >= n {
		return guided // a bot that foresees has taken another way here, where it cannot
	}
	return choice
}

// excuse spares the command's budget some of the bot's work, so that it can play a long game but not an endless fight.
func (se *Search) excuse(work int) {
	if shared := se.Scripts.Budget(); shared != nil && se.thought < thoughtInAFight {
		se.thought += work
		se.Scripts.ChargeAside(-work)
		shared.Excuse(work)
	}
}

func (se *Search) best(who ID, n int, advised bool) int {
	candidates := make([]candidate, min(n, mostCandidates))
	for i := range candidates {
		candidates[i].choice = i * (n - 1) / (len(candidates) - 1)
	}
	tr := trial{Search: se, spent: se.Scripts.Spent(), forFoes: se.Bots.isFoe(who)}
	errors, rollouts := 0.0, 0.0
	if advised {
		errors = doubt
	}
	for len(candidates) > 0 && rollouts < mostRollouts && (rollouts < fewestRollouts || tr.work() < searchWork) {
		usual, ok := tr.rollOut(guided, int(rollouts))
		if !ok {
			return guided // the fault will show when it is really played
		}
		if advised && rollouts == 0 {
			candidates = tr.affordable(candidates)
		}
		kept := candidates[:0]
		for _, c := range candidates {
			if score, ok := tr.rollOut(c.choice, int(rollouts)); ok {
				c.sum, c.squares = c.sum+score-usual, c.squares+float64((score-usual)*(score-usual))
				kept = append(kept, c)
			}
		}
		rollouts++
		candidates = slices.DeleteFunc(kept, func(c candidate) bool {
			if advised && tr.work() > rollouts*(2.0*searchWork/mostRollouts) {
				return c.sum <= 0 // there is only time for those that lead
			}
			return rollouts >= fewestRollouts && c.margin(rollouts, -doubt) < 0
		})
	}
	choice, lead := guided, 0.0
	for _, c := range candidates {
		if margin := c.margin(rollouts, errors); margin > lead {
			choice, lead = c.choice, margin
		}
	}
	return choice
}

// trial is the rollouts of one choice.
type trial struct {
	*Search
	spent, steps int
	forFoes      bool
	// horizon is how many turns a rollout lasts. The first one sets it.
	horizon int
}

func (tr *trial) work() float64 { return float64(tr.Scripts.Spent() - tr.spent + stepWork*tr.steps) }

// affordable keeps as many candidates as there is time for, going by the first rollout. Which ones varies with the position.
func (tr *trial) affordable(all []candidate) []candidate {
	first := int(tr.World.Fingerprint() % uint64(len(all)))
	return slices.Concat(all[first:], all[:first])[:min(len(all), max(2, int(searchWork/2/fewestRollouts/tr.work())))]
}

// rollOut scores a choice on the dice of that sample, which are not the game's. It stops with the fight, or with the next one.
func (tr *trial) rollOut(choice, sample int) (score float64, ok bool) {
	if tr.fork == nil {
		tr.fork = tr.Fork(Rollout, Point{World: tr.before})
	}
	g, here := tr.fork, tr.World
	g.Bot = tr.Bot
	g.World.Restore(tr.before)
	g.Search.made = append(slices.Clip(tr.made), choice)
	g.Search.luck = state.Scramble(here.Fingerprint() + uint64(len(tr.made))<<8 + uint64(sample))
	err := g.Steps.Attempt(tr.Steps.step, tr.inputs)
	if len(g.Search.made) > 0 { // the step went another way, and is still on the game's own dice
		g.Search.made = nil
		g.World.Reseed(g.Search.luck)
	}
	flow, turns := &g.World.Flow, 0
	for steps := 0; err == nil && steps < longestRollout*mostStepsInAForeseenTurn; steps++ {
		op := g.Steps.nextOp()
		if op == "" || op == opEndFight {
			break
		}
		if op == opTurn || op == opAuto && !flow.Fighting {
			if turns++; tr.horizon == 0 && turns > shortestRollout && tr.work() > rolloutWork {
				tr.horizon = turns - 1
			}
			if turns > longestRollout || tr.horizon > 0 && turns > tr.horizon {
				break
			}
		}
		tr.steps++
		err = g.Steps.Attempt(Step{Op: op}, nil)
	}
	if tr.horizon == 0 {
		tr.horizon = longestRollout
	}
	if err != nil || g.Look(func() { score = g.Lookahead.Score() }) != nil {
		return 0, false
	}
	switch flow.Over {
	case rules.Won:
		score += gameWorth
	case rules.Lost:
		score -= gameWorth
	}
	if tr.forFoes {
		score = -score
	}
	return score, true
}
