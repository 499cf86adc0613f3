// Package describe turns a game's declarations into what people and editors read: the LuaCATS
// type file, the reference tables and the list of the interface's names.
package describe

import (
	_ "embed" // for the part of the type file that is the same in every game
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"rulehost/host/internal/binding"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
)

const typesHeader = "---@meta\n-- Written by `rulehost new types`, for the Lua language server. It is never run.\n"

//go:embed declarations.lua.tmpl
var declarations string

// IsTypes reports whether a file was written by Types.
func IsTypes(content string) bool {
	return strings.HasPrefix(strings.ReplaceAll(content, "\r", ""), typesHeader)
}

type typeFile struct {
	strings.Builder
	r *rules.Rules
	// signatures holds those that scripts wrote, which may name types of their own.
	signatures []string
}

// Types is the LuaCATS file of a game. Beside is the Lua source that the editor will see with it, whose own types it leaves alone.
func Types(r *rules.Rules, beside string) string {
	f := &typeFile{r: r}
	f.WriteString(typesHeader + "\n" + declarations)
	f.hostClasses()
	for _, kind := range r.Kinds {
		f.kindClass(kind)
	}
	for _, event := range events(r) {
		f.eventClass(event)
	}
	f.handlers()
	for _, kind := range r.Kinds[1:] {
		f.constructor(kind)
	}
	f.amenders()
	f.line("\n---@type game\ngame = nil")
	f.foreignTypes(beside)
	return f.String()
}

func (f *typeFile) line(format string, args ...any) { fmt.Fprintf(f, format+"\n", args...) }

func oneLine(t text.Text) string {
	return strings.Join(strings.Fields(text.Safe(t.In(text.English))), " ")
}

func (f *typeFile) class(doc text.Text, name string) {
	if f.line(""); !doc.Empty() {
		f.line("---%s", oneLine(doc))
	}
	f.line("---@class %s", name)
}

var identifier = regexp.MustCompile(`^[A-Za-z_]\w*\??$`)

func (f *typeFile) field(name, luaType string, doc text.Text) {
	if !identifier.MatchString(name) {
		return
	}
	// The word public keeps a field such as "private" from being read as a scope.
	if slices.Contains([]string{"public", "private", "protected", "package"}, strings.TrimSuffix(name, "?")) {
		name = "public " + name
	}
	f.line("---@field %s", strings.TrimSuffix(name+" "+luaType+" # "+oneLine(doc), " # "))
}

// withSelf adds the receiver to a signature.
func withSelf(signature, class string) string {
	return strings.Replace(strings.Replace(signature, "fun(", "fun(self: "+class+", ", 1), ", )", ")", 1)
}

// hostClasses has a class for what the host gives to each sort of entity. Creature, Thing and Entity stand for any kind of their sort.
func (f *typeFile) hostClasses() {
	for _, on := range []struct{ group, class, parent string }{
		{"Entity", "BaseEntity", ""}, {"Creature", "BaseCreature", ": BaseEntity"}, {"Thing", "BaseThing", ": BaseEntity"},
		{"Game", "Game", ": BaseEntity"}, {"Event", "Event", ""}, {"DiceEvent", "DiceEvent", ": Event"},
	} {
		f.class(text.Text{}, on.class+on.parent)
		for _, member := range binding.Members() {
			if member.On == on.group && member.Method {
				f.field(member.Name, withSelf(member.Type, on.class), text.Plain(member.Text))
			} else if member.On == on.group {
				f.field(member.Name, member.Type, text.Plain(member.Text))
			}
		}
	}
	f.line("")
	for _, alias := range [][2]string{{"Creature", rules.AnyCreature}, {"Thing", rules.AnyThing}, {"Entity", rules.AnyKind}} {
		var classes []string
		for _, kind := range f.r.Kinds {
			if kind.In(alias[1]) {
				classes = append(classes, kind.ID)
			}
		}
		if len(classes) == 0 {
			classes = []string{"Base" + alias[0]}
		}
		f.line("---@alias %s %s", alias[0], strings.Join(classes, "|"))
	}
}

func (f *typeFile) kindClass(kind *rules.Kind) {
	parent := "BaseEntity"
	switch {
	case kind.Like != nil:
		parent = kind.Like.ID
	case kind.Creature:
		parent = "BaseCreature"
	case kind.Thing:
		parent = "BaseThing"
	case kind == f.r.Game:
		parent = "Game"
	}
	f.class(kind.Text, kind.ID+": "+parent)
	seen := map[string]bool{"text": kind == f.r.Game} // on the game, it is the host's method
	for _, field := range kind.Layout.Visible() {
		if !seen[field.Name] {
			f.field(field.Name, f.typeOf(field), field.Text)
		}
		seen[field.Name] = true
	}
	for _, method := range kind.Methods {
		seen[method.Name] = true
		f.field(method.Name, f.function(method.Signature), method.Text)
	}
	for _, def := range kind.Definitions {
		for _, field := range def.Layout.Visible() {
			if !seen[field.Name] {
				seen[field.Name] = true
				f.field(field.Name, "any", text.Plain("A field of "+def.ID+"'s own."))
			}
		}
	}
}

