package binding

import (
	"cmp"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

func diceMethods() []method {
	// changing runs a method of the dice event, whose one argument is a whole number.
	changing := func(change func(b *Binding, roll *engine.OpenRoll, n int) int, unlessGiven ...int) func(*Binding, engine.ID) int {
		return func(b *Binding, _ engine.ID) int {
			h, _ := b.l.ToUserData(1).Value.(*recordHandle)
			roll := b.Game.HeardRolls.Of(h.record)
			defer h.refreshFaces()
			if len(unlessGiven) > 0 {
				return change(b, roll, b.l.OptInt(2, unlessGiven[0]))
			}
			return change(b, roll, b.l.CheckInt(2))
		}
	}
	return []method{
		{onDice, "reroll", "fun(i: integer): integer", "Rolls the die of faces[i] again, and returns its new face.",
			changing(func(b *Binding, roll *engine.OpenRoll, i int) int { return b.give(number(float64(roll.Reroll(i)))) })},
		{onDice, "extra", "fun(n?: integer)", "Rolls n more dice of that many sides, by default one, and adds them to faces.",
			changing(func(_ *Binding, roll *engine.OpenRoll, n int) int {
				roll.Extra(n)
				return 0
			}, 1)},
		{onDice, "drop", "fun(i: integer)", "Takes faces[i] out, so that the later ones move up.",
			changing(func(_ *Binding, roll *engine.OpenRoll, i int) int {
				roll.Drop(i)
				return 0
			})},
	}
}

// refreshFaces keeps up to date a list of faces that a script holds in a variable.
func (h *recordHandle) refreshFaces() {
	if rules.SlotFaces >= len(h.made) {
		return
	}
	if faces := h.made[rules.SlotFaces]; faces.list != nil && faces.field == h.record.Layout.Fields[rules.SlotFaces] {
		faces.list.value = h.record.Values[rules.SlotFaces]
	}
}

func (b *Binding) diceAreHeard() bool { return b.Game.Rules.Host.Dice.Heard }

// throwAt reads the arguments of game:roll.
func (b *Binding) throwAt() engine.Throw {
	who := b.roller()
	return engine.Throw{Expr: b.diceAt(2, who, b.valuesFrom(5)), Who: who, Label: b.labelAt(4), Purpose: b.purposeAt(4)}
}

// labelPart reads a key of a label that is written { purpose = …, text = … }. Shipped code may spell the key with the mark.
func (b *Binding) labelPart(position int, key string) lua.LValue {
	t, isTable := b.at(position).(*lua.LTable)
	if !isTable {
		return lua.LNil
	} else if part := t.RawGetString(key); part != lua.LNil {
		return part
	}
	return t.RawGetString(text.Marked(key))
}

func (b *Binding) labelText(position int) value.Value {
	label := b.valueAt(position)
	if label.Type == value.Map && b.labelPart(position, "purpose") != lua.LNil {
		return b.toValue(b.labelPart(position, "text"))
	}
	return label
}

// purposeAt is the purpose that a label gives, or else its English words as an id.
func (b *Binding) purposeAt(position int) string {
	if purpose, given := b.labelPart(position, "purpose").(lua.LString); given {
		return text.Unmarked(string(purpose))
	}
	return cmp.Or(text.Key(b.Game.Log.Words(b.valueAt(position)).In(text.English)), "other")
}

// amountAt reads a number, or rolls dice for someone. The result is 0 or more.
func (b *Binding) amountAt(position int, who engine.ID, purpose string, label text.Text) float64 {
	if n, isNumber := b.at(position).(lua.LNumber); isNumber {
		return max(float64(n), 0)
	}
	total, _ := b.Game.HeardRolls.Roll(engine.Throw{Expr: b.diceAt(position, who, nil), Who: who, Label: value.OfText(label), Purpose: purpose})
	return float64(max(total, 0))
}

// culpritAt reads who is behind a deed: a creature, or the owner of a thing, who may be nobody.
func (b *Binding) culpritAt(position int) engine.ID {
	e := b.Game.Entity(b.entityAt(position))
	if e.Def.Kind.Creature {
		return e.ID
	}
	return e.Owner
}

// sourceAt reads an optional culprit.
func (b *Binding) sourceAt(position int) engine.ID {
	if b.at(position) == lua.LNil {
		return 0
	}
	return b.culpritAt(position)
}

// damageAt reads an amount of damage. Its dice are rolled by the source that follows it, or else by the target.
func (b *Binding) damageAt(position int, target engine.ID) float64 {
	return b.amountAt(position, cmp.Or(b.sourceAt(position+1), target), "damage", text.T("damage", "dégâts"))
}

// healingAt is as damageAt.
func (b *Binding) healingAt(position int, target engine.ID) float64 {
	return b.amountAt(position, cmp.Or(b.sourceAt(position+1), target), "healing", text.T("healing", "soin"))
}
