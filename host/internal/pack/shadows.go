package pack

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"rulehost/host/internal/released"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// shadows says how a load keeps a pack's names apart from those that we added after the pack could have been written.
// The pack keeps the plain name, and ours takes text.Mark, both where it is declared and wherever shipped code says it.
// Names then travel as ordinary strings, so shipped code that is handed a pack's data still finds the pack's.
// It is empty when nothing clashes, and does not change once a load has used it.
type shadows struct {
	// yielding holds the names of ours that take the mark, or that are dropped if they are aliases.
	yielding map[released.Name]bool
	// contested holds the ids among them that a pack has declared in the same kind.
	contested map[released.Name]bool
	// words are those that shipped code says with the mark, and chunks the shipped files that say any.
	words  map[string]bool
	chunks map[*sandbox.Chunk]*sandbox.Chunk
	// globals lists, for each pack, those of ours that it does without.
	globals  map[*Pack][]string
	warnings []Warning
}

func (l *loader) newShadows(clashes []clash) *shadows {
	if len(clashes) == 0 {
		return &shadows{}
	}
	s := &shadows{yielding: map[released.Name]bool{}, contested: map[released.Name]bool{}, words: map[string]bool{},
		globals: map[*Pack][]string{}, warnings: warningsOf(clashes)}
	for _, c := range clashes {
		switch s.yielding[c.ours] = true; c.ours.Sort {
		case released.Global:
			s.globals[c.pack] = append(s.globals[c.pack], c.word)
		case released.Handler:
			s.words[c.ours.Word], s.words[strings.TrimPrefix(c.ours.Word, "on_")] = true, true
		case released.ID, released.Member:
			s.words[c.ours.Word] = true
		}
	}
	// A string does not say which kind it is an id of, so all that we added under one word take the mark together.
	for _, d := range l.declared() {
		switch n := d.recorded(); {
		case !s.words[n.Word] || l.released(n):
		case d.ours:
			s.yielding[n] = true
		case !text.IsMarked(d.id):
			s.contested[n] = true
		}
	}
	return s
}

func (s *shadows) same(other *shadows) bool {
	return maps.Equal(s.yielding, other.yielding) && maps.Equal(s.contested, other.contested)
}

// spell gives the name of the declaration that we, or else a pack, mean by a name.
func (s *shadows) spell(n name, ours bool) name {
	if len(s.yielding) == 0 && !text.IsMarked(n.id) {
		return n
	}
	recorded := n.recorded()
	if s.yielding[recorded] && (ours || text.IsMarked(n.id) || !s.contested[recorded]) {
		return name{n.kind, text.Marked(n.id)}
	}
	return name{n.kind, recorded.Word}
}

// hasID reports whether an id has given way under a word, which may otherwise be only a member's.
func (s *shadows) hasID(word string) bool {
	for n := range s.yielding {
		if n.Sort == released.ID && n.Word == word {
			return true
		}
	}
	return false
}

// memberWords lists the words under which members have given way.
func (s *shadows) memberWords() (words []string) {
	for n := range s.yielding {
		if n.Sort == released.Member {
			words = append(words, n.Word)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(words)))
}

func (s *shadows) markIf(n released.Name) string {
	if s.yielding[n] {
		return text.Marked(n.Word)
	}
	return n.Word
}

// member spells a field, a method or a parameter of ours.
func (s *shadows) member(owner name, word string) string {
	if len(s.yielding) == 0 {
		return word
	}
	return s.markIf(owner.part(released.Member, word))
}

// handler spells a handler of ours.
func (s *shadows) handler(word string) string { return s.markIf(unowned(released.Handler, word)) }

func (s *shadows) dropsAlias(d *draft, alias string) bool {
	return d.ours && len(s.yielding) > 0 && s.yielding[d.part(released.Alias, text.Key(alias))]
}

func (s *shadows) hidesGlobal(p *Pack, word string) bool { return slices.Contains(s.globals[p], word) }

// twinOfKind is the other spelling that a kind answers to, if there is one.
func (s *shadows) twinOfKind(id string) string {
	n := name{"kind", id}.recorded()
	switch {
	case !s.words[n.Word] || s.yielding[n] && s.contested[n]:
		return ""
	case text.IsMarked(id):
		return n.Word
	}
	return text.Marked(id)
}

// markHost has the host's own kinds, bots and handlers give way, before any file runs.
func (l *loader) markHost() {
	r, s, added := l.rules, l.shadows, sync.OnceValue(l.addedWords)
	r.Marks = rules.Marks{Words: s.words, HostMembers: map[value.Name]bool{}, Added: func(word string) bool { return added()[word] }}
	if len(s.yielding) == 0 {
		return
	}
	for _, kind := range r.Kinds {
		kind.ID = s.spell(name{"kind", kind.ID}, true).id
	}
	for _, bot := range r.Bots {
		bot.ID = s.spell(name{"bot", bot.ID}, true).id
	}
	for _, event := range r.Host.All() {
		for _, role := range event.Roles {
			delete(r.Handlers, role.Handler)
			role.Handler = s.handler(role.Handler)
			r.Handlers[role.Handler] = role
			l.nameRole(role, true)
		}
	}
}

// nameRole spells the word that a kind's hears_all gets for a role as the code that declared the role does.
func (l *loader) nameRole(role *rules.Role, ours bool) {
	word := text.Unmarked(role.Name.Str())
	if ours && l.shadows.words[word] && !l.released(unowned(released.Handler, role.Handler)) {
		word = text.Marked(word)
	}
	role.Name = value.OfString(word)
}

// markHostMembers has what the host gives to a kind give way. Its fields keep their slots, by which the host reads them.
func (l *loader) markHostMembers(kind *rules.Kind) {
	if len(l.shadows.yielding) == 0 {
		return
	}
	owner := name{"kind", kind.ID}
	kind.Layout = kind.Layout.Renamed(func(word string) string { return l.shadows.member(owner, word) })
	l.noteHostMembers(owner, kind.ID)
}

// noteHostMembers keeps the host's methods and properties within reach of shipped code, under their marked names.
func (l *loader) noteHostMembers(owner name, as string) {
	for word := range l.shadows.words {
		if l.shadows.member(owner, word) != word {
			l.rules.Marks.HostMembers[value.Name{Kind: as, ID: word}] = true
		}
	}
}

// packOrder is the order of a released event's fields as a pack that gave it more knew them, or nil if it is the layout's.
func (l *loader) packOrder(d *draft, layout *rules.Layout) []*rules.Field {
	members := l.members(d)
	if !slices.ContainsFunc(members, isTheirs) || !slices.ContainsFunc(members, func(e entry) bool { return e.ours && l.releasedMember(d, e.key) }) {
		return nil
	}
	var known, added []*rules.Field
	for _, field := range layout.Fields {
		if l.releasedMember(d, field.Name) || slices.ContainsFunc(members, func(e entry) bool { return !e.ours && e.key == field.Name }) {
			known = append(known, field)
		} else {
			added = append(added, field)
		}
	}
	if len(added) == 0 {
		return nil
	}
	return append(known, added...)
}
