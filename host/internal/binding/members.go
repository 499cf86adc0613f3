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

// group is what a member belongs to. Its name is that of the class in the editor's type file.
type group string

const (
	onGame     group = "Game"
	onEntity   group = "Entity"
	onCreature group = "Creature"
	onThing    group = "Thing"
	onEvent    group = "Event"
	onDice     group = "DiceEvent"
)

var (
	gameGroups     = []group{onGame, onEntity}
	creatureGroups = []group{onCreature, onEntity}
	thingGroups    = []group{onThing, onEntity}
)

func groupsOf(kind *rules.Kind) []group {
	switch {
	case kind.Creature:
		return creatureGroups
	case kind.Thing:
		return thingGroups
	case kind.ID == "game":
		return gameGroups
	}
	return gameGroups[1:]
}

// Member is a method or a property that the host gives to scripts.
type Member struct {
	// On is "Game", "Entity", "Creature", "Thing", "Event" or "DiceEvent".
	On, Name string
	// Type is in LuaCATS. A method's leaves out self.
	Type, Text string
	Method     bool
}

// method is declared once, for Lua, the reference and the type file.
type method struct {
	on                   group
	name, signature, doc string
	// run gets the entity that it was called on, and finds its arguments from position 2.
	run func(b *Binding, self engine.ID) int
}

// property is a member that is worked out at each read.
type property struct {
	on             group
	name, typ, doc string
	get            func(b *Binding, e *state.Entity) lua.LValue
	set            func(b *Binding, id engine.ID, v value.Value)
}

func allMethods() []method {
	return slices.Concat(storyMethods(), chanceMethods(), flowMethods(), lookupMethods(), imagineMethods(), entityMethods(), eventMethods(), diceMethods())
}

// Members lists all that the host gives to scripts, besides the fields of its kinds.
func Members() []Member {
	members := []Member{
		{On: string(onEvent), Name: "cancelled", Type: "boolean", Text: "Whether a handler cancelled it."},
		{On: string(onEvent), Name: "reason", Type: "Text?", Text: "Why it was cancelled."},
	}
	for _, p := range properties {
		members = append(members, Member{On: string(p.on), Name: p.name, Type: p.typ, Text: p.doc})
	}
	for _, m := range allMethods() {
		members = append(members, Member{On: string(m.on), Name: m.name, Type: m.signature, Text: m.doc, Method: true})
	}
	return members
}

// MemberOf is what the host gives under a name to the entities of a kind, or to events if the kind is nil.
func MemberOf(members []Member, kind *rules.Kind, name string) (Member, bool) {
	groups := []group{onEvent}
	if kind != nil {
		groups = groupsOf(kind)
	}
	for _, member := range members {
		if member.Name == name && slices.Contains(groups, group(member.On)) {
			return member, true
		}
	}
	return Member{}, false
}

func (b *Binding) buildMethods() {
	b.methods = map[group]map[string]*lua.LFunction{}
	for _, m := range allMethods() {
		if m = sparingRemoved(m); b.methods[m.on] == nil {
			b.methods[m.on] = map[string]*lua.LFunction{}
		}
		run := func(*lua.LState) int { return m.run(b, b.self(&m)) }
		if m.on == onGame { // most calls are these, and need only one comparison
			game := &b.handle(state.GameID).data
			run = func(*lua.LState) int {
				if object, _ := b.at(1).(*lua.LUserData); object != game {
					b.self(&m)
				}
				return m.run(b, state.GameID)
			}
		}
		b.methods[m.on][m.name] = b.l.NewFunction(run)
	}
}

// self checks what a method was called on.
func (b *Binding) self(m *method) engine.ID {
	if object, ok := b.at(1).(*lua.LUserData); ok {
		switch inner := object.Value.(type) {
		case *handle:
			kind := b.Game.Entity(inner.id).Def.Kind
			if m.on == onGame && inner.id == state.GameID || m.on == onCreature && kind.Creature || m.on == onThing && kind.Thing || m.on == onEntity {
				return inner.id
			}
		case *recordHandle:
			if m.on == onEvent || m.on == onDice {
				return 0
			}
		case *definitionHandle:
			if m.name == "get" {
				return 0
			}
		}
	}
	b.raise("%s is a method: call it with a colon, as in x:%s(…)", m.name, m.name)
	return 0
}

var properties []property

