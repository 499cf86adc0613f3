package pack

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

func (l *loader) buildEvent(d *draft) {
	r := l.read(d)
	r.value("name")
	event := &rules.Event{ID: d.id, Text: r.text("text"), Layout: (*rules.Layout)(nil).With(l.readFields(r)...), Phases: r.strings("phases")}
	if len(event.Phases) == 0 {
		event.Phases = rules.UsualPhases
	}
	slotOf := func(e entry) (int, bool) {
		field := event.Layout.Field(e.key)
		if field == nil {
			l.fault(e.at, "the event %s has no field %q.%s", d.id, e.key, text.Suggest(e.key, event.Layout.Names()))
			return 0, false
		}
		return field.Slot, true
	}
	event.ByNameOnly = d.ours && !l.released(d.recorded())
	event.PackOrder = l.packOrder(d, event.Layout)
	l.noteHostMembers(d.name, "event:"+d.id)
	addRole := func(at site, handler string, ours bool, slot int) {
		if handler = text.Unmarked(handler); ours {
			handler = l.shadows.handler(handler)
		}
		switch taken := l.rules.Handlers[handler]; {
		case !strings.HasPrefix(handler, "on_"):
			l.fault(at, `a handler's name is a string that begins with on_, such as "on_%s"`, d.id)
		case taken != nil && taken.Event != event && !slices.Contains(l.rules.Host.All(), taken.Event):
			l.fault(at, "%s is already a handler of the event %s", handler, taken.Event.ID)
		case taken != nil && taken.Event == event:
			event.Roles = append(event.Roles, &rules.Role{Event: event, Handler: handler, Name: taken.Name, Slot: slot, Index: taken.Index})
		default:
			l.rules.AddRole(event, handler, slot)
			l.nameRole(l.rules.Handlers[handler], ours)
		}
	}
	roles := r.merged("roles")
	for _, e := range roles {
		if slot, ok := slotOf(e); ok {
			addRole(e.at, lua.LVAsString(e.value), e.ours, slot)
		}
	}
	if len(roles) == 0 {
		addRole(d.at, "on_"+d.id, d.ours, rules.Everyone)
	}
	for _, e := range r.merged("explain") {
		if slot, ok := slotOf(e); ok {
			if event.Explain == nil {
				event.Explain = map[int]text.Text{}
			}
			label, _ := l.accept(e, rules.NewField(e.key, rules.Text, text.Text{}))
			event.Explain[slot] = label.Text()
		}
	}
	r.finish()
	l.rules.Events = append(l.rules.Events, event)
}

// markHeard notes the events that some definition listens to, so that the others cost nothing.
func (l *loader) markHeard() {
	events := slices.Concat(l.rules.Host.All(), l.rules.Events)
	for _, def := range l.rules.Definitions(rules.AnyKind) {
		kind, place := def.Kind, rules.HeardElsewhere
		switch {
		case kind == l.rules.Rule:
			place = rules.HeardByRules
		case kind == l.rules.Encounter:
			place = rules.HeardByEncounters
		case kind.Thing && kind.Listens == rules.WhileOwned:
			place = rules.HeardWhileOwned
		}
		hearsAll := kind.HearsAll != nil && def.Values[kind.HearsAll.Slot].Type == value.Function
		for _, event := range events {
			for _, role := range event.Roles {
				if hearsAll && !event.ByNameOnly || def.Handler(role) != nil {
					if event.Heard, role.Hearers = true, role.Hearers|place; kind == l.rules.Rule {
						role.Rules = append(role.Rules, slices.Index(kind.Definitions, def))
					}
				}
			}
		}
	}
}

var moments = map[string]rules.Moment{"both": rules.InFight | rules.InCalm, "fight": rules.InFight, "calm": rules.InCalm, "over": rules.WhenOver}

