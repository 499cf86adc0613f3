package engine

import (
	"slices"
	"strconv"
	"strings"

	"rulehost/host/internal/rules"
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

// Questions puts questions to people and bots, and takes their answers.
type Questions struct {
	*Game
	// inputs are what people have done during the step under way, of which it has come to the first used.
	inputs []Input
	used   int
	// asked is the question at which the step was put aside.
	asked *Question
	// recent spares reading again the few constant lists that a fight asks from at every blow.
	recent [4]readList
}

// Question is put to whoever plays a creature, or the GM.
type Question struct {
	Who      ID
	Kind     string
	Prompt   text.Text
	Options  []Option
	Min, Max int
	// Totals is set for a die if the total of the whole roll will do.
	Totals *Totals
	// Extras are the words that a person may add to a choice, and Added those that came with the answer.
	Extras []Option
	Added  value.Value
	// Verbs maps the actions that may be taken in place of an answer to who takes each, unless the line names someone.
	Verbs value.Value
	// Topic, About and Default are for bots, and for /auto.
	Topic          string
	About, Default value.Value
	// Param is true when it asks for an argument of an action, and Menu when it asks for the action itself.
	Param, Menu bool
	// Draft is true when nothing has happened yet of the action that it is for, so that another can take its place.
	Draft bool
	// For is who may know of it. Party is true when any player may answer it.
	For   *state.Audience
	Party bool
	// Wording is Prompt, if not everyone may read all of that.
	Wording *state.Message
	// Faults are the errors that kept verbs out of a menu.
	Faults []error
	// accepts, while a bot is asked for an action's number, reports whether one leads to a legal action.
	accepts func(n int) bool
}

// Input is an answer to the waiting step's question, as it is recorded.
func (p *Pending) Input(answer string) Input { return Input{Question: p.Asked, Answer: answer} }

// Taker is who would take an action in place of an answer, or zero if that action is none.
func (q *Question) Taker(verb string) ID { return q.Verbs.Get(verb).Entity() }

// Word sets the prompt from a text or a phrase.
func (q *Question) Word(prompt value.Value) {
	q.Prompt = prompt.Text()
	q.Wording, _ = prompt.Object().(*state.Message)
}

// Current is what people are being asked, or nil once the game is over.
func (qs *Questions) Current() *Question {
	switch {
	case qs.Steps.pending != nil:
		return qs.Steps.pending.Question
	case qs.World.Flow.Halt != nil:
		return qs.Steps.haltQuestion()
	case qs.World.Flow.Over != "":
		return nil
	case qs.Menus.kept.menu == nil:
		qs.Menus.kept.menu = qs.Menus.build(qs.Menus.Asked(), qs.Menus.party)
	}
	return qs.Menus.kept.menu
}

func (qs *Questions) signature(q *Question) string {
	if q == nil {
		return ""
	}
	// A script may cut a letter in two, which JSON could not keep.
	return strings.ToValidUTF8(qs.Word(q.Who)+" "+q.Kind+": "+q.Prompt.EN, "?")
}

// Read turns what a person typed into the answer that is recorded.
func (q *Question) Read(typed string) (string, error) {
	switch q.Kind {
	case TextQuestion:
		return typed, nil
	case DiceQuestion:
		return q.readDice(typed)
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
	if n, ok := ReadInt(typed); ok && n >= q.Min && n <= q.Max {
		return strconv.Itoa(n), nil
	}
	return "", text.T("Type a whole number from %d to %d.", "Tapez un nombre entier de %d à %d.").F(q.Min, q.Max)
}

// Answer gives a person's answer to the question, and plays on. With secret, what is left of the step is for the GM only.
// On an error nothing has changed.
func (qs *Questions) Answer(typed string, secret bool) error {
	q := qs.Current()
	if q == nil {
		return ErrOver
	}
	if q.Kind == DiceQuestion && len(q.DiceAnswers(typed)) > 0 {
		return qs.answerFaces(q.DiceAnswers(typed), secret)
	}
	return qs.answer(typed, secret)
}

func (qs *Questions) answer(typed string, secret bool) error {
	q := qs.Current()
	answer, err := q.Read(typed)
	switch {
	case err != nil:
		return err
	case qs.Steps.pending != nil:
		return qs.Steps.resume(Input{Question: qs.Steps.pending.Asked, Answer: answer, Secret: secret, Private: q.For != nil})
	case q.Menu:
		step := *q.Options[Exact(q.Options, answer)].Step
		step.Secret = secret
		return qs.Steps.Do(step)
	}
	return qs.Steps.recover(answer)
}

// canWait reports whether a person's input can be had: one that was recorded, or one to come.
func (qs *Questions) canWait() bool { return !qs.Unattended || qs.used < len(qs.inputs) }

// Ask gets an answer in the middle of a step, from a bot or from a person.
func (qs *Questions) Ask(q *Question) value.Value {
	qs.MustAct()
	if q.Kind == ChoiceQuestion && len(q.Options) == 0 || q.Kind == NumberQuestion && q.Min > q.Max {
		qs.fail(text.Fault("the question %q has no possible answer.").F(q.Prompt))
	}
	if qs.Secrets.touch(q.Who); qs.Traced && q.Who != 0 && qs.Secrets.current() == nil {
		qs.trace(q)
	}
	for qs.forPeople(q) {
		if qs.automatic(q) {
			return qs.Bots.answerBest(q)
		} else if !qs.canWait() {
			break
		}
		next := qs.used
		if answer, answered := qs.nextInput(q); answered {
			return q.valueOf(answer)
		} else if next < qs.used && q.isOvertakenBy(qs.inputs[next].Edit) {
			return value.Value{}
		}
	}
	return qs.Bots.answer(q, qs.Bots.playing(q.Who, false))
}

func (q *Question) isOvertakenBy(edit *Step) bool {
	return edit != nil && edit.Op == OpAct && q.Taker(edit.Name) != 0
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
func (qs *Questions) nextInput(q *Question) (answer string, answered bool) {
	if ahead := &qs.Lookahead; ahead.divergence != nil && qs.used == ahead.realInputs {
		if ahead.diverge(); qs.used == len(qs.inputs) {
			return "", false
		}
	}
	if qs.used == len(qs.inputs) {
		qs.putAside(q)
	}
	input := qs.inputs[qs.used]
	qs.used++
	if input.Edit != nil {
		// The edit is the doing of whoever typed it, not that of the handlers that were running.
		running, secrecy, acting := qs.Events.running, qs.Secrets.scope, qs.run.acting
		qs.Events.running, qs.Secrets.scope, qs.run.acting = running[len(running):], scope{}, 0
		involved := qs.involved(q)
		if qs.edits.perform(*input.Edit); involved != qs.involved(q) {
			qs.Scripts.Abort(errMoot)
		}
		qs.Events.running, qs.Secrets.scope, qs.run.acting = running, secrecy, acting
		qs.dropGone(q)
		return "", false
	}
	if q == nil || !qs.sameQuestion(input.Question, qs.signature(q)) {
		qs.Scripts.Abort(ErrStale)
	}
	if again, err := q.Read(input.Answer); err != nil || again != input.Answer {
		qs.Scripts.Abort(ErrStale)
	}
	if qs.Secrets.forced = qs.Secrets.forced || input.Secret; q.Kind != DiceQuestion && !q.Param {
		qs.Log.mark()
	}
	return input.Answer, true
}

// footing is the side of a creature that stands.
type footing struct {
	stands bool
	side   rules.Side
}

// involved is the footing of the one whose action waits, and of the one asked. If the GM changes either, the rest of the action is moot.
func (qs *Questions) involved(q *Question) (both [2]footing) {
	actor := qs.Steps.step.Who
	if op := qs.Steps.step.Op; q == nil || op != OpAct && op != opAuto || !qs.World.Flow.Fighting {
		return both
	} else if op == opAuto {
		actor = qs.World.Flow.Actor
	}
	for i, id := range []ID{actor, q.Who} {
		if e := qs.Entity(id); e != nil && e.Standing() {
			both[i] = footing{true, e.Side}
		}
	}
	return both
}

func (qs *Questions) putAside(q *Question) {
	q.For = q.For.Within(qs.Secrets.current())
	if e := qs.Entity(q.Who); e != nil && e.Unseen {
		q.For = q.For.Within(state.AudienceOf(e))
	}
	if q.Wording != nil {
		q.For = q.For.Within(q.Wording.Audience())
	}
	qs.asked = q
	qs.Scripts.Abort(errWaiting)
}

// dropGone takes out of a waiting question what the GM has just taken out of the game. If that is the one asked, the GM answers.
func (qs *Questions) dropGone(q *Question) {
	if q != nil && q.Who != 0 && qs.Entity(q.Who).Gone {
		q.Who = 0
	}
	if q == nil || q.Kind != ChoiceQuestion {
		return
	}
	q.Options = slices.DeleteFunc(slices.Clone(q.Options), func(o Option) bool {
		return o.Value.Type == value.Entity && qs.Entity(o.Value.Entity()).Gone
	})
	if len(q.Options) == 0 {
		qs.Refuse(text.T("That would leave the waiting question with no answer.", "Cela laisserait sans réponse la question en cours."))
	}
}

// Repeats counts the answers that the waiting step has just been given to this very question.
func (p *Pending) Repeats() (count int) {
	for _, input := range slices.Backward(p.Inputs) {
		if input.Edit == nil && input.Question != p.Asked {
			break
		} else if input.Edit == nil {
			count++
		}
	}
	return count
}

// trace writes a question in the log, as the player who is asked would read it.
func (qs *Questions) trace(q *Question) {
	shown := []value.Value{value.OfText(q.Prompt)}
	if q.Wording != nil {
		shown[0] = value.OfPhrase(q.Wording)
	}
	for _, option := range q.Options {
		if option.Listed.Has(isPhrase) {
			shown = append(shown, option.Listed.Get("name"), option.Listed.Get("text"))
		} else {
			shown = append(shown, value.OfText(option.Label), value.OfText(option.Text))
		}
	}
	qs.Log.add(state.Line{Style: state.Asked, Message: qs.Log.Message(text.Plain("{1}"), []value.Value{value.OfList(shown)}), For: state.AudienceOf(qs.Entity(q.Who))})
}
