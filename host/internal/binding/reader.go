package binding

import (
	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/value"
)

// member is what a name means on an entity, a definition or a record. It is empty if it means nothing.
type member struct {
	field *rules.Field
	// plain is false for a field whose reading the engine must know of: a secret, a name or a text. Numeric is a plain number.
	plain, numeric bool
	slot           int
	constant       lua.LValue
	property       *property
	role           *rules.Role
}

// shape holds, by symbol, the members that have been looked up for one layout.
type shape struct {
	layout  *rules.Layout
	members []*member
	// computed holds those looked up by a name that has no symbol, as in hero[characteristic].
	computed map[string]*member
}

// reader makes reading fields cheap: it finds a name without hashing, and makes each string, text or list only once.
type reader struct {
	layout *rules.Layout
	shape  *shape
	// earlier is the shape before that one. A record takes turns between two events, and so is spared the map.
	earlier *shape
	// made holds, by slot, what was last made for a field.
	made []made
}

type made struct {
	from value.Value
	lua  lua.LValue
	list *collection
}

func (r *reader) known(layout *rules.Layout, name *sandbox.Name) *member {
	if r.layout == layout && int(name.Symbol) < len(r.shape.members) {
		return r.shape.members[name.Symbol]
	}
	return nil
}

// learn resolves a name that known lacks: as a field, or else as other says.
func (r *reader) learn(b *Binding, shapes map[*rules.Layout]*shape, layout *rules.Layout, name *sandbox.Name, other func(word string) member) *member {
	if r.layout != layout {
		next := r.earlier
		if next == nil || next.layout != layout {
			if next = shapes[layout]; next == nil {
				next = &shape{layout: layout, computed: map[string]*member{}}
				shapes[layout] = next
			}
		}
		r.layout, r.shape, r.earlier = layout, next, r.shape
		clear(r.made)
		if m := r.known(layout, name); m != nil {
			return m
		}
	}
	if m := r.shape.computed[name.Text]; m != nil && name.Symbol == 0 {
		return m
	}
	found, always := b.resolve(layout, name, other)
	m := &found
	if field := m.field; field != nil && field.Secret == rules.NotSecret && (!field.Host || field.Slot > rules.SlotText) {
		m.plain, m.numeric, m.slot = true, field.Numeric(), field.Slot
	}
	if name.Symbol != 0 && always {
		for int(name.Symbol) >= len(r.shape.members) {
			r.shape.members = append(r.shape.members, nil)
		}
		r.shape.members[name.Symbol] = m
	} else if always && found != (member{}) {
		r.shape.computed[name.Text] = m
	}
	return m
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
	if field.Slot >= len(r.made) {
		r.made = append(r.made, make([]made, len(r.layout.Fields)-len(r.made))...)
	}
	m := &r.made[field.Slot]
	switch {
	case m.list != nil && m.list.value.Same(v):
		return m.list.object
	case isCollection(v):
		*m = made{list: b.collection(v, fieldPlace{keeper, field})}
		return m.list.object
	case !m.from.Same(v):
		*m = made{from: v, lua: b.ToLua(v)}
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
