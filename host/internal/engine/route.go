package engine

import (
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Stop is one stage of an adventure. It has no ID if it is yet to be drawn.
type Stop struct {
	ID    string
	Name  text.Text
	State string
}

// The states of a stop. One that is still to come, but not next, has none.
const (
	Played  = "played"
	Skipped = "skipped"
	Here    = "here"
	Coming  = "next"
)

// Route is the adventure as its hub's function `outline` gives it, or else the chain of encounters that this one is in.
func (en *Encounters) Route() (stops []Stop, err error) {
	flow := &en.World.Flow
	var outline value.Value
	if hub := en.Entity(flow.Hub); hub != nil {
		if field := hub.Def.Layout.Field(text.Marked("outline")); field != nil && field.Type == rules.Function {
			err = en.Look(func() { outline = en.Call(hub.Base(field.Slot), value.OfEntity(hub.ID)) })
		}
	}
	for _, item := range outline.Items() {
		stop := Stop{ID: text.Unmarked(item.Get("id").Str()), Name: en.Log.Words(item.Get("name")), State: item.Get("state").Str()}
		if def := en.Rules.Encounter.Definition(item.Get("id").Str()); def != nil && stop.Name.Empty() {
			stop.Name = def.Name()
		}
		stops = append(stops, stop)
	}
	if slices.ContainsFunc(stops, func(s Stop) bool { return s.State == Here || s.State == Coming && flow.Encounter == flow.Hub }) {
		return stops, err
	}
	// A scene from outside the route goes after those that have been played.
	place := slices.IndexFunc(stops, func(s Stop) bool { return s.State != Played && s.State != Skipped })
	if place < 0 {
		place = len(stops)
	}
	return slices.Insert(stops, place, en.chain(stops == nil)...), err
}

// chain follows next from the encounter under way and, if asked, back to the first that leads to it.
func (en *Encounters) chain(backwards bool) (stops []Stop) {
	flow, kind := &en.World.Flow, en.Rules.Encounter
	scene := en.Entity(flow.Encounter)
	if scene == nil {
		return nil
	}
	isNew := func(def *rules.Definition) bool {
		return def != nil && !slices.ContainsFunc(stops, func(s Stop) bool { return s.ID == text.Unmarked(def.ID) })
	}
	stopAt := func(def *rules.Definition, state string) Stop { return Stop{text.Unmarked(def.ID), def.Name(), state} }
	stops = []Stop{stopAt(scene.Def, Here)}
	next, state := kind.Definition(scene.Get(rules.SlotNext).Str()), ""
	if flow.Rest != nil {
		next, state = kind.Definition(flow.Rest.Next), Coming
		if flow.Encounter != flow.Hub {
			stops[0].State = Played
		}
	}
	for ; isNew(next); next, state = kind.Definition(next.Values[rules.SlotNext].Str()), "" {
		stops = append(stops, stopAt(next, state))
	}
	for first := scene.Def; backwards; {
		i := slices.IndexFunc(kind.Definitions, func(def *rules.Definition) bool {
			return isNew(def) && kind.Definition(def.Values[rules.SlotNext].Str()) == first
		})
		if i < 0 {
			break
		}
		first = kind.Definitions[i]
		stops = slices.Insert(stops, 0, stopAt(first, ""))
	}
	return stops
}
