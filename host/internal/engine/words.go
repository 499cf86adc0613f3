package engine

import (
	"slices"
	"strings"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Word is one argument as it was typed: name=value, or a bare value.
type Word struct {
	Name   string `json:"name,omitempty"`
	Text   string `json:"text"`
	Quoted bool   `json:"quoted,omitempty"`
}

// sort takes the named arguments and the flags out of words, and returns the rest.
func (c *call) sort(words []Word) ([]Word, error) {
	params := c.verb.Action.Params
	find := func(word string) *rules.Param {
		var marked *rules.Param
		for _, p := range params {
			switch named := text.Among(word, p.Words()...); {
			case named && !text.IsMarked(p.ID), text.IsMarked(p.ID) && text.Among(word, p.ID):
				return p
			case named:
				marked = p
			}
		}
		return marked
	}
	var rest []Word
	c.named = map[*rules.Param]string{}
	for i, word := range words {
		p, typed := find(word.Name), word.Text
		if word.Name == "" {
			p, typed = find(word.Text), "yes"
			if p == nil || p.Type != rules.FlagParam || word.Quoted || i == 0 && params[0].Type == rules.TextParam {
				rest = append(rest, word)
				continue
			}
		}
		if p == nil {
			return nil, c.misuse(text.T("There is no %s= here.%s", "Il n’y a pas de %s= ici.%s").F(text.Clip(word.Name), c.suggestParam(word.Name)))
		}
		if _, twice := c.named[p]; twice {
			return nil, text.T("%s is given twice.", "%s est donné deux fois.").F(p.Typed())
		}
		c.named[p] = typed
	}
	return rest, nil
}

func (c *call) suggestParam(word string) text.Text {
	var names []text.Name
	for _, p := range c.verb.Action.Params {
		if p.Named || p.Type == rules.FlagParam {
			names = append(names, text.Name{Typed: p.Typed(), Others: p.Words()})
		}
	}
	return text.SuggestName(word, names)
}

func (c *call) misuse(fault error) error {
	return text.T("%s Usage: %s", "%s Usage : %s").F(fault, UsageOf(c.g.Actions.VerbOption(c.verb).Typed(), c.verb.Action.Params))
}

// tooMany refuses a word that is left over. If it stands where a parameter does not apply, the usage would only mislead.
func (c *call) tooMany(word string) error {
	hint := c.suggestParam(word)
	for i, p := range c.verb.Action.Params {
		if !hint.Empty() || p.Named || !c.args.Values[i].IsNil() {
			continue
		}
		if _, applies := c.choices(p); !applies {
			return text.T("There is no %s to choose for that: leave %q out.", "Ici, pas de %s à choisir : retirez « %s ».").F(p.Typed(), text.Clip(word))
		}
	}
	return c.misuse(text.T("%q is one word too many.%s", "« %s » est de trop.%s").F(text.Clip(word), hint))
}

// UsageOf shows how a verb is typed, in each language.
func UsageOf(verb text.Text, params []*rules.Param) text.Text {
	return text.T(usageIn(verb, params, text.English), usageIn(verb, params, text.French))
}

// Usage shows how an action is typed, by its ids.
func Usage(verb string, action *rules.Action) string {
	return usageIn(text.Plain(verb), action.Params, text.English)
}

func usageIn(verb text.Text, params []*rules.Param, lang text.Lang) string {
	parts := []string{verb.In(lang)}
	for _, p := range params {
		name := p.Typed().In(lang)
		part := strings.ToUpper(name)
		switch {
		case p.Type == rules.FlagParam:
			part = name
		case p.Named:
			part = name + "=" + map[string]string{rules.NumberParam: "N", rules.ListParam: "A,B", rules.TextParam: `"…"`, rules.ChoiceParam: "…"}[p.Type]
		}
		if p.Optional.True() {
			part = "[" + part + "]"
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, " ")
}

// supplied finds parameter i among what was given or typed. It is nil if it was left out.
func (c *call) supplied(i int, options []Option, words []Word) (v value.Value, rest []Word, err error) {
	p := c.verb.Action.Params[i]
	if given := c.givenFor(p); !given.IsNil() {
		v, err = readGiven(p, options, given)
		return v, words, err
	}
	if typed, ok := c.named[p]; ok {
		v, err = readTyped(p, options, typed)
		return v, words, err
	}
	if p.Named || p.Type == rules.FlagParam || len(words) == 0 {
		return v, words, nil
	}
	last := !slices.ContainsFunc(c.verb.Action.Params[i+1:], func(p *rules.Param) bool { return !p.Named && p.Type != rules.FlagParam })
	// A name of several words needs no quotes.
	const longestName = 8
	count := min(len(words), longestName)
	if last && p.Type != rules.ChoiceParam {
		count = len(words)
	}
	for ; count > 1; count-- {
		if last && p.Type != rules.ChoiceParam && p.Type != rules.NumberParam || Exact(options, JoinWords(words[:count])) >= 0 {
			break
		}
	}
	v, err = readTyped(p, options, JoinWords(words[:count]))
	if inner := byInnerWord(options, words[0].Text); err != nil && inner >= 0 && p.Type == rules.ChoiceParam && (last || !c.setting(p.Optional).True()) {
		return options[inner].Value, words[1:], nil
	}
	if _, isNumber := ReadInt(words[0].Text); err != nil && !last && (p.Type == rules.NumberParam && !isNumber || c.setting(p.Optional).True()) {
		return value.Value{}, words, nil // the word is meant for a later parameter
	}
	return v, words[count:], err
}

// JoinWords puts typed words back together.
func JoinWords(words []Word) string {
	texts := make([]string, len(words))
	for i, word := range words {
		if texts[i] = word.Text; word.Name != "" {
			texts[i] = word.Name + "=" + word.Text
		}
	}
	return strings.Join(texts, " ")
}

func readTyped(p *rules.Param, options []Option, typed string) (value.Value, error) {
	switch p.Type {
	case rules.TextParam:
		return value.OfString(typed), nil
	case rules.FlagParam:
		if yes, ok := ReadBool(typed); ok {
			return value.OfBool(yes), nil
		}
		return value.Value{}, text.T("%s is yes or no, not %q.", "%s vaut oui ou non, pas « %s ».").F(p.Typed(), text.Clip(typed))
	case rules.NumberParam:
		if n, ok := ReadInt(typed); ok {
			return value.OfInt(n), nil
		}
		return value.Value{}, text.T("%s is a whole number, not %q.", "%s est un nombre entier, pas « %s ».").F(p.Typed(), text.Clip(typed))
	case rules.ListParam:
		var items []value.Value
		for _, part := range strings.FieldsFunc(typed, func(r rune) bool { return r == ',' }) {
			i, err := Match(options, strings.TrimSpace(part))
			if err != nil {
				return value.Value{}, err
			}
			items = append(items, options[i].Value)
		}
		return value.OfList(items), nil
	}
	i, err := Match(options, typed)
	if err != nil {
		return value.Value{}, err
	}
	return options[i].Value, nil
}

// readGiven checks an argument from a script, which may give a choice by its value or by its id.
func readGiven(p *rules.Param, options []Option, given value.Value) (value.Value, error) {
	switch p.Type {
	case rules.FlagParam:
		return value.OfBool(given.True()), nil
	case rules.ChoiceParam:
		if i := indexOf(options, given); i >= 0 {
			return options[i].Value, nil
		}
	case rules.ListParam:
		items := slices.Clone(given.Items())
		for at, item := range items {
			i := indexOf(options, item)
			if i < 0 {
				return value.Value{}, notAChoice(p.ID, item)
			}
			items[at] = options[i].Value
		}
		return value.OfList(items), nil
	default:
		return readTyped(p, nil, given.Text().EN)
	}
	return value.Value{}, notAChoice(p.ID, given)
}

func notAChoice(of string, v value.Value) error {
	return text.T("%s is not one of the choices for %s.", "%s ne fait pas partie des choix pour %s.").F(v.Describe(), of)
}

// indexOf finds the option that a script means by a value.
func indexOf(options []Option, v value.Value) int {
	id := v.Str()
	switch v.Type {
	case value.Map:
		id = v.Get("id").Str()
	case value.Definition:
		id = v.Name().ID
	}
	if i := slices.IndexFunc(options, func(o Option) bool { return o.Value.Same(v) || o.ID == id }); i >= 0 || v.Type != value.String {
		return i
	}
	return slices.IndexFunc(options, func(o Option) bool { return text.Unmarked(o.ID) == text.Unmarked(id) })
}
