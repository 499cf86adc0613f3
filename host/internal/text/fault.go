package text

import (
	"slices"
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
