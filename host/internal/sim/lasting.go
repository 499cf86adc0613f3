package sim

import (
	"cmp"
	"maps"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
)

// number is a numeric field of an entity.
type number struct {
	of   state.ID
	slot int
}

// Outlasts reports whether what a variant gives the party carries over from one fight to the next, so that
// single fights would misjudge it: it has a handler for the end of a fight or of a scene, it keeps a count of its own,
// or it makes a lasting change to a number of a hero that fights otherwise leave alone.
func (p *Pool) Outlasts(f *Fights, base, variant *Variant) (bool, error) {
	const trials, furtherTrials = 16, 200
	r, err := p.Rules(variant.Sources)
	if err != nil {
		return false, err
	}
	def := r.Named(variant.tried().Ref.Name())
	for _, event := range []*rules.Event{r.Host.FightEnd, r.Host.End, r.Host.Return, r.Host.Start} {
		if def.Handler(event.Roles[0]) != nil {
			return true, nil
		}
	}
	var bouts []bout
	for run, positions := range f.Runs {
		for i, position := range positions {
			bouts = append(bouts, bout{worker: p.workers[0], position: position, seed: p.seedOf(run) + uint64(i)})
		}
	}
	without, with := map[string]*fate{}, map[string]*fate{}
	for _, b := range bouts[:min(trials, len(bouts))] {
		if err := cmp.Or(b.follow(base, without), b.follow(variant, with)); err != nil {
			return false, err
		}
	}
	maps.DeleteFunc(with, func(name string, seen *fate) bool { return without[name] != nil || !seen.lasts() })
	// What is spent only in a hard fight, gift or no gift, takes more of them to show.
	for i := trials; i < min(furtherTrials, len(bouts)) && len(with) > 0; i++ {
		if err := bouts[i].follow(base, without); err != nil {
			return false, err
		}
		maps.DeleteFunc(with, func(name string, _ *fate) bool { return without[name] != nil && without[name].lasts() })
	}
	return len(with) > 0, nil
}

// fate counts the fights that changed a field, and those whose end then did not put it back.
type fate struct{ changed, kept int }

// lasts allows for a reward that now and then makes up, by chance, for a bonus that has just ended.
func (f *fate) lasts() bool { return f.kept >= 2 && 4*f.kept > 3*f.changed }

// follow plays the fight and the step that ends it, and notes the fate of each field by its name.
func (b *bout) follow(variant *Variant, fates map[string]*fate) error {
	var g *engine.Game
	var atStart map[number]float64
	b.begun = func(playing *engine.Game) { g, atStart = playing, numbersOf(playing.World, variant.tried()) }
	if result, err := b.play(variant); err != nil || g == nil || result.fault != nil || g.World.Flow.Verdict != rules.Won {
		return err
	}
	atVerdict, before := numbersOf(g.World, variant.tried()), g.World.Snapshot()
	if g.Steps.AdvanceUntil(func() bool { return !g.World.Flow.Fighting }) != nil {
		return nil
	}
	after := numbersOf(g.World, variant.tried())
	for n, now := range atVerdict {
		then, known := atStart[n]
		if !known || then == now {
			continue
		}
		name := before.Entity(n.of).Def.Layout.Fields[n.slot].Name
		if fates[name] == nil {
			fates[name] = &fate{}
		}
		fates[name].changed++
		if later, there := after[n]; there && (later-now)*(now-then) >= 0 {
			fates[name].kept++
		}
	}
	return nil
}

// numbersOf reads the numbers of the party but for its health, and those that a thing that it holds has declared for itself.
func numbersOf(w *state.World, thing *rules.Definition) map[number]float64 {
	numbers := map[number]float64{}
	read := func(e *state.Entity, fields []*rules.Field) {
		for _, field := range fields {
			if n, ok := e.Number(field.Slot); ok && field != e.Def.Kind.Health {
				numbers[number{e.ID, field.Slot}] = n
			}
		}
	}
	for _, id := range w.Creatures {
		hero := w.Entity(id)
		if hero.Side != rules.Party {
			continue
		}
		read(hero, hero.Def.Layout.Fields)
		for _, owned := range hero.Owned {
			if e := w.Entity(owned); thing != nil && e.Def.Ref.Name() == thing.Ref.Name() {
				read(e, e.Def.Layout.Fields[len(e.Def.Kind.Layout.Fields):])
			}
		}
	}
	return numbers
}
