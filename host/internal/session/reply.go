package session

import (
	"rulehost/host/internal/sim"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/view"
)

// Reply is what one line gave its seat.
type Reply struct {
	// Err is why the line was refused. Nothing has then changed.
	Err   *Error
	Lines []Line
	// Fault is why an automatic step failed after the line was played. Only the GM is told.
	Fault text.Text
	// Study is look-ahead that has yet to be run, and whose own reply completes this one.
	Study                  *Study
	ShowStatus, More, Quit bool
}

// With is the reply completed by that of its Study.
func (r Reply) With(studied Reply) Reply {
	r.Study, r.Err, r.Lines = nil, studied.Err, append(r.Lines, studied.Lines...)
	return r
}

// Line is a piece of output: words, or else a Block.
type Line struct {
	view.Line
	// Block is a Table, a sheet.Sheet, a list of *dice.Distribution, MoveOdds, a *sim.Hint, a Simulation or Ratings.
	Block any
}

// Note is the style of the host's own prose, which is not part of the log.
const Note state.Style = "note"

func worded(style state.Style, words text.Text) Line {
	return Line{Line: view.Line{Style: style, Text: words}}
}

func block(facts any) Line { return Line{Line: view.Line{Style: state.Printed}, Block: facts} }

// Table is rows of cells.
type Table struct {
	Rows [][]text.Text
	// Paths is true when the last column holds paths, which are kept whole so that they can be copied.
	Paths bool
}

func (t *Table) add(cells ...text.Text) { t.Rows = append(t.Rows, cells) }

// MoveOdds is what a move can change.
type MoveOdds struct {
	Move text.Text
	*sim.Odds
}

// Simulation is how bots fared from the present position.
type Simulation struct {
	Title  text.Text
	Bot    string
	Asked  int
	Result sim.Result
}
