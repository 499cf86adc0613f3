package engine

import (
	"errors"
	"slices"

	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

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
	// replacing is true when it has taken the place of a waiting step.
	replacing bool
}

// Automatic reports whether the host took the step, rather than a person.
func (s Step) Automatic() bool {
	return slices.Contains([]Op{opSetup, opEnter, opClose, opFight, opEndFight, opTurn, opAuto}, s.Op)
}

// Input is one thing that people did while a step waited: an answer, or a command of their own.
type Input struct {
	Question string `json:"question,omitempty"`
	Answer   string `json:"answer,omitempty"`
	Edit     *Step  `json:"edit,omitempty"`
}

// Pending is a step that waits for an answer.
type Pending struct {
	Before   *state.World
	Step     Step
	Inputs   []Input
	Question *Question
	// Asked is the question's signature, which outlives a save or a reload.
	Asked string
}

var (
	errWaiting = errors.New("the step waits for an answer")
	errStale   = errors.New("the step no longer asks what it asked")

	// ErrUnfinished is how an unattended game reports MaxTurns.
	ErrUnfinished = text.T("10,000 turns have gone by with nobody asked.", "10 000 tours ont passé sans que personne soit consulté.")
)

var errOverworked = text.T("Scripts have run 150 million instructions with nobody asked: a handler is probably doing too much at each turn.",
	"Les scripts ont exécuté 150 millions d’instructions sans que personne soit consulté : l’un d’eux en fait sans doute trop à chaque tour.")

// mostWork keeps MaxTurns of heavy steps from taking minutes. A whole game takes a few million instructions.
const mostWork = 150_000_000

// MaxTurns is how many turns may go by with nobody asked.
const MaxTurns = 10_000

// Attempt runs one step and nothing after it. On an error nothing has changed, unless the game is Unattended.
func (g *Game) Attempt(step Step, inputs []Input) error { return g.attempt(step, inputs, false) }

func (g *Game) attempt(step Step, inputs []Input, muted bool) error {
	var before *state.World
	if !g.Unattended {
		before = g.World.Snapshot()
	}
	run := &g.run
	run.step, run.inputs, run.muted, run.choosing, run.entering = step, inputs, muted, false, false
	run.used, run.looking, run.thinking, run.records, run.depth = 0, 0, 0, 0, 0
	run.listeners, run.running = run.listeners[:0], run.running[:0]
	g.pending, g.menu = nil, nil
	err := g.Scripts.Protect(g.runBody)
	switch {
	case err == nil:
		g.World.Sweep()
	case errors.Is(err, errWaiting):
		g.pending = &Pending{Before: before, Step: step, Inputs: inputs, Question: run.asked, Asked: g.signature(run.asked)}
		return nil
	case before != nil:
		g.World.Restore(before)
	}
	return err
}

func (g *Game) body() {
	run := &g.run
	if flow := &g.World.Flow; !flow.Fighting && flow.Round > 0 {
		g.tidyUp(g.World.Attached) // the step that ended the fight was cut short
	}
	switch run.step.Op {
	case opTurn:
		g.nextTurn()
	case opAuto:
		g.botActs()
	case opEndTurn:
		g.endTurn()
	case opSetup:
		g.setUp()
	case opEnter:
		g.enter()
	case opClose:
		g.closeEncounter()
	case opFight:
		g.beginFight()
	case opEndFight:
		g.endFight()
	default:
		g.perform(run.step)
	}
	g.settle()
	// Inputs are left over when a GM's edit made the question moot, or when the rules have changed.
	for run.used < len(run.inputs) {
		g.nextInput(nil)
	}
}

// Do runs a person's command, then plays on until someone is asked. On an error nothing has changed.
func (g *Game) Do(step Step) error {
	switch pending := g.pending; {
	case pending == nil:
	case g.cutsShort(step):
		here := g.Point()
		g.World.Sweep()
		step.replacing = true
		if err := g.Attempt(step, nil); err != nil {
			g.Restore(here)
			return err
		}
		return g.Advance()
	default:
		return g.resume(Input{Edit: &step})
	}
	if err := g.Attempt(step, nil); err != nil {
		return err
	}
	g.liftHalt(step)
	return g.Advance()
}

// cutsShort reports whether a command keeps what is visible of the waiting step and drops the rest.
func (g *Game) cutsShort(step Step) bool {
	if step.Op == OpAct && !step.Aside {
		return g.ChangeOfMind()
	}
	if step.Op == OpRemove {
		// Cut short, the end of an encounter would give its reward twice, or never name the next.
		return g.pending.Step.Op != opClose
	}
	return step.Op == OpGiveTurn || step.Op == OpEncounter || step.Op == OpFight
}

// ChangeOfMind reports whether all that waits is an argument of an action, which another action may replace.
func (g *Game) ChangeOfMind() bool {
	return g.pending != nil && g.pending.Question.Param && g.pending.Step.Op == OpAct
}

