package engine

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Option is one of the answers to a choice.
type Option struct {
	ID          string
	Label, Text text.Text
	Aliases     []string
	// Value is what picking it gives, and Listed how the script listed it.
	Value, Listed value.Value
	// Step is the action that it stands for, in a menu, and Verb its verb.
	Step *Step
	Verb Verb
	// described is how Text was worked out, if a script did that.
	described *description
}

// Words are all that a person may type for it.
func (o Option) Words() []string {
	return append([]string{text.Unmarked(o.ID), o.Label.EN, o.Label.FR}, o.Aliases...)
}

// Typed is how it is typed in each language.
func (o Option) Typed() text.Text { return text.Typed(text.Unmarked(o.ID), o.Label) }

// Names are the options as a refusal suggests them.
func Names(options []Option) []text.Name {
	names := make([]text.Name, len(options))
	for i, option := range options {
		names[i] = text.Name{Typed: option.Typed(), Label: option.Label, Others: option.Aliases}
	}
	return names
}

// Options reads a script's list of options. Two with one id are told apart by a number.
func (qs *Questions) Options(list value.Value) []Option {
	if list.Type != value.List {
		qs.fail(text.Fault(`options are a list such as { "yes", "no" }, not %s.`).F(list.Describe()))
	}
	qs.Scripts.Charge(10 * len(list.Items()))
	for _, recent := range qs.recent {
		if recent.list.Same(list) {
			return slices.Clone(recent.options)
		}
	}
	options := qs.readOptions(list)
	if items := list.Items(); len(items) > 0 && items[0].Type == value.Map && !list.Has(mayChange) {
		copy(qs.recent[1:], qs.recent[:])
		qs.recent[0] = readList{list, slices.Clone(options)}
	}
	return options
}

// readList is a list that always gives the same options.
type readList struct {
	list    value.Value
	options []Option
}

func mayChange(v value.Value) bool { return v.Type == value.Entity || isPhrase(v) }

func (qs *Questions) readOptions(list value.Value) []Option {
	options := make([]Option, len(list.Items()))
	var seen map[string]int
	for i, item := range list.Items() {
		options[i] = qs.option(item)
		if len(options) > 1 && !qs.Unattended {
			if seen == nil {
				seen = map[string]int{}
			}
			id := options[i].ID
			if seen[id]++; seen[id] > 1 {
				options[i].ID += "_" + strconv.Itoa(seen[id])
			}
		}
	}
	return options
}

func (qs *Questions) option(item value.Value) Option {
	option := Option{Value: item, Listed: item}
	switch item.Type {
	case value.String:
		option.ID, option.Label = text.Typable(item.Str()), commonWords[item.Str()]
		if option.Label.Empty() {
			option.Label = text.Plain(rules.Titled(item.Str()))
		}
	case value.Number, value.Text:
		option.ID, option.Label = text.Key(item.Text().In(text.English)), item.Text()
		if phrase, guarded := item.Object().(*state.Message); guarded {
			option.ID, option.Label = text.Key(phrase.For(&state.Viewer{}).In(text.English)), qs.Log.Words(item)
		}
	case value.Entity:
		e := qs.Entity(item.Entity())
		option.ID, option.Label = e.Word(), e.Label()
		if !e.Def.Kind.Creature {
			option.Text, option.Aliases = qs.World.Text(e).Text(), e.Def.Aliases()
		}
	case value.Definition:
		def := qs.Entities.Definition(rules.AnyKind, item)
		option.ID, option.Label, option.Text, option.Aliases = def.ID, def.Name(), def.Text(), def.Aliases()
	case value.Map:
		return qs.spelledOut(item)
	}
	if option.ID == "" {
		qs.fail(text.Fault("an option is a word, an entity, a definition or { id = …, name = … }, not %s.").F(item.Describe()))
	}
	return option
}

func (qs *Questions) spelledOut(item value.Value) Option {
	id := item.Get("id")
	if id.Type != value.String {
		qs.fail(text.Fault(`an option written as a table needs an id, as in { id = "pay", name = "Pay the toll" }.`))
	}
	option := qs.option(id)
	option.Listed, option.Text = item, qs.Log.Words(item.Get("text"))
	if name := item.Get("name"); !name.IsNil() {
		option.Label = qs.Log.Words(name)
	}
	if v := item.Get("value"); !v.IsNil() {
		option.Value = v
	}
	for _, alias := range item.Get("aliases").Items() {
		option.Aliases = append(option.Aliases, alias.Str())
	}
	return option
}

