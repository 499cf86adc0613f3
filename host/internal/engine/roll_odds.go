package engine

import (
	"errors"
	"maps"
	"slices"

	"rulehost/host/dice"
)

// The odds of a roll that handlers hear. A handler that changes nothing but the dice is tried on every way that they can
// fall, once, and the step then branches only on what the roll is worth. Otherwise the step branches on each die.

const (
	// A bot imagines many rolls for each move, and so lists only the small ones.
	mostFalls, mostImaginedFalls = 20_000, 250
	// mostFallsWork is the instructions that listing one roll may take, out of the budget of the step.
	mostFallsWork = 1_500_000
	// longestFall is how many dice one roll may take. Past it, the roll probably goes on until something happens.
	longestFall = 64
)

var errTooManyFalls = errors.New("too many ways for the dice to fall")

// odometer gives the faces of each way that a roll can fall, in turn.
type odometer struct {
	Chance
	scripts Scripts
	wheels  []wheel
	used    int
	chance  float64
}

type wheel struct{ face, faces int }

func (od *odometer) Pick(n int) int {
	if od.used == len(od.wheels) {
		if od.used == longestFall {
			od.scripts.Abort(errTooManyFalls)
		}
		od.wheels = append(od.wheels, wheel{faces: n})
	}
	od.used++
	od.chance /= float64(n)
	return od.wheels[od.used-1].face
}

func (od *odometer) next() bool {
	for ; len(od.wheels) > 0; od.wheels = od.wheels[:len(od.wheels)-1] {
		if last := &od.wheels[len(od.wheels)-1]; last.face+1 < last.faces {
			last.face++
			return true
		}
	}
	return false
}

// outcomes gives the chance of each worth of a roll, in order. It is nil if they are too many, or if a handler
// does more than look and change the dice.
func (hr *HeardRolls) outcomes(t Throw, worth func(*OpenRoll) int) (outcomes []dice.Outcome) {
	od, chances := &odometer{Chance: hr.Chance, scripts: hr.Scripts}, map[int]float64{}
	most := float64(mostFalls)
	if hr.Imagination.Inside() {
		most = mostImaginedFalls
	}
	// A handler that fails leaves these as they were at that moment.
	ev := &hr.Events
	during, scope, open := hr.run, hr.Secrets.scope, len(hr.open)
	records, depth, listeners, running := ev.inUse, ev.depth, len(ev.listeners), len(ev.running)
	hr.Chance = od
	hr.run.looking++
	err := hr.Scripts.Protect(hr.Game, func() {
		for limit, more := hr.Scripts.Spent()+mostFallsWork, true; more; more = od.next() {
			od.used, od.chance, ev.inUse = 0, 1, records
			found := worth(hr.throw(t, false))
			if chances[found] += od.chance; od.chance*most < 1 || hr.Scripts.Spent() > limit {
				hr.Scripts.Abort(errTooManyFalls)
			}
		}
	})
	hr.Chance, hr.run, hr.Secrets.scope, hr.open = od.Chance, during, scope, hr.open[:open]
	ev.inUse, ev.depth, ev.listeners, ev.running = records, depth, ev.listeners[:listeners], ev.running[:running]
	if err != nil {
		return nil
	}
	for _, found := range slices.Sorted(maps.Keys(chances)) {
		outcomes = append(outcomes, dice.Outcome{Value: found, P: chances[found]})
	}
	return outcomes
}

// contestOutcomes gives the chances that a wins, as 1, and loses, as 0, ties being rolled again. It is nil when outcomes is.
func (hr *HeardRolls) contestOutcomes(a, b Throw) []dice.Outcome {
	mine, theirs := hr.outcomes(a, (*OpenRoll).total), hr.outcomes(b, (*OpenRoll).total)
	win, loss := Beats(mine, theirs), Beats(theirs, mine)
	if win+loss == 0 {
		return nil
	}
	both := []dice.Outcome{{Value: 1, P: win / (win + loss)}, {Value: 0, P: loss / (win + loss)}}
	return slices.DeleteFunc(both, func(outcome dice.Outcome) bool { return outcome.P == 0 })
}

// imaginedContest goes to whoever has the turn, as any imagined contest does, at the chance that the handlers give him.
func (hr *HeardRolls) imaginedContest(a, b Throw) bool {
	outcomes := hr.contestOutcomes(a, b)
	if outcomes == nil {
		return hr.Dice.Contest(a.Who, a.Expr, b.Who, b.Expr, a.Label)
	}
	won, chance := hr.Imagination.favours(a.Who), 0.0
	for _, outcome := range outcomes {
		if (outcome.Value == 1) == won {
			chance = outcome.P
		}
	}
	hr.Imagination.luck.chance *= chance
	return won
}
