// Package command turns a typed line into what the engine takes: an answer, an action or a GM's edit.
package command

import (
	"slices"
	"strings"
	"unicode"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/text"
)

var closers = map[rune]rune{'"': '"', '“': '”', '«': '»', '\'': '\''}

var errOpenQuote = text.T("A quote is opened but never closed.", "Un guillemet est ouvert mais jamais fermé.")

// Split cuts a line into words. Quotes hold a value with spaces, and name=value is one word.
func Split(line string) ([]engine.Word, error) {
	var words []engine.Word
	for rest := []rune(line); ; {
		for len(rest) > 0 && unicode.IsSpace(rest[0]) {
			rest = rest[1:]
		}
		if len(rest) == 0 {
			return joinLists(words), nil
		}
		word, after, err := nextWord(rest)
		if err != nil {
			return nil, err
		}
		words, rest = append(words, word), after
	}
}

func nextWord(rest []rune) (word engine.Word, after []rune, err error) {
	var current []rune
	for len(rest) > 0 && !unicode.IsSpace(rest[0]) {
		r := rest[0]
		rest = rest[1:]
		closer, opens := closers[r]
		atStart := len(current) == 0 || current[len(current)-1] == ','
		if opens && atStart {
			end := closing(rest, closer)
			if end >= 0 {
				quoted := string(rest[:end])
				if r == '«' {
					quoted = strings.TrimSpace(quoted)
				}
				current, rest, word.Quoted = append(current, []rune(quoted)...), rest[end+1:], true
				continue
			} else if r != '\'' {
				return word, nil, errOpenQuote
			}
		}
		switch {
		case r == '=' && word.Name == "" && !word.Quoted && len(current) > 0 && !slices.ContainsFunc(current, notInName):
			word.Name, current = string(current), nil
		default:
			current = append(current, r)
		}
	}
	word.Text = string(current)
	return word, rest, nil
}

func notInName(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) && !strings.ContainsRune("_-.", r)
}

// closing finds the quote that ends a value: one that no letter follows, so that an apostrophe or an inner quote stays text.
func closing(rest []rune, closer rune) int {
	for i, r := range rest {
		if r == closer && (i+1 == len(rest) || unicode.IsSpace(rest[i+1]) || rest[i+1] == ',') {
			return i
		}
	}
	return -1
}

// joinLists mends "weapons=sword, shield", where a space follows the comma.
func joinLists(words []engine.Word) []engine.Word {
	var joined []engine.Word
	for _, word := range words {
		if n := len(joined) - 1; n >= 0 && joined[n].Name != "" && !joined[n].Quoted && strings.HasSuffix(joined[n].Text, ",") && word.Name == "" {
			joined[n].Text += word.Text
		} else {
			joined = append(joined, word)
		}
	}
	return joined
}

// Unquote is a whole line as one value, without the quotes around it if it has any.
func Unquote(line string) string {
	if words, err := Split(line); err == nil && len(words) == 1 && words[0].Quoted && words[0].Name == "" {
		return words[0].Text
	}
	return strings.TrimSpace(line)
}

// Head cuts a line after its first word.
func Head(line string) (first, rest string) {
	line = strings.TrimSpace(line)
	if i := strings.IndexFunc(line, unicode.IsSpace); i >= 0 {
		return line[:i], strings.TrimSpace(line[i:])
	}
	return line, ""
}

// longestName is how many words an unquoted name may have.
const longestName = 8

// leading finds the option that the first words name in full, and gives the words after it. The index is -1 if none does.
func leading(options []engine.Option, words []engine.Word) (int, []engine.Word) {
	for count := min(len(words), longestName); count > 0; count-- {
		if i := engine.Exact(options, engine.JoinWords(words[:count])); i >= 0 {
			return i, words[count:]
		}
	}
	return -1, words
}
