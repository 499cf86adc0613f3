package sandbox

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/text"
)

// Env holds the globals of one pack.
type Env struct {
	vm      *VM
	globals *lua.LTable
}

// NewEnv makes an environment of the standard library and the given globals.
func (vm *VM) NewEnv(globals map[string]lua.LValue) *Env {
	env := &Env{vm, vm.L.CreateTable(0, len(vm.library.globals)+len(globals)+1)}
	for _, set := range []map[string]lua.LValue{vm.library.globals, {"_G": env.globals}, globals} {
		fill(env.globals, set)
	}
	env.globals.Metatable = vm.library.unsetGlobals
	vm.envs = append(vm.envs, env)
	return env
}

// NewPassingEnv is NewEnv for code that runs once. The VM forgets the environment when done is called.
func (vm *VM) NewPassingEnv(globals map[string]lua.LValue) (env *Env, done func()) {
	env = vm.NewEnv(globals)
	return env, func() { vm.envs = slices.DeleteFunc(vm.envs, func(other *Env) bool { return other == env }) }
}

// fill sets the fields in sorted order, which is then the order of pairs.
func fill(t *lua.LTable, fields map[string]lua.LValue) {
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		t.RawSetString(name, fields[name])
	}
}

// Set gives a global its value, which scripts may remember once the Env is frozen: after that, only add new ones.
func (e *Env) Set(name string, v lua.LValue) { e.globals.RawSetString(name, v) }

// Globals is the table of the globals, to read only.
func (e *Env) Globals() *lua.LTable { return e.globals }

// Load makes the function that runs the chunk in this environment.
func (e *Env) Load(c *Chunk) *lua.LFunction {
	e.vm.chunks[c.name] = c
	return &lua.LFunction{Env: e.globals, Proto: e.vm.symbols.Link(c.main)}
}

const (
	noFiles   = "scripts cannot reach files or the system"
	noLoading = "scripts cannot load code; use `require` for another file of the pack"
	noCatch   = "an error always stops the step and rolls it back; test with `if` beforehand"
	noInside  = "scripts cannot reach into the interpreter"
)

var forbidden = map[string]string{
	"io": noFiles, "os": "scripts cannot reach files or the system, nor read the clock, so that a game replays the same",
	"dofile": noLoading, "load": noLoading, "loadfile": noLoading, "loadstring": noLoading,
	"module": noLoading, "package": noLoading,
	"pcall": noCatch, "xpcall": noCatch,
	"getfenv": noInside, "setfenv": noInside, "debug": noInside, "newproxy": noInside,
	"collectgarbage": noInside, "gcinfo": noInside,
	"rawset":    "it would get round frozen tables; write `t[key] = value`",
	"coroutine": "a script runs to its end within one step; keep progress in a field of `self` or `game`",
}

func (vm *VM) readUnsetGlobal(l *lua.LState) int {
	if name, ok := l.Get(2).(lua.LString); ok && forbidden[string(name)] != "" {
		vm.fail("`%s` is not available: %s", string(name), text.Fault(forbidden[string(name)]))
	}
	return 0
}
