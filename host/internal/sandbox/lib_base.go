package sandbox

import (
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/sandbox/number"
	"rulehost/host/internal/text"
)

func (vm *VM) baseFunctions() functions {
	return functions{
		"assert": vm.assert, "error": vm.raise, "print": vm.print, "select": vm.selectArguments,
		"next": vm.next, "unpack": vm.unpack, "tonumber": vm.tonumber,
		"getmetatable": vm.getmetatable, "setmetatable": vm.setmetatable,
		"ipairs":   func(l *lua.LState) int { return give(l, vm.library.nextItem, vm.tableArgument(1), boxed(0)) },
		"pairs":    func(l *lua.LState) int { return give(l, vm.library.nextKey, vm.tableArgument(1), lua.LNil) },
		"rawequal": func(l *lua.LState) int { return give(l, lua.LBool(vm.anyArgument(1) == vm.anyArgument(2))) },
		"rawget":   func(l *lua.LState) int { return give(l, vm.tableArgument(1).RawGet(vm.anyArgument(2))) },
		"tostring": func(l *lua.LState) int { return give(l, lua.LString(ToString(l, vm.anyArgument(1)))) },
		"type":     func(l *lua.LState) int { return give(l, typeNames[typeOf(vm.anyArgument(1))]) },
	}
}

// typeNames spares `type` an allocation.
var typeNames = func() (names [lua.LTChannel + 1]lua.LValue) {
	for t := range names {
		names[t] = lua.LString(lua.LValueType(t).String())
	}
	return names
}()

// ToString is Lua's tostring, with no addresses. It may call __tostring, so it belongs inside Protect.
func ToString(l *lua.LState, v lua.LValue) string {
	if handler := metamethod(v, "__tostring"); handler != lua.LNil {
		s, ok := asText(call(l, handler, v))
		if !ok {
			l.RaiseError("'__tostring' must return a string")
		}
		return s
	}
	if s, ok := asText(v); ok {
		return s
	}
	if v.Type() == lua.LTBool {
		return v.String()
	}
	return typeName(v)
}

func (vm *VM) assert(l *lua.LState) int {
	if lua.LVAsBool(vm.anyArgument(1)) {
		return l.GetTop()
	}
	if l.Get(2) == lua.LNil {
		vm.fail("assertion failed!")
	}
	message, _ := messageOf(l, l.Get(2))
	vm.Fail(message)
	return 0
}

func (vm *VM) raise(l *lua.LState) int {
	value, frame := l.Get(1), vm.luaFrame()
	for level := vm.optionalInt(2, 1); level > 1 && frame != nil && nearestLua(frame.Parent) != nil; level-- {
		frame = nearestLua(frame.Parent)
	}
	message, isMessage := messageOf(l, value)
	if !isMessage {
		l.Error(value, 0)
	}
	panic(vm.faultAt(frame, message))
}

// messageOf reads what a script raises, which may be a text in two languages.
func messageOf(l *lua.LState, v lua.LValue) (message text.Text, isMessage bool) {
	switch v := v.(type) {
	case *lua.LTable:
		if message = text.T(lua.LVAsString(v.RawGetString("en")), lua.LVAsString(v.RawGetString("fr"))); !message.Empty() {
			return text.T(message.In(text.English), message.FR), true
		}
	case *lua.LUserData:
		if worded, ok := v.Value.(text.Text); ok {
			return text.T(worded.In(text.English), worded.FR), true
		}
	}
	return text.Plain(ToString(l, v)), lua.LVCanConvToString(v) || metamethod(v, "__tostring") != lua.LNil
}

func (vm *VM) print(l *lua.LState) int {
	const costOfALine = 50
	var line strings.Builder
	for rank := 1; rank <= l.GetTop(); rank++ {
		if rank > 1 {
			line.WriteByte('\t')
		}
		vm.write(&line, ToString(l, l.Get(rank)))
	}
	vm.Charge(costOfALine + line.Len())
	if vm.options.Print != nil {
		vm.options.Print(line.String())
	}
	return 0
}

