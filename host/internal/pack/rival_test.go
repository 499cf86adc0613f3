package pack_test

import (
	"fmt"
	"slices"
	"strings"

	"rulehost/host/internal/released"
	"rulehost/host/internal/rules"
)

// manner is one of the ways in which a pack can have taken a name.
type manner string

const (
	sameID    manner = "ids and fields"
	asAlias   manner = "aliases and methods"
	elsewhere manner = "other kinds and own fields"
)

// rival writes a pack that has taken every added name of a game, one on each line.
type rival struct {
	rules  *rules.Rules
	added  []released.Name
	manner manner
	// suffix follows each name. With one, it is the same pack without the clashes.
	suffix string

	// lines go in one pack and variables in another, which needs no constructor.
	lines, variables []string
	// clashing says what the lines that must be warned of clash with, by their number.
	clashing map[int]released.Name
	// proofs are lines to type, each with what its reply must hold if the pack's own has won.
	proofs [][2]string
	taken  map[string]bool
}

func newRival(r *rules.Rules, added []released.Name, manner manner, suffix string) *rival {
	v := &rival{rules: r, added: added, manner: manner, suffix: suffix, clashing: map[int]released.Name{}, taken: map[string]bool{}}
	for _, n := range added {
		switch word := n.Word + suffix; n.Sort {
		case released.ID:
			v.declaration(n, word)
		case released.Member:
			v.member(n, word)
		case released.Alias:
			v.alias(n, word)
		case released.Handler:
			if !v.isAdded("event", strings.TrimPrefix(n.Word, "on_")) {
				v.write(n, `event "homebrew_%d" { fields = { who = { "entity", "Who." } }, roles = { who = %q } }`, len(v.lines), word)
				v.hears(fmt.Sprint("homebrew_", len(v.lines)-1), word)
			}
		case released.Global:
			v.variables = append(v.variables, fmt.Sprintf(`%s = %[1]s or "theirs" assert(%[1]s == "theirs")`, n.Word+suffix+suffix))
		}
	}
	return v
}

func (v *rival) isAdded(kind, id string) bool {
	return slices.Contains(v.added, released.Name{Sort: released.ID, Owner: kind, Word: id})
}

// first reports whether the pack has yet to use these words together, since a pack may not clash with itself.
func (v *rival) first(words ...string) bool {
	key := strings.Join(words, " ")
	defer func() { v.taken[key] = true }()
	return !v.taken[key]
}

func (v *rival) write(against released.Name, format string, args ...any) {
	v.lines = append(v.lines, fmt.Sprintf(format, args...))
	v.clashing[len(v.lines)] = against
}

func (v *rival) prove(line, reply string) { v.proofs = append(v.proofs, [2]string{line, reply}) }

func (v *rival) proveLua(format string, args ...any) {
	v.prove("/lua print("+fmt.Sprintf(format, args...)+")", "theirs")
}

func (v *rival) hears(event, handler string) {
	v.lines = append(v.lines, fmt.Sprintf(`rule "homebrew_%d" { hidden = true, %s = function() print "theirs" end }`, len(v.lines), handler))
	v.prove(fmt.Sprintf("/lua game:emit(%q)", event), "theirs")
}

func (v *rival) declaration(n released.Name, word string) {
	switch n.Owner {
	case "action":
		v.action(n, word)
	case "bot":
		v.write(n, `bot %q { act = function() error "theirs" end }`, word)
	case "option":
		if v.first("game", word) {
			v.write(n, `option %q { values = { "theirs", "also_theirs" } }`, word)
			v.prove("/option "+word+" also_theirs", "")
			v.proveLua("game[%q]", word)
		}
	case "kind":
		v.write(n, `kind %q { fields = { whose = "theirs" } } %[1]s "homebrew_%[1]s" { hidden = true }`, word)
		v.proveLua("game:definitions(%q)[1].whose", word)
	case "event":
		handler := "on_" + word
		if v.rules.Handlers["on_"+n.Word] != nil && !slices.Contains(v.added, released.Name{Sort: released.Handler, Owner: released.Nobody, Word: "on_" + n.Word}) {
			handler += "_homebrew" // the usual name was never free
		}
		v.write(n, `event %q { fields = { who = { "entity", "Who." } }, roles = { who = %q } }`, word, handler)
		v.hears(word, handler)
	case "derive":
		v.write(n, `derive %q { from = "rule", to = "rule", make = function() end }`, word)
	default:
		v.definition(n, n.Owner, word)
	}
}

