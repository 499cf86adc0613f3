package binding

import (
	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"

	lua "github.com/yuin/gopher-lua"
)

func (b *Binding) messageAt(position int) state.Message {
	return b.Game.Log.Compose(b.textAt(position), b.valuesFrom(position+1))
}

func saying(style state.Style) func(*Binding, engine.ID) int {
	return func(b *Binding, _ engine.ID) int {
		if !b.Game.Log.Silent() {
			b.Game.Log.Say(state.Line{Style: style, Message: b.messageAt(2)})
		}
		return 0
	}
}

const audienceType = `Creature|Creature[]|"gm"`

func storyMethods() []method {
	return []method{
		{onGame, "say", "fun(text: Text, ...: any)", "Writes a line of rules in the log.", saying(state.Rules)},
		{onGame, "narrate", "fun(text: Text, ...: any)", "Writes a line of story in the log.", saying(state.Story)},
		{onGame, "whisper", "fun(who: " + audienceType + ", text: Text, ...: any)", "Writes a line of story for those players and the GM.",
			func(b *Binding, self engine.ID) int {
				if audience := b.audienceAt(2); !b.Game.Log.Silent() {
					b.Game.Secrets.Exposures += min(len(audience.Members), 1)
					b.Game.Secrets.Among(audience, func() { b.Game.Log.Say(state.Line{Style: state.Story, Message: b.messageAt(3)}) })
				}
				return 0
			}},
		{onGame, "secretly", "fun(who: " + audienceType + ", run: function, ...: any): any",
			"Calls a function with what follows it, and keeps its lines, rolls and questions for those players and the GM.", (*Binding).secretly},
		{onGame, "note", "fun(text: Text, ...: any)", "Writes a note for the GM. Unless a person runs the game, only /note shows it.",
			func(b *Binding, _ engine.ID) int {
				if !b.Game.Log.Silent() {
					b.Game.Log.Note(b.messageAt(2))
				}
				return 0
			}},
		{onGame, "is_silent", "fun(): boolean", "Whether the game keeps no log, as in a simulation. Use it only to skip the work of wording a line.",
			func(b *Binding, _ engine.ID) int { return b.give(lua.LBool(b.Game.Quiet)) }},
		{onGame, "text", "fun(text: Text, ...: any): Text", "Fills a text in.", func(b *Binding, _ engine.ID) int {
			return b.give(b.phraseValue(engine.Phrase(b.messageAt(2))))
		}},
		{onGame, "health_text", "fun(creature: Creature, text: Text, ...: any): Text",
			`Fills in a text about a creature's health. Under /show rough, players read "hurt" or the like in its place.`,
			func(b *Binding, _ engine.ID) int {
				if b.Game.Quiet {
					return b.give(lua.LString("")) // nobody will read it, and it is asked for at each blow
				}
				return b.give(b.phraseValue(b.Game.Log.Health(b.creatureAt(2), b.messageAt(3))))
			}},
		{onGame, "refuse", "fun(text: Text, ...: any)", "Refuses the command; nothing is changed.", func(b *Binding, _ engine.ID) int {
			b.Game.Refuse(b.messageAt(2).For(b.Game.Viewer))
			return 0
		}},
		{onGame, "ask", `fun(who: Creature|"gm", prompt: Text, options: table|"text", details?: table): any, table?`,
			"Asks whoever plays a creature or the GM, and returns the answer.", (*Binding).ask},
		{onGame, "emit", "fun(event: string, ...: any): any", "Sends an event, with its fields in order or in a table, and returns it.", (*Binding).emit},
		{onGame, "notify", "fun(event: string, ...: any)", "As emit, for an event whose result is not needed: it costs nothing if no handler could hear it.",
			func(b *Binding, self engine.ID) int {
				if event := b.event(b.stringAt(2)); event == nil || event.Heard {
					b.l.Pop(b.emit(self))
				}
				return 0
			}},
	}
}

