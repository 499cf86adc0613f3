package sim

import (
	"context"
	"slices"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Reading is what one run says of one variant: a Sum over Count trials, which are the run itself or its fights.
type Reading struct {
	Sum float64 `json:"sum"`
	// Steady is Sum with a much lower cap on each fight, so that it tells of the ordinary ones. Whole runs have none.
	Steady float64 `json:"steady,omitempty"`
	Count  int     `json:"count"`
	// Used counts the trials in which the party used what it was given, and Refused those in which the rules did not let it have that.
	Used    int `json:"used,omitempty"`
	Refused int `json:"refused,omitempty"`
	// Failed counts the trials that met an error, the first of which is Fault. They are left out of Count.
	Failed int       `json:"failed,omitempty"`
	Fault  text.Text `json:"fault,omitzero"`
}

func (r *Reading) fail(err error) {
	if r.Failed++; r.Failed == 1 {
		r.Fault = engine.Explain(err)
	}
}

func winOf(played game) (r Reading) {
	switch played.outcome {
	case Failed:
		r.fail(played.err)
	case rules.Won:
		r.Sum, r.Count = 1, 1
	default:
		r.Count = 1
	}
	return r
}

// table fills a column of readings for each variant, a run at a time. If ctx ends early, the columns are shorter.
func (p *Pool) table(ctx context.Context, variants, from, to int, read func(w *worker, run int, row []Reading) error) ([][]Reading, error) {
	rows := make([]Reading, variants*(to-from))
	done, err := p.each(ctx, to-from, variants, func(w *worker, i int) error { return read(w, from+i, rows[i*variants:][:variants]) })
	columns := make([][]Reading, variants)
	for i, reading := range rows[:done*variants] {
		columns[i%variants] = append(columns[i%variants], reading)
	}
	return columns, err
}

// Wins plays the runs from one number up to another in each variant, exactly as Run would. A win reads 1.
// When the variants differ only in fields of definitions, a run is played once as far as those cannot matter.
func (p *Pool) Wins(ctx context.Context, variants []*Variant, from, to int) ([][]Reading, error) {
	watched, err := p.differences(variants)
	if err != nil {
		return nil, err
	}
	return p.table(ctx, len(variants), from, to, func(w *worker, run int, row []Reading) error {
		var fork *state.World
		for i, variant := range variants {
			player, err := w.player(variant)
			switch {
			case err != nil:
				return err
			case i == 0 && watched != nil:
				var played game
				played, fork = player.playProbed(run, p.seedOf(run), watched)
				if row[0] = winOf(played); !player.g.Probe.Touched {
					copy(row, slices.Repeat(row[:1], len(row)))
					return nil
				}
			case fork != nil:
				row[i] = winOf(player.resume(fork))
			default:
				row[i] = winOf(player.play(run, p.seedOf(run)))
			}
		}
		return nil
	})
}

// changedSlots lists the slots in which definitions differ.
type changedSlots map[value.Name]map[int]bool

// differences gives nil unless a Probe would notice all that sets the variants apart.
func (p *Pool) differences(variants []*Variant) (changedSlots, error) {
	first, err := p.Rules(variants[0].Sources)
	if err != nil || len(variants) == 1 || variants[0].From != nil || variants[0].Gift != nil {
		return nil, err
	}
	ours, found := first.Definitions(rules.AnyKind), changedSlots{}
	for _, variant := range variants[1:] {
		r, err := p.Rules(variant.Sources)
		if err != nil {
			return nil, err
		}
		theirs := r.Definitions(rules.AnyKind)
		if !variant.Setup.SameButForSeed(variants[0].Setup) || len(theirs) != len(ours) {
			return nil, nil
		}
		for i, def := range ours {
			if !found.add(def, theirs[i], def.Kind == first.Rule || def.Kind == first.Game) {
				return nil, nil
			}
		}
	}
	for _, def := range ours {
		// Its functions may have kept a value of the definition that it was made from.
		if def.DerivedFrom != nil && found[def.DerivedFrom.Ref.Name()] != nil {
			found[def.Ref.Name()] = map[int]bool{}
			for slot := range def.Values {
				found[def.Ref.Name()][slot] = true
			}
		}
	}
	return found, nil
}

// add reports false for a difference that the host itself reads, or that is in play from the start.
func (c changedSlots) add(a, b *rules.Definition, alwaysInPlay bool) bool {
	name := a.Ref.Name()
	if name != b.Ref.Name() || len(a.Values) != len(b.Values) {
		return false
	}
	for slot, field := range a.Layout.Fields {
		if alike(a.Values[slot], b.Values[slot]) {
			continue
		} else if field.Host || alwaysInPlay {
			return false
		}
		if c[name] == nil {
			c[name] = map[int]bool{}
		}
		c[name][slot] = true
	}
	return true
}

// alike compares values of two Lua states, and so takes any function for any other.
func alike(a, b value.Value) bool {
	return a.Type == b.Type && a.Num == b.Num && a.Str() == b.Str() && a.Name() == b.Name() &&
		(a.Type != value.Text || a.Text() == b.Text()) && slices.EqualFunc(a.Items(), b.Items(), alike) &&
		slices.EqualFunc(a.Pairs(), b.Pairs(), func(x, y value.Pair) bool { return alike(x.Key, y.Key) && alike(x.Value, y.Value) })
}

// playProbed plays a run, and gives its last position outside a fight that owes nothing to the changes, if any turn came before it.
func (p *player) playProbed(run int, seed uint64, watched changedSlots) (played game, fork *state.World) {
	probe, w := p.g.Probe, p.g.World
	own := map[*rules.Definition]map[int]bool{}
	for name, slots := range watched {
		own[p.g.Rules.Named(name)] = slots
	}
	probe.Watch(own)
	defer probe.Stop()
	p.beforeStep = func() {
		if !probe.Touched && w.Flow.Turns > 0 && (!w.Flow.Fighting || w.Flow.Verdict != "") {
			fork = w.Snapshot()
		}
	}
	played = p.play(run, seed)
	p.beforeStep = nil
	return played, fork
}

// resume plays the rest of a run that was begun under other rules, with the dice that it would have had.
func (p *player) resume(from *state.World) (played game) {
	world, err := from.Rebind(p.g.Rules)
	if played.err = err; err == nil {
		p.prepare(0)
		p.g.Restore(engine.Point{World: world})
		played.err = p.g.Steps.Advance()
	}
	p.conclude(&played)
	return played
}

// Gains plays whole runs in each variant and in a base, with their dice in step. A reading is 1 for a run
// that only the variant won, and -1 for one that only the base did.
func (p *Pool) Gains(ctx context.Context, base *Variant, variants []*Variant, from, to int) ([][]Reading, error) {
	return p.table(ctx, len(variants), from, to, func(w *worker, run int, row []Reading) error {
		without, err := w.winInStep(base, run, p.seedOf(run))
		for i := 0; i < len(row) && err == nil; i++ {
			if row[i] = without; without.Failed == 0 {
				row[i], err = w.winInStep(variants[i], run, p.seedOf(run))
				row[i].Sum -= without.Sum * float64(row[i].Count)
			}
		}
		return err
	})
}

func (w *worker) winInStep(variant *Variant, run int, seed uint64) (Reading, error) {
	p, err := w.player(variant)
	if err != nil {
		return Reading{}, err
	}
	var dice lockstep
	var use useOf
	dice.begin(seed)
	p.beforeStep = func() {
		if dice.beforeStep(p.g.World); p.given && p.g.Observer == nil {
			use.watch(p.g, variant.tried())
		}
	}
	refused := p.tally.refused
	reading := winOf(p.play(run, seed))
	p.beforeStep, reading.Refused = nil, p.tally.refused-refused
	if use.seen {
		reading.Used = 1
	}
	return reading, nil
}

// useOf is an observer that notices whether the party uses one definition.
type useOf struct {
	def  *rules.Definition
	seen bool
}

// watch takes a definition of any copy of the rules, or nil.
func (u *useOf) watch(g *engine.Game, def *rules.Definition) {
	if def != nil {
		*u, g.Observer = useOf{def: g.Rules.Named(def.Ref.Name())}, u
	}
}

func (u *useOf) Used(def *rules.Definition, byFoe bool) { u.seen = u.seen || def == u.def && !byFoe }
