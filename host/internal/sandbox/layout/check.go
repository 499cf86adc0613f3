package layout

import (
	"fmt"
	"reflect"
	"sync"

	lua "github.com/yuin/gopher-lua"
)

// Version is the release of gopher-lua that this package mirrors.
const Version = "v1.1.2"

// Check names the first mirror that differs from the gopher-lua that this program was built with.
// Nothing else in this package may be used unless it gives nil.
var Check = sync.OnceValue(func() error {
	l := lua.NewState(lua.Options{SkipOpenLibs: true})
	defer l.Close()
	for _, m := range mirrors(reflect.ValueOf(l).Elem()) {
		if err := m.check(); err != nil {
			return err
		}
	}
	return nil
})

// mirror pairs one of our types with its original, which is nil if it was not found.
type mirror struct {
	ours, theirs reflect.Type
	// names gives the original's name for each of our exported fields.
	names map[string]string
}

func mirrors(state reflect.Value) []mirror {
	pointee := func(name string) reflect.Type {
		field := state.FieldByName(name)
		if field.Kind() == reflect.Interface {
			field = field.Elem()
		}
		if field.Kind() != reflect.Pointer {
			return nil
		}
		return field.Type().Elem()
	}
	return []mirror{
		{reflect.TypeFor[State](), state.Type(), map[string]string{
			"Registers": "reg", "Calls": "stack", "Frame": "currentFrame", "OpenUpvalues": "uvcache", "KeepUpvalues": "hasErrorFunc"}},
		{reflect.TypeFor[Registers](), pointee("reg"), map[string]string{"Values": "array", "Top": "top"}},
		{reflect.TypeFor[Calls](), pointee("stack"), map[string]string{"Frames": "array", "Depth": "sp"}},
		{reflect.TypeFor[Frame](), pointee("currentFrame"), map[string]string{
			"Index": "Idx", "Fn": "Fn", "Parent": "Parent", "Pc": "Pc", "Base": "Base", "LocalBase": "LocalBase",
			"ReturnBase": "ReturnBase", "Arguments": "NArgs", "Results": "NRet", "TailCalls": "TailCall"}},
		{reflect.TypeFor[Upvalue](), reflect.TypeFor[lua.Upvalue](), map[string]string{"Next": "next", "Register": "index"}},
		{reflect.TypeFor[Table](), reflect.TypeFor[lua.LTable](), map[string]string{
			"Array": "array", "Strings": "strdict", "Keys": "keys", "KeyIndex": "k2i"}},
		{reflect.TypeFor[Prototype](), reflect.TypeFor[lua.FunctionProto](), map[string]string{"Strings": "stringConstants"}},
	}
}

func (m mirror) check() error {
	if m.theirs == nil || m.theirs.Kind() != reflect.Struct || m.ours.Size() > m.theirs.Size() {
		return fmt.Errorf("%v", m.ours)
	}
	for ours := range m.ours.Fields() {
		if !ours.IsExported() {
			continue
		}
		theirs, found := m.theirs.FieldByName(m.names[ours.Name])
		if !found || ours.Offset != theirs.Offset || !alike(ours.Type, theirs.Type) {
			return fmt.Errorf("%v.%s", m.theirs, m.names[ours.Name])
		}
	}
	return nil
}

// alike accepts one of our mirrors in place of its original, which has a check of its own.
func alike(ours, theirs reflect.Type) bool {
	switch ours.Kind() {
	case reflect.Pointer:
		return theirs.Kind() == reflect.Pointer
	case reflect.Struct:
		return theirs.Kind() == reflect.Interface && ours.Size() == theirs.Size()
	case reflect.Slice:
		if ours.Elem().Kind() == reflect.Struct { // the stride must be the same too
			return theirs.Kind() == reflect.Slice && ours.Elem().Size() == theirs.Elem().Size()
		}
	}
	return ours == theirs
}
