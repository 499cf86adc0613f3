package dice

import (
	"math"
	"slices"
)

// higher is the larger of two totals, in one pass over each side.
func (c *calculator) higher(a, b []Outcome) []Outcome {
	c.spend(len(a)+len(b), 4*cellCost)
	var outcomes []Outcome
	var belowA, belowB carefulSum
	for len(a) > 0 || len(b) > 0 {
		value := math.MaxInt
		for _, side := range [][]Outcome{a, b} {
			if len(side) > 0 {
				value = min(value, side[0].Value)
			}
		}
		var inA, inB float64
		if len(a) > 0 && a[0].Value == value {
			inA, a = a[0].P, a[1:]
		}
		if len(b) > 0 && b[0].Value == value {
			inB, b = b[0].P, b[1:]
		}
		belowB.add(inB)
		if p := float64(inA*belowB.total) + float64(inB*belowA.total); p > 0 {
			outcomes = append(outcomes, Outcome{Value: value, P: p})
		}
		belowA.add(inA)
	}
	return outcomes
}

// called is a function's result, which is whole.
func (c *calculator) called(e *Expr, n *node) ([]Outcome, error) {
	arguments, err := c.fractions(e, n.left)
	if err != nil {
		return nil, err
	}
	var outcomes []Outcome
	for argument, p := range arguments.all {
		outcomes = append(outcomes, Outcome{Value: n.function.of(argument).numerator, P: p.total})
	}
	return merged(outcomes), nil
}

// fractions is outcomes for a node that may be fractional.
func (c *calculator) fractions(e *Expr, n *node) (*tally[fraction, carefulSum], error) {
	result := &tally[fraction, carefulSum]{}
	if !n.fractional {
		outcomes, err := c.outcomes(e, n)
		c.spend(len(outcomes), fractionCost)
		for _, o := range outcomes {
			result.at(whole(o.Value)).add(o.P)
		}
		return result, err
	}
	if n.kind == decimalNode {
		result.at(n.decimal).add(1)
		return result, nil
	}
	left, err := c.fractions(e, n.left)
	if err != nil {
		return nil, err
	}
	if n.kind != binaryNode {
		c.spend(len(left.keys), fractionCost)
		for value, p := range left.all {
			result.at(n.applyToOne(value)).add(p.total)
		}
		return result, nil
	}
	right, err := c.fractions(e, n.right)
	if err != nil {
		return nil, err
	}
	c.spend(len(left.keys), len(right.keys)*fractionCost)
	for a, p := range left.all {
		for b, q := range right.all {
			value, fault := n.op.applyExactly(a, b)
			if fault != nil {
				return nil, newError(e.text, n.at, fault)
			}
			if both := float64(p.total * q.total); both > 0 {
				result.at(value).add(both)
			}
		}
	}
	return result, nil
}

// computedPool mixes the pools that its count and faces may give.
func (c *calculator) computedPool(e *Expr, n *node) (_ []Outcome, err error) {
	sizes := [2][]Outcome{{{Value: n.pool.count, P: 1}}, {{Value: n.pool.die.Max, P: 1}}}
	for i, from := range []*node{n.pool.countFrom, n.pool.facesFrom} {
		if from == nil {
			continue
		}
		if sizes[i], err = c.outcomes(e, from); err != nil {
			return nil, err
		}
	}
	var total curve
	for _, count := range sizes[0] {
		for _, faces := range sizes[1] {
			c.spend(1+len(n.pool.modifiers), stateCost)
			sized, fault := n.pool.sized(count.Value, faces.Value)
			if fault != nil {
				return nil, newError(e.text, n.at, fault)
			}
			c.addTo(&total, c.poolCurve(sized), count.P*faces.P)
		}
	}
	return c.listed(total), nil
}

// set ranks the totals in braces as it would dice of several kinds.
func (c *calculator) set(e *Expr, n *node) ([]Outcome, error) {
	const small = 1 << 20 // a curve of the sum of all the items still fits an int
	pc := poolCalculator{calculator: c, kindIDs: map[string]kind{}}
	var totals bag
	for _, item := range n.items {
		outcomes, err := c.outcomes(e, item)
		if err != nil {
			return nil, err
		}
		limit(max(-outcomes[0].Value, outcomes[len(outcomes)-1].Value), small)
		totals = totals.with(pc.kindOf(c.curveOf(outcomes)), 1)
	}
	bags := &tally[bag, float64]{}
	*bags.at(totals) = 1
	selections := slices.Clone(n.pool.modifiers)
	selections = slices.DeleteFunc(selections, func(m modifier) bool { return !m.selects() })
	return c.listed(pc.keptTotal(bags, selections, n.pool.modifiers[len(selections):])), nil
}
