package engine

import (
	"slices"
	"strings"

	"rulehost/host/internal/value"
)

// cutExtras parts a choice from the extras that follow it, as in "block luck mod=2", and spells those by their ids.
func (q *Question) cutExtras(typed string) (choice string, extras []string) {
	if len(q.Extras) == 0 || Exact(q.Options, typed) >= 0 {
		return typed, nil
	}
	words := strings.Fields(typed)
	for len(words) > 1 {
		last := words[len(words)-1]
		name, _, _ := strings.Cut(last, "=")
		i := Exact(q.Extras, name)
		if i < 0 {
			break
		}
		words, extras = words[:len(words)-1], append(extras, q.Extras[i].ID+last[len(name):])
	}
	slices.Reverse(extras)
	return strings.Join(words, " "), extras
}

// onlyExtras is the extras of a line that holds nothing else, or nil.
func (q *Question) onlyExtras(typed string) []string {
	if rest, extras := q.cutExtras("- " + typed); rest == "-" {
		return extras
	}
	return nil
}

// extrasValue is what a script gets of them: true for a bare word, else the number or the word after its "=".
func extrasValue(extras []string) value.Value {
	var pairs []value.Pair
	for _, extra := range extras {
		name, word, valued := strings.Cut(extra, "=")
		given := value.OfBool(true)
		if n, isNumber := ReadInt(word); isNumber {
			given = value.OfInt(n)
		} else if valued {
			given = value.OfString(word)
		}
		pairs = slices.DeleteFunc(pairs, func(earlier value.Pair) bool { return earlier.Key.Str() == name })
		pairs = append(pairs, value.Pair{Key: value.OfString(name), Value: given})
	}
	if pairs == nil {
		return value.Value{}
	}
	return value.OfMap(pairs)
}
