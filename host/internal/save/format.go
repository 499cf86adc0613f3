// Package save keeps games in files: the format, the writer that encodes only what is new, the reader
// that trusts nothing, and the folder of named and automatic saves. It runs no game and loads no pack.
package save

import (
	"bytes"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

const (
	// format is the one that is written. All earlier ones are read.
	format  = 2
	program = "rulehost"
	// maxBytes is the size of the largest save that is written or read.
	maxBytes = 64 << 20
	// maxValues keeps a file of tiny values from taking gigabytes to read.
	maxValues = 4_000_000
	// undoKept is how many undo points a save holds.
	undoKept = 50
	// MaxHistory is how many inputs can be taken back, and so put back.
	MaxHistory = 1000
)

// tooManyValues counts the signs that a value can follow, which does not depend on the layout.
func tooManyValues(parts ...[]byte) bool {
	count := 0
	for _, part := range parts {
		count += bytes.Count(part, []byte(",")) + bytes.Count(part, []byte("[")) + bytes.Count(part, []byte("{"))
	}
	return count > maxValues && signsOutsideStrings(parts) > maxValues
}

func signsOutsideStrings(parts [][]byte) (count int) {
	inString, escaped := false, false
	for _, part := range parts {
		for _, c := range part {
			switch {
			case escaped:
				escaped = false
			case c == '"':
				inString = !inString
			case inString:
				escaped = c == '\\'
			case c == ',' || c == '[' || c == '{':
				count++
			}
		}
	}
	return count
}

// Game is all that a save holds.
type Game struct {
	Summary
	Packs []Pack
	Now   *Position
	// Undo and Redo are stacks: the position next to Now comes last.
	Undo, Redo []*Position
	Journal    *Journal
	// unsorted are the lines of a log in format 1 that are taken to be public.
	unsorted []*state.Entry
}

// Confide keeps for the GM the lines of a log in format 1, which knew no audience, that pass a test.
func (g *Game) Confide(test func(line text.Text) bool) {
	for _, entry := range g.unsorted {
		if test(entry.Template) {
			entry.For = state.GMOnly
		}
	}
}

// Summary is what a list of saves needs. It comes first in the file.
type Summary struct {
	Game  string    `json:"game"`
	Title text.Text `json:"title"`
	// Scene says who is playing, and where.
	Scene text.Text `json:"scene,omitzero"`
	Over  string    `json:"over,omitempty"`
	// Inputs counts the moves, undos and redos since the game began.
	Inputs int `json:"inputs"`
	// Autosave names the automatic save that held this very position.
	Autosave string `json:"autosave,omitempty"`
	// Daily is true for a game of the day, which the installed packs have no part in.
	Daily bool `json:"daily,omitempty"`
}

// Pack is one pack that a game was played with. A shipped one has no path.
type Pack struct {
	ID   string `json:"id"`
	Hash string `json:"hash"`
	Path string `json:"path,omitempty"`
	// Relative is the path from the folder of the save.
	Relative string `json:"relative,omitempty"`
}

// Entry is one line of the journal: the start, a move, an undo, a redo, or a loading of packs.
type Entry struct {
	// Line is what was typed, for people to read. Move is what it meant.
	Line string `json:"line,omitempty"`
	command.Move
	Undo  int          `json:"undo,omitempty"`
	Redo  int          `json:"redo,omitempty"`
	Setup *state.Setup `json:"setup,omitempty"`
	Packs []Pack       `json:"packs,omitempty"`
	// Label is what its sender called it, so that it is not played again if it is sent again.
	Label string `json:"label,omitempty"`
	// Digest is that of the position that it led to.
	Digest string `json:"digest"`
}

// head is the part of a file that says what it is.
type head struct {
	Format  int     `json:"format"`
	Program string  `json:"program"`
	Summary Summary `json:"summary"`
}

func (h head) readable() bool { return h.Format >= 1 && h.Format <= format && h.Program == program }

// header is a world without its entities and its log.
type header struct {
	state.Document
	// Entities hides the document's own, which are written one by one.
	Entities struct{} `json:"entities,omitzero"`
}

// waiting is a step that waits for an answer. The position that holds it is the one before the step.
type waiting struct {
	Step   engine.Step    `json:"step"`
	Inputs []engine.Input `json:"inputs,omitempty"`
	Asked  string         `json:"asked"`
}

// logLine is a line of the log. In format 1 it has only a style and a text, whose blanks are filled in.
type logLine struct {
	Style state.Style `json:"style"`
	text.Text
	Blanks []state.Blank   `json:"blanks,omitempty"`
	For    *state.Audience `json:"for,omitempty"`
	Throws []state.Throw   `json:"throws,omitempty"`
	Aside  bool            `json:"aside,omitempty"`
}

// seal says which part of an automatic save's side file comes before the save's own journal and log.
type seal struct {
	Bytes int64  `json:"bytes"`
	Sum   uint32 `json:"crc32"`
}
