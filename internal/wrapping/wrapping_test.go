package wrapping

import (
	"reflect"
	"strings"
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

func TestARowOfTwoColumnsWrapsWithinItsSecond(t *testing.T) {
	const row = "  hâte N   one more action this turn"
	for columns, want := range map[int]string{
		30: "  hâte N   one more action\n           this turn",
		20: "  hâte N one more\n  action this turn",
	} {
		if got := strings.Join(Wrap(row, columns), "\n"); got != want {
			t.Errorf("in %d columns:\n%s", columns, got)
		}
	}
}
