package pack

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// reader takes typed values out of a table, and reports those that are wrong or that nobody asked for.
type reader struct {
	l    *loader
	what string
	// owner is the declaration that is read, unless this is a table within one.
	owner   name
	site    site
	entries []entry
	known   []string
}

func (l *loader) read(d *draft) *reader {
	return &reader{l: l, what: d.kind + " " + d.id, owner: d.name, site: d.at, entries: d.entries}
}

// readTable reads a nested table, whose first few entries may have no name.
func (l *loader) readTable(e entry, what string, unnamed int) (*reader, *lua.LTable) {
	t, ok := e.value.(*lua.LTable)
	if !ok {
		l.fault(e.at, "%s must be a table in braces, not a %s", what, e.value.Type().String())
		t = l.lua.VM.L.CreateTable(0, 0)
	}
	return &reader{l: l, what: what, site: e.at, entries: l.entriesOf(t, e.at, what, unnamed)}, t
}

func (r *reader) entry(key string) (entry, bool) {
	r.known = append(r.known, key)
	i := slices.IndexFunc(r.entries, func(e entry) bool { return e.key == key })
	if i < 0 {
		return entry{key: key, value: lua.LNil, at: r.site}, false
	}
	return r.entries[i], true
}

func (r *reader) at(key string) site {
	e, _ := r.entry(key)
	return e.at
}

// merged lists the entries of every table given for a key. A later one takes the place of an earlier one of its name.
func (r *reader) merged(key string) []entry {
	r.known = append(r.known, key)
	var all []entry
	for _, e := range r.entries {
		if e.key != key {
			continue
		}
		part, _ := r.l.readTable(e, key+" of "+r.what, 0)
		for _, item := range part.entries {
			r.l.mustGoOn(item.at)
			if item.ours {
				item.key = r.l.shadows.member(r.owner, item.key)
			}
			if i := slices.IndexFunc(all, func(old entry) bool { return old.key == item.key }); i >= 0 {
				all[i] = item
			} else {
				all = append(all, item)
			}
		}
	}
	return all
}

func (l *loader) convert(e entry) (v value.Value, ok bool) {
	l.mustGoOn(e.at)
	var err error
	if failure := l.lua.VM.Protect(func() { v, err = l.lua.ToValue(e.value) }); failure != nil {
		err = failure
	}
	if err != nil {
		l.fault(e.at, "%s: %s", e.key, err)
		return value.Value{}, false
	}
	if t, isTable := e.value.(*lua.LTable); isTable && (v.Type == value.Text || v.Type == value.String) {
		for _, side := range l.entriesOf(t, e.at, e.key, 0) {
			if side.key != "en" && side.key != "fr" {
				l.fault(side.at, "%s: a text has only en and fr, not %q", e.key, side.key)
			} else if side.value.Type() != lua.LTString && side.value.Type() != lua.LTUserData {
				l.fault(side.at, "%s: %s must be a string in quotes", e.key, side.key)
			}
		}
	}
	return v, true
}

// accept converts an entry for a field. For a function, false means none.
func (l *loader) accept(e entry, field *rules.Field) (value.Value, bool) {
	v, ok := l.convert(e)
	if !ok || field.Type == rules.Function && v.Type == value.Bool && !v.True() {
		return v, ok
	}
	v, err := field.Accept(v)
	if err != nil {
		l.fault(e.at, "%s", err)
		return value.Value{}, false
	}
	return v, true
}

func (r *reader) typed(key string, fieldType rules.FieldType, allowed ...string) value.Value {
	e, given := r.entry(key)
	if !given {
		return value.Value{}
	}
	field := rules.NewField(key, fieldType, text.Text{})
	field.Values = allowed
	v, _ := r.l.accept(e, field)
	return v
}

func (r *reader) value(key string) value.Value { return r.typed(key, rules.Any) }
func (r *reader) text(key string) text.Text    { return r.typed(key, rules.Text).Text() }
func (r *reader) str(key string) string        { return r.typed(key, rules.String).Str() }

func (r *reader) function(key string) value.Value {
	if v := r.typed(key, rules.Function); v.Type == value.Function {
		return v
	}
	return value.Value{}
}

// oneOf reads one of a few words; the first is the default.
func (r *reader) oneOf(key string, allowed ...string) string {
	if v := r.typed(key, rules.String, allowed...); !v.IsNil() {
		return v.Str()
	}
	return allowed[0]
}

func (r *reader) boolean(key string, fallback bool) bool {
	if v := r.typed(key, rules.Boolean); !v.IsNil() {
		return v.True()
	}
	return fallback
}

func (r *reader) integer(key string, fallback int) int {
	if v := r.typed(key, rules.Integer); !v.IsNil() {
		return v.Int()
	}
	return fallback
}

// orFunction reads a value of a type, or a function that will give one.
func (r *reader) orFunction(key string, fieldType rules.FieldType) value.Value {
	if e, _ := r.entry(key); e.value.Type() == lua.LTFunction {
		return r.function(key)
	}
	return r.typed(key, fieldType)
}

func (r *reader) strings(key string) []string {
	e, given := r.entry(key)
	if !given {
		return nil
	}
	field := rules.NewField(key, rules.List, text.Text{})
	field.Of = rules.String.String()
	list, _ := r.l.accept(e, field)
	var words []string
	for _, item := range list.Items() {
		words = append(words, item.Str())
	}
	return words
}

// finish reports the keys that were not asked for.
func (r *reader) finish() {
	for _, e := range r.entries {
		if slices.Contains(r.known, e.key) {
			continue
		}
		hint := text.Suggest(e.key, r.known)
		if hint.Empty() {
			hint = text.Fault(" It takes: %s.").F(strings.Join(slices.Compact(slices.Sorted(slices.Values(r.known))), ", "))
		}
		r.l.fault(e.at, "%s has no key %q.%s", r.what, e.key, hint)
	}
}

func (s site) origin() rules.Origin { return rules.Origin{File: s.file, Line: s.line} }
