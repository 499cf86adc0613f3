package pack

import (
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// buildImprovised gives every game the definitions behind /mark and /spawn blank.
func (l *loader) buildImprovised() {
	mark := l.rules.Effect.AddUnlisted(rules.MarkID, text.T("Mark", "Marque"))
	mark.Values[rules.SlotStacks] = value.OfString("separate")

	kinds := slices.DeleteFunc(slices.Clone(l.rules.Kinds), func(k *rules.Kind) bool { return !k.Creature })
	if len(kinds) == 0 {
		return
	}
	kind := kinds[max(0, slices.IndexFunc(kinds, func(k *rules.Kind) bool { return k.Side == rules.Foes }))]
	blank := kind.AddUnlisted(rules.BlankID, text.T("Foe", "Adversaire"))
	blank.Computed = slices.DeleteFunc(kind.Layout.Visible(), func(f *rules.Field) bool { return f.Compute.IsNil() })
	if health := kind.Health; health != nil && health.Default.IsNil() && health.Compute.IsNil() {
		const usualHealth = 10
		blank.Values[health.Slot] = value.OfInt(usualHealth)
	}
	// A default may rest on a required field, which the GM gives later.
	faults := len(l.faults)
	l.computeDefaults(built{blank, &draft{}})
	l.faults = l.faults[:faults]
}
