package text

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

var verb = regexp.MustCompile(`%[%a-zU]`)

func TestEachTranslationTakesTheSameArguments(t *testing.T) {
	for _, pair := range slices.Concat(frenchLua, frenchHost) {
		verbs := func(format string) []string { return verb.FindAllString(strings.ReplaceAll(format, "%q", "%s"), -1) }
		if !slices.Equal(verbs(pair.EN), verbs(pair.FR)) || Fault(pair.EN) != pair {
			t.Errorf("%q is translated as %q", pair.EN, Fault(pair.EN).FR)
		}
	}
}
