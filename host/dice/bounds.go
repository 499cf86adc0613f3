package dice

import (
	"slices"
	"sync"
)

// Highest gives the highest total that the expression can roll. bounded is
// false when its dice explode, or when that total is not cheaply known.
func (e *Expr) Highest() (total int, bounded bool) {
	span, known := (*e.extremes)()
	return span.high, known
}

// Lowest is as Highest, for the lowest total.
func (e *Expr) Lowest() (total int, bounded bool) {
	span, known := e.root.span()
	return span.low, known
}

// span is a lowest and a highest value, both of which can be rolled.
type span struct{ low, high int }

func lazyExtremes(e *Expr) *func() (span, bool) {
	return new(sync.OnceValues(func() (span, bool) {
		const budget = 2_000_000
		if s, known := e.root.span(); known || !e.root.holds((*node).irregular) ||
			e.root.holds(func(n *node) bool { return n.kind == poolNode && n.pool.explodes() }) {
			return s, known
		}
		c := calculator{floor: fineFloor, budget: budget}
		outcomes, err := c.calculate(e)
		if err != nil {
			return span{}, false
		}
		return span{outcomes[0].Value, outcomes[len(outcomes)-1].Value}, true
	}))
}

// irregular tells the nodes whose extremes take their odds to find.
func (n *node) irregular() bool {
	return n.fractional || n.kind == setNode || n.op == modulo || n.function == absolute || n.kind == poolNode && n.pool.computed()
}

func (n *node) alwaysZero() bool {
	s, known := n.span()
	return known && s == span{}
}

func (n *node) span() (span, bool) {
	if n.irregular() {
		return span{}, false
	}
	switch n.kind {
	case numberNode:
		return span{n.value, n.value}, true
	case poolNode:
		return n.pool.span()
	case groupNode:
		return n.left.span()
	case negationNode:
		s, known := n.left.span()
		return span{-s.high, -s.low}, known
	}
	left, leftKnown := n.left.span()
	right, rightKnown := n.right.span()
	if !leftKnown || !rightKnown {
		return span{}, false
	}
	return n.op.span(left, right)
}

// span relies on an operator's extremes being at those of its operands.
func (op operator) span(a, b span) (span, bool) {
	if op == over && b.low <= 0 && b.high >= 0 {
		return span{}, false
	}
	var corners [4]int
	for i, pair := range [4][2]int{{a.low, b.low}, {a.low, b.high}, {a.high, b.low}, {a.high, b.high}} {
		var fault *message
		if corners[i], fault = op.apply(pair[0], pair[1]); fault != nil {
			return span{}, false
		}
	}
	s := span{slices.Min(corners[:]), slices.Max(corners[:])}
	mayMeetInside := a.low < b.high && b.low < a.high
	if (op == equal || op == notEqual) && s.low == s.high && mayMeetInside {
		return span{}, false
	}
	return s, true
}

// span follows what one die can be worth; all the dice can be worth the same.
func (p *pool) span() (span, bool) {
	if len(p.modifiers) == 0 {
		return span{p.count * p.die.Min, p.count * p.die.Max}, true
	}
	faces := p.tellingFaces()
	count, values := p.count, slices.Clone(faces)
	for _, m := range p.modifiers {
		switch m.action {
		case keepHighest, keepLowest, dropHighest, dropLowest:
			from, to := m.kept(count)
			count = to - from
		case raiseTo, lowerTo, countSuccesses:
			for i, value := range values {
				values[i] = m.convert(value)
			}
		default:
			if !slices.ContainsFunc(values, m.matches) {
				continue
			}
			if m.action == explode {
				return span{}, false
			}
			values = append(slices.DeleteFunc(values, m.matches), faces...)
			if m.action == rerollAlways {
				values = slices.DeleteFunc(values, m.repeats)
			}
			slices.Sort(values)
			values = slices.Compact(values)
		}
	}
	return span{count * slices.Min(values), count * slices.Max(values)}, true
}

// tellingFaces gives the ends of each run of faces that the modifiers treat alike.
func (p *pool) tellingFaces() []int {
	faces := []int{p.die.Min, p.die.Max}
	for _, m := range p.modifiers {
		if m.selects() || m.n < p.die.Min || m.n > p.die.Max {
			continue
		}
		faces = append(faces, max(m.n-1, p.die.Min), m.n, min(m.n+1, p.die.Max))
	}
	slices.Sort(faces)
	return slices.Compact(faces)
}
