// Package sandbox compiles and runs Lua that nobody has vetted. It knows nothing of games.
//
// Compile a file once, give each goroutine a VM and each pack an Env, and call into Lua only
// inside Protect:
//
//	chunk, err := sandbox.Compile("thorns.lua", source)
//	vm := sandbox.New(sandbox.Options{Print: show, Random: draw})
//	env := vm.NewEnv(globals)
//	err = vm.Protect(func() {
//		vm.L.Push(env.Load(chunk))
//		vm.L.Call(0, 0)
//	})
//	vm.Freeze(definitions...)
//
// Code runs on gopher-lua's machine, which calls back before each instruction. That call counts
// the budget (budget.go) and carries out the instructions that need a guard (traps.go).
// Go functions raise errors with Fail and BadArgument, and should Charge for work that grows with their input.
package sandbox

import (
	"fmt"
	"runtime/debug"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/sandbox/bytecode"
	"rulehost/host/internal/sandbox/layout"
	"rulehost/host/internal/text"
)

const (
	maxCalls     = 5000
	maxStackSize = 1 << 17
	stackStep    = 1 << 11
)

// Options connect scripts to the host. Any may be nil.
type Options struct {
	// Print receives each line of print.
	Print func(line string)
	// Random gives a number from 0 to n-1, for math.random.
	Random func(n int) int
	Fields Fields
}

// Setter is implemented by the Value of a userdata that takes indexed stores without __newindex.
// Set runs in the script's own frame: there are no arguments on the stack.
type Setter interface {
	Set(L *lua.LState, key, value lua.LValue)
}

// Sequence is implemented by the Value of a userdata that the library treats as a table.
type Sequence interface {
	// Table gives the contents, in a table that the library may change.
	Table() *lua.LTable
	// View gives the contents in a table that is only read, and may thus be given again.
	View() *lua.LTable
	// Store receives the first after a change.
	Store(L *lua.LState, t *lua.LTable)
	// Len is what # gives, as its __len does.
	Len() int
}

// VM is one Lua state, for use by one goroutine at a time.
type VM struct {
	L *lua.LState

	state   *layout.State
	options Options
	meter
	account
	heap    heapWatch
	depth   int // of Protect calls
	library library
	envs    []*Env
	chunks  map[string]*Chunk
	symbols bytecode.Symbols

	frozenTables   map[*lua.LTable]struct{}
	frozenUpvalues map[*lua.Upvalue]struct{}
	// sealed holds, for this step, the tables that must no longer change, each with the reason.
	sealed map[*lua.LTable]string
	// tailCalls remembers, by depth, the last few places that gave their frame away, so that a trace still shows them.
	tailCalls [][keptTailCalls]callSite
	// badArgument is the wording of what BadArgument is raising, since gopher-lua carries only a string.
	badArgument text.Text
}

// Usable says why scripts cannot run in this program, if they cannot. Compile asks it first.
func Usable() error {
	if err := layout.Check(); err != nil {
		return text.T("this program was built with a gopher-lua that rulehost cannot use (%s differs): build it with github.com/yuin/gopher-lua %s",
			"ce programme a été compilé avec un gopher-lua inutilisable par rulehost (%s diffère) : compilez-le avec github.com/yuin/gopher-lua %s").F(err, layout.Version)
	}
	return nil
}

// New makes a VM with no environment yet. Usable must have given nil.
func New(options Options) *VM {
	l := lua.NewState(lua.Options{
		SkipOpenLibs: true, CallStackSize: maxCalls,
		RegistrySize: stackStep, RegistryGrowStep: stackStep, RegistryMaxSize: maxStackSize,
	})
	vm := &VM{
		L: l, state: layout.OfState(l), options: options,
		chunks:         map[string]*Chunk{},
		symbols:        bytecode.NewSymbols(),
		frozenTables:   map[*lua.LTable]struct{}{},
		frozenUpvalues: map[*lua.Upvalue]struct{}{},
	}
	if vm.timeLimit = maxDuration; options.Fields == nil {
		vm.options.Fields = noFields{}
	}
	l.G.MainThread, l.G.CurrentThread = l, l
	l.Panic = func(l *lua.LState) { panic(raised{l.Get(-1)}) }
	l.SetContext((*hook)(vm))
	vm.openLibrary()
	return vm
}

// The values that a failure panics with.
type (
	raised  struct{ value lua.LValue }
	aborted struct{ err error }
)

// Abort leaves any depth of Go and Lua. The innermost Protect returns exactly err.
func Abort(err error) { panic(aborted{err}) }

