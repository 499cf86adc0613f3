package state

import (
	"rulehost/host/internal/rules"
	"rulehost/host/internal/value"
)

// Text is an entity's text, whose blanks follow its fields. One that not everyone may read keeps its definition's value.
func (w *World) Text(e *Entity) value.Value {
	if e.Def.Template.Empty() || e.IsSet(rules.SlotText) {
		return e.Get(rules.SlotText)
	}
	return value.OfText(e.Def.TextWith(w.Rules, func(field *rules.Field) value.Value {
		if w.Knowers(e, field) != nil {
			return e.Def.Values[field.Slot]
		}
		return e.Get(field.Slot)
	}))
}
