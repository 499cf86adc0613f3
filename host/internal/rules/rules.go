// Package rules is what a game's packs declare, once loaded: kinds, definitions, events, actions and bots.
// It is read-only in play, and holds a script's functions only as opaque values.
package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Rules is one game with its packs.
type Rules struct {
	Ruleset
	Kinds   []*Kind
	Events  []*Event
	Actions []*Action
	Bots    []*Bot
	// Options are the fields of the game entity that players may set.
	Options []*Field
	// Handlers gives the role behind each handler's name.
	Handlers map[string]*Role
	Host     HostEvents
	// Removed holds the definitions that a pack took out, which other content may still name.
	Removed map[value.Name]bool
	// Underived holds the kind and the source's id of what would have been derived but for a removal.
	Underived []value.Name
	Marks     Marks

	Game, Encounter, Effect, Rule *Kind
}

// Ruleset is a game's title and the functions through which the host's commands reach it.
type Ruleset struct {
	ID               string
	Name, Text, Help text.Text
	// Start is the encounter where a game begins.
	Start string
	// Bot plays the party unless another is named; Machine plays the foes and the GM.
	Bot, Machine *Bot

	// Workings are the templates of lines that are for the GM, but that a save in format 1 holds without saying so.
	Workings []text.Text
	// Purposes are what its dice are rolled for.
	Purposes []Purpose
	// Topics are the kinds of question that it names.
	Topics []Topic

	// Rulings are the ids of the parameters by which a GM bends a move.
	Rulings []string

	Party, Outcome, Hurt, Heal, Give, Take, Headline, Status, Sheet, Score, Points value.Value
}

// IsRuling reports whether a typed word names one of the Rulings.
func (r *Rules) IsRuling(word string) bool {
	for _, action := range r.Actions {
		for _, p := range action.Params {
			if slices.Contains(r.Rulings, p.ID) && text.Among(word, p.Words()...) {
				return true
			}
		}
	}
	return text.Among(word, r.Rulings...)
}

// Purpose is an id that the dice event may have as its purpose.
type Purpose struct {
	ID   string
	Text text.Text
}

// Origin is where something was written.
type Origin struct {
	File string
	Line int
}

func (o Origin) String() string {
	if strings.HasPrefix(o.File, "--set ") { // an option on the command line has no lines
		return o.File
	}
	return fmt.Sprintf("%s:%d", o.File, o.Line)
}

// Kind finds a kind by id, or gives nil.
func (r *Rules) Kind(id string) *Kind {
	return byID(r, r.Kinds, id, func(k *Kind) string { return k.ID })
}

// Event finds an event by id, or gives nil.
func (r *Rules) Event(id string) *Event {
	return byID(r, r.Events, id, func(e *Event) string { return e.ID })
}

// Action finds an action by id, or gives nil.
func (r *Rules) Action(id string) *Action {
	return byID(r, r.Actions, id, func(a *Action) string { return a.ID })
}

// FindBot finds a bot by id, or gives nil.
func (r *Rules) FindBot(id string) *Bot {
	return byID(r, r.Bots, id, func(b *Bot) string { return b.ID })
}

func find[T any](list []*T, test func(*T) bool) *T {
	if i := slices.IndexFunc(list, test); i >= 0 {
		return list[i]
	}
	return nil
}

// Groups of kinds, usable wherever a kind's id is.
const (
	AnyKind     = ""
	AnyCreature = "creature"
	AnyThing    = "thing"
)

// IsGroup reports whether a word names a kind or a group of kinds.
func (r *Rules) IsGroup(group string) bool {
	return group == AnyCreature || group == AnyThing || r.Kind(group) != nil
}

// Definitions lists a kind, or a group of kinds, in load order.
func (r *Rules) Definitions(group string) []*Definition {
	var all []*Definition
	for _, kind := range r.Kinds {
		if kind.In(group) {
			all = append(all, kind.Definitions...)
		}
	}
	return all
}

// Named is the definition that a value refers to, or nil.
func (r *Rules) Named(name value.Name) *Definition {
	if kind := r.Kind(name.Kind); kind != nil {
		return kind.Definition(r.Spelling(kind.ID, name.ID))
	}
	return nil
}

// Find resolves "id" or "kind:id" within a kind or group, as a script writes it.
func (r *Rules) Find(group, id string) (*Definition, error) {
	kindID, bare := splitID(r.Spelling(group, id))
	var found *Definition
	for _, kind := range r.Kinds {
		if !kind.In(group) || !kind.In(kindID) {
			continue
		}
		switch def := kind.Definition(bare); {
		case def == nil:
		case found == nil || found.Internal() && !def.Internal():
			found = def
		case found.Internal() == def.Internal():
			return nil, ambiguous(id, []*Definition{found, def})
		}
	}
	if found == nil {
		return nil, r.unknown(group, id)
	}
	return found, nil
}

