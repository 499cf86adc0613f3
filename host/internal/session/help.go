package session

import (
	"slices"
	"strings"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

var howToPlay = text.T(
	"Type a choice's number or its name; back leaves a submenu. WHO: ACTION has someone else act. l looks, i is the inventory, q quits.",
	"Tapez le numéro d’un choix ou son nom ; retour quitte un sous-menu. QUI: ACTION fait agir un autre. l regarde, i fait l’inventaire, q quitte.")

var moreHelp = text.T("More: /help rules, /help actions, /help commands, /help all, or /help WORD.",
	"La suite : /aide règles, /aide actions, /aide commandes, /aide tout, /aide MOT.")

var diceHelp = [][]text.Text{
	{text.Plain("2d6+1, d20, d%, 4dF"), text.T("Dice and arithmetic; / rounds down.", "Dés et calculs ; / arrondit vers le bas.")},
	{text.Plain("4d6kh3, 2d20kl, 4d6dl1"), text.T("Keep the highest or lowest; drop.", "Garder les plus hauts ou les plus bas ; écarter.")},
	{text.Plain("1d8ro<4, 1d6rr1"), text.T("Reroll once; reroll until it fails.", "Relancer une fois ; relancer tant qu’il faut.")},
	{text.Plain("1d6!, 3d6mi3"), text.T("Explode; clamp each die.", "Exploser ; borner chaque dé.")},
	{text.Plain("5d10cs>=8, 2d6+1 >= 7"), text.T("Count successes; compare totals.", "Compter les succès ; comparer des totaux.")},
	{text.Plain("b[2d10], w[2d8]"), text.T("The best or worst die.", "Le meilleur ou le pire dé.")},
	{text.Plain("5d6!!, 5d6!p, 8d6s"), text.T("Compound; penetrate; sort.", "Cumuler ; pénétrer ; trier.")},
	{text.Plain("ceil(1d6/2), max(1d4, 2)"), text.T("Also floor, round, abs, min and %.", "Aussi floor, round, abs, min et %.")},
	{text.Plain("(1d4)d6, {4d6, 3d8}kh1"), text.T("Roll how many dice; keep a total.", "Tirer le nombre de dés ; garder un total.")},
}

func helpCommand(r *Request, topic string) error {
	g, key, c := r.Session.Game, text.Key(topic), findCommand(strings.TrimPrefix(topic, "/"))
	switch {
	case topic == "":
		shortHelp(r)
	case text.Among(topic, "all", "tout"):
		actionsHelp(r)
		commandsHelp(r)
	case text.Among(topic, "commands", "commandes"):
		commandsHelp(r)
	case g != nil && key == "actions":
		actionsHelp(r)
	case g != nil && (key == "rules" || key == "regles"):
		r.write(state.Title, g.Rules.Name)
		r.Say(text.Join("\n", g.Rules.Text, g.Rules.Help))
	case g != nil && topic[0] != '/' && describeAction(r, topic):
	case g != nil && topic[0] != '/' && c != nil && c.Yields && definitionHelp(r, topic) == nil:
	case c != nil && !r.may(c):
		return c.refusal(r.Seat)
	case c != nil:
		commandHelp(r, c)
	case g == nil || topic[0] == '/':
		return unknownCommand(r, strings.TrimPrefix(topic, "/"))
	case g.Rules.SearchKind(topic) != nil:
		return listCommand(r, topic)
	default:
		return definitionHelp(r, topic)
	}
	return nil
}

func definitionHelp(r *Request, topic string) error {
	found := false
	for _, def := range r.known().Catalogue().Definitions(rules.AnyKind) {
		if !def.Hidden() && text.Among(topic, def.Words()...) {
			r.Say(summaryOf(r, def))
			r.Say(text.T("/info %s has its figures.", "/info %s en donne les chiffres.").F(def.String()))
			found = true
		}
	}
	if !found {
		return text.T("There is no help on %q.%s", "Pas d’aide sur « %s ».%s").F(text.Clip(topic), text.Suggest(topic, append(topics(r), knownIDs(r, rules.AnyKind)...)))
	}
	return nil
}

// ownVerbs are those that the seat could type for whoever it plays now.
func ownVerbs(r *Request) []engine.Option {
	if r.Session.Game == nil || r.Seat.Role == Watcher {
		return nil
	}
	speaker := speakerOf(r)
	if r.Seat.IsGM() {
		speaker.Actor = speaker.Game.Menus.Asked()
	}
	_, verbs := speaker.Verbs(speaker.Actor)
	return verbs
}

func topics(r *Request) []string {
	topics := []string{"rules", "actions", "commands", "all"}
	for _, c := range commandsOf(r) {
		topics = append(topics, c.Name)
	}
	for _, verb := range ownVerbs(r) {
		topics = append(topics, verb.ID)
	}
	return topics
}

func commandHelp(r *Request, c *Command) {
	r.Say(c.synopsis(r.Seat))
	r.Say(text.T(c.Help.EN, c.Help.FR+" (Aussi /"+c.Name+".)"))
	if c.Name == "roll" || c.Name == "dice" || c.Name == "odds" {
		r.show(Table{Rows: diceHelp})
	}
}

// shortHelp fits one screen: it names all that can be typed, and leads to the rest.
func shortHelp(r *Request) {
	if r.Seat.Role != Watcher {
		r.Say(howToPlay)
	}
	var table Table
	var verbs []text.Text
	for _, verb := range offeredFirst(r, ownVerbs(r)) {
		verbs = append(verbs, verb.Typed())
	}
	const mostVerbs = 10
	if len(verbs) > mostVerbs {
		verbs = append(verbs[:mostVerbs], text.Plain("…"))
	}
	if verbs != nil {
		table.add(text.T("Actions", "Actions"), text.Join(", ", verbs...))
	}
	for _, group := range commandGroups() {
		var names []text.Text
		for _, c := range group.of(r) {
			names = append(names, text.Plain("/%s").F(c.typed()))
		}
		if names != nil {
			table.add(group.title, text.Join(" ", names...))
		}
	}
	r.show(table)
	r.Say(moreHelp)
}

// offeredFirst puts the verbs of the seat's menu before the others.
func offeredFirst(r *Request, verbs []engine.Option) []engine.Option {
	q := r.Session.Ask(r.Seat).Question
	if q == nil || !q.Menu {
		return verbs
	}
	offered := func(verb engine.Option) bool { return engine.Exact(q.Options, verb.ID) >= 0 }
	others := slices.DeleteFunc(slices.Clone(verbs), offered)
	return append(slices.DeleteFunc(verbs, func(verb engine.Option) bool { return !offered(verb) }), others...)
}

func helpSection(r *Request, title text.Text, table Table) {
	if table.Rows != nil {
		r.write(state.Title, title)
		r.show(table)
	}
}

func actionsHelp(r *Request) {
	if g := r.Session.Game; g != nil {
		var table Table
		for _, verb := range ownVerbs(r) {
			table.add(verb.Typed(), verb.Text)
		}
		helpSection(r, g.Rules.Name, table)
	}
}

func commandsHelp(r *Request) {
	for _, group := range commandGroups() {
		var table Table
		for _, c := range group.of(r) {
			table.add(c.synopsis(r.Seat), c.Help)
		}
		helpSection(r, group.title, table)
	}
}
