package engine

import (
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// skipText is the answer that leaves an optional text out, since an empty line does nothing.
const skipText = "-"

// gather fills every parameter, asking for those that are missing, or refuses the action.
func (c *call) gather(words []Word) value.Value {
	guided := len(words) == 0 && c.typed && !c.g.Unattended
	if len(words) > 0 {
		var err error
		words, err = c.sort(words)
		c.refuseIf(err)
	}
	for i, p := range c.verb.Action.Params {
		options, applies := c.choices(p)
		if !applies {
			continue
		}
		v, rest, err := c.supplied(i, options, words)
		c.refuseIf(err)
		words = rest
		if optional := c.setting(p.Optional).True(); v.IsNil() && (!optional || guided && c.setting(p.Guided).True()) {
			v = c.ask(i, options, optional, words)
		}
		if v.IsNil() {
			v = c.leftOut(p, options)
		} else {
			c.refuseIf(c.refusal(p, v))
		}
		c.args.Values[i] = v
	}
	c.refuseIf(c.finish(words))
	return c.args.Value()
}

func (c *call) refuseIf(err error) {
	if err != nil {
		c.g.Refuse(err)
	}
}

// put asks whoever chose the action: a person who typed it is asked even for a creature that the machine plays.
// After each edit of the GM's, refresh, if there is one, brings the question up to date.
func (c *call) put(q *Question, refresh func()) value.Value {
	for c.typed {
		if c.g.Questions.automatic(q) {
			return c.g.Bots.answerBest(q)
		} else if !c.g.Questions.canWait() {
			break
		}
		if answer, answered := c.g.Questions.nextInput(q); answered {
			return q.valueOf(answer)
		} else if refresh != nil {
			refresh()
		}
	}
	return c.g.Bots.answer(q, c.g.Bots.playing(c.actor, c.verb.Action.By == rules.ByParty))
}

// ask gets a missing argument. It gives nil when an optional one is declined.
func (c *call) ask(i int, options []Option, optional bool, words []Word) value.Value {
	p := c.verb.Action.Params[i]
	q := &Question{Who: c.actor, Kind: ChoiceQuestion, Prompt: p.Prompt, Topic: p.Topic, About: c.args.Value(), Param: true, Draft: !c.aside}
	switch p.Type {
	case rules.TextParam:
		if q.Kind = TextQuestion; optional {
			q.Prompt = text.T("%s (%s for none)", "%s (%s pour rien)").F(q.Prompt, skipText)
		}
		if v := c.put(q, nil); !optional || v.Str() != skipText {
			return v
		}
		return value.Value{}
	case rules.FlagParam:
		q.Options = c.g.Questions.Options(value.OfStrings([]string{"yes", "no"}))
		return value.OfBool(c.put(q, nil).Str() == "yes")
	case rules.ListParam:
		return c.askList(i, q, options, optional)
	}
	candidates := c.candidates(p, options)
	legal, err := c.legal(i, candidates, words)
	switch {
	case len(legal) == 0 && optional:
		return value.Value{}
	case len(legal) == 0:
		c.g.Refuse(err)
	case len(legal) == 1 && !optional && len(candidates) < mostNumbers:
		return legal[0].Value
	case p.Type == rules.NumberParam:
		q.Kind, q.Min, q.Max = NumberQuestion, legal[0].Value.Int(), legal[len(legal)-1].Value.Int()
		if len(candidates) == mostNumbers && q.Max == candidates[mostNumbers-1].Value.Int() {
			_, q.Max = c.bounds(p)
		}
		if !c.typed || c.g.Unattended {
			q.accepts = func(n int) bool { return c.try(i, value.OfInt(n), words) == nil }
		}
		return c.put(q, nil)
	}
	if q.Options = c.offer(i, legal, optional, words); len(q.Options) == 1 {
		return q.Options[0].Value
	}
	return c.put(q, func() {
		options, _ := c.choices(p)
		if legal, _ := c.legal(i, options, words); len(legal) > 0 {
			q.Options = c.offer(i, legal, optional, words)
		}
	})
}

// offer describes the legal choices for parameter i, with a way to decline if that is legal too.
func (c *call) offer(i int, legal []Option, optional bool, words []Word) []Option {
	p := c.verb.Action.Params[i]
	options := c.described(i, legal, words)
	if optional && p.Default.IsNil() && c.with(i, value.Value{}, words) == nil && Exact(legal, "none") < 0 {
		options = append(options, Option{ID: "none", Label: commonWords["none"]})
	}
	return options
}

// legal keeps the candidates that lead to a legal action, and says why the first one that does not fails.
func (c *call) legal(i int, candidates []Option, words []Word) (legal []Option, first error) {
	for _, option := range candidates {
		if err := c.try(i, option.Value, words); err == nil {
			legal = append(legal, option)
		} else if first == nil {
			first = err
		}
	}
	if first == nil {
		first = errNoChoice
	}
	return legal, first
}

func (c *call) described(i int, options []Option, words []Word) []Option {
	p := c.verb.Action.Params[i]
	if p.Describe.IsNil() || c.g.Quiet {
		return options
	}
	for at, option := range options {
		args := c.known(i, option.Value, words)
		c.g.Questions.describe(&options[at], description{fn: p.Describe, actor: c.actor, subject: option.Value, args: args})
	}
	return options
}

// known is the arguments before parameter i, and those after it that were typed by name: "attack mod=2" changes the odds on each target.
func (c *call) known(i int, v value.Value, words []Word) *Record {
	args, params := &Record{Layout: c.args.Layout, Values: slices.Clone(c.args.Values)}, c.verb.Action.Params
	if len(c.named) == 0 || params[i].Type == rules.ListParam {
		return args
	}
	trial := *c
	trial.found = &Record{Layout: args.Layout, Values: slices.Clone(args.Values)}
	if trial.with(i, v, words) == nil {
		for later := i + 1; later < len(params); later++ {
			if _, typed := c.named[params[later]]; typed {
				args.Values[later] = trial.found.Values[later]
			}
		}
	}
	return args
}

// askList asks for the items one at a time.
func (c *call) askList(i int, q *Question, options []Option, optional bool) value.Value {
	p := c.verb.Action.Params[i]
	low, high := c.bounds(p)
	var picked []value.Value
	for len(picked) < high {
		var offered []Option
		for _, option := range options {
			// A list that is still too short cannot be judged; one that the game's check finds so may grow yet.
			with := append(slices.Clip(picked), option.Value)
			if !slices.ContainsFunc(picked, option.Value.Same) && (len(with) < max(low, 1) || c.refusal(p, value.OfList(with)) == nil || len(with) < high && len(picked) == 0) {
				offered = append(offered, option)
			}
		}
		if len(offered) == 0 {
			break
		}
		next := *q
		next.Options = c.described(i, offered, nil)
		if len(picked) == 0 && optional || len(picked) >= low && c.refusal(p, value.OfList(picked)) == nil {
			next.Options = append(next.Options, Option{ID: "done", Label: commonWords["done"]})
		}
		if len(picked) > 0 {
			next.Prompt = text.T("%s So far: %s.", "%s Déjà : %s.").F(q.Prompt, c.g.Log.Words(value.OfList(picked)))
		}
		item := c.put(&next, nil)
		if item.IsNil() {
			break
		}
		picked = append(picked, item)
	}
	if len(picked) == 0 && optional {
		return value.Value{}
	}
	return value.OfList(picked)
}

// NextArguments lists what could be typed after these words or, if a parameter is named, as its value. It is called between steps.
func (ac *Actions) NextArguments(verb Verb, actor ID, words []Word, name string) []Option {
	var next []Option
	// A script's choices may fail on arguments that are still missing; what was found by then will do.
	_ = ac.Look(func() {
		if verb.Action.By != rules.ByGM {
			ac.Secrets.lookAs(actor)
		}
		c := ac.newCall(verb, actor, value.Value{})
		words, err := c.sort(words)
		for _, p := range verb.Action.Params {
			if _, typed := c.named[p]; !typed && name == "" && p.Type == rules.FlagParam {
				next = append(next, Option{ID: p.ID})
			} else if !typed && name == "" && p.Named {
				next = append(next, Option{ID: p.ID + "="})
			}
		}
		for i, p := range verb.Action.Params {
			if err != nil {
				return
			}
			options, applies := c.choices(p)
			if name != "" && text.Among(name, p.Words()...) {
				next = options
				return
			}
			if name == "" && applies && len(words) == 0 && !p.Named && p.Type != rules.FlagParam {
				if !c.setting(p.Optional).True() {
					next = nil
				}
				next = append(options, next...)
				return
			}
			if applies {
				c.args.Values[i], words, err = c.supplied(i, options, words)
			}
		}
	})
	return next
}
