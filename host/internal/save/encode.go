package save

import (
	"bytes"
	"encoding/json"
	"fmt"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"rulehost/host/internal/state"
)

// encode gives JSON on one line, which reading it as text cannot alter.
func encode(v any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(v); err != nil {
		return nil, err
	}
	encoded := bytes.TrimSuffix(out.Bytes(), []byte("\n"))
	if norm.NFC.IsNormal(encoded) {
		return encoded, nil
	}
	// Text files are read as NFC, which leaves escapes alone.
	var escaped []byte
	for _, unit := range utf16.Encode(bytes.Runes(encoded)) {
		if unit < utf8.RuneSelf {
			escaped = append(escaped, byte(unit))
		} else {
			escaped = fmt.Appendf(escaped, `\u%04x`, unit)
		}
	}
	return escaped, nil
}

// encodePlain is for what holds only strings and finite numbers, and so cannot fail.
func encodePlain(v any) []byte {
	encoded, _ := encode(v)
	return encoded
}

func encodeLine(entry *state.Entry) []byte {
	line := logLine{entry.Style, entry.Template, entry.Blanks, entry.For, entry.Throws, entry.Aside}
	if line.FR == line.EN {
		line.FR = ""
	}
	return encodePlain(line)
}

// items is the inside of a JSON array, kept encoded so that any run of it can be written without work.
type items struct {
	data   []byte
	starts []int
}

func (l *items) len() int { return len(l.starts) }

func (l *items) add(item []byte) {
	l.starts = append(l.starts, len(l.data))
	l.data = append(append(l.data, ",\n    "...), item...)
}

func (l *items) offset(i int) int {
	if i == len(l.starts) {
		return len(l.data)
	}
	return l.starts[i]
}

func (l *items) truncate(count int) { l.data, l.starts = l.data[:l.offset(count)], l.starts[:count] }

func (l *items) between(from, to int) []byte {
	return bytes.TrimPrefix(l.data[l.offset(from):l.offset(to)], []byte(","))
}

func (l *items) from(first int) []byte { return l.between(first, l.len()) }

// encodedLog follows a game's log as it grows, and as it is taken back.
type encodedLog struct {
	items
	entries []*state.Entry
}

// follow catches up with a log, and says how many of the earlier lines still stand.
func (l *encodedLog) follow(last *state.Entry) (kept int) {
	shared := last
	for shared != nil && (shared.Number > len(l.entries) || l.entries[shared.Number-1] != shared) {
		shared = shared.Previous
	}
	kept = shared.Len()
	l.truncate(kept)
	l.entries = append(l.entries[:kept], last.After(kept)...)
	for _, entry := range l.entries[kept:] {
		l.add(encodeLine(entry))
	}
	return kept
}
