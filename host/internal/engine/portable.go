package engine

import (
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Transfers carries creatures from one game to another.
type Transfers struct{ *Game }

// Export is a creature with its things, as a value that can join another game: a list whose first item is
// the creature. Each item is { is, fields, … }, and an entity in a field is its place in that list, from 1.
// References to anyone else are dropped, as is whatever would end with the fight.
func (tr *Transfers) Export(id ID) value.Value {
	creature := tr.Entity(id)
	members := append([]ID{id}, creature.Owned...)
	lasting := func(e *state.Entity) bool { return e.Bearer == id && e.Get(rules.SlotLasts).Str() != "fight" }
	for _, thing := range creature.Attached {
		if e := tr.Entity(thing); e.Owner == 0 && lasting(e) {
			members = append(members, thing)
		}
	}
	items := make([]value.Value, len(members))
	for i, member := range members {
		e := tr.Entity(member)
		var fields []value.Pair
		var mentions state.Mentions
		for name, v := range e.Record().Fields {
			mentions.Note(tr.Rules, v)
			v = v.Without(func(v value.Value) bool { return v.Type == value.Entity && !slices.Contains(members, v.Entity()) })
			fields = append(fields, named(name, renumber(v, func(id ID) ID { return ID(slices.Index(members, id) + 1) })))
		}
		item := []value.Pair{named("is", value.OfString(e.Def.String())), named("fields", value.OfMap(fields))}
		if mentions.IDs != nil {
			item = append(item, named("ids", value.OfStrings(mentions.IDs)))
		}
		if i == 0 {
			item = append(item, named("id", value.OfString(e.Name)), named("side", value.OfString(e.Side.String())))
		} else {
			item = append(item, named("owned", value.OfBool(e.Owner == id)), named("attached", value.OfBool(lasting(e))))
			if forfeits := forfeitsOf(creature, member); forfeits != nil {
				item = append(item, named("forfeits", value.OfMap(forfeits)))
			}
		}
		items[i] = value.OfMap(item)
	}
	return value.OfList(items)
}

func forfeitsOf(creature *state.Entity, thing ID) (amounts []value.Pair) {
	for _, forfeit := range creature.Forfeits {
		if forfeit.Source == thing {
			amounts = append(amounts, named(forfeit.Field, value.OfNumber(forfeit.Amount)))
		}
	}
	return amounts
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

var errNoCreature = text.T("There is no creature in that file.", "Ce fichier ne contient aucune créature.")

// importCreature brings in what Export made. No handler hears of it, since he has had his on_spawn and on_gain already.
func (tr *Transfers) importCreature(portable value.Value) ID {
	items := portable.Items()
	if len(items) == 0 {
		tr.Refuse(errNoCreature)
	}
	word := text.Safe(items[0].Get("id").Str())
	if tr.names.holder(word, false) != nil {
		tr.Refuse(text.T("The name %q is taken: /remove whoever has it first, or start the game with --party FILE.",
			"Le nom « %s » est pris : retirez d’abord qui le porte avec /retirer, ou lancez la partie avec --party FICHIER.").F(word))
	}
	tr.names.claim(word, true, false)
	members := []ID{tr.Entities.add(tr.Entities.Definition(rules.AnyCreature, items[0].Get("is"))).ID}
	for _, item := range items[1:] {
		members = append(members, tr.Entities.add(tr.Entities.Definition(rules.AnyThing, item.Get("is"))).ID)
	}
	id := members[0]
	e := tr.World.Edit(id)
	e.Name, e.Side = word, tr.Creatures.Side(items[0].Get("side"))
	e.Manual, e.Benched, e.Unseen = tr.Creatures.peoplePlay(e.Side), items[0].Get("benched").True(), items[0].Get("unseen").True()
	inThisGame := func(place ID) ID {
		if int(place) > len(members) {
			return 0
		}
		return members[place-1]
	}
	for i, item := range items {
		renaming := renamingOf(tr.Rules, item, items)
		for _, pair := range item.Get("fields").Pairs() {
			if field := tr.Entity(members[i]).Def.Layout.Field(pair.Key.Str()); field != nil {
				tr.World.Store(members[i], field.Slot, tr.Entities.accept(field, renaming.Field(field, renumber(pair.Value, inThisGame))))
			}
		}
	}
	tr.linkImported(id, members[1:], items[1:])
	tr.World.Edit(id).Noted = tr.Entity(id).Health()
	tr.names.distinguish(id)
	tr.Turns.join(id)
	return id
}

// linkImported hands a creature his things, and then puts back any number that was cut down before its modifiers were all there.
func (tr *Transfers) linkImported(id ID, things []ID, items []value.Value) {
	var forfeits []state.Forfeit
	fields := tr.Entity(id).Def.Layout.Fields
	bases := make([]value.Value, len(fields))
	for i, field := range fields {
		bases[i] = tr.Entity(id).Base(field.Slot)
	}
	for i, item := range items {
		if item.Get("owned").True() || !item.Get("attached").True() {
			tr.World.SetOwner(things[i], id)
		}
		if item.Get("attached").True() {
			tr.World.SetBearer(things[i], id)
		}
		for _, pair := range item.Get("forfeits").Pairs() {
			forfeits = append(forfeits, state.Forfeit{Source: things[i], Field: pair.Key.Str(), Amount: pair.Value.Num})
		}
	}
	for i, field := range fields {
		if !tr.Entity(id).Base(field.Slot).Same(bases[i]) {
			tr.World.Store(id, field.Slot, bases[i])
		}
	}
	tr.World.Edit(id).Forfeits = forfeits
	tr.World.Remodify(id)
}
