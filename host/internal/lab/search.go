package lab

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// Outcome is how a search for a value ended.
type Outcome string

// The outcomes, as JSON has them.
const (
	Reached     Outcome = "reached"
	NoEffect    Outcome = "no_effect"
	OutOfReach  Outcome = "out_of_reach"
	NotMonotone Outcome = "not_monotone"
	// TooCoarse is for a target that falls between two neighbouring values.
	TooCoarse   Outcome = "too_coarse"
	RunsFailed  Outcome = "failed"
	Interrupted Outcome = "interrupted"
)

// gauge measures what is being tuned.
type gauge interface {
	// together measures values on the same runs, from one number up to another. A value that the rules refuse has a nil series.
	together(ctx context.Context, values []float64, from, to int) ([]series, error)
	// further adds about some runs to what is known of a value.
	further(ctx context.Context, p *point, runs int) error
	estimate(s series, risk float64) estimate
	// observe and height go to and from the scale on which the curve is close to a line.
	observe(p *point) observation
	height(y float64) float64
	// tolerance is how far from the target an estimate may be, and still count as on it.
	tolerance(e estimate) float64
}

// point is a value that has been tried. Its first runs are those that it shares with the others.
type point struct {
	x      float64
	runs   series
	shared int
}

// grid is the values that may be tried.
type grid struct {
	low, high, step float64
	// ceiling is how far high may be pushed, if the target lies beyond it.
	ceiling float64
}

func (g grid) snap(x float64) float64 {
	return max(g.low, min(g.high, tidy(math.Round(x/g.step)*g.step)))
}

// spread gives a few values from one end to the other, closer together at the low end of a long range.
func (g grid) spread() (values []float64) {
	const gaps = 6
	steps := (g.high - g.low) / g.step
	for i := range gaps + 1 {
		share := float64(i) / gaps
		if steps > 60 && g.low >= 0 {
			share *= share
		}
		values = append(values, g.snap(g.low+share*(g.high-g.low)))
	}
	return slices.Compact(values)
}

// search looks for the value at which a gauge reads the target. It scans the range on a few shared runs, to learn the
// shape of the curve, and then plays where a line fitted near the target says that it is crossed.
type search struct {
	gauge
	grid
	target, current float64
	// full is how many runs the answer rests on.
	full int
	// pooling is true when each value has seeds of its own, so that its neighbours add to what is known of it.
	pooling bool

	points   []*point
	failures Failures
	// direction is 1 if the curve rises, -1 if it falls, and 0 until that is known.
	direction int
}

// answer is the best value found, and those from low to high that cannot be told from it.
type answer struct {
	outcome   Outcome
	best      *point
	low, high float64
}

func (s *search) run(ctx context.Context) (answer, error) {
	outcome, err := s.scan(ctx)
	var best *point
	if err == nil && outcome == "" {
		best, err = s.narrow(ctx)
	}
	if err != nil {
		return answer{}, err
	}
	if outcome == NoEffect {
		return answer{NoEffect, s.nearest(s.current), s.points[0].x, s.points[len(s.points)-1].x}, nil
	} else if best == nil {
		best = s.closest(s.points)
	}
	if outcome == "" && ctx.Err() == nil {
		outcome = s.judge(best)
	}
	if ctx.Err() != nil {
		outcome = Interrupted
	}
	if best == nil {
		return answer{outcome, &point{x: s.current}, s.current, s.current}, nil
	}
	low, high := s.twins(best, outcome)
	return answer{outcome, best, low, high}, nil
}

func (s *search) nearest(x float64) *point {
	return slices.MinFunc(s.points, func(a, b *point) int { return cmp.Compare(math.Abs(a.x-x), math.Abs(b.x-x)) })
}

func (s *search) closest(among []*point) *point {
	among = slices.DeleteFunc(slices.Clone(among), func(p *point) bool { return p == nil || len(p.runs) == 0 })
	if len(among) == 0 {
		return nil
	}
	return slices.MinFunc(among, func(a, b *point) int {
		return cmp.Compare(math.Abs(a.runs.mean()-s.target), math.Abs(b.runs.mean()-s.target))
	})
}

func (s *search) at(x float64) *point {
	i, found := slices.BinarySearchFunc(s.points, x, func(p *point, x float64) int { return cmp.Compare(p.x, x) })
	if !found {
		s.points = slices.Insert(s.points, i, &point{x: x})
	}
	return s.points[i]
}

