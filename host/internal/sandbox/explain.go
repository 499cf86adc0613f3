package sandbox

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/sandbox/bytecode"
	"rulehost/host/internal/sandbox/layout"
	"rulehost/host/internal/text"
)

const (
	stackOverflow = "stack overflow: look for a function that calls itself without end"
	metatableLoop = "loop in metatables: `__index` or `__newindex` leads back to the same table"
	longestName   = 60
	noRegister    = -1
)

// running is the instruction that a Lua frame is at.
func running(frame *layout.Frame) bytecode.Instruction {
	return bytecode.Instruction(frame.Fn.Proto.Code[max(frame.Pc-1, 0)])
}

// explain rewords an error raised by gopher-lua, or by the host through it.
func (vm *VM) explain(value lua.LValue) text.Text {
	message, isText := asText(value)
	if !isText {
		return text.Fault("error raised with a %s value in place of a message").F(typeName(value))
	}
	if file, line := vm.Where(); line > 0 {
		message = strings.TrimPrefix(message, fmt.Sprintf("%s:%d:", file, line))
	}
	message = strings.TrimPrefix(message, " ")
	switch {
	case message == "stack overflow", message == "registry overflow":
		return text.Fault(stackOverflow)
	case strings.HasPrefix(message, "too many recursions in "):
		return text.Fault(metatableLoop)
	case vm.luaFrame() == nil:
		return text.Fault(message)
	case vm.state.Frame.Fn.IsG:
		return vm.explainArgument(message)
	}
	return vm.explainInstruction(message)
}

func (vm *VM) explainInstruction(message string) text.Text {
	frame := vm.state.Frame
	i := running(frame)
	blame := func(format string, operand int) text.Text {
		return vm.misuse(format, vm.operand(frame, operand), operand)
	}
	switch op := i.Op(); {
	case op == lua.OP_CALL, op == lua.OP_TAILCALL:
		if message == "attempt to call a non-function object" {
			return blame("attempt to call %s", i.A())
		}
	case op == lua.OP_TFORLOOP:
		if message == "attempt to call a non-function object" {
			return blame("attempt to loop over %s: write `in ipairs(list)` or `in pairs(table)`", i.A())
		}
	case op == lua.OP_GETTABLE, op == lua.OP_GETTABLEKS, op == lua.OP_SELF:
		if strings.HasPrefix(message, "attempt to index") {
			return blame("attempt to index %s", i.B())
		}
	case op >= lua.OP_ADD && op <= lua.OP_POW:
		if strings.HasPrefix(message, "cannot perform") {
			return vm.badArithmetic(vm.operand(frame, i.B()), vm.operand(frame, i.C()))
		}
	case message == "__unm undefined":
		return blame("attempt to perform arithmetic on %s", i.B())
	case message == "__len undefined":
		return blame("attempt to get length of %s", i.B())
	case op == lua.OP_LT, op == lua.OP_LE:
		if strings.HasPrefix(message, "attempt to compare") {
			return vm.badComparison(frame, i.B(), i.C())
		}
	}
	return text.Fault(message)
}

func (vm *VM) badArithmetic(left, right lua.LValue) text.Text {
	i := running(vm.luaFrame())
	culprit, operand := left, i.B()
	if lua.LVCanConvToString(left) {
		if _, isNumber := parse(left); isNumber {
			culprit, operand = right, i.C()
		}
	}
	message := vm.misuse("attempt to perform arithmetic on %s", culprit, operand)
	if culprit.Type() == lua.LTString && i.Op() == lua.OP_ADD {
		return text.Fault("%s: `..` joins text").F(message)
	}
	return message
}

func (vm *VM) badComparison(frame *layout.Frame, operands ...int) text.Text {
	left, right := vm.operand(frame, operands[0]), vm.operand(frame, operands[1])
	message := text.Fault("attempt to compare %s with %s").F(typeName(left), typeName(right))
	if typeName(left) == typeName(right) {
		message = text.Fault("attempt to compare two %s values").F(typeName(left))
	}
	for _, operand := range operands {
		value := vm.operand(frame, operand)
		guilty := value == lua.LNil || left != lua.LNil && right != lua.LNil && value.Type() != lua.LTNumber
		if guilty && vm.nameOf(operand).Origin != "" {
			return text.Fault("%s: %s").F(message, vm.describeWithHint(value, operand))
		}
	}
	return message
}

var badArgument = regexp.MustCompile(`(?s)^bad argument #(\d+) to \(anonymous\) \((.*)\)$`)

