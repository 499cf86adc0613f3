package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/sandbox/bytecode"
)

// Name is a field's name as it is written after a dot.
type Name = bytecode.Name

// Fields reaches the named fields of the host's userdata without their metatables, which must give the same results.
// Both methods take the userdata's Value, and run in the script's own frame.
type Fields interface {
	// Field gives a Go nil for an object that it does not know. It must not use the Lua stack.
	Field(object any, name *Name) lua.LValue
	// SetField reports whether it knows the object.
	SetField(object any, name *Name, value lua.LValue) bool
}

type noFields struct{}

func (noFields) Field(any, *Name) lua.LValue          { return nil }
func (noFields) SetField(any, *Name, lua.LValue) bool { return false }

// tableField reads a table's field, or that of the table that is its __index. It gives a Go nil for any other case.
func (vm *VM) tableField(t *lua.LTable, key *bytecode.Key) lua.LValue {
	if v := vm.ownField(t, key); !isNil(v) || isNil(t.Metatable) {
		return v
	}
	if parent, ok := metamethod(t, "__index").(*lua.LTable); ok {
		if v := parent.RawGetString(key.Text); !isNil(v) || isNil(parent.Metatable) {
			return v
		}
	}
	return nil
}

// ownField reads a field without the metatable. Most keys are only ever read from one frozen table, such as a module
// or the globals, so a key remembers the first value that it finds if that cannot change.
func (vm *VM) ownField(t *lua.LTable, key *bytecode.Key) lua.LValue {
	v := t.RawGetString(key.Text)
	if key.From == nil && vm.heap.loaded && !isNil(v) {
		if key.From = noTable; vm.IsFrozen(t) {
			key.From, key.Value = t, v
		}
	}
	return v
}

// noTable marks a key that has nothing to remember, so that it is not tried again.
var noTable = new(lua.LTable)

// Name gives a name that a script worked out the symbol that it has where it is written, if it is written anywhere.
func (vm *VM) Name(text string) Name { return vm.symbols.Name(text) }
