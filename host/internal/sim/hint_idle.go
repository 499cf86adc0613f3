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

// markIdle finds the free moves that change nothing, or that do no better than going straight on.
func (h *Hint) markIdle(sign float64) {
	var best *Advice
	for _, advice := range h.Moves {
		if !advice.free && (best == nil || sign*advice.Score > sign*best.Score) {
			best = advice
		}
	}
	for _, advice := range h.Moves {
		advice.idle = advice.inert || advice.free && best != nil && !(advice.clearlyBeats(best, sign) && advice.clearlyBeats(&h.usual, sign))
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
