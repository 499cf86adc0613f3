package layout

import (
	"reflect"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func field(t *testing.T, of reflect.Type, name string) reflect.StructField {
	t.Helper()
	f, found := of.FieldByName(name)
	if !found {
		t.Fatalf("%v has no field %s", of, name)
	}
	return f
}

func TestFieldsAreWhereGopherLuaHasThem(t *testing.T) {
	l := lua.NewState(lua.Options{SkipOpenLibs: true})
	state := reflect.TypeFor[lua.LState]()
	calls := reflect.ValueOf(l).Elem().FieldByName("stack").Elem().Type().Elem()
	for _, c := range []struct {
		ours, theirs reflect.Type
		names        map[string]string
	}{
		{reflect.TypeFor[State](), state, map[string]string{
			"Registers": "reg", "Calls": "stack", "Frame": "currentFrame", "OpenUpvalues": "uvcache", "KeepUpvalues": "hasErrorFunc"}},
		{reflect.TypeFor[Registers](), field(t, state, "reg").Type.Elem(), map[string]string{"Values": "array", "Top": "top"}},
		{reflect.TypeFor[Calls](), calls, map[string]string{"Frames": "array", "Depth": "sp"}},
		{reflect.TypeFor[Frame](), field(t, state, "currentFrame").Type.Elem(), map[string]string{
			"Index": "Idx", "Fn": "Fn", "Parent": "Parent", "Pc": "Pc", "Base": "Base", "LocalBase": "LocalBase",
			"ReturnBase": "ReturnBase", "Arguments": "NArgs", "Results": "NRet", "TailCalls": "TailCall"}},
		{reflect.TypeFor[Upvalue](), reflect.TypeFor[lua.Upvalue](), map[string]string{"Next": "next", "Register": "index"}},
		{reflect.TypeFor[Table](), reflect.TypeFor[lua.LTable](), map[string]string{
			"Array": "array", "Strings": "strdict", "Keys": "keys", "KeyIndex": "k2i"}},
		{reflect.TypeFor[Prototype](), reflect.TypeFor[lua.FunctionProto](), map[string]string{"Strings": "stringConstants"}},
	} {
		if c.ours.Size() > c.theirs.Size() {
			t.Errorf("%v is larger than %v", c.ours, c.theirs)
		}
		for ours := range c.ours.Fields() {
			if !ours.IsExported() {
				continue
			}
			theirs := field(t, c.theirs, c.names[ours.Name])
			mirrored := ours.Type.Kind() == reflect.Pointer || ours.Type.Kind() == reflect.Struct || ours.Name == "Frames"
			if ours.Offset != theirs.Offset || ours.Type.Size() != theirs.Type.Size() || !mirrored && ours.Type != theirs.Type {
				t.Errorf("%v.%s does not match %v.%s", c.ours, ours.Name, c.theirs, theirs.Name)
			}
		}
	}
}