// resume runs the waiting step again, with one more input.
func (g *Game) resume(input Input) error {
	here, pending := g.Point(), g.pending
	g.World.Restore(pending.Before)
	err := g.Attempt(pending.Step, append(slices.Clip(pending.Inputs), input))
	var refusal text.Text
	switch {
	case err == nil:
	case input.Edit == nil && pending.Step.Automatic() && !errors.As(err, &refusal):
		g.halt(err)
	default:
		g.Restore(here)
		return err
	}
	return g.Advance()
}

// Reopen goes to a position from a save or from other rules, where a waiting step has to be run again.
// If it no longer asks the same, it starts again and says so. The worlds must be bound to this game's rules.
func (g *Game) Reopen(point Point) error {
	pending := point.Pending
	if pending == nil {
		g.Restore(point)
		return g.Advance()
	}
	g.Restore(Point{World: pending.Before})
	if err := g.Attempt(pending.Step, pending.Inputs); err == nil && g.pending != nil && g.pending.Asked == pending.Asked {
		return nil
	}
	g.Restore(Point{World: pending.Before})
	g.Log(state.Warning, text.T("The rules have changed, so the step that was under way starts again.",
		"Les règles ont changé : l’étape en cours reprend depuis son début."))
	edits := slices.DeleteFunc(slices.Clone(pending.Inputs), func(input Input) bool { return input.Edit == nil })
	err := g.Attempt(pending.Step, edits)
	if err != nil && len(edits) > 0 {
		g.Log(state.Warning, text.T("What the GM changed during that step could not be kept: %s", "Les changements du MJ pendant cette étape sont perdus : %s").F(err))
		err = g.Attempt(pending.Step, nil)
	}
	if err != nil && !pending.Step.Automatic() {
		g.Log(state.Warning, text.Of(err))
	}
	return g.Advance()
}

// Advance takes automatic steps until someone is asked or the game is over. Only an Unattended game
// gives an error: any other stops at a failed step and asks the GM.
func (g *Game) Advance() error { return g.AdvanceUntil(nil) }

// AdvanceUntil is Advance, but also stops before any step at which done is true.
func (g *Game) AdvanceUntil(done func() bool) error {
	// Steps other than turns count for less, so that only an endless run of them reaches the limit.
	const stepsInATurn = 20
	start := g.Scripts.Spent()
	for turns, others := 0, 0; done == nil || !done(); {
		op := g.nextOp()
		if op == "" {
			return nil
		}
		if op == opTurn || op == opEnter || op == opAuto && !g.World.Flow.Fighting {
			turns++
		} else {
			others++
		}
		var err error
		switch {
		case turns > MaxTurns || others > stepsInATurn*MaxTurns:
			err = ErrUnfinished
		case g.Scripts.Spent()-start > mostWork:
			err = errOverworked
		default:
			err = g.Attempt(Step{Op: op}, nil)
		}
		if err != nil && g.Unattended {
			return err
		} else if err != nil {
			g.halt(err)
		}
	}
	return nil
}

// nextOp is the automatic step that is due, if any.
func (g *Game) nextOp() Op {
	flow := &g.World.Flow
	if g.pending != nil || flow.Halt != nil {
		return ""
	}
	if flow.Restart {
		log, table := g.World.Log, g.World.Table
		g.Reset(g.World.Setup)
		g.World.Log, g.World.Table.DiceMode = log, table.DiceMode
	}
	switch {
	case !flow.Begun:
		return opSetup
	case flow.Over != "":
		return ""
	case flow.Fighting && g.interrupted():
		return opEndFight
	case flow.Fighting:
		return g.nextInFight()
	case flow.Leaving, flow.Next != "" && flow.Encounter != flow.Hub:
		return opClose
	case flow.Next != "":
		return opEnter
	case flow.WantFight:
		return opFight
	case !g.isOpen() || flow.Encounter != flow.Hub && g.partyFell():
		return opClose
	}
	if g.Unattended {
		return opAuto
	}
	if setup := &g.World.Setup; setup.Bot != "" && !setup.Manual {
		if leader := g.Leader(); leader == 0 || !g.IsManual(leader) {
			return opAuto
		}
	}
	// Bots left alone at a GM's empty table would fill the evening with idle actions.
	if flow.Encounter != flow.Hub || g.Entity(flow.Hub).Def.ID == g.Rules.Start {
		if leader := g.Leader(); leader != 0 && !g.IsManual(leader) {
			return opAuto
		}
	}
	return ""
}

func (g *Game) nextInFight() Op {
	flow := &g.World.Flow
	switch {
	case flow.Actor == 0 || flow.Actions <= 0 || !g.Entity(flow.Actor).Standing():
		return opTurn
	case g.Unattended || !g.IsManual(flow.Actor):
		return opAuto
	}
	if menu := g.Question(); len(menu.Options) == 0 && len(menu.Faults) == 0 {
		return opAuto // the bot finds nothing to do either, and passes
	}
	return ""
}
