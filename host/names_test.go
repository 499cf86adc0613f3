package host_test

import (
	"slices"
	"testing"

	"rulehost/host"
)

func (at *table) showsNoNameTwice() {
	at.Helper()
	for _, lang := range []string{"fr", "en"} {
		var names []string
		for _, c := range at.play("/lang " + lang).Status().Creatures {
			if slices.Contains(names, c.Name) {
				at.Fatalf("%q is there twice, among %q", c.Name, names)
			}
			names = append(names, c.Name)
		}
	}
}

func TestTwoCreaturesNeverShowTheSameName(t *testing.T) {
	at := sit(t, host.Config{Game: "dungeon-sprint", Encounter: "table"})
	for _, line := range []string{"ready", "/spawn goblin", `/spawn wolf as="Goblin 2"`, "/spawn goblin 2", "/spawn wolf as=Gobelin", "/spawn wolf name=Sly",
		"/set goblin.name Brakka", "/spawn bandit unseen=true", "/set sly.name Bandit", "/reveal bandit", `/lua game:spawn("wolf", { id = "alpha" })`, "/spawn wolf"} {
		at.play(line).showsNoNameTwice()
	}
	at.has("sly.name", "Bandit").has("gobelin.name", "Gobelin")
	duel := sit(t, host.Config{Game: "painkiller", Encounter: "duel", Options: []string{"control=manual"}})
	duel.play("/spawn monster:bruise 2").has("bruise2.name", "Bruise 2").showsNoNameTwice()
}

func TestANameNeverBetraysAnUnseenNamesake(t *testing.T) {
	at := sit(t, host.Config{Game: "dungeon-sprint", Encounter: "table"})
	at.play("/spawn wolf unseen=true", `/lua game:spawn("wolf", { id = "alpha", unseen = true })`).showsNoNameTwice()
	at.play("/reveal alpha").has("alpha.name", "Wolf").showsNoNameTwice()
	at.play("/spawn goblin name=Wolf").has("goblin.name", "Wolf 2").showsNoNameTwice()
}

func TestTheStatusFollowsTheOrderOfPlay(t *testing.T) {
	at := arena(t, "/spawn brute as=e side=party", "/fight")
	var ids []string
	for _, c := range at.Status().Creatures {
		ids = append(ids, c.ID)
	}
	if want := []string{"a", "b", "e", "c", "d"}; !slices.Equal(ids, want) {
		t.Errorf("the status has %q", ids)
	}
}

func TestUndoAndRedoSayWhatTheyGoOver(t *testing.T) {
	at := arena(t, "/fight", "hit d", "/set c.hp 3", "/undo").shows("Taken back: “/set c.hp 3”")
	at.play("/save here", "/load here", "/undo").shows("“hit d” (A)").play("/redo 2").shows("Put back: “hit d”, “/set c.hp 3”.")
}

func TestAFriendWithNoTurnIsListedWithHisSide(t *testing.T) {
	at := sit(t, host.Config{Game: "hache", Encounter: "table", Options: []string{"control=manual"}})
	at.play("/spawn troll", "/spawn odo side=foes", "/spawn orc side=allies", "/spawn torvi", "/spawn goblin side=party", "/spawn helka", "/fight")
	var ids []string
	for _, c := range at.Status().Creatures {
		ids = append(ids, c.ID)
	}
	if want := []string{"torvi", "goblin", "helka", "orc", "odo", "troll"}; !slices.Equal(ids, want) {
		t.Errorf("the status has %q", ids)
	}
}
