// Package layout turns the tables, sheets and figures of a reply into text for a terminal.
package layout

import (
	"strings"

	"rulehost/host/dice"
	"rulehost/host/internal/lab"
	"rulehost/host/internal/report"
	"rulehost/host/internal/session"
	"rulehost/host/internal/sheet"
	"rulehost/host/internal/sim"
	"rulehost/host/internal/text"
	"rulehost/internal/wrapping"

	"charm.land/lipgloss/v2"
)

// width is the width that blocks are laid out for.
const width = 79

// Block lays out the Block of a session's line.
func Block(block any, lang text.Lang) string {
	var laidOut string
	switch block := block.(type) {
	case session.Table:
		laidOut = table(block, lang)
	case session.Records:
		laidOut = bestRuns(block, lang)
	case sheet.Sheet:
		laidOut = Sheet(block)
	case []*dice.Distribution:
		laidOut = dice.Chart(lang.String(), block...)
	case session.MoveOdds:
		laidOut = report.Odds(lang, text.Clip(block.Move.In(lang)), block.Odds)
	case *sim.Hint:
		laidOut = report.Hint(lang, block)
	case session.Simulation:
		whole := Report(block, lang)
		laidOut = whole.Text()
	case session.Ratings:
		laidOut = Ratings(block, lang).Text()
	}
	return strings.TrimRight(laidOut, "\n")
}

// Report is the report of a simulation within a game.
func Report(s session.Simulation, lang text.Lang) report.Report {
	heading := report.Heading{Lang: lang, Bot: s.Bot, Title: s.Title, Interrupted: s.Result.Runs < s.Asked}
	return report.Report{Heading: heading, Asked: s.Asked, Base: report.Variant{Result: s.Result}}
}

// Ratings is the report of /rate.
func Ratings(r session.Ratings, lang text.Lang) *report.Ratings {
	var flags []string
	for _, path := range r.Packs {
		flags = append(flags, "--pack", path)
	}
	heading := report.Heading{Lang: lang, Game: r.Game, Bot: r.Bot, Seed: lab.UsualSeed, Title: r.Title, Interrupted: r.Interrupted}
	return report.NewRatings(heading, r.Ratings, r.Game, flags)
}

// table lays rows out side by side, and wraps the last column. A row too wide for that goes on below.
func table(cells session.Table, lang text.Lang) string {
	const gap, widest = 2, 26
	rows := make([][]string, len(cells.Rows))
	var widths []int
	for r, row := range cells.Rows {
		for i, cell := range row {
			rows[r] = append(rows[r], text.Safe(cell.In(lang)))
			if i == len(widths) {
				widths = append(widths, 0)
			}
			if w := lipgloss.Width(rows[r][i]); w <= widest && i < len(row)-1 {
				widths[i] = max(widths[i], w)
			}
		}
	}
	var out strings.Builder
	for _, row := range rows {
		line, indent := "  ", gap
		for i, cell := range row[:len(row)-1] {
			line, indent = line+cell, indent+widths[i]+gap
			line += strings.Repeat(" ", max(indent-lipgloss.Width(line), gap))
		}
		last := row[len(row)-1]
		if !cells.Paths {
			if lipgloss.Width(line) > indent && lipgloss.Width(line+last) > width {
				line = strings.TrimRight(line, " ") + "\n" + strings.Repeat(" ", indent)
			}
			last = strings.Join(wrapping.Wrap(last, max(width-indent, widest)), "\n"+strings.Repeat(" ", indent))
		}
		out.WriteString(strings.TrimRight(line+last, " \n") + "\n")
	}
	return out.String()
}
