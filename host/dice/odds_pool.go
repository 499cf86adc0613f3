package dice

import "slices"

// poolCalculator works out one pool.
//
// Dice are independent until some are kept or dropped, so without a selection
// it follows one die and repeats it. Up to the last selection it follows bags
// of dice instead (odds_bag.go), which it then ranks (odds_rank.go).
type poolCalculator struct {
	*calculator
	fresh   curve // a die just rolled
	kinds   []curve
	kindIDs map[string]kind
}

func (c *calculator) poolCurve(p *pool) curve {
	if p.explodes() {
		defer func(floor float64) { c.floor = floor }(c.floor)
		c.floor = coarseFloor
	}
	pc := poolCalculator{calculator: c, fresh: c.fair(p.die), kindIDs: map[string]kind{}}
	for last, m := range slices.Backward(p.modifiers) {
		if m.selects() {
			return pc.selectedTotal(p.count, p.modifiers[:last+1], p.modifiers[last+1:])
		}
	}
	return c.repeated(pc.worth(pc.fresh, p.modifiers), p.count)
}

// worth is what one die adds to the total, with the dice of its explosions,
// after modifiers that select nothing.
func (c *poolCalculator) worth(die curve, modifiers []modifier) curve {
	if die.empty() || len(modifiers) == 0 {
		return die
	}
	m, later := modifiers[0], modifiers[1:]
	if !m.addsDice() {
		return c.worth(c.changed(die, m), later)
	}
	exploding, quiet := c.split(die, m.matches)
	if exploding.empty() {
		return c.worth(quiet, later)
	}
	again, stop := c.extraDice(m)
	extra := c.streak(c.worth(again, later), c.worth(stop, later))
	return c.either(c.worth(quiet, later), c.sum(c.worth(exploding, later), extra), 1)
}

// extraDice is a die that an explosion adds, when it explodes in turn and when it does not.
func (c *poolCalculator) extraDice(m modifier) (again, stop curve) {
	again, stop = c.split(c.fresh, m.matches)
	again.low -= oneIf(m.penetrates)
	stop.low -= oneIf(m.penetrates)
	return again, stop
}

// changed is one die after a reroll, a clamp, a count or an explosion that compounds.
func (c *poolCalculator) changed(die curve, m modifier) curve {
	if m.compounds {
		exploding, quiet := c.split(die, m.matches)
		if exploding.empty() {
			return die
		}
		return c.either(quiet, c.sum(exploding, c.streak(c.extraDice(m))), 1)
	}
	if m.action == rerollOnce || m.action == rerollAlways {
		rerolled, left := c.split(die, m.matches)
		if rerolled.empty() {
			return die
		}
		replacement := c.fresh
		if m.action == rerollAlways {
			_, allowed := c.split(c.fresh, m.repeats)
			replacement = c.given(allowed)
		}
		return c.either(left, replacement, rerolled.mass())
	}
	low, high := m.convert(die.low), m.convert(die.high())
	if m.action == countSuccesses {
		low, high = 0, 1
	}
	c.spend(len(die.p), 2*cellCost)
	converted := c.blank(low, high)
	sums := make([]carefulSum, len(converted.p))
	for value, p := range die.all {
		i := m.convert(value) - low
		sums[i].add(p)
		converted.p[i] = sums[i].total
	}
	return c.trimmed(converted)
}

// selectedTotal applies modifiers that end with a selection, then the later ones.
func (c *poolCalculator) selectedTotal(count int, modifiers, later []modifier) curve {
	bags := &tally[bag, float64]{}
	*bags.at(bag("").with(c.kindOf(c.fresh), count)) = 1
	// Selections wait for as long as they can, as ranking is the dear step.
	// A clamp keeps the dice in order, so it may go ahead of them.
	var waiting []modifier
	for _, m := range modifiers {
		if m.selects() {
			waiting = append(waiting, m)
			continue
		}
		if len(waiting) > 0 && m.action != raiseTo && m.action != lowerTo {
			bags, waiting = c.keptBags(bags, waiting), nil
		}
		if m.addsDice() {
			bags = c.explodedBags(bags, m)
		} else {
			bags = c.changedBags(bags, m)
		}
	}
	return c.keptTotal(bags, waiting, later)
}
