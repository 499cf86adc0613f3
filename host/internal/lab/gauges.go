package lab

import (
	"context"

	"rulehost/host/internal/pack"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sim"
	"rulehost/host/internal/value"
)

// dial makes the variant for each value of a knob once, since workers keep their games by its address.
type dial struct {
	pool     *sim.Pool
	knob     *Knob
	base     sim.Variant
	variants map[float64]*sim.Variant
}

// at gives nil for a value with which the rules do not load.
func (d *dial) at(x float64) *sim.Variant {
	variant, known := d.variants[x]
	if !known {
		variant = d.knob.Turned(d.base, value.OfNumber(x))
		if _, err := d.pool.Rules(variant.Sources); err != nil {
			variant = nil
		}
		d.variants[x] = variant
	}
	return variant
}

// winGauge reads the win rate of whole runs.
type winGauge struct {
	*dial
	// fresh is the first run that has not been played. It starts past all that values can share.
	fresh int
}

func (g *winGauge) together(ctx context.Context, values []float64, from, to int) ([]series, error) {
	var variants []*sim.Variant
	for _, x := range values {
		if g.at(x) != nil {
			variants = append(variants, g.at(x))
		}
	}
	all := make([]series, len(values))
	if variants == nil {
		return all, nil
	}
	columns, err := g.pool.Wins(ctx, variants, from, to)
	for i := 0; i < len(values) && err == nil; i++ {
		if g.at(values[i]) != nil {
			all[i], columns = append(series{}, columns[0]...), columns[1:]
		}
	}
	return all, err
}

// further plays seeds of its own, so that the errors of neighbouring values cancel out in the fitted line.
func (g *winGauge) further(ctx context.Context, p *point, runs int) error {
	if runs <= 0 {
		return nil
	}
	more, err := g.together(ctx, []float64{p.x}, g.fresh, g.fresh+runs)
	g.fresh, p.runs = g.fresh+runs, append(p.runs, more[0]...)
	return err
}

func (*winGauge) estimate(s series, risk float64) estimate { return s.rate(risk) }
func (*winGauge) observe(p *point) observation             { return oddsAt(p.x, p.runs) }
func (*winGauge) height(y float64) float64                 { return logistic(y) }
func (*winGauge) tolerance(estimate) float64               { return winTolerance }

// winTolerance is the 3 points of win rate within which a target is reached.
const winTolerance = 0.03

// worthGauge reads what a definition is worth, less what a model is on the same runs.
type worthGauge struct {
	*dial
	scale *scale
	model series
}

// worth measures one value.
func (g *worthGauge) worth(ctx context.Context, sources *pack.Sources, from, to int) (series, error) {
	columns, err := g.scale.measure(ctx, g.scale.benchFor(sources, g.knob.Def), []*rules.Definition{g.knob.Def}, from, to)
	if err != nil {
		return nil, err
	}
	return append(series{}, columns[0]...), nil
}

func (g *worthGauge) together(ctx context.Context, values []float64, from, to int) (all []series, err error) {
	all = make([]series, len(values))
	for i := 0; i < len(values) && err == nil; i++ {
		if variant := g.at(values[i]); variant != nil {
			all[i], err = g.worth(ctx, variant.Sources, from, to)
		}
		for run := range all[i] {
			if own, model := &all[i][run], g.model[from+run]; model.Count > 0 {
				own.Sum -= model.Sum * float64(own.Count) / float64(model.Count)
			}
		}
	}
	return all, err
}

// further plays all the runs that are left. Every value has the same ones, so the curve is smooth and few values are needed.
func (g *worthGauge) further(ctx context.Context, p *point, _ int) error {
	more, err := g.together(ctx, []float64{p.x}, len(p.runs), len(g.model))
	p.runs = append(p.runs, more[0]...)
	return err
}

func (*worthGauge) estimate(s series, risk float64) estimate { return s.estimate(risk) }
func (*worthGauge) height(y float64) float64                 { return y }
func (*worthGauge) tolerance(e estimate) float64             { return 2*e.spread + 1e-9 }

func (*worthGauge) observe(p *point) observation {
	return observation{p.x, p.runs.mean(), float64(len(p.runs))}
}
