package engine

import (
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Portable is a creature with its things, as a value that can join another game: a list whose first item is
// the creature. Each item is { is, fields, … }, and an entity in a field is its place in that list, from 1.
// References to anyone else are dropped, as is whatever would end with the fight.
func (g *Game) Portable(id ID) value.Value {
	creature := g.Entity(id)
	members := append([]ID{id}, creature.Owned...)
	lasting := func(e *state.Entity) bool { return e.Bearer == id && e.Get(rules.SlotLasts).Str() != "fight" }
	for _, thing := range creature.Attached {
		if e := g.Entity(thing); e.Owner == 0 && lasting(e) {
			members = append(members, thing)
		}
	}
	items := make([]value.Value, len(members))
	for i, member := range members {
		e := g.Entity(member)
		var fields []value.Pair
		for name, v := range e.Record().Fields {
			v = v.Without(func(v value.Value) bool { return v.Type == value.Entity && !slices.Contains(members, v.Entity()) })
			fields = append(fields, named(name, renumber(v, func(id ID) ID { return ID(slices.Index(members, id) + 1) })))
		}
		item := []value.Pair{named("is", value.OfString(e.Def.String())), named("fields", value.OfMap(fields))}
		if i == 0 {
			item = append(item, named("id", value.OfString(e.Name)), named("side", value.OfString(e.Side.String())))
		} else {
			item = append(item, named("owned", value.OfBool(e.Owner == id)), named("attached", value.OfBool(lasting(e))))
		}
		items[i] = value.OfMap(item)
	}
	return value.OfList(items)
}

func named(key string, v value.Value) value.Pair {
	return value.Pair{Key: value.OfString(key), Value: v}
}

func renumber(v value.Value, to func(ID) ID) value.Value {
	switch v.Type {
	case value.Entity:
		return value.OfEntity(to(v.Entity()))
	case value.List:
		items := slices.Clone(v.Items())
		for i := range items {
			items[i] = renumber(items[i], to)
		}
		return value.OfList(items)
	case value.Map:
		pairs := slices.Clone(v.Pairs())
		for i := range pairs {
			pairs[i].Value = renumber(pairs[i].Value, to)
		}
		return value.OfMap(pairs)
	}
	return v
}

// importCreature brings in what Portable made. No handler hears of it, since he has had his on_spawn and on_gain already.
func (g *Game) importCreature(portable value.Value) ID {
	items := portable.Items()
	if len(items) == 0 {
		g.Refuse(text.T("There is no creature in that file.", "Ce fichier ne contient aucune créature."))
	}
	word := text.Safe(items[0].Get("id").Str())
	if reason := g.badName(word, true); !reason.Empty() {
		g.Refuse(reason)
	}
	members := []ID{g.add(g.Definition(rules.AnyCreature, items[0].Get("is"))).ID}
	for _, item := range items[1:] {
		members = append(members, g.add(g.Definition(rules.AnyThing, item.Get("is"))).ID)
	}
	id := members[0]
	e := g.World.Edit(id)
	e.Name, e.Side = word, g.Side(items[0].Get("side"))
	e.Manual = g.peoplePlay(e.Side)
	inThisGame := func(place ID) ID {
		if int(place) > len(members) {
			return 0
		}
		return members[place-1]
	}
	for i, item := range items {
		for _, pair := range item.Get("fields").Pairs() {
			if field := g.Entity(members[i]).Def.Layout.Field(pair.Key.Str()); field != nil {
				g.World.Store(members[i], field.Slot, g.accept(field, renumber(pair.Value, inThisGame)))
			}
		}
	}
	g.linkImported(id, members[1:], items[1:])
	g.World.Edit(id).Noted = g.Entity(id).Health()
	g.join(id)
	return id
}

// linkImported hands a creature his things, and then puts back any number that was cut down before its modifiers were all there.
func (g *Game) linkImported(id ID, things []ID, items []value.Value) {
	bounded := g.Entity(id).Def.Layout.Bounded
	bases := make([]value.Value, len(bounded))
	for i, field := range bounded {
		bases[i] = g.Entity(id).Base(field.Slot)
	}
	for i, item := range items {
		if item.Get("owned").True() || !item.Get("attached").True() {
			g.World.SetOwner(things[i], id)
		}
		if item.Get("attached").True() {
			g.World.SetBearer(things[i], id)
		}
	}
	for i, field := range bounded {
		if !g.Entity(id).Base(field.Slot).Same(bases[i]) {
			g.World.Store(id, field.Slot, bases[i])
		}
	}
}
