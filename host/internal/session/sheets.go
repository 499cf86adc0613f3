package session

import (
	"path/filepath"
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/text"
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
