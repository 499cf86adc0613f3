// Package binding is what Lua sees of the host: the game, entities, events and definitions as
// userdata, and their methods. It is the engine's Scripts.
package binding

import (
	"regexp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/dice"
	"rulehost/host/internal/budget"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Binding joins one Lua state to one game.
type Binding struct {
	VM *sandbox.VM
	// Game is nil until Attach.
	Game *engine.Game
	// Shipped reports whether a file is the product's own, so that an error can blame the homebrew line that led to it.
	Shipped func(file string) bool

	l *lua.LState
	// world is the game's, and empty until Attach.
	world       *state.World
	shapes      [sorts]map[*rules.Layout]*shape
	handles     []*handle
	definitions map[*rules.Definition]*definitionHandle
	methods     map[group]map[string]*lua.LFunction
	metas       metatables
	host        *lua.LTable
	// loading is true until Ready: there are definitions to read, but no game to play.
	loading      bool
	values       []value.Value
	rehearsals   rehearsals
	recentEvents [64]*rules.Event
	recentWords  recentWords
	// namedThings remembers what each "kind:id" means, and constants what each frozen table converts to.
	namedThings map[lua.LString]*rules.Definition
	constants   map[*lua.LTable]constant
	kindsNamed  map[lua.LString][]*rules.Kind
	knownOdds   map[*dice.Expr]*Odds
}

// New makes a Lua state that has no game yet.
func New() *Binding {
	b := &Binding{world: &state.World{}, definitions: map[*rules.Definition]*definitionHandle{},
		shapes:    [sorts]map[*rules.Layout]*shape{{}, {}, {}},
		knownOdds: map[*dice.Expr]*Odds{}, loading: true, kindsNamed: map[lua.LString][]*rules.Kind{},
		namedThings: map[lua.LString]*rules.Definition{}, constants: map[*lua.LTable]constant{}}
	b.VM = sandbox.New(sandbox.Options{Print: b.print, Random: b.random, Fields: (*fields)(b)})
	b.l = b.VM.L
	b.buildMetatables()
	b.buildMethods()
	b.host = b.hostTable()
	return b
}

// GameObject is the global "game".
func (b *Binding) GameObject() lua.LValue { return &b.handle(state.GameID).data }

// Attach gives the state its rules, whose kinds are complete. Scripts may then read definitions.
func (b *Binding) Attach(r *rules.Rules) {
	b.Game = engine.New(r, b)
	b.world = b.Game.World
}

// Ready ends loading, and freezes all that the scripts' globals and these values reach.
func (b *Binding) Ready(roots []lua.LValue) {
	b.loading, b.Game.Bot = false, b.Game.Rules.Bot
	b.VM.Freeze(append(roots, b.host)...)
}

// Loading reports whether files are still being loaded.
func (b *Binding) Loading() bool { return b.loading }

func (b *Binding) print(line string) {
	if !b.loading {
		b.Game.Log.Say(state.Line{Style: state.Printed, Message: state.Plain(text.Plain(line)), For: state.GMOnly})
	}
}

func (b *Binding) random(n int) int {
	b.mustBePlaying("math.random")
	return b.Game.Dice.Random("", n)
}

func (b *Binding) mustBePlaying(what string) {
	if b.loading {
		b.raise("%s cannot be used while files load, since there is no game yet: put this line inside a function, such as a handler", what)
	}
}

func (b *Binding) raise(format string, args ...any) { b.Fail(text.Fault(format).F(args...)) }

// Protect runs fn with a budget, and has scripts see a game for that long.
func (b *Binding) Protect(g *engine.Game, fn func()) error {
	outer := b.Game
	if g != outer {
		b.Game, b.world = g, g.World
		defer func() { b.Game, b.world = outer, outer.World }()
	}
	if err := b.VM.Protect(fn); err != nil {
		return b.blame(inCrowd(err, len(g.World.Creatures)))
	}
	return nil
}

// inCrowd rewords an overrun among very many creatures, where a sound script can take that long.
func inCrowd(err error, creatures int) error {
	if fault, ok := err.(*sandbox.Error); ok && fault.Overran && creatures >= engine.Crowd { //nolint:errorlint // Protect returns it bare
		_ = fault.Say(text.T("this script ran too long, with %d creatures in play: try with fewer, and if it still does, look at its loops",
			"ce script a tourné trop longtemps, avec %d créatures en jeu : essayez avec moins et, si cela continue, voyez ses boucles").F(creatures))
	}
	return err
}

// Where is the line that the running script has reached or, if that is the product's own, the homebrew line that led there.
func (b *Binding) Where() rules.Origin {
	file, line := b.VM.Where()
	for _, frame := range b.VM.Callers() {
		if b.Shipped != nil && !b.Shipped(frame.File) {
			return rules.Origin{File: frame.File, Line: frame.Line}
		}
	}
	return rules.Origin{File: file, Line: line}
}

// blame moves an error in the product's own rules to the homebrew line that called them.
func (b *Binding) blame(err error) error {
	fault, ok := err.(*sandbox.Error) //nolint:errorlint // Protect returns it bare, and this runs at every question
	if !ok || b.Shipped == nil || !b.Shipped(fault.File) {
		return err
	}
	for _, frame := range fault.Trace {
		if !b.Shipped(frame.File) {
			blamed := b.VM.Fault(frame, "")
			blamed.Overran, blamed.OverBudget = fault.Overran, fault.OverBudget
			return blamed.Say(text.Fault("%s (in %s:%d, called from here)%s").F(fault.Wording(), fault.File, fault.Line, b.missingColon(blamed.Source)))
		}
	}
	return err
}

var dottedCall = regexp.MustCompile(`(\w+)\.(\w+)\(`)

// missingColon is the advice for a line that calls a kind's method with a dot, which shifts all its arguments.
func (b *Binding) missingColon(source string) text.Text {
	for _, call := range dottedCall.FindAllStringSubmatch(source, -1) {
		if call[1] != "host" && slices.ContainsFunc(b.Game.Rules.Kinds, func(kind *rules.Kind) bool { return kind.Method(call[2]) != nil }) {
			return text.Fault(". A method is called with a colon: %s:%s(…)").F(call[1], call[2])
		}
	}
	return text.Text{}
}

// Call runs a Lua function.
func (b *Binding) Call(fn value.Value, args, results []value.Value) {
	stack := b.VM.Stack(1 + len(args))
	stack[0], _ = fn.Object().(*lua.LFunction)
	for i := range args {
		if arg := &args[i]; arg.Type == value.Entity {
			stack[1+i] = b.entity(engine.ID(arg.Num))
		} else {
			stack[1+i] = b.ToLua(*arg)
		}
	}
	b.l.Call(len(args), len(results))
	for i, result := range b.VM.Take(len(results)) {
		if results[i] = (value.Value{}); !isNil(result) {
			results[i] = b.toValue(result)
		}
	}
}

// Abort makes Protect return err.
func (b *Binding) Abort(err error) { sandbox.Abort(err) }

// Fail stops the step. Outside any script the mistake is a person's, and is a refusal in their language.
func (b *Binding) Fail(message text.Text) {
	if file, _ := b.VM.Where(); file == "" {
		sandbox.Abort(message)
	}
	b.VM.Fail(text.T(message.In(text.English), message.FR))
}

// Charge counts the host's work against the budget.
func (b *Binding) Charge(instructions int) { b.VM.Charge(instructions) }

// Spent is all the work done so far, in instructions.
func (b *Binding) Spent() int { return b.VM.Spent() }

// ChargeAside counts work against the shared budget alone.
func (b *Binding) ChargeAside(instructions int) { b.VM.ChargeAside(instructions) }

// Use has all that runs from now on share a budget, and gives the earlier one.
func (b *Binding) Use(shared *budget.Budget) *budget.Budget { return b.VM.Use(shared) }

// Budget is the one in use, or nil.
func (b *Binding) Budget() *budget.Budget { return b.VM.Budget() }
