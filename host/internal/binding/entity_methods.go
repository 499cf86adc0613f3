package binding

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/value"
)

func owned(e *state.Entity) []engine.ID    { return e.Owned }
func attached(e *state.Entity) []engine.ID { return e.Attached }

// chargeScan pays for looking through entities, however few of them are wanted.
func (b *Binding) chargeScan(ids []engine.ID) {
	const perInstruction = 4
	b.Charge(len(ids) / perInstruction)
}

func listing(things func(*state.Entity) []engine.ID) func(*Binding, engine.ID) int {
	return func(b *Binding, self engine.ID) int {
		kinds, held := b.kindsListed(), things(b.Game.Entity(self))
		b.chargeScan(held)
		found := make([]engine.ID, 0, 16)
		for _, id := range held {
			if slices.Contains(kinds, b.Game.Entity(id).Def.Kind) {
				found = append(found, id)
			}
		}
		return b.give(b.entities(found))
	}
}

func holding(things func(*state.Entity) []engine.ID) func(*Binding, engine.ID) int {
	return func(b *Binding, self engine.ID) int {
		held := things(b.Game.Entity(self))
		b.chargeScan(held)
		// A bare id is looked for among what he holds first, where it is seldom ambiguous.
		if word, ok := b.at(2).(lua.LString); ok {
			def := b.namedThings[word]
			if def == nil && strings.Contains(string(word), ":") {
				def = b.Game.Entities.Definition(rules.AnyThing, value.OfString(string(word)))
				b.namedThings[word] = def
			}
			if def != nil {
				return b.give(b.entity(b.Game.Things.Held(held, def)))
			}
			wanted := b.Game.Rules.Spelling(rules.AnyThing, string(word))
			for _, id := range held {
				if b.Game.Entity(id).Def.ID == wanted {
					return b.give(b.entity(id))
				}
			}
			if b.Game.Rules.Lookup(rules.AnyThing, string(word)) != nil {
				return b.give(lua.LNil)
			}
		}
		return b.give(b.entity(b.Game.Things.Held(held, b.definitionAt(2, rules.AnyThing))))
	}
}

func sided(against bool) func(*Binding, engine.ID) int {
	return func(b *Binding, self engine.ID) int {
		side := b.Game.Entity(self).Side
		b.chargeScan(b.world.Creatures)
		return b.give(b.entities(b.Game.Creatures.Where(func(e *state.Entity) bool { return e.Side.Against(side) == against && e.Standing() })))
	}
}

func removing(b *Binding, self engine.ID) int {
	b.Game.Entities.Remove(self)
	return 0
}

func doing(run func(*engine.Things, engine.ID)) func(*Binding, engine.ID) int {
	return func(b *Binding, self engine.ID) int {
		run(&b.Game.Things, self)
		return 0
	}
}

func (b *Binding) fieldAt(position int, id engine.ID) *rules.Field {
	def, name := b.Game.Entity(id).Def, b.stringAt(position)
	field := def.Layout.Field(name)
	if field == nil {
		b.Fail(engine.UnknownField(def, name))
	}
	return field
}

// effectAt reads what to apply: an effect before any other thing of that id.
func (b *Binding) effectAt(position int) *rules.Definition {
	r := b.Game.Rules
	if def := r.Effect.Definition(r.Spelling(rules.AnyThing, b.valueAt(position).Str())); def != nil {
		return def
	}
	return b.definitionAt(position, rules.AnyThing)
}

