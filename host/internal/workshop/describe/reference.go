package describe

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"rulehost/host/internal/binding"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

const generated = "<!-- Generated from the declarations by: go test ./host/internal/workshop/describe -update -->\n"

type page struct{ strings.Builder }

func (p *page) paragraph(format string, args ...any) { fmt.Fprintf(p, "\n"+format+"\n", args...) }

// table writes rows under a heading row, or nothing if there is none.
func (p *page) table(heading string, rows [][]string) {
	if len(rows) == 0 {
		return
	}
	p.paragraph("| %s |\n|%s", heading, strings.Repeat("---|", len(rows[0])))
	for _, row := range rows {
		for _, cell := range row {
			p.WriteString("| " + strings.ReplaceAll(cell, "|", `\|`) + " ")
		}
		p.WriteString("|\n")
	}
}

func code(s string) string {
	if s == "" {
		return ""
	}
	return "`" + s + "`"
}

// HostReference is the Markdown page of what every game has.
func HostReference() string {
	p, r := &page{}, rules.New()
	p.WriteString(generated)
	p.paragraph("# Reference: the host")
	p.paragraph("What the scripts of every game can use. [The Lua interface](../lua.md) explains it, and each game's page in this folder adds its own.")
	p.paragraph("A `Text` is a string or `{ en = \"…\", fr = \"…\" }`. A `Label` is a text, [with a purpose or not](../lua.md#dice). An `Id` is `\"id\"`, `\"kind:id\"` or a definition. An `Outcome` is `\"won\"`, `\"lost\"` or `\"fled\"`.")
	for _, on := range []string{"Game", "Entity", "Creature", "Thing", "Event", "DiceEvent"} {
		var fields, methods [][]string
		for _, member := range binding.Members() {
			if member.On == on && member.Method {
				methods = append(methods, []string{code(member.Name + strings.TrimPrefix(member.Type, "fun")), member.Text})
			} else if member.On == on {
				fields = append(fields, []string{code(member.Name), code(member.Type), member.Text})
			}
		}
		p.paragraph("## %s", on)
		p.table("field | type | meaning", fields)
		p.table("method | does", methods)
	}
	common := len(rules.CommonLayout().Fields)
	p.paragraph("## Fields of every definition")
	p.fields(rules.CommonLayout().Fields)
	p.paragraph("## Fields of every creature")
	p.fields(rules.CreatureLayout().Fields[common:])
	p.paragraph("## Fields of every thing")
	p.fields(rules.ThingLayout().Fields[common:])
	p.paragraph("## Fields of every encounter")
	p.fields(r.Encounter.Layout.Fields[common:])
	p.paragraph("## Events")
	var rows [][]string
	for _, event := range r.Host.All() {
		rows = append(rows, []string{code(event.Roles[0].Handler), codes(event.Layout.Names()), oneLine(event.Text)})
	}
	p.table("handler | fields | when", rows)
	return p.String()
}

func codes(words []string) string { return code(strings.Join(words, "`, `")) }

func (p *page) fields(fields []*rules.Field) {
	var rows [][]string
	for _, field := range fields {
		rows = append(rows, []string{code(field.Name), accepted(field), defaultOf(field), oneLine(field.Text)})
	}
	p.table("field | takes | default | meaning", rows)
}

func accepted(field *rules.Field) string {
	said := field.Type.String()
	switch {
	case field.Signature != "":
		return code(field.Signature)
	case len(field.Values) > 0 && field.Type == rules.List:
		said += " of " + codes(field.Values)
	case len(field.Values) > 0:
		said = codes(field.Values)
	case field.Of != "":
		said += " of " + field.Of
	}
	low, high := field.Bounds()
	if !low.IsNil() {
		said += ", from " + oneLine(low.Text())
	}
	if !high.IsNil() {
		said += ", up to " + oneLine(high.Text())
	}
	return said
}

func defaultOf(field *rules.Field) string {
	switch v := field.Default; {
	case field.Required:
		return "required"
	case !field.Compute.IsNil():
		return "worked out"
	case v.Type == value.Function:
		return "a function"
	case v.Type == value.List:
		var items []string
		for _, item := range v.Items() {
			items = append(items, oneLine(item.Text()))
		}
		return codes(items)
	case v.True() && v.Type != value.Map:
		return code(oneLine(v.Text()))
	}
	return ""
}

