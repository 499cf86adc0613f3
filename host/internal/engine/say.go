package engine

import (
	"slices"
	"strconv"
	"strings"

	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Silent reports whether whatever is said now would be lost, so that it need not be put together.
func (g *Game) Silent() bool { return g.Quiet || g.run.looking > 0 }

// Log writes a line that has no blanks.
func (g *Game) Log(style state.Style, line text.Text) {
	if !g.Quiet && (!line.Empty() || style == state.Mark) {
		g.World.Log = g.World.Log.Append(style, state.Message{Template: line})
	}
}

// Say writes a script's line.
func (g *Game) Say(style state.Style, message state.Message) {
	if !g.Silent() && !message.Template.Empty() {
		// A line costs enough that a loop cannot fill the log, or the screen, within one step.
		g.Scripts.Charge(200 + len(message.Template.EN) + len(message.Template.FR))
		g.World.Log = g.World.Log.Append(style, message)
	}
}

// Message finds what goes in a template's blanks: {1} is the first of args, and {name} a member of it.
func (g *Game) Message(template text.Text, args []value.Value) state.Message {
	message := state.Message{Template: template}
	if len(args) == 0 {
		return message
	}
	for _, rest := range []string{template.EN, template.FR} {
		for {
			_, key, after, found := state.CutBlank(rest)
			if rest = after; !found {
				break
			}
			at := slices.IndexFunc(message.Blanks, func(b state.Blank) bool { return b.Key == key })
			if at < 0 {
				at = len(message.Blanks)
				message.Blanks = append(message.Blanks, state.Blank{Key: key, Value: g.Words(g.blank(key, args))})
			}
			g.Scripts.Charge(at + len(message.Blanks[at].Value.EN) + len(message.Blanks[at].Value.FR))
		}
	}
	return message
}

func (g *Game) blank(key string, args []value.Value) value.Value {
	path := strings.Split(key, ".")
	v := args[0]
	if n, err := strconv.Atoi(path[0]); err == nil {
		if n < 1 || n > len(args) {
			g.fail(text.Plain("the text has {%s}, but only %d value(s) follow it.").F(key, len(args)))
		}
		v, path = args[n-1], path[1:]
	}
	for _, name := range path {
		member, known := g.Member(v, name)
		if member.IsNil() && !slices.Contains(known, name) {
			g.fail(text.Plain("the text has {%s}, but what follows it has no %q.%s").F(key, name, text.Suggest(name, known)))
		}
		v = member
	}
	return v
}

// Member reads a field of a map, a record, an entity or a definition. When that is nil, it lists the names that exist.
func (g *Game) Member(v value.Value, name string) (member value.Value, known []string) {
	switch v.Type {
	case value.Entity:
		e := g.Entity(v.Entity())
		if field := e.Def.Layout.Field(name); field != nil {
			return e.Get(field.Slot), []string{name}
		}
		links := map[string]value.Value{"id": value.OfString(e.Word()), "owner": value.OfEntity(e.Owner), "bearer": value.OfEntity(e.Bearer)}
		return links[name], append(e.Def.Layout.Names(), "id", "owner", "bearer")
	case value.Definition:
		def := g.Definition("", v)
		if field := def.Layout.Field(name); field != nil {
			return def.Values[field.Slot], []string{name}
		} else if name == "id" {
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
	return v.Get(name), known
}

// Words is how a value reads in a sentence.
func (g *Game) Words(v value.Value) text.Text {
	switch v.Type {
	case value.Bool:
		if v.True() {
			return text.T("yes", "oui")
		}
		return text.T("no", "non")
	case value.Entity:
		return g.Label(v.Entity())
	case value.Definition:
		if def := g.Rules.Named(v.Name()); def != nil {
			return def.Name()
		}
		return text.Plain(v.Name().ID)
	case value.List:
		return enumerate(v.Items(), g.Words)
	case value.Map:
		return text.Plain("{%s}").F(enumerate(v.Pairs(), func(pair value.Pair) text.Text {
			if pair.Key.Type != value.String {
				return g.Words(pair.Value)
			}
			return text.Plain("%s=%s").F(pair.Key.Str(), g.Words(pair.Value))
		}))
	case value.Function, value.Record:
		return v.Describe()
	}
	return v.Text()
}

// enumerate joins items with commas. It stops past 1 MiB: a list can name one creature, however long its name, a million times.
func enumerate[T any](items []T, words func(T) text.Text) text.Text {
	const longest = 1 << 20
	parts, length := make([]text.Text, 0, len(items)), 0
	for _, item := range items {
		if length > longest {
			parts = append(parts, text.Plain("…"))
			break
		}
		part := words(item)
		parts, length = append(parts, part), length+max(len(part.EN), len(part.FR))
	}
	return text.Join(", ", parts...)
}
