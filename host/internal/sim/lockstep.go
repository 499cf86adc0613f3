package sim

import (
	"slices"

	"rulehost/host/internal/state"
)

// lockstep keeps the dice of two games in step, although one rolls more of them than the other. Before each step it
// starts the streams afresh, from a seed that depends only on the fight, the round, whose turn it is, and how many
// steps that turn has had. No seed comes twice in a game, so the dice stay fair.
type lockstep struct {
	seed     uint64
	fights   int
	fighting bool
	steps    map[moment]uint64
}

type moment struct {
	fight, round int
	// actor is a place among the creatures. A gift would shift its ID, and a copy has another name than its original.
	actor int
}

func (l *lockstep) begin(seed uint64) {
	if l.steps == nil {
		l.steps = map[moment]uint64{}
	}
	clear(l.steps)
	l.seed, l.fights, l.fighting = seed, 0, false
}

func (l *lockstep) beforeStep(w *state.World) {
	flow := &w.Flow
	if flow.Fighting && !l.fighting {
		l.fights++
	}
	now := moment{fight: l.fights, round: -1}
	if l.fighting = flow.Fighting; flow.Fighting && flow.Verdict == "" {
		now.round, now.actor = flow.Round, slices.Index(w.Creatures, flow.Actor)
	}
	l.steps[now]++
	seed := l.seed
	for _, part := range [...]uint64{uint64(now.fight), uint64(now.round), uint64(now.actor), l.steps[now]} {
		seed = state.Scramble(seed) + part
	}
	w.Reseed(state.Scramble(seed))
}
