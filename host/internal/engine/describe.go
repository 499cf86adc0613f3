package engine

import (
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// description is a call of a script that describes an option. It is kept, so that it can be made again on what a player knows.
type description struct {
	fn      value.Value
	actor   ID
	subject value.Value
	// args are the arguments so far, for the option of a parameter.
	args *Record
	// plain is the option's text without it.
	plain text.Text
}

func (qs *Questions) describe(option *Option, d description) {
	if d.fn.IsNil() || qs.Quiet {
		return
	}
	d.plain, option.described = option.Text, &d
	option.Text = qs.description(&d)
}

func (qs *Questions) description(d *description) text.Text {
	args := []value.Value{value.OfEntity(d.actor), d.subject}
	if d.args != nil {
		record := qs.Events.newRecord(d.args.Layout, nil)
		copy(record.Values, d.args.Values)
		args = append(args, record.Value())
	}
	if line := qs.consult(d.fn, args...); line.True() {
		return qs.Log.Words(line)
	}
	return d.plain
}

// Reword gives an option of the real game as a veiled one would have put it, and the text to fall back on if that rests
// on a guess. It reports false for one that is about a creature which the veil leaves out.
func (qs *Questions) Reword(option Option) (reworded Option, plain text.Text, ok bool) {
	if option.Value.Has(func(v value.Value) bool { return v.Type == value.Entity && qs.Entity(v.Entity()) == nil }) {
		return option, plain, false
	}
	if option.described != nil {
		option.Text = option.described.plain
	}
	if option.Listed.Type == value.Entity || option.Listed.Has(isPhrase) {
		var listed Option
		if qs.Look(func() { listed = qs.option(option.Listed) }) != nil {
			return option, plain, false
		}
		option.Label, option.Text = listed.Label, listed.Text
	}
	if plain = option.Text; option.described != nil {
		d := *option.described
		d.plain = plain
		_ = qs.Look(func() { option.Text = qs.description(&d) }) // a guess may make it fail, which leaves the plain text
	}
	return option, plain, true
}

func isPhrase(v value.Value) bool {
	_, phrase := v.Object().(*state.Message)
	return phrase
}
