package session

import (
	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Status is what a prompt shows of one creature.
type Status struct {
	Creature        *state.Entity
	Bars            []Bar
	Notes, Attached []text.Text
	Warning         text.Text
}

// Bar is a gauge.
type Bar struct {
	Name, Shown text.Text
	Value, Max  float64
	Tone        string
}

// view calls one of the ruleset's functions that describe the game.
func (s *Session) view(fn value.Value, args ...value.Value) (result value.Value, err error) {
	err = s.Game.Look(func() { result = s.Game.Call(fn, args...) })
	return result, err
}

// Headline is the top of the status.
func (s *Session) Headline() text.Text {
	g := s.Game
	headline, err := s.view(g.Rules.Headline)
	switch flow := g.World.Flow; {
	case err != nil:
		return text.Of(err)
	case !g.Rules.Headline.IsNil():
		return g.Log.Words(headline)
	case flow.Fighting:
		return text.T("Round %d", "Round %d").F(flow.Round)
	}
	return text.Text{}
}

// StatusOf describes a creature as its game wishes. A fault in doing so is shown as its warning.
func (s *Session) StatusOf(id engine.ID) Status {
	g, e := s.Game, s.Game.Entity(id)
	said, err := s.view(g.Rules.Status, value.OfEntity(id))
	status := Status{Creature: e, Attached: s.attachedTo(e)}
	if err != nil {
		status.Warning = text.Of(err)
	} else if warning := said.Get("warning"); warning.True() {
		status.Warning = g.Log.Words(warning)
	}
	for _, bar := range said.Get("bars").Items() {
		status.Bars = append(status.Bars, newBar(g.Log.Words(bar.Get("name")), g.Log.Words(bar.Get("shown")), bar.Get("value").Num, bar.Get("max").Num, bar.Get("tone").Str()))
	}
	if health := e.Def.Kind.Health; said.Get("bars").IsNil() && health != nil {
		most := max(e.Def.Values[health.Slot].Num, e.Health())
		if _, high := health.Bounds(); !high.IsNil() {
			most = e.Ceiling(health)
		}
		status.Bars = []Bar{newBar(engine.FieldLabel(health), text.Text{}, e.Health(), most, "good")}
	}
	for _, item := range said.Get("notes").Items() {
		status.Notes = append(status.Notes, g.Log.Words(item))
	}
	return status
}

func newBar(name, shown text.Text, now, most float64, tone string) Bar {
	if shown.Empty() {
		shown = text.Plain(value.FormatNumber(now) + "/" + value.FormatNumber(most))
	}
	if tone != "good" && tone != "bad" {
		tone = "info"
	}
	return Bar{Name: name, Shown: shown, Value: now, Max: most, Tone: tone}
}

func (s *Session) attachedTo(e *state.Entity) []text.Text {
	var names []text.Text
	for _, id := range e.Attached {
		thing := s.Game.Entity(id)
		if thing.Get(rules.SlotHidden).True() || !s.Game.World.Enabled(thing) {
			continue
		}
		name := thing.Label()
		if turns := thing.Get(rules.SlotTurns); !turns.IsNil() {
			name = text.Plain("%s (%d)").F(name, turns.Int())
		}
		names = append(names, name)
	}
	return names
}

// Entities gives the game and each creature, with the effective value of every public field, as JSON would hold them.
func (s *Session) Entities() map[string]map[string]any {
	all := map[string]map[string]any{}
	if s.Game == nil {
		return all
	}
	for _, id := range append([]engine.ID{state.GameID}, s.Game.World.Creatures...) {
		e := s.Game.Entity(id)
		fields := map[string]any{"side": e.Side.String(), "down": e.Down()}
		if flow := s.Game.World.Flow; id == state.GameID {
			fields = map[string]any{"round": float64(flow.Round), "encounter": s.plain(value.OfEntity(flow.Encounter))}
		}
		for _, field := range e.Def.Layout.Visible() {
			if engine.Public(field) && (id != state.GameID || !field.Host) {
				fields[field.Name] = s.plain(e.Get(field.Slot))
			}
		}
		all[e.Word()] = fields
	}
	return all
}

func (s *Session) plain(v value.Value) any {
	switch v.Type {
	case value.Bool:
		return v.True()
	case value.Number:
		return v.Num
	case value.String, value.Text:
		return text.Safe(v.Text().In(s.Lang))
	case value.Entity:
		return s.Game.Word(v.Entity())
	case value.Definition:
		return v.Name().ID
	case value.List:
		items := make([]any, len(v.Items()))
		for i, item := range v.Items() {
			items[i] = s.plain(item)
		}
		return items
	case value.Map:
		entries := map[string]any{}
		for _, pair := range v.Pairs() {
			entries[text.Safe(pair.Key.Text().EN)] = s.plain(pair.Value)
		}
		return entries
	}
	return nil
}
