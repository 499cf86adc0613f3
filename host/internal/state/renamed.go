package state

import (
	"maps"
	"slices"
	"strings"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/value"
)

// Mentions says what the strings in a part of a document were when it was written. Scripts keep ids in plain strings,
// and an alias may be any word, so nothing else could tell a renamed "fire" spell from damage of the type "fire".
type Mentions struct {
	// IDs follow their definition to a new id. Aliases were aliases already, and stay as they are.
	IDs     []string `json:"ids,omitempty"`
	Aliases []string `json:"aliases,omitempty"`
}

// Note adds the strings of a value.
func (m *Mentions) Note(r *rules.Rules, v value.Value) {
	add := func(words *[]string, word string) {
		if at, found := slices.BinarySearch(*words, word); !found {
			*words = slices.Insert(*words, at, word)
		}
	}
	switch v.Type {
	case value.String:
		if r.IsID(v.Str()) {
			add(&m.IDs, v.Str())
		} else if r.Current(rules.AnyKind, v.Str()) != v.Str() {
			add(&m.Aliases, v.Str())
		}
	case value.List:
		for _, item := range v.Items() {
			m.Note(r, item)
		}
	case value.Map:
		for _, pair := range v.Pairs() {
			m.Note(r, pair.Key)
			m.Note(r, pair.Value)
		}
	}
}

// Renaming brings the ids in values up to date with the rules.
type Renaming struct {
	Rules *rules.Rules
	Mentions
	// former holds the old ids of what is in play, for the files that have no Mentions.
	former map[string]bool
}

// Saw notes that "kind:id" named an entity's definition.
func (n *Renaming) Saw(definition string) {
	if n.Rules.Current(rules.AnyKind, definition) == definition {
		return
	} else if n.former == nil {
		n.former = map[string]bool{}
	}
	_, bare, _ := strings.Cut(definition, ":")
	n.former[definition], n.former[bare] = true, true
}

// Field renames the value of a field, which is nil if it is not known.
func (n Renaming) Field(field *rules.Field, v value.Value) value.Value {
	switch {
	case field == nil:
	case field.Type == rules.Text && field.Host, field.Type == rules.Dice, slices.Contains(field.Values, v.Str()):
		return v
	case v.Type == value.String && field.Type == rules.ID:
		return n.id(field.Of, v)
	case v.Type == value.List && field.ItemType() == rules.ID:
		items := slices.Clone(v.Items())
		for i, item := range items {
			items[i] = n.listed(field.Of, item)
		}
		return value.OfList(items)
	}
	return n.untyped(v)
}

func (n Renaming) id(group string, v value.Value) value.Value {
	if v.Type != value.String || slices.Contains(n.Aliases, v.Str()) {
		return v
	}
	return value.OfString(n.Rules.Current(group, v.Str()))
}

// listed renames an item of a list of ids, which may have details, as { "orc", count = 2 } does.
func (n Renaming) listed(group string, item value.Value) value.Value {
	switch {
	case item.Type == value.List && len(item.Items()) > 0:
		return value.OfList(append([]value.Value{n.id(group, item.Items()[0])}, item.Items()[1:]...))
	case item.Type == value.Map:
		pairs := slices.Clone(item.Pairs())
		for i, pair := range pairs {
			if pairs[i].Value = n.untyped(pair.Value); pair.Key.Same(value.OfInt(1)) {
				pairs[i].Value = n.id(group, pair.Value)
			}
		}
		return value.OfMap(pairs)
	}
	return n.id(group, item)
}

func (n Renaming) untyped(v value.Value) value.Value {
	switch v.Type {
	case value.String:
		if n.former[v.Str()] || slices.Contains(n.IDs, v.Str()) {
			return n.id(rules.AnyKind, v)
		}
	case value.Definition:
		return value.OfDefinition(v.Name().Kind, n.Rules.Current(v.Name().Kind, v.Name().ID))
	case value.List:
		items := slices.Clone(v.Items())
		for i, item := range items {
			items[i] = n.untyped(item)
		}
		return value.OfList(items)
	case value.Map:
		pairs := slices.Clone(v.Pairs())
		for i, pair := range pairs {
			if key := n.untyped(pair.Key); v.At(key).IsNil() {
				pairs[i].Key = key
			}
			pairs[i].Value = n.untyped(pair.Value)
		}
		return value.OfMap(pairs)
	}
	return v
}

// fields renames a table of the fields to give to an encounter.
func (n Renaming) fields(encounter string, v value.Value) value.Value {
	def := n.Rules.Encounter.Definition(encounter)
	if def == nil || v.Type != value.Map {
		return v
	}
	pairs := slices.Clone(v.Pairs())
	for i, pair := range pairs {
		pairs[i].Value = n.Field(def.Layout.Field(pair.Key.Str()), pair.Value)
	}
	return value.OfMap(pairs)
}

func (n Renaming) record(record Record, layout *rules.Layout) Record {
	n.Mentions, record.Fields = record.Mentions, maps.Clone(record.Fields)
	for name, v := range record.Fields {
		record.Fields[name] = n.Field(layout.Field(name), v)
	}
	return record
}

func (n Renaming) header(doc Document) Document {
	r := n.Rules
	n.Mentions = doc.Mentions
	doc.Setup = n.Setup(doc.Setup)
	doc.Flow.Next = r.Current(r.Encounter.ID, doc.Flow.Next)
	doc.Flow.NextFields, doc.Table.Variables = n.fields(doc.Flow.Next, doc.Flow.NextFields), n.untyped(doc.Table.Variables)
	if rest := doc.Flow.Rest; rest != nil {
		doc.Flow.Rest = &Rest{r.Current(r.Encounter.ID, rest.Next), n.fields(rest.Next, rest.Fields)}
	}
	doc.Met = slices.Clone(doc.Met)
	for i, id := range doc.Met {
		doc.Met[i] = r.Current(rules.AnyCreature, id)
	}
	return doc
}

// Setup renames the encounter and the options that a game began with.
func (n Renaming) Setup(setup Setup) Setup {
	setup.Encounter, setup.Options = n.Rules.Current(n.Rules.Encounter.ID, setup.Encounter), slices.Clone(setup.Options)
	for i, option := range setup.Options {
		setup.Options[i].Value = n.Field(n.Rules.Game.Layout.Field(option.Name), option.Value)
	}
	return setup
}

func (doc *Document) noteMentions(r *rules.Rules) {
	doc.Note(r, doc.Flow.NextFields)
	doc.Note(r, doc.Table.Variables)
	if doc.Flow.Rest != nil {
		doc.Note(r, doc.Flow.Rest.Fields)
	}
	for _, option := range doc.Setup.Options {
		doc.Note(r, option.Value)
	}
}
