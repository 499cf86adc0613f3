package syntax

// loopState names the three hidden locals of a for loop.
var loopState = []string{"(for)", "(for)", "(for)"}

func (p *parser) atBlockEnd() bool {
	switch p.token.kind {
	case endOfFile, "end", "else", "elseif", "until", "}", ")", "]":
		return true
	}
	return false
}

// block reads a scope that starts with the given locals.
func (p *parser) block(opener token, names ...string) *Block {
	outer := len(p.function.locals)
	p.declare(names...)
	b := p.statements(opener)
	b.Captured = p.forget(outer)
	return b
}

func (p *parser) statements(opener token) *Block {
	p.enter()
	defer p.leave()
	b := &Block{}
	indented := p.token.leads && p.token.indent > opener.indent
	for !p.atBlockEnd() {
		if p.accept(";") {
			continue
		}
		if opener.kind == "" {
			p.suspect = token{}
		} else if indented && p.token.leads && p.token.indent <= opener.indent {
			p.suspectBlock(opener)
		}
		s := p.statement()
		b.Statements = append(b.Statements, s)
		if s.Kind == Return || s.Kind == Break {
			p.endAfter(s, opener)
		}
	}
	return b
}

func (p *parser) endAfter(last *Statement, opener token) {
	if p.accept(";"); p.atBlockEnd() {
		return
	}
	if opener.kind != "" && (p.suspect.kind != "" || p.token.leads && p.token.indent <= opener.indent) {
		p.closeBlock(opener, "end")
	}
	word := "return"
	if last.Kind == Break {
		word = "break"
	}
	p.unexpected("nothing can follow `%s` in its block, but %s does: add the missing `end` or operator, or move it above", word, p.token)
}

func (p *parser) statement() *Statement {
	s := &Statement{Line: p.token.line}
	switch p.token.kind {
	case "if":
		p.conditional(s)
	case "while":
		opener := p.take()
		s.Kind, s.Values = While, []*Expr{p.condition("do")}
		s.Body = p.loopBody(opener)
	case "do":
		opener := p.take()
		s.Kind, s.Body = Do, p.block(opener)
		p.closeBlock(opener, "end")
	case "for":
		p.forLoop(s)
	case "repeat":
		p.repeatLoop(s)
	case "function":
		p.namedFunction(s)
	case "local":
		p.declaration(s)
	case "return":
		s.Kind = Return
		if p.advance(); !p.atBlockEnd() && p.token.kind != ";" {
			if s.Values = p.expressions(); p.token.line == s.Line {
				p.mendComparison()
			}
		}
	case "break":
		s.Kind = Break
		if p.advance(); p.function.loops == 0 {
			p.mend(s.Line, "`break` only works inside a loop: use `return` to leave a function")
		}
	case nameToken, "(":
		p.callOrAssignment(s)
	case "#":
		p.mend(s.Line, "`#` does not start a comment in Lua: write `--`")
		p.at += len(p.restOfLine())
		p.advance()
	case ",":
		p.unexpected("this comma is outside any table or list: remove it, or look above for a `}` or `end` too many or too few")
	default:
		p.unexpected("a statement cannot start with %s: look just before it for a missing comma, operator or quote", p.token)
	}
	return s
}

// mendComparison reads on past an `=` that follows a value, where only `==` makes sense.
func (p *parser) mendComparison() {
	for p.token.kind == "=" {
		p.mend(p.take().line, "`=` sets a value: write `==` to compare")
		p.expression()
	}
}

// condition reads an expression and the keyword that must follow it.
func (p *parser) condition(keyword string) *Expr {
	p.inHeading = true
	e := p.expression()
	p.mendComparison()
	p.startBody(keyword)
	return e
}

func (p *parser) startBody(keyword string) {
	switch {
	case p.accept(keyword):
	case p.token.kind == "{":
		p.brace = p.token.line
		p.stop(p.brace, "")
	case p.token.kind == "then" || p.token.kind == "do" || p.token.kind == ":":
		p.mend(p.token.line, "write `%s` in place of %s", keyword, p.token)
		p.advance()
	case p.token.leads && p.token.kind != endOfFile && p.brace == 0:
		p.mend(p.previous, "`%s` is missing at the end of this line", keyword)
	default:
		p.unexpected("expected `%s` before %s", keyword, p.token)
	}
	p.inHeading, p.brace = false, 0
}

