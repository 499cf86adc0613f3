package rules

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"rulehost/host/dice"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// FieldType is what a field accepts.
type FieldType uint8

// The types of fields, in the order of FieldTypes.
const (
	Any FieldType = iota
	Integer
	Number
	Boolean
	String
	Text
	Dice
	ID
	Entity
	List
	Map
	Function
)

// FieldTypes are the names that scripts give to the types.
var FieldTypes = []string{"any", "integer", "number", "boolean", "string", "text", "dice", "id", "entity", "list", "map", "function"}

func (t FieldType) String() string { return FieldTypes[t] }

var wanted = []text.Text{
	Integer:  text.T("a whole number", "un nombre entier"),
	Number:   text.T("a number", "un nombre"),
	Boolean:  text.T("true or false", "true ou false"),
	String:   text.T("a string in quotes", "une chaîne entre guillemets"),
	Text:     text.T(`a text: "…" or { en = "…", fr = "…" }`, `un texte : "…" ou { en = "…", fr = "…" }`),
	Dice:     text.T(`dice, such as "2d6+1"`, `des dés, comme "2d6+1"`),
	ID:       text.T("an id in quotes", "un identifiant entre guillemets"),
	Entity:   text.T("a creature or a thing", "une créature ou un objet"),
	List:     text.T("a list in braces", "une liste entre accolades"),
	Map:      text.T("a table such as { name = 1 }", "une table comme { nom = 1 }"),
	Function: text.T("a function", "une fonction"),
}

// largest keeps sums exact and within an int.
const largest = 1e15

// Secrecy says who may know a field's value.
type Secrecy uint8

// The degrees of secrecy, in the order of Secrecies.
const (
	NotSecret Secrecy = iota
	// OwnerSecret is known to the GM, and to the player of the creature that has the field or the thing.
	OwnerSecret
	GMSecret
)

// Secrecies are the words that scripts use for them.
var Secrecies = []string{"", "owner", "gm"}

// Field is one declared field of a kind, an event or an action's arguments.
type Field struct {
	Name string
	Slot int
	Type FieldType
	// Label is its name for players, and Text what it means.
	Label, Text text.Text
	Signature   string
	Default     value.Value
	// Compute is a default that a script works out from the rest of the definition.
	Compute          value.Value
	Required, Hidden bool
	// Host is true for the fields that the host gives to every kind.
	Host bool
	// Late is true for a field of the host that is newer than some packs, whose own field of that name is then another.
	Late     bool
	Secret   Secrecy
	Min, Max float64
	// MaxField names the field that bounds this one.
	MaxField string
	// Elastic lets a GM who sets it higher than MaxField raise that too.
	Elastic bool
	// Travels is true for a field of the game that goes with the party to another adventure.
	Travels bool
	// Offered is true for an option that players are invited to choose before their first move.
	Offered bool
	Values  []string
	// Of is the kind or group whose ids it holds, or the type of a list's items.
	Of string
}

// NewField makes a field without bounds, whose default suits its type.
func NewField(name string, fieldType FieldType, doc text.Text) *Field {
	field := &Field{Name: name, Type: fieldType, Text: doc, Min: -largest, Max: largest}
	field.Default = field.empty()
	return field
}

func (f *Field) empty() value.Value {
	switch f.Type {
	case Boolean:
		return value.OfBool(false)
	case List:
		return value.OfList(nil)
	case Map:
		return value.OfMap(nil)
	}
	return value.Value{}
}

// Numeric reports whether modifiers and bounds apply to it.
func (f *Field) Numeric() bool { return f.Type == Integer || f.Type == Number }

// Optional reports whether it is usually left unset, so that a view which lacks it is no worse than a game which does.
func (f *Field) Optional() bool {
	return f.Type == Any && !f.Default.True() || f.Host && f.Late
}

// Bounds are its declared minimum and maximum; an absent one is nil.
func (f *Field) Bounds() (low, high value.Value) {
	if f.Min > -largest {
		low = value.OfNumber(f.Min)
	}
	if f.MaxField != "" {
		high = value.OfString(f.MaxField)
	} else if f.Max < largest {
		high = value.OfNumber(f.Max)
	}
	return low, high
}

// CheckBounds reports a number that is outside the field's fixed bounds.
func (f *Field) CheckBounds(v value.Value) error {
	low, high := f.Bounds()
	switch {
	case v.Type != value.Number || !f.Numeric() || v.Num >= f.Min && v.Num <= f.Max:
		return nil
	case !low.IsNil() && high.Type == value.Number:
		return text.T("%s goes from %s to %s, so it cannot be %s.", "%s va de %s à %s, et ne peut donc valoir %s.").F(f.Name, low.Text(), high.Text(), v.Text())
	case v.Num < f.Min:
		return text.T("%s must be at least %s, not %s.", "%s doit valoir au moins %s, pas %s.").F(f.Name, low.Text(), v.Text())
	}
	return text.T("%s must be at most %s, not %s.", "%s doit valoir au plus %s, pas %s.").F(f.Name, value.FormatNumber(f.Max), v.Text())
}

