package sim

import (
	"math"

	"rulehost/host/internal/state"
)

// isFree reports whether a step has left the turn, or the scene, where it was.
func isFree(before, after *state.World) bool {
	was, is := &before.Flow, &after.Flow
	return is.Turns == was.Turns && is.Actor == was.Actor && is.Actions == was.Actions && is.Encounter == was.Encounter &&
		is.Next == was.Next && is.WantFight == was.WantFight && is.Leaving == was.Leaving && is.Verdict == was.Verdict && is.Over == was.Over
}

func fightGoesOn(before, after *state.World) bool {
	is := &after.Flow
	return before.Flow.Fighting && is.Fighting && is.Verdict == "" && !is.Leaving && is.Next == ""
}

// markIdle finds the free moves that change nothing or do no better than going straight on, and those that waste the action.
func (h *Hint) markIdle(sign float64) {
	// A blow may miss several times running.
	wastes := func(advice *Advice) bool { return advice.inert && h.Tries >= fewestTries }
	var best *Advice
	for _, advice := range h.Moves {
		if !advice.free && !wastes(advice) && (best == nil || sign*advice.Score > sign*best.Score) {
			best = advice
		}
	}
	for _, advice := range h.Moves {
		if advice.free {
			advice.idle = advice.inert || best != nil && !(advice.clearlyBeats(best, sign) && advice.clearlyBeats(&h.usual, sign))
		} else {
			advice.idle = wastes(advice) && best != nil && !advice.clearlyBeats(best, sign)
		}
	}
}

// clearlyBeats reports whether a move leads another by two standard errors, on the same dice. It beats one that was never tried.
func (a *Advice) clearlyBeats(other *Advice, sign float64) bool {
	tries := min(len(a.scores), len(other.scores))
	var sum, squares float64
	for i := range tries {
		lead := sign * (a.scores[i] - other.scores[i])
		sum, squares = sum+lead, squares+lead*lead
	}
	n := float64(tries)
	return tries == 0 || sum > 2*math.Sqrt(max(0, squares-sum*sum/n))
}

// compareBools puts false first.
func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}
