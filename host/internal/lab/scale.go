package lab

import (
	"cmp"
	"context"
	"encoding/json"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"rulehost/host/internal/pack"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sim"
)

// usualWholeRuns is how many runs a worth rests on when single fights will not do.
const usualWholeRuns = 300

type scaleKey struct {
	kind   string
	method Method
}

// scale measures the definitions of one kind, all in one way and on the same runs.
// A thing is given to the party, and a creature joins the fight.
type scale struct {
	lab *Lab
	scaleKey
	// byRemoval is true for things that cannot be given, such as spells that anyone can cast.
	// The game is then played with none of the kind, and with one alone.
	byRemoval bool
	// fights is nil for WholeRuns.
	fights  *sim.Fights
	runs    int
	benches map[*pack.Sources]*bench
	trimmed map[trimming]*pack.Sources
	cache   *cache
}

// bench is the variants that measure a kind in one set of sources.
type bench struct {
	game     sim.Variant
	base     *sim.Variant
	variants map[string]*sim.Variant
}

// measured is a definition with its runs.
type measured struct {
	def  *rules.Definition
	runs series
}

// scaleOf gives one with no runs if ctx has ended, or if it is for fights in a game that has none.
func (l *Lab) scaleOf(ctx context.Context, kind *rules.Kind, method Method) (*scale, error) {
	if err := l.setReference(); err != nil {
		return nil, err
	}
	key := scaleKey{kind.ID, method}
	if known := l.scales[key]; known != nil {
		return known, nil
	}
	s := &scale{lab: l, scaleKey: key, runs: cmp.Or(l.Runs, usualWholeRuns), benches: map[*pack.Sources]*bench{}}
	s.byRemoval, s.trimmed = l.cannotBeGiven(kind), map[trimming]*pack.Sources{}
	fingerprint, err := s.takeFights(ctx, kind)
	if err != nil {
		return nil, err
	}
	setup, _ := json.Marshal(l.reference.Setup) // a save holds the same, so it can be written
	var from []byte
	if l.Game.From != nil {
		from, _ = json.Marshal([]any{l.Game.From.World.Document(), l.Game.Opening})
	}
	s.cache = openCache(l.Files, l.reference.Sources.Hash(), string(setup), string(from), key, s.byRemoval, s.runs, fingerprint)
	l.scales[key] = s
	return s, nil
}

func (s *scale) takeFights(ctx context.Context, kind *rules.Kind) (fingerprint string, err error) {
	l := s.lab
	if l.fights == nil {
		if l.fights, err = l.collect(ctx, l.reference); err != nil {
			return "", err
		}
	}
	switch {
	case s.method == WholeRuns:
		return l.fights.Fingerprint, nil
	case s.byRemoval:
		s.fights, err = l.collect(ctx, s.benchOf(l.reference.Sources).base)
	case kind.Thing:
		s.fights, err = l.Pool.Stripped(ctx, l.fights, l.reference.Sources, kind.ID)
	default:
		s.fights = l.fights
	}
	if err != nil {
		return "", err
	}
	if s.runs = len(s.fights.Runs); s.fights.Count() == 0 {
		s.runs = 0
	}
	return s.fights.Fingerprint, nil
}

func (s *scale) benchOf(sources *pack.Sources) *bench {
	if s.benches[sources] == nil {
		b := &bench{game: s.lab.Game, variants: map[string]*sim.Variant{}}
		b.game.Sources = sources
		b.base = s.alone(b.game, nil)
		s.benches[sources] = b
	}
	return s.benches[sources]
}

// alone is a game with no definition of the kind but one, which may be nil, if the scale is by removal.
// Those that the game does not load without stay in it.
func (s *scale) alone(game sim.Variant, kept *rules.Definition) *sim.Variant {
	r, err := s.lab.Pool.Rules(game.Sources)
	if !s.byRemoval || err != nil || r.Kind(s.kind) == nil {
		return &game
	}
	others := slices.DeleteFunc(r.Kind(s.kind).Shown(), func(def *rules.Definition) bool { return kept != nil && def.ID == kept.ID })
	loads := func(sources *pack.Sources) bool {
		_, err := s.lab.Pool.Rules(sources)
		return err == nil
	}
	if smaller := game.Sources.Without(others...); loads(smaller) {
		game.Sources = smaller
	} else {
		for _, def := range others {
			if smaller := game.Sources.Without(def); loads(smaller) {
				game.Sources = smaller
			}
		}
	}
	game.Kept = kept
	return &game
}

