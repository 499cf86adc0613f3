package sandbox

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/sandbox/bytecode"
	"rulehost/host/internal/sandbox/layout"
	"rulehost/host/internal/sandbox/number"
	"rulehost/host/internal/text"
)

// takeOver runs from a bytecode.Trap up to the next instruction that it leaves to the machine.
func (vm *VM) takeOver() {
	// The frames above this depth are ours, and no Go code waits for them to return.
	for depth := vm.state.Calls.Depth; ; {
		if fastLane {
			vm.sprint(depth)
		}
		frame := vm.state.Frame
		frame.Pc++
		if vm.fuel--; vm.fuel < 0 {
			vm.checkLimits()
			frame.Pc, vm.fuel = frame.Pc-1, vm.fuel+1
			continue
		}
		i := bytecode.Instruction(frame.Fn.Proto.Code[frame.Pc-1])
		if !vm.carryOut(frame, i) {
			frame.Pc, vm.fuel = frame.Pc-1, vm.fuel+1 // it is counted when the machine runs it
			return
		}
	}
}

// carryOut deals with an instruction that sprint stopped at. It either does it, or checks it and leaves it to the machine.
func (vm *VM) carryOut(frame *layout.Frame, i bytecode.Instruction) (done bool) {
	proto := frame.Fn.Proto
	switch i.Op() {
	case lua.OP_TAILCALL:
		vm.noteTailCall(frame)
		return fastLane && vm.tailCall(frame, i)
	case lua.OP_NOP:
		vm.fuel++
		return true
	case lua.OP_SETTABLE:
		if data, ok := vm.operand(frame, i.A()).(*lua.LUserData); fastLane && ok && i.B() >= bytecode.ConstantBit {
			name := &bytecode.NotesOf(proto).Keys[i.B()-bytecode.ConstantBit].Name
			if name.Text != "" && vm.options.Fields.SetField(data.Value, name, vm.operand(frame, i.C())) {
				return true
			}
		}
		vm.store(vm.operand(frame, i.A()), vm.operand(frame, i.B()), vm.operand(frame, i.C()))
		return true
	case lua.OP_SETGLOBAL:
		vm.store(frame.Fn.Env, proto.Constants[i.Wide()], vm.operand(frame, i.A()))
		return true
	case lua.OP_CONCAT:
		vm.setRegister(frame, i.A(), vm.concat(frame, i.B(), i.C()))
		return true
	case lua.OP_MOD, lua.OP_POW:
		a, aIsNumber := vm.operand(frame, i.B()).(lua.LNumber)
		b, bIsNumber := vm.operand(frame, i.C()).(lua.LNumber)
		if !aIsNumber || !bIsNumber {
			return false
		}
		if i.Op() == lua.OP_MOD {
			vm.setRegister(frame, i.A(), boxed(modulo(float64(a), float64(b))))
		} else {
			vm.setRegister(frame, i.A(), boxed(vm.power(float64(a), float64(b))))
		}
		return true
	case lua.OP_LEN:
		return vm.length(frame, i)
	case lua.OP_TFORLOOP:
		return vm.stepLoop(frame, i)
	case lua.OP_SETUPVAL:
		vm.checkUpvalue(frame.Fn.Upvalues[i.B()], proto.DbgUpvalues[i.B()])
	case lua.OP_VARARG:
		vm.Charge(frame.Arguments / slotsMoved)
	case lua.OP_FORPREP:
		vm.checkLoopBounds(frame, i.A())
	}
	return false
}

func (vm *VM) operand(frame *layout.Frame, index int) lua.LValue {
	if index >= bytecode.ConstantBit {
		return frame.Fn.Proto.Constants[index-bytecode.ConstantBit]
	}
	return vm.state.Registers.Values[frame.LocalBase+index]
}

func (vm *VM) setRegister(frame *layout.Frame, index int, value lua.LValue) {
	registers := vm.state.Registers
	for index += frame.LocalBase; registers.Top <= index; {
		vm.L.Push(lua.LNil)
	}
	registers.Values[index] = value
}

