package pack

import (
	"slices"
	"strings"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// withoutRemoved is a field's value once what packs removed has left it. A lone id gives way to the field's default.
func (l *loader) withoutRemoved(def *rules.Definition, field *rules.Field) value.Value {
	gone := func(item value.Value) bool {
		if item.Type != value.String {
			item = item.At(value.OfInt(1))
		}
		return l.rules.WasRemoved(field.Of, item.Str())
	}
	switch v := def.Values[field.Slot]; {
	case v.Type == value.List:
		return value.OfList(slices.DeleteFunc(slices.Clone(v.Items()), gone))
	case !gone(v):
		return v
	case gone(field.Default) && def.Kind.Layout.Field(field.Name) != field:
		return value.Value{} // a field of its own
	case gone(field.Default):
		l.refuseRemoval(field.Of, field.Default.Str(), text.Fault("it is the default %s of every %s. Change it with patch instead").F(field.Name, def.Kind.ID))
	case field.Required:
		l.refuseRemoval(field.Of, v.Str(), text.Fault("it is the %s of %s. Patch or remove that too").F(field.Name, def.String()))
	}
	return field.Default
}

// refuseRemoval reports, where it was asked for, a removal that the game cannot do without.
func (l *loader) refuseRemoval(group, id string, reason text.Text) {
	id = l.rules.Spelling(group, id)
	id = id[strings.Index(id, ":")+1:]
	for _, kind := range l.rules.Kinds {
		if at, removed := l.removedAt[name{kind.ID, id}]; removed && kind.In(group) {
			l.fault(at, "%s %q cannot be removed: %s", kind.ID, id, reason)
		}
	}
}

// noteUnderived lets content still name what would have been derived from these drafts.
func (l *loader) noteUnderived(from, to string, sources map[name]*draft) {
	for source := range sources {
		if source.kind == from {
			l.rules.Underived = append(l.rules.Underived, value.Name{Kind: to, ID: source.id})
		}
	}
}

func (l *loader) noteRemovedDerivations() {
	for _, d := range l.removed {
		if d.kind == "derive" {
			r := l.read(d)
			from, to := r.value("from").Str(), r.value("to").Str()
			l.noteUnderived(from, to, l.byName)
			l.noteUnderived(from, to, l.removed)
		}
	}
}
