package engine

import (
	"slices"
	"strings"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// A game words its own log, so the host cannot tell from it who fell or what was found. It therefore compares the world
// before and after each step, and notes as beats what anyone at the table could see had changed. A recap is made of these.

// beat writes one. Its words are names, and its numbers figures.
func (lg *Log) beat(kind string, facts ...value.Value) {
	message := state.Plain(text.Plain(kind))
	for _, fact := range append([]value.Value{value.OfInt(max(lg.World.Flow.Round, 1))}, facts...) {
		blank := lg.facts(fact)
		if blank.ID == "" && blank.Number == nil {
			blank.ID = kind
		}
		if blank.For != nil {
			return
		}
		message.Blanks = append(message.Blanks, blank)
	}
	// It is an aside so that it counts for nothing in a question's id or in a player's right to undo.
	lg.World.Log = lg.World.Log.Append(state.Line{Style: state.Beat, Message: message, Aside: true})
}

// fightBegins and fightEnds are written as they happen, so that the lines around them fall on the right side.
func (lg *Log) fightBegins() {
	if lg.Quiet {
		return
	}
	var foes []value.Value
	for _, id := range lg.World.Creatures {
		if e := lg.Entity(id); e.Side == rules.Foes && e.Standing() && !e.Unseen {
			foes = append(foes, value.OfEntity(id))
		}
	}
	lg.beat(state.BeatFight, foes...)
}

func (lg *Log) fightEnds(outcome string) {
	if !lg.Quiet {
		lg.beat(outcome)
	}
}

// stepReview finds the beats of a step that has been run, to its end or to a question.
type stepReview struct {
	*Game
	before *state.World
	// author is whose action it was, if anyone's. byHand is true when the GM set numbers, which are then nobody's deed.
	author *state.Entity
	byHand bool
	lines  []*state.Entry
}

func (lg *Log) review(before *state.World, step Step, inputs []Input) {
	if lg.Quiet || before == nil || step.Op == opSetup {
		return
	}
	sr := stepReview{Game: lg.Game, before: before, lines: lg.World.Log.After(before.Log.Len())}
	sr.byHand = setsNumbers(&step) || slices.ContainsFunc(inputs, func(in Input) bool { return in.Secret || in.Edit != nil && setsNumbers(in.Edit) })
	if step.Op == OpAct && !sr.byHand {
		sr.author = lg.Entity(step.Who)
	} else if step.Op == opAuto && !sr.byHand {
		sr.author = lg.Entity(before.Flow.Actor)
	}
	for _, id := range lg.World.Creatures {
		sr.creature(before.Entity(id), lg.Entity(id))
	}
	for _, id := range before.Creatures {
		if e := lg.Entity(id); e != nil && e.Gone {
			sr.creature(before.Entity(id), e)
		}
	}
	sr.shares()
}

func setsNumbers(step *Step) bool {
	return step.Secret && !step.IsAside() || slices.Contains([]Op{OpSet, OpLua, OpHurt, OpHeal, OpImportParty}, step.Op)
}

func (sr *stepReview) creature(old, now *state.Entity) {
	switch fighting := sr.before.Flow.Fighting && sr.World.Flow.Fighting; {
	case old == now || now.Unseen:
	case old == nil || old.Arrival != now.Arrival:
		if fighting {
			sr.Log.beat(state.BeatJoin, value.OfEntity(now.ID))
		}
	default:
		if sr.World.Flow.Fighting && !old.Unseen {
			sr.health(old, now)
		}
		if now.Side == rules.Party && !old.Unseen && !now.Gone {
			sr.gains(now)
			sr.storyGains(old, now)
		}
	}
}

func (sr *stepReview) health(old, now *state.Entity) {
	health, who := now.Def.Kind.Health, value.OfEntity(now.ID)
	if health == nil {
		return
	}
	var by []value.Value
	if a := sr.author; a != nil && !a.Unseen && a.Side.Against(now.Side) {
		by = []value.Value{value.OfEntity(a.ID)}
	}
	public := func(name string) bool {
		field := now.Def.Layout.Field(name)
		return field == nil || sr.World.Knowers(now, field) == nil
	}
	counted := public(health.Name) && public(now.Def.Kind.FullHealth()) && !sr.byHand
	if lost := old.Health() - now.Health(); lost > 0 && counted {
		sr.Log.beat(state.BeatBlow, append([]value.Value{who, value.OfNumber(lost), value.OfText(FieldLabel(health))}, by...)...)
	}
	switch friend := now.Side != rules.Foes; {
	case now.Down() && !old.Down():
		sr.Log.beat(state.BeatDown, append([]value.Value{who}, by...)...)
	case friend && old.Down() && !now.Down():
		sr.Log.beat(state.BeatRise, who)
	case friend && counted && now.Condition() == state.BadlyHurt && old.Condition() > state.BadlyHurt:
		sr.Log.beat(state.BeatLow, who)
	}
}

// gains notes the things that have come to a member from outside the party.
func (sr *stepReview) gains(now *state.Entity) {
	for _, id := range now.Owned {
		thing, earlier := sr.Entity(id), sr.before.Entity(id)
		shared := earlier != nil && earlier.Arrival == thing.Arrival && earlier.Owner != 0 && sr.before.Entity(earlier.Owner).Side == rules.Party
		// What is attached to someone in mid-fight is a condition, not a find.
		condition := thing.Bearer != 0 && sr.World.Flow.Fighting
		if shared || condition || thing.Get(rules.SlotHidden).True() || sr.confided(thing.Label().EN) {
			continue
		}
		alike := slices.DeleteFunc(slices.Clone(now.Owned), func(other ID) bool { return sr.Entity(other).Def != thing.Def })
		sr.Log.beat(state.BeatGain, value.OfEntity(now.ID), value.OfEntity(id), value.OfInt(len(alike)))
	}
}

// storyGains is gains for story objects.
func (sr *stepReview) storyGains(old, now *state.Entity) {
	had, has := old.Get(rules.SlotItems), now.Get(rules.SlotItems)
	if had.Same(has) {
		return
	}
	before, held := map[text.Text]int{}, map[text.Text]int{}
	for _, item := range had.Items() {
		before[item.Text()]++
	}
	for _, item := range has.Items() {
		name := item.Text()
		if held[name]++; held[name] > before[name] && !sr.confided(name.EN) {
			sr.Log.beat(state.BeatGain, value.OfEntity(now.ID), value.OfText(name), value.OfInt(held[name]))
		}
	}
}

func (sr *stepReview) shares() {
	old, now := sr.before.Entity(state.GameID), sr.Entity(state.GameID)
	if old == now || sr.byHand {
		return
	}
	for _, field := range now.Def.Layout.Fields {
		if !field.Travels || !field.Numeric() || field.Hidden || field.Secret != rules.NotSecret {
			continue
		} else if gained := now.Get(field.Slot).Num - old.Get(field.Slot).Num; gained > 0 {
			sr.Log.beat(state.BeatShare, value.OfText(FieldLabel(field)), value.OfNumber(gained))
		}
	}
}

// confided reports whether a gift was made in secret, or spoken of only in secret.
func (sr *stepReview) confided(name string) bool {
	secret := sr.Secrets.forced
	for _, entry := range sr.lines {
		if entry.Style == state.Beat || entry.Aside || !strings.Contains(entry.Text().EN, name) {
			continue
		} else if entry.For == nil {
			return false
		}
		secret = true
	}
	return secret
}
