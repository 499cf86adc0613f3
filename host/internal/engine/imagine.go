package engine

import (
	"cmp"

	"rulehost/host/dice"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

// Imagination lets a script try something out on a fork, with steady luck in place of dice.
type Imagination struct {
	*Game
	// fork is used again and again.
	fork *Game
	// depth is how many imaginings this game is inside: 0 in one that is really played.
	depth int
	luck  steadyLuck
}

const (
	deepestImagining = 4
	// failureCharge is the most that a failed imagining costs its caller, who would otherwise be blamed for an endless loop in it.
	failureCharge = 500_000
)

// Imagine runs fn on a fork of this position, where every roll comes out at that quantile and whoever has the turn
// wins every contest. It gives the chance of winning those contests, and what stopped fn, if anything did.
func (im *Imagination) Imagine(luck float64, fn func()) (chance float64, err error) {
	g := im.enter(im.World, luck)
	if g.Bot = im.Bot; im.run.thinking > 0 {
		g.Secrets.lookAs(im.World.Flow.Actor)
	}
	work := im.Scripts.Apart(func() { err = g.Scripts.Protect(g, fn) })
	if err != nil {
		work = min(work, failureCharge)
	}
	im.Scripts.ChargeAside(-work)
	im.Scripts.Charge(work)
	return g.Imagination.luck.chance, err
}

// Rehearse runs fn at an empty table with this game's starting options, with median luck. Nothing else of this game
// reaches it and its work is charged aside, so that keeping its result for later games changes none of them.
func (im *Imagination) Rehearse(fn func()) (err error) {
	g := im.enter(state.New(im.Rules, state.Setup{Options: im.World.Setup.Options}), 0.5)
	g.Bot = im.Rules.Bot
	g.Veiled = false
	im.Scripts.Apart(func() {
		err = g.Scripts.Protect(g, func() {
			g.Encounters.setUp()
			// Scripts take game.encounter for granted. It is there, but has not been started.
			g.World.Flow.Next, g.World.Flow.Encounter = "", g.World.Add(g.Rules.Encounter.Definition(g.Rules.Start)).ID
			fn()
		})
	})
	return err
}

// enter puts the fork at a position, which need not be a snapshot: nothing else runs until the fork is done with it.
func (im *Imagination) enter(at *state.World, luck float64) *Game {
	if im.depth >= deepestImagining {
		im.fail(text.Fault("game:imagine and game:rehearse go at most %d deep inside each other.").F(deepestImagining))
	}
	if im.fork == nil {
		im.fork = im.Fork(Rollout, Point{World: at})
		im.fork.Imagination.depth = im.depth + 1
		im.fork.Chance = &im.fork.Imagination.luck
	}
	const forking = 20
	im.Scripts.ChargeAside(forking)
	im.chargeWorld(forking)
	g := im.fork
	g.World.Restore(at)
	g.World.Table.Queue, g.Veiled, g.Guess = nil, im.Veiled, im.Guess
	g.Imagination.luck = steadyLuck{known: im.luck.known, quantile: luck, chance: 1}
	g.begin(run{}, nil)
	return g
}

// Inside reports whether this game is an imagined one.
func (im *Imagination) Inside() bool { return im.depth > 0 }

// NextTurn ends the turn of an imagined game and begins the next, and the fight if it has yet to begin.
// It gives who plays, or else how the fight has ended.
func (im *Imagination) NextTurn() (actor ID, outcome string) {
	if !im.Inside() {
		im.fail(text.Fault("game:next_turn can only be called inside game:imagine or game:rehearse."))
	}
	im.MustAct()
	flow := &im.World.Flow
	if im.Turns.settle(); !flow.Fighting {
		im.Turns.beginFight()
		im.Turns.settle()
	}
	if flow.Fighting && !im.Turns.interrupted() {
		im.Turns.nextTurn()
		im.Turns.settle()
	}
	if !flow.Fighting || im.Turns.interrupted() {
		return 0, cmp.Or(flow.Verdict, flow.Over, rules.Fled)
	}
	return flow.Actor, ""
}

// favours reports whether an imagined contest goes to the first of its two sides.
func (im *Imagination) favours(first ID) bool {
	side, e := rules.Party, im.Entity(first)
	if actor := im.Entity(im.World.Flow.Actor); actor != nil {
		side = actor.Side
	}
	return e != nil && !e.Side.Against(side)
}

// steadyLuck is a Chance under which all dice come out at one quantile.
type steadyLuck struct {
	known            *knownOdds
	quantile, chance float64
}

func (s *steadyLuck) Roll(expr *dice.Expr) int { return s.atQuantile(s.known.outcomes(expr)) }

func (s *steadyLuck) Among(list func() []dice.Outcome) (value int, ok bool) {
	if outcomes := list(); len(outcomes) > 0 {
		return s.atQuantile(outcomes), true
	}
	return 0, false
}

func (s *steadyLuck) atQuantile(outcomes []dice.Outcome) int {
	under := 0.0
	for _, outcome := range outcomes {
		if under += outcome.P; under >= s.quantile-1e-9 {
			return outcome.Value
		}
	}
	return outcomes[len(outcomes)-1].Value
}

func (s *steadyLuck) Contest(a, b *dice.Expr) bool {
	s.chance *= s.known.winning(a, b)
	return true
}

func (s *steadyLuck) Pick(n int) int { return min(int(s.quantile*float64(n)), n-1) }

// OddsOf works out the odds of dice for a script. Its callers remember them, so the work is charged aside.
func OddsOf(expr *dice.Expr, scripts Scripts) (*dice.Distribution, error) {
	const operationsPerInstruction = 8
	distribution, operations, err := expr.OddsAndWork()
	scripts.ChargeAside(operations / operationsPerInstruction)
	return distribution, err
}

// knownOdds keeps the odds of dice, for a game and its forks.
type knownOdds struct {
	scripts  Scripts
	totals   map[*dice.Expr][]dice.Outcome
	contests map[[2]*dice.Expr]float64
	// held counts the outcomes in totals, and the length of their dice.
	held int
}

func (k *knownOdds) outcomes(expr *dice.Expr) []dice.Outcome {
	const mostOutcomes = 1 << 20
	outcomes := k.totals[expr]
	if outcomes == nil {
		if k.totals == nil || len(k.totals) >= mostCached || k.held > mostOutcomes {
			k.totals, k.held = map[*dice.Expr][]dice.Outcome{}, 0
		}
		outcomes = []dice.Outcome{{P: 1}} // dice that cannot be rolled fail when they really are
		if odds, err := OddsOf(expr, k.scripts); err == nil {
			outcomes = odds.Outcomes
		}
		k.totals[expr], k.held = outcomes, k.held+len(outcomes)+len(expr.String())
	}
	return outcomes
}

// winning is the chance that a beats b, ties being rolled again.
func (k *knownOdds) winning(a, b *dice.Expr) float64 {
	chance, found := k.contests[[2]*dice.Expr{a, b}]
	if !found {
		if k.contests == nil || len(k.contests) >= mostCached {
			k.contests = map[[2]*dice.Expr]float64{}
		}
		if win, loss := Beats(k.outcomes(a), k.outcomes(b)), Beats(k.outcomes(b), k.outcomes(a)); win > 0 {
			chance = win / (win + loss)
		}
		k.contests[[2]*dice.Expr{a, b}] = chance
	}
	return chance
}

// Beats is the chance that one total is strictly over another.
func Beats(a, b []dice.Outcome) (chance float64) {
	under := 0.0
	for _, outcome := range a {
		for ; len(b) > 0 && b[0].Value < outcome.Value; b = b[1:] {
			under += b[0].P
		}
		chance += float64(outcome.P * under)
	}
	return chance
}
