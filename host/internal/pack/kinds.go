package pack

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// build turns the drafts into rules: remove, patch, like, derive, then every check.
func (l *loader) build() {
	for _, kind := range l.rules.Kinds {
		own := &draft{name: name{"kind", kind.ID}, filled: true, ours: true, shipped: true}
		if theirs := l.byName[own.name]; theirs != nil {
			l.fault(theirs.at, "%s is a kind of the host: add to it with patch.kind %q { … }", kind.ID, kind.ID)
		}
		l.all, l.byName[own.name] = append([]*draft{own}, l.all...), own
	}
	l.amend()
	for _, d := range l.all {
		if l.resolve(d, nil); !d.filled {
			l.fault(d.at, "a table in braces must follow, as in: %s %q { … }", d.kind, d.id)
		}
	}
	l.buildKinds()
	for _, d := range l.ofKind("event") {
		l.buildEvent(d)
	}
	l.rules.Game.Add(rules.NewDefinition(l.rules.Game, l.rules.Game.ID, l.rules.Game.Layout))
	l.lua.Attach(l.rules)
	l.buildContent()
	l.buildImprovised()
	for _, d := range l.ofKind("action") {
		l.buildAction(d)
	}
	for _, d := range l.ofKind("bot") {
		l.buildBot(d)
	}
	l.buildRuleset()
	l.reportUnamended()
	for _, check := range l.later {
		check()
	}
	l.markHeard()
}

func (l *loader) buildKinds() {
	drafts := l.ofKind("kind")
	for _, d := range drafts {
		switch {
		case slices.Contains(l.rules.KindIDs(), d.id):
		case slices.Contains(reservedWords, d.id) || slices.Contains(Declarations, d.id) || slices.Contains(rules.FieldTypes, d.id):
			l.fault(d.at, "%q cannot name a kind, since the host uses that word", d.id)
		default:
			l.rules.Kinds = append(l.rules.Kinds, &rules.Kind{ID: d.id, Name: text.Plain(text.Unmarked(d.id)), Origin: d.at.origin()})
		}
	}
	for _, kind := range l.rules.Kinds {
		kind.Twin = l.shadows.twinOfKind(kind.ID)
	}
	for _, kind := range l.rules.Kinds { // the game comes first, since others may need its options
		if d := l.byName[name{"kind", kind.ID}]; d != nil {
			l.buildKind(kind, d)
		}
	}
}

func (l *loader) buildKind(kind *rules.Kind, d *draft) {
	r := l.read(d)
	if kind.Layout == nil {
		kind.Creature = r.oneOf("is", rules.AnyThing, rules.AnyCreature) == rules.AnyCreature
		if kind.Thing, kind.Layout = !kind.Creature, rules.CreatureLayout(); kind.Thing {
			kind.Layout = rules.ThingLayout()
		}
	}
	l.markHostMembers(kind)
	if d.like != nil && slices.Contains([]string{l.rules.Game.ID, l.rules.Encounter.ID, l.rules.Rule.ID}, d.like.id) {
		l.fault(d.at.key("like"), "a kind cannot be like %s, which is neither a creature nor a thing: add to it with patch.kind", d.like.id)
		r.entries = nil
	}
	if d.like != nil && d.like != d && d.like.like != d && len(l.faults) == 0 {
		kind.Like = l.rules.Kind(d.like.id)
	}
	if name := r.text("name"); !name.Empty() {
		kind.Name = name
	}
	if doc := r.text("text"); !doc.Empty() {
		kind.Text = doc
	}
	fields := l.readFields(r)
	if kind == l.rules.Game {
		for _, option := range l.ofKind("option") {
			if slices.ContainsFunc(fields, func(f *rules.Field) bool { return f.Name == option.id }) {
				l.fault(option.at, "%s is both an option and a field of the game: keep one", option.id)
			}
			l.rules.Options = append(l.rules.Options, l.buildOption(option))
		}
		fields = append(fields, l.rules.Options...)
	}
	kind.Layout = l.extend(kind.Layout, fields, r.at("fields"))
	for _, e := range r.merged("methods") {
		kind.Methods = append(kind.Methods, l.readMethod(e))
	}
	kind.Check, kind.Warn = r.function("check"), r.function("warn")
	if e, given := r.entry("template"); given {
		template, _ := l.readTable(e, "template", 0)
		kind.Template = rules.Template{Lua: unmarkBlanks(template.str("lua")), Play: unmarkBlanks(template.str("play"))}
		template.finish()
	}
	if kind.Creature {
		l.readCreatureKind(kind, r)
	} else if kind.Thing {
		l.readThingKind(kind, r)
	}
	r.finish()
}

