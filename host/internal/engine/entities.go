package engine

import (
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// ErrFull is the refusal at state.MaxEntities.
var ErrFull = text.T("A game holds at most 10,000 creatures and things.", "Une partie contient au plus 10 000 créatures et objets.")

// Definition resolves what a script gave for a definition: itself, its id, or an entity of it.
func (g *Game) Definition(group string, id value.Value) *rules.Definition {
	var def *rules.Definition
	switch id.Type {
	case value.String:
		var err error
		if def, err = g.Rules.Find(group, id.Str()); err != nil {
			g.fail(err)
		}
	case value.Definition:
		def = g.Rules.Named(id.Name())
	case value.Entity:
		def = g.Entity(id.Entity()).Def
	}
	if def == nil || !def.Kind.In(group) {
		g.fail(text.Plain("the id of a %s is needed here, not %s.").F(group, id.Describe()))
	}
	return def
}

func (g *Game) add(def *rules.Definition) *state.Entity {
	g.MustAct()
	if g.World.Full() {
		g.fail(ErrFull)
	}
	g.Scripts.Charge(20)
	return g.World.Add(def)
}

// UnknownField is the error for a field that a definition lacks.
func UnknownField(def *rules.Definition, name string, others ...string) text.Text {
	return text.T("%s has no field %q.%s", "%s n’a pas de champ « %s ».%s").
		F(def.ID, text.Clip(name), text.Suggest(name, append(def.Layout.Names(), others...)))
}

func (g *Game) fieldOf(def *rules.Definition, name string) *rules.Field {
	field := def.Layout.Field(name)
	if field == nil {
		g.fail(UnknownField(def, name))
	}
	return field
}

func notPlain(v value.Value) bool { return v.Type == value.Function || v.Type == value.Record }

// accept checks a value that is about to be stored.
func (g *Game) accept(field *rules.Field, v value.Value) value.Value {
	v, err := field.Accept(v)
	if err == nil && v.Type != value.Number && v.Type != value.Bool && v.Type != value.Entity {
		if field.Type == rules.Function || v.Has(notPlain) {
			err = text.Plain("%s cannot be given a function or an event in play: only plain data can be saved.").F(field.Name)
		} else if err = field.CheckIDs(g.Rules, v); err == nil && field.Host && field.Slot == rules.SlotModifies && field.Type == rules.Map {
			err = g.Rules.CheckModifies(v)
		}
	}
	if err != nil {
		g.fail(err)
	}
	return v
}

// Set assigns to a field of an entity.
func (g *Game) Set(id ID, field *rules.Field, v value.Value) {
	g.MustAct()
	if v.IsNil() && field.Numeric() && !field.Host && !g.Entity(id).Def.Values[field.Slot].IsNil() {
		g.fail(text.T("%s must be a number, not nil.", "%s doit être un nombre, pas nil.").F(field.Name))
	}
	g.World.Set(id, field, g.accept(field, v))
	if id == state.GameID && slices.Contains(g.Rules.Options, field) {
		g.send(g.Rules.Host.Option, value.OfString(field.Name))
	}
}

// fill gives a new entity its fields, whatever their order, and works out again the defaults that depend on them.
func (g *Game) fill(id ID, fields value.Value, skip ...string) {
	if fields.Type != value.Map && !fields.IsNil() && len(fields.Items()) > 0 || fields.Type > value.Nil && fields.Type < value.List {
		g.fail(text.Plain("fields are given as a table such as { turns = 2 }, not %s.").F(fields.Describe()))
	}
	def, given := g.Entity(id).Def, false
	for _, pair := range fields.Pairs() {
		if !slices.Contains(skip, pair.Key.Str()) {
			field := g.fieldOf(def, pair.Key.Text().EN)
			g.World.Store(id, field.Slot, g.accept(field, pair.Value))
			given = true
		}
	}
	if !given {
		return
	}
	if len(def.Computed) > 0 {
		g.recompute(id)
	}
	for _, field := range def.Layout.Fields {
		if e := g.Entity(id); field.Numeric() && e.IsSet(field.Slot) {
			// A number above its "max_" twin raises that, so that hp = 30 is enough.
			g.stretch(id, field, e.Get(field.Slot), field.MaxField == "max_"+field.Name)
		}
	}
}

// stretch is Set, but may first raise the field that bounds this one.
func (g *Game) stretch(id ID, field *rules.Field, v value.Value, mayRaise bool) {
	if e := g.Entity(id); mayRaise && field.MaxField != "" && v.Num > e.Ceiling(field) {
		g.Set(id, e.Def.Layout.Field(field.MaxField), v)
	}
	g.Set(id, field, v)
}

func (g *Game) recompute(id ID) {
	e := g.Entity(id)
	var due []*rules.Field
	for _, field := range e.Def.Computed {
		if !e.IsSet(field.Slot) {
			due = append(due, field)
			g.World.Store(id, field.Slot, value.Value{Type: value.Cleared})
		}
	}
	for _, field := range due {
		v := g.accept(field, g.consult(field.Compute, value.OfEntity(id)))
		if v.Same(e.Def.Values[field.Slot]) {
			v = value.Value{} // so that it goes on following the definition
		}
		g.World.Store(id, field.Slot, v)
	}
}

// Remove takes a creature, with what it owns, or a thing out of the game.
func (g *Game) Remove(id ID) {
	g.MustAct()
	e := g.Entity(id)
	switch {
	case e.Gone:
	case e.Def.Kind.Creature:
		g.removeCreature(e)
	case e.Def.Kind.Thing:
		g.Detach(id)
		g.Move(id, 0)
		g.discard(id)
	default:
		g.fail(text.Plain("only a creature or a thing can be removed; an encounter ends with game:leave()."))
	}
}

// removeCreature tells nobody: what goes with him is not dropped, and what others own is only detached.
func (g *Game) removeCreature(e *state.Entity) {
	id, owned := e.ID, e.Owned
	g.Scripts.Charge(len(g.World.Creatures) / 8)
	for _, thing := range e.Attached {
		if g.Entity(thing).Owner == 0 {
			g.discard(thing)
		} else {
			g.unbear(thing)
		}
	}
	for _, thing := range owned {
		g.discard(thing)
	}
	g.leaveOrder(id)
	g.World.Remove(id)
}

func (g *Game) discard(thing ID) {
	g.World.SetBearer(thing, 0)
	g.World.SetOwner(thing, 0)
	g.World.Remove(thing)
}

// Public reports whether a field is shown to people and programs.
func Public(field *rules.Field) bool {
	return !field.Hidden && field.Type != rules.Function && (!field.Host || field.Slot == rules.SlotName || field.Slot > rules.SlotHidden)
}
