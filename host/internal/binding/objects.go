package binding

import (
	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// metatables are shared by all userdata of one sort.
type metatables struct {
	// object serves entities, definitions and records.
	object, collection, text *lua.LTable
}

// longestText is the sandbox's limit on strings, which joined texts keep to as well.
const longestText = 1 << 20

func (b *Binding) buildMetatables() {
	toString := b.l.NewFunction(func(l *lua.LState) int {
		l.Push(lua.LString(b.words(l.Get(1)).In(text.English)))
		return 1
	})
	concat := b.l.NewFunction(func(l *lua.LState) int {
		if l.Get(1) == lua.LNil || l.Get(2) == lua.LNil {
			b.raise("attempt to concatenate a text with nil")
		}
		if b.Game != nil && !b.Game.Quiet {
			if joined := b.Game.Log.Message(text.Plain("{1}{2}"), []value.Value{b.valueAt(1), b.valueAt(2)}); joined.Guarded() {
				return b.give(b.phraseValue(engine.Phrase(joined)))
			}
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
		t.RawSetString("__tostring", toString)
		t.RawSetString("__concat", concat)
		return t
	}
	b.metas.object = meta(func(self any, key lua.LValue) lua.LValue { return (*fields)(b).Field(self, b.nameAt(key)) })
	b.metas.object.RawSetString("__newindex", b.l.NewFunction(func(l *lua.LState) int {
		(*fields)(b).SetField(l.ToUserData(1).Value, b.nameAt(l.Get(2)), l.Get(3))
		return 0
	}))
	b.metas.text = meta(func(self any, key lua.LValue) lua.LValue {
		lang, ok := text.ParseLang(b.nameAt(key).Text)
		if !ok {
			b.raise("a text in two languages has only .en and .fr, which are strings")
		}
		whole, _ := textIn(&lua.LUserData{Value: self})
		return lua.LString(whole.In(lang))
	})
	b.metas.text.RawSetString("__eq", b.l.NewFunction(func(l *lua.LState) int {
		left, _ := textIn(l.ToUserData(1))
		right, _ := textIn(l.ToUserData(2))
		l.Push(lua.LBool(left == right))
		return 1
	}))
	b.metas.collection = meta(func(self any, key lua.LValue) lua.LValue { return self.(*collection).index(key) })
	b.metas.collection.RawSetString("__len", b.l.NewFunction(func(l *lua.LState) int {
		l.Push(number(float64(l.ToUserData(1).Value.(*collection).Len())))
		return 1
	}))
}

func (b *Binding) words(lv lua.LValue) text.Text {
	v := b.toValue(lv)
	if b.Game == nil {
		return v.Text()
	}
	if v.Type == value.Text {
		return v.Text()
	} else if e := b.world.Entity(v.Entity()); e != nil && e.Unseen {
		b.Game.Secrets.Labelled(e.ID)
	}
	return b.Game.Log.Words(v)
}

// phraseValue is textValue for a text that may be a phrase.
func (b *Binding) phraseValue(v value.Value) lua.LValue {
	plain := b.textValue(v.Text())
	if _, guarded := v.Object().(*state.Message); guarded {
		return b.ToLua(v)
	}
	return plain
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
