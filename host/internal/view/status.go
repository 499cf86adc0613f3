package view

import (
	"slices"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Status is what a prompt shows above its choices.
type Status struct {
	Headline  text.Text
	Creatures []Creature
	// Order has the ids of the creatures in order of play, during a fight.
	Order []string
}

// Creature is one creature's part of it.
type Creature struct {
	ID                            string
	Name                          text.Text
	Side                          rules.Side
	Acting, Down, Benched, Unseen bool
	Bars                          []Bar
	Notes, Attached               []text.Text
	Warning                       text.Text
}

// Bar is a gauge. One without a Max has only its figure.
type Bar struct {
	Name, Shown text.Text
	Value, Max  float64
	Tone        string
}

// Status describes the creatures as their game wishes. A fault in doing so is shown to the GM in its place.
func (v *View) Status() Status {
	if v.status == nil {
		v.status = new(v.describe())
	}
	return *v.status
}

func (v *View) describe() Status {
	g := v.Game()
	status := Status{Headline: agreed(both(v, v.headline))}
	for _, id := range inOrderOfPlay(g.World) {
		if leftBehind(g.World, g.Entity(id)) {
			continue
		}
		low, high := both(v, func(g *engine.Game) Creature { return v.creature(g, id) })
		if v.low != v.high {
			low = v.reconcile(id, low, high)
		}
		status.Creatures = append(status.Creatures, low)
	}
	for _, id := range g.World.Flow.Order {
		status.Order = append(status.Order, g.Word(id))
	}
	return status
}

// leftBehind reports whether a creature is a foe who fell in an earlier scene. It stays in the game, for scripts, until the next foes come.
func leftBehind(w *state.World, e *state.Entity) bool {
	scene := w.Entity(w.Flow.Encounter)
	if e.Side != rules.Foes || !e.Down() || scene == nil || slices.Contains(w.Flow.Order, e.ID) {
		return false
	}
	backAtHub := scene.ID == w.Flow.Hub && !w.Flow.Fighting && w.Flow.Rest == nil && w.Flow.Over == ""
	return e.Arrival < scene.Arrival || backAtHub
}

// inOrderOfPlay lists those who have a turn in the fight, if there is one, and then the others in order of arrival.
// A friend of a kind that takes no turns stands with his side.
func inOrderOfPlay(w *state.World) []engine.ID {
	hasTurn := make(map[engine.ID]bool, len(w.Flow.Order))
	for _, id := range w.Flow.Order {
		hasTurn[id] = true
	}
	listed, others := slices.Clone(w.Flow.Order), []engine.ID(nil)
	for _, id := range w.Creatures {
		switch e := w.Entity(id); {
		case hasTurn[id]:
		case len(hasTurn) == 0 || e.Def.Kind.TakesTurns || e.Side == rules.Foes:
			others = append(others, id)
		default:
			place := len(listed)
			for place > 0 && !comesBefore(w.Entity(listed[place-1]), e) {
				place--
			}
			listed = slices.Insert(listed, place, id)
		}
	}
	return append(listed, others...)
}

func comesBefore(a, b *state.Entity) bool {
	return a.Side < b.Side || a.Side == b.Side && a.Arrival < b.Arrival
}

func (v *View) fault(err error) text.Text {
	if v.viewer != nil {
		return text.Text{}
	}
	return text.Of(err)
}

func (v *View) headline(g *engine.Game) text.Text {
	headline, err := consult(g, g.Rules.Headline)
	switch flow := g.World.Flow; {
	case err != nil:
		return v.fault(err)
	case !g.Rules.Headline.IsNil():
		return g.Log.Words(headline)
	case flow.Fighting:
		return text.T("Round %d", "Round %d").F(flow.Round)
	}
	return text.Text{}
}

func (v *View) creature(g *engine.Game, id engine.ID) Creature {
	e, words := g.Entity(id), g.Log.Words
	c := Creature{ID: e.Name, Name: e.Label(), Side: e.Side, Acting: id == g.World.Flow.Actor,
		Down: e.Down(), Benched: e.Benched, Unseen: e.Unseen, Attached: attachedTo(g, e)}
	said, err := consult(g, g.Rules.Status, value.OfEntity(id))
	if err != nil {
		c.Warning = v.fault(err)
	} else if warning := said.Get("warning"); warning.True() {
		c.Warning = words(warning)
	}
	for _, bar := range said.Get("bars").Items() {
		c.Bars = append(c.Bars, newBar(words(bar.Get("name")), words(bar.Get("shown")), bar.Get("value").Num, bar.Get("max").Num, bar.Get("tone").Str()))
	}
	if health := e.Def.Kind.Health; said.Get("bars").IsNil() && health != nil {
		c.Bars = []Bar{newBar(engine.FieldLabel(health), text.Text{}, e.Health(), e.FullHealth(), "good")}
	}
	for _, item := range said.Get("notes").Items() {
		c.Notes = append(c.Notes, words(item))
	}
	for _, item := range e.Get(rules.SlotItems).Items() {
		c.Notes = append(c.Notes, item.Text())
	}
	return c
}

// reconcile keeps what is the same under both guesses, and puts a rough health in place of an exact one.
func (v *View) reconcile(id engine.ID, low, high Creature) Creature {
	c, real := low, v.real.Entity(id)
	c.Warning, c.Bars = agreed(low.Warning, high.Warning), nil
	c.Notes = slices.DeleteFunc(low.Notes, func(note text.Text) bool { return !slices.Contains(high.Notes, note) })
	c.Attached = slices.DeleteFunc(low.Attached, func(name text.Text) bool { return !slices.Contains(high.Attached, name) })
	rough := v.real.World.Rough(real) && v.viewer.Guesses(v.real.World, real)
	inWords := func(name text.Text) Bar {
		rough = false
		return Bar{Name: name, Shown: real.Condition().Text(), Value: float64(real.Condition()), Max: float64(state.Unhurt), Tone: "good"}
	}
	for i, bar := range low.Bars[:min(len(low.Bars), len(high.Bars))] {
		switch other := high.Bars[i]; {
		case bar.Name != other.Name:
		case rough && bar.Value == v.low.Entity(id).Health() && other.Value == v.high.Entity(id).Health():
			c.Bars = append(c.Bars, inWords(bar.Name))
		case bar == other:
			c.Bars = append(c.Bars, bar)
		case bar.Shown == other.Shown && bar.Value == other.Value:
			c.Bars = append(c.Bars, Bar{Name: bar.Name, Shown: bar.Shown, Value: bar.Value, Tone: bar.Tone})
		}
	}
	if rough {
		c.Bars = slices.Insert(c.Bars, 0, inWords(engine.FieldLabel(real.Def.Kind.Health)))
	}
	return c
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

func attachedTo(g *engine.Game, e *state.Entity) []text.Text {
	var names []text.Text
	for _, id := range e.Attached {
		thing := g.Entity(id)
		if thing.Get(rules.SlotHidden).True() || !g.World.Enabled(thing) {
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
