// Package sim measures a game by playing it: whole games on many seeds, single fights with and without something, every
// outcome of one action, and a short way ahead for a hint. It knows no game, formats nothing, and never touches a real game's dice.
package sim

import (
	"context"
	"errors"
	"slices"

	"rulehost/host/internal/text"
)

// MaxRuns keeps every sum exact in 64 bits.
const MaxRuns = 100_000_000

// Plan is a simulation to run.
type Plan struct {
	// Variants are all played on the same seeds, and compared with the first.
	Variants []Variant
	Runs     int
	Seed     uint64
	// Workers is 0 for one on each core.
	Workers int
	// Progress, if set, is called now and then with the number of runs begun, and Runs.
	Progress func(begun, all int)
}

// CheckRuns refuses a number of runs that cannot be played.
func CheckRuns(runs int) error {
	if runs < 1 || runs > MaxRuns {
		return text.T("The number of runs goes from 1 to 100,000,000.", "Le nombre de parties va de 1 à 100 000 000.")
	}
	return nil
}

// Run gives a result for each variant, which does not depend on the number of workers.
// If ctx ends early, or runs keep taking too long, the results are those of a plan with fewer runs.
func Run(ctx context.Context, plan Plan) ([]Result, error) {
	if err := CheckRuns(plan.Runs); err != nil {
		return nil, err
	}
	pool := NewPool(plan.Seed, plan.Workers)
	pool.Progress = plan.Progress
	for i, variant := range plan.Variants {
		if variant.Gift != nil || variant.Removed != nil {
			continue
		} else if err := pool.Vet(&plan.Variants[i]); err != nil {
			return nil, err
		}
	}
	teams := make([]team, len(pool.workers))
	_, err := pool.each(ctx, plan.Runs, 1, func(w *worker, run int) (err error) {
		own := &teams[slices.Index(pool.workers, w)]
		if *own == nil {
			*own, err = newTeam(w, &plan)
		}
		own.play(run, pool.seedOf(run))
		return err
	})
	if _, stopped := errors.AsType[stoppedError](err); err != nil && !stopped {
		return nil, err
	}
	if teams[0] == nil { // so that a plan that was stopped at once still lists what it follows
		if teams[0], err = newTeam(pool.workers[0], &plan); err != nil {
			return nil, err
		}
	}
	results := make([]Result, len(plan.Variants))
	for v := range results {
		total := newTally()
		for _, players := range teams {
			if players != nil {
				total.merge(players[v].finish())
			}
		}
		results[v] = total.result(&plan, v)
	}
	creditRemoved(results)
	return results, nil
}

// followed names the ranked definitions whose use a variant counts. Those that others lack fall to the first.
func (p *Plan) followed(variant int) (names []Name) {
	for i, other := range p.Variants {
		if i == variant && other.Gift != nil {
			names = append(names, NameOf(other.Gift))
		} else if variant == 0 && other.Removed != nil {
			names = append(names, NameOf(other.Removed))
		}
	}
	return names
}

// team has a player for each variant of a plan, who counts all that a Result tells.
type team []*player

func newTeam(w *worker, plan *Plan) (team, error) {
	var players team
	for i, variant := range plan.Variants {
		g, err := w.game(variant.Sources)
		if err != nil {
			return nil, err
		}
		p, err := newPlayer(g, variant)
		if err != nil {
			return nil, err
		}
		p.keepCount(plan.followed(i))
		p.runaways = w.runaways
		players = append(players, p)
	}
	return players, nil
}

func (t team) play(run int, seed uint64) {
	var base game
	for i, p := range t {
		played := p.play(run, seed)
		if i == 0 {
			base = played
		}
		p.count(&played, &base)
	}
}
