// Package value is the plain data that fields hold and that scripts pass to the host.
package value

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"rulehost/host/internal/text"
)

// Type says what a Value holds.
type Type uint8

// The types. Function and Record never reach the state of a game.
const (
	Nil Type = iota
	Bool
	Number
	String
	Text
	Entity
	Definition
	List
	Map
	Function
	Record
	// Cleared marks a field set to nil in spite of its definition. It reads as Nil.
	Cleared
)

// ID is an entity's place in its world. Zero is no entity.
type ID int32

// Value is immutable: changing a list or a map makes a new one. The zero Value is nil.
type Value struct {
	Type Type
	Num  float64
	obj  any
}

// Name identifies a definition in a way that outlives a reload.
type Name struct{ Kind, ID string }

// Pair is one entry of a map. Its key is a number or a string.
type Pair struct{ Key, Value Value }

// collection is a list or a map, with the Size of all that it holds.
type collection[T any] struct {
	items []T
	size  int
}

// OfBool makes a boolean.
func OfBool(b bool) Value {
	if b {
		return Value{Type: Bool, Num: 1}
	}
	return Value{Type: Bool}
}

// OfNumber makes a number.
func OfNumber(n float64) Value { return Value{Type: Number, Num: n} }

// OfInt makes a whole number.
func OfInt(n int) Value { return Value{Type: Number, Num: float64(n)} }

// OfString makes a string.
func OfString(s string) Value { return Value{Type: String, obj: s} }

// OfText makes a text, which is a string when it has no French of its own.
func OfText(t text.Text) Value {
	if t.FR == "" {
		return OfString(t.EN)
	}
	return Value{Type: Text, obj: t}
}

// Phrase is a text that remembers what it was made from, since not everyone may read all of it.
type Phrase interface{ Text() text.Text }

// OfPhrase makes a text of a phrase, which is a pointer.
func OfPhrase(p Phrase) Value { return Value{Type: Text, obj: p} }

// OfEntity refers to an entity, and is nil for none.
func OfEntity(id ID) Value {
	if id == 0 {
		return Value{}
	}
	return Value{Type: Entity, Num: float64(id)}
}

// OfDefinition refers to a definition.
func OfDefinition(kind, id string) Value { return Value{Type: Definition, obj: Name{kind, id}} }

// OfList makes a list, which takes over items.
func OfList(items []Value) Value {
	list := &collection[Value]{items: items}
	for i := range items {
		list.size += items[i].Size()
	}
	return Value{Type: List, obj: list}
}

// OfStrings makes a list of strings.
func OfStrings(words []string) Value {
	items := make([]Value, len(words))
	for i, word := range words {
		items[i] = OfString(word)
	}
	return OfList(items)
}

// OfMap makes a map, which takes over pairs and sorts them.
func OfMap(pairs []Pair) Value {
	slices.SortStableFunc(pairs, func(a, b Pair) int { return compareKeys(a.Key, b.Key) })
	entries := &collection[Pair]{items: pairs}
	for i := range pairs {
		entries.size += pairs[i].Key.Size() + pairs[i].Value.Size()
	}
	return Value{Type: Map, obj: entries}
}

// OfObject wraps a Function or a Record, which only its maker looks into. The object is a pointer.
func OfObject(t Type, object any) Value { return Value{Type: t, obj: object} }

func compareKeys(a, b Value) int {
	return cmp.Or(cmp.Compare(a.Type, b.Type), cmp.Compare(a.Num, b.Num), strings.Compare(a.Str(), b.Str()))
}

// Size is what a value counts for against the limit on a game: 16 bytes, and those of its text or its items.
func (v Value) Size() int {
	const plain = 16
	if v.obj == nil {
		return plain
	}
	return plain + v.contentSize()
}

func (v Value) contentSize() int {
	switch content := v.obj.(type) {
	case string:
		return len(content)
	case *collection[Value]:
		return content.size
	case *collection[Pair]:
		return content.size
	case Name:
		return len(content.Kind) + len(content.ID)
	}
	t := v.Text()
	return len(t.EN) + len(t.FR)
}

// IsNil reports whether there is no value.
func (v Value) IsNil() bool { return v.Type == Nil }

// True is Lua's notion of truth.
func (v Value) True() bool { return v.Type != Nil && (v.Type != Bool || v.Num != 0) }

