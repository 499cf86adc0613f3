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

// usage tells the Observer what is used.
type usage struct{ *Game }

func (us *usage) observe(e *state.Entity) {
	if e == nil || us.run.looking > 0 {
		return
	}
	holder := us.Entity(e.Owner)
	if holder == nil {
		holder = us.Entity(e.Bearer)
	}
	us.Observer.Used(e.Def, holder != nil && holder.Side == rules.Foes)
}

// observeAction takes what an action's run receives: a thing, or a record of arguments.
func (us *usage) observeAction(actor ID, second value.Value) {
	us.observe(us.Entity(actor))
	if second.Type != value.Record {
		us.observe(us.Entity(second.Entity()))
	} else if args, ok := second.Object().(*Record); ok {
		us.observeThings(args.Values)
	}
}

func (us *usage) observeThings(values []value.Value) {
	for _, v := range values {
		switch v.Type {
		case value.Entity:
			if e := us.Entity(v.Entity()); e != nil && e.Def.Kind.Thing {
				us.observe(e)
			}
		case value.Definition:
			if def := us.Rules.Named(v.Name()); def != nil && us.run.looking == 0 {
				actor := us.Entity(us.World.Flow.Actor)
				us.Observer.Used(def, actor != nil && actor.Side == rules.Foes)
			}
		case value.List:
			us.observeThings(v.Items())
		}
	}
}