// Accept checks a value's type and gives it the field's usual form. Bounds and ids are not checked.
func (f *Field) Accept(v value.Value) (value.Value, error) {
	switch {
	case f.TakesAsIs(v), v.Type == value.Entity && f.Type == Entity:
		return v, nil
	case v.IsNil():
		return f.empty(), nil
	case v.Type == value.Number && !(math.Abs(v.Num) <= largest):
		return v, text.T("%s cannot hold %s: the limit is 10^15.", "%s ne peut valoir %s : la limite est 10^15.").F(f.Name, v.Describe())
	case v.Type == value.Number && f.Type == Integer:
		return v, text.T("%s must be a whole number, not %s; math.floor rounds down.", "%s doit être un nombre entier, pas %s.").F(f.Name, v.Describe())
	case v.Type == value.Definition && (f.Type == ID || f.Type == String):
		return value.OfString(v.Name().ID), nil
	case f.Type == Map && v.Type == value.List && len(v.Items()) == 0, f.Type == List && v.Type == value.Map && len(v.Pairs()) == 0:
		return f.empty(), nil
	case f.Type == Map && v.Type == value.List:
		pairs := make([]value.Pair, len(v.Items()))
		for i, item := range v.Items() {
			pairs[i] = value.Pair{Key: value.OfInt(i + 1), Value: item}
		}
		return value.OfMap(pairs), nil
	case !f.Type.fits(v):
		return v, text.T("%s must be %s, not %s.", "%s doit être %s, pas %s.").F(f.Name, wanted[f.Type], v.Describe())
	case f.Type == List:
		return v, f.checkItems(v.Items())
	case f.Type == Dice && v.Type == value.String:
		if _, err := dice.Parse(v.Str()); err != nil {
			return v, text.T("%s: %s", "%s : %s").F(f.Name, err)
		}
	}
	if len(f.Values) > 0 && v.Type == value.String && !slices.Contains(f.Values, v.Str()) {
		v = value.OfString(text.Spelling(v.Str(), func(word string) bool { return slices.Contains(f.Values, word) }))
	}
	return v, f.checkListed(v)
}

// TakesAsIs is the commonest case of Accept, a whole number for an integer, and is quick.
func (f *Field) TakesAsIs(v value.Value) bool {
	return v.Type == value.Number && f.Type == Integer && v.Num == float64(int64(v.Num)) && v.Num <= largest && v.Num >= -largest
}

func (t FieldType) fits(v value.Value) bool {
	switch t {
	case Integer:
		return v.Type == value.Number && v.Num == math.Trunc(v.Num)
	case Number:
		return v.Type == value.Number
	case Boolean:
		return v.Type == value.Bool
	case String, ID:
		return v.Type == value.String
	case Text:
		return v.Type == value.String || v.Type == value.Text
	case Dice:
		return v.Type == value.String || Integer.fits(v)
	case Entity:
		return v.Type == value.Entity
	case List:
		return v.Type == value.List
	case Map:
		return v.Type == value.Map
	case Function:
		return v.Type == value.Function
	}
	return true
}

// ItemType is the type of a list's items: ID when it holds a kind's ids.
func (f *Field) ItemType() FieldType {
	if i := slices.Index(FieldTypes, f.Of); i >= 0 {
		return FieldType(i)
	} else if f.Of == "" {
		return Any
	}
	return ID
}

func (f *Field) checkItems(items []value.Value) error {
	itemType := f.ItemType()
	for _, item := range items {
		// A list of ids may give each its details, as in { "orc", count = 2 }.
		if itemType == ID && (item.Type == value.Map || item.Type == value.List) {
			item = item.At(value.OfInt(1))
		}
		if !itemType.fits(item) {
			return text.T("each item of %s must be %s, not %s.", "chaque élément de %s doit être %s, pas %s.").F(f.Name, wanted[itemType], item.Describe())
		}
		if err := f.checkListed(item); err != nil {
			return err
		}
	}
	return nil
}

func (f *Field) checkListed(v value.Value) error {
	if len(f.Values) == 0 || slices.Contains(f.Values, v.Str()) {
		return nil
	}
	return text.T("%s must be one of %s, not %s.%s", "%s doit valoir l’un de %s, pas %s.%s").
		F(f.Name, strings.Join(f.Values, ", "), v.Describe(), text.Suggest(v.Str(), f.Values))
}

