package host

import (
	"cmp"
	"context"
	"io"
	"strconv"

	"rulehost/host/internal/lab"
	"rulehost/host/internal/report"
	"rulehost/host/internal/sim"
	"rulehost/host/internal/text"
)

// Tuning asks which value of a number gives a target.
type Tuning struct {
	// Config is the game, as in a Simulation. Without a Seed it takes 1, so that the shipped figures are found in the cache.
	Config
	// Field is ID.FIELD, KIND:ID.FIELD, or an option.
	Field string
	// Target is a win rate such as "60%", "fair" for the middle of the shipped ones of its kind, or "like:ID" for one of them.
	Target string
	// Range is "A..B", or empty for one around the present value.
	Range string
	// Write puts the value in the definition's file, if it reaches the target.
	Write bool
	// Runs is how many the answer rests on, or zero for the usual number. Workers and Progress are as in a Simulation.
	Runs, Workers int
	Progress      func(begun, all int)
}

// Tuned is what Tune found.
type Tuned struct {
	// Outcome is "reached", or else why not: "no_effect", "out_of_reach", "too_coarse", "not_monotone", "failed" or "interrupted".
	Reached bool
	Outcome string
	// Value is the best one found, and those from Low to High cannot be told from it.
	Value, Low, High float64
	// WinRate is that of whole runs with Value, and CI95 its 95% interval. Runs counts those of all the values tried.
	WinRate float64
	CI95    [2]float64
	Runs    int
	// File and Line are where the value is written, and Written is true once that line has been edited.
	File    string
	Line    int
	Written bool

	whole *report.Tuning
}

// Write lays the answer out as "text", "json" or "html".
func (t *Tuned) Write(out io.Writer, format string) error { return write(out, t.whole, format) }

// Tune searches for a value. If ctx ends first, it gives the best so far. If the value cannot be written, it gives both the answer and an error.
func Tune(ctx context.Context, tuning Tuning) (*Tuned, error) {
	lang, err := language(tuning.Lang)
	if err != nil {
		return nil, err
	}
	whole, err := tuning.run(ctx, lang)
	if whole == nil {
		return nil, localise(err, lang)
	}
	return &Tuned{Reached: whole.Reached, Outcome: string(whole.Outcome), Value: whole.Value, Low: whole.Low, High: whole.High, WinRate: whole.WinRate,
		CI95: whole.CI95, Runs: whole.Runs, File: whole.File, Line: whole.Line, Written: whole.Written, whole: whole}, localise(err, lang)
}

func (t Tuning) run(ctx context.Context, lang text.Lang) (*report.Tuning, error) {
	bench, game, err := t.openLab(lang, t.Runs, t.Workers, t.Progress)
	if err != nil {
		return nil, err
	}
	tuned, err := bench.Tune(ctx, lab.Tuning{Knob: t.Field, Target: t.Target, Range: t.Range})
	if err != nil {
		return nil, err
	}
	if t.Write && tuned.Reached {
		err = bench.Write(tuned)
	}
	game.heading.Interrupted = tuned.Outcome == lab.Interrupted
	return &report.Tuning{Heading: game.heading, Tuned: *tuned}, err
}

func (c Config) openLab(lang text.Lang, runs, workers int, progress func(begun, all int)) (*lab.Lab, simulated, error) {
	if err := sim.CheckRuns(cmp.Or(runs, 1)); err != nil {
		return nil, simulated{}, err
	}
	// The lab keeps every run in memory.
	if most := 1_000_000; runs > most {
		return nil, simulated{}, text.T("Here the number of runs goes up to 1,000,000.", "Ici, le nombre de parties va jusqu’à 1 000 000.")
	}
	c.Seed = cmp.Or(c.Seed, strconv.Itoa(lab.UsualSeed))
	game, err := c.loadForBots(lang)
	if err != nil {
		return nil, game, err
	}
	pool := sim.NewPool(game.Setup.Seed, workers)
	pool.Progress = progress
	return &lab.Lab{Game: game.Variant, Rules: game.rules, Pool: pool, Files: c.storage(), Runs: runs}, game, nil
}
