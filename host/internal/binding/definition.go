package binding

import (
	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/value"
)

const frozenDefinition = "a definition is frozen: change a field of `self` or `game`, or use patch while loading"

// definitionHandle is a definition as Lua sees it.
type definitionHandle struct {
	b          *Binding
	def        *rules.Definition
	object, id lua.LValue
	serial     uint64
	reader
}

func (b *Binding) definitionHandle(def *rules.Definition) *definitionHandle {
	h := b.definitions[def]
	if h == nil {
		h = &definitionHandle{b: b, def: def, id: lua.LString(def.ID), serial: uint64(len(b.definitions))}
		h.object, b.definitions[def] = b.userdata(h, b.metas.object), h
	}
	return h
}

func (b *Binding) definition(def *rules.Definition) lua.LValue {
	if def == nil {
		return lua.LNil
	}
	return b.definitionHandle(def).object
}

// get reads a member of the definition.
func (h *definitionHandle) get(name *sandbox.Name) lua.LValue {
	if lv := h.lookup(name); lv != nil {
		return lv
	}
	h.b.Fail(engine.UnknownField(h.def, name.Text, "id", "kind", "shipped"))
	return lua.LNil
}

// lookup is get, but gives a Go nil for a name that means nothing.
func (h *definitionHandle) lookup(name *sandbox.Name) lua.LValue {
	b, def := h.b, h.def
	m := hinted(name, def.Layout, ofDefinition)
	if m == nil {
		m = h.learn(b, ofDefinition, def.Layout, name, func(word string) member {
			if own := def.Kind.Method(word); own != nil {
				return member{constant: b.ToLua(own.Run)}
			}
			constants := map[string]lua.LValue{"kind": lua.LString(def.Kind.ID), "get": b.methods[onEntity]["get"]}
			return member{constant: constants[word], role: b.Game.Rules.Handlers[word]}
		})
	}
	if m.field != nil {
		b.Game.Probe.Read(def, m.field)
	}
	switch {
	case m.field != nil && m.field.Secret != rules.NotSecret:
		return h.read(b, m.field, b.Game.Secrets.Defined(def, m.field), h)
	case m.field != nil:
		return h.read(b, m.field, def.Values[m.field.Slot], h)
	case m.constant != nil:
		return m.constant
	case m.role != nil:
		return b.handler(def, m.role)
	case name.Text == "id":
		return h.id
	case name.Text == "shipped":
		return lua.LBool(def.Shipped)
	case name.Text == "definition":
		return h.object
	}
	return nil
}

func (h *definitionHandle) storeList(_ *rules.Field, old, _ value.Value) value.Value {
	h.b.raise(frozenDefinition)
	return old
}
