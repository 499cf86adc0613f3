package binding

import (
	"slices"
	"strings"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// fault lets a kind's check judge nested data as the loader judges a field.
func (b *Binding) fault(engine.ID) int {
	name, v, model := b.l.CheckString(2), b.valueAt(3), b.valueAt(4)
	var field *rules.Field
	if model.Type == value.Definition {
		def := b.definitionAt(4, rules.AnyKind)
		if field = def.Layout.Field(name); field == nil {
			return b.give(b.textValue(engine.UnknownField(def, name)))
		}
	} else {
		field = b.declaredField(name, model)
	}
	accepted, err := field.Accept(v)
	if err == nil {
		err = field.CheckIDs(b.Game.Rules, accepted)
	}
	switch {
	case err != nil:
		return b.give(b.textValue(text.Of(err)))
	case v.Type == value.Number && v.Num < field.Min:
		return b.give(b.textValue(text.Fault("%s must be at least %s, not %s.").F(name, value.FormatNumber(field.Min), v.Text())))
	case v.Type == value.Number && v.Num > field.Max:
		return b.give(b.textValue(text.Fault("%s must be at most %s, not %s.").F(name, value.FormatNumber(field.Max), v.Text())))
	}
	return b.give(b.ToLua(value.Value{}))
}

func (b *Binding) declaredField(name string, spec value.Value) *rules.Field {
	fieldType := slices.Index(rules.FieldTypes, spec.At(value.OfInt(1)).Str())
	if fieldType < 0 {
		b.VM.BadArgument(4, "a definition is expected, or a field that begins with one of %s", strings.Join(rules.FieldTypes, ", "))
	}
	field := rules.NewField(name, rules.FieldType(fieldType), text.Text{})
	field.Of = spec.Get("of").Str()
	for _, allowed := range spec.Get("values").Items() {
		field.Values = append(field.Values, allowed.Str())
	}
	if low := spec.Get("min"); low.Type == value.Number {
		field.Min = low.Num
	}
	if high := spec.Get("max"); high.Type == value.Number {
		field.Max = high.Num
	}
	return field
}
