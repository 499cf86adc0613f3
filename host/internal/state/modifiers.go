package state

import (
	"math"
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/value"
)

// A number reads as its base plus its modifiers, brought within its bounds. The bounds are applied to what
// is read and not to the base, so that a modifier that comes and goes leaves nothing behind.

// longestLimitChain is how far a maximum that has a maximum is followed. Two fields may bound each other.
const longestLimitChain = 4

// Modifier is what one thing adds to one field.
type Modifier struct {
	Source *Entity
	Field  *rules.Field
	Amount float64
}

// Forfeit is the part of a modifier that a bound was holding back when its field was assigned. It no longer
// counts, which lets the field read as assigned while its base moves by no more than the difference.
type Forfeit struct {
	Source ID      `json:"source"`
	Field  string  `json:"field"`
	Amount float64 `json:"amount"`
}

// bonus holds the sums of a field's positive and negative modifiers.
type bonus struct{ up, down float64 }

func (e *Entity) bonusOf(slot int) bonus {
	if e.bonus == nil {
		return bonus{}
	}
	return e.bonus[slot]
}

func (e *Entity) modified(slot int, base float64, chain int) float64 {
	b, limit := e.bonus[slot], e.Def.Layout.Limits[slot]
	if b == (bonus{}) && limit == nil {
		return base
	}
	field := e.Def.Layout.Fields[slot]
	ceiling := field.Max
	if limit != nil && chain > 0 {
		if v := e.Base(limit.Slot); v.Type == value.Number {
			ceiling = e.modified(limit.Slot, v.Num, chain-1)
		}
	}
	return max(min(base+(b.up+b.down), ceiling), field.Min)
}

// Modifiers lists what changes a creature's numbers.
func (w *World) Modifiers(id ID) []Modifier {
	holder := w.entities[id]
	var all []Modifier
	collect := func(thing *Entity) {
		for _, pair := range thing.Base(rules.SlotModifies).Pairs() {
			if field := holder.Def.Layout.Field(pair.Key.Str()); field != nil && field.Numeric() && w.Enabled(thing) {
				all = append(all, Modifier{thing, field, holder.lessForfeits(Modifier{thing, field, pair.Value.Num})})
			}
		}
	}
	for _, owned := range holder.Owned {
		if thing := w.entities[owned]; thing.Bearer == 0 && thing.Def.Kind.Listens != rules.WhileAttached {
			collect(thing)
		}
	}
	for _, attached := range holder.Attached {
		collect(w.entities[attached])
	}
	return all
}

func (e *Entity) forfeitIsOf(f Forfeit, m Modifier) bool {
	return f.Source == m.Source.ID && e.Def.Layout.Field(f.Field) == m.Field
}

func (e *Entity) lessForfeits(m Modifier) float64 {
	for _, forfeit := range e.Forfeits {
		if e.forfeitIsOf(forfeit, m) {
			m.Amount -= partOf(m.Amount, forfeit.Amount)
		}
	}
	return m.Amount
}

// partOf is as much of wanted as lies between 0 and whole.
func partOf(whole, wanted float64) float64 { return min(max(wanted, min(whole, 0)), max(whole, 0)) }

// baseFor is the base with which a field reads as wanted, a number within its bounds.
func (w *World) baseFor(id ID, field *rules.Field, wanted float64) float64 {
	e := w.entities[id]
	b, base := e.bonus[field.Slot], e.Base(field.Slot)
	if base.Type == value.Number {
		read := e.modified(field.Slot, base.Num, longestLimitChain)
		if read == wanted {
			return base.Num
		}
		if excess := base.Num + (b.up + b.down) - read; excess != 0 && b != (bonus{}) {
			w.forfeit(id, field, excess)
			b = w.entities[id].bonusOf(field.Slot)
		}
	}
	return wanted - (b.up + b.down)
}

