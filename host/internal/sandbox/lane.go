package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/sandbox/bytecode"
	"rulehost/host/internal/sandbox/layout"
)

// The machine pays two indirect calls and a select for each instruction, and a call through a
// metatable for each field of a userdata. The fast lane does the plain cases of the commonest
// instructions in place, on the machine's own registers. It stops at anything else, an error
// included, and the machine goes on from there.

// Name is a field's name as it is written after a dot.
type Name = bytecode.Key

// Fields is implemented by the Value of a userdata whose named fields are reached without its metatable,
// which must give the same results. Both run in the script's own frame, and Field must not call Lua.
type Fields interface {
	Field(name Name) lua.LValue
	SetField(name Name, value lua.LValue)
}

// frameRoom is more than the registers of any one function.
const frameRoom = 260

// sprint runs the instructions that need no guard and call no Lua, and leaves Pc at the first that it does not.
func (vm *VM) sprint(frame *layout.Frame) {
	registers := vm.state.Registers
	if frame.LocalBase+frameRoom > len(registers.Values) {
		return // the machine will grow the stack
	}
	// Slices are read through these pointers each time, which is cheaper than saving them around each call.
	proto := frame.Fn.Proto
	notes, values := bytecode.NotesOf(proto), (*[frameRoom]lua.LValue)(registers.Values[frame.LocalBase:])
	pc, top, fuel := frame.Pc, registers.Top-frame.LocalBase, vm.fuel
	operand := func(index int) lua.LValue {
		if index >= bytecode.ConstantBit {
			return proto.Constants[index-bytecode.ConstantBit]
		}
		return values[index]
	}
	if proto.Code[pc] == uint32(bytecode.Trap) {
		pc++ // one begins each function and follows each call
	}
run:
	for ; fuel > 0; fuel-- {
		i := bytecode.Instruction(proto.Code[pc])
		var result lua.LValue
		switch op := i.Op(); op {
		case lua.OP_NOP:
			pc, fuel = pc+1, fuel+1
			continue
		case lua.OP_MOVE:
			result = values[i.B()&0xff]
		case lua.OP_LOADK:
			result = proto.Constants[i.Wide()]
		case lua.OP_LOADNIL:
			for register := i.A() + 1; register <= i.B(); register++ {
				values[register&0xff] = lua.LNil
			}
			result, top = lua.LNil, max(top, i.B()+1)
		case lua.OP_GETUPVAL:
			result = frame.Fn.Upvalues[i.B()].Value()
		case lua.OP_GETGLOBAL:
			name := &notes.Keys[i.Wide()]
			if result = vm.remembered(frame.Fn.Env, name); result == nil {
				result = vm.global(frame.Fn, *name)
			}
			if isNil(result) {
				break run
			}
		case lua.OP_GETTABLEKS, lua.OP_SELF:
			object := values[i.B()&0xff]
			if i.C() < bytecode.ConstantBit {
				break run
			}
			name := &notes.Keys[i.C()-bytecode.ConstantBit]
			if data, ok := object.(*lua.LUserData); !ok {
				result = plainField(object, name.Text)
			} else if fields, ok := data.Value.(Fields); ok {
				frame.Pc, vm.state.Registers.Top, vm.fuel = pc+1, frame.LocalBase+top, fuel
				result = fields.Field(*name)
				fuel = vm.fuel
			}
			if result == nil {
				break run
			} else if op == lua.OP_SELF {
				values[i.A()+1], top = object, max(top, i.A()+2)
			}
		case lua.OP_GETTABLE:
			t, ok := values[i.B()&0xff].(*lua.LTable)
			if !ok {
				break run
			}
			if result = t.RawGet(operand(i.C())); result == lua.LNil && t.Metatable != lua.LNil {
				break run
			}
		case lua.OP_ADD, lua.OP_SUB, lua.OP_MUL, lua.OP_DIV:
			a, aIsNumber := operand(i.B()).(lua.LNumber)
			b, bIsNumber := operand(i.C()).(lua.LNumber)
			if !aIsNumber || !bIsNumber {
				break run
			}
			result = boxed(arithmetic(op, float64(a), float64(b)))
		case lua.OP_UNM:
			a, ok := operand(i.B()).(lua.LNumber)
			if !ok {
				break run
			}
			result = boxed(-float64(a))
		case lua.OP_NOT:
			result = lua.LBool(!truthy(values[i.B()&0xff]))
		case lua.OP_LOADBOOL:
			result = lua.LBool(i.B() != 0)
			pc += min(i.C(), 1)
		case lua.OP_JMP:
			pc += 1 + i.Jump()
			continue
		case lua.OP_TEST:
			pc = branch(proto.Code, pc, truthy(values[i.A()]) == (i.C() != 0))
			continue
		case lua.OP_EQ:
			equal, sure := plainEqual(operand(i.B()), operand(i.C()))
			if !sure {
				break run
			}
			pc = branch(proto.Code, pc, equal == (i.A() != 0))
			continue
		case lua.OP_LT, lua.OP_LE:
			a, aIsNumber := operand(i.B()).(lua.LNumber)
			b, bIsNumber := operand(i.C()).(lua.LNumber)
			if !aIsNumber || !bIsNumber {
				break run
			}
			pc = branch(proto.Code, pc, (a < b || op == lua.OP_LE && a == b) == (i.A() != 0))
			continue
		case lua.OP_FORLOOP: // its three numbers were checked on the way in
			index, _ := values[i.A()].(lua.LNumber)
			limit, _ := values[i.A()+1].(lua.LNumber)
			step, _ := values[i.A()+2].(lua.LNumber)
			if index, pc = index+step, pc+1; step > 0 && index <= limit || step <= 0 && index >= limit {
				result = boxed(float64(index))
				values[i.A()], values[i.A()+3], top, pc = result, result, max(top, i.A()+4), pc+i.Jump()
			}
			continue
		case lua.OP_CALL:
			fn, _ := values[i.A()].(*lua.LFunction)
			if fn == nil || !fn.IsG {
				break run
			}
			if frame.Pc, vm.state.Registers.Top, vm.fuel = pc+1, frame.LocalBase+top, fuel-1; !vm.callGo(frame, i, fn) {
				break run
			}
			// The function may have run Lua, and so moved the stack. The trap that follows each call is skipped.
			values = (*[frameRoom]lua.LValue)(vm.state.Registers.Values[frame.LocalBase:])
			if pc, top, fuel = pc+1, vm.state.Registers.Top-frame.LocalBase, vm.fuel+1; proto.Code[pc] == uint32(bytecode.Trap) {
				pc++
			}
			continue
		default:
			break run
		}
		values[i.A()], top = result, max(top, i.A()+1)
		pc++
	}
	frame.Pc, vm.state.Registers.Top, vm.fuel = pc, frame.LocalBase+top, fuel
}

