package binding

import (
	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
)

// idArguments says where methods take the id of a definition, and of what group.
var idArguments = []struct {
	on       group
	name     string
	position int
	kinds    string
}{
	{onCreature, "give", 2, rules.AnyThing}, {onCreature, "apply", 2, rules.AnyThing},
	{onCreature, "owns", 2, rules.AnyThing}, {onCreature, "bears", 2, rules.AnyThing},
	{onGame, "give", 3, rules.AnyThing}, {onGame, "spawn", 2, rules.AnyCreature}, {onGame, "go", 2, "encounter"},
}

// sparingRemoved has a method do nothing and give nil when it is handed the id of what a pack removed,
// so that taking out one definition does not break the content that names it.
func sparingRemoved(m method) method {
	for _, argument := range idArguments {
		if argument.on != m.on || argument.name != m.name {
			continue
		}
		run := m.run
		m.run = func(b *Binding, self engine.ID) int {
			if id, ok := b.at(argument.position).(lua.LString); ok && b.Game.Rules.WasRemoved(argument.kinds, string(id)) {
				return b.give(lua.LNil)
			}
			return run(b, self)
		}
	}
	return m
}
