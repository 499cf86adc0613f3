package state

import (
	"encoding/json"
	"slices"

	"rulehost/host/internal/rules"
)

// Style says what a line of the log is.
type Style string

// The styles. Detail and Mark are shown only by /why, and Margin by /note.
const (
	Rules   Style = "rules"
	Story   Style = "story"
	Title   Style = "title"
	Roll    Style = "roll"
	GM      Style = "gm"
	Warning Style = "warning"
	// Printed is the output of print and of the console.
	Printed Style = "block"
	// Talk is what a player says, and anyone's whisper.
	Talk Style = "talk"
	// Memo is a note for the GM, and Margin one that would spoil a game that no person runs.
	Memo   Style = "memo"
	Margin Style = "margin"
	// Detail is one change to a roll or to damage.
	Detail Style = "detail"
	// Mark is where a person acted or answered.
	Mark Style = "mark"
	// Asked is a question, which only a game that traces writes down.
	Asked Style = "asked"
	// Beat is a fact for the recap, whose template is one of those in beats.go.
	Beat Style = "beat"
)

// Shown reports whether lines of this style are part of ordinary play.
func (s Style) Shown() bool {
	return s != Detail && s != Mark && s != Margin && s != Asked && s != Beat
}

// Line is something that happened, as facts.
type Line struct {
	Style Style
	Message
	// For is who may read it.
	For    *Audience
	Throws []Throw
	// Aside is true for talk, notes and idle rolls, which leave the game where it stands.
	Aside bool
	// Origin is the script's line that wrote it. Only a game that traces has it.
	Origin *rules.Origin
}

// Entry is a line of the log, linked to the one before it, so that snapshots share their past.
type Entry struct {
	Previous *Entry
	// Number counts from 1. Public counts the entries so far that are for everyone and no Aside.
	Number, Public int
	Line
	size int
}

// MarshalJSON writes an audience as the list of its members.
func (a *Audience) MarshalJSON() ([]byte, error) {
	return json.Marshal(append([]string{}, a.Members...))
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (a *Audience) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, &a.Members) }

// Len is how many entries lead up to this one, itself included.
func (e *Entry) Len() int {
	if e == nil {
		return 0
	}
	return e.Number
}

// Append makes the entry that follows e, which may be nil.
func (e *Entry) Append(line Line) *Entry {
	next := &Entry{Previous: e, Number: e.Len() + 1, Line: line, size: e.Size() + line.size()}
	if e != nil {
		next.Public = e.Public
	}
	if line.For == nil && !line.Aside {
		next.Public++
	}
	return next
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

// Shared is how many entries two logs have in common.
func (e *Entry) Shared(other *Entry) int {
	for e != other {
		if e.Len() > other.Len() {
			e = e.Previous
		} else {
			other = other.Previous
		}
	}
	return e.Len()
}

// Since compares, as a viewer reads them, this log and an earlier one: gained is what the earlier lacked, and lost what
// it alone had. A step that was run again wrote equal entries, which are in neither.
func (e *Entry) Since(earlier *Entry, viewer *Viewer) (gained, lost []*Entry) {
	shared := e.Shared(earlier)
	unheard := func(entry *Entry) bool { return !viewer.Hears(entry.For) }
	gained, lost = slices.DeleteFunc(e.After(shared), unheard), slices.DeleteFunc(earlier.After(shared), unheard)
	for len(gained) > 0 && len(lost) > 0 && gained[0].Style == lost[0].Style && gained[0].Message.For(viewer) == lost[0].Message.For(viewer) {
		gained, lost = gained[1:], lost[1:]
	}
	return gained, lost
}