// explainArgument puts the names that the script uses into the message of L.ArgError.
func (vm *VM) explainArgument(message string) text.Text {
	parts := badArgument.FindStringSubmatch(message)
	if parts == nil {
		return text.Fault(message)
	}
	rank, _ := strconv.Atoi(parts[1])
	callee, operand := bytecode.Source{}, noRegister
	if caller := vm.state.Frame.Parent; caller == vm.luaFrame() {
		if i := running(caller); i.Op() == lua.OP_CALL || i.Op() == lua.OP_TAILCALL {
			callee, operand = vm.nameOf(i.A()), i.A()+rank
		}
	}
	value, why := vm.L.Get(rank), vm.whyBad(parts[2])
	var said text.Text
	switch {
	case callee.Origin == "" || callee.Origin == bytecode.FromCall:
		said = text.Fault("bad argument #%d (%s)").F(rank, why)
	case callee.Origin == bytecode.FromMethod && rank == 1:
		said = text.Fault("calling '%s' on bad self (%s)").F(callee.Text, why)
	case callee.Origin == bytecode.FromMethod:
		said = text.Fault("bad argument #%d to '%s' (%s)").F(rank-1, callee.Text, why)
	default:
		said = text.Fault("bad argument #%d to '%s' (%s)").F(rank, callee.Text, why)
	}
	if value == lua.LNil && vm.nameOf(operand).Origin != "" {
		return text.Fault("%s: %s").F(said, vm.describeWithHint(value, operand))
	}
	return said
}

var wrongType = regexp.MustCompile(`^(\w+) expected, got (\w+)$`)

// whyBad gives the reason for a bad argument its French, whether it is the host's or gopher-lua's.
func (vm *VM) whyBad(reason string) text.Text {
	if reason == vm.badArgument.EN {
		return vm.badArgument
	} else if types := wrongType.FindStringSubmatch(reason); types != nil {
		return text.Fault("%s expected, got %s").F(types[1], types[2])
	}
	return text.Fault(reason)
}

// nameOf is what the source calls an operand of the running instruction.
func (vm *VM) nameOf(operand int) bytecode.Source {
	if frame := vm.luaFrame(); frame != nil {
		if notes := bytecode.NotesOf(frame.Fn.Proto); notes != nil {
			return notes.Source(frame.Pc-1, operand)
		}
	}
	return bytecode.Source{}
}

// describe gives "field 'source' (a nil value)", or "a nil value" for an operand with no name.
func (vm *VM) describe(value lua.LValue, operand int) text.Text {
	if name := vm.nameOf(operand); name.Origin != "" {
		return text.Fault("%s '%s' (a %s value)").F(text.Fault(string(name.Origin)), clip(name.Text, longestName), typeName(value))
	}
	return text.Fault("a %s value").F(typeName(value))
}

func (vm *VM) misuse(format string, value lua.LValue, operand int) text.Text {
	return text.Fault(format).F(vm.describeWithHint(value, operand))
}

func (vm *VM) describeWithHint(value lua.LValue, operand int) text.Text {
	return text.Join("", vm.describe(value, operand), vm.hint(value, operand))
}

// hint offers the name that a nil global, library function or method likely misspells.
func (vm *VM) hint(value lua.LValue, operand int) text.Text {
	name, frame := vm.nameOf(operand), vm.luaFrame()
	if value != lua.LNil || name.Origin == "" {
		return text.Text{}
	}
	var known []string
	switch name.Origin {
	case bytecode.FromGlobal:
		if meant, foreign := foreignNames[name.Text]; foreign {
			return text.Plain(". %s").F(text.Fault(meant))
		}
		known = slices.Concat(namesIn(frame.Fn.Env), bytecode.NotesOf(frame.Fn.Proto).Variables)
	case bytecode.FromMethod:
		known = namesIn(vm.operand(frame, operand+1))
		if vm.operand(frame, operand+1).Type() == lua.LTString {
			known = namesIn(vm.library.strings)
		}
	case bytecode.FromField:
		if name.Within != "" {
			known = namesIn(frame.Fn.Env.RawGetString(name.Within))
		}
	}
	known = slices.DeleteFunc(known, func(other string) bool { return other == name.Text })
	if suggestion := text.Suggest(name.Text, known); !suggestion.Empty() {
		return text.Plain(".%s").F(suggestion)
	}
	return text.Text{}
}

var foreignNames = map[string]string{
	"True": "Write `true`.", "TRUE": "Write `true`.", "False": "Write `false`.", "FALSE": "Write `false`.",
	"null": "Write `nil`.", "None": "Write `nil`.", "this": "Write `self`.",
	"self": "Add `self` as the function's first parameter.",
}

func namesIn(v lua.LValue) []string {
	const mostCandidates = 2000
	var names []string
	if t, ok := v.(*lua.LTable); ok {
		for _, key := range layout.OfTable(t).Keys {
			if name, ok := key.(lua.LString); ok && len(name) <= longestName && len(names) < mostCandidates && t.RawGet(key) != lua.LNil {
				names = append(names, string(name))
			}
		}
	}
	return names
}
