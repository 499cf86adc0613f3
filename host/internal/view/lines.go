package view

import (
	"slices"

	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

// Line is a line of the log as a viewer gets it: its words, and the facts behind them that he may know.
type Line struct {
	Style state.Style
	Text  text.Text
	// Secret is true when not everyone gets it. To then lists the creatures and players who do, for the GM.
	Secret bool
	To     []string
	Aside  bool
	Names  []Name
	Values []Number
	Throws []state.Throw
}

// Name is a creature, a thing or a definition that a line names.
type Name struct {
	Kind, ID string
	Label    text.Text
}

// Number is a number in a line, with the field that it came from and whose that is, if it came from one.
type Number struct {
	Value     float64
	Of, Field string
}

// Lines keeps those of these entries that a viewer may read and that are part of ordinary play.
func Lines(entries []*state.Entry, viewer *state.Viewer) (lines []Line) {
	for _, entry := range entries {
		if entry.Style.Shown() && viewer.Hears(entry.For) {
			lines = append(lines, lineOf(entry, viewer))
		}
	}
	return lines
}

// Latest is the last few such lines of a log.
func Latest(log *state.Entry, count int, viewer *state.Viewer) []Line {
	var entries []*state.Entry
	for ; log != nil && len(entries) < count; log = log.Previous {
		if log.Style.Shown() && viewer.Hears(log.For) {
			entries = append(entries, log)
		}
	}
	slices.Reverse(entries)
	return Lines(entries, viewer)
}

func lineOf(entry *state.Entry, viewer *state.Viewer) Line {
	line := Line{Style: entry.Style, Text: entry.Message.For(viewer), Secret: entry.For != nil, Aside: entry.Aside, Throws: entry.Throws}
	if line.Secret && viewer == nil {
		line.To = entry.For.Names()
	}
	line.gather(entry.Blanks, viewer)
	return line
}

func (l *Line) gather(blanks []state.Blank, viewer *state.Viewer) {
	for _, b := range blanks {
		switch {
		case !viewer.Hears(b.For):
		case b.Inner != nil:
			l.gather(b.Inner.Blanks, viewer)
		case b.Items != nil:
			l.gather(b.Items, viewer)
		case b.Number != nil:
			l.Values = append(l.Values, Number{*b.Number, b.ID, b.Field})
		case b.ID != "" && b.Field == "":
			l.Names = append(l.Names, Name{b.Kind, b.ID, b.Value})
		}
	}
}

// Why is the log with its details, from the input that led to the last roll that the viewer knows of. It is empty if there is none.
func Why(log *state.Entry, viewer *state.Viewer) (lines []Line) {
	const most = 80
	explained := false
	for entry := log; entry != nil && len(lines) < most; entry = entry.Previous {
		if !viewer.Hears(entry.For) {
			continue
		} else if entry.Style == state.Mark && explained {
			break
		}
		switch entry.Style {
		case state.Mark:
			lines = lines[:0] // that input had nothing to explain
		case state.Detail, state.Roll, state.Rules:
			lines, explained = append(lines, lineOf(entry, viewer)), explained || entry.Style != state.Rules
		}
	}
	if !explained {
		return nil
	}
	slices.Reverse(lines)
	return lines
}

// Memos are the GM's notes since the scene began.
func Memos(log *state.Entry) (lines []Line) {
	for ; log != nil && log.Style != state.Title; log = log.Previous {
		if log.Style == state.Memo || log.Style == state.Margin {
			line := lineOf(log, nil)
			line.Style = state.Memo
			lines = append(lines, line)
		}
	}
	slices.Reverse(lines)
	return lines
}

// Scene is the title of the latest scene that the viewer has heard of, and the story that opened it.
func Scene(log *state.Entry, viewer *state.Viewer) []Line {
	var opening []*state.Entry
	for ; log != nil; log = log.Previous {
		switch {
		case !log.Style.Shown() || !viewer.Hears(log.For) || log.Style == state.Memo:
		case log.Style == state.Title:
			return Lines(slices.Insert(opening, 0, log), viewer)
		case log.Style == state.Story:
			opening = slices.Insert(opening, 0, log)
		default:
			opening = nil
		}
	}
	return nil
}

// Progress tells how far play has come, by nothing but what a viewer has heard, talk and notes aside.
func Progress(log *state.Entry, viewer *state.Viewer) (public, private int) {
	for ; log != nil; log = log.Previous {
		if !log.Aside && log.For == nil {
			return log.Public, private
		} else if !log.Aside && viewer.Hears(log.For) {
			private++
		}
	}
	return 0, private
}