// GameReference is the Markdown page of what a game declares.
func GameReference(r *rules.Rules) string {
	p := &page{}
	p.WriteString(generated)
	p.paragraph("# Reference: %s", oneLine(r.Name))
	p.paragraph("What `%s` adds to [the host](host.md). [Its own page](../%[1]s.md) has the rules, and `rulehost list %[1]s KIND` the content.", r.ID)
	p.paragraph("## Kinds")
	for _, kind := range r.Kinds {
		p.kind(kind)
	}
	p.paragraph("## Events")
	for _, event := range r.Events {
		p.event(event)
	}
	var rows [][]string
	for _, purpose := range r.Purposes {
		rows = append(rows, []string{code(purpose.ID), oneLine(purpose.Text)})
	}
	p.paragraph("## Rolls")
	p.paragraph("The `purpose` of each roll, for [`on_dice`](../lua.md#dice).")
	p.table("purpose | the roll", rows)
	p.paragraph("## Actions")
	rows = nil
	for _, action := range r.Actions {
		rows = append(rows, []string{code(engine.Usage(action.ID, action)), oneLine(action.Text)})
	}
	p.table("typed as | does", rows)
	p.paragraph("## Options")
	p.fields(r.Options)
	p.paragraph("## Bots")
	rows = nil
	for _, bot := range r.Bots {
		rows = append(rows, []string{code(bot.ID), oneLine(bot.Text)})
	}
	p.table("bot | plays", rows)
	return p.String()
}

func (p *page) kind(kind *rules.Kind) {
	fields := slices.DeleteFunc(kind.Layout.Visible(), func(field *rules.Field) bool { return field.Host })
	var methods [][]string
	for _, method := range kind.Methods {
		if kind.Like == nil || kind.Like.Method(method.Name) == nil {
			methods = append(methods, []string{code(method.Name + withoutSelf(method.Signature)), oneLine(method.Text)})
		}
	}
	if len(fields)+len(methods) == 0 && kind.Origin.File == "" {
		return
	}
	about := kind.Text
	if kind.Like != nil {
		about = text.Join(" ", about, text.Plain("It has the methods of `"+kind.Like.ID+"`."))
	}
	p.paragraph("### `%s`", kind.ID)
	p.paragraph("%s", oneLine(about))
	p.fields(fields)
	p.table("method | does", methods)
}

func withoutSelf(signature string) string {
	rest, isMethod := strings.CutPrefix(signature, "fun(self")
	if end := strings.IndexAny(rest, ",)"); isMethod && end >= 0 {
		return "(" + strings.TrimPrefix(rest[end:], ", ")
	}
	return strings.TrimPrefix(signature, "fun")
}

func (p *page) event(event *rules.Event) {
	var heard []string
	for _, role := range event.Roles {
		who := "everyone"
		if role.Slot != rules.Everyone {
			who = "its " + code(event.Layout.Fields[role.Slot].Name)
		}
		heard = append(heard, "by "+who+" as "+code(role.Handler))
	}
	about := oneLine(event.Text) + " Heard " + strings.Join(heard, ", ") + "."
	if !slices.Equal(event.Phases, rules.UsualPhases) {
		about += " Phases: " + codes(event.Phases) + "."
	}
	p.paragraph("### `%s`", event.ID)
	p.paragraph("%s", about)
	p.fields(event.Layout.Visible())
}

// HostNames lists every name that the host offers to scripts.
func HostNames() []string {
	names := GameNames(rules.New())
	for _, member := range binding.Members() {
		names = append(names, member.On+"."+member.Name)
	}
	for _, word := range pack.Declarations {
		names = append(names, "constructor "+word)
	}
	return names
}

// GameNames lists every name of a game that a pack may rely on.
func GameNames(r *rules.Rules) []string {
	names := map[string]bool{}
	add := func(prefix string, words ...string) {
		for _, word := range words {
			names[prefix+word] = true
		}
	}
	for _, kind := range r.Kinds {
		add("kind ", kind.ID)
		add("field "+kind.ID+".", kind.Layout.Names()...)
		for _, method := range kind.Methods {
			add("method "+kind.ID+":", method.Name)
		}
		for _, def := range kind.Definitions {
			add("definition "+kind.ID+":", def.ID)
		}
	}
	for handler, role := range r.Handlers {
		add("handler ", handler)
		add("event "+role.Event.ID+".", role.Event.Layout.Names()...)
	}
	for _, action := range r.Actions {
		add("action ", action.ID)
		add("parameter "+action.ID+".", action.Args.Names()...)
	}
	for _, bot := range r.Bots {
		add("bot ", bot.ID)
	}
	return slices.Sorted(maps.Keys(names))
}
