package binding

import (
	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/value"
)

// word is a short string in each of the forms that it takes between Lua and the host, all of which allocate.
type word struct {
	name  sandbox.Name
	lua   lua.LValue
	value value.Value
}

// recentWords holds the words last handed over: a game passes the same few ids and names again and again.
type recentWords [1024]*word

const longestWord = 32

// word finds a short string among the recent ones, or puts it there.
func (b *Binding) word(s string) *word {
	hash := uint32(len(s))
	if len(s) > 0 {
		hash = ((hash*31+uint32(s[0]))*31+uint32(s[len(s)/2]))*31 + uint32(s[len(s)-1])
	}
	recent := &b.recentWords[hash%uint32(len(b.recentWords))]
	if *recent == nil || (*recent).name.Text != s {
		*recent = &word{b.VM.Name(s), lua.LString(s), value.OfString(s)}
	}
	return *recent
}

func (b *Binding) luaString(s string) lua.LValue {
	if len(s) > longestWord {
		return lua.LString(s)
	}
	return b.word(s).lua
}

func (b *Binding) stringValue(s string) value.Value {
	if len(s) > longestWord {
		return value.OfString(s)
	}
	return b.word(s).value
}

// nameAt reads a key that was not written after a dot.
func (b *Binding) nameAt(key lua.LValue) *sandbox.Name {
	name, ok := key.(lua.LString)
	if !ok {
		b.raise("a field's name is a string, not %s: this is one entity, event or definition, not a list", key.Type().String())
	}
	return b.name(string(name))
}

func (b *Binding) name(s string) *sandbox.Name {
	if len(s) > longestWord {
		return &sandbox.Name{Text: s}
	}
	return &b.word(s).name
}
