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

// call is an action whose arguments are being found, in order: from what was typed, from what
// a script gave, by asking, or by default. Validation, menus and bots all go through it.
type call struct {
	g     *Game
	verb  Verb
	actor ID
	args  *Record
	given value.Value
	// typed is true when a person chose the action.
	typed bool
	// named holds the text of each parameter typed by name, flags included.
	named map[*rules.Param]string
}

func (g *Game) newCall(verb Verb, actor ID, given value.Value) *call {
	for _, pair := range given.Pairs() {
		if verb.Action.Args.Field(pair.Key.Str()) == nil {
			g.fail(text.Plain("%s has no parameter %s.%s").F(g.VerbID(verb), pair.Key.Describe(), text.Suggest(pair.Key.Str(), verb.Action.Args.Names())))
		}
	}
	return &call{g: g, verb: verb, actor: actor, args: g.newRecord(verb.Action.Args, nil), given: given}
}

// setting evaluates one of a parameter's settings, which may be a function of the arguments so far.
func (c *call) setting(v value.Value) value.Value {
	return c.g.consult(v, value.OfEntity(c.actor), c.args.Value())
}

func (c *call) bounds(p *rules.Param) (low, high int) {
	const unbounded = 1_000_000
	low, high = -unbounded, unbounded
	if p.Type == rules.ListParam {
		low = 0
	}
	if v := c.setting(p.Min); v.Type == value.Number {
		low = v.Int()
	}
	if v := c.setting(p.Max); v.Type == value.Number {
		high = v.Int()
	}
	return low, high
}

// choices gives a parameter's options. It does not apply when its choices function returns nothing.
func (c *call) choices(p *rules.Param) (options []Option, applies bool) {
	if p.Type != rules.ChoiceParam && p.Type != rules.ListParam {
		return nil, true
	}
	if p.Choices.IsNil() {
		for _, def := range c.g.Rules.Definitions(p.Of) {
			if !def.Hidden() {
				options = append(options, c.g.option(def.Ref))
			}
		}
		return options, true
	}
	list := c.setting(p.Choices)
	if list.IsNil() {
		return nil, false
	}
	return c.g.Options(list), true
}

// sort takes the named arguments and the flags out of words, and returns the rest.
func (c *call) sort(words []Word) ([]Word, error) {
	params := c.verb.Action.Params
	find := func(word string) *rules.Param {
		key := text.Key(word)
		for _, p := range params {
			if slices.ContainsFunc(p.Words(), func(other string) bool { return other != "" && text.Key(other) == key }) {
				return p
			}
		}
		return nil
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
			return nil, text.T("%s is given twice.", "%s est donné deux fois.").F(p.ID)
		}
		c.named[p] = typed
	}
	return rest, nil
}

func (c *call) suggestParam(word string) text.Text {
	var words []string
	for _, p := range c.verb.Action.Params {
		if p.Named || p.Type == rules.FlagParam {
			words = append(words, p.Words()...)
		}
	}
	return text.Suggest(word, words)
}

func (c *call) misuse(fault error) error {
	return text.T("%s Usage: %s", "%s Usage : %s").F(fault, Usage(c.g.VerbID(c.verb), c.verb.Action))
}

