package engine

import (
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Encounters leads play from one scene to the next.
type Encounters struct{ *Game }

func (en *Encounters) setUp() {
	w := en.World
	w.Flow.Begun, w.Flow.Next = true, w.Setup.Encounter
	if w.Flow.Next == "" {
		w.Flow.Next = en.Rules.Start
	}
	if !w.Setup.Party.IsNil() {
		en.edits.welcome(w.Setup.Party)
	}
	if len(w.Setup.Options) == 0 {
		return
	}
	// In order of declaration, so that a broad option never undoes a finer one that follows it.
	for _, field := range en.Rules.Options {
		for _, setting := range w.Setup.Options {
			if en.Rules.Game.Layout.Field(setting.Name) == field {
				en.Entities.Set(state.GameID, field, setting.Value)
			}
		}
	}
}

// Go names the encounter that follows, once this step is done.
func (en *Encounters) Go(def *rules.Definition, fields value.Value) {
	en.MustAct()
	for _, pair := range fields.Pairs() {
		en.Entities.accept(en.Entities.fieldOf(def, pair.Key.Str()), pair.Value)
	}
	en.World.Flow.Next, en.World.Flow.NextFields = def.ID, fields
}

// Leave ends the encounter once this step is done. An empty outcome keeps the one that it has.
func (en *Encounters) Leave(outcome string) {
	en.MustAct()
	flow := &en.World.Flow
	flow.Leaving = true
	if outcome != "" {
		flow.Outcome = outcome
		if flow.Fighting {
			flow.Verdict = outcome
		}
	}
}

// Finish ends the game.
func (en *Encounters) Finish(outcome string) {
	en.MustAct()
	en.World.Flow.Over = outcome
}

func (en *Encounters) isOpen() bool {
	e := en.Entity(en.World.Flow.Encounter)
	return e != nil && e.Get(rules.SlotOpen).True()
}

// partyFell reports whether there is a party, and all of it is down.
func (en *Encounters) partyFell() bool {
	return en.Creatures.anyOn(rules.Party, (*state.Entity).Down) && !en.Creatures.anyOn(rules.Party, func(e *state.Entity) bool { return !e.Down() })
}

func (en *Encounters) enter() {
	flow := &en.World.Flow
	def, fields := en.Rules.Encounter.Definition(flow.Next), flow.NextFields
	flow.Next, flow.NextFields, flow.Leaving, flow.WantFight, flow.Outcome = "", value.Value{}, false, false, rules.Won
	if def == nil {
		en.fail(text.T("The encounter to begin is not defined.", "La rencontre à commencer n’est pas définie."))
		return
	}
	en.removeFoes(func(e *state.Entity) bool { return !e.Down() })
	en.run.entering = true
	id := en.Entities.add(def).ID
	en.Entities.fill(id, fields)
	isHub := en.Entity(id).Get(rules.SlotHub).True()
	if flow.Encounter = id; isHub {
		if flow.Hub != 0 {
			en.World.Remove(flow.Hub)
		}
		flow.Hub = id
	}
	if !en.Quiet {
		en.introduce(en.Entity(id))
	}
	if !isHub && !en.run.muted && !en.Creatures.anyOn(rules.Party, func(*state.Entity) bool { return true }) {
		en.Call(en.Rules.Party)
	}
	if en.Entering != nil {
		en.Entering()
	}
	for _, entry := range en.Entity(id).Get(rules.SlotFoes).Items() {
		en.spawnEntry(entry)
	}
	en.announce(en.Rules.Host.Start, value.OfEntity(id))
}

func (en *Encounters) introduce(e *state.Entity) {
	en.Secrets.Exposures++
	if !e.Get(rules.SlotHidden).True() {
		for _, part := range []struct {
			style state.Style
			slot  int
		}{{state.Title, rules.SlotName}, {state.Story, rules.SlotText}} {
			words := e.Get(part.slot)
			if part.slot == rules.SlotText {
				words = en.World.Text(e)
			}
			en.Log.add(state.Line{Style: part.style, Message: state.Plain(words.Text()), For: en.World.Knowers(e, e.Def.Layout.Fields[part.slot])})
		}
	}
	en.Log.Note(state.Plain(e.Get(rules.SlotNotes).Text()))
}

// announce sends on_start or on_return. A fight follows if foes then stand, even if the step is cut short.
func (en *Encounters) announce(event *rules.Event, args ...value.Value) {
	flow := &en.World.Flow
	flow.WantFight = true
	en.Events.send(event, args...)
}

func (en *Encounters) spawnEntry(entry value.Value) {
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
	def := en.Entities.Definition(rules.AnyCreature, id)
	for range count {
		en.Creatures.Spawn(def, details)
	}
}

// close ends the encounter, and goes on to the next, back to the hub, or to the end of the game.
func (en *Encounters) close() {
	flow := &en.World.Flow
	closing, outcome := flow.Encounter, flow.Outcome
	if !flow.Leaving && en.partyFell() && en.isOpen() {
		outcome = rules.Lost
	} else if outcome == "" {
		outcome = rules.Won
	}
	flow.Leaving, flow.Outcome = true, outcome
	if e := en.Entity(closing); e != nil {
		en.Events.send(en.Rules.Host.End, value.OfEntity(closing), value.OfString(outcome))
		if flow.Next == "" && outcome == rules.Won {
			flow.Next = en.Entity(closing).Get(rules.SlotNext).Str()
		}
	}
	flow.Leaving, flow.WantFight = false, false
	if flow.Next == "" && (flow.Hub == 0 || flow.Hub == closing) && flow.Over == "" {
		flow.Over = outcome
	}
	if flow.Over != "" || closing == flow.Hub {
		return
	}
	if flow.Hub == 0 {
		if en.rest(); flow.Rest != nil {
			return
		}
	}
	en.World.Remove(closing)
	if flow.Encounter = flow.Hub; flow.Next == "" {
		en.removeFoes(func(e *state.Entity) bool { return !e.Down() })
		en.announce(en.Rules.Host.Return, value.OfEntity(flow.Hub), value.OfString(outcome))
	}
	en.rest()
}

func (en *Encounters) removeFoes(test func(*state.Entity) bool) {
	for _, id := range en.World.Creatures {
		if e := en.Entity(id); e.Side == rules.Foes && test(e) {
			en.Entities.Remove(id)
		}
	}
}
