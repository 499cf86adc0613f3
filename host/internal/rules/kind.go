package rules

import (
	"cmp"
	"slices"
	"strings"

	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Side is whose side a creature is on.
type Side uint8

// The sides, in their usual order of play.
const (
	Party Side = iota
	Allies
	Foes
)

// Sides are the names of the sides.
var Sides = []string{"party", "allies", "foes"}

func (s Side) String() string { return Sides[s] }

// ParseSide reads a side's name.
func ParseSide(name string) (Side, bool) {
	i := slices.Index(Sides, name)
	return Side(max(i, 0)), i >= 0
}

// Against reports whether two sides are enemies.
func (s Side) Against(other Side) bool { return (s == Foes) != (other == Foes) }

// Listening says when a thing hears its holder's events.
type Listening uint8

// The ways to listen.
const (
	WhileOwned Listening = iota
	WhileAttached
	InRole
)

// Kind is a family of definitions, with the fields and methods that they share.
type Kind struct {
	ID         string
	Name, Text text.Text
	Origin     Origin
	// Twin is the other spelling of its id, when some code uses one and no other kind has it.
	Twin string
	// Layout holds the fields. Methods are in order of declaration.
	Layout  *Layout
	Methods []*Method
	// Like is the kind that it starts from, if any.
	Like            *Kind
	Creature, Thing bool

	Side       Side
	Health     *Field
	TakesTurns bool
	// UsualID is the id that an unnamed creature takes while it is free, in place of its definition's.
	UsualID string

	Listens Listening
	// Needs is a field of the game, without which its things neither listen nor modify.
	Needs    *Field
	HearsAll *Field
	// Verb makes each owned thing of this kind an action.
	Verb *Action
	// WordedVerb is Verb with its parameters, for when words are typed after it. Menus and bots do without them if they are
	// all optional and have no default; otherwise the two are one.
	WordedVerb *Action

	Check value.Value
	// Warn is asked only by a check, for what loads but cannot be meant.
	Warn     value.Value
	Template Template

	Definitions []*Definition
	byID        map[string]*Definition
}

// Template is the starting file of a new definition, and its test.
type Template struct{ Lua, Play string }

// Method is a function that a script gave to a kind.
type Method struct {
	Name, Signature string
	Text            text.Text
	Run             value.Value
}

// In reports whether the kind belongs to a group: its own id, that of a kind that it is like, or AnyKind, AnyCreature or AnyThing.
func (k *Kind) In(group string) bool {
	return group == AnyKind || group == k.ID || group == AnyCreature && k.Creature || group == AnyThing && k.Thing ||
		group == k.Twin || k.Like != nil && k.Like.In(group)
}

// IsHealth reports whether a field is the kind's health, or its maximum.
func (k *Kind) IsHealth(field *Field) bool {
	return k.Health != nil && (field.Slot == k.Health.Slot || field.Name == k.FullHealth())
}

// FullHealth names the field that holds the most health, if the kind has one: the health's bound, or else its "max_" twin.
func (k *Kind) FullHealth() string { return cmp.Or(k.Health.MaxField, "max_"+k.Health.Name) }

// Method finds a method by name, or gives nil.
func (k *Kind) Method(name string) *Method {
	return find(k.Methods, func(m *Method) bool { return m.Name == name })
}

// Definition finds a definition by its id, exactly as it is spelt, or by an alias, or gives nil.
func (k *Kind) Definition(id string) *Definition { return k.byID[id] }

// Shown lists the definitions that are not hidden.
func (k *Kind) Shown() []*Definition {
	return slices.DeleteFunc(slices.Clone(k.Definitions), (*Definition).Hidden)
}

// Add registers a definition. An id always wins over an alias.
func (k *Kind) Add(def *Definition) {
	if k.byID == nil {
		k.byID = map[string]*Definition{}
	}
	k.Definitions = append(k.Definitions, def)
	k.byID[def.ID] = def
	k.index(def)
}

// AddAliases gives more aliases to one of its definitions.
func (k *Kind) AddAliases(def *Definition, aliases []string) {
	def.Values[SlotAliases] = value.OfStrings(append(def.Aliases(), aliases...))
	k.index(def)
}

func (k *Kind) index(def *Definition) {
	for _, alias := range def.Aliases() {
		if k.byID[alias] == nil {
			k.byID[alias] = def
		}
	}
}

// Definition is one piece of content. Entities read through to it.
type Definition struct {
	Kind *Kind
	ID   string
	// Ref is the value that refers to it, and IDValue its id as a value.
	Ref, IDValue value.Value
	// Layout is its kind's, unless it has fields of its own.
	Layout *Layout
	Values []value.Value
	// Template is its text as it was written, if that has blanks that name fields.
	Template text.Text
	// Computed lists the fields that it left to a default function.
	Computed []*Field
	// Handlers is indexed by Role.Index, and may be shorter than the list of roles.
	Handlers []*Handler
	Origin   Origin
	// Origins says where each field and handler that is not a default was written.
	Origins map[string]Origin
	Shipped bool
	// DerivedFrom is the definition that it was made from, if any.
	DerivedFrom *Definition
}

// NewDefinition makes a definition with every field at its default.
func NewDefinition(kind *Kind, id string, layout *Layout) *Definition {
	def := &Definition{Kind: kind, ID: id, Ref: value.OfDefinition(kind.ID, id), IDValue: value.OfString(id), Layout: layout}
	def.Values = make([]value.Value, len(layout.Fields))
	for slot, field := range layout.Fields {
		def.Values[slot] = field.Default
	}
	def.Values[SlotName] = value.OfString(Titled(id))
	if kind.ID == "encounter" && id == "table" { // packs older than the field said so by this id
		def.Values[SlotImprovised] = value.OfBool(true)
	}
	return def
}

// Titled turns an id into a name: "toll_chief" gives "Toll chief".
func Titled(id string) string {
	return text.Capitalised(strings.ReplaceAll(text.Unmarked(id), "_", " "))
}

func (d *Definition) String() string { return d.Kind.ID + ":" + d.ID }

// Name is what players call it.
func (d *Definition) Name() text.Text { return d.Values[SlotName].Text() }

// Text describes it.
func (d *Definition) Text() text.Text { return d.Values[SlotText].Text() }

// Hidden reports whether lists leave it out.
func (d *Definition) Hidden() bool { return d.Values[SlotHidden].True() }

// Internal reports whether it is machinery, which gives way when a typed name has several meanings.
func (d *Definition) Internal() bool {
	return d.Hidden() || d.Kind.ID == "effect" || d.Kind.ID == "rule" || d.Kind.ID == "game"
}

// Aliases are its other ids.
func (d *Definition) Aliases() []string {
	var aliases []string
	for _, alias := range d.Values[SlotAliases].Items() {
		aliases = append(aliases, alias.Str())
	}
	return aliases
}

// Words are all that a person may type for it.
func (d *Definition) Words() []string {
	return append([]string{text.Unmarked(d.ID), d.Name().EN, d.Name().FR}, d.Aliases()...)
}

// Handler is its handler for a role, or nil.
func (d *Definition) Handler(role *Role) *Handler {
	if role.Index < len(d.Handlers) {
		return d.Handlers[role.Index]
	}
	return nil
}
