package dice

import (
	"math"
	"slices"
	"strconv"
)

const (
	maxRows = 21
	// The most probability that a chart folds into its first or last row:
	// usually, and when that lets every other total have a row of its own.
	thinTail  = 0.001
	thickTail = 0.01
)

// row stands for the totals up to last that no earlier row has.
type row struct {
	label string
	last  int
}

func chartRows(distributions []*Distribution) []row {
	var totals []int
	for _, d := range distributions {
		for _, o := range d.Outcomes {
			totals = append(totals, o.Value)
		}
	}
	slices.Sort(totals)
	totals = slices.Compact(totals)
	if len(totals) <= maxRows {
		return groupedRows(totals, 1)
	}

	from, to := likelyRange(distributions, totals, thinTail)
	if first, last := likelyRange(distributions, totals, thickTail); to-from+1 >= maxRows && last-first+1 < maxRows {
		from, to = first, last
	}
	low, high := totals[from], totals[to]
	size := groupSize(totals[from : to+1])
	if from > 0 && size <= math.MaxInt32 && low > math.MinInt32 {
		// Start the groups on a round number.
		from, _ = slices.BinarySearch(totals, floorDiv(low, int(size))*int(size))
	}
	for to+1 < len(totals) && gap(totals[from], totals[to+1])/size == gap(totals[from], high)/size {
		to++
	}
	rows := foldedRow(totals[:from], "≤ ", from-1)
	rows = append(rows, groupedRows(totals[from:to+1], size)...)
	return append(rows, foldedRow(totals[to+1:], "≥ ", 0)...)
}

// likelyRange gives the first and last index in totals that are left when
// each distribution loses at most tail at each end.
func likelyRange(distributions []*Distribution, totals []int, tail float64) (from, to int) {
	low, high := math.MaxInt, math.MinInt
	for _, d := range distributions {
		first, last := d.Outcomes[0].Value, d.Outcomes[0].Value
		for _, o := range d.Outcomes {
			if o.AtLeast >= 1-tail {
				first = o.Value
			}
			if o.AtLeast >= tail {
				last = o.Value
			}
		}
		low, high = min(low, first), max(high, last)
	}
	from, _ = slices.BinarySearch(totals, low)
	to, _ = slices.BinarySearch(totals, high)
	return from, to
}

// gap cannot overflow, even between the extremes of int.
func gap(low, high int) uint { return uint(high) - uint(low) }

// groupSize gives a round width of row. It is a multiple of the step between
// totals, or the rows of 10d6*3 would hold unequal numbers of them.
func groupSize(totals []int) uint {
	if len(totals) < maxRows {
		return 1
	}
	var step uint
	for _, total := range totals {
		for rest := gap(totals[0], total); rest != 0; {
			step, rest = rest, step%rest
		}
	}
	for ; ; step *= 10 {
		for _, factor := range []uint{1, 2, 5} {
			if gap(totals[0], totals[len(totals)-1])/(step*factor) < maxRows-1 {
				return step * factor
			}
		}
	}
}

func groupedRows(totals []int, size uint) (rows []row) {
	for start, end := 0, 0; start < len(totals); start = end {
		group := gap(totals[0], totals[start]) / size
		for end < len(totals) && gap(totals[0], totals[end])/size == group {
			end++
		}
		label := strconv.Itoa(totals[start])
		if end-start > 1 {
			label += ".." + strconv.Itoa(totals[end-1])
		}
		rows = append(rows, row{label, totals[end-1]})
	}
	return rows
}

// foldedRow gives at most one row for a tail, named after its total at index edge.
func foldedRow(tail []int, sign string, edge int) []row {
	if len(tail) <= 1 {
		return groupedRows(tail, 1)
	}
	return []row{{sign + strconv.Itoa(tail[edge]), tail[len(tail)-1]}}
}
