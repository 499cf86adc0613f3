package dice

import "slices"

// Hand is a roll whose dice can still be changed, as a rule that rerolls or adds a die does.
// Its dice are numbered from 0 among those that count, from left to right.
type Hand struct {
	expr  *Expr
	pools []*pool
	dice  [][]thrown // one list for each pool
}

// Throw takes the same dice as Roll, and keeps them on the table.
func (e *Expr) Throw(source Source) (*Hand, error) {
	r := roller{expr: e, recording: true}
	if _, err := r.value(source, e.root); err != nil {
		return nil, err
	}
	return &Hand{expr: e, pools: r.pools, dice: r.hands}, nil
}

// Faces lists what the dice that count show.
func (h *Hand) Faces() []int {
	var faces []int
	for _, die := range slices.Concat(h.dice...) {
		if !die.dropped {
			faces = append(faces, die.value)
		}
	}
	return faces
}

// find gives the pool and the place of a die that counts. It panics if there is no such die.
func (h *Hand) find(i int) (pool, place int) {
	for pool, dice := range h.dice {
		for place, die := range dice {
			if die.dropped {
				continue
			} else if i--; i < 0 {
				return pool, place
			}
		}
	}
	panic("dice: the hand has no such die")
}

// Die is the kind of die i.
func (h *Hand) Die(i int) Die {
	pool, _ := h.find(i)
	return h.pools[pool].die
}

// First is the kind of the first dice of the expression, which Add adds to. It reports false if the expression has no dice.
func (h *Hand) First() (Die, bool) {
	if len(h.pools) == 0 {
		return Die{}, false
	}
	return h.pools[0].die, true
}

// Set turns die i to a value, which need not be one of its faces.
func (h *Hand) Set(i, value int) {
	pool, place := h.find(i)
	h.dice[pool][place] = h.pools[pool].showing(h.dice[pool][place].face, value)
}

// Drop makes die i count no more.
func (h *Hand) Drop(i int) {
	pool, place := h.find(i)
	h.dice[pool][place].dropped, h.dice[pool][place].succeeded = true, false
}

// Replace drops die i, and puts one that shows a face in its place.
func (h *Hand) Replace(i, face int) {
	pool, place := h.find(i)
	h.Drop(i)
	h.dice[pool] = slices.Insert(h.dice[pool], place+1, h.pools[pool].showing(face, face))
}

// Add puts a die that shows a face after the first dice of the expression. It counts whatever they keep or drop.
func (h *Hand) Add(face int) { h.dice[0] = append(h.dice[0], h.pools[0].showing(face, face)) }

func (p *pool) showing(face, value int) thrown {
	succeeded := slices.ContainsFunc(p.modifiers, func(m modifier) bool { return m.action == countSuccesses && m.matches(value) })
	return thrown{face: face, value: value, succeeded: succeeded}
}

// Bonus is the sum of the plain numbers that the expression adds to its dice: 3 for "2d6 + 4 - 1".
func (h *Hand) Bonus() int { return bonusOf(h.expr.root) }

func bonusOf(n *node) int {
	switch {
	case n.kind == numberNode:
		return n.value
	case n.kind == groupNode && n.function == unchanged:
		return bonusOf(n.left)
	case n.kind == negationNode:
		return -bonusOf(n.left)
	case n.kind == binaryNode && n.op == plus:
		return bonusOf(n.left) + bonusOf(n.right)
	case n.kind == binaryNode && n.op == minus:
		return bonusOf(n.left) - bonusOf(n.right)
	}
	return 0
}

// Total is what the expression is worth with the dice as they now lie.
func (h *Hand) Total() (int, error) {
	r := roller{expr: h.expr, lying: h.dice}
	return r.value(nil, h.expr.root)
}

// Result describes the dice as they now lie.
func (h *Hand) Result() (Result, error) {
	r := roller{expr: h.expr, lying: h.dice, recording: true, pools: h.pools, hands: h.dice}
	total, err := r.value(nil, h.expr.root)
	if err != nil {
		return Result{}, err
	}
	return r.describe(total), nil
}
