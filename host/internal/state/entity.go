package state

import (
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Entity is a creature, a thing, an encounter, a rule or the game. Owned and Attached are never changed in place.
type Entity struct {
	ID  ID
	Def *rules.Definition
	// values holds the fields that were set, by slot; bonus is what modifiers add to them. They lie by Def, as each read needs all three.
	values []value.Value
	bonus  []bonus
	// Arrival orders the entities that hear one event.
	Arrival int
	Gone    bool

	// Name is a creature's id, as people type it.
	Name            string
	Side            rules.Side
	Manual, Benched bool
	// Unseen is true when only the GM, and its own player, know that it is there.
	Unseen bool
	// Summoner is the Mark of the creature whose player plays it too.
	Summoner string
	// Noted is its health when the last step ended.
	Noted           float64
	Owned, Attached []ID

	Owner, Bearer ID
	// Since is Flow.Turns at the time it was attached.
	Since int

	// Forfeits is never changed in place.
	Forfeits   []Forfeit
	generation uint64
	// size is its part of the world's.
	size int
}

// Peek is Base without a copy, to be read at once. It may be Cleared.
func (e *Entity) Peek(slot int) *value.Value {
	if slot < len(e.values) && e.values[slot].Type != value.Nil {
		return &e.values[slot]
	}
	return &e.Def.Values[slot]
}

// Modified reports whether any modifier bears on it.
func (e *Entity) Modified() bool { return e.bonus != nil }

// Base reads a field without its modifiers.
func (e *Entity) Base(slot int) value.Value {
	if v := e.Peek(slot); v.Type != value.Cleared {
		return *v
	}
	return value.Value{}
}

// Get reads a field.
func (e *Entity) Get(slot int) value.Value {
	v := e.Base(slot)
	if e.bonus != nil && v.Type == value.Number {
		v.Num = e.modified(slot, v.Num, longestLimitChain)
	}
	return v
}

// Number is Get for a field that holds a number.
func (e *Entity) Number(slot int) (n float64, ok bool) {
	v := e.Peek(slot)
	if n = v.Num; e.bonus != nil {
		n = e.modified(slot, n, longestLimitChain)
	}
	return n, v.Type == value.Number
}

// IsSet reports whether a field no longer reads through to the definition.
func (e *Entity) IsSet(slot int) bool { return slot < len(e.values) && !e.values[slot].IsNil() }

// Label is what players call it.
func (e *Entity) Label() text.Text { return e.Base(rules.SlotName).Text() }

// Word is its id: a creature's own, or else its definition's.
func (e *Entity) Word() string {
	if e.Name != "" {
		return e.Name
	}
	return e.Def.ID
}

// Health is the value of its kind's health field, or 1 if there is none.
func (e *Entity) Health() float64 {
	if field := e.Def.Kind.Health; field != nil {
		if v := e.Peek(field.Slot); v.Type == value.Number && e.bonus == nil {
			return v.Num
		} else if v.Type == value.Number {
			return e.modified(field.Slot, v.Num, longestLimitChain)
		}
	}
	return 1
}

// Down reports whether it has no health left.
func (e *Entity) Down() bool { return e.Health() <= 0 }

// Standing reports whether it takes part in play.
func (e *Entity) Standing() bool { return !e.Gone && !e.Benched && e.Health() > 0 }

// Store sets a field's base value as it is. A nil makes it read through to the definition again.
func (w *World) Store(id ID, slot int, v value.Value) {
	e := w.Edit(id)
	if len(e.values) == 0 {
		e.values = append(e.values, make([]value.Value, len(e.Def.Values))...)
		w.grow(e, entitySize+slotSize*len(e.values))
	}
	old := &e.values[slot]
	if old.Type != v.Type || v.Type > value.Number {
		w.grow(e, e.sizeOf(slot, v)-e.sizeOf(slot, *old))
	}
	*old = v
}

// Set makes a field read as v, within its bounds: under modifiers, the base moves by the difference.
func (w *World) Set(id ID, field *rules.Field, v value.Value) {
	e := w.entities[id]
	if v.Type == value.Number && field.Numeric() {
		if v.Num = max(min(v.Num, e.Ceiling(field)), field.Min); e.bonus != nil {
			v.Num = w.baseFor(id, field, v.Num)
		}
	} else if v.IsNil() && !e.Def.Values[field.Slot].IsNil() {
		v.Type = value.Cleared
	}
	w.Store(id, field.Slot, v)
	switch {
	case id == GameID:
		w.optionChanged(field)
	case e.Def.Kind.Thing && field.Slot == rules.SlotModifies:
		w.Remodify(e.Owner)
		w.Remodify(e.Bearer)
	}
	if e.Def.Layout.IsLimit[field.Slot] {
		w.settleUnder(id, field, longestLimitChain)
	}
}

// Ceiling is the most that a field of this entity may hold.
func (e *Entity) Ceiling(field *rules.Field) float64 {
	if limit := e.Def.Layout.Limits[field.Slot]; limit != nil {
		if n, ok := e.Number(limit.Slot); ok {
			return n
		}
	}
	return field.Max
}

func (w *World) optionChanged(field *rules.Field) {
	if slices.ContainsFunc(w.Rules.Kinds, func(k *rules.Kind) bool { return k.Needs != nil && k.Needs.Slot == field.Slot }) {
		for _, id := range w.Creatures {
			w.Remodify(id)
		}
	}
}

// Enabled reports whether the option that a thing's kind needs is on.
func (w *World) Enabled(thing *Entity) bool {
	needs := thing.Def.Kind.Needs
	return needs == nil || w.entities[GameID].Get(needs.Slot).True()
}

// SetOwner hands a thing to a creature, or to nobody.
func (w *World) SetOwner(id, owner ID) {
	thing := w.Edit(id)
	old := thing.Owner
	if thing.Owner = owner; old != 0 {
		e := w.Edit(old)
		e.Owned = Without(e.Owned, id)
	}
	if owner != 0 {
		e := w.Edit(owner)
		e.Owned = With(e.Owned, id)
	}
	w.relinked(thing, old, owner)
}

// SetBearer attaches a thing to a creature, or to nobody.
func (w *World) SetBearer(id, bearer ID) {
	thing := w.Edit(id)
	old := thing.Bearer
	if thing.Bearer = bearer; old != 0 {
		e := w.Edit(old)
		e.Attached, w.Attached = Without(e.Attached, id), Without(w.Attached, id)
	}
	if bearer != 0 {
		e := w.Edit(bearer)
		e.Attached, w.Attached = With(e.Attached, id), With(w.Attached, id)
		w.Arrivals++
		thing.Arrival, thing.Since = w.Arrivals, w.Flow.Turns
	}
	w.relinked(thing, old, bearer, thing.Owner)
}

func (w *World) relinked(thing *Entity, holders ...ID) {
	if len(thing.Base(rules.SlotModifies).Pairs()) > 0 {
		for _, holder := range holders {
			w.Remodify(holder)
		}
	}
}
