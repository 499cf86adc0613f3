package text

import (
	"slices"
	"strings"
)

// Name is something that can be typed in either language, and is only ever suggested in the reader's.
type Name struct {
	// Typed is what is suggested. Label and Others are understood too.
	Typed, Label Text
	Others       []string
}

// Typed is how something with an id and a label is typed: by its id in English, and by its label in French.
func Typed(id string, label Text) Text {
	if label.Empty() {
		return Plain(id)
	}
	return T(id, strings.ToLower(label.In(French)))
}

// NearestName is the name that word most likely misspells, in whichever language, or nothing.
func NearestName(word string, names []Name) Text {
	var all []string
	for _, name := range names {
		all = append(all, name.words()...)
	}
	best := Nearest(word, all)
	if best == "" {
		return Text{}
	}
	return names[slices.IndexFunc(names, func(name Name) bool { return slices.Contains(name.words(), best) })].Typed
}

func (n Name) words() []string {
	return append([]string{n.Typed.EN, n.Typed.FR, n.Label.EN, n.Label.FR}, n.Others...)
}

// SuggestName is " Did you mean X?" for the nearest name, or nothing.
func SuggestName(word string, names []Name) Text {
	nearest := NearestName(word, names)
	if nearest.Empty() {
		return nearest
	}
	return didYouMean.F(nearest)
}
