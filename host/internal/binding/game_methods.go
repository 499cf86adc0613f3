package binding

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

func (b *Binding) messageAt(position int) state.Message {
	return b.Game.Message(b.textAt(position), b.valuesFrom(position+1))
}

func saying(style state.Style) func(*Binding, engine.ID) int {
	return func(b *Binding, _ engine.ID) int {
		if !b.Game.Silent() {
			b.Game.Say(style, b.messageAt(2))
		}
		return 0
	}
}

func storyMethods() []method {
	return []method{
		{onGame, "say", "fun(text: Text, ...: any)", "Writes a line of rules in the log.", saying(state.Rules)},
		{onGame, "narrate", "fun(text: Text, ...: any)", "Writes a line of story in the log.", saying(state.Story)},
		{onGame, "text", "fun(text: Text, ...: any): Text", "Fills a text in.", func(b *Binding, _ engine.ID) int {
			return b.give(b.textValue(b.messageAt(2).Text()))
		}},
		{onGame, "refuse", "fun(text: Text, ...: any)", "Refuses the command; nothing is changed.", func(b *Binding, _ engine.ID) int {
			b.Game.Refuse(b.messageAt(2).Text())
			return 0
		}},
		{onGame, "ask", `fun(who: Creature|"gm", prompt: Text, options: table|"text", details?: table): any, table?`,
			"Asks whoever plays a creature or the GM, and returns the answer.", (*Binding).ask},
		{onGame, "emit", "fun(event: string, ...: any): any", "Sends an event, with its fields in order or in a table, and returns it.", (*Binding).emit},
	}
}

func (b *Binding) ask(engine.ID) int {
	details := b.valueAt(5)
	q := &engine.Question{Who: b.whoAt(2), Prompt: b.textAt(3), Kind: engine.ChoiceQuestion,
		Topic: details.Get("topic").Str(), About: details.Get("about"), Default: details.Get("default")}
	switch options := b.valueAt(4); {
	case options.Str() == "text":
		q.Kind = engine.TextQuestion
	case options.Get("min").Type == value.Number && options.Get("max").Type == value.Number:
		const widest = 1e12
		q.Kind, q.Min, q.Max = engine.NumberQuestion, int(max(options.Get("min").Num, -widest)), int(min(options.Get("max").Num, widest))
	default:
		q.Options = b.Game.Options(options)
	}
	extras := details.Get("extras")
	if extras.IsNil() {
		return b.give(b.ToLua(b.Game.Ask(q)))
	}
	q.Extras = b.Game.Options(extras)
	return b.give(b.ToLua(b.Game.Ask(q))) + b.give(b.ToLua(q.Added))
}

func (b *Binding) emit(engine.ID) int {
	g, name := b.Game, b.l.CheckString(2)
	event := g.Rules.Event(name)
	if event == nil {
		var ids []string
		for _, event := range g.Rules.Events {
			ids = append(ids, event.ID)
		}
		b.raise("there is no event %q to emit.%s", name, text.Suggest(name, ids))
		return 0
	}
	r, fields, count := g.NewEvent(event), event.Layout.Fields, len(b.VM.Arguments())-2
	h := b.record(r)
	if byName, ok := b.at(3).(*lua.LTable); ok && count == 1 && byName.RawGetInt(1) == lua.LNil && byName.RawGetString("en") == lua.LNil {
		for key, lv := byName.Next(lua.LNil); key != lua.LNil; key, lv = byName.Next(key) {
			g.Put(r, h.field(b.nameAt(key)), b.toValue(lv))
		}
		count = 0
	}
	if count > len(fields) {
		b.raise("the event %s has %d field(s), but %d were given", name, len(fields), count)
	}
	for i := range count {
		if lv := b.at(3 + i); lv.Type() != lua.LTNil {
			g.Put(r, fields[i], b.toValue(lv))
		}
	}
	g.Emit(r)
	return b.give(h.object)
}

