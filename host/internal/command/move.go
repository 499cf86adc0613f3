package command

import (
	"errors"
	"slices"
	"strings"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/released"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
)

// Move is one input to a game: a step to take or, without one, an answer.
type Move struct {
	Step   *engine.Step `json:"step,omitempty"`
	Answer string       `json:"answer,omitempty"`
}

// Play makes the move. On an error nothing has changed.
func (m Move) Play(g *engine.Game) error {
	if m.Step != nil {
		return g.Steps.Do(*m.Step)
	}
	return g.Questions.Answer(m.Answer, false)
}

// UnknownError is the error for a line that the game does not recognise at all, and which may yet be a command of the host.
type UnknownError struct {
	Word string
	// Known are the words that would have been understood.
	Known []string
	// Reason, if any, is why it was no answer to the question.
	Reason error
	// Guess is the action that it would be if its first word is the start of a verb.
	Guess *Move
}

// Text is the message.
func (e *UnknownError) Text() text.Text {
	if e.Reason != nil {
		return text.Of(e.Reason)
	}
	hint := text.Suggest(e.Word, e.Known)
	if hint.Empty() {
		hint = text.T(" Type a choice's number, or /help.", " Tapez le numéro d’un choix, ou /help.")
	}
	return text.T("%q is not understood here.%s", "« %s » n’est pas compris ici.%s").F(text.Clip(e.Word), hint)
}

func (e *UnknownError) Error() string { return e.Text().Error() }

// Read tries a line as an answer, and then as one of the game's verbs.
func Read(g *engine.Game, line string) (Move, error) {
	q := g.Questions.Current()
	if q != nil && q.Kind == engine.TextQuestion {
		return Move{Answer: Unquote(line)}, nil
	}
	if q != nil && namesOption(q, Unquote(line)) {
		return Move{Answer: Unquote(line)}, nil
	}
	actor, rest, named := addressee(g, line)
	var notAnAnswer error
	if q != nil && !q.Menu && (!named || actor == q.Who) {
		if notAnAnswer = answers(q, Unquote(rest)); notAnAnswer == nil {
			return Move{Answer: Unquote(rest)}, nil
		}
	}
	switch {
	case named:
	case q == nil:
		actor = g.Menus.Asked()
	case q.Menu || g.Steps.ChangeOfMind():
		actor = q.Who
	default:
		actor = g.World.Flow.Actor
	}
	words, err := Split(rest)
	if err != nil {
		return Move{}, &UnknownError{Reason: err}
	} else if len(words) == 0 {
		return Move{}, text.T("Say what %s does after the colon.", "Dites après les deux-points ce que fait %s.").F(g.Label(actor))
	}
	move, err := reading{g, q, actor, named, notAnAnswer}.action(words)
	if unknown, ok := errors.AsType[*UnknownError](err); ok && unknown.Guess == nil && hidesCommand(g.Rules, words[0].Text) {
		return move, unknown.Text() // as a plain refusal, for which no command is tried
	}
	return move, err
}

// namesOption reports whether a line is one of a question's options. A verb that has given way to a pack's
// does not take the word back while the pack's is out of the menu.
func namesOption(q *engine.Question, line string) bool {
	i := engine.Exact(q.Options, line)
	return i >= 0 && (!q.Menu || !text.IsMarked(q.Options[i].ID) || q.Options[i].ID == line || strings.Contains(line, ":"))
}

// hidesCommand reports whether a word is a pack's verb, and so no command that was added after the pack could have been written.
func hidesCommand(r *rules.Rules, word string) bool {
	named := func(words []string) bool { return text.Among(word, words...) }
	return !released.HasCommand(text.Key(word)) &&
		(slices.ContainsFunc(r.Actions, func(a *rules.Action) bool { return a.Homebrew && named(a.Words()) }) ||
			slices.ContainsFunc(r.Definitions(rules.AnyThing), func(def *rules.Definition) bool {
				return def.Kind.Verb != nil && !def.Shipped && named(def.Words())
			}))
}

// answers reports why a line is not an answer. Several faces are one if they are all numbers.
func answers(q *engine.Question, line string) error {
	if first, _ := Head(strings.ReplaceAll(line, ",", " ")); q.Kind == engine.DiceQuestion {
		line = first
	}
	_, err := q.Read(line)
	return err
}

