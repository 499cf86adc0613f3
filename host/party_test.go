package host_test

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rulehost/host"
)

const lootPack = `consumable "key" { name = "Rusty key" }`

// lastWeek writes a party that holds loot from one of two packs, and gives the folder.
func lastWeek(t *testing.T) string {
	t.Setenv("RULEHOST_HOME", t.TempDir())
	dir := t.TempDir()
	packs := []string{mustWrite(t, dir+"/loot.lua", lootPack), mustWrite(t, dir+"/idle.lua", `weapon "spoon" { damage = 1 }`)}
	sit(t, host.Config{Game: "dungeon-sprint", Encounter: "table", Packs: packs}).
		play("ready", "/give sly key", "/set game.gold 40", "/bench wren", "/set orin.hp 0", "/export party "+dir+"/party.json", "/export sly "+dir+"/sly.json")
	return dir
}

func (at *table) creature(id string) host.Creature {
	at.Helper()
	creatures := at.Status().Creatures
	i := slices.IndexFunc(creatures, func(c host.Creature) bool { return c.ID == id })
	if i < 0 {
		at.Fatalf("%s is not in the status", id)
	}
	return creatures[i]
}

func TestAPartyArrivesWholeWithOnlyThePacksThatItNeeds(t *testing.T) {
	dir := lastWeek(t)
	moved := filepath.Join(t.TempDir(), "moved")
	if err := os.Rename(dir, moved); err != nil {
		t.Fatal(err)
	}
	file := moved + "/party.json"
	for _, at := range []*table{sit(t, host.Config{Party: file}), sit(t, host.Config{Game: "dungeon-sprint"}).play("/import " + file)} {
		at.has("game.gold", 40).has("orin.down", true).play("/sheet sly").shows("Rusty key").refuses("/info spoon", "spoon")
		if !at.creature("wren").Benched {
			t.Error("Wren has left the bench")
		}
		at.refuses("/import "+file, `"brakka" is taken`).play("begin", "/save next")
		if loaded := sit(t, host.Config{Load: "next"}); loaded.position() != at.position() {
			t.Errorf("it loads as %s", loaded.position())
		}
		if err := host.Replay(host.Config{Load: "next"}, io.Discard); err != nil {
			t.Error(err)
		}
	}
	sit(t, host.Config{Game: "dungeon-sprint"}).play("/import "+moved+"/sly.json", "/sheet sly").shows("Rusty key").has("game.gold", 0)
	sit(t, host.Config{Game: "dungeon-sprint"}).play("/set game.gold 2", "/import "+file).has("game.gold", 42)
}

func TestAMissingPackIsNamedAndARefusalLoadsNone(t *testing.T) {
	dir := lastWeek(t)
	sit(t, host.Config{Game: "dungeon-sprint", Encounter: "table"}).play("ready").refuses("/import "+dir+"/sly.json", "taken").refuses("/give sly key", "key")
	if err := os.Rename(dir+"/loot.lua", dir+"/elsewhere.lua"); err != nil {
		t.Fatal(err)
	}
	at := sit(t, host.Config{Game: "dungeon-sprint"}).refuses("/import "+dir+"/party.json", "missing: loot")
	if strings.Contains(at.last.Error, "Did you mean") {
		t.Error(at.last.Error)
	}
	at.play("/pack "+dir+"/elsewhere.lua", "/import "+dir+"/party.json")
}

func TestAMisspeltKeyIsRefusedByName(t *testing.T) {
	dir := lastWeek(t)
	at := sit(t, host.Config{Game: "dungeon-sprint"})
	good := mustRead(t, dir+"/party.json")
	for right, wrong := range map[string]string{"fields": "feilds", "strength": "strenght", "owned": "onwed", "shared": "shard", "gold": "glod", "map": "mpa", "hash": "hsah"} {
		bad := mustWrite(t, dir+"/bad.json", strings.Replace(good, `"`+right+`"`, `"`+wrong+`"`, 1))
		at.refuses("/import "+bad, wrong)
	}
}

func TestEachGameTakesAPartyInPlaceOfItsOwn(t *testing.T) {
	eachGame(t, func(t *testing.T, game string) {
		file := t.TempDir() + "/party.json"
		at := sit(t, host.Config{Game: game})
		for at.Status().Creatures == nil {
			at.play("ready")
		}
		creatures := at.Status().Creatures
		hero := creatures[slices.IndexFunc(creatures, func(c host.Creature) bool { return c.Side == "party" })].ID
		at.play("/set "+hero+".name Veteran", "/export party "+file)
		sit(t, host.Config{Game: game, Party: file}).has(hero+".name", "Veteran")
		fresh := sit(t, host.Config{Game: game})
		before := fresh.position()
		if fresh.play("/import "+file).has(hero+".name", "Veteran").play("/undo").position() != before {
			t.Error("/undo does not take the import back")
		}
		report, err := host.Simulate(context.Background(), host.Simulation{Config: host.Config{Party: file, Seed: "1", Lang: "en"}, Runs: 2, Workers: 1})
		var out strings.Builder
		if err != nil || report.Write(&out, "text") != nil || !strings.Contains(out.String(), "--party") {
			t.Errorf("%v\n%s", err, out.String())
		}
	})
}

func TestWhatTheGMMadeUpTravelsToo(t *testing.T) {
	file := t.TempDir() + "/party.json"
	sit(t, host.Config{Game: "hache", Encounter: "table"}).
		play("ready", "/item odo brass key", "/mark odo cursed axe=+1", "/spawn blank as=Crab hp=12 side=party", "/export party "+file)
	sit(t, host.Config{Party: file}).has("odo.axe", 0).has("crab.hp", 12).play("/sheet odo").shows("brass key")
}

func TestACreatureCalledPartyWinsOverTheWord(t *testing.T) {
	file := t.TempDir() + "/out.json"
	if arena(t, "/spawn brute as=party", "/export party "+file); !strings.Contains(mustRead(t, file), `"hero"`) {
		t.Error(mustRead(t, file))
	}
}

func TestAKeptPartyOpens(t *testing.T) {
	sit(t, host.Config{Party: "testdata/parties/dungeon-sprint.json"}).has("game.gold", 40).play("/sheet sly").shows("Rusty key").play("begin")
}
