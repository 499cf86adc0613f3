package engine

import (
	"slices"
	"strconv"
	"strings"

	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// The kinds of questions.
const (
	ChoiceQuestion = "choice"
	NumberQuestion = "number"
	DiceQuestion   = "dice"
	TextQuestion   = "text"
)

// Question is put to whoever plays a creature, or the GM.
type Question struct {
	Who      ID
	Kind     string
	Prompt   text.Text
	Options  []Option
	Min, Max int
	// Extras are the words that a person may add to a choice, and Added those that came with the answer.
	Extras []Option
	Added  value.Value
	// Topic, About and Default are for bots.
	Topic          string
	About, Default value.Value
	// Param is true when it asks for an argument of an action, and Menu when it asks for the action itself.
	Param, Menu bool
	// Faults are the errors that kept verbs out of a menu.
	Faults []error
}

// Question is what people are being asked, or nil once the game is over.
func (g *Game) Question() *Question {
	switch {
	case g.pending != nil:
		return g.pending.Question
	case g.World.Flow.Halt != nil:
		return g.haltQuestion()
	case g.World.Flow.Over != "":
		return nil
	case g.menu == nil:
		g.menu = g.buildMenu()
	}
	return g.menu
}

func (g *Game) signature(q *Question) string {
	if q == nil {
		return ""
	}
	// A script may cut a letter in two, which JSON could not keep.
	return strings.ToValidUTF8(g.Word(q.Who)+" "+q.Kind+": "+q.Prompt.EN, "?")
}

// Read turns what a person typed into the answer that is recorded.
func (q *Question) Read(typed string) (string, error) {
	switch q.Kind {
	case TextQuestion:
		return typed, nil
	case ChoiceQuestion:
		typed, extras := q.cutExtras(typed)
		i := Exact(q.Options, typed)
		if n, isNumber := ReadInt(typed); i < 0 && isNumber {
			if i = n - 1; i < 0 || i >= len(q.Options) {
				return "", text.T("There is no choice %d: they go from 1 to %d.", "Il n’y a pas de choix %d : ils vont de 1 à %d.").F(n, len(q.Options))
			}
		}
		if i < 0 {
			var err error
			if i, err = Match(q.Options, typed); err != nil {
				return "", err
			}
		}
		return strings.Join(slices.Insert(extras, 0, q.Options[i].ID), " "), nil
	}
	n, ok := ReadInt(typed)
	switch key := text.Key(typed); {
	case ok && n >= q.Min && n <= q.Max:
		return strconv.Itoa(n), nil
	case q.Kind == NumberQuestion:
		return "", text.T("Type a whole number from %d to %d.", "Tapez un nombre entier de %d à %d.").F(q.Min, q.Max)
	case key == RollForMe || key == "lancer" || key == "lance":
		return RollForMe, nil
	}
	return "", text.T("This die has no face %q: type %d to %d, or roll.", "Ce dé n’a pas de face « %s » : tapez de %d à %d, ou lancer.").
		F(text.Clip(typed), q.Min, q.Max)
}

// Answer gives a person's answer to the question, and plays on. On an error nothing has changed.
func (g *Game) Answer(typed string) error {
	q := g.Question()
	if q == nil {
		return ErrOver
	}
	if faces := strings.Fields(strings.ReplaceAll(typed, ",", " ")); q.Kind == DiceQuestion && len(faces) > 1 {
		return g.answerFaces(faces)
	}
	answer, err := q.Read(typed)
	switch {
	case err != nil:
		return err
	case g.pending != nil:
		return g.resume(Input{Question: g.pending.Asked, Answer: answer})
	case q.Menu:
		return g.Do(*q.Options[Exact(q.Options, answer)].Step)
	}
	return g.recover(answer)
}

func (g *Game) answerFaces(faces []string) error {
	here := g.Point()
	for i, face := range faces {
		var err error = text.T("That is too many dice: only %d needed here.", "Cela fait trop de dés : il n’en faut que %d ici.").F(i)
		if q := g.Question(); q != nil && q.Kind == DiceQuestion {
			err = g.Answer(face)
		}
		if err != nil {
			g.Restore(here)
			return err
		}
	}
	return nil
}

// canWait reports whether a person's input can be had: one that was recorded, or one to come.
func (g *Game) canWait() bool { return !g.Unattended || g.run.used < len(g.run.inputs) }

// Ask gets an answer in the middle of a step, from a bot or from a person.
func (g *Game) Ask(q *Question) value.Value {
	g.MustAct()
	if q.Kind == ChoiceQuestion && len(q.Options) == 0 || q.Kind == NumberQuestion && q.Min > q.Max {
		g.fail(text.Plain("the question %q has no possible answer.").F(q.Prompt))
	}
	for g.IsManual(q.Who) && g.canWait() {
		if answer, answered := g.nextInput(q); answered {
			return q.valueOf(answer)
		}
	}
	return g.botAnswers(q, g.botFor(q.Who, false))
}

func (q *Question) valueOf(answer string) value.Value {
	switch q.Kind {
	case ChoiceQuestion:
		choice, extras := q.cutExtras(answer)
		q.Added = extrasValue(extras)
		return q.Options[Exact(q.Options, choice)].Value
	case NumberQuestion:
		n, _ := ReadInt(answer)
		return value.OfInt(n)
	}
	return value.OfString(answer)
}

// nextInput takes the next recorded input, or puts the step aside if there is none. An edit is
// carried out there and then, and is no answer: it may have changed who is to give one.
func (g *Game) nextInput(q *Question) (answer string, answered bool) {
	run := &g.run
	if g.fork.depart != nil && run.used == g.fork.after {
		if g.depart(); run.used == len(run.inputs) {
			return "", false
		}
	}
	if run.used == len(run.inputs) {
		run.asked = q
		g.Scripts.Abort(errWaiting)
	}
	input := run.inputs[run.used]
	run.used++
	if input.Edit != nil {
		// The edit is the GM's own doing, not that of the handlers that were running.
		running := run.running
		run.running = running[len(running):]
		g.perform(*input.Edit)
		run.running = running
		g.dropGone(q)
		return "", false
	}
	if input.Question != g.signature(q) || q == nil {
		g.Scripts.Abort(errStale)
	}
	if again, err := q.Read(input.Answer); err != nil || again != input.Answer {
		g.Scripts.Abort(errStale)
	}
	if q.Kind != DiceQuestion && !q.Param {
		g.Log(state.Mark, text.Text{})
	}
	return input.Answer, true
}

// dropGone takes out of a waiting question what the GM has just taken out of the game. If that is the one asked, the GM answers.
func (g *Game) dropGone(q *Question) {
	if q != nil && q.Who != 0 && g.Entity(q.Who).Gone {
		q.Who = 0
	}
	if q == nil || q.Kind != ChoiceQuestion {
		return
	}
	q.Options = slices.DeleteFunc(slices.Clone(q.Options), func(o Option) bool {
		return o.Value.Type == value.Entity && g.Entity(o.Value.Entity()).Gone
	})
	if len(q.Options) == 0 {
		g.Refuse(text.T("That would leave the waiting question with no answer.", "Cela laisserait sans réponse la question en cours."))
	}
}
