package rules

import (
	"regexp"
	"strings"

	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

var fieldBlank = regexp.MustCompile(`\{[A-Za-z_]\w*` + text.Mark + `?\}`)

// FillText puts the values of a definition's fields in the blanks of its text, once they are all known.
func (d *Definition) FillText(r *Rules) {
	written := d.Text()
	if filled := d.fill(r, written, func(field *Field) value.Value { return d.Values[field.Slot] }); filled != written {
		d.Template, d.Values[SlotText] = written, value.OfText(filled)
	}
}

// TextWith is the definition's text with other values in its blanks, such as those that an entity has now.
func (d *Definition) TextWith(r *Rules, valueOf func(*Field) value.Value) text.Text {
	return d.fill(r, d.Template, valueOf)
}

// fill leaves alone a blank that names no field, and puts "?" for a field that is more secret than the text.
func (d *Definition) fill(r *Rules, template text.Text, valueOf func(*Field) value.Value) text.Text {
	if !strings.Contains(template.EN, "{") && !strings.Contains(template.FR, "{") {
		return template
	}
	in := func(lang text.Lang) string {
		return fieldBlank.ReplaceAllStringFunc(template.In(lang), func(blank string) string {
			switch field := d.Layout.Field(blank[1 : len(blank)-1]); {
			case field == nil || field.Slot == SlotText || field.Type == Function || field.Type == Entity || field.Type == Map:
				return blank
			case field.Secret != NotSecret && field.Secret != d.Layout.Fields[SlotText].Secret:
				return "?"
			default:
				return r.wordsFor(field, valueOf(field)).In(lang)
			}
		})
	}
	if filled := text.T(in(text.English), in(text.French)); filled.FR != filled.EN || template.FR != "" {
		return filled
	}
	return text.Plain(in(text.English))
}

// wordsFor is how a field's value reads in a sentence. An id reads as the name of what it names.
func (r *Rules) wordsFor(field *Field, v value.Value) text.Text {
	switch {
	case v.Type == value.List:
		var items []text.Text
		for _, item := range v.Items() {
			items = append(items, r.wordsFor(field, item))
		}
		return text.Join(", ", items...)
	case v.Type == value.Bool && v.True():
		return text.T("yes", "oui")
	case v.Type == value.Bool:
		return text.T("no", "non")
	case v.Type == value.String && field.ItemType() == ID:
		if def := r.Lookup(field.Of, v.Str()); def != nil {
			return def.Name()
		}
	}
	return v.Text()
}
