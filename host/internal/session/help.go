package session

import (
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

var howToPlay = text.T(
	"Type a choice's number or its name; what is missing is asked for. WHO: ACTION has someone else act. Tab completes. /help rules explains the game.",
	"Tapez le numéro d’un choix ou son nom ; ce qui manque est demandé. QUI: ACTION fait agir quelqu’un d’autre. Tab complète. /help règles explique le jeu.")

var diceHelp = [][2]text.Text{
	{text.Plain("2d6+1, d20, d%, 4dF"), text.T("Dice and arithmetic; / rounds down.", "Dés et calculs ; / arrondit vers le bas.")},
	{text.Plain("4d6kh3, 2d20kl, 4d6dl1"), text.T("Keep the highest or lowest; drop.", "Garder les plus hauts ou les plus bas ; écarter.")},
	{text.Plain("1d8ro<4, 1d6rr1"), text.T("Reroll once; reroll until it fails.", "Relancer une fois ; relancer tant qu’il faut.")},
	{text.Plain("1d6!, 3d6mi3"), text.T("Explode; clamp each die.", "Exploser ; borner chaque dé.")},
	{text.Plain("5d10cs>=8, 2d6+1 >= 7"), text.T("Count successes; compare totals.", "Compter les succès ; comparer des totaux.")},
	{text.Plain("b[2d10], w[2d8]"), text.T("The best or worst die.", "Le meilleur ou le pire dé.")},
}

func (s *Session) helpCommand(topic string) error {
	key, c := text.Key(topic), findCommand(strings.TrimPrefix(topic, "/"))
	switch {
	case topic == "":
		s.generalHelp()
	case s.Game != nil && (key == "rules" || key == "regles"):
		s.write(state.Title, s.Game.Rules.Name)
		s.say(text.Join("\n", s.Game.Rules.Text, s.Game.Rules.Help))
	case s.Game != nil && topic[0] != '/' && s.describeAction(topic):
	case c != nil:
		s.commandHelp(c)
	case s.Game == nil || topic[0] == '/':
		return unknownCommand(strings.TrimPrefix(topic, "/"))
	case s.Game.Rules.SearchKind(topic) != nil:
		return s.listCommand(topic)
	default:
		return s.definitionHelp(topic)
	}
	return nil
}

func (s *Session) definitionHelp(topic string) error {
	found := false
	for _, def := range s.Game.Rules.Definitions(rules.AnyKind) {
		if !def.Hidden() && text.Among(topic, def.Words()...) {
			s.say(text.Join(" — ", def.Name(), def.Text()))
			s.say(text.T("/info %s has its figures.", "/info %s en donne les chiffres.").F(def.String()))
			found = true
		}
	}
	if !found {
		return text.T("There is no help on %q.%s", "Pas d’aide sur « %s ».%s").F(text.Clip(topic), text.Suggest(topic, append(s.topics(), s.ids(rules.AnyKind)...)))
	}
	return nil
}

func (s *Session) topics() []string {
	topics := []string{"rules"}
	for _, c := range commands() {
		topics = append(topics, c.name)
	}
	if s.Game != nil {
		_, verbs := command.Verbs(s.Game, s.Game.Menus.Asked())
		for _, verb := range verbs {
			topics = append(topics, verb.ID)
		}
	}
	return topics
}

func (s *Session) commandHelp(c *hostCommand) {
	s.say(c.synopsis())
	s.say(text.T(c.help.EN, c.help.FR+" (Aussi /"+c.french+".)"))
	if c.name == "roll" || c.name == "dice" || c.name == "odds" {
		var rows [][]string
		for _, row := range diceHelp {
			rows = append(rows, []string{s.in(row[0]), s.in(row[1])})
		}
		s.block(columns(rows))
	}
}

func (s *Session) generalHelp() {
	if s.Game != nil {
		s.write(state.Title, s.Game.Rules.Name)
		_, verbs := command.Verbs(s.Game, s.Game.Menus.Asked())
		rows := make([][]string, len(verbs))
		for i, verb := range verbs {
			rows[i] = []string{s.typedAs(verb.ID, verb.Label), s.in(verb.Text)}
		}
		s.block(columns(rows))
	}
	for _, group := range commandGroups() {
		s.write(state.Title, group.title)
		rows := make([][]string, len(group.commands))
		for i, c := range group.commands {
			rows[i] = []string{s.in(c.synopsis()), s.in(c.help)}
		}
		s.block(columns(rows))
	}
	s.say(howToPlay)
}