// Int is a number's whole part.
func (v Value) Int() int { return int(v.Num) }

// Str is a string's content, or "".
func (v Value) Str() string {
	s, _ := v.obj.(string)
	return s
}

// Text reads a text, a string or a number as words.
func (v Value) Text() text.Text {
	switch v.Type {
	case Text:
		if t, plain := v.obj.(text.Text); plain {
			return t
		}
		return v.obj.(Phrase).Text()
	case Number:
		return text.Plain(FormatNumber(v.Num))
	}
	return text.Plain(v.Str())
}

// Entity is the entity referred to, or zero.
func (v Value) Entity() ID {
	if v.Type != Entity {
		return 0
	}
	return ID(v.Num)
}

// Name is the definition referred to.
func (v Value) Name() Name {
	name, _ := v.obj.(Name)
	return name
}

// Object is what OfObject wrapped.
func (v Value) Object() any { return v.obj }

// Items are a list's items, which must not be changed.
func (v Value) Items() []Value {
	if list, ok := v.obj.(*collection[Value]); ok {
		return list.items
	}
	return nil
}

// Pairs are a map's entries in sorted order, which must not be changed.
func (v Value) Pairs() []Pair {
	if entries, ok := v.obj.(*collection[Pair]); ok {
		return entries.items
	}
	return nil
}

// At reads a map, or a list from 1.
func (v Value) At(key Value) Value {
	if items := v.Items(); key.Type == Number && key.Num >= 1 && key.Num <= float64(len(items)) && key.Num == float64(key.Int()) {
		return items[key.Int()-1]
	}
	pairs := v.Pairs()
	if i, ok := slices.BinarySearchFunc(pairs, key, func(p Pair, key Value) int { return compareKeys(p.Key, key) }); ok {
		return pairs[i].Value
	}
	return Value{}
}

// Get reads a map's entry by name, which shipped code may have spelt with text.Mark.
func (v Value) Get(key string) (marked Value) {
	for _, pair := range v.Pairs() {
		if rest, found := strings.CutPrefix(pair.Key.Str(), key); found && pair.Key.Type == String {
			switch rest {
			case "":
				return pair.Value
			case text.Mark:
				marked = pair.Value
			}
		}
	}
	return marked
}

// Same is a quick identity: two lists or maps made apart are not the same.
func (v Value) Same(other Value) bool {
	return v.Type == other.Type && v.Num == other.Num && v.obj == other.obj
}

// Has reports whether v, or anything in it, passes the test.
func (v Value) Has(test func(Value) bool) bool {
	if test(v) {
		return true
	}
	for _, item := range v.Items() {
		if item.Has(test) {
			return true
		}
	}
	for _, pair := range v.Pairs() {
		if pair.Value.Has(test) {
			return true
		}
	}
	return false
}

// Without takes out, at any depth, whatever passes the test.
func (v Value) Without(test func(Value) bool) Value {
	switch {
	case test(v):
		return Value{}
	case v.Type == List:
		var items []Value
		for _, item := range v.Items() {
			if !test(item) {
				items = append(items, item.Without(test))
			}
		}
		return OfList(items)
	case v.Type == Map:
		var pairs []Pair
		for _, pair := range v.Pairs() {
			if !test(pair.Value) {
				pairs = append(pairs, Pair{pair.Key, pair.Value.Without(test)})
			}
		}
		return OfMap(pairs)
	}
	return v
}

// FormatNumber writes a number as Lua does.
func FormatNumber(n float64) string {
	if whole := int64(n); float64(whole) == n {
		return strconv.FormatInt(whole, 10)
	}
	return strconv.FormatFloat(n, 'g', 14, 64)
}

// Describe says what a value is, for an error.
func (v Value) Describe() text.Text {
	switch v.Type {
	case Bool:
		return text.Plain(strconv.FormatBool(v.True()))
	case Number:
		return v.Text()
	case String, Text:
		return text.Plain(strconv.Quote(text.Clip(v.Text().EN)))
	case Entity:
		return text.T("an entity", "une entité")
	case Definition:
		return text.T("the definition %s", "la définition %s").F(v.Name().ID)
	case List:
		return text.T("a list", "une liste")
	case Map:
		return text.T("a table", "une table")
	case Function:
		return text.T("a function", "une fonction")
	case Record:
		return text.T("an event", "un événement")
	}
	return text.Plain("nil")
}
