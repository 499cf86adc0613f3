package session

import (
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sheet"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/view"
)

func logCommand(r *Request, arguments string) error {
	const latest = 30
	count, err := readCount(arguments)
	if err != nil {
		return r.writeFile(command.Unquote(arguments), logAsMarkdown(r.Session.Game, r.viewer(), r.Seat.Lang))
	} else if arguments == "" {
		count = latest
	}
	if r.Seat.Role != Owner {
		count = min(count, 1000) // the whole table waits while it is put into words
	}
	r.quote(r.Session.Latest(r.Seat, count))
	return nil
}

// logAsMarkdown writes the evening up: a heading for each scene, the story as prose, and the play as lists.
func logAsMarkdown(g *engine.Game, viewer *state.Viewer, lang text.Lang) string {
	escaped := func(t text.Text) string { return sheet.EscapeMarkdown(text.Safe(t.In(lang))) }
	var out strings.Builder
	out.WriteString("# " + escaped(g.Rules.Name) + "\n")
	inList := false
	for _, entry := range view.Lines(g.World.Log.After(0), viewer) {
		line := escaped(entry.Text)
		switch entry.Style {
		case state.Title:
			line = "## " + line
		case state.Story:
		case state.Roll, state.GM:
			line = "- *" + line + "*"
		default:
			line = "- " + line
		}
		isItem := entry.Style != state.Title && entry.Style != state.Story
		if !isItem || !inList {
			out.WriteString("\n")
		}
		out.WriteString(line + "\n")
		inList = isItem
	}
	if over := g.World.Flow.Over; over != "" {
		out.WriteString("\n**" + endings[over].In(lang) + "**\n")
	}
	return out.String()
}

var endings = map[string]text.Text{rules.Won: text.T("Won.", "Victoire."), rules.Lost: text.T("Lost.", "Défaite."), rules.Fled: text.T("Fled.", "Fuite.")}

func whyCommand(r *Request, _ string) error {
	lines := view.Why(r.Session.Game.World.Log, r.viewer())
	for i, line := range lines {
		if line.Style == state.Detail {
			lines[i].Style, lines[i].Text = Note, text.Plain("  %s").F(line.Text)
		}
	}
	if r.quote(lines); lines == nil {
		r.Say(text.T("Nothing has been rolled yet.", "Rien n’a encore été lancé."))
	}
	return nil
}
