package sim

import (
	"context"
	"errors"
	"slices"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
)

// Margins plays each fight of some runs to its end, in each variant and in a base, with their dice in step.
// A reading sums the variant's score less the base's, of which no one fight gives more than most, either way.
func (p *Pool) Margins(ctx context.Context, f *Fights, base *Variant, variants []*Variant, most float64, from, to int) ([][]Reading, error) {
	if f.bases == nil {
		f.bases = map[*Variant][][]boutResult{}
	}
	if f.bases[base] == nil {
		f.bases[base] = make([][]boutResult, len(f.Runs))
	}
	bases := f.bases[base]
	return p.table(ctx, len(variants), from, to, func(w *worker, run int, row []Reading) (err error) {
		for i, position := range f.Runs[run] {
			bout := bout{worker: w, position: position, seed: state.Scramble(p.seedOf(run)) + uint64(i)}
			if len(bases[run]) == i {
				bases[run] = append(bases[run], boutResult{})
				bases[run][i], err = bout.play(base)
			}
			without := bases[run][i]
			for v := 0; v < len(row) && err == nil; v++ {
				with := without
				if without.fault == nil && !without.refused {
					with, err = bout.play(variants[v])
				}
				row[v].add(with, with.score-without.score, most)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func (r *Reading) add(with boutResult, margin, most float64) {
	const steadyShare = 6
	within := func(bound float64) float64 { return max(-bound, min(margin, bound)) }
	switch {
	case with.fault != nil:
		r.fail(with.fault)
	case with.refused:
		r.Refused++
	default:
		r.Sum, r.Steady = r.Sum+within(most), r.Steady+within(most/steadyShare)
		if r.Count++; with.used {
			r.Used++
		}
	}
}

// longestBout is the number of turns after which a fight is scored as it stands, since neither side may be able to end it.
const longestBout = 300

// bout plays one position in one variant after another.
type bout struct {
	worker   *worker
	position *state.World
	seed     uint64
	dice     lockstep
	// rebound is the position under the rules that played it last.
	rebound *state.World
	// begun, if set, is called when the variant has been set up.
	begun func(*engine.Game)
}

type boutResult struct {
	score float64
	// refused is true when the fight was not played, since the variant cannot be set up there.
	used, refused bool
	fault         error
}

// play gives an error only for rules that do not load.
func (b *bout) play(variant *Variant) (result boutResult, err error) {
	p, err := b.worker.player(variant)
	if err != nil {
		return result, err
	}
	g := p.g
	if b.rebound == nil || b.rebound.Rules != g.Rules {
		if b.rebound, err = b.position.Rebind(g.Rules); err != nil {
			return boutResult{refused: true}, nil // the rules lack something that is in play
		}
	}
	p.prepare(b.seed)
	g.Restore(engine.Point{World: b.rebound})
	g.World.Reseed(b.seed)
	if result.refused, result.fault = p.setUpFight(); result.refused || result.fault != nil {
		return result, nil
	}
	// What bots foresee depends on the number of arrivals, which must not tell the variants apart.
	const roomForGifts = 1000
	if g.World.Arrivals = max(g.World.Arrivals, b.position.Arrivals+roomForGifts); b.begun != nil {
		b.begun(g)
	}
	var use useOf
	use.watch(g, variant.tried())
	b.dice.begin(b.seed)
	flow := &g.World.Flow
	lastTurn := flow.Turns + longestBout
	result.fault = g.Steps.AdvanceUntil(func() bool {
		b.dice.beforeStep(g.World)
		return flow.Verdict != "" || flow.Leaving || flow.Next != "" || !flow.Fighting && !flow.WantFight || flow.Turns > lastTurn
	})
	if result.fault == nil || errors.Is(result.fault, engine.ErrUnfinished) {
		takeBack(g.World, variant.Gift, b.position.Arrivals)
		result.score, result.fault = scoreOf(g)
	}
	result.used = use.seen
	return result, nil
}

// takeBack takes from the party the gifts that it merely carries. A score may count its stock, and would then credit one that does nothing.
func takeBack(w *state.World, gift *rules.Definition, arrivedBefore int) {
	if gift == nil {
		return
	}
	for _, hero := range w.Creatures {
		for _, id := range slices.Clone(w.Entity(hero).Owned) {
			e := w.Entity(id)
			if e.Arrival > arrivedBefore && e.Def.Ref.Name() == gift.Ref.Name() && e.Bearer == 0 && len(e.Get(rules.SlotModifies).Pairs()) == 0 {
				w.SetOwner(id, 0)
			}
		}
	}
}

func (p *player) setUpFight() (refused bool, err error) {
	switch {
	case p.Guest != nil:
		return false, p.g.Steps.Attempt(engine.Step{Op: engine.OpSpawn, Name: p.Guest.String(), Count: 1}, nil)
	case p.Gift != nil:
		before := p.tally.refused
		err = p.give(0)
		return p.tally.refused > before, err
	}
	return false, nil
}
