package sim

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

const (
	// mostWorkers and mostGames bound memory, since each game of each worker has a Lua state of its own.
	mostWorkers = 64
	mostGames   = 128
)

// Pool is the workers of a question that takes several rounds of play, who keep their games from one round to the next.
// What a round finds is filed under the number of its run, so it never depends on who played what. It belongs to one goroutine.
type Pool struct {
	seed    uint64
	workers []*worker
	// Progress, if set, is called now and then with the number of runs begun, and of those expected in all.
	Progress        func(begun, all int)
	begun, expected int
	runaways        runaways
}

// NewPool takes 0 workers for one on each core.
func NewPool(seed uint64, workers int) *Pool {
	if workers <= 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	p := &Pool{seed: seed}
	for range min(workers, mostWorkers) {
		p.workers = append(p.workers, &worker{games: map[*pack.Sources]*engine.Game{}, players: map[*Variant]*player{}, runaways: &p.runaways})
	}
	return p
}

// seedOf is the seed of a run: short enough to type, and unrelated to those of a neighbouring seed.
func (p *Pool) seedOf(run int) uint64 {
	return state.Scramble(state.Scramble(p.seed)+uint64(run)) >> 24
}

// Expect says about how many runs are still to come.
func (p *Pool) Expect(runs int) { p.expected = p.begun + runs }

// Rules loads some sources, and keeps the game for the rounds to come.
func (p *Pool) Rules(sources *pack.Sources) (*rules.Rules, error) {
	g, err := p.workers[0].game(sources)
	if err != nil {
		return nil, err
	}
	return g.Rules, nil
}

// each does a job for the numbers below count, each of which is worth some runs. If ctx ends early, it was done for those below done.
func (p *Pool) each(ctx context.Context, count, runsEach int, job func(w *worker, i int) error) (done int, err error) {
	var next atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for _, w := range p.workers[:min(len(p.workers), count)] {
		group.Go(func() (err error) {
			defer func() {
				if cause := recover(); cause != nil {
					err = text.T("The host failed, which is a bug to report (%v).", "L’hôte a échoué : c’est un bogue à signaler (%v).").F(cause)
				}
			}()
			for err == nil && ctx.Err() == nil {
				if p.runaways.tooMany(p.begun + int(next.Load())*runsEach) {
					return stoppedError{*p.runaways.first.Load()}
				}
				i := int(next.Add(1)) - 1
				if i >= count {
					break
				}
				err = job(w, i)
			}
			return err
		})
	}
	finished := make(chan error, 1)
	go func() { finished <- group.Wait() }()
	ticker := time.NewTicker(100 * time.Millisecond)
	defer ticker.Stop()
	for before := p.begun; ; {
		select {
		case err = <-finished:
			done = min(int(next.Load()), count)
			p.begun = before + done*runsEach
			return done, err
		case <-ticker.C:
			if p.Progress != nil {
				p.Progress(before+min(int(next.Load()), count)*runsEach, max(p.expected, before+count*runsEach))
			}
		}
	}
}

// worker is what one goroutine plays with. Variants with the same sources share a game.
type worker struct {
	games    map[*pack.Sources]*engine.Game
	players  map[*Variant]*player
	runaways *runaways
}

func (w *worker) game(sources *pack.Sources) (*engine.Game, error) {
	if g := w.games[sources]; g != nil {
		return g, nil
	}
	g, err := sources.Load()
	if err != nil {
		return nil, err
	}
	if len(w.games) >= mostGames {
		clear(w.games)
		clear(w.players)
	}
	g.Mode, g.Probe = engine.Mode{Quiet: true, Unattended: true}, &engine.Probe{}
	w.games[sources] = g
	return g, nil
}

// player is one that counts nothing.
func (w *worker) player(variant *Variant) (*player, error) {
	if p := w.players[variant]; p != nil {
		return p, nil
	}
	g, err := w.game(variant.Sources)
	if err != nil {
		return nil, err
	}
	p, err := newPlayer(g, *variant)
	if err == nil {
		w.players[variant], p.runaways = p, w.runaways
	}
	return p, err
}

var errEndless = text.T("Played by bots, this encounter comes to neither a fight nor an end, so there is nothing to measure. "+
	"Pick another with --encounter, or set a fight up in play and type /sim.",
	"Jouée par des bots, cette rencontre n’amène ni combat ni fin : il n’y a rien à mesurer. "+
		"Choisissez-en une autre avec --encounter, ou préparez un combat en partie et tapez /sim.")

// Vet tries a few games, and refuses a variant in which bots do nothing but idle at a GM's table.
func (p *Pool) Vet(variant *Variant) error {
	const trials = 3
	tester, err := p.workers[0].player(variant)
	if err != nil {
		return err
	}
	for run := range trials {
		if !tester.idles(p.seedOf(run)) {
			return nil
		}
	}
	return errEndless
}
