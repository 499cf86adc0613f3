package pack

import (
	"slices"
	"strings"
	"sync"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/binding"
	"rulehost/host/internal/released"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
)

// wasReleased is a variable so that tests can take names out of the record.
var wasReleased = released.Has

// released reports whether the first release had a name, where the packs of this load could see it.
func (l *loader) released(n released.Name) bool {
	// A game's part has the names of the library that the game itself used.
	return wasReleased(l.sources.Game, n) || wasReleased(released.Host, n) ||
		(l.lendsLibrary || n.Sort == released.Use) && wasReleased(released.Library, n)
}

func (n name) recorded() released.Name {
	return released.Name{Sort: released.ID, Owner: text.Unmarked(n.kind), Word: text.Unmarked(n.id)}
}

func (n name) part(sort released.Sort, word string) released.Name {
	return released.Name{Sort: sort, Owner: text.Unmarked(n.kind + ":" + n.id), Word: text.Unmarked(word)}
}

func unowned(sort released.Sort, word string) released.Name {
	return released.Name{Sort: sort, Owner: released.Nobody, Word: text.Unmarked(word)}
}

// declared lists every draft, those that were left out included, and one for each event and bot of the host.
func (l *loader) declared() []*draft {
	all, host := slices.Concat(l.all, l.repeated), bareHost()
	for _, event := range host.Host.All() {
		all = append(all, &draft{name: name{"event", event.ID}, ours: true})
	}
	for _, bot := range host.Bots {
		all = append(all, &draft{name: name{"bot", bot.ID}, ours: true})
	}
	return all
}

// written is the site to show for a draft: that of its source, if our rules derived it from a pack's.
func (l *loader) written(d *draft) site {
	for d.from != nil && l.shipped[d.at.file] {
		d = d.from
	}
	return d.at
}

// within lists the entries of the tables that a draft has under these keys. It leaves their faults to the readers.
func (l *loader) within(d *draft, keys ...string) []entry {
	var entries []entry
	for _, e := range d.entries {
		t, isTable := e.value.(*lua.LTable)
		if !isTable || !slices.Contains(keys, e.key) {
			continue
		}
		for key, v := t.Next(lua.LNil); key != lua.LNil; key, v = t.Next(key) {
			if word, ok := key.(lua.LString); ok {
				entries = append(entries, l.entryAt(e.at, string(word), v))
			}
		}
	}
	return entries
}

// members lists the fields, methods and parameters that a draft declares. Options are fields of the game.
func (l *loader) members(d *draft) []entry {
	members := slices.DeleteFunc(l.within(d, merged...), func(e entry) bool { return d.kind == "action" && e.value == lua.LFalse })
	if d.name == (name{"kind", l.rules.Game.ID}) {
		for _, option := range slices.Concat(l.all, l.repeated) {
			if option.kind == "option" {
				members = append(members, entry{key: text.Unmarked(option.id), at: option.at, ours: option.ours})
			}
		}
	}
	return members
}

// bareHost is what the host declares, before any file has added to it or marked it.
var bareHost = sync.OnceValue(rules.New)

// hostClasses holds the members that the host gives to each class of entity, to events, and to each of its own kinds.
var hostClasses = sync.OnceValue(func() map[name][]released.Name {
	classes := map[name][]released.Name{}
	add := func(owner name, words ...string) {
		for _, word := range words {
			classes[owner] = append(classes[owner], owner.part(released.Member, word))
		}
	}
	add(name{"host", "Entity"}, rules.CommonLayout().Names()...)
	add(name{"host", "Creature"}, rules.CreatureLayout().Names()[rules.SlotItems:]...)
	add(name{"host", "Thing"}, rules.ThingLayout().Names()...)
	for _, kind := range bareHost().Kinds {
		add(name{"kind", kind.ID}, kind.Layout.Names()...)
	}
	for _, member := range binding.Members() {
		add(name{"host", member.On}, member.Name)
	}
	return classes
})

// hostMembers lists what the host gives to the entities of a kind, or to an event.
func (l *loader) hostMembers(d *draft) []released.Name {
	of := func(class string) []released.Name { return hostClasses()[name{"host", class}] }
	if d.kind == "event" {
		return of("Event")
	}
	kind := l.rules.Kind(d.id)
	if d.kind != "kind" || kind == nil {
		return nil
	}
	members := slices.Clone(of("Entity"))
	if d.ours {
		members = append(members, hostClasses()[name{"kind", text.Unmarked(d.id)}]...)
	}
	switch {
	case kind.Creature:
		return append(members, of("Creature")...)
	case kind.Thing:
		return append(members, of("Thing")...)
	case kind == l.rules.Game:
		return append(members, of("Game")...)
	}
	return members
}

