package syntax

const unaryBinding = 8

var kindOf = map[string]ExprKind{
	"not": Not, "-": Negate, "#": Length,
	"nil": Nil, "true": True, "false": False, numberToken: Number, stringToken: String,
}

// binaryOperator gives how tightly an operator holds its left and right operands; zero for any other token.
func binaryOperator(token string) (kind ExprKind, left, right int) {
	switch token {
	case "or":
		return Or, 1, 1
	case "and":
		return And, 2, 2
	case "==":
		return Equal, 3, 3
	case "~=":
		return NotEqual, 3, 3
	case "<":
		return Less, 3, 3
	case "<=":
		return LessEqual, 3, 3
	case ">":
		return Greater, 3, 3
	case ">=":
		return GreaterEqual, 3, 3
	case "..":
		return Concat, 5, 4
	case "+":
		return Add, 6, 6
	case "-":
		return Subtract, 6, 6
	case "*":
		return Multiply, 7, 7
	case "/":
		return Divide, 7, 7
	case "%":
		return Modulo, 7, 7
	case "^":
		return Power, 10, 9
	}
	return Nil, 0, 0
}

func (p *parser) join(kind ExprKind, line int, left, right *Expr) *Expr {
	e := p.node(Expr{Kind: kind, Line: line, Left: left, Right: right, height: left.height + 1})
	if right != nil {
		p.contain(e, right)
	}
	if e.height > maxHeight {
		p.stop(line, "this expression chains more than %d operations: split it up", maxHeight)
	}
	return e
}

func (p *parser) contain(e *Expr, parts ...*Expr) {
	for _, part := range parts {
		e.height = max(e.height, part.height+1)
	}
}

func (p *parser) expressions() []*Expr {
	list := []*Expr{p.expression()}
	for p.accept(",") {
		list = append(list, p.expression())
	}
	return list
}

func (p *parser) expression() *Expr { return p.tighterThan(0) }

func (p *parser) tighterThan(binding int) *Expr {
	if innermost := p.nesting == maxNesting+1; innermost && p.token.kind != "(" && p.token.kind != "{" {
		p.nesting++ // a plain value is no level of its own
	} else {
		p.enter()
	}
	defer p.leave()
	e := p.operand()
	for {
		kind, left, right := binaryOperator(p.token.kind)
		if left <= binding {
			return e
		}
		line := p.take().line
		e = p.join(kind, line, e, p.tighterThan(right))
	}
}

func (p *parser) unary(kind ExprKind) *Expr {
	line := p.take().line
	e := p.tighterThan(unaryBinding)
	// Zero stays an operation: as a constant, -0 would be merged with 0.
	if kind == Negate && e.Kind == Number && e.Number != 0 {
		e.Number = -e.Number
		return e
	}
	return p.join(kind, line, e, nil)
}

func (p *parser) literal(kind ExprKind) *Expr {
	t := p.take()
	return p.node(Expr{Kind: kind, Line: t.line, Text: t.text, Number: t.number})
}

func (p *parser) operand() *Expr {
	switch p.token.kind {
	case "not", "-", "#":
		return p.unary(kindOf[p.token.kind])
	case "nil", "true", "false", numberToken, stringToken:
		return p.literal(kindOf[p.token.kind])
	case "...":
		if !p.function.Variadic {
			p.mend(p.token.line, "`...` only works in a function that has `...` among its parameters; `..` joins text")
		}
		return p.literal(Varargs)
	case "{":
		return p.table()
	case "function":
		return p.closure(p.take(), nil)
	case "[":
		p.stop(p.token.line, "a list goes in braces: write `{ … }` in place of `[ … ]`")
	case "+":
		p.stop(p.token.line, "a value cannot start with `+`: remove it")
	}
	return p.suffixed()
}

func (p *parser) primary() *Expr {
	switch p.token.kind {
	case nameToken:
		return p.variable()
	case "(":
		opener := p.take()
		e := p.expression()
		if e.enclosed = true; p.token.line == opener.line {
			p.mendComparison()
		}
		p.closeBracket(opener, ")")
		return e
	}
	p.unexpected("a value is missing before %s", p.token)
	return nil
}

func (p *parser) field(of *Expr) *Expr {
	key := p.node(Expr{Kind: String, Line: p.token.line})
	key.Text = p.name()
	return p.join(Index, key.Line, of, key)
}

