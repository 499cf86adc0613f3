package dice

import (
	"strconv"
	"strings"
	"unicode"
)

// scanner walks over an expression a character at a time.
type scanner struct {
	text []rune
	at   int
}

const endOfText rune = -1

// lookalikes are the signs that come with text pasted from a book.
var lookalikes = map[rune]rune{'−': '-', '–': '-', '—': '-', '―': '-', '‒': '-', '‐': '-', '‑': '-', '×': '*', '÷': '/'}

// printable makes text safe to show on one line of a terminal.
func printable(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return unicode.ReplacementChar
		}
		return r
	}, text))
}

// peek gives the next character in lower case.
func (s *scanner) peek() rune {
	if s.at == len(s.text) {
		return endOfText
	}
	r := s.text[s.at]
	if r > unicode.MaxASCII {
		if plain, ok := lookalikes[r]; ok {
			return plain
		}
	}
	return unicode.ToLower(r)
}

func (s *scanner) skipSpaces() {
	for s.peek() == ' ' {
		s.at++
	}
}

// take steps over word if it comes right next.
func (s *scanner) take(word string) bool {
	start := s.at
	for _, r := range word {
		if s.peek() != r {
			s.at = start
			return false
		}
		s.at++
	}
	return true
}

// accept steps over word if only spaces come before it.
func (s *scanner) accept(word string) bool {
	start := s.at
	s.skipSpaces()
	if s.take(word) {
		return true
	}
	s.at = start
	return false
}

// sees tells whether accept would succeed.
func (s *scanner) sees(word string) bool {
	ahead := *s
	return ahead.accept(word)
}

func (s *scanner) atDigit() bool { return '0' <= s.peek() && s.peek() <= '9' }

func (s *scanner) seesDigit() bool {
	ahead := *s
	ahead.skipSpaces()
	return ahead.atDigit()
}

// number reads the digits that come next; missing is the complaint when there are none.
func (s *scanner) number(missing *message) (int, error) {
	s.skipSpaces()
	start := s.at
	for s.atDigit() {
		s.at++
	}
	if s.at == start {
		return 0, s.fail(start, missing)
	}
	n, err := strconv.Atoi(s.since(start))
	if err != nil {
		return 0, s.fail(start, overflow)
	}
	return n, nil
}

func (s *scanner) signedNumber(missing *message) (int, error) {
	negative := s.accept("-")
	n, err := s.number(missing)
	if negative {
		n = -n
	}
	return n, err
}

var comparisons = []struct {
	spelling string
	op       operator
}{
	{"<=", atMost}, {">=", atLeast}, {"==", equal}, {"!=", notEqual},
	{"<", less}, {">", greater}, {"=", equal},
	{"≤", atMost}, {"≥", atLeast}, {"≠", notEqual},
}

// comparator steps over a comparison sign if it comes right next.
func (s *scanner) comparator() (operator, bool) {
	for _, c := range comparisons {
		if s.take(c.spelling) {
			return c.op, true
		}
	}
	return "", false
}

func (s *scanner) since(start int) string { return string(s.text[start:s.at]) }

func (s *scanner) fail(at int, what *message, args ...any) error {
	return newError(string(s.text), at, what, args...)
}
