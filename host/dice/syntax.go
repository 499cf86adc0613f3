package dice

import (
	"math"
	"slices"
)

// operator is spelt as it is shown.
type operator string

const (
	plus     operator = "+"
	minus    operator = "-"
	times    operator = "*"
	over     operator = "/"
	modulo   operator = "%"
	less     operator = "<"
	atMost   operator = "<="
	greater  operator = ">"
	atLeast  operator = ">="
	equal    operator = "=="
	notEqual operator = "!="

	// These three are shown otherwise: see shown.
	ratio  operator = "÷" // exact division, inside floor, ceil and round
	lesser operator = "min"
	larger operator = "max"
)

func (op operator) shown() string {
	switch op {
	case lesser, larger:
		return ", "
	case ratio:
		return " / "
	}
	return " " + string(op) + " "
}

func (op operator) holds(a, b int) bool {
	switch op {
	case less:
		return a < b
	case atMost:
		return a <= b
	case greater:
		return a > b
	case atLeast:
		return a >= b
	case equal:
		return a == b
	default:
		return a != b
	}
}

// apply keeps results within ±MaxInt, so that negating one is always safe.
func (op operator) apply(a, b int) (int, *message) {
	switch op {
	case minus:
		return plus.apply(a, -b)
	case plus:
		if b > 0 && a > math.MaxInt-b || b < 0 && a < -math.MaxInt-b {
			return 0, overflow
		}
		return a + b, nil
	case times:
		if b != 0 && max(a, -a) > math.MaxInt/max(b, -b) {
			return 0, overflow
		}
		return a * b, nil
	case over:
		if b == 0 {
			return 0, divisionByZero
		}
		return floorDiv(a, b), nil
	case modulo:
		if b == 0 {
			return 0, divisionByZero
		}
		return floorMod(a, b), nil
	case lesser:
		return min(a, b), nil
	case larger:
		return max(a, b), nil
	default:
		return oneIf(op.holds(a, b)), nil
	}
}

func floorDiv(a, b int) int {
	return a/b - oneIf(a%b != 0 && (a < 0) != (b < 0))
}

// floorMod is what floorDiv leaves, and has the sign of b.
func floorMod(a, b int) int {
	return a%b + b*oneIf(a%b != 0 && (a < 0) != (b < 0))
}

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

type nodeKind uint8

const (
	numberNode   nodeKind = iota // value
	poolNode                     // pool
	negationNode                 // left
	groupNode                    // left, between opening and closing, given to function
	binaryNode                   // left op right
	decimalNode                  // decimal, written as opening
	setNode                      // items in braces, whose totals are the dice of pool
)

type node struct {
	kind        nodeKind
	at, end     int // offsets in characters, for errors; only a group has an end
	value       int
	decimal     fraction
	pool        *pool
	op          operator
	function    function
	left, right *node
	items       []*node
	// fractional is set when its value may not be whole, which only happens inside floor, ceil and round.
	fractional       bool
	opening, closing string
	label            string
}

// children lists the nodes under this one, in the order in which they are rolled.
func (n *node) children() []*node {
	all := append([]*node{n.left, n.right}, n.items...)
	if n.pool != nil {
		all = append(all, n.pool.countFrom, n.pool.facesFrom)
	}
	return slices.DeleteFunc(all, func(child *node) bool { return child == nil })
}

// holds tells whether this node or any under it passes a test.
func (n *node) holds(test func(*node) bool) bool {
	return test(n) || slices.ContainsFunc(n.children(), func(child *node) bool { return child.holds(test) })
}

// pool is a handful of like dice and what is done to them, in order.
type pool struct {
	// text is the pool as written, after countFrom and before facesFrom; rest is what follows facesFrom.
	text, rest string
	count      int
	die        Die
	// countFrom and facesFrom, as in (1d4)d(1d6), are rolled first and stand for count and die.
	countFrom, facesFrom *node
	modifiers            []modifier
	// order is 1 or -1 for dice that are shown sorted, upwards or downwards.
	order int
}

func (p *pool) computed() bool { return p.countFrom != nil || p.facesFrom != nil }

func (p *pool) explodes() bool {
	return slices.ContainsFunc(p.modifiers, func(m modifier) bool { return m.action == explode })
}

// sized is a computed pool once its count and its highest face are known.
func (p *pool) sized(count, highest int) (*pool, *message) {
	switch {
	case count < 0:
		return nil, negativeCount
	case count > maxDice:
		return nil, tooManyDice
	case highest < 1 || highest > maxFaces:
		return nil, badFaces
	}
	sized := &pool{count: count, die: Die{p.die.Min, highest}, modifiers: slices.Clone(p.modifiers), order: p.order}
	for i := range sized.modifiers {
		m := &sized.modifiers[i]
		if m.onHighest {
			m.n = highest
		}
		if m.neverEnds(sized.die) {
			return nil, mayNeverEnd
		}
	}
	return sized, nil
}

type action uint8

const (
	keepHighest action = iota
	keepLowest
	dropHighest
	dropLowest
	rerollOnce
	rerollAlways
	explode
	raiseTo
	lowerTo
	countSuccesses
)

// modifier is an action with its number: how many dice, the bound of a clamp,
// or what op compares each die with.
type modifier struct {
	action action
	op     operator
	n      int
	// onHighest is set for an explosion without a test, whose n is the die's highest face.
	onHighest bool
	// An explosion that compounds adds to the die that caused it. One that penetrates takes 1 off each new die.
	compounds, penetrates bool
	// earlier is the rr just before this rr, whose faces are not accepted now either.
	earlier *modifier
}

func (m modifier) matches(value int) bool { return m.op.holds(value, m.n) }

// repeats tells whether a die that the modifier itself rolled has it roll another.
func (m modifier) repeats(face int) bool {
	for test := &m; test != nil; test = test.earlier {
		if test.op.holds(face, test.n) {
			return true
		}
	}
	return false
}

func (m modifier) neverEnds(d Die) bool {
	if m.action != explode && m.action != rerollAlways || !m.repeats(d.Min) || !m.repeats(d.Max) {
		return false
	}
	for test := &m; test != nil; test = test.earlier {
		if n := test.n; n >= d.Min && n <= d.Max && (!m.repeats(max(n-1, d.Min)) || !m.repeats(n) || !m.repeats(min(n+1, d.Max))) {
			return false
		}
	}
	return true
}

func (m modifier) addsDice() bool { return m.action == explode && !m.compounds }

// selects tells keeping and dropping from the actions that see one die at a time.
func (m modifier) selects() bool { return m.action <= dropLowest }

// kept gives the ranks [from, to) that a selection leaves of size dice, lowest first.
func (m modifier) kept(size int) (from, to int) {
	n := min(m.n, size)
	switch m.action {
	case keepHighest:
		return size - n, size
	case keepLowest:
		return 0, n
	case dropHighest:
		return 0, size - n
	default:
		return n, size
	}
}

// convert gives what a die is worth after a clamp or a count.
func (m modifier) convert(value int) int {
	switch m.action {
	case raiseTo:
		return max(value, m.n)
	case lowerTo:
		return min(value, m.n)
	default:
		return oneIf(m.matches(value))
	}
}