func init() {
	flow := func(name, typ, doc string, get func(flow *state.Flow) value.Value) property {
		return property{on: onGame, name: name, typ: typ, doc: doc, get: func(b *Binding, _ *state.Entity) lua.LValue {
			return b.ToLua(get(&b.Game.World.Flow))
		}}
	}
	actions := flow("actions", "integer", "How many actions are left in this turn. It can be assigned.",
		func(flow *state.Flow) value.Value { return value.OfInt(flow.Actions) })
	actions.set = func(b *Binding, _ engine.ID, v value.Value) {
		if b.Game.MustAct(); v.Type != value.Number {
			b.raise("actions must be a number, not %s", v.Describe())
		}
		b.Game.World.Flow.Actions = min(max(v.Int(), 0), engine.MaxTurns)
	}
	properties = []property{
		{on: onEntity, name: "id", typ: "string", doc: "A creature's own id, or else its definition's.", get: func(b *Binding, e *state.Entity) lua.LValue {
			// A creature's id has no mark, since players see it, but scripts compare it with its definition's.
			if e.Name == "" || e.Name == text.Unmarked(e.Def.ID) {
				return b.definitionHandle(e.Def).id
			}
			return b.luaString(e.Name)
		}},
		{on: onEntity, name: "kind", typ: "string", doc: "The id of its kind.",
			get: func(_ *Binding, e *state.Entity) lua.LValue { return lua.LString(e.Def.Kind.ID) }},
		{on: onEntity, name: "definition", typ: "Definition", doc: "What it is made from.",
			get: func(b *Binding, e *state.Entity) lua.LValue { return b.definition(e.Def) }},
		{on: onThing, name: "owner", typ: "Creature", doc: "Who owns it, or nil.",
			get: func(b *Binding, e *state.Entity) lua.LValue { return b.entity(e.Owner) }},
		{on: onThing, name: "bearer", typ: "Creature", doc: "Whom it is attached to, or nil.",
			get: func(b *Binding, e *state.Entity) lua.LValue { return b.entity(e.Bearer) }},
		actions,
		flow("encounter", "encounter", "The encounter under way.", func(flow *state.Flow) value.Value { return value.OfEntity(flow.Encounter) }),
		flow("hub", "encounter?", "The encounter that play comes back to.", func(flow *state.Flow) value.Value { return value.OfEntity(flow.Hub) }),
		flow("round", "integer", "The round of the fight, from 1.", func(flow *state.Flow) value.Value { return value.OfInt(flow.Round) }),
		flow("fighting", "boolean", "Whether a fight is under way.", func(flow *state.Flow) value.Value { return value.OfBool(flow.Fighting) }),
		flow("actor", "Creature?", "Whose turn it is.", func(flow *state.Flow) value.Value { return value.OfEntity(flow.Actor) }),
		flow("leaving", "boolean", "Whether play is about to leave this encounter.", func(flow *state.Flow) value.Value {
			return value.OfBool(flow.Leaving || flow.Next != "")
		}),
		flow("resting", "boolean", "Whether play waits between two scenes for /next.", func(flow *state.Flow) value.Value { return value.OfBool(flow.Rest != nil) }),
		flow("over", "string?", "How the game ended, once it has.", func(flow *state.Flow) value.Value {
			if flow.Over == "" {
				return value.Value{}
			}
			return value.OfString(flow.Over)
		}),
		{on: onGame, name: "host", typ: "table<string, function>", doc: "The host's methods of entities, for a kind that has replaced one.",
			get: func(b *Binding, _ *state.Entity) lua.LValue { return b.host }},
		{on: onCreature, name: "down", typ: "boolean", doc: "Whether its health is at 0.",
			get: func(_ *Binding, e *state.Entity) lua.LValue { return lua.LBool(e.Down()) }},
		{on: onCreature, name: "benched", typ: "boolean", doc: "Whether it sits out. It can be assigned.",
			get: func(_ *Binding, e *state.Entity) lua.LValue { return lua.LBool(e.Benched) },
			set: func(b *Binding, id engine.ID, v value.Value) { b.Game.Creatures.Bench(id, v.True()) }},
		{on: onCreature, name: "unseen", typ: "boolean", doc: "Whether the players do not know that it is there. It can be assigned.",
			get: func(_ *Binding, e *state.Entity) lua.LValue { return lua.LBool(e.Unseen) },
			set: func(b *Binding, id engine.ID, v value.Value) {
				if v.True() {
					b.Game.Secrets.Hide(id)
				} else {
					b.Game.Secrets.Reveal(id)
				}
			}},
		{on: onCreature, name: "side", typ: "string", doc: `"party", "allies" or "foes". It can be assigned.`,
			get: func(_ *Binding, e *state.Entity) lua.LValue { return sides[e.Side] },
			set: func(b *Binding, id engine.ID, v value.Value) { b.Game.Creatures.SetSide(id, b.Game.Creatures.Side(v)) }},
	}
}

func propertyOf(kind *rules.Kind, name string) *property {
	for i := range properties {
		if p := &properties[i]; p.name == name && slices.Contains(groupsOf(kind), p.on) {
			return p
		}
	}
	return nil
}

// Properties gives what a script would read on an entity besides its fields, as far as that is plain data.
func Properties(g *engine.Game, id engine.ID) map[string]value.Value {
	b, _ := g.Scripts.(*Binding)
	all, e := map[string]value.Value{}, g.Entity(id)
	_ = g.Look(func() { // a property only reads the state
		for _, p := range properties {
			if slices.Contains(groupsOf(e.Def.Kind), p.on) {
				if v, err := b.ToValue(p.get(b, e)); err == nil && !v.Has(func(v value.Value) bool { return v.Type == value.Function }) {
					all[p.name] = v
				}
			}
		}
	})
	return all
}

