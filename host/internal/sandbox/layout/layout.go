// Package layout is the one place that looks inside gopher-lua's structures. Their public
// methods cannot unwind an error without closing the callers' upvalues, say which instruction
// is running, or tell what a table costs.
//
// Each type repeats the leading fields of its original, and Check compares the two, so a
// program built with a gopher-lua that has moved a field refuses to run scripts.
package layout

import (
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// State is a lua.LState.
type State struct {
	_, _, _   unsafe.Pointer
	_         func()
	_         bool
	_         lua.Options
	_         int32
	Registers *Registers
	Calls     struct {
		_ unsafe.Pointer // the interface's type word
		*Calls
	}
	_            unsafe.Pointer
	Frame        *Frame
	_            bool
	OpenUpvalues *Upvalue // by rising register
	KeepUpvalues bool     // stops an error from closing the upvalues of every frame
}

// Registers is the stack of values. Slots that are not in use may hold a Go nil.
type Registers struct {
	Values []lua.LValue
	Top    int
}

// Calls is the fixed-size stack of frames.
type Calls struct {
	Frames []Frame
	Depth  int
}

// Frame is one running call.
type Frame struct {
	Index      int
	Fn         *lua.LFunction
	Parent     *Frame
	Pc         int // the instruction after the running one
	Base       int // the register of the function itself
	LocalBase  int
	ReturnBase int
	Arguments  int
	Results    int // how many are wanted, or lua.MultRet
	TailCalls  int
}

// Upvalue is a lua.Upvalue.
type Upvalue struct {
	Next     *Upvalue
	_        unsafe.Pointer
	Register int
}

// Table is a lua.LTable.
type Table struct {
	_        lua.LValue
	Array    []lua.LValue
	_        map[lua.LValue]lua.LValue
	Strings  map[string]lua.LValue
	Keys     []lua.LValue // every key ever set outside Array, oldest first
	KeyIndex map[lua.LValue]int
}

// Prototype is a lua.FunctionProto.
type Prototype struct {
	_          string
	_, _       int
	_, _, _, _ uint8
	_          [7][]byte
	Strings    []string // the constants again, for the instructions that take a name
}

// OfState looks inside a state, which must not use MinimizeStackMemory.
func OfState(l *lua.LState) *State { return (*State)(unsafe.Pointer(l)) }

// OfTable looks inside a table.
func OfTable(t *lua.LTable) *Table { return (*Table)(unsafe.Pointer(t)) }

// OfPrototype looks inside a compiled function.
func OfPrototype(p *lua.FunctionProto) *Prototype { return (*Prototype)(unsafe.Pointer(p)) }

// Bytes identifies the memory behind a string, which many values may share.
func Bytes(s lua.LString) *byte { return unsafe.StringData(string(s)) }

// Mark is a point of execution to come back to.
type Mark struct {
	frame      *Frame
	depth, top int
}

// Mark notes the present point.
func (s *State) Mark() Mark { return Mark{s.Frame, s.Calls.Depth, s.Registers.Top} }

// Unwind drops the calls and values above the mark, and closes their upvalues only.
func (s *State) Unwind(to Mark) {
	link := &s.OpenUpvalues
	for *link != nil && (*link).Register < to.top {
		link = &(*link).Next
	}
	for open := *link; open != nil; open = open.Next {
		(*lua.Upvalue)(unsafe.Pointer(open)).Close()
	}
	*link = nil
	if r := s.Registers; r.Top > to.top {
		clear(r.Values[to.top:r.Top])
		r.Top = to.top
	}
	s.Frame, s.Calls.Depth = to.frame, to.depth
}
