package engine

import (
	"slices"
	"strings"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Turns runs fights: rounds, the order of play, and what lasts for some turns.
type Turns struct{ *Game }

// WantFight begins a fight once this step is done, if foes stand then.
func (tn *Turns) WantFight() {
	tn.MustAct()
	tn.World.Flow.WantFight = !tn.World.Flow.Fighting
}

// EndFight ends the fight once this step is done.
func (tn *Turns) EndFight(outcome string) {
	tn.MustAct()
	if flow := &tn.World.Flow; flow.Fighting {
		flow.Verdict = outcome
	} else {
		flow.WantFight = false
	}
}

func (tn *Turns) beginFight() {
	flow := &tn.World.Flow
	if flow.WantFight = false; !tn.Creatures.anyOn(rules.Foes, (*state.Entity).Standing) {
		return
	}
	for _, id := range tn.World.Creatures {
		if e := tn.Entity(id); e.Side == rules.Foes && e.Down() {
			tn.Entities.Remove(id)
		}
	}
	tn.Search.thought = 0
	order := make([]ID, 0, len(tn.World.Creatures))
	for side := rules.Party; side <= rules.Foes; side++ {
		for _, id := range tn.World.Creatures {
			if e := tn.Entity(id); e.Side == side && e.Def.Kind.TakesTurns {
				order = append(order, id)
			}
		}
	}
	flow.Fighting, flow.Verdict, flow.Round, flow.Order, flow.Played, flow.Actor = true, "", 0, order, 0, 0
	tn.Secrets.revealLast()
	tn.Log.fightBegins()
	tn.Events.send(tn.Rules.Host.FightStart)
}

func (tn *Turns) endFight() {
	flow := &tn.World.Flow
	outcome := flow.Verdict
	if outcome == "" {
		outcome = rules.Fled // the story moved on in mid-fight
	}
	flow.Fighting, flow.Verdict, flow.Order, flow.Played, flow.Actor, flow.Actions = false, "", nil, 0, 0, 0
	flow.Outcome, flow.Early = outcome, nil
	if outcome != rules.Won && flow.Encounter != flow.Hub {
		flow.Leaving = true
	}
	tn.Log.fightEnds(outcome)
	attached := tn.World.Attached
	var routed []ID
	if flow.Routed {
		flow.Routed, routed = false, tn.Creatures.Standing(rules.Foes)
	}
	tn.Events.send(tn.Rules.Host.FightEnd, value.OfString(outcome))
	if routed != nil {
		tn.Encounters.removeFoes(func(e *state.Entity) bool { return slices.Contains(routed, e.ID) })
	}
	tn.tidyUp(attached)
}

// tidyUp detaches those of these things that last only for a fight.
func (tn *Turns) tidyUp(things []ID) {
	tn.World.Flow.Round = 0
	for _, id := range things {
		if tn.Entity(id).Get(rules.SlotLasts).Str() == "fight" {
			tn.Things.Detach(id)
		}
	}
}

// interrupted reports whether something has been decided that comes before any other turn.
func (tn *Turns) interrupted() bool {
	flow := &tn.World.Flow
	return flow.Verdict != "" || flow.Leaving || flow.Next != "" || flow.Over != "" || flow.Restart
}

func (tn *Turns) nextTurn() {
	tn.endTurn()
	flow := &tn.World.Flow
	for newRound := false; !tn.interrupted(); {
		if flow.Round == 0 || flow.Played >= len(flow.Order) {
			if newRound {
				return // nobody can play; the limit on turns will end this
			}
			newRound = true
			tn.beginRound()
			continue
		}
		id := flow.Order[flow.Played]
		if flow.Played++; tn.Entity(id).Standing() && !slices.Contains(flow.Early, id) {
			tn.beginTurn(id)
			return
		}
	}
}

func (tn *Turns) beginRound() {
	flow := &tn.World.Flow
	flow.Round, flow.Played, flow.Early = flow.Round+1, 0, nil
	if flow.Round > 1 {
		// Those who get no turn still keep time, a turn a round.
		tn.tick(func(clock, _ *state.Entity) bool { return !clock.Standing() || !clock.Def.Kind.TakesTurns })
	}
	if tn.Events.send(tn.Rules.Host.Round, value.OfInt(flow.Round)) != nil || len(tn.World.Attached) > 0 {
		tn.settle()
	}
}

func (tn *Turns) beginTurn(id ID) {
	tn.Secrets.lookAs(id)
	if tn.Entity(id).Unseen {
		tn.Secrets.lurk(id, func() { tn.openTurn(id) })
	} else {
		tn.openTurn(id)
	}
	tn.Secrets.lookAtAll()
}

func (tn *Turns) openTurn(id ID) {
	flow := &tn.World.Flow
	flow.Actor, flow.Actions = id, 1
	flow.Turns++
	tn.tick(func(clock, thing *state.Entity) bool { return clock.ID == id && endsAtStart(thing) })
	if turn := tn.Events.send(tn.Rules.Host.TurnStart, value.OfEntity(id), value.OfInt(1)); turn != nil {
		if flow.Actions += turn.Values[1].Int() - 1; turn.Values[2].True() || turn.Cancelled {
			flow.Actions = 0
		}
	}
}

func (tn *Turns) endTurn() {
	id, changed := tn.World.Flow.Actor, false
	if id == 0 {
		return
	}
	tn.Secrets.lookAs(id)
	if tn.Entity(id).Unseen {
		tn.Secrets.lurk(id, func() { changed = tn.closeTurn(id) })
	} else {
		changed = tn.closeTurn(id)
	}
	if tn.Secrets.lookAtAll(); changed {
		tn.settle()
	}
}

// closeTurn reports whether any script may have run.
func (tn *Turns) closeTurn(id ID) bool {
	flow := &tn.World.Flow
	flow.Actor, flow.Actions = 0, 0
	if tn.Events.send(tn.Rules.Host.TurnEnd, value.OfEntity(id), value.OfInt(0)) == nil && len(tn.World.Attached) == 0 {
		return false
	}
	tn.tick(func(clock, thing *state.Entity) bool {
		return clock.ID == id && !endsAtStart(thing) && thing.Since < flow.Turns
	})
	return true
}

func endsAtStart(thing *state.Entity) bool { return thing.Get(rules.SlotEnds).Str() == "turn_start" }

// tick takes a turn from each timed thing that is due, and detaches those that have none left.
func (tn *Turns) tick(due func(clock, thing *state.Entity) bool) {
	for _, id := range tn.World.Attached {
		thing := tn.Entity(id)
		turns := thing.Get(rules.SlotTurns)
		if thing.Bearer == 0 || turns.Type != value.Number {
			continue
		}
		clock := tn.Entity(thing.Get(rules.SlotClock).Entity())
		if clock == nil || !clock.Def.Kind.Creature {
			clock = tn.Entity(thing.Bearer)
		}
		if !due(clock, thing) {
			continue
		}
		if tn.World.Store(id, rules.SlotTurns, value.OfNumber(turns.Num-1)); turns.Num <= 1 {
			tn.Things.Detach(id)
		}
	}
}

// Reorder sorts, by rank, those who have yet to play this round.
func (tn *Turns) Reorder(rank func(*state.Entity) int) {
	tn.MustAct()
	flow := &tn.World.Flow
	if !flow.Fighting {
		tn.fail(text.Fault("there is no order of play outside a fight: set it in on_fight_start or on_round."))
	}
	flow.Order = slices.Clone(flow.Order)
	slices.SortStableFunc(flow.Order[flow.Played:], func(a, b ID) int { return rank(tn.Entity(a)) - rank(tn.Entity(b)) })
}

// join puts a newcomer after the last of his side, or else beside its friends. If that place has gone by, he waits for the next round.
func (tn *Turns) join(id ID) {
	flow, e := &tn.World.Flow, tn.Entity(id)
	if !flow.Fighting || !e.Def.Kind.TakesTurns {
		return
	}
	place, ownSide := len(flow.Order), false
	for i, other := range flow.Order {
		switch side := tn.Entity(other).Side; {
		case side == e.Side:
			place, ownSide = i+1, true
		case ownSide || side.Against(e.Side):
		case e.Side == rules.Party:
			place = min(place, i)
		default:
			place = i + 1
		}
	}
	flow.Order = slices.Concat(flow.Order[:place], []ID{id}, flow.Order[place:])
	if place < flow.Played {
		flow.Played++
	}
}

// rejoin moves someone who has changed sides to his new side's place. He never has two turns in the round.
func (tn *Turns) rejoin(id ID) {
	flow := &tn.World.Flow
	place := slices.Index(flow.Order, id)
	if place < 0 {
		return
	} else if place < flow.Played {
		flow.Played, flow.Early = flow.Played-1, state.With(flow.Early, id)
	}
	flow.Order = state.Without(flow.Order, id)
	tn.join(id)
}

// settle reports changes of health and falls, and then sees whether the fight is decided.
func (tn *Turns) settle() {
	tn.Secrets.lookAtAll()
	var stands [rules.Foes + 1]bool
	anyUnseen := false
	for changed := true; changed; {
		changed, stands = false, [len(stands)]bool{}
		for _, id := range tn.World.Creatures {
			e := tn.Entity(id)
			before, now := e.Noted, e.Health()
			stands[e.Side] = stands[e.Side] || now > 0 && !e.Benched && !e.Gone
			if anyUnseen = anyUnseen || e.Unseen; e.Gone || before == now {
				continue
			}
			if tn.World.Edit(id).Noted = now; before <= 0 && now > 0 {
				tn.Log.Tell(state.Rules, text.T("{1} gets up again.", "{1} se relève."), value.OfEntity(id))
			}
			heard := tn.Events.send(tn.Rules.Host.Health, value.OfEntity(id), value.OfNumber(before), value.OfNumber(now)) != nil
			if before > 0 && now <= 0 && tn.Creatures.fall(id, before-now) || heard {
				changed = true
			}
		}
	}
	if flow := &tn.World.Flow; flow.Fighting && flow.Verdict == "" {
		if anyUnseen {
			tn.Secrets.revealLast()
		}
		flow.Verdict = tn.verdict(stands)
	}
}

// verdict is how the fight has ended, if it has, given the sides that have someone standing.
func (tn *Turns) verdict(stands [rules.Foes + 1]bool) string {
	var said value.Value
	if encounter := tn.Entity(tn.World.Flow.Encounter); encounter != nil && !tn.run.muted {
		if said = tn.consult(encounter.Base(rules.SlotOutcome), value.OfEntity(encounter.ID)); said.IsNil() {
			said = tn.consult(tn.Rules.Outcome)
		}
	}
	if said.True() {
		return tn.Outcome(said)
	}
	switch {
	case !stands[rules.Party] && (said.IsNil() || !stands[rules.Allies]):
		return rules.Lost
	case said.IsNil() && !stands[rules.Foes]:
		return rules.Won
	}
	return ""
}

// Outcome reads "won", "lost" or "fled" from a script.
func (tn *Turns) Outcome(v value.Value) string {
	if !slices.Contains(rules.Outcomes, v.Str()) {
		tn.fail(text.Fault("an outcome is one of %s, not %s.").F(strings.Join(rules.Outcomes, ", "), v.Describe()))
	}
	return v.Str()
}
