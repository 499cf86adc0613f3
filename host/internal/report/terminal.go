package report

import (
	"math"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"rulehost/host/internal/text"
	"rulehost/internal/wrapping"
)

const (
	columns     = 80
	indent      = "  "
	shortestBar = 16
	longestBar  = 40
)

// Text says first what failed.
func (r *Report) Text() string {
	failures, summary, findings, details := r.sections()
	// A terminal shows the end of a long report, so the answer comes last.
	return layOut(slices.Concat([]section{{Title: speaker{r.Lang}.name(r.Title), Lead: r.subtitle()}}, failures, details, summary, findings))
}

func layOut(sections []section) string {
	var blocks []string
	for _, part := range sections {
		lines := append(wrap(part.Title, ""), wrap(part.Lead, indent)...)
		lines = append(lines, table(part)...)
		for _, n := range part.Notes {
			lines = append(lines, wrap(n.Text, indent)...)
			for line := range strings.Lines(n.Verbatim) {
				lines = append(lines, indent+indent+strings.TrimRight(line, "\n"))
			}
		}
		blocks = append(blocks, strings.Join(lines, "\n")+"\n")
	}
	return text.Safe(strings.Join(blocks, "\n"))
}

func wrap(words, margin string) (lines []string) {
	if words == "" {
		return nil
	}
	for _, line := range wrapping.Wrap(strings.TrimSuffix(words, "\n"), columns-len(margin)) {
		lines = append(lines, margin+strings.TrimRight(line, " "))
	}
	return lines
}

// table puts labels on the left and figures on the right. Labels give way when room is short.
func table(part section) (lines []string) {
	if len(part.Rows) == 0 {
		return nil
	}
	rows := part.Rows
	if part.Head != nil {
		rows = append([]row{{Cells: part.Head}}, rows...)
	}
	widths := make([]int, len(rows[0].Cells))
	for _, r := range rows {
		for i, cell := range r.Cells {
			widths[i] = max(widths[i], lipgloss.Width(cell))
		}
	}
	room := columns - len(indent)
	for _, width := range widths[1:] {
		room -= len(indent) + width
	}
	below, above := part.extent()
	scale := 0.0
	if below+above > 0 {
		widths[0] = min(widths[0], max(room-shortestBar-len(indent), shortestBar))
		scale = float64(max(min(room-widths[0]-len(indent)-1, longestBar), 0)) / (below + above)
	}
	widths[0] = max(min(widths[0], room), 1)
	for _, r := range rows {
		label := r.Cells[0]
		if lipgloss.Width(label) > widths[0] {
			label = lipgloss.NewStyle().MaxWidth(widths[0]-1).Render(label) + "…"
		}
		line := indent + label + spaces(widths[0]-lipgloss.Width(label))
		for i, cell := range r.Cells[1:] {
			line += indent + spaces(widths[i+1]-lipgloss.Width(cell)) + cell
		}
		lines = append(lines, strings.TrimRight(line+indent+bar(r.Bar*scale, int(math.Round(below*scale))), " "))
	}
	return lines
}

// bar draws a length from a column, to the right or, in a lighter shade, to the left.
func bar(length float64, zero int) string {
	cells := int(math.Round(math.Abs(length)))
	if length < 0 {
		return spaces(zero-cells) + strings.Repeat("░", cells)
	}
	return spaces(zero) + strings.Repeat("█", cells)
}

func spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }
