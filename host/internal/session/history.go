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
	undo, redo stack
	journal    *save.Journal
	// latest is the position that was captured last, from which the next takes what has not changed.
	latest *save.Position
	// label is that of the latest entry.
	label string
	// recalled is true once recall has run.
	recalled bool
}

// stack is positions, each with the input that leads from it to the present, or from the present to it.
type stack struct {
	positions []*save.Position
	inputs    []input
}

// input is a move and who made it. Of those that came from a save, only what recall finds is known.
type input struct {
	seat *Seat
	line string
	move command.Move
	// exposed is true when it rolled or revealed something.
	exposed bool
	// memory is what the position before it adds to the history.
	memory int
}

func stackOf(positions []*save.Position) stack {
	return stack{positions, make([]input, len(positions))}
}

// recall finds in the journal the lines and moves of the inputs that came from a save. It is put off until they are wanted,
// since it reads the whole journal.
func (h *history) recall() {
	unknown := func(in input) bool { return in.seat == nil }
	if h.recalled || !slices.ContainsFunc(h.undo.inputs, unknown) && !slices.ContainsFunc(h.redo.inputs, unknown) {
		return
	}
	h.recalled = true
	entries, _ := h.journal.Entries() // without them the inputs stay unknown
	var undo, redo []input
	shift := func(from, to *[]input, count int) {
		for range min(count, save.MaxHistory) {
			var top input // one from before the part of the journal that was kept
			if last := len(*from) - 1; last >= 0 {
				top, *from = (*from)[last], (*from)[:last]
			}
			*to = append(*to, top)
		}
	}
	for _, entry := range entries {
		shift(&undo, &redo, entry.Undo)
		shift(&redo, &undo, entry.Redo)
		if entry.Undo == 0 && entry.Redo == 0 && entry.Setup == nil && entry.Packs == nil {
			undo, redo = append(undo, input{line: entry.Line, move: entry.Move}), nil
		}
	}
	for _, pair := range [][2][]input{{h.undo.inputs, undo}, {h.redo.inputs, redo}} {
		kept, found := pair[0], pair[1]
		for back := 1; back <= min(len(kept), len(found)); back++ {
			if unknown(kept[len(kept)-back]) {
				kept[len(kept)-back] = found[len(found)-back]
			}
		}
	}
}

func (s *stack) len() int { return len(s.positions) }

func (s *stack) push(position *save.Position, by input) {
	s.positions, s.inputs = append(s.positions, position), append(s.inputs, by)
}

func (h *history) capture(point engine.Point) *save.Position {
	h.latest = save.Capture(point, h.latest)
	return h.latest
}

// record adds to the journal what has just been done.
func (h *history) record(g *engine.Game, entry save.Entry) { h.note(h.capture(g.Point()), entry) }

func (h *history) note(now *save.Position, entry save.Entry) {
	entry.Digest = now.Digest()
	h.journal.Add(entry)
	h.label = entry.Label
}

// recordPacks notes the packs that play goes on with, or begins with if there is a setup.
func (h *history) recordPacks(g *engine.Game, packs []save.Pack, setup *state.Setup) {
	for i := range packs {
		packs[i].Path = ""
	}
	h.record(g, save.Entry{Setup: setup, Packs: packs})
}

// mostUndoMemory is what the positions to go back to may take together. The latest is kept whatever its size.
const mostUndoMemory = 64 << 20

var errUnsavable = text.T("After that, the game would be too large to be saved.", "Après cela, la partie serait trop grosse pour être sauvegardée.")

// remember makes an undo point of a move that has been played, or takes it back if no save could hold what it led to.
func (h *history) remember(g *engine.Game, before engine.Point, by input) error {
	earlier := h.capture(before)
	now := h.capture(g.Point())
	if !now.Fits() {
		g.Restore(before)
		h.latest = earlier
		return errUnsavable
	}
	by.memory = earlier.MemoryBeside(now)
	h.undo.push(earlier, by)
	h.undo.forgetOldest()
	h.redo = stack{}
	h.note(now, save.Entry{Line: by.line, Move: by.move, Label: by.seat.Label})
	return nil
}

// forgetOldest keeps the stack within its limits.
func (s *stack) forgetOldest() {
	first := s.len() - 1
	for memory := s.inputs[first].memory; first > 0 && s.len()-first < save.MaxHistory; first-- {
		if memory += s.inputs[first-1].memory; memory > mostUndoMemory {
			break
		}
	}
	s.positions, s.inputs = slices.Delete(s.positions, 0, first), slices.Delete(s.inputs, 0, first)
}

// reopen puts a game at a position, which may have been taken under other rules. On an error the game is as it was.
func reopen(g *engine.Game, point engine.Point) error {
	if pending := point.Pending; pending != nil && (pending.Before.Rules != g.Rules || pending.Question == nil) {
		point.World = nil // the waiting step makes it again
	} else if point.World.Rules == g.Rules {
		g.Restore(point)
		return nil
	}
	rebound, err := point.Rebind(g.Rules)
	if err != nil {
		return err
	}
	return g.Steps.Reopen(rebound)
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
func (h *history) travel(g *engine.Game, from, to *stack, count int) error {
	here, target := h.capture(g.Point()), from.len()-count
	if err := goTo(g, from.positions[target]); err != nil {
		return err
	}
	for i := from.len() - 1; i >= target; i-- {
		to.push(here, from.inputs[i])
		here = from.positions[i]
	}
	*from = stack{from.positions[:target], from.inputs[:target]}
	return nil
}
