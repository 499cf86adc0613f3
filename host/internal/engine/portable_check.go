package engine

import (
	"maps"
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// The keys of the items that Export makes.
var (
	creatureKeys = []string{"is", "id", "side", "fields", "ids", "benched", "unseen"}
	thingKeys    = []string{"is", "fields", "ids", "owned", "attached", "forfeits"}
)

// UnknownKey is the error for a word of a file that is none of those expected there.
func UnknownKey(key string, known []string) text.Text {
	return text.T("%q is not a key of such a file.%s", "« %s » n’est pas une clé d’un tel fichier.%s").F(text.Clip(key), text.Suggest(key, known))
}

// CheckKeys reports the first fault of form in a party that was read from a file. No pack could mend it.
func (p Party) CheckKeys() error {
	for _, member := range p.Members {
		if len(member.Items()) == 0 {
			return errNoCreature
		}
		for i, item := range member.Items() {
			known, needed := thingKeys, thingKeys[:1]
			if i == 0 {
				known, needed = creatureKeys, creatureKeys[:3]
			}
			for _, pair := range item.Pairs() {
				if key := pair.Key.Text().EN; !slices.Contains(known, key) {
					return UnknownKey(key, known)
				}
			}
			for _, key := range needed {
				if item.Get(key).Type != value.String {
					return text.T("%q is missing, or is not a word in quotes.", "« %s » manque, ou n’est pas un mot entre guillemets.").F(key)
				}
			}
			if fields := item.Get("fields"); !fields.IsNil() && fields.Type != value.Map {
				return text.T(`"fields" must be a map, not %s.`, "« fields » doit être une table, pas %s.").F(fields.Describe())
			}
		}
	}
	return nil
}

// Lacks reports the first definition or field of the party that these rules do not have.
// It suggests no other definition: the likely cause is a missing pack, not a typo.
func (p Party) Lacks(r *rules.Rules) error {
	for _, member := range p.Members {
		group := rules.AnyCreature
		for _, item := range member.Items() {
			def, err := r.Find(group, item.Get("is").Str())
			if err != nil {
				return undefined(item.Get("is").Str())
			}
			for _, pair := range item.Get("fields").Pairs() {
				if err := lacksField(r, def, pair.Key.Text().EN, pair.Value); err != nil {
					return err
				}
			}
			group = rules.AnyThing
		}
	}
	game := r.Game.Definitions[0]
	for _, name := range slices.Sorted(maps.Keys(p.Shared)) {
		if err := lacksField(r, game, name, p.Shared[name]); err != nil {
			return err
		} else if !game.Layout.Field(name).Travels {
			return text.T("game.%s does not travel with a party.", "game.%s ne suit pas le groupe.").F(name)
		}
	}
	return nil
}

func undefined(name string) error {
	return text.T("%s is in no pack that is loaded.", "%s n’est dans aucun pack chargé.").F(text.Clip(name))
}

func lacksField(r *rules.Rules, def *rules.Definition, name string, v value.Value) (err error) {
	field := def.Layout.Field(name)
	if field == nil {
		return UnknownField(def, name)
	}
	v.Has(func(part value.Value) bool {
		if part.Type == value.Definition && r.Named(part.Name()) == nil {
			err = undefined(part.Name().Kind + ":" + part.Name().ID)
		} else if part.Type == value.String && field.CheckIDs(r, v) != nil && field.CheckIDs(r, part) != nil {
			err = undefined(part.Str())
		}
		return err != nil
	})
	return err
}