func metamethod(v lua.LValue, event string) lua.LValue {
	var meta lua.LValue
	switch v := v.(type) {
	case *lua.LTable:
		meta = v.Metatable
	case *lua.LUserData:
		meta = v.Metatable
	}
	if t, ok := meta.(*lua.LTable); ok {
		return t.RawGetString(event)
	}
	return lua.LNil
}

// call gives the first result of a function.
func call(l *lua.LState, fn lua.LValue, args ...lua.LValue) lua.LValue {
	l.Push(fn)
	for _, arg := range args {
		l.Push(arg)
	}
	l.Call(len(args), 1)
	result := l.Get(-1)
	l.Pop(1)
	return result
}

func (vm *VM) store(object, key, value lua.LValue) {
	for range lua.MaxTableGetLoop {
		if data, ok := object.(*lua.LUserData); ok {
			if setter, ok := data.Value.(Setter); ok {
				setter.Set(vm.L, key, value)
				return
			}
		}
		handler := metamethod(object, "__newindex")
		if t, ok := object.(*lua.LTable); ok && (handler == lua.LNil || t.RawGet(key) != lua.LNil) {
			vm.checkWritable(t, key)
			vm.put(t, key, value)
			return
		}
		switch handler.Type() {
		case lua.LTNil:
			vm.Fail(vm.misuse("attempt to index %s", object, running(vm.state.Frame).A()))
		case lua.LTFunction:
			call(vm.L, handler, object, key, value)
			return
		default:
			object = handler
		}
	}
	vm.fail(metatableLoop)
}

func (vm *VM) checkLoopBounds(frame *layout.Frame, first int) {
	for i, what := range [...]string{"initial value", "limit", "step"} {
		bound := vm.operand(frame, first+i)
		if _, ok := bound.(lua.LNumber); ok {
			continue
		}
		n, ok := vm.toNumber(bound)
		if !ok {
			vm.fail("'for' %s must be a number, not %s", text.Fault(what), vm.describe(bound, first+i))
		}
		vm.setRegister(frame, first+i, boxed(n))
	}
}

func modulo(a, b float64) float64 {
	// The conversion forbids a fused multiply-add, which only some processors have.
	return a - float64(math.Floor(a/b)*b)
}

// asText gives the text of a string or a number.
func asText(v lua.LValue) (string, bool) {
	switch v := v.(type) {
	case lua.LString:
		return string(v), true
	case lua.LNumber:
		return number.Format(float64(v)), true
	}
	return "", false
}

// concat joins a range of registers from the right, each run of plain text in one go.
func (vm *VM) concat(frame *layout.Frame, first, last int) lua.LValue {
	result := vm.operand(frame, last)
	for next := last; next > first; {
		from := next
		for from > first && lua.LVCanConvToString(result) && lua.LVCanConvToString(vm.operand(frame, from-1)) {
			from--
		}
		if from < next {
			values := vm.state.Registers.Values[frame.LocalBase:]
			result, next = vm.join(values[from:next], result), from
			continue
		}
		next--
		left := vm.operand(frame, next)
		handler := metamethod(left, "__concat")
		if handler == lua.LNil {
			handler = metamethod(result, "__concat")
		}
		if handler == lua.LNil {
			if lua.LVCanConvToString(left) {
				left, next = result, next+1
			}
			vm.Fail(vm.misuse("attempt to concatenate %s", left, next))
		}
		result = call(vm.L, handler, left, result)
	}
	return result
}

func (vm *VM) join(values []lua.LValue, last lua.LValue) lua.LValue {
	parts := make([]string, 0, 8)
	tail, _ := asText(last)
	length := len(tail)
	for _, v := range values {
		part, _ := asText(v)
		parts, length = append(parts, part), length+len(part)
	}
	vm.chargeString(length)
	return vm.newString(strings.Join(append(parts, tail), ""))
}
