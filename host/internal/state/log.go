package state

import (
	"slices"
	"strings"

	"rulehost/host/internal/text"
)

// Style says what a line of the log is.
type Style string

// The styles. Detail and Mark are shown only by /why.
const (
	Rules   Style = "rules"
	Story   Style = "story"
	Title   Style = "title"
	Roll    Style = "roll"
	GM      Style = "gm"
	Warning Style = "warning"
	// Printed is the output of print and of the console.
	Printed Style = "block"
	// Detail is one change to a roll or to damage.
	Detail Style = "detail"
	// Mark is where a person acted or answered.
	Mark Style = "mark"
)

// Shown reports whether lines of this style are part of ordinary play.
func (s Style) Shown() bool { return s != Detail && s != Mark }

// Entry is a line of the log, linked to the one before it, so that snapshots share their past.
type Entry struct {
	Previous *Entry
	// Number counts from 1.
	Number int
	Style  Style
	Message
}

// Message is a text and what goes in its blanks. It is put into words only when shown.
type Message struct {
	Template text.Text
	Blanks   []Blank
}

// Blank is the value of one {key}.
type Blank struct {
	Key   string
	Value text.Text
}

// In fills the message in.
func (m Message) In(lang text.Lang) string {
	if len(m.Blanks) == 0 {
		return m.Template.In(lang)
	}
	var out strings.Builder
	rest := m.Template.In(lang)
	for {
		before, key, after, found := CutBlank(rest)
		out.WriteString(before)
		if !found {
			return out.String()
		}
		if i := slices.IndexFunc(m.Blanks, func(b Blank) bool { return b.Key == key }); i >= 0 {
			out.WriteString(m.Blanks[i].Value.In(lang))
		} else {
			out.WriteString("{" + key + "}")
		}
		rest = after
	}
}

// Text fills the message in, in both languages.
func (m Message) Text() text.Text {
	t := text.T(m.In(text.English), m.In(text.French))
	if t.FR == t.EN && m.Template.FR == "" {
		t.FR = ""
	}
	return t
}

// CutBlank splits a template around its first {key}.
func CutBlank(template string) (before, key, after string, found bool) {
	for from := 0; ; {
		open := strings.IndexByte(template[from:], '{')
		if open < 0 {
			return template, "", "", false
		}
		open += from
		from = open + 1
		length := strings.IndexFunc(template[from:], func(r rune) bool {
			return r != '_' && r != '.' && (r < '0' || r > '9') && (r < 'a' || r > 'z') && (r < 'A' || r > 'Z')
		})
		if length > 0 && template[from+length] == '}' {
			return template[:open], template[from : from+length], template[from+length+1:], true
		}
	}
}

// Len is how many entries lead up to this one, itself included.
func (e *Entry) Len() int {
	if e == nil {
		return 0
	}
	return e.Number
}

// Append makes the entry that follows e, which may be nil.
func (e *Entry) Append(style Style, message Message) *Entry {
	return &Entry{Previous: e, Number: e.Len() + 1, Style: style, Message: message}
}

// After lists the entries that come after the first n, oldest first.
func (e *Entry) After(n int) []*Entry {
	var entries []*Entry
	for ; e.Len() > n && e != nil; e = e.Previous {
		entries = append(entries, e)
	}
	slices.Reverse(entries)
	return entries
}

// Since lists the entries that an earlier log lacked. A step that was run again wrote equal entries, which are left out.
func (e *Entry) Since(earlier *Entry) []*Entry {
	mine, theirs := e, earlier
	for mine != theirs {
		if mine.Len() > theirs.Len() {
			mine = mine.Previous
		} else {
			theirs = theirs.Previous
		}
	}
	fresh, seen := e.After(mine.Len()), earlier.After(mine.Len())
	for len(fresh) > 0 && len(seen) > 0 && fresh[0].Style == seen[0].Style && fresh[0].Text() == seen[0].Text() {
		fresh, seen = fresh[1:], seen[1:]
	}
	return fresh
}
