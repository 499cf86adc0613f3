package engine

import (
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/value"
)

// Moves spells a choice of the menu out with legal arguments, in about that many ways at most. Later parameters
// get fewer values when room is short, and lists and texts are left to be asked for. It is called between steps.
func (ac *Actions) Moves(step Step, room int) (moves []Step, err error) {
	err = ac.Look(func() {
		ac.Secrets.lookAs(step.Who)
		if verb, ok := ac.Find(step.Who, step.Name); ok && !slices.ContainsFunc(verb.Action.Params, needsWriting) {
			ac.newCall(verb, step.Who, value.Value{}).spell(0, room, false, nil, func(words []Word) {
				step.Words = words
				moves = append(moves, step)
			})
		}
	})
	return moves, err
}

// spell goes through the parameters from i on. Once one is left out, those after it are given by name.
func (c *call) spell(i, room int, byName bool, words []Word, found func([]Word)) {
	if i == len(c.verb.Action.Params) {
		found(words)
		return
	}
	p := c.verb.Action.Params[i]
	options, applies := c.choices(p)
	optional := c.setting(p.Optional).True()
	switch {
	case !applies:
		c.spell(i+1, room, byName, words, found)
		return
	case p.Type == rules.FlagParam:
		options = []Option{{ID: p.ID, Value: value.OfBool(true)}}
	case (p.Type == rules.ListParam || p.Type == rules.TextParam) && !optional:
		found(words)
		return
	case p.Type == rules.ListParam:
		options = nil
	}
	usual := c.leftOut(p, options)
	if optional && slices.Contains(c.g.Rules.Rulings, p.ID) {
		options = nil // only the story can justify one
	} else {
		options, _ = c.legal(i, c.candidates(p, options), nil)
	}
	if optional = optional && c.with(i, usual, nil) == nil; optional {
		options = slices.DeleteFunc(options, func(o Option) bool { return o.Value.Same(usual) })
		room--
	} else {
		room = max(room, 1)
	}
	options = spread(options, room)
	room = max(room/(len(options)+1), 1)
	if optional {
		c.args.Values[i] = usual
		c.spell(i+1, room, byName || !p.Named && p.Type != rules.FlagParam, words, found)
	}
	for _, option := range options {
		word := Word{Text: option.ID}
		if p.Type != rules.FlagParam && (p.Named || byName) {
			word.Name = p.ID
		}
		c.args.Values[i] = option.Value
		c.spell(i+1, room, byName, append(slices.Clip(words), word), found)
	}
	c.args.Values[i] = value.Value{}
}

// spread keeps at most that many options, evenly spaced from the first to the last.
func spread(options []Option, most int) []Option {
	if len(options) <= most {
		return options
	}
	kept := make([]Option, most)
	for i := range kept {
		kept[i] = options[i*(len(options)-1)/max(most-1, 1)]
	}
	return kept
}
