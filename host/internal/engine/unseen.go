package engine

import (
	"slices"
	"strings"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// lurker is an unseen creature at work. What it does is secret, until it acts on someone who would notice.
type lurker struct {
	id    ID
	seers *state.Audience
	// from is the end of the log when it began.
	from *state.Entry
}

func (se *Secrets) lurking() bool { return se.lurker != nil && se.Entity(se.lurker.id).Unseen }

// lurk runs fn as the doing of an unseen creature.
func (se *Secrets) lurk(id ID, fn func()) {
	outer := se.lurker
	if outer == nil || outer.id != id {
		se.lurker = &lurker{id: id, seers: state.AudienceOf(se.Entity(id)), from: se.World.Log}
	}
	fn()
	se.lurker = outer
}

// lookAs leaves out of scripts' lists, for the rest of the step or until lookAtAll, the creatures that one cannot see.
// Zero is the party.
func (se *Secrets) lookAs(id ID) { se.blind, se.looker = true, id }

func (se *Secrets) lookAtAll() { se.blind = false }

// InSight reports whether a creature belongs in the lists that scripts get now.
func (se *Secrets) InSight(e *state.Entity) bool { return !e.Unseen || se.senses(e) }

func (se *Secrets) senses(unseen *state.Entity) bool {
	looker := se.Entity(se.looker)
	return !se.blind || unseen.ID == se.looker || looker != nil && looker.Side == rules.Foes && unseen.Side == rules.Foes
}

// seers is who knows of an unseen creature.
func (se *Secrets) seers(e *state.Entity) *state.Audience {
	if se.lurker != nil && se.lurker.id == e.ID {
		return se.lurker.seers
	}
	return state.AudienceOf(e)
}

// Labelled notes that a script has read an unseen creature's name.
func (se *Secrets) Labelled(id ID) {
	if !slices.Contains(se.labels, id) {
		se.labels = append(se.labels, id)
	}
}

// named is who may be given a message that could hold such a name as plain words.
func (se *Secrets) named(message state.Message) (audience *state.Audience) {
	for _, id := range se.labels {
		e := se.Entity(id)
		if e == nil || !e.Unseen {
			continue
		}
		words := message.Rewritten(func(b state.Blank) state.Blank {
			if b.ID != "" {
				b.Value = text.Text{}
			}
			return b
		}).Text()
		if strings.Contains(text.Fold(words.In(text.English)), text.Fold(e.Label().In(text.English))) {
			audience = audience.Within(se.seers(e))
		}
	}
	return audience
}

// touch reveals the lurker if it is acting on the party, or on an enemy of its own.
func (se *Secrets) touch(id ID) {
	if !se.lurking() || se.run.looking > 0 {
		return
	}
	lurker, target := se.Entity(se.lurker.id), se.Entity(id)
	if target != nil && target.Def.Kind.Creature && !target.Unseen && (target.Side != rules.Foes || lurker.Side != rules.Foes) {
		se.Reveal(lurker.ID)
	}
}

func (se *Secrets) touchAll(values []value.Value) {
	for _, v := range values {
		se.touch(v.Entity())
		se.touchAll(v.Items())
	}
}

// Hide makes a creature unseen.
func (se *Secrets) Hide(id ID) {
	if se.MustAct(); !se.Entity(id).Unseen {
		se.World.Meet(se.Entity(id).Def)
		se.World.Edit(id).Unseen = true
	}
}

// Reveal brings a creature into sight, under the name that it would have had if it had only just come.
func (se *Secrets) Reveal(id ID) {
	if se.MustAct(); !se.Entity(id).Unseen {
		return
	}
	word := se.Entity(id).Name
	se.names.surface(id)
	se.World.Edit(id).Unseen = false
	se.names.distinguish(id)
	se.Exposures++
	se.World.Meet(se.Entity(id).Def)
	var own []*state.Entry
	lurker := se.lurker
	if lurker != nil && lurker.id == id {
		own, se.World.Log = se.World.Log.After(lurker.from.Len()), lurker.from
	}
	outer := se.scope
	se.audience, se.lurker = nil, nil
	se.Log.Tell(state.Story, text.T("{1} comes out of hiding.", "{1} sort de sa cachette."), value.OfEntity(id))
	se.scope = outer
	// What it did on the way to being noticed, such as its roll to hit, is public after all.
	e := se.Entity(id)
	for _, entry := range own {
		line := entry.Line
		if line.For == lurker.seers {
			line.For = nil
		}
		line.Message = line.Rewritten(func(b state.Blank) state.Blank {
			if b.For == lurker.seers {
				b.For, b.Unseen = nil, false
			}
			if b.Kind == rules.AnyCreature && b.ID == word {
				if b.ID = e.Name; b.Field == "" {
					b.Value = e.Label()
				}
			}
			return b
		})
		line.Throws = slices.Clone(line.Throws)
		for i := range line.Throws {
			if line.Throws[i].Who == word {
				line.Throws[i].Who = e.Name
			}
		}
		se.World.Log = se.World.Log.Append(line)
	}
}

// revealLast reveals those who are all that stands of a side in a fight, which could not go on otherwise.
func (se *Secrets) revealLast() {
	for _, foes := range []bool{true, false} {
		standing := func(e *state.Entity) bool { return (e.Side == rules.Foes) == foes && e.Standing() }
		if !slices.ContainsFunc(se.World.Creatures, func(id ID) bool { return standing(se.Entity(id)) && !se.Entity(id).Unseen }) {
			for _, id := range se.World.Creatures {
				if standing(se.Entity(id)) {
					se.Reveal(id)
				}
			}
		}
	}
}
