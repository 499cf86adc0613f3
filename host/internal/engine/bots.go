package engine

import (
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Bots act and answer where no person does.
type Bots struct {
	*Game
	// named is the bot that the setup named when last looked at.
	named *rules.Bot
}

// playing is the bot that plays a creature. With no creature it is the GM's, unless the party as a whole is choosing.
func (bt *Bots) playing(who ID, forParty bool) *rules.Bot {
	if e := bt.Entity(who); e != nil && e.Side != rules.Foes || e == nil && forParty {
		return bt.OfParty()
	}
	return bt.Rules.Machine
}

// OfParty is the bot that the game was set up with, or else Bot.
func (bt *Bots) OfParty() *rules.Bot {
	name := bt.World.Setup.Bot
	if name == "" || name == bt.Bot.ID {
		return bt.Bot
	} else if bt.named == nil || bt.named.ID != name {
		bt.named = bt.Rules.FindBot(name)
	}
	if bt.named == nil {
		return bt.Bot
	}
	return bt.named
}

// think calls one of a bot's functions, and leaves what it returns in bt.results.
func (bt *Bots) think(fn value.Value, args ...value.Value) {
	if fn.IsNil() || bt.run.muted {
		clear(bt.results[:])
		return
	}
	bt.run.looking++
	bt.run.thinking++
	bt.Scripts.Call(fn, bt.scratch[:copy(bt.scratch[:], args)], bt.results[:])
	bt.run.looking--
	bt.run.thinking--
}

func (bt *Bots) random(n int) int {
	if n == 1 {
		return 0
	}
	bt.run.thinking++
	n = bt.Dice.Random("", n)
	bt.run.thinking--
	return n
}

func (bt *Bots) act() {
	flow := &bt.World.Flow
	actor := flow.Actor
	if !flow.Fighting {
		actor = bt.Menus.firstAble(bt.Menus.party())
	}
	if bt.Secrets.lookAs(actor); actor != 0 && bt.Entity(actor).Unseen {
		bt.Secrets.lurk(actor, func() { bt.actFor(actor) })
	} else {
		bt.actFor(actor)
	}
}

func (bt *Bots) actFor(actor ID) {
	if bot := bt.playing(actor, true); bot.Style != rules.Scripted {
		bt.actInStyle(bot.Style, actor)
	} else {
		bt.askForAction(bot, actor)
		bt.playChosen(bot, actor)
	}
}

func (bt *Bots) askForAction(bot *rules.Bot, actor ID) {
	bt.run.choosing = true
	bt.think(bot.Act, value.OfEntity(actor))
	bt.run.choosing = false
}

// playChosen plays the action that a bot has just left in bt.results.
func (bt *Bots) playChosen(bot *rules.Bot, actor ID) {
	flow := &bt.World.Flow
	id, given, doer := bt.results[0], bt.results[1], bt.results[2].Entity()
	if !id.True() {
		bt.actAtRandom(actor)
		return
	}
	if doer != 0 && !flow.Fighting {
		actor = doer
	}
	word := id.Str()
	if thing := bt.Entity(id.Entity()); thing != nil {
		word = thing.Def.ID
	}
	verb, ok := bt.Actions.Find(actor, word)
	if !ok {
		bt.fail(text.Fault("the bot %s chose %s, which is not a verb of %s.").F(bot.ID, id.Describe(), bt.Word(actor)))
	}
	if !bt.Actions.obstacle(verb, actor).Empty() {
		bt.actAtRandom(actor) // homebrew may forbid what a bot takes for granted
		return
	}
	if !bt.Actions.actIfLegal(verb, actor, given) && (given.Type != value.Map || !bt.Actions.actIfLegal(verb, actor, value.Value{})) {
		bt.actAtRandom(actor)
	}
}

// actAtRandom picks evenly among the verbs of the menu. Trying them in a random order spares checking them all.
func (bt *Bots) actAtRandom(asked ID) {
	var room [24]Verb
	verbs := bt.playable(room[:0], asked)
	for len(verbs) > 0 {
		i := bt.random(len(verbs))
		if doer, ok := bt.Menus.doer(verbs[i], asked, bt.Menus.party); ok {
			bt.Actions.act(verbs[i], doer, nil, value.Value{})
			return
		}
		verbs[i] = verbs[len(verbs)-1]
		verbs = verbs[:len(verbs)-1]
	}
	if flow := &bt.World.Flow; flow.Fighting {
		flow.Actions = 0
		bt.Log.Tell(state.Rules, text.T("{1} can do nothing.", "{1} ne peut rien faire."), value.OfEntity(asked))
		return
	}
	bt.Refuse(ErrUnfinished)
}

// playable lists the verbs that a bot could use at this moment of the game, if the rules let it.
func (bt *Bots) playable(room []Verb, asked ID) []Verb {
	moment := bt.Actions.moment()
	return slices.DeleteFunc(bt.Actions.Verbs(room, asked), func(verb Verb) bool {
		return verb.Action.During&moment == 0 || verb.Action.By == rules.ByGM || slices.ContainsFunc(verb.Action.Params, needsWriting)
	})
}

func needsWriting(p *rules.Param) bool { return p.Type == rules.TextParam && !p.Optional.True() }

func (bt *Bots) answer(q *Question, bot *rules.Bot) value.Value {
	if bot.Style != rules.Scripted {
		return bt.answerInStyle(bot.Style, q)
	}
	return bt.settleFor(q, bt.opinion(q, bot))
}

// opinion is what a bot's own function answers, or nil.
func (bt *Bots) opinion(q *Question, bot *rules.Bot) value.Value {
	if bot.Answer.IsNil() {
		return value.Value{}
	}
	asked := q.forBot()
	if bot.OnlyReads {
		asked = value.OfObject(value.Record, &Brief{asked})
	}
	bt.think(bot.Answer, value.OfEntity(q.Who), asked)
	return bt.results[0]
}

// settleFor is the legal answer nearest to what a bot said, or else the default, or else one at random.
func (bt *Bots) settleFor(q *Question, said value.Value) value.Value {
	for _, answer := range []value.Value{said, q.Default} {
		switch {
		case !answer.True():
		case q.Kind == TextQuestion:
			return value.OfString(answer.Text().In(text.English))
		case q.Kind == NumberQuestion && answer.Type == value.Number:
			return q.nearestNumber(answer.Int())
		case indexOf(q.Options, answer) >= 0:
			return q.Options[indexOf(q.Options, answer)].Value
		}
	}
	if q.Kind == TextQuestion {
		return value.OfString("")
	}
	return q.nthAnswer(bt.random(q.answerCount()))
}

// answerCount is how many answers a choice or a number has.
func (q *Question) answerCount() int {
	if q.Kind == NumberQuestion {
		return q.Max - q.Min + 1
	}
	return len(q.Options)
}

func (q *Question) nthAnswer(i int) value.Value {
	if q.Kind == NumberQuestion {
		return q.nearestNumber(q.Min + i)
	}
	return q.Options[i].Value
}

// nearestNumber is the answer nearest to n that an action's checks accept, or else Min, which they always do.
func (q *Question) nearestNumber(n int) value.Value {
	n = min(max(n, q.Min), q.Max)
	if q.accepts == nil {
		return value.OfInt(n)
	}
	for gap := range mostNumbers {
		for _, near := range [...]int{n - gap, n + gap} {
			if near >= q.Min && near <= q.Max && q.accepts(near) {
				return value.OfInt(near)
			}
		}
	}
	return value.OfInt(q.Min)
}

// Brief is plain data that a script is likely to read little of, so it is handed over piece by piece.
type Brief struct{ Value value.Value }

func (q *Question) forBot() value.Value {
	listed := make([]value.Value, len(q.Options))
	for i, option := range q.Options {
		if listed[i] = option.Listed; option.Listed.IsNil() {
			listed[i] = value.OfString(option.ID)
		}
	}
	pairs := []value.Pair{
		named("about", q.About), named("max", value.OfInt(q.Max)), named("min", value.OfInt(q.Min)),
		named("options", value.OfList(listed)), named("topic", value.OfString(q.Topic)),
	}
	if q.About.IsNil() {
		pairs = pairs[1:]
	}
	return value.OfMap(pairs)
}

// TakeOver takes every part from people, so that no script leaves the story waiting for one.
func (bt *Bots) TakeOver() {
	w := bt.World
	w.Setup.Manual, w.Setup.Bot, w.Table.ManualGM = false, bt.OfParty().ID, false
	for _, id := range w.Creatures {
		if bt.Entity(id).Manual {
			w.Edit(id).Manual = false
		}
	}
}
