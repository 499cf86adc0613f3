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

// Key is a name in one function of one VM. It may keep its Value in one frozen table, From.
type Key struct {
	Name
	From  *lua.LTable
	Value lua.LValue
}

// keys leaves the symbols to Link, since VMs share what is compiled.
func (g *generator) keys(constants []string) []Key {
	keys := make([]Key, len(constants))
	for _, index := range g.named {
		keys[index].Text = constants[index]
	}
	return keys
}

// Symbols numbers the names that one VM has met, and keeps one copy of each short word, which is then quick to compare.
type Symbols struct {
	numbers map[string]Symbol
	words   map[lua.LString]lua.LValue
}

// NewSymbols has met no name yet.
func NewSymbols() Symbols { return Symbols{map[string]Symbol{}, map[lua.LString]lua.LValue{}} }

// Name gives a name the symbol that it has, if it has one.
func (s Symbols) Name(text string) Name { return Name{Text: text, Symbol: s.numbers[text]} }

func (s Symbols) add(text string) Name {
	name := s.Name(text)
	if name.Symbol == 0 && len(text) <= longestSymbol && len(s.numbers) < maxSymbols {
		name.Symbol = Symbol(len(s.numbers) + 1)
		s.numbers[text] = name.Symbol
	}
	return name
}

func (s Symbols) share(constant lua.LValue) lua.LValue {
	const longestWord = 16
	word, isString := constant.(lua.LString)
	if !isString || len(word) > longestWord {
		return constant
	} else if shared := s.words[word]; shared != nil {
		return shared
	} else if len(s.words) < maxSymbols {
		s.words[word] = constant
	}
	return constant
}

// Link copies a function and those within it, with a symbol for each key. The copies share its code.
func (s Symbols) Link(p *lua.FunctionProto) *lua.FunctionProto {
	linked, notes := *p, *NotesOf(p)
	notes.Keys, linked.Constants = slices.Clone(notes.Keys), slices.Clone(p.Constants)
	for i, key := range notes.Keys {
		if linked.Constants[i] = s.share(p.Constants[i]); key.Text != "" {
			notes.Keys[i].Name = s.add(string(linked.Constants[i].(lua.LString)))
		}
	}
	linked.Constants[len(p.Constants)-1] = &notes
	linked.FunctionPrototypes = make([]*lua.FunctionProto, len(p.FunctionPrototypes))
	for i, inner := range p.FunctionPrototypes {
		linked.FunctionPrototypes[i] = s.Link(inner)
	}
	return &linked
}
