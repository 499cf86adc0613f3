package binding

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/dice"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

func chanceMethods() []method {
	return []method{
		{onGame, "roll", `fun(dice: string|integer, who?: Creature|"gm", label?: Label, ...: integer): integer`,
			"Rolls and shows dice, and returns the total.", func(b *Binding, _ engine.ID) int {
				if b.diceAreHeard() {
					total, _ := b.Game.HeardRolls.Roll(b.throwAt())
					return b.give(number(float64(total)))
				}
				total, _ := b.roll()
				return b.give(number(float64(total)))
			}},
		// It is apart from roll, whose one result can safely end a list of arguments.
		{onGame, "throw", `fun(dice: string|integer, who?: Creature|"gm", label?: Label, ...: integer): integer, boolean`,
			"As roll, and also returns whether the total is the highest possible.", func(b *Binding, _ engine.ID) int {
				if b.diceAreHeard() {
					total, highest := b.Game.HeardRolls.Roll(b.throwAt())
					return b.give(number(float64(total))) + b.give(lua.LBool(highest))
				}
				total, expr := b.roll()
				return b.give(number(float64(total))) + b.give(lua.LBool(engine.IsHighest(expr, total)))
			}},
		{onGame, "faces", `fun(dice: string|integer, who?: Creature|"gm", label?: Label, ...: integer): integer[], integer`,
			"As roll, but returns what each die that counts shows, and then the total.", func(b *Binding, _ engine.ID) int {
				faces, total := b.Game.HeardRolls.Faces(b.throwAt())
				return b.give(b.ToLua(faces)) + b.give(number(float64(total)))
			}},
		{onGame, "contest", "fun(a: Creature, a_dice: string, b: Creature, b_dice: string, label?: Label, ...: integer): boolean",
			"Rolls for both, again on a tie, and returns whether the first won.", (*Binding).contest},
		{onGame, "await_dice", `fun(dice: string|integer, who?: Creature|"gm", label?: Label, extras?: any[]): boolean, table?`,
			"Before the same roll, waits for a person's real dice. Returns true, with any extras typed, if something else came first: work the roll out again.",
			func(b *Binding, _ engine.ID) int {
				who := b.roller()
				changed, added := b.Game.Dice.Await(b.diceAt(2, who, nil), who, b.labelAt(4), b.Game.Questions.Options(b.valueAt(5)), true)
				return b.give(lua.LBool(changed)) + b.give(b.ToLua(added))
			}},
		{onGame, "pick", "fun(list: any[], stream?: string): any", "An item at random, without dice, or nil from an empty list.", (*Binding).pick},
		{onGame, "draw", `fun(list: any[], who?: Creature|"gm"): any`,
			"Takes an item at random out of a list, and returns it, or nil from an empty list. With real dice, a person names it.", (*Binding).draw},
		{onGame, "random", "fun(n: integer, stream?: string): integer", "A number from 1 to n, without dice.", func(b *Binding, _ engine.ID) int {
			n := b.l.CheckInt(2)
			if n < 1 {
				b.l.ArgError(2, "it must be 1 or more")
			}
			return b.give(number(float64(1 + b.Game.Dice.Random(b.streamAt(3), n))))
		}},
		{onGame, "odds", "fun(dice: string|integer, who?: Creature): Odds", "The exact odds of dice, which are not rolled.", (*Binding).odds},
	}
}

func (b *Binding) diceAt(position int, who engine.ID, args []value.Value) *dice.Expr {
	if source, ok := b.at(position).(lua.LString); ok {
		return b.Game.Formulas.Expression(string(source), who, args)
	}
	v := b.valueAt(position)
	if v.Type != value.Number {
		b.VM.BadArgument(position, `dice are expected, such as "2d6+1", got %s`, v.Describe())
	}
	return b.Game.Formulas.Expression(value.FormatNumber(v.Num), who, args)
}

func (b *Binding) labelAt(position int) value.Value {
	if b.Game.Quiet || b.at(position) == lua.LNil {
		return value.Value{}
	}
	return b.Game.Log.Phrase(text.Plain("{1}"), b.labelText(position))
}

// roller is who rolls: the argument after the dice, or else whoever is acting.
func (b *Binding) roller() engine.ID {
	const position = 3
	if b.at(position) == lua.LNil {
		return b.Game.World.Flow.Actor
	}
	return b.whoAt(position)
}

func (b *Binding) roll() (total int, expr *dice.Expr) {
	who := b.roller()
	expr = b.diceAt(2, who, b.valuesFrom(5))
	return b.Game.Dice.Roll(expr, who, b.labelAt(4)), expr
}

func (b *Binding) contest(engine.ID) int {
	first, second, args := b.whoAt(2), b.whoAt(4), b.valuesFrom(7)
	if b.diceAreHeard() {
		label, purpose := b.labelAt(6), b.purposeAt(6)
		return b.give(lua.LBool(b.Game.HeardRolls.Contest(
			engine.Throw{Expr: b.diceAt(3, first, args), Who: first, Label: label, Purpose: purpose},
			engine.Throw{Expr: b.diceAt(5, second, args), Who: second, Label: label, Purpose: purpose})))
	}
	return b.give(lua.LBool(b.Game.Dice.Contest(first, b.diceAt(3, first, args), second, b.diceAt(5, second, args), b.labelAt(6))))
}

func (b *Binding) pick(engine.ID) int {
	list, ok := b.at(2).(*lua.LTable)
	if !ok {
		v := b.valueAt(2)
		if v.Type != value.List {
			b.VM.BadArgument(2, "a list is expected, got %s", v.Describe())
		}
		list, _ = b.ToLua(v).(*lua.LTable)
	}
	if list.Len() == 0 {
		return b.give(lua.LNil)
	}
	return b.give(list.RawGetInt(1 + b.Game.Dice.Random(b.streamAt(3), list.Len())))
}

func (b *Binding) draw(engine.ID) int {
	list, who := b.valueAt(2), b.roller()
	items := list.Items()
	if list.Type != value.List {
		b.VM.BadArgument(2, "a list is expected, got %s", list.Describe())
	} else if len(items) == 0 {
		return b.give(lua.LNil)
	}
	t, isTable := b.at(2).(*lua.LTable)
	if isTable {
		b.VM.MustBeWritable(t)
		return b.give(t.Remove(1 + b.Game.Dice.Draw(items, who, nil)))
	}
	stored := b.l.ToUserData(2).Value.(*collection)
	place := b.Game.Dice.Draw(items, who, stored.knowers())
	stored.value = stored.place.store(stored, value.OfList(slices.Delete(slices.Clone(items), place, place+1)))
	return b.give(b.ToLua(items[place]))
}
