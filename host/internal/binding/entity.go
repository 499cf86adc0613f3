package binding

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// handle is an entity as Lua sees it. There is one for each place in the world, so equal entities are equal values.
type handle struct {
	data lua.LUserData
	id   engine.ID
	b    *Binding
	reader
}

var sides = []lua.LValue{lua.LString(rules.Party.String()), lua.LString(rules.Allies.String()), lua.LString(rules.Foes.String())}

func (b *Binding) entity(id engine.ID) lua.LValue {
	if b.world.Entity(id) == nil {
		return lua.LNil
	}
	return &b.handle(id).data
}

func (b *Binding) handle(id engine.ID) *handle {
	if int(id) < len(b.handles) && b.handles[id] != nil {
		return b.handles[id]
	}
	for int(id) >= len(b.handles) {
		b.handles = append(b.handles, nil)
	}
	h := &handle{b: b, id: id}
	h.data, b.handles[id] = *b.userdata(h, b.metas.object), h
	return h
}

func (h *handle) entity(name *sandbox.Name) *state.Entity {
	e := h.b.world.Entity(h.id)
	if e == nil {
		h.b.mustBePlaying("game." + name.Text)
		h.b.raise("this entity has left the game")
	}
	return e
}

// find resolves a name for an entity: a field, else its kind's method, else the host's member, else a handler.
func (h *handle) find(e *state.Entity, name *sandbox.Name) *member {
	if m := hinted(name, e.Def.Layout, ofEntity); m != nil {
		return m
	}
	b, kind := h.b, e.Def.Kind
	return h.learn(b, ofEntity, e.Def.Layout, name, func(word string) member {
		if method := b.method(kind, word); method != nil {
			return member{constant: method}
		}
		r := b.Game.Rules
		p := propertyOf(kind, r.Marks.HostMember(kind.ID, word))
		if p != nil && p.name == "kind" {
			return member{constant: p.get(b, e)}
		}
		return member{property: p, role: r.Handlers[word]}
	})
}

// get reads a member of the entity.
func (h *handle) get(name *sandbox.Name) lua.LValue {
	if lv := h.lookup(name); lv != nil {
		return lv
	}
	def := h.entity(name).Def
	h.b.Fail(undeclared(def, name.Text, namesOf(def.Kind)...))
	return lua.LNil
}

// lookup is get, but gives a Go nil for a name that means nothing.
func (h *handle) lookup(name *sandbox.Name) lua.LValue {
	e := h.entity(name)
	switch m := h.find(e, name); {
	case m.field != nil:
		if e.Unseen && m.field.Slot == rules.SlotName {
			h.b.Game.Secrets.Labelled(e.ID)
		} else if m.field.Slot == rules.SlotText && m.field.Secret == rules.NotSecret {
			return h.read(h.b, m.field, h.b.world.Text(e), h)
		}
		return h.read(h.b, m.field, h.b.Game.Secrets.Read(e, m.field), h)
	case m.constant != nil:
		return m.constant
	case m.property != nil:
		return m.property.get(h.b, e)
	case m.role != nil:
		return h.b.handler(e.Def, m.role)
	}
	return nil
}

func (b *Binding) handler(def *rules.Definition, role *rules.Role) lua.LValue {
	if handler := def.Handler(role); handler != nil {
		return b.ToLua(handler.Run)
	}
	return lua.LNil
}

// method finds a kind's own method, and else the host's.
func (b *Binding) method(kind *rules.Kind, name string) lua.LValue {
	if own := kind.Method(name); own != nil {
		return b.ToLua(own.Run)
	}
	name = b.Game.Rules.Marks.HostMember(kind.ID, name)
	for _, group := range groupsOf(kind) {
		if method := b.methods[group][name]; method != nil {
			return method
		}
	}
	return nil
}

func namesOf(kind *rules.Kind) []string {
	names := map[string]bool{}
	for _, method := range kind.Methods {
		names[method.Name] = true
	}
	for _, member := range Members() {
		if slices.Contains(groupsOf(kind), group(member.On)) {
			names[member.Name] = true
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// set is an assignment to a member of the entity.
func (h *handle) set(name *sandbox.Name, lv lua.LValue) {
	b, e := h.b, h.entity(name)
	switch m := h.find(e, name); {
	case m.field != nil:
		b.Game.Entities.Set(h.id, m.field, b.toValue(lv))
		b.handedOver(lv)
	case m.property != nil && m.property.set != nil:
		m.property.set(b, h.id, b.toValue(lv))
	case m.exists():
		b.raise("%s cannot be assigned: it is not a field", name.Text)
	default:
		b.Fail(undeclared(e.Def, name.Text))
	}
}

// undeclared is the error for a field that an entity lacks. It may be misspelt, or one that its author thought to make by using it.
func undeclared(def *rules.Definition, name string, others ...string) text.Text {
	return text.Fault("%s To add one, declare it with fields = { %s = … } in the definition or in patch.kind %q.").
		F(engine.UnknownField(def, name, others...), text.Clip(name), def.Kind.ID)
}

// handedOver makes a later change to a table that was just stored an error, since the field holds a copy.
func (b *Binding) handedOver(lv lua.LValue) {
	if t, ok := lv.(*lua.LTable); ok {
		b.VM.Seal(t, "this table was copied into a field, so changing it now would be lost: change the field itself")
	}
}

func (h *handle) storeList(field *rules.Field, old, v value.Value) value.Value {
	e := h.b.world.Entity(h.id)
	if e.Def.Layout.Field(field.Name) != field || !e.Get(field.Slot).Same(old) {
		return v
	}
	h.b.Game.Entities.Set(h.id, field, v)
	return h.b.world.Entity(h.id).Get(field.Slot)
}
