package command

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/released"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
)

// Move is one input to a game: a step to take or, without one, an answer.
type Move struct {
	Step *engine.Step `json:"step,omitempty"`
	// Inputs answer the step's first questions, which were put to its taker alone.
	Inputs []engine.Input `json:"inputs,omitempty"`
	Answer string         `json:"answer,omitempty"`
	// Secret keeps what follows an answer for the GM.
	Secret bool `json:"secret,omitempty"`
	// Back drops the action that was being chosen.
	Back bool `json:"back,omitempty"`
}

// Play makes the move. On an error nothing has changed.
func (m Move) Play(g *engine.Game) error {
	return g.Steps.Budgeted(func() error { return m.play(g) })
}

func (m Move) play(g *engine.Game) error {
	switch {
	case m.Back:
		return g.Steps.Back()
	case m.Step != nil:
		return g.Steps.Do(*m.Step, m.Inputs...)
	}
	return g.Questions.Answer(m.Answer, m.Secret)
}

// Speaker is someone who types a line.
type Speaker struct {
	// Game is the game as they know it.
	Game *engine.Game
	// Question is theirs to answer, if any.
	Question *engine.Question
	// Actor is who acts when the line names nobody.
	Actor engine.ID
	// Drafting is true when the question is about an action that another may replace.
	Drafting bool
	// Knows, if set, says which actions they may hear of.
	Knows func(*rules.Action) bool
	// AtTerminal is true for a person at a keyboard, whose stray letter or two must not be taken for the start of a move.
	AtTerminal bool
}

// GM is the speaker who may answer any question.
func GM(g *engine.Game) Speaker {
	gm := Speaker{Game: g, Question: g.Questions.Current(), Actor: g.World.Flow.Actor, Drafting: g.Steps.ChangeOfMind()}
	if gm.Question == nil {
		gm.Actor = g.Menus.Asked()
	} else if gm.Question.Menu || gm.Drafting {
		gm.Actor = gm.Question.Who
	}
	return gm
}

// UnknownError is the error for a line that the game does not recognise at all, and which may yet be a command of the host.
type UnknownError struct {
	Word string
	// Known are the words that would have been understood.
	Known []text.Name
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
	hint := text.SuggestName(e.Word, e.Known)
	if hint.Empty() {
		hint = text.T(" Type a choice's number, or /help.", " Tapez le numéro d’un choix, ou /aide.")
	}
	return text.T("%q is not understood here.%s", "« %s » n’est pas compris ici.%s").F(text.Clip(e.Word), hint)
}

func (e *UnknownError) Error() string { return e.Text().Error() }

// Read tries a line as an answer, and then as one of the game's verbs.
func (s Speaker) Read(line string) (Move, error) {
	g, q := s.Game, s.Question
	if q != nil && q.Kind == engine.TextQuestion {
		return Move{Answer: Unquote(line)}, nil
	}
	if q != nil && namesOption(q, Unquote(line)) {
		return Move{Answer: Unquote(line)}, nil
	}
	actor, rest, named := addressee(g, line)
	var notAnAnswer error
	if q != nil && !q.Menu && (!named || actor == q.Who) {
		if notAnAnswer = cmp.Or(s.tooShort(rest), answers(q, Unquote(rest))); notAnAnswer == nil {
			return Move{Answer: Unquote(rest)}, nil
		}
	}
	if !named {
		actor = s.Actor
	}
	words, err := Split(rest)
	if err != nil {
		return Move{}, &UnknownError{Reason: err}
	} else if len(words) == 0 {
		return Move{}, text.T("Say what %s does after the colon.", "Dites après les deux-points ce que fait %s.").F(g.Label(actor))
	}
	move, err := reading{s, g, q, actor, named, notAnAnswer}.action(words)
	if unknown, ok := errors.AsType[*UnknownError](err); ok && unknown.Guess == nil && hidesCommand(g.Rules, words[0].Text) {
		return move, unknown.Text() // as a plain refusal, for which no command is tried
	}
	return move, err
}

