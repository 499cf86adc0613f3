package sim

import (
	"context"
	"fmt"
	"hash/fnv"
	"maps"
	"math"
	"slices"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Fights holds, for each of some runs, the positions at which its fights were about to begin.
type Fights struct {
	Runs [][]*state.World
	// Fingerprint sums up how the runs went, so that figures kept from another version of the host are not trusted.
	Fingerprint string
	// Gains are how far the score moved in each fight that was won.
	Gains []float64

	// bases keeps how each position went in a base, since many variants are compared with it.
	bases map[*Variant][][]boutResult
}

// Count is the number of positions.
func (f *Fights) Count() (count int) {
	for _, run := range f.Runs {
		count += len(run)
	}
	return count
}

// Collect plays as many runs as are asked for or, for 0, as it takes to gather some number of fights.
func (p *Pool) Collect(ctx context.Context, variant *Variant, runs, positions int) (*Fights, error) {
	// An interval needs enough runs, and a game with few fights must not be played for ever.
	const batch, fewestRuns, mostInARun = 8, 32, 64
	fights, fingerprint := &Fights{}, fnv.New64a()
	enough := func() bool {
		played, found := len(fights.Runs), fights.Count()
		return played >= fewestRuns && (found >= positions || found == 0 || played >= positions)
	}
	for ctx.Err() == nil && (len(fights.Runs) < runs || runs == 0 && !enough()) {
		from, count := len(fights.Runs), batch
		if runs > 0 {
			count = runs
		}
		found, games := make([][]*state.World, count), make([]game, count)
		gains := make([][]float64, count)
		done, err := p.each(ctx, count, 1, func(w *worker, i int) error {
			player, err := w.player(variant)
			if err == nil {
				games[i], found[i], gains[i] = player.collect(from+i, p.seedOf(from+i))
				found[i] = found[i][:min(len(found[i]), mostInARun)]
			}
			return err
		})
		if err != nil {
			return nil, err
		}
		for _, played := range games[:done] {
			fmt.Fprintln(fingerprint, played.outcome, played.turns, played.health)
		}
		fights.Runs = append(fights.Runs, found[:done]...)
		fights.Gains = append(fights.Gains, slices.Concat(gains[:done]...)...)
	}
	fights.Fingerprint = fmt.Sprint(len(fights.Runs), fingerprint.Sum64())
	return fights, nil
}

func (p *player) collect(run int, seed uint64) (played game, positions []*state.World, gains []float64) {
	w, atStart := p.g.World, math.NaN()
	var calm *state.World
	p.beforeStep = func() {
		if w.Flow.Fighting && calm != nil {
			positions = append(positions, calm)
			atStart, _ = scoreOf(p.g)
		}
		if w.Flow.Verdict == rules.Won {
			if now, _ := scoreOf(p.g); !math.IsNaN(now - atStart) {
				gains = append(gains, now-atStart)
			}
		}
		if calm = nil; w.Flow.WantFight && !w.Flow.Fighting {
			calm = w.Snapshot()
		}
	}
	played = p.play(run, seed)
	p.beforeStep = nil
	return played, positions, gains
}

// scoreOf gives NaN with an error.
func scoreOf(g *engine.Game) (score float64, err error) {
	if err = g.Look(func() { score = g.Lookahead.Score() }); err != nil {
		return math.NaN(), err
	} else if math.IsNaN(score) || math.IsInf(score, 0) {
		return math.NaN(), text.T("The ruleset's score is not a finite number.", "Le score des règles n’est pas un nombre fini.")
	}
	return score, nil
}

// holding is a thing in the hands of a hero.
type holding struct {
	hero  string
	thing value.Name
}

func holdings(w *state.World, kind string) (all []holding) {
	for _, id := range w.Creatures {
		for _, owned := range w.Entity(id).Owned {
			if def := w.Entity(owned).Def; def.Kind.ID == kind && w.Entity(id).Side == rules.Party {
				all = append(all, holding{w.Entity(id).Name, def.Ref.Name()})
			}
		}
	}
	return all
}

// usualHoldings are those of a kind with which most runs come to their first fight.
func (f *Fights) usualHoldings(kind string) []holding {
	counts, runs := map[holding]int{}, 0
	for _, run := range f.Runs {
		if len(run) > 0 {
			runs++
			for _, held := range holdings(run[0], kind) {
				counts[held]++
			}
		}
	}
	maps.DeleteFunc(counts, func(_ holding, count int) bool { return 2*count <= runs })
	return slices.Collect(maps.Keys(counts))
}

// Stripped is the same fights, with the party rid of the things of a kind that it has found on the way. Otherwise
// a shipped thing would count for nothing wherever it is had already, and a copy of it would seem the better.
func (p *Pool) Stripped(ctx context.Context, f *Fights, sources *pack.Sources, kind string) (*Fights, error) {
	usual := f.usualHoldings(kind)
	stripped := &Fights{Runs: make([][]*state.World, len(f.Runs)), Fingerprint: f.Fingerprint, Gains: f.Gains}
	done, err := p.each(ctx, len(f.Runs), 0, func(w *worker, run int) error {
		g, err := w.game(sources)
		if err != nil {
			return err
		}
		for _, position := range f.Runs[run] {
			stripped.Runs[run] = append(stripped.Runs[run], strip(g, position, kind, usual))
		}
		return nil
	})
	stripped.Runs = stripped.Runs[:done]
	return stripped, err
}

// strip leaves alone a hero who has given up one of his usual things, and a position where the rules refuse.
func strip(g *engine.Game, position *state.World, kind string, usual []holding) *state.World {
	held := holdings(position, kind)
	found := slices.DeleteFunc(slices.Clone(held), func(h holding) bool {
		return slices.Contains(usual, h) || slices.ContainsFunc(usual, func(u holding) bool { return u.hero == h.hero && !slices.Contains(held, u) })
	})
	if len(found) == 0 {
		return position
	}
	world, err := position.Rebind(g.Rules)
	if err != nil {
		return position
	}
	g.Observer = nil
	g.Restore(engine.Point{World: world})
	for _, h := range found {
		if hero := g.World.Find(h.hero); hero == nil || g.Steps.Attempt(engine.Step{Op: engine.OpTake, Who: hero.ID, Name: h.thing.Kind + ":" + h.thing.ID}, nil) != nil {
			return position
		}
	}
	return g.World.Snapshot()
}