// handlers lists the names of an event's handlers.
func (l *loader) handlers(d *draft) []entry {
	if d.kind != "event" {
		return nil
	}
	if d.at.file == "" {
		host := bareHost().Host.All()
		var handlers []entry
		for _, role := range host[slices.IndexFunc(host, func(e *rules.Event) bool { return e.ID == d.id })].Roles {
			handlers = append(handlers, entry{key: role.Handler, ours: true})
		}
		return handlers
	}
	roles := l.within(d, "roles")
	for i, role := range roles {
		roles[i].key = text.Unmarked(lua.LVAsString(role.value))
	}
	if len(roles) == 0 {
		return []entry{{key: "on_" + text.Unmarked(d.id), at: d.at, ours: d.ours}}
	}
	return roles
}

// spoken lists the words that a draft has under "name" or "aliases", as they compare when typed.
func spoken(d *draft, key string) []entry {
	var words []entry
	for _, e := range d.entries {
		if e.key != key {
			continue
		}
		// What we derive from a pack's definition has the pack's words.
		e.ours = e.ours && (d.from == nil || d.ours)
		for _, word := range stringsIn(e.value) {
			if word = text.Key(word); word != "" {
				words = append(words, e.as(word, nil))
			}
		}
	}
	return words
}

// stringsIn lists the strings of a text or of a list.
func stringsIn(v lua.LValue) (found []string) {
	switch v := v.(type) {
	case lua.LString:
		return []string{string(v)}
	case *lua.LUserData:
		joined, _ := v.Value.(text.Text)
		return []string{joined.EN, joined.FR}
	case *lua.LTable:
		for key, item := v.Next(lua.LNil); key != lua.LNil; key, item = v.Next(key) {
			if item.Type() != lua.LTTable {
				found = append(found, stringsIn(item)...)
			}
		}
	}
	return found
}

// isOurGlobal reports whether the product gives scripts a global of that name.
func (l *loader) isOurGlobal(word string) bool {
	if l.kindWords[word] {
		return slices.ContainsFunc(l.all, func(d *draft) bool { return d.ours && d.kind == "kind" && text.Unmarked(d.id) == word })
	}
	return l.envs[l.sources.library].Globals().RawGetString(word) != lua.LNil
}

// ourNames lists every name of the product in this load, as the record would have it, some of them more than once.
func (l *loader) ourNames() []released.Name {
	var names []released.Name
	for _, d := range l.declared() {
		if !d.ours {
			continue
		}
		// A member of the host is nothing new to a kind that already had one of that name.
		ofHost := slices.DeleteFunc(slices.Clone(l.hostMembers(d)), func(n released.Name) bool { return !l.released(n) && l.releasedMember(d, n.Word) })
		names = append(append(names, d.recorded()), ofHost...)
		add := func(entries []entry, as func(word string) released.Name) {
			for _, e := range entries {
				if e.ours {
					names = append(names, as(e.key))
				}
			}
		}
		add(l.members(d), func(word string) released.Name { return d.part(released.Member, word) })
		add(spoken(d, "aliases"), func(word string) released.Name { return d.part(released.Alias, word) })
		add(l.handlers(d), func(word string) released.Name { return unowned(released.Handler, word) })
	}
	globals := l.envs[l.sources.library].Globals()
	for key, _ := globals.Next(lua.LNil); key != lua.LNil; key, _ = globals.Next(key) {
		if word := key.String(); l.isOurGlobal(word) {
			names = append(names, unowned(released.Global, word))
		}
	}
	return names
}

// addedWords are the ids and members that were added and that no pack of this load has taken.
func (l *loader) addedWords() map[string]bool {
	words := map[string]bool{}
	for _, n := range l.ourNames() {
		if (n.Sort == released.ID || n.Sort == released.Member) && !l.released(n) && !l.shadows.yielding[n] {
			words[n.Word] = true
		}
	}
	return words
}

func isHandler(word string) bool { return strings.HasPrefix(word, "on_") }
