package engine

import (
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/value"
)

// Observer learns which definitions matter in a game. What scripts merely look at is left out.
type Observer interface {
	// Used is called when an entity acts, is an action or its argument, is named by an event, or hears one.
	Used(def *rules.Definition, byFoe bool)
}

func (g *Game) observe(e *state.Entity) {
	if e == nil || g.run.looking > 0 {
		return
	}
	holder := g.Entity(e.Owner)
	if holder == nil {
		holder = g.Entity(e.Bearer)
	}
	g.Observer.Used(e.Def, holder != nil && holder.Side == rules.Foes)
}

// observeAction takes what an action's run receives: a thing, or a record of arguments.
func (g *Game) observeAction(actor ID, second value.Value) {
	g.observe(g.Entity(actor))
	if second.Type != value.Record {
		g.observe(g.Entity(second.Entity()))
	} else if args, ok := second.Object().(*Record); ok {
		g.observeThings(args.Values)
	}
}

func (g *Game) observeThings(values []value.Value) {
	for _, v := range values {
		switch v.Type {
		case value.Entity:
			if e := g.Entity(v.Entity()); e != nil && e.Def.Kind.Thing {
				g.observe(e)
			}
		case value.Definition:
			if def := g.Rules.Named(v.Name()); def != nil && g.run.looking == 0 {
				actor := g.Entity(g.World.Flow.Actor)
				g.Observer.Used(def, actor != nil && actor.Side == rules.Foes)
			}
		case value.List:
			g.observeThings(v.Items())
		}
	}
}
