// Package view is the one way out for what a game holds: everything that a seat is shown is made here, from the lines
// that it may hear and from a veiled fork that never had the rest. It gives facts, in both languages, and lays nothing out.
package view

import (
	"slices"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// View is a game as one viewer knows it. It is good until the game changes.
type View struct {
	real   *engine.Game
	viewer *state.Viewer
	// low and high are the veiled forks, made when first needed. They are one if nothing had to be guessed.
	low, high *engine.Game
	// status is kept, so that asking for it again takes nothing from the budget.
	status *Status
}

// Of is the view of a viewer, who is the GM if nil.
func Of(g *engine.Game, viewer *state.Viewer) *View {
	if viewer == nil {
		return &View{real: g, low: g, high: g}
	}
	return &View{real: g, viewer: viewer}
}

// Game is the game to read names and fields from. A field that the viewer does not know holds a guess.
func (v *View) Game() *engine.Game {
	if v.low == nil {
		var guessed bool
		v.low, guessed = v.real.Secrets.Veil(engine.Mode{}, v.real.World, v.viewer, state.LowGuess)
		if v.high = v.low; guessed {
			v.high, _ = v.real.Secrets.Veil(engine.Mode{}, v.real.World, v.viewer, state.HighGuess)
		}
	}
	return v.low
}

// both works something out under each guess. What differs between the two rests on a secret.
func both[T any](v *View, work func(g *engine.Game) T) (low, high T) {
	if low = work(v.Game()); v.high == v.low {
		return low, low
	}
	return low, work(v.high)
}

// KnowsField reports whether the viewer may read a field of an entity that he sees.
func (v *View) KnowsField(id engine.ID, field *rules.Field) bool {
	return v.viewer.Hears(v.real.World.Knowers(v.real.Entity(id), field))
}

// KnowsDefault reports whether he may read a field of a definition that he knows.
func (v *View) KnowsDefault(def *rules.Definition, field *rules.Field) bool {
	rough := v.real.World.Table.Rough && def.Kind.Creature && def.Kind.Side == rules.Foes && def.Kind.IsHealth(field)
	return v.viewer == nil || field.Secret == rules.NotSecret && !rough && !field.Hidden
}

// Knows reports whether he may hear of a definition: a player knows no encounter, and no foe that he has not met.
func (v *View) Knows(def *rules.Definition) bool {
	switch r := v.real.Rules; {
	case v.viewer == nil:
		return true
	case def.Kind == r.Encounter:
		return false
	case def.Kind.Creature && (def.Kind.Side == rules.Foes || def.Hidden()):
		return v.Game().World.HasMet(def)
	case def.DerivedFrom != nil && !v.Knows(def.DerivedFrom) || def.Hidden():
		return v.holds(def)
	}
	return true
}

// holds reports whether a creature in sight has a thing of a definition.
func (v *View) holds(def *rules.Definition) bool {
	g := v.Game()
	return def.Kind.Thing && def.Layout.Fields[rules.SlotName].Secret == rules.NotSecret && slices.ContainsFunc(g.World.Creatures, func(id engine.ID) bool {
		return g.Things.Held(g.Entity(id).Owned, def) != 0
	})
}

// Catalogue is the rules with only the definitions and the actions that he may hear of, to list and to search.
func (v *View) Catalogue() *rules.Rules {
	if v.viewer == nil {
		return v.real.Rules
	}
	return v.real.Rules.Only(v.Knows, v.KnowsAction)
}

// KnowsAction reports whether he may hear of an action: not the GM's, nor that of another scene.
func (v *View) KnowsAction(action *rules.Action) bool {
	switch scene := v.real.Entity(v.real.World.Flow.Encounter); {
	case v.viewer == nil:
		return true
	case action.Encounter != "" && (scene == nil || scene.Def.ID != action.Encounter):
		return false
	case action.By == rules.ByGM:
		return !action.Delegate.IsNil() && v.viewer.Owns(v.real.Entity(v.real.Actions.Delegate(action)))
	}
	return true
}

// Question is a question that is the viewer's to answer, without what he may not know of it.
func (v *View) Question(real *engine.Question) *engine.Question {
	if v.viewer == nil {
		return real
	}
	q := &engine.Question{Who: real.Who, Kind: real.Kind, Prompt: real.Prompt, Min: real.Min, Max: real.Max, Totals: real.Totals, Extras: real.Extras, Verbs: real.Verbs,
		Topic: real.Topic, Param: real.Param, Menu: real.Menu, Draft: real.Draft, For: real.For, Party: real.Party}
	if real.Wording != nil {
		q.Prompt = real.Wording.For(v.viewer)
	}
	type rewording struct {
		engine.Option
		plain text.Text
		ok    bool
	}
	for _, option := range real.Options {
		low, high := both(v, func(g *engine.Game) (r rewording) {
			r.Option, r.plain, r.ok = g.Questions.Reword(option)
			return r
		})
		if low.Text != high.Text {
			low.Text = agreed(low.plain, high.plain)
		}
		if low.ok {
			q.Options = append(q.Options, low.Option)
		}
	}
	return q
}

// agreed is a text that came out the same under both guesses, or else nothing.
func agreed(low, high text.Text) text.Text {
	if low != high {
		return text.Text{}
	}
	return low
}

// consult calls one of the ruleset's functions that describe the game.
func consult(g *engine.Game, fn value.Value, args ...value.Value) (result value.Value, err error) {
	err = g.Look(func() { result = g.Call(fn, args...) })
	return result, err
}
