package binding

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

func number(n float64) lua.LValue { return sandbox.Number(n) }

// ToLua hands a value to a script. A list or a map becomes a table of its own.
func (b *Binding) ToLua(v value.Value) lua.LValue {
	switch v.Type {
	case value.Entity:
		return b.entity(v.Entity())
	case value.Number:
		return number(v.Num)
	case value.Bool:
		return lua.LBool(v.True())
	case value.String:
		return b.luaString(v.Str())
	case value.Text:
		return b.userdata(v.Object(), b.metas.text)
	case value.Definition:
		return b.definition(b.Game.Rules.Named(v.Name()))
	case value.Function:
		function, _ := v.Object().(*lua.LFunction)
		return function
	case value.Record:
		if brief, ok := v.Object().(*engine.Brief); ok {
			return b.collection(brief.Value, nowhere{}).object
		}
		r, _ := v.Object().(*engine.Record)
		return b.record(r).object
	case value.List, value.Map:
		return b.table(v, func(_, item value.Value) lua.LValue { return b.ToLua(item) })
	}
	return lua.LNil
}

func (b *Binding) chargeTable(v value.Value) { b.Charge(4 * (len(v.Items()) + len(v.Pairs()))) }

func (b *Binding) table(v value.Value, convert func(key, item value.Value) lua.LValue) *lua.LTable {
	b.chargeTable(v)
	t := b.l.CreateTable(len(v.Items()), len(v.Pairs()))
	for i, item := range v.Items() {
		t.RawSetInt(i+1, convert(value.OfInt(i+1), item))
	}
	for _, pair := range v.Pairs() {
		t.RawSet(b.ToLua(pair.Key), convert(pair.Key, pair.Value))
	}
	return t
}

func (b *Binding) userdata(object any, meta *lua.LTable) *lua.LUserData {
	return &lua.LUserData{Value: object, Metatable: meta}
}

func (b *Binding) entities(ids []engine.ID) *lua.LTable {
	b.Charge(len(ids))
	t, items := sandbox.NewList(len(ids))
	for i, id := range ids {
		items[i] = b.entity(id)
	}
	return t
}

func (b *Binding) toValue(lv lua.LValue) value.Value {
	// Ordinary numbers and entities are most of what scripts hand over.
	if n, ok := lv.(lua.LNumber); ok && math.Abs(float64(n)) <= math.MaxFloat64 {
		return value.OfNumber(float64(n) + 0)
	} else if object, ok := lv.(*lua.LUserData); ok {
		if h, ok := object.Value.(*handle); ok {
			return value.OfEntity(h.id)
		}
	}
	v, err := b.convert(lv, 0)
	if err != nil {
		b.Fail(text.Of(err))
	}
	return v
}

// ToValue copies what a script wrote into plain data. It belongs inside Protect.
func (b *Binding) ToValue(lv lua.LValue) (value.Value, error) { return b.convert(lv, 0) }

func (b *Binding) convert(lv lua.LValue, depth int) (value.Value, error) {
	switch lv := lv.(type) {
	case lua.LNumber:
		if math.IsNaN(float64(lv)) || math.IsInf(float64(lv), 0) {
			return value.Value{}, text.Fault("the host takes only finite numbers: look for a division by zero")
		}
		return value.OfNumber(float64(lv) + 0), nil // adding 0 turns -0 into 0
	case *lua.LUserData:
		if c, ok := lv.Value.(*collection); ok {
			b.weigh(c.value, depth)
			return c.value, nil
		}
		return fromUserdata(lv)
	case lua.LBool:
		return value.OfBool(bool(lv)), nil
	case lua.LString:
		b.Charge(len(lv) / 16)
		return b.stringValue(string(lv)), nil
	case *lua.LFunction:
		return value.OfObject(value.Function, lv), nil
	case *lua.LTable:
		if depth == 0 && b.VM.IsFrozen(lv) {
			return b.fromFrozenTable(lv)
		}
		return b.fromTable(lv, depth)
	}
	return value.Value{}, nil
}

// constant is a frozen table as plain data, with the work of converting it.
type constant struct {
	value value.Value
	work  int
}

// fromFrozenTable converts a table once. It charges every time, so that a game goes the same whatever its Lua state has played before.
func (b *Binding) fromFrozenTable(t *lua.LTable) (value.Value, error) {
	if known, found := b.constants[t]; found {
		b.Charge(known.work)
		return known.value, nil
	}
	before := b.VM.Spent()
	v, err := b.fromTable(t, 0)
	if err == nil {
		b.constants[t] = constant{v, b.VM.Spent() - before}
	}
	return v, err
}

