package layout

import (
	"os"
	"reflect"
	"strings"
	"testing"
)

func TestFieldsAreWhereGopherLuaHasThem(t *testing.T) {
	if err := Check(); err != nil {
		t.Error(err)
	}
	if module, err := os.ReadFile("../../../../go.mod"); err != nil || !strings.Contains(string(module), "yuin/gopher-lua "+Version) {
		t.Errorf("go.mod does not ask for gopher-lua %s (%v)", Version, err)
	}
}

func TestAChangedOriginalIsNoticed(t *testing.T) {
	type longerFrame struct {
		Frame
		Added int
	}
	for change, original := range map[string]any{
		"gone":         nil,
		"shorter":      struct{ Array []Frame }{},
		"renamed":      struct{ Array, Top []Frame }{},
		"another type": struct{ Array, Sp []Frame }{},
		"moved": struct {
			Sp    int
			Array []Frame
		}{},
		"longer frames": struct {
			Array []longerFrame
			Sp    int
		}{},
		"": struct {
			Array     []Frame
			Sp, Added int
		}{},
	} {
		m := mirror{reflect.TypeFor[Calls](), reflect.TypeOf(original), map[string]string{"Frames": "Array", "Depth": "Sp"}}
		if err := m.check(); (err == nil) != (change == "") {
			t.Errorf("%q: %v", change, err)
		}
	}
	if mirrors(reflect.ValueOf(struct{}{}))[1].check() == nil {
		t.Error("a state without registers passes")
	}
}
