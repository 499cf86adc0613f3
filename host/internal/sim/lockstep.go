package sim

import (
	"hash/fnv"
	"io"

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
	// actor is a name, since a gift shifts the numbers of the entities that come after it.
	actor string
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
		now.round = flow.Round
		if actor := w.Entity(flow.Actor); actor != nil {
			now.actor = actor.Name
		}
	}
	l.steps[now]++
	seed, name := l.seed, fnv.New64a()
	_, _ = io.WriteString(name, now.actor)
	for _, part := range [...]uint64{uint64(now.fight), uint64(now.round), name.Sum64(), l.steps[now]} {
		seed = state.Scramble(seed) + part
	}
	w.Reseed(state.Scramble(seed))
}
