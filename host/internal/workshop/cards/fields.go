package cards

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

func (m maker) card(def *rules.Definition) Card {
	const longestFigure, longestLabel = 7, 14
	card := Card{ID: text.Unmarked(def.ID), Name: text.Capitalised(m.in(def.Name())), Patched: m.chosen[def.Ref.Name()]}
	if m.readable(def.Layout.Fields[rules.SlotText]) {
		card.Text = m.in(def.Text())
	}
	for _, field := range def.Layout.Visible() {
		if !m.shows(def, field) {
			continue
		}
		v := def.Values[field.Slot]
		if field.Type == rules.Map && field.Host { // what a thing modifies reads best as a figure for each number
			for _, pair := range v.Pairs() {
				if label := m.sharedLabel(pair.Key.Str()); !label.Empty() || !explained(def) {
					card.Figures = append(card.Figures, Row{m.titled(label, pair.Key.Str()), signed(pair.Value)})
				}
			}
			continue
		}
		row := Row{m.label(field), m.in(m.words(field, v))}
		if (field.Numeric() || field.Type == rules.Dice) && utf8.RuneCountInString(row.Value) <= longestFigure && utf8.RuneCountInString(row.Label) <= longestLabel {
			card.Figures = append(card.Figures, row)
		} else if row.Value != "" {
			card.Rows = append(card.Rows, row)
		}
	}
	return card
}

func (m maker) readable(field *rules.Field) bool { return m.Secrets || field.Secret == rules.NotSecret }

// shows keeps the fields that the author wrote, and those that the game works out and names for players. It leaves out
// what says nothing: an empty value, or a maximum that equals its number, or a switch that the text explains.
func (m maker) shows(def *rules.Definition, field *rules.Field) bool {
	v := def.Values[field.Slot]
	_, written := def.Origins[field.Name]
	bounded := def.Layout.Field(strings.TrimPrefix(field.Name, "max_"))
	switch {
	case !engine.Public(field), field.Slot == rules.SlotName, !m.readable(field), !v.True(), v.Has(func(v value.Value) bool { return v.Type == value.Function }):
		return false
	case field.Host && field.Type != rules.Map && m.labelOf(field).Empty(), field.Type == rules.Text && strings.Contains(v.Text().EN, "{1}"):
		return false // how the host times it, or a line for the log
	case explained(def) && m.labelOf(field).Empty() && !field.Host && !slices.Contains([]rules.FieldType{rules.Dice, rules.Text}, field.Type) && !holdsIDs(field):
		return false
	case v.Type == value.List && len(v.Items()) == 0, v.Type == value.Map && len(v.Pairs()) == 0:
		return false
	case bounded != nil && bounded != field && def.Values[bounded.Slot].Same(v) && m.shows(def, bounded):
		return false
	}
	// A plain default may be a placeholder, which a script replaces when the creature comes into play.
	workedOut := slices.Contains(def.Computed, field) && !field.Label.Empty() || def.Kind.IsHealth(field)
	return written || workedOut && (v.Type != value.Number || v.Num != 0)
}

// explained reports whether a definition's text already says what its fields do. That is known only of what is shipped.
func explained(def *rules.Definition) bool { return def.Shipped && !def.Text().Empty() }

func holdsIDs(field *rules.Field) bool { return field.Type == rules.ID || field.ItemType() == rules.ID }

// hostLabels name the host's own fields for players.
var hostLabels = map[string]text.Text{
	"turns": text.T("turns", "tours"), "uses": text.T("uses", "usages"), "foes": text.T("foes", "adversaires"), "next": text.T("then", "ensuite"),
	"notes": text.T("for the GM", "pour le MJ"),
}

// labelOf is what the game calls a field for players. It may be empty.
func (m maker) labelOf(field *rules.Field) text.Text {
	if field.Host {
		return cmp.Or(field.Label, hostLabels[text.Unmarked(field.Name)])
	}
	if kind := m.game.Rules.Kind(strings.TrimSuffix(field.Name, "s")); kind != nil && kind.ID == field.Of {
		return cmp.Or(field.Label, kind.Name)
	}
	return cmp.Or(field.Label, m.sharedLabel(field.Name))
}

// sharedLabel is the label that any kind gives to a field of this name.
func (m maker) sharedLabel(name string) text.Text {
	for _, kind := range m.game.Rules.Kinds {
		if field := kind.Layout.Field(name); field != nil && !field.Label.Empty() {
			return field.Label
		}
	}
	if bounded, found := strings.CutPrefix(name, "max_"); found && !m.sharedLabel(bounded).Empty() {
		return text.T("max %s", "%s max").F(m.sharedLabel(bounded))
	}
	return text.Text{}
}

func (m maker) label(field *rules.Field) string { return m.titled(m.labelOf(field), field.Name) }

func (m maker) titled(label text.Text, name string) string {
	return text.Capitalised(m.in(cmp.Or(label, text.Plain(rules.Titled(name)))))
}

func signed(v value.Value) string {
	if v.Num < 0 {
		return "−" + value.FormatNumber(-v.Num)
	}
	return "+" + value.FormatNumber(v.Num)
}

// words is a value for people, with names in place of ids.
func (m maker) words(field *rules.Field, v value.Value) text.Text {
	var parts []text.Text
	switch {
	case v.Type == value.String && holdsIDs(field) && m.game.Rules.Lookup(field.Of, v.Str()) != nil:
		return m.game.Rules.Lookup(field.Of, v.Str()).Name()
	case v.Type == value.List:
		for _, item := range v.Items() {
			parts = append(parts, m.words(field, item))
		}
	case v.Type == value.Map && holdsIDs(field) && field.Type == rules.List:
		if v.Get("unseen").True() && !m.Secrets {
			return text.Text{}
		}
		name := m.words(field, v.At(value.OfInt(1)))
		if count := v.Get("count"); !count.IsNil() {
			return text.Plain("%s × %s").F(count.Text(), name)
		}
		return name
	case v.Type == value.Map:
		for _, pair := range v.Pairs() {
			if pair.Key.Type == value.Number {
				parts = append(parts, m.words(field, pair.Value))
			} else {
				parts = append(parts, text.Join(" ", m.words(field, pair.Key), m.words(field, pair.Value)))
			}
		}
	case v.Type == value.String && len(field.Values) > 0:
		return text.Plain(strings.ReplaceAll(text.Unmarked(v.Str()), "_", " "))
	default:
		return m.game.Log.Words(v)
	}
	return text.Join(", ", parts...)
}
