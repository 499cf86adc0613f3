package lab

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"rulehost/host/internal/sim"
	"rulehost/host/internal/text"
)

// The risks of a wrong answer. Looking at the data again and again would add risks up, so a look before the last
// takes a tiny one: the rule of Haybittle and Peto.
const (
	lastRisk  = 0.05
	earlyRisk = 0.001
)

// series is what some runs said of one variant. Runs are independent of one another, but the fights of one run are not.
type series []sim.Reading

// estimate is a mean, with its standard error and an interval.
type estimate struct{ mean, spread, low, high float64 }

func (e estimate) interval() [2]float64 { return [2]float64{e.low, e.high} }

// side is 1 if the whole interval is above a number, -1 if it is below, and otherwise 0.
func (e estimate) side(of float64) int {
	switch {
	case e.low > of:
		return 1
	case e.high < of:
		return -1
	}
	return 0
}

func (s series) total() (sum sim.Reading) {
	for _, r := range s {
		if sum.Failed == 0 {
			sum.Fault = r.Fault
		}
		sum.Sum, sum.Count, sum.Used = sum.Sum+r.Sum, sum.Count+r.Count, sum.Used+r.Used
		sum.Refused, sum.Failed = sum.Refused+r.Refused, sum.Failed+r.Failed
	}
	return sum
}

func (s series) mean() float64 {
	total := s.total()
	return total.Sum / float64(max(total.Count, 1))
}

// rate is the estimate of a series of wins and losses.
func (s series) rate(risk float64) estimate {
	total := s.total()
	wins := max(0, min(int(math.Round(total.Sum)), total.Count)) // pooled wins are not whole
	mean := float64(wins) / float64(max(total.Count, 1))
	bounds := sim.Wilson(wins, total.Count, distuv.UnitNormal.Quantile(1-risk/2))
	return estimate{mean, math.Sqrt(mean * (1 - mean) / float64(max(total.Count, 1))), bounds[0], bounds[1]}
}

// estimate is the mean of a trial.
func (s series) estimate(risk float64) estimate { return s.less(0, s, risk) }

// less estimates the mean of s less a multiple of that of another series, from the runs that both have.
// Each mean is a ratio of two sums over runs, so its error is that of the runs' residuals (the delta method).
func (s series) less(times float64, other series, risk float64) estimate {
	n := min(len(s), len(other))
	residuals := make([]float64, n)
	add := func(from series, weight float64) float64 {
		mean, trialsInARun := from.mean(), float64(max(from.total().Count, 1))/float64(max(n, 1))
		for i, r := range from {
			residuals[i] += weight * (r.Sum - mean*float64(r.Count)) / trialsInARun
		}
		return weight * mean
	}
	e := estimate{mean: add(s[:n], 1) + add(other[:n], -times)}
	half := UnknownWidth
	if n > 1 {
		e.spread = stat.StdErr(stat.StdDev(residuals, nil), float64(n))
		half = e.spread * distuv.StudentsT{Sigma: 1, Nu: float64(n - 1)}.Quantile(1-risk/2)
	}
	e.low, e.high = e.mean-half, e.mean+half
	return e
}

// UnknownWidth stands for an endless interval, which JSON could not hold.
const UnknownWidth = 1e9

// steady is the same series as the ordinary fights tell it.
func (s series) steady() series {
	steady := slices.Clone(s)
	for i := range steady {
		steady[i].Sum = steady[i].Steady
	}
	return steady
}

// isNil reports whether no run showed any difference at all.
func (s series) isNil() bool {
	return !slices.ContainsFunc(s, func(r sim.Reading) bool { return math.Abs(r.Sum) > 1e-9 })
}

// Failures counts the runs or fights that met an error in a script, and gives the first.
type Failures struct {
	Count int `json:"error_count"`
	// Message is Fault in English.
	Message string    `json:"error,omitempty"`
	Fault   text.Text `json:"-"`
}

func (f *Failures) note(s series) {
	total := s.total()
	if f.Count == 0 {
		f.Fault, f.Message = total.Fault, total.Fault.In(text.English)
	}
	f.Count += total.Failed
}
