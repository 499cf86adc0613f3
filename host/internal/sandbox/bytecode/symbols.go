package bytecode

import "sync"

// Symbol is a small number that stands for a name in every chunk, so that a field can be found
// without hashing. It is 0 for a name that has none.
type Symbol uint16

// MaxSymbols bounds the tables that are indexed by Symbol.
const MaxSymbols = 1 << 13

var symbols = struct {
	sync.Mutex
	byName map[string]Symbol
}{byName: map[string]Symbol{}}

func (g *generator) symbols(constants []string) []Symbol {
	const longestName = 64
	all := make([]Symbol, len(constants))
	symbols.Lock()
	defer symbols.Unlock()
	for _, index := range g.named {
		name := constants[index]
		if all[index] = symbols.byName[name]; all[index] == 0 && name != "" && len(name) <= longestName && len(symbols.byName) < MaxSymbols-1 {
			all[index] = Symbol(len(symbols.byName) + 1)
			symbols.byName[name] = all[index]
		}
	}
	return all
}