// write adds to a string under construction, within the limits.
func (vm *VM) write(b *strings.Builder, s string) {
	if b.Len()+len(s) > maxString {
		vm.chargeString(b.Len() + len(s))
	}
	vm.Charge(1 + 2*len(s)/bytesCopied)
	b.WriteString(s)
}

func (vm *VM) selectArguments(l *lua.LState) int {
	count := l.GetTop() - 1
	if l.Get(1) == lua.LString("#") {
		return give(l, boxed(float64(count)))
	}
	from := vm.intArgument(1)
	if from < 0 {
		from += count + 1
	}
	if from < 1 {
		l.ArgError(1, "index out of range")
	}
	return max(count-from+1, 0)
}

func (vm *VM) next(l *lua.LState) int {
	key, value := vm.after(vm.tableArgument(1), l.Get(2))
	if key == lua.LNil {
		return give(l, key)
	}
	return give(l, key, value)
}

func (vm *VM) nextItem(l *lua.LState) int {
	index := vm.intArgument(2) + 1
	item := vm.tableArgument(1).RawGetInt(index)
	if item == lua.LNil {
		return 0
	}
	return give(l, boxed(float64(index)), item)
}

func (vm *VM) unpack(l *lua.LState) int {
	t := vm.tableArgument(1)
	first, last := vm.optionalInt(2, 1), vm.optionalInt(3, t.Len())
	count := vm.chargeResults(last - first + 1)
	for i := range count {
		l.Push(item(t, first+i))
	}
	return count
}

func (vm *VM) chargeResults(count int) int {
	if count > maxResults {
		vm.fail("too many results (the limit is %d)", maxResults)
	}
	vm.Charge(count / slotsMoved)
	return max(count, 0)
}

func (vm *VM) tonumber(l *lua.LState) int {
	base := vm.optionalInt(2, 10)
	if base == 10 {
		if n, ok := vm.toNumber(vm.anyArgument(1)); ok {
			return give(l, boxed(n))
		}
		return give(l, lua.LNil)
	}
	if base < 2 || base > 36 {
		l.ArgError(2, "base out of range")
	}
	digits := strings.ToLower(number.Trim(vm.stringArgument(1)))
	vm.Charge(len(digits) / bytesScanned)
	if base == 16 {
		digits = strings.TrimPrefix(digits, "0x")
	}
	n, err := strconv.ParseInt(digits, base, 64)
	if err != nil {
		return give(l, lua.LNil)
	}
	return give(l, boxed(float64(n)))
}

// hostMade says whether a table's behaviour comes from Go, as with the globals of an Env.
func hostMade(t *lua.LTable) bool {
	for _, event := range [...]string{"__index", "__newindex", "__call"} {
		if fn, ok := metamethod(t, event).(*lua.LFunction); ok && fn.IsG {
			return true
		}
	}
	return false
}

func (vm *VM) getmetatable(l *lua.LState) int {
	t, ok := vm.anyArgument(1).(*lua.LTable)
	if !ok || hostMade(t) {
		return give(l, lua.LNil)
	}
	return give(l, l.GetMetatable(t))
}

func (vm *VM) setmetatable(l *lua.LState) int {
	t, ok := l.Get(1).(*lua.LTable)
	if !ok && l.Get(1) == lua.LNil {
		vm.wrongArgument(1, "table")
	}
	if !ok || hostMade(t) {
		vm.fail("`setmetatable` only works on the script's own tables")
	}
	meta := vm.anyArgument(2)
	if meta != lua.LNil && meta.Type() != lua.LTTable {
		vm.wrongArgument(2, "nil or table")
	}
	if metamethod(t, "__metatable") != lua.LNil {
		vm.fail("cannot change a protected metatable")
	}
	vm.checkWritable(t, nil)
	t.Metatable = meta
	return give(l, t)
}
