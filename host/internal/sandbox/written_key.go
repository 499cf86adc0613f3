package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/sandbox/bytecode"
)

// KeyIsWritten reports whether the script is reading or assigning a key that stands in its source, as in x.key, and not one that it was handed.
func (vm *VM) KeyIsWritten() bool {
	frame := vm.luaFrame()
	if frame == nil || frame.Pc == 0 {
		return false
	}
	i := bytecode.Instruction(frame.Fn.Proto.Code[frame.Pc-1])
	return i.Op() == lua.OP_GETTABLEKS || i.Op() == lua.OP_SELF || i.Op() == lua.OP_SETTABLE && i.B() >= bytecode.ConstantBit
}
