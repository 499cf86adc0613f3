package binding

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/state"
	"rulehost/host/internal/value"
)

func (b *Binding) sideAt(position int) rules.Side { return b.Game.Creatures.Side(b.valueAt(position)) }

func flowMethods() []method {
	do := func(name, signature, doc string, run func(b *Binding, g *engine.Game)) method {
		return method{onGame, name, signature, doc, func(b *Binding, _ engine.ID) int {
			run(b, b.Game)
			return 0
		}}
	}
	return []method{
		{onGame, "spawn", "fun(id: Id, fields?: table): any", "Brings a creature in. Besides fields: as (its name), id, side and unseen.",
			func(b *Binding, _ engine.ID) int {
				return b.give(b.entity(b.Game.Creatures.Spawn(b.definitionAt(2, rules.AnyCreature), b.valueAt(3))))
			}},
		do("fight", "fun()", "Begins a fight once this step is done, if foes stand.", func(_ *Binding, g *engine.Game) { g.Turns.WantFight() }),
		do("end_fight", "fun(outcome: Outcome)", "Ends the fight once this step is done.", func(b *Binding, g *engine.Game) {
			g.Turns.EndFight(g.Turns.Outcome(b.valueAt(2)))
		}),
		do("lead", "fun(side: string)", "Puts a side first in the order of play.", func(b *Binding, g *engine.Game) {
			first := b.sideAt(2)
			g.Turns.Reorder(func(e *state.Entity) int {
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
			g.Turns.Reorder(func(e *state.Entity) int { return ranks[e.ID] })
		}),
		do("go", "fun(id: Id, fields?: table)", "Names the encounter that follows, once this step is done.", func(b *Binding, g *engine.Game) {
			g.Encounters.Go(b.definitionAt(2, g.Rules.Encounter.ID), b.valueAt(3))
		}),
		do("leave", "fun(outcome?: Outcome)", "Ends the encounter once this step is done.", func(b *Binding, g *engine.Game) {
			if outcome := b.valueAt(2); outcome.IsNil() {
				g.Encounters.Leave("")
			} else {
				g.Encounters.Leave(g.Turns.Outcome(outcome))
			}
		}),
		do("finish", "fun(outcome: Outcome)", "Ends the game.", func(b *Binding, g *engine.Game) { g.Encounters.Finish(g.Turns.Outcome(b.valueAt(2))) }),
		do("restart", "fun()", "Plays the game again from its start, with the same seed.", func(_ *Binding, g *engine.Game) {
			g.MustAct()
			g.World.Flow.Restart = true
		}),
		do("hurt", "fun(creature: Creature, amount: number|string)", "What /hurt does in this game, with a number or dice.", func(b *Binding, g *engine.Game) {
			g.Creatures.Hurt(b.creatureAt(2), b.damageAt(3, b.creatureAt(2)))
		}),
		do("heal", "fun(creature: Creature, amount: number|string)", "What /heal does in this game, with a number or dice.", func(b *Binding, g *engine.Game) {
			g.Creatures.Heal(b.creatureAt(2), b.healingAt(3, b.creatureAt(2)))
		}),
		do("blame", "fun(target: Creature, source: Creature)", "Names the source of on_fall, should the target be down after this step.",
			func(b *Binding, g *engine.Game) { g.Creatures.Blame(b.creatureAt(2), b.culpritAt(3)) }),
		do("give", "fun(creature: Creature, id: Id)", "What /give does in this game.", func(b *Binding, g *engine.Game) {
			g.Things.Grant(b.creatureAt(2), b.definitionAt(3, rules.AnyThing), true)
		}),
	}
}

func lookupMethods() []method {
	standing := func(name string, side rules.Side) method {
		return method{onGame, name, "fun(): any[]", "Those who stand among the " + side.String() + ", in order of arrival.",
			func(b *Binding, _ engine.ID) int {
				b.chargeScan(b.world.Creatures)
				return b.give(b.entities(b.Game.Creatures.Standing(side)))
			}}
	}
	return []method{
		standing("party", rules.Party), standing("allies", rules.Allies), standing("foes", rules.Foes),
		{onGame, "creatures", "fun(side?: string): any[]", "Everyone, or everyone on a side, the fallen and the benched included.",
			func(b *Binding, _ engine.ID) int {
				if b.at(2) == lua.LNil {
					return b.give(b.entities(b.Game.Creatures.Where(func(*state.Entity) bool { return true })))
				}
				side := b.sideAt(2)
				b.chargeScan(b.world.Creatures)
				return b.give(b.entities(b.Game.Creatures.Where(func(e *state.Entity) bool { return e.Side == side })))
			}},
		{onGame, "find", "fun(id: string): any", "The creature of that id, or nil. Case and accents do not matter.", func(b *Binding, _ engine.ID) int {
			b.Charge(len(b.Game.World.Creatures))
			return b.give(b.entity(b.Game.Creatures.Find(b.wordAt(2))))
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
			t, items := sandbox.NewList(len(defs))
			for i, def := range defs {
				items[i] = b.definition(def)
			}
			return b.give(t)
		}},
		{onGame, "fault", "fun(name: string, value: any, field: any): Text?",
			"What is wrong with a value for a declared field, or for the field of that name in a definition.", (*Binding).fault},
		{onGame, "pause", "fun(): boolean", "At a hub, under /pace manual: lets play rest until /next, which sends on_rest_end. Returns whether it does.",
			func(b *Binding, _ engine.ID) int { return b.give(lua.LBool(b.Game.Encounters.Pause())) }},
		{onGame, "is_manual", `fun(who: Creature|"gm"): boolean`, "Whether a person plays a creature or the GM.", func(b *Binding, _ engine.ID) int {
			return b.give(lua.LBool(b.Game.IsManual(b.whoAt(2)) && !b.Game.Unattended))
		}},
		{onGame, "can", "fun(actor: Creature?, verb: string, args?: table): boolean", "Whether an action is legal now.", func(b *Binding, _ engine.ID) int {
			actor := b.valueAt(2).Entity()
			verb, ok := b.Game.Actions.Find(actor, b.wordAt(3))
			return b.give(lua.LBool(ok && b.Game.Actions.Can(verb, actor, b.valueAt(4))))
		}},
		{onGame, "foresee", "fun(actor: Creature?, verb: string, args?: table, at_once?: boolean): number?",
			"In a bot's act: the mean score a few turns after an action, or at once, on other dice, or nil if it is illegal.", func(b *Binding, _ engine.ID) int {
				actor := b.valueAt(2).Entity()
				verb, ok := b.Game.Actions.Find(actor, b.wordAt(3))
				if !ok {
					return b.give(lua.LNil)
				}
				return b.give(b.ToLua(b.Game.Lookahead.Foresee(verb, actor, b.valueAt(4), b.valueAt(5).True())))
			}},
		{onGame, "verbs", "fun(actor: Creature?): string[]", "The verbs of a creature's menu.", func(b *Binding, _ engine.ID) int {
			g, actor := b.Game, b.valueAt(2).Entity()
			t := b.l.CreateTable(4, 0)
			if e := g.Entity(actor); e != nil {
				b.Charge(len(e.Owned))
			}
			for _, verb := range slices.DeleteFunc(g.Actions.Verbs(nil, actor), func(verb engine.Verb) bool { return !g.Actions.Offered(verb, actor) }) {
				t.Append(lua.LString(g.Actions.VerbID(verb)))
			}
			return b.give(t)
		}},
	}
}
