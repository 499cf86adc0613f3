// Package bytecode turns a syntax tree into instructions for gopher-lua's virtual machine.
//
// It stands in for gopher-lua's own compiler, which gets ordinary code wrong (swapped locals,
// chains of `and`, upvalues after `break`, long table constructors…), takes quadratic time over
// constants, and keeps no names for error messages.
package bytecode

import lua "github.com/yuin/gopher-lua"

// Instruction is one word of gopher-lua's code.
type Instruction uint32

// Trap hands control to the sandbox, and is a no-op to the machine. It goes before each instruction that
// the sandbox must check, and wherever its fast lane should take over again.
const Trap = Instruction(lua.OP_NOP) << 26

// ConstantBit marks an operand as the index of a constant rather than a register.
const ConstantBit = 1 << 8

const (
	maxOperand = 1<<9 - 1
	maxWide    = 1<<18 - 1
	maxJump    = maxWide >> 1
)

func encode(op, a, b, c int) uint32 { return uint32(op<<26 | a<<18 | c<<9 | b) }

// Op is one of lua.OP_*.
func (i Instruction) Op() int { return int(i >> 26) }

// A is the first operand, a register.
func (i Instruction) A() int { return int(i>>18) & 0xff }

// B is the second operand.
func (i Instruction) B() int { return int(i) & maxOperand }

// C is the third operand.
func (i Instruction) C() int { return int(i>>9) & maxOperand }

// Wide is B and C read as one operand.
func (i Instruction) Wide() int { return int(i) & maxWide }

// Jump is how far a jump goes, from the instruction after it.
func (i Instruction) Jump() int { return i.Wide() - maxJump }

// UsesTop reports whether its operands go up to the top of the stack, where a call or `...` has just left its results.
func (i Instruction) UsesTop() bool {
	op := i.Op()
	return i.B() == 0 && (op == lua.OP_CALL || op == lua.OP_TAILCALL || op == lua.OP_RETURN || op == lua.OP_SETLIST)
}

// Origin is the sort of place that a value was read from.
type Origin string

// The origins, as Lua's error messages word them.
const (
	FromLocal   Origin = "local"
	FromUpvalue Origin = "upvalue"
	FromGlobal  Origin = "global"
	FromField   Origin = "field"
	FromMethod  Origin = "method"
	FromCall    Origin = "the result of"
)

// Source is what the source calls the value in a register as one instruction reads it.
type Source struct {
	Origin       Origin
	Text         string
	Within       string // for a field of a global, that global
	pc, register int32
}

// Notes are what is kept about a function to run it quickly and to explain its errors.
type Notes struct {
	// Keys has an entry for each constant, filled for those that name a field or a global.
	Keys []Key
	// Registers is how many the function uses at most.
	Registers int
	// Owner is the value given to Generate.
	Owner any
	// Variables are the names of the function's locals and upvalues.
	Variables []string
	names     []Source
}

// NotesOf finds the notes, which travel as the function's last constant. It gives nil for a foreign function.
func NotesOf(p *lua.FunctionProto) *Notes {
	if len(p.Constants) == 0 {
		return nil
	}
	notes, _ := p.Constants[len(p.Constants)-1].(*Notes)
	return notes
}

// String makes Notes a lua.LValue.
func (*Notes) String() string { return "notes" }

// Type makes Notes a lua.LValue.
func (*Notes) Type() lua.LValueType { return lua.LTUserData }

// Source finds the name of an operand. Its Origin is empty if it has none.
func (n *Notes) Source(pc, register int) Source {
	for _, name := range n.names {
		if int(name.pc) == pc && int(name.register) == register {
			return name
		}
	}
	return Source{}
}
