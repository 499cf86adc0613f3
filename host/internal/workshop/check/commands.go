package check

import (
	"rulehost/host/internal/pack"
	"rulehost/host/internal/released"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/session"
	"rulehost/host/internal/text"
)

// hiddenCommands warns of the verbs that have the name of a command which was added after the pack could have been written.
func (c *code) hiddenCommands() (warnings []pack.Warning) {
	judge := func(at rules.Origin, words []string) {
		for _, word := range words {
			if word = text.Key(word); word != "" && !released.HasCommand(word) && session.IsCommand(word) {
				message := text.T("rulehost now has a command /%s. Without its slash, that word means yours. Rename yours to keep both.",
					"rulehost a désormais une commande /%s. Sans sa barre, ce mot désigne le vôtre. Renommez-le pour garder les deux.").F(word)
				warnings = append(warnings, pack.Warning{File: at.File, Line: at.Line, Message: message, Source: c.fault(at, text.Text{}).Source})
			}
		}
	}
	for _, action := range c.rules.Actions {
		if action.Homebrew {
			judge(action.Origin, action.Words())
		}
	}
	for _, def := range c.rules.Definitions(rules.AnyThing) {
		if _, own := c.own[def.Origin.File]; own && def.Kind.Verb != nil && !def.Shipped {
			judge(def.Origin, def.Words())
		}
	}
	return warnings
}
