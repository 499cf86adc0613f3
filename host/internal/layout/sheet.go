package layout

import (
	"strings"

	"rulehost/host/internal/sheet"
	"rulehost/internal/wrapping"

	"charm.land/lipgloss/v2"
)

const (
	columns       = 80
	widestLabel   = 26
	margin        = "  "
	columnsInside = columns - len(margin)
)

// Sheet is a sheet as plain text of at most 80 columns, ending in a line feed.
func Sheet(s sheet.Sheet) string {
	s = s.Tidy()
	rule := strings.Repeat("═", columns)
	lines := append([]string{rule}, indented(s.Title)...)
	lines = append(lines, indented(s.Subtitle)...)
	lines = append(lines, rule)
	labels := labelWidth(s)
	for _, section := range s.Sections {
		lines = append(lines, "")
		lines = append(lines, heading(section.Title)...)
		for _, row := range section.Rows {
			lines = append(lines, sideBySide(row, labels)...)
		}
		lines = append(lines, indented(section.Text)...)
	}
	var out strings.Builder
	for _, line := range lines {
		out.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return out.String()
}

// labelWidth is shared by all sections, so that their values line up.
func labelWidth(s sheet.Sheet) int {
	width := 0
	for _, section := range s.Sections {
		for _, row := range section.Rows {
			width = max(width, lipgloss.Width(row.Label))
		}
	}
	return min(width, widestLabel)
}

func heading(title string) []string {
	lines := wrap(title, columnsInside)
	if last := len(lines) - 1; last >= 0 {
		lines[last] = pad(lines[last]+" ", "─", columns)
	}
	return lines
}

func sideBySide(row sheet.Row, labelWidth int) []string {
	label, value := wrap(row.Label, labelWidth), wrap(row.Value, columnsInside-labelWidth-len(margin))
	lines := make([]string, max(len(label), len(value)))
	copy(lines, label)
	for i := range lines {
		lines[i] = margin + pad(lines[i], " ", labelWidth)
		if i < len(value) {
			lines[i] += margin + value[i]
		}
	}
	return lines
}

func indented(s string) []string {
	lines := wrap(s, columnsInside)
	for i := range lines {
		lines[i] = margin + lines[i]
	}
	return lines
}

func wrap(s string, width int) []string {
	if s == "" {
		return nil
	}
	return wrapping.Wrap(s, width)
}

func pad(s, with string, width int) string {
	return s + strings.Repeat(with, max(0, width-lipgloss.Width(s)))
}
