package report

import (
	"cmp"
	"math"
	"slices"

	"rulehost/host/internal/lab"
)

// The size of a plot, which page.html shares.
const plotWidth, plotHeight = 600, 200

// plot is a sweep over numbers, in the units of its drawing. First and Last are the values at its ends.
type plot struct {
	First, Last float64
	Marks       []mark
}

// mark is a win rate with its interval, and the height of the curve there.
type mark struct{ X, Y, Low, High, Curve float64 }

// plotOf gives nil unless there are several numbers, none of whose runs failed.
func plotOf(sweep *lab.Sweep) *plot {
	height := func(rate float64) float64 { return math.Round(plotHeight * (1 - rate)) }
	var marks []mark
	for _, row := range sweep.Rows {
		x, isNumber := row.Value.(float64)
		if !isNumber || row.Count > 0 || len(sweep.Rows) < 2 {
			return nil
		}
		marks = append(marks, mark{x, height(row.WinRate), height(row.CI95[0]), height(row.CI95[1]), height(*cmp.Or(row.Fitted, &row.WinRate))})
	}
	slices.SortFunc(marks, func(a, b mark) int { return cmp.Compare(a.X, b.X) })
	drawn := &plot{First: marks[0].X, Last: marks[len(marks)-1].X, Marks: marks}
	for i := range marks {
		marks[i].X = math.Round(plotWidth * (marks[i].X - drawn.First) / (drawn.Last - drawn.First))
	}
	return drawn
}
