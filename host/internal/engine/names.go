package engine

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// names gives creatures their ids and numbers. Those of the creatures in sight never depend on an unseen foe, who gives way.
type names struct{ *Game }

const longestName = 80

// holder is the creature that keeps an id from a newcomer, or nil.
func (nm *names) holder(word string, unseen bool) *state.Entity {
	if e := nm.World.Find(word); e != nil && (unseen || !givesWay(e)) {
		return e
	}
	return nil
}

func givesWay(e *state.Entity) bool { return e.Unseen && e.Side == rules.Foes }

// choose gives a newcomer's id, and its name if that is not its definition's.
func (nm *names) choose(def *rules.Definition, details value.Value, unseen bool) (word string, label value.Value) {
	as, id := details.Get("as"), details.Get("id")
	if as.IsNil() && id.IsNil() {
		word, label, _ = nm.numbered(def, unseen)
		nm.vacate(word)
		return word, label
	}
	if !as.IsNil() {
		name := as.Text()
		name = text.T(tidyName(name.EN), tidyName(name.FR))
		word, label = strings.ReplaceAll(text.Fold(name.In(text.English)), " ", "_"), value.OfText(name)
	}
	if !id.IsNil() {
		word = text.Typable(text.Unmarked(id.Str()))
	}
	nm.claim(word, id.IsNil(), unseen)
	return word, label
}

func tidyName(name string) string {
	name = strings.Join(strings.Fields(text.Safe(name)), " ")
	if name == strings.ToLower(name) {
		return text.Capitalised(name)
	}
	return name
}

// claim frees an id for a newcomer, or refuses it. One that a person typed must differ by more than case and accents.
func (nm *names) claim(word string, typed, unseen bool) {
	if typed && (text.Key(word) == "" || utf8.RuneCountInString(word) > longestName) {
		nm.Refuse(text.T("A name has 1 to %d characters.", "Un nom compte de 1 à %d caractères.").F(longestName))
	}
	key, taken := text.Key(word), reserved(word)
	for _, id := range nm.World.Creatures {
		if e := nm.Entity(id); e.Name == word || typed && text.Key(e.Name) == key {
			if taken = taken || unseen || !givesWay(e); !taken {
				nm.vacate(e.Name)
			}
		}
	}
	if taken {
		nm.Refuse(text.T("The name %q is taken: pick another.", "Le nom « %s » est pris : choisissez-en un autre.").F(word))
	}
}

func reserved(word string) bool { return word == "" || word == "game" || word == "gm" }

// numbered is the next free id for a definition, with its number: 1 if it needs none, and 0 for its kind's usual id.
func (nm *names) numbered(def *rules.Definition, unseen bool) (word string, label value.Value, number int) {
	if usual := def.Kind.UsualID; !reserved(usual) && nm.holder(usual, unseen) == nil {
		return usual, value.Value{}, 0
	}
	stem := text.Unmarked(def.ID)
	if !reserved(stem) && nm.holder(stem, unseen) == nil {
		return stem, value.Value{}, 1
	}
	number = 1
	for _, id := range nm.World.Creatures {
		if e := nm.Entity(id); e.Def == def && strings.HasPrefix(e.Name, stem) && (unseen || !givesWay(e)) {
			number++
		}
	}
	for number = max(number, 2); nm.holder(stem+strconv.Itoa(number), unseen) != nil; {
		number++
	}
	return stem + strconv.Itoa(number), withNumber(def.Name(), number), number
}

func withNumber(name text.Text, number int) value.Value {
	if name.EN += " " + strconv.Itoa(number); name.FR != "" {
		name.FR += " " + strconv.Itoa(number)
	}
	return value.OfText(name)
}

// numberOf is the number that numbered gave a creature. It reports false for one that was named.
func numberOf(e *state.Entity) (int, bool) {
	stem := text.Unmarked(e.Def.ID)
	digits, ok := strings.CutPrefix(e.Name, stem)
	if number, err := strconv.Atoi(digits); ok && err == nil {
		return number, bearsUsualName(e)
	} else if e.Name == e.Def.Kind.UsualID {
		return 0, bearsUsualName(e)
	}
	return 1, e.Name == stem && bearsUsualName(e)
}

// WasNamed reports whether a creature has a name of its own.
func WasNamed(e *state.Entity) bool {
	_, numbered := numberOf(e)
	return !numbered && e.Label() != e.Def.Name()
}

// vacate gives another id to the unseen foe who has this one, if any.
func (nm *names) vacate(word string) {
	e := nm.World.Find(word)
	if e == nil {
		return
	}
	if _, plain := numberOf(e); plain {
		word, label, _ := nm.numbered(e.Def, true)
		nm.rename(e.ID, word, label)
		return
	}
	number := 2
	for nm.World.Find(word+strconv.Itoa(number)) != nil {
		number++
	}
	nm.rename(e.ID, word+strconv.Itoa(number), withNumber(e.Label(), number))
}

// surface closes any gap that an unseen foe's number would show, as it comes into sight.
func (nm *names) surface(id ID) {
	e := nm.Entity(id)
	if !givesWay(e) {
		return
	}
	own, plain := numberOf(e)
	if word, label, number := nm.numbered(e.Def, false); plain && number < own {
		nm.vacate(word)
		own = number
		nm.rename(id, word, label)
	}
	// Its name may have had to differ from that of another unseen foe.
	usual := value.Value{}
	if plain && own > 1 {
		usual = withNumber(e.Def.Name(), own)
	}
	if e = nm.Entity(id); plain || bearsUsualName(e) && text.Key(e.Label().EN) != text.Key(e.Name) {
		nm.World.Store(id, rules.SlotName, usual)
	} else if stem, _ := splitNumber(e.Label().EN); text.Key(stem) == text.Key(e.Name) && e.Label().FR == "" {
		nm.World.Store(id, rules.SlotName, value.OfText(text.Plain(stem)))
	}
}

func (nm *names) rename(id ID, word string, label value.Value) {
	nm.Log.Confide(state.GM, text.T("The unseen %s is now called %s.", "%s, invisible, s’appelle désormais %s.").F(nm.Word(id), word))
	nm.World.Edit(id).Name = word
	nm.World.Store(id, rules.SlotName, label)
	nm.distinguish(id)
}
