package dice

import (
	"cmp"
	"slices"
)

// Roll rolls the expression from left to right. Each pool takes all its dice
// from source, then its rerolls and explosions, one modifier at a time.
func (e *Expr) Roll(source Source) (Result, error) {
	r := roller{expr: e, recording: true}
	total, err := r.value(source, e.root)
	if err != nil {
		return Result{}, err
	}
	return e.describe(total, r.hands), nil
}

// Total takes the same dice as Roll in the same order, and gives only the total.
func (e *Expr) Total(source Source) (int, error) {
	r := roller{expr: e}
	return r.value(source, e.root)
}

// thrown is a die on the table.
type thrown struct {
	face, value                  int
	dropped, exploded, succeeded bool
}

// roller is one roll in progress. The Source is passed beside it, as storing
// it would move the caller's closure to the heap.
type roller struct {
	expr      *Expr
	rolled    int
	recording bool
	hands     [][]thrown // one for each pool, when recording
}

func (r *roller) value(source Source, n *node) (int, error) {
	switch n.kind {
	case numberNode:
		return n.value, nil
	case poolNode:
		if len(n.pool.modifiers) == 0 && !r.recording {
			return r.plainTotal(source, n)
		}
		return r.poolTotal(source, n)
	case groupNode:
		return r.value(source, n.left)
	case negationNode:
		value, err := r.value(source, n.left)
		return -value, err
	}
	left, err := r.value(source, n.left)
	if err != nil {
		return 0, err
	}
	right, err := r.value(source, n.right)
	if err != nil {
		return 0, err
	}
	value, fault := n.op.apply(left, right)
	if fault != nil {
		return 0, newError(r.expr.text, n.at, fault)
	}
	return value, nil
}

func (r *roller) face(source Source, n *node) (int, error) {
	if r.rolled++; r.rolled > maxDice {
		return 0, newError(r.expr.text, n.at, tooManyDice)
	}
	die := n.pool.die
	face, err := source(die)
	if err == nil && (face < die.Min || face > die.Max) {
		err = newError(r.expr.text, n.at, noSuchFace, die, face, die.Min, die.Max)
	}
	return face, err
}

func (r *roller) plainTotal(source Source, n *node) (int, error) {
	total := 0
	for range n.pool.count {
		face, err := r.face(source, n)
		if err != nil {
			return 0, err
		}
		total += face
	}
	return total, nil
}

func (r *roller) poolTotal(source Source, n *node) (int, error) {
	hand := make([]thrown, n.pool.count)
	for i := range hand {
		face, err := r.face(source, n)
		if err != nil {
			return 0, err
		}
		hand[i] = thrown{face: face, value: face}
	}
	for _, m := range n.pool.modifiers {
		var err error
		switch m.action {
		case keepHighest, keepLowest, dropHighest, dropLowest:
			dropUnselected(hand, m)
		case raiseTo, lowerTo, countSuccesses:
			convertEach(hand, m)
		default:
			if hand, err = r.rollAgain(source, n, hand, m); err != nil {
				return 0, err
			}
		}
	}
	if r.recording {
		r.hands = append(r.hands, hand)
	}
	total, counts := 0, n.pool.counts()
	for _, die := range hand {
		if counts {
			total += oneIf(die.succeeded)
		} else if !die.dropped {
			total += die.value
		}
	}
	return total, nil
}

func dropUnselected(hand []thrown, m modifier) {
	ranked := make([]int, 0, len(hand))
	for i, die := range hand {
		if !die.dropped {
			ranked = append(ranked, i)
		}
	}
	slices.SortFunc(ranked, func(a, b int) int { return cmp.Or(hand[a].value-hand[b].value, a-b) })
	from, to := m.kept(len(ranked))
	for rank, i := range ranked {
		hand[i].dropped = rank < from || rank >= to
	}
}

func convertEach(hand []thrown, m modifier) {
	for i, die := range hand {
		switch {
		case die.dropped:
		case m.action == countSuccesses:
			hand[i].succeeded = m.matches(die.value)
		default:
			hand[i].value = m.convert(die.value)
		}
	}
}

// rollAgain rerolls or explodes, and puts each new die after the one that caused it.
func (r *roller) rollAgain(source Source, n *node, hand []thrown, m modifier) ([]thrown, error) {
	grown := make([]thrown, 0, len(hand)+len(hand)/4+1)
	for _, die := range hand {
		for !die.dropped && m.matches(die.value) {
			if m.action == explode {
				die.exploded = true
			} else {
				die.dropped = true
			}
			grown = append(grown, die)
			face, err := r.face(source, n)
			if err != nil {
				return nil, err
			}
			die = thrown{face: face, value: face}
			if m.action == rerollOnce {
				break
			}
		}
		grown = append(grown, die)
	}
	return grown, nil
}
