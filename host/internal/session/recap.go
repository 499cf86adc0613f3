package session

import (
	"path/filepath"
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/recap"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/view"
)

// Recap is the evening as everyone saw it, in Markdown.
func (s *Session) Recap(lang text.Lang) (string, error) {
	if s.Game == nil {
		return "", errNoGame
	}
	return recap.Of(view.EveningOf(s.Game), lang).Markdown(), nil
}

func recapCommand(r *Request, arguments string) error {
	path, evening := command.Unquote(arguments), recap.Of(view.EveningOf(r.Session.Game), r.Seat.Lang)
	switch extension := strings.ToLower(filepath.Ext(path)); {
	case path == "":
		showRecap(r, evening)
		return nil
	case r.Seat.Role != Owner:
		return errNotOwner
	case extension == ".html" || extension == ".htm":
		return r.writeFile(path, evening.HTML())
	case extension == ".md":
		return r.writeFile(path, evening.Markdown())
	}
	return text.T("A recap is written to a file that ends in .md or .html, not %q.", "Un récit s’écrit dans un fichier en .md ou .html, pas « %s ».").F(text.Clip(path))
}

func showRecap(r *Request, evening recap.Recap) {
	show := func(style state.Style, words string) {
		if words != "" {
			r.write(style, text.Plain(words))
		}
	}
	styles := map[recap.Kind]state.Style{recap.Story: state.Story, recap.Talk: state.Talk}
	styleOf := func(kind recap.Kind) state.Style {
		if style, special := styles[kind]; special {
			return style
		}
		return state.Rules
	}
	for _, chapter := range evening.Chapters {
		show(state.Title, chapter.Title)
		for _, part := range chapter.Parts {
			show(styleOf(part.Kind), part.Text)
			for _, item := range part.Items {
				show(styleOf(item.Kind), "• "+evening.Line(item))
			}
		}
	}
	if len(evening.Chapters) == 0 {
		r.Say(text.T("Nothing has happened yet.", "Il ne s’est encore rien passé."))
	}
}
