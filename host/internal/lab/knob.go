// Package lab answers a homebrewer's questions from what package sim measures: how the win rate moves with a number,
// which value of it gives a target, and how a thing compares with the shipped ones. It formats nothing.
package lab

import (
	"slices"
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sim"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Knob is something to turn: an option, a field of a definition, or an entry of a field that holds a table of numbers.
type Knob struct {
	// Name is how to type it.
	Name string
	// Def is nil for an option, and Entry empty for a whole field.
	Def   *rules.Definition
	Field *rules.Field
	Entry string
	rules *rules.Rules
}

// IsPatch reports whether a "name=value" setting is for a definition.
func IsPatch(setting string) bool {
	name, _, _ := strings.Cut(setting, "=")
	return strings.Contains(name, ".")
}

// FindKnob reads OPTION, ID.FIELD or ID.FIELD.ENTRY, where ID may be KIND:ID.
func FindKnob(r *rules.Rules, typed string) (*Knob, error) {
	id, rest, isField := strings.Cut(strings.TrimSpace(typed), ".")
	if !isField {
		return findOption(r, id)
	}
	def, err := r.Search(rules.AnyKind, id)
	if err != nil {
		return nil, err
	} else if def.Kind == r.Game {
		return nil, text.T("An option is named alone: write %s.", "Une option se nomme seule : écrivez %s.").F(text.Clip(rest))
	}
	name, entry, _ := strings.Cut(rest, ".")
	field := command.FindField(def.Layout.Visible(), name)
	if field == nil {
		return nil, text.T("%s has no field %q.%s Its numbers are: %s.", "%s n’a pas de champ « %s ».%s Ses nombres sont : %s.").
			F(def.ID, text.Clip(name), text.Suggest(name, def.Layout.Names()), strings.Join(numbersOf(def), ", "))
	}
	k := &Knob{Name: shortName(r, def) + "." + text.Unmarked(field.Name), Def: def, Field: field, Entry: entry, rules: r}
	switch {
	case field.Type == rules.Function || def.Values[field.Slot].Type == value.Function:
		return nil, text.T("%s is a function, which only its file can change. Put the number that it uses in a field: fields = { power = 3 }, then self.power.",
			"%s est une fonction, que seul son fichier peut changer. Mettez le nombre voulu dans un champ : fields = { power = 3 }, puis self.power.").F(k.Name)
	case field.Type == rules.Map && entry == "":
		return nil, text.T("%s is a table: name one of its entries, as in %s.NAME.", "%s est une table : nommez l’une de ses entrées, comme %s.NOM.").F(k.Name, k.Name)
	case entry == "":
		return k, nil
	case field.Type != rules.Map:
		return nil, text.T("%s is not a table, so it has no entry %q.", "%s n’est pas une table, et n’a donc pas d’entrée « %s ».").F(k.Name, text.Clip(entry))
	}
	k.Name += "." + entry
	return k, nil
}

func findOption(r *rules.Rules, name string) (*Knob, error) {
	if field := command.FindField(r.Options, name); field != nil {
		return &Knob{Name: text.Unmarked(field.Name), Field: field, rules: r}, nil
	}
	if def, err := r.Search(rules.AnyKind, name); err == nil {
		return nil, text.T("Name a field of %s too, as in %s.FIELD. Its numbers are: %s.", "Nommez aussi un champ de %s, comme %s.CHAMP. Ses nombres sont : %s.").
			F(def.ID, shortName(r, def), strings.Join(numbersOf(def), ", "))
	}
	_, err := command.Option(r, name, "")
	return nil, text.T("%s A field is written ID.FIELD.", "%s Un champ s’écrit ID.CHAMP.").F(err)
}

// shortName is a definition's id, with its kind if that is needed.
func shortName(r *rules.Rules, def *rules.Definition) string {
	if found, err := r.Search(rules.AnyKind, def.ID); err == nil && found == def {
		return def.ID
	}
	return def.String()
}

// numbersOf names the fields of a definition that hold a number, be it as dice, and the entries of its "modifies".
func numbersOf(def *rules.Definition) (names []string) {
	for _, field := range def.Layout.Visible() {
		v := def.Values[field.Slot]
		_, isFlat := readNumber(v.Str())
		if (v.Type == value.Number || isFlat && field.Type == rules.Dice) && !field.Hidden {
			names = append(names, text.Unmarked(field.Name))
		}
	}
	if def.Kind.Thing {
		for _, pair := range def.Values[rules.SlotModifies].Pairs() {
			names = append(names, "modifies."+pair.Key.Str())
		}
	}
	return names
}

// rule is the field whose type and bounds a value must fit.
func (k *Knob) rule() *rules.Field {
	if k.Entry == "" {
		return k.Field
	}
	fieldType := rules.Integer
	if now := k.Def.Values[k.Field.Slot].Get(k.Entry); now.Num != float64(now.Int()) {
		fieldType = rules.Number
	}
	return rules.NewField(k.Entry, fieldType, text.Text{})
}

// Read takes what a person typed for it.
func (k *Knob) Read(typed string) (value.Value, error) {
	field := k.rule()
	v, err := command.Value(k.rules, nil, field, strings.TrimSpace(typed))
	if err == nil {
		err = field.CheckBounds(v)
	}
	if err == nil && v.IsNil() && k.Def != nil {
		err = text.T("a value is needed after the =.", "il faut une valeur après le =.")
	}
	if err != nil {
		return v, text.T("%s: %s", "%s : %s").F(k.Name, err)
	}
	return v, nil
}

// In is its value in a variant of the rules where it was found.
func (k *Knob) In(variant *sim.Variant) value.Value {
	if k.Def != nil {
		return k.of(k.Def)
	}
	if i := slices.IndexFunc(variant.Setup.Options, func(s state.Setting) bool { return s.Name == k.Field.Name }); i >= 0 {
		return variant.Setup.Options[i].Value
	} else if variant.From != nil {
		return variant.From.World.Entity(state.GameID).Get(k.Field.Slot)
	}
	return k.rules.Game.Definitions[0].Values[k.Field.Slot]
}

// of reads it from a definition, which may be that of other rules.
func (k *Knob) of(def *rules.Definition) value.Value {
	if k.Entry != "" {
		return def.Values[k.Field.Slot].Get(k.Entry)
	}
	return def.Values[k.Field.Slot]
}

// whole is the value of the field when the knob has one.
func (k *Knob) whole(v value.Value) value.Value {
	if k.Entry == "" {
		return v
	}
	others := slices.DeleteFunc(slices.Clone(k.Def.Values[k.Field.Slot].Pairs()), func(p value.Pair) bool { return p.Key.Str() == k.Entry })
	return value.OfMap(append(others, value.Pair{Key: value.OfString(k.Entry), Value: v}))
}

func (k *Knob) patch(sources *pack.Sources, v value.Value) *pack.Sources {
	return sources.Patched("--set "+k.Name+"="+pack.Literal(v), k.Def, k.Field.Name, k.whole(v))
}

// Turned is a variant with another value for it.
func (k *Knob) Turned(variant sim.Variant, v value.Value) *sim.Variant {
	if k.Def != nil {
		variant.Sources = k.patch(variant.Sources, v)
		return &variant
	}
	variant.Setup.Options = slices.DeleteFunc(slices.Clone(variant.Setup.Options), func(s state.Setting) bool { return s.Name == k.Field.Name })
	variant.Setup.Options = append(variant.Setup.Options, state.Setting{Name: k.Field.Name, Value: v})
	return &variant
}

// Patch applies an "ID.FIELD=VALUE" setting to the sources of some rules.
func Patch(r *rules.Rules, sources *pack.Sources, setting string) (*pack.Sources, error) {
	name, typed, _ := strings.Cut(setting, "=")
	k, err := FindKnob(r, name)
	if err != nil {
		return nil, err
	}
	v, err := k.Read(typed)
	if err != nil {
		return nil, err
	}
	return k.patch(sources, v), nil
}