// forfeit takes an excess out of a field's modifiers, the latest first.
func (w *World) forfeit(id ID, field *rules.Field, excess float64) {
	e := w.Edit(id)
	e.Forfeits = slices.Clone(e.Forfeits)
	for _, m := range slices.Backward(w.Modifiers(id)) {
		part := partOf(m.Amount, excess)
		if m.Field != field || part == 0 {
			continue
		}
		if at := slices.IndexFunc(e.Forfeits, func(f Forfeit) bool { return e.forfeitIsOf(f, m) }); at >= 0 {
			e.Forfeits[at].Amount += part
		} else {
			e.Forfeits = append(e.Forfeits, Forfeit{m.Source.ID, field.Name, part})
		}
		excess -= part
	}
	e.bonus = e.summed(w.Modifiers(id))
}

func (w *World) dropForfeits(id ID, unwanted func(Forfeit) bool) {
	if forfeits := w.entities[id].Forfeits; slices.ContainsFunc(forfeits, unwanted) {
		w.Edit(id).Forfeits = slices.DeleteFunc(slices.Clone(forfeits), unwanted)
	}
}

// forgetForfeits is for a number that is replaced by a guess, since they tell of the real one.
func (w *World) forgetForfeits(id ID, field *rules.Field) {
	w.dropForfeits(id, func(f Forfeit) bool { return w.entities[id].Def.Layout.Field(f.Field) == field })
}

func (e *Entity) summed(modifiers []Modifier) []bonus {
	if len(modifiers) == 0 {
		return nil
	}
	sums := make([]bonus, len(e.Def.Values))
	for _, m := range modifiers {
		sums[m.Field.Slot].up += max(m.Amount, 0)
		sums[m.Field.Slot].down += min(m.Amount, 0)
	}
	return sums
}

// Remodify works a creature's modifiers out again, after what it holds has changed.
func (w *World) Remodify(id ID) {
	if id == 0 {
		return
	}
	e, modifiers := w.entities[id], w.Modifiers(id)
	w.dropForfeits(id, func(f Forfeit) bool {
		return !slices.ContainsFunc(modifiers, func(m Modifier) bool { return e.forfeitIsOf(f, m) })
	})
	before, after := e.bonus, e.summed(modifiers)
	if slices.Equal(before, after) {
		return
	}
	e = w.Edit(id)
	e.bonus = after
	for slot, was := range before {
		if field := e.Def.Layout.Fields[slot]; was != e.bonusOf(slot) {
			w.settle(id, field)
			w.settleUnder(id, field, longestLimitChain)
		}
	}
	if before == nil { // a reload may have lowered a maximum
		for _, field := range e.Def.Layout.Bounded {
			w.settle(id, field)
		}
	}
}

// settle brings a base back among those that some of the present modifiers would put within bounds. Gaining a
// modifier only widens that range, so that losing it again moves nothing; with none, the range is the bounds.
func (w *World) settle(id ID, field *rules.Field) {
	e := w.entities[id]
	base, b := e.Base(field.Slot), e.bonusOf(field.Slot)
	if base.Type != value.Number {
		return
	}
	highest := max(e.highestCeiling(field, longestLimitChain), field.Min)
	// Fractions do not add up exactly, and what is off by a rounding is within bounds as it is read.
	const rounding = 1e-9
	if n := max(min(base.Num, highest-b.down), field.Min-b.up); math.Abs(n-base.Num) > rounding || n != base.Num && b == (bonus{}) {
		w.Store(id, field.Slot, value.OfNumber(n))
	}
}

// settleUnder settles the fields whose maximum is limit, and those under them.
func (w *World) settleUnder(id ID, limit *rules.Field, chain int) {
	layout := w.entities[id].Def.Layout
	for _, bounded := range layout.Bounded {
		if own := layout.Limits[bounded.Slot]; own != nil && own.Slot == limit.Slot && chain > 0 {
			w.settle(id, bounded)
			w.settleUnder(id, bounded, chain-1)
		}
	}
}

// highestCeiling is Ceiling without the negative modifiers.
func (e *Entity) highestCeiling(field *rules.Field, chain int) float64 {
	limit := e.Def.Layout.Limits[field.Slot]
	if limit == nil || chain == 0 || e.Base(limit.Slot).Type != value.Number {
		return field.Max
	}
	return max(min(e.Base(limit.Slot).Num+e.bonusOf(limit.Slot).up, e.highestCeiling(limit, chain-1)), limit.Min)
}
