package lab

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/sim"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// mostValues keeps a sweep within what a person can read, and within memory.
const mostValues = 101

// Sweep is the win rate at each value of a knob, on the same seeds.
type Sweep struct {
	Knob string
	Rows []SweepRow
}

// SweepRow is one value. Its rate leaves out the runs that failed.
type SweepRow struct {
	// Value is a float64, a string or a bool, and Label is how to type it.
	Value   any        `json:"value"`
	Label   string     `json:"-"`
	WinRate float64    `json:"win_rate"`
	CI95    [2]float64 `json:"ci95"`
	// Fitted is the height there of one curve drawn through all the rows. It is nil when there is no such curve.
	Fitted *float64 `json:"fitted,omitempty"`
	Runs   int      `json:"runs"`
	Failures
}

// SweepPlan is a sweep that has yet to be played.
type SweepPlan struct {
	knob   *Knob
	values []value.Value
}

// PlanSweep reads NAME=FROM..TO:STEP, NAME=A,B,C, or the NAME alone of something that has a few values.
func PlanSweep(r *rules.Rules, typed string) (*SweepPlan, error) {
	name, list, listed := strings.Cut(typed, "=")
	k, err := FindKnob(r, name)
	if err != nil {
		return nil, err
	}
	var words []string
	switch {
	case !listed:
		words, err = everyValue(k)
	case strings.Contains(list, ".."):
		words, err = stepsOf(list, k.rule().Type == rules.Integer)
	default:
		words = strings.Split(list, ",")
	}
	if err == nil && len(words) > mostValues {
		err = errTooManyValues
	}
	plan := &SweepPlan{knob: k}
	for i := 0; i < len(words) && err == nil; i++ {
		var v value.Value
		if v, err = k.Read(words[i]); !slices.ContainsFunc(plan.values, v.Same) {
			plan.values = append(plan.values, v)
		}
	}
	return plan, err
}

var errTooManyValues = text.T("A sweep takes %d values at most: give a larger step, as in 10..1000:100.",
	"Un balayage prend %d valeurs au plus : donnez un pas plus grand, comme 10..1000:100.").F(mostValues)

func everyValue(k *Knob) ([]string, error) {
	const few = 20
	switch field := k.rule(); {
	case len(field.Values) > 0:
		return field.Values, nil
	case field.Type == rules.Boolean:
		return []string{"false", "true"}, nil
	case field.Type == rules.Integer && field.Max-field.Min <= few:
		return stepsOf(value.FormatNumber(field.Min)+".."+value.FormatNumber(field.Max)+":1", true)
	}
	return nil, text.T("Say which values of %[1]s to try, as in %[1]s=1..10, %[1]s=10..60:10 or %[1]s=2,4,8.",
		"Dites quelles valeurs de %[1]s essayer, comme %[1]s=1..10, %[1]s=10..60:10 ou %[1]s=2,4,8.").F(k.Name)
}

func readNumber(typed string) (float64, bool) {
	n, err := strconv.ParseFloat(strings.NewReplacer("−", "-", ",", ".").Replace(strings.TrimSpace(typed)), 64)
	return n, err == nil && math.Abs(n) <= 1e15
}

// readRange reads A..B.
func readRange(typed string) (from, to float64, err error) {
	first, last, _ := strings.Cut(typed, "..")
	from, okFrom := readNumber(first)
	to, okTo := readNumber(last)
	if !okFrom || !okTo || strings.HasPrefix(last, ".") {
		return 0, 0, text.T("A range is two numbers, as in 10..60, not %q.", "Une plage est faite de deux nombres, comme 10..60, pas « %s ».").F(text.Clip(typed))
	}
	return from, to, nil
}

// stepsOf lists FROM..TO:STEP. Without a step it takes 1, or a round one that gives about ten values.
func stepsOf(typed string, whole bool) (words []string, err error) {
	span, stride, stepped := strings.Cut(typed, ":")
	from, to, err := readRange(span)
	if err != nil {
		return nil, err
	}
	length := math.Abs(to - from)
	step, ok := readNumber(stride)
	switch {
	case stepped && (!ok || step == 0):
		return nil, text.T("The step of a sweep is a number other than 0, not %q.", "Le pas d’un balayage est un nombre autre que 0, pas « %s ».").F(text.Clip(stride))
	case !stepped && (length == 0 || length <= 20 && (whole || length >= 3)):
		step = 1
	case !stepped:
		step = roundStep(length / 12)
	}
	count := math.Floor(length/math.Abs(step)+1e-9) + 1
	if count > mostValues {
		return nil, errTooManyValues
	}
	for i := range int(count) {
		words = append(words, value.FormatNumber(tidy(from+float64(i)*math.Copysign(step, to-from))))
	}
	return words, nil
}

// roundStep is the first of 1, 2, 5, 10, 20… or of their tenths that reaches a number.
func roundStep(least float64) float64 {
	unit := math.Pow(10, math.Floor(math.Log10(least)))
	for _, times := range []float64{1, 2, 5} {
		if times*unit >= least {
			return times * unit
		}
	}
	return 10 * unit
}

// tidy turns 0.30000000000000004 into 0.3.
func tidy(x float64) float64 {
	if math.Abs(x) > 1e6 {
		return x
	}
	return math.Round(x*1e9)/1e9 + 0
}

// Play gives each row the win rate that a simulation with that value would. If ctx ends early, all have fewer runs.
func (plan *SweepPlan) Play(ctx context.Context, pool *sim.Pool, base sim.Variant, runs int) (*Sweep, error) {
	var variants []*sim.Variant
	for _, v := range plan.values {
		variants = append(variants, plan.knob.Turned(base, v))
	}
	// In rounds, so that memory follows what was played rather than what was asked for.
	const round = 10_000
	totals, played := make([]series, len(variants)), 0
	pool.Expect(runs * len(variants))
	for first := true; first || played < runs && ctx.Err() == nil; first = false {
		columns, err := pool.Wins(ctx, variants, played, min(played+round, runs))
		if err != nil {
			return nil, err
		}
		for i, column := range columns {
			totals[i] = series{append(totals[i], column...).total()}
		}
		played += len(columns[0])
	}
	sweep := &Sweep{Knob: plan.knob.Name}
	var seen []observation
	for i, v := range plan.values {
		rate := totals[i].rate(lastRisk)
		row := SweepRow{Value: plain(v), Label: label(v), WinRate: rate.mean, CI95: rate.interval(), Runs: played}
		if row.note(totals[i]); v.Type == value.Number && row.Count == 0 && played > 0 {
			seen = append(seen, oddsAt(v.Num, totals[i]))
		}
		sweep.Rows = append(sweep.Rows, row)
	}
	if curve, ok := smoothest(seen); ok && len(seen) == len(sweep.Rows) {
		for i, o := range seen {
			sweep.Rows[i].Fitted = new(logistic(curve.at(o.x)))
		}
	}
	return sweep, nil
}

func plain(v value.Value) any {
	switch v.Type {
	case value.Number:
		return v.Num
	case value.Bool:
		return v.True()
	}
	return label(v)
}

func label(v value.Value) string {
	if v.Type == value.List && len(v.Items()) == 1 {
		v = v.Items()[0]
	}
	return v.Text().In(text.English)
}
