package lab

import (
	"cmp"
	"context"
	"math"
	"strings"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/sim"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Tuning asks which value of a number gives a target.
type Tuning struct {
	// Knob is as FindKnob reads it, Target a win rate, "fair" or "like:ID", and Range empty or "A..B".
	Knob, Target, Range string
}

// Tuned is the answer. Its JSON is that of "rulehost tune".
type Tuned struct {
	Field   string  `json:"field"`
	Reached bool    `json:"reached"`
	Outcome Outcome `json:"outcome"`
	// Value is the best one found, and those from Low to High cannot be told from it. Was is the one that it had.
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
	Was   float64 `json:"was"`
	// WinRate is that of whole runs with Value; when a thing is tuned to another's worth, the party is given it.
	WinRate float64    `json:"win_rate"`
	CI95    [2]float64 `json:"ci95"`
	// Runs counts those of all the values tried.
	Runs int `json:"runs"`
	// Target is a win rate or, if Like names a definition, what that is worth.
	Target float64   `json:"target"`
	Like   *sim.Name `json:"like,omitempty"`
	Method Method    `json:"method"`
	// Tried has a win rate, or a worth, for each value.
	Tried []Try `json:"tried"`
	// File and Line are where the value is written, or else its definition. Written is true once that line has been edited.
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`
	Written bool   `json:"written"`
	// Patch is the line of Lua that sets the value from a pack, when the definition is a shipped one.
	Patch string `json:"patch,omitempty"`
	Failures

	// Given is true when the party was given the thing in the runs of WinRate.
	Given bool `json:"-"`
	knob  *Knob
}

// Try is one value that was measured.
type Try struct {
	Value float64    `json:"value"`
	Mean  float64    `json:"mean"`
	CI95  [2]float64 `json:"ci95"`
	Runs  int        `json:"runs"`
}

// usualTuningRuns make the 95% interval of any win rate less than 3 points wide on each side.
const usualTuningRuns = 1100

// Tune searches. If ctx ends early, it gives the best value so far.
func (l *Lab) Tune(ctx context.Context, asked Tuning) (*Tuned, error) {
	k, err := FindKnob(l.Rules, asked.Knob)
	if err != nil {
		return nil, err
	}
	s := &search{}
	if s.current, s.grid, err = gridOf(k, k.In(&l.Game), asked.Range); err != nil {
		return nil, err
	}
	if err := l.Pool.Vet(&l.Game); err != nil {
		return nil, err
	}
	tuned := &Tuned{Field: k.Name, Was: s.current, Method: WholeRuns, Tried: []Try{}, knob: k}
	d := &dial{pool: l.Pool, knob: k, base: l.Game, variants: map[float64]*sim.Variant{}}
	word, model, _ := strings.Cut(asked.Target, ":")
	switch key := text.Key(word); {
	case (key == "fair" || key == "juste") && model == "", (key == "like" || key == "comme") && model != "":
		err = l.tuneWorth(ctx, tuned, s, d, model)
	default:
		err = l.tuneWins(ctx, tuned, s, d, asked.Target)
	}
	if err != nil {
		return nil, err
	}
	tuned.locate(l.Game.Sources, l.Files)
	return tuned, nil
}

func (l *Lab) tuneWins(ctx context.Context, tuned *Tuned, s *search, d *dial, typed string) error {
	number, isPercent := strings.CutSuffix(strings.TrimSpace(typed), "%")
	target, ok := readNumber(strings.TrimSuffix(number, "\u00a0"))
	if isPercent || target > 1 {
		target /= 100
	}
	if !ok || target < 0 || target > 1 {
		return text.T("The target is a win rate from 0%% to 100%%, fair, or like:ID, not %q.", "La cible est un taux de victoire de 0 %% à 100 %%, fair ou like:ID, pas « %s ».").
			F(text.Clip(typed))
	}
	s.target, s.full, tuned.Target = tidy(target), cmp.Or(l.Runs, usualTuningRuns), tidy(target)
	s.gauge, s.pooling = &winGauge{dial: d, fresh: s.full}, true
	l.Pool.Expect(2 * s.full)
	found, err := s.run(ctx)
	if err == nil {
		tuned.take(found, s, s.estimate)
		tuned.takeRate(s.pooled(found.best))
	}
	return err
}

func (l *Lab) tuneWorth(ctx context.Context, tuned *Tuned, s *search, d *dial, like string) error {
	def := d.knob.Def
	if def == nil || !def.Kind.Thing && !def.Kind.Creature {
		return text.T("Only a thing or a creature has a worth. For %s, give a win rate, as in --target 60%%.",
			"Seuls un objet ou une créature ont une valeur. Pour %s, donnez un taux de victoire, comme --target 60%%.").F(d.knob.Name)
	}
	sc, model, err := l.modelFor(ctx, def, like)
	if err != nil || model == nil {
		tuned.take(answer{Interrupted, &point{x: s.current}, s.current, s.current}, s, nil)
		tuned.takeRate(nil)
		return err
	}
	s.gauge, s.full = &worthGauge{d, sc, model.runs}, len(model.runs)
	tuned.Like, tuned.Target, tuned.Method = new(sim.NameOf(model.def)), model.runs.mean(), sc.method
	const valuesTried, runsForRate = 10, 400
	l.Pool.Expect(valuesTried*s.full + runsForRate)
	found, err := s.run(ctx)
	if err != nil {
		return err
	}
	tuned.take(found, s, func(runs series, risk float64) estimate {
		e := runs.estimate(risk)
		return estimate{mean: e.mean + tuned.Target, low: e.low + tuned.Target, high: e.high + tuned.Target}
	})
	var wins [][]sim.Reading
	if turned := d.at(tuned.Value); turned != nil {
		variant := *turned
		if tuned.Given = def.Kind.Thing && !sc.byRemoval; tuned.Given {
			variant.Gift = def
		}
		if wins, err = l.Pool.Wins(ctx, []*sim.Variant{&variant}, 0, cmp.Or(l.Runs, runsForRate)); err != nil {
			return err
		}
		tuned.Runs += len(wins[0])
		tuned.note(wins[0])
	}
	tuned.takeRate(append(wins, nil)[0])
	return nil
}

func (t *Tuned) take(found answer, s *search, estimateOf func(series, float64) estimate) {
	t.Outcome, t.Reached, t.Value, t.Low, t.High, t.Failures = found.outcome, found.outcome == Reached, found.best.x, found.low, found.high, s.failures
	for _, p := range s.points {
		if t.Runs += len(p.runs); len(p.runs) > 1 {
			e := estimateOf(p.runs, lastRisk)
			t.Tried = append(t.Tried, Try{p.x, e.mean, e.interval(), len(p.runs)})
		}
	}
}

func (t *Tuned) takeRate(wins series) {
	rate := wins.rate(lastRisk)
	t.WinRate, t.CI95 = rate.mean, rate.interval()
}

// gridOf reads a range or, without one, makes one around the present value.
func gridOf(k *Knob, now value.Value, typed string) (current float64, g grid, err error) {
	field := k.rule()
	if n, ok := readNumber(now.Str()); ok && field.Type == rules.Dice {
		now = value.OfNumber(n)
	}
	if now.Type != value.Number && !field.Numeric() {
		return 0, g, text.T("%[1]s is not a number, so it cannot be tuned. To compare some values: rulehost sim GAME --sweep %[1]s=A,B,C",
			"%[1]s n’est pas un nombre, et ne peut donc être réglé. Pour comparer des valeurs : rulehost sim JEU --sweep %[1]s=A,B,C").F(k.Name)
	}
	const reach, furthest = 4, 256
	size := max(math.Abs(now.Num), 2)
	g = grid{low: 0, high: min(reach*size, field.Max), step: 1, ceiling: min(furthest*size, field.Max)}
	if now.Num < 0 {
		g.low, g.ceiling = -reach*size, g.high
	} else if k.Def != nil && k.Def.Kind.IsHealth(k.Field) {
		g.low = 1
	}
	if g.low = max(g.low, field.Min); g.high <= g.low {
		g.high = min(g.low+reach*size, field.Max)
	}
	if typed != "" {
		from, to, err := readRange(typed)
		if err != nil {
			return 0, g, err
		}
		g.low, g.high = max(min(from, to), field.Min), min(max(from, to), field.Max)
		g.ceiling = g.high
	}
	if field.Type == rules.Number || now.Num != math.Trunc(now.Num) {
		g.step = math.Pow(10, math.Floor(math.Log10(max(g.high-g.low, 1e-6)/50)))
	} else {
		g.low, g.high = math.Ceil(g.low), math.Floor(g.high)
	}
	if g.low >= g.high {
		return 0, g, text.T("That range leaves %s fewer than two values to choose from.", "Cette plage laisse à %s moins de deux valeurs possibles.").F(k.Name)
	}
	return now.Num, g, nil
}
