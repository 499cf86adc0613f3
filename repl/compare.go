package repl

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"rulehost/host"
)

var truths = map[string]bool{
	"true": true, "on": true, "yes": true, "vrai": true, "oui": true,
	"false": false, "off": false, "no": false, "faux": false, "non": false,
}

// compare applies an operator to a field's value and a typed word. It is not sensible when
// the two are of different types, so that a slip in a check with != does not pass for ever.
func compare(value any, operator, word string) (holds, sensible bool) {
	switch operator {
	case "==", "=":
		return equals(value, word)
	case "!=", "~=":
		same, sensible := equals(value, word)
		return !same, sensible
	}
	a, isNumber := value.(float64)
	b, parsed := parseNumber(word)
	return map[string]bool{"<": a < b, "<=": a <= b, ">": a > b, ">=": a >= b}[operator], isNumber && parsed
}

func equals(value any, word string) (same, sensible bool) {
	switch v := value.(type) {
	case float64:
		wanted, parsed := parseNumber(word)
		const roundingError = 1e-9
		return parsed && math.Abs(v-wanted) < roundingError, parsed || isNothing(word)
	case bool:
		wanted, known := truths[host.Fold(word)]
		return known && v == wanted, known || isNothing(word)
	case string:
		return sameWords(v, word) || v == "" && isNothing(word), true
	case []any:
		return listEquals(v, word), true
	case map[string]any:
		_, found := lookUp(v, word)
		return found || len(v) == 0 && (word == "" || isNothing(word)), true
	}
	return word == "" || isNothing(word), true
}

// sameWords keeps signs apart from hyphens: "1d4-1" is not "1d4 1", nor "-1" "1".
func sameWords(a, b string) bool {
	if strings.ContainsAny(a, "0123456789") && strings.Count(a, "-") != strings.Count(b, "-") {
		return false
	}
	return host.Fold(a) == host.Fold(b)
}

// listEquals takes one word as a member, and words joined by commas as the whole list.
func listEquals(list []any, word string) bool {
	if len(list) == 0 {
		return word == "" || isNothing(word)
	}
	is := func(item any, word string) bool {
		same, _ := equals(item, strings.TrimSpace(word))
		return same
	}
	return slices.ContainsFunc(list, func(item any) bool { return is(item, word) }) ||
		slices.EqualFunc(list, strings.Split(word, ","), is)
}

func parseNumber(word string) (float64, bool) {
	number, err := strconv.ParseFloat(strings.Replace(word, "−", "-", 1), 64)
	return number, err == nil && !math.IsNaN(number)
}

func isNothing(word string) bool {
	return slices.Contains([]string{"nil", "null", "none", "nothing", "nobody", "rien", "personne"}, host.Fold(word))
}

// mentions reports whether a text holds a phrase, whatever its case, accents and spacing.
func mentions(text, phrase string) bool {
	return strings.Contains(host.Fold(text), host.Fold(phrase))
}

// describe writes a value the way a check would.
func describe(value any) string {
	var items []string
	switch v := value.(type) {
	case nil:
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	case []any:
		for _, item := range v {
			items = append(items, describe(item))
		}
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(v)) {
			items = append(items, name+"="+describe(v[name]))
		}
	default:
		items = append(items, fmt.Sprint(v))
	}
	if joined := strings.Join(items, ","); joined != "" {
		return joined
	}
	return "nil"
}

func unquote(word string) string {
	for _, quotes := range [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"«", "»"}} {
		if inner, opened := strings.CutPrefix(word, quotes[0]); opened && strings.HasSuffix(inner, quotes[1]) {
			return strings.TrimSpace(strings.TrimSuffix(inner, quotes[1]))
		}
	}
	return word
}
