package state

import (
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Condition is how a creature's health looks from outside.
type Condition int

// The conditions.
const (
	Fallen Condition = iota
	BadlyHurt
	Hurt
	Unhurt
)

// Text is the condition in words.
func (c Condition) Text() text.Text {
	return [...]text.Text{text.T("down", "à terre"), text.T("badly hurt", "mal en point"), text.T("hurt", "blessé"), text.T("unhurt", "indemne")}[c]
}

// FullHealth is the most health that a creature can have, or else what it began with.
func (e *Entity) FullHealth() float64 {
	health := e.Def.Kind.Health
	if health == nil {
		return 1
	} else if _, high := health.Bounds(); !high.IsNil() {
		return e.Ceiling(health)
	} else if twin := e.Def.Layout.Field(e.Def.Kind.FullHealth()); twin != nil && e.Get(twin.Slot).Type == value.Number {
		return max(e.Get(twin.Slot).Num, e.Health())
	}
	return max(e.Def.Values[health.Slot].Num, e.Health())
}

// Condition is badly hurt at half of full health or less.
func (e *Entity) Condition() Condition {
	switch now, full := e.Health(), e.FullHealth(); {
	case now <= 0:
		return Fallen
	case now <= full/2:
		return BadlyHurt
	case now < full:
		return Hurt
	}
	return Unhurt
}

// Guess is one of two ways to fill in what a viewer does not know. What comes out the same under both does not rest on it.
type Guess int

// The guesses.
const (
	LowGuess Guess = iota
	HighGuess
)

// Veiled is a snapshot of the world that holds only what a viewer may know: no unseen creature, no dice to come,
// no log, and a guess in place of each secret. Two worlds that differ in nothing else give the same one,
// so whatever is worked out from it can be shown. It reports whether anything had to be guessed.
func (w *World) Veiled(viewer *Viewer, guess Guess) (veiled *World, guessed bool) {
	veiled = new(World)
	veiled.Restore(w)
	veiled.Log, veiled.Streams, veiled.Setup.Seed = nil, nil, 0
	veiled.Table = Table{ManualGM: w.Table.ManualGM, Rough: w.Table.Rough, Sharing: w.Table.Sharing, ManualPace: w.Table.ManualPace}
	veiled.Flow.Halt = nil
	if w.Flow.Rest != nil {
		veiled.Flow.Rest = &Rest{}
	}
	for _, id := range w.Creatures {
		if !viewer.Sees(w.entities[id]) {
			veiled.erase(id)
		}
	}
	veiled.Sweep()
	for _, e := range veiled.Entities() {
		for _, field := range e.Def.Layout.Secrets {
			if !viewer.Hears(w.Knowers(w.entities[e.ID], field)) {
				veiled.Store(e.ID, field.Slot, guess.For(field))
				veiled.forgetForfeits(e.ID, field)
				guessed = guessed || !field.Optional()
			}
		}
		if e.Def.Kind.Creature {
			veiled.hideItems(viewer, w.entities[e.ID])
		}
		if e.Def.Kind.Creature && viewer.Guesses(w, w.entities[e.ID]) {
			veiled.guessHealth(w.entities[e.ID], guess)
			guessed = true
		}
	}
	for _, id := range veiled.Creatures {
		veiled.Remodify(id)
		if e := veiled.entities[id]; e.Noted != e.Health() {
			veiled.Edit(id).Noted = e.Health()
		}
	}
	return veiled.Snapshot(), guessed
}

// Guesses reports whether the viewer does not know a creature's health.
func (v *Viewer) Guesses(w *World, e *Entity) bool {
	return e.Def.Kind.Health != nil && !v.Hears(w.Knowers(e, e.Def.Layout.Fields[e.Def.Kind.Health.Slot]))
}

// hideItems takes out the story objects that a creature was given in secret, unless the viewer plays it.
func (w *World) hideItems(viewer *Viewer, actual *Entity) {
	if secret := actual.Get(rules.SlotSecretItems).Items(); len(secret) > 0 && !viewer.Owns(actual) {
		w.Store(actual.ID, rules.SlotItems, value.OfList(LessItems(actual.Get(rules.SlotItems).Items(), secret)))
		w.Store(actual.ID, rules.SlotSecretItems, value.OfList(nil))
	}
}

// LessItems is a list of story objects with one fewer of each that is named.
func LessItems(items, taken []value.Value) []value.Value {
	count := map[text.Text]int{}
	for _, item := range taken {
		count[item.Text()]++
	}
	return slices.DeleteFunc(slices.Clone(items), func(item value.Value) bool {
		count[item.Text()]--
		return count[item.Text()] >= 0
	})
}

// erase takes a creature out as if it had never come.
func (w *World) erase(id ID) {
	e := w.entities[id]
	for _, thing := range e.Attached {
		if w.SetBearer(thing, 0); w.entities[thing].Owner == 0 {
			w.Remove(thing)
		}
	}
	for _, thing := range e.Owned {
		if w.SetOwner(thing, 0); w.entities[thing].Bearer == 0 {
			w.Remove(thing)
		}
	}
	w.Flow.Leave(id)
	w.Remove(id)
}

// Leave takes a creature out of the order of play.
func (f *Flow) Leave(id ID) {
	if place := slices.Index(f.Order, id); place >= 0 && place < f.Played {
		f.Played--
	}
	if len(f.Early) > 0 {
		f.Early = Without(f.Early, id)
	}
	if f.Order = Without(f.Order, id); f.Actor == id {
		f.Actor, f.Actions = 0, 0
	}
}

// guessHealth keeps the condition under /show rough. Of a health that is secret, it keeps only whether any is left.
func (w *World) guessHealth(actual *Entity, guess Guess) {
	health, full := actual.Def.Kind.Health, [...]float64{4, 400}[guess]
	share := [...]float64{0, 0.25, 0.75, 1}[actual.Condition()]
	if !w.Rough(actual) && share > 0 {
		share = 1
	}
	w.Edit(actual.ID).bonus = nil
	w.forgetForfeits(actual.ID, actual.Def.Layout.Fields[health.Slot])
	if limit := actual.Def.Layout.Field(actual.Def.Kind.FullHealth()); limit != nil && limit.Numeric() {
		w.Store(actual.ID, limit.Slot, value.OfNumber(full))
		w.forgetForfeits(actual.ID, limit)
	}
	w.Store(actual.ID, health.Slot, value.OfNumber(share*full))
}

// For is a value of the field's type, which owes nothing to the real one.
func (g Guess) For(field *rules.Field) value.Value {
	switch field.Type {
	case rules.Integer, rules.Number, rules.Dice:
		return value.OfNumber(min(max([...]float64{1, 97}[g], field.Min), field.Max))
	case rules.Boolean:
		return value.OfBool(g == HighGuess)
	case rules.String, rules.Text:
		if len(field.Values) > 0 {
			return value.OfString(field.Values[int(g)*(len(field.Values)-1)])
		}
		return value.OfString([...]string{Unknown, Unknown + Unknown}[g])
	case rules.Map:
		return value.OfMap([]value.Pair{{Key: value.OfString(Unknown), Value: value.OfInt(1)}}[:g])
	case rules.List, rules.Any:
		if !field.Optional() {
			return value.OfList([]value.Value{value.OfString(Unknown)}[:g])
		}
		return value.OfBool(false)
	}
	return value.Value{Type: value.Cleared}
}
