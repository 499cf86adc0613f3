package pack

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// slotWork is what each field of each definition counts for, which bounds their memory.
const slotWork = 20

// built is a definition with the draft that it came from.
type built struct {
	def   *rules.Definition
	draft *draft
}

func (b built) at(field string) site {
	if i := slices.IndexFunc(b.draft.entries, func(e entry) bool { return e.key == text.Unmarked(field) }); i >= 0 {
		return b.draft.entries[i].at
	}
	return b.draft.at
}

func (l *loader) buildContent() {
	all := l.buildDefinitions(l.all)
	l.noteRemovedDerivations()
	for _, d := range l.ofKind("derive") {
		from := len(l.all)
		l.derive(d)
		l.amend()
		for _, derived := range l.all[from:] {
			l.resolve(derived, nil)
		}
		all = append(all, l.buildDefinitions(l.all[from:])...)
	}
	addDerivedAliases(all)
	l.computeDefaults(built{l.rules.Game.Definitions[0], &draft{}})
	for _, b := range all {
		l.checkReferences(b)
	}
	// A kind's own check may rely on all that the host checks, and on the actions too.
	l.later = append(l.later, func() {
		for _, b := range all {
			if !l.faulty[b.draft] && !b.def.Kind.Check.IsNil() {
				l.runCheck(b)
			}
		}
	})
}

func (l *loader) buildDefinitions(drafts []*draft) []built {
	var all []built
	for _, d := range drafts {
		if kind := l.rules.Kind(d.kind); kind != nil && l.byName[d.name] == d {
			before := len(l.faults)
			def := l.buildDefinition(kind, d)
			kind.Add(def)
			all, l.faulty[d] = append(all, built{def, d}), len(l.faults) > before || d.like == d
		}
	}
	for _, b := range all {
		before, faulty := len(l.faults), l.faulty[b.draft]
		if l.computeDefaults(b); faulty {
			l.faults = l.faults[:before] // they would only repeat its fault
		}
		b.def.FillText(l.rules)
	}
	return all
}

func (l *loader) buildDefinition(kind *rules.Kind, d *draft) *rules.Definition {
	l.mustGoOn(d.at)
	layout := kind.Layout
	if own := l.readFields(l.read(d)); len(own) > 0 {
		layout = l.extend(layout, own, d.at)
	}
	l.lua.VM.Budget().Spend(slotWork * len(layout.Fields))
	def := rules.NewDefinition(kind, d.id, layout)
	def.Origin, def.Origins, def.Shipped = d.at.origin(), map[string]rules.Origin{}, d.shipped
	def.DerivedFrom = d.derivedFrom
	var misspelt []string
	for _, e := range d.entries {
		key, field, role := l.meaning(e, layout)
		switch {
		case e.key == "fields":
			continue
		case field != nil:
			if v, ok := l.accept(e, field); ok {
				def.Values[field.Slot] = v
				l.checkBounds(e, field, v)
			}
		case role != nil:
			l.addHandler(def, role, e)
		default:
			misspelt = append(misspelt, l.unknownField(def, e))
		}
		def.Origins[key] = e.at.origin()
	}
	if len(l.shadows.yielding) > 0 {
		dropped := func(alias value.Value) bool { return l.shadows.dropsAlias(d, alias.Str()) }
		def.Values[rules.SlotAliases] = value.OfList(slices.DeleteFunc(slices.Clone(def.Values[rules.SlotAliases].Items()), dropped))
	}
	const longestName = 1000 // a name is copied into every line and every numbered creature
	if name := def.Name(); utf8.RuneCountInString(name.EN) > longestName || utf8.RuneCountInString(name.FR) > longestName {
		l.fault(d.at.key("name"), "a name has %d characters at most: put the rest in text", longestName)
	}
	for _, field := range layout.Visible() {
		if _, given := def.Origins[field.Name]; !given && !field.Compute.IsNil() {
			def.Computed, def.Values[field.Slot] = append(def.Computed, field), value.Value{}
		} else if !given && field.Required && d.like != d && !slices.Contains(misspelt, field.Name) {
			l.fault(d.at, "%s %q needs %s = …. %s", kind.ID, d.id, field.Name, field.Text)
		}
	}
	return def
}

// meaning finds the field or the handler that a key of a definition sets, and how that is spelt.
func (l *loader) meaning(e entry, layout *rules.Layout) (key string, field *rules.Field, role *rules.Role) {
	if key = e.key; e.ours && l.shadows.words[key] {
		key = text.Marked(key)
	}
	field, role = layout.Field(key), l.rules.Handler(key)
	switch {
	case field != nil && (field.Name == key || role == nil || role.Handler != key):
		return field.Name, field, nil
	case role != nil:
		return role.Handler, nil, role
	}
	return key, nil, nil
}