// hostTable is game.host. Each of its functions goes to the host's method that suits its first argument.
func (b *Binding) hostTable() *lua.LTable {
	t := b.l.CreateTable(0, 32)
	for _, m := range allMethods() {
		if m.on == onEvent || m.on == onDice {
			continue
		}
		t.RawSetString(m.name, b.l.NewFunction(func(l *lua.LState) int {
			for _, group := range groupsOf(b.Game.Entity(b.entityAt(1)).Def.Kind) {
				if method := b.methods[group][m.name]; method != nil {
					return method.GFunction(l)
				}
			}
			return b.methods[m.on][m.name].GFunction(l)
		}))
	}
	return t
}

// at is an argument of the running method, counting self as 1. It is quicker than the machine's Get.
func (b *Binding) at(position int) lua.LValue {
	if arguments := b.VM.Arguments(); position <= len(arguments) {
		return arguments[position-1]
	}
	return lua.LNil
}

func (b *Binding) valueAt(position int) value.Value { return b.toValue(b.at(position)) }

// valuesFrom reads the arguments from a position on, into a buffer that the next call reuses.
func (b *Binding) valuesFrom(position int) []value.Value {
	b.values = b.values[:0]
	for top := len(b.VM.Arguments()); position <= top; position++ {
		b.values = append(b.values, b.valueAt(position))
	}
	return b.values
}

func (b *Binding) entityAt(position int) engine.ID {
	if object, ok := b.at(position).(*lua.LUserData); ok {
		if h, ok := object.Value.(*handle); ok {
			return h.id
		}
	}
	b.VM.BadArgument(position, "a creature or a thing is expected, got %s", b.valueAt(position).Describe())
	return 0
}

func (b *Binding) creatureAt(position int) engine.ID {
	id := b.entityAt(position)
	if def := b.Game.Entity(id).Def; !def.Kind.Creature {
		b.VM.BadArgument(position, "a creature is expected, got the %s %s", def.Kind.ID, def.ID)
	}
	return id
}

// whoAt reads a creature, or "gm".
func (b *Binding) whoAt(position int) engine.ID {
	if b.at(position) == lua.LString("gm") {
		return 0
	}
	return b.creatureAt(position)
}

// stringAt is the machine's CheckString, without its cost where the argument is a string.
func (b *Binding) stringAt(position int) string {
	if s, ok := b.at(position).(lua.LString); ok {
		return string(s)
	}
	return b.l.CheckString(position)
}

// wordAt reads a name that the host will fold, hash or keep, and charges for one too long to be a real name.
func (b *Binding) wordAt(position int) string {
	const usualLength = 64
	word := b.l.CheckString(position)
	if len(word) > usualLength {
		b.Charge(len(word))
	}
	return word
}

// streamAt reads the optional name of a random stream.
func (b *Binding) streamAt(position int) string {
	if b.at(position) == lua.LNil {
		return ""
	}
	return text.Unmarked(b.wordAt(position))
}

func (b *Binding) textAt(position int) value.Value {
	v := b.valueAt(position)
	if v.Type != value.String && v.Type != value.Text && v.Type != value.Number {
		b.VM.BadArgument(position, `a text is expected, as "…" or { en = "…", fr = "…" }, got %s`, v.Describe())
	}
	return v
}

func (b *Binding) definitionAt(position int, kinds string) *rules.Definition {
	if object, ok := b.at(position).(*lua.LUserData); ok {
		if h, ok := object.Value.(*definitionHandle); ok && h.def.Kind.In(kinds) {
			return h.def
		}
	}
	return b.Game.Entities.Definition(kinds, b.valueAt(position))
}

// kindsArgument reads the optional kind that comes first.
func (b *Binding) kindsArgument() string {
	kinds := b.l.OptString(2, rules.AnyKind)
	if r := b.Game.Rules; kinds != rules.AnyKind && !r.IsGroup(kinds) {
		b.raise("there is no kind %q.%s", kinds, text.Suggest(kinds, r.KindIDs()))
	}
	return kinds
}

// kindsListed is all the kinds that kindsArgument stands for.
func (b *Binding) kindsListed() []*rules.Kind {
	name, given := b.at(2).(lua.LString)
	if kinds := b.kindsNamed[name]; kinds != nil && (given || isNil(b.at(2))) {
		return kinds
	}
	group := b.kindsArgument()
	kinds := slices.DeleteFunc(slices.Clone(b.Game.Rules.Kinds), func(kind *rules.Kind) bool { return !kind.In(group) })
	b.kindsNamed[lua.LString(group)] = kinds
	return kinds
}

func (b *Binding) give(lv lua.LValue) int {
	b.VM.Stack(1)[0] = lv
	return 1
}
