package state

import (
	"maps"
	"slices"
	"strings"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// A document writes shipped names plainly unless a pack has taken them. So that a pack which comes later cannot take
// what is already in play, each part lists the words in it that were the product's, and those get their mark when read.

// respelling gives the new spelling of each word that may be a name.
type respelling func(word string) string

// noting changes nothing, but gathers the words that a pack could take.
func noting(r *rules.Rules, words *[]string) respelling {
	return func(word string) string {
		if r.Marks.Added != nil && r.Marks.Added(word) {
			if at, found := slices.BinarySearch(*words, word); !found {
				*words = slices.Insert(*words, at, word)
			}
		}
		return word
	}
}

// marking marks those of the words that a pack has now taken. It is nil if there are none.
func marking(r *rules.Rules, words []string) respelling {
	taken := map[string]bool{}
	for _, word := range words {
		if r.Marks.Words[word] {
			taken[word] = true
		}
	}
	if len(taken) == 0 {
		return nil
	}
	return func(word string) string {
		if taken[word] {
			return text.Marked(word)
		}
		return word
	}
}

// id respells "id" or "kind:id".
func (spell respelling) id(id string) string {
	kind, bare, qualified := strings.Cut(id, ":")
	if !qualified {
		return spell(id)
	} else if newKind, newBare := spell(kind), spell(bare); newKind != kind || newBare != bare {
		return newKind + ":" + newBare
	}
	return id
}

func (spell respelling) value(v value.Value) value.Value {
	switch v.Type {
	case value.String:
		return value.OfString(spell.id(v.Str()))
	case value.Definition:
		return value.OfDefinition(spell(v.Name().Kind), spell(v.Name().ID))
	case value.List:
		items := slices.Clone(v.Items())
		for i, item := range items {
			items[i] = spell.value(item)
		}
		return value.OfList(items)
	case value.Map:
		pairs := slices.Clone(v.Pairs())
		for i, pair := range pairs {
			pairs[i] = value.Pair{Key: spell.value(pair.Key), Value: spell.value(pair.Value)}
		}
		return value.OfMap(pairs)
	}
	return v
}

// record respells an entity. The layout tells which of its fields hold words for people, which are no names.
func (spell respelling) record(record Record, layout *rules.Layout) Record {
	fields := make(map[string]value.Value, len(record.Fields))
	for name, v := range record.Fields {
		name = spell(name)
		if field := layout.Field(name); field != nil && field.Type != rules.Text && field.Type != rules.String {
			v = spell.value(v)
		}
		fields[name] = v
	}
	record.Definition, record.Fields = spell.id(record.Definition), fields
	return record
}

func (spell respelling) header(doc Document) Document {
	doc.Setup.Encounter, doc.Setup.Bot, doc.Flow.Next = spell(doc.Setup.Encounter), spell(doc.Setup.Bot), spell(doc.Flow.Next)
	doc.Met, doc.Setup.Options = slices.Clone(doc.Met), slices.Clone(doc.Setup.Options)
	for i, id := range doc.Met {
		doc.Met[i] = spell(id)
	}
	for i, option := range doc.Setup.Options {
		doc.Setup.Options[i] = Setting{spell(option.Name), spell.value(option.Value)}
	}
	return doc
}

// spelt is the document's header with its names as these rules spell them.
func (doc Document) spelt(r *rules.Rules) Document {
	if spell := marking(r, doc.Added); spell != nil {
		doc = spell.header(doc)
	}
	doc.Setup.Encounter, doc.Flow.Next = r.Spelling(r.Encounter.ID, doc.Setup.Encounter), r.Spelling(r.Encounter.ID, doc.Flow.Next)
	return doc
}

// spelt is the record with its names as these rules spell them, and its definition, which is nil if they lack it.
func (record Record) spelt(r *rules.Rules) (Record, *rules.Definition) {
	spell, is := marking(r, record.Added), record.Definition
	if spell != nil {
		is = spell.id(is)
	}
	kind, id, _ := strings.Cut(is, ":")
	def := r.Named(value.Name{Kind: kind, ID: id})
	if def == nil {
		return record, nil
	} else if spell != nil {
		record = spell.record(record, def.Layout)
	}
	// Once a pack's field is gone, its value must not land in the shipped field of that name.
	for name := range record.Fields {
		if plain := text.Unmarked(name); plain != name && def.Layout.Field(name) == def.Layout.Field(plain) {
			record.Fields = maps.Clone(record.Fields)
			delete(record.Fields, plain)
		}
	}
	return record, def
}
