package binding

import (
	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/engine"
)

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

// Apart runs fn with a budget of its own, and gives the work that it did, which is charged aside.
func (b *Binding) Apart(fn func()) int { return b.VM.Apart(fn) }
