package binding

import (
	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/sandbox"
)

// fields is the Binding as the sandbox's way to the members of entities, records and definitions.
type fields Binding

// Field reads a member.
func (f *fields) Field(object any, name *sandbox.Name) lua.LValue {
	// The numbers and methods of entities are most of what is read, so they take no further call.
	if h, ok := object.(*handle); ok {
		e := f.world.Entity(h.id)
		if e == nil {
			return h.get(name)
		}
		m := hinted(name, e.Def.Layout, ofEntity)
		if m == nil {
			m = h.find(e, name)
		}
		if m.numeric {
			if n, ok := e.Number(m.slot); ok {
				return number(n)
			}
		}
		switch {
		case m.constant != nil:
			return m.constant
		case m.plain:
			return h.read(h.b, m.field, e.Base(m.slot), h)
		case m.property != nil:
			return m.property.get(h.b, e)
		}
		return h.get(name)
	}
	switch h := object.(type) {
	case *recordHandle:
		return h.get(name)
	case *definitionHandle:
		return h.get(name)
	}
	return nil
}

// SetField assigns a member.
func (f *fields) SetField(object any, name *sandbox.Name, lv lua.LValue) bool {
	switch h := object.(type) {
	case *handle:
		h.set(name, lv)
	case *recordHandle:
		h.set(name, lv)
	case *definitionHandle:
		h.b.raise(frozenDefinition)
	default:
		return false
	}
	return true
}
