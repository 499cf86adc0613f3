package state

import "slices"

// Fingerprint is a number that differs from one position of a game to the next, and tells nothing of the dice to come.
func (w *World) Fingerprint() uint64 {
	sum := Scramble(^w.Table.Seed) + uint64(w.Flow.Turns)<<32 + uint64(w.Arrivals)<<16 + uint64(w.Flow.Actions)
	for _, e := range w.entities {
		if e != nil {
			for _, v := range e.values {
				sum = sum*31 + uint64(int64(v.Num))
			}
		}
	}
	return Scramble(sum)
}

// SameEntities reports whether two positions of a game have the same entities, with the same fields and holders.
func (w *World) SameEntities(other *World) bool {
	return slices.EqualFunc(w.entities, other.entities, func(a, b *Entity) bool {
		if a == b || a == nil || b == nil {
			return a == b
		}
		if a.Def != b.Def || a.Owner != b.Owner || a.Bearer != b.Bearer || a.Side != b.Side || a.Benched != b.Benched || a.Unseen != b.Unseen {
			return false
		}
		for slot := range a.Def.Values {
			if !a.Base(slot).Same(b.Base(slot)) {
				return false
			}
		}
		return true
	})
}