// readAction reads what actions and the verbs of kinds have in common.
func (l *loader) readAction(id string, r *reader) *rules.Action {
	action := &rules.Action{ID: id, Origin: r.site.origin(), By: rules.ByCreature, Args: (*rules.Layout)(nil).With(),
		During: moments[r.oneOf("during", "both", "fight", "calm", "over")], Listed: r.orFunction("listed", rules.Boolean),
		Forbid: r.function("forbid"), Check: r.function("check"), Describe: r.function("describe"), Run: l.requiredFunction(r, "run")}
	if action.Listed.IsNil() {
		action.Listed = value.OfBool(true)
	}
	if e, _ := r.entry("cost"); e.value == lua.LString("turn") {
		action.Cost = rules.WholeTurn
	} else {
		action.Cost = max(r.integer("cost", 1), 0)
	}
	return action
}

func (l *loader) buildAction(d *draft) {
	r := l.read(d)
	action := l.readAction(d.id, r)
	action.Name, action.Text, action.Aliases = r.text("name"), r.text("text"), r.strings("aliases")
	action.Aliases = slices.DeleteFunc(action.Aliases, func(alias string) bool { return l.shadows.dropsAlias(d, alias) })
	action.Homebrew = !d.ours
	if action.Name.Empty() {
		action.Name = text.Plain(rules.Titled(d.id))
	}
	action.By = r.oneOf("by", rules.ByCreature, rules.ByParty, rules.ByGM)
	action.Delegate = r.function("delegate")
	action.Encounter = l.encounterNamed(r, "encounter")
	l.readParams(action, r)
	r.finish()
	l.rules.Actions = append(l.rules.Actions, action)
}

func (l *loader) readParams(action *rules.Action, r *reader) {
	for _, e := range r.merged("params") {
		if e.value != lua.LFalse {
			action.Params = append(action.Params, l.readParam(action.ID, e))
			action.Args = action.Args.With(rules.NewField(e.key, rules.Any, text.Text{}))
		}
	}
}

func (l *loader) encounterNamed(r *reader, key string) string {
	id := l.rules.Spelling(l.rules.Encounter.ID, r.str(key))
	if id == "" {
		return id
	}
	if _, err := l.rules.Find(l.rules.Encounter.ID, id); err != nil && !l.rules.WasRemoved(l.rules.Encounter.ID, id) {
		l.fault(r.at(key), "%s", err)
	}
	return id
}

func (l *loader) readParam(action string, e entry) *rules.Param {
	r, t := l.readTable(e, "the parameter "+e.key, 2)
	r.entries = append(r.entries, e.as("type", t.RawGetInt(1)))
	if prompt := t.RawGetInt(2); prompt != lua.LNil {
		r.entries = append(r.entries, e.as("text", prompt))
	}
	p := &rules.Param{ID: e.key, Topic: action + "." + text.Unmarked(e.key), Name: r.text("name"), Prompt: r.text("text"), Of: r.str("of"),
		Type:  r.oneOf("type", rules.ChoiceParam, rules.ListParam, rules.NumberParam, rules.TextParam, rules.FlagParam),
		Named: r.boolean("named", false), Guided: r.orFunction("guided", rules.Boolean), Default: r.value("default"),
		Choices: r.orFunction("choices", rules.List), Min: r.orFunction("min", rules.Integer), Max: r.orFunction("max", rules.Integer),
		Optional: r.orFunction("optional", rules.Boolean), Check: r.function("check"), Describe: r.function("describe")}
	if required := r.boolean("required", false); p.Optional.IsNil() {
		p.Optional = value.OfBool(!required && (p.Named || p.Guided.True() || p.Type == rules.FlagParam || !p.Default.IsNil()))
	}
	if p.Prompt.Empty() {
		p.Prompt = text.T("%s?", "%s ?").F(rules.Titled(e.key))
	}
	if listed := p.Type == rules.ChoiceParam || p.Type == rules.ListParam; listed && p.Choices.IsNil() && !l.rules.IsGroup(p.Of) {
		l.fault(e.at, "the parameter %s needs choices = …, or of = \"KIND\".%s", e.key, text.Suggest(p.Of, l.rules.KindIDs()))
	}
	r.finish()
	return p
}

