// Package wrapping breaks text into lines for a terminal, for the prompt and for the host's tables and reports alike.
package wrapping

import (
	"regexp"
	"strings"

	"charm.land/lipgloss/v2"
)

// longestRun ends a run of punctuation that would otherwise all cling to one word.
const longestRun = 80

// firstColumn is an indented term, with the gap of two spaces or more that follows it.
var firstColumn = regexp.MustCompile(`^ +\S+( \S+)*  +`)

// CutAt splits plain text after so many columns, and at least one character.
func CutAt(text string, columns int) (head, tail string) {
	used := 0
	for i, r := range text {
		if used += lipgloss.Width(string(r)); used > columns && i > 0 {
			return text[:i], text[i:]
		}
	}
	return text, ""
}

// Wrap breaks plain text at spaces, and keeps each line's indent. Unlike lipgloss.Wrap it does not break
// "1d4-1" at its sign, nor part French punctuation from its word. An indented row of two columns wraps within its second.
func Wrap(text string, columns int) (lines []string) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		if lipgloss.Width(paragraph) <= columns {
			lines = append(lines, paragraph)
			continue
		}
		if term := firstColumn.FindString(paragraph); term != "" && lipgloss.Width(term) <= columns/2 {
			for _, line := range Wrap(paragraph[len(term):], columns-lipgloss.Width(term)) {
				lines, term = append(lines, term+line), strings.Repeat(" ", lipgloss.Width(term))
			}
			continue
		}
		body := strings.TrimLeft(paragraph, " ")
		indent := strings.Repeat(" ", min(len(paragraph)-len(body), columns/2))
		room := columns - len(indent)
		line, used := "", 0
		for _, word := range unbreakable(body) {
			switch wide := lipgloss.Width(word); {
			case line == "":
				line, used = word, wide
			case used+1+wide <= room:
				line, used = line+" "+word, used+1+wide
			default:
				lines, line, used = append(lines, indent+line), word, wide
			}
			for used > room {
				head, tail := CutAt(line, room)
				if tail == "" {
					break
				}
				lines, line, used = append(lines, indent+head), tail, used-lipgloss.Width(head)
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
		if last := len(words) - 1; last >= 0 && (glued || clings) && len(words[last]) < longestRun {
			words[last] += " " + word
		} else {
			words = append(words, word)
		}
		glued = strings.HasSuffix(word, "«")
	}
	return words
}
