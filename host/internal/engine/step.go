package engine

import (
	"errors"
	"slices"

	"rulehost/host/internal/budget"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Steps runs each step to its end or takes it back, and takes those that follow by themselves.
type Steps struct {
	*Game
	step    Step
	pending *Pending
	runBody func()
	// budget is that of the command under way, if it began in this game.
	budget budget.Budget
}

// Op is what a step does. Saves hold these words.
type Op string

// The steps that the host takes by itself.
const (
	opSetup    Op = "setup"
	opEnter    Op = "enter"
	opClose    Op = "close"
	opFight    Op = "begin_fight"
	opEndFight Op = "end_fight"
	opTurn     Op = "next_turn"
	opAuto     Op = "auto"
	opStir     Op = "stir"
	// opSettle sees what has come of a step that was cut short.
	opSettle Op = "settle"
	// opEndTurn is the first half of opTurn, for odds.
	opEndTurn Op = "end_turn"
)

// Step is all that is needed to run a step again.
type Step struct {
	Op  Op `json:"op"`
	Who ID `json:"who,omitempty"`
	// Name is a verb, a definition, a field or a mode, as the Op needs.
	Name  string      `json:"name,omitempty"`
	Words []Word      `json:"words,omitempty"`
	Value value.Value `json:"value,omitzero"`
	Count int         `json:"count,omitempty"`
	Text  string      `json:"text,omitempty"`
	// Aside marks an action that is slipped in while a question waits, and takes nothing from the turn.
	Aside bool `json:"aside,omitempty"`
	// Invited marks an aside that the question takes in place of an answer, which is play and no ruling of the GM's.
	Invited bool `json:"invited,omitempty"`
	// Secret keeps the step's log and questions for the GM.
	Secret bool `json:"secret,omitempty"`
	// Sighted lets an action be aimed at an unseen creature.
	Sighted bool `json:"sighted,omitempty"`
	// replacing is true when it has taken the place of a waiting step.
	replacing bool
}

// Automatic reports whether the host took the step, rather than a person.
func (s Step) Automatic() bool {
	return slices.Contains([]Op{opSetup, opEnter, opClose, opFight, opEndFight, opTurn, opAuto, opStir, opSettle}, s.Op)
}

// Input is one thing that people did while a step waited: an answer, or a command of their own.
type Input struct {
	Question string `json:"question,omitempty"`
	Answer   string `json:"answer,omitempty"`
	Edit     *Step  `json:"edit,omitempty"`
	// Secret keeps what follows the answer for the GM.
	Secret bool `json:"secret,omitempty"`
	// Private is true when the question was not for everyone to know of.
	Private bool `json:"private,omitempty"`
}

// Pending is a step that waits for an answer.
type Pending struct {
	Before   *state.World
	Step     Step
	Inputs   []Input
	Question *Question
	// Asked is the question's signature, which outlives a save or a reload.
	Asked string
	// Draft is true when the step is an action that is still being chosen: all that it has done so far is to ask its taker.
	Draft bool
}

var (
	errWaiting = errors.New("the step waits for an answer")
	errMoot    = errors.New("the GM has made the rest of the step moot")
	// ErrStale is the error for inputs that do not fit the step that they are given to.
	ErrStale = errors.New("the step no longer asks what it asked")

	// ErrUnfinished is how an unattended game reports MaxTurns.
	ErrUnfinished = text.T("10,000 turns have gone by with nobody asked.", "10 000 tours ont passé sans que personne soit consulté.")
)

// MaxTurns is how many turns may go by with nobody asked.
const MaxTurns = 10_000

// Attempt runs one step and nothing after it. On an error nothing has changed, unless the game is Unattended.
func (st *Steps) Attempt(step Step, inputs []Input) error { return st.attempt(step, inputs, false) }

func (st *Steps) attempt(step Step, inputs []Input, muted bool) error {
	var before *state.World
	if !st.Unattended {
		before = st.World.Snapshot()
	}
	st.begin(run{muted: muted}, inputs)
	st.step, st.pending, st.Menus.kept = step, nil, keptMenus{}
	st.Search.begin(before)
	if st.Bots.OfParty().Style == rules.Searching || st.Rules.Machine.Style == rules.Searching {
		st.Search.prepare(inputs)
	}
	exposures := st.Secrets.Exposures
	err := st.Scripts.Protect(st.Game, st.runBody)
	switch {
	case err == nil:
		st.Log.review(before, step, inputs)
		st.World.Sweep()
	case errors.Is(err, errMoot):
		st.World.Sweep()
		return st.attempt(Step{Op: opSettle}, nil, muted)
	case errors.Is(err, errWaiting):
		st.pending = &Pending{Before: before, Step: step, Inputs: inputs, Question: st.Questions.asked, Asked: st.Questions.signature(st.Questions.asked)}
		st.pending.Draft = st.isDraft(st.Secrets.Exposures > exposures)
		st.Log.review(before, step, inputs)
		return nil
	case before != nil:
		st.World.Restore(before)
	}
	return err
}

func (st *Steps) body() {
	const scansInAStep = 64
	st.chargeWorld(scansInAStep)
	log := st.World.Log
	if flow := &st.World.Flow; !flow.Fighting && flow.Round > 0 {
		st.Turns.tidyUp(st.World.Attached) // the step that ended the fight was cut short
	}
	switch st.step.Op {
	case opTurn:
		st.Turns.nextTurn()
	case opAuto:
		st.Bots.act()
	case opEndTurn:
		st.Turns.endTurn()
	case opSettle:
	case opStir:
		st.Encounters.stir()
	case opSetup:
		st.Encounters.setUp()
	case opEnter:
		st.Encounters.enter()
	case opClose:
		st.Encounters.close()
	case opFight:
		st.Turns.beginFight()
	case opEndFight:
		st.Turns.endFight()
	default:
		st.edits.perform(st.step)
	}
	st.Turns.settle()
	// Inputs are left over when a GM's edit made the question moot, or when the rules have changed.
	for st.Questions.used < len(st.Questions.inputs) {
		st.Questions.nextInput(nil)
	}
	if !st.Quiet {
		st.mustFit(log)
	}
}

// Do runs a person's command, then plays on until someone is asked. On an error nothing has changed.
// The inputs, if any, answer its first questions.
func (st *Steps) Do(step Step, inputs ...Input) error {
	switch pending := st.pending; {
	case pending == nil:
	case step.Op == OpNext && (pending.Step.Op == opClose || pending.Step.Op == opEndFight):
		// Cut short, it would pay its rewards twice, or never.
		return text.T("The scene is ending already: this question comes first.", "La scène se termine déjà : répondez d’abord à cette question.")
	case st.cutsShort(step):
		here := st.Point()
		st.World.Sweep()
		step.replacing = true
		if err := st.Attempt(step, inputs); err != nil {
			st.Restore(here)
			return err
		}
		return st.Advance()
	default:
		if err := mustHoldAnother(pending.Inputs); err != nil {
			return err
		}
		return st.resume(Input{Edit: &step})
	}
	if err := st.Attempt(step, inputs); err != nil {
		return err
	}
	st.liftHalt(step)
	return st.Advance()
}

// cutsShort reports whether a command keeps what is visible of the waiting step and drops the rest.
func (st *Steps) cutsShort(step Step) bool {
	if step.Op == OpAct && !step.Aside {
		return st.ChangeOfMind()
	}
	if step.Op == OpRemove {
		// Cut short, the end of an encounter would give its reward twice, or never name the next.
		return st.pending.Step.Op != opClose
	}
	return step.Op == OpGiveTurn || step.Op == OpEncounter || step.Op == OpFight || step.Op == OpNext || step.Op == OpRestartWith
}

// ChangeOfMind reports whether all that waits is an argument of an action, which another action may replace.
func (st *Steps) ChangeOfMind() bool {
	return st.pending != nil && st.pending.Question.Param && st.pending.Step.Op == OpAct
}

// resume runs the waiting step again, with one more input.
func (st *Steps) resume(input Input) error {
	here, pending := st.Point(), st.pending
	st.World.Restore(pending.Before)
	err := st.Attempt(pending.Step, append(slices.Clip(pending.Inputs), input))
	var refusal text.Text
	switch {
	case err == nil:
	case input.Edit == nil && pending.Step.Automatic() && !errors.As(err, &refusal):
		st.halt(err)
	default:
		st.Restore(here)
		return err
	}
	return st.Advance()
}

// Reopen goes to a position from a save or from other rules, where a waiting step has to be run again.
// If it no longer asks the same, it starts again and says so. The worlds must be bound to this game's rules.
func (st *Steps) Reopen(point Point) error {
	return st.Budgeted(func() error { return st.reopen(point) })
}

func (st *Steps) reopen(point Point) error {
	pending := point.Pending
	if pending == nil {
		st.Restore(point)
		return st.Advance()
	}
	st.Restore(Point{World: pending.Before})
	renamed := *pending
	renamed.Step, renamed.Inputs = st.Renamed(pending.Step, pending.Inputs)
	for _, pending = range []*Pending{pending, &renamed} {
		err := st.Attempt(pending.Step, pending.Inputs)
		if err == nil && st.pending != nil && st.Questions.sameQuestion(pending.Asked, st.pending.Asked) {
			return nil
		}
		st.Restore(Point{World: pending.Before})
	}
	if _, known := st.Actions.Find(pending.Step.Who, point.Pending.Step.Name); known {
		pending = point.Pending
	}
	st.Log.Confide(state.Warning, text.T("The rules have changed, so the step that was under way starts again.",
		"Les règles ont changé : l’étape en cours reprend depuis son début."))
	edits := slices.DeleteFunc(slices.Clone(pending.Inputs), func(input Input) bool { return input.Edit == nil })
	err := st.Attempt(pending.Step, edits)
	if err != nil && len(edits) > 0 {
		st.Log.Confide(state.Warning, text.T("What the GM changed during that step could not be kept: %s", "Les changements du MJ pendant cette étape sont perdus : %s").F(err))
		err = st.Attempt(pending.Step, nil)
	}
	if err != nil && !pending.Step.Automatic() {
		st.Log.Confide(state.Warning, text.Of(err))
	}
	return st.Advance()
}
