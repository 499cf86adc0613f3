package host

import (
	"rulehost/host/internal/session"
	"rulehost/host/internal/text"
)

// Error is why a line, a game or a simulation failed. Its message is in one language, and safe to print.
type Error struct {
	Reason  Reason
	Message string
	// Faults are the places in scripts, if the Reason is Faulty and the seat is a GM's.
	Faults []Finding
}

func (e *Error) Error() string { return e.Message }

// Reason says what sort of failure an Error is.
type Reason string

// The reasons.
const (
	// Refused is for what the rules or the host do not accept, such as an illegal move or a missing file.
	Refused Reason = "refused"
	// Forbidden is for what is not this seat's to do or to know.
	Forbidden Reason = "forbidden"
	// Stale is for a line that was meant for an earlier question.
	Stale Reason = "stale"
	// Faulty is for an error in a script.
	Faulty Reason = "faulty"
	// Bug is for an error of the host's own, which cost that line and nothing else.
	Bug Reason = "bug"
)

var reasons = map[session.Reason]Reason{session.Refused: Refused, session.Forbidden: Forbidden, session.Stale: Stale, session.Faulty: Faulty, session.Bug: Bug}

// localise gives an error its type, and its words in one language.
func localise(err error, lang text.Lang) error {
	if err == nil {
		return nil
	}
	return wording{lang}.failure(session.Classify(err))
}

func (w wording) failure(from *session.Error) *Error {
	failure := &Error{Reason: reasons[from.Reason], Message: w.in(from.Message)}
	for _, fault := range from.Faults {
		failure.Faults = append(failure.Faults, Finding{File: text.Safe(fault.File), Line: fault.Line, Message: w.in(fault.Wording()), Source: text.Safe(fault.Source)})
	}
	return failure
}