func (l *loader) fieldNamed(r *reader, key string, layout *rules.Layout, suits func(*rules.Field) bool, what string) *rules.Field {
	word := r.str(key)
	if word == "" {
		return nil
	}
	field := layout.Field(word)
	if field == nil || !suits(field) {
		l.fault(r.at(key), "%s must name %s, and %q is not one.%s", key, text.Fault(what), word, text.Suggest(word, layout.Names()))
		return nil
	}
	return field
}

func (l *loader) readCreatureKind(kind *rules.Kind, r *reader) {
	kind.Side, _ = rules.ParseSide(r.oneOf("side", "foes", "party", "allies"))
	kind.TakesTurns, kind.UsualID = r.boolean("takes_turns", true), text.Unmarked(r.str("usual_id"))
	kind.Health = l.fieldNamed(r, "health", kind.Layout, (*rules.Field).Numeric, "a number among its fields")
	if hp := kind.Layout.Field("hp"); kind.Health == nil && hp != nil && hp.Numeric() {
		kind.Health = hp
	}
}

func (l *loader) readThingKind(kind *rules.Kind, r *reader) {
	modes := []string{"owned", "attached", "role"}
	if _, given := r.entry("listens"); given {
		kind.Listens = rules.Listening(slices.Index(modes, r.oneOf("listens", modes...)))
	}
	kind.Needs = l.fieldNamed(r, "needs", l.rules.Game.Layout, func(*rules.Field) bool { return true }, "an option or a field of the game")
	kind.HearsAll = l.fieldNamed(r, "hears_all", kind.Layout, func(f *rules.Field) bool { return f.Type == rules.Function }, "a function among its fields")
	if e, given := r.entry("verb"); given {
		verb, _ := l.readTable(e, "verb of kind "+kind.ID, 0)
		kind.Verb = l.readAction(kind.ID, verb)
		worded := *kind.Verb
		l.readParams(&worded, verb)
		if kind.WordedVerb = &worded; slices.ContainsFunc(worded.Params, mattersUntyped) {
			kind.Verb = kind.WordedVerb
		}
		verb.finish()
	}
}

// mattersUntyped reports whether a parameter may be asked for, or have a value, when nothing is typed for it.
func mattersUntyped(p *rules.Param) bool {
	return p.Optional.Type == value.Function || !p.Optional.True() || p.Guided.True() || !p.Default.IsNil()
}

func (l *loader) readMethod(e entry) *rules.Method {
	if e.value.Type() == lua.LTFunction {
		return &rules.Method{Name: e.key, Run: value.OfObject(value.Function, e.value)}
	}
	r, _ := l.readTable(e, "the method "+e.key, 0)
	method := &rules.Method{Name: e.key, Signature: r.str("signature"), Text: r.text("text"), Run: l.requiredFunction(r, "run")}
	r.finish()
	return method
}

func (l *loader) requiredFunction(r *reader, key string) value.Value {
	if _, given := r.entry(key); !given {
		l.fault(r.site, "%s needs %s = function(…) … end", r.what, key)
	}
	return r.function(key)
}

// extend adds fields to a layout, and checks the bounds that name other fields.
func (l *loader) extend(layout *rules.Layout, fields []*rules.Field, at site) *rules.Layout {
	layout = layout.With(fields...)
	for _, field := range layout.Bounded {
		if limit := layout.Field(field.MaxField); limit == nil || !limit.Numeric() || limit.MaxField == field.Name || limit == field {
			l.fault(at.key(field.Name), "the max of %s must be a number or another number's name, not %q.%s",
				field.Name, field.MaxField, text.Suggest(field.MaxField, layout.Names()))
		}
	}
	return layout
}

func (l *loader) readFields(r *reader) []*rules.Field {
	var fields []*rules.Field
	for _, e := range r.merged("fields") {
		fields = append(fields, l.readField(e))
	}
	return fields
}

