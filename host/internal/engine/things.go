package engine

import (
	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Give makes a thing that a creature owns.
func (g *Game) Give(owner ID, def *rules.Definition, fields value.Value) ID {
	id := g.add(def).ID
	g.fill(id, fields)
	g.Move(id, owner)
	return id
}

// Grant is the game's way to give something: its own rule if it has one. What is found comes from the story, not from a command.
func (g *Game) Grant(owner ID, def *rules.Definition, found bool) {
	switch {
	case def.Kind == g.Rules.Effect:
		g.Apply(owner, def, value.Value{})
	case !g.Rules.Give.IsNil():
		g.Call(g.Rules.Give, value.OfEntity(owner), def.Ref, value.OfBool(found))
	default:
		g.Give(owner, def, value.Value{})
	}
}

// Move changes a thing's owner, who may be nobody.
func (g *Game) Move(id, owner ID) {
	g.MustAct()
	g.mustBeInPlay(owner)
	if thing := g.Entity(id); thing.Owner != 0 {
		if thing.Bearer == thing.Owner {
			g.Detach(id)
		}
		g.send(g.Rules.Host.Drop, value.OfEntity(id), value.OfEntity(thing.Owner))
	}
	if g.Entity(id).Gone {
		return
	}
	if g.World.SetOwner(id, owner); owner != 0 {
		g.send(g.Rules.Host.Gain, value.OfEntity(id), value.OfEntity(owner))
	}
}

func (g *Game) mustBeInPlay(id ID) {
	if e := g.Entity(id); e != nil && e.Gone {
		g.fail(text.Plain("%s has left the game.").F(e.Word()))
	}
}

// Apply makes an effect and attaches it, or stacks it on the one that is there.
func (g *Game) Apply(bearer ID, def *rules.Definition, fields value.Value) ID {
	g.MustAct()
	old := g.Held(g.Entity(bearer).Attached, def)
	stacks := def.Values[rules.SlotStacks].Str()
	if own := fields.Get("stacks"); !own.IsNil() {
		stacks = own.Str()
	}
	if old != 0 && stacks == "keep" {
		return old
	}
	id := g.add(def).ID
	g.fill(id, fields)
	switch {
	case old != 0 && stacks == "add":
		g.addUp(old, id)
		g.World.Remove(id)
		return old
	case old != 0 && stacks == "replace":
		g.Detach(old)
	}
	g.Attach(id, bearer)
	return id
}

func (g *Game) addUp(onto, from ID) {
	a, b := g.Entity(onto), g.Entity(from)
	turns, more := a.Get(rules.SlotTurns), b.Get(rules.SlotTurns)
	uses := max(a.Get(rules.SlotUses).Num, 1) + max(b.Get(rules.SlotUses).Num, 1)
	if !turns.IsNil() {
		g.World.Store(onto, rules.SlotTurns, value.OfNumber(turns.Num+more.Num))
	}
	g.World.Store(onto, rules.SlotUses, value.OfNumber(uses))
}

// Held is the first of these things that is of a definition, or zero.
func (g *Game) Held(things []ID, def *rules.Definition) ID {
	for _, id := range things {
		if g.Entity(id).Def == def {
			return id
		}
	}
	return 0
}

// Attach puts a thing on a creature, taking it off any other.
func (g *Game) Attach(id, bearer ID) {
	g.MustAct()
	g.mustBeInPlay(id)
	g.mustBeInPlay(bearer)
	if old := g.Entity(id).Bearer; old == bearer {
		return
	} else if old != 0 {
		g.send(g.Rules.Host.Detach, value.OfEntity(id), value.OfEntity(old))
	}
	if !g.Entity(id).Gone {
		g.World.SetBearer(id, bearer)
		g.send(g.Rules.Host.Attach, value.OfEntity(id), value.OfEntity(bearer))
	}
}

// Detach takes a thing off its bearer. One that nobody owns leaves the game.
func (g *Game) Detach(id ID) {
	g.MustAct()
	bearer := g.Entity(id).Bearer
	if bearer == 0 {
		return
	}
	g.send(g.Rules.Host.Detach, value.OfEntity(id), value.OfEntity(bearer))
	if g.Entity(id).Bearer != bearer {
		return // its handler has dealt with it
	}
	if g.unbear(id); g.Entity(id).Owner == 0 {
		g.World.Remove(id)
	}
}

func (g *Game) unbear(id ID) {
	g.World.SetBearer(id, 0)
	for _, slot := range []int{rules.SlotTurns, rules.SlotClock, rules.SlotUses} {
		if g.Entity(id).IsSet(slot) {
			g.World.Store(id, slot, value.Value{})
		}
	}
}

// Spend uses a thing up by one, and detaches it when it has no use left.
func (g *Game) Spend(id ID) {
	g.MustAct()
	if uses := g.Entity(id).Get(rules.SlotUses).Num; uses > 1 {
		g.World.Store(id, rules.SlotUses, value.OfNumber(uses-1))
	} else {
		g.Detach(id)
	}
}