func (b *Binding) sideAt(position int) rules.Side { return b.Game.Side(b.valueAt(position)) }

func flowMethods() []method {
	do := func(name, signature, doc string, run func(b *Binding, g *engine.Game)) method {
		return method{onGame, name, signature, doc, func(b *Binding, _ engine.ID) int {
			run(b, b.Game)
			return 0
		}}
	}
	return []method{
		{onGame, "spawn", "fun(id: Id, fields?: table): any", "Brings a creature in. Besides fields: as (its name), id and side.",
			func(b *Binding, _ engine.ID) int {
				return b.give(b.entity(b.Game.Spawn(b.definitionAt(2, rules.AnyCreature), b.valueAt(3))))
			}},
		do("fight", "fun()", "Begins a fight once this step is done, if foes stand.", func(_ *Binding, g *engine.Game) { g.WantFight() }),
		do("end_fight", "fun(outcome: Outcome)", "Ends the fight once this step is done.", func(b *Binding, g *engine.Game) {
			g.EndFight(g.Outcome(b.valueAt(2)))
		}),
		do("lead", "fun(side: string)", "Puts a side first in the order of play.", func(b *Binding, g *engine.Game) {
			first := b.sideAt(2)
			g.Reorder(func(e *state.Entity) int {
				if e.Side.Against(first) {
					return 1
				}
				return 0
			})
		}),
		do("order", "fun(creatures: Creature[])", "Sets the order of play. Those left out come last.", func(b *Binding, g *engine.Game) {
			listed := b.valueAt(2).Items()
			ranks := make(map[engine.ID]int, len(listed))
			for i, item := range listed {
				ranks[item.Entity()] = i - len(listed)
			}
			g.Reorder(func(e *state.Entity) int { return ranks[e.ID] })
		}),
		do("go", "fun(id: Id, fields?: table)", "Names the encounter that follows, once this step is done.", func(b *Binding, g *engine.Game) {
			g.Go(b.definitionAt(2, g.Rules.Encounter.ID), b.valueAt(3))
		}),
		do("leave", "fun(outcome?: Outcome)", "Ends the encounter once this step is done.", func(b *Binding, g *engine.Game) {
			if outcome := b.valueAt(2); outcome.IsNil() {
				g.Leave("")
			} else {
				g.Leave(g.Outcome(outcome))
			}
		}),
		do("finish", "fun(outcome: Outcome)", "Ends the game.", func(b *Binding, g *engine.Game) { g.Finish(g.Outcome(b.valueAt(2))) }),
		do("restart", "fun()", "Plays the game again from its start, with the same seed.", func(_ *Binding, g *engine.Game) {
			g.MustAct()
			g.World.Flow.Restart = true
		}),
		do("hurt", "fun(creature: Creature, amount: number)", "What /hurt does in this game.", func(b *Binding, g *engine.Game) {
			g.Hurt(b.creatureAt(2), float64(b.l.CheckNumber(3)))
		}),
		do("heal", "fun(creature: Creature, amount: number)", "What /heal does in this game.", func(b *Binding, g *engine.Game) {
			g.Heal(b.creatureAt(2), float64(b.l.CheckNumber(3)))
		}),
		do("give", "fun(creature: Creature, id: Id)", "What /give does in this game.", func(b *Binding, g *engine.Game) {
			g.Grant(b.creatureAt(2), b.definitionAt(3, rules.AnyThing), true)
		}),
	}
}

