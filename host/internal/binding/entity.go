package binding

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// handle is an entity as Lua sees it. What has been read once stays in a table that Lua looks in
// without calling Go, which is three times quicker; the world tells the binding when to refresh it.
type handle struct {
	b      *Binding
	id     engine.ID
	object *lua.LUserData
	cache  *lua.LTable
	layout *rules.Layout
	cached []cached
}

type cached struct {
	name string
	// slot is a field's, or negative for a link.
	slot int
	link func(*state.Entity) value.Value
	last value.Value
}

func (c *cached) read(e *state.Entity) value.Value {
	if c.link != nil {
		return c.link(e)
	}
	return e.Get(c.slot)
}

var sides = value.OfStrings(rules.Sides).Items()

// links are what every entity has besides its fields.
var links = map[string]func(*state.Entity) value.Value{
	"id": func(e *state.Entity) value.Value {
		if e.Name == "" || e.Name == e.Def.ID {
			return e.Def.IDValue
		}
		return value.OfString(e.Name)
	},
	"kind":       func(e *state.Entity) value.Value { return value.OfString(e.Def.Kind.ID) },
	"definition": func(e *state.Entity) value.Value { return e.Def.Ref },
	"owner":      func(e *state.Entity) value.Value { return value.OfEntity(e.Owner) },
	"bearer":     func(e *state.Entity) value.Value { return value.OfEntity(e.Bearer) },
	"side": func(e *state.Entity) value.Value {
		if !e.Def.Kind.Creature {
			return value.Value{}
		}
		return sides[e.Side]
	},
}

func (b *Binding) handle(id engine.ID) *handle {
	for int(id) >= len(b.handles) {
		b.handles = append(b.handles, nil)
	}
	if b.handles[id] == nil {
		h := &handle{b: b, id: id}
		meta := b.l.CreateTable(0, 3)
		meta.RawSetString("__tostring", b.metas.toString)
		meta.RawSetString("__concat", b.metas.concat)
		h.object = b.userdata(h, meta)
		h.forget()
		b.handles[id] = h
	}
	return b.handles[id]
}

func (b *Binding) entity(id engine.ID) lua.LValue {
	if b.Game.Entity(id) == nil {
		return lua.LNil
	}
	if int(id) < len(b.handles) && b.handles[id] != nil {
		return b.handles[id].object
	}
	return b.handle(id).object
}

// forget starts an empty cache.
func (h *handle) forget() {
	l := h.b.l
	var miss lua.LValue
	if h.cache != nil {
		miss = h.cache.Metatable
	} else {
		meta := l.CreateTable(0, 1)
		meta.RawSetString("__index", l.NewFunction(h.index))
		miss = meta
	}
	h.cache, h.cached, h.layout = l.CreateTable(0, 1), h.cached[:0], nil
	h.cache.Metatable = miss
	meta, _ := h.object.Metatable.(*lua.LTable)
	meta.RawSetString("__index", h.cache)
}

// FieldChanged refreshes one cached field.
func (b *Binding) FieldChanged(id engine.ID, slot int) {
	if int(id) >= len(b.handles) || b.handles[id] == nil {
		return
	}
	h := b.handles[id]
	for i := range h.cached {
		if h.cached[i].slot == slot {
			h.refresh(&h.cached[i], b.Game.Entity(id))
			return
		}
	}
}

// EntityChanged refreshes all that is cached of an entity.
func (b *Binding) EntityChanged(id engine.ID) {
	if int(id) >= len(b.handles) || b.handles[id] == nil {
		return
	}
	h, e := b.handles[id], b.Game.Entity(id)
	if e == nil || h.layout == nil {
		return // it is refreshed when another entity takes its place
	}
	if e.Def.Layout != h.layout {
		h.forget()
	}
	for i := range h.cached {
		h.refresh(&h.cached[i], e)
	}
}

// Restored refreshes every cache.
func (b *Binding) Restored() {
	for id := range b.handles {
		b.EntityChanged(engine.ID(id))
	}
}

func (h *handle) refresh(c *cached, e *state.Entity) {
	if now := c.read(e); !now.Same(c.last) {
		c.last = now
		if now.Type == value.List || now.Type == value.Map {
			h.cache.RawSetString(c.name, lua.LNil) // made when it is next read
		} else {
			h.cache.RawSetString(c.name, h.b.ToLua(now))
		}
	}
}

