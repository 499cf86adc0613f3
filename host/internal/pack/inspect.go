package pack

import (
	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/binding"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/source"
)

// Inspection is a game that was loaded in spite of its faults, so that more of them can be found.
type Inspection struct {
	// Game lacks whatever was faulty, and is only fit to play if there are no Faults.
	Game   *engine.Game
	Faults sandbox.Errors
	// Declared lists all that was declared in load order, then the removals, whose kind is "remove.KIND".
	Declared []Declaration
	// Globals are the names that scripts can read once loaded.
	Globals []string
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
	found := Inspection{Game: l.ready(), Faults: l.sortedFaults()}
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

func (s *Sources) load() *loader {
	l := newLoader(binding.New())
	l.sources = s
	l.runFiles()
	l.build()
	return l
}

func (l *loader) ready() *engine.Game {
	l.lua.Shipped = func(file string) bool { return l.shipped[file] }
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
