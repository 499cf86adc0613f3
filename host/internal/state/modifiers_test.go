package state_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"rulehost/host/internal/gametest"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/value"
)

const charms = `
kind "knight" { like = "hero", fields = {
  wits = { "integer", "Bounded by numbers.", default = 3, min = 0, max = 12 },
  guard = { "integer", "Bounded by a bounded field.", default = 5, min = 1, max = "hp" },
} }
knight "kay" { name = "Kay" }
kind "charm" { is = "thing" }
charm "charm" { name = "Charm" }
`

var knightsNumbers = []string{"max_hp", "hp", "wits", "guard"}

// knight changes one creature at random.
type knight struct {
	*state.World
	random *rand.Rand
	id     state.ID
}

func newKnight(t *testing.T) *knight {
	g := gametest.Start(t, charms)
	gametest.Must(t, g.Steps.Do(gametest.Console(`game:spawn("kay")`)))
	return &knight{g.World, rand.New(rand.NewPCG(1, 2)), g.World.Find("kay").ID}
}

func (k *knight) field(name string) *rules.Field { return k.Entity(k.id).Def.Layout.Field(name) }

func (k *knight) anyNumber() string { return knightsNumbers[k.random.IntN(len(knightsNumbers))] }

func (k *knight) give() state.ID {
	first := k.random.IntN(len(knightsNumbers))
	var pairs []value.Pair
	for _, name := range knightsNumbers[first:min(first+1+k.random.IntN(2), len(knightsNumbers))] {
		pairs = append(pairs, value.Pair{Key: value.OfString(name), Value: value.OfInt(k.random.IntN(31) - 15)})
	}
	thing := k.Add(k.Rules.Lookup(rules.AnyThing, "charm")).ID
	k.Store(thing, rules.SlotModifies, value.OfMap(pairs))
	k.SetOwner(thing, k.id)
	return thing
}

func (k *knight) take(thing state.ID) {
	k.SetOwner(thing, 0)
	k.Remove(thing)
	k.Sweep()
}

// numbers gives each number as it is read, and its base.
func (k *knight) numbers() (all string) {
	for _, name := range knightsNumbers {
		e, slot := k.Entity(k.id), k.field(name).Slot
		all += fmt.Sprintf("%s %v (%v) ", name, e.Get(slot).Num, e.Base(slot).Num)
	}
	return all
}

func (k *knight) within(name string, n float64) float64 {
	return max(min(n, k.Entity(k.id).Ceiling(k.field(name))), k.field(name).Min)
}

func TestWhateverComesAndGoesNumbersKeepTheirBoundsAndNoTrace(t *testing.T) {
	k := newKnight(t)
	for step := range 5000 {
		switch owned := k.Entity(k.id).Owned; {
		case k.random.IntN(2) == 0:
			name, wanted := k.anyNumber(), float64(k.random.IntN(35)-5)
			k.Set(k.id, k.field(name), value.OfNumber(wanted))
			if got := field(k.World, "kay", name).Num; got != k.within(name, wanted) {
				t.Fatalf("step %d: %s was set to %v: %s", step, name, wanted, k.numbers())
			}
		case k.random.IntN(4) < len(owned):
			k.take(owned[k.random.IntN(len(owned))])
		default:
			k.give()
		}

		before := k.numbers()
		passing := []state.ID{k.give(), k.give()}
		for _, name := range knightsNumbers {
			read := field(k.World, "kay", name)
			if read.Num != k.within(name, read.Num) {
				t.Fatalf("step %d: %s is out of bounds: %s", step, name, k.numbers())
			}
			k.Set(k.id, k.field(name), read)
		}
		if step%2 == 0 {
			slices.Reverse(passing)
		}
		k.take(passing[0])
		if k.take(passing[1]); k.numbers() != before {
			t.Fatalf("step %d: two charms came and went\nbefore %s\nafter  %s", step, before, k.numbers())
		}
		for _, name := range knightsNumbers {
			e, slot := k.Entity(k.id), k.field(name).Slot
			if n := e.Get(slot).Num; n != k.within(name, n) || len(e.Owned) == 0 && n != e.Base(slot).Num {
				t.Fatalf("step %d: %s is out of bounds: %s", step, name, k.numbers())
			}
		}

		if step%25 == 0 {
			var doc state.Document
			gametest.Must(t, json.Unmarshal([]byte(written(t, k.World)), &doc))
			loaded, err := doc.World(k.Rules)
			gametest.Must(t, err)
			if got := (&knight{World: loaded, id: k.id}).numbers(); got != before {
				t.Fatalf("step %d: saved  %s\nloaded %s", step, before, got)
			}
		}
	}
}