// unknownField reports a key that is neither a field nor a handler, and returns the likely one.
func (l *loader) unknownField(def *rules.Definition, e entry) string {
	handlers := slices.Sorted(maps.Keys(l.rules.Handlers))
	known := slices.Concat(def.Layout.Names(), handlers, []string{"like", "fields"})
	switch hint := text.Suggest(e.key, known); {
	case strings.HasPrefix(e.key, "on_") && hint.Empty():
		l.fault(e.at, "there is no handler %q. This game has: %s.", e.key, strings.Join(handlers, ", "))
	case strings.HasPrefix(e.key, "on_"):
		l.fault(e.at, "there is no handler %q.%s", e.key, hint)
	case hint.Empty():
		l.fault(e.at, "%s has no field %q. For one of your own, write fields = { %s = … }. Its fields are: %s.",
			text.Indefinite(def.Kind.ID), e.key, e.key, strings.Join(def.Layout.Names(), ", "))
	default:
		l.fault(e.at, "%s has no field %q.%s", text.Indefinite(def.Kind.ID), e.key, hint)
	}
	return text.Nearest(e.key, known)
}

func (l *loader) checkBounds(e entry, field *rules.Field, v value.Value) {
	if v.Type != value.Number || !field.Numeric() {
		return
	}
	if v.Num < field.Min {
		l.fault(e.at, "%s must be at least %s, not %s", e.key, value.FormatNumber(field.Min), v.Text())
	} else if v.Num > field.Max {
		l.fault(e.at, "%s must be at most %s, not %s", e.key, value.FormatNumber(field.Max), v.Text())
	}
}

func (l *loader) addHandler(def *rules.Definition, role *rules.Role, e entry) {
	handler := &rules.Handler{Phase: role.Event.NormalPhase()}
	switch e.value.Type() {
	case lua.LTFunction:
		handler.Run = value.OfObject(value.Function, e.value)
	case lua.LTTable:
		r, _ := l.readTable(e, e.key, 0)
		if phase := r.typed("phase", rules.String, role.Event.Phases...); !phase.IsNil() {
			handler.Phase = slices.Index(role.Event.Phases, phase.Str())
		}
		handler.Reentrant, handler.Run = r.boolean("reentrant", false), l.requiredFunction(r, "run")
		r.finish()
	default:
		if e.value != lua.LFalse {
			l.fault(e.at, "%s must be a function, as in: %s = function(self, event) … end", e.key, e.key)
		} else if def.Handler(role) != nil {
			def.Handlers[role.Index] = nil
		}
		return
	}
	for len(def.Handlers) <= role.Index {
		def.Handlers = append(def.Handlers, nil)
	}
	def.Handlers[role.Index] = handler
}

// call runs a script's function at load time, where it may read definitions.
func (l *loader) call(at site, fn value.Value, def *rules.Definition) (result value.Value, ok bool) {
	g := l.lua.Game
	err := g.Look(func() { result = g.Call(fn, def.Ref) })
	return result, !l.failed(at, err)
}

func (l *loader) computeDefaults(b built) {
	if b.def.Kind == l.rules.Game {
		b.def.Computed = slices.DeleteFunc(b.def.Layout.Visible(), func(f *rules.Field) bool { return f.Compute.IsNil() })
	}
	for _, field := range b.def.Computed {
		result, ok := l.call(b.draft.at, field.Compute, b.def)
		v, err := field.Accept(result)
		if !ok || err != nil {
			l.faulty[b.draft] = true
			if ok {
				l.fault(b.draft.at, "the default of %s", err)
			}
			return
		}
		b.def.Values[field.Slot] = v
	}
	// A value above its "max_" twin raises the twin, unless that was given too.
	for _, field := range b.def.Layout.Bounded {
		limit := b.def.Layout.Field(field.MaxField)
		if limit == nil || b.def.Values[limit.Slot].IsNil() || b.def.Values[field.Slot].Num <= b.def.Values[limit.Slot].Num {
			continue
		}
		if _, given := b.def.Origins[field.Name]; given && field.HasMaxTwin() {
			b.def.Values[limit.Slot] = b.def.Values[field.Slot]
		} else {
			b.def.Values[field.Slot] = b.def.Values[limit.Slot]
		}
	}
}

func (l *loader) checkReferences(b built) {
	l.mustGoOn(b.draft.at)
	before := len(l.faults)
	for _, field := range b.def.Layout.Visible() {
		v := &b.def.Values[field.Slot]
		if field.Of == "" || field.ItemType() != rules.ID {
			continue
		}
		// What a pack removes also leaves the lists that others wrote.
		if len(l.removed) > 0 {
			*v = l.withoutRemoved(b.def, field)
		}
		items := v.Items()
		if v.Type == value.String {
			items = []value.Value{*v}
		}
		for _, item := range items {
			if err := field.CheckIDs(l.rules, value.OfList([]value.Value{item})); err != nil {
				l.fault(b.at(field.Name), "%s", err)
			} else if item.Type == value.Map && b.def.Kind == l.rules.Encounter && field.Slot == rules.SlotFoes {
				l.checkFoe(b.at(field.Name), item)
			}
		}
	}
	if b.def.Kind.Thing {
		if err := l.rules.CheckModifies(b.def.Values[rules.SlotModifies]); err != nil {
			l.fault(b.at("modifies"), "%s", err)
		}
	}
	l.faulty[b.draft] = l.faulty[b.draft] || len(l.faults) > before
}

