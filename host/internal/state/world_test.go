package state_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"rulehost/host/internal/gametest"
	"rulehost/host/internal/state"
	"rulehost/host/internal/value"
)

// worldAfter is the tiny game once the GM has run some Lua.
func worldAfter(t *testing.T, code string) *state.World {
	t.Helper()
	g := gametest.Start(t, "")
	gametest.Must(t, g.Steps.Do(gametest.Console(code)))
	return g.World
}

func field(w *state.World, who, name string) value.Value {
	e := w.Find(who)
	return e.Get(e.Def.Layout.Field(name).Slot)
}

func setHealth(w *state.World, who string, hp int) {
	e := w.Find(who)
	w.Store(e.ID, e.Def.Layout.Field("hp").Slot, value.OfInt(hp))
}

func written(t *testing.T, w *state.World) string {
	t.Helper()
	encoded, err := json.Marshal(w.Document())
	gametest.Must(t, err)
	return string(encoded)
}

func draws(w *state.World, stream string) (results []int) {
	for range 8 {
		results = append(results, w.Random(stream, 1000))
	}
	return results
}

func TestASnapshotKeepsItsStateAndSharesWhatDidNotChange(t *testing.T) {
	w := worldAfter(t, `game:roll("1d6")`)
	snapshot := w.Snapshot()
	before := written(t, snapshot)
	setHealth(w, "ann", 3)
	first := draws(w, "")
	if written(t, snapshot) != before {
		t.Error("a change to the world reached its snapshot")
	}
	if w.Find("bob") != snapshot.Find("bob") {
		t.Error("an entity that did not change was copied")
	}
	w.Restore(snapshot)
	if hp := field(w, "ann", "hp").Int(); hp != 20 || !slices.Equal(draws(w, ""), first) {
		t.Errorf("after Restore, Ann has %d HP, or the dice to come are others", hp)
	}
	if setHealth(w, "ann", 5); written(t, snapshot) != before {
		t.Error("a change after Restore reached the snapshot")
	}
}

func TestStreamsDoNotDisturbEachOther(t *testing.T) {
	w := worldAfter(t, "")
	start := w.Snapshot()
	alone := draws(w, "loot")
	w.Restore(start)
	if other := draws(w, "dice"); slices.Equal(other, alone) || !slices.Equal(draws(w, "loot"), alone) {
		t.Error("two streams are not independent")
	}
	if w.Reseed(2); slices.Equal(draws(w, "loot"), alone) {
		t.Error("another seed gives the same draws")
	}
}

func TestADocumentCarriesAWorldToOtherRules(t *testing.T) {
	w := worldAfter(t, `ann.wish = "gold"; game:spawn("rat"); game:spawn("wolf", { unseen = true }).hp = game:roll("1d6")`)
	var doc state.Document
	gametest.Must(t, json.Unmarshal([]byte(written(t, w)), &doc))
	read, err := doc.World(gametest.Load(t, `patch.beast "rat" { hp = 7 }`).Rules)
	gametest.Must(t, err)
	if got, want := written(t, read), written(t, w); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if hp := field(read, "rat", "hp").Int(); hp != 7 {
		t.Errorf("a field that was never set is %d, and not the new definition's", hp)
	}
	_, err = w.Rebind(gametest.Load(t, `remove.beast "rat"`).Rules)
	if missing, ok := errors.AsType[*state.MissingError](err); !ok || !slices.Equal(missing.Definitions, []string{"beast:rat"}) {
		t.Errorf("without the rat's definition: %v", err)
	}
}

func TestADamagedDocumentIsRefused(t *testing.T) {
	w := worldAfter(t, "")
	ann := slices.IndexFunc(w.Document().Entities, func(r state.Record) bool { return r.Name == "ann" })
	for part, damage := range map[string]func(*state.Document){
		"streams":  func(doc *state.Document) { doc.Streams["dice"] = "zz" },
		"entities": func(doc *state.Document) { doc.Entities = append(doc.Entities, doc.Entities[ann]) },
		"owners":   func(doc *state.Document) { doc.Entities[ann].Owned = []state.ID{state.GameID} },
		"bearers":  func(doc *state.Document) { doc.Entities[ann].Bearer = state.GameID },
		"flow":     func(doc *state.Document) { doc.Flow.Actor = 999 },
	} {
		doc := w.Document()
		damage(&doc)
		if _, err := doc.World(w.Rules); err == nil || !strings.Contains(err.Error(), "("+part+")") {
			t.Errorf("with damaged %s: %v", part, err)
		}
	}
}