func lookupMethods() []method {
	standing := func(name string, side rules.Side) method {
		return method{onGame, name, "fun(): any[]", "Those who stand among the " + side.String() + ", in order of arrival.",
			func(b *Binding, _ engine.ID) int {
				b.chargeScan(b.world.Creatures)
				return b.give(b.entities(b.Game.Standing(side)))
			}}
	}
	return []method{
		standing("party", rules.Party), standing("allies", rules.Allies), standing("foes", rules.Foes),
		{onGame, "creatures", "fun(side?: string): any[]", "Everyone, or everyone on a side, the fallen and the benched included.",
			func(b *Binding, _ engine.ID) int {
				if b.at(2) == lua.LNil {
					return b.give(b.entities(b.Game.World.Creatures))
				}
				side := b.sideAt(2)
				b.chargeScan(b.world.Creatures)
				return b.give(b.entities(b.Game.Creatures(func(e *state.Entity) bool { return e.Side == side })))
			}},
		{onGame, "find", "fun(id: string): any", "The creature of that id, or nil. Case and accents do not matter.", func(b *Binding, _ engine.ID) int {
			b.Charge(len(b.Game.World.Creatures))
			return b.give(b.entity(b.Game.FindCreature(b.wordAt(2))))
		}},
		{onGame, "definition", "fun(kind: string?, id: Id): any", `A definition, or nil. The kind may be "creature", "thing" or nil.`,
			func(b *Binding, _ engine.ID) int {
				if id := b.valueAt(3); id.Type == value.String {
					return b.give(b.definition(b.Game.Rules.Lookup(b.kindsArgument(), id.Str())))
				}
				return b.give(b.definition(b.definitionAt(3, b.kindsArgument())))
			}},
		{onGame, "was_removed", "fun(kind: string?, id: string): boolean", "Whether a pack took that definition out.", func(b *Binding, _ engine.ID) int {
			return b.give(lua.LBool(b.Game.Rules.WasRemoved(b.kindsArgument(), b.wordAt(3))))
		}},
		{onGame, "definitions", "fun(kind?: string): any[]", "All the definitions of a kind, in load order.", func(b *Binding, _ engine.ID) int {
			defs := b.Game.Rules.Definitions(b.kindsArgument())
			b.Charge(len(defs))
			t := b.l.CreateTable(len(defs), 0)
			for i, def := range defs {
				t.RawSetInt(i+1, b.definition(def))
			}
			return b.give(t)
		}},
		{onGame, "fault", "fun(name: string, value: any, field: any): Text?",
			"What is wrong with a value for a declared field, or for the field of that name in a definition.", (*Binding).fault},
		{onGame, "is_manual", `fun(who: Creature|"gm"): boolean`, "Whether a person plays a creature or the GM.", func(b *Binding, _ engine.ID) int {
			return b.give(lua.LBool(b.Game.IsManual(b.whoAt(2)) && !b.Game.Unattended))
		}},
		{onGame, "can", "fun(actor: Creature?, verb: string, args?: table): boolean", "Whether an action is legal now.", func(b *Binding, _ engine.ID) int {
			actor := b.valueAt(2).Entity()
			verb, ok := b.Game.FindVerb(actor, b.wordAt(3))
			return b.give(lua.LBool(ok && b.Game.Can(verb, actor, b.valueAt(4))))
		}},
		{onGame, "foresee", "fun(actor: Creature?, verb: string, args?: table, at_once?: boolean): number?",
			"In a bot's act: the mean score a few turns after an action, or at once, on other dice, or nil if it is illegal.", func(b *Binding, _ engine.ID) int {
				actor := b.valueAt(2).Entity()
				verb, ok := b.Game.FindVerb(actor, b.wordAt(3))
				if !ok {
					return b.give(lua.LNil)
				}
				return b.give(b.ToLua(b.Game.Foresee(verb, actor, b.valueAt(4), b.valueAt(5).True())))
			}},
		{onGame, "verbs", "fun(actor: Creature?): string[]", "The verbs of a creature's menu.", func(b *Binding, _ engine.ID) int {
			g, actor := b.Game, b.valueAt(2).Entity()
			t := b.l.CreateTable(4, 0)
			if e := g.Entity(actor); e != nil {
				b.Charge(len(e.Owned))
			}
			for _, verb := range slices.DeleteFunc(g.Verbs(nil, actor), func(verb engine.Verb) bool { return !g.Offered(verb, actor) }) {
				t.Append(lua.LString(g.VerbID(verb)))
			}
			return b.give(t)
		}},
	}
}