// Usage shows how an action is typed.
func Usage(verb string, action *rules.Action) string {
	parts := []string{verb}
	for _, p := range action.Params {
		part := strings.ToUpper(p.ID)
		switch {
		case p.Type == rules.FlagParam:
			part = p.ID
		case p.Named:
			part = p.ID + "=" + map[string]string{rules.NumberParam: "N", rules.ListParam: "A,B", rules.TextParam: `"…"`, rules.ChoiceParam: "…"}[p.Type]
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
	if given := c.given.Get(p.ID); !given.IsNil() {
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
		return value.Value{}, text.T("%s is yes or no, not %q.", "%s vaut oui ou non, pas « %s ».").F(p.ID, text.Clip(typed))
	case rules.NumberParam:
		if n, ok := ReadInt(typed); ok {
			return value.OfInt(n), nil
		}
		return value.Value{}, text.T("%s is a whole number, not %q.", "%s est un nombre entier, pas « %s ».").F(p.ID, text.Clip(typed))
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
	if v.Type == value.Map {
		id = v.Get("id").Str()
	} else if v.Type == value.Definition {
		id = v.Name().ID
	}
	return slices.IndexFunc(options, func(o Option) bool { return o.Value.Same(v) || o.ID == id })
}

// refusal says why a value will not do for a parameter. The game's own reason comes before the host's.
func (c *call) refusal(p *rules.Param, v value.Value) error {
	if reason := c.g.reason(c.g.consult(p.Check, value.OfEntity(c.actor), v, c.args.Value())); !reason.Empty() {
		return reason
	}
	if p.Type != rules.NumberParam && p.Type != rules.ListParam {
		return nil
	}
	low, high := c.bounds(p)
	if p.Type == rules.NumberParam && (v.Int() < low || v.Int() > high) {
		return text.T("%s goes from %d to %d here, so it cannot be %d.", "%s va ici de %d à %d, et ne peut donc valoir %d.").F(p.ID, low, high, v.Int())
	}
	if n := len(v.Items()); p.Type == rules.ListParam && (n < low || n > high) {
		return text.T("%s takes from %d to %d, not %d.", "%s en demande de %d à %d, pas %d.").F(p.ID, low, high, n)
	}
	return nil
}

// leftOut is the value of a parameter that was not given.
func (c *call) leftOut(p *rules.Param, options []Option) value.Value {
	v := c.setting(p.Default)
	if i := indexOf(options, v); i >= 0 && !v.IsNil() && p.Type == rules.ChoiceParam {
		return options[i].Value
	}
	if v.IsNil() && p.Type == rules.FlagParam {
		return value.OfBool(false)
	}
	return v
}

// try reports why a value for parameter i leads to no legal action, or nil if it leads to one.
func (c *call) try(i int, v value.Value, words []Word) error {
	if err := c.refusal(c.verb.Action.Params[i], v); err != nil {
		return err
	}
	return c.with(i, v, words)
}

func (c *call) with(i int, v value.Value, words []Word) error {
	c.args.Values[i] = v
	err := c.complete(i+1, words)
	c.args.Values[i] = value.Value{}
	return err
}

// complete reports why the parameters from i on cannot be filled legally, or nil if they can.
func (c *call) complete(i int, words []Word) error {
	if i == len(c.verb.Action.Params) {
		return c.finish(words)
	}
	p := c.verb.Action.Params[i]
	optional := c.setting(p.Optional).True()
	if optional && len(words) == 0 && len(c.named) == 0 && p.Default.IsNil() && c.given.Get(p.ID).IsNil() {
		return c.with(i, c.leftOut(p, nil), nil) // the usual case in a menu: no need for its choices
	}
	options, applies := c.choices(p)
	if !applies {
		return c.with(i, value.Value{}, words)
	}
	v, rest, err := c.supplied(i, options, words)
	switch {
	case err != nil:
		return err
	case !v.IsNil():
		return c.try(i, v, rest)
	case optional:
		return c.with(i, c.leftOut(p, options), rest)
	case p.Type == rules.TextParam || p.Type == rules.ListParam:
		return nil // only the answer can tell
	}
	var first error
	for _, option := range c.candidates(p, options) {
		if err = c.try(i, option.Value, rest); err == nil {
			return nil
		} else if first == nil {
			first = err
		}
	}
	if first == nil {
		first = errNoChoice
	}
	return first
}

var errNoChoice = text.T("There is nothing to do that with, or to.", "Il n’y a rien ni personne pour cela.")

// mostNumbers is how many values of a number are tried when looking for a legal one.
const mostNumbers = 40

// candidates are the values to try for a required choice or number.
func (c *call) candidates(p *rules.Param, options []Option) []Option {
	if p.Type != rules.NumberParam {
		return options
	}
	low, high := c.bounds(p)
	if p.Min.IsNil() {
		low = min(1, high)
	}
	for n := low; n <= min(high, low+mostNumbers-1); n++ {
		options = append(options, Option{ID: value.FormatNumber(float64(n)), Value: value.OfInt(n)})
	}
	return options
}

func (c *call) finish(words []Word) error {
	if len(words) > 0 {
		return c.misuse(text.T("%q is one word too many.%s", "« %s » est de trop.%s").F(text.Clip(words[0].Text), c.suggestParam(words[0].Text)))
	}
	second := c.args.Value()
	if c.verb.Thing != 0 {
		second = value.OfEntity(c.verb.Thing)
	}
	if reason := c.g.reason(c.g.consult(c.verb.Action.Check, value.OfEntity(c.actor), second)); !reason.Empty() {
		return reason
	}
	return nil
}