// share brings some points up to a number of shared runs. It drops those where a script fails, or that the rules refuse.
func (s *search) share(ctx context.Context, points []*point, runs int) error {
	if len(points) == 0 || points[0].shared >= runs {
		return nil
	}
	var values []float64
	for _, p := range points {
		values = append(values, p.x)
	}
	more, err := s.together(ctx, values, points[0].shared, runs)
	if err != nil {
		return err
	}
	for i, p := range slices.Clone(points) {
		p.runs = append(p.runs, more[i]...)
		if p.shared = len(p.runs); more[i] == nil || more[i].total().Failed > 0 {
			s.failures.note(more[i])
			s.points = slices.DeleteFunc(s.points, func(other *point) bool { return other == p })
		}
	}
	return nil
}

// scan gives no outcome if the curve goes one way, so that there is something to narrow down.
func (s *search) scan(ctx context.Context) (Outcome, error) {
	const widening = 4
	runs, deepest := min(32, s.full), min(200, s.full)
	for _, x := range append(s.spread(), s.snap(s.current)) {
		s.at(x)
	}
	err := s.share(ctx, s.points, runs)
	for ; err == nil && ctx.Err() == nil; err = s.share(ctx, s.points, runs) {
		if len(s.points) < 2 && (s.failures.Count > 0 || len(s.points) == 0) {
			return RunsFailed, nil
		}
		rises, falls := s.moves()
		if s.direction = 0; rises && falls {
			return NotMonotone, nil
		} else if rises {
			s.direction = 1
		} else if falls {
			s.direction = -1
		}
		last := s.points[len(s.points)-1]
		short := s.direction == 0 || float64(s.direction)*(s.target-last.runs.mean()) > 0
		switch {
		case short && last.x == s.high && s.high < s.ceiling:
			s.high = min(s.ceiling, s.low+widening*(s.high-s.low))
			if err := s.share(ctx, []*point{s.at(s.high)}, runs); err != nil {
				return "", err
			}
		case !short && float64(s.direction)*(s.target-s.points[0].runs.mean()) > 0, s.direction != 0 && runs == deepest:
			return "", nil
		case runs < deepest:
			runs = deepest
		default:
			return s.compareEnds(ctx)
		}
	}
	return Interrupted, err
}

// moves reports whether the curve clearly rises somewhere, and whether it clearly falls.
func (s *search) moves() (rises, falls bool) {
	pairs := float64(len(s.points) * (len(s.points) - 1) / 2)
	for i, p := range s.points {
		for _, later := range s.points[i+1:] {
			side := later.runs.less(1, p.runs, 10*earlyRisk/pairs).side(0)
			rises, falls = rises || side > 0, falls || side < 0
		}
	}
	return rises, falls
}

// compareEnds looks harder for a slight effect before it says that there is none.
func (s *search) compareEnds(ctx context.Context) (Outcome, error) {
	first, last := s.points[0], s.points[len(s.points)-1]
	if gap := last.runs.less(1, first.runs, lastRisk); gap.spread == 0 && gap.mean == 0 {
		return NoEffect, nil
	}
	if err := s.share(ctx, []*point{first, last}, s.full); err != nil || ctx.Err() != nil {
		return Interrupted, err
	} else if len(s.points) < 2 {
		return RunsFailed, nil
	}
	if s.direction = last.runs.less(1, first.runs, 10*earlyRisk).side(0); s.direction == 0 {
		return NoEffect, nil
	}
	return "", nil
}

// bracket gives the last point that is clearly short of the target and the first that is clearly past it, either of
// which may be nil, and the points from one to the other.
func (s *search) bracket() (short, past *point, within []*point) {
	from, to := 0, len(s.points)
	for i, p := range s.points {
		switch side := s.estimate(p.runs, earlyRisk).side(s.target) * s.direction; {
		case side < 0:
			short, from = p, i
		case side > 0 && past == nil:
			past, to = p, i+1
		}
	}
	return short, past, s.points[min(from, to):to]
}

// line is the curve near the target. It reports false if the points are too few or too noisy to go the right way.
func (s *search) line(within []*point) (polynomial, bool) {
	var seen []observation
	for _, p := range within {
		seen = append(seen, s.observe(p))
	}
	line, _, ok := fit(seen, 1)
	return line, ok && line.terms[1]*float64(s.direction) > 0
}

// crossing is the first value of a span at which a line is at a height or past it, or else its last.
func (s *search) crossing(line polynomial, height, first, last float64) float64 {
	for last-first > s.step/64 && last-first > 1e-12*math.Abs(last) {
		if middle := (first + last) / 2; float64(s.direction)*(s.height(line.at(middle))-height) < 0 {
			first = middle
		} else {
			last = middle
		}
	}
	return last
}

// batches is how many rounds of runs it takes to play them all.
const batches = 6

