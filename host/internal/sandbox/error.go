package sandbox

import (
	"errors"
	"strings"

	"rulehost/host/internal/text"
)

// Position is a line of a Lua file.
type Position struct {
	File string
	Line int
}

// Error is a fault in a script, found when compiling or running it.
type Error struct {
	File    string
	Line    int
	Message string
	// French is the message in French, if it is known in that language.
	French string
	// Source is the text of that line.
	Source string
	// Trace holds the Lua frames at the moment of failure, innermost first.
	Trace []Position
	// Overran is true when nothing is known to be wrong but that it took too long.
	// OverBudget is true if that is only so together with the scripts before it.
	Overran, OverBudget bool

	cause error
}

// Say gives the error its message, and returns it.
func (e *Error) Say(message text.Text) *Error {
	e.Message, e.French = message.In(text.English), message.FR
	return e
}

// Wording is the message in both languages.
func (e *Error) Wording() text.Text { return text.T(e.Message, e.French) }

// Text is "file:line: message", less the parts that are unknown.
func (e *Error) Text() text.Text {
	switch {
	case e.File == "":
		return e.Wording()
	case e.Line == 0:
		return text.Plain("%s: %s").F(e.File, e.Wording())
	}
	return text.Plain("%s:%d: %s").F(e.File, e.Line, e.Wording())
}

func (e *Error) Error() string { return e.Text().EN }

// RanTooLong is Overran, for those who do not know this type.
func (e *Error) RanTooLong() bool { return e.Overran }

// Unwrap gives the Go error behind the fault, if there is one. For a panic, it holds the Go stack.
func (e *Error) Unwrap() error { return e.cause }

// Detailed is Text with the source line beneath.
func (e *Error) Detailed() text.Text {
	const longestSource = 160
	return text.Join("\n    ", e.Text(), text.Plain(strings.TrimSpace(text.Safe(clip(e.Source, longestSource)))))
}

// Detail is Detailed in English.
func (e *Error) Detail() string { return e.Detailed().EN }

func clip(s string, bytes int) string {
	if len(s) <= bytes {
		return s
	}
	return strings.ToValidUTF8(s[:bytes], "") + "…"
}

// Errors is several faults, in the order to show them.
type Errors []*Error

// Text has one line for each fault.
func (list Errors) Text() text.Text { return list.joined((*Error).Text) }

func (list Errors) Error() string { return list.Text().EN }

func (list Errors) joined(word func(*Error) text.Text) text.Text {
	lines := make([]text.Text, len(list))
	for i, e := range list {
		lines[i] = word(e)
	}
	return text.Join("\n", lines...)
}

// Unwrap lets errors.As find the first fault.
func (list Errors) Unwrap() []error {
	all := make([]error, len(list))
	for i, e := range list {
		all[i] = e
	}
	return all
}

// Faults flattens any error, joined or wrapped, into a list. An error from elsewhere has no File.
func Faults(err error) Errors {
	switch e := err.(type) { //nolint:errorlint // This walks the tree itself.
	case nil:
		return nil
	case *Error:
		return Errors{e}
	case interface{ Unwrap() []error }:
		var list Errors
		for _, part := range e.Unwrap() {
			list = append(list, Faults(part)...)
		}
		return list
	}
	if _, wraps := errors.AsType[*Error](err); wraps {
		return Faults(errors.Unwrap(err))
	}
	return Errors{{Message: err.Error(), French: text.Of(err).FR, cause: err}}
}

// Detailed is Text with the source line beneath each fault.
func (list Errors) Detailed() text.Text { return list.joined((*Error).Detailed) }
