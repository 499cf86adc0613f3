package text

import (
	"slices"
	"strings"
	"sync"
)

var french = sync.OnceValue(func() map[string]string {
	byEnglish := map[string]string{}
	for _, t := range slices.Concat(frenchLua, frenchHost) {
		byEnglish[t.EN] = t.FR
	}
	return byEnglish
})

// Fault is the wording of an error in a script, with its French if french_lua.go or french_host.go has it.
// These errors are looked up by their English, since many of them reach us from the Lua machine as bare strings.
func Fault(english string) Text { return T(english, french()[english]) }

// Indefinite is an id with "a" or "an" before it in English. The French is the bare id, whose gender is not known.
func Indefinite(id string) Text {
	if strings.IndexAny(id, "aeio") == 0 { // a "u" is as often that of "unit"
		return T("an "+id, id)
	}
	return T("a "+id, id)
}
