package session

import (
	"errors"
	"fmt"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

// Reason says what sort of failure an Error is.
type Reason int

// The reasons.
const (
	// Refused is for what the rules or a command do not accept.
	Refused Reason = iota
	// Forbidden is for what is not this seat's to do.
	Forbidden
	// Stale is for a line that was meant for an earlier question.
	Stale
	// Faulty is for an error in a script.
	Faulty
	// Bug is for an error of the host's own.
	Bug
)

// Error is why a line failed, in words that its seat may read.
type Error struct {
	Reason  Reason
	Message text.Text
	// Faults are the places in scripts, for the GM.
	Faults sandbox.Errors
}

// Text is the message.
func (e *Error) Text() text.Text { return e.Message }

func (e *Error) Error() string { return e.Message.Error() }

// Forbid refuses what is not a seat's to do.
func Forbid(message text.Text) *Error { return &Error{Reason: Forbidden, Message: message} }

// Classify gives any error its reason, and its words for the GM.
func Classify(err error) *Error {
	if known, ok := errors.AsType[*Error](err); ok {
		return known
	}
	classified := &Error{Message: engine.Explain(err)}
	if _, inScript := errors.AsType[*sandbox.Error](err); inScript {
		classified.Reason, classified.Faults = Faulty, sandbox.Faults(err)
	}
	return classified
}

// reworded puts an error in a template's last blank, and keeps its reason.
func reworded(template text.Text, cause error, before ...any) *Error {
	wrapped := *Classify(cause)
	wrapped.Message = template.F(append(before, wrapped.Message)...)
	return &wrapped
}

var (
	errStale = &Error{Reason: Stale, Message: text.T("That was for an earlier question: the game has moved on.",
		"Cela répondait à une question précédente : la partie a avancé depuis.")}
	// errHushed stands for a script's error, whose words and source are the GM's.
	errHushed = &Error{Reason: Faulty, Message: text.T("A rule failed, so nothing was done. The GM is told why.",
		"Une règle a échoué : rien n’a été fait. Le MJ saura pourquoi.")}
	errNotOwner = Forbid(text.T("Only whoever started the program can name a file.", "Seule la personne qui a lancé le programme peut nommer un fichier."))
	errNoGame   = text.T("No game has been started: type /game and its name.", "Aucune partie n’est commencée : tapez /jeu et son nom.")
)

func bug(cause any, forGM bool) *Error {
	if !forGM {
		cause = state.Unknown
	}
	return &Error{Reason: Bug, Message: text.T("The host failed, which is a bug to report (%s). Nothing was changed.",
		"L’hôte a échoué : c’est un bogue à signaler (%s). Rien n’a changé.").F(fmt.Sprint(cause))}
}
