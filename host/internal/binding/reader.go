package binding

import (
	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/value"
)

// member is what a name means on an entity, a definition or a record. It is empty if it means nothing.
type member struct {
	// layout and sort are what it was found for. They are set only if the name always means this there.
	layout *rules.Layout
	sort   sort
	// plain is false for a field whose reading the engine must know of: a secret, a name or a text.
	plain bool
	// cancelled and reason are the members of that name of an event.
	cancelled, reason bool
	slot              int
	constant          lua.LValue
	field             *rules.Field
	property          *property
	role              *rules.Role
}

func (m *member) exists() bool {
	return m.field != nil || m.constant != nil || m.property != nil || m.role != nil
}

// sort tells apart the objects that may share a layout.
type sort uint8

const (
	ofEntity sort = iota
	ofDefinition
	ofRecord
	sorts
)

// hinted is the member that a name found last time, if that was for the same layout.
func hinted(name *sandbox.Name, layout *rules.Layout, of sort) *member {
	if m, ok := name.Hint.(*member); ok && m.layout == layout && m.sort == of {
		return m
	}
	return nil
}

// shape holds, by symbol, the members that have been looked up for one layout.
type shape struct {
	layout  *rules.Layout
	members []*member
	// computed holds those looked up by a name that has no symbol.
	computed map[string]*member
}

// reader makes reading fields cheap: it finds a name without hashing, and makes each string, text or list only once.
type reader struct {
	shape *shape
	// made holds, by slot, what was last made for a field.
	made []made
}

type made struct {
	field *rules.Field
	from  value.Value
	lua   lua.LValue
	list  *collection
}

// met is what a name means, if the object has been asked for it. It leaves the hint to the layout that has it.
func (r *reader) met(layout *rules.Layout, name *sandbox.Name) *member {
	if s := r.shape; s != nil && s.layout == layout && name.Hint != nil && int(name.Symbol) < len(s.members) {
		return s.members[name.Symbol]
	}
	return nil
}

// learn finds a name that has no hint: among those known, as a field, or else as other says.
func (r *reader) learn(b *Binding, of sort, layout *rules.Layout, name *sandbox.Name, other func(word string) member) *member {
	if r.shape == nil || r.shape.layout != layout {
		if r.shape = b.shapes[of][layout]; r.shape == nil {
			r.shape = &shape{layout: layout, computed: map[string]*member{}}
			b.shapes[of][layout] = r.shape
		}
	}
	m := r.shape.known(name)
	if m == nil {
		found, always := b.resolve(layout, name, other)
		m = &found
		if field := m.field; field != nil && field.Secret == rules.NotSecret && (!field.Host || field.Slot > rules.SlotText) {
			m.plain, m.slot = true, field.Slot
		}
		if always {
			m.layout, m.sort = layout, of
			r.shape.add(name, m)
		}
	}
	name.Hint = m
	return m
}

func (s *shape) known(name *sandbox.Name) *member {
	if name.Symbol == 0 {
		return s.computed[name.Text]
	} else if int(name.Symbol) < len(s.members) {
		return s.members[name.Symbol]
	}
	return nil
}

func (s *shape) add(name *sandbox.Name, m *member) {
	if name.Symbol != 0 {
		for int(name.Symbol) >= len(s.members) {
			s.members = append(s.members, nil)
		}
		s.members[name.Symbol] = m
	} else if m.exists() {
		s.computed[name.Text] = m
	}
}

// listKeeper is what holds lists and maps in its fields. storeList changes a field that still holds old, and gives
// back the value as it was kept. If the field has been given another since, the old one lives on alone, as in Lua.
type listKeeper interface {
	storeList(field *rules.Field, old, v value.Value) value.Value
}

// read hands a field's value to Lua.
func (r *reader) read(b *Binding, field *rules.Field, v value.Value, keeper listKeeper) lua.LValue {
	switch v.Type {
	case value.Number:
		return number(v.Num)
	case value.Nil:
		return lua.LNil
	case value.Bool:
		return lua.LBool(v.Num != 0)
	case value.String, value.Text, value.List, value.Map:
	default:
		return b.ToLua(v)
	}
	if missing := field.Slot + 1 - len(r.made); missing > 0 {
		r.made = append(r.made, make([]made, missing)...)
	}
	m := &r.made[field.Slot]
	if m.field != field {
		*m = made{field: field}
	}
	switch {
	case m.list != nil && m.list.value.Same(v):
		return m.list.object
	case isCollection(v):
		*m = made{field: field, list: b.collection(v, fieldPlace{keeper, field})}
		return m.list.object
	case !m.from.Same(v):
		*m = made{field: field, from: v, lua: b.ToLua(v)}
	}
	return m.lua
}

// fieldPlace is a field that holds a list or a map.
type fieldPlace struct {
	keeper listKeeper
	field  *rules.Field
}

func (p fieldPlace) store(c *collection, v value.Value) value.Value {
	return p.keeper.storeList(p.field, c.value, v)
}