// tooShort refuses a line that begins with one or two letters which only start a choice, if it is typed at a terminal.
func (s Speaker) tooShort(line string) error {
	const fewestLetters = 3
	word, _ := Head(Unquote(line))
	if key := text.Key(word); !s.AtTerminal || utf8.RuneCountInString(key) >= fewestLetters || strings.ContainsFunc(key, func(r rune) bool { return !unicode.IsLetter(r) }) {
		return nil
	}
	options := s.Question.Options
	if words, _ := Split(line); len(words) > 0 {
		if whole, _ := leading(options, words); whole >= 0 {
			return nil
		}
	}
	i, err := engine.Match(options, word)
	if _, longer := engine.Match(options, line); err != nil || longer == nil && Unquote(line) != word {
		return nil //nolint:nilerr // it is refused as it would be anywhere, or it is the start of a name of several words
	}
	return text.T("%q is too short to act on. For %s, type its number or three letters.",
		"« %s » est trop court pour agir. Pour %s, tapez son numéro ou trois lettres.").F(word, options[i].Label)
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
	if q.Kind == engine.DiceQuestion && len(q.DiceAnswers(line)) > 0 {
		line = q.DiceAnswers(line)[0]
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
		} else if IsGM(name) {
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

// IsGM reports whether a word names the GM.
func IsGM(word string) bool { return text.Key(word) == "gm" || text.Key(word) == "mj" }

// reading is a line that is being read as an action.
type reading struct {
	Speaker
	g           *engine.Game
	q           *engine.Question
	actor       engine.ID
	named       bool
	notAnAnswer error
}

// Verbs lists an actor's verbs, legal now or not, with an option for each.
func (s Speaker) Verbs(actor engine.ID) ([]engine.Verb, []engine.Option) {
	g := s.Game
	verbs := slices.DeleteFunc(g.Actions.Verbs(nil, actor), func(verb engine.Verb) bool { return s.Knows != nil && !s.Knows(verb.Action) })
	options := make([]engine.Option, len(verbs))
	for i, verb := range verbs {
		options[i] = g.Actions.VerbOption(verb)
	}
	return verbs, options
}

func (r reading) action(words []engine.Word) (Move, error) {
	verbs, options := r.Verbs(r.actor)
	if i, args := leading(options, words); i >= 0 {
		return r.move(verbs[i], args)
	}
	first := engine.JoinWords(words[:1])
	if len(words) > 1 && text.Among(first, "use", "utiliser", "utilise") {
		return r.action(words[1:]) // in a game with no such verb, things are verbs themselves
	}
	unknown := &UnknownError{Word: first, Reason: r.notAnAnswer, Known: engine.Names(options)}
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
	if unknown.Reason == nil {
		if unknown.Reason = r.tooShort(first); unknown.Reason != nil {
			return Move{}, unknown
		}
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
	step.Words, step.Sighted = words[1:], r.namesUnseen(words[1:])
	if _, isNumber := engine.ReadInt(first); isNumber || len(words) == 1 && !r.AtTerminal {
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
	step.Sighted = r.namesUnseen(args)
	byGM := verb.Action.By == rules.ByGM
	switch {
	case r.q == nil || r.q.Menu:
	case r.Drafting && !byGM && r.actor == r.q.Who:
	case byGM || r.named:
		step.Aside = true
	case r.q.Taker(step.Name) != 0:
		step.Aside, step.Who = true, r.q.Taker(step.Name)
	default:
		return Move{}, &UnknownError{Reason: text.T("A question is waiting. %s", "Une question attend. %s").F(r.notAnAnswer)}
	}
	step.Invited = step.Aside && r.q.Taker(step.Name) != 0
	return Move{Step: step}, nil
}

// namesUnseen reports whether an action is aimed at an unseen creature, which only the GM's game holds.
func (r reading) namesUnseen(args []engine.Word) bool {
	everyone := Creatures(r.g)
	for at := range args {
		bare := slices.Clone(args[at:min(len(args), at+longestName)])
		bare[0].Name = ""
		if i, _ := leading(everyone, bare); i >= 0 && r.g.Entity(everyone[i].Value.Entity()).Unseen {
			return true
		}
	}
	return false
}
