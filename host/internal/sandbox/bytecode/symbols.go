package bytecode

import "sync"

// Symbol is a small number that stands for a name in every chunk, so that a field can be found
// without hashing. It is 0 for a name that has none.
type Symbol uint16

// maxSymbols bounds the tables that are indexed by Symbol.
const maxSymbols = 1 << 13

var symbols = struct {
	sync.Mutex
	byName map[string]Symbol
}{byName: map[string]Symbol{}}

// Key is the name of a field or of a global.
type Key struct {
	Text   string
	Symbol Symbol
}

func (g *generator) keys(constants []string) []Key {
	const longestName = 64
	keys := make([]Key, len(constants))
	symbols.Lock()
	defer symbols.Unlock()
	for _, index := range g.named {
		name := constants[index]
		if symbols.byName[name] == 0 && name != "" && len(name) <= longestName && len(symbols.byName) < maxSymbols {
			symbols.byName[name] = Symbol(len(symbols.byName) + 1)
		}
		keys[index] = Key{name, symbols.byName[name]}
	}
	return keys
}
