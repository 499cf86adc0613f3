package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/sandbox/pattern"
	"rulehost/host/internal/text"
)

// patternHost is the VM as the matcher sees it.
type patternHost VM

func (h *patternHost) Spend(steps int)     { (*VM)(h).Charge(1 + steps/patternSteps) }
func (h *patternHost) Fail(message string) { (*VM)(h).Fail(text.Fault(message)) }

// matcher reads the subject and the pattern from the first two arguments.
func (vm *VM) matcher() *pattern.Matcher {
	return &pattern.Matcher{Host: (*patternHost)(vm), Subject: vm.stringArgument(1), Pattern: vm.stringArgument(2)}
}

func dropAnchor(m *pattern.Matcher) (anchored bool) {
	m.Pattern, anchored = strings.CutPrefix(m.Pattern, "^")
	return anchored
}

func (vm *VM) searchStart(m *pattern.Matcher) int {
	return min(max(fromEnd(vm.optionalInt(3, 1), len(m.Subject))-1, 0), len(m.Subject))
}

// captures gives the whole match if the pattern has none.
func captures(m *pattern.Matcher, whole pattern.Span) []pattern.Span {
	if len(m.Captures) == 0 {
		return []pattern.Span{whole}
	}
	return m.Captures
}

func (vm *VM) captured(m *pattern.Matcher, c pattern.Span) lua.LValue {
	if c.End == pattern.Position {
		return boxed(float64(c.Start + 1))
	}
	return vm.copyOf(m.Subject[c.Start:c.End])
}

func (vm *VM) pushCaptured(m *pattern.Matcher, spans []pattern.Span) int {
	for _, c := range spans {
		vm.L.Push(vm.captured(m, c))
	}
	return len(spans)
}

func (vm *VM) find(l *lua.LState) int {
	m := vm.matcher()
	from := vm.searchStart(m)
	var found pattern.Span
	if lua.LVAsBool(l.Get(4)) || !strings.ContainsAny(m.Pattern, "^$*+?.([%-") {
		found = vm.findPlain(m, from)
	} else {
		found = m.Find(from, dropAnchor(m))
	}
	if found.End < 0 {
		return give(l, lua.LNil)
	}
	return give(l, boxed(float64(found.Start+1)), boxed(float64(found.End))) + vm.pushCaptured(m, m.Captures)
}

func (vm *VM) findPlain(m *pattern.Matcher, from int) pattern.Span {
	before, _, found := strings.Cut(m.Subject[from:], m.Pattern)
	vm.Charge((len(before) + len(m.Pattern)) / bytesScanned)
	if !found {
		return pattern.Span{End: -1}
	}
	return pattern.Span{Start: from + len(before), End: from + len(before) + len(m.Pattern)}
}

func (vm *VM) match(l *lua.LState) int {
	m := vm.matcher()
	found := m.Find(vm.searchStart(m), dropAnchor(m))
	if found.End < 0 {
		return give(l, lua.LNil)
	}
	return vm.pushCaptured(m, captures(m, found))
}

// gmatch keeps its place and its strings in upvalues, where Freeze and the heap check see them.
func (vm *VM) gmatch(l *lua.LState) int {
	m := vm.matcher()
	return give(l, l.NewClosure(func(*lua.LState) int {
		place := vm.state.Frame.Fn.Upvalues[0]
		vm.checkUpvalue(place, "gmatch")
		found := m.Find(int(place.Value().(lua.LNumber)), false)
		if found.End < 0 {
			return 0
		}
		place.SetValue(boxed(float64(max(found.End, found.Start+1))))
		return vm.pushCaptured(m, captures(m, found))
	}, boxed(0), l.Get(1), l.Get(2)))
}

func (vm *VM) gsub(l *lua.LState) int {
	m, with := vm.matcher(), l.Get(3)
	if asSequence(with) != nil {
		with = vm.tableArgument(3)
	}
	if !lua.LVCanConvToString(with) && with.Type() != lua.LTTable && with.Type() != lua.LTFunction {
		vm.wrongArgument(3, "string/function/table")
	}
	most, anchored := vm.optionalInt(4, len(m.Subject)+1), dropAnchor(m)
	if anchored {
		most = min(most, 1)
	}
	var out strings.Builder
	count, copied := 0, 0
	for from := 0; count < most; count++ {
		found := m.Find(from, anchored)
		if found.End < 0 {
			break
		}
		if found.Start > copied {
			vm.write(&out, m.Subject[copied:found.Start])
		}
		vm.replace(&out, m, found, with)
		copied, from = found.End, max(found.End, found.Start+1)
	}
	vm.write(&out, m.Subject[copied:])
	return give(l, vm.newString(out.String()), boxed(float64(count)))
}

func (vm *VM) replace(out *strings.Builder, m *pattern.Matcher, found pattern.Span, with lua.LValue) {
	if template, ok := asText(with); ok {
		vm.expand(out, m, found, template)
		return
	}
	var value lua.LValue
	if with.Type() == lua.LTTable {
		value = vm.L.GetTable(with, vm.captured(m, captures(m, found)[0]))
	} else {
		vm.L.Push(with)
		vm.L.Call(vm.pushCaptured(m, captures(m, found)), 1)
		value = vm.L.Get(-1)
		vm.L.Pop(1)
	}
	s, ok := asText(value)
	if lua.LVIsFalse(value) {
		s = m.Subject[found.Start:found.End]
	} else if !ok {
		vm.fail("invalid replacement value (a %s)", typeName(value))
	}
	vm.write(out, s)
}

// expand writes a replacement with its %0 to %9 filled in.
func (vm *VM) expand(out *strings.Builder, m *pattern.Matcher, found pattern.Span, template string) {
	for {
		plain, rest, more := strings.Cut(template, "%")
		if vm.write(out, plain); !more {
			return
		}
		if rest == "" {
			vm.fail("invalid use of '%%' in replacement string: write `%%%%` for a percent sign")
		}
		piece, spans := rest[:1], captures(m, found)
		switch digit := int(rest[0]) - '0'; {
		case digit == 0:
			piece = m.Subject[found.Start:found.End]
		case digit > 0 && digit <= min(len(spans), 9):
			piece, _ = asText(vm.captured(m, spans[digit-1]))
		case digit > 0 && digit <= 9:
			vm.fail("invalid capture index %%%d in replacement string", digit)
		}
		vm.write(out, piece)
		template = rest[1:]
	}
}
