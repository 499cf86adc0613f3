package binding

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/state"
)

const (
	mostRehearsalArguments = 6
	// These bound the memory of results. Forgetting one only costs the time to find it again.
	mostRehearsals     = 1 << 15
	mostRehearsedBytes = 32 << 20
	rehearsalCharge    = 10
)

// rehearsal is a function with its arguments, each as a number that stands for it among its type, which is quick to hash.
type rehearsal struct {
	fn    *lua.LFunction
	args  [mostRehearsalArguments]uint64
	types [8]uint8
}

// rehearsals holds the results of those made under one set of options.
type rehearsals struct {
	options []state.Setting
	results map[rehearsal][]lua.LValue
}

func imagineMethods() []method {
	return []method{
		{onGame, "imagine", "fun(luck: number, fn: function, ...: any): number?, ...",
			"Calls fn on a copy of the game, with all dice at that quantile. Returns the chance of its contests, then fn's results; or nil and the error.",
			(*Binding).imagine},
		{onGame, "rehearse", "fun(fn: function, ...: any): ...",
			"Calls fn at an empty table, once for these arguments, and remembers its results; or nil and the error.", (*Binding).rehearse},
		{onGame, "is_imagined", "fun(): boolean", "Whether this is the game of an imagine or a rehearse.", func(b *Binding, _ engine.ID) int {
			return b.give(lua.LBool(b.Game.Imagination.Inside()))
		}},
		{onGame, "next_turn", "fun(): any, Outcome?", "In imagine or rehearse: begins the next turn. Returns who plays, or nil and how the fight ended.",
			func(b *Binding, _ engine.ID) int {
				actor, outcome := b.Game.Imagination.NextTurn()
				if actor != 0 {
					return b.give(b.entity(actor))
				}
				b.l.Push(lua.LNil)
				b.l.Push(lua.LString(outcome))
				return 2
			}},
	}
}

// callFrom calls the function at that place of the stack with all that follows it, up to last, and pushes its results.
func (b *Binding) callFrom(first, last int) {
	for i := first; i <= last; i++ {
		b.l.Push(b.l.Get(i))
	}
	b.l.Call(last-first, lua.MultRet)
}

func (b *Binding) imagine(engine.ID) int {
	luck, isNumber := b.at(2).(lua.LNumber)
	if !isNumber || !(luck >= 0 && luck <= 1) || b.at(3).Type() != lua.LTFunction {
		b.raise("game:imagine takes a luck from 0 to 1 and a function, as in game:imagine(0.5, function() … end)")
	}
	last := b.l.GetTop()
	b.l.Push(lua.LNil)
	chance, err := b.Game.Imagination.Imagine(float64(luck), func() { b.callFrom(3, last) })
	if err != nil {
		b.l.Push(lua.LString(err.Error()))
		return 2
	}
	b.l.Replace(last+1, number(chance))
	return b.l.GetTop() - last
}

func (b *Binding) rehearse(engine.ID) int {
	var call rehearsal
	last := b.l.GetTop()
	if call.fn, _ = b.at(2).(*lua.LFunction); call.fn == nil || last-2 > len(call.args) {
		b.raise("game:rehearse takes a function and at most %d arguments for it", len(call.args))
	}
	for i, arg := range b.VM.Arguments()[2:] {
		call.args[i], call.types[i] = b.standIn(arg), uint8(arg.Type())
	}
	b.Charge(rehearsalCharge)
	known := b.rehearsalsUnder(b.Game.World.Setup.Options)
	results, found := known[call]
	if !found {
		if err := b.Game.Imagination.Rehearse(func() { b.callFrom(2, last) }); err != nil {
			results = []lua.LValue{lua.LNil, lua.LString(err.Error())}
		}
		for i := last + 1; i <= b.l.GetTop(); i++ {
			results = append(results, b.l.Get(i))
		}
		b.mustOutliveGames(results)
		if b.rehearsedBytes += sizeOf(b.VM.Arguments()[2:last]) + sizeOf(results); b.rehearsedBytes > mostRehearsedBytes {
			b.rehearsed, b.rehearsedBytes = nil, 0
			clear(b.rehearsedWords)
		} else if len(known) >= mostRehearsals {
			clear(known)
		}
		known[call] = results
	}
	for _, result := range results {
		b.l.Push(result)
	}
	return len(results)
}

// standIn numbers an argument of a rehearsal.
func (b *Binding) standIn(arg lua.LValue) uint64 {
	switch arg := arg.(type) {
	case lua.LNumber:
		return math.Float64bits(float64(arg))
	case lua.LBool:
		if arg {
			return 1
		}
	case lua.LString:
		serial := b.rehearsedWords[arg]
		if serial == 0 {
			b.serials++
			serial, b.rehearsedWords[arg] = b.serials, b.serials
		}
		return serial
	case *lua.LUserData:
		if h, ok := arg.Value.(*definitionHandle); ok {
			return h.serial
		}
	}
	b.mustOutliveGames([]lua.LValue{arg})
	return 0
}

func sizeOf(values []lua.LValue) (bytes int) {
	const slot = 16
	for _, v := range values {
		s, _ := v.(lua.LString)
		bytes += slot + len(s)
	}
	return bytes
}

// mustOutliveGames fails for a value that belongs to one game, or that a script could change.
func (b *Binding) mustOutliveGames(values []lua.LValue) {
	for _, v := range values {
		plain := v.Type() != lua.LTTable && v.Type() != lua.LTFunction
		if object, ok := v.(*lua.LUserData); ok {
			_, plain = object.Value.(*definitionHandle)
		}
		if !plain {
			b.raise("game:rehearse takes and returns only numbers, booleans, strings and definitions: for a creature or a thing, use its .definition")
		}
	}
}

func (b *Binding) rehearsalsUnder(options []state.Setting) map[rehearsal][]lua.LValue {
	for _, known := range b.rehearsed {
		if slices.EqualFunc(known.options, options, func(a, b state.Setting) bool { return a.Name == b.Name && a.Value.Same(b.Value) }) {
			return known.results
		}
	}
	const mostSetsOfOptions = 64
	fresh := rehearsals{options, map[rehearsal][]lua.LValue{}}
	b.rehearsed = append(b.rehearsed[max(0, len(b.rehearsed)-mostSetsOfOptions):], fresh)
	return fresh.results
}

// Apart runs fn with a budget of its own, and gives the work that it did, which is charged aside.
func (b *Binding) Apart(fn func()) int { return b.VM.Apart(fn) }