// narrow gives the best point, with its full number of runs unless the target is out of reach.
func (s *search) narrow(ctx context.Context) (best *point, err error) {
	const mostRounds = 40
	for round := 0; err == nil && ctx.Err() == nil; round++ {
		short, past, within := s.bracket()
		first, last := s.points[0].x, s.points[len(s.points)-1].x
		if short != nil {
			first = tidy(short.x + s.step)
		}
		if past != nil {
			last = tidy(past.x - s.step)
		}
		x, settled := s.snap((first+last)/2), round >= mostRounds
		line, fitted := s.line(within)
		switch {
		case first > last && (short == nil || past == nil || short.x > past.x):
			best = s.closest([]*point{short, past})
			return best, s.further(ctx, best, s.full/2-len(best.runs))
		case first > last:
			x, settled = s.closest([]*point{short, past}).x, true
		case fitted:
			x = s.snap(s.crossing(line, s.target, first, last))
			settled = settled || 3*s.runsNear(line, within) >= 2*s.full
			// A value that has all its runs is kept unless another promises to be better by a good part of the tolerance.
			if gap := func(x float64) float64 { return math.Abs(s.height(line.at(x)) - s.target) }; best != nil && s.lacking(best) == 0 &&
				best.x >= first && best.x <= last && gap(best.x)-gap(x) < s.tolerance(s.estimate(best.runs, lastRisk))/2 {
				x = best.x
			}
		}
		if round > mostRounds {
			return best, nil
		} else if best = s.at(x); s.lacking(best) == 0 {
			return best, nil
		}
		runs := max(s.full/batches, 1)
		if settled {
			runs = s.lacking(best)
		}
		if err = s.further(ctx, best, runs); best.runs.total().Failed > 0 || len(best.runs) == 0 {
			s.failures.note(best.runs)
			break
		}
	}
	if best != nil && len(best.runs) == 0 {
		return nil, err
	}
	return best, err
}

// pooled is the runs of a value and of its close neighbours, whose wins are moved along the fitted line.
func (s *search) pooled(p *point) series {
	_, _, within := s.bracket()
	line, fitted := s.line(within)
	if !s.pooling || !fitted {
		return p.runs
	}
	all := slices.Clone(p.runs)
	for _, other := range within {
		if gap := s.height(line.at(other.x)) - s.height(line.at(p.x)); other != p && math.Abs(gap) <= 1.5*winTolerance {
			for _, run := range other.runs[other.shared:] {
				run.Sum -= gap * float64(run.Count)
				all = append(all, run)
			}
		}
	}
	return all
}

// lacking is how many more runs a value needs to be the answer. Some must be its own, lest the line hide a step in the curve.
func (s *search) lacking(p *point) int {
	return max(s.full-len(s.pooled(p)), s.full/batches-len(p.runs), 0)
}

// runsNear counts the runs that were played close enough to the target to say where it is.
func (s *search) runsNear(line polynomial, within []*point) (runs int) {
	for _, p := range within {
		if math.Abs(s.height(line.at(p.x))-s.target) <= 3*s.tolerance(s.estimate(p.runs, lastRisk)) {
			runs += len(p.runs)
		}
	}
	return runs
}

func (s *search) judge(best *point) Outcome {
	short, past, _ := s.bracket()
	e := s.estimate(s.pooled(best), lastRisk)
	switch {
	case best.runs.total().Failed > 0:
		return RunsFailed
	case short != nil && past != nil && short.x > past.x:
		return NotMonotone
	case e.side(s.target) == 0 || math.Abs(e.mean-s.target) <= s.tolerance(e):
		return Reached
	case short == nil && e.side(s.target) == s.direction || past == nil && e.side(s.target) == -s.direction:
		return OutOfReach
	}
	return TooCoarse
}

// twins are the values around the best one at which the curve is within the tolerance of the target.
func (s *search) twins(best *point, outcome Outcome) (low, high float64) {
	short, past, within := s.bracket()
	line, fitted := s.line(within)
	if outcome != Reached || !fitted {
		return best.x, best.x
	}
	first, last, slack := within[0].x, within[len(within)-1].x, float64(s.direction)*s.tolerance(s.estimate(best.runs, lastRisk))
	if short != nil {
		first += s.step
	}
	if past != nil {
		last -= s.step
	}
	low = math.Ceil(s.crossing(line, s.target-slack, first, last)/s.step-0.05) * s.step
	high = math.Floor(s.crossing(line, s.target+slack, first, last)/s.step) * s.step
	return min(s.snap(low), best.x), max(s.snap(high), best.x)
}
