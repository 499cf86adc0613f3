package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/sandbox/layout"
)

// maxList is the first index that gopher-lua hashes. Below it, t[n] = x fills the gap up to n.
const maxList = 1 << 20

func init() { lua.MaxArrayIndex = maxList }

func listIndex(key lua.LValue) (int, bool) {
	n, ok := key.(lua.LNumber)
	return int(n), ok && n >= 1 && n < maxList && n == lua.LNumber(int(n))
}

// put is a raw store that pays for the memory it takes.
func (vm *VM) put(t *lua.LTable, key, value lua.LValue) {
	switch k := key.(type) {
	case lua.LString:
		vm.Charge(len(k) / bytesCopied)
		inner := layout.OfTable(t)
		if inner.Strings == nil {
			inner.Strings = map[string]lua.LValue{} // gopher-lua would make room for 32
		}
		before := len(inner.Strings)
		if inner.Strings[string(k)] = value; value == lua.LNil || len(inner.Strings) > before {
			t.RawSetString(string(k), value) // only a new or removed key needs its bookkeeping
		}
		return
	case lua.LNumber:
		if i, ok := listIndex(key); ok {
			vm.putItem(t, i, value)
			return
		}
		if math.IsNaN(float64(k)) {
			vm.fail("table index is NaN")
		}
		if k == maxList && value != lua.LNil && t.RawGetInt(maxList-1) != lua.LNil {
			vm.fail("this list would be too long (the limit is %d items)", maxList-1)
		}
	case *lua.LNilType:
		vm.fail("table index is nil: the key is %s", vm.describe(key, running(vm.state.Frame).B()))
	}
	t.RawSetH(key, value)
}

// putItem never leaves a nil at the end of the array, which would make `#t` scan for the last item.
func (vm *VM) putItem(t *lua.LTable, index int, value lua.LValue) {
	inner := layout.OfTable(t)
	items := inner.Array
	switch {
	case index <= len(items):
		items[index-1] = value
		for len(items) > 0 && items[len(items)-1] == lua.LNil {
			items = items[:len(items)-1]
		}
	case value != lua.LNil:
		if gap := index - 1 - len(items); gap > 0 {
			vm.Charge(gap / slotsMoved)
			items = append(items, make([]lua.LValue, gap+1)...)[:index-1]
			for i := len(inner.Array); i < len(items); i++ {
				items[i] = lua.LNil
			}
		} else if items == nil {
			items = make([]lua.LValue, 0, 4)
		}
		items = append(items, value)
	}
	inner.Array = items
}

// after is `next`: list items in order, then the other keys in the order they were first set.
func (vm *VM) after(t *lua.LTable, key lua.LValue) (nextKey, value lua.LValue) {
	inner, from := layout.OfTable(t), 0
	if index, inList := listIndex(key); inList || key == lua.LNil {
		for i := index; i < len(inner.Array); i++ {
			if inner.Array[i] != lua.LNil {
				vm.Charge((i - index) / slotsMoved)
				return boxed(float64(i + 1)), inner.Array[i]
			}
		}
	} else if rank, known := inner.KeyIndex[key]; known {
		from = rank + 1
	} else {
		vm.fail("invalid key to 'next'")
	}
	for i, key := range inner.Keys[from:] {
		if value := t.RawGetH(key); value != lua.LNil {
			return key, value
		}
		if i%slotsMoved == 0 {
			vm.Charge(1)
		}
	}
	return lua.LNil, lua.LNil
}

// NewList makes a table of n items, and gives them to be filled. None may be left a Go nil, nor the last be nil.
func NewList(n int) (*lua.LTable, []lua.LValue) {
	const short = 6
	var t *lua.LTable
	var items []lua.LValue
	if n > 0 && n <= short {
		both := new(struct {
			table lua.LTable
			items [short]lua.LValue
		})
		t, items = &both.table, both.items[:n]
	} else if t = new(lua.LTable); n > 0 {
		items = make([]lua.LValue, n)
	}
	t.Metatable, layout.OfTable(t).Array = lua.LNil, items
	return t, items
}

// Contents gives a table's list items, then its other keys, to read only. Either may be there for a nil.
func Contents(t *lua.LTable) (items, keys []lua.LValue) {
	inner := layout.OfTable(t)
	return inner.Array, inner.Keys
}
