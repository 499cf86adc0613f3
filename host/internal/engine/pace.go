package engine

import (
	"cmp"
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Under a manual pace, play rests between two scenes until someone moves it on.

// Breather is the line with which a rest begins.
var Breather = text.T("There is time to catch your breath.", "Vous avez le temps de souffler.")

// rest holds back the scene that was to follow.
func (en *Encounters) rest() {
	flow := &en.World.Flow
	def := en.Rules.Encounter.Definition(flow.Next)
	if !en.World.Table.ManualPace || en.Unattended || def == nil || flow.Over != "" {
		return
	}
	flow.Rest, flow.Next, flow.NextFields, flow.WantFight = &state.Rest{Next: flow.Next, Fields: flow.NextFields}, "", value.Value{}, false
	en.Log.Tell(state.Story, Breather)
	preview := text.Join(" ", text.T("Next: %s.", "Ensuite : %s.").F(def.Name()), def.Text(), def.Values[rules.SlotNotes].Text())
	en.Log.Note(state.Plain(preview))
}

// Pause lets play rest at a hub that sets up one fight after another itself, and reports whether it does.
func (en *Encounters) Pause() bool {
	en.MustAct()
	flow := &en.World.Flow
	if !en.World.Table.ManualPace || en.Unattended || flow.Fighting || flow.Encounter != flow.Hub || flow.Over != "" {
		return false
	}
	if flow.Rest == nil {
		flow.Rest = &state.Rest{}
		en.Log.Tell(state.Story, Breather)
	}
	flow.WantFight = false
	return true
}

// endRest goes on to the scene that was held back, unless a script has named another since.
func (en *Encounters) endRest() {
	flow := &en.World.Flow
	if flow.Next == "" {
		flow.Next, flow.NextFields = flow.Rest.Next, flow.Rest.Fields
	}
	// With no hub to come back to, the last scene has stayed in place. It has had its end already.
	if flow.Encounter != flow.Hub {
		en.World.Remove(flow.Encounter)
	}
	flow.Rest, flow.Encounter, flow.Leaving, flow.WantFight = nil, flow.Hub, false, false
	en.Events.send(en.Rules.Host.RestEnd)
}

// stir is the step for whatever has broken a rest, other than a fight that goes on.
func (en *Encounters) stir() {
	switch flow := &en.World.Flow; {
	case en.partyFell():
		flow.Over = rules.Lost
	case flow.Leaving && flow.Next == "":
		flow.Leaving = false // a fight in the rest was fled
	default:
		en.endRest()
	}
}

func (st *Steps) nextAtRest() Op {
	switch flow := &st.World.Flow; {
	case flow.Leaving || flow.Next != "" || st.Unattended || !st.World.Table.ManualPace || st.Encounters.partyFell():
		return opStir
	case flow.WantFight:
		return opFight
	}
	return ""
}

// restOption is the last of a menu at a rest.
func restOption() Option {
	return Option{ID: string(OpNext), Label: text.T("Next", "Suite"), Text: text.T("Move on to the next scene.", "Passer à la scène suivante."), Step: &Step{Op: OpNext}}
}

func (ed *edits) pace(manual bool) {
	if ed.World.Table.ManualPace = manual; manual {
		ed.confide(text.T("Play now rests after each scene, until /next.", "La partie marque désormais une pause après chaque scène, jusqu’à /suite."))
	} else {
		ed.confide(text.T("Scenes now follow each other at once.", "Les scènes s’enchaînent désormais sans pause."))
	}
}

// next moves on from a rest, or ends the fight and the scene under way as if play had.
func (ed *edits) next(outcome string) {
	flow := &ed.World.Flow
	atHub := flow.Encounter == flow.Hub
	switch {
	case flow.Over != "":
		ed.Refuse(ErrOver)
	case flow.Rest != nil && !flow.Fighting && outcome != "":
		ed.Refuse(text.T("That scene is over already: a bare /next moves on.", "Cette scène est déjà finie : /suite tout court passe à la suite."))
	case flow.Rest != nil && !flow.Fighting:
		ed.Log.mark()
		ed.Encounters.endRest()
		return
	case atHub && !flow.Fighting:
		ed.Refuse(text.T("There is no scene to end here. /encounter begins one.", "Il n’y a pas de scène à terminer ici. /rencontre en commence une."))
	}
	if outcome = cmp.Or(outcome, rules.Won); !slices.Contains(rules.Outcomes, outcome) {
		ed.Refuse(text.T("A scene ends won, fled or lost.", "Une scène finit par won, fled ou lost."))
	}
	flow.Halt, flow.WantFight = nil, false
	ed.Log.Tell(state.GM, map[string]text.Text{
		rules.Won:  text.T("The party has found its own way through.", "Le groupe s’en sort à sa façon."),
		rules.Fled: text.T("The party gets away.", "Le groupe prend le large."),
		rules.Lost: text.T("The scene goes against the party.", "La scène tourne mal pour le groupe."),
	}[outcome])
	if outcome == rules.Won {
		// A fight that the party has found a way round ends as one that was won, since that is what games pay for.
		averted := !flow.Fighting && ed.Creatures.anyOn(rules.Foes, func(e *state.Entity) bool { return e.Standing() && !e.Unseen })
		ed.Encounters.removeFoes(func(e *state.Entity) bool { return !e.Down() && (e.Unseen || !flow.Fighting) })
		flow.Fighting = flow.Fighting || averted
	}
	if atHub || flow.Rest != nil {
		flow.Routed = flow.Fighting && outcome == rules.Won
		ed.Turns.EndFight(outcome)
	} else {
		ed.Encounters.Leave(outcome)
	}
}
