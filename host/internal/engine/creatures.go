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

const longestName = 80

// Spawn brings a creature in. Besides fields, details may hold its name (as), its id and its side.
func (g *Game) Spawn(def *rules.Definition, details value.Value) ID {
	g.Scripts.Charge(len(g.World.Creatures) / 16)
	if g.run.entering && def.Kind.Side == rules.Foes {
		g.run.entering = false
		g.removeFoes((*state.Entity).Down)
	}
	word, label := g.nameFor(def, details)
	e := g.add(def)
	id := e.ID
	e.Name = word
	if side := details.Get("side"); !side.IsNil() {
		e.Side = g.Side(side)
	}
	e.Manual = g.peoplePlay(e.Side)
	if !label.IsNil() {
		g.World.Store(id, rules.SlotName, label)
	}
	g.fill(id, details, "as", "id", "side")
	g.World.Edit(id).Noted = g.Entity(id).Health()
	g.join(id)
	if g.send(g.Rules.Host.Spawn, value.OfEntity(id)) != nil {
		g.World.Edit(id).Noted = g.Entity(id).Health()
	}
	return id
}

// peoplePlay reports whether a newcomer to a side is played by a person.
func (g *Game) peoplePlay(side rules.Side) bool {
	return g.World.Setup.Manual || side != rules.Foes && g.World.Setup.Bot == ""
}

// nameFor gives a newcomer's id, and its name if that is not its definition's.
func (g *Game) nameFor(def *rules.Definition, details value.Value) (word string, label value.Value) {
	as, id := details.Get("as"), details.Get("id")
	if as.IsNil() && id.IsNil() {
		return g.numbered(def)
	}
	if !as.IsNil() {
		name := as.Text()
		name = text.T(tidyName(name.EN), tidyName(name.FR))
		word, label = strings.ReplaceAll(text.Fold(name.In(text.English)), " ", "_"), value.OfText(name)
	}
	if !id.IsNil() {
		word = id.Str()
	}
	if reason := g.badName(word, id.IsNil()); !reason.Empty() {
		g.Refuse(reason)
	}
	return word, label
}

func tidyName(name string) string {
	name = strings.Join(strings.Fields(text.Safe(name)), " ")
	if name == strings.ToLower(name) {
		return text.Capitalised(name)
	}
	return name
}

func (g *Game) badName(word string, typed bool) text.Text {
	taken := g.World.Find(word) != nil
	if typed {
		if text.Key(word) == "" || utf8.RuneCountInString(word) > longestName {
			return text.T("A name has 1 to %d characters.", "Un nom compte de 1 à %d caractères.").F(longestName)
		}
		taken = g.FindCreature(word) != 0
	}
	if taken || word == "" || word == "game" || word == "gm" {
		return text.T("The name %q is taken: pick another.", "Le nom « %s » est pris : choisissez-en un autre.").F(word)
	}
	return text.Text{}
}

func (g *Game) numbered(def *rules.Definition) (word string, label value.Value) {
	if usual := def.Kind.UsualID; usual != "" && g.badName(usual, false).Empty() {
		return usual, value.Value{}
	}
	if g.World.Find(def.ID) == nil && def.ID != "game" && def.ID != "gm" {
		return def.ID, value.Value{}
	}
	number := 1
	for _, id := range g.World.Creatures {
		if e := g.Entity(id); e.Def == def && strings.HasPrefix(e.Name, def.ID) {
			number++
		}
	}
	for number = max(number, 2); g.World.Find(def.ID+strconv.Itoa(number)) != nil; {
		number++
	}
	name, suffix := def.Name(), " "+strconv.Itoa(number)
	if name.EN += suffix; name.FR != "" {
		name.FR += suffix
	}
	return def.ID + suffix[1:], value.OfText(name)
}

// Side reads a side's name from a script.
func (g *Game) Side(v value.Value) rules.Side {
	side, ok := rules.ParseSide(v.Str())
	if !ok {
		g.fail(text.T("A side is one of %s, not %s.", "Un camp est l’un de %s, pas %s.").F(strings.Join(rules.Sides, ", "), v.Describe()))
	}
	return side
}

// SetSide moves a creature to a side. It keeps its place in the order of play, and whoever plays that side now plays it.
func (g *Game) SetSide(id ID, side rules.Side) {
	g.MustAct()
	e := g.World.Edit(id)
	if e.Side.Against(side) {
		e.Manual = g.peoplePlay(side)
	}
	e.Side = side
}

// Bench makes a creature sit out, or come back.
func (g *Game) Bench(id ID, benched bool) {
	g.MustAct()
	g.World.Edit(id).Benched = benched
}

// Creatures lists those that pass a test, in order of arrival.
func (g *Game) Creatures(test func(*state.Entity) bool) []ID {
	var found []ID
	for _, id := range g.World.Creatures {
		if test(g.Entity(id)) {
			found = append(found, id)
		}
	}
	return found
}

// Standing lists those who stand on a side.
func (g *Game) Standing(side rules.Side) []ID {
	return g.Creatures(func(e *state.Entity) bool { return e.Side == side && e.Standing() })
}

func (g *Game) anyOn(side rules.Side, test func(*state.Entity) bool) bool {
	for _, id := range g.World.Creatures {
		if e := g.Entity(id); e.Side == side && test(e) {
			return true
		}
	}
	return false
}

// Opponent is a creature's first standing enemy, else its first enemy, else zero.
func (g *Game) Opponent(id ID) ID {
	side, fallen := g.Entity(id).Side, ID(0)
	for _, other := range g.World.Creatures {
		if e := g.Entity(other); e.Side.Against(side) && e.Standing() {
			return other
		} else if e.Side.Against(side) && fallen == 0 {
			fallen = other
		}
	}
	return fallen
}

// Hurt is the game's way to take health from a creature.
func (g *Game) Hurt(id ID, amount float64) { g.moveHealth(g.Rules.Hurt, id, max(amount, 0), -1) }

// Heal is the game's way to give health back.
func (g *Game) Heal(id ID, amount float64) { g.moveHealth(g.Rules.Heal, id, max(amount, 0), 1) }

func (g *Game) moveHealth(hook value.Value, id ID, amount, sign float64) {
	e := g.Entity(id)
	switch {
	case !hook.IsNil():
		g.Call(hook, value.OfEntity(id), value.OfNumber(amount))
	case e.Def.Kind.Health == nil:
		g.Refuse(text.T("%s has no health.", "%s n’a pas de points de vie.").F(e.Label()))
	default:
		g.Set(id, e.Def.Kind.Health, value.OfNumber(max(0, e.Health()+sign*amount)))
	}
}

// FindCreature is the creature that has a word as its id, whatever its case and accents, or zero.
func (g *Game) FindCreature(word string) ID {
	if e := g.World.Find(word); e != nil {
		return e.ID
	}
	key := text.Key(word)
	for _, id := range g.World.Creatures {
		if text.Key(g.Entity(id).Name) == key {
			return id
		}
	}
	return 0
}
