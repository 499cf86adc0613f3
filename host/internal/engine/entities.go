package engine

import (
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Entities makes and removes entities, and checks what goes in their fields.
type Entities struct{ *Game }

// ErrFull is the refusal at state.MaxEntities.
var ErrFull = text.T("A game holds at most 10,000 creatures and things.", "Une partie contient au plus 10 000 créatures et objets.")

// Definition resolves what a script gave for a definition: itself, its id, or an entity of it.
func (es *Entities) Definition(group string, id value.Value) *rules.Definition {
	var def *rules.Definition
	switch id.Type {
	case value.String:
		var err error
		if def, err = es.Rules.Find(group, id.Str()); err != nil {
			es.fail(err)
		}
	case value.Definition:
		def = es.Rules.Named(id.Name())
	case value.Entity:
		def = es.Entity(id.Entity()).Def
	}
	if def == nil || !def.Kind.In(group) {
		es.fail(text.Fault("the id of a %s is needed here, not %s.").F(group, id.Describe()))
	}
	return def
}

func (es *Entities) add(def *rules.Definition) *state.Entity {
	es.MustAct()
	if es.World.Full() {
		es.fail(ErrFull)
	} else if es.World.FieldsTooLarge() {
		es.fail(errTooLarge)
	}
	es.Scripts.Charge(20)
	es.Probe.made(def)
	return es.World.Add(def)
}

// UnknownField is the error for a field that a definition lacks.
func UnknownField(def *rules.Definition, name string, others ...string) text.Text {
	return text.T("%s has no field %q.%s", "%s n’a pas de champ « %s ».%s").
		F(text.Unmarked(def.ID), text.Clip(name), text.Suggest(name, append(def.Layout.Names(), others...)))
}

func (es *Entities) fieldOf(def *rules.Definition, name string) *rules.Field {
	field := def.Layout.Field(name)
	if field == nil {
		es.fail(UnknownField(def, name))
	}
	return field
}

func notPlain(v value.Value) bool { return v.Type == value.Function || v.Type == value.Record }

// accept checks a value that is about to be stored.
func (es *Entities) accept(field *rules.Field, v value.Value) value.Value {
	if v.Type == value.Text {
		v = value.OfText(v.Text()) // the field says who may read it now
	}
	v, err := field.Accept(v)
	if err == nil && v.Type != value.Number && v.Type != value.Bool && v.Type != value.Entity {
		if field.Type == rules.Function || v.Has(notPlain) {
			err = text.Fault("%s cannot be given a function or an event in play: only plain data can be saved.").F(field.Name)
		} else if err = field.CheckIDs(es.Rules, v); err == nil && field.Host && field.Slot == rules.SlotModifies && field.Type == rules.Map {
			err = es.Rules.CheckModifies(v)
		}
	}
	if err != nil {
		es.fail(err)
	}
	return v
}

// Set assigns to a field of an entity.
func (es *Entities) Set(id ID, field *rules.Field, v value.Value) {
	es.MustAct()
	if v.IsNil() && field.Numeric() && !field.Host && !es.Entity(id).Def.Values[field.Slot].IsNil() {
		es.fail(text.T("%s must be a number, not nil.", "%s doit être un nombre, pas nil.").F(field.Name))
	}
	if field.Secret != rules.NotSecret {
		es.Secrets.note(id, field)
	}
	if es.Secrets.lurker != nil {
		es.Secrets.touch(id)
	}
	if !field.TakesAsIs(v) {
		v = es.accept(field, v)
	}
	if es.World.Set(id, field, v); es.World.FieldsTooLarge() {
		es.fail(errTooLarge)
	}
	if field.Slot == rules.SlotName && es.Entity(id).Def.Kind.Creature {
		es.names.distinguish(id)
	}
	if id == state.GameID && slices.Contains(es.Rules.Options, field) {
		es.Events.send(es.Rules.Host.Option, value.OfString(field.Name))
	}
}

// fill gives a new entity its fields, whatever their order, and works out again the defaults that depend on them.
func (es *Entities) fill(id ID, fields value.Value, skip ...string) {
	if fields.Type != value.Map && !fields.IsNil() && len(fields.Items()) > 0 || fields.Type > value.Nil && fields.Type < value.List {
		es.fail(text.Fault("fields are given as a table such as { turns = 2 }, not %s.").F(fields.Describe()))
	}
	def, given := es.Entity(id).Def, false
	for _, pair := range fields.Pairs() {
		if !slices.Contains(skip, pair.Key.Str()) {
			field := es.fieldOf(def, pair.Key.Text().EN)
			es.World.Store(id, field.Slot, es.accept(field, pair.Value))
			given = true
		}
	}
	if !given {
		return
	}
	if len(def.Computed) > 0 {
		es.recompute(id)
	}
	for _, field := range def.Layout.Fields {
		if e := es.Entity(id); field.Numeric() && e.IsSet(field.Slot) {
			// A number above its "max_" twin raises that, so that hp = 30 is enough.
			es.stretch(id, field, e.Get(field.Slot), field.HasMaxTwin())
		}
	}
}

// stretch is Set, but may first raise the field that bounds this one.
func (es *Entities) stretch(id ID, field *rules.Field, v value.Value, mayRaise bool) {
	if e := es.Entity(id); mayRaise && field.MaxField != "" && v.Num > e.Ceiling(field) {
		es.Set(id, e.Def.Layout.Field(field.MaxField), v)
	}
	es.Set(id, field, v)
}

func (es *Entities) recompute(id ID) {
	e := es.Entity(id)
	var due []*rules.Field
	for _, field := range e.Def.Computed {
		if !e.IsSet(field.Slot) {
			due = append(due, field)
			es.World.Store(id, field.Slot, value.Value{Type: value.Cleared})
		}
	}
	for _, field := range due {
		v := es.accept(field, es.consult(field.Compute, value.OfEntity(id)))
		if v.Same(e.Def.Values[field.Slot]) {
			v = value.Value{} // so that it goes on following the definition
		}
		es.World.Store(id, field.Slot, v)
	}
}

// Remove takes a creature, with what it owns, or a thing out of the game.
func (es *Entities) Remove(id ID) {
	es.MustAct()
	e := es.Entity(id)
	switch {
	case e.Gone:
	case e.Def.Kind.Creature:
		es.removeCreature(e)
	case e.Def.Kind.Thing:
		es.Things.Detach(id)
		es.Things.Move(id, 0)
		es.discard(id)
	default:
		es.fail(text.Fault("only a creature or a thing can be removed; an encounter ends with game:leave()."))
	}
}

// removeCreature tells nobody: what goes with him is not dropped, and what others own is only detached.
func (es *Entities) removeCreature(e *state.Entity) {
	id, owned := e.ID, e.Owned
	es.Scripts.Charge(len(es.World.Creatures) / 8)
	for _, thing := range e.Attached {
		if es.Entity(thing).Owner == 0 {
			es.discard(thing)
		} else {
			es.Things.unbear(thing)
		}
	}
	for _, thing := range owned {
		es.discard(thing)
	}
	es.World.Flow.Leave(id)
	es.World.Remove(id)
}

func (es *Entities) discard(thing ID) {
	es.World.SetBearer(thing, 0)
	es.World.SetOwner(thing, 0)
	es.World.Remove(thing)
}

// Public reports whether a field is shown to people and programs.
func Public(field *rules.Field) bool {
	return !field.Hidden && field.Type != rules.Function && (!field.Host || field.Slot == rules.SlotName || field.Slot > rules.SlotHidden)
}
