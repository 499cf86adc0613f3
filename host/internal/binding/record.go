package binding

import (
	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// recordHandle is an event, or the arguments of an action, as Lua sees it.
type recordHandle struct {
	b      *Binding
	record *engine.Record
	object *lua.LUserData
	reader
}

func (b *Binding) record(r *engine.Record) *recordHandle {
	h, ok := r.Handle.(*recordHandle)
	if !ok {
		h = &recordHandle{b: b, record: r}
		h.object, r.Handle = b.userdata(h, b.metas.object), h
	}
	return h
}

func (h *recordHandle) find(name *sandbox.Name) *member {
	if m := hinted(name, h.record.Layout, ofRecord); m != nil {
		return m
	}
	return h.learn(h.b, ofRecord, h.record.Layout, name, func(word string) member {
		if event := h.record.Event; event != nil {
			if method := h.b.methods[onEvent][h.b.Game.Rules.Marks.HostMember("event:"+event.ID, word)]; method != nil {
				return member{constant: method}
			} else if method := h.b.methods[onDice][word]; method != nil && event == h.b.Game.Rules.Host.Dice {
				return member{constant: method}
			}
			return member{cancelled: text.Unmarked(word) == "cancelled", reason: text.Unmarked(word) == "reason"}
		}
		return member{}
	})
}

// get reads a member of the record.
func (h *recordHandle) get(name *sandbox.Name) lua.LValue {
	r, m := h.record, hinted(name, h.record.Layout, ofRecord)
	if m == nil {
		m = h.find(name)
	}
	switch {
	case m.field != nil && r.Values[m.field.Slot].Type == value.Entity:
		return h.b.entity(r.Values[m.field.Slot].Entity())
	case m.field != nil:
		return h.read(h.b, m.field, r.Values[m.field.Slot], h)
	case m.constant != nil:
		return m.constant
	case m.cancelled:
		return lua.LBool(r.Cancelled)
	case m.reason:
		return h.b.ToLua(r.Reason)
	}
	h.field(name)
	return lua.LNil
}

// field finds a field, or fails.
func (h *recordHandle) field(name *sandbox.Name) *rules.Field {
	r, field := h.record, h.find(name).field
	if field == nil && r.Event == nil {
		h.b.raise("this action has no parameter %q.%s", name.Text, text.Suggest(name.Text, r.Layout.Names()))
	} else if field == nil {
		known := append(r.Layout.Names(), "cancel", "cancelled", "add")
		if r.Event == h.b.Game.Rules.Host.Dice {
			known = append(known, "reroll", "extra", "drop")
		}
		h.b.raise("the event %s has no field %q.%s", r.Event.ID, name.Text, text.Suggest(name.Text, known))
	}
	return field
}

// set is an assignment to a field of the record.
func (h *recordHandle) set(name *sandbox.Name, lv lua.LValue) {
	h.b.Game.Events.Change(h.record, h.field(name), h.b.toValue(lv), value.Value{})
	h.b.handedOver(lv)
}

func (h *recordHandle) storeList(field *rules.Field, old, v value.Value) value.Value {
	r := h.record
	if r.Layout.Field(field.Name) != field || !r.Values[field.Slot].Same(old) {
		return v
	}
	h.b.Game.Events.Change(r, field, v, value.Value{})
	return r.Values[field.Slot]
}
