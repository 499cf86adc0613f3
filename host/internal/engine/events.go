package engine

import (
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// MaxEventDepth is how deeply events may cause events.
const MaxEventDepth = 64

// Record is an event under way, or the arguments of an action. It lasts one step.
type Record struct {
	Layout *rules.Layout
	Values []value.Value
	// Event is nil for arguments.
	Event     *rules.Event
	Cancelled bool
	Reason    value.Value
	// Handle belongs to Scripts, and stays when the record is used again.
	Handle any
}

// Value is how the record is passed to a script.
func (r *Record) Value() value.Value { return value.OfObject(value.Record, r) }

func (g *Game) newRecord(layout *rules.Layout, event *rules.Event) *Record {
	if g.run.records == len(g.records) {
		g.Scripts.Charge(20)
		g.records = append(g.records, &Record{})
	}
	r := g.records[g.run.records]
	g.run.records++
	r.Layout, r.Event, r.Cancelled, r.Reason, r.Values = layout, event, false, value.Value{}, r.Values[:0]
	for _, field := range layout.Fields {
		r.Values = append(r.Values, field.Default)
	}
	return r
}

// NewEvent makes an event with its fields at their defaults, to fill with Put and then Emit.
func (g *Game) NewEvent(event *rules.Event) *Record { return g.newRecord(event.Layout, event) }

// Put sets a field of a record without explanation.
func (g *Game) Put(r *Record, field *rules.Field, v value.Value) {
	if v.Type == value.Entity && field.Type == rules.Entity {
		r.Values[field.Slot] = v
		return
	}
	v, err := field.Accept(v)
	if err != nil {
		g.fail(err)
	}
	if v.Type == value.Number && field.Numeric() {
		v.Num = max(min(v.Num, field.Max), field.Min)
	}
	r.Values[field.Slot] = v
}

// listener is one handler that is due to hear an event.
type listener struct {
	id, holder ID
	role       *rules.Role
	// handler is nil for a kind's hears_all function.
	handler        *rules.Handler
	phase, arrival int
}

// send emits one of the host's events, and returns it only if a handler heard it.
func (g *Game) send(event *rules.Event, args ...value.Value) *Record {
	if !event.Heard {
		return nil
	}
	who := ID(0)
	if len(args) > 0 {
		who = args[0].Entity()
	}
	from := len(g.run.listeners)
	if g.collect(event.Roles[0], who, from); len(g.run.listeners) == from {
		return nil
	}
	r := g.NewEvent(event)
	copy(r.Values, args)
	g.deliver(r, from)
	return r
}

// Emit has everyone concerned hear an event.
func (g *Game) Emit(r *Record) {
	if g.Observer != nil {
		g.observeThings(r.Values)
	}
	if r.Event.Explain != nil && g.explaining() {
		for slot, v := range r.Values {
			if label, ok := r.Event.Explain[slot]; ok && v.True() && (v.Type != value.Number || v.Num != 0) {
				g.Log(state.Detail, text.T("%s: %s to begin with", "%s : %s au départ").F(label, g.Words(v)))
			}
		}
	}
	if !r.Event.Heard {
		return
	}
	from := len(g.run.listeners)
	for _, role := range r.Event.Roles {
		who := ID(0)
		if role.Slot != rules.Everyone {
			who = r.Values[role.Slot].Entity()
		}
		if role.Hearers != 0 {
			g.collect(role, who, from)
		}
	}
	if len(g.run.listeners) > from {
		g.deliver(r, from)
	}
}

func (g *Game) collect(role *rules.Role, who ID, from int) {
	if g.run.muted {
		return
	}
	w := g.World
	if role.Hearers&rules.HeardByRules != 0 {
		for _, id := range w.Globals {
			g.consider(w.Entity(id), 0, role, from)
		}
	}
	if role.Hearers&rules.HeardByEncounters != 0 && !role.Event.Private {
		g.consider(w.Entity(w.Flow.Hub), 0, role, from)
		g.consider(w.Entity(w.Flow.Encounter), 0, role, from)
	}
	if role.Slot != rules.Everyone {
		g.collectFor(w.Entity(who), role, from)
		return
	} else if role.Hearers&^(rules.HeardByRules|rules.HeardByEncounters) == 0 {
		return
	}
	for _, id := range w.Creatures {
		if e := w.Entity(id); !e.Benched {
			g.collectFor(e, role, from)
		}
	}
}

func (g *Game) collectFor(e *state.Entity, role *rules.Role, from int) {
	if e == nil || !g.World.Enabled(e) {
		return
	}
	g.consider(e, 0, role, from)
	if role.Hearers&rules.HeardWhileOwned != 0 {
		for _, id := range e.Owned {
			if thing := g.Entity(id); thing.Bearer == 0 && g.listensFor(thing, e.ID) {
				g.consider(thing, e.ID, role, from)
			}
		}
	}
	for _, id := range e.Attached {
		if thing := g.Entity(id); g.listensFor(thing, e.ID) {
			g.consider(thing, e.ID, role, from)
		}
	}
}

func (g *Game) listensFor(thing *state.Entity, holder ID) bool {
	listens := thing.Def.Kind.Listens
	return (thing.Bearer == holder && listens != rules.InRole || thing.Bearer == 0 && thing.Owner == holder && listens == rules.WhileOwned) &&
		g.World.Enabled(thing)
}

func (g *Game) consider(e *state.Entity, holder ID, role *rules.Role, from int) {
	if e == nil {
		return
	}
	if handler := e.Def.Handler(role); handler != nil {
		g.enlist(listener{e.ID, holder, role, handler, handler.Phase, e.Arrival}, from)
	}
	if all := e.Def.Kind.HearsAll; all != nil && e.Def.Values[all.Slot].Type == value.Function {
		g.enlist(listener{e.ID, holder, role, nil, role.Event.NormalPhase(), e.Arrival}, from)
	}
}

// enlist inserts a listener in order, unless it is there already.
func (g *Game) enlist(l listener, from int) {
	list := g.run.listeners
	place := len(list)
	for place > from && (list[place-1].phase > l.phase || list[place-1].phase == l.phase && list[place-1].arrival > l.arrival) {
		place--
	}
	for i := place - 1; i >= from && list[i].arrival == l.arrival; i-- {
		if list[i].id == l.id && list[i].handler == l.handler && (l.handler != nil || list[i].role == l.role) {
			return
		}
	}
	g.run.listeners = slices.Insert(list, place, l)
}

func (g *Game) deliver(r *Record, from int) {
	run := &g.run
	if run.depth++; run.depth > MaxEventDepth {
		g.fail(text.Plain("events have caused each other %d deep, which is the limit; the last was %q. A handler is probably setting itself off.").
			F(MaxEventDepth, r.Event.ID))
	}
	for i, end := from, len(run.listeners); i < end && !r.Cancelled; i++ {
		l := run.listeners[i]
		e := g.Entity(l.id)
		if l.holder != 0 && !g.listensFor(e, l.holder) || g.isRunning(l) {
			continue
		}
		if g.Observer != nil && !r.Event.Private {
			g.observe(e)
		}
		run.running = append(run.running, l)
		if l.handler != nil {
			g.Call(l.handler.Run, value.OfEntity(l.id), r.Value())
		} else {
			g.Call(e.Def.Values[e.Def.Kind.HearsAll.Slot], value.OfEntity(l.id), l.role.Name, r.Value())
		}
		run.running = run.running[:len(run.running)-1]
	}
	run.depth--
	run.listeners = run.listeners[:from]
}

func (g *Game) isRunning(l listener) bool {
	return (l.handler == nil || !l.handler.Reentrant) &&
		slices.ContainsFunc(g.run.running, func(other listener) bool { return other.id == l.id && other.handler == l.handler })
}

func (g *Game) explaining() bool { return !g.Quiet && g.run.looking == 0 }

// cause is who is changing an event: the reason given, else the entity whose handler runs.
func (g *Game) cause(reason value.Value) text.Text {
	if !reason.IsNil() {
		return g.Words(reason)
	}
	if running := g.run.running; len(running) > 0 {
		return g.Label(running[len(running)-1].id)
	}
	return text.T("the rules", "les règles")
}

// Change sets a field of a record, and keeps who did it for /why. The reason may be nil.
func (g *Game) Change(r *Record, field *rules.Field, v, reason value.Value) {
	old := r.Values[field.Slot]
	g.Put(r, field, v)
	if r.Event == nil || r.Event.Explain == nil || !g.explaining() {
		return
	}
	label, explained := r.Event.Explain[field.Slot]
	if v = r.Values[field.Slot]; !explained || v.Same(old) {
		return
	}
	if v.Type == value.Number {
		g.Log(state.Detail, text.T("%s: %s (%s), so %s", "%s : %s (%s), soit %s").F(label, signed(v.Num-old.Num), g.cause(reason), g.Words(v)))
	} else {
		g.Log(state.Detail, text.T("%s: %s (%s)", "%s : %s (%s)").F(label, g.Words(v), g.cause(reason)))
	}
}

func signed(n float64) string {
	if n < 0 {
		return value.FormatNumber(n)
	}
	return "+" + value.FormatNumber(n)
}

// AddField adds a creature's number to a field of an event, naming its base and each modifier.
func (g *Game) AddField(r *Record, field *rules.Field, from ID, source *rules.Field) {
	e := g.Entity(from)
	total := r.Values[field.Slot].Num + e.Get(source.Slot).Num
	if g.explaining() {
		label := text.T("%s, %s", "%s, %s").F(FieldLabel(source), e.Label())
		g.Change(r, field, value.OfNumber(r.Values[field.Slot].Num+e.Base(source.Slot).Num), value.OfText(label))
		for _, modifier := range g.World.Modifiers(from) {
			if modifier.Field == source {
				g.Change(r, field, value.OfNumber(r.Values[field.Slot].Num+modifier.Amount), value.OfEntity(modifier.Source.ID))
			}
		}
	}
	g.Put(r, field, value.OfNumber(total))
}

// FieldLabel is what players call a field.
func FieldLabel(field *rules.Field) text.Text {
	if field.Label.Empty() {
		return text.Plain(field.Name)
	}
	return field.Label
}

// Cancel stops an event: no later handler hears it.
func (g *Game) Cancel(r *Record, reason value.Value) {
	r.Cancelled, r.Reason = true, reason
	if r.Event != nil && r.Event.Explain != nil && g.explaining() {
		g.Log(state.Detail, text.Join(" — ", text.T("Cancelled by %s", "Annulé par %s").F(g.cause(value.Value{})), g.Words(reason)))
	}
}
