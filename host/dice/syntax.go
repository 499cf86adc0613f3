package dice

import "math"

// operator is spelt as it is shown.
type operator string

const (
	plus     operator = "+"
	minus    operator = "-"
	times    operator = "*"
	over     operator = "/"
	less     operator = "<"
	atMost   operator = "<="
	greater  operator = ">"
	atLeast  operator = ">="
	equal    operator = "=="
	notEqual operator = "!="
)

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
	default:
		return oneIf(op.holds(a, b)), nil
	}
}

func floorDiv(a, b int) int {
	return a/b - oneIf(a%b != 0 && (a < 0) != (b < 0))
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
	groupNode                    // left, in parentheses
	binaryNode                   // left op right
)

type node struct {
	kind        nodeKind
	at          int // offset in characters, for errors
	value       int
	pool        *pool
	op          operator
	left, right *node
	label       string
}

// pool is a handful of like dice and what is done to them, in order.
type pool struct {
	text      string
	count     int
	die       Die
	modifiers []modifier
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
}

func (m modifier) matches(value int) bool { return m.op.holds(value, m.n) }

func (m modifier) matchesEveryFace(d Die) bool {
	return m.matches(d.Min) && m.matches(d.Max) && m.matches(min(max(m.n, d.Min), d.Max))
}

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
