package pack

import (
	"cmp"
	"slices"

	"rulehost/host/internal/budget"
	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/source"
	"rulehost/host/internal/text"
)

// mostTokens bounds the time and the memory that compiling a pack takes. A definition has about fifty.
const mostTokens = 2_000_000

// tooMuchCode is the fault of the file at which a pack passes mostTokens, or nil.
func tooMuchCode(files []source.File) *sandbox.Error {
	bytes := 0
	for _, file := range files {
		bytes += len(file.Text)
	}
	if bytes <= mostTokens {
		return nil
	}
	tokens := 0
	for _, file := range files {
		if tokens += sandbox.CountTokens(file.Text); tokens > mostTokens {
			return (&sandbox.Error{File: file.Path, Line: 1}).Say(text.T(
				"with this file the pack is too large (the limit is 2 million words and signs of Lua): split it into several packs",
				"avec ce fichier, le pack est trop gros (la limite est de 2 millions de mots et de signes de Lua) : scindez-le en plusieurs packs"))
		}
	}
	return nil
}

// newBudget is for one load, whatever its number of passes.
func (s *Sources) newBudget() *budget.Budget {
	if s.settled.Load() != nil || !slices.ContainsFunc(s.Packs, func(p *Pack) bool { return !p.Shipped && !p.Generated }) {
		return new(budget.ForReload())
	}
	return new(budget.ForLoad())
}

// overBudget is the panic that ends a load.
type overBudget struct{ at site }

// mustGoOn ends the load once its budget is spent. The host's own work is not counted, so its loops call this too.
func (l *loader) mustGoOn(at site) {
	// A script that is running will be stopped by the sandbox. A manifest has nothing to go on to.
	if b := l.lua.VM.Budget(); l.sources != nil && b != nil && !l.lua.VM.Running() {
		if b.Tick(); b.Empty() {
			panic(overBudget{at})
		}
	}
}

// withBudget runs one pass of a load. If the budget ends it, the rules are left unfinished.
func (l *loader) withBudget(b *budget.Budget, load func()) {
	l.lua.VM.Use(b)
	defer func() {
		l.lua.VM.Use(nil)
		cause := recover()
		stop, stopped := cause.(overBudget)
		if l.stopped = stopped; stopped {
			at := stop.at
			if b.File != "" {
				at = site{l.chunks[b.File], b.File, b.Line}
			}
			at.file = cmp.Or(at.file, l.sources.Packs[len(l.sources.Packs)-1].Tree.Path)
			l.faults = append(l.faults, at.fault().Say(text.T(
				"loading ran too long, and was stopped here (all files share one budget): look for a loop that is run for each file or definition",
				"le chargement a duré trop longtemps et s’arrête ici (les fichiers ont un seul budget) : cherchez une boucle exécutée pour chaque fichier ou définition")))
		} else if cause != nil {
			panic(cause)
		}
	}()
	load()
}