// remember caches a field or a link, and returns it.
func (h *handle) remember(c cached, e *state.Entity, field *rules.Field) lua.LValue {
	c.last = c.read(e)
	if !slices.ContainsFunc(h.cached, func(other cached) bool { return other.name == c.name }) {
		h.cached = append(h.cached, c)
	}
	if c.last.IsNil() {
		return lua.LNil
	}
	var lv lua.LValue
	if c.last.Type == value.List || c.last.Type == value.Map {
		lv = h.b.collection(c.last, &fieldPlace{h, field}).object
	} else {
		lv = h.b.ToLua(c.last)
	}
	h.cache.RawSetString(c.name, lv)
	return lv
}

// index runs when the cache lacks a name.
func (h *handle) index(l *lua.LState) int {
	l.Push(h.member(h.b.nameAt(l.Get(2)), true))
	return 1
}

func (b *Binding) nameAt(key lua.LValue) string {
	name, ok := key.(lua.LString)
	if !ok {
		b.raise("a field's name is a string, not %s: this is one entity, event or definition, not a list", key.Type().String())
	}
	return string(name)
}

func (h *handle) member(name string, strict bool) lua.LValue {
	b := h.b
	if b.Game == nil {
		b.mustBePlaying("game." + name)
	}
	e := b.Game.Entity(h.id)
	if e == nil {
		b.raise("this entity has left the game")
		return lua.LNil
	}
	h.layout = e.Def.Layout
	// On the game, text is the method, not the field that every definition has.
	if field := e.Def.Layout.Field(name); field != nil && (h.id != state.GameID || field.Slot != rules.SlotText) {
		return h.remember(cached{name: name, slot: field.Slot}, e, field)
	}
	if method := b.method(e.Def.Kind, name); method != nil {
		h.cache.RawSetString(name, method)
		return method
	}
	if link := links[name]; link != nil {
		return h.remember(cached{name: name, slot: -1, link: link}, e, nil)
	}
	if property := propertyOf(e.Def.Kind, name); property != nil {
		return property.get(b, e)
	}
	if role := b.Game.Rules.Handlers[name]; role != nil {
		return b.handler(e.Def, role)
	}
	if strict {
		b.Fail(engine.UnknownField(e.Def, name, b.namesOf(e.Def.Kind)...))
	}
	return lua.LNil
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
	for _, group := range groupsOf(kind) {
		if method := b.methods[group][name]; method != nil {
			return method
		}
	}
	return nil
}

func (b *Binding) namesOf(kind *rules.Kind) []string {
	names := slices.Sorted(maps.Keys(links))
	for _, method := range kind.Methods {
		names = append(names, method.Name)
	}
	for _, member := range Members() {
		if slices.Contains(groupsOf(kind), group(member.On)) {
			names = append(names, member.Name)
		}
	}
	return names
}

// Set is an assignment to a field of the entity.
func (h *handle) Set(_ *lua.LState, key, lv lua.LValue) {
	b, name := h.b, h.b.nameAt(key)
	b.mustBePlaying("game")
	e := b.Game.Entity(h.id)
	if field := e.Def.Layout.Field(name); field != nil {
		b.Game.Set(h.id, field, b.toValue(lv))
		b.handedOver(lv)
		return
	}
	if property := propertyOf(e.Def.Kind, name); property != nil && property.set != nil {
		property.set(b, h.id, b.toValue(lv))
		return
	}
	if h.member(name, false) != lua.LNil || links[name] != nil {
		b.raise("%s cannot be assigned: it is not a field", name)
	}
	b.Fail(text.Plain("%s To add one, declare it with fields = { %s = … } in the definition or in patch.kind %q.").
		F(engine.UnknownField(e.Def, name), name, e.Def.Kind.ID))
}

// handedOver makes a later change to a table that was just stored an error, since the field holds a copy.
func (b *Binding) handedOver(lv lua.LValue) {
	if t, ok := lv.(*lua.LTable); ok {
		b.VM.Seal(t, "this table was copied into a field, so changing it now would be lost: change the field itself")
	}
}

// fieldPlace is an entity's field that holds a list or a map.
type fieldPlace struct {
	h     *handle
	field *rules.Field
}

func (p *fieldPlace) store(c *collection, v value.Value) value.Value {
	g := p.h.b.Game
	if !g.Entity(p.h.id).Get(p.field.Slot).Same(c.value) {
		return v // the field has been given another list since; as in Lua, this one lives on alone
	}
	g.Set(p.h.id, p.field, v)
	p.h.cache.RawSetString(p.field.Name, c.object)
	return g.Entity(p.h.id).Get(p.field.Slot)
}
