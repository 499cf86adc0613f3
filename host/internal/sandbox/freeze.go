package sandbox

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/sandbox/layout"
	"rulehost/host/internal/text"
)

const keepNoState = "scripts keep no state once loaded, so use a field of `self` or `game`"

// Freeze makes all that is reachable from the roots and from every Env so far read-only to scripts.
// What is made afterwards is not affected.
func (vm *VM) Freeze(roots ...lua.LValue) {
	vm.heap.loaded = true
	vm.forgetWork()
	vm.reach(roots, func(v lua.LValue) bool {
		switch v := v.(type) {
		case *lua.LTable:
			vm.frozenTables[v] = struct{}{}
		case *lua.LFunction:
			for _, upvalue := range v.Upvalues {
				vm.frozenUpvalues[upvalue] = struct{}{}
			}
		}
		return true
	})
}

// IsFrozen reports whether a table can no longer change.
func (vm *VM) IsFrozen(t *lua.LTable) bool {
	_, frozen := vm.frozenTables[t]
	return frozen
}

// reach visits each table, function and userdata once, and each use of a string, until told to stop.
func (vm *VM) reach(roots []lua.LValue, visit func(lua.LValue) bool) {
	var pending []lua.LValue
	seen, going := map[lua.LValue]struct{}{}, true
	meet := func(values ...lua.LValue) {
		for _, v := range values {
			if !going {
				return
			}
			switch v.(type) {
			case lua.LString:
				going = visit(v)
			case *lua.LTable, *lua.LFunction, *lua.LUserData:
				if _, again := seen[v]; !again {
					seen[v], pending, going = struct{}{}, append(pending, v), visit(v)
				}
			}
		}
	}
	meet(roots...)
	for _, env := range vm.envs {
		meet(env.globals)
	}
	for going && len(pending) > 0 {
		last := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch v := last.(type) {
		case *lua.LTable:
			meet(v.Metatable)
			meet(layout.OfTable(v).Array...)
			for _, key := range layout.OfTable(v).Keys {
				meet(key, v.RawGetH(key))
			}
		case *lua.LFunction:
			for _, upvalue := range v.Upvalues {
				if upvalue != nil {
					meet(upvalue.Value())
				}
			}
		case *lua.LUserData:
			meet(v.Metatable)
		}
	}
}

// checkWritable refuses a change to a frozen table. The key is a Go nil for a change to the whole.
func (vm *VM) checkWritable(t *lua.LTable, key lua.LValue) {
	if _, frozen := vm.frozenTables[t]; !frozen {
		if reason := vm.sealed[t]; reason != "" {
			vm.Fail(text.Fault(reason))
		}
		return
	}
	if name, standard := vm.library.tables[t]; standard {
		vm.fail("the `%s` library is read-only: make a local function instead", name)
	}
	name, named := key.(lua.LString)
	switch {
	case named && slices.ContainsFunc(vm.envs, func(e *Env) bool { return e.globals == t }):
		vm.fail("cannot set the global '%s', which is frozen: put `local` before a new variable; otherwise, %s", clip(string(name), longestName), text.Fault(keepNoState))
	case named:
		vm.fail("cannot set '%s' in a frozen table: %s", clip(string(name), longestName), text.Fault(keepNoState))
	}
	vm.fail("cannot change a frozen table: %s", text.Fault(keepNoState))
}

func (vm *VM) checkUpvalue(upvalue *lua.Upvalue, name string) {
	if _, frozen := vm.frozenUpvalues[upvalue]; frozen {
		vm.fail("cannot change '%s', which is frozen: %s", name, text.Fault(keepNoState))
	}
}

// Seal makes a change to a table an error, with this message, until the step ends.
func (vm *VM) Seal(t *lua.LTable, reason string) {
	if vm.sealed == nil {
		vm.sealed = map[*lua.LTable]string{}
	}
	vm.sealed[t] = reason
}

// MustBeWritable fails the script if the host may not change a table for it.
func (vm *VM) MustBeWritable(t *lua.LTable) { vm.checkWritable(t, nil) }
