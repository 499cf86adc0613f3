package pack

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/binding"
	"rulehost/host/internal/budget"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/source"
)

// Inspection is a game that was loaded in spite of its faults, so that more of them can be found.
type Inspection struct {
	// Game lacks whatever was faulty, and is only fit to play if there are no Faults. It is nil if loading ran too long.
	Game   *engine.Game
	Faults sandbox.Errors
	// Warnings name what a pack has taken from the product.
	Warnings []Warning
	// Declared lists all that was declared in load order, then the removals, whose kind is "remove.KIND".
	Declared []Declaration
	// Globals are the names that scripts can read once loaded.
	Globals []string
	// ShippedFiles holds the paths of the product's own files.
	ShippedFiles map[string]bool
}

// Declaration is a definition, an action, a kind or anything else that has a constructor.
type Declaration struct {
	Kind, ID string
	Origin   rules.Origin
	// Shipped is false if homebrew wrote or patched it.
	Shipped bool
}

// Inspect is Load for a checker.
func (s *Sources) Inspect() Inspection {
	l := s.load()
	if l.stopped {
		return Inspection{Faults: l.sortedFaults()}
	}
	found := Inspection{Game: l.ready(), Faults: l.sortedFaults(), Warnings: l.shadows.warnings, ShippedFiles: l.shipped}
	for _, d := range l.all {
		if l.byName[d.name] == d {
			found.Declared = append(found.Declared, Declaration{d.kind, d.id, d.at.origin(), d.shipped})
		}
	}
	for _, d := range l.all {
		if at, removed := l.removedAt[d.name]; removed {
			found.Declared = append(found.Declared, Declaration{"remove." + d.kind, d.id, at.origin(), l.shipped[at.file]})
		}
	}
	for _, p := range s.Packs {
		globals := l.envs[p].Globals()
		for key, _ := globals.Next(lua.LNil); key != lua.LNil; key, _ = globals.Next(key) {
			found.Globals = append(found.Globals, key.String())
		}
	}
	return found
}

// settlement is how the clashes of these packs were settled.
type settlement struct {
	packs   []*Pack
	shadows *shadows
}

// load runs the packs until the names that they clash with have all given way, which takes one pass if there are none.
// A pass may uncover more, such as what is derived from a definition that was left out of the one before.
func (s *Sources) load() *loader {
	shared := s.newBudget()
	if known := s.settled.Load(); known != nil && slices.Equal(known.packs, s.Packs) {
		return s.loadWith(known.shadows, shared)
	}
	const mostPasses = 5
	l := s.loadWith(&shadows{}, shared)
	for pass := 0; pass < mostPasses && !l.stopped; pass++ {
		next := l.newShadows(l.findClashes())
		if next.same(l.shadows) {
			l.shadows.warnings = next.warnings
			break
		}
		l.respellShipped(next)
		l = s.loadWith(next, shared)
	}
	if !l.stopped {
		s.settled.CompareAndSwap(nil, &settlement{slices.Clone(s.Packs), l.shadows})
	}
	return l
}

func (s *Sources) loadWith(shadows *shadows, shared *budget.Budget) *loader {
	l := newLoader(binding.New())
	l.sources, l.shadows = s, shadows
	l.lua.Shipped = func(file string) bool { return l.shipped[file] }
	l.markHost()
	l.withBudget(shared, func() {
		l.runFiles()
		l.build()
	})
	return l
}

func (l *loader) ready() *engine.Game {
	l.lua.Ready(l.roots)
	return l.lua.Game
}

// Files lists every Lua file, the shared library's included, as those that are shipped and the others.
func (s *Sources) Files() (shipped, homebrew []source.File) {
	for _, p := range append([]*Pack{s.library}, s.Packs...) {
		for _, f := range p.files {
			if p.Shipped {
				shipped = append(shipped, f.File)
			} else {
				homebrew = append(homebrew, f.File)
			}
		}
	}
	return shipped, homebrew
}
