package engine

import (
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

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
	// aside is true when it was slipped in while another question waited.
	aside bool
	// named holds the text of each parameter typed by name, flags included.
	named map[*rules.Param]string
	// found holds the arguments with which complete last succeeded, if it is not nil; open is true once one of them was a mere example.
	found *Record
	open  bool
}

func (ac *Actions) newCall(verb Verb, actor ID, given value.Value) *call {
	if verb.Thing != 0 && len(given.Pairs()) > 0 {
		verb.Action = ac.Entity(verb.Thing).Def.Kind.WordedVerb
	}
	for _, pair := range given.Pairs() {
		if verb.Action.Args.Field(pair.Key.Str()) == nil {
			ac.fail(text.Fault("%s has no parameter %s.%s").F(ac.VerbID(verb), pair.Key.Describe(), text.Suggest(pair.Key.Str(), verb.Action.Args.Names())))
		}
	}
	return &call{g: ac.Game, verb: verb, actor: actor, args: ac.Events.newRecord(verb.Action.Args, nil), given: given}
}

// givenFor is what a script gave for a parameter, or nil.
func (c *call) givenFor(p *rules.Param) value.Value {
	if !c.g.Rules.Marks.Matter(p.ID) {
		return c.given.Get(p.ID)
	}
	for _, pair := range c.given.Pairs() {
		if c.verb.Action.Args.Field(pair.Key.Str()).Name == p.ID {
			return pair.Value
		}
	}
	return value.Value{}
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
// If a script has given one of them itself, it gives that one alone.
func (c *call) choices(p *rules.Param) (options []Option, applies bool) {
	if p.Type != rules.ChoiceParam && p.Type != rules.ListParam {
		return nil, true
	}
	given := c.givenFor(p)
	if p.Choices.IsNil() {
		if given.Type == value.Definition && p.Type == rules.ChoiceParam {
			if def := c.g.Rules.Named(given.Name()); def != nil && def.Kind.In(p.Of) && !def.Hidden() {
				return []Option{{Value: given}}, true
			}
		}
		for _, def := range c.g.Rules.Definitions(p.Of) {
			if !def.Hidden() {
				options = append(options, c.g.Questions.option(def.Ref))
			}
		}
		return options, true
	}
	list := c.setting(p.Choices)
	if list.IsNil() {
		return nil, false
	}
	isReference := given.Type == value.Entity || given.Type == value.Definition
	if isReference && p.Type == rules.ChoiceParam && slices.ContainsFunc(list.Items(), given.Same) {
		return []Option{{Value: given}}, true
	}
	return c.g.Questions.Options(list), true
}

// refusal says why a value will not do for a parameter. The game's own reason comes before the host's.
func (c *call) refusal(p *rules.Param, v value.Value) error {
	if reason := c.g.Actions.reason(c.g.consult(p.Check, value.OfEntity(c.actor), v, c.args.Value())); !reason.Empty() {
		return reason
	}
	if p.Type != rules.NumberParam && p.Type != rules.ListParam {
		return nil
	}
	low, high := c.bounds(p)
	if p.Type == rules.NumberParam && (v.Int() < low || v.Int() > high) {
		return text.T("%s goes from %d to %d here, so it cannot be %d.", "%s va ici de %d à %d, et ne peut donc valoir %d.").F(p.Typed(), low, high, v.Int())
	}
	if n := len(v.Items()); p.Type == rules.ListParam && (n < low || n > high) {
		return text.T("%s takes from %d to %d, not %d.", "%s en demande de %d à %d, pas %d.").F(p.Typed(), low, high, n)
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
		if c.found != nil {
			copy(c.found.Values, c.args.Values)
		}
		return c.finish(words)
	}
	p := c.verb.Action.Params[i]
	optional := c.setting(p.Optional).True()
	if optional && len(words) == 0 && len(c.named) == 0 && p.Default.IsNil() && c.givenFor(p).IsNil() {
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
	}
	if c.open = true; p.Type == rules.TextParam || p.Type == rules.ListParam {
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
		return c.tooMany(words[0].Text)
	}
	second := c.args.Value()
	if c.verb.Thing != 0 {
		second = value.OfEntity(c.verb.Thing)
	}
	if reason := c.g.Actions.reason(c.g.consult(c.verb.Action.Check, value.OfEntity(c.actor), second)); !reason.Empty() {
		return reason
	}
	return nil
}
