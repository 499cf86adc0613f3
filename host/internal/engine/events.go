package engine

import (
	"cmp"
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// MaxEventDepth is how deeply events may cause events.
const MaxEventDepth = 64

// Events finds who hears an event, and has them hear it in order.
type Events struct {
	*Game
	// records are used again from one step to the next; inUse counts those of this one.
	records []*Record
	inUse   int
	// listeners are due to hear the events under way, and running are the handlers that have not returned.
	listeners, running []listener
	depth              int
}

func (ev *Events) reset() {
	ev.inUse, ev.depth, ev.listeners, ev.running = 0, 0, ev.listeners[:0], ev.running[:0]
}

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

func (ev *Events) newRecord(layout *rules.Layout, event *rules.Event) *Record {
	if ev.inUse == len(ev.records) {
		ev.Scripts.Charge(20)
		ev.records = append(ev.records, &Record{})
	}
	r := ev.records[ev.inUse]
	ev.inUse++
	r.Layout, r.Event, r.Cancelled, r.Reason, r.Values = layout, event, false, value.Value{}, append(r.Values[:0], layout.Defaults...)
	return r
}

// New makes an event with its fields at their defaults, to fill with Put and then Emit.
func (ev *Events) New(event *rules.Event) *Record { return ev.newRecord(event.Layout, event) }

// Put sets a field of a record without explanation.
func (ev *Events) Put(r *Record, field *rules.Field, v value.Value) {
	if v.Type == value.Entity && field.Type == rules.Entity {
		r.Values[field.Slot] = v
	} else {
		ev.putChecked(r, field, v)
	}
}

func (ev *Events) putChecked(r *Record, field *rules.Field, v value.Value) {
	if !field.TakesAsIs(v) {
		var err error
		if v, err = field.Accept(v); err != nil {
			ev.fail(err)
		}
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
func (ev *Events) send(event *rules.Event, args ...value.Value) *Record {
	if !event.Heard {
		return nil
	}
	who := ID(0)
	if len(args) > 0 {
		who = args[0].Entity()
	}
	from := len(ev.listeners)
	if ev.collect(event.Roles[0], who, from); len(ev.listeners) == from {
		return nil
	}
	r := ev.New(event)
	copy(r.Values, args)
	ev.deliver(r, from)
	return r
}

// Emit has everyone concerned hear an event.
func (ev *Events) Emit(r *Record) {
	if ev.Observer != nil {
		ev.usage.observeThings(r.Values)
	}
	if ev.Secrets.lurker != nil {
		ev.Secrets.touchAll(r.Values)
	}
	if r.Event.Explain != nil && ev.explaining() {
		ev.explainStart(r)
	}
	if !r.Event.Heard {
		return
	}
	from := len(ev.listeners)
	for _, role := range r.Event.Roles {
		who := ID(0)
		if role.Slot != rules.Everyone {
			who = r.Values[role.Slot].Entity()
		}
		if role.Hearers != 0 {
			ev.collect(role, who, from)
		}
	}
	if len(ev.listeners) > from {
		ev.deliver(r, from)
	}
}

func (ev *Events) collect(role *rules.Role, who ID, from int) {
	if ev.run.muted {
		return
	}
	w := ev.World
	for _, place := range role.Rules {
		ev.consider(w.Entity(w.Globals[place]), 0, role, from)
	}
	if role.Hearers&rules.HeardByEncounters != 0 && !role.Event.Private {
		ev.consider(w.Entity(w.Flow.Hub), 0, role, from)
		ev.consider(w.Entity(w.Flow.Encounter), 0, role, from)
	}
	if role.Slot != rules.Everyone {
		ev.collectFor(w.Entity(who), role, from)
		return
	} else if role.Hearers&^(rules.HeardByRules|rules.HeardByEncounters) == 0 {
		return
	}
	for _, id := range w.Creatures {
		if e := w.Entity(id); !e.Benched {
			ev.collectFor(e, role, from)
		}
	}
}

func (ev *Events) collectFor(e *state.Entity, role *rules.Role, from int) {
	if e == nil || !ev.World.Enabled(e) {
		return
	}
	ev.consider(e, 0, role, from)
	if role.Hearers&rules.HeardWhileOwned != 0 {
		for _, id := range e.Owned {
			if thing := ev.Entity(id); thing.Bearer == 0 && ev.listensFor(thing, e.ID) {
				ev.consider(thing, e.ID, role, from)
			}
		}
	}
	for _, id := range e.Attached {
		if thing := ev.Entity(id); ev.listensFor(thing, e.ID) {
			ev.consider(thing, e.ID, role, from)
		}
	}
}

func (ev *Events) listensFor(thing *state.Entity, holder ID) bool {
	listens := thing.Def.Kind.Listens
	return (thing.Bearer == holder && listens != rules.InRole || thing.Bearer == 0 && thing.Owner == holder && listens == rules.WhileOwned) &&
		ev.World.Enabled(thing)
}

func (ev *Events) consider(e *state.Entity, holder ID, role *rules.Role, from int) {
	if e == nil {
		return
	}
	if handler := e.Def.Handler(role); handler != nil {
		ev.enlist(listener{e.ID, holder, role, handler, handler.Phase, e.Arrival}, from)
	}
	if all := e.Def.Kind.HearsAll; all != nil && !role.Event.ByNameOnly && e.Def.Values[all.Slot].Type == value.Function {
		ev.enlist(listener{e.ID, holder, role, nil, role.Event.NormalPhase(), e.Arrival}, from)
	}
}

// enlist inserts a listener in order, unless it is there already.
func (ev *Events) enlist(l listener, from int) {
	list := ev.listeners
	place := len(list)
	for place > from && (list[place-1].phase > l.phase || list[place-1].phase == l.phase && list[place-1].arrival > l.arrival) {
		place--
	}
	for i := place - 1; i >= from && list[i].arrival == l.arrival; i-- {
		if list[i].id == l.id && list[i].handler == l.handler && (l.handler != nil || list[i].role == l.role) {
			return
		}
	}
	ev.listeners = slices.Insert(list, place, l)
}

func (ev *Events) deliver(r *Record, from int) {
	if ev.depth++; ev.depth > MaxEventDepth {
		ev.fail(text.Fault("events have caused each other %d deep, which is the limit; the last was %q. A handler is probably setting itself off.").
			F(MaxEventDepth, r.Event.ID))
	}
	for i, end := from, len(ev.listeners); i < end && !r.Cancelled; i++ {
		l := ev.listeners[i]
		e := ev.Entity(l.id)
		if l.holder != 0 && !ev.listensFor(e, l.holder) || ev.isRunning(l) {
			continue
		}
		if ev.Observer != nil && !r.Event.Private {
			ev.usage.observe(e)
		}
		ev.running = append(ev.running, l)
		if holder := cmp.Or(l.holder, l.id); ev.Entity(holder).Unseen {
			ev.Secrets.lurk(holder, func() { ev.hear(e, &l, r) })
		} else {
			ev.hear(e, &l, r)
		}
		ev.running = ev.running[:len(ev.running)-1]
	}
	ev.depth--
	ev.listeners = ev.listeners[:from]
}

func (ev *Events) hear(e *state.Entity, l *listener, r *Record) {
	if l.handler != nil {
		ev.Call(l.handler.Run, value.OfEntity(l.id), r.Value())
	} else {
		ev.Call(e.Def.Values[e.Def.Kind.HearsAll.Slot], value.OfEntity(l.id), l.role.Name, r.Value())
	}
}

// author is the creature whose action or handler is running, or nil for a rule's or an encounter's.
func (ev *Events) author() *state.Entity {
	if len(ev.running) == 0 {
		return ev.Entity(ev.run.acting)
	}
	return ev.World.Holder(ev.Entity(ev.running[len(ev.running)-1].id))
}

func (ev *Events) isRunning(l listener) bool {
	return (l.handler == nil || !l.handler.Reentrant) &&
		slices.ContainsFunc(ev.running, func(other listener) bool { return other.id == l.id && other.handler == l.handler })
}
