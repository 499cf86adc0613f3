package engine

import (
	"cmp"
	"slices"
	"strings"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Creatures brings creatures in, lists them and changes their side and health.
type Creatures struct {
	*Game
	// felled holds who brought down whom in this step.
	felled []felling
}

type felling struct{ source, target ID }

// Spawn brings a creature in. Besides fields, details may hold its name (as), its id, its side, and whether it is unseen.
func (cr *Creatures) Spawn(def *rules.Definition, details value.Value) ID {
	cr.Scripts.Charge(len(cr.World.Creatures) / 16)
	cr.MustAct()
	notFields, unseen := hostDetails, false
	if len(details.Pairs()) > 0 && def.Layout.Field("unseen") != nil {
		notFields, unseen = hostDetails[:len(hostDetails)-1], details.Get("unseen"+text.Mark).True()
	} else {
		unseen = details.Get("unseen").True()
	}
	side := def.Kind.Side
	if given := details.Get("side"); !given.IsNil() {
		side = cr.Side(given)
	}
	summoner := cr.Events.author()
	if summoner != nil && summoner.Side.Against(side) {
		summoner = nil
	}
	unseen = unseen || summoner != nil && summoner.Unseen
	if cr.run.entering && !unseen && def.Kind.Side == rules.Foes {
		cr.run.entering = false
		cr.Encounters.removeFoes((*state.Entity).Down)
	}
	word, label := cr.names.choose(def, details, unseen)
	e := cr.Entities.add(def)
	id := e.ID
	e.Name, e.Side, e.Manual, e.Unseen = word, side, cr.peoplePlay(side) || slices.Contains(cr.World.Table.Seated, word), unseen
	if summoner != nil {
		e.Summoner = cmp.Or(summoner.Summoner, summoner.Mark())
	}
	if !label.IsNil() {
		cr.World.Store(id, rules.SlotName, label)
	}
	cr.Entities.fill(id, details, notFields...)
	cr.names.distinguish(id)
	cr.World.Edit(id).Noted = cr.Entity(id).Health()
	cr.Turns.join(id)
	if unseen {
		cr.Secrets.Guessed = cr.Veiled
		cr.Secrets.narrowed(state.AudienceOf(e), func() { cr.greet(id) })
		return id
	}
	if !cr.Quiet {
		cr.World.Meet(def)
	}
	cr.greet(id)
	return id
}

// hostDetails are the details of a newcomer that are no fields. A pack's own field called unseen wins over the last,
// which shipped code then spells with the mark.
var hostDetails = []string{"as", "id", "side", "unseen" + text.Mark, "unseen"}

func (cr *Creatures) greet(id ID) {
	if cr.Events.send(cr.Rules.Host.Spawn, value.OfEntity(id)) != nil {
		cr.World.Edit(id).Noted = cr.Entity(id).Health()
	}
}

// peoplePlay reports whether a newcomer to a side is played by a person.
func (cr *Creatures) peoplePlay(side rules.Side) bool {
	return cr.World.Setup.Manual || side != rules.Foes && cr.World.Setup.Bot == ""
}

// Side reads a side's name from a script.
func (cr *Creatures) Side(v value.Value) rules.Side {
	side, ok := rules.ParseSide(v.Str())
	if !ok {
		cr.fail(text.T("A side is one of %s, not %s.", "Un camp est l’un de %s, pas %s.").F(strings.Join(rules.Sides, ", "), v.Describe()))
	}
	return side
}

// SetSide moves a creature to a side. It takes its place in that side's order, and whoever plays that side now plays it.
func (cr *Creatures) SetSide(id ID, side rules.Side) {
	cr.MustAct()
	e := cr.World.Edit(id)
	if e.Side.Against(side) {
		e.Manual, e.Summoner = cr.peoplePlay(side), ""
	}
	if e.Side != side {
		e.Side = side
		cr.Turns.rejoin(id)
	}
}

// Bench makes a creature sit out, or come back.
func (cr *Creatures) Bench(id ID, benched bool) {
	cr.MustAct()
	cr.World.Edit(id).Benched = benched
}

// Where lists those in sight that pass a test, in order of arrival.
func (cr *Creatures) Where(test func(*state.Entity) bool) []ID {
	found := make([]ID, 0, len(cr.World.Creatures))
	for _, id := range cr.World.Creatures {
		if e := cr.Entity(id); test(e) && cr.Secrets.InSight(e) {
			found = append(found, id)
		}
	}
	return found
}

// Standing lists those who stand on a side.
func (cr *Creatures) Standing(side rules.Side) []ID {
	return cr.Where(func(e *state.Entity) bool { return e.Side == side && e.Standing() })
}

func (cr *Creatures) anyOn(side rules.Side, test func(*state.Entity) bool) bool {
	for _, id := range cr.World.Creatures {
		if e := cr.Entity(id); e.Side == side && test(e) {
			return true
		}
	}
	return false
}

// Opponent is a creature's first standing enemy, else its first enemy, else zero.
func (cr *Creatures) Opponent(id ID) ID {
	side, fallen := cr.Entity(id).Side, ID(0)
	for _, other := range cr.World.Creatures {
		if e := cr.Entity(other); !e.Side.Against(side) || !cr.Secrets.InSight(e) {
			continue
		} else if e.Standing() {
			return other
		} else if fallen == 0 {
			fallen = other
		}
	}
	return fallen
}

// Hurt is the game's way to take health from a creature.
func (cr *Creatures) Hurt(id ID, amount float64) {
	cr.moveHealth(cr.Rules.Hurt, id, 0, max(amount, 0), -1)
}

// Heal is the game's way to give health back.
func (cr *Creatures) Heal(id ID, amount float64) {
	cr.moveHealth(cr.Rules.Heal, id, 0, max(amount, 0), 1)
}

// Tend is Hurt, for a sign of -1, or Heal, as a creature's own method. The game's way may call that method, which then only moves the health.
func (cr *Creatures) Tend(id, source ID, amount, sign float64) {
	hook := cr.Rules.Heal
	if cr.run.tending == id {
		hook = value.Value{}
	} else if sign < 0 {
		hook = cr.Rules.Hurt
	}
	cr.moveHealth(hook, id, source, amount, sign)
}

// Blame names the source of a creature's fall, should it be down at the end of this step.
func (cr *Creatures) Blame(target, source ID) {
	cr.MustAct()
	if cr.Rules.Host.Fall.Heard {
		cr.felled = append(slices.DeleteFunc(cr.felled, func(f felling) bool { return f.target == target }), felling{source, target})
	}
}

// fall sends the event, and reports whether it was heard.
func (cr *Creatures) fall(id ID, lost float64) bool {
	var source ID
	if i := slices.IndexFunc(cr.felled, func(f felling) bool { return f.target == id }); i >= 0 {
		source = cr.felled[i].source
	}
	return cr.Events.send(cr.Rules.Host.Fall, value.OfEntity(id), value.OfEntity(source), value.OfEntity(id), value.OfNumber(lost)) != nil
}

func (cr *Creatures) moveHealth(hook value.Value, id, source ID, amount, sign float64) {
	e := cr.Entity(id)
	switch {
	case !hook.IsNil():
		outer := cr.run.tending
		cr.run.tending = id
		cr.Call(hook, value.OfEntity(id), value.OfNumber(amount), value.OfEntity(source))
		cr.run.tending = outer
	case e.Def.Kind.Health == nil:
		cr.Refuse(text.T("%s has no health.", "%s n’a pas de points de vie.").F(e.Label()))
	default:
		cr.Entities.Set(id, e.Def.Kind.Health, value.OfNumber(max(0, e.Health()+float64(sign*amount))))
	}
}

// Find is the creature that has a word as its id, whatever its case and accents, or zero.
func (cr *Creatures) Find(word string) ID {
	if e := cr.World.Find(word); e != nil && cr.Secrets.InSight(e) {
		return e.ID
	}
	key := text.Key(text.Unmarked(word))
	for _, id := range cr.World.Creatures {
		if e := cr.Entity(id); text.Key(e.Name) == key && cr.Secrets.InSight(e) {
			return id
		}
	}
	return 0
}

// Health is the health of a whole side, the fallen counting for 0 and the benched left out.
func (cr *Creatures) Health(side rules.Side) float64 {
	sum := 0.0
	for _, id := range cr.World.Creatures {
		if e := cr.Entity(id); e.Side == side && e.Standing() {
			sum += e.Health()
		}
	}
	return sum
}