// CheckIDs reports the first id in a value that the field's kind lacks.
func (f *Field) CheckIDs(r *Rules, v value.Value) error {
	if f.Of == "" || f.ItemType() != ID {
		return nil
	}
	ids := v.Items()
	if v.Type == value.String {
		ids = []value.Value{v}
	}
	for _, id := range ids {
		if id.Type != value.String {
			id = id.At(value.OfInt(1))
		}
		if id.Same(f.Default) || r.WasRemoved(f.Of, id.Str()) {
			continue // lets a default such as "none" stand for no definition
		}
		if _, err := r.Find(f.Of, id.Str()); err != nil {
			return text.T("%s: %s", "%s : %s").F(f.Name, err)
		}
	}
	return nil
}

// Layout gives each field a slot.
type Layout struct {
	Fields []*Field
	// Bounded lists the fields whose maximum is another field.
	Bounded []*Field
	// Secrets lists those that not everyone may read.
	Secrets []*Field
	// Limits gives, by slot, the field that is its maximum, if any.
	Limits []*Field
	// IsLimit tells, by slot, whether a field is the maximum of another.
	IsLimit []bool
	// Defaults gives, by slot, what a new event holds.
	Defaults []value.Value
	index    map[string]*Field
	// marked is true when a field has given way to a pack's.
	marked bool
}

// Field finds a field by name, in the nearest spelling, or gives nil.
func (l *Layout) Field(name string) *Field {
	if field := l.index[name]; field != nil || !l.marked && !text.IsMarked(name) {
		return field
	}
	return l.index[text.Spelling(name, func(name string) bool { return l.index[name] != nil })]
}

// Visible lists the fields that a name can reach.
func (l *Layout) Visible() []*Field {
	return slices.DeleteFunc(slices.Clone(l.Fields), func(f *Field) bool { return l.index[f.Name] != f })
}

// Names lists the fields' names.
func (l *Layout) Names() []string {
	var names []string
	for _, field := range l.Visible() {
		names = append(names, field.Name)
	}
	return names
}

// With is a copy of the layout with more fields. One that is there already keeps its slot, but a field of
// another type than the host's hides it, and the host goes on reading its own default.
func (l *Layout) With(fields ...*Field) *Layout {
	next := &Layout{index: map[string]*Field{}}
	if l != nil {
		next.Fields = slices.Clone(l.Fields)
		for _, field := range l.Visible() {
			next.index[field.Name] = field
		}
	}
	for _, field := range fields {
		if old := next.index[field.Name]; old != nil && (!old.Host || old.Type == field.Type && !old.Late) {
			if field.Slot, field.Host = old.Slot, old.Host; old.Host && len(old.Values) > 0 {
				field.Values, field.Default = old.Values, cmp.Or(field.Default, old.Default)
			}
			next.Fields[old.Slot] = field
		} else {
			field.Slot = len(next.Fields)
			next.Fields = append(next.Fields, field)
		}
		next.index[field.Name] = field
	}
	for _, field := range next.Fields {
		if next.marked = next.marked || text.IsMarked(field.Name); field.MaxField != "" {
			next.Bounded = append(next.Bounded, field)
		}
		next.Limits, next.Defaults = append(next.Limits, next.Field(field.MaxField)), append(next.Defaults, field.Default)
		if field.Secret != NotSecret {
			next.Secrets = append(next.Secrets, field)
		}
	}
	next.IsLimit = make([]bool, len(next.Fields))
	for _, limit := range next.Limits {
		if limit != nil {
			next.IsLimit[limit.Slot] = true
		}
	}
	return next
}

// CheckModifies reports an entry of a "modifies" table that could never change anything.
func (r *Rules) CheckModifies(modifies value.Value) error {
	for _, pair := range modifies.Pairs() {
		hasIt := func(def *Definition) bool {
			field := def.Layout.Field(pair.Key.Str())
			return field != nil && field.Numeric()
		}
		if !slices.ContainsFunc(r.Kinds, func(kind *Kind) bool { return kind.Creature && slices.ContainsFunc(kind.Definitions, hasIt) }) {
			var numbers []string
			for _, kind := range r.Kinds {
				if kind.Creature {
					numbers = append(numbers, kind.Layout.Names()...)
				}
			}
			return text.Fault("modifies: no creature has a number called %s.%s").F(pair.Key.Describe(), text.Suggest(pair.Key.Str(), numbers))
		}
		if pair.Value.Type != value.Number || !(math.Abs(pair.Value.Num) <= largest) {
			return text.Fault("modifies: %s must be a number, not %s.").F(pair.Key.Str(), pair.Value.Describe())
		}
	}
	return nil
}
