package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

var lookalikes = strings.NewReplacer("’", "'", "‘", "'", "ʼ", "'", "`", "'", "´", "'", "œ", "oe", "æ", "ae", "ß", "ss")

// Fold drops what does not matter in a typed word: case, accents and the kind of apostrophe.
func Fold(s string) string {
	s = lookalikes.Replace(strings.ToLower(s))
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(s))
}

// Key folds a name and joins its words with "_", so that "Frost blade" and frost_blade compare equal.
func Key(s string) string {
	words := strings.FieldsFunc(Fold(s), func(r rune) bool { return r == '_' || r == '-' || unicode.IsSpace(r) })
	return strings.Join(words, "_")
}

// Among reports whether what was typed is one of these names, as Key compares them. An empty name is no name.
func Among(typed string, names ...string) bool {
	key := Key(typed)
	return slices.ContainsFunc(names, func(name string) bool { return name != "" && Key(name) == key })
}

// longestTypo keeps a pasted paragraph from being measured against every known word.
const longestTypo = 64

// Nearest is the candidate that word most likely misspells, or "".
func Nearest(word string, candidates []string) string {
	key := Key(word)
	if key == "" || len(key) > longestTypo {
		return ""
	}
	best, bestRank := "", 4*max(2, utf8.RuneCountInString(key)/3)+1
	for _, candidate := range candidates {
		other := Key(candidate)
		if len(other) > 2*longestTypo {
			continue
		}
		distance := levenshtein.ComputeDistance(key, other)
		if distance == 2 && sameLetters(key, other) {
			distance = 1 // two letters typed in the wrong order
		}
		// A word that stops short is likelier than two slips, and than one slip that changes how a word begins.
		rank := 4 * distance
		if len(key) >= 3 && strings.HasPrefix(other, key) {
			if rank = min(rank, 5); distance == 2 {
				rank = 4 // on_wound is as near to on_wounded as to on_wounds
			}
			distance = min(distance, 2)
		} else if distance == 1 && initials(key) != initials(other) {
			rank = 6
		}
		if rank < bestRank && distance < max(len(key), len(other)) {
			best, bestRank = candidate, rank
		}
	}
	return best
}

// initials are the first letters of the words of a key.
func initials(key string) (letters string) {
	for word := range strings.SplitSeq(key, "_") {
		letters += word[:min(len(word), 1)]
	}
	return letters
}

// IsSlip reports whether two words differ only by case, by one letter, or by two letters that changed places.
func IsSlip(a, b string) bool {
	a, b = Key(a), Key(b)
	distance := levenshtein.ComputeDistance(a, b)
	return distance == 0 || len(b) > 3 && (distance == 1 || distance == 2 && sameLetters(a, b))
}

func sameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b))))
}

// Suggest is " Did you mean X?" for the nearest candidate, or nothing.
func Suggest(word string, candidates []string) Text {
	nearest := Nearest(word, candidates)
	if nearest == "" {
		return Text{}
	}
	return didYouMean.F(nearest)
}

var didYouMean = T(" Did you mean %q?", " Vouliez-vous dire « %s » ?")
