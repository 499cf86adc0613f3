package engine

import (
	"cmp"
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// botFor is the bot that plays a creature. With no creature it is the GM's, unless the party as a whole is choosing.
func (g *Game) botFor(who ID, forParty bool) *rules.Bot {
	if e := g.Entity(who); e != nil && e.Side != rules.Foes || e == nil && forParty {
		return g.PartyBot()
	}
	return g.Rules.Machine
}

// PartyBot is the bot that the game was set up with, or else Bot.
func (g *Game) PartyBot() *rules.Bot {
	if name := g.World.Setup.Bot; name != "" && name != g.Bot.ID {
		return cmp.Or(g.Rules.FindBot(name), g.Bot)
	}
	return g.Bot
}

// think calls one of a bot's functions, and leaves what it returns in g.results.
func (g *Game) think(fn value.Value, args ...value.Value) {
	if fn.IsNil() || g.run.muted {
		clear(g.results[:])
		return
	}
	g.run.looking++
	g.run.thinking++
	g.Scripts.Call(fn, g.scratch[:copy(g.scratch[:], args)], g.results[:])
	g.run.looking--
	g.run.thinking--
}

func (g *Game) botRandom(n int) int {
	if n == 1 {
		return 0
	}
	g.run.thinking++
	n = g.Random("", n)
	g.run.thinking--
	return n
}

func (g *Game) botActs() {
	flow := &g.World.Flow
	actor := flow.Actor
	if !flow.Fighting {
		actor = g.leader()
	}
	bot := g.botFor(actor, true)
	g.run.choosing = true
	g.think(bot.Act, value.OfEntity(actor))
	g.run.choosing = false
	id, given, doer := g.results[0], g.results[1], g.results[2].Entity()
	if !id.True() {
		g.actAtRandom(actor)
		return
	}
	if doer != 0 && !flow.Fighting {
		actor = doer
	}
	word := id.Str()
	if thing := g.Entity(id.Entity()); thing != nil {
		word = thing.Def.ID
	}
	verb, ok := g.FindVerb(actor, word)
	if !ok {
		g.fail(text.Plain("the bot %s chose %s, which is not a verb of %s.").F(bot.ID, id.Describe(), g.Word(actor)))
	}
	if !g.obstacle(verb, actor).Empty() {
		g.actAtRandom(actor) // homebrew may forbid what a bot takes for granted
		return
	}
	if given.Type == value.Map && !g.Can(verb, actor, given) {
		given = value.Value{}
	}
	if given.Type != value.Map && len(verb.Action.Params) > 0 && !g.Can(verb, actor, value.Value{}) {
		g.actAtRandom(actor)
		return
	}
	g.act(verb, actor, nil, given)
}

// actAtRandom picks evenly among the verbs of the menu. Trying them in a random order spares checking them all.
func (g *Game) actAtRandom(asked ID) {
	var room [24]Verb
	moment := g.moment()
	verbs := slices.DeleteFunc(g.Verbs(room[:0], asked), func(verb Verb) bool {
		return verb.Action.During&moment == 0 || verb.Action.By == rules.ByGM || slices.ContainsFunc(verb.Action.Params, needsWriting)
	})
	for len(verbs) > 0 {
		i := g.botRandom(len(verbs))
		if doer, ok := g.doer(verbs[i], asked); ok {
			g.act(verbs[i], doer, nil, value.Value{})
			return
		}
		verbs[i] = verbs[len(verbs)-1]
		verbs = verbs[:len(verbs)-1]
	}
	if flow := &g.World.Flow; flow.Fighting {
		flow.Actions = 0
		g.Log(state.Rules, text.T("%s can do nothing.", "%s ne peut rien faire.").F(g.Label(asked)))
		return
	}
	g.Refuse(ErrUnfinished)
}

func needsWriting(p *rules.Param) bool { return p.Type == rules.TextParam && !p.Optional.True() }

func (g *Game) botAnswers(q *Question, bot *rules.Bot) value.Value {
	var said value.Value
	if !bot.Answer.IsNil() {
		g.think(bot.Answer, value.OfEntity(q.Who), q.forBot())
		said = g.results[0]
	}
	for _, answer := range []value.Value{said, q.Default} {
		switch {
		case !answer.True():
		case q.Kind == TextQuestion:
			return value.OfString(answer.Text().In(text.English))
		case q.Kind == NumberQuestion && answer.Type == value.Number:
			return value.OfInt(min(max(answer.Int(), q.Min), q.Max))
		case indexOf(q.Options, answer) >= 0:
			return q.Options[indexOf(q.Options, answer)].Value
		}
	}
	switch q.Kind {
	case TextQuestion:
		return value.OfString("")
	case NumberQuestion:
		return value.OfInt(q.Min + g.botRandom(q.Max-q.Min+1))
	}
	return q.Options[g.botRandom(len(q.Options))].Value
}

func (q *Question) forBot() value.Value {
	listed := make([]value.Value, len(q.Options))
	for i, option := range q.Options {
		if listed[i] = option.Listed; option.Listed.IsNil() {
			listed[i] = value.OfString(option.ID)
		}
	}
	return value.OfMap([]value.Pair{
		named("about", q.About), named("max", value.OfInt(q.Max)), named("min", value.OfInt(q.Min)),
		named("options", value.OfList(listed)), named("topic", value.OfString(q.Topic)),
	})
}