// branch is where a test leads. A jump always follows it.
func branch(code []uint32, pc int, taken bool) int {
	if taken {
		return pc + 2 + bytecode.Instruction(code[pc+1]).Jump()
	}
	return pc + 2
}

func truthy(v lua.LValue) bool {
	if b, ok := v.(lua.LBool); ok {
		return bool(b)
	}
	return !isNil(v)
}

// isNil is quicker than comparing two interfaces, which calls the runtime.
func isNil(v lua.LValue) bool {
	_, is := v.(*lua.LNilType)
	return is
}

func arithmetic(op int, a, b float64) float64 {
	switch op {
	case lua.OP_ADD:
		return a + b
	case lua.OP_SUB:
		return a - b
	case lua.OP_MUL:
		return a * b
	}
	return a / b
}

// plainEqual compares two values, unless __eq might have a say.
func plainEqual(a, b lua.LValue) (equal, sure bool) {
	switch a := a.(type) {
	case lua.LNumber:
		b, ok := b.(lua.LNumber)
		return ok && a == b, true
	case lua.LString:
		b, ok := b.(lua.LString)
		return ok && a == b, true
	case *lua.LFunction:
		b, _ := b.(*lua.LFunction)
		return a == b, true
	case *lua.LUserData:
		b, ok := b.(*lua.LUserData)
		return a == b, !ok || a == b || metamethod(a, "__eq") == lua.LNil
	case *lua.LTable:
		b, ok := b.(*lua.LTable)
		return a == b, !ok || a == b || a.Metatable == lua.LNil
	}
	return a == b, true
}

// plainField reads a table's field, or that of the table that is its __index. It gives a Go nil for any other case.
func plainField(object lua.LValue, name string) lua.LValue {
	for range 2 {
		t, ok := object.(*lua.LTable)
		if !ok {
			break
		}
		if v := t.RawGetString(name); v != lua.LNil || t.Metatable == lua.LNil {
			return v
		}
		object = metamethod(t, "__index")
	}
	return nil
}

// global is a remembered value. A game's scripts and its content have an environment each, and mostly read the same names.
type global [2]struct {
	env   *lua.LTable
	value lua.LValue
}

// remembered gives a Go nil for a global that has to be looked up.
func (vm *VM) remembered(env *lua.LTable, name *Name) lua.LValue {
	if int(name.Symbol) >= len(vm.globals) {
		return nil
	}
	known := &vm.globals[name.Symbol]
	if known[0].env == env {
		return known[0].value
	} else if known[1].env == env {
		return known[1].value
	}
	return nil
}

// global reads a global without its metatable. Those of a frozen environment cannot change, so they are remembered.
func (vm *VM) global(fn *lua.LFunction, name Name) lua.LValue {
	if missing := int(name.Symbol) + 1 - len(vm.globals); missing > 0 {
		vm.globals = append(vm.globals, make([]global, missing)...)
	}
	known := &vm.globals[name.Symbol]
	value := fn.Env.RawGetString(name.Text)
	if _, frozen := vm.frozenTables[fn.Env]; frozen && name.Symbol != 0 {
		known[1] = known[0]
		known[0].env, known[0].value = fn.Env, value
	}
	return value
}
