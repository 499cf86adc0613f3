package text

import "strings"

// Mark ends the name of something shipped that has left its plain name to a pack, as in "ogre~".
// No id of a pack can hold it, so the two never meet.
const Mark = "~"

// IsMarked reports whether a name holds the mark. It is in the middle when a script joined a marked name to another.
func IsMarked(name string) bool { return strings.Contains(name, Mark) }

// Unmarked is a name as it was written.
func Unmarked(name string) string {
	if !IsMarked(name) {
		return name
	}
	return strings.ReplaceAll(name, Mark, "")
}

// Marked is a name with one mark, at its end.
func Marked(name string) string { return Unmarked(name) + Mark }

// Spelling finds how a name is spelt among those that exist: as it is given if possible, else with or without the mark.
// It gives the name back if it means nothing.
func Spelling(name string, exists func(string) bool) string {
	if exists(name) {
		return name
	}
	for _, other := range []string{Marked(name), Unmarked(name)} {
		if other != name && exists(other) {
			return other
		}
	}
	return name
}
