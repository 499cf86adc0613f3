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
	return r.describe(total), nil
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
	// compounded holds the further faces that were added to its value.
	compounded []int
}

// roller is one roll in progress. The Source is passed beside it, as storing
// it would move the caller's closure to the heap.
type roller struct {
	expr      *Expr
	rolled    int
	recording bool
	// When recording, pools and hands have an item for each pool, and totals one for each set.
	pools  []*pool
	hands  [][]thrown
	totals [][]thrown
	// lying holds the dice of the pools to come, when they are on the table already.
	lying [][]thrown
}

func (r *roller) value(source Source, n *node) (int, error) {
	switch n.kind {
	case numberNode:
		return n.value, nil
	case poolNode:
		if len(n.pool.modifiers) == 0 && !r.recording && !n.pool.computed() && r.lying == nil {
			return r.plainTotal(source, n)
		}
		return r.poolTotal(source, n)
	case setNode:
		return r.setTotal(source, n)
	case groupNode:
		value, err := r.fraction(source, n.left)
		if err != nil {
			return 0, err
		}
		return n.function.of(value).numerator, nil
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

// fraction is value for a node that may be fractional.
func (r *roller) fraction(source Source, n *node) (fraction, error) {
	switch {
	case !n.fractional:
		value, err := r.value(source, n)
		return whole(value), err
	case n.kind == decimalNode:
		return n.decimal, nil
	}
	left, err := r.fraction(source, n.left)
	if err != nil {
		return fraction{}, err
	} else if n.kind != binaryNode {
		return n.applyToOne(left), nil
	}
	right, err := r.fraction(source, n.right)
	if err != nil {
		return fraction{}, err
	}
	value, fault := n.op.applyExactly(left, right)
	if fault != nil {
		return fraction{}, newError(r.expr.text, n.at, fault)
	}
	return value, nil
}

func (r *roller) setTotal(source Source, n *node) (total int, err error) {
	totals := make([]thrown, len(n.items))
	if r.recording {
		r.totals = append(r.totals, totals)
	}
	for i, item := range n.items {
		if totals[i].value, err = r.value(source, item); err != nil {
			return 0, err
		}
		totals[i].face = totals[i].value
	}
	for _, m := range n.pool.modifiers {
		if m.selects() {
			dropUnselected(totals, m)
		} else {
			convertEach(totals, m)
		}
	}
	for i := range totals {
		var fault *message
		if total, fault = plus.apply(total, n.pool.worth(totals[i:i+1])); fault != nil {
			return 0, newError(r.expr.text, n.at, fault)
		}
	}
	return total, nil
}

// sized rolls the count and the faces of a computed pool, and gives a node for the pool that they make.
func (r *roller) sized(source Source, n *node) (_ *node, err error) {
	sizes := [2]int{n.pool.count, n.pool.die.Max}
	for i, from := range []*node{n.pool.countFrom, n.pool.facesFrom} {
		if from == nil {
			continue
		}
		if sizes[i], err = r.value(source, from); err != nil {
			return nil, err
		}
	}
	if r.lying != nil { // its dice stay, whatever has become of those that sized it
		return n, nil
	}
	sized, fault := n.pool.sized(sizes[0], sizes[1])
	if fault != nil {
		return nil, newError(r.expr.text, n.at, fault)
	}
	return &node{kind: poolNode, at: n.at, pool: sized}, nil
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

func (r *roller) poolTotal(source Source, n *node) (_ int, err error) {
	if n.pool.computed() {
		if n, err = r.sized(source, n); err != nil {
			return 0, err
		}
	}
	if r.lying != nil {
		hand := r.lying[0]
		r.lying = r.lying[1:]
		return n.pool.worth(hand), nil
	}
	hand := make([]thrown, n.pool.count)
	for i := range hand {
		face, err := r.face(source, n)
		if err != nil {
			return 0, err
		}
		hand[i] = thrown{face: face, value: face}
	}
	for _, m := range n.pool.modifiers {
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
		if order := n.pool.order; order != 0 {
			slices.SortStableFunc(hand, func(a, b thrown) int { return order * cmp.Compare(a.value, b.value) })
		}
		r.pools, r.hands = append(r.pools, n.pool), append(r.hands, hand)
	}
	return n.pool.worth(hand), nil
}

func (p *pool) worth(hand []thrown) int {
	total, counts := 0, p.counts()
	for _, die := range hand {
		if counts {
			total += oneIf(die.succeeded)
		} else if !die.dropped {
			total += die.value
		}
	}
	return total
}

func dropUnselected(hand []thrown, m modifier) {
	ranked := make([]int, 0, len(hand))
	for i, die := range hand {
		if !die.dropped {
			ranked = append(ranked, i)
		}
	}
	slices.SortFunc(ranked, func(a, b int) int { return cmp.Or(cmp.Compare(hand[a].value, hand[b].value), a-b) })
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
		for again := !die.dropped && m.matches(die.value); again; {
			face, err := r.face(source, n)
			if err != nil {
				return nil, err
			}
			again = m.action != rerollOnce && m.repeats(face)
			value := face - oneIf(m.penetrates)
			if m.compounds {
				die.compounded, die.value = append(die.compounded, face), die.value+value
				continue
			}
			if m.action == explode {
				die.exploded = true
			} else {
				die.dropped = true
			}
			grown, die = append(grown, die), thrown{face: face, value: value}
		}
		grown = append(grown, die)
	}
	return grown, nil
}
