// Package engine plays a game as a series of short steps over its state. A step completes or changes
// nothing; one that needs a person's answer is put aside, and run again from its start with the answers so far.
// The engine holds the turn loop, events, actions and questions, and reaches Lua only through Scripts.
package engine

import (
	"rulehost/host/dice"
	"rulehost/host/internal/budget"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// ID is an entity. As the one asked or acting, zero is the GM.
type ID = state.ID

// Scripts is what the engine needs of the language that rules are written in.
type Scripts interface {
	// Protect runs fn with a budget, and returns what stopped it, if anything did.
	// Scripts see g until it returns. It may be called within another.
	Protect(g *Game, fn func()) error
	// Call runs a script's function inside Protect. It is done with args before it fills results.
	Call(fn value.Value, args, results []value.Value)
	// Console runs source that a GM typed, inside Protect.
	Console(name, source string)
	// Abort makes Protect return err.
	Abort(err error)
	// Fail stops the step for a mistake, which it blames on the running script if there is one.
	Fail(message text.Text)
	// Charge counts the host's work against the budget.
	Charge(instructions int)
	// Where is the line that the running script has reached.
	Where() rules.Origin
	// Spent is all the work done so far, in instructions.
	Spent() int
	// Apart runs fn, inside Protect, with a budget of its own. It gives the work that fn did, which is charged aside.
	Apart(fn func()) int
	// ChargeAside counts work against the shared budget, but not against the step's or in Spent. A negative amount is a refund.
	ChargeAside(instructions int)
	// Use has all that runs from now on share a budget, which may be nil, and gives the earlier one.
	Use(shared *budget.Budget) *budget.Budget
	// Budget is the one in use, or nil.
	Budget() *budget.Budget
}

// Chance stands in for the dice and the random streams, to go through the outcomes of a step.
type Chance interface {
	Roll(expr *dice.Expr) int
	// Contest reports whether a beats b, ties being rolled again.
	Contest(a, b *dice.Expr) bool
	// Pick gives 0 to n-1.
	Pick(n int) int
	// Among takes one of some outcomes, which are listed only the first time that the step gets here. It reports false if there are none.
	Among(list func() []dice.Outcome) (value int, ok bool)
}

// Mode is how a game is played. A game keeps the one that it was made with: look-ahead takes a Fork.
type Mode struct {
	// Quiet keeps no log.
	Quiet bool
	// Unattended has bots answer for everyone. Steps then take no snapshot, so an error leaves the world unusable.
	Unattended bool
	// Shortsighted keeps bots from playing ahead, in a game that is itself played ahead.
	Shortsighted bool
	// Traced notes where each line of the log was written, and each secret read.
	Traced bool
	// Veiled is true when the world holds a Guess in place of what its viewer does not know.
	Veiled bool
	Guess  state.Guess
}

// Rollout is the mode of a game that bots play ahead for a hint, for odds or for one of themselves.
var Rollout = Mode{Quiet: true, Unattended: true, Shortsighted: true}

// Game is one game being played: its rules, its world, and the parts that each do one job on them. It belongs to one goroutine.
type Game struct {
	Rules *rules.Rules
	// World is always the same pointer. While a question waits, it shows the step as far as it got.
	World   *state.World
	Scripts Scripts
	Mode
	// Bot plays the party and its allies when no person does.
	Bot *rules.Bot
	// Chance, when set, replaces every roll and draw.
	Chance Chance
	// Observer, when set, is told what comes into play and what is used.
	Observer Observer
	// Probe, when set, is told which definitions the game comes to depend on.
	Probe *Probe
	// Entering, when set, is called as an encounter begins: the party is there, and nothing has happened to it yet.
	Entering func()
	// Viewer is whom refusals and descriptions are worded for.
	Viewer *state.Viewer

	Steps       Steps
	Turns       Turns
	Encounters  Encounters
	Actions     Actions
	Menus       Menus
	Questions   Questions
	Bots        Bots
	Entities    Entities
	Creatures   Creatures
	Things      Things
	Events      Events
	Dice        Dice
	HeardRolls  HeardRolls
	Formulas    Formulas
	Log         Log
	Secrets     Secrets
	Lookahead   Lookahead
	Imagination Imagination
	Search      Search
	Openings    Openings
	Transfers   Transfers
	names       names
	edits       edits
	usage       usage

	run              run
	scratch, results [3]value.Value
}

// run is what the step under way lets scripts do.
type run struct {
	// looking is above 0 while scripts may only read; thinking is too while they are a bot's.
	looking, thinking int
	// choosing is true while a bot picks its action.
	choosing bool
	// entering is true until an encounter that is beginning brings in its first foe, who may want the id of a fallen one.
	entering bool
	// muted runs no handler: it is how a failing step is skipped.
	muted bool
	// acting is the creature whose action is running.
	acting ID
	// tending is the creature that the ruleset's hurt or heal is running for.
	tending ID
}

// New makes a game that has not begun: call Start or Restore.
func New(r *rules.Rules, scripts Scripts) *Game {
	return assemble(&Game{Rules: r, World: state.New(r, state.Setup{}), Scripts: scripts, Bot: r.Bot}, &parsedFormulas{bySource: map[string]*formula{}})
}

func assemble(g *Game, formulas *parsedFormulas) *Game {
	g.Steps, g.Turns, g.Encounters, g.Actions, g.Menus = Steps{Game: g}, Turns{g}, Encounters{g}, Actions{g}, Menus{Game: g}
	g.Questions, g.Bots, g.Entities, g.Creatures, g.Things = Questions{Game: g}, Bots{Game: g}, Entities{g}, Creatures{Game: g}, Things{g}
	g.Events, g.Dice, g.Formulas, g.Log, g.Secrets = Events{Game: g}, Dice{Game: g}, Formulas{Game: g, parsed: formulas}, Log{g}, Secrets{Game: g, Trail: &Trail{}}
	g.Lookahead, g.Openings, g.Transfers = Lookahead{Game: g}, Openings{Game: g}, Transfers{g}
	g.Imagination, g.Search = Imagination{Game: g, luck: steadyLuck{known: &knownOdds{scripts: g.Scripts}}}, Search{Game: g}
	g.HeardRolls, g.names, g.edits, g.usage = HeardRolls{Game: g}, names{g}, edits{g}, usage{g}
	// Bound once, since a method value is allocated each time it is made.
	g.Steps.runBody, g.Dice.source = g.Steps.body, g.Dice.face
	return g
}

// Fork is a game of its own at a position, which changes nothing of this one. It shares this one's scripts, and so
// its goroutine: for another goroutine, load the rules again and Fork that game at the position's Rebind.
func (g *Game) Fork(mode Mode, at Point) *Game {
	fork := assemble(&Game{Rules: g.Rules, World: new(state.World), Scripts: g.Scripts, Mode: mode, Bot: g.Bot, Probe: g.Probe}, g.Formulas.parsed)
	fork.Imagination.luck.known = g.Imagination.luck.known
	if fork.Viewer = g.Viewer; g.Veiled {
		fork.Veiled, fork.Guess, fork.Secrets.Trail = true, g.Guess, g.Secrets.Trail
	}
	fork.Restore(at)
	return fork
}

// Point is a position to come back to. Nothing in it is ever changed.
type Point struct {
	World   *state.World
	Pending *Pending
}

// Rebind is the same position under other rules. A waiting step has yet to be run under them: see Steps.Reopen.
func (p Point) Rebind(r *rules.Rules) (rebound Point, err error) {
	if p.World != nil {
		if rebound.World, err = p.World.Rebind(r); err != nil {
			return rebound, err
		}
	}
	if p.Pending != nil {
		rebound.Pending = new(*p.Pending)
		rebound.Pending.Before, err = p.Pending.Before.Rebind(r)
	}
	return rebound, err
}

// Point takes the current position.
func (g *Game) Point() Point { return Point{g.World.Snapshot(), g.Steps.pending} }

// Restore goes back to a position taken under the same rules.
func (g *Game) Restore(point Point) {
	g.World.Restore(point.World)
	g.Steps.pending, g.Menus.kept = point.Pending, keptMenus{}
}

// Reset puts the world as it is before the first step of a game.
func (g *Game) Reset(setup state.Setup) { g.Restore(Point{World: state.New(g.Rules, setup)}) }

// Start begins a game, and plays until someone is asked.
func (g *Game) Start(setup state.Setup) error {
	g.Reset(setup)
	return g.Steps.Advance()
}

// Entity is the entity to read now, or nil.
func (g *Game) Entity(id ID) *state.Entity { return g.World.Entity(id) }

// Look runs fn between steps, where the scripts that it calls may read but not change or roll.
func (g *Game) Look(fn func()) error {
	g.begin(run{looking: 1}, nil)
	return g.Scripts.Protect(g, fn)
}

// begin forgets what the last step or Look left behind, which may have been cut short anywhere.
func (g *Game) begin(r run, inputs []Input) {
	g.run, g.Secrets.scope = r, scope{}
	g.Events.reset()
	g.HeardRolls.open, g.Creatures.felled = g.HeardRolls.open[:0], g.Creatures.felled[:0]
	g.Questions.inputs, g.Questions.used = inputs, 0
}

// Call runs a script's function, if there is one, inside a step or Look, and gives its first result.
func (g *Game) Call(fn value.Value, args ...value.Value) value.Value {
	if fn.Type != value.Function {
		return value.Value{}
	}
	// The copy keeps args off the heap, where an interface call would put it.
	g.Scripts.Call(fn, g.scratch[:copy(g.scratch[:], args)], g.results[:1])
	return g.results[0]
}

// consult calls a function that may only look. Any other value is its own answer.
func (g *Game) consult(fn value.Value, args ...value.Value) value.Value {
	if fn.Type != value.Function {
		return fn
	}
	g.run.looking++
	result := g.Call(fn, args...)
	g.run.looking--
	return result
}

// MustAct fails unless the running script may change the game.
func (g *Game) MustAct() {
	if g.run.looking > 0 {
		g.fail(text.Fault("this function may only look at the game: it cannot change it, roll or ask. Do that in an action's run or in a handler."))
	}
}

func (g *Game) fail(err error) { g.Scripts.Fail(text.Of(err)) }

// Refuse stops the step because the rules forbid it.
func (g *Game) Refuse(reason error) { g.Scripts.Abort(text.Of(reason)) }

// IsManual reports whether a person plays a creature, or the GM.
func (g *Game) IsManual(who ID) bool {
	if who == 0 {
		return g.World.Table.ManualGM
	}
	return g.Entity(who).Manual
}

// Word is how commands and JSON name a creature, or the GM.
func (g *Game) Word(who ID) string {
	if e := g.Entity(who); e != nil {
		return e.Word()
	}
	return "gm"
}

// Label is what players call an entity, or the GM.
func (g *Game) Label(who ID) text.Text {
	if e := g.Entity(who); e != nil {
		return e.Label()
	}
	return text.T("GM", "MJ")
}

// someone is a creature, or the GM, as what fills a blank.
func (g *Game) someone(who ID) value.Value {
	if who == 0 {
		return value.OfText(g.Label(who))
	}
	return value.OfEntity(who)
}
