package engine

import (
	"slices"
	"strings"
	"unicode/utf8"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// What a GM makes up on the spot: foes, conditions and story objects.

// noteImprovised keeps the latest of each name for /keep, since it may have left the game by then.
func (ed *edits) noteImprovised(made state.Improvised) {
	const most = 200
	table := &ed.World.Table
	kept := slices.DeleteFunc(slices.Clone(table.Improvised), func(old state.Improvised) bool {
		return old.What == made.What && text.Key(old.Name) == text.Key(made.Name)
	})
	table.Improvised = slices.Concat(kept[max(len(kept)-most+1, 0):], []state.Improvised{made})
}

func (ed *edits) mustBeName(name string) {
	if text.Key(name) == "" || utf8.RuneCountInString(name) > longestName {
		ed.Refuse(text.T("A name has 1 to %d characters.", "Un nom compte de 1 à %d caractères.").F(longestName))
	}
}

// blankDetails makes a blank creature a foe whatever its kind, and asks for the fields that no default fills.
func (ed *edits) blankDetails(def *rules.Definition, details value.Value) value.Value {
	for _, field := range def.Layout.Visible() {
		if field.Required && field != def.Kind.Health && field.Compute.IsNil() && details.Get(field.Name).IsNil() {
			ed.Refuse(text.T("A blank %s also needs %s=…. %s", "Il manque %[2]s=… à cette créature (%[1]s). %[3]s").F(def.Kind.Name, field.Name, field.Text))
		}
	}
	if name := details.Get("as").Str(); name != "" {
		ed.noteImprovised(state.Improvised{What: state.ImprovisedFoe, Name: tidyName(name), Fields: details})
	}
	if details.Get("side").IsNil() {
		return value.OfMap(append(slices.Clone(details.Pairs()), named("side", value.OfString(rules.Foes.String()))))
	}
	return details
}

// Marks lists the conditions that were made up for a creature.
func (th *Things) Marks(e *state.Entity) []ID {
	return slices.DeleteFunc(slices.Clone(e.Attached), func(id ID) bool { return th.Entity(id).Def.ID != rules.MarkID })
}

func (ed *edits) marksCalled(e *state.Entity, name string) []ID {
	return slices.DeleteFunc(ed.Things.Marks(e), func(id ID) bool { return name != "" && !text.Among(name, ed.Entity(id).Label().EN) })
}

// mark lasts until it is taken off, unless it has turns.
func (ed *edits) mark(e *state.Entity, name string, fields value.Value) {
	ed.mustBeName(name)
	for _, old := range ed.marksCalled(e, name) {
		ed.Things.Detach(old)
	}
	if fields.Get("turns").IsNil() {
		fields = value.OfMap(append(slices.Clone(fields.Pairs()), named("lasts", value.OfString("always"))))
	}
	ed.noteImprovised(state.Improvised{What: state.ImprovisedMark, Name: name, Fields: fields})
	ed.announce(text.T("{1} is marked: {2}.", "{1} reçoit l’état : {2}."), e.ID, value.OfString(name))
	ed.Things.Apply(e.ID, ed.Rules.Effect.Definition(rules.MarkID), value.OfMap(append(slices.Clone(fields.Pairs()), named("name", value.OfString(name)))))
	for _, change := range fields.Get("modifies").Pairs() {
		field := ed.Entities.fieldOf(e.Def, change.Key.Str())
		ed.confide(text.T("%s.%s is now %s.", "%s.%s vaut désormais %s.").F(e.Word(), field.Name, ed.Log.Words(ed.Entity(e.ID).Get(field.Slot))))
	}
}

// unmark takes off the mark of that name or, with none, all of them.
func (ed *edits) unmark(e *state.Entity, name string) {
	marks := ed.marksCalled(e, name)
	if len(marks) == 0 {
		var borne []string
		for _, id := range ed.Things.Marks(e) {
			borne = append(borne, ed.Entity(id).Label().EN)
		}
		if borne == nil {
			ed.Refuse(text.T("%s has no mark.", "%s n’a aucun état improvisé.").F(e.Label()))
		}
		ed.Refuse(text.T("%s has no mark %q, only: %s.", "%s n’a pas l’état « %s », seulement : %s.").F(e.Label(), text.Clip(name), strings.Join(borne, ", ")))
	}
	for _, id := range marks {
		ed.announce(text.T("{1} is rid of: {2}.", "{1} perd l’état : {2}."), e.ID, value.OfText(ed.Entity(id).Label()))
		ed.Things.Detach(id)
	}
}

func (ed *edits) item(e *state.Entity, name string) {
	ed.mustBeName(name)
	ed.noteImprovised(state.Improvised{What: state.ImprovisedItem, Name: name})
	ed.announce(text.T("{1} is given {2}.", "{1} reçoit {2}."), e.ID, value.OfString(name))
	ed.Things.GiveItem(e.ID, value.OfString(name))
}

func (ed *edits) dropItem(e *state.Entity, name string) {
	item := ed.Things.TakeItem(e.ID, text.Plain(name))
	if item.IsNil() {
		ed.Refuse(text.T("%s does not have %s.", "%s n’a pas : %s.").F(e.Label(), text.Clip(name)))
	}
	ed.announce(text.T("{1} loses {2}.", "{1} perd {2}."), e.ID, item)
}

// FindItem is the place of a story object among a creature's, by its name in either language, or -1.
func FindItem(e *state.Entity, name text.Text) int {
	return slices.IndexFunc(e.Get(rules.SlotItems).Items(), func(item value.Value) bool {
		held := item.Text()
		return text.Among(name.In(text.English), held.EN, held.FR) || text.Among(name.In(text.French), held.EN, held.FR)
	})
}

// GiveItem hands a creature a story object. One that is given in secret stays so.
func (th *Things) GiveItem(owner ID, name value.Value) {
	e := th.Entity(owner)
	add := func(slot int) {
		items := e.Get(slot).Items()
		th.Scripts.Charge(len(items))
		th.Entities.Set(owner, e.Def.Layout.Fields[slot], value.OfList(append(slices.Clip(items), value.OfText(name.Text()))))
	}
	add(rules.SlotItems)
	if th.Secrets.forced || th.Secrets.audience != nil {
		add(rules.SlotSecretItems)
	}
}

// TakeItem takes one away, and gives it, or nil if he has none of that name.
func (th *Things) TakeItem(owner ID, name text.Text) value.Value {
	e := th.Entity(owner)
	items, i := e.Get(rules.SlotItems).Items(), FindItem(e, name)
	if th.Scripts.Charge(len(items)); i < 0 {
		return value.Value{}
	}
	th.Entities.Set(owner, e.Def.Layout.Fields[rules.SlotItems], value.OfList(slices.Delete(slices.Clone(items), i, i+1)))
	if secret := e.Get(rules.SlotSecretItems).Items(); len(secret) > 0 {
		th.Entities.Set(owner, e.Def.Layout.Fields[rules.SlotSecretItems], value.OfList(state.LessItems(secret, items[i:i+1])))
	}
	return items[i]
}
