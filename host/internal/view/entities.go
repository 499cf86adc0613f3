package view

import (
	"slices"

	"rulehost/host/internal/binding"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Entities gives the game and each creature in sight, with the effective value of every public field that the viewer
// knows, as JSON would hold them.
func (v *View) Entities(lang text.Lang) map[string]map[string]any {
	g, all := v.Game(), map[string]map[string]any{}
	for _, id := range append([]engine.ID{state.GameID}, g.World.Creatures...) {
		e := g.Entity(id)
		fields := map[string]any{"side": e.Side.String(), "down": e.Down()}
		if flow := g.World.Flow; id == state.GameID {
			fields = map[string]any{"round": float64(flow.Round), "encounter": plain(g, value.OfEntity(flow.Encounter), lang)}
		} else if real := v.real.Entity(id); g.World.Rough(real) && v.viewer.Guesses(v.real.World, real) {
			fields["health"] = real.Condition().Text().EN
		}
		if e.Unseen {
			fields["unseen"] = true
		}
		for _, field := range e.Def.Layout.Visible() {
			if engine.Public(field) && (id != state.GameID || !field.Host) && v.KnowsField(id, field) {
				fields[field.Name] = plain(g, e.Get(field.Slot), lang)
			}
		}
		all[e.Word()] = fields
	}
	return all
}

// Fields is Entities with all else that a script could read and the viewer may: what the host works out, such as game.fighting,
// and for the GM the hidden fields, the encounters, and each creature's things under their ids.
func (v *View) Fields(lang text.Lang) map[string]map[string]any {
	g, all := v.Game(), v.Entities(lang)
	complete := func(id engine.ID, fields map[string]any) map[string]any {
		e := g.Entity(id)
		for _, field := range e.Def.Layout.Visible() {
			if v.viewer == nil && field.Type != rules.Function {
				fields[field.Name] = plain(g, e.Get(field.Slot), lang)
			}
		}
		for name, property := range binding.Properties(g, id) {
			if e.Def.Layout.Field(name) == nil && (v.viewer == nil || id == state.GameID || property.Type == value.Bool) {
				fields[name] = plain(g, property, lang)
			}
		}
		return fields
	}
	for _, id := range append([]engine.ID{state.GameID}, g.World.Creatures...) {
		e := g.Entity(id)
		fields := complete(id, all[e.Word()])
		for _, thing := range slices.Concat(e.Owned, e.Attached) {
			if _, taken := fields[g.Entity(thing).Def.ID]; !taken && v.viewer == nil {
				fields[g.Entity(thing).Def.ID] = complete(thing, map[string]any{})
			}
		}
	}
	for _, id := range []engine.ID{g.World.Flow.Encounter, g.World.Flow.Hub} {
		if id != 0 && v.viewer == nil && all[g.Word(id)] == nil {
			all[g.Word(id)] = complete(id, map[string]any{})
		}
	}
	return all
}

func plain(g *engine.Game, v value.Value, lang text.Lang) any {
	switch v.Type {
	case value.Bool:
		return v.True()
	case value.Number:
		return v.Num
	case value.String, value.Text:
		return text.Safe(v.Text().In(lang))
	case value.Entity:
		return g.Word(v.Entity())
	case value.Definition:
		return v.Name().ID
	case value.List:
		items := make([]any, len(v.Items()))
		for i, item := range v.Items() {
			items[i] = plain(g, item, lang)
		}
		return items
	case value.Map:
		entries := map[string]any{}
		for _, pair := range v.Pairs() {
			entries[text.Safe(pair.Key.Text().EN)] = plain(g, pair.Value, lang)
		}
		return entries
	}
	return nil
}