func (s *scale) variantOf(b *bench, def *rules.Definition) *sim.Variant {
	if b.variants[def.ID] == nil {
		variant := s.alone(b.game, def)
		if def.Kind.Creature {
			variant.Guest = def
		} else if !s.byRemoval {
			variant.Gift = def
		}
		b.variants[def.ID] = variant
	}
	return b.variants[def.ID]
}

// measure plays some runs. A foe's worth is what it costs the party.
func (s *scale) measure(ctx context.Context, b *bench, defs []*rules.Definition, from, to int) (columns [][]sim.Reading, err error) {
	var variants []*sim.Variant
	for _, def := range defs {
		variants = append(variants, s.variantOf(b, def))
	}
	if s.method == WholeRuns {
		return s.lab.Pool.Gains(ctx, b.base, variants, from, to)
	}
	columns, err = s.lab.Pool.Margins(ctx, s.fights, b.base, variants, s.mostInAFight(defs[0].Kind), from, to)
	for i, column := range columns {
		for run := range column {
			if defs[i].Kind.Creature && defs[i].Kind.Side == rules.Foes {
				column[run].Sum, column[run].Steady = 0-column[run].Sum, 0-column[run].Steady
			}
		}
	}
	return columns, err
}

// mostInAFight caps what a thing can be credited with in one fight. Scores punish a death so hard that the few fights
// which a thing happens to turn would drown out all the others. The cap is about all that a party can lose and still win.
func (s *scale) mostInAFight(kind *rules.Kind) float64 {
	const deviations = 6
	if most := deviations * stat.StdDev(s.fights.Gains, nil); kind.Thing && most > 1e-9 {
		return most
	}
	return math.Inf(1)
}

// shipped measures definitions of the reference, the least worthy first. Those that are clearly no help after
// a quarter of the runs get no more, since no verdict rests on them. It gives nil if ctx ends first.
func (s *scale) shipped(ctx context.Context, defs []*rules.Definition) (all []measured, err error) {
	const fewestRuns = 8
	first := min(max(s.runs/4, fewestRuns), s.runs)
	s.lab.Pool.Expect((len(defs) + 2) * s.runs)
	if err := s.extend(ctx, defs, first); err != nil || ctx.Err() != nil {
		return nil, err
	}
	isIdle := func(def *rules.Definition) bool {
		runs := s.cache.runs[def.ID][:first]
		return runs.isNil() || runs.estimate(earlyRisk).side(0) < 0
	}
	if err := s.extend(ctx, slices.DeleteFunc(slices.Clone(defs), isIdle), s.runs); err != nil || ctx.Err() != nil {
		return nil, err
	}
	for _, def := range defs {
		runs := s.cache.runs[def.ID][:first]
		if !isIdle(def) {
			runs = s.cache.runs[def.ID][:s.runs]
		}
		if total := runs.total(); total.Count > 0 && total.Failed == 0 {
			all = append(all, measured{def, runs})
		}
	}
	slices.SortStableFunc(all, func(a, b measured) int { return cmp.Compare(a.runs.mean(), b.runs.mean()) })
	return all, nil
}

// extend plays what the cache lacks of some runs, and keeps it even if ctx ends early.
func (s *scale) extend(ctx context.Context, defs []*rules.Definition, runs int) error {
	have := func(def *rules.Definition) int { return len(s.cache.runs[def.ID]) }
	for ctx.Err() == nil && len(defs) > 0 {
		from := have(slices.MinFunc(defs, func(a, b *rules.Definition) int { return have(a) - have(b) }))
		if from >= runs {
			break
		}
		behind := slices.DeleteFunc(slices.Clone(defs), func(def *rules.Definition) bool { return have(def) > from })
		columns, err := s.measure(ctx, s.benchOf(s.lab.reference.Sources), behind, from, runs)
		if err != nil {
			return err
		}
		for i, def := range behind {
			s.cache.runs[def.ID] = append(s.cache.runs[def.ID], columns[i]...)
		}
		s.cache.save()
	}
	return nil
}
