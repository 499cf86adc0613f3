package wrapping

import (
	"reflect"
	"testing"
)

func TestWrapKeepsDiceAndPunctuationWhole(t *testing.T) {
	for text, want := range map[string][]string{
		"roll your 1d4-1":     {"roll your", "1d4-1"},
		"a hit on a 7-9 !":    {"a hit on a", "7-9 !"},
		"il frappe fort ; ou": {"il frappe", "fort ; ou"},
		"il a crié : « oh »":  {"il a crié :", "« oh »"},
		"on a vu ceux-ci !":   {"on a vu", "ceux-ci !"},
		"abcdefghijklmnop":    {"abcdefghijklmn", "op"},
		"  one two three x":   {"  one two", "  three x"},
	} {
		if got := Wrap(text, 14); !reflect.DeepEqual(got, want) {
			t.Errorf("%q gives %q", text, got)
		}
	}
}
