package dice

import (
	"errors"
	"math"
	"slices"
	"strconv"
)

// Distribution is how likely each total of an expression is.
type Distribution struct {
	Expression string `json:"expression"`
	// Exact is set when the odds were worked out, each to within 1e-12.
	// Otherwise they are the shares seen in Samples rolls.
	Exact   bool    `json:"exact"`
	Samples int     `json:"samples"`
	Mean    float64 `json:"mean"`
	StdDev  float64 `json:"stddev"`
	// Outcomes is sorted by value.
	Outcomes []Outcome `json:"outcomes"`
}

// Outcome is a total, its probability, and that of rolling it or more.
type Outcome struct {
	Value   int     `json:"value"`
	P       float64 `json:"p"`
	AtLeast float64 `json:"at_least"`
}

// Odds works out the distribution of the total. An expression too big for
// that is sampled, with the same rolls every time; one too big to sample, or
// that can divide by zero or overflow, is refused with an *Error.
func (e *Expr) Odds() (*Distribution, error) {
	distribution, _, err := e.OddsAndWork()
	return distribution, err
}

// OddsAndWork is Odds, and also gives about how many arithmetic operations it took, which is the same on every machine.
func (e *Expr) OddsAndWork() (distribution *Distribution, work int, err error) {
	const summaryCost, sampleCost = 5000, 10 * sampleBudget
	// The calculator knows no limit on dice: a roll tells whether the expression breaks it.
	if _, err := e.Total(newSampler().face); err != nil {
		return nil, summaryCost, err
	}
	work = summaryCost
	for _, c := range []calculator{
		{floor: fineFloor, budget: fineBudget},
		{floor: coarseFloor, budget: coarseBudget},
	} {
		granted := c.budget
		outcomes, err := c.calculate(e)
		if work += int(granted - max(c.budget, 0)); err == nil {
			return summarize(e.text, outcomes, 0), work, nil
		}
		if !errors.Is(err, errOverBudget) {
			return nil, work, err
		}
	}
	distribution, err = e.sample()
	return distribution, work + sampleCost, err
}

// summarize scales the weights of outcomes to probabilities and adds the statistics.
func summarize(expression string, outcomes []Outcome, samples int) *Distribution {
	var sum carefulSum
	for i, o := range slices.Backward(outcomes) {
		sum.add(o.P)
		outcomes[i].AtLeast = sum.total
	}
	rough := 0.0
	for i := range outcomes {
		o := &outcomes[i]
		o.P /= sum.total
		o.AtLeast /= sum.total
		rough += float64(o.P * float64(o.Value))
	}
	// Measuring from near the mean keeps large totals from swamping small differences.
	pivot := math.Round(rough)
	var shift, distance, variance float64
	for _, o := range outcomes {
		shift += float64(o.P * (float64(o.Value) - pivot))
		distance += float64(o.P * math.Abs(float64(o.Value)-pivot))
	}
	if math.Abs(shift) < 1e-14*distance {
		shift = 0
	}
	for _, o := range outcomes {
		gap := float64(o.Value) - pivot - shift
		variance += float64(o.P * gap * gap)
	}
	return &Distribution{
		Expression: expression,
		Exact:      samples == 0,
		Samples:    samples,
		Mean:       withoutNoise(pivot + shift),
		StdDev:     withoutNoise(math.Sqrt(variance)),
		Outcomes:   outcomes,
	}
}

// withoutNoise turns 10.499999999999998 into 10.5.
func withoutNoise(x float64) float64 {
	rounded, err := strconv.ParseFloat(strconv.FormatFloat(x, 'g', 15, 64), 64)
	if err != nil {
		return x
	}
	return rounded
}
