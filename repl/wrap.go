package repl

import (
	"strings"

	"charm.land/lipgloss/v2"
)

// width is how many columns a line takes.
func width(line string) int { return lipgloss.Width(line) }

func pad(text string, columns int) string {
	return text + strings.Repeat(" ", max(0, columns-width(text)))
}

func padLeft(text string, columns int) string {
	return strings.Repeat(" ", max(0, columns-width(text))) + text
}

// clip shortens plain text to one line of at most so many columns.
func clip(text string, columns int) string {
	text = strings.ReplaceAll(text, "\n", " ")
	if width(text) <= columns {
		return text
	}
	head, _ := cutAt(text, columns-1)
	return head + "…"
}

// cutAt splits plain text after so many columns, and at least one character.
func cutAt(text string, columns int) (head, tail string) {
	used := 0
	for i, r := range text {
		if used += width(string(r)); used > columns && i > 0 {
			return text[:i], text[i:]
		}
	}
	return text, ""
}

// wrap breaks plain text at spaces, and keeps each line's indent. Unlike lipgloss.Wrap it does not break
// "1d4-1" at its sign, nor part French punctuation from its word.
func wrap(text string, columns int) (lines []string) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		if width(paragraph) <= columns {
			lines = append(lines, paragraph)
			continue
		}
		body := strings.TrimLeft(paragraph, " ")
		indent := strings.Repeat(" ", min(len(paragraph)-len(body), columns/2))
		room := columns - len(indent)
		line := ""
		for _, word := range unbreakable(body) {
			switch {
			case line == "":
				line = word
			case width(line)+1+width(word) <= room:
				line += " " + word
			default:
				lines, line = append(lines, indent+line), word
			}
			for {
				head, tail := cutAt(line, room)
				if tail == "" {
					break
				}
				lines, line = append(lines, indent+head), tail
			}
		}
		lines = append(lines, indent+line)
	}
	return lines
}

// unbreakable splits a line into words, with French punctuation kept beside its word.
func unbreakable(line string) (words []string) {
	glued := false
	for word := range strings.SplitSeq(line, " ") {
		if word == "" {
			continue
		}
		clings := strings.Trim(word, ":;!?»%.,)") == ""
		if last := len(words) - 1; last >= 0 && (glued || clings) && len(words[last]) < usualWidth {
			words[last] += " " + word
		} else {
			words = append(words, word)
		}
		glued = strings.HasSuffix(word, "«")
	}
	return words
}
