package dice

import (
	"cmp"
	"errors"
	"slices"
)

// A calculator first tries to keep every total that a float64 can tell from
// impossible. Failing that, and for explosions, it leaves out chances so small
// that all of them together stay under 1e-12.
const (
	fineFloor   = 1e-300
	coarseFloor = 1e-21
)

// Work is counted, not timed, so that every machine gives the same answer.
// The unit is one multiplication and addition, with a conversion between them so that no processor fuses the two.
const (
	fineBudget   = 120_000_000
	coarseBudget = 400_000_000
	cellCost     = 3   // allocating one probability
	pairCost     = 150 // applying an operator to two totals, and sorting the result
	stateCost    = 700 // building and looking up a bag
	fractionCost = 300 // applying an operator to two fractions, and looking the result up
)

var errOverBudget = errors.New("too much work")

// calculator works out exact odds within a budget.
type calculator struct {
	floor  float64 // smaller probabilities are dropped
	budget int64
}

// spend unwinds to calculate when the budget runs out.
func (c *calculator) spend(count, each int) {
	if c.budget -= int64(count) * int64(each); c.budget < 0 {
		panic(errOverBudget)
	}
}

// limit gives up, as spend does, when a size passes its bound.
func limit(size, bound int) {
	if size > bound {
		panic(errOverBudget)
	}
}

// calculate gives the totals in order, with their P alone.
func (c *calculator) calculate(e *Expr) (outcomes []Outcome, err error) {
	defer func() {
		if cause := recover(); cause == any(errOverBudget) {
			err = errOverBudget
		} else if cause != nil {
			panic(cause)
		}
	}()
	return c.outcomes(e, e.root)
}

func (c *calculator) outcomes(e *Expr, n *node) ([]Outcome, error) {
	switch n.kind {
	case numberNode:
		return []Outcome{{Value: n.value, P: 1}}, nil
	case poolNode:
		if n.pool.computed() {
			return c.computedPool(e, n)
		}
		return c.listed(c.poolCurve(n.pool)), nil
	case setNode:
		return c.set(e, n)
	case groupNode:
		if n.function == unchanged {
			return c.outcomes(e, n.left)
		}
		return c.called(e, n)
	case negationNode:
		operand, err := c.outcomes(e, n.left)
		return c.negated(operand), err
	}
	left, err := c.outcomes(e, n.left)
	if err != nil {
		return nil, err
	}
	right, err := c.outcomes(e, n.right)
	if err != nil {
		return nil, err
	}
	outcomes, fault := c.combined(n.op, left, right)
	if fault != nil {
		return nil, newError(e.text, n.at, fault)
	}
	return outcomes, nil
}

func (c *calculator) negated(outcomes []Outcome) []Outcome {
	c.spend(len(outcomes), cellCost)
	slices.Reverse(outcomes)
	for i := range outcomes {
		outcomes[i].Value *= -1
	}
	return outcomes
}

func (c *calculator) combined(op operator, a, b []Outcome) ([]Outcome, *message) {
	switch op {
	case minus:
		return c.combined(plus, a, c.negated(b))
	case plus:
		if crowded(a) && crowded(b) {
			return c.listed(c.sum(c.curveOf(a), c.curveOf(b))), nil
		}
		return c.paired(op, a, b)
	case times, over, modulo:
		return c.paired(op, a, b)
	case larger:
		return c.higher(a, b), nil
	case lesser:
		return c.negated(c.higher(c.negated(a), c.negated(b))), nil
	default:
		return c.compared(op, a, b), nil
	}
}

// crowded tells whether totals are small and close enough to add as curves.
func crowded(outcomes []Outcome) bool {
	const small = 1 << 29
	low, high := outcomes[0].Value, outcomes[len(outcomes)-1].Value
	return -small < low && high < small && high-low < 20*len(outcomes)
}

// paired tries every total of one side with every total of the other.
func (c *calculator) paired(op operator, a, b []Outcome) ([]Outcome, *message) {
	c.spend(len(a), len(b)*pairCost)
	pairs := make([]Outcome, 0, len(a)*len(b))
	for _, x := range a {
		for _, y := range b {
			value, fault := op.apply(x.Value, y.Value)
			if fault != nil {
				return nil, fault
			}
			if p := x.P * y.P; p > 0 {
				pairs = append(pairs, Outcome{Value: value, P: p})
			}
		}
	}
	return merged(pairs), nil
}

// compared needs one pass over each side. It only adds, so small odds keep their digits.
func (c *calculator) compared(op operator, a, b []Outcome) []Outcome {
	c.spend(len(a)+len(b), 4*cellCost)
	from := make([]carefulSum, len(b)+1)
	for i, y := range slices.Backward(b) {
		from[i] = from[i+1]
		from[i].add(y.P)
	}
	var verdicts [2]carefulSum
	var below carefulSum
	next := 0
	for _, x := range a {
		for ; next < len(b) && b[next].Value < x.Value; next++ {
			below.add(b[next].P)
		}
		same, above := 0.0, from[next]
		if next < len(b) && b[next].Value == x.Value {
			same, above = b[next].P, from[next+1]
		}
		verdicts[oneIf(op.holds(1, 0))].add(x.P * below.total)
		verdicts[oneIf(op.holds(0, 0))].add(x.P * same)
		verdicts[oneIf(op.holds(0, 1))].add(x.P * above.total)
	}
	return c.listed(curve{p: []float64{verdicts[0].total, verdicts[1].total}})
}

func (c *calculator) listed(d curve) []Outcome {
	c.spend(len(d.p), 4*cellCost)
	outcomes := make([]Outcome, 0, len(d.p))
	for value, p := range d.all {
		outcomes = append(outcomes, Outcome{Value: value, P: p})
	}
	return outcomes
}

func (c *calculator) curveOf(outcomes []Outcome) curve {
	d := c.blank(outcomes[0].Value, outcomes[len(outcomes)-1].Value)
	for _, o := range outcomes {
		d.p[o.Value-d.low] = o.P
	}
	return d
}

// merged sorts outcomes, and adds up those of the same value.
func merged(outcomes []Outcome) []Outcome {
	slices.SortFunc(outcomes, func(a, b Outcome) int { return cmp.Compare(a.Value, b.Value) })
	distinct := outcomes[:0]
	var sum carefulSum
	for i, o := range outcomes {
		sum.add(o.P)
		if i+1 == len(outcomes) || outcomes[i+1].Value != o.Value {
			distinct = append(distinct, Outcome{Value: o.Value, P: sum.total})
			sum = carefulSum{}
		}
	}
	return slices.Clone(distinct)
}
