package sandbox

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/sandbox/layout"
)

func (vm *VM) tableFunctions() functions {
	return functions{
		"insert": vm.changing(vm.insert), "remove": vm.changing(vm.remove), "sort": vm.changing(vm.sort),
		"concat": vm.concatItems, "maxn": vm.maxn, "unpack": vm.unpack,
		"getn": func(l *lua.LState) int { return give(l, boxed(float64(vm.tableArgument(1).Len()))) },
	}
}

// changing wraps a function that changes its first argument, a table or a Sequence.
func (vm *VM) changing(change func(*lua.LState, *lua.LTable) int) lua.LGFunction {
	return func(l *lua.LState) int {
		t := vm.tableAt(1, Sequence.Table)
		vm.checkWritable(t, nil)
		results := change(l, t)
		if sequence := asSequence(l.Get(1)); sequence != nil {
			sequence.Store(l, t)
		}
		return results
	}
}

// item reads any whole index; RawGetInt only looks in the array.
func item(t *lua.LTable, index int) lua.LValue {
	if index >= 1 && index < maxList {
		return t.RawGetInt(index)
	}
	return t.RawGetH(lua.LNumber(index))
}

func (vm *VM) insert(l *lua.LState, t *lua.LTable) int {
	length := t.Len()
	at := length + 1
	switch l.GetTop() {
	case 2:
	case 3:
		at = vm.intArgument(2)
	default:
		vm.fail("wrong number of arguments to 'insert': write `table.insert(list, value)` or `table.insert(list, position, value)`")
	}
	if at <= length {
		vm.Charge((length - at) / bytesScanned)
		vm.put(t, boxed(float64(length+1)), item(t, length))
		if from := max(at, 1); from < length {
			items := layout.OfTable(t).Array
			copy(items[from:length], items[from-1:])
		}
		for i := min(length, 1); i > at; i-- {
			vm.Charge(1)
			vm.put(t, boxed(float64(i)), item(t, i-1))
		}
	}
	vm.put(t, boxed(float64(at)), l.Get(-1))
	return 0
}

func (vm *VM) remove(l *lua.LState, t *lua.LTable) int {
	length := t.Len()
	at := vm.optionalInt(2, length)
	if at < 1 || at > length {
		return 0
	}
	vm.Charge((length - at) / bytesScanned)
	items := layout.OfTable(t).Array
	removed := items[at-1]
	copy(items[at-1:], items[at:length])
	vm.putItem(t, length, lua.LNil)
	return give(l, removed)
}

// sort is stable. It works on a copy, since the comparison may fail or change the table.
func (vm *VM) sort(l *lua.LState, t *lua.LTable) int {
	order := l.Get(2)
	if order != lua.LNil && order.Type() != lua.LTFunction {
		vm.wrongArgument(2, "function")
	}
	items := slices.Clone(layout.OfTable(t).Array[:t.Len()])
	vm.Charge(len(items) / slotsMoved)
	mergeSort(items, make([]lua.LValue, len(items)/2), func(a, b lua.LValue) bool {
		vm.Charge(1)
		if order != lua.LNil {
			return lua.LVAsBool(call(l, order, a, b))
		}
		if s, ok := a.(lua.LString); ok {
			vm.Charge(len(s) / bytesCopied)
		}
		return l.LessThan(a, b)
	})
	for i, v := range items {
		vm.putItem(t, i+1, v)
	}
	return 0
}

// mergeSort makes fewer comparisons than the standard stable sort, and each may be a call to Lua.
func mergeSort(items, spare []lua.LValue, less func(a, b lua.LValue) bool) {
	if len(items) < 2 {
		return
	}
	half := len(items) / 2
	mergeSort(items[:half], spare, less)
	mergeSort(items[half:], spare, less)
	left, right := spare[:copy(spare, items[:half])], items[half:]
	for i := 0; len(left) > 0; i++ {
		if len(right) > 0 && less(right[0], left[0]) {
			items[i], right = right[0], right[1:]
		} else {
			items[i], left = left[0], left[1:]
		}
	}
}

func (vm *VM) concatItems(l *lua.LState) int {
	t, separator := vm.tableArgument(1), ""
	if l.Get(2) != lua.LNil {
		separator = vm.stringArgument(2)
	}
	var joined strings.Builder
	for i, last := vm.optionalInt(3, 1), vm.optionalInt(4, t.Len()); i <= last; i++ {
		s, ok := asText(item(t, i))
		if !ok {
			vm.fail("invalid value (%s) at index %d in table for 'concat'", typeName(item(t, i)), i)
		}
		if vm.write(&joined, s); i < last && separator != "" {
			vm.write(&joined, separator)
		}
	}
	return give(l, vm.newString(joined.String()))
}

func (vm *VM) maxn(l *lua.LState) int {
	t := vm.tableArgument(1)
	highest, keys := lua.LNumber(t.Len()), layout.OfTable(t).Keys
	vm.Charge(len(keys))
	for _, key := range keys {
		if n, ok := key.(lua.LNumber); ok && n > highest && t.RawGetH(key) != lua.LNil {
			highest = n
		}
	}
	return give(l, highest)
}
