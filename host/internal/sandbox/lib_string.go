package sandbox

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func (vm *VM) stringFunctions() functions {
	return functions{
		"byte": vm.bytes, "char": vm.char, "rep": vm.repeat, "format": vm.format,
		"find": vm.find, "match": vm.match, "gmatch": vm.gmatch, "gsub": vm.gsub,
		"len":     func(l *lua.LState) int { return give(l, boxed(float64(len(vm.stringArgument(1))))) },
		"lower":   vm.rewriting(func(b []byte) { shiftLetters(b, 'A', 'a') }),
		"upper":   vm.rewriting(func(b []byte) { shiftLetters(b, 'a', 'A') }),
		"reverse": vm.rewriting(slices.Reverse[[]byte]),
		"sub": func(l *lua.LState) int {
			return give(l, vm.copyOf(substring(vm.stringArgument(1), vm.intArgument(2), vm.optionalInt(3, -1))))
		},
	}
}

func (vm *VM) rewriting(rewrite func([]byte)) lua.LGFunction {
	return func(l *lua.LState) int {
		b := []byte(vm.stringArgument(1))
		vm.Charge(len(b) / bytesScanned)
		rewrite(b)
		return give(l, vm.newString(string(b)))
	}
}

// shiftLetters leaves accented letters alone, as Lua does.
func shiftLetters(b []byte, from, to byte) {
	for i, c := range b {
		if c-from < 26 {
			b[i] = c - from + to
		}
	}
}

// fromEnd turns a negative position into one counted from the start.
func fromEnd(position, length int) int {
	if position < 0 {
		return max(length+position+1, 0)
	}
	return position
}

func substring(s string, first, last int) string {
	first, last = max(fromEnd(first, len(s)), 1), min(fromEnd(last, len(s)), len(s))
	if first > last {
		return ""
	}
	return s[first-1 : last]
}

// copyOf keeps a short piece from holding its long source in memory unseen.
func (vm *VM) copyOf(piece string) lua.LValue {
	vm.Charge(len(piece) / bytesCopied)
	return vm.newString(strings.Clone(piece))
}

func (vm *VM) bytes(l *lua.LState) int {
	s, first := vm.stringArgument(1), vm.optionalInt(2, 1)
	s = substring(s, first, vm.optionalInt(3, first))
	for i := range vm.chargeResults(len(s)) {
		l.Push(boxed(float64(s[i])))
	}
	return len(s)
}

func (vm *VM) char(l *lua.LState) int {
	b := make([]byte, l.GetTop())
	for i := range b {
		code := vm.intArgument(i + 1)
		if code < 0 || code > 255 {
			l.ArgError(i+1, "invalid value")
		}
		b[i] = byte(code)
	}
	return give(l, vm.newString(string(b)))
}

func (vm *VM) repeat(l *lua.LState) int {
	s, count := vm.stringArgument(1), max(vm.intArgument(2), 0)
	vm.chargeString(len(s) * min(count, maxString/max(len(s), 1)+1))
	return give(l, vm.newString(strings.Repeat(s, count)))
}
