package session

import (
	"slices"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/text"
)

// maxUndo is how many inputs can be taken back.
const maxUndo = 1000

// history is the past of the game under way.
type history struct {
	// undo holds the position before each input, oldest first; redo holds those that were taken back, latest first.
	undo, redo []engine.Point
	journal    []Input
	// line is the line being played, as it was typed.
	line string
}

// Input is one entry of the journal: a move, or a number of them taken back or put back.
type Input struct {
	Line string `json:"line"`
	command.Move
	Undo int `json:"undo,omitempty"`
	Redo int `json:"redo,omitempty"`
}

func (s *Session) remember(before engine.Point, move command.Move) {
	if len(s.undo) == maxUndo {
		s.undo = slices.Delete(s.undo, 0, 1)
	}
	s.undo, s.redo = append(s.undo, before), nil
	s.journal = append(s.journal, Input{Line: s.line, Move: move})
}

// reopen puts a game at a position, which may have been taken under other rules. On an error the game is as it was.
func reopen(g *engine.Game, point engine.Point) error {
	if pending := point.Pending; pending != nil && (pending.Before.Rules != g.Rules || pending.Question == nil) {
		rebound := *pending
		var err error
		if rebound.Before, err = pending.Before.Rebind(g.Rules); err != nil {
			return err
		}
		return g.Reopen(engine.Point{Pending: &rebound})
	}
	if point.World.Rules == g.Rules {
		g.Restore(point)
		return nil
	}
	world, err := point.World.Rebind(g.Rules)
	if err != nil {
		return err
	}
	return g.Reopen(engine.Point{World: world})
}

// travel moves some positions from one stack to the other, and goes to the last of them.
func (s *Session) travel(from, to *[]engine.Point, count int) error {
	here, target := s.Game.Point(), len(*from)-count
	if err := reopen(s.Game, (*from)[target]); err != nil {
		return err
	}
	passed := slices.Clone((*from)[target+1:])
	slices.Reverse(passed)
	*to, *from = append(append(*to, here), passed...), (*from)[:target]
	s.showLog(here.World.Log)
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

func (s *Session) undoCommand(arguments string) error {
	count, err := readCount(arguments)
	switch {
	case err != nil:
		return err
	case len(s.undo) == 0:
		return text.T("There is nothing to undo.", "Il n’y a rien à annuler.")
	case count > len(s.undo):
		return text.T("Only %d can be undone.", "On ne peut en annuler que %d.").F(len(s.undo))
	}
	if err := s.travel(&s.undo, &s.redo, count); err != nil {
		return err
	}
	s.journal = append(s.journal, Input{Line: s.line, Undo: count})
	s.say(text.T("Taken back: %d. /redo puts it back.", "Annulé : %d. /redo rétablit.").F(count))
	return nil
}

func (s *Session) redoCommand(arguments string) error {
	count, err := readCount(arguments)
	switch {
	case err != nil:
		return err
	case len(s.redo) == 0:
		return text.T("There is nothing to redo.", "Il n’y a rien à rétablir.")
	case count > len(s.redo):
		return text.T("Only %d can be redone.", "On ne peut en rétablir que %d.").F(len(s.redo))
	}
	if err := s.travel(&s.redo, &s.undo, count); err != nil {
		return err
	}
	s.journal = append(s.journal, Input{Line: s.line, Redo: count})
	return nil
}
