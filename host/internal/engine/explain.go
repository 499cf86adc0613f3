package engine

import (
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// What /why is told of the changes to an event.

func (ev *Events) explaining() bool { return !ev.Quiet && ev.run.looking == 0 }

func (ev *Events) explainStart(r *Record) {
	for slot, v := range r.Values {
		if label, ok := r.Event.Explain[slot]; ok && v.True() && (v.Type != value.Number || v.Num != 0) {
			ev.Log.Tell(state.Detail, text.T("{1}: {2} to begin with", "{1} : {2} au départ"), value.OfText(label), v)
		}
	}
}

// cause is who is changing an event: the reason given, else the entity whose handler runs.
func (ev *Events) cause(reason value.Value) value.Value {
	if !reason.IsNil() {
		return reason
	}
	if len(ev.running) > 0 {
		return value.OfEntity(ev.running[len(ev.running)-1].id)
	}
	return value.OfText(text.T("the rules", "les règles"))
}

// Change sets a field of a record, and keeps who did it for /why. The reason may be nil.
func (ev *Events) Change(r *Record, field *rules.Field, v, reason value.Value) {
	if r.Event == ev.Rules.Host.Dice {
		ev.HeardRolls.Of(r).assign(field, v, reason)
		return
	}
	old := r.Values[field.Slot]
	ev.Put(r, field, v)
	if r.Event == nil || r.Event.Explain == nil || !ev.explaining() {
		return
	}
	label, explained := r.Event.Explain[field.Slot]
	if v = r.Values[field.Slot]; !explained || v.Same(old) {
		return
	}
	if v.Type == value.Number {
		ev.Log.Tell(state.Detail, text.T("{1}: {2} ({3}), so {4}", "{1} : {2} ({3}), soit {4}"),
			value.OfText(label), value.OfString(signed(v.Num-old.Num)), ev.cause(reason), v)
	} else {
		ev.Log.Tell(state.Detail, text.T("{1}: {2} ({3})", "{1} : {2} ({3})"), value.OfText(label), v, ev.cause(reason))
	}
}

func signed(n float64) string {
	if n < 0 {
		return value.FormatNumber(n)
	}
	return "+" + value.FormatNumber(n)
}

// AddField adds a creature's number to a field of an event, naming its base and each modifier.
func (ev *Events) AddField(r *Record, field *rules.Field, from ID, source *rules.Field) {
	e := ev.Entity(from)
	total := r.Values[field.Slot].Num + ev.Secrets.Read(e, source).Num
	if r.Event == ev.Rules.Host.Dice {
		ev.Change(r, field, value.OfNumber(total), value.OfText(FieldLabel(source)))
		return
	}
	if ev.explaining() {
		ev.Secrets.narrowed(ev.World.Knowers(e, source), func() {
			label := ev.Log.Phrase(text.Plain("{1}, {2}"), value.OfText(FieldLabel(source)), value.OfEntity(from))
			ev.Change(r, field, value.OfNumber(r.Values[field.Slot].Num+e.Base(source.Slot).Num), label)
			for _, modifier := range ev.World.Modifiers(from) {
				if modifier.Field == source {
					ev.Change(r, field, value.OfNumber(r.Values[field.Slot].Num+modifier.Amount), value.OfEntity(modifier.Source.ID))
				}
			}
		})
	}
	ev.Put(r, field, value.OfNumber(total))
}

// FieldLabel is what players call a field.
func FieldLabel(field *rules.Field) text.Text {
	if field.Label.Empty() {
		return text.Plain(text.Unmarked(field.Name))
	}
	return field.Label
}

// Cancel stops an event: no later handler hears it.
func (ev *Events) Cancel(r *Record, reason value.Value) {
	r.Cancelled, r.Reason = true, reason
	if r.Event == nil || r.Event.Explain == nil || !ev.explaining() {
		return
	}
	line := text.T("Cancelled by {1} — {2}", "Annulé par {1} — {2}")
	if ev.Log.Words(reason).Empty() {
		line = text.T("Cancelled by {1}", "Annulé par {1}")
	}
	ev.Log.Tell(state.Detail, line, ev.cause(value.Value{}), reason)
}
