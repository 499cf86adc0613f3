package engine

import (
	"regexp"
	"strconv"
	"strings"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Ids are unique by construction, but names are not: two definitions may share one, in one language or both, and a
// script or a GM may set any. So a creature that takes a name which is shown already gets a number after it.

var endsWithNumber = regexp.MustCompile(`^(.+) (\d{1,6})$`)

// splitNumber takes "Orc 2" apart. A name without a number is the first of its series.
func splitNumber(name string) (stem string, number int) {
	parts := endsWithNumber.FindStringSubmatch(name)
	if parts == nil {
		return name, 1
	}
	number, _ = strconv.Atoi(parts[2])
	return parts[1], number
}

// bearsUsualName reports whether a creature is called by its definition's name, with or without a number.
func bearsUsualName(e *state.Entity) bool {
	usual := func(lang text.Lang) bool {
		name, own := e.Label().In(lang), e.Def.Name().In(lang)
		stem, _ := splitNumber(name)
		return name == own || stem == own
	}
	return usual(text.English) && usual(text.French)
}

// distinguish sees to it that nobody shows a creature's name. It is the one to change, unless the other is an unseen foe.
// A game that keeps no log shows no name.
func (nm *names) distinguish(id ID) {
	if nm.Quiet {
		return
	}
	unseen := givesWay(nm.Entity(id))
	nm.renumber(id, func(other *state.Entity) bool { return unseen || !givesWay(other) })
	label := nm.Entity(id).Label()
	for _, other := range nm.World.Creatures {
		if e := nm.Entity(other); other != id && givesWay(e) && (sameName(e, label, text.English) || sameName(e, label, text.French)) {
			nm.renumber(other, func(*state.Entity) bool { return true })
		}
	}
}

func sameName(e *state.Entity, label text.Text, lang text.Lang) bool {
	a, b := e.Label().In(lang), label.In(lang)
	return len(a) == len(b) && strings.EqualFold(a, b)
}

// renumber changes a creature's name in each language in which one of those who count has it.
func (nm *names) renumber(id ID, counts func(*state.Entity) bool) {
	e := nm.Entity(id)
	label := e.Label()
	free := text.T(nm.freeName(e, text.English, counts), nm.freeName(e, text.French, counts))
	if free.FR == free.EN {
		free.FR = ""
	}
	if free.In(text.English) != label.In(text.English) || free.In(text.French) != label.In(text.French) {
		nm.World.Store(id, rules.SlotName, value.OfText(free))
	}
}

func (nm *names) freeName(e *state.Entity, lang text.Lang, counts func(*state.Entity) bool) string {
	label := e.Label()
	var namesake *state.Entity
	for _, id := range nm.World.Creatures {
		if other := nm.Entity(id); id != e.ID && sameName(other, label, lang) && counts(other) {
			namesake = other
		}
	}
	if namesake == nil {
		return label.In(lang)
	}
	nm.Scripts.Charge(len(nm.World.Creatures))
	taken := map[string]bool{}
	for _, id := range nm.World.Creatures {
		if other := nm.Entity(id); counts(other) {
			taken[strings.ToLower(other.Label().In(lang))] = true
		}
	}
	stem, number := splitNumber(label.In(lang))
	// Beside one under its kind's usual id, "orc" is Orc 1, so that "orc2" can still be Orc 2.
	if namesake.Def != e.Def || namesake.Name != e.Def.Kind.UsualID || e.Name != text.Unmarked(e.Def.ID) {
		number++
	}
	for taken[strings.ToLower(stem)+" "+strconv.Itoa(number)] {
		number++
	}
	return stem + " " + strconv.Itoa(number)
}
