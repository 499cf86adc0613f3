// Package pattern matches Lua 5.1 patterns while accounting for the work done, so that a
// pattern that backtracks for ever can be stopped.
package pattern

import "strings"

const (
	maxCaptures = 32
	maxDepth    = 1000
	// Work is reported in batches, to keep the inner loops free of calls.
	batch = 256

	unfinished = -1
	// Position is the End of an empty capture, `()`, which gives a place rather than text.
	Position = -2
)

// Host pays for the work and hears of malformed patterns. Either method may panic; Fail must.
type Host interface {
	Spend(steps int)
	Fail(message string)
}

// Span is a part of the subject.
type Span struct{ Start, End int }

// Matcher matches one pattern in one subject.
type Matcher struct {
	Host             Host
	Subject, Pattern string
	// Captures are those of the last match.
	Captures []Span

	steps, depth int
}

// At tries to match at exactly that offset, and gives the end of the match or -1.
// A leading ^ is the caller's business.
func (m *Matcher) At(start int) int {
	m.Captures = m.Captures[:0]
	end := m.match(start, 0)
	if end >= 0 {
		m.settle()
		for _, c := range m.Captures {
			if c.End == unfinished {
				m.Host.Fail("unfinished capture: close it with `)`, or write `%(` for a parenthesis")
			}
		}
	}
	return end
}

// Find gives the first match at or after the offset; its End is -1 if there is none.
func (m *Matcher) Find(from int, anchored bool) Span {
	for start := from; start <= len(m.Subject); start++ {
		if end := m.At(start); end >= 0 {
			return Span{start, end}
		}
		if anchored {
			break
		}
	}
	m.settle()
	return Span{End: -1}
}

func (m *Matcher) settle() {
	m.Host.Spend(m.steps)
	m.steps = 0
}

func (m *Matcher) work(steps int) {
	if m.steps += steps; m.steps >= batch {
		m.settle()
	}
}

func (m *Matcher) match(s, p int) int {
	if m.depth++; m.depth > maxDepth {
		m.Host.Fail("this pattern is too complex: split it up")
	}
	end := m.sequence(s, p)
	m.depth--
	return end
}

func (m *Matcher) sequence(s, p int) int {
	for s >= 0 && p < len(m.Pattern) {
		m.work(1)
		switch rest := m.Pattern[p:]; {
		case strings.HasPrefix(rest, "()"):
			return m.open(Span{s, Position}, p+2)
		case rest[0] == '(':
			return m.open(Span{s, unfinished}, p+1)
		case rest[0] == ')':
			return m.close(s, p+1)
		case rest == "$":
			if s < len(m.Subject) {
				return -1
			}
			p++
		case strings.HasPrefix(rest, "%b"):
			s, p = m.balanced(s, rest[2:]), p+4
		case strings.HasPrefix(rest, "%f"):
			s, p = m.frontier(s, p+2)
		case len(rest) > 1 && rest[0] == '%' && rest[1] >= '0' && rest[1] <= '9':
			s, p = m.again(s, int(rest[1])-'1'), p+2
		default:
			item := m.item(p)
			p += len(item)
			if p < len(m.Pattern) && strings.IndexByte("?*+-", m.Pattern[p]) >= 0 {
				return m.repeated(s, item, p)
			}
			if !m.accepts(item, s) {
				return -1
			}
			s++
		}
	}
	return s
}

func (m *Matcher) repeated(s int, item string, p int) int {
	least, most := 0, len(m.Subject)
	switch m.Pattern[p] {
	case '-':
		for ; ; s++ {
			if end := m.match(s, p+1); end >= 0 || !m.accepts(item, s) {
				return end
			}
		}
	case '?':
		most = 1
	case '+':
		least = 1
	}
	count := 0
	for count < most && m.accepts(item, s+count) {
		count++
	}
	for ; count >= least; count-- {
		if end := m.match(s+count, p+1); end >= 0 {
			return end
		}
	}
	return -1
}

func (m *Matcher) open(capture Span, p int) int {
	if len(m.Captures) == maxCaptures {
		m.Host.Fail("too many captures in this pattern")
	}
	m.Captures = append(m.Captures, capture)
	end := m.match(capture.Start, p)
	if end < 0 {
		m.Captures = m.Captures[:len(m.Captures)-1]
	}
	return end
}

