package mistakes

import (
	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// askKind gives the warnings of a kind's own `warn`, which knows how its game brings a definition into play.
func (f *finder) askKind(g *engine.Game, def *rules.Definition) {
	judged := f.judged[def.Origin.File] != nil
	for _, at := range def.Origins {
		judged = judged || f.judged[at.File] != nil
	}
	if def.Kind.Warn.IsNil() || !judged {
		return
	}
	var said value.Value
	var handlers []value.Value
	for _, role := range rolesOf(f.rules, def) {
		if !f.source.read[text.Unmarked(role.Handler)] { // a script may call it by hand
			handlers = append(handlers, value.OfString(role.Handler))
		}
	}
	if err := g.Look(func() { said = g.Call(def.Kind.Warn, def.Ref, value.OfBool(f.isNamed(def)), value.OfList(handlers)) }); err != nil {
		said = value.OfText(engine.Explain(err))
	}
	complaints := said.Items()
	if said.Type != value.List && said.True() {
		complaints = []value.Value{said}
	}
	for _, complaint := range complaints {
		// One that begins with a field's name is shown at that field.
		at, written := def.Origins[plainWord.FindString(complaint.Text().EN)]
		if !written {
			at = def.Origin
		}
		f.warn(at, text.T("%s %q: %s", "%s « %s » : %s").F(def.Kind.ID, def.ID, complaint.Text()))
	}
}
