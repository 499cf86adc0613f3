package recap

import (
	_ "embed"
	"html/template"
	"strings"
	"sync"

	"rulehost/host/internal/sheet"
)

//go:embed page.html
var pageSource string

// Parsed on first use, to keep it out of start-up.
var page = sync.OnceValue(func() *template.Template { return template.Must(template.New("recap").Parse(pageSource)) })

// HTML is the recap as one page that loads nothing else, for a screen or a printer.
func (r Recap) HTML() string {
	var out strings.Builder
	_ = page().Execute(&out, r) // the template only reads plain data, and a Builder takes every write
	return out.String()
}

// Markdown is the recap as CommonMark.
func (r Recap) Markdown() string {
	var blocks []string
	add := func(before, words, after string) {
		if words != "" {
			blocks = append(blocks, before+sheet.EscapeMarkdown(words)+after)
		}
	}
	add("# ", r.Title, "")
	add("*", r.Subtitle, "*")
	for _, chapter := range r.Chapters {
		add("## ", chapter.Title, "")
		for _, part := range chapter.Parts {
			marks := emphasis[part.Kind]
			if add(marks[0], part.Text, marks[1]); part.Items != nil {
				blocks = append(blocks, r.markdownList(part.Items))
			}
		}
	}
	return strings.Join(blocks, "\n\n") + "\n"
}

// emphasis is what goes before and after the text of a part.
var emphasis = map[Kind][2]string{Talk: {"> "}, Events: {"*", "*"}, Fight: {"### "}, Outcome: {"**", "**"}}

func (r Recap) markdownList(items []Item) string {
	lines := make([]string, len(items))
	for i, item := range items {
		if item.Text = sheet.EscapeMarkdown(item.Text); item.Kind == Outcome {
			item.Text = "**" + item.Text + "**"
		} else if item.Kind == Story || item.Kind == Talk {
			item.Text = "*" + item.Text + "*"
		}
		if item.Lead != "" {
			item.Lead = "**" + sheet.EscapeMarkdown(item.Lead) + "**"
		}
		lines[i] = "- " + r.Line(item)
	}
	return strings.Join(lines, "\n")
}

// Line is an item's lead and text, as one line.
func (r Recap) Line(item Item) string {
	switch {
	case item.Lead == "" || item.Text == "":
		return item.Lead + item.Text
	case r.Lang == "fr":
		return item.Lead + " : " + item.Text
	}
	return item.Lead + ": " + item.Text
}
