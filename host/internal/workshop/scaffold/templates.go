package scaffold

import (
	"cmp"
	"embed"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

//go:embed templates
var templates embed.FS

func builtIn(name string) string {
	content, _ := templates.ReadFile("templates/" + name + ".tmpl")
	return string(content)
}

// Declarations are what can be written for any game besides its kinds.
var Declarations = []string{"action", "option", "bot"}

// templateFor finds the kind that a person means, and gives its own template or one made from its fields.
func templateFor(r *rules.Rules, typed string) (string, rules.Template, error) {
	kind := r.SearchKind(typed)
	if key := text.Key(typed); kind == nil && slices.Contains(Declarations, key) {
		return key, rules.Template{Lua: builtIn(key + ".lua"), Play: builtIn(key + ".play")}, nil
	}
	if kind == nil || kind == r.Game {
		known := slices.Concat(r.KindIDs()[1:], Declarations, []string{"pack", "game", "types"})
		return "", rules.Template{}, text.T("%s has no kind %q.%s There are: %s.", "%s n’a pas de type « %s ».%s Il y a : %s.").
			F(r.ID, text.Clip(typed), text.Suggest(typed, known), strings.Join(known, ", "))
	}
	return kind.ID, rules.Template{Lua: cmp.Or(kind.Template.Lua, exampleOf(r, kind)), Play: cmp.Or(kind.Template.Play, testOf(kind))}, nil
}

func oneLine(t text.Text) string { return strings.Join(strings.Fields(t.In(text.English)), " ") }

// exampleOf gives the required fields a value, and offers the others as comments.
func exampleOf(r *rules.Rules, kind *rules.Kind) string {
	var out strings.Builder
	if !kind.Text.Empty() {
		fmt.Fprintf(&out, "-- %s\n", oneLine(kind.Text))
	}
	fmt.Fprintf(&out, "%s \"{id}\" {\n  name = \"{name}\",\n  text = \"Say here what it is.\",\n", kind.ID)
	var model *rules.Definition
	if shown := slices.DeleteFunc(slices.Clone(kind.Definitions), (*rules.Definition).Hidden); len(shown) > 0 {
		model = shown[0]
	}
	if model != nil && !kind.Check.IsNil() && kind != r.Encounter {
		fmt.Fprintf(&out, "  like = %q, -- it starts from that one\n", model.ID)
	}
	for _, field := range kind.Layout.Visible() {
		needed := field.Required || field == kind.Health && field.Default.IsNil() && field.Compute.IsNil() && field.MaxField == "" ||
			kind == r.Encounter && field.Slot == rules.SlotFoes
		if !needed && (field.Hidden || field.Type == rules.Entity || field.Slot <= rules.SlotHidden ||
			field.Host && kind != r.Effect && kind != r.Encounter) {
			continue
		}
		line := field.Name + " = " + sampleOf(r, field, model) + ","
		if !needed {
			line = "-- " + line
		}
		if !field.Text.Empty() {
			line += " -- " + oneLine(field.Text)
		}
		out.WriteString("  " + line + "\n")
	}
	if kind == r.Rule || kind == r.Effect {
		out.WriteString("  on_turn_start = function(self, turn)\n    game:say(\"{1} is at work on {2}.\", self, turn.creature)\n  end,\n")
	}
	return out.String() + "}\n"
}

// sampleOf is Lua for a value that suits a field: an existing definition's, the default, or the simplest.
func sampleOf(r *rules.Rules, field *rules.Field, model *rules.Definition) string {
	v := field.Default
	if model != nil {
		v = model.Values[field.Slot]
	}
	switch {
	case v.Type == value.Number:
		return value.FormatNumber(v.Num)
	case v.Type == value.String && !strings.Contains(v.Str(), "\n"):
		return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(v.Str()) + `"`
	case field.Numeric():
		return value.FormatNumber(min(max(3, field.Min), field.Max))
	case field.Type == rules.Boolean:
		return "true"
	case field.Type == rules.Function:
		return "function(" + parameters(field.Signature) + ") end"
	case field.Type == rules.Dice:
		return `"1d6"`
	case field.Type == rules.List && field.ItemType() == rules.ID:
		return "{ " + someID(r, field.Of) + " }"
	case field.Type == rules.List || field.Type == rules.Map:
		return "{}"
	case len(field.Values) > 0:
		return strconv.Quote(field.Values[0])
	case field.Type == rules.ID && field.Of != "":
		return cmp.Or(someID(r, field.Of), `"{id}"`)
	}
	return `"something"`
}

// someID is the quoted id of a definition of a group, a foe's if it is of creatures, or "".
func someID(r *rules.Rules, group string) string {
	for _, def := range r.Definitions(group) {
		if !def.Hidden() && (group != rules.AnyCreature || def.Kind.Side == rules.Foes) {
			return strconv.Quote(def.ID)
		}
	}
	return ""
}

// parameters takes the names out of a LuaCATS signature.
func parameters(signature string) string {
	_, inside, _ := strings.Cut(signature, "(")
	inside, _, _ = strings.Cut(inside, ")")
	var names []string
	for part := range strings.SplitSeq(inside, ",") {
		if name, _, typed := strings.Cut(part, ":"); typed && (name == "..." || likeAnID.MatchString(strings.Trim(name, " ?"))) {
			names = append(names, strings.Trim(name, " ?"))
		}
	}
	return cmp.Or(strings.Join(names, ", "), "self")
}

func testOf(kind *rules.Kind) string {
	play := "# It is part of the game. Add what you would type, with /expect lines in between.\n/game {game} control=manual\n"
	if kind.Creature {
		return play + "/spawn " + kind.ID + ":{id} as=subject\n/lua subject.definition.id\n/expect says {id}\n"
	}
	return play + "/info " + kind.ID + ":{id}\n/expect says " + kind.ID + ":{id}\n"
}
