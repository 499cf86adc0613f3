package pack

import (
	"cmp"
	"slices"
	"testing"

	"rulehost/host/internal/released"
)

// Forget takes out of the record, for one test, the entries that pass a test.
func Forget(t *testing.T, forgets func(part string, n released.Name) bool) {
	wasReleased = func(part string, n released.Name) bool { return released.Has(part, n) && !forgets(part, n) }
	t.Cleanup(func() { wasReleased = released.Has })
}

// Names lists the product's names in a game: those of the record, and those that were added.
func (s *Sources) Names() (old, added []released.Name) {
	l := s.load()
	names := l.ourNames()
	slices.SortFunc(names, func(a, b released.Name) int {
		return cmp.Or(cmp.Compare(a.Sort, b.Sort), cmp.Compare(a.Owner, b.Owner), cmp.Compare(a.Word, b.Word))
	})
	for _, n := range slices.Compact(names) {
		if l.released(n) {
			old = append(old, n)
		} else {
			added = append(added, n)
		}
	}
	return old, added
}

// Respelt counts the shipped files that the first load compiled again.
func (s *Sources) Respelt() int { return len(s.settled.Load().shadows.chunks) }
