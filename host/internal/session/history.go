package session

import (
	"slices"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/save"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

// history is the past of the game under way.
type history struct {
	// undo holds the position before each input, oldest first; redo holds those that were taken back, latest first.
	undo, redo []*save.Position
	journal    *save.Journal
	// latest is the position that was captured last, from which the next takes what has not changed.
	latest *save.Position
	saving saving
	// line is the line being played, as it was typed.
	line string
}

func (s *Session) capture(point engine.Point) *save.Position {
	s.latest = save.Capture(point, s.latest)
	return s.latest
}

func (s *Session) here() *save.Position { return s.capture(s.Game.Point()) }

// record adds to the journal what has just been done.
func (s *Session) record(entry save.Entry) {
	entry.Digest = s.here().Digest()
	s.journal.Add(entry)
}

// recordPacks notes the packs that play goes on with, or begins with if there is a setup.
func (s *Session) recordPacks(setup *state.Setup) {
	packs := s.packsInUse(s.packs.sources)
	for i := range packs {
		packs[i].Path = ""
	}
	s.record(save.Entry{Setup: setup, Packs: packs})
}

// beginHistory opens the journal of a game that has just started.
func (s *Session) beginHistory(setup state.Setup) {
	s.history = history{journal: &save.Journal{}}
	s.recordPacks(&setup)
	s.saving.saved = s.journal.Len()
}

func (s *Session) remember(before engine.Point, move command.Move) {
	if len(s.undo) >= save.MaxHistory {
		s.undo = slices.Delete(s.undo, 0, 1)
	}
	s.undo, s.redo = append(s.undo, s.capture(before)), nil
	s.record(save.Entry{Line: s.line, Move: move})
}

// reopen puts a game at a position, which may have been taken under other rules. On an error the game is as it was.
func reopen(g *engine.Game, point engine.Point) error {
	if pending := point.Pending; pending != nil && (pending.Before.Rules != g.Rules || pending.Question == nil) {
		rebound := *pending
		var err error
		if rebound.Before, err = pending.Before.Rebind(g.Rules); err != nil {
			return err
		}
		return g.Steps.Reopen(engine.Point{Pending: &rebound})
	}
	if point.World.Rules == g.Rules {
		g.Restore(point)
		return nil
	}
	world, err := point.World.Rebind(g.Rules)
	if err != nil {
		return err
	}
	return g.Steps.Reopen(engine.Point{World: world})
}

// goTo is reopen for a position that may have come from a file.
func goTo(g *engine.Game, position *save.Position) error {
	if position.Live != nil {
		return reopen(g, *position.Live)
	}
	point, err := position.Open(g.Rules)
	if err != nil {
		return err
	}
	return g.Steps.Reopen(point)
}

// travel moves some positions from one stack to the other, and goes to the last of them.
func (s *Session) travel(from, to *[]*save.Position, count int) error {
	here, target := s.here(), len(*from)-count
	if err := goTo(s.Game, (*from)[target]); err != nil {
		return err
	}
	passed := slices.Clone((*from)[target+1:])
	slices.Reverse(passed)
	*to, *from = append(append(*to, here), passed...), (*from)[:target]
	s.showLog(here.Live.World.Log)
	s.reply.ShowStatus = true
	return nil
}

func readCount(arguments string) (int, error) {
	if arguments == "" {
		return 1, nil
	}
	if count, ok := engine.ReadInt(arguments); ok && count > 0 {
		return count, nil
	}
	return 0, command.ErrUsage
}

func counted(run func(*Session, int) error) func(*Session, string) error {
	return func(s *Session, arguments string) error {
		count, err := readCount(arguments)
		if err != nil {
			return err
		}
		return run(s, count)
	}
}

func (s *Session) takeBack(count int) error {
	switch {
	case len(s.undo) == 0:
		return text.T("There is nothing to undo.", "Il n’y a rien à annuler.")
	case count > len(s.undo):
		return text.T("Only %d can be undone.", "On ne peut en annuler que %d.").F(len(s.undo))
	}
	if err := s.travel(&s.undo, &s.redo, count); err != nil {
		return err
	}
	s.record(save.Entry{Line: s.line, Undo: count})
	s.say(text.T("Taken back: %d. /redo puts it back.", "Annulé : %d. /redo rétablit.").F(count))
	return nil
}

func (s *Session) putBack(count int) error {
	switch {
	case len(s.redo) == 0:
		return text.T("There is nothing to redo.", "Il n’y a rien à rétablir.")
	case count > len(s.redo):
		return text.T("Only %d can be redone.", "On ne peut en rétablir que %d.").F(len(s.redo))
	}
	if err := s.travel(&s.redo, &s.undo, count); err != nil {
		return err
	}
	s.record(save.Entry{Line: s.line, Redo: count})
	return nil
}
