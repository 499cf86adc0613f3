package session

import (
	"regexp"
	"slices"
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// thisKind stands for the kind of the question that waits, which may have no name.
var thisKind = text.T("this", "ceci")

// autoCommand turns the machine's answers on or off for a kind of question or, with no argument, says where they stand.
func autoCommand(r *Request, arguments string) error {
	step := engine.Step{Op: engine.OpAutomate, Count: 1}
	var words []string
	for word := range strings.FieldsSeq(arguments) {
		if on, isSwitch := engine.ReadBool(word); !isSwitch {
			words = append(words, word)
		} else if !on {
			step.Count = 0
		}
	}
	creatures, everyone := answeredBy(r)
	if words == nil && step.Count > 0 {
		listAutomatic(r, creatures)
		return nil
	}
	said := text.T("You will be asked every question again.", "Toutes les questions vous seront de nouveau posées.")
	if words != nil {
		topic, err := findTopic(r, command.Unquote(strings.Join(words, " ")))
		if err != nil {
			return err
		}
		step.Name, said = topic.ID, text.T("You will be asked again: %s.", "La question vous sera de nouveau posée : %s.").F(topic.Name)
		if step.Count > 0 {
			said = text.T("From now on the best answer is taken: %s. /auto off ends that.", "La meilleure réponse sera prise d’office : %s. /auto non y met fin.").F(topic.Name)
		}
	}
	if !everyone {
		if creatures == nil {
			return text.T("You play nobody yet, so you are asked nothing.", "Vous ne jouez encore personne : aucune question ne vous est posée.")
		}
		var ids []string
		for _, id := range creatures {
			ids = append(ids, r.Session.Game.Word(id))
		}
		step.Value = value.OfStrings(ids)
	}
	return automate(r, step, said)
}

// automate plays the step, and then the action that the seat was choosing, if that has nothing left to ask.
func automate(r *Request, step engine.Step, said text.Text) error {
	drafting := r.Session.promptOf(r.Seat).Draft && r.Seat.draft != nil
	earlier := len(r.reply.Lines)
	if err := playStep(r, step); err != nil {
		return err
	}
	r.reply.Lines = slices.Insert(r.reply.Lines, earlier, worded(Note, said))
	if drafting && r.Seat.draft != nil && !isHeldUp(r.Session.Game) {
		if err := pursue(r, r.Seat.draft); err != nil {
			r.Say(Classify(err).Message)
		}
	}
	return nil
}

// answeredBy lists the creatures for which a seat decides. A GM with no players decides for everyone, those to come included.
func answeredBy(r *Request) (creatures []engine.ID, everyone bool) {
	s, g := r.Session, r.Session.Game
	if !r.Seat.IsGM() {
		return asker{s, r.Seat, r.viewer()}.creatures(g), false
	}
	creatures = slices.DeleteFunc(slices.Clone(g.World.Creatures), func(id engine.ID) bool { return s.Seats.holder(g.World, g.Entity(id)) != nil })
	return creatures, len(s.Seats.Players) == 0
}

func listAutomatic(r *Request, creatures []engine.ID) {
	if r.Seat.IsGM() {
		creatures = append(creatures, 0)
	}
	tellOfAutomatic(r, creatures)
	var names []text.Text
	for _, topic := range offeredTopics(r) {
		names = append(names, topic.Name)
	}
	r.Say(text.T("/auto QUESTION takes the best answer to a kind of question from then on: %s.",
		"/auto QUESTION prend désormais la meilleure réponse à une sorte de question : %s.").F(text.Join(", ", names...)))
}

// tellOfAutomatic says which kinds of question are answered for any of these creatures, if some are.
func tellOfAutomatic(r *Request, creatures []engine.ID) {
	g := r.Session.Game
	var names []text.Text
	for _, entry := range g.World.Table.Automatic {
		applies := func(id engine.ID) bool { return g.Questions.IsAutomatic(entry.Kind, id, false) }
		if name := topicCalled(g.Rules, entry.Kind).Name; entry.On && slices.ContainsFunc(creatures, applies) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if names != nil {
		r.Say(text.T("The best answer is being taken: %s. /auto off ends that.", "La meilleure réponse est prise d’office : %s. /auto non y met fin.").F(text.Join(", ", names...)))
	}
}

func topicCalled(r *rules.Rules, id string) rules.Topic {
	if i := slices.IndexFunc(r.Topics, func(topic rules.Topic) bool { return topic.ID == id }); i >= 0 {
		return r.Topics[i]
	}
	return rules.Topic{ID: id, Name: text.Plain(text.Clip(id))}
}

// routineName is what to type after /auto for a question, if players should be told. A game that names no kinds has them told of any.
func routineName(r *rules.Rules, q *engine.Question) text.Text {
	switch topic := topicCalled(r, q.Topic); {
	case !q.CanBeAutomatic() || q.Param || len(r.Topics) > 0 && !topic.Routine:
		return text.Text{}
	case q.Topic == "":
		return thisKind
	default:
		return topic.Name
	}
}

// offeredTopics are the kinds that the game names, and the word for the one that waits.
func offeredTopics(r *Request) []rules.Topic {
	return append(slices.Clone(r.Session.Game.Rules.Topics), rules.Topic{Name: thisKind})
}

func findTopic(r *Request, typed string) (rules.Topic, error) {
	game, p := r.Session.Game.Rules, r.Session.promptOf(r.Seat)
	known := slices.Clone(game.Topics)
	if q := p.Question; q != nil && !p.Waiting && q.CanBeAutomatic() {
		waiting := topicCalled(game, q.Sort())
		if known = append(known, waiting); text.Among(typed, thisKind.EN, thisKind.FR) {
			return waiting, nil
		}
	} else if text.Among(typed, thisKind.EN, thisKind.FR) {
		return rules.Topic{}, text.T("No question that has a best answer is waiting for you.", "Aucune question qui ait une meilleure réponse ne vous attend.")
	}
	for _, topic := range append(known, unnamedTopics(r)...) {
		if text.Among(typed, topic.ID, topic.Name.EN, topic.Name.FR) {
			return topic, nil
		}
	}
	var names []text.Text
	for _, topic := range offeredTopics(r) {
		names = append(names, topic.Name)
	}
	return rules.Topic{}, text.T("There is no kind of question %q. Try one of: %s.", "Il n’y a pas de sorte de question « %s ». Essayez : %s.").
		F(text.Clip(typed), text.Join(", ", names...))
}

// topicInSource finds the topics that scripts give without naming them in the ruleset, which is optional.
var topicInSource = regexp.MustCompile(`\btopic\s*=\s*["']([^"'\n]+)["']`)

// unnamedTopics are those of the actions' parameters, and those that are written in the packs.
func unnamedTopics(r *Request) (topics []rules.Topic) {
	for _, action := range r.known().Catalogue().Actions {
		for _, p := range action.Params {
			if p.Type != rules.TextParam && p.Type != rules.FlagParam {
				topics = append(topics, rules.Topic{ID: p.Topic, Name: text.Plain(p.Topic)}, rules.Topic{ID: text.Unmarked(p.ID), Name: p.Typed()})
			}
		}
	}
	for _, pack := range r.Session.library.sources.Packs {
		for _, script := range pack.Tree.Scripts {
			for _, found := range topicInSource.FindAllStringSubmatch(script.Text, -1) {
				topics = append(topics, rules.Topic{ID: found[1], Name: text.Plain(found[1])})
			}
		}
	}
	return topics
}
