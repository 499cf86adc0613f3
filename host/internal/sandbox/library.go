package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/sandbox/layout"
	"rulehost/host/internal/sandbox/number"
	"rulehost/host/internal/text"
)

// maxResults is how many values unpack and string.byte give at most, as in Lua 5.1.
const maxResults = 8000

type functions map[string]lua.LGFunction

// library is the standard library. Every Env of a VM shares it, so it is frozen from the start.
type library struct {
	globals      map[string]lua.LValue
	tables       map[*lua.LTable]string
	strings      *lua.LTable
	unsetGlobals *lua.LTable // the metatable of every Env

	nextItem, nextKey, floor, min, max *lua.LFunction // those that have a shortcut
}

func (vm *VM) openLibrary() {
	lib := &vm.library
	lib.globals, lib.tables = vm.values(vm.baseFunctions()), map[*lua.LTable]string{}
	lib.globals["_VERSION"] = lua.LString(lua.LuaVersion)
	lib.nextItem, lib.nextKey = vm.L.NewFunction(vm.nextItem), lib.globals["next"].(*lua.LFunction)

	open := func(name string, list functions) *lua.LTable {
		t := vm.tableOf(list)
		lib.globals[name], lib.tables[t], vm.frozenTables[t] = t, name, struct{}{}
		return t
	}
	open("table", vm.tableFunctions())
	maths := open("math", vm.mathFunctions())
	function := func(name string) *lua.LFunction { return maths.RawGetString(name).(*lua.LFunction) }
	lib.floor, lib.min, lib.max = function("floor"), function("min"), function("max")
	fill(maths, map[string]lua.LValue{"pi": lua.LNumber(math.Pi), "huge": lua.LNumber(math.Inf(1))})
	lib.strings = open("string", vm.stringFunctions())

	ofStrings := vm.tableOf(vm.stringArithmetic())
	ofStrings.RawSetString("__index", lib.strings)
	vm.L.SetMetatable(lua.LString(""), ofStrings)

	lib.unsetGlobals = vm.tableOf(functions{"__index": vm.readUnsetGlobal})
}

func (vm *VM) values(list functions) map[string]lua.LValue {
	values := make(map[string]lua.LValue, len(list))
	for name, fn := range list {
		values[name] = vm.L.NewFunction(fn)
	}
	return values
}

func (vm *VM) tableOf(list functions) *lua.LTable {
	t := vm.L.CreateTable(0, len(list))
	fill(t, vm.values(list))
	return t
}

// give returns values from a library function.
func give(l *lua.LState, values ...lua.LValue) int {
	for _, v := range values {
		l.Push(v)
	}
	return len(values)
}

const smallestBoxed = -128

var smallNumbers = func() (all [1152]lua.LValue) {
	for i := range all {
		all[i] = lua.LNumber(i + smallestBoxed)
	}
	return all
}()

// boxed makes a value of a number, without allocating for the usual ones.
func boxed(n float64) lua.LValue {
	if i := int(n); float64(i) == n && uint(i-smallestBoxed) < uint(len(smallNumbers)) && (i != 0 || !math.Signbit(n)) {
		return smallNumbers[i-smallestBoxed]
	}
	return lua.LNumber(n)
}

// Number is lua.LNumber for the host, which mostly hands over small whole ones.
func Number(n float64) lua.LValue { return boxed(n) }

func asSequence(v lua.LValue) Sequence {
	if data, ok := v.(*lua.LUserData); ok {
		sequence, _ := data.Value.(Sequence)
		return sequence
	}
	return nil
}

func typeOf(v lua.LValue) lua.LValueType {
	if asSequence(v) != nil {
		return lua.LTTable
	}
	return v.Type()
}

func typeName(v lua.LValue) string { return typeOf(v).String() }

// parse gives the value of a number, or of a string that spells one.
func parse(v lua.LValue) (float64, bool) {
	switch v := v.(type) {
	case lua.LNumber:
		return float64(v), true
	case lua.LString:
		return number.Parse(string(v))
	}
	return 0, false
}

// toNumber is parse, paid for.
func (vm *VM) toNumber(v lua.LValue) (float64, bool) {
	if s, ok := v.(lua.LString); ok {
		vm.Charge(len(s) / bytesScanned)
	}
	return parse(v)
}

func (vm *VM) wrongArgument(rank int, expected string) {
	got := text.Plain(typeName(vm.L.Get(rank)))
	if rank > vm.L.GetTop() {
		got = text.Fault("no value")
	}
	vm.BadArgument(rank, "%s expected, got %s", text.Fault(expected), got)
}

func (vm *VM) anyArgument(rank int) lua.LValue {
	if rank > vm.L.GetTop() {
		vm.L.ArgError(rank, "value expected")
	}
	return vm.L.Get(rank)
}

func (vm *VM) numberArgument(rank int) float64 {
	v := vm.L.Get(rank)
	if n, ok := v.(lua.LNumber); ok {
		return float64(n)
	}
	n, ok := vm.toNumber(v)
	if !ok {
		vm.wrongArgument(rank, "number")
	}
	return n
}

// intArgument truncates, and clamps so far inside an int that sums and differences cannot overflow.
func (vm *VM) intArgument(rank int) int {
	const most = math.MaxInt >> 2
	n := vm.numberArgument(rank)
	if math.IsNaN(n) {
		return 0
	}
	return int(max(-most, min(n, most)))
}

func (vm *VM) optionalInt(rank, otherwise int) int {
	if vm.L.Get(rank) == lua.LNil {
		return otherwise
	}
	return vm.intArgument(rank)
}

func (vm *VM) stringArgument(rank int) string {
	s, ok := asText(vm.L.Get(rank))
	if !ok {
		vm.wrongArgument(rank, "string")
	}
	return s
}

// tableArgument takes a table or a Sequence, for reading.
func (vm *VM) tableArgument(rank int) *lua.LTable { return vm.tableAt(rank, Sequence.View) }

func (vm *VM) tableAt(rank int, contents func(Sequence) *lua.LTable) *lua.LTable {
	v := vm.L.Get(rank)
	if t, ok := v.(*lua.LTable); ok {
		return t
	}
	sequence := asSequence(v)
	if sequence == nil {
		vm.wrongArgument(rank, "table")
	}
	t := contents(sequence)
	vm.Charge(len(layout.OfTable(t).Array) + len(layout.OfTable(t).Keys))
	return t
}
