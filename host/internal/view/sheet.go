package view

import (
	"slices"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sheet"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Sheet is a creature's character sheet. A row that rests on a secret has no value. Only the GM is given a fault.
func (v *View) Sheet(id engine.ID, lang text.Lang) (sheet.Sheet, error) {
	var fault error
	low, high := both(v, func(g *engine.Game) sheet.Sheet {
		page, err := sheetOf(g, id, lang)
		if v.viewer == nil {
			fault = err
		}
		return page
	})
	if v.low == v.high {
		return low, fault
	}
	page := sheet.Sheet{Lang: low.Lang, Title: low.Title}
	if low.Subtitle == high.Subtitle {
		page.Subtitle = low.Subtitle
	}
	for _, section := range low.Sections {
		if i := slices.IndexFunc(high.Sections, func(other sheet.Section) bool { return other.Title == section.Title }); i >= 0 {
			page.Sections = append(page.Sections, agreedSection(section, high.Sections[i]))
		}
	}
	return page, nil
}

func agreedSection(low, high sheet.Section) sheet.Section {
	section := sheet.Section{Title: low.Title}
	if low.Text == high.Text {
		section.Text = low.Text
	}
	for _, row := range low.Rows {
		if slices.Contains(high.Rows, row) {
			section.Rows = append(section.Rows, row)
		} else if slices.ContainsFunc(high.Rows, func(other sheet.Row) bool { return other.Label == row.Label }) {
			section.Rows = append(section.Rows, sheet.Row{Label: row.Label, Value: state.Unknown})
		}
	}
	return section
}

func sheetOf(g *engine.Game, id engine.ID, lang text.Lang) (sheet.Sheet, error) {
	said, err := consult(g, g.Rules.Sheet, value.OfEntity(id))
	words := func(v value.Value) string { return text.Safe(g.Log.Words(v).In(lang)) }
	page := sheet.Sheet{Lang: lang.String(), Title: words(value.OfEntity(id)), Subtitle: words(said.Get("subtitle"))}
	for _, part := range said.Get("sections").Items() {
		section := sheet.Section{Title: words(part.Get("title")), Text: words(part.Get("text"))}
		for _, row := range part.Get("rows").Items() {
			section.Rows = append(section.Rows, sheet.Row{Label: words(row.At(value.OfInt(1))), Value: words(row.At(value.OfInt(2)))})
		}
		page.Sections = append(page.Sections, section)
	}
	if said.IsNil() {
		page.Sections = plainSheet(g, g.Entity(id), words)
	}
	if items := g.Entity(id).Get(rules.SlotItems); len(items.Items()) > 0 {
		page.Sections = append(page.Sections, sheet.Section{Title: words(value.OfText(text.T("Story objects", "Objets de l’histoire"))), Text: words(items)})
	}
	return page, err
}

// plainSheet serves a game that has no sheet of its own.
func plainSheet(g *engine.Game, e *state.Entity, words func(value.Value) string) []sheet.Section {
	fields := sheet.Section{Title: words(e.Def.Ref), Text: words(g.World.Text(e))}
	for _, field := range e.Def.Layout.Visible() {
		if v := e.Get(field.Slot); engine.Public(field) && !field.Host && (!v.IsNil() || field.Secret != rules.NotSecret && g.Veiled) {
			fields.Rows = append(fields.Rows, sheet.Row{Label: words(value.OfText(engine.FieldLabel(field))), Value: words(v)})
		}
	}
	things := sheet.Section{Title: words(value.OfText(text.T("Belongings", "Possessions")))}
	for _, thing := range e.Owned {
		things.Rows = append(things.Rows, sheet.Row{Label: words(value.OfEntity(thing)), Value: words(g.World.Text(g.Entity(thing)))})
	}
	return []sheet.Section{fields, things}
}
