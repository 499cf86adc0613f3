package binding

import (
	"encoding/json"
	"reflect"
	"regexp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
	luar "layeh.com/gopher-luar"

	"rulehost/host/internal/text"
)

// Expose hands a Go value to Lua through gopher-luar, to be read only. A struct's members have the names of its JSON,
// and their Go names too. Slices, arrays and maps become plain tables, so that ipairs, pairs and # work on them.
func Expose(l *lua.LState, object any) lua.LValue {
	v := reflect.ValueOf(object)
	switch v.Kind() {
	case reflect.Slice, reflect.Array:
		t := l.CreateTable(v.Len(), 0)
		for i := range v.Len() {
			t.Append(Expose(l, v.Index(i).Interface()))
		}
		return t
	case reflect.Map:
		t, keys := l.CreateTable(0, v.Len()), v.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
		for _, key := range keys {
			t.RawSetString(key.String(), Expose(l, v.MapIndex(key).Interface()))
		}
		return t
	case reflect.Pointer:
		if !v.IsNil() && v.Elem().Kind() != reflect.Struct {
			return Expose(l, v.Elem().Interface())
		}
	}
	if config := luar.GetConfig(l); config.FieldNames == nil {
		config.FieldNames, config.MethodNames = fieldNames, methodNames
	}
	exposed := luar.New(l, object)
	if data, ok := exposed.(*lua.LUserData); ok {
		if meta, ok := data.Metatable.(*lua.LTable); ok && meta.RawGetString("__metatable") != tamed {
			tame(l, meta)
		}
	}
	return exposed
}

func fieldNames(_ reflect.Type, field reflect.StructField) []string {
	name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	if name == "" || name == "-" {
		return nil
	}
	return []string{name, field.Name}
}

var innerCapital = regexp.MustCompile(`\B[A-Z]`)

// methodNames shows only those of Odds: the methods of a report are the host's business.
func methodNames(of reflect.Type, method reflect.Method) []string {
	if of != reflect.TypeFor[*Odds]() {
		return nil
	}
	return []string{strings.ToLower(innerCapital.ReplaceAllString(method.Name, "_$0")), method.Name}
}

const tamed = lua.LString("read only")

// tame keeps luar's way of finding members, and replaces what would show Go's insides or write to them.
func tame(l *lua.LState, meta *lua.LTable) {
	index := meta.RawGetString("__index").(*lua.LFunction).GFunction
	for _, name := range []string{"__pow", "__unm"} {
		meta.RawSetString(name, lua.LNil)
	}
	meta.RawSetString("__metatable", tamed)
	meta.RawSetString("__index", l.NewFunction(func(l *lua.LState) int {
		if l.Get(2).Type() != lua.LTString || index(l) == 0 {
			return 0
		}
		if member, ok := l.Get(-1).(*lua.LUserData); ok {
			l.Push(Expose(l, member.Value))
		}
		return 1
	}))
	methods := meta.RawGetString("methods").(*lua.LTable)
	methods.ForEach(func(name, method lua.LValue) {
		function := method.(*lua.LFunction)
		call := function.GFunction
		function.GFunction = func(l *lua.LState) int {
			checkOddsCall(l, name.String())
			return call(l)
		}
	})
	meta.RawSetString("__newindex", l.NewFunction(func(l *lua.LState) int {
		l.RaiseError("this is a result, which can only be read: copy what you need into a table of your own")
		return 0
	}))
	meta.RawSetString("__eq", l.NewFunction(func(l *lua.LState) int {
		a, b := l.CheckUserData(1).Value, l.CheckUserData(2).Value
		first, isOdds := a.(*Odds)
		second, bothOdds := b.(*Odds)
		l.Push(lua.LBool(isOdds && bothOdds && first.equals(second) || reflect.DeepEqual(a, b)))
		return 1
	}))
	meta.RawSetString("__tostring", l.NewFunction(func(l *lua.LState) int {
		object := l.CheckUserData(1).Value
		if odds, ok := object.(*Odds); ok {
			l.Push(lua.LString(odds.describe()))
		} else {
			encoded, _ := json.Marshal(object) // it is what --json writes
			l.Push(lua.LString(text.Safe(string(encoded))))
		}
		return 1
	}))
}
