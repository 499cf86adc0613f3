package syntax

import (
	"slices"
	"strings"
	"sync"
)

const (
	maxNesting = 200
	maxLocals  = 200
	// maxHeight bounds chains such as a+b+c…, which are flat to read but deep to compile.
	maxHeight = 10_000
)

type parser struct {
	room []Expr
	lexer
	token    token
	ahead    token // read early when its kind is set
	previous int   // the line on which the last token taken ended
	function *Function
	scope    map[string]*Variable
	nesting  int
	// declarer is the statement whose names are the next to be declared, if they are not parameters.
	declarer *Statement
	// suspect is the first block of this top-level statement that indentation shows to lack its `end`.
	suspect token
	// inHeading is set between `if` or `while` and its `then` or `do`; brace is the line of a `{` that ends a line there.
	inHeading bool
	brace     int
}

// Parse reads a whole file.
func Parse(source string) *File { return parse(source, nil) }

// rooms hold the expressions of a file. Using them again spares start-up several MiB of fresh memory.
var rooms = sync.Pool{New: func() any { return new([2048]Expr) }}

// Lend is Parse for a tree that is done with once use returns.
func Lend(source string, use func(*File)) {
	room := rooms.Get().(*[2048]Expr)
	use(parse(source, room[:]))
	rooms.Put(room)
}

// CountTokens reads a file's words and signs, without parsing them.
func CountTokens(source string) (count int) {
	l := &lexer{source: source, line: 1, file: &File{}}
	untilHalt(func() {
		for l.next().kind != endOfFile {
			count++
		}
	})
	return count
}

func (p *parser) node(e Expr) *Expr {
	if len(p.room) == 0 {
		p.room = make([]Expr, 32)
	}
	node := &p.room[0]
	*node, p.room = e, p.room[1:]
	return node
}

func parse(source string, room []Expr) *File {
	p := &parser{room: room, lexer: lexer{source: source, line: 1, file: &File{}}, scope: map[string]*Variable{}}
	if strings.HasPrefix(source, "#!") {
		p.at = len(p.restOfLine())
	}
	p.measureIndent()
	if untilHalt(p.main) && !p.file.CutShort {
		// The grammar is lost, but foreign symbols further down can still be listed.
		untilHalt(func() {
			for p.reports < maxReports && p.token.kind != endOfFile {
				p.advance()
			}
		})
	}
	p.file.CutShort = p.file.CutShort && len(p.file.Faults) == 1
	slices.SortStableFunc(p.file.Faults, func(a, b Fault) int { return a.Line - b.Line })
	return p.file
}

func untilHalt(read func()) (halted bool) {
	defer func() {
		r := recover()
		if _, halted = r.(halt); r != nil && !halted {
			panic(r)
		}
	}()
	read()
	return false
}

func (p *parser) main() {
	p.function = &Function{Variadic: true}
	p.file.Main = p.function
	p.advance()
	p.function.Body = p.block(token{})
	p.function.LastLine = p.token.line
	switch p.token.kind {
	case endOfFile:
	case "end", "}", ")", "]":
		p.unexpected("this %s closes nothing: remove it, or look above for one too many", p.token)
	default:
		p.unexpected("%s is not expected here", p.token)
	}
}

func (p *parser) advance() {
	if p.ahead.kind != "" {
		p.previous = p.token.line
		p.token, p.ahead = p.ahead, token{}
		return
	}
	p.previous = p.lastLine
	p.token = p.next()
}

func (p *parser) peek() string {
	if p.ahead.kind == "" {
		p.ahead = p.next()
	}
	return p.ahead.kind
}

func (p *parser) take() token {
	t := p.token
	p.advance()
	return t
}

func (p *parser) accept(kind string) bool {
	if p.token.kind != kind {
		return false
	}
	p.advance()
	return true
}

// mend reports a fault of grammar, unless it is likely to be the echo of another.
func (p *parser) mend(line int, format string, args ...any) {
	if !p.guessedWrong && !slices.ContainsFunc(p.file.Faults, func(f Fault) bool { return f.Line == line }) {
		p.fault(line, format, args...)
	}
}

