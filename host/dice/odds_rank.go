package dice

import (
	"cmp"
	"slices"
)

// ranking is a bag part of the way through being dealt out in order, one face
// at a time. Rolls that reach the same ranking are merged, which is what keeps
// 50d20kh25 to a few thousand steps.
type ranking struct {
	left       bag
	skip, take int // how many of the next dice are dropped, and then kept
	kept       bag // only when later modifiers need the dice, not just their total
}

// deal asks how many dice of a kind show a value, against one not yet dealt.
type deal struct {
	value       int
	kind        kind
	here, ahead float64
}

// keeper says what becomes of a kept die: it adds worth to the total, and if
// stored is set it stays in the bag as a die of that kind.
type keeper struct {
	worth  curve
	stored bool
	kind   kind
}

// keptTotal is the total of what selections keep, after the later modifiers.
func (c *poolCalculator) keptTotal(bags *tally[bag, float64], selections, later []modifier) curve {
	totals := c.rank(bags, selections, func(value int) keeper {
		return keeper{worth: c.worth(certain(value), later)}
	})
	return c.trimmed(*totals.at(""))
}

// keptBags is the dice that selections keep, each with its value settled.
func (c *poolCalculator) keptBags(bags *tally[bag, float64], selections []modifier) *tally[bag, float64] {
	result := &tally[bag, float64]{}
	for kept, total := range c.rank(bags, selections, func(value int) keeper {
		return keeper{worth: certain(0), stored: true, kind: c.kindOf(certain(value))}
	}).all {
		*result.at(kept) = total.mass()
	}
	return result
}

// ranker holds the curve of the total so far for each ranking, and for each
// bag of kept dice once there are no more to take.
type ranker struct {
	*calculator
	open tally[ranking, curve]
	done tally[bag, curve]
}

func (c *poolCalculator) rank(bags *tally[bag, float64], selections []modifier, keep func(int) keeper) *tally[bag, curve] {
	// Dealing stops at the last die kept, so it starts from the nearer end.
	lean := 0
	for dice := range bags.all {
		below, _, above := window(dice.size(), selections)
		lean += below - above
	}
	descending := lean >= 0

	r := ranker{calculator: c.calculator}
	for dice, p := range bags.all {
		skip, take, above := window(dice.size(), selections)
		if descending {
			skip = above
		}
		r.add(ranking{left: dice, skip: skip, take: take}, certain(0), p)
	}
	for _, d := range c.deals(bags, descending) {
		before, k := r.open, keep(d.value)
		r.open = tally[ranking, curve]{}
		for state, total := range before.all {
			r.advance(state, c.trimmed(total), d, k)
		}
	}
	return &r.done
}

// window gives how many of size dice the selections drop at the bottom, keep, and drop at the top.
func window(size int, selections []modifier) (below, kept, above int) {
	kept = size
	for _, m := range selections {
		from, to := m.kept(kept)
		below, kept = below+from, to-from
	}
	return below, kept, size - below - kept
}

// deals lists the values of every kind in the bags, in the order of dealing.
func (c *poolCalculator) deals(bags *tally[bag, float64], descending bool) []deal {
	var deals []deal
	listed := map[kind]bool{}
	for dice := range bags.all {
		for k := range dice.all {
			if listed[k] {
				continue
			}
			listed[k] = true
			c.spend(len(c.kinds[k].p), stateCost)
			for value, p := range c.kinds[k].all {
				deals = append(deals, deal{value: value, kind: k, here: p})
			}
		}
	}
	slices.SortFunc(deals, func(a, b deal) int { return cmp.Or(a.value-b.value, int(a.kind-b.kind)) })
	if descending {
		slices.Reverse(deals)
	}
	ahead := make([]float64, len(c.kinds))
	for i, d := range slices.Backward(deals) {
		deals[i].ahead = ahead[d.kind]
		ahead[d.kind] += d.here
	}
	return deals
}

func (r *ranker) add(state ranking, total curve, weight float64) {
	r.spend(1, stateCost+len(state.left)+len(state.kept))
	if state.take == 0 {
		r.addTo(r.done.at(state.kept), total, weight)
	} else {
		r.addTo(r.open.at(state), total, weight)
	}
}

// advance deals one value to a ranking, in every number of dice that may show it.
func (r *ranker) advance(state ranking, total curve, d deal, k keeper) {
	r.spend(len(total.p), cellCost)
	chance := total.mass()
	_, count := state.left.find(d.kind)
	shown := r.binomial(count, d.here, d.ahead)
	taken := 0
	for dealt, p := range shown.all {
		skipped := min(dealt, state.skip)
		last := dealt-skipped >= state.take
		if last {
			// Any more dice of this value would change nothing.
			p = curve{p: shown.p[dealt-shown.low:]}.mass()
		}
		if chance*p >= r.floor {
			for ; taken < min(dealt-skipped, state.take); taken++ {
				total = r.sum(total, k.worth)
			}
			r.add(ranking{
				left: state.left.with(d.kind, -dealt),
				skip: state.skip - skipped,
				take: state.take - taken,
				kept: state.kept.with(k.kind, taken*oneIf(k.stored)),
			}, total, p)
		}
		if last {
			return
		}
	}
}