func (p *parser) conditional(s *Statement) {
	s.Kind = If
	opener := p.token
	for first := true; first || p.token.kind == "elseif"; first = false {
		if !first && p.token.leads && p.token.indent < opener.indent {
			p.suspectBlock(opener)
		}
		p.advance()
		s.Values = append(s.Values, p.condition("then"))
		s.Branches = append(s.Branches, p.block(opener))
	}
	if p.token.kind == "else" {
		otherwise := p.take()
		if p.token.kind == "if" && !p.token.leads {
			opener = otherwise
		}
		s.Body = p.block(opener)
	}
	p.closeBlock(opener, "end")
}

func (p *parser) loopBody(opener token, names ...string) *Block {
	p.function.loops++
	body := p.block(opener, names...)
	p.function.loops--
	p.closeBlock(opener, "end")
	return body
}

func (p *parser) names() []string {
	names := []string{p.name()}
	for p.accept(",") {
		names = append(names, p.name())
	}
	return names
}

func (p *parser) forLoop(s *Statement) {
	const forms = "a loop is `for i = 1, 10 do` or `for _, item in ipairs(list) do`"
	opener := p.take()
	if p.token.kind == "(" {
		p.unexpected(forms)
	}
	names := p.names()
	switch {
	case len(names) == 1 && p.accept("="):
		s.Kind = NumericFor
	case p.accept("in"):
		s.Kind = GenericFor
	default:
		p.unexpected(forms)
	}
	s.Names, s.Values = len(names), p.expressions()
	if s.Kind == NumericFor && (len(s.Values) < 2 || len(s.Values) > 3) {
		p.stop(s.Line, forms)
	}
	p.startBody("do")
	outer := len(p.function.locals)
	p.declare(loopState...)
	p.declarer = s
	s.Body = p.loopBody(opener, names...)
	p.forget(outer)
}

// repeatLoop keeps the body's locals in scope for the condition.
func (p *parser) repeatLoop(s *Statement) {
	opener, outer := p.take(), len(p.function.locals)
	p.function.loops++
	s.Kind, s.Body = Repeat, p.statements(opener)
	p.function.loops--
	p.closeBlock(opener, "until")
	s.Values = []*Expr{p.expression()}
	s.Body.Captured = p.forget(outer)
}

func (p *parser) namedFunction(s *Statement) {
	opener := p.take()
	target := p.variable()
	for p.accept(".") {
		target = p.field(target)
	}
	var parameters []string
	if p.accept(":") {
		target, parameters = p.field(target), []string{"self"}
	}
	s.Kind, s.Targets, s.Values = Assign, []*Expr{target}, []*Expr{p.closure(opener, parameters)}
}

func (p *parser) declaration(s *Statement) {
	p.advance()
	s.Kind = Declare
	if p.token.kind == "function" {
		opener := p.take()
		p.declarer = s
		p.declare(p.name())
		s.Names, s.Values = 1, []*Expr{p.closure(opener, nil)}
		return
	}
	names := p.names()
	if p.token.kind == "." {
		p.unexpected("`local` only goes before a plain name: remove it to set a field")
	}
	if p.accept("=") {
		s.Values = p.expressions()
	}
	s.Names, p.declarer = len(names), s
	p.declare(names...)
}

func (p *parser) callOrAssignment(s *Statement) {
	first := p.token
	e := p.suffixed()
	if e.Spreads() {
		if p.token.kind == "=" {
			p.unexpected("the result of a call cannot be set: put a variable or a field before `=`")
		}
		s.Kind, s.Values = Evaluate, []*Expr{e}
		if first.text == "elif" || first.text == "elsif" {
			p.foreignStatement(first, p.token.kind == "then")
		}
		return
	}
	s.Kind, s.Targets = Assign, []*Expr{e}
	for p.accept(",") {
		s.Targets = append(s.Targets, p.suffixed())
	}
	if !p.accept("=") {
		p.foreignStatement(first, e.Kind == Global)
		if p.token.kind == "==" {
			p.stop(p.token.line, "`==` compares: write `=` to set a value")
		}
		p.stop(s.Line, "the statement that starts with %s does nothing: set it with `=`, call it with `()`, or start a comment with `--`", first)
	}
	for _, target := range s.Targets {
		if target.enclosed || target.Kind != Local && target.Kind != Global && target.Kind != Index {
			p.stop(s.Line, "only a variable or a field can go before `=`")
		}
	}
	s.Values = p.expressions()
}

func (p *parser) foreignStatement(first token, likely bool) {
	if fix := wordFix(first.text); likely && !fix.Empty() {
		p.stop(first.line, "Lua has no %s: %s", first, fix)
	}
}
