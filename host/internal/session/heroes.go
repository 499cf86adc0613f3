package session

import (
	"encoding/json"
	"path/filepath"
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// creatureAndPath reads WHO [FILE].
func creatureAndPath(r *Request, arguments string) (engine.ID, string, error) {
	words, err := command.Split(arguments)
	if err != nil {
		return 0, "", err
	}
	id, rest, err := command.Creature(r.known().Game(), words)
	return id, engine.JoinWords(rest), err
}

func sheetCommand(r *Request, arguments string) error {
	if speaker := speakerOf(r); arguments == "" && r.Seat.IsGM() && speaker.Game.Menus.Asked() != 0 {
		arguments = speaker.Game.Word(speaker.Game.Menus.Asked())
	} else if arguments == "" && speaker.Actor != 0 {
		arguments = speaker.Game.Word(speaker.Actor)
	}
	id, path, err := creatureAndPath(r, arguments)
	if err != nil {
		return err
	}
	page, err := r.known().Sheet(id, r.Seat.Lang)
	if err != nil {
		return err
	}
	switch extension := strings.ToLower(filepath.Ext(path)); {
	case path == "":
		r.show(page)
		return nil
	case extension == ".html" || extension == ".htm":
		return r.writeFile(path, page.HTML())
	case extension == ".md":
		return r.writeFile(path, page.Markdown())
	}
	return text.T("A sheet is written to a file that ends in .html or .md, not %q.", "Une fiche s’écrit dans un fichier en .html ou .md, pas « %s ».").F(text.Clip(path))
}

// heroFormat is the version of the files that /export writes.
const heroFormat = 1

type heroFile struct {
	Format int         `json:"format"`
	Game   string      `json:"game"`
	Hero   value.Value `json:"hero"`
}

func exportCommand(r *Request, arguments string) error {
	id, path, err := creatureAndPath(r, arguments)
	if err != nil {
		return err
	} else if path == "" {
		return command.ErrUsage
	}
	encoded, err := json.Marshal(heroFile{heroFormat, r.Session.Game.Rules.ID, r.Session.Game.Transfers.Export(id)})
	if err != nil {
		return err
	}
	return r.writeFile(path, string(encoded)+"\n")
}

func importCommand(r *Request, arguments string) error {
	const largest = 16 << 20
	path := command.Unquote(arguments)
	if path == "" {
		return command.ErrUsage
	}
	content, err := r.readFile(path, largest)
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
	case file.Game != r.Session.Game.Rules.ID:
		return text.T("%s holds a hero of %s, and this is %s.", "%s contient un héros de %s, or on joue à %s.").F(path, text.Clip(file.Game), r.Session.Game.Rules.ID)
	}
	if err := playStep(r, engine.Step{Op: engine.OpImport, Value: file.Hero}); err != nil {
		return reworded(text.T("%s: %s", "%s : %s"), err, path)
	}
	return nil
}
