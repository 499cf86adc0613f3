package repl

import (
	"strings"

	"charm.land/lipgloss/v2"

	"rulehost/internal/wrapping"
)

// width is how many columns a line takes.
func width(line string) int { return lipgloss.Width(line) }

func pad(text string, columns int) string {
	return text + strings.Repeat(" ", max(0, columns-width(text)))
}

func padLeft(text string, columns int) string {
	return strings.Repeat(" ", max(0, columns-width(text))) + text
}

// clip shortens plain text to one line of at most so many columns.
func clip(text string, columns int) string {
	text = strings.ReplaceAll(text, "\n", " ")
	if width(text) <= columns {
		return text
	}
	head, _ := wrapping.CutAt(text, columns-1)
	return head + "…"
}
