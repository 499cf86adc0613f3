package engine

import (
	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Things gives, moves, attaches and uses up things.
type Things struct{ *Game }

// Give makes a thing that a creature owns.
func (th *Things) Give(owner ID, def *rules.Definition, fields value.Value) ID {
	id := th.Entities.add(def).ID
	th.Entities.fill(id, fields)
	th.Move(id, owner)
	return id
}

// Grant is the game's way to give something: its own rule if it has one. What is found comes from the story, not from a command.
func (th *Things) Grant(owner ID, def *rules.Definition, found bool) {
	switch {
	case def.Kind == th.Rules.Effect:
		th.Apply(owner, def, value.Value{})
	case !th.Rules.Give.IsNil():
		th.Call(th.Rules.Give, value.OfEntity(owner), def.Ref, value.OfBool(found))
	default:
		th.Give(owner, def, value.Value{})
	}
}

// Move changes a thing's owner, who may be nobody.
func (th *Things) Move(id, owner ID) {
	th.MustAct()
	th.mustBeInPlay(owner)
	th.Secrets.touch(owner)
	th.Secrets.touch(th.Entity(id).Owner)
	if thing := th.Entity(id); thing.Owner != 0 {
		if thing.Bearer == thing.Owner {
			th.Detach(id)
		}
		th.Events.send(th.Rules.Host.Drop, value.OfEntity(id), value.OfEntity(thing.Owner))
	}
	if th.Entity(id).Gone {
		return
	}
	if th.World.SetOwner(id, owner); owner != 0 {
		th.Events.send(th.Rules.Host.Gain, value.OfEntity(id), value.OfEntity(owner))
	}
}

func (th *Things) mustBeInPlay(id ID) {
	if e := th.Entity(id); e != nil && e.Gone {
		th.fail(text.Fault("%s has left the game.").F(e.Word()))
	}
}

// Apply makes an effect and attaches it, or stacks it on the one that is there.
func (th *Things) Apply(bearer ID, def *rules.Definition, fields value.Value) ID {
	th.MustAct()
	old := th.Held(th.Entity(bearer).Attached, def)
	stacks := def.Values[rules.SlotStacks].Str()
	if own := fields.Get("stacks"); !own.IsNil() {
		stacks = own.Str()
	}
	if old != 0 && stacks == "keep" {
		return old
	}
	id := th.Entities.add(def).ID
	th.Entities.fill(id, fields)
	switch {
	case old != 0 && stacks == "add":
		th.addUp(old, id)
		th.World.Remove(id)
		return old
	case old != 0 && stacks == "replace":
		th.Detach(old)
	}
	th.Attach(id, bearer)
	return id
}

func (th *Things) addUp(onto, from ID) {
	a, b := th.Entity(onto), th.Entity(from)
	turns, more := a.Get(rules.SlotTurns), b.Get(rules.SlotTurns)
	uses := max(a.Get(rules.SlotUses).Num, 1) + max(b.Get(rules.SlotUses).Num, 1)
	if !turns.IsNil() {
		th.World.Store(onto, rules.SlotTurns, value.OfNumber(turns.Num+more.Num))
	}
	th.World.Store(onto, rules.SlotUses, value.OfNumber(uses))
}

// Held is the first of these things that is of a definition, or zero.
func (th *Things) Held(things []ID, def *rules.Definition) ID {
	for _, id := range things {
		if th.Entity(id).Def == def {
			return id
		}
	}
	return 0
}

// Attach puts a thing on a creature, taking it off any other.
func (th *Things) Attach(id, bearer ID) {
	th.MustAct()
	th.mustBeInPlay(id)
	th.mustBeInPlay(bearer)
	th.Secrets.touch(bearer)
	if old := th.Entity(id).Bearer; old == bearer {
		return
	} else if old != 0 {
		th.Events.send(th.Rules.Host.Detach, value.OfEntity(id), value.OfEntity(old))
	}
	if !th.Entity(id).Gone {
		th.World.SetBearer(id, bearer)
		th.Events.send(th.Rules.Host.Attach, value.OfEntity(id), value.OfEntity(bearer))
	}
}

// Detach takes a thing off its bearer. One that nobody owns leaves the game.
func (th *Things) Detach(id ID) {
	th.MustAct()
	bearer := th.Entity(id).Bearer
	if bearer == 0 {
		return
	}
	th.Events.send(th.Rules.Host.Detach, value.OfEntity(id), value.OfEntity(bearer))
	if th.Entity(id).Bearer != bearer {
		return // its handler has dealt with it
	}
	if th.unbear(id); th.Entity(id).Owner == 0 {
		th.World.Remove(id)
	}
}

func (th *Things) unbear(id ID) {
	th.World.SetBearer(id, 0)
	for _, slot := range []int{rules.SlotTurns, rules.SlotClock, rules.SlotUses} {
		if th.Entity(id).IsSet(slot) {
			th.World.Store(id, slot, value.Value{})
		}
	}
}

// Spend uses a thing up by one, and detaches it when it has no use left.
func (th *Things) Spend(id ID) {
	th.MustAct()
	if uses := th.Entity(id).Get(rules.SlotUses).Num; uses > 1 {
		th.World.Store(id, rules.SlotUses, value.OfNumber(uses-1))
	} else {
		th.Detach(id)
	}
}