func (l *loader) buildBot(d *draft) {
	r := l.read(d)
	r.value("name")
	bot := &rules.Bot{ID: d.id, Text: r.text("text"), Act: r.function("act"), Answer: r.function("answer"), OnlyReads: d.shipped}
	r.finish()
	l.rules.Bots = append(slices.DeleteFunc(l.rules.Bots, func(other *rules.Bot) bool { return other.ID == d.id }), bot)
}

func (l *loader) buildRuleset() {
	rulesets := l.ofKind("ruleset")
	if len(rulesets) == 0 {
		if len(l.faults) == 0 {
			l.fault(site{}, "the game %s has no ruleset: one of its files needs ruleset %q { … }", l.sources.Game, l.sources.Game)
		}
		return
	}
	d := rulesets[0]
	for _, other := range rulesets[1:] {
		l.fault(other.at, "a game has one ruleset, and this one's is at %s:%d: change it with patch.ruleset %q { … }", d.at.file, d.at.line, d.id)
	}
	if text.Key(d.id) != text.Key(l.sources.Game) {
		l.fault(d.at, "this ruleset is %q, but the pack is for the game %q: make them the same", d.id, l.sources.Game)
	}
	r := l.read(d)
	set := rules.Ruleset{ID: l.sources.Game, Name: r.text("name"), Text: r.text("text"), Help: r.text("help"), Start: l.encounterNamed(r, "encounter"),
		Bot: l.botNamed(r, "bot", "tactician"), Machine: l.botNamed(r, "machine", "machine"),
		Party: r.function("party"), Outcome: r.function("outcome"), Hurt: r.function("hurt"), Heal: r.function("heal"),
		Give: r.function("give"), Take: r.function("take"), Headline: r.function("headline"), Status: r.function("status"),
		Sheet: r.function("sheet"), Score: r.function("score"), Points: r.function("points"), Rulings: r.strings("rulings")}
	for _, template := range r.typed("workings", rules.List).Items() {
		set.Workings = append(set.Workings, template.Text())
	}
	for _, e := range r.merged("purposes") {
		meaning, _ := l.accept(e, rules.NewField(e.key, rules.Text, text.Text{}))
		set.Purposes = append(set.Purposes, rules.Purpose{ID: text.Unmarked(e.key), Text: meaning.Text()})
	}
	for _, e := range r.merged("questions") {
		set.Topics = append(set.Topics, l.readTopic(e))
	}
	r.finish()
	if set.Name.Empty() {
		set.Name = text.Plain(d.id)
	}
	if l.rules.WasRemoved(l.rules.Encounter.ID, set.Start) {
		l.refuseRemoval(l.rules.Encounter.ID, set.Start, text.Fault(`the game begins there. Name another with patch.ruleset %q { encounter = "…" }`).F(d.id))
	}
	if set.Start == "" {
		l.fault(d.at, `the ruleset needs encounter = "ID": where a game begins`)
	}
	l.rules.Ruleset = set
}

func (l *loader) readTopic(e entry) rules.Topic {
	r, _ := l.readTable(e, "the question "+e.key, 0)
	topic := rules.Topic{ID: text.Unmarked(e.key), Name: r.text("name"), Routine: r.boolean("routine", false)}
	if r.finish(); topic.Name.Empty() {
		topic.Name = text.Plain(topic.ID)
	}
	return topic
}

// botNamed reads a bot's id. Without one it is the bot of the usual name, or else random.
func (l *loader) botNamed(r *reader, key, usual string) *rules.Bot {
	id := r.str(key)
	if bot := l.rules.FindBot(id); bot != nil {
		return bot
	} else if id != "" && l.removed[l.shadows.spell(name{"bot", id}, false)] == nil {
		l.fault(r.at(key), "there is no bot %q.%s", id, l.suggestID(name{"bot", id}))
	}
	if bot := l.rules.FindBot(usual); bot != nil {
		return bot
	}
	return l.rules.FindBot("random")
}
