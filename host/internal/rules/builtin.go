package rules

import (
	"strings"

	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// The slots that every kind has.
const (
	SlotName = iota
	SlotText
	SlotAliases
	SlotHidden
	commonSlots
)

// The slots of a thing.
const (
	SlotModifies = commonSlots + iota
	SlotTurns
	SlotClock
	SlotEnds
	SlotUses
	SlotLasts
	SlotStacks
)

// The slots of an encounter.
const (
	SlotFoes = commonSlots + iota
	SlotNext
	SlotOpen
	SlotHub
	SlotOutcome
	SlotNotes
	SlotImprovised
)

// The slots of the dice event.
const (
	SlotWho = iota
	SlotPurpose
	SlotSides
	SlotFaces
	SlotBonus
	SlotTotal
)

// How a fight, an encounter or a game can end.
const (
	Won  = "won"
	Lost = "lost"
	Fled = "fled"
)

// Outcomes lists them.
var Outcomes = []string{Won, Lost, Fled}

// HostEvents are the events that the host itself sends.
type HostEvents struct {
	Start, End, Return, Skip, RestEnd               *Event
	FightStart, FightEnd, Round, TurnStart, TurnEnd *Event
	Spawn, Fall, Health, Dice                       *Event
	Gain, Drop, Attach, Detach, Option              *Event
}

func hostField(name string, fieldType FieldType, doc string) *Field {
	field := NewField(name, fieldType, text.Plain(doc))
	field.Host = true
	return field
}

func (f *Field) of(group string) *Field {
	f.Of = group
	return f
}

func (f *Field) oneOf(values ...string) *Field {
	f.Values, f.Default = values, value.OfString(values[0])
	return f
}

// CommonLayout holds the fields of every definition.
func CommonLayout() *Layout {
	return (*Layout)(nil).With(
		hostField("name", Text, "What players call it."),
		hostField("text", Text, "What it is, in a line or two."),
		hostField("aliases", List, "Other words for it, and its former ids.").of("string"),
		hostField("hidden", Boolean, "Leaves it out of lists and, if it is an attached thing, out of the status."),
	)
}

// ThingLayout holds the fields of whatever can be owned and attached.
func ThingLayout() *Layout {
	return CommonLayout().With(
		hostField("modifies", Map, "What it adds to its holder's numbers."),
		hostField("turns", Integer, "How many turns it stays attached."),
		hostField("clock", Entity, "Whose turns count; by default its bearer's."),
		hostField("ends", String, "When its last turn ends it.").oneOf("turn_end", "turn_start"),
		hostField("uses", Integer, "How many times it can be spent; by default once."),
		hostField("lasts", String, "Whether the end of a fight detaches it.").oneOf("fight", "always"),
		hostField("stacks", String, "What applying it again does.").oneOf("replace", "keep", "add", "separate"),
	)
}

func encounterLayout() *Layout {
	outcome := hostField("outcome", Function, `Returns "won", "lost" or "fled" to end the fight, or false to go on.`)
	outcome.Signature = "fun(self: encounter): string|false|nil"
	notes := hostField("notes", Text, "For the GM: what the players do not know of it.")
	notes.Late, notes.Secret = true, GMSecret
	table := hostField("improvised", Boolean, "For a hub: nothing happens there but what the GM sets up, so a simulation ends with the fight. True if its id is table.")
	table.Late = true
	return CommonLayout().With(
		hostField("foes", List, "Who is there at the start.").of(AnyCreature),
		hostField("next", ID, "The encounter that follows a win.").of("encounter"),
		hostField("open", Boolean, "Play stays here between fights."),
		hostField("hub", Boolean, "Later encounters come back to it."),
		outcome, notes, table,
	)
}

// New makes the rules that every game starts from: the host's kinds, events and bot.
func New() *Rules {
	r := &Rules{Handlers: map[string]*Role{}, Removed: map[value.Name]bool{}}
	r.Game = &Kind{ID: "game", Name: text.T("game", "partie"), Layout: CommonLayout(),
		Text: text.T("The game itself, with its options.", "La partie elle-même, avec ses options.")}
	r.Encounter = &Kind{ID: "encounter", Name: text.T("encounter", "rencontre"), Layout: encounterLayout(),
		Text: text.T("A scene or a fight.", "Une scène ou un combat.")}
	r.Effect = &Kind{ID: "effect", Name: text.T("effect", "effet"), Layout: ThingLayout(), Thing: true, Listens: WhileAttached,
		Text: text.T("Something that lasts on a creature for a while.", "Ce qui dure un temps sur une créature.")}
	r.Rule = &Kind{ID: "rule", Name: text.T("rule", "règle"), Layout: CommonLayout(),
		Text: text.T("A rule that is always in play and hears every event.", "Une règle toujours en jeu, qui entend tous les événements.")}
	r.Kinds = []*Kind{r.Game, r.Encounter, r.Effect, r.Rule}
	r.Bots = []*Bot{
		{ID: "random", Text: text.T("Picks evenly among the legal moves.", "Joue un coup permis au hasard.")},
		{ID: "search", Style: Searching, Text: text.T("Plays each move ahead many times, and takes the best. Slow, but at home in any game.",
			"Essaie chaque coup de nombreuses fois, et garde le meilleur. Lent, mais à l’aise dans tous les jeux.")},
		{ID: "casual", Style: Casual, Text: text.T("Plays like a newcomer: often the first move of the menu, sometimes a good one.",
			"Joue comme un débutant : souvent le premier coup du menu, parfois un bon coup.")},
	}
	r.Bot, r.Machine = r.Bots[0], r.Bots[0]
	r.addHostEvents()
	return r
}

func (r *Rules) addHostEvents() {
	encounter := func() *Field { return hostField("encounter", Entity, "The encounter.") }
	outcome := func() *Field { return hostField("outcome", String, `"won", "lost" or "fled".`) }
	creature := func() *Field { return hostField("creature", Entity, "Who it is about.") }
	event := func(id, doc string, fields ...*Field) *Event {
		e := &Event{ID: id, Text: text.Plain(doc), Layout: (*Layout)(nil).With(fields...), Phases: UsualPhases}
		slot := Everyone
		if len(fields) > 0 && fields[0].Type == Entity {
			slot, e.Private = 0, fields[0].Name != "creature"
		}
		r.AddRole(e, "on_"+id, slot)
		return e
	}
	thingEvent := func(id, doc string) *Event {
		return event(id, doc, hostField("thing", Entity, "The thing."), hostField("holder", Entity, "Its owner or bearer."))
	}
	turnEvent := func(id, doc string) *Event {
		return event(id, doc, creature(), hostField("actions", Integer, "How many actions the turn has."), hostField("lost", Boolean, "Skips the turn."))
	}
	r.Host = HostEvents{
		Start:      event("start", "An encounter has begun, with its foes in place.", encounter(), outcome()),
		End:        event("end", "An encounter is ending.", encounter(), outcome()),
		Return:     event("return", "Play has come back to the hub.", encounter(), outcome()),
		FightStart: event("fight_start", "A fight begins."),
		FightEnd:   event("fight_end", "A fight has ended.", outcome()),
		Round:      event("round", "A round begins.", hostField("number", Integer, "From 1.")),
		TurnStart:  turnEvent("turn_start", "A creature's turn begins."),
		TurnEnd:    turnEvent("turn_end", "A creature's turn ends."),
		Spawn:      event("spawn", "A creature has joined.", creature()),
		Fall: event("fall", "A creature's health is at 0 after a step.", creature(),
			hostField("source", Entity, "Who brought it down, if anyone."), hostField("target", Entity, "The creature again."),
			hostField("amount", Number, "The health that it lost in that step.")),
		Health: event("health", "A creature's health changed during a step.", creature(),
			hostField("before", Number, "Its health before."), hostField("after", Number, "Its health now.")),
		Gain:    thingEvent("gain", "A thing has a new owner."),
		Drop:    thingEvent("drop", "A thing is leaving its owner."),
		Attach:  thingEvent("attach", "A thing has been attached."),
		Detach:  thingEvent("detach", "A thing is being detached."),
		Option:  event("option", "An option was set.", hostField("name", String, "Which one.")),
		Skip:    event("skip", "The GM has cut to an encounter, which is about to begin.", hostField("to", String, "Its id.")),
		RestEnd: event("rest_end", "Play moves on from a rest between two scenes."),
		Dice: event("dice", "A roll's faces are known, and do not count yet.", hostField("who", Entity, "Who rolls; nobody for the GM."),
			hostField("purpose", String, "What it is for: an id from the game's reference, or else one made from its label."),
			hostField("sides", Integer, "The highest face of its first dice."),
			hostField("faces", List, "What each die that counts shows. They can be assigned.").of("integer"),
			hostField("bonus", Integer, "What is added to the dice. It can be assigned."),
			hostField("total", Integer, "What the roll is worth so far. Assigning it moves the bonus.")),
	}
	r.Host.Dice.Private, r.Host.Dice.ByNameOnly = false, true
}

// All lists the host's events.
func (h HostEvents) All() []*Event {
	return []*Event{h.Start, h.End, h.Return, h.FightStart, h.FightEnd, h.Round, h.TurnStart, h.TurnEnd,
		h.Spawn, h.Fall, h.Health, h.Gain, h.Drop, h.Attach, h.Detach, h.Option, h.Skip, h.RestEnd, h.Dice}
}

// UsualPhases are those of an event that declares none.
var UsualPhases = []string{"first", "normal", "last"}

// AddRole gives an event a role. It takes the handler's name from any role that had it.
func (r *Rules) AddRole(event *Event, handler string, slot int) {
	role := &Role{Event: event, Handler: handler, Name: value.OfString(strings.TrimPrefix(handler, "on_")), Slot: slot}
	for _, other := range r.Handlers {
		role.Index = max(role.Index, other.Index+1)
	}
	event.Roles = append(event.Roles, role)
	r.Handlers[handler] = role
}
