package session

import (
	"slices"
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/sheet"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

func (s *Session) logCommand(arguments string) error {
	const latest = 30
	count, err := readCount(arguments)
	if err != nil {
		return s.writeFile(command.Unquote(arguments), s.logAsMarkdown())
	} else if arguments == "" {
		count = latest
	}
	s.showLatest(count)
	return nil
}

func (s *Session) showLatest(count int) {
	var lines []Line
	for entry := s.Game.World.Log; entry != nil && len(lines) < count; entry = entry.Previous {
		if entry.Style.Shown() {
			lines = append(lines, Line{entry.Style, entry.Text()})
		}
	}
	slices.Reverse(lines)
	s.reply.Lines = append(s.reply.Lines, lines...)
}

func (s *Session) writeFile(path, content string) error {
	if err := s.files.Write(s.files.Expand(path), []byte(content)); err != nil {
		return err
	}
	s.say(text.T("Written to %s.", "Écrit dans %s.").F(path))
	return nil
}

// logAsMarkdown writes the evening up: a heading for each scene, the story as prose, and the play as lists.
func (s *Session) logAsMarkdown() string {
	var out strings.Builder
	out.WriteString("# " + sheet.EscapeMarkdown(s.in(s.Game.Rules.Name)) + "\n")
	inList := false
	for _, entry := range s.Game.World.Log.After(0) {
		line := sheet.EscapeMarkdown(text.Safe(entry.Text().In(s.Lang)))
		switch entry.Style {
		case state.Mark, state.Detail:
			continue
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
	if over := s.Game.World.Flow.Over; over != "" {
		out.WriteString("\n**" + s.in(endings[over]) + "**\n")
	}
	return out.String()
}

var endings = map[string]text.Text{"won": text.T("Won.", "Victoire."), "lost": text.T("Lost.", "Défaite."), "fled": text.T("Fled.", "Fuite.")}

// whyCommand shows the log with its details, from the input that led to the last roll.
func (s *Session) whyCommand(string) error {
	const most = 80
	var lines []Line
	explained := false
	for entry := s.Game.World.Log; entry != nil; entry = entry.Previous {
		if entry.Style == state.Mark && explained || len(lines) == most {
			break
		}
		switch entry.Style {
		case state.Mark:
			lines = lines[:0] // that input had nothing to explain
		case state.Detail:
			lines, explained = append(lines, Line{note, text.Plain("  %s").F(entry.Text())}), true
		case state.Roll, state.Rules:
			lines, explained = append(lines, Line{entry.Style, entry.Text()}), explained || entry.Style == state.Roll
		}
	}
	if !explained {
		s.say(text.T("Nothing has been rolled yet.", "Rien n’a encore été lancé."))
		return nil
	}
	slices.Reverse(lines)
	s.reply.Lines = append(s.reply.Lines, lines...)
	return nil
}
