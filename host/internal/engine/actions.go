package engine

import (
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Verb is an action, or an owned thing whose kind makes it one.
type Verb struct {
	Action *rules.Action
	Thing  ID
}

// ErrOver refuses a move once the game has ended.
var ErrOver = text.T("The game is over. /undo goes back, and /game begins another.", "La partie est finie. /undo revient en arrière, et /game en commence une autre.")

var (
	errNotOver    = text.T("That is for when the game is over.", "C’est réservé à la fin de la partie.")
	errNoFight    = text.T("That is only possible in a fight.", "Ce n’est possible qu’en combat.")
	errInFight    = text.T("That is not possible in a fight.", "Ce n’est pas possible en combat.")
	errNotHere    = text.T("That is not possible here.", "Ce n’est pas possible ici.")
	errNobody     = text.T("There is nobody to do that.", "Il n’y a personne pour faire cela.")
	errOut        = text.T("The fallen and the benched cannot act.", "On n’agit ni à terre ni sur le banc.")
	errPassive    = text.T("Such a creature takes no actions in this game.", "Une telle créature n’agit pas d’elle-même dans ce jeu.")
	errTooLate    = text.T("Too few actions are left in this turn.", "Il reste trop peu d’actions dans ce tour.")
	errOutOfTurn  = text.T("It is %s's turn. The GM can hand it over with /turn %s.", "C’est à %s de jouer. Le MJ peut passer la main avec /turn %s.")
	errNotAllowed = text.T("That is not allowed.", "Ce n’est pas permis.")
)

// Verbs lists all that an actor could type, legal now or not, appending to list.
func (g *Game) Verbs(list []Verb, actor ID) []Verb {
	if e := g.Entity(actor); e != nil {
		for i, id := range e.Owned {
			if def := g.Entity(id).Def; def.Kind.Verb != nil && g.Held(e.Owned[:i], def) == 0 {
				list = append(list, Verb{def.Kind.Verb, id})
			}
		}
	}
	for _, action := range g.Rules.Actions {
		list = append(list, Verb{Action: action})
	}
	return list
}

// VerbID is the word that a step records for a verb.
func (g *Game) VerbID(verb Verb) string {
	if verb.Thing != 0 {
		return g.Entity(verb.Thing).Def.ID
	}
	return verb.Action.ID
}

// VerbOption names and describes a verb, without asking any script.
func (g *Game) VerbOption(verb Verb) Option {
	if verb.Thing != 0 {
		return g.option(value.OfEntity(verb.Thing))
	}
	return Option{ID: verb.Action.ID, Label: verb.Action.Name, Text: verb.Action.Text, Aliases: verb.Action.Aliases}
}

// FindVerb finds one of an actor's verbs by its id.
func (g *Game) FindVerb(actor ID, id string) (Verb, bool) {
	if e := g.Entity(actor); e != nil {
		for _, thing := range e.Owned {
			if def := g.Entity(thing).Def; def.Kind.Verb != nil && def.ID == id {
				return Verb{def.Kind.Verb, thing}, true
			}
		}
	}
	action := g.Rules.Action(id)
	return Verb{Action: action}, action != nil
}

func (g *Game) moment() rules.Moment {
	if g.World.Flow.Over != "" {
		return rules.WhenOver
	} else if g.World.Flow.Fighting {
		return rules.InFight
	}
	return rules.InCalm
}

// obstacle says why an actor cannot use a verb, whatever its arguments. It is empty if he can.
func (g *Game) obstacle(verb Verb, actor ID) text.Text {
	action, flow, e := verb.Action, &g.World.Flow, g.Entity(actor)
	switch moment := g.moment(); {
	case action.During&moment != 0:
	case moment == rules.WhenOver:
		return ErrOver
	case action.During == rules.WhenOver:
		return errNotOver
	case moment == rules.InFight:
		return errInFight
	default:
		return errNoFight
	}
	switch needsActor := action.By == rules.ByCreature; {
	case action.Encounter != "" && (flow.Encounter == 0 || g.Entity(flow.Encounter).Def.ID != action.Encounter):
		return errNotHere
	case needsActor && e == nil:
		return errNobody
	case needsActor && !e.Def.Kind.TakesTurns:
		return errPassive
	case needsActor && !e.Standing() && flow.Over == "":
		return errOut
	case actor == flow.Actor && actor != 0 && action.Cost > max(flow.Actions, 1):
		return errTooLate
	case action.Forbid.IsNil():
		return text.Text{}
	}
	return g.reason(g.consult(action.Forbid, value.OfEntity(actor), value.OfEntity(verb.Thing)))
}

// reason reads what a forbid or check function returned.
func (g *Game) reason(said value.Value) text.Text {
	if !said.True() {
		return text.Text{}
	}
	if reason := said.Text(); !reason.Empty() {
		return reason
	}
	return errNotAllowed
}

// Can reports whether an action is legal, with these arguments and some choice of the others.
func (g *Game) Can(verb Verb, actor ID, given value.Value) bool {
	if !g.obstacle(verb, actor).Empty() {
		return false
	}
	if len(verb.Action.Params) == 0 && verb.Action.Check.IsNil() {
		return true
	}
	return g.newCall(verb, actor, given).complete(0, nil) == nil
}

// Offered reports whether a verb belongs in an actor's menu now.
func (g *Game) Offered(verb Verb, actor ID) bool {
	action := verb.Action
	return action.During&g.moment() != 0 && (action.By != rules.ByGM || actor == 0) &&
		(action.Listed.Type == value.Function || action.Listed.True()) && g.Can(verb, actor, value.Value{}) &&
		g.consult(action.Listed, value.OfEntity(actor), value.OfEntity(verb.Thing)).True()
}

func (g *Game) actAsTyped(step Step) {
	verb, ok := g.FindVerb(step.Who, step.Name)
	if !ok {
		g.Refuse(text.T("%s cannot do %q.", "%s ne peut pas faire « %s ».").F(g.Label(step.Who), step.Name))
	}
	g.Log(state.Mark, text.Text{})
	actor := step.Who
	if verb.Action.By == rules.ByGM {
		actor = 0
	}
	if reason := g.obstacle(verb, actor); !reason.Empty() {
		g.Refuse(reason)
	}
	if flow := &g.World.Flow; g.moment() == rules.InFight && actor != flow.Actor && !step.Aside &&
		verb.Action.By == rules.ByCreature && verb.Action.Cost != 0 {
		g.Refuse(errOutOfTurn.F(g.Label(flow.Actor), g.Word(actor)))
	}
	g.act(verb, actor, &step, value.Value{})
}

// act gathers the arguments of a verb that has no obstacle, takes its cost from the turn and runs it.
// A person's action comes with the step that he typed, and a bot's with the arguments that it gave.
func (g *Game) act(verb Verb, actor ID, typed *Step, given value.Value) {
	var words []Word
	if typed != nil {
		words = typed.Words
	}
	operands := []value.Value{value.OfEntity(actor), value.OfEntity(verb.Thing), {}}[:2]
	if verb.Thing != 0 && len(words) > 0 {
		verb.Action = g.Entity(verb.Thing).Def.Kind.WordedVerb
	}
	if verb.Thing == 0 || len(words) > 0 || !verb.Action.Check.IsNil() {
		call := g.newCall(verb, actor, given)
		call.typed = typed != nil
		if args := call.gather(words); verb.Thing == 0 {
			operands[1] = args
		} else if len(words) > 0 {
			operands = append(operands, args)
		}
	}
	if flow := &g.World.Flow; actor == flow.Actor && actor != 0 && (typed == nil || !typed.Aside) {
		if flow.Actions -= verb.Action.Cost; verb.Action.Cost == rules.WholeTurn {
			flow.Actions = 0
		}
	}
	if g.Observer != nil {
		g.observeAction(actor, operands[1])
	}
	g.Call(verb.Action.Run, operands...)
}

// Leader is who is asked outside a fight: the first of the party who can do anything. It is zero if nobody stands.
// It is called between steps.
func (g *Game) Leader() ID {
	var leader ID
	if err := g.Look(func() { leader = g.leader() }); err != nil {
		if party := g.Standing(rules.Party); len(party) > 0 {
			return party[0] // the menu will report the fault
		}
	}
	return leader
}

func (g *Game) leader() ID {
	party := g.Standing(rules.Party)
	if len(party) == 0 {
		return 0
	}
	for _, member := range party {
		if len(party) == 1 || slices.ContainsFunc(g.Verbs(nil, member), func(verb Verb) bool {
			return verb.Action.By == rules.ByCreature && g.obstacle(verb, member).Empty()
		}) {
			return member
		}
	}
	return party[0]
}

// Asked is who acts when a line names nobody.
func (g *Game) Asked() ID {
	if flow := &g.World.Flow; flow.Fighting && flow.Over == "" {
		return flow.Actor
	}
	if leader := g.Leader(); leader != 0 || g.World.Flow.Over == "" {
		return leader
	}
	for _, id := range g.World.Creatures {
		if g.Entity(id).Side == rules.Party {
			return id
		}
	}
	return 0
}

// doer is who a menu offers a verb to: the one asked or, outside a fight, another of the party if only he can.
func (g *Game) doer(verb Verb, asked ID) (ID, bool) {
	if g.Offered(verb, asked) {
		return asked, true
	}
	if !g.World.Flow.Fighting && verb.Thing == 0 && verb.Action.By == rules.ByCreature && verb.Action.During&rules.InCalm != 0 {
		for _, member := range g.Standing(rules.Party) {
			if member != asked && g.Offered(verb, member) {
				return member, true
			}
		}
	}
	return 0, false
}

func (g *Game) buildMenu() *Question {
	q := &Question{Who: g.Asked(), Kind: ChoiceQuestion, Menu: true, Prompt: text.T("What now?", "Et maintenant ?")}
	if q.Who != 0 {
		q.Prompt = text.T("What does %s do?", "Que fait %s ?").F(g.Label(q.Who))
	}
	for _, verb := range g.Verbs(nil, q.Who) {
		// One protected call for each verb, so that a broken one does not take the menu with it.
		err := g.Look(func() {
			doer, ok := g.doer(verb, q.Who)
			if !ok {
				return
			}
			option := g.VerbOption(verb)
			option.Step = &Step{Op: OpAct, Who: doer, Name: option.ID}
			if doer != q.Who {
				option = Option{ID: g.Word(doer) + ": " + option.ID, Text: option.Text, Step: option.Step,
					Label: text.T("%s: %s", "%s : %s").F(g.Label(doer), option.Label)}
			}
			q.Options = append(q.Options, option)
			if line := g.consult(verb.Action.Describe, value.OfEntity(doer), value.OfEntity(verb.Thing)); line.True() {
				q.Options[len(q.Options)-1].Text = g.Words(line)
			}
		})
		if err != nil {
			q.Faults = append(q.Faults, err)
		}
	}
	if len(q.Options) == 0 {
		q.Prompt = text.T("Nobody can do anything. The GM can /heal, /spawn, /bench or /undo.",
			"Personne ne peut rien faire. Le MJ peut essayer /heal, /spawn, /bench ou /undo.")
	}
	return q
}
