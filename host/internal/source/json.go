package source

import (
	"encoding/json"
	"errors"
	"strings"

	"rulehost/host/internal/text"
)

// JSONFault says where a file that someone may have edited stops being the JSON that was expected, given the decoder's error.
// It is a sentence that begins with a space, or else empty.
func JSONFault(content string, cause error) text.Text {
	if mismatch, wrong := errors.AsType[*json.UnmarshalTypeError](cause); wrong && mismatch.Field != "" {
		key := mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:]
		return text.T(" %q holds the wrong kind of value.", " « %s » contient une valeur du mauvais type.").F(text.Clip(key))
	}
	syntax, malformed := errors.AsType[*json.SyntaxError](cause)
	switch {
	case !malformed:
		return text.Text{}
	case strings.TrimSpace(content) == "":
		return text.T(" It is empty.", " Il est vide.")
	case strings.HasPrefix(syntax.Error(), "unexpected end"):
		return text.T(" It is cut short.", " Il est tronqué.")
	}
	// The offset is that of the end of the character at fault.
	at := min(max(int(syntax.Offset)-1, 0), len(content)-1)
	if before := strings.TrimRight(content[:at], " \t\r\n"); strings.HasSuffix(before, ",") && strings.ContainsAny(content[at:at+1], "]}") {
		return text.T(" On line %d, take out the comma before %s.", " Ligne %d, retirez la virgule avant %s.").F(strings.Count(before, "\n")+1, content[at:at+1])
	}
	found, _, _ := strings.Cut(content[at:min(at+20, len(content))], "\n")
	return text.T(" On line %d, JSON cannot have %q.", " Ligne %d, le JSON n’admet pas « %s ».").F(strings.Count(content[:at], "\n")+1, strings.ToValidUTF8(found, ""))
}
