package syntax

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"rulehost/host/internal/sandbox/number"
	"rulehost/host/internal/text"
)

// A token's kind is its own text for keywords and symbols, or else one of these.
const (
	nameToken   = "<name>"
	numberToken = "<number>"
	stringToken = "<string>"
	endOfFile   = "<eof>"
)

const (
	maxReports    = 200
	longestQuoted = 40
)

type token struct {
	kind   string
	text   string
	number float64
	line   int
	indent int  // of its line
	leads  bool // first on its line
}

func (t token) described() text.Text {
	switch t.kind {
	case endOfFile:
		return text.Fault("the end of the file")
	case stringToken:
		return text.Fault("the text %q").F(shorten(t.text))
	}
	return text.Plain(quote(t.text))
}

func shorten(s string) string {
	if len(s) > longestQuoted {
		return strings.ToValidUTF8(s[:longestQuoted], "") + "…"
	}
	return s
}

func quote(s string) string { return "`" + shorten(s) + "`" }

// halt is the panic that ends a parse.
type halt struct{}

type lexer struct {
	source       string
	at, line     int
	indent       int
	lastLine     int // where the previous token ended
	file         *File
	reports      int  // of faults, repeats included
	guessedWrong bool // text was skipped, so later faults of grammar may be its echo
}

// fault reports a mistake. A token among the arguments is described in words.
func (l *lexer) fault(line int, format string, args ...any) {
	for i, arg := range args {
		if t, isToken := arg.(token); isToken {
			args[i] = t.described()
		}
	}
	if fault := (Fault{line, text.Fault(format).F(args...)}); !slices.Contains(l.file.Faults, fault) {
		l.file.Faults = append(l.file.Faults, fault)
	}
	if l.reports++; l.reports >= maxReports {
		panic(halt{})
	}
}

func (l *lexer) rest() string { return l.source[l.at:] }

func (l *lexer) restOfLine() string {
	line, _, _ := strings.Cut(l.rest(), "\n")
	return line
}

func (l *lexer) skip(bytes int) {
	l.line += strings.Count(l.rest()[:bytes], "\n")
	l.at += bytes
}

func (l *lexer) measureIndent() {
	l.indent = 0
	for ; l.at < len(l.source); l.at++ {
		switch l.source[l.at] {
		case ' ':
			l.indent++
		case '\t':
			l.indent += 4
		default:
			return
		}
	}
}

func (l *lexer) next() token {
	for l.at < len(l.source) {
		switch c := l.source[l.at]; {
		case c == '\n':
			l.at++
			l.line++
			l.measureIndent()
		case c == ' ' || c >= '\t' && c <= '\r':
			l.at++
		case strings.HasPrefix(l.rest(), "--"):
			l.at += 2
			if _, long := l.longBracket("comment"); !long {
				l.at += len(l.restOfLine())
			}
		default:
			t := token{line: l.line, indent: l.indent, leads: l.line != l.lastLine}
			if l.scan(&t); t.kind != "" {
				l.lastLine = l.line
				return t
			}
		}
	}
	return token{kind: endOfFile, line: max(1, l.lastLine), leads: true}
}