// commonWords lets a script list these as bare strings and still speak both languages.
var commonWords = map[string]text.Text{
	"yes": text.T("Yes", "Oui"), "no": text.T("No", "Non"), "none": text.T("None", "Aucun"), "done": text.T("Done", "Terminé"),
}

// Exact finds the option that has a word as its id or, failing that, as a name. It gives -1 if none has.
func Exact(options []Option, word string) int {
	if i := slices.IndexFunc(options, func(o Option) bool { return o.ID == word }); i >= 0 {
		return i
	}
	key := text.Key(word)
	is := func(other string) bool { return other != "" && text.Key(other) == key }
	if i := slices.IndexFunc(options, func(o Option) bool { return is(o.ID) }); i >= 0 {
		return i
	}
	// What has given way to a pack comes last.
	if i := slices.IndexFunc(options, func(o Option) bool { return !text.IsMarked(o.ID) && slices.ContainsFunc(o.Words(), is) }); i >= 0 {
		return i
	}
	return slices.IndexFunc(options, func(o Option) bool { return text.IsMarked(o.ID) && slices.ContainsFunc(o.Words(), is) })
}

// Match finds the option that a word names, whole or by an unambiguous start.
func Match(options []Option, word string) (int, error) {
	if i := Exact(options, word); i >= 0 {
		return i, nil
	}
	key, found := text.Key(word), -1
	var ids, starting []text.Text
	for i, option := range options {
		ids = append(ids, option.Typed())
		if key != "" && slices.ContainsFunc(option.Words(), func(other string) bool { return strings.HasPrefix(text.Key(other), key) }) {
			found, starting = i, append(starting, option.Typed())
		}
	}
	switch suggestion := text.SuggestName(word, Names(options)); {
	case len(starting) == 1:
		return found, nil
	case len(starting) > 1:
		return -1, text.T("%q could be %s.", "« %s » peut désigner %s.").F(text.Clip(word), some(starting))
	case len(options) == 0:
		return -1, text.T("%q will not do: there is nothing to choose from.", "« %s » ne convient pas : il n’y a rien à choisir.").F(text.Clip(word))
	case suggestion.Empty():
		return -1, text.T("%q is not one of the choices: %s.", "« %s » ne fait pas partie des choix : %s.").F(text.Clip(word), some(ids))
	default:
		return -1, text.T("%q is not one of the choices.%s", "« %s » ne fait pas partie des choix.%s").F(text.Clip(word), suggestion)
	}
}

// byInnerWord finds the only option that has a word within its name, as "healing" is in "Potion of healing", or gives -1.
func byInnerWord(options []Option, word string) int {
	const shortest = 3
	key := text.Key(word)
	has := func(o Option) bool {
		return slices.ContainsFunc(o.Words(), func(name string) bool {
			return slices.Contains(strings.FieldsFunc(text.Key(name), func(r rune) bool { return r == '_' || r == '\'' }), key)
		})
	}
	i := slices.IndexFunc(options, has)
	if len(key) < shortest || i < 0 || slices.ContainsFunc(options[i+1:], has) {
		return -1
	}
	return i
}

func some(words []text.Text) text.Text {
	const most = 16
	if len(words) > most {
		return text.Plain("%s…").F(text.Join(", ", words[:most]...))
	}
	return text.Join(", ", words...)
}

// ReadBool reads yes or no, in either language.
func ReadBool(word string) (yes, ok bool) {
	switch text.Key(word) {
	case "true", "on", "yes", "oui", "vrai":
		return true, true
	case "false", "off", "no", "non", "faux":
		return false, true
	}
	return false, false
}

// ReadInt reads a whole number, with the minus sign of a rulebook too.
func ReadInt(word string) (int, bool) {
	n, err := strconv.ParseInt(minusSigns.Replace(word), 10, 48)
	return int(n), err == nil
}

var minusSigns = strings.NewReplacer("−", "-", "–", "-")

// Spell is a line that picks an option and gives it some words, in each language. A name stands for the id only if it is one word, and means no other.
func Spell(options []Option, id string, words []Word) text.Text {
	first := text.Plain(id)
	if i := slices.IndexFunc(options, func(o Option) bool { return o.ID == id }); i >= 0 {
		if french := options[i].Typed().In(text.French); !strings.ContainsFunc(french, notALetter) && Exact(options, french) == i {
			first.FR = french
		}
	}
	return text.Join(" ", first, text.Plain(JoinWords(words)))
}

func notALetter(r rune) bool { return !unicode.IsLetter(r) }