func fromUserdata(object *lua.LUserData) (value.Value, error) {
	switch inner := object.Value.(type) {
	case *handle:
		return value.OfEntity(inner.id), nil
	case *recordHandle:
		return inner.record.Value(), nil
	case *definitionHandle:
		return inner.def.Ref, nil
	case text.Text:
		return value.OfText(inner), nil
	case *state.Message:
		return value.OfPhrase(inner), nil
	}
	return value.Value{}, text.Fault("this object cannot be kept or passed on: take the numbers that you need from it")
}

func (b *Binding) fromTable(t *lua.LTable, depth int) (value.Value, error) {
	en, hasEN := side(t, text.English)
	fr, hasFR := side(t, text.French)
	if hasEN || hasFR {
		b.Charge((len(en) + len(fr)) / 16)
		return b.joinSides(t, text.T(en, fr)), nil
	}
	if depth >= value.MaxDepth {
		return value.Value{}, text.Fault("tables may nest %d deep; this one is deeper, or holds itself").F(value.MaxDepth)
	}
	listed, keys := sandbox.Contents(t)
	if len(keys) == 0 && !slices.ContainsFunc(listed, isNil) {
		return b.fromItems(listed, depth)
	}
	pairs := make([]value.Pair, 0, len(listed)+len(keys))
	isList := true
	for i := range len(listed) + len(keys) {
		key, item := number(float64(i+1)), lua.LValue(nil)
		if i < len(listed) {
			item = listed[i]
		} else {
			key = keys[i-len(listed)]
			item = t.RawGetH(key)
		}
		if isNil(item) {
			continue
		}
		b.Charge(workOfAnEntry)
		k, err := b.key(key)
		if err != nil {
			return k, err
		}
		v, err := b.convert(item, depth+1)
		if err != nil {
			return v, err
		}
		pairs = append(pairs, value.Pair{Key: k, Value: v})
		isList = isList && k.Type == value.Number && k.Num == float64(len(pairs))
	}
	if !isList {
		return value.OfMap(pairs), nil
	}
	items := make([]value.Value, len(pairs))
	for i, pair := range pairs {
		items[i] = pair.Value
	}
	return value.OfList(items), nil
}

const workOfAnEntry = 10

func isNil(lv lua.LValue) bool {
	_, is := lv.(*lua.LNilType)
	return is
}

func (b *Binding) fromItems(listed []lua.LValue, depth int) (value.Value, error) {
	b.Charge(workOfAnEntry * len(listed))
	items := make([]value.Value, len(listed))
	for i, item := range listed {
		var err error
		if items[i], err = b.convert(item, depth+1); err != nil {
			return value.Value{}, err
		}
	}
	return value.OfList(items), nil
}

// side reads one language of { en =, fr = }. It is itself a text when it was joined to a name.
func side(t *lua.LTable, lang text.Lang) (string, bool) {
	switch lv := t.RawGetString(lang.String()).(type) {
	case lua.LString:
		return string(lv), true
	case *lua.LUserData:
		joined, ok := textIn(lv)
		return joined.In(lang), ok
	}
	return "", false
}

// textIn reads a text or a phrase in full.
func textIn(object *lua.LUserData) (text.Text, bool) {
	if phrase, ok := object.Value.(*state.Message); ok {
		return phrase.Text(), true
	}
	t, ok := object.Value.(text.Text)
	return t, ok
}

// joinSides is the text of { en =, fr = }, which stays a phrase if a side is one.
func (b *Binding) joinSides(t *lua.LTable, whole text.Text) value.Value {
	var blanks []state.Blank
	for _, lang := range []text.Lang{text.English, text.French} {
		if object, ok := t.RawGetString(lang.String()).(*lua.LUserData); ok {
			if phrase, guarded := object.Value.(*state.Message); guarded {
				blanks = append(blanks, state.Blank{Key: lang.String(), Value: phrase.Text(), Inner: phrase})
			}
		}
	}
	if blanks == nil {
		return value.OfText(whole)
	}
	template := text.T("{"+blanks[0].Key+"}", "{"+blanks[len(blanks)-1].Key+"}")
	return value.OfPhrase(&state.Message{Template: template, Blanks: blanks})
}

func (b *Binding) key(lv lua.LValue) (value.Value, error) {
	if lv.Type() != lua.LTString && lv.Type() != lua.LTNumber {
		return value.Value{}, text.Fault("the keys of a table that the host keeps are strings or numbers: for an entity, use its id")
	}
	return b.convert(lv, 0)
}

// weigh charges for a stored value that is used again, and refuses one that gets too deep. Stored lists
// share their parts, so without it `x = { x, x }` could double a save at every instruction.
func (b *Binding) weigh(v value.Value, depth int) {
	if depth > value.MaxDepth {
		b.raise("tables may nest %d deep", value.MaxDepth)
	}
	b.Charge(1 + len(v.Str())/16)
	for _, item := range v.Items() {
		b.weigh(item, depth+1)
	}
	for _, pair := range v.Pairs() {
		b.weigh(pair.Value, depth+1)
	}
}
