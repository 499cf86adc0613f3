package sandbox

import (
	"errors"
	"fmt"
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
	// Source is the text of that line.
	Source string
	// Trace holds the Lua frames at the moment of failure, innermost first.
	Trace []Position

	cause error
}

// Error is "file:line: message", less the parts that are unknown.
func (e *Error) Error() string {
	switch {
	case e.File == "":
		return e.Message
	case e.Line == 0:
		return e.File + ": " + e.Message
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Message)
}

// Unwrap gives the Go error behind the fault, if there is one. For a panic, it holds the Go stack.
func (e *Error) Unwrap() error { return e.cause }

// Detail is Error with the source line beneath.
func (e *Error) Detail() string {
	const longestSource = 160
	source := strings.TrimSpace(text.Safe(clip(e.Source, longestSource)))
	if source == "" {
		return e.Error()
	}
	return e.Error() + "\n    " + source
}

func clip(s string, bytes int) string {
	if len(s) <= bytes {
		return s
	}
	return strings.ToValidUTF8(s[:bytes], "") + "…"
}

// Errors is several faults, in the order to show them.
type Errors []*Error

// Error has one line for each fault.
func (list Errors) Error() string {
	lines := make([]string, len(list))
	for i, e := range list {
		lines[i] = e.Error()
	}
	return strings.Join(lines, "\n")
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
	return Errors{{Message: err.Error(), cause: err}}
}

// Detail is Error with the source line beneath each fault.
func (list Errors) Detail() string {
	lines := make([]string, len(list))
	for i, e := range list {
		lines[i] = e.Detail()
	}
	return strings.Join(lines, "\n")
}
