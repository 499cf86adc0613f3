package session

import (
	"errors"
	"slices"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/save"
	"rulehost/host/internal/text"
)

// speakerOf is how a seat's lines are read.
func speakerOf(r *Request) command.Speaker {
	s, p := r.Session, r.Session.promptOf(r.Seat)
	if r.Seat.IsGM() {
		gm := command.GM(p.game)
		gm.AtTerminal = r.Seat.AtTerminal
		return gm
	}
	speaker := command.Speaker{Game: r.known().Game(), Knows: r.known().KnowsAction, Drafting: p.Draft, AtTerminal: r.Seat.AtTerminal}
	if own := (asker{s, r.Seat, r.viewer()}).creatures(s.Game); len(own) > 0 {
		speaker.Actor = own[0]
	}
	if p.Question != nil && !p.Waiting {
		if speaker.Question = p.Question; speaker.Game.Entity(p.Question.Who) != nil {
			speaker.Actor = p.Question.Who
		}
	}
	return speaker
}

var errWatching = Forbid(text.T("You are watching: /help lists what you can do.", "Vous regardez la partie : /aide dit ce que vous pouvez faire."))

// readMove reads a line as an answer or an action of this seat's.
func readMove(r *Request, line string) (command.Move, error) {
	p := r.Session.promptOf(r.Seat)
	if r.Seat.Role == Watcher {
		return command.Move{}, &command.UnknownError{Reason: errWatching}
	}
	// Piped, "cancel" has always been an answer like any other to a question that takes a text.
	cancels := p.Draft && text.Among(line, "cancel") && (r.Seat.AtTerminal || p.Question.Kind != engine.TextQuestion)
	if (cancels || p.Draft && text.Among(line, "back", "retour")) && engine.Exact(p.Question.Options, line) < 0 && r.known().Game().Creatures.Find(line) == 0 &&
		r.Session.Game.Rules.Action(text.Key(line)) == nil {
		return command.Move{Back: true}, nil
	}
	move, err := speakerOf(r).Read(line)
	if unknown, ok := errors.AsType[*command.UnknownError](err); ok && p.Waiting {
		unknown.Reason = Forbid(text.Join(" ", engine.ErrNotYourTurn, p.Question.Prompt))
	}
	return move, err
}

// settle turns an answer into what is recorded for it, by the question as the seat knows it, and a menu's into its step.
func settle(p *prompt, move command.Move) (command.Move, error) {
	q := p.Question
	if move.Step != nil || q == nil || q.Kind == engine.DiceQuestion {
		return move, nil
	}
	answer, err := q.Read(move.Answer)
	if err == nil && q.Menu {
		return command.Move{Step: new(*q.Options[engine.Exact(q.Options, answer)].Step)}, nil
	}
	return command.Move{Answer: answer}, err
}

// submit makes a move that was read from a line, if it is this seat's to make.
func submit(r *Request, move command.Move) error {
	s, seat, p := r.Session, r.Seat, r.Session.promptOf(r.Seat)
	if move.Back {
		return backCommand(r, "")
	}
	move, err := settle(p, move)
	if err != nil {
		return err
	}
	if err = mustSuitIronman(r, move); err != nil {
		return err
	}
	drafting := p.Draft && seat.draft != nil
	if move.Step == nil {
		if drafting {
			return pursue(r, seat.draft.with(p.game.Steps.Draft().Input(move.Answer), r.line))
		}
		return play(r, move)
	}
	step := *move.Step
	if step.Op == engine.OpNext {
		return findCommand("next").call(r, "")
	}
	if step.Secret = r.secret; drafting && !isHeldUp(s.Game) {
		step.Aside = false
	}
	if step, err = authorise(r, step); err != nil {
		return err
	}
	// Alone, the owner chooses in the game itself, where each answer can be undone and is saved.
	if alone := seat.Role == Owner && len(s.Seats.Players) == 0; step.Aside || alone {
		if err = play(r, command.Move{Step: &step}); err == nil && alone {
			seat.draft = nil
		}
		return err
	}
	return pursue(r, newDraft(s.Game, step, r.line))
}

