package view

import (
	"slices"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

// Evening is the whole of a game so far, as anyone at the table saw it.
type Evening struct {
	Title text.Text
	// Lines are the story, the talk, what the rules said and the beats. Dice and the GM's commands are left out.
	Lines  []Line
	Status Status
	// Shared are the fields that travel with the party.
	Shared []Figure
	// Over is the game's outcome, if it has one.
	Over string
}

// Figure is a field's name and its value.
type Figure struct{ Name, Value text.Text }

// EveningOf is a game's evening. It is the same for every seat, so that it can be handed to any.
func EveningOf(g *engine.Game) Evening {
	v := Of(g, &state.Viewer{})
	evening := Evening{Title: g.Rules.Name, Status: v.Status(), Over: g.World.Flow.Over}
	told := []state.Style{state.Title, state.Story, state.Talk, state.Rules, state.Beat}
	// A GM's empty table is no place in the story, and its text is about commands. Nor is the GM's pace.
	backstage := []text.Text{engine.Breather}
	for _, def := range g.Rules.Encounter.Definitions {
		if def.Shipped && def.Values[rules.SlotImprovised].True() {
			backstage = append(backstage, def.Name(), def.Text())
		}
	}
	for _, entry := range g.World.Log.After(0) {
		if entry.For == nil && slices.Contains(told, entry.Style) && !slices.Contains(backstage, entry.Template) {
			evening.Lines = append(evening.Lines, lineOf(entry, v.viewer))
		}
	}
	game := v.Game().Entity(state.GameID)
	for _, field := range game.Def.Layout.Fields {
		if !field.Travels || !engine.Public(field) || !v.KnowsField(state.GameID, field) {
			continue
		} else if shown := v.Game().Log.Words(game.Get(field.Slot)); !shown.Empty() {
			evening.Shared = append(evening.Shared, Figure{engine.FieldLabel(field), shown})
		}
	}
	return evening
}
