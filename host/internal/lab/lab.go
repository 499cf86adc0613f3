package lab

import (
	"context"
	"slices"

	"rulehost/host/internal/pack"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sim"
	"rulehost/host/internal/storage"
)

// Lab is a game to ask questions of. It belongs to one goroutine.
type Lab struct {
	// Game is how it is played, and Rules what its sources give.
	Game  sim.Variant
	Rules *rules.Rules
	Pool  *sim.Pool
	// Files has the packs, and the cache in its home folder.
	Files storage.Files
	// Runs is how many runs an answer rests on, or 0 for the usual number.
	Runs int

	// reference is the game without its homebrew, where the shipped definitions are measured and the fights are taken.
	reference      *sim.Variant
	referenceRules *rules.Rules
	fights         *sim.Fights
	scales         map[scaleKey]*scale
	ungivable      map[string]bool
}

// Method is how something was measured.
type Method string

// The methods, as JSON has them.
const (
	SingleFights Method = "fights"
	WholeRuns    Method = "runs"
)

// UsualSeed is the seed of a rating unless another is asked for, so that the cache serves from one to the next.
const UsualSeed = 1

// usualFights is how many positions a worth rests on.
const usualFights = 440

// setReference leaves out every pack that the game can be played without, so that the shipped figures hold for all homebrew.
func (l *Lab) setReference() error {
	if l.reference != nil {
		return nil
	}
	l.scales, l.ungivable = map[scaleKey]*scale{}, map[string]bool{}
	for _, keeps := range []func(*pack.Pack) bool{
		func(p *pack.Pack) bool { return p.Shipped || p.IsGame || p.Generated },
		func(p *pack.Pack) bool { return p.Shipped || p.IsGame },
		func(*pack.Pack) bool { return true },
	} {
		reference := l.Game
		// A party from a file may hold anything.
		if reference.Setup.Party.IsNil() && slices.ContainsFunc(reference.Sources.Packs, func(p *pack.Pack) bool { return !keeps(p) }) {
			reference.Sources = reference.Sources.Keeping(keeps)
		}
		if r, err := l.Pool.Rules(reference.Sources); err == nil && playable(&reference, r) {
			l.reference, l.referenceRules = &reference, r
			break
		}
	}
	return l.Pool.Vet(l.reference)
}

// playable reports whether some rules have all that a variant names.
func playable(variant *sim.Variant, r *rules.Rules) bool {
	setup := variant.Setup
	if variant.From != nil {
		if _, err := variant.From.Rebind(r); err != nil {
			return false
		}
	}
	for _, option := range setup.Options {
		if r.Game.Layout.Field(option.Name) == nil {
			return false
		}
	}
	return r.FindBot(setup.Bot) != nil && (setup.Encounter == "" || r.Encounter.Definition(setup.Encounter) != nil)
}

// isShipped reports whether a definition of the reference comes with the game, which may itself be a pack.
func (l *Lab) isShipped(def *rules.Definition) bool {
	return slices.ContainsFunc(l.reference.Sources.Packs, func(p *pack.Pack) bool { return (p.Shipped || p.IsGame) && p.Holds(def.Origin.File) })
}

func (l *Lab) collect(ctx context.Context, variant *sim.Variant) (*sim.Fights, error) {
	l.Pool.Expect(usualFights)
	return l.Pool.Collect(ctx, variant, l.Runs, usualFights)
}
