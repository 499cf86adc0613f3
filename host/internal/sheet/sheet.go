// Package sheet lays out a character sheet as Markdown and as a page to print.
// It knows no game: the ruleset says what is on the sheet, and whatever it says stays text.
package sheet

import (
	"strings"

	"rulehost/host/internal/text"
)

// Sheet is one character. Its strings are already in the language that Lang names, such as "fr".
type Sheet struct {
	Lang, Title, Subtitle string
	Sections              []Section
}

// Section is a titled block of rows followed by prose. One that has neither is left out.
type Section struct {
	Title string
	Rows  []Row
	Text  string
}

// Row is a labelled value.
type Row struct {
	Label, Value string
}

// Tidy is a copy of the sheet without control characters, outer spaces or empty sections.
func (s Sheet) Tidy() Sheet {
	tidied := Sheet{Lang: s.Lang, Title: oneLine(s.Title), Subtitle: trim(s.Subtitle)}
	for _, section := range s.Sections {
		kept := Section{Title: oneLine(section.Title), Text: trim(section.Text)}
		for _, row := range section.Rows {
			kept.Rows = append(kept.Rows, Row{Label: oneLine(row.Label), Value: trim(row.Value)})
		}
		if len(kept.Rows) > 0 || kept.Text != "" {
			tidied.Sections = append(tidied.Sections, kept)
		}
	}
	return tidied
}

func trim(s string) string {
	return strings.TrimSpace(text.Safe(s))
}

func oneLine(s string) string {
	return strings.ReplaceAll(trim(s), "\n", " ")
}
