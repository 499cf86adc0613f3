package dice

import "slices"

// maxCurve bounds memory, and the length of what Odds returns.
const maxCurve = 1 << 21

// curve gives the probabilities of low, low+1… They add up to less than 1 when
// it stands for one case among several. Curves share their slices: only the
// target of addTo is ever written to.
type curve struct {
	low int
	p   []float64
}

var certainty = []float64{1}

func certain(value int) curve { return curve{value, certainty} }

func (d curve) high() int { return d.low + len(d.p) - 1 }

func (d curve) empty() bool { return len(d.p) == 0 }

func (d curve) isCertain() bool { return len(d.p) == 1 && d.p[0] == 1 }

// all yields the values that can occur.
func (d curve) all(yield func(int, float64) bool) {
	for i, p := range d.p {
		if p > 0 && !yield(d.low+i, p) {
			return
		}
	}
}

func (d curve) mass() float64 {
	var sum carefulSum
	for _, p := range d.p {
		sum.add(p)
	}
	return sum.total
}

// isWideAndFlat tells whether sumWithFlat applies, and pays.
func (d curve) isWideAndFlat() bool {
	const wide = 12
	return len(d.p) >= wide && !slices.ContainsFunc(d.p, func(p float64) bool { return p != d.p[0] })
}

// carefulSum is Kahan's sum: a million equal faces, added plainly, are off by 1e-11.
type carefulSum struct{ total, lost float64 }

func (s *carefulSum) add(p float64) {
	term := float64(p) - s.lost //nolint:unconvert // Inlined, p may be a product.
	next := s.total + term
	s.total, s.lost = next, next-s.total-term
}

func (c *calculator) blank(low, high int) curve {
	limit(high-low, maxCurve)
	c.spend(high-low+20, cellCost)
	return curve{low, make([]float64, high-low+1)}
}

func (c *calculator) fair(die Die) curve {
	d := c.blank(die.Min, die.Max)
	for i := range d.p {
		d.p[i] = 1 / float64(len(d.p))
	}
	return d
}

func (c *calculator) trimmed(d curve) curve {
	for !d.empty() && d.p[0] < c.floor {
		d = curve{d.low + 1, d.p[1:]}
	}
	for !d.empty() && d.p[len(d.p)-1] < c.floor {
		d.p = d.p[:len(d.p)-1]
	}
	return d
}

// addTo adds weight times d to total, which grows with room to spare.
func (c *calculator) addTo(total *curve, d curve, weight float64) {
	switch {
	case d.empty():
		return
	case total.empty():
		*total = c.blank(d.low, d.high())
	case d.low < total.low || d.high() > total.high():
		spare := len(total.p) / 2
		grown := c.blank(
			min(total.low, d.low)-spare*oneIf(d.low < total.low),
			max(total.high(), d.high())+spare*oneIf(d.high() > total.high()))
		copy(grown.p[total.low-grown.low:], total.p)
		*total = grown
	}
	c.spend(len(d.p), 1)
	addScaled(total.p[d.low-total.low:], d.p, weight)
}

// addScaled is where the time goes, hence the unrolling.
func addScaled(to, from []float64, weight float64) {
	for len(from) >= 4 && len(to) >= 4 {
		to[0] += float64(weight * from[0])
		to[1] += float64(weight * from[1])
		to[2] += float64(weight * from[2])
		to[3] += float64(weight * from[3])
		to, from = to[4:], from[4:]
	}
	for i, p := range from {
		to[i] += float64(weight * p)
	}
}

// either merges two cases, the second with a weight.
func (c *calculator) either(a, b curve, weight float64) curve {
	var total curve
	c.addTo(&total, a, 1)
	c.addTo(&total, b, weight)
	return c.trimmed(total)
}

// given scales a case up to a whole distribution.
func (c *calculator) given(d curve) curve {
	whole, mass := c.blank(d.low, d.high()), d.mass()
	for i, p := range d.p {
		whole.p[i] = p / mass
	}
	return whole
}

// split parts the values that pass a test from the rest.
func (c *calculator) split(d curve, test func(int) bool) (matching, rest curve) {
	matching, rest = c.blank(d.low, d.high()), c.blank(d.low, d.high())
	for value, p := range d.all {
		if test(value) {
			matching.p[value-d.low] = p
		} else {
			rest.p[value-d.low] = p
		}
	}
	return c.trimmed(matching), c.trimmed(rest)
}

// sum is the distribution of the total of two independent values.
func (c *calculator) sum(a, b curve) curve {
	if len(a.p) > len(b.p) {
		a, b = b, a
	}
	switch {
	case a.empty():
		return curve{}
	case a.isCertain():
		return curve{a.low + b.low, b.p}
	case a.isWideAndFlat():
		return c.sumWithFlat(b, a)
	case len(a.p) > 1 && b.isWideAndFlat():
		return c.sumWithFlat(a, b)
	}
	c.spend(len(a.p), len(b.p))
	total := c.blank(a.low+b.low, a.high()+b.high())
	for value, p := range a.all {
		addScaled(total.p[value-a.low:], b.p, p)
	}
	return c.trimmed(total)
}

// repeated is the distribution of the total of count values like d.
func (c *calculator) repeated(d curve, count int) curve {
	if count < 2 {
		return [...]curve{certain(0), d}[count]
	}
	if d.isWideAndFlat() && count <= 10*len(d.p) {
		total := d
		for range count - 1 {
			total = c.sumWithFlat(total, d)
		}
		return total
	}
	half := c.repeated(d, count/2)
	total := c.sum(half, half)
	if count%2 == 1 {
		total = c.sum(total, d)
	}
	return total
}

// sumWithFlat is sum in linear time, when all of flat's values are as likely.
// Each window of d is the end of one block plus the start of the next: a
// running total would subtract, and drown the tails in rounding.
func (c *calculator) sumWithFlat(d, flat curve) curve {
	total := c.blank(d.low+flat.low, d.high()+flat.high())
	c.spend(len(total.p), 2)
	width, share := len(flat.p), flat.p[0]
	for start := 0; start < len(d.p); start += width {
		block, out := d.p[start:min(start+width, len(d.p))], total.p[start:]
		head, tail := 0.0, 0.0
		for i := range width {
			if i < len(block) {
				head += block[i]
			}
			out[i] += float64(head * share)
		}
		for i := len(block) - 1; i > 0; i-- {
			tail += block[i]
			out[width+i-1] += float64(tail * share)
		}
	}
	return c.trimmed(total)
}

// streak is the total of the values drawn from again, any number of times,
// and then of one drawn from stop.
func (c *calculator) streak(again, stop curve) curve {
	var total curve
	for run := stop; !run.empty(); run = c.sum(run, again) {
		c.addTo(&total, run, 1)
	}
	return c.trimmed(total)
}

// binomial is how many of n tries succeed, when the chances of success and
// failure are as yes to no. It works outwards from the peak to avoid underflow.
func (c *calculator) binomial(n int, yes, no float64) curve {
	if yes == 0 || no == 0 {
		return certain(n * oneIf(no == 0))
	}
	d := c.blank(0, n)
	peak := min(n, int(float64(n+1)*yes/(yes+no)))
	d.p[peak] = 1
	for k := peak; k < n && d.p[k] >= c.floor; k++ {
		d.p[k+1] = d.p[k] * float64(n-k) / float64(k+1) * yes / no
	}
	for k := peak; k > 0 && d.p[k] >= c.floor; k-- {
		d.p[k-1] = d.p[k] * float64(k) / float64(n-k+1) * no / yes
	}
	return c.given(c.trimmed(d))
}
