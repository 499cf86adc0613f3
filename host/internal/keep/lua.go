package keep

import (
	"regexp"
	"slices"
	"strings"

	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)

func quote(s string) string { return `"` + escapes.Replace(text.Safe(s)) + `"` }

// literal writes plain data as Lua.
func literal(v value.Value) string {
	var parts []string
	switch v.Type {
	case value.Bool:
		return map[bool]string{true: "true", false: "false"}[v.True()]
	case value.Number:
		return value.FormatNumber(v.Num)
	case value.List:
		for _, item := range v.Items() {
			parts = append(parts, literal(item))
		}
	case value.Map:
		parts = assignments(v.Pairs())
	default:
		words := v.Text()
		if words.FR == "" || words.FR == words.EN {
			return quote(words.EN)
		}
		parts = []string{"en = " + quote(words.EN), "fr = " + quote(words.FR)}
	}
	if parts == nil {
		return "{}"
	}
	return "{ " + strings.Join(parts, ", ") + " }"
}

var (
	identifier = regexp.MustCompile(`^[A-Za-z_]\w*$`)
	keywords   = strings.Fields("and break do else elseif end false for function if in local nil not or repeat return then true until while")
)

func assignments(pairs []value.Pair) (written []string) {
	for _, pair := range pairs {
		key := text.Unmarked(pair.Key.Str())
		if !identifier.MatchString(key) || slices.Contains(keywords, key) {
			key = "[" + literal(pair.Key) + "]"
		}
		written = append(written, key+" = "+literal(pair.Value))
	}
	return written
}
