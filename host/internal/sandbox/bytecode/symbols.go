package bytecode

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// Symbol is a small number that stands for a name in every chunk of one VM, so that a field can be found
// without hashing. It is 0 for a name that has none, which is only slower.
type Symbol uint16

const (
	// maxSymbols bounds the tables that are indexed by Symbol.
	maxSymbols    = 1 << 13
	longestSymbol = 64
)

// Name is that of a field or of a global.
type Name struct {
	Text   string
	Symbol Symbol
	// Hint is the host's, to keep what the name meant last time.
	Hint any
}

// Key is a name in one function of one VM. Its Value in the frozen table From is kept, if there was one when it was Tried.
type Key struct {
	Name
	From  *lua.LTable
	Value lua.LValue
	Tried bool
}

// keys leaves the symbols to Link, since VMs share what is compiled.
func (g *generator) keys(constants []string) []Key {
	keys := make([]Key, len(constants))
	for _, index := range g.named {
		keys[index].Text = constants[index]
	}
	return keys
}

// Symbols numbers the names that one VM has met.
type Symbols map[string]Symbol

func (s Symbols) of(name string) Symbol {
	symbol := s[name]
	if symbol == 0 && len(name) <= longestSymbol && len(s) < maxSymbols {
		symbol = Symbol(len(s) + 1)
		s[name] = symbol
	}
	return symbol
}

// Link copies a function and those within it, with a symbol for each key. The copies share its code.
func (s Symbols) Link(p *lua.FunctionProto) *lua.FunctionProto {
	linked, notes := *p, *NotesOf(p)
	notes.Keys = slices.Clone(notes.Keys)
	for i, key := range notes.Keys {
		if key.Text != "" {
			notes.Keys[i].Symbol = s.of(key.Text)
		}
	}
	linked.Constants = slices.Clone(p.Constants)
	linked.Constants[len(p.Constants)-1] = &notes
	linked.FunctionPrototypes = make([]*lua.FunctionProto, len(p.FunctionPrototypes))
	for i, inner := range p.FunctionPrototypes {
		linked.FunctionPrototypes[i] = s.Link(inner)
	}
	return &linked
}
