package engine

import (
	"rulehost/host/internal/rules"
	"rulehost/host/internal/value"
)

// A newcomer plays the first move of the menu, or answers without thinking, one time in this many.
const plainMoveOdds, idleAnswerOdds = 2, 3

// noOpinion leaves everything to defaults and to chance.
var noOpinion = &rules.Bot{}

// guide is the bot that the host's own lean on: the ruleset's bot for the party, and none for the foes.
func (bt *Bots) guide(who ID) *rules.Bot {
	if bt.isFoe(who) {
		return noOpinion
	}
	return bt.Rules.Bot
}

func (bt *Bots) isFoe(who ID) bool { return who != 0 && bt.Entity(who).Side == rules.Foes }

// offer is a verb of the menu, and who would use it.
type offer struct {
	verb Verb
	doer ID
}

// offers lists the first few verbs of the menu.
func (bt *Bots) offers(asked ID, most int) (found []offer) {
	for _, verb := range bt.playable(nil, asked) {
		if doer, ok := bt.Menus.doer(verb, asked, bt.Menus.party); ok {
			if found = append(found, offer{verb, doer}); len(found) == most {
				break
			}
		}
	}
	return found
}

func (bt *Bots) actInStyle(style rules.Style, actor ID) {
	fighting := bt.World.Flow.Fighting
	if style == rules.Casual && fighting && bt.random(plainMoveOdds) == 0 {
		// A free move at the top of the menu would be all that he ever played.
		if first := bt.offers(actor, 1); first != nil && first[0].verb.Action.Cost != 0 {
			bt.Actions.act(first[0].verb, actor, nil, value.Value{})
			return
		}
	}
	bt.askForAction(bt.guide(actor), actor)
	if style == rules.Searching && (!bt.Shortsighted || len(bt.Search.made) > 0) {
		advice := bt.results
		// What is bought or rested between fights pays beyond any rollout, so advice on it is taken as it is.
		if advised := advice[0].True(); fighting || !advised {
			offers := bt.offers(actor, -1)
			if i := bt.Search.choose(actor, len(offers), advised); i != guided {
				bt.Secrets.lookAs(offers[i].doer)
				bt.Actions.act(offers[i].verb, offers[i].doer, nil, value.Value{})
				return
			}
			bt.Secrets.lookAs(actor)
		}
		bt.results = advice
	}
	bt.playChosen(bt.guide(actor), actor)
}

func (bt *Bots) answerInStyle(style rules.Style, q *Question) value.Value {
	if style == rules.Casual && bt.random(idleAnswerOdds) == 0 {
		return bt.settleFor(q, value.Value{})
	}
	said := bt.opinion(q, bt.guide(q.Who))
	if style == rules.Searching && !said.True() && q.Kind != TextQuestion {
		if i := bt.Search.choose(q.Who, q.answerCount(), q.Default.True()); i != guided {
			return q.nthAnswer(i)
		}
	}
	return bt.settleFor(q, said)
}
