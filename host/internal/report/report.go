// Package report words and draws what packages sim and lab found: for a terminal, as a web page, as CSV and as JSON.
package report

import (
	"cmp"
	"slices"

	"rulehost/host/internal/lab"
	"rulehost/host/internal/sim"
	"rulehost/host/internal/text"
)

// Report is a simulation, with what is needed to describe it.
type Report struct {
	Heading
	// Asked is the number of runs that was wanted.
	Asked int
	Base  Variant
	// Vs is nil unless something was compared with Base.
	Vs *Variant
	// Ranked has a result for each definition of a kind.
	Ranked []sim.Result
	// Sweep is nil unless one was asked for.
	Sweep *lab.Sweep
	// Notes are about how the comparison was asked for.
	Notes []text.Text
}

// Variant is a result, and how it was played.
type Variant struct {
	sim.Result
	// Label is what sets it apart.
	Label string `json:"label,omitempty"`
	// Watch is the command that shows a run once its seed is added, if there is one.
	Watch string `json:"watch,omitempty"`
}

// ranking sorts by worth, the refused last.
func (r *Report) ranking() []sim.Result {
	return slices.SortedStableFunc(slices.Values(r.Ranked), func(a, b sim.Result) int {
		if a.Removed && b.Removed {
			a, b = b, a
		}
		return cmp.Or(a.Refused/max(a.Runs, 1)-b.Refused/max(b.Runs, 1), min(a.ErrorCount, 1)-min(b.ErrorCount, 1), b.Won-a.Won, cmp.Compare(b.MeanHealth, a.MeanHealth))
	})
}

func rankedUse(result sim.Result) sim.Use {
	return result.Uses[slices.IndexFunc(result.Uses, func(use sim.Use) bool { return use.Name == result.Ranked })]
}

// RankedFacts is one definition of a ranking, as JSON has it.
type RankedFacts struct {
	sim.Use
	Removed    bool            `json:"removed"`
	WinRate    float64         `json:"win_rate"`
	CI95       [2]float64      `json:"ci95"`
	Difference *sim.Difference `json:"difference"`
	Unfinished int             `json:"unfinished"`
	ErrorCount int             `json:"error_count"`
	Errors     []sim.Sample    `json:"errors"`
	Refused    int             `json:"refused"`
	Refusal    string          `json:"refusal,omitempty"`
}

// Facts is a simulation, as JSON has it.
type Facts struct {
	Heading
	Variant
	Vs    *Variant       `json:"vs,omitempty"`
	Rank  []RankedFacts  `json:"rank,omitempty"`
	Sweep []lab.SweepRow `json:"sweep,omitempty"`
	Notes []string       `json:"notes,omitempty"`
}

// Facts gives a *Facts.
func (r *Report) Facts() any {
	whole := &Facts{Heading: r.Heading, Variant: r.Base, Vs: r.Vs}
	for _, one := range r.ranking() {
		whole.Rank = append(whole.Rank, RankedFacts{rankedUse(one), one.Removed, one.WinRate, one.CI95, one.Difference,
			one.Unfinished, one.ErrorCount, one.Errors, one.Refused, one.Refusal.In(text.English)})
	}
	if r.Sweep != nil {
		whole.Sweep = r.Sweep.Rows
	}
	for _, said := range r.Notes {
		whole.Notes = append(whole.Notes, said.In(text.English))
	}
	return whole
}