// Search resolves what a person typed: an id, "kind:id", or a name in either language.
func (r *Rules) Search(group, typed string) (*Definition, error) {
	candidates, word := r.Definitions(group), typed
	if prefix, rest, ok := strings.Cut(typed, ":"); ok {
		if kind := r.SearchKind(prefix); kind != nil && kind.In(group) {
			candidates, word = kind.Definitions, rest
		}
	}
	key := text.Key(word)
	for _, matches := range []func(*Definition) bool{
		func(def *Definition) bool { return def.ID == key },
		func(def *Definition) bool { return text.Among(text.Unmarked(word), def.Words()...) },
	} {
		found := slices.DeleteFunc(slices.Clone(candidates), func(def *Definition) bool { return !matches(def) })
		found = preferring(found, func(def *Definition) bool { return !text.IsMarked(def.ID) })
		found = preferring(found, func(def *Definition) bool { return !def.Internal() })
		if len(found) == 1 {
			return found[0], nil
		} else if len(found) > 1 {
			return nil, ambiguous(typed, found)
		}
	}
	return nil, r.unknown(group, typed)
}

// SearchKind resolves a kind as a person typed it, in the plural too, or gives nil.
func (r *Rules) SearchKind(typed string) *Kind {
	key := text.Key(typed)
	for _, key := range []string{key, strings.TrimSuffix(key, "s"), strings.TrimSuffix(key, "es")} {
		named := func(k *Kind) bool { return text.Among(key, k.Name.EN, k.Name.FR) }
		if kind := cmp.Or(
			find(r.Kinds, func(k *Kind) bool { return k.ID == key }),
			find(r.Kinds, func(k *Kind) bool { return named(k) && !text.IsMarked(k.ID) }),
			r.Kind(key),
			find(r.Kinds, named),
		); kind != nil {
			return kind
		}
	}
	return nil
}

func ambiguous(typed string, found []*Definition) error {
	names := make([]string, len(found))
	for i, def := range found {
		names[i] = def.String()
	}
	return text.T("%q can mean several things: write one of %s.", "« %s » a plusieurs sens : écrivez l’un de %s.").
		F(text.Clip(typed), strings.Join(names, ", "))
}

func (r *Rules) unknown(group, typed string) error {
	what := text.T("definition", "définition")
	if kind := r.Kind(group); kind != nil {
		what = kind.Name
	} else if group == AnyCreature {
		what = text.T("creature", "créature")
	} else if group == AnyThing {
		what = text.T("thing", "objet")
	}
	var names []text.Name
	for _, def := range r.Definitions(group) {
		names = append(names, text.Name{Typed: text.Typed(text.Unmarked(def.ID), def.Name()), Label: def.Name(), Others: def.Aliases()})
	}
	return text.T("There is no %s %q.%s", "Pas de résultat pour %s « %s ».%s").
		F(what, text.Clip(typed), text.SuggestName(typed[strings.Index(typed, ":")+1:], names))
}

// KindIDs lists the ids of the kinds.
func (r *Rules) KindIDs() []string {
	ids := make([]string, len(r.Kinds))
	for i, kind := range r.Kinds {
		ids[i] = kind.ID
	}
	return ids
}

// Lookup is the first definition of "id" or "kind:id" within a kind or group, or nil.
func (r *Rules) Lookup(group, id string) *Definition {
	kindID, bare := splitID(r.Spelling(group, id))
	for _, kind := range r.Kinds {
		if !kind.In(group) || !kind.In(kindID) {
			continue
		} else if def := kind.Definition(bare); def != nil {
			return def
		}
	}
	return nil
}

// WasRemoved reports whether "id" or "kind:id" names nothing in a group but what a pack took out.
func (r *Rules) WasRemoved(group, id string) bool {
	if len(r.Removed) == 0 {
		return false
	}
	kindID, bare := splitID(r.Spelling(group, id))
	return r.Lookup(group, id) == nil && slices.ContainsFunc(r.Kinds, func(kind *Kind) bool {
		return kind.In(group) && kind.In(kindID) && (r.Removed[value.Name{Kind: kind.ID, ID: bare}] || r.wentWithItsSource(kind.ID, bare))
	})
}

// wentWithItsSource reports whether an id is built on that of a removed definition, as scroll_fire is on fire.
func (r *Rules) wentWithItsSource(kind, id string) bool {
	return slices.ContainsFunc(r.Underived, func(source value.Name) bool {
		return source.Kind == kind && strings.Contains("_"+id+"_", "_"+source.ID+"_")
	})
}

func splitID(id string) (kind, bare string) {
	if kind, bare, qualified := strings.Cut(id, ":"); qualified {
		return kind, bare
	}
	return AnyKind, id
}
