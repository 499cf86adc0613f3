package state

import (
	"slices"
	"strings"

	"rulehost/host/dice"
	"rulehost/host/internal/text"
)

// Unknown is shown in place of a value that the viewer may not know.
const Unknown = "?"

// Message is a text and what goes in its blanks. It is put into words only when shown, for one viewer in one language.
type Message struct {
	Template text.Text `json:"text"`
	Blanks   []Blank   `json:"blanks,omitempty"`
}

// Blank is the value of one {key}, with where it came from.
type Blank struct {
	Key   string    `json:"key,omitempty"`
	Value text.Text `json:"value,omitzero"`
	// Kind and ID say which creature, thing or definition it names or, with Field, was read from.
	Kind   string   `json:"kind,omitempty"`
	ID     string   `json:"id,omitempty"`
	Field  string   `json:"field,omitempty"`
	Number *float64 `json:"number,omitempty"`
	// For is who may read it. Others get Instead, or Unknown.
	For     *Audience `json:"for,omitempty"`
	Instead text.Text `json:"instead,omitzero"`
	// Unseen is true when it names a creature that others must not even suspect: a list leaves it out.
	Unseen bool `json:"unseen,omitempty"`
	// Inner or Items take the place of Value, for a text or a list that holds something of the above.
	Inner *Message `json:"inner,omitempty"`
	Items []Blank  `json:"items,omitempty"`
}

// Throw is one roll of dice.
type Throw struct {
	// Who is the id of the creature that rolled, if any.
	Who        string        `json:"who,omitempty"`
	Expression string        `json:"expression"`
	Dice       []dice.Rolled `json:"dice"`
	Total      int           `json:"total"`
}

// Plain is a message without blanks.
func Plain(line text.Text) Message { return Message{Template: line} }

// Find is the place of the blank that has a key, or -1.
func (m Message) Find(key string) int {
	for i := range m.Blanks {
		if m.Blanks[i].Key == key {
			return i
		}
	}
	return -1
}

func (m Message) in(lang text.Lang, viewer *Viewer) string {
	if len(m.Blanks) == 0 {
		return m.Template.In(lang)
	}
	var out strings.Builder
	rest := m.Template.In(lang)
	const usualBlank = 16
	out.Grow(len(rest) + usualBlank*len(m.Blanks))
	for {
		before, key, after, found := CutBlank(rest)
		out.WriteString(before)
		if !found {
			return out.String()
		}
		if i := m.Find(key); i >= 0 {
			out.WriteString(m.Blanks[i].In(lang, viewer))
		} else {
			out.WriteString("{" + key + "}")
		}
		rest = after
	}
}

// In is the blank as a viewer reads it.
func (b Blank) In(lang text.Lang, viewer *Viewer) string {
	switch known := viewer.Hears(b.For); {
	case !known && b.Instead.Empty():
		return Unknown
	case !known:
		return b.Instead.In(lang)
	case b.Inner != nil:
		return b.Inner.in(lang, viewer)
	case b.Items == nil:
		return b.Value.In(lang)
	}
	var words []string
	for _, item := range b.Items {
		if !item.Unseen || viewer.Hears(item.For) {
			words = append(words, item.In(lang, viewer))
		}
	}
	return strings.Join(words, ", ")
}

// For fills the message in as a viewer reads it, in both languages.
func (m Message) For(viewer *Viewer) text.Text {
	t := text.T(m.in(text.English, viewer), m.in(text.French, viewer))
	if t.FR == t.EN && m.Template.FR == "" {
		t.FR = ""
	}
	return t
}

// Text is the message as the GM reads it.
func (m Message) Text() text.Text { return m.For(nil) }

// Guarded reports whether some viewer reads it otherwise than the GM.
func (m Message) Guarded() bool { return slices.ContainsFunc(m.Blanks, Blank.guarded) }

func (b Blank) guarded() bool {
	return b.For != nil || b.Inner != nil && b.Inner.Guarded() || slices.ContainsFunc(b.Items, Blank.guarded)
}

// Audience is who can be given the message at all: those who see each creature that it names outside a list.
func (m Message) Audience() (audience *Audience) {
	for _, b := range m.Blanks {
		if b.Unseen {
			audience = audience.Within(b.For)
		} else if b.Inner != nil {
			audience = audience.Within(b.Inner.Audience())
		}
	}
	return audience
}

// Rewritten is the message with each of its blanks, at any depth, passed through change.
func (m Message) Rewritten(change func(Blank) Blank) Message {
	m.Blanks = rewritten(m.Blanks, change)
	return m
}

func rewritten(blanks []Blank, change func(Blank) Blank) []Blank {
	blanks = slices.Clone(blanks)
	for i, b := range blanks {
		if b.Inner != nil {
			b.Inner = new(b.Inner.Rewritten(change))
		}
		b.Items = rewritten(b.Items, change)
		blanks[i] = change(b)
	}
	return blanks
}

// CutBlank splits a template around its first {key}.
func CutBlank(template string) (before, key, after string, found bool) {
	for from := 0; ; {
		open := strings.IndexByte(template[from:], '{')
		if open < 0 {
			return template, "", "", false
		}
		open += from
		from = open + 1
		length := strings.IndexFunc(template[from:], func(r rune) bool {
			return r != '_' && r != '.' && string(r) != text.Mark && (r < '0' || r > '9') && (r < 'a' || r > 'z') && (r < 'A' || r > 'Z')
		})
		if length > 0 && template[from+length] == '}' && !strings.HasPrefix(template[from:], text.Mark) {
			return template[:open], template[from : from+length], template[from+length+1:], true
		}
	}
}

// Fits reports whether a line could be a template with its blanks filled in.
func Fits(template, line string) bool {
	before, _, template, more := CutBlank(template)
	line, fits := strings.CutPrefix(line, before)
	for fits && more {
		if before, _, template, more = CutBlank(template); !more {
			return strings.HasSuffix(line, before)
		}
		_, line, fits = strings.Cut(line, before)
	}
	return fits && line == ""
}
