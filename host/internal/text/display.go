package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Safe removes what could steer a terminal: control characters other than the line feed,
// direction overrides and invalid UTF-8. A tab becomes a space.
func Safe(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n':
			return r
		case r == '\t':
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, strings.ToValidUTF8(s, "\uFFFD"))
}

// Typable mends broken UTF-8 in an id, which could be neither typed nor saved as it is.
func Typable(id string) string { return strings.ToValidUTF8(id, "\uFFFD") }

// Clip shortens what a user typed, so that an error can quote it.
func Clip(s string) string {
	const most = 40
	if runes := []rune(s); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return s
}

// Capitalised begins a text with a capital letter.
func Capitalised(s string) string {
	_, size := utf8.DecodeRuneInString(s)
	return strings.ToUpper(s[:size]) + s[size:]
}

// Safe makes both sides safe to print.
func (t Text) Safe() Text { return Text{EN: Safe(t.EN), FR: Safe(t.FR)} }
