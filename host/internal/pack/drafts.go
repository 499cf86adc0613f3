package pack

import (
	"regexp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

type name struct{ kind, id string }

// draft is a declaration as it was written, before it is patched and checked.
type draft struct {
	name
	at      site
	entries []entry
	// ours is true when the product declared it, and shipped when no pack has patched it either.
	ours, shipped bool
	// filled is false if no table followed the id.
	filled bool
	// from is what it was derived from, if it was.
	from *draft
	// like is what it was resolved from; resolving is true while that is under way.
	like      *draft
	resolving bool
	// derivedFrom is the definition that a derive made it from.
	derivedFrom *rules.Definition
}

func (d *draft) isDefinition() bool { return !slices.Contains(Declarations, d.kind) }

type entry struct {
	key   string
	value lua.LValue
	at    site
	// ours is true when the key means the product's member: shipped code wrote it, or a pack did with the mark.
	ours bool
}

// as is an entry in the same place, with another key and value.
func (e entry) as(key string, v lua.LValue) entry { return entry{key, v, e.at, e.ours} }

// merged are the keys whose tables add up under patch and like, where any other is replaced.
var merged = []string{"fields", "methods", "params"}

// notInherited are the keys that like leaves behind.
var notInherited = []string{"name", "aliases", "hidden", "template", "like"}

type drafts struct {
	all    []*draft
	byName map[name]*draft
	// repeated holds those that were left out because their name was taken.
	repeated []*draft
	patches  []*draft
	removals []*draft
	// removed keeps what was taken out, since others may still be like it.
	removed map[name]*draft
	// removedAt is where each was taken out.
	removedAt map[name]site
}

var (
	validID     = regexp.MustCompile(`^[a-z0-9_]+$`)
	validGameID = regexp.MustCompile(`^[a-z0-9_-]+$`)
	notInID     = regexp.MustCompile(`[^a-z0-9_]+`)
)

func (l *loader) define(d *draft) {
	written := d.id
	if d.ours {
		d.name, written = l.shadows.spell(d.name, true), text.Unmarked(d.id)
	}
	l.checkID(d, written)
	l.credit().defined = append(l.credit().defined, d)
	l.enter(d)
}

func (l *loader) checkID(d *draft, id string) {
	const longestID = 64
	if d.kind == "ruleset" && !validGameID.MatchString(id) || d.kind != "ruleset" && !validID.MatchString(id) || len(id) > longestID {
		fixed := strings.Trim(notInID.ReplaceAllString(text.Key(text.Clip(id)), "_"), "_")
		l.fault(d.at, "the id %q may hold only lower-case letters without accents, digits and _ (%d at most): write %q, and put the rest in name = \"…\"",
			text.Clip(id), longestID, fixed)
	}
}

// enter keeps a draft under its name, which must be free.
func (l *loader) enter(d *draft) {
	if first := l.byName[d.name]; first != nil {
		l.repeated = append(l.repeated, d)
		l.fault(d.at, "%s %q is defined twice: here and at %s:%d. Give this one another id, or change the first with patch.%s %q { … }",
			d.kind, d.id, first.at.file, first.at.line, d.kind, d.id)
		return
	}
	l.all, l.byName[d.name] = append(l.all, d), d
	if d.kind == "kind" && !slices.Contains(reservedWords, d.id) && !slices.Contains(Declarations, d.id) {
		word := text.Unmarked(d.id)
		l.kindWords[word] = true
		for p, env := range l.envs {
			if !l.shadows.hidesGlobal(p, word) {
				env.Set(word, l.constructor(word, l.define, nil))
			}
		}
	}
}

func (l *loader) patch(d *draft) {
	d.name = l.shadows.spell(d.name, d.ours)
	l.patches, l.credit().patched = append(l.patches, d), append(l.credit().patched, d)
}

func (l *loader) remove(d *draft) {
	d.name = l.shadows.spell(d.name, d.ours)
	l.removals, l.credit().removed = append(l.removals, d), append(l.credit().removed, d)
}

func (l *loader) fill(d *draft, body lua.LValue) {
	t, ok := body.(*lua.LTable)
	if d.filled = true; !ok {
		l.fault(d.at, "a table in braces follows the id, as in: %s %q { … }", d.kind, d.id)
		return
	}
	l.roots = append(l.roots, t)
	d.entries = l.entriesOf(t, d.at, d.kind+" "+d.id, 0)
}

// entriesOf lists a table's named entries in the order in which they were written. The first few unnamed ones are the caller's to read.
func (l *loader) entriesOf(t *lua.LTable, at site, what string, unnamed int) []entry {
	var entries []entry
	for key, v := t.Next(lua.LNil); key != lua.LNil; key, v = t.Next(key) {
		if word, ok := key.(lua.LString); ok {
			entries = append(entries, l.entryAt(at, string(word), v))
		} else if n, ok := key.(lua.LNumber); !ok || n < 1 || int(n) > unnamed {
			l.fault(at, "%s holds a %s without a name: write name = value, with a single =", what, v.Type().String())
		}
	}
	return entries
}

// entryAt makes an entry of the table that begins at a site. Its key loses the mark, which its reader puts back where it is due.
func (l *loader) entryAt(at site, key string, v lua.LValue) entry {
	plain := strings.TrimSuffix(key, text.Mark)
	if l.shipped[at.file] {
		plain = text.Unmarked(key) // it may have been put together from marked words
	}
	return entry{plain, v, at.key(plain), l.shipped[at.file] || plain != key}
}

func (l *loader) overlay(d *draft, entries []entry) {
	for _, e := range entries {
		l.mustGoOn(e.at)
		// In a definition, one word may be a field of ours and another of the pack's.
		twofold := l.shadows.words[e.key] && d.isDefinition()
		replaced := func(old entry) bool { return old.key == e.key && (!twofold || old.ours == e.ours) }
		if i := slices.IndexFunc(d.entries, replaced); i >= 0 && !slices.Contains(merged, e.key) {
			d.entries[i] = e
		} else {
			d.entries = append(d.entries, e)
		}
	}
}

func (l *loader) ofKind(kind string) []*draft {
	var found []*draft
	for _, d := range l.all {
		if d.kind == kind && l.byName[d.name] == d {
			found = append(found, d)
		}
	}
	return found
}

// amend applies the removals and patches whose targets exist by now, and keeps the others for later.
func (l *loader) amend() {
	l.removals = slices.DeleteFunc(l.removals, func(removal *draft) bool {
		if removal.kind == "kind" || removal.kind == "ruleset" {
			l.fault(removal.at, "%s cannot be removed, since the rules are built on it: change it with patch", text.Indefinite(removal.kind))
			return true
		}
		if target := l.byName[removal.name]; target != nil {
			l.removed[removal.name], l.rules.Removed[value.Name{Kind: removal.kind, ID: removal.id}] = target, true
			l.removedAt[removal.name] = removal.at
			delete(l.byName, removal.name)
		}
		return l.removed[removal.name] != nil
	})
	l.patches = slices.DeleteFunc(l.patches, func(patch *draft) bool {
		target := l.byName[patch.name]
		if target != nil {
			l.overlay(target, patch.entries)
			target.shipped = target.shipped && patch.shipped
		}
		return target != nil || l.removed[patch.name] != nil
	})
}

// reportUnamended reports the removals and patches that never found their target.
func (l *loader) reportUnamended() {
	known := slices.Concat(Declarations, l.rules.KindIDs())
	for _, d := range slices.Concat(l.removals, l.patches) {
		if !slices.Contains(known, d.kind) {
			l.unknownKind(d.at, d.kind, known)
		} else {
			l.fault(d.at, "there is no %s %q to change or remove.%s", d.kind, d.id, l.suggestID(d.name))
		}
	}
}

func (l *loader) suggestID(missing name) text.Text {
	var ids []string
	for _, d := range l.all {
		if d.kind == missing.kind {
			ids = append(ids, d.id)
		} else if d.id == missing.id {
			return text.Fault(" It is a %s.").F(d.kind)
		}
	}
	return text.Suggest(missing.id, ids)
}

// resolve puts under a draft's own entries those of the one that it is like.
func (l *loader) resolve(d *draft, trail []string) {
	l.mustGoOn(d.at)
	i := slices.IndexFunc(d.entries, func(e entry) bool { return e.key == "like" })
	if i < 0 {
		return
	}
	like := d.entries[i]
	trail = append(trail, d.id)
	if d.resolving {
		l.fault(like.at, "these are like each other in a circle: %s", strings.Join(trail, " → "))
		return
	}
	id, isString := like.value.(lua.LString)
	parentID := strings.TrimPrefix(strings.TrimPrefix(string(id), text.Marked(d.kind)+":"), text.Unmarked(d.kind)+":")
	parentName := l.shadows.spell(name{d.kind, parentID}, like.ours)
	parent := l.byName[parentName]
	if parent == nil {
		parent = l.removed[parentName]
	}
	own := slices.Delete(slices.Clone(d.entries), i, i+1)
	switch {
	case !isString:
		l.fault(like.at, `like takes an id in quotes, as in: like = "other"`)
	case parent == nil:
		l.fault(like.at, "there is no %s %q to be like.%s", d.kind, string(id), l.suggestID(parentName))
	default:
		d.resolving = true
		l.resolve(parent, trail)
		d.resolving, d.like = false, parent
		d.entries = slices.DeleteFunc(slices.Clone(parent.entries), func(e entry) bool { return slices.Contains(notInherited, e.key) })
		l.overlay(d, own)
		return
	}
	d.entries, d.like = own, d
}
