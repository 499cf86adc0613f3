package engine

import (
	"slices"
	"strings"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// WantFight begins a fight once this step is done, if foes stand then.
func (g *Game) WantFight() {
	g.MustAct()
	g.World.Flow.WantFight = !g.World.Flow.Fighting
}

// EndFight ends the fight once this step is done.
func (g *Game) EndFight(outcome string) {
	g.MustAct()
	if flow := &g.World.Flow; flow.Fighting {
		flow.Verdict = outcome
	} else {
		flow.WantFight = false
	}
}

func (g *Game) beginFight() {
	flow := &g.World.Flow
	if flow.WantFight = false; !g.anyOn(rules.Foes, (*state.Entity).Standing) {
		return
	}
	for _, id := range g.World.Creatures {
		if e := g.Entity(id); e.Side == rules.Foes && e.Down() {
			g.Remove(id)
		}
	}
	order := make([]ID, 0, len(g.World.Creatures))
	for side := rules.Party; side <= rules.Foes; side++ {
		for _, id := range g.World.Creatures {
			if e := g.Entity(id); e.Side == side && e.Def.Kind.TakesTurns {
				order = append(order, id)
			}
		}
	}
	flow.Fighting, flow.Verdict, flow.Round, flow.Order, flow.Played, flow.Actor = true, "", 0, order, 0, 0
	g.send(g.Rules.Host.FightStart)
}

func (g *Game) endFight() {
	flow := &g.World.Flow
	outcome := flow.Verdict
	if outcome == "" {
		outcome = rules.Fled // the story moved on in mid-fight
	}
	flow.Fighting, flow.Verdict, flow.Order, flow.Played, flow.Actor, flow.Actions = false, "", nil, 0, 0, 0
	flow.Outcome = outcome
	if outcome != rules.Won && flow.Encounter != flow.Hub {
		flow.Leaving = true
	}
	attached := g.World.Attached
	g.send(g.Rules.Host.FightEnd, value.OfString(outcome))
	g.tidyUp(attached)
}

// tidyUp detaches those of these things that last only for a fight.
func (g *Game) tidyUp(things []ID) {
	g.World.Flow.Round = 0
	for _, id := range things {
		if g.Entity(id).Get(rules.SlotLasts).Str() == "fight" {
			g.Detach(id)
		}
	}
}

// interrupted reports whether something has been decided that comes before any other turn.
func (g *Game) interrupted() bool {
	flow := &g.World.Flow
	return flow.Verdict != "" || flow.Leaving || flow.Next != "" || flow.Over != "" || flow.Restart
}

func (g *Game) nextTurn() {
	g.endTurn()
	flow := &g.World.Flow
	for newRound := false; !g.interrupted(); {
		if flow.Round == 0 || flow.Played >= len(flow.Order) {
			if newRound {
				return // nobody can play; the limit on turns will end this
			}
			newRound = true
			g.beginRound()
			continue
		}
		id := flow.Order[flow.Played]
		if flow.Played++; g.Entity(id).Standing() {
			g.beginTurn(id)
			return
		}
	}
}

func (g *Game) beginRound() {
	flow := &g.World.Flow
	flow.Round, flow.Played = flow.Round+1, 0
	if flow.Round > 1 {
		// Those who get no turn still keep time, a turn a round.
		g.tick(func(clock, _ *state.Entity) bool { return !clock.Standing() || !clock.Def.Kind.TakesTurns })
	}
	if g.send(g.Rules.Host.Round, value.OfInt(flow.Round)) != nil || len(g.World.Attached) > 0 {
		g.settle()
	}
}

func (g *Game) beginTurn(id ID) {
	flow := &g.World.Flow
	flow.Actor, flow.Actions = id, 1
	flow.Turns++
	g.tick(func(clock, thing *state.Entity) bool { return clock.ID == id && endsAtStart(thing) })
	if turn := g.send(g.Rules.Host.TurnStart, value.OfEntity(id), value.OfInt(1)); turn != nil {
		if flow.Actions += turn.Values[1].Int() - 1; turn.Values[2].True() || turn.Cancelled {
			flow.Actions = 0
		}
	}
}

func (g *Game) endTurn() {
	flow := &g.World.Flow
	id := flow.Actor
	if id == 0 {
		return
	}
	flow.Actor, flow.Actions = 0, 0
	heard := g.send(g.Rules.Host.TurnEnd, value.OfEntity(id), value.OfInt(0)) != nil
	if heard || len(g.World.Attached) > 0 {
		g.tick(func(clock, thing *state.Entity) bool {
			return clock.ID == id && !endsAtStart(thing) && thing.Since < flow.Turns
		})
		g.settle()
	}
}

func endsAtStart(thing *state.Entity) bool { return thing.Get(rules.SlotEnds).Str() == "turn_start" }

// tick takes a turn from each timed thing that is due, and detaches those that have none left.
func (g *Game) tick(due func(clock, thing *state.Entity) bool) {
	for _, id := range g.World.Attached {
		thing := g.Entity(id)
		turns := thing.Get(rules.SlotTurns)
		if thing.Bearer == 0 || turns.Type != value.Number {
			continue
		}
		clock := g.Entity(thing.Get(rules.SlotClock).Entity())
		if clock == nil || !clock.Def.Kind.Creature {
			clock = g.Entity(thing.Bearer)
		}
		if !due(clock, thing) {
			continue
		}
		if g.World.Store(id, rules.SlotTurns, value.OfNumber(turns.Num-1)); turns.Num <= 1 {
			g.Detach(id)
		}
	}
}

// Reorder sorts, by rank, those who have yet to play this round.
func (g *Game) Reorder(rank func(*state.Entity) int) {
	g.MustAct()
	flow := &g.World.Flow
	if !flow.Fighting {
		g.fail(text.Plain("there is no order of play outside a fight: set it in on_fight_start or on_round."))
	}
	flow.Order = slices.Clone(flow.Order)
	slices.SortStableFunc(flow.Order[flow.Played:], func(a, b ID) int { return rank(g.Entity(a)) - rank(g.Entity(b)) })
}

// join puts a newcomer after the last of those he fights beside. If that place has gone by, he waits for the next round.
func (g *Game) join(id ID) {
	flow, e := &g.World.Flow, g.Entity(id)
	if !flow.Fighting || !e.Def.Kind.TakesTurns {
		return
	}
	place := len(flow.Order)
	for i, other := range flow.Order {
		if !g.Entity(other).Side.Against(e.Side) {
			place = i + 1
		}
	}
	flow.Order = slices.Concat(flow.Order[:place], []ID{id}, flow.Order[place:])
	if place < flow.Played {
		flow.Played++
	}
}

func (g *Game) leaveOrder(id ID) {
	flow := &g.World.Flow
	if place := slices.Index(flow.Order, id); place >= 0 && place < flow.Played {
		flow.Played--
	}
	if flow.Order = state.Without(flow.Order, id); flow.Actor == id {
		flow.Actor, flow.Actions = 0, 0
	}
}

// settle reports changes of health and falls, and then sees whether the fight is decided.
func (g *Game) settle() {
	for changed := true; changed; {
		changed = false
		for _, id := range g.World.Creatures {
			e := g.Entity(id)
			before, now := e.Noted, e.Health()
			if e.Gone || before == now {
				continue
			}
			g.World.Edit(id).Noted = now
			heard := g.send(g.Rules.Host.Health, value.OfEntity(id), value.OfNumber(before), value.OfNumber(now)) != nil
			if before > 0 && now <= 0 && g.send(g.Rules.Host.Fall, value.OfEntity(id)) != nil || heard {
				changed = true
			}
		}
	}
	if flow := &g.World.Flow; flow.Fighting && flow.Verdict == "" {
		flow.Verdict = g.verdict()
	}
}

func (g *Game) verdict() string {
	var said value.Value
	if encounter := g.Entity(g.World.Flow.Encounter); encounter != nil && !g.run.muted {
		if said = g.consult(encounter.Get(rules.SlotOutcome), value.OfEntity(encounter.ID)); said.IsNil() {
			said = g.consult(g.Rules.Outcome)
		}
	}
	switch {
	case said.True():
		return g.Outcome(said)
	case !g.anyOn(rules.Party, (*state.Entity).Standing) && (said.IsNil() || !g.anyOn(rules.Allies, (*state.Entity).Standing)):
		return rules.Lost
	case said.IsNil() && !g.anyOn(rules.Foes, (*state.Entity).Standing):
		return rules.Won
	}
	return ""
}

// Outcome reads "won", "lost" or "fled" from a script.
func (g *Game) Outcome(v value.Value) string {
	if !slices.Contains(rules.Outcomes, v.Str()) {
		g.fail(text.Plain("an outcome is one of %s, not %s.").F(strings.Join(rules.Outcomes, ", "), v.Describe()))
	}
	return v.Str()
}