func (l *loader) checkFoe(at site, entry value.Value) {
	def := l.rules.Lookup(rules.AnyCreature, entry.At(value.OfInt(1)).Str())
	details := []string{"count", "as", "id", "side", "unseen"}
	for _, pair := range entry.Pairs() {
		key := pair.Key.Str()
		if field := def.Layout.Field(key); field != nil {
			if _, err := field.Accept(pair.Value); err != nil {
				l.fault(at.key(key), "foes: %s", err)
			}
		} else if pair.Key.Type == value.String && !slices.Contains(details, text.Unmarked(key)) {
			l.fault(at.key(key), "foes: %s has no field %q.%s", def.ID, key, text.Suggest(key, append(def.Layout.Names(), details...)))
		}
	}
}

func (l *loader) runCheck(b built) {
	said, _ := l.call(b.draft.at, b.def.Kind.Check, b.def)
	complaints := said.Items()
	if said.Type != value.List && said.True() {
		complaints = []value.Value{said}
	}
	for _, complaint := range complaints {
		// A complaint that begins with a field's name is shown at that field.
		first := notInID.Split(complaint.Text().EN, 2)[0]
		l.fault(b.at(first), "%s %q: %s", b.def.Kind.ID, b.def.ID, complaint.Text())
	}
}

func (l *loader) derive(d *draft) {
	r := l.read(d)
	kinds := l.rules.KindIDs()[1:]
	from, to := r.typed("from", rules.String, kinds...).Str(), r.typed("to", rules.String, kinds...).Str()
	maker := l.requiredFunction(r, "make")
	r.value("text")
	if r.finish(); from == "" || to == "" || maker.IsNil() {
		l.fault(d.at, `derive needs from = "KIND", to = "KIND" and make = function(definition) … end`)
		return
	}
	l.noteUnderived(from, to, l.removed)
	state := l.lua.VM.L
	for _, def := range slices.Clone(l.rules.Kind(from).Definitions) {
		source := l.byName[name{from, def.ID}]
		if l.faulty[source] {
			continue
		}
		l.failed(source.at, l.lua.Game.Look(func() {
			state.Push(l.lua.ToLua(maker))
			state.Push(l.lua.ToLua(def.Ref))
			state.Call(1, 2)
			id, body := state.Get(-2), state.Get(-1)
			state.Pop(2)
			if lua.LVAsBool(id) {
				l.addDerived(&draft{name: name{to, lua.LVAsString(id)}, at: d.at, ours: d.ours && source.ours, shipped: def.Shipped, from: source, derivedFrom: def}, body)
			}
		}))
	}
}

// addDerivedAliases carries renames over to derived definitions. An alias that someone wrote keeps its meaning.
func addDerivedAliases(all []built) {
	written := map[string]bool{}
	for _, b := range all {
		for _, alias := range b.def.Aliases() {
			written[alias] = true
		}
	}
	for _, b := range all {
		if b.def.DerivedFrom != nil {
			free := slices.DeleteFunc(derivedAliases(b.def), func(alias string) bool { return written[alias] })
			b.def.Kind.AddAliases(b.def, free)
		}
	}
}

// derivedAliases are the ids that a derived definition would have had under each alias of its source: scroll_anthem for scroll_hymn.
func derivedAliases(def *rules.Definition) (aliases []string) {
	id, source := text.Unmarked(def.ID), text.Unmarked(def.DerivedFrom.ID)
	at := strings.Index(id, source)
	if strings.HasSuffix(id, source) {
		at = len(id) - len(source)
	}
	for _, alias := range def.DerivedFrom.Aliases() {
		if at >= 0 && validID.MatchString(alias) {
			aliases = append(aliases, id[:at]+alias+id[at+len(source):])
		}
	}
	return aliases
}

func (l *loader) addDerived(d *draft, body lua.LValue) {
	if d.ours {
		d.name = l.shadows.spell(d.name, true)
	} else if text.IsMarked(d.id) {
		d.id = text.Marked(d.id)
	}
	// One that is written out wins over the one that would be derived.
	if l.byName[d.name] != nil {
		l.repeated = append(l.repeated, d)
		return
	}
	l.checkID(d, text.Unmarked(d.id))
	l.enter(d)
	l.fill(d, body)
}