// Protect runs one step, with fresh limits unless it is nested in another. Any Lua error,
// exhausted limit or Go panic comes back as *Error, and the VM can be used again.
func (vm *VM) Protect(fn func()) (err error) {
	if vm.depth == 0 {
		if vm.shared != nil {
			if err := vm.admit(); err != nil {
				return err
			}
		}
		vm.startStep()
		vm.sealed = nil
	}
	vm.depth++
	vm.state.KeepUpvalues = true
	mark, finished := vm.state.Mark(), false
	defer func() {
		vm.depth--
		if !finished {
			err = vm.failure(recover())
			vm.state.Unwind(mark)
		}
		if vm.depth == 0 && vm.shared != nil {
			vm.pay()
			vm.shared.Pause()
		}
		if vm.heap.looked && vm.depth == 0 {
			vm.restHeap()
		}
	}()
	fn()
	finished = true
	return nil
}

// failure runs while the frames are still as they were when the panic began.
func (vm *VM) failure(cause any) error {
	switch c := cause.(type) {
	case aborted:
		return c.err
	case *Error:
		return c
	case raised:
		return vm.faultAt(vm.luaFrame(), vm.explain(c.value))
	}
	if vm.state.Registers.Top > maxStackSize-stackStep {
		// gopher-lua trips over its own report when a tail call overflows the stack.
		return vm.faultAt(vm.luaFrame(), text.Fault(stackOverflow))
	}
	what := strings.TrimPrefix(fmt.Sprint(cause), "runtime error: ")
	e := vm.faultAt(vm.luaFrame(), text.Fault("the host failed while running this, which is a bug to report (%s)").F(what))
	e.cause = fmt.Errorf("%v\n%s", cause, debug.Stack())
	return e
}

// Fail raises an error at the innermost Lua frame.
func (vm *VM) Fail(message text.Text) { panic(vm.faultAt(vm.luaFrame(), message)) }

func (vm *VM) fail(format string, args ...any) { vm.Fail(text.Fault(format).F(args...)) }

// BadArgument raises an error about an argument of the running Go function.
func (vm *VM) BadArgument(rank int, format string, args ...any) {
	vm.badArgument = text.Fault(format).F(args...)
	vm.L.ArgError(rank, vm.badArgument.EN)
}

func (vm *VM) faultAt(frame *layout.Frame, message text.Text) *Error {
	const longestMessage = 4096
	e := &Error{}
	if frame != nil {
		at := position(frame)
		e.File, e.Line = at.File, at.Line
		if notes := bytecode.NotesOf(frame.Fn.Proto); notes != nil {
			e = notes.Owner.(*Chunk).Fault(at.Line, "")
		}
	}
	e.Trace = vm.Callers()
	return e.Say(text.T(text.Safe(clip(message.EN, longestMessage)), text.Safe(clip(message.FR, longestMessage))))
}

// Fault makes an error that points at a line of a chunk that this VM has loaded.
func (vm *VM) Fault(at Position, message string) *Error {
	if chunk := vm.chunks[at.File]; chunk != nil {
		return chunk.Fault(at.Line, message)
	}
	return &Error{File: at.File, Line: at.Line, Message: message}
}

func nearestLua(frame *layout.Frame) *layout.Frame {
	for frame != nil && frame.Fn.IsG {
		frame = frame.Parent
	}
	return frame
}

func (vm *VM) luaFrame() *layout.Frame { return nearestLua(vm.state.Frame) }

func position(frame *layout.Frame) Position {
	p := frame.Fn.Proto
	return Position{p.SourceName, p.DbgSourcePositions[max(frame.Pc-1, 0)]}
}

// Where is the position of the innermost Lua frame, or "" and 0 outside Lua.
func (vm *VM) Where() (file string, line int) {
	frame := vm.luaFrame()
	if frame == nil {
		return "", 0
	}
	at := position(frame)
	return at.File, at.Line
}

// Callers lists the Lua frames, innermost first.
func (vm *VM) Callers() []Position {
	var all []Position
	for frame := vm.luaFrame(); frame != nil; frame = nearestLua(frame.Parent) {
		all = append(all, position(frame))
		for n := frame.TailCalls - 1; n >= max(frame.TailCalls-keptTailCalls, 0) && frame.Index < len(vm.tailCalls); n-- {
			if site := vm.tailCalls[frame.Index][n%keptTailCalls]; site.proto != nil {
				all = append(all, Position{site.proto.SourceName, site.proto.DbgSourcePositions[site.pc]})
			}
		}
	}
	return all
}

const keptTailCalls = 4

type callSite struct {
	proto *lua.FunctionProto
	pc    int
}

// noteTailCall is called as a frame is about to be given away.
func (vm *VM) noteTailCall(frame *layout.Frame) {
	for frame.Index >= len(vm.tailCalls) {
		vm.tailCalls = append(vm.tailCalls, [keptTailCalls]callSite{})
	}
	vm.tailCalls[frame.Index][frame.TailCalls%keptTailCalls] = callSite{frame.Fn.Proto, frame.Pc - 1}
}
