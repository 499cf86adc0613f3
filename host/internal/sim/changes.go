package sim

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Change is something about a creature or the game that a move can change, with the chance of each value.
type Change struct {
	// Who is a creature's id or "game", and Name what players call it.
	Who  string
	Name text.Text
	// Field is a declared field. Without one, Fact says what is at stake.
	Field *rules.Field
	Fact  Fact
	// Thing is what a Bears or Owns fact is about.
	Thing *rules.Definition
	// Before is the present value, and Chances holds values in the same words.
	Before  string
	Chances map[string]float64
}

// Fact is something that no field tells.
type Fact int

// The facts. Outcome's values are "" and the outcomes, those of Bears and Owns are counts, and the others' are "true" and "false".
const (
	Outcome Fact = iota + 1
	Present
	Down
	Bears
	Owns
)

// changes compares each outcome of a move with the position before it.
type changes struct {
	before *state.World
	found  []*Change
	known  map[subject]bool
	cases  int
	// The weights of all cases so far, and of the refused ones.
	total, refused float64
	refusal        error
}

type subject struct {
	who   string
	field *rules.Field
	fact  Fact
	thing *rules.Definition
}

func newChanges(before *state.World) *changes {
	return &changes{before: before, known: map[subject]bool{}}
}

func isRefusal(err error) bool {
	var refusal text.Text
	return errors.As(err, &refusal)
}

// add counts one case. It gives its error back unless that is a refusal.
func (c *changes) add(after *state.World, weight float64, err error) error {
	if err != nil && !isRefusal(err) {
		return err
	} else if err != nil {
		after, c.refusal, c.refused = c.before, err, c.refused+weight
	}
	c.discover(after)
	for _, change := range c.found {
		change.Chances[c.read(after, subject{change.Who, change.Field, change.Fact, change.Thing})] += weight
	}
	c.cases, c.total = c.cases+1, c.total+weight
	return nil
}

func (c *changes) discover(after *state.World) {
	game := after.Entity(state.GameID)
	c.follow(after, game, subject{fact: Outcome})
	c.compareFields(after, c.before.Entity(state.GameID), game)
	for _, id := range c.before.Creatures {
		old, e := c.before.Entity(id), after.Entity(id)
		if e == old {
			continue // snapshots share what has not changed
		} else if e == nil || e.Name != old.Name {
			c.follow(after, old, subject{fact: Present})
			continue
		}
		c.compareFields(after, old, e)
		if old.Down() != e.Down() {
			c.follow(after, e, subject{fact: Down})
		}
		c.compareThings(after, e, Bears, old.Attached, e.Attached)
		c.compareThings(after, e, Owns, old.Owned, e.Owned)
	}
	for _, id := range after.Creatures {
		if old, e := c.before.Entity(id), after.Entity(id); old == nil || old.Name != e.Name {
			c.follow(after, e, subject{fact: Present})
		}
	}
}

func (c *changes) compareFields(after *state.World, old, e *state.Entity) {
	if old == e || old.Def != e.Def {
		return
	}
	for _, field := range e.Def.Layout.Fields {
		if !old.Get(field.Slot).Same(e.Get(field.Slot)) && e.Def.Layout.Field(field.Name) == field && engine.Public(field) && (e.ID != state.GameID || !field.Host) {
			c.follow(after, e, subject{field: field})
		}
	}
}

func (c *changes) compareThings(after *state.World, holder *state.Entity, fact Fact, old, now []state.ID) {
	if slices.Equal(old, now) {
		return
	}
	compare := func(w *state.World, things []state.ID) {
		for _, id := range things {
			// What is both owned and borne is told once.
			if thing := w.Entity(id); !thing.Def.Hidden() && (fact == Bears || thing.Bearer == 0) {
				c.follow(after, holder, subject{fact: fact, thing: thing.Def})
			}
		}
	}
	compare(c.before, old)
	compare(after, now)
}

// follow starts counting a subject once it differs. In every earlier case it was as before.
func (c *changes) follow(after *state.World, e *state.Entity, s subject) {
	if s.who = e.Word(); c.known[s] {
		return
	}
	before := c.read(c.before, s)
	if c.read(after, s) == before {
		return
	}
	change := &Change{Who: s.who, Name: e.Label(), Field: s.field, Fact: s.fact, Thing: s.thing, Before: before, Chances: map[string]float64{}}
	if c.cases > 0 {
		change.Chances[before] = c.total
	}
	c.known[s], c.found = true, append(c.found, change)
}

// read words a subject's value. A creature who has left keeps the values that it had.
func (c *changes) read(w *state.World, s subject) string {
	e := w.Entity(state.GameID)
	if s.who != e.Word() {
		e = w.Find(s.who)
	}
	switch {
	case s.fact == Outcome:
		return cmp.Or(w.Flow.Over, w.Flow.Verdict)
	case s.fact == Present:
		return strconv.FormatBool(e != nil)
	case e == nil || e.Def != cmp.Or(c.before.Find(s.who), e).Def:
		return c.read(c.before, s)
	case s.fact == Down:
		return strconv.FormatBool(e.Down())
	case s.fact == Bears:
		return countOf(w, e.Attached, s.thing)
	case s.fact == Owns:
		return countOf(w, e.Owned, s.thing)
	}
	return spell(w, e.Get(s.field.Slot))
}

func countOf(w *state.World, things []state.ID, def *rules.Definition) string {
	count := 0
	for _, id := range things {
		if w.Entity(id).Def == def {
			count++
		}
	}
	return strconv.Itoa(count)
}

func spell(w *state.World, v value.Value) string {
	var parts []string
	switch v.Type {
	case value.Number:
		return value.FormatNumber(v.Num)
	case value.Bool:
		return strconv.FormatBool(v.True())
	case value.String, value.Text:
		return text.Safe(v.Text().In(text.English))
	case value.Definition:
		return v.Name().ID
	case value.Entity:
		if e := w.Entity(v.Entity()); e != nil {
			return text.Safe(e.Word())
		}
	case value.List:
		for _, item := range v.Items() {
			parts = append(parts, spell(w, item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case value.Map:
		for _, pair := range v.Pairs() {
			parts = append(parts, spell(w, pair.Key)+": "+spell(w, pair.Value))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return "null"
}

// odds puts what matters most first: health, then facts, then the other fields.
func (c *changes) odds(exact bool) (*Odds, error) {
	if c.refused == c.total {
		return nil, c.refusal
	}
	for _, change := range c.found {
		for v := range change.Chances {
			change.Chances[v] /= c.total
		}
	}
	weight := func(change *Change) int {
		if change.Field == nil {
			return int(change.Fact)
		} else if e := c.before.Find(change.Who); e != nil && e.Def.Kind.Health != nil && e.Def.Kind.Health.Slot == change.Field.Slot {
			return 0
		}
		return int(Owns) + 1
	}
	slices.SortStableFunc(c.found, func(a, b *Change) int { return weight(a) - weight(b) })
	return &Odds{Exact: exact, Cases: c.cases, Changes: c.found, Refused: c.refused / c.total}, nil
}
