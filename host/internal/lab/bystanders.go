package lab

import (
	"slices"

	"rulehost/host/internal/pack"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sim"
)

// benchFor is the bench on which a definition of the lab's rules is measured. The shipped ones are measured without homebrew,
// so the rest of that is left out: beside a new spell that kills at once, any monster would seem harmless and any weapon useless.
func (s *scale) benchFor(sources *pack.Sources, subject *rules.Definition) *bench {
	left := s.bystanders(subject)
	if len(left) == 0 {
		return s.benchOf(sources)
	}
	key := trimming{sources: sources}
	for _, def := range left {
		key.without += def.String() + " "
	}
	if s.trimmed[key] == nil {
		s.trimmed[key] = sources
		smaller := sources.Without(left...)
		if r, err := s.lab.Pool.Rules(smaller); err == nil && playable(&s.lab.Game, r) {
			s.trimmed[key] = smaller
		}
	}
	return s.benchOf(s.trimmed[key])
}

type trimming struct {
	sources *pack.Sources
	without string
}

// bystanders are the things and creatures of homebrew that would come into play beside the subject, and that nothing needs.
// Single fights start from positions that have no homebrew, so only what need not be given can reach them.
func (s *scale) bystanders(subject *rules.Definition) []*rules.Definition {
	l := s.lab
	return slices.DeleteFunc(l.Rules.Definitions(rules.AnyKind), func(def *rules.Definition) bool {
		switch {
		case !isRatable(def) || l.isShipped(def) || def == subject || def == subject.DerivedFrom:
			return true
		case s.byRemoval && def.Kind == subject.Kind: // the scale takes these out itself
			return true
		case s.method == SingleFights && !l.cannotBeGiven(def.Kind):
			return true
		case !l.Game.Setup.Party.IsNil() && !l.cannotBeGiven(def.Kind): // a party from a file may hold it
			return true
		}
		return l.Game.Sources.Mentions(def.ID)
	})
}

// cannotBeGiven reports whether the things of a kind are everyone's or nobody's, as spells may be.
func (l *Lab) cannotBeGiven(kind *rules.Kind) bool {
	refused, known := l.ungivable[kind.ID]
	if !known && kind.Thing {
		var gifts []sim.Variant
		for _, def := range kind.Shown() {
			gifts = append(gifts, l.Game)
			gifts[len(gifts)-1].Gift = def
		}
		refused = len(gifts) > 0 && l.Pool.AllRefused(gifts)
		l.ungivable[kind.ID] = refused
	}
	return refused
}
