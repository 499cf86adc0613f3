// Package report words and draws what package sim measured: for a terminal, as a web page, as CSV and as JSON.
package report

import (
	"cmp"
	"encoding/json"
	"io"
	"slices"
	"strings"

	"rulehost/host/internal/sim"
	"rulehost/host/internal/text"
)

// Report is a simulation, with what is needed to describe it.
type Report struct {
	Lang text.Lang
	// Game is the game's id, or empty for a report within a game, which has no seed. Title names it with its encounter.
	Game  string
	Title text.Text
	Bot   string
	Seed  uint64
	// Asked is the number of runs that was wanted.
	Asked int
	Base  Variant
	// Vs is nil unless something was compared with Base.
	Vs *Variant
	// Ranked has a result for each definition of a kind.
	Ranked []sim.Result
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
		return cmp.Or(a.Refused/max(a.Runs, 1)-b.Refused/max(b.Runs, 1), b.Won-a.Won, cmp.Compare(b.MeanHealth, a.MeanHealth))
	})
}

func rankedUse(result sim.Result) sim.Use {
	return result.Uses[slices.IndexFunc(result.Uses, func(use sim.Use) bool { return use.Name == result.Ranked })]
}

// JSON writes one object on one line. It is the same in every language.
func (r *Report) JSON(out io.Writer) error {
	type ranked struct {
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
	whole := struct {
		Game        string `json:"game"`
		Bot         string `json:"bot"`
		Seed        uint64 `json:"seed,string"`
		Interrupted bool   `json:"interrupted"`
		Variant
		Vs   *Variant `json:"vs,omitempty"`
		Rank []ranked `json:"rank,omitempty"`
	}{Game: r.Game, Bot: r.Bot, Seed: r.Seed, Interrupted: r.Base.Runs < r.Asked, Variant: r.Base, Vs: r.Vs}
	for _, one := range r.ranking() {
		whole.Rank = append(whole.Rank, ranked{rankedUse(one), one.Removed, one.WinRate, one.CI95, one.Difference,
			one.Unfinished, one.ErrorCount, one.Errors, one.Refused, one.Refusal.In(text.English)})
	}
	var encoded strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(whole); err != nil {
		return err
	}
	// JSON escapes only the controls of ASCII.
	_, err := io.WriteString(out, text.Safe(encoded.String()))
	return err
}
