// Package text holds words meant for people: texts in two languages, forgiving
// comparison of what they type, spelling suggestions, and safe display.
package text

import (
	"fmt"
	"strings"
)

// Lang is a language that the product speaks.
type Lang uint8

// The languages.
const (
	English Lang = iota
	French
)

// ParseLang reads "en" or "fr", alone or as the start of a locale such as "fr_FR.UTF-8".
func ParseLang(code string) (Lang, bool) {
	base, _, _ := strings.Cut(strings.NewReplacer("-", "_", ".", "_").Replace(Fold(code)), "_")
	switch base {
	case "en", "english", "anglais":
		return English, true
	case "fr", "french", "francais":
		return French, true
	}
	return English, false
}

func (l Lang) String() string {
	if l == French {
		return "fr"
	}
	return "en"
}

// Text is one thing said in both languages. An empty side falls back on the other.
// It is also an error, so that a refusal reaches each user in their own language.
type Text struct {
	EN string `json:"en,omitempty"`
	FR string `json:"fr,omitempty"`
}

// T pairs an English text with its French.
func T(en, fr string) Text { return Text{EN: en, FR: fr} }

// Plain is a text that reads the same in both languages, such as a name.
func Plain(s string) Text { return Text{EN: s} }

// In picks a language.
func (t Text) In(lang Lang) string {
	if t.EN == "" || lang == French && t.FR != "" {
		return t.FR
	}
	return t.EN
}

// Empty reports whether there is nothing to say.
func (t Text) Empty() bool { return t.EN == "" && t.FR == "" }

func (t Text) Error() string { return t.In(English) }

// F fills both sides as fmt.Sprintf does. Texts and errors among the arguments follow each side's language.
func (t Text) F(args ...any) Text {
	fill := func(lang Lang) string {
		local := make([]any, len(args))
		for i, arg := range args {
			local[i] = arg
			if err, ok := arg.(error); ok {
				local[i] = Of(err).In(lang)
			}
		}
		return fmt.Sprintf(t.In(lang), local...)
	}
	return Text{EN: fill(English), FR: fill(French)}
}

// Of is the message of an error, in both languages when the error has them.
func Of(err error) Text {
	switch e := err.(type) { //nolint:errorlint // a wrapper's own words matter, so do not unwrap
	case Text:
		return e
	case interface{ Text() Text }:
		return e.Text()
	case interface{ In(lang string) string }:
		return Text{EN: e.In("en"), FR: e.In("fr")}
	}
	return Plain(err.Error())
}

// Join puts sep between the texts that are not empty.
func Join(sep string, texts ...Text) Text {
	var en, fr []string
	for _, t := range texts {
		if !t.Empty() {
			en, fr = append(en, t.In(English)), append(fr, t.In(French))
		}
	}
	return Text{EN: strings.Join(en, sep), FR: strings.Join(fr, sep)}
}

// Or lists alternatives: "a, b or c".
func Or(texts ...Text) Text {
	if last := len(texts) - 1; last > 0 {
		return T("%s or %s", "%s ou %s").F(Join(", ", texts[:last]...), texts[last])
	}
	return Join("", texts...)
}
