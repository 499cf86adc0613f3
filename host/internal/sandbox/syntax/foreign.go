package syntax

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"rulehost/host/internal/text"
)

// habits are what other languages and word processors put in place of Lua's symbols, longest first.
var habits = []struct{ written, readAs, fix string }{
	{"!==", "~=", "write `~=` for \"is not equal to\""},
	{"===", "==", "write `==`"},
	{"..=", "=", "write `x = x .. y`"},
	{"!=", "~=", "write `~=` for \"is not equal to\""},
	{"<>", "~=", "write `~=` for \"is not equal to\""},
	{"≠", "~=", "write `~=`"},
	{"=>", ">=", "write `>=` to compare, or `function(x) … end` for a function"},
	{"=<", "<=", "write `<=`"},
	{"≥", ">=", "write `>=`"},
	{"≤", "<=", "write `<=`"},
	{"&&", "and", "write `and`"},
	{"||", "or", "write `or`"},
	{"+=", "=", "write `x = x + 1`"},
	{"-=", "=", "write `x = x - 1`"},
	{"*=", "=", "write `x = x * 2`"},
	{"/=", "=", "write `x = x / 2`"},
	{"%=", "=", "write `x = x % 2`"},
	{"^=", "=", "write `x = x ^ 2`"},
	{":=", "=", "write `=`"},
	{"**", "^", "write `^` for a power"},
	{"++", "", "write `x = x + 1`"},
	{"::", "", "there are no labels or `goto`; use `if`, `break` or `return`"},
	{"!", "not", "write `not`"},
	{"&", "and", "write `and`"},
	{"|", "or", "write `or`"},
	{"×", "*", "write `*`"},
	{"÷", "/", "write `/`"},
	{"−", "-", "write a plain `-`"},
	{"…", "...", "write three dots, `...`"},
}

const (
	falseQuotes = "“”„‘’«»`´"
	longDashes  = "–—"
)

// foreign reports a symbol that is not Lua, and reads it as what was meant.
func (l *lexer) foreign(t *token) bool {
	rest := l.rest()
	if strings.IndexByte("(){}[],;#~>", rest[0]) >= 0 {
		return false
	}
	for i := range habits {
		if habit := &habits[i]; habit.written[0] == rest[0] && strings.HasPrefix(rest, habit.written) {
			l.fault(l.line, "Lua has no `%s`: %s", habit.written, advice(habit.fix))
			l.at += len(habit.written)
			t.kind, t.text = habit.readAs, habit.written
			l.guessedWrong = l.guessedWrong || habit.readAs == ""
			return true
		}
	}
	r, size := utf8.DecodeRuneInString(rest)
	switch {
	case strings.HasPrefix(rest, "//") && t.leads:
		l.fault(l.line, "Lua has no `//`: a comment starts with `--`")
		l.at += len(l.restOfLine())
	case strings.HasPrefix(rest, "//"):
		l.fault(l.line, "Lua has no `//`: a comment starts with `--`, and whole division is `math.floor(a / b)`")
		l.at += len(l.restOfLine())
		l.guessedWrong = true
	case strings.HasPrefix(rest, "/*"):
		l.fault(l.line, "Lua has no `/* … */`: write `--[[ … ]]`")
		comment, _, _ := strings.Cut(rest, "*/")
		l.skip(min(len(comment)+2, len(rest)))
	case strings.ContainsRune(falseQuotes, r):
		l.at += size
		l.falselyQuoted(r)
		t.kind = stringToken
	case strings.ContainsRune(longDashes, r):
		l.fault(l.line, "`%c` is a long dash: write `-` to subtract, or `--` to start a comment", r)
		l.at += len(l.restOfLine())
		l.guessedWrong = l.guessedWrong || !t.leads
	default:
		return false
	}
	return true
}

func (l *lexer) falselyQuoted(opener rune) {
	what, closers := "curly quotes", "“”»\""
	switch opener {
	case '‘', '’':
		closers = "‘’'"
	case '`', '´':
		what, closers = "backticks", "`´"
	}
	l.fault(l.line, "%s (%c) do not mark text in Lua: write straight quotes, as in \"text\"", text.Fault(what), opener)
	line := l.restOfLine()
	if end := strings.IndexAny(line, closers); end >= 0 {
		_, size := utf8.DecodeRuneInString(line[end:])
		l.at += end + size
		return
	}
	l.at += len(line)
	l.guessedWrong = true
}

func (l *lexer) unclosedString(mark byte, content string) {
	fix := text.Fault("add the closing %c, or use [[ … ]] for text of several lines").F(mark)
	if strings.ContainsAny(content, "“”»") || mark == '\'' && strings.Contains(content, "’") {
		fix = text.Fault("curly quotes do not close it; write a straight %c").F(mark)
	} else if mark == '\'' {
		fix = text.Fault("add the closing ', and put text that has an apostrophe in double quotes")
	}
	// The quotes of this line are out of step, so its other faults are likely to be mere words.
	l.file.Faults = slices.DeleteFunc(l.file.Faults, func(f Fault) bool { return f.Line == l.line })
	l.fault(l.line, "this text is not closed on its line: %s", fix)
	l.guessedWrong = true
}

func (l *lexer) accentedName(name string) {
	fix := text.Fault("use the letters a to z, digits and `_`")
	if plain := text.Fold(name); utf8.RuneCountInString(plain) == len(plain) {
		fix = advice("write " + quote(plain))
	}
	l.fault(l.line, "the name %s cannot have an accent or a special letter: %s (accents are fine in quoted text)", quote(name), fix)
}

func (l *lexer) stray() {
	r, size := utf8.DecodeRuneInString(l.rest())
	l.at += size
	switch {
	case unicode.IsSpace(r):
		l.fault(l.line, "there is a non-breaking or special space here (%U): retype it as a plain space", r)
	case !unicode.IsGraphic(r):
		l.fault(l.line, "there is an invisible character here (%U): retype the line", r)
	default:
		l.fault(l.line, "`%c` means nothing in Lua: remove it, or put it in quoted text", r)
		l.guessedWrong = true
	}
}

// foreignWords are fixes for words of other languages met where a statement should start.
var foreignWords = map[string]string{
	"elif":     "write `elseif`",
	"elsif":    "write `elseif`",
	"endif":    "write `end`",
	"fi":       "write `end`",
	"var":      "write `local`",
	"let":      "write `local`",
	"const":    "write `local`",
	"def":      "write `function`",
	"func":     "write `function`",
	"fn":       "write `function`",
	"continue": "put the rest of the loop in an `if`",
	"goto":     "use `if`, `break` or `return`",
	"switch":   "use `if` and `elseif`",
	"import":   "write `local name = require \"name\"`",
}

func wordFix(word string) text.Text {
	if fix, known := foreignWords[word]; known {
		return advice(fix)
	}
	if lower := strings.ToLower(word); isKeyword(lower) {
		return text.Fault("write %s in small letters").F(quote(lower))
	}
	return text.Text{}
}

// advice words a fix. Most only say what to write, and share one translation.
func advice(fix string) text.Text {
	if code, says := strings.CutPrefix(fix, "write `"); says && strings.Index(code, "`") == len(code)-1 {
		return text.Fault("write `%s").F(code)
	}
	return text.Fault(fix)
}
