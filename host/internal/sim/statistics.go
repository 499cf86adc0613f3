package sim

import (
	"maps"
	"math"
	"slices"
)

// z95 is how many standard errors hold 95% of a normal law.
const z95 = 1.959963984540054

// Wilson is the interval of a rate, z standard errors wide on each side, which stays sound near 0 and 1.
func Wilson(hits, runs int, z float64) [2]float64 {
	if runs == 0 {
		return [2]float64{0, 1}
	}
	n := float64(runs)
	rate, weight := float64(hits)/n, z*z/n
	centre := (rate + weight/2) / (1 + weight)
	half := z * math.Sqrt(rate*(1-rate)/n+weight/(4*n)) / (1 + weight)
	return [2]float64{max(0, min(rate, centre-half)), min(1, max(rate, centre+half))}
}

// gaps sums the differences between paired runs.
type gaps struct{ sum, squares int64 }

func (g *gaps) add(gap int64) {
	const widest = 100_000 // so that MaxRuns squares fit
	gap = max(-widest, min(gap, widest))
	g.sum += gap
	g.squares += gap * gap
}

func (g *gaps) merge(other gaps) {
	g.sum += other.sum
	g.squares += other.squares
}

// gap tests the mean against zero. It takes the normal law, so it concludes nothing from a handful of runs.
func (g *gaps) gap(runs int) Gap {
	const fewestRuns = 30
	if g.squares == 0 {
		return Gap{P: 1}
	}
	n := float64(runs)
	mean := float64(g.sum) / n
	spread := math.Sqrt(max(float64(g.squares)/n-mean*mean, 0) / max(n-1, 1))
	gap := Gap{Mean: mean, CI95: [2]float64{mean - z95*spread, mean + z95*spread}, P: 1}
	if runs >= fewestRuns {
		gap.P = math.Erfc(math.Abs(mean) / spread / math.Sqrt2)
	}
	gap.Significant = gap.P < 0.05
	return gap
}

// pairedWins is McNemar's exact test: with no real difference, a seed that only one side wins is a coin toss.
func pairedWins(gained, dropped, runs int) Gap {
	gap := (&gaps{int64(gained - dropped), int64(gained + dropped)}).gap(runs)
	gap.CI95 = [2]float64{max(-1, gap.CI95[0]), min(gap.CI95[1], 1)}
	tosses, tail := gained+dropped, 0.0
	for k := min(gained, dropped); k >= 0; k-- {
		term := math.Exp(logFactorial(tosses) - logFactorial(k) - logFactorial(tosses-k) - float64(tosses)*math.Ln2)
		if tail += term; term <= tail*1e-12 {
			break
		}
	}
	gap.P = min(1, 2*tail)
	gap.Significant = gap.P < 0.05
	return gap
}

func logFactorial(n int) float64 {
	log, _ := math.Lgamma(float64(n + 1))
	return log
}

// histogram counts values by their three leading digits, so that it stays small.
type histogram map[int]int

func (h histogram) add(value int) {
	scale := 1
	for ; value >= 1000; value /= 10 {
		scale *= 10
	}
	h[value*scale]++
}

func (h histogram) merge(other histogram) {
	for value, runs := range other {
		h[value] += runs
	}
}

func (h histogram) bins() []Bin {
	bins := []Bin{}
	for _, value := range slices.Sorted(maps.Keys(h)) {
		bins = append(bins, Bin{value, h[value]})
	}
	return bins
}
