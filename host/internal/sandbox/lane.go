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

// frameRoom is more than the registers of any one function.
const frameRoom = 260

type window = *[frameRoom]lua.LValue

// sprint runs the commonest instructions, and leaves Pc at the first that it does not. It returns from
// no frame at or under depth. The fuel is looked at where code can run again: at jumps and calls.
func (vm *VM) sprint(depth int) {
	// Slices are read through pointers each time, which is cheaper than saving them around each call.
	var (
		frame  *layout.Frame
		proto  *lua.FunctionProto
		notes  *bytecode.Notes
		values window
		pc     int
	)
resume:
	frame = vm.state.Frame
	if registers := vm.state.Registers.Values; frame.LocalBase+frameRoom <= len(registers) {
		values = window(registers[frame.LocalBase:])
	} else {
		return // the machine will grow the stack
	}
	proto, pc = frame.Fn.Proto, frame.Pc
	if notes = bytecode.NotesOf(proto); proto.Code[pc] == uint32(bytecode.Trap) {
		pc++ // one begins each function and follows each call
	}
	if vm.fuel <= 0 {
		goto stop
	}
	for {
		i := bytecode.Instruction(proto.Code[pc])
		vm.fuel--
		switch i.Op() {
		case lua.OP_NOP:
			vm.fuel++
		case lua.OP_MOVE:
			values[i.A()] = values[i.B()&0xff]
		case lua.OP_LOADK:
			values[i.A()] = proto.Constants[i.Wide()]
		case lua.OP_LOADNIL:
			for register := i.A(); register <= i.B(); register++ {
				values[register&0xff] = lua.LNil
			}
		case lua.OP_GETUPVAL:
			values[i.A()] = frame.Fn.Upvalues[i.B()].Value()
		case lua.OP_GETGLOBAL:
			key := &notes.Keys[i.Wide()]
			if key.From == frame.Fn.Env {
				values[i.A()] = key.Value
			} else if result := vm.ownField(frame.Fn.Env, key); !isNil(result) {
				values[i.A()] = result
			} else {
				goto decline
			}
		case lua.OP_GETTABLEKS, lua.OP_SELF:
			if i.C() < bytecode.ConstantBit {
				goto decline
			} else if i.Op() == lua.OP_SELF {
				values[i.A()+1] = values[i.B()&0xff]
			}
			var result lua.LValue
			key, target := &notes.Keys[i.C()-bytecode.ConstantBit], &values[i.A()]
			if data, ok := values[i.B()&0xff].(*lua.LUserData); ok {
				frame.Pc = pc + 1
				result = vm.options.Fields.Field(data.Value, &key.Name)
			} else if t, ok := values[i.B()&0xff].(*lua.LTable); ok && t == key.From {
				result = key.Value
			} else if ok {
				result = vm.tableField(t, key)
			}
			if result == nil {
				goto decline
			}
			*target = result
		case lua.OP_GETTABLE:
			t, ok := values[i.B()&0xff].(*lua.LTable)
			if !ok {
				goto decline
			}
			result := t.RawGet(operand(proto, values, i.C()))
			if isNil(result) && !isNil(t.Metatable) {
				goto decline
			}
			values[i.A()] = result
		case lua.OP_ADD, lua.OP_SUB, lua.OP_MUL, lua.OP_DIV:
			a, aIsNumber := operand(proto, values, i.B()).(lua.LNumber)
			b, bIsNumber := operand(proto, values, i.C()).(lua.LNumber)
			if !aIsNumber || !bIsNumber {
				goto decline
			}
			values[i.A()] = boxed(arithmetic(i.Op(), float64(a), float64(b)))
		case lua.OP_UNM:
			a, ok := operand(proto, values, i.B()).(lua.LNumber)
			if !ok {
				goto decline
			}
			values[i.A()] = boxed(-float64(a))
		case lua.OP_NOT:
			values[i.A()] = lua.LBool(!truthy(values[i.B()&0xff]))
		case lua.OP_LOADBOOL:
			values[i.A()] = lua.LBool(i.B() != 0)
			pc += min(i.C(), 1)
		case lua.OP_JMP:
			goto jump
		case lua.OP_TEST:
			if pc++; truthy(values[i.A()]) == (i.C() != 0) {
				goto jump
			}
		case lua.OP_EQ:
			equal, sure := plainEqual(operand(proto, values, i.B()), operand(proto, values, i.C()))
			if !sure {
				goto decline
			}
			if pc++; equal == (i.A() != 0) {
				goto jump
			}
		case lua.OP_LT, lua.OP_LE:
			a, aIsNumber := operand(proto, values, i.B()).(lua.LNumber)
			b, bIsNumber := operand(proto, values, i.C()).(lua.LNumber)
			if !aIsNumber || !bIsNumber {
				goto decline
			}
			if pc++; (a < b || a == b && i.Op() == lua.OP_LE) == (i.A() != 0) {
				goto jump
			}
		case lua.OP_FORLOOP: // its three numbers were checked on the way in
			index, _ := values[i.A()].(lua.LNumber)
			limit, _ := values[i.A()+1].(lua.LNumber)
			step, _ := values[i.A()+2].(lua.LNumber)
			if index += step; step > 0 && index <= limit || step <= 0 && index >= limit {
				next := boxed(float64(index))
				values[i.A()], values[i.A()+3] = next, next
				goto jump
			}
		case lua.OP_CALL:
			fn, _ := values[i.A()].(*lua.LFunction)
			if frame.Pc = pc + 1; fn == nil || !vm.call(frame, i, fn) {
				goto decline
			} else if !fn.IsG || values != window(vm.state.Registers.Values[frame.LocalBase:]) {
				goto resume // a Go function may have run Lua, and so moved the stack
			}
			pc++ // over the trap that follows each call
		case lua.OP_RETURN:
			if vm.state.Calls.Depth <= depth || !vm.leave(frame, i) {
				goto decline
			}
			goto resume
		case lua.OP_SETTABLE, lua.OP_LEN, lua.OP_TFORLOOP:
			frame.Pc, vm.state.Registers.Top = pc+1, frame.LocalBase+notes.Registers
			if !vm.carryOut(frame, i) {
				goto decline
			} else if vm.fuel <= 0 || values != window(vm.state.Registers.Values[frame.LocalBase:]) {
				goto resume
			}
			pc = frame.Pc
			continue
		default:
			goto decline
		}
		pc++
		continue
	jump: // a test is always followed by one
		if pc += 1 + bytecode.Instruction(proto.Code[pc]).Jump(); vm.fuel <= 0 {
			goto stop
		}
	}
decline:
	vm.fuel++
stop:
	frame.Pc = pc
	vm.coverRegisters(frame, notes)
}

// coverRegisters moves the top of the stack over all that the lane may have written, since the machine and Go functions
// take what lies above for free. It stays where it marks the end of a call's results, which an instruction is about to use.
func (vm *VM) coverRegisters(frame *layout.Frame, notes *bytecode.Notes) {
	pc := frame.Pc
	for frame.Fn.Proto.Code[pc] == uint32(bytecode.Trap) {
		pc++
	}
	if !bytecode.Instruction(frame.Fn.Proto.Code[pc]).UsesTop() {
		vm.state.Registers.Top = frame.LocalBase + notes.Registers
	}
}

func operand(proto *lua.FunctionProto, values window, index int) lua.LValue {
	if index >= bytecode.ConstantBit {
		return proto.Constants[index-bytecode.ConstantBit]
	}
	return values[index&0xff]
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
	if a, ok := a.(lua.LString); ok {
		b, ok := b.(lua.LString)
		return ok && a == b, true
	}
	if a, ok := a.(lua.LNumber); ok {
		b, ok := b.(lua.LNumber)
		return ok && a == b, true
	}
	switch a := a.(type) {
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
