package bytecode

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/sandbox/syntax"
)

type loop struct {
	base     int  // the first register of the body
	captured bool // a scope open at this point, within the loop, has captured locals
	breaks   []int
}

func (g *generator) statements(b *syntax.Block) {
	for _, s := range b.Statements {
		g.statement(s)
	}
}

// block compiles a scope whose first locals are filled by the loop around it.
func (g *generator) block(b *syntax.Block, locals int) {
	base := g.free
	g.reserve(locals)
	if g.loop != nil && b.Captured && !g.loop.captured {
		g.loop.captured = true
		defer func() { g.loop.captured = false }()
	}
	g.statements(b)
	g.endScope(b, base)
}

func (g *generator) endScope(b *syntax.Block, base int) {
	if b.Captured {
		g.emit(lua.OP_CLOSE, base, 0, 0)
	}
	g.free = base
}

func (g *generator) statement(s *syntax.Statement) {
	g.line = s.Line
	base := g.free
	switch s.Kind {
	case syntax.Declare:
		g.pushExactly(s.Values, s.Names)
		return
	case syntax.Assign:
		g.assign(s)
	case syntax.Evaluate:
		g.call(s.Values[0], lua.OP_CALL, 0)
	case syntax.Do:
		g.block(s.Body, 0)
	case syntax.If:
		g.conditional(s)
	case syntax.Return:
		g.giveBack(s)
	case syntax.Break:
		if g.loop.captured {
			g.emit(lua.OP_CLOSE, g.loop.base, 0, 0)
		}
		g.loop.breaks = append(g.loop.breaks, g.jump(lua.OP_JMP, 0))
	default:
		g.anyLoop(s)
	}
	g.free = base
}

func (g *generator) conditional(s *syntax.Statement) {
	var done []int
	for i, branch := range s.Branches {
		skip := g.jumpIf(s.Values[i], false, nil)
		g.block(branch, 0)
		if s.Body != nil || i < len(s.Branches)-1 {
			done = append(done, g.jump(lua.OP_JMP, 0))
		}
		g.land(skip...)
	}
	if s.Body != nil {
		g.block(s.Body, 0)
	}
	g.land(done...)
}

func (g *generator) anyLoop(s *syntax.Statement) {
	outer := g.loop
	g.loop = &loop{base: g.free}
	switch s.Kind {
	case syntax.While:
		start := g.here()
		g.loop.breaks = g.jumpIf(s.Values[0], false, nil)
		g.block(s.Body, 0)
		g.line = s.Line
		g.aim(start, g.jump(lua.OP_JMP, 0))
	case syntax.Repeat:
		g.repeatLoop(s)
	case syntax.NumericFor:
		g.numericLoop(s)
	default:
		g.genericLoop(s)
	}
	g.land(g.loop.breaks...)
	g.loop = outer
}

func (g *generator) repeatLoop(s *syntax.Statement) {
	start, base := g.here(), g.free
	g.loop.captured = s.Body.Captured
	g.statements(s.Body)
	if !s.Body.Captured {
		g.aim(start, g.jumpIf(s.Values[0], false, nil)...)
		return
	}
	done := g.jumpIf(s.Values[0], true, nil)
	g.endScope(s.Body, base)
	g.aim(start, g.jump(lua.OP_JMP, 0))
	g.land(done...)
	g.endScope(s.Body, base)
}

func (g *generator) numericLoop(s *syntax.Statement) {
	base, bounds := g.free, s.Values
	if len(bounds) == 2 {
		bounds = []*syntax.Expr{bounds[0], bounds[1], {Kind: syntax.Number, Number: 1, Line: s.Line}}
	}
	for _, bound := range bounds {
		g.push(bound)
	}
	g.line = s.Line
	if slices.ContainsFunc(bounds, func(e *syntax.Expr) bool { return e.Kind != syntax.Number }) {
		g.trap()
	}
	enter := g.jump(lua.OP_FORPREP, base)
	for i, bound := range bounds {
		g.note(base+i, bound)
	}
	g.block(s.Body, 1)
	g.land(enter)
	g.trap()
	g.line = s.Line
	g.aim(enter+1, g.jump(lua.OP_FORLOOP, base))
}

func (g *generator) genericLoop(s *syntax.Statement) {
	base := g.free
	g.pushExactly(s.Values, 3)
	g.line = s.Line
	enter := g.jump(lua.OP_JMP, 0)
	g.block(s.Body, s.Names)
	g.land(enter)
	g.line = s.Line
	g.trap()
	g.emit(lua.OP_TFORLOOP, base, 0, s.Names)
	g.note(base, s.Values[0])
	g.aim(enter+1, g.jump(lua.OP_JMP, 0))
}

func (g *generator) giveBack(s *syntax.Statement) {
	first, count := g.free, len(s.Values)
	switch {
	case count == 1 && s.Values[0].Spreads() && s.Values[0].Kind != syntax.Varargs:
		g.call(s.Values[0], lua.OP_TAILCALL, all)
		return
	case count == 1 && g.isOwnLocal(s.Values[0]):
		first = s.Values[0].Variable.Slot
	default:
		count = g.pushAll(s.Values)
	}
	g.emit(lua.OP_RETURN, first, count+1, 0)
}

// place is the target of an assignment, with its table and key already worked out.
type place struct {
	target     *syntax.Expr
	table, key int
}

func (g *generator) assign(s *syntax.Statement) {
	if len(s.Targets) == 1 && len(s.Values) == 1 {
		switch target, value := s.Targets[0], s.Values[0]; {
		case g.isOwnLocal(target):
			g.evaluate(value, target.Variable.Slot)
		case target.Kind == syntax.Index:
			g.store(g.locate(target, nil), g.operand(value))
		default:
			g.store(place{target: target}, g.register(value))
		}
		return
	}
	if len(s.Targets) > maxRegisters {
		g.reserve(len(s.Targets))
	}
	places := make([]place, len(s.Targets))
	for i, target := range s.Targets {
		places[i] = g.locate(target, s.Targets)
	}
	first := g.free
	g.pushExactly(s.Values, len(places))
	for i, p := range slices.Backward(places) {
		g.store(p, first+i)
	}
}

// locate copies any local that the same statement assigns, so that `t[i], i = …` uses the old i.
func (g *generator) locate(target *syntax.Expr, assigned []*syntax.Expr) place {
	p := place{target: target}
	if target.Kind != syntax.Index {
		return p
	}
	read := func(e *syntax.Expr, usually func(*syntax.Expr) int) int {
		if g.isOwnLocal(e) && slices.ContainsFunc(assigned, func(t *syntax.Expr) bool { return t.Variable == e.Variable }) {
			return g.push(e)
		}
		return usually(e)
	}
	p.table = read(target.Left, g.register)
	p.key = read(target.Right, g.operand)
	return p
}

func (g *generator) store(p place, value int) {
	g.line = p.target.Line
	if g.isOwnLocal(p.target) {
		g.emit(lua.OP_MOVE, p.target.Variable.Slot, value, 0)
		return
	}
	g.trap()
	switch p.target.Kind {
	case syntax.Local:
		g.emit(lua.OP_SETUPVAL, value, g.upvalue(p.target.Variable), 0)
	case syntax.Global:
		g.emitWide(lua.OP_SETGLOBAL, value, g.constant(lua.LString(p.target.Text)))
	default:
		g.emit(lua.OP_SETTABLE, p.table, p.key, value)
		g.note(p.table, p.target.Left)
		g.note(p.key, p.target.Right)
	}
}
