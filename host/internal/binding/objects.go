package binding

import (
	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// metatables are shared by all userdata of one sort.
type metatables struct {
	record, definition, collection, text *lua.LTable
	toString, concat                     *lua.LFunction
}

// longestText is the sandbox's limit on strings, which joined texts keep to as well.
const longestText = 1 << 20

func (b *Binding) buildMetatables() {
	b.metas.toString = b.l.NewFunction(func(l *lua.LState) int {
		l.Push(lua.LString(b.words(l.Get(1)).In(text.English)))
		return 1
	})
	b.metas.concat = b.l.NewFunction(func(l *lua.LState) int {
		if l.Get(1) == lua.LNil || l.Get(2) == lua.LNil {
			b.raise("attempt to concatenate a text with nil")
		}
		left, right := b.words(l.Get(1)), b.words(l.Get(2))
		joined := text.T(left.In(text.English)+right.In(text.English), left.In(text.French)+right.In(text.French))
		l.Push(b.textValue(joined))
		return 1
	})
	meta := func(index func(self any, key lua.LValue) lua.LValue) *lua.LTable {
		t := b.l.CreateTable(0, 5)
		t.RawSetString("__index", b.l.NewFunction(func(l *lua.LState) int {
			l.Push(index(l.ToUserData(1).Value, l.Get(2)))
			return 1
		}))
		t.RawSetString("__newindex", b.l.NewFunction(func(*lua.LState) int {
			b.raise(frozenDefinition)
			return 0
		}))
		t.RawSetString("__tostring", b.metas.toString)
		t.RawSetString("__concat", b.metas.concat)
		return t
	}
	b.metas.record = meta(func(self any, key lua.LValue) lua.LValue { return self.(*recordHandle).index(b.nameAt(key)) })
	b.metas.definition = meta(func(self any, key lua.LValue) lua.LValue {
		return b.definitionMember(self.(*rules.Definition), b.nameAt(key), true)
	})
	b.metas.text = meta(func(self any, key lua.LValue) lua.LValue {
		lang, ok := text.ParseLang(b.nameAt(key))
		if !ok {
			b.raise("a text in two languages has only .en and .fr, which are strings")
		}
		return lua.LString(self.(text.Text).In(lang))
	})
	b.metas.text.RawSetString("__eq", b.l.NewFunction(func(l *lua.LState) int {
		l.Push(lua.LBool(l.ToUserData(1).Value == l.ToUserData(2).Value))
		return 1
	}))
	b.metas.collection = meta(func(self any, key lua.LValue) lua.LValue { return self.(*collection).index(key) })
	b.metas.collection.RawSetString("__len", b.l.NewFunction(func(l *lua.LState) int {
		l.Push(number(float64(l.ToUserData(1).Value.(*collection).length())))
		return 1
	}))
}

func (b *Binding) words(lv lua.LValue) text.Text {
	v := b.toValue(lv)
	if b.Game == nil {
		return v.Text()
	}
	return b.Game.Words(v)
}

func (b *Binding) textValue(t text.Text) lua.LValue {
	if len(t.EN) > longestText || len(t.FR) > longestText {
		b.raise("a text may hold 1 MiB at most")
	}
	b.Charge((len(t.EN) + len(t.FR)) / 16)
	if t.FR == t.EN {
		t.FR = ""
	}
	return b.ToLua(value.OfText(t))
}

func (b *Binding) definition(def *rules.Definition) lua.LValue {
	if def == nil {
		return lua.LNil
	}
	if b.definitions[def] == nil {
		b.definitions[def] = b.userdata(def, b.metas.definition)
	}
	return b.definitions[def]
}

func (b *Binding) definitionMember(def *rules.Definition, name string, strict bool) lua.LValue {
	if field := def.Layout.Field(name); field != nil {
		if v := def.Values[field.Slot]; isCollection(v) {
			return b.collection(v, definitionPlace{}).object
		}
		return b.ToLua(def.Values[field.Slot])
	}
	if own := def.Kind.Method(name); own != nil {
		return b.ToLua(own.Run)
	}
	switch name {
	case "id":
		return lua.LString(def.ID)
	case "kind":
		return lua.LString(def.Kind.ID)
	case "shipped":
		return lua.LBool(def.Shipped)
	case "definition":
		return b.definition(def)
	case "get":
		return b.methods[onEntity]["get"]
	}
	if role := b.Game.Rules.Handlers[name]; role != nil {
		return b.handler(def, role)
	}
	if strict {
		b.Fail(engine.UnknownField(def, name, "id", "kind", "shipped"))
	}
	return lua.LNil
}

// recordHandle is an event, or the arguments of an action, as Lua sees it.
type recordHandle struct {
	b      *Binding
	record *engine.Record
	object *lua.LUserData
	// lists holds the collection last made for each field.
	lists map[*rules.Field]*collection
}

func (b *Binding) record(r *engine.Record) lua.LValue {
	h, ok := r.Handle.(*recordHandle)
	if !ok {
		h = &recordHandle{b: b, record: r, lists: map[*rules.Field]*collection{}}
		h.object, r.Handle = b.userdata(h, b.metas.record), h
	}
	return h.object
}

func (h *recordHandle) index(name string) lua.LValue {
	r := h.record
	if field := r.Layout.Field(name); field != nil {
		v := r.Values[field.Slot]
		if !isCollection(v) {
			return h.b.ToLua(v)
		}
		if c := h.lists[field]; c == nil || !c.value.Same(v) {
			h.lists[field] = h.b.collection(v, &recordPlace{h, field})
		}
		return h.lists[field].object
	}
	switch {
	case r.Event == nil:
	case name == "cancelled":
		return lua.LBool(r.Cancelled)
	case name == "reason":
		return h.b.ToLua(r.Reason)
	case h.b.methods[onEvent][name] != nil:
		return h.b.methods[onEvent][name]
	}
	h.field(name)
	return lua.LNil
}

func (h *recordHandle) field(name string) *rules.Field {
	r := h.record
	field := r.Layout.Field(name)
	if field == nil && r.Event == nil {
		h.b.raise("this action has no parameter %q.%s", name, text.Suggest(name, r.Layout.Names()))
	} else if field == nil {
		h.b.raise("the event %s has no field %q.%s", r.Event.ID, name, text.Suggest(name, append(r.Layout.Names(), "cancel", "cancelled", "add")))
	}
	return field
}

// Set is an assignment to a field of the record.
func (h *recordHandle) Set(_ *lua.LState, key, lv lua.LValue) {
	h.b.Game.Change(h.record, h.field(h.b.nameAt(key)), h.b.toValue(lv), value.Value{})
	h.b.handedOver(lv)
}

// recordPlace is a record's field that holds a list or a map.
type recordPlace struct {
	h     *recordHandle
	field *rules.Field
}

func (p *recordPlace) store(c *collection, v value.Value) value.Value {
	r := p.h.record
	if r.Layout.Field(p.field.Name) != p.field || !r.Values[p.field.Slot].Same(c.value) {
		return v
	}
	p.h.b.Game.Change(r, p.field, v, value.Value{})
	return r.Values[p.field.Slot]
}
