package binding

import (
	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/value"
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
			if m = h.met(e.Def.Layout, name); m == nil {
				m = h.find(e, name)
			}
		}
		switch {
		case m.constant != nil:
			return m.constant
		case m.plain:
			switch v := e.Peek(m.slot); {
			case v.Type == value.Number && e.Modified():
				n, _ := e.Number(m.slot)
				return number(n)
			case v.Type == value.Number:
				return number(v.Num)
			case v.Type == value.Bool:
				return lua.LBool(v.Num != 0)
			case v.Type == value.Nil, v.Type == value.Cleared:
				return lua.LNil
			default:
				return h.read(h.b, m.field, *v, h)
			}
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