// authorise lets a player take only their creatures' actions and the party's, and only when no question waits.
func authorise(r *Request, step engine.Step) (engine.Step, error) {
	s, p := r.Session, r.Session.promptOf(r.Seat)
	if r.Seat.IsGM() {
		return step, nil
	}
	g, e := s.Game, s.Game.Entity(step.Who)
	heldUp := isHeldUp(g) && g.Steps.Draft() == nil
	verb, _ := g.Actions.Find(step.Who, step.Name)
	switch {
	case verb.Action == nil || !r.known().KnowsAction(verb.Action):
		return step, Forbid(text.T("That is not yours to do.", "Ce n’est pas à vous de le faire."))
	case verb.Action.By == rules.ByGM:
		step.Aside = heldUp
		return step, nil
	case e != nil && heldUp && !p.Waiting && p.Question.Taker(step.Name) != 0 &&
		(e.ID == p.Question.Taker(step.Name) || s.Seats.plays(r.Seat, g.World, e)):
		step.Aside, step.Sighted = true, false // it is this seat's answer
		return step, nil
	case e != nil && !s.Seats.plays(r.Seat, g.World, e):
		return step, Forbid(text.T("You do not play %s.", "Ce n’est pas vous qui jouez %s.").F(e.Label()))
	case verb.Action.By == rules.ByParty && !(asker{s, r.Seat, r.viewer()}).ofParty(g):
		return step, Forbid(text.T("That is for the party to decide.", "C’est au groupe d’en décider."))
	case p.Waiting && (heldUp || verb.Action.Cost != 0 && g.World.Flow.Fighting || p.Question.Who == 0 && g.World.Flow.Fighting):
		return step, Forbid(text.Join(" ", engine.ErrNotYourTurn, p.Question.Prompt))
	case heldUp:
		return step, Forbid(text.T("Answer the question first.", "Répondez d’abord à la question."))
	}
	step.Aside, step.Sighted = false, false
	return step, nil
}

// play makes a move, as one undo point.
func play(r *Request, move command.Move) error {
	s, g := r.Session, r.Session.Game
	if err := mustSuitIronman(r, move); err != nil {
		return err
	}
	if r.secret && move.Step != nil {
		move.Step = new(*move.Step)
		move.Step.Secret = true
	} else if r.secret {
		move.Secret = true
	}
	if move.Step != nil && move.Step.IsAside() {
		if err := mustHaveRoomToTalk(r, *move.Step); err != nil {
			return err
		}
	}
	before, trail := g.Point(), g.Secrets.Trail
	// Running a waiting step again repeats what it had exposed, so an answer to it errs on the safe side.
	*trail, g.Viewer = engine.Trail{}, r.viewer()
	err := move.Play(g)
	if g.Viewer = nil; err != nil {
		return err
	}
	exposed := trail.Exposures > 0 && (move.Step == nil || !move.Step.IsAside() || move.Step.Op == engine.OpRoll)
	if err := s.history.remember(g, before, input{seat: r.Seat, line: r.line, move: move, exposed: exposed}); err != nil {
		return err
	}
	r.moved(before.World)
	shedJournal(r)
	keepRecord(r, before.World)
	return nil
}

func playStep(r *Request, step engine.Step) error { return play(r, command.Move{Step: &step}) }

// start begins a game anew. Its name may be the path of a pack that holds one; if it is empty, the packs say which.
func start(r *Request, name string, settings []string) error {
	s := r.Session
	day, wasBare := today(), s.library.shelf.Bare
	if s.library.shelf.Bare = s.Modes.Daily; s.Modes.Daily {
		settings = append([]string{"seed=" + seedOfDay(day)}, settings...)
	} else if s.seed != "" {
		settings = append([]string{"seed=" + s.seed}, settings...)
	} else if s.sharing != "" {
		settings = append([]string{"seed=" + longSeed()}, settings...)
	}
	loaded, setup, err := prepare(r, name, s.party, settings)
	if setup.Sharing = s.sharing; err == nil {
		err = s.Modes.apply(&setup, day)
	}
	if err != nil {
		s.library.shelf.Bare = wasBare
		return err
	}
	s.party = ""
	r.adopt(loaded)
	err = s.Game.Start(setup)
	s.history = history{journal: &save.Journal{}}
	s.history.recordPacks(s.Game, s.library.inUse(), &setup)
	s.keeper = keeper{saved: s.history.journal.Len()}
	s.turnPage()
	if err != nil {
		return err
	}
	r.moved(nil)
	announce(r)
	keepRecord(r, nil)
	return nil
}

// turnPage forgets what the seats were in the middle of, when another game takes the place of theirs.
func (s *Session) turnPage() {
	s.rewinds++
	s.finale = finale{}
	for _, seat := range slices.Concat(s.Seats.Players, s.Seats.parts, []*Seat{s.Seats.Owner}) {
		seat.draft, seat.left = nil, nil
	}
}
