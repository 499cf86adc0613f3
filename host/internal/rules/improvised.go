package rules

import (
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// The ids of the definitions behind what a GM makes up. No pack can write them, so none can clash.
const (
	BlankID = "blank" + text.Mark
	MarkID  = "mark" + text.Mark
)

// AddUnlisted makes a definition that is found only by its id, so that no script that goes through a kind meets it.
func (k *Kind) AddUnlisted(id string, name text.Text) *Definition {
	def := NewDefinition(k, id, k.Layout)
	def.Values[SlotName], def.Shipped = value.OfText(name), true
	if k.byID == nil {
		k.byID = map[string]*Definition{}
	}
	k.byID[id] = def
	return def
}

// Blank is the foe with no trait, or nil in a game with no creatures.
func (r *Rules) Blank() *Definition { return r.Lookup(AnyCreature, BlankID) }

// SlotItems holds a creature's story objects, and SlotSecretItems repeats those of them that others do not know of.
const (
	SlotItems = commonSlots + iota
	SlotSecretItems
)

// CreatureLayout holds the fields of every creature.
func CreatureLayout() *Layout {
	items := hostField("story_items", List, "The names of its story objects, which take no slot.").of("text")
	items.Late, items.Hidden = true, true
	secret := hostField("secret_items", List, "Those of them that it was given in secret, which only its player and the GM see.").of("text")
	secret.Late, secret.Hidden = true, true
	return CommonLayout().With(items, secret)
}
