package engine

import (
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Actions says which actions are legal, and runs them.
type Actions struct{ *Game }

// Verb is an action, or an owned thing whose kind makes it one.
type Verb struct {
	Action *rules.Action
	Thing  ID
}

// ErrOver refuses a move once the game has ended.
var ErrOver = text.T("The game is over. /undo goes back, and /game begins another.", "La partie est finie. /annuler revient en arrière, et /jeu en commence une autre.")

// ErrNotYourTurn refuses a player's move, without saying whose turn it is: that may be a secret.
var ErrNotYourTurn = text.T("It is not your turn.", "Ce n’est pas à vous de jouer.")

var (
	errNotOver    = text.T("That is for when the game is over.", "C’est réservé à la fin de la partie.")
	errNoFight    = text.T("That is only possible in a fight.", "Ce n’est possible qu’en combat.")
	errInFight    = text.T("That is not possible in a fight.", "Ce n’est pas possible en combat.")
	errNotHere    = text.T("That is not possible here.", "Ce n’est pas possible ici.")
	errNobody     = text.T("There is nobody to do that.", "Il n’y a personne pour faire cela.")
	errOut        = text.T("The fallen and the benched cannot act.", "On n’agit ni à terre ni sur le banc.")
	errPassive    = text.T("Such a creature takes no actions in this game.", "Une telle créature n’agit pas d’elle-même dans ce jeu.")
	errTooLate    = text.T("Too few actions are left in this turn.", "Il reste trop peu d’actions dans ce tour.")
	errOutOfTurn  = text.T("It is %s's turn. The GM can hand it over with /turn %s.", "C’est à %s de jouer. Le MJ peut passer la main avec /tour %s.")
	errNotAllowed = text.T("That is not allowed.", "Ce n’est pas permis.")
)

// Verbs lists all that an actor could type, legal now or not, appending to list.
func (ac *Actions) Verbs(list []Verb, actor ID) []Verb {
	if e := ac.Entity(actor); e != nil {
		for i, id := range e.Owned {
			if def := ac.Entity(id).Def; def.Kind.Verb != nil && ac.Things.Held(e.Owned[:i], def) == 0 {
				list = append(list, Verb{def.Kind.Verb, id})
			}
		}
	}
	for _, action := range ac.Rules.Actions {
		list = append(list, Verb{Action: action})
	}
	return list
}

// VerbID is the word that a step records for a verb.
func (ac *Actions) VerbID(verb Verb) string {
	if verb.Thing != 0 {
		return ac.Entity(verb.Thing).Def.ID
	}
	return verb.Action.ID
}

// VerbOption names and describes a verb, without asking any script.
func (ac *Actions) VerbOption(verb Verb) Option {
	if verb.Thing != 0 {
		return ac.Questions.option(value.OfEntity(verb.Thing))
	}
	return Option{ID: verb.Action.ID, Label: verb.Action.Name, Text: verb.Action.Text, Aliases: verb.Action.Aliases}
}

// Find finds one of an actor's verbs by its id.
func (ac *Actions) Find(actor ID, id string) (Verb, bool) {
	id = ac.Rules.VerbSpelling(id)
	if e := ac.Entity(actor); e != nil {
		for _, thing := range e.Owned {
			if def := ac.Entity(thing).Def; def.Kind.Verb != nil && def.ID == id {
				return Verb{def.Kind.Verb, thing}, true
			}
		}
	}
	action := ac.Rules.Action(id)
	return Verb{Action: action}, action != nil && action.ID == id
}

func (ac *Actions) moment() rules.Moment {
	if ac.World.Flow.Over != "" {
		return rules.WhenOver
	} else if ac.World.Flow.Fighting {
		return rules.InFight
	}
	return rules.InCalm
}

// obstacle says why an actor cannot use a verb, whatever its arguments. It is empty if he can.
func (ac *Actions) obstacle(verb Verb, actor ID) text.Text {
	action, flow, e := verb.Action, &ac.World.Flow, ac.Entity(actor)
	switch moment := ac.moment(); {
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
	case action.Encounter != "" && (flow.Encounter == 0 || ac.Entity(flow.Encounter).Def.ID != action.Encounter):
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
	return ac.reason(ac.consult(action.Forbid, value.OfEntity(actor), value.OfEntity(verb.Thing)))
}

// Obstacle is obstacle as a viewer would be told it. It is called between steps.
func (ac *Actions) Obstacle(verb Verb, actor ID, viewer *state.Viewer) (reason text.Text) {
	defer func(outer *state.Viewer) { ac.Viewer = outer }(ac.Viewer)
	ac.Viewer = viewer
	if err := ac.Look(func() {
		ac.Secrets.lookAs(actor)
		reason = ac.obstacle(verb, actor)
	}); err != nil {
		return errNotAllowed
	}
	return reason
}

// reason reads what a forbid or check function returned.
func (ac *Actions) reason(said value.Value) text.Text {
	if !said.True() {
		return text.Text{}
	}
	if phrase, guarded := said.Object().(*state.Message); guarded {
		return phrase.For(ac.Viewer)
	}
	if reason := said.Text(); !reason.Empty() {
		return reason
	}
	return errNotAllowed
}

// Can reports whether an action is legal, with these arguments and some choice of the others.
func (ac *Actions) Can(verb Verb, actor ID, given value.Value) bool {
	if !ac.obstacle(verb, actor).Empty() {
		return false
	}
	if len(verb.Action.Params) == 0 && verb.Action.Check.IsNil() && (verb.Thing == 0 || given.IsNil()) {
		return true
	}
	return ac.newCall(verb, actor, given).complete(0, nil) == nil
}

// Offered reports whether a verb belongs in an actor's menu now.
func (ac *Actions) Offered(verb Verb, actor ID) bool {
	action := verb.Action
	return action.During&ac.moment() != 0 && (action.By != rules.ByGM || actor == 0) &&
		(action.Listed.Type == value.Function || action.Listed.True()) && ac.Can(verb, actor, value.Value{}) &&
		ac.consult(action.Listed, value.OfEntity(actor), value.OfEntity(verb.Thing)).True()
}

func (ac *Actions) actAsTyped(step Step) {
	verb, ok := ac.Find(step.Who, step.Name)
	if !ok {
		ac.Refuse(text.T("%s cannot do %q.", "%s ne peut pas faire « %s ».").F(ac.Label(step.Who), step.Name))
	}
	actor := step.Who
	if verb.Action.By == rules.ByGM {
		actor = 0
	} else if !step.Sighted {
		ac.Secrets.lookAs(actor)
	}
	if reason := ac.obstacle(verb, actor); !reason.Empty() {
		ac.Refuse(reason)
	}
	if flow := &ac.World.Flow; ac.moment() == rules.InFight && actor != flow.Actor && !step.Aside &&
		verb.Action.By == rules.ByCreature && verb.Action.Cost != 0 {
		if ac.Viewer != nil {
			ac.Refuse(ErrNotYourTurn)
		}
		ac.Refuse(errOutOfTurn.F(ac.Label(flow.Actor), ac.Word(actor)))
	}
	ac.act(verb, actor, &step, value.Value{})
}

// act gathers the arguments of a verb that has no obstacle, and performs it.
// A person's action comes with the step that he typed, and a bot's with the arguments that it gave.
func (ac *Actions) act(verb Verb, actor ID, typed *Step, given value.Value) {
	var words []Word
	if typed != nil {
		words = typed.Words
	}
	operands := []value.Value{value.OfEntity(actor), value.OfEntity(verb.Thing), {}}[:2]
	if verb.Thing != 0 && (len(words) > 0 || len(given.Pairs()) > 0) {
		verb.Action = ac.Entity(verb.Thing).Def.Kind.WordedVerb
	}
	if verb.Thing == 0 || len(words) > 0 || len(verb.Action.Params) > 0 || !verb.Action.Check.IsNil() {
		call := ac.newCall(verb, actor, given)
		call.typed, call.aside = typed != nil, typed != nil && typed.Aside
		if args := call.gather(words); verb.Thing == 0 {
			operands[1] = args
		} else if len(verb.Action.Params) > 0 {
			operands = append(operands, args)
		}
	}
	ac.perform(verb, actor, typed, operands)
}

// actIfLegal is act for a bot's arguments, and reports false if they will not do. When none is left to ask for, the walk
// that checks them also gathers them.
func (ac *Actions) actIfLegal(verb Verb, actor ID, given value.Value) bool {
	if len(verb.Action.Params) == 0 && given.Type != value.Map {
		ac.act(verb, actor, nil, given)
		return true
	}
	call := ac.newCall(verb, actor, given)
	call.found = ac.Events.newRecord(verb.Action.Args, nil)
	switch {
	case call.complete(0, nil) != nil:
		return false
	case call.open || verb.Thing != 0:
		ac.act(verb, actor, nil, given)
	default:
		ac.perform(verb, actor, nil, []value.Value{value.OfEntity(actor), call.found.Value()})
	}
	return true
}

// perform takes an action's cost from the turn, and runs it.
func (ac *Actions) perform(verb Verb, actor ID, typed *Step, operands []value.Value) {
	if flow := &ac.World.Flow; actor == flow.Actor && actor != 0 && (typed == nil || !typed.Aside) {
		if flow.Actions -= verb.Action.Cost; verb.Action.Cost == rules.WholeTurn {
			flow.Actions = 0
		}
	}
	if ac.Observer != nil {
		ac.usage.observeAction(actor, operands[1])
	}
	if typed != nil {
		ac.Log.mark()
	}
	if args, ok := operands[len(operands)-1].Object().(*Record); ok && ac.Secrets.lurker != nil {
		ac.Secrets.touchAll(args.Values)
	}
	if verb.Action.By == rules.ByCreature {
		ac.run.acting = actor
	}
	ac.Call(verb.Action.Run, operands...)
	ac.run.acting = 0
}

// Delegate is the creature whose player may take one of the GM's actions now, or zero. It is called between steps.
func (ac *Actions) Delegate(action *rules.Action) (who ID) {
	_ = ac.Look(func() { who = ac.consult(action.Delegate).Entity() }) // on a fault, it stays the GM's
	return who
}
