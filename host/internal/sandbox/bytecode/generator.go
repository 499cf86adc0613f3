package bytecode

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/sandbox/layout"
	"rulehost/host/internal/sandbox/syntax"
	"rulehost/host/internal/text"
)

const (
	maxRegisters = 250
	maxUpvalues  = 255
	// fewConstants are quicker to search than to index.
	fewConstants = 24
)

// generator builds one function. Locals sit in the registers of their slots, temporaries above them.
//
// The machine treats the highest register written as the top of the stack, and a call or `...`
// wipes all that is above its results, so those always go to the first free register.
type generator struct {
	function  *syntax.Function
	proto     *lua.FunctionProto
	notes     *Notes
	constants map[lua.LValue]int
	named     []int // the constants that name a field or a global
	upvalues  []*syntax.Variable
	free      int // the first unused register
	line      int
	loop      *loop
}

// Generate compiles a main chunk. It fails only where the machine's limits are passed.
func Generate(name string, main *syntax.Function, owner any) (proto *lua.FunctionProto, fault *syntax.Fault) {
	defer func() {
		r := recover()
		if fault, _ = r.(*syntax.Fault); r != nil && fault == nil {
			panic(r)
		}
	}()
	return generate(name, main, owner).proto, nil
}

func generate(name string, f *syntax.Function, owner any) *generator {
	const typicalLength = 16
	p := &lua.FunctionProto{
		SourceName: name, LineDefined: f.Line, LastLineDefined: f.LastLine,
		NumParameters: uint8(f.Parameters),
		// Only the registers cleared on entry: the stack grows as the others are written.
		// A tail call loses the last of them, hence the margin.
		NumUsedRegisters:   uint8(f.Parameters + 2),
		Code:               make([]uint32, 0, typicalLength),
		DbgSourcePositions: make([]int, 0, typicalLength),
	}
	if f.Variadic {
		p.IsVarArg = lua.VarArgIsVarArg
	}
	g := &generator{function: f, proto: p, notes: &Notes{Owner: owner}, free: f.Parameters}
	g.line = max(f.Line, 1)
	g.trap()
	g.statements(f.Body)
	g.line = f.LastLine
	g.emit(lua.OP_RETURN, 0, 1, 0)

	names := make([]string, len(p.Constants))
	for i, constant := range p.Constants {
		text, _ := constant.(lua.LString)
		names[i] = string(text)
	}
	layout.OfPrototype(p).Strings = names
	g.notes.Keys = g.keys(names)
	p.Constants = append(p.Constants, g.notes)
	p.NumUpvalues = uint8(len(g.upvalues))
	for _, v := range g.upvalues {
		p.DbgUpvalues = append(p.DbgUpvalues, v.Name)
	}
	g.notes.Variables = slices.Concat(f.Names, p.DbgUpvalues)
	return g
}

func (g *generator) fail(format string, args ...any) {
	panic(&syntax.Fault{Line: g.line, Message: text.Fault(format).F(args...)})
}

func (g *generator) here() int { return len(g.proto.Code) }

func (g *generator) word(w uint32) {
	g.proto.Code = append(g.proto.Code, w)
	g.proto.DbgSourcePositions = append(g.proto.DbgSourcePositions, g.line)
}

func (g *generator) emit(op, a, b, c int) {
	g.word(encode(op, a, b, c))
	g.notes.Registers = max(g.notes.Registers, g.free+1) // an instruction may write to the first free one
	switch {
	case op == lua.OP_GETGLOBAL:
		g.named = append(g.named, b)
	case (op == lua.OP_GETTABLEKS || op == lua.OP_SELF) && c >= ConstantBit:
		g.named = append(g.named, c-ConstantBit)
	case op == lua.OP_SETTABLE && b >= ConstantBit:
		g.named = append(g.named, b-ConstantBit)
	}
}

func (g *generator) emitWide(op, a, wide int) {
	if wide > maxWide {
		g.fail("this function or file holds too many different values: split it up")
	}
	g.emit(op, a, wide, 0)
}

func (g *generator) trap() { g.word(uint32(Trap)) }

// jump emits an instruction whose target is set later, and gives its place.
func (g *generator) jump(op, a int) int {
	g.emit(op, a, 0, 0)
	return g.here() - 1
}

func (g *generator) aim(target int, jumps ...int) {
	for _, from := range jumps {
		distance := target - from - 1
		if distance > maxJump || distance < -maxJump {
			g.line = g.proto.DbgSourcePositions[from]
			g.fail("this block is too long: split it into functions")
		}
		g.proto.Code[from] |= uint32(distance + maxJump)
	}
}

func (g *generator) land(jumps ...int) { g.aim(g.here(), jumps...) }

func (g *generator) reserve(count int) {
	if g.free += count; g.free > maxRegisters {
		g.fail("this needs more than %d values at once: use a table, or split it up", maxRegisters)
	}
}

func (g *generator) constant(value lua.LValue) int {
	p := g.proto
	if g.constants == nil {
		if i := slices.Index(p.Constants, value); i >= 0 {
			return i
		}
		if len(p.Constants) == fewConstants {
			g.constants = map[lua.LValue]int{}
			for i, known := range p.Constants {
				g.constants[known] = i
			}
		}
	} else if i, known := g.constants[value]; known {
		return i
	}
	if g.constants != nil {
		g.constants[value] = len(p.Constants)
	}
	p.Constants = append(p.Constants, value)
	return len(p.Constants) - 1
}

func (g *generator) upvalue(v *syntax.Variable) int {
	if i := slices.Index(g.upvalues, v); i >= 0 {
		return i
	}
	if len(g.upvalues) == maxUpvalues {
		g.fail("a function can use %d outer locals at most: keep some in a table", maxUpvalues)
	}
	g.upvalues = append(g.upvalues, v)
	return len(g.upvalues) - 1
}

func (g *generator) isOwnLocal(e *syntax.Expr) bool {
	return e.Kind == syntax.Local && e.Variable.Owner == g.function
}

// note records what the instruction just emitted reads from the register.
func (g *generator) note(register int, e *syntax.Expr) {
	if origin, text := g.describe(e); origin != "" {
		name := Source{Origin: origin, Text: text}
		if e.Kind == syntax.Index && e.Left.Kind == syntax.Global {
			name.Within = e.Left.Text
		}
		g.noteAs(register, name)
	}
}

func (g *generator) noteAs(register int, name Source) {
	name.pc, name.register = int32(g.here()-1), int32(register)
	g.notes.names = append(g.notes.names, name)
}

func (g *generator) describe(e *syntax.Expr) (Origin, string) {
	switch {
	case g.isOwnLocal(e):
		return FromLocal, e.Text
	case e.Kind == syntax.Local:
		return FromUpvalue, e.Text
	case e.Kind == syntax.Global:
		return FromGlobal, e.Text
	case e.Kind == syntax.Index && e.Right.Kind == syntax.String:
		return FromField, e.Right.Text
	case e.Kind == syntax.Index:
		return FromField, "?"
	case e.Kind == syntax.Method:
		return FromCall, e.Text
	case e.Kind == syntax.Call && e.Left.Kind != syntax.Call:
		if origin, text := g.describe(e.Left); origin != "" {
			return FromCall, text
		}
	}
	return "", ""
}
