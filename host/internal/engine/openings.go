package engine

import (
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
)

// A simulation begins the same game thousands of times, and the steps before the first action depend on
// the seed only through a few draws. The position that each series of draws led to is kept, so that
// a later game makes the same draws and goes straight there.

const (
	mostOpenings     = 512
	mostOpeningDraws = 16
)

// Openings begins simulated games.
type Openings struct {
	*Game
	book openings
}

// openings is the tree of draws for one setup.
type openings struct {
	setup state.Setup
	bot   *rules.Bot
	root  opening
	count int
}

// opening is a draw to make, or else a position.
type opening struct {
	draw     state.Draw
	next     map[int]*opening
	position *state.World
}

// Open is Reset for a Quiet and Unattended game, which it plays as far as its first action. It calls skippable
// between the steps that it does play, and keeps an opening only if the last call said that nobody needs to see those steps.
func (op *Openings) Open(setup state.Setup, skippable func() bool) error {
	if op.Observer != nil {
		op.Reset(setup) // it has to see the opening too
		return nil
	}
	book, w := &op.book, op.World
	if !book.setup.SameButForSeed(setup) || book.bot != op.Bot {
		*book = openings{setup: setup, bot: op.Bot}
	}
	w.Reseed(setup.Seed)
	node := &book.root
	for node != nil && node.next != nil {
		node = node.next[w.Random(node.draw.Stream, node.draw.Sides)]
	}
	if node != nil && node.position != nil {
		w.RestoreWithSeed(node.position, setup.Seed)
		op.Steps.pending, op.Menus.kept = nil, keptMenus{}
		return nil
	}
	op.Reset(setup)
	// It stops at the same place whatever the book holds, since that differs from one worker to the next.
	keep := false
	atAction := func() bool {
		keep = skippable()
		return op.Steps.nextOp() == opAuto
	}
	if book.count == mostOpenings {
		return op.Steps.AdvanceUntil(atAction)
	}
	draws := make([]state.Draw, 0, mostOpeningDraws)
	w.Record(&draws)
	err := op.Steps.AdvanceUntil(func() bool { return atAction() || len(draws) > mostOpeningDraws })
	whole := w.Record(nil) && len(draws) <= mostOpeningDraws
	if book.count++; err == nil && whole && keep {
		book.root.add(draws, w.Snapshot())
	} else if err == nil {
		return op.Steps.AdvanceUntil(atAction)
	}
	return err
}

func (node *opening) add(draws []state.Draw, position *state.World) {
	for _, draw := range draws {
		if node.next == nil {
			node.draw, node.next = draw, map[int]*opening{}
		}
		if node.next[draw.Result] == nil {
			node.next[draw.Result] = &opening{}
		}
		node = node.next[draw.Result]
	}
	node.position = position
}
