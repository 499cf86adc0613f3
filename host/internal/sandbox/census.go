package sandbox

import (
	"slices"
	"strings"
	"time"
	"weak"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/sandbox/layout"
)

// census lists what a VM's scripts make, so that a weighing also finds what they gave the host and
// can no longer reach, such as definitions not yet frozen. The pointers are weak: garbage drops out.
type census struct {
	tables    []weak.Pointer[lua.LTable]
	functions []weak.Pointer[lua.LFunction]
	strings   []weakString
	// awaited is the register, counted from 1, where the running instruction is to put a new table or function.
	awaited int
}

type weakString struct {
	bytes  weak.Pointer[byte]
	length int
}

// censusHook takes the place of hook during a census, which thus costs nothing at other times.
type censusHook struct{ *hook }

func (vm *VM) startCensus() {
	vm.heap.census = &census{}
	vm.L.SetContext(censusHook{(*hook)(vm)})
}

func (vm *VM) endCensus() {
	vm.heap.census = nil
	vm.L.SetContext((*hook)(vm))
}

// Done sees each table and function being made, since the fast lane leaves both to the machine.
func (h censusHook) Done() <-chan struct{} {
	c := h.heap.census
	if c.awaited > 0 {
		began := time.Since(started)
		switch made := h.state.Registers.Values[c.awaited-1].(type) {
		case *lua.LTable:
			c.tables = append(c.tables, weak.Make(made))
		case *lua.LFunction:
			c.functions = append(c.functions, weak.Make(made))
		}
		c.awaited = 0
		(*VM)(h.hook).excuse(began)
	}
	frame := h.state.Frame
	if i := running(frame); i.Op() == lua.OP_NEWTABLE || i.Op() == lua.OP_CLOSURE {
		c.awaited = frame.LocalBase + i.A() + 1
	}
	return h.hook.Done()
}

// newString hands a script a string that it has built.
func (vm *VM) newString(s string) lua.LString {
	c := vm.heap.census
	if c == nil || len(s) < longString {
		return lua.LString(s)
	}
	made := lua.LString(strings.Clone(s)) // a weak pointer to a Go constant would be fatal
	c.strings = append(c.strings, weakString{weak.Make(layout.Bytes(made)), len(made)})
	return made
}

// survivors forgets what has been collected, and gives the other tables and functions.
func (c *census) survivors() (values []lua.LValue) {
	c.tables = slices.DeleteFunc(c.tables, func(p weak.Pointer[lua.LTable]) bool {
		t := p.Value()
		if t != nil {
			values = append(values, t)
		}
		return t == nil
	})
	c.functions = slices.DeleteFunc(c.functions, func(p weak.Pointer[lua.LFunction]) bool {
		fn := p.Value()
		if fn != nil {
			values = append(values, fn)
		}
		return fn == nil
	})
	return values
}

// weighStrings adds up the surviving strings that are not counted yet.
func (c *census) weighStrings(counted map[*byte]struct{}) (total int) {
	c.strings = slices.DeleteFunc(c.strings, func(s weakString) bool {
		bytes := s.bytes.Value()
		if _, known := counted[bytes]; bytes != nil && !known {
			total += s.length
		}
		return bytes == nil
	})
	return total
}