func (v *rival) action(n released.Name, word string) {
	if !v.first("action", word) {
		return
	}
	id, naming := word, ""
	if v.manner != sameID {
		id = fmt.Sprint("homebrew_", len(v.lines))
		naming = fmt.Sprintf(map[manner]string{asAlias: "aliases = { %q },", elsewhere: "name = %q,"}[v.manner], word)
	}
	v.write(n, `action %q { %s by = "gm", listed = false, run = function() print "theirs" end }`, id, naming)
	v.prove(word, "theirs")
}

func (v *rival) alias(n released.Name, word string) {
	if kind, _, _ := strings.Cut(n.Owner, ":"); kind == "action" {
		v.action(n, word)
	} else {
		v.definition(n, "effect", word)
	}
}

// like starts a definition from a shipped one, so that it has all that its kind requires.
func (v *rival) like(kind string) string {
	if k := v.rules.Kind(kind); k.Origin.File != "" && len(k.Definitions) > 0 {
		return fmt.Sprintf(`like = "%s~",`, k.Definitions[0].ID)
	}
	return ""
}

func (v *rival) definition(n released.Name, kind, word string) {
	if !v.first("definition", word) {
		return
	}
	if kind == "effect" && v.manner == elsewhere {
		kind = "rule"
	} else if v.manner == elsewhere || v.isAdded("kind", kind) {
		kind = "effect"
	}
	id, naming := word, ""
	if v.manner == asAlias || n.Sort == released.Alias {
		id, naming = fmt.Sprint("homebrew_", len(v.lines)), fmt.Sprintf("aliases = { %q },", word)
	}
	v.write(n, `%s %q { %s %s hidden = true, name = "Homebrew", text = "theirs" }`, kind, id, v.like(kind), naming)
	v.proveLua("game:definition(nil, %q).text", word)
	v.prove("/info "+word, "theirs")
}

func (v *rival) member(n released.Name, word string) {
	const field = `{ "string", "Theirs.", default = "theirs", hidden = true }`
	switch kind, id, _ := strings.Cut(n.Owner, ":"); {
	case v.isAdded(kind, id) || v.isAdded("kind", kind) || n.Owner == "host:Event":
		// No released pack can add to what was not released, and a pack's event is no concern of shipped code.
	case kind == "host":
		for _, k := range v.rules.Kinds {
			if id == "Entity" || id == "Creature" && k.Creature || id == "Thing" && k.Thing || id == "Game" && k == v.rules.Game {
				v.member(released.Name{Sort: n.Sort, Owner: "kind:" + k.ID, Word: n.Word}, word)
			}
		}
	case !v.first(id, word):
	case kind == "action":
		v.write(n, `patch.action %q { params = { %s = { "flag", "Theirs." } } }`, id, word)
	case kind == "event":
		v.write(n, `patch.event %q { fields = { %s = %s } }`, id, word, field)
	case kind != "kind":
		v.write(n, `patch.%s %q { fields = { %s = %s } }`, kind, id, word, field)
		v.proveLua("game:definition(%q, %q).%s", kind, id, word)
	case v.manner == elsewhere && id != "game":
		own := fmt.Sprint("homebrew_", len(v.lines))
		v.write(n, `%s %q { %s hidden = true, fields = { %s = %s } }`, id, own, v.like(id), word, field)
		v.proveLua("game:definition(%q, %q).%s", id, own, word)
	default:
		declared, use := "fields = { "+word+" = "+field+" }", "."+word
		if v.manner == asAlias {
			declared, use = "methods = { "+word+` = function() return "theirs" end }`, ":"+word+"()"
		}
		v.write(n, "patch.kind %q { %s }", id, declared)
		if id == "game" {
			v.proveLua("game%s", use)
		} else if len(v.rules.Kind(id).Definitions) > 0 {
			v.proveLua("game:definitions(%q)[1]%s", id, use)
		}
	}
}
