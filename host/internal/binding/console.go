package binding

import (
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// consoleName stands for a file in the errors of typed code.
const consoleName = "/lua"

// Console runs a GM's code on the live game, and shows what it gives. Each creature is a global. The globals
// that it sets are kept in the state of the game, so that undo and saves cover them.
func (b *Binding) Console(name, source string) {
	const compilingAByte = 10
	b.ChargeAside(compilingAByte * len(source))
	chunk, err := sandbox.Compile(consoleName, "return "+source)
	if name != "" {
		chunk, err = sandbox.Compile(name, source)
	} else if err != nil {
		chunk, err = sandbox.Compile(consoleName, source)
	}
	if err != nil {
		b.Abort(err)
	}
	g := b.Game
	globals := map[string]lua.LValue{"game": b.GameObject()}
	for _, id := range g.World.Creatures {
		if word := g.Entity(id).Name; !slices.Contains(libraryNames, word) {
			globals[word] = b.entity(id)
		}
	}
	for _, pair := range g.World.Table.Variables.Pairs() {
		globals[pair.Key.Str()] = b.ToLua(pair.Value)
	}
	env, done := b.VM.NewPassingEnv(globals)
	defer done()
	main, top := env.Load(chunk), b.l.GetTop()
	given := map[lua.LValue]lua.LValue{}
	for key, lv := main.Env.Next(lua.LNil); key != lua.LNil; key, lv = main.Env.Next(key) {
		if g.World.Table.Variables.Get(key.String()).IsNil() {
			given[key] = lv
		}
	}
	b.l.Push(main)
	b.l.Call(0, lua.MultRet)
	for position := top + 1; position <= b.l.GetTop(); position++ {
		b.print(b.show(b.l.Get(position), 0))
	}
	b.l.SetTop(top)
	b.keepVariables(main.Env, given, name == "")
}

var libraryNames = []string{"string", "table", "math", "print", "type", "next", "select", "error", "assert", "pairs", "ipairs"}

func (b *Binding) keepVariables(globals *lua.LTable, given map[lua.LValue]lua.LValue, warn bool) {
	var kept []value.Pair
	for key, lv := globals.Next(lua.LNil); key != lua.LNil; key, lv = globals.Next(key) {
		if given[key] == lv || key.Type() != lua.LTString {
			continue
		}
		v, err := b.convert(lv, 1)
		if err == nil && !v.Has(func(v value.Value) bool { return v.Type == value.Function || v.Type == value.Record }) {
			kept = append(kept, value.Pair{Key: value.OfString(key.String()), Value: v})
		} else if warn {
			b.Game.Log.Confide(state.Warning, text.T("%s lasts for this /lua only: the console keeps plain data, not functions. Use /run or a pack for those.",
				"%s ne vaut que pour ce /lua : la console garde les données, pas les fonctions. Passez par /executer ou un pack.").F(key.String()))
		}
	}
	b.Game.World.Table.Variables = value.Value{}
	if len(kept) > 0 {
		b.Game.World.Table.Variables = value.OfMap(kept)
	}
}

// show writes a value for a person to read.
func (b *Binding) show(lv lua.LValue, depth int) string {
	const deepest, mostItems = 3, 50
	var parts []string
	switch lv := lv.(type) {
	case lua.LString:
		if depth > 0 {
			return strconv.Quote(string(lv))
		}
	case *lua.LUserData:
		return b.showObject(lv, depth)
	case *lua.LTable:
		if depth > deepest {
			return "{ … }"
		}
		for key, item := lv.Next(lua.LNil); key != lua.LNil; key, item = lv.Next(key) {
			if len(parts) == mostItems {
				parts = append(parts, "…")
				break
			}
			part := b.show(item, depth+1)
			if b.Charge(len(part)); key != lua.LNumber(len(parts)+1) {
				part = b.show(key, 0) + " = " + part
			}
			parts = append(parts, part)
		}
		return braces(parts)
	}
	return sandbox.ToString(b.l, lv)
}

func braces(parts []string) string {
	if len(parts) == 0 {
		return "{}"
	}
	return "{ " + strings.Join(parts, ", ") + " }"
}

func (b *Binding) showObject(object *lua.LUserData, depth int) string {
	var title string
	var layout *rules.Layout
	var read func(slot int) value.Value
	switch inner := object.Value.(type) {
	case *collection:
		return b.show(inner.Table(), depth)
	case text.Text:
		return braces([]string{"en = " + strconv.Quote(inner.EN), "fr = " + strconv.Quote(inner.FR)})
	case *state.Message:
		return b.showObject(&lua.LUserData{Value: inner.Text()}, depth)
	case *Odds:
		return inner.describe()
	case *handle:
		e := b.Game.Entity(inner.id)
		title, layout, read = e.Word(), e.Def.Layout, e.Get
	case *definitionHandle:
		title, layout, read = inner.def.String(), inner.def.Layout, func(slot int) value.Value { return inner.def.Values[slot] }
	case *recordHandle:
		title, layout, read = "event", inner.record.Layout, func(slot int) value.Value { return inner.record.Values[slot] }
	}
	if depth > 0 || layout == nil {
		return title
	}
	var parts []string
	for _, field := range layout.Visible() {
		if v := read(field.Slot); engine.Public(field) && !field.Host && !v.IsNil() {
			parts = append(parts, field.Name+" = "+b.show(b.ToLua(v), 1))
		}
	}
	return title + " " + braces(parts)
}
