package rules

import (
	"slices"
	"strings"

	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Marks is what play must know of the shipped names that have given way to a pack's: see text.Mark.
// Every lookup takes a name as it is spelt if it can, and else the other way, so a name that
// only one side has is reached by both.
type Marks struct {
	// Words are those that shipped code spells with the mark. There are none unless a pack clashes.
	Words map[string]bool
	// HostMembers holds the host's methods and properties that a pack's member hides from the pack alone.
	// Each is a kind's id, or "event:ID", and a word.
	HostMembers map[value.Name]bool
	// Added reports whether a word is the id or a field of something shipped that a pack could yet take it from.
	Added func(word string) bool
}

// Matter reports whether a name could be spelt another way. It keeps lookups cheap when nothing clashes.
func (m *Marks) Matter(name string) bool { return len(m.Words) > 0 || text.IsMarked(name) }

// Spelling is "id" or "kind:id" as the definition that it means within a group spells it.
func (r *Rules) Spelling(group, id string) string {
	if !r.Marks.Matter(id) {
		return id
	}
	kindID, bare := splitID(id)
	if kind := r.Kind(kindID); kind != nil {
		kindID = kind.ID
	}
	bare = text.Spelling(bare, func(bare string) bool {
		return slices.ContainsFunc(r.Kinds, func(kind *Kind) bool {
			return kind.In(group) && kind.In(kindID) && (kind.byID[bare] != nil || r.Removed[value.Name{Kind: kind.ID, ID: bare}])
		})
	})
	if strings.Contains(id, ":") {
		return kindID + ":" + bare
	}
	return bare
}

// VerbSpelling is an id as the action, or the thing that is a verb, that it means spells it.
func (r *Rules) VerbSpelling(id string) string {
	if !r.Marks.Matter(id) {
		return id
	}
	return text.Spelling(id, func(id string) bool {
		return slices.ContainsFunc(r.Actions, func(a *Action) bool { return a.ID == id }) ||
			slices.ContainsFunc(r.Kinds, func(kind *Kind) bool { return kind.Verb != nil && kind.byID[id] != nil })
	})
}

// HostMember is the name under which the host has the method or property that a word means, for a kind or "event:ID".
func (m *Marks) HostMember(owner, word string) string {
	if plain := text.Unmarked(word); plain != word && m.HostMembers[value.Name{Kind: owner, ID: plain}] {
		return plain
	}
	return word
}

// byID finds the item that has an id, in the nearest spelling.
func byID[T any](r *Rules, list []*T, id string, idOf func(*T) string) *T {
	exactly := func(id string) *T { return find(list, func(item *T) bool { return idOf(item) == id }) }
	if found := exactly(id); found != nil || !r.Marks.Matter(id) {
		return found
	}
	return exactly(text.Spelling(id, func(id string) bool { return exactly(id) != nil }))
}

// Handler finds the role behind a handler's name, or gives nil.
func (r *Rules) Handler(name string) *Role {
	if role := r.Handlers[name]; role != nil || !r.Marks.Matter(name) {
		return role
	}
	return r.Handlers[text.Spelling(name, func(name string) bool { return r.Handlers[name] != nil })]
}

// preferring keeps the definitions that pass a test, if any does.
func preferring(found []*Definition, test func(*Definition) bool) []*Definition {
	if kept := slices.DeleteFunc(slices.Clone(found), func(def *Definition) bool { return !test(def) }); len(kept) > 0 {
		return kept
	}
	return found
}

// Renamed is a copy of the layout in which each field has the name that spell gives, and keeps its slot.
func (l *Layout) Renamed(spell func(name string) string) *Layout {
	fields := make([]*Field, len(l.Fields))
	for slot, field := range l.Fields {
		renamed := *field
		renamed.Name = spell(field.Name)
		fields[slot] = &renamed
	}
	return (*Layout)(nil).With(fields...)
}

// HasMaxTwin reports whether the field that bounds this one has its name after "max_", as max_hp does for hp.
func (f *Field) HasMaxTwin() bool {
	bounded, found := strings.CutPrefix(text.Unmarked(f.MaxField), "max_")
	return found && bounded == text.Unmarked(f.Name)
}
