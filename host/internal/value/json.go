package value

import (
	"encoding/hex"
	"encoding/json"
	"errors"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"rulehost/host/internal/text"
)

// tagged is how a save writes the values that JSON has no form for.
type tagged struct {
	Text       *text.Text `json:"text,omitempty"`
	Entity     ID         `json:"entity,omitempty"`
	Definition string     `json:"definition,omitempty"`
	// Bytes is a string that is not UTF-8, in hexadecimal.
	Bytes string `json:"bytes,omitempty"`
	// TextBytes holds the two sides of a Text likewise, when one of them is not UTF-8.
	TextBytes []Value     `json:"text_bytes,omitempty"`
	Map       *[][2]Value `json:"map,omitempty"`
}

// Tags are the keys of tagged.
var Tags = []string{"text", "entity", "definition", "bytes", "map"}

// MaxDepth is how deeply lists and maps may nest.
const MaxDepth = 32

var errMalformed = errors.New("malformed value")

// MarshalJSON writes the value for a save.
func (v Value) MarshalJSON() ([]byte, error) {
	switch v.Type {
	case Bool:
		return json.Marshal(v.True())
	case Number:
		return json.Marshal(v.Num)
	case String:
		if !utf8.ValidString(v.Str()) {
			return json.Marshal(tagged{Bytes: hex.EncodeToString([]byte(v.Str()))})
		}
		return json.Marshal(v.Str())
	case Text:
		t := v.Text()
		if !utf8.ValidString(t.EN) || !utf8.ValidString(t.FR) {
			return json.Marshal(tagged{TextBytes: []Value{OfString(t.EN), OfString(t.FR)}})
		}
		return json.Marshal(tagged{Text: &t})
	case Entity:
		return json.Marshal(tagged{Entity: v.Entity()})
	case Definition:
		return json.Marshal(tagged{Definition: v.Name().Kind + ":" + v.Name().ID})
	case List:
		return marshalList(v.Items())
	case Map:
		entries := make([][2]Value, len(v.Pairs()))
		for i, pair := range v.Pairs() {
			entries[i] = [2]Value{pair.Key, pair.Value}
		}
		return json.Marshal(tagged{Map: &entries})
	}
	return []byte("null"), nil
}

// marshalList writes whole numbers by itself, since a long list of them is written again at each change.
func marshalList(items []Value) ([]byte, error) {
	const exact = 1 << 53
	out := []byte{'['}
	for i, item := range items {
		if i > 0 {
			out = append(out, ',')
		}
		if whole := int64(item.Num); item.Type == Number && float64(whole) == item.Num && math.Abs(item.Num) < exact && (whole != 0 || !math.Signbit(item.Num)) {
			out = strconv.AppendInt(out, whole, 10)
			continue
		}
		encoded, err := item.MarshalJSON()
		if err != nil {
			return nil, err
		}
		out = append(out, encoded...)
	}
	return append(out, ']'), nil
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (v *Value) UnmarshalJSON(data []byte) error {
	var raw any
	err := json.Unmarshal(data, &raw)
	if err == nil {
		*v, err = fromJSON(raw, 0)
	}
	return err
}

func fromJSON(raw any, depth int) (Value, error) {
	if depth > MaxDepth+1 {
		return Value{}, errMalformed
	}
	switch raw := raw.(type) {
	case bool:
		return OfBool(raw), nil
	case float64:
		return OfNumber(raw), nil
	case string:
		return OfString(raw), nil
	case []any:
		items := make([]Value, len(raw))
		for i := range raw {
			var err error
			if items[i], err = fromJSON(raw[i], depth+1); err != nil {
				return Value{}, err
			}
		}
		return OfList(items), nil
	case map[string]any:
		return fromTagged(raw, depth)
	}
	return Value{}, nil
}

func fromTagged(raw map[string]any, depth int) (Value, error) {
	if sides, ok := raw["text"].(map[string]any); ok {
		en, _ := sides["en"].(string)
		fr, _ := sides["fr"].(string)
		return OfText(text.T(en, fr)), nil
	}
	if sides, ok := raw["text_bytes"].([]any); ok && len(sides) == 2 {
		en, enErr := fromJSON(sides[0], MaxDepth+1)
		fr, frErr := fromJSON(sides[1], MaxDepth+1)
		return OfText(text.T(en.Str(), fr.Str())), errors.Join(enErr, frErr)
	}
	if id, ok := raw["entity"].(float64); ok && id >= 1 && id < 1<<30 {
		return OfEntity(ID(id)), nil
	}
	if name, ok := raw["definition"].(string); ok {
		kind, id, _ := strings.Cut(name, ":")
		return OfDefinition(kind, id), nil
	}
	if digits, ok := raw["bytes"].(string); ok {
		decoded, err := hex.DecodeString(digits)
		return OfString(string(decoded)), err
	}
	entries, ok := raw["map"].([]any)
	if !ok {
		return Value{}, errMalformed
	}
	pairs := make([]Pair, len(entries))
	for i := range entries {
		entry, err := fromJSON(entries[i], depth)
		if err != nil {
			return Value{}, err
		}
		items := entry.Items()
		if len(items) != 2 || items[0].Type != Number && items[0].Type != String {
			return Value{}, errMalformed
		}
		pairs[i] = Pair{items[0], items[1]}
	}
	return OfMap(pairs), nil
}
