package session

import (
	"encoding/json"
	"path/filepath"
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sheet"
	"rulehost/host/internal/source"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// creatureAndPath reads WHO [FILE].
func (s *Session) creatureAndPath(arguments string) (engine.ID, string, error) {
	words, err := command.Split(arguments)
	if err != nil {
		return 0, "", err
	}
	id, rest, err := command.Creature(s.Game, words)
	return id, engine.JoinWords(rest), err
}

func (s *Session) sheetCommand(arguments string) error {
	if asked := s.Game.Menus.Asked(); arguments == "" && asked != 0 {
		arguments = s.Game.Word(asked)
	}
	id, path, err := s.creatureAndPath(arguments)
	if err != nil {
		return err
	}
	page, err := s.sheetOf(id)
	if err != nil {
		return err
	}
	switch extension := strings.ToLower(filepath.Ext(path)); {
	case path == "":
		s.block(page.Terminal())
		return nil
	case extension == ".html" || extension == ".htm":
		return s.writeFile(path, page.HTML())
	case extension == ".md":
		return s.writeFile(path, page.Markdown())
	}
	return text.T("A sheet is written to a file that ends in .html or .md, not %q.", "Une fiche s’écrit dans un fichier en .html ou .md, pas « %s ».").F(text.Clip(path))
}

func (s *Session) sheetOf(id engine.ID) (sheet.Sheet, error) {
	g := s.Game
	said, err := s.view(g.Rules.Sheet, value.OfEntity(id))
	words := func(v value.Value) string { return s.in(g.Log.Words(v)) }
	page := sheet.Sheet{Lang: s.Lang.String(), Title: s.in(g.Label(id)), Subtitle: words(said.Get("subtitle"))}
	for _, part := range said.Get("sections").Items() {
		section := sheet.Section{Title: words(part.Get("title")), Text: words(part.Get("text"))}
		for _, row := range part.Get("rows").Items() {
			section.Rows = append(section.Rows, sheet.Row{Label: words(row.At(value.OfInt(1))), Value: words(row.At(value.OfInt(2)))})
		}
		page.Sections = append(page.Sections, section)
	}
	if said.IsNil() {
		page.Sections = s.plainSheet(id)
	}
	return page, err
}

// plainSheet serves a game that has no sheet of its own.
func (s *Session) plainSheet(id engine.ID) []sheet.Section {
	e := s.Game.Entity(id)
	fields := sheet.Section{Title: s.in(e.Def.Name()), Text: s.in(e.Get(rules.SlotText).Text())}
	for _, field := range e.Def.Layout.Visible() {
		if v := e.Get(field.Slot); engine.Public(field) && !field.Host && !v.IsNil() {
			fields.Rows = append(fields.Rows, sheet.Row{Label: s.in(engine.FieldLabel(field)), Value: s.in(s.Game.Log.Words(v))})
		}
	}
	things := sheet.Section{Title: s.in(text.T("Belongings", "Possessions"))}
	for _, thing := range e.Owned {
		owned := s.Game.Entity(thing)
		things.Rows = append(things.Rows, sheet.Row{Label: s.in(owned.Label()), Value: s.in(owned.Get(rules.SlotText).Text())})
	}
	return []sheet.Section{fields, things}
}

// heroFormat is the version of the files that /export writes.
const heroFormat = 1

type heroFile struct {
	Format int         `json:"format"`
	Game   string      `json:"game"`
	Hero   value.Value `json:"hero"`
}

func (s *Session) exportCommand(arguments string) error {
	id, path, err := s.creatureAndPath(arguments)
	if err != nil {
		return err
	} else if path == "" {
		return command.ErrUsage
	}
	encoded, err := json.Marshal(heroFile{heroFormat, s.Game.Rules.ID, s.Game.Transfers.Export(id)})
	if err != nil {
		return err
	}
	return s.writeFile(path, string(encoded)+"\n")
}

func (s *Session) importCommand(arguments string) error {
	const largest = 16 << 20
	path := command.Unquote(arguments)
	if path == "" {
		return command.ErrUsage
	}
	content, err := source.ReadText(s.files, s.files.Expand(path), largest)
	if err != nil {
		return err
	}
	var file heroFile
	err = json.Unmarshal([]byte(content), &file)
	switch {
	case file.Format > heroFormat:
		return text.T("%s was written by a newer rulehost: update this one.", "%s vient d’un rulehost plus récent : mettez celui-ci à jour.").F(path)
	case err != nil || file.Format < 1 || file.Hero.Type != value.List:
		return text.T("%s is not a whole file from /export.", "%s n’est pas un fichier entier issu de /export.").F(path)
	case file.Game != s.Game.Rules.ID:
		return text.T("%s holds a hero of %s, and this is %s.", "%s contient un héros de %s, or on joue à %s.").F(path, text.Clip(file.Game), s.Game.Rules.ID)
	}
	if err := s.playStep(engine.Step{Op: engine.OpImport, Value: file.Hero}); err != nil {
		return text.T("%s: %s", "%s : %s").F(path, engine.Explain(err))
	}
	return nil
}
