package report

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"

	"rulehost/host/internal/sim"
	"rulehost/host/internal/text"
)

var csvHead = []string{"variant", "name", "runs", "win_rate", "ci95_low", "ci95_high", "won", "lost", "fled", "unfinished", "errors",
	"mean_turns", "mean_health", "gained", "dropped", "p", "significant", "used", "refused"}

// CSV writes a row for each variant. Differences are given as two counts, so that no cell begins with a sign.
func (r *Report) CSV(out io.Writer) error {
	s := speaker{r.Lang}
	rows := [][]string{csvHead, csvRow("base", s.name(r.Title), r.Base.Result)}
	if r.Vs != nil {
		rows = append(rows, csvRow("vs", s.name(text.Plain(r.Vs.Label)), r.Vs.Result))
	}
	for _, one := range r.ranking() {
		rows = append(rows, csvRow(one.Ranked.Kind+":"+one.Ranked.ID, s.name(one.Ranked.Label), one))
	}
	if r.Sweep != nil {
		for _, one := range r.Sweep.Rows {
			row := csvRow("sweep", s.name(text.Plain(r.Sweep.Knob+"="+one.Label)), sim.Result{Runs: one.Runs, WinRate: one.WinRate, CI95: one.CI95, ErrorCount: one.Count})
			for _, unknown := range []string{"won", "lost", "fled", "unfinished", "mean_turns", "mean_health"} {
				row[slices.Index(csvHead, unknown)] = ""
			}
			rows = append(rows, row)
		}
	}
	return csv.NewWriter(out).WriteAll(rows)
}

func csvRow(variant, name string, r sim.Result) []string {
	whole, decimal := strconv.Itoa, func(n float64) string { return strconv.FormatFloat(n, 'f', 6, 64) }
	row := []string{inert(variant), inert(name), whole(r.Runs), decimal(r.WinRate), decimal(r.CI95[0]), decimal(r.CI95[1]),
		whole(r.Won), whole(r.Lost), whole(r.Fled), whole(r.Unfinished), whole(r.ErrorCount), decimal(r.MeanTurns), decimal(r.MeanHealth)}
	if d := r.Difference; d != nil {
		row = append(row, whole(d.Gained), whole(d.Dropped), decimal(d.Wins.P), strconv.FormatBool(d.Wins.Significant))
	}
	if r.Ranked.ID != "" {
		row = append(row, whole(rankedUse(r).Used), whole(r.Refused))
	}
	return append(row, make([]string, len(csvHead)-len(row))...)
}

// inert keeps a spreadsheet from taking a cell for a formula, even one that splits cells at semicolons.
func inert(cell string) string {
	parts := strings.Split(cell, ";")
	for i, part := range parts {
		if strings.IndexAny(strings.TrimLeft(part, ` "`), "=+-@") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
