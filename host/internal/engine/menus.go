package engine

import (
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Menus works out who is asked between two steps, and what they can do.
type Menus struct {
	*Game
	kept keptMenus
}

// keptMenus holds until the next step.
type keptMenus struct {
	// menu is the GM's.
	menu *Question
	// offers are shared by the menus of all seats, which ask the same of the same creatures. It is nil until a menu is built
	// outside a fight, so what a bot finds in the middle of a step is never kept.
	offers map[verbFor]bool
}

type verbFor struct {
	verb Verb
	to   ID
}

const mostMenuFaults = 20

// Leader is who is asked outside a fight: the first of the party who can do anything. It is zero if nobody stands.
// It is called between steps.
func (mn *Menus) Leader() ID { return mn.leaderOf(mn.party()) }

func (mn *Menus) party() []ID {
	mn.Secrets.lookAtAll()
	return mn.Creatures.Standing(rules.Party)
}

func (mn *Menus) leaderOf(members []ID) (leader ID) {
	if err := mn.Look(func() { leader = mn.firstAble(members) }); err != nil && len(members) > 0 {
		return members[0] // the menu will report the fault
	}
	return leader
}

func (mn *Menus) firstAble(members []ID) ID {
	if len(members) == 0 {
		return 0
	}
	var room [48]Verb
	for _, member := range members {
		if mn.Secrets.lookAs(member); len(members) == 1 || slices.ContainsFunc(mn.Actions.Verbs(room[:0], member), func(verb Verb) bool {
			return verb.Action.By == rules.ByCreature && mn.Actions.obstacle(verb, member).Empty()
		}) {
			return member
		}
	}
	return members[0]
}

// Asked is who acts when a line names nobody.
func (mn *Menus) Asked() ID {
	if flow := &mn.World.Flow; flow.Fighting && flow.Over == "" {
		return flow.Actor
	}
	if leader := mn.Leader(); leader != 0 || mn.World.Flow.Over == "" {
		return leader
	}
	for _, id := range mn.World.Creatures {
		if mn.Entity(id).Side == rules.Party {
			return id
		}
	}
	return 0
}

// doer is who a menu offers a verb to: the one asked or, outside a fight, another of members if only he can.
func (mn *Menus) doer(verb Verb, asked ID, members func() []ID) (ID, bool) {
	if mn.offers(verb, asked) {
		return asked, true
	}
	if !mn.World.Flow.Fighting && verb.Thing == 0 && verb.Action.By == rules.ByCreature && verb.Action.During&rules.InCalm != 0 {
		for _, member := range members() {
			if member != asked && mn.offers(verb, member) {
				return member, true
			}
		}
	}
	return 0, false
}

// offers reports whether a creature can use a verb, and leaves the game seen through its eyes.
func (mn *Menus) offers(verb Verb, to ID) bool {
	if mn.Secrets.lookAs(to); mn.kept.offers == nil {
		return mn.Actions.Offered(verb, to)
	}
	offered, known := mn.kept.offers[verbFor{verb, to}]
	if !known {
		offered = mn.Actions.Offered(verb, to)
		mn.kept.offers[verbFor{verb, to}] = offered
	}
	return offered
}

// Among is the menu, outside a fight, of a player who plays these creatures: their actions and the party's.
func (mn *Menus) Among(creatures []ID) *Question {
	members := slices.DeleteFunc(slices.Clone(creatures), func(id ID) bool { return !mn.Entity(id).Standing() || mn.Entity(id).Side != rules.Party })
	q := mn.build(mn.leaderOf(members), func() []ID { return members })
	q.Options = slices.DeleteFunc(q.Options, func(o Option) bool {
		if o.Verb.Action == nil {
			return mn.World.Table.Sharing != state.Cooperative // moving on is the GM's, where there is one
		}
		return o.Verb.Action.By == rules.ByGM
	})
	return q
}

func (mn *Menus) build(asked ID, members func() []ID) *Question {
	q := &Question{Who: asked, Kind: ChoiceQuestion, Menu: true, Prompt: text.T("What now?", "Et maintenant ?")}
	if e := mn.Entity(asked); e != nil {
		if q.Prompt = text.T("What does %s do?", "Que fait %s ?").F(e.Label()); e.Unseen {
			q.For = state.AudienceOf(e)
		}
	}
	if mn.kept.offers == nil && !mn.World.Flow.Fighting {
		mn.kept.offers = map[verbFor]bool{}
	}
	for _, verb := range mn.Actions.Verbs(nil, asked) {
		// One protected call for each verb, so that a broken one does not take the menu with it.
		err := mn.Look(func() {
			doer, ok := mn.doer(verb, asked, members)
			if !ok {
				return
			}
			option := mn.Actions.VerbOption(verb)
			option.Verb, option.Step = verb, &Step{Op: OpAct, Who: doer, Name: option.ID}
			if doer != asked {
				option = Option{ID: mn.Word(doer) + ": " + option.ID, Text: option.Text, Verb: verb, Step: option.Step,
					Label: text.T("%s: %s", "%s : %s").F(mn.Label(doer), option.Label)}
			}
			q.Options = append(q.Options, option)
			mn.Questions.describe(&q.Options[len(q.Options)-1], description{fn: verb.Action.Describe, actor: doer, subject: value.OfEntity(verb.Thing)})
		})
		// One function may serve a thousand actions.
		if err != nil && len(q.Faults) < mostMenuFaults && !slices.ContainsFunc(q.Faults, func(known error) bool { return known.Error() == err.Error() }) {
			q.Faults = append(q.Faults, err)
		}
	}
	if flow := &mn.World.Flow; flow.Rest != nil && !flow.Fighting && Exact(q.Options, string(OpNext)) < 0 {
		q.Options = append(q.Options, restOption())
	}
	if len(q.Options) == 0 {
		q.Prompt = text.T("Nobody can do anything. The GM can /heal, /spawn, /bench or /undo.",
			"Personne ne peut rien faire. Le MJ peut essayer /soigner, /ajouter, /banc ou /annuler.")
	}
	return q
}
