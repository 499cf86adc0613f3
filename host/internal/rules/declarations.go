package rules

import (
	"strings"

	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Event is something that happens, which entities may hear and change.
type Event struct {
	ID     string
	Text   text.Text
	Layout *Layout
	Roles  []*Role
	Phases []string
	// Explain gives, by slot, the label of each field whose changes are kept for /why.
	Explain map[int]text.Text
	// Private events reach the entity in the role and the rules, and nobody else.
	Private bool
	// PackOrder is the order in which a pack gives the fields, when it is not the layout's: the pack's own
	// fields keep their places, ahead of those that were added since.
	PackOrder []*Field
	// ByNameOnly keeps an event from hears_all functions, which were written before it was added.
	ByNameOnly bool
	// Heard is false when no definition could hear it, so that it costs nothing.
	Heard bool
}

// Role is one way to take part in an event, with its handler's name.
type Role struct {
	Event   *Event
	Handler string
	// Name is the handler's name without "on_".
	Name value.Value
	// Slot is the field that holds who has the role, or Everyone.
	Slot  int
	Index int
	// Hearers says where a handler for it may be, so that nowhere else is searched.
	Hearers Hearers
	// Rules are the places, among the definitions of rules, of those that hear it.
	Rules []int
}

// Hearers is a set of places where handlers are.
type Hearers uint8

// The places.
const (
	HeardByRules Hearers = 1 << iota
	HeardByEncounters
	HeardWhileOwned
	HeardElsewhere
)

// Everyone is the slot of the one role of an event that is sent to all.
const Everyone = -1

// Handler is a definition's function for a role.
type Handler struct {
	Run       value.Value
	Phase     int
	Reentrant bool
}

// NormalPhase is the phase of a handler that names none.
func (e *Event) NormalPhase() int {
	for i, phase := range e.Phases {
		if phase == "normal" {
			return i
		}
	}
	return len(e.Phases)
}

// Who may do an action.
const (
	ByCreature = "creature"
	ByParty    = "party"
	ByGM       = "gm"
)

// Moment is a set of the states that a game can be in.
type Moment uint8

// The moments.
const (
	InFight Moment = 1 << iota
	InCalm
	WhenOver
)

// WholeTurn is the cost of an action that ends the turn.
const WholeTurn = -1

// Action is a verb, with all that validation, menus, help, completion and bots need to know of it.
type Action struct {
	ID         string
	Name, Text text.Text
	Aliases    []string
	Origin     Origin
	// Homebrew is true when a pack declared it.
	Homebrew  bool
	By        string
	During    Moment
	Encounter string
	Cost      int
	Params    []*Param
	// Args lays the parameters out as the fields that its functions receive.
	Args *Layout
	// Listed is a boolean or a function.
	Listed, Forbid, Check, Describe, Run value.Value
	// Delegate gives the creature whose player may take a GM's action too.
	Delegate value.Value
}

// Words are all that a person may type for it.
func (a *Action) Words() []string {
	return append([]string{text.Unmarked(a.ID), a.Name.EN, a.Name.FR}, a.Aliases...)
}

// Topic is a kind of question that a ruleset names, for /auto.
type Topic struct {
	ID   string
	Name text.Text
	// Routine is true when it is seldom a real choice, so that players are told of /auto.
	Routine bool
}

// The types of parameters.
const (
	ChoiceParam = "choice"
	ListParam   = "list"
	NumberParam = "number"
	TextParam   = "text"
	FlagParam   = "flag"
)

// Param is one argument of an action.
type Param struct {
	ID, Type     string
	Name, Prompt text.Text
	// Topic tells a bot which parameter it is asked for.
	Topic string
	Named bool
	// Each of these is a value, or a function of the actor and the arguments before it.
	Choices, Min, Max, Optional, Guided, Default value.Value
	// Of is a kind whose definitions are the choices.
	Of              string
	Check, Describe value.Value
}

// Words are all that a person may type for it.
func (p *Param) Words() []string { return []string{text.Unmarked(p.ID), p.Name.EN, p.Name.FR} }

// Bot plays in place of a person. Where it has no function, or no opinion, chance decides.
type Bot struct {
	ID          string
	Text        text.Text
	Act, Answer value.Value
	Style       Style
	// OnlyReads is true for our own bots, whose Answer needs no table of its own for the question.
	OnlyReads bool
}

// Style is how one of the host's bots plays, having no function.
type Style int

// The styles. Both of the host's lean on the ruleset's bot where there is one.
const (
	Scripted Style = iota
	Searching
	Casual
)

// Typed is how its name is typed in each language.
func (p *Param) Typed() text.Text {
	typed := text.Typed(p.ID, p.Name)
	typed.FR = strings.ReplaceAll(typed.FR, " ", "_")
	return typed
}