// scan leaves the token's kind empty if all it met was something to skip.
func (l *lexer) scan(t *token) {
	rest := l.rest()
	switch c := rest[0]; {
	case isDigit(c) || c == '.' && len(rest) > 1 && isDigit(rest[1]):
		l.numeral(t)
	case c == '"' || c == '\'':
		t.kind, t.text = stringToken, l.quoted(c)
	case wordLength(rest) > 0:
		l.word(t)
	case c == '[':
		if text, long := l.longBracket("text"); long {
			t.kind, t.text = stringToken, text
			return
		}
		fallthrough
	default:
		if !l.foreign(t) {
			l.symbol(t)
		}
	}
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func isWordByte(c byte) bool { return c == '_' || c|0x20 >= 'a' && c|0x20 <= 'z' || isDigit(c) }

// wordLength takes in accented letters too, so that such a name is one fault.
func wordLength(s string) int {
	for i, r := range s {
		if r < utf8.RuneSelf && !isWordByte(byte(r)) || r >= utf8.RuneSelf && !unicode.In(r, unicode.L, unicode.Mn) {
			return i
		}
	}
	return len(s)
}

func isKeyword(word string) bool {
	switch word {
	case "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "if", "in",
		"local", "nil", "not", "or", "repeat", "return", "then", "true", "until", "while":
		return true
	}
	return false
}

func (l *lexer) word(t *token) {
	t.kind, t.text = nameToken, l.rest()[:wordLength(l.rest())]
	l.at += len(t.text)
	if isKeyword(t.text) {
		t.kind = t.text
	} else if utf8.RuneCountInString(t.text) != len(t.text) {
		l.accentedName(t.text)
	}
}

func (l *lexer) numeral(t *token) {
	rest, n := l.rest(), 0
	for n < len(rest) && (isDigit(rest[n]) || rest[n] == '.') {
		n++
	}
	if n+1 < len(rest) && rest[n]|0x20 == 'e' && (rest[n+1] == '-' || rest[n+1] == '+') {
		n += 2
	}
	n += wordLength(rest[n:])
	l.at += n
	value, ok := number.Parse(rest[:n])
	t.kind, t.text, t.number = numberToken, rest[:n], value
	switch {
	case ok:
	case strings.Contains(t.text, ".."):
		l.fault(l.line, "%s is not a number: put a space before `..`", quote(t.text))
	default:
		l.fault(l.line, "%s is not a number, and a name cannot start with a digit: dice and other text go in quotes, as in %q",
			quote(t.text), shorten(t.text))
	}
}

func (l *lexer) symbol(t *token) {
	rest, n := l.rest(), 1
	switch {
	case strings.HasPrefix(rest, "..."):
		n = 3
	case strings.HasPrefix(rest, ".."), len(rest) > 1 && rest[1] == '=' && strings.IndexByte("=~<>", rest[0]) >= 0:
		n = 2
	case strings.IndexByte("+-*/%^#<>=(){}[];:,.", rest[0]) < 0:
		l.stray()
		return
	}
	t.kind, t.text = rest[:n], rest[:n]
	l.at += n
}

// longBracket reads [[…]] or [==[…]==] if one starts here.
func (l *lexer) longBracket(what string) (string, bool) {
	rest, opens := strings.CutPrefix(l.rest(), "[")
	level := len(rest) - len(strings.TrimLeft(rest, "="))
	if !opens || !strings.HasPrefix(rest[level:], "[") {
		return "", false
	}
	closer := "]" + rest[:level] + "]"
	content, _, closed := strings.Cut(rest[level+1:], closer)
	if !closed {
		l.file.CutShort = len(l.file.Faults) == 0
		l.fault(l.line, "the long %s that starts here is never closed: add %s", text.Fault(what), quote(closer))
		panic(halt{})
	}
	l.skip(len(content) + 2*len(closer))
	return strings.TrimPrefix(content, "\n"), true
}

func (l *lexer) quoted(mark byte) string {
	l.at++
	start, from := l.at, l.at
	var unescaped []byte
	for l.at < len(l.source) && l.source[l.at] != '\n' {
		c := l.source[l.at]
		l.at++
		switch {
		case c == mark && unescaped == nil:
			return l.source[start : l.at-1]
		case c == mark:
			return string(append(unescaped, l.source[from:l.at-1]...))
		case c == '\\' && l.at < len(l.source):
			unescaped = append(unescaped, l.source[from:l.at-1]...)
			unescaped = append(unescaped, l.escape())
			from = l.at
		}
	}
	l.unclosedString(mark, l.source[start:l.at])
	return ""
}

func (l *lexer) escape() byte {
	c := l.source[l.at]
	if !isDigit(c) {
		l.skip(1)
		if i := strings.IndexByte("abfnrtv", c); i >= 0 {
			return "\a\b\f\n\r\t\v"[i]
		}
		return c
	}
	code := 0
	for end := min(l.at+3, len(l.source)); l.at < end && isDigit(l.source[l.at]); l.at++ {
		code = code*10 + int(l.source[l.at]-'0')
	}
	if code > 255 {
		l.fault(l.line, "the escape `\\%d` is above 255: write `\\\\` for a backslash", code)
	}
	return byte(code)
}