func (f *typeFile) function(signature string) string {
	if signature == "" {
		return "function"
	}
	f.signatures = append(f.signatures, signature)
	return oneLine(text.Plain(signature))
}

func (f *typeFile) typeOf(field *rules.Field) string {
	switch {
	case field.Type == rules.Function:
		return f.function(field.Signature)
	case field.Type == rules.List && field.ItemType() == rules.String:
		return "string[]"
	case field.Type == rules.String && len(field.Values) > 0:
		var words []string
		for _, word := range field.Values {
			words = append(words, strconv.Quote(word))
		}
		return strings.Join(words, "|")
	}
	return [...]string{rules.Any: "any", rules.Integer: "integer", rules.Number: "number", rules.Boolean: "boolean", rules.String: "string",
		rules.Text: "Text", rules.Dice: "string|integer", rules.ID: "string", rules.Entity: "Entity", rules.List: "any[]", rules.Map: "table"}[field.Type]
}

// events lists the host's events that a game has kept, then its own.
func events(r *rules.Rules) []*rules.Event {
	return append(slices.DeleteFunc(r.Host.All(), func(e *rules.Event) bool { return r.Event(e.ID) != nil }), r.Events...)
}

// luaTypes are the names that the language server keeps for itself.
var luaTypes = strings.Fields("any nil boolean true false number integer string table function thread userdata unknown self fun end return")

// eventClassName is an event's id, unless that names something else.
func (f *typeFile) eventClassName(event *rules.Event) string {
	if f.r.Kind(event.ID) != nil || slices.Contains(luaTypes, event.ID) {
		return event.ID + "_event"
	}
	return event.ID
}

func (f *typeFile) eventClass(event *rules.Event) {
	parent := ": Event"
	if event == f.r.Host.Dice {
		parent = ": DiceEvent"
	}
	f.class(event.Text, f.eventClassName(event)+parent)
	for _, field := range event.Layout.Visible() {
		f.field(field.Name, f.typeOf(field), field.Text)
	}
}

func (f *typeFile) handlers() {
	f.class(text.Plain("A handler that names its phase."), "PhasedHandler")
	f.line("---@field phase? string\n---@field reentrant? boolean\n---@field run fun(self: any, event: any)")
}

func (f *typeFile) constructor(kind *rules.Kind) {
	f.class(text.Text{}, kind.ID+".definition")
	f.field("like?", "string", text.Plain("The id of another to start from."))
	f.field("fields?", "table<string, any>", text.Plain("Fields of its own, with their first values."))
	for _, field := range kind.Layout.Visible() {
		luaType := f.typeOf(field)
		if field.Type == rules.Function {
			luaType = "false|" + luaType
		}
		f.field(field.Name+"?", luaType, field.Text)
	}
	for _, handler := range slices.Sorted(maps.Keys(f.r.Handlers)) {
		event := f.r.Handlers[handler].Event
		f.field(handler+"?", fmt.Sprintf("false|PhasedHandler|fun(self: %s, event: %s): any?", kind.ID, f.eventClassName(event)), event.Text)
	}
	own := map[string]bool{}
	for _, def := range kind.Definitions {
		for _, field := range def.Layout.Visible() {
			if kind.Layout.Field(field.Name) == nil && !own[field.Name] {
				own[field.Name] = true
				f.field(field.Name+"?", "any", text.Plain("A field of "+def.ID+"'s own."))
			}
		}
	}
	f.line("---@field [string] NoSuchField")
	f.line("\n---%s\n---@param id string\n---@return fun(definition: %s.definition)\nfunction %[2]s(id) end", oneLine(kind.Text), kind.ID)
}

func (f *typeFile) amenders() {
	words := slices.Concat(f.r.KindIDs()[1:], []string{"event", "action", "option", "bot"})
	f.class(text.Plain("Changes the fields that it names."), "Patch")
	for _, word := range append(slices.Clip(words), "kind", "ruleset") {
		f.field(word, "fun(id: string): fun(changes: "+word+".definition)", text.Text{})
	}
	f.line("patch = {}")
	f.class(text.Plain("Takes one out."), "Remove")
	for _, word := range words {
		f.field(word, "fun(id: string)", text.Text{})
	}
	f.line("remove = {}")
}

var (
	typeDeclared = regexp.MustCompile(`---@(?:class|alias) ([\w.]+)`)
	typeUsed     = regexp.MustCompile(`[:|]\s*([A-Za-z_]\w*)`)
)

// foreignTypes declares the types that signatures name and only the game's own scripts describe.
func (f *typeFile) foreignTypes(beside string) {
	known := slices.Clone(luaTypes)
	for _, found := range typeDeclared.FindAllStringSubmatch(f.String()+beside, -1) {
		known = append(known, found[1])
	}
	for _, found := range typeUsed.FindAllStringSubmatch(strings.Join(f.signatures, "\n"), -1) {
		if !slices.Contains(known, found[1]) {
			known = append(known, found[1])
			f.line("\n---@alias %s any", found[1])
		}
	}
}
