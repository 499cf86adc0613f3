package engine

import (
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

func (g *Game) setUp() {
	w := g.World
	w.Flow.Begun, w.Flow.Next = true, w.Setup.Encounter
	if w.Flow.Next == "" {
		w.Flow.Next = g.Rules.Start
	}
	if len(w.Setup.Options) == 0 {
		return
	}
	// In order of declaration, so that a broad option never undoes a finer one that follows it.
	for _, field := range g.Rules.Options {
		for _, setting := range w.Setup.Options {
			if setting.Name == field.Name {
				g.Set(state.GameID, field, setting.Value)
			}
		}
	}
}

// Go names the encounter that follows, once this step is done.
func (g *Game) Go(def *rules.Definition, fields value.Value) {
	g.MustAct()
	for _, pair := range fields.Pairs() {
		g.accept(g.fieldOf(def, pair.Key.Str()), pair.Value)
	}
	g.World.Flow.Next, g.World.Flow.NextFields = def.ID, fields
}

// Leave ends the encounter once this step is done. An empty outcome keeps the one that it has.
func (g *Game) Leave(outcome string) {
	g.MustAct()
	flow := &g.World.Flow
	flow.Leaving = true
	if outcome != "" {
		flow.Outcome = outcome
		if flow.Fighting {
			flow.Verdict = outcome
		}
	}
}

// Finish ends the game.
func (g *Game) Finish(outcome string) {
	g.MustAct()
	g.World.Flow.Over = outcome
}

func (g *Game) isOpen() bool {
	e := g.Entity(g.World.Flow.Encounter)
	return e != nil && e.Get(rules.SlotOpen).True()
}

// partyFell reports whether there is a party, and all of it is down.
func (g *Game) partyFell() bool {
	return g.anyOn(rules.Party, (*state.Entity).Down) && !g.anyOn(rules.Party, func(e *state.Entity) bool { return !e.Down() })
}

func (g *Game) enter() {
	flow := &g.World.Flow
	def, fields := g.Rules.Encounter.Definition(flow.Next), flow.NextFields
	flow.Next, flow.NextFields, flow.Leaving, flow.WantFight, flow.Outcome = "", value.Value{}, false, false, rules.Won
	if def == nil {
		g.fail(text.T("The encounter to begin is not defined.", "La rencontre à commencer n’est pas définie."))
		return
	}
	g.removeFoes(func(e *state.Entity) bool { return !e.Down() })
	g.run.entering = true
	id := g.add(def).ID
	g.fill(id, fields)
	isHub := g.Entity(id).Get(rules.SlotHub).True()
	if flow.Encounter = id; isHub {
		if flow.Hub != 0 {
			g.World.Remove(flow.Hub)
		}
		flow.Hub = id
	}
	if e := g.Entity(id); !g.Quiet && !e.Get(rules.SlotHidden).True() {
		g.Log(state.Title, e.Label())
		g.Log(state.Story, e.Get(rules.SlotText).Text())
	}
	if !isHub && !g.run.muted && !g.anyOn(rules.Party, func(*state.Entity) bool { return true }) {
		g.Call(g.Rules.Party)
	}
	for _, entry := range g.Entity(id).Get(rules.SlotFoes).Items() {
		g.spawnEntry(entry)
	}
	g.announce(g.Rules.Host.Start, value.OfEntity(id))
}

// announce sends on_start or on_return. A fight follows if foes then stand, even if the step is cut short.
func (g *Game) announce(event *rules.Event, args ...value.Value) {
	flow := &g.World.Flow
	flow.WantFight = true
	g.send(event, args...)
}

func (g *Game) spawnEntry(entry value.Value) {
	id, details, count := entry, value.Value{}, 1
	if entry.Type != value.String {
		id = entry.At(value.OfInt(1))
		if n := entry.Get("count"); n.Type == value.Number {
			count = n.Int()
		}
		details = value.OfMap(slices.DeleteFunc(slices.Clone(entry.Pairs()), func(p value.Pair) bool {
			return p.Key.Type == value.Number || p.Key.Str() == "count"
		}))
	}
	def := g.Definition(rules.AnyCreature, id)
	for range count {
		g.Spawn(def, details)
	}
}

// closeEncounter ends the encounter, and goes on to the next, back to the hub, or to the end of the game.
func (g *Game) closeEncounter() {
	flow := &g.World.Flow
	closing, outcome := flow.Encounter, flow.Outcome
	if !flow.Leaving && g.partyFell() && g.isOpen() {
		outcome = rules.Lost
	} else if outcome == "" {
		outcome = rules.Won
	}
	flow.Leaving, flow.Outcome = true, outcome
	if e := g.Entity(closing); e != nil {
		g.send(g.Rules.Host.End, value.OfEntity(closing), value.OfString(outcome))
		if flow.Next == "" && outcome == rules.Won {
			flow.Next = g.Entity(closing).Get(rules.SlotNext).Str()
		}
	}
	flow.Leaving, flow.WantFight = false, false
	if flow.Next == "" && (flow.Hub == 0 || flow.Hub == closing) && flow.Over == "" {
		flow.Over = outcome
	}
	if flow.Over != "" || closing == flow.Hub {
		return
	}
	g.World.Remove(closing)
	if flow.Encounter = flow.Hub; flow.Next == "" {
		g.removeFoes(func(e *state.Entity) bool { return !e.Down() })
		g.announce(g.Rules.Host.Return, value.OfEntity(flow.Hub), value.OfString(outcome))
	}
}

func (g *Game) removeFoes(test func(*state.Entity) bool) {
	for _, id := range g.World.Creatures {
		if e := g.Entity(id); e.Side == rules.Foes && test(e) {
			g.Remove(id)
		}
	}
}
