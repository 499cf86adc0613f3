package pack

import (
	"slices"

	"rulehost/host/internal/released"
	"rulehost/host/internal/text"
)

// clash is a name that the product has added, and that a pack uses for something of its own.
type clash struct {
	ours released.Name
	// word is what they have in common, and at is where the pack wrote it.
	word string
	at   site
	// derived is true when the pack only wrote what it was derived from.
	derived bool
	// pack is set for a global variable, since each pack has its own.
	pack *Pack
}

// findClashes compares the packs' names with ours. It reads drafts, so faults do not hinder it.
func (l *loader) findClashes() []clash {
	if len(l.sources.Homebrew()) == 0 {
		return nil
	}
	all := l.declared()
	return slices.Concat(l.wordClashes(all), l.memberClashes(all), l.handlerClashes(all), l.globalClashes())
}

// vocabularies names the sets of words in which a draft's must be unambiguous. Definitions of every kind share one.
func (l *loader) vocabularies(d *draft) []string {
	switch kind := l.rules.Kind(d.kind); {
	case !d.isDefinition():
		return []string{d.kind}
	case kind != nil && kind.Verb != nil:
		return []string{"definition", "action"}
	}
	return []string{"definition"}
}

// wordClashes finds the ids, names and aliases that a script or a person could take for the pack's or for ours.
func (l *loader) wordClashes(all []*draft) (clashes []clash) {
	type claim struct {
		by *draft
		at site
	}
	claims := map[[2]string][]claim{}
	for _, d := range all {
		if d.ours && (d.shipped || d.at.file == "") {
			continue
		}
		id := entry{key: text.Unmarked(d.id), at: l.written(d), ours: d.ours || text.IsMarked(d.id)}
		for _, word := range slices.Concat([]entry{id}, spoken(d, "name"), spoken(d, "aliases")) {
			if l.shipped[word.at.file] {
				word.at = id.at
			}
			for _, vocabulary := range l.vocabularies(d) {
				if key := [2]string{vocabulary, word.key}; !word.ours {
					claims[key] = append(claims[key], claim{d, word.at})
				}
			}
		}
	}
	for _, d := range all {
		if !d.ours {
			continue
		}
		contest := func(ours released.Name, word string) {
			for _, vocabulary := range l.vocabularies(d) {
				for _, c := range claims[[2]string{vocabulary, word}] {
					if c.by != d && !l.released(ours) {
						clashes = append(clashes, clash{ours: ours, word: word, at: c.at, derived: c.by.from != nil})
					}
				}
			}
		}
		if ours := d.recorded(); !l.released(ours) {
			contest(ours, ours.Word)
			for _, word := range slices.DeleteFunc(spoken(d, "name"), isTheirs) {
				contest(ours, word.key)
			}
		}
		for _, word := range slices.DeleteFunc(spoken(d, "aliases"), isTheirs) {
			contest(d.part(released.Alias, word.key), word.key)
		}
	}
	return clashes
}

func isTheirs(e entry) bool { return !e.ours }
func isOurs(e entry) bool   { return e.ours }

// memberClashes finds the fields, methods, options and parameters that meet in one kind, definition, event or action.
func (l *loader) memberClashes(all []*draft) (clashes []clash) {
	contest := func(d *draft, theirs []entry) {
		if len(theirs) == 0 {
			return
		}
		members, ofHost := l.members(d), l.hostMembers(d)
		for _, e := range theirs {
			inHost := slices.DeleteFunc(slices.Clone(ofHost), func(n released.Name) bool { return n.Word != e.key })
			if (len(inHost) > 0 || slices.ContainsFunc(members, func(m entry) bool { return m.ours && m.key == e.key })) &&
				!slices.ContainsFunc(inHost, l.released) && !l.releasedMember(d, e.key) {
				clashes = append(clashes, clash{ours: d.part(released.Member, e.key), word: e.key, at: e.at})
			}
		}
	}
	// theirs holds what packs declared in each draft, and inDefinitions what they did in all the definitions of a kind.
	theirs, inDefinitions := map[*draft][]entry{}, map[string][]entry{}
	for _, d := range all {
		if !d.shipped || d.kind == "kind" {
			theirs[d] = slices.DeleteFunc(l.members(d), isOurs)
			inDefinitions[d.kind] = append(inDefinitions[d.kind], theirs[d]...)
		}
	}
	for _, d := range all {
		if d.kind == "kind" {
			contest(d, slices.Concat(theirs[d], inDefinitions[d.id]))
		} else {
			contest(d, slices.Concat(theirs[d], theirs[l.byName[name{"kind", d.kind}]]))
		}
	}
	return clashes
}

// releasedMember reports whether a draft, one that it is like, or its kind had a member.
func (l *loader) releasedMember(d *draft, word string) bool {
	var seen []*draft
	for _, start := range []*draft{d, l.byName[name{"kind", d.kind}]} {
		for d := start; d != nil && !slices.Contains(seen, d); d = d.like {
			if seen = append(seen, d); l.released(d.part(released.Member, word)) {
				return true
			}
		}
	}
	return false
}

// handlerClashes finds our handlers whose names a pack has for an event, a field or a method.
func (l *loader) handlerClashes(all []*draft) (clashes []clash) {
	theirs := map[string][]site{}
	for _, d := range all {
		if d.shipped || d.ours && d.at.file == "" && d.kind != "kind" {
			continue
		}
		for _, e := range slices.Concat(l.handlers(d), l.members(d)) {
			if !e.ours && isHandler(e.key) {
				theirs[e.key] = append(theirs[e.key], e.at)
			}
		}
	}
	if len(theirs) == 0 {
		return nil
	}
	for _, d := range all {
		for _, e := range slices.DeleteFunc(l.handlers(d), isTheirs) {
			for _, at := range theirs[e.key] {
				if ours := unowned(released.Handler, e.key); !l.released(ours) {
					clashes = append(clashes, clash{ours: ours, word: e.key, at: at})
				}
			}
		}
	}
	return clashes
}

// globalClashes finds the packs' variables that would not start as nil, as in `trap = trap or {}`.
func (l *loader) globalClashes() (clashes []clash) {
	for _, p := range l.sources.Homebrew() {
		for _, f := range p.files {
			if f.chunk == nil {
				continue
			}
			for word, line := range f.chunk.AssignedGlobals() {
				if ours := unowned(released.Global, word); l.isOurGlobal(word) && !l.released(ours) {
					clashes = append(clashes, clash{ours: ours, word: word, at: site{f.chunk, f.Path, line}, pack: p})
				}
			}
		}
	}
	return clashes
}