func entityMethods() []method {
	return []method{
		{onEntity, "get", "fun(field: string): any", "A field, or nil if it has none of that name.", func(b *Binding, _ engine.ID) int {
			var found lua.LValue
			switch h := b.at(1).(*lua.LUserData).Value.(type) {
			case *handle:
				found = h.lookup(b.name(b.stringAt(2)))
			case *definitionHandle:
				found = h.lookup(b.name(b.stringAt(2)))
			}
			if found == nil {
				return b.give(lua.LNil)
			}
			return b.give(found)
		}},
		{onCreature, "give", "fun(id: Id, fields?: table): any", "Makes a thing that he owns.", func(b *Binding, self engine.ID) int {
			return b.give(b.entity(b.Game.Things.Give(self, b.definitionAt(2, rules.AnyThing), b.valueAt(3))))
		}},
		{onCreature, "apply", "fun(id: Id, fields?: table): any", "Makes an effect and attaches it.", func(b *Binding, self engine.ID) int {
			return b.give(b.entity(b.Game.Things.Apply(self, b.effectAt(2), b.valueAt(3))))
		}},
		{onCreature, "owned", "fun(kind?: string): any[]", "What he owns, in order.", listing(owned)},
		{onCreature, "attached", "fun(kind?: string): any[]", "What is attached to him, in order.", listing(attached)},
		{onCreature, "owns", "fun(id: Id): any", "The thing of that id that he owns, or nil.", holding(owned)},
		{onCreature, "bears", "fun(id: Id): any", "The thing of that id that is attached to him, or nil.", holding(attached)},
		{onCreature, "give_item", "fun(name: Text)", "Gives him a story object, which takes no slot.", func(b *Binding, self engine.ID) int {
			b.Game.Things.GiveItem(self, b.textAt(2))
			return 0
		}},
		{onCreature, "has_item", "fun(name: Text): boolean", "Whether he has one of that name, whatever its case and accents.", func(b *Binding, self engine.ID) int {
			b.Charge(len(b.Game.Entity(self).Get(rules.SlotItems).Items()))
			return b.give(lua.LBool(engine.FindItem(b.Game.Entity(self), b.textAt(2).Text()) >= 0))
		}},
		{onCreature, "take_item", "fun(name: Text): boolean", "Takes one away, and returns whether he had it.", func(b *Binding, self engine.ID) int {
			return b.give(lua.LBool(!b.Game.Things.TakeItem(self, b.textAt(2).Text()).IsNil()))
		}},
		{onCreature, "enemies", "fun(): any[]", "Those who stand against him.", sided(true)},
		{onCreature, "friends", "fun(): any[]", "Those who stand with him, himself included.", sided(false)},
		{onCreature, "opponent", "fun(): any", "His first standing enemy, or a fallen one if none stands.", func(b *Binding, self engine.ID) int {
			return b.give(b.entity(b.Game.Creatures.Opponent(self)))
		}},
		{onCreature, "base", "fun(field: string): number", "A number without its modifiers.", func(b *Binding, self engine.ID) int {
			e, field := b.Game.Entity(self), b.fieldAt(2, self)
			b.Game.Secrets.Read(e, field)
			return b.give(b.ToLua(e.Base(field.Slot)))
		}},
		{onCreature, "hurt", "fun(amount: number|string, source?: Creature)", "Deals him a number, or dice, of damage.", func(b *Binding, self engine.ID) int {
			b.Game.Creatures.Tend(self, b.sourceAt(3), b.damageAt(2, self), -1)
			if source := b.sourceAt(3); source != 0 && b.Game.Entity(self).Down() {
				b.Game.Creatures.Blame(self, source)
			}
			return 0
		}},
		{onCreature, "heal", "fun(amount: number|string, source?: Creature)", "Gives him back a number, or dice, of health.", func(b *Binding, self engine.ID) int {
			b.Game.Creatures.Tend(self, b.sourceAt(3), b.healingAt(2, self), 1)
			return 0
		}},
		{onCreature, "remove", "fun()", "Takes him out of the game, with what he owns.", removing},
		{onThing, "attach", "fun(bearer: Creature)", "Attaches it to a creature.", func(b *Binding, self engine.ID) int {
			b.Game.Things.Attach(self, b.creatureAt(2))
			return 0
		}},
		{onThing, "detach", "fun()", "Takes it off its bearer. If nobody owns it, it leaves the game.", doing((*engine.Things).Detach)},
		{onThing, "spend", "fun()", "Takes one of its uses, and detaches it after the last.", doing((*engine.Things).Spend)},
		{onThing, "move", "fun(owner: Creature)", "Changes its owner.", func(b *Binding, self engine.ID) int {
			b.Game.Things.Move(self, b.creatureAt(2))
			return 0
		}},
		{onThing, "remove", "fun()", "Takes it out of the game.", removing},
	}
}

func eventMethods() []method {
	event := func(b *Binding) *recordHandle { return b.at(1).(*lua.LUserData).Value.(*recordHandle) }
	return []method{
		{onEvent, "cancel", "fun(reason?: Text)", "Stops the event: no later handler hears it.", func(b *Binding, _ engine.ID) int {
			b.Game.Events.Cancel(event(b).record, b.valueAt(2))
			return 0
		}},
		{onEvent, "add", "fun(field: string, amount: number|Creature, reason?: Text|Entity)",
			"Adds to a field, with a reason for /why; given a creature and the name of its field, adds that with each modifier.",
			func(b *Binding, _ engine.ID) int {
				h := event(b)
				field := h.field(b.nameAt(b.at(2)))
				amount, isNumber := b.at(3).(lua.LNumber)
				if !isNumber {
					from := b.creatureAt(3)
					b.Game.Events.AddField(h.record, field, from, b.fieldAt(4, from))
					return 0
				}
				var reason value.Value
				if !b.Game.Log.Silent() {
					reason = b.valueAt(4)
				}
				b.Game.Events.Change(h.record, field, value.OfNumber(h.record.Values[field.Slot].Num+float64(amount)), reason)
				return 0
			}},
	}
}