// audienceAt reads a creature, a list of them, or "gm".
func (b *Binding) audienceAt(position int) *state.Audience {
	who := b.valueAt(position)
	listed := who.Items()
	if who.Type != value.List {
		listed = []value.Value{who}
	}
	var creatures []*state.Entity
	for _, item := range listed {
		if e := b.world.Entity(item.Entity()); e != nil && e.Def.Kind.Creature {
			creatures = append(creatures, e)
		} else if item.Str() != "gm" {
			b.VM.BadArgument(position, `who is to know comes first: a creature, a list of them or "gm", not %s`, item.Describe())
		}
	}
	b.Charge(len(creatures) * len(creatures) / 8)
	return state.AudienceOf(creatures...)
}

func (b *Binding) secretly(engine.ID) int {
	audience, top := b.audienceAt(2), b.l.GetTop()
	b.l.Push(b.l.CheckFunction(3))
	for position := 4; position <= top; position++ {
		b.l.Push(b.l.Get(position))
	}
	b.Game.Secrets.Among(audience, func() { b.l.Call(top-3, lua.MultRet) })
	return b.l.GetTop() - top
}

func (b *Binding) ask(engine.ID) int {
	details := b.valueAt(5)
	q := &engine.Question{Who: b.whoAt(2), Kind: engine.ChoiceQuestion, Party: details.Get("party").True(),
		Topic: details.Get("topic").Str(), About: details.Get("about"), Default: details.Get("default"), Verbs: details.Get("verbs")}
	q.Word(b.textAt(3))
	switch options := b.valueAt(4); {
	case options.Str() == "text":
		q.Kind = engine.TextQuestion
	case options.Get("min").Type == value.Number && options.Get("max").Type == value.Number:
		const widest = 1e12
		q.Kind, q.Min, q.Max = engine.NumberQuestion, int(max(options.Get("min").Num, -widest)), int(min(options.Get("max").Num, widest))
	default:
		q.Options = b.Game.Questions.Options(options)
	}
	extras := details.Get("extras")
	if extras.IsNil() {
		return b.give(b.ToLua(b.Game.Questions.Ask(q)))
	}
	q.Extras = b.Game.Questions.Options(extras)
	return b.give(b.ToLua(b.Game.Questions.Ask(q))) + b.give(b.ToLua(q.Added))
}

func (b *Binding) emit(engine.ID) int {
	g, name := b.Game, b.stringAt(2)
	event := b.event(name)
	if event == nil {
		var ids []string
		for _, event := range g.Rules.Events {
			ids = append(ids, event.ID)
		}
		b.raise("there is no event %q to emit.%s", name, text.Suggest(name, ids))
		return 0
	}
	r, fields, count := g.Events.New(event), event.Layout.Fields, len(b.VM.Arguments())-2
	if event.PackOrder != nil && !b.inShippedCode() {
		fields = event.PackOrder
	}
	h := b.record(r)
	if byName, ok := b.at(3).(*lua.LTable); ok && count == 1 && byName.RawGetInt(1) == lua.LNil && byName.RawGetString("en") == lua.LNil {
		for key, lv := byName.Next(lua.LNil); key != lua.LNil; key, lv = byName.Next(key) {
			g.Events.Put(r, h.field(b.nameAt(key)), b.toValue(lv))
		}
		count = 0
	}
	if count > len(fields) {
		b.raise("the event %s has %d field(s), but %d were given", name, len(fields), count)
	}
	for i, lv := range b.VM.Arguments()[2 : 2+count] {
		if _, isNil := lv.(*lua.LNilType); !isNil {
			g.Events.Put(r, fields[i], b.toValue(lv))
		}
	}
	g.Events.Emit(r)
	return b.give(h.object)
}

// event finds an event by its id. The last few are kept, since a fight sends the same ones at every blow.
func (b *Binding) event(id string) *rules.Event {
	recent := &b.recentEvents[text.Slot(id, len(b.recentEvents))]
	if *recent == nil || (*recent).ID != id {
		*recent = b.Game.Rules.Event(id)
	}
	return *recent
}
