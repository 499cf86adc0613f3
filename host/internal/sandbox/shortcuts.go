package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/sandbox/bytecode"
	"rulehost/host/internal/sandbox/layout"
)

// The library functions that rules call most cost far less than the call itself. These traps do
// their work in place, and decline anything unusual, which then takes the ordinary call.

// stepLoop runs one turn of a loop over ipairs or pairs, with the jump that follows it.
func (vm *VM) stepLoop(frame *layout.Frame, i bytecode.Instruction) bool {
	iterator, _ := vm.operand(frame, i.A()).(*lua.LFunction)
	t, isTable := vm.operand(frame, i.A()+1).(*lua.LTable)
	key := vm.operand(frame, i.A()+2)
	var value lua.LValue
	switch index, isNumber := key.(lua.LNumber); {
	case !isTable || i.C() > 2:
		return false
	case iterator == vm.library.nextKey:
		key, value = vm.after(t, key)
	case iterator == vm.library.nextItem && isNumber:
		key, value = boxed(float64(int(index)+1)), t.RawGetInt(int(index)+1)
	default:
		return false
	}
	back := bytecode.Instruction(frame.Fn.Proto.Code[frame.Pc])
	if frame.Pc++; value != lua.LNil {
		vm.setRegister(frame, i.A()+4, value)
		registers := vm.state.Registers.Values[frame.LocalBase+i.A():]
		registers[2], registers[3] = key, key
		frame.Pc += back.Jump()
	}
	return true
}

// length takes that of a string, a table without a metatable or a Sequence.
func (vm *VM) length(frame *layout.Frame, i bytecode.Instruction) bool {
	var n int
	operand := vm.operand(frame, i.B())
	if t, ok := operand.(*lua.LTable); ok && t.Metatable == lua.LNil {
		n = t.Len()
	} else if s, ok := operand.(lua.LString); ok {
		n = len(s)
	} else if sequence := asSequence(operand); sequence != nil {
		n = sequence.Len()
	} else {
		return false
	}
	vm.setRegister(frame, i.A(), boxed(float64(n)))
	return true
}

// callMath runs math.floor of a number, or math.min or math.max of two.
func (vm *VM) callMath(frame *layout.Frame, i bytecode.Instruction) bool {
	registers, base := vm.state.Registers, frame.LocalBase+i.A()
	end := base + i.B()
	if i.B() == 0 {
		end = registers.Top
	}
	fn, _ := registers.Values[base].(*lua.LFunction)
	arguments := registers.Values[base+1 : end]
	if len(arguments) == 0 || len(arguments) > 2 {
		return false
	}
	result, last := arguments[0], arguments[len(arguments)-1]
	a, aIsNumber := result.(lua.LNumber)
	b, bIsNumber := last.(lua.LNumber)
	switch lib := &vm.library; {
	case !aIsNumber || !bIsNumber:
		return false
	case fn == lib.floor:
		result = boxed(math.Floor(float64(a)))
	case fn == lib.min && b < a, fn == lib.max && b > a:
		result = last
	case fn != lib.min && fn != lib.max:
		return false
	}
	registers.Values[base], registers.Top = result, base+1
	return true
}
