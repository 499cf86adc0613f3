package host_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"rulehost/host"
)

// Files that a release wrote must stay as they are: they stand for those that people have. So the flag only fills an empty folder.
var keepSaves = flag.String("keep-saves", "", "write sample saves in this new folder of testdata")

// keptGame is what a kept save showed when it was written.
type keptGame struct {
	Hero, Prompt string
	Entities     map[string]map[string]any
}

func keepGame(t *testing.T, game, stem string) {
	at := sit(t, host.Config{Game: game})
	for range 12 {
		at.play(at.last.Ask.Options[0].ID)
	}
	creatures := at.Status().Creatures
	hero := creatures[slices.IndexFunc(creatures, func(c host.Creature) bool { return c.Side == "party" })].ID
	at.play("/whisper "+hero+" for your ears", "/note for the GM's", "/show rough")
	at.play("/export " + hero + " " + stem + ".hero.json")
	// Real dice put any game in the middle of a step.
	for at.play("/dice ask"); at.last.Ask.Kind != "dice"; {
		at.play(at.last.Ask.Options[0].ID)
	}
	at.play("1", "/undo", "/save "+stem+".json")
	shown, err := json.Marshal(keptGame{hero, at.last.Ask.Prompt, at.Entities()})
	if err != nil {
		t.Fatal(err)
	}
	mustWrite(t, stem+".shown.json", string(shown)+"\n")
}

func TestKeptSavesPlayOn(t *testing.T) {
	if *keepSaves != "" {
		if err := os.Mkdir("testdata/"+*keepSaves, 0o755); err != nil {
			t.Fatal(err)
		}
		for _, game := range host.Games("en") {
			keepGame(t, game.ID, "testdata/"+*keepSaves+"/"+game.ID)
		}
	}
	folders, _ := filepath.Glob("testdata/saves*")
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) { playKeptSaves(t, folder) })
	}
}

func playKeptSaves(t *testing.T, folder string) {
	eachGame(t, func(t *testing.T, game string) {
		stem := folder + "/" + game
		var kept keptGame
		if content, err := os.ReadFile(stem + ".shown.json"); err != nil || json.Unmarshal(content, &kept) != nil {
			t.Fatal("a shipped game needs a kept save:", err)
		}
		at := sit(t, host.Config{Load: stem + ".json"})
		// Edited rules may give other numbers and ask something else, but the same creatures are there.
		sameRules := !strings.Contains(at.output(), "Changed since")
		if sameRules && (at.last.Ask.Prompt != kept.Prompt || !reflect.DeepEqual(at.Entities(), kept.Entities)) {
			t.Errorf("it loads as %s", at.position())
		}
		for who := range kept.Entities {
			if at.Entities()[who] == nil {
				t.Errorf("%s is gone", who)
			}
		}
		at.play("/redo", "/undo 10", "/redo 10", "/why", "/dice auto")
		chance := rand.New(rand.NewPCG(1, 1))
		for i := 0; i < 100 && at.last.Over == ""; i++ {
			at.play(legalLine(chance, at.last.Ask))
		}

		guest := strings.Replace(mustRead(t, stem+".hero.json"), `["id","`+kept.Hero+`"]`, `["id","guest"]`, 1)
		sit(t, host.Config{Game: game}).play("/import "+mustWrite(t, t.TempDir()+"/guest.json", guest)).
			shows(fmt.Sprint(kept.Entities[kept.Hero]["name"])).has("guest.side", "party")
	})
}
