// Package sim measures a game by playing it: whole games on many seeds, every outcome of one action,
// and a short way ahead for a hint. It knows no game, formats nothing, and never touches a real game's dice.
package sim

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

// MaxRuns keeps every sum exact in 64 bits.
const MaxRuns = 100_000_000

// mostWorkers bounds memory, since each has a Lua state of its own.
const mostWorkers = 64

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

// seedOf is the seed of a run: short enough to type, and unrelated to those of a neighbouring plan.
func (p *Plan) seedOf(run int) uint64 {
	return state.Scramble(state.Scramble(p.Seed)+uint64(run)) >> 24
}

var errEndless = text.T("Played by bots, this encounter comes to neither a fight nor an end, so there is nothing to measure. "+
	"Pick another with --encounter, or set a fight up in play and type /sim.",
	"Jouée par des bots, cette rencontre n’amène ni combat ni fin : il n’y a rien à mesurer. "+
		"Choisissez-en une autre avec --encounter, ou préparez un combat en partie et tapez /sim.")

// Run gives a result for each variant, which does not depend on the number of workers.
// If ctx ends early, the results are those of a plan with fewer runs.
func Run(ctx context.Context, plan Plan) ([]Result, error) {
	if plan.Runs < 1 || plan.Runs > MaxRuns {
		return nil, text.T("The number of runs goes from 1 to 100,000,000.", "Le nombre de parties va de 1 à 100 000 000.")
	}
	if plan.Workers <= 0 {
		plan.Workers = runtime.GOMAXPROCS(0)
	}
	workers := make([]worker, min(plan.Workers, plan.Runs, mostWorkers))
	var next atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for i := range workers {
		group.Go(func() (err error) {
			defer func() {
				if cause := recover(); cause != nil {
					err = text.T("The host failed, which is a bug to report (%v).", "L’hôte a échoué : c’est un bogue à signaler (%v).").F(cause)
				}
			}()
			if workers[i], err = newWorker(&plan); err != nil {
				return err
			}
			// Each worker finds out by itself, rather than begin a long run while another does.
			if workers[i].endless(&plan) {
				return errEndless
			}
			for ctx.Err() == nil {
				run := int(next.Add(1)) - 1
				if run >= plan.Runs {
					break
				}
				workers[i].play(run, plan.seedOf(run))
			}
			return nil
		})
	}
	if err := wait(group, func() { plan.report(int(next.Load())) }); err != nil {
		return nil, err
	}
	results := make([]Result, len(plan.Variants))
	for v := range results {
		total := newTally()
		for _, w := range workers {
			total.merge(w[v].finish())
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
			names = append(names, nameOf(other.Gift))
		} else if variant == 0 && other.Removed != nil {
			names = append(names, nameOf(other.Removed))
		}
	}
	return names
}

func (p *Plan) report(begun int) {
	if p.Progress != nil {
		p.Progress(min(begun, p.Runs), p.Runs)
	}
}

func wait(group *errgroup.Group, tick func()) error {
	done := make(chan error, 1)
	go func() { done <- group.Wait() }()
	ticker := time.NewTicker(100 * time.Millisecond)
	defer ticker.Stop()
	for {
		select {
		case err := <-done:
			return err
		case <-ticker.C:
			tick()
		}
	}
}

// worker has a player for each variant. Those with the same sources share a game.
type worker []*player

func newWorker(plan *Plan) (worker, error) {
	var w worker
	games := map[*pack.Sources]*engine.Game{}
	for i, variant := range plan.Variants {
		if games[variant.Sources] == nil {
			g, err := variant.Sources.Load()
			if err != nil {
				return nil, err
			}
			g.Mode = engine.Mode{Quiet: true, Unattended: true}
			games[variant.Sources] = g
		}
		p, err := newPlayer(games[variant.Sources], variant, plan.followed(i))
		if err != nil {
			return nil, err
		}
		w = append(w, p)
	}
	return w, nil
}

// endless tries a few games, and reports whether bots do nothing but idle at a GM's table in them.
func (w worker) endless(plan *Plan) bool {
	const trials = 3
	for _, p := range w {
		idle := 0
		for p.Gift == nil && p.Removed == nil && idle < trials && p.idles(plan.seedOf(idle)) {
			idle++
		}
		if idle == trials {
			return true
		}
	}
	return false
}

func (w worker) play(run int, seed uint64) {
	var base game
	for i, p := range w {
		played := p.play(run, seed)
		if i == 0 {
			base = played
		}
		p.count(&played, &base)
	}
}