// readField reads { TYPE, "what it means", … }, or a bare default.
func (l *loader) readField(e entry) *rules.Field {
	if t, ok := e.value.(*lua.LTable); ok {
		if first, ok := t.RawGetInt(1).(lua.LString); ok && (slices.Contains(rules.FieldTypes, text.Unmarked(string(first))) || hasNames(t) ||
			len(first) > 3 && text.Nearest(string(first), rules.FieldTypes) != "" && t.Len() <= 2) {
			r, _ := l.readTable(e, "the field "+e.key, 2)
			r.entries = append(r.entries, e.as("type", first))
			if doc := t.RawGetInt(2); doc != lua.LNil {
				r.entries = append(r.entries, e.as("text", doc))
			}
			return l.readSpec(e.key, r)
		}
	}
	v, _ := l.convert(e)
	field := rules.NewField(e.key, typeOf(v), text.Text{})
	field.Default = v
	return field
}

func hasNames(t *lua.LTable) bool {
	key, _ := t.Next(lua.LNumber(t.Len()))
	return key != lua.LNil
}

func typeOf(v value.Value) rules.FieldType {
	switch {
	case v.Type == value.Number && v.Num == float64(v.Int()):
		return rules.Integer
	case v.Type == value.List && len(v.Items()) == 0:
		return rules.Any // {} may become a list or a map
	}
	return map[value.Type]rules.FieldType{value.Number: rules.Number, value.Bool: rules.Boolean, value.String: rules.Text,
		value.Text: rules.Text, value.List: rules.List, value.Map: rules.Map, value.Function: rules.Function}[v.Type]
}

func (l *loader) readSpec(id string, r *reader) *rules.Field {
	field := rules.NewField(id, rules.FieldType(slices.Index(rules.FieldTypes, r.oneOf("type", rules.FieldTypes...))), r.text("text"))
	field.Label, field.Signature, field.Values, field.Of = r.text("name"), r.str("signature"), r.strings("values"), r.str("of")
	if plain := text.Unmarked(field.Of); slices.Contains(rules.FieldTypes, plain) {
		field.Of = plain
	}
	field.Required, field.Hidden = r.boolean("required", false), r.boolean("hidden", false)
	field.Elastic, field.Travels = r.boolean("elastic", false), r.boolean("travels", false)
	if e, given := r.entry("secret"); given && e.value != lua.LFalse {
		if field.Secret = rules.Secrecy(max(slices.Index(rules.Secrecies, text.Unmarked(lua.LVAsString(e.value))), 0)); field.Secret == rules.NotSecret {
			l.fault(e.at, `secret says who knows %s: write secret = "gm", or secret = "owner" for its creature's player too`, id)
		}
	}
	if low := r.typed("min", rules.Number); !low.IsNil() {
		field.Min = low.Num
	}
	if e, _ := r.entry("max"); e.value.Type() == lua.LTString {
		field.MaxField = r.str("max")
	} else if high := r.typed("max", rules.Number); !high.IsNil() {
		field.Max = high.Num
	}
	if e, given := r.entry("default"); e.value.Type() == lua.LTFunction && field.Type != rules.Function {
		field.Compute = r.function("default")
	} else if given {
		field.Default, _ = l.accept(e.as(id, e.value), field)
	}
	if field.Of != "" && field.ItemType() == rules.ID && !l.rules.IsGroup(field.Of) {
		l.fault(r.at("of"), "there is no kind %q.%s", field.Of, text.Suggest(field.Of, l.rules.KindIDs()))
		field.Of = ""
	}
	r.finish()
	return field
}

func (l *loader) buildOption(d *draft) *rules.Field {
	r := l.read(d)
	if slices.Contains([]string{"seed", "encounter", "control"}, d.id) {
		l.fault(d.at, "%q cannot name an option, since /game uses that word", d.id)
	}
	if _, typed := r.entry("type"); !typed {
		fieldType := typeOf(r.value("default"))
		if r.str("of") != "" {
			fieldType = rules.ID
		} else if fieldType == rules.Text || len(r.strings("values")) > 0 {
			fieldType = rules.String
		}
		r.entries = append(slices.Clip(r.entries), entry{key: "type", value: lua.LString(fieldType.String()), at: d.at})
	}
	offered := r.boolean("offered", false)
	field := l.readSpec(d.id, r)
	if field.Offered = offered && len(field.Values) > 0; offered && !field.Offered {
		l.fault(r.at("offered"), "only an option with values = { … } can be offered")
	}
	if field.Default.IsNil() && len(field.Values) > 0 {
		field.Default = value.OfString(field.Values[0])
	}
	return field
}
