package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/sandbox/bytecode"
	"rulehost/host/internal/sandbox/syntax"
)

// Edited compiles the chunk again, once edit has changed its syntax tree. Errors go on quoting the source as it was written.
func (c *Chunk) Edited(edit func(main *syntax.Block)) (edited *Chunk, err error) {
	syntax.Lend(c.source, func(file *syntax.File) {
		edit(file.Main.Body)
		edited, err = generate(c.name, c.source, file)
	})
	return edited, err
}

// AssignedGlobals gives each global variable that the chunk assigns to, with the first line that does.
func (c *Chunk) AssignedGlobals() map[string]int {
	lines := map[string]int{}
	for todo := []*lua.FunctionProto{c.main}; len(todo) > 0; {
		proto := todo[0]
		todo = append(todo[1:], proto.FunctionPrototypes...)
		for pc := 0; pc < len(proto.Code); pc++ {
			switch i := bytecode.Instruction(proto.Code[pc]); {
			case i.Op() == lua.OP_SETLIST && i.C() == 0:
				pc++ // the next word is a number, not an instruction
			case i.Op() == lua.OP_SETGLOBAL:
				name, line := lua.LVAsString(proto.Constants[i.Wide()]), proto.DbgSourcePositions[pc]
				if first, seen := lines[name]; !seen || line < first {
					lines[name] = line
				}
			}
		}
	}
	return lines
}
