package bytecode

import (
	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/sandbox/syntax"
)

// all stands for a count of values that is only known when the code runs.
const all = -1

var opcodes = [...]int{
	syntax.Not: lua.OP_NOT, syntax.Negate: lua.OP_UNM, syntax.Length: lua.OP_LEN,
	syntax.Add: lua.OP_ADD, syntax.Subtract: lua.OP_SUB, syntax.Multiply: lua.OP_MUL,
	syntax.Divide: lua.OP_DIV, syntax.Modulo: lua.OP_MOD, syntax.Power: lua.OP_POW,
	syntax.Equal: lua.OP_EQ, syntax.NotEqual: lua.OP_EQ,
	syntax.Less: lua.OP_LT, syntax.Greater: lua.OP_LT,
	syntax.LessEqual: lua.OP_LE, syntax.GreaterEqual: lua.OP_LE,
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

// literal is the value of a constant expression, or a Go nil.
func literal(e *syntax.Expr) lua.LValue {
	switch e.Kind {
	case syntax.Nil:
		return lua.LNil
	case syntax.True, syntax.False:
		return lua.LBool(e.Kind == syntax.True)
	case syntax.Number:
		return lua.LNumber(e.Number)
	case syntax.String:
		return lua.LString(e.Text)
	}
	return nil
}

// push puts one value in a new register.
func (g *generator) push(e *syntax.Expr) int {
	g.evaluate(e, g.free)
	g.reserve(1)
	return g.free - 1
}

// register gives a register that holds the value: a local's own, or a new one.
func (g *generator) register(e *syntax.Expr) int {
	if g.isOwnLocal(e) {
		return e.Variable.Slot
	}
	return g.push(e)
}

// operand is like register, for instructions that also take a constant.
func (g *generator) operand(e *syntax.Expr) int {
	if value := literal(e); value != nil {
		if i := g.constant(value); i < ConstantBit {
			return i | ConstantBit
		}
	}
	return g.register(e)
}

// spread puts count results of a call or `...` in the free registers, without reserving them.
func (g *generator) spread(e *syntax.Expr, count int) {
	if e.Kind != syntax.Varargs {
		g.call(e, lua.OP_CALL, count)
		return
	}
	if count == all {
		g.trap()
	}
	g.emit(lua.OP_VARARG, g.free, count+1, 0)
}

// pushAll gives the number of values pushed, or all.
func (g *generator) pushAll(list []*syntax.Expr) int {
	for i, e := range list {
		if i == len(list)-1 && e.Spreads() {
			g.spread(e, all)
			return all
		}
		g.push(e)
	}
	return len(list)
}

// pushExactly drops extra values and pads with nil.
func (g *generator) pushExactly(list []*syntax.Expr, count int) {
	base := g.free
	g.reserve(count)
	end := g.free
	g.free = base
	for i, e := range list {
		if i == len(list)-1 && e.Spreads() && g.free < end {
			g.spread(e, end-g.free)
			g.free = end
		} else {
			g.push(e)
		}
	}
	if g.free < end {
		g.emit(lua.OP_LOADNIL, g.free, end-1, 0)
	}
	g.free = end
}

// evaluate puts one value in the target: the first free register, or a local, which is only written last.
func (g *generator) evaluate(e *syntax.Expr, target int) {
	base := g.free
	g.line = e.Line
	switch e.Kind {
	case syntax.Nil, syntax.True, syntax.False, syntax.Number, syntax.String:
		g.emitWide(lua.OP_LOADK, target, g.constant(literal(e)))
	case syntax.Global:
		g.emitWide(lua.OP_GETGLOBAL, target, g.constant(lua.LString(e.Text)))
	case syntax.Local:
		g.readVariable(e.Variable, target)
	case syntax.Index:
		g.index(e, target)
	case syntax.Closure:
		g.closure(e.Function, target)
	case syntax.Concat:
		g.concat(e, target)
	case syntax.Not, syntax.Negate, syntax.Length:
		operand := g.register(e.Left)
		g.line = e.Line
		g.emit(opcodes[e.Kind], target, operand, 0)
		g.note(operand, e.Left)
	case syntax.Add, syntax.Subtract, syntax.Multiply, syntax.Divide, syntax.Modulo, syntax.Power:
		g.binary(e, target)
	case syntax.Equal, syntax.NotEqual, syntax.Less, syntax.LessEqual, syntax.Greater, syntax.GreaterEqual:
		holds := g.jumpIf(e, true, nil)
		g.emit(lua.OP_LOADBOOL, target, 0, 1)
		g.land(holds...)
		g.emit(lua.OP_LOADBOOL, target, 1, 0)
	default:
		g.buildInFreeRegister(e)
		if target != base {
			g.emit(lua.OP_MOVE, target, base, 0)
		}
	}
	g.free = base
}

func (g *generator) buildInFreeRegister(e *syntax.Expr) {
	switch e.Kind {
	case syntax.Table:
		g.table(e)
	case syntax.And, syntax.Or:
		g.land(g.shortCircuit(e.Left, e.Kind == syntax.Or, nil, e.Right)...)
	default:
		g.spread(e, 1)
	}
}

// shortCircuit puts e in the first free register and jumps if its truth is the one wanted.
// If not, it goes on to put `otherwise` there, when given.
func (g *generator) shortCircuit(e *syntax.Expr, wanted bool, jumps []int, otherwise *syntax.Expr) []int {
	switch {
	case e.Kind != syntax.And && e.Kind != syntax.Or:
		g.evaluate(e, g.free)
		g.emit(lua.OP_TEST, g.free, 0, bit(wanted))
		jumps = append(jumps, g.jump(lua.OP_JMP, 0))
	case (e.Kind == syntax.Or) == wanted:
		jumps = g.shortCircuit(e.Right, wanted, g.shortCircuit(e.Left, wanted, jumps, nil), nil)
	default:
		// In `a and b or c`, the value of a is never the result.
		skip := g.jumpIf(e.Left, !wanted, nil)
		jumps = g.shortCircuit(e.Right, wanted, jumps, nil)
		g.land(skip...)
	}
	if otherwise != nil {
		g.evaluate(otherwise, g.free)
	}
	return jumps
}

// jumpIf adds to jumps those taken when the truth of e is the one wanted.
func (g *generator) jumpIf(e *syntax.Expr, wanted bool, jumps []int) []int {
	base := g.free
	switch e.Kind {
	case syntax.Not:
		return g.jumpIf(e.Left, !wanted, jumps)
	case syntax.And, syntax.Or:
		if (e.Kind == syntax.Or) == wanted {
			return g.jumpIf(e.Right, wanted, g.jumpIf(e.Left, wanted, jumps))
		}
		skip := g.jumpIf(e.Left, !wanted, nil)
		jumps = g.jumpIf(e.Right, wanted, jumps)
		g.land(skip...)
		return jumps
	case syntax.Nil, syntax.False, syntax.True:
		if g.line = e.Line; (e.Kind == syntax.True) != wanted {
			return jumps
		}
	case syntax.Equal, syntax.NotEqual, syntax.Less, syntax.LessEqual, syntax.Greater, syntax.GreaterEqual:
		g.binary(e, bit(wanted != (e.Kind == syntax.NotEqual)))
	default:
		g.emit(lua.OP_TEST, g.register(e), 0, bit(wanted))
	}
	g.free = base
	return append(jumps, g.jump(lua.OP_JMP, 0))
}

// binary emits arithmetic, where a is the target, or a comparison, where a is the outcome that jumps.
func (g *generator) binary(e *syntax.Expr, a int) {
	left := g.operand(e.Left)
	right := g.operand(e.Right)
	g.line = e.Line
	if e.Kind == syntax.Modulo || e.Kind == syntax.Power {
		g.trap()
	}
	if e.Kind == syntax.Greater || e.Kind == syntax.GreaterEqual {
		g.emit(opcodes[e.Kind], a, right, left)
	} else {
		g.emit(opcodes[e.Kind], a, left, right)
	}
	if opcodes[e.Kind] != lua.OP_EQ {
		g.note(left, e.Left)
		g.note(right, e.Right)
	}
}

func (g *generator) readVariable(v *syntax.Variable, target int) {
	if v.Owner == g.function {
		g.emit(lua.OP_MOVE, target, v.Slot, 0)
	} else {
		g.emit(lua.OP_GETUPVAL, target, g.upvalue(v), 0)
	}
}

func (g *generator) index(e *syntax.Expr, target int) {
	table := g.register(e.Left)
	key, op := g.operand(e.Right), lua.OP_GETTABLE
	if e.Right.Kind == syntax.String {
		op = lua.OP_GETTABLEKS
	}
	g.line = e.Line
	g.emit(op, target, table, key)
	g.note(table, e.Left)
}

func (g *generator) closure(f *syntax.Function, target int) {
	inner := generate(g.proto.SourceName, f, g.notes.Owner)
	g.emitWide(lua.OP_CLOSURE, target, len(g.proto.FunctionPrototypes))
	g.proto.FunctionPrototypes = append(g.proto.FunctionPrototypes, inner.proto)
	// The machine reads these as the list of what to capture, and does not run them.
	for _, v := range inner.upvalues {
		g.readVariable(v, 0)
	}
}

func (g *generator) concat(e *syntax.Expr, target int) {
	var parts []*syntax.Expr
	rest := e
	for ; rest.Kind == syntax.Concat; rest = rest.Right {
		parts = append(parts, rest.Left)
	}
	parts = append(parts, rest)
	first := g.free
	for _, part := range parts {
		g.push(part)
	}
	g.line = e.Line
	g.trap()
	g.emit(lua.OP_CONCAT, target, first, g.free-1)
	for i, part := range parts {
		g.note(first+i, part)
	}
}

// call leaves its results in the free registers, without reserving them.
func (g *generator) call(e *syntax.Expr, op, results int) {
	base := g.free
	if e.Kind == syntax.Method {
		receiver := g.register(e.Left)
		key := g.operand(&syntax.Expr{Kind: syntax.String, Text: e.Text, Line: e.Line})
		g.line = e.Line
		g.emit(lua.OP_SELF, base, receiver, key)
		g.note(receiver, e.Left)
		g.free = base
		g.reserve(2)
	} else {
		g.push(e.Left)
	}
	first := g.free
	arguments := g.pushAll(e.List)
	if arguments != all {
		arguments = g.free - base - 1
	}
	g.line = e.Line
	g.emit(op, base, arguments+1, results+1)
	if e.Kind == syntax.Method {
		g.noteAs(base, Source{Origin: FromMethod, Text: e.Text})
	} else {
		g.note(base, e.Left)
	}
	for i, argument := range e.List {
		g.note(first+i, argument)
	}
	g.trap()
	g.free = base
}

func (g *generator) table(e *syntax.Expr) {
	table, start := g.free, g.here()
	g.emit(lua.OP_NEWTABLE, table, 0, 0)
	g.reserve(1)
	items, named, batch := 0, 0, 1
	for i, entry := range e.List {
		if entry.Kind == syntax.Pair && isWork(entry.Right) || entry.Kind != syntax.Pair && i == 0 && isWork(entry) {
			g.trap() // the machine has just made the table, or set a field of it
		}
		switch {
		case entry.Kind == syntax.Pair:
			g.pair(table, entry)
			named += bit(entry.Left.Kind == syntax.String)
		case i == len(e.List)-1 && entry.Spreads():
			g.spread(entry, all)
			g.flush(table, all, batch)
			items++
		default:
			g.push(entry)
			if items++; items%lua.FieldsPerFlush == 0 {
				g.flush(table, lua.FieldsPerFlush, batch)
				batch++
			}
		}
	}
	if waiting := g.free - table - 1; waiting > 0 {
		g.flush(table, waiting, batch)
	}
	g.proto.Code[start] = encode(lua.OP_NEWTABLE, table, min(items, maxOperand), min(named, maxOperand))
	g.trap()
}

// isWork reports whether an expression is worth handing to the fast lane.
func isWork(e *syntax.Expr) bool {
	return literal(e) == nil && e.Kind != syntax.Local && e.Kind != syntax.Table && e.Kind != syntax.Closure
}

func (g *generator) pair(table int, e *syntax.Expr) {
	base := g.free
	key := g.operand(e.Left)
	value := g.operand(e.Right)
	g.line, g.free = e.Line, base
	if e.Left.Kind == syntax.String {
		g.emit(lua.OP_SETTABLEKS, table, key, value)
		return
	}
	g.trap()
	g.emit(lua.OP_SETTABLE, table, key, value)
	g.note(key, e.Left)
}

// flush moves the list items waiting above the table into it.
func (g *generator) flush(table, count, batch int) {
	if batch <= maxOperand {
		g.emit(lua.OP_SETLIST, table, max(count, 0), batch)
	} else {
		g.emit(lua.OP_SETLIST, table, max(count, 0), 0)
		g.word(uint32(batch))
	}
	g.free = table + 1
}
