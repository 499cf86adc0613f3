package sim

import (
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
)

// Use says how much a homebrew or ranked definition mattered.
type Use struct {
	Name
	// Owned counts the runs in which the party had it or, if it is not a thing, in which it was in play.
	Owned int `json:"owned"`
	// Used counts the runs in which it was used or modified a number, and Uses the steps that used it.
	// Both leave out what foes hold, which FoeUses counts.
	Used    int `json:"used"`
	Uses    int `json:"uses"`
	FoeUses int `json:"foe_uses"`
	// Givable is true for a thing that the party might be given, as opposed to a creature, an encounter, an effect or what is derived from one.
	Givable bool `json:"-"`
}

// usage is the engine's observer, for the definitions worth following.
type usage struct {
	followed []*followed
	byDef    map[*rules.Definition]*followed
	step     int
	// modifies is true if any of them changes a number of its holder.
	modifies bool
}

type followed struct {
	total Use
	// These are about the run under way.
	owned, modified bool
	uses, foeUses   int
	lastStep        int
}

// newUsage gives nil when there is nothing to follow.
func newUsage(r *rules.Rules, ranked []Name) *usage {
	u := &usage{byDef: map[*rules.Definition]*followed{}}
	for _, def := range r.Definitions(rules.AnyKind) {
		if !def.Shipped && def.Kind != r.Game && !def.Hidden() || slices.Contains(ranked, NameOf(def)) {
			u.byDef[def] = &followed{total: Use{Name: NameOf(def), Givable: def.Kind.Thing && def.Kind != r.Effect && def.DerivedFrom == nil}}
			u.followed = append(u.followed, u.byDef[def])
			u.modifies = u.modifies || def.Kind.Thing && len(def.Values[rules.SlotModifies].Pairs()) > 0
		}
	}
	if len(u.followed) == 0 {
		return nil
	}
	return u
}

func (u *usage) begin() *usage {
	for _, f := range u.followed {
		*f = followed{total: f.total, lastStep: -1}
	}
	return u
}

// look notes what is in play between two steps.
func (u *usage) look(w *state.World) {
	u.step++
	note := func(ids ...state.ID) {
		for _, id := range ids {
			if e := w.Entity(id); e != nil {
				if f := u.byDef[e.Def]; f != nil {
					f.owned = true
				}
			}
		}
	}
	note(w.Flow.Encounter)
	note(w.Globals...)
	note(w.Creatures...)
	for _, id := range w.Creatures {
		if e := w.Entity(id); e.Side != rules.Foes {
			note(e.Owned...)
			note(e.Attached...)
			u.noteModifiers(w, id)
		}
	}
}

func (u *usage) noteModifiers(w *state.World, creature state.ID) {
	if !u.modifies {
		return
	}
	for _, modifier := range w.Modifiers(creature) {
		if f := u.byDef[modifier.Source.Def]; f != nil {
			f.modified = true
		}
	}
}

// Used counts once in a step, however many events name the definition.
func (u *usage) Used(def *rules.Definition, byFoe bool) {
	f := u.byDef[def]
	if f == nil || f.lastStep == u.step {
		return
	}
	if f.lastStep = u.step; byFoe {
		f.foeUses++
	} else {
		f.uses++
	}
}

func (u *usage) count() {
	for _, f := range u.followed {
		if f.owned || f.uses > 0 {
			f.total.Owned++
		}
		if f.modified || f.uses > 0 {
			f.total.Used++
		}
		f.total.Uses += f.uses
		f.total.FoeUses += f.foeUses
	}
}

func (u *usage) totals() []Use {
	uses := make([]Use, len(u.followed))
	for i, f := range u.followed {
		uses[i] = f.total
	}
	return uses
}

// addUses sums two workers' lists, which are in the same order.
func addUses(sum, more []Use) []Use {
	if sum == nil {
		return slices.Clone(more)
	}
	for i, use := range more {
		sum[i].Owned += use.Owned
		sum[i].Used += use.Used
		sum[i].Uses += use.Uses
		sum[i].FoeUses += use.FoeUses
	}
	return sum
}

// creditRemoved moves the use of each removed definition from the first result, where it was in play, to its own.
func creditRemoved(results []Result) {
	base := &results[0]
	for i := range results {
		if at := slices.IndexFunc(base.Uses, func(use Use) bool { return use.Name == results[i].Ranked }); at >= 0 && results[i].Removed {
			results[i].Uses = append(results[i].Uses, base.Uses[at])
			base.Uses = slices.Delete(base.Uses, at, at+1)
		}
	}
}