// addressee reads "WHO: ACTION".
func addressee(g *engine.Game, line string) (who engine.ID, rest string, named bool) {
	for at, r := range line {
		if r != ':' {
			continue
		}
		name := Unquote(line[:at])
		creatures := Creatures(g)
		if i := engine.Exact(creatures, name); i >= 0 {
			return creatures[i].Value.Entity(), line[at+1:], true
		} else if isGM(name) {
			return 0, line[at+1:], true
		}
		// The start of a name will do where the colon cannot be that of kind:id.
		if i, err := engine.Match(creatures, name); err == nil && strings.HasPrefix(line[at+1:], " ") {
			return creatures[i].Value.Entity(), line[at+1:], true
		}
		break
	}
	return 0, line, false
}

func isGM(word string) bool { return text.Key(word) == "gm" || text.Key(word) == "mj" }

// reading is a line that is being read as an action.
type reading struct {
	g           *engine.Game
	q           *engine.Question
	actor       engine.ID
	named       bool
	notAnAnswer error
}

// Verbs lists an actor's verbs, legal now or not, with an option for each.
func Verbs(g *engine.Game, actor engine.ID) ([]engine.Verb, []engine.Option) {
	verbs := g.Actions.Verbs(nil, actor)
	options := make([]engine.Option, len(verbs))
	for i, verb := range verbs {
		options[i] = g.Actions.VerbOption(verb)
	}
	return verbs, options
}

func (r reading) action(words []engine.Word) (Move, error) {
	verbs, options := Verbs(r.g, r.actor)
	if i, args := leading(options, words); i >= 0 {
		return r.move(verbs[i], args)
	}
	first := engine.JoinWords(words[:1])
	unknown := &UnknownError{Word: first, Reason: r.notAnAnswer}
	for _, option := range options {
		unknown.Known = append(unknown.Known, option.Words()...)
	}
	if r.q != nil && !r.q.Menu {
		return Move{}, unknown
	}
	if def := r.unowned(words); def != nil {
		unknown.Reason = text.T("%s does not have %s.", "%s n’a pas : %s.").F(r.g.Label(r.actor), def.Name())
		return Move{}, unknown
	}
	if name, _, addressed := strings.Cut(first, ":"); addressed && !r.named {
		_, _, unknown.Reason = Creature(r.g, []engine.Word{{Text: name}})
	}
	if _, isNumber := engine.ReadInt(first); isNumber && r.q == nil {
		unknown.Reason = engine.ErrOver
	}
	if r.q == nil || r.named && r.actor != r.q.Who {
		return Move{}, unknown
	}
	// What is left is a choice of the menu, by its number or by its start.
	id, err := r.q.Read(first)
	if _, isNumber := engine.ReadInt(first); err != nil {
		if isNumber || startsSeveral(r.q.Options, first) {
			unknown.Reason = err
		}
		return Move{}, unknown
	}
	step := *r.q.Options[engine.Exact(r.q.Options, id)].Step
	step.Words = words[1:]
	if _, isNumber := engine.ReadInt(first); isNumber || len(words) == 1 {
		return Move{Step: &step}, nil
	}
	unknown.Guess = &Move{Step: &step}
	return Move{}, unknown
}

func startsSeveral(options []engine.Option, word string) bool {
	count := 0
	for i := range options {
		if _, err := engine.Match(options[i:i+1], word); err == nil {
			count++
		}
	}
	return count > 1
}

// unowned finds the thing that would be a verb if the actor had it.
func (r reading) unowned(words []engine.Word) *rules.Definition {
	for _, kind := range r.g.Rules.Kinds {
		if kind.Verb != nil {
			if def, err := r.g.Rules.Search(kind.ID, engine.JoinWords(words)); err == nil {
				return def
			}
		}
	}
	return nil
}

func (r reading) move(verb engine.Verb, args []engine.Word) (Move, error) {
	step := &engine.Step{Op: engine.OpAct, Who: r.actor, Name: r.g.Actions.VerbID(verb), Words: args}
	byGM := verb.Action.By == rules.ByGM
	switch {
	case r.q == nil || r.q.Menu:
	case r.g.Steps.ChangeOfMind() && !byGM && r.actor == r.q.Who:
	case byGM || r.named:
		step.Aside = true
	default:
		return Move{}, &UnknownError{Reason: text.T("A question is waiting. %s", "Une question attend. %s").F(r.notAnAnswer)}
	}
	return Move{Step: step}, nil
}
