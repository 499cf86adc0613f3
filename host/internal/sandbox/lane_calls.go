package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/sandbox/bytecode"
	"rulehost/host/internal/sandbox/layout"
)

// The fast lane's calls and returns build the frames that the machine would, so either can finish what the other began.

// operandsOfCall also reports whether the stack has room for the call.
func (vm *VM) operandsOfCall(frame *layout.Frame, i bytecode.Instruction) (base, arguments int, fits bool) {
	registers := vm.state.Registers
	if base, arguments = frame.LocalBase+i.A(), i.B()-1; arguments < 0 {
		arguments = registers.Top - base - 1
	}
	return base, arguments, base+arguments+2*frameRoom <= len(registers.Values)
}

func (vm *VM) pushFrame(parent *layout.Frame, fn *lua.LFunction, base, arguments, results int) *layout.Frame {
	state := vm.state
	called := &state.Calls.Frames[state.Calls.Depth]
	called.Index, called.Fn, called.Parent, called.Pc = state.Calls.Depth, fn, parent, 0
	called.Base, called.LocalBase, called.ReturnBase = base, base+1, base
	called.Arguments, called.Results, called.TailCalls = arguments, results, 0
	state.Calls.Depth++
	state.Frame = called
	return called
}

// call begins a call of a Lua function, or makes the whole of one of a Go function.
func (vm *VM) call(frame *layout.Frame, i bytecode.Instruction, fn *lua.LFunction) bool {
	state := vm.state
	base, arguments, fits := vm.operandsOfCall(frame, i)
	if !fits || state.Calls.Depth == len(state.Calls.Frames) {
		return false
	}
	if !fn.IsG {
		if fn.Proto.IsVarArg != 0 {
			return false
		}
		vm.padArguments(vm.pushFrame(frame, fn, base, arguments, i.C()-1))
		return true
	}
	if lib := &vm.library; (fn == lib.floor || fn == lib.min || fn == lib.max) && i.C() <= 2 && vm.callMath(frame, i) {
		return true
	}
	called := vm.pushFrame(frame, fn, base, arguments, i.C()-1)
	state.Registers.Top = base + 1 + arguments
	count := fn.GFunction(vm.L)
	vm.giveBack(called, state.Registers.Top-count, count)
	return true
}

func (vm *VM) padArguments(frame *layout.Frame) {
	registers, proto := vm.state.Registers, frame.Fn.Proto
	registers.Top = frame.LocalBase + int(proto.NumParameters)
	for at := frame.LocalBase + min(frame.Arguments, int(proto.NumParameters)); at < registers.Top; at++ {
		registers.Values[at] = lua.LNil
	}
}

// giveBack ends a call whose results are in some of its registers.
func (vm *VM) giveBack(frame *layout.Frame, first, count int) {
	state, wanted := vm.state, frame.Results
	if wanted == lua.MultRet {
		wanted = count
	}
	values := state.Registers.Values
	for n := range wanted {
		result := lua.LNil
		if n < count {
			result = values[first+n]
		}
		values[frame.ReturnBase+n] = result
	}
	state.Registers.Top, state.Frame = frame.ReturnBase+wanted, frame.Parent
	state.Calls.Depth--
}

// hasOpenUpvalues reports whether a closure may still use a frame's locals, which only the machine can close.
func (vm *VM) hasOpenUpvalues(frame *layout.Frame) bool {
	for open := vm.state.OpenUpvalues; open != nil; open = open.Next {
		if open.Register >= frame.LocalBase {
			return true
		}
	}
	return false
}

func (vm *VM) leave(frame *layout.Frame, i bytecode.Instruction) bool {
	first, count := frame.LocalBase+i.A(), i.B()-1
	if i.B() == 0 {
		count = vm.state.Registers.Top - first
	}
	if vm.hasOpenUpvalues(frame) {
		return false
	}
	vm.giveBack(frame, first, count)
	return true
}

// tailCall gives the frame over to another Lua function.
func (vm *VM) tailCall(frame *layout.Frame, i bytecode.Instruction) bool {
	base, arguments, fits := vm.operandsOfCall(frame, i)
	values := vm.state.Registers.Values
	fn, _ := values[base].(*lua.LFunction)
	if fn == nil || fn.IsG || fn.Proto.IsVarArg != 0 || !fits || vm.hasOpenUpvalues(frame) {
		return false
	}
	copy(values[frame.Base:], values[base:base+1+arguments])
	frame.Fn, frame.Pc, frame.LocalBase, frame.Arguments = fn, 0, frame.Base+1, arguments
	frame.TailCalls++
	vm.padArguments(frame)
	return true
}

// Arguments are those of the Go function that is running. The slice is good until Lua is next called.
func (vm *VM) Arguments() []lua.LValue {
	return vm.state.Registers.Values[vm.state.Frame.LocalBase:vm.state.Registers.Top]
}

// Stack gives the next n places of the stack, for a function and its arguments. Fill them all, then call L.Call.
func (vm *VM) Stack(n int) []lua.LValue {
	registers := vm.state.Registers
	top := registers.Top
	if top+n > len(registers.Values) {
		for range n {
			vm.L.Push(lua.LNil)
		}
	}
	registers.Top = top + n
	return registers.Values[top:registers.Top]
}

// Take pops n values. The slice is good until something is next pushed.
func (vm *VM) Take(n int) []lua.LValue {
	registers := vm.state.Registers
	registers.Top -= n
	return registers.Values[registers.Top:][:n]
}
