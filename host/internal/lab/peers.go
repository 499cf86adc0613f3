package lab

import (
	"cmp"
	"math"
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/value"
)

// A kind is graded by the first of gradeFields that it has, and bossField sets some of its creatures apart.
// These are conventions for every game, which the manual states.
var gradeFields = []string{"rank", "level", "price"}

const bossField = "boss"

// gradeOf is the field by which a definition is graded, or nil.
func gradeOf(def *rules.Definition) *rules.Field {
	for _, name := range gradeFields {
		if field := def.Kind.Layout.Field(name); field != nil && field.Numeric() && !field.Hidden {
			return field
		}
	}
	return nil
}

func valueOf(def *rules.Definition, name string) value.Value {
	if field := def.Layout.Field(name); field != nil {
		return def.Values[field.Slot]
	}
	return value.Value{}
}

// peersOf lists the shipped definitions of the same kind and grade. If they are too few, the nearest grades join them.
func (l *Lab) peersOf(def *rules.Definition) []*rules.Definition {
	const fewest = 3
	kind := l.referenceRules.Kind(def.Kind.ID)
	if kind == nil {
		return nil
	}
	peers := slices.DeleteFunc(kind.Shown(), func(other *rules.Definition) bool { return !l.isShipped(other) })
	if alike := slices.DeleteFunc(slices.Clone(peers), func(other *rules.Definition) bool {
		return valueOf(other, bossField).True() != valueOf(def, bossField).True()
	}); len(alike) > 0 {
		peers = alike
	}
	grade := gradeOf(def)
	if grade == nil || len(peers) <= fewest {
		return peers
	}
	distance := func(other *rules.Definition) float64 {
		return math.Abs(valueOf(other, grade.Name).Num - valueOf(def, grade.Name).Num)
	}
	slices.SortStableFunc(peers, func(a, b *rules.Definition) int { return cmp.Compare(distance(a), distance(b)) })
	furthest := distance(peers[fewest-1])
	return slices.DeleteFunc(peers, func(other *rules.Definition) bool { return distance(other) > furthest })
}

// helpful keeps those that are clearly worth something.
func helpful(all []measured) []measured {
	return slices.DeleteFunc(slices.Clone(all), func(m measured) bool { return m.runs.estimate(lastRisk).side(0) <= 0 })
}

// mostlyAlike reports whether most peers are used and yet change nothing, as when a weapon takes the place of its equal.
// A worth of nothing is then the usual one.
func mostlyAlike(peers []measured) bool {
	alike := 0
	for _, peer := range peers {
		if peer.runs.isNil() && peer.runs.total().Used > 0 {
			alike++
		}
	}
	return 2*alike > len(peers)
}

// isTwinOf reports whether two did the same in every run, so that one is as fair as the other, however little is known of either.
func (m measured) isTwinOf(other measured) bool {
	gap := m.runs.less(1, other.runs, lastRisk)
	return min(len(m.runs), len(other.runs)) > 1 && math.Abs(gap.mean)+gap.spread < 1e-9
}

// outdoesAll reports whether it clearly does a multiple of what any of the others does, in an ordinary fight.
func (m measured) outdoesAll(others []measured, times, risk float64) bool {
	return !slices.ContainsFunc(others, func(other measured) bool { return m.runs.steady().less(times, other.runs.steady(), risk).side(0) <= 0 })
}

// nearest is the peer of the closest worth, unless one stands out by doing the same in run after run.
func nearest(subject measured, peers []measured) *rules.Definition {
	peers = slices.DeleteFunc(slices.Clone(peers), func(m measured) bool { return m.def.ID == subject.def.ID })
	if len(peers) == 0 {
		return nil
	}
	gaps := map[*rules.Definition]estimate{}
	for _, peer := range peers {
		gaps[peer.def] = subject.runs.less(1, peer.runs, lastRisk)
	}
	unlikeness := func(m measured) float64 { return math.Hypot(gaps[m.def].mean, 2*gaps[m.def].spread) }
	slices.SortStableFunc(peers, func(a, b measured) int { return cmp.Compare(unlikeness(a), unlikeness(b)) })
	if len(peers) == 1 || 2*unlikeness(peers[0]) < unlikeness(peers[1]) {
		return peers[0].def
	}
	gap := func(m measured) float64 { return math.Abs(m.runs.mean() - subject.runs.mean()) }
	return slices.MinFunc(peers, func(a, b measured) int { return cmp.Compare(gap(a), gap(b)) }).def
}
