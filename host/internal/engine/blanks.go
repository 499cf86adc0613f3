package engine

import (
	"slices"
	"strconv"
	"strings"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Message finds what goes in a template's blanks: {1} is the first of args, and {name} a member of it.
func (lg *Log) Message(template text.Text, args []value.Value) state.Message {
	message := state.Plain(template)
	if len(args) == 0 {
		return message
	}
	for _, rest := range []string{template.EN, template.FR} {
		for {
			_, key, after, found := state.CutBlank(rest)
			if rest = after; !found {
				break
			}
			at := message.Find(key)
			if at < 0 {
				if at = len(message.Blanks); at == 0 {
					message.Blanks = make([]state.Blank, 0, min(len(args), strings.Count(rest, "{")+1))
				}
				message.Blanks = append(message.Blanks, lg.blank(key, args))
			}
			lg.Scripts.Charge(at + len(message.Blanks[at].Value.EN) + len(message.Blanks[at].Value.FR))
		}
	}
	return message
}

// Compose is Message for a template that may be a phrase, whose own blanks are filled already.
func (lg *Log) Compose(template value.Value, args []value.Value) state.Message {
	if phrase, guarded := template.Object().(*state.Message); guarded {
		return *phrase
	}
	return lg.Message(template.Text(), args)
}

// Phrase fills a template in, as a value that stays guarded wherever it is shown.
func (lg *Log) Phrase(template text.Text, args ...value.Value) value.Value {
	return Phrase(lg.Message(template, args))
}

// Phrase is a message as a value: a plain text, unless some viewer would read it otherwise.
func Phrase(message state.Message) value.Value {
	if message.Guarded() {
		return value.OfPhrase(new(message))
	}
	return value.OfText(message.Text())
}

// Health is a text about a creature's health, which those who do not know it read as its condition.
func (lg *Log) Health(id ID, exact state.Message) value.Value {
	e := lg.Entity(id)
	if e.Def.Kind.Health == nil {
		return Phrase(exact)
	}
	blank := state.Blank{Key: "1", Value: exact.Text(), Inner: &exact, For: lg.World.Knowers(e, e.Def.Layout.Fields[e.Def.Kind.Health.Slot])}
	if lg.World.Rough(e) {
		blank.Instead = e.Condition().Text()
	}
	if blank.For == nil {
		return Phrase(exact)
	}
	return Phrase(state.Message{Template: text.Plain("{1}"), Blanks: []state.Blank{blank}})
}

func (lg *Log) blank(key string, args []value.Value) state.Blank {
	if n := int(key[0] - '0'); len(key) == 1 && n >= 1 && n <= min(len(args), 9) {
		blank := lg.facts(args[n-1])
		blank.Key = key
		return blank
	}
	path := strings.Split(key, ".")
	v := args[0]
	if n, err := strconv.Atoi(path[0]); err == nil {
		if n < 1 || n > len(args) {
			lg.fail(text.Fault("the text has {%s}, but only %d value(s) follow it.").F(key, len(args)))
		}
		v, path = args[n-1], path[1:]
	}
	// source holds what was learnt on the way to the value: whose field it is, and who may know each one that was passed.
	var source state.Blank
	for _, name := range path {
		member, known := lg.Member(v, name)
		if member.IsNil() && !slices.Contains(known, name) && !slices.Contains(known, text.Unmarked(name)) {
			lg.fail(text.Fault("the text has {%s}, but what follows it has no %q.%s").F(key, name, text.Suggest(name, known)))
		}
		if holder := lg.named(v); holder.ID != "" {
			source.Kind, source.ID, source.Field, source.Unseen = holder.Kind, holder.ID, name, source.Unseen || holder.Unseen
			if source.For = source.For.Within(lg.knowers(v, name)); holder.Unseen {
				source.For = source.For.Within(holder.For)
			}
		}
		v = member
	}
	blank := lg.facts(v)
	if blank.ID == "" {
		blank.Kind, blank.ID, blank.Field = source.Kind, source.ID, source.Field
	}
	blank.Key, blank.For, blank.Unseen = key, blank.For.Within(source.For), blank.Unseen || source.Unseen
	return blank
}

// knowers is who may read a member of an entity or a definition.
func (lg *Log) knowers(of value.Value, name string) *state.Audience {
	if e := lg.Entity(of.Entity()); e != nil {
		if field := e.Def.Layout.Field(name); field != nil {
			return lg.World.Knowers(e, field)
		}
	} else if field := lg.Entities.Definition(rules.AnyKind, of).Layout.Field(name); field != nil && field.Secret != rules.NotSecret {
		return state.GMOnly
	}
	return nil
}

// named is the blank, without its words, for an entity or a definition. It is empty for any other value.
func (lg *Log) named(v value.Value) state.Blank {
	if v.Type == value.Definition {
		return state.Blank{Kind: v.Name().Kind, ID: v.Name().ID}
	}
	e := lg.Entity(v.Entity())
	if e == nil {
		return state.Blank{}
	}
	blank := state.Blank{Kind: e.Def.Kind.ID, ID: e.Word(), For: lg.World.Knowers(e, e.Def.Layout.Fields[rules.SlotName])}
	if e.Def.Kind.Creature {
		blank.Kind = rules.AnyCreature
	}
	if holder := lg.World.Holder(e); holder != nil && holder.Unseen && e.Bearer == 0 {
		blank.For, blank.Unseen = lg.Secrets.seers(holder), true
	}
	return blank
}

// facts is the blank for a value.
func (lg *Log) facts(v value.Value) state.Blank {
	if lg.Quiet && lg.Viewer == nil {
		return state.Blank{Value: lg.Words(v)}
	}
	blank := lg.named(v)
	if phrase, guarded := v.Object().(*state.Message); guarded {
		lg.mustNest(phrase)
		return state.Blank{Value: phrase.Text(), Inner: phrase}
	} else if v.Type == value.Number {
		blank.Number = new(v.Num)
	}
	blank.Value = lg.Words(v)
	const mostItems = 1000
	if items := v.Items(); slices.ContainsFunc(items, lg.guarded) {
		for _, item := range items[:min(len(items), mostItems)] {
			blank.Items = append(blank.Items, lg.facts(item))
		}
	} else if v.Type == value.Map && lg.guarded(v) {
		blank.For = state.GMOnly
	}
	return blank
}

// mustNest pays for putting a phrase in another, and refuses one so deep that a save of it could not be read.
func (lg *Log) mustNest(phrase *state.Message) {
	const deepest, bytesPerInstruction = 1000, 16
	size, depth := phrase.Measure()
	if lg.Scripts.ChargeAside(size / bytesPerInstruction); depth > deepest || size > mostLogAtOnce {
		lg.fail(text.T("too many texts lie inside this one: join fewer of them, or give a list.", "trop de textes sont imbriqués dans celui-ci : joignez-en moins, ou donnez une liste."))
	}
}

// guarded reports whether a value holds what not everyone may read.
func (lg *Log) guarded(v value.Value) bool {
	return v.Has(func(v value.Value) bool { return isPhrase(v) || v.Type == value.Entity && lg.named(v).For != nil })
}

// Member reads a field of a map, a record, an entity or a definition. When that is nil, it lists the names that exist.
func (lg *Log) Member(v value.Value, name string) (member value.Value, known []string) {
	plain := text.Unmarked(name)
	switch v.Type {
	case value.Entity:
		e := lg.Entity(v.Entity())
		if field := e.Def.Layout.Field(name); field != nil && field.Slot == rules.SlotText {
			return lg.World.Text(e), []string{name}
		} else if field != nil {
			return e.Get(field.Slot), []string{name}
		}
		links := map[string]value.Value{"id": value.OfString(e.Word()), "owner": value.OfEntity(e.Owner), "bearer": value.OfEntity(e.Bearer)}
		return links[plain], append(e.Def.Layout.Names(), "id", "owner", "bearer")
	case value.Definition:
		def := lg.Entities.Definition("", v)
		if field := def.Layout.Field(name); field != nil {
			return def.Values[field.Slot], []string{name}
		} else if plain == "id" {
			return def.IDValue, nil
		}
		return member, def.Layout.Names()
	case value.Record:
		r, _ := v.Object().(*Record)
		if field := r.Layout.Field(name); field != nil {
			return r.Values[field.Slot], []string{name}
		}
		return member, r.Layout.Names()
	}
	for _, pair := range v.Pairs() {
		known = append(known, pair.Key.Str())
	}
	if member = v.Get(name); member.IsNil() {
		member = v.Get(plain)
	}
	return member, known
}