func (p *parser) stop(line int, format string, args ...any) {
	if p.brace > 0 {
		line, args, format = p.brace, nil, "Lua has no braces around blocks: write `if … then … end` or `… do … end`"
	}
	p.file.CutShort = p.token.kind == endOfFile && len(p.file.Faults) == 0
	p.mend(line, format, args...)
	panic(halt{})
}

// unexpected stops at the present token, or at a missing `end` that would explain it.
func (p *parser) unexpected(format string, args ...any) {
	if p.suspect.kind != "" && slices.Contains([]string{endOfFile, "}", ")", ",", "="}, p.token.kind) {
		p.missingEnd(p.suspect)
	}
	p.stop(p.token.line, format, args...)
}

func (p *parser) missingEnd(opener token) {
	switch opener.kind {
	case "else":
		p.stop(opener.line, "`else if` starts a second `if`, which is missing its `end`: write `elseif` as one word")
	case "{":
		p.stop(opener.line, "the `{` on line %d is not closed: add `}` where that table should stop", opener.line)
	case "repeat":
		p.stop(opener.line, "this `repeat` is missing its `until`")
	}
	p.stop(opener.line, "the `%s` on line %d is missing its `end`: add `end` where that block should stop", opener.kind, opener.line)
}

func (p *parser) suspectBlock(opener token) {
	if p.suspect.kind == "" {
		p.suspect = opener
	}
}

func (p *parser) closeBlock(opener token, closer string) {
	if p.token.kind != closer {
		p.suspectBlock(opener)
		p.missingEnd(p.suspect)
	}
	if p.token.leads && p.token.indent < opener.indent {
		p.suspectBlock(opener)
	}
	p.advance()
}

func (p *parser) closeBracket(opener token, closer string) {
	switch {
	case p.accept(closer):
	case p.token.leads:
		p.stop(opener.line, "the %s on line %d is not closed before %s: add `%s`, or a missing comma", opener, opener.line, p.token, closer)
	default:
		p.unexpected("expected `%s` or a comma before %s", closer, p.token)
	}
}

func (p *parser) expect(kind string) {
	if !p.accept(kind) {
		p.unexpected("expected `%s` before %s", kind, p.token)
	}
}

func (p *parser) name() string {
	if isKeyword(p.token.kind) && !p.token.leads {
		p.stop(p.token.line, "%s is a word of Lua and cannot be a name: choose another, or write [%q] for a field", p.token, p.token.kind)
	}
	if p.token.kind != nameToken {
		p.stop(max(p.previous, 1), "expected a name before %s", p.token)
	}
	return p.take().text
}

// enter begins a block or an expression, which lies within all those already begun but the file's own.
func (p *parser) enter() {
	if p.nesting++; p.nesting-1 > maxNesting {
		p.stop(p.token.line, "this is nested more than %d levels deep: split it up", maxNesting)
	}
}

func (p *parser) leave() { p.nesting-- }

func (p *parser) declare(names ...string) {
	f := p.function
	for rank, name := range names {
		if len(f.locals) == maxLocals {
			p.stop(p.previous, "a function or file can have %d local variables at most: keep some in a table", maxLocals)
		}
		v := &Variable{Name: name, Owner: f, Slot: len(f.locals), Declared: p.declarer, Rank: rank, shadows: p.scope[name]}
		p.scope[name] = v
		f.locals, f.Names = append(f.locals, v), append(f.Names, name)
	}
	p.declarer = nil
}

// forget ends the scope of all but the first locals, and says whether any was captured.
func (p *parser) forget(keep int) (captured bool) {
	f := p.function
	for _, v := range slices.Backward(f.locals[keep:]) {
		p.scope[v.Name] = v.shadows
		captured = captured || v.captured
	}
	f.locals = f.locals[:keep]
	return captured
}

func (p *parser) variable() *Expr {
	line := p.token.line
	name := p.name()
	v := p.scope[name]
	if v == nil {
		return p.node(Expr{Kind: Global, Line: line, Text: name})
	}
	v.captured = v.captured || v.Owner != p.function
	return p.node(Expr{Kind: Local, Line: line, Text: name, Variable: v})
}
