package sheet

import (
	"regexp"
	"strings"
)

// Markdown is the sheet as CommonMark. Rows are list items, since a table would need a header.
func (s Sheet) Markdown() string {
	s = s.Tidy()
	var blocks []string
	add := func(prefix, content string) {
		if content != "" {
			blocks = append(blocks, prefix+EscapeMarkdown(content))
		}
	}
	add("# ", s.Title)
	add("", s.Subtitle)
	for _, section := range s.Sections {
		add("## ", section.Title)
		if len(section.Rows) > 0 {
			blocks = append(blocks, markdownList(section.Rows, s.Lang))
		}
		for paragraph := range strings.SplitSeq(section.Text, "\n\n") {
			add("", trim(paragraph))
		}
	}
	return strings.Join(blocks, "\n\n") + "\n"
}

func markdownList(rows []Row, lang string) string {
	colon := ": "
	if lang == "fr" {
		colon = " : "
	}
	items := make([]string, len(rows))
	for i, row := range rows {
		var parts []string
		if row.Label != "" {
			parts = append(parts, "**"+EscapeMarkdown(row.Label)+"**")
		}
		if row.Value != "" {
			parts = append(parts, EscapeMarkdown(row.Value))
		}
		items[i] = "- " + strings.Join(parts, colon)
	}
	return strings.Join(items, "\n")
}

var (
	inlineMarkup = strings.NewReplacer(
		"&", "&amp;", "<", "&lt;", ">", "&gt;", "\n", "<br>",
		`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "|", `\|`, "#", `\#`, "~", `\~`, "$", `\$`,
	)
	// A list, a rule or a heading's underline; "+2" and "1.5" open none.
	opensBlock    = regexp.MustCompile(`^([-+=])(\D|$)`)
	opensNumbered = regexp.MustCompile(`^(\d+)([.)])( |$)`)
)

// EscapeMarkdown makes s read as itself in a heading, a paragraph, a list item or a table cell.
// The result is one line without outer spaces: a line feed becomes <br>.
func EscapeMarkdown(s string) string {
	s = inlineMarkup.Replace(trim(s))
	s = opensBlock.ReplaceAllString(s, `\$1$2`)
	return opensNumbered.ReplaceAllString(s, `$1\$2$3`)
}