func (p *parser) suffixed() *Expr {
	e := p.primary()
	for {
		switch line := p.token.line; p.token.kind {
		case ".":
			p.advance()
			e = p.field(e)
		case "[":
			opener := p.take()
			e = p.join(Index, line, e, p.expression())
			p.closeBracket(opener, "]")
		case ":":
			if p.peek() != nameToken || p.ahead.leads && p.ahead.indent > p.token.indent && !e.Spreads() {
				return e // a colon of another language, for the caller to explain
			}
			p.advance()
			e = p.join(Method, line, e, nil)
			e.Text = p.name()
			p.arguments(e)
		case "(", "{", stringToken:
			if p.inHeading && p.brace == 0 && p.token.kind == "{" && p.peek() != endOfFile && p.ahead.leads {
				p.brace = line
			}
			e = p.join(Call, line, e, nil)
			p.arguments(e)
		default:
			return e
		}
	}
}

func (p *parser) arguments(call *Expr) {
	switch p.token.kind {
	case stringToken:
		call.List = []*Expr{p.literal(String)}
	case "{":
		call.List = []*Expr{p.table()}
	case "(":
		if p.token.leads {
			p.mend(p.token.line, "this `(` could continue the line above or start a statement: join the lines, or end the one above with `;`")
		}
		opener := p.take()
		if p.token.kind != ")" {
			call.List = p.expressions()
		}
		p.closeBracket(opener, ")")
	default:
		p.stop(call.Line, "`:%s` calls a method and needs `()`: write `.` to read a field, or `=` to set one in a table", shorten(call.Text))
	}
	p.contain(call, call.List...)
}

func (p *parser) closure(opener token, parameters []string) *Expr {
	f := &Function{Line: opener.line}
	bracket := p.token
	p.expect("(")
	for more := p.token.kind != ")"; more; more = !f.Variadic && p.accept(",") {
		if f.Variadic = p.accept("..."); !f.Variadic {
			parameters = append(parameters, p.name())
		}
	}
	p.closeBracket(bracket, ")")
	if p.token.kind == "{" {
		p.stop(p.token.line, "Lua has no braces around a function: write `function(…) … end`")
	}
	outer := p.function
	p.function = f
	f.Parameters, f.Body = len(parameters), p.block(opener, parameters...)
	f.LastLine = p.token.line
	p.function = outer
	p.closeBlock(opener, "end")
	return p.node(Expr{Kind: Closure, Line: f.Line, Function: f})
}

func (p *parser) table() *Expr {
	opener := p.take()
	e := p.node(Expr{Kind: Table, Line: opener.line})
	for p.token.kind != "}" && !p.outsideTable(opener) {
		e.List = append(e.List, p.entry())
		if p.accept(",") || p.accept(";") || p.token.kind == "}" || p.outsideTable(opener) {
			continue
		}
		if p.token.kind == "=" {
			p.unexpected("only a plain name can go before `=` in a table: write `[\"some key\"] = …`, or add a missing comma")
		}
		p.mend(p.previous, "a comma is missing before %s: put `,` after each entry of a table", p.token)
	}
	p.closeBlock(opener, "}")
	p.contain(e, e.List...)
	return e
}

// outsideTable says whether the present token shows that the table should have been closed already.
func (p *parser) outsideTable(opener token) bool {
	switch p.token.kind {
	case endOfFile, ")", "]":
		return true
	case "end":
		if p.peek() != "=" && p.token.indent > opener.indent {
			p.stop(p.token.line, "this `end` closes nothing: remove it, or look above for one too many")
		}
		fallthrough
	case "local", "return", "if", "for", "while", "else", "elseif", "until", "then", "do":
		return p.peek() != "="
	}
	return false
}

func (p *parser) entry() *Expr {
	var key *Expr
	switch kind := p.token.kind; {
	case kind == "[":
		opener := p.take()
		key = p.expression()
		p.closeBracket(opener, "]")
	case kind == nameToken && p.peek() == "=":
		key = p.literal(String)
	case isKeyword(kind) && p.peek() == "=", kind == stringToken && p.peek() == "=":
		p.mend(p.token.line, "%s cannot name a field as it is: write `[%q] = …`", p.token, shorten(p.token.text))
		key = p.literal(String)
	default:
		if key = p.expression(); p.token.kind != ":" {
			return key
		}
		p.mend(p.token.line, "a field is set with `=`, not `:`: write `name = value`")
		p.token.kind = "="
	}
	if key.Kind == String {
		p.file.Keys = append(p.file.Keys, Key{key.Text, key.Line})
	}
	p.expect("=")
	return p.join(Pair, key.Line, key, p.expression())
}