func (m *Matcher) close(s, p int) int {
	i := len(m.Captures) - 1
	for i >= 0 && m.Captures[i].End != unfinished {
		i--
	}
	if i < 0 {
		m.Host.Fail("invalid pattern capture: write `%)` for a parenthesis")
	}
	m.Captures[i].End = s
	end := m.match(s, p)
	if end < 0 {
		m.Captures[i].End = unfinished
	}
	return end
}

// again matches the text of an earlier capture.
func (m *Matcher) again(s, index int) int {
	if index < 0 || index >= len(m.Captures) || m.Captures[index].End == unfinished {
		m.Host.Fail("invalid capture index in this pattern")
	}
	c := m.Captures[index]
	if c.End == Position {
		return -1
	}
	m.work((c.End - c.Start) / 16)
	if !strings.HasPrefix(m.Subject[s:], m.Subject[c.Start:c.End]) {
		return -1
	}
	return s + c.End - c.Start
}

func (m *Matcher) balanced(s int, pair string) int {
	if len(pair) < 2 {
		m.Host.Fail("unbalanced pattern: `%b` takes two characters, as in `%b()`")
	}
	if s >= len(m.Subject) || m.Subject[s] != pair[0] {
		return -1
	}
	for open := 1; s+1 < len(m.Subject); {
		m.work(1)
		switch s++; m.Subject[s] {
		case pair[1]:
			if open--; open == 0 {
				return s + 1
			}
		case pair[0]:
			open++
		}
	}
	return -1
}

func (m *Matcher) frontier(s, p int) (subject, pattern int) {
	if !strings.HasPrefix(m.Pattern[p:], "[") {
		m.Host.Fail("missing '[' after '%f' in pattern")
	}
	set := m.item(p)
	var before, after byte
	if s > 0 {
		before = m.Subject[s-1]
	}
	if s < len(m.Subject) {
		after = m.Subject[s]
	}
	if inSet(set, before) || !inSet(set, after) {
		s = -1
	}
	return s, p + len(set)
}

// item is the part of the pattern that stands for one character: `a`, `.`, `%d` or `[…]`.
func (m *Matcher) item(p int) string {
	rest := m.Pattern[p:]
	switch rest[0] {
	case '%':
		if len(rest) == 1 {
			m.Host.Fail("malformed pattern (ends with '%'): write `%%` for a percent sign")
		}
		return rest[:2]
	case '[':
		first := len(rest) - len(strings.TrimPrefix(rest[1:], "^"))
		for i := first; i < len(rest); i++ {
			if rest[i] == '%' {
				i++
			} else if rest[i] == ']' && i > first {
				m.work(i / 4)
				return rest[:i+1]
			}
		}
		m.Host.Fail("malformed pattern (missing ']'): write `%[` for a bracket")
	}
	return rest[:1]
}

func (m *Matcher) accepts(item string, s int) bool {
	m.work(1 + len(item)/4)
	if s >= len(m.Subject) {
		return false
	}
	switch c := m.Subject[s]; item[0] {
	case '.':
		return true
	case '%':
		return inClass(item[1], c)
	case '[':
		return inSet(item, c)
	default:
		return item[0] == c
	}
}

func inSet(set string, c byte) bool {
	members, negated := strings.CutPrefix(set[1:len(set)-1], "^")
	for i := 0; i < len(members); i++ {
		found := members[i] == c
		if members[i] == '%' && i+1 < len(members) {
			i++
			found = inClass(members[i], c)
		} else if i+2 < len(members) && members[i+1] == '-' {
			found = members[i] <= c && c <= members[i+2]
			i += 2
		}
		if found {
			return !negated
		}
	}
	return negated
}

func inClass(class, c byte) bool {
	const small = 'a' - 'A'
	letter, digit := c|small >= 'a' && c|small <= 'z', c >= '0' && c <= '9'
	var found bool
	switch class | small {
	case 'a':
		found = letter
	case 'c':
		found = c < ' ' || c == 0x7f
	case 'd':
		found = digit
	case 'l':
		found = letter && c >= 'a'
	case 'p':
		found = c > ' ' && c < 0x7f && !letter && !digit
	case 's':
		found = c == ' ' || c >= '\t' && c <= '\r'
	case 'u':
		found = letter && c < 'a'
	case 'w':
		found = letter || digit
	case 'x':
		found = digit || c|small >= 'a' && c|small <= 'f'
	case 'z':
		found = c == 0
	default:
		return class == c
	}
	return found == (class >= 'a')
}
