package host_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rulehost/host"
)

func TestWhatIsKeptPlaysAgain(t *testing.T) {
	setUp := map[string][]string{
		"painkiller":     {"/game painkiller encounter=duel control=manual", "/spawn sting as=Chief"},
		"dungeon-sprint": {"/game dungeon-sprint encounter=table control=manual", "ready", "/spawn bandit as=Chief", "/spawn brakka as=Twin side=foes"},
		"hache":          {"/game hache encounter=table control=manual", "ready", "/spawn orc as=Chief"},
	}
	eachGame(t, func(t *testing.T, game string) {
		at, file := sit(t, host.Config{Game: game}), filepath.Join(t.TempDir(), "Plage d’été.lua")
		at.play(setUp[game]...)
		at.play(`/spawn blank as='Crab "Red" \' hp=12`, "/spawn blank as=Gull hp=5", "/remove gull", "/spawn blank as=Chief2 unseen=true",
			"/set chief.max_hp 30", "/hurt chief 1", "/mark chief huge max_hp=+5", "/item chief Clé d’or", "/keep "+file)
		if reply := at.send("/keep " + file); reply.OK {
			t.Error("a file was replaced")
		}
		source, _ := os.ReadFile(file)
		again := sit(t, host.Config{Game: game, Packs: []string{file}, Encounter: "plage_dete", Options: []string{"control=manual"}})
		again.play("/spawn gull")
		health := map[string]any{}
		for _, creature := range again.Status().Creatures {
			health[creature.Name] = again.Entities()[creature.ID]["max_hp"]
		}
		if health[`Crab "Red" \`] != 12.0 || health["Chief"] != 35.0 || health["Gull"] != 5.0 {
			t.Errorf("the foes have %v, from:\n%s", health, source)
		}
		if again.play("/next won"); !strings.Contains(again.output(), "Clé d’or") {
			t.Errorf("the reward is %s, from:\n%s", again.output(), source)
		}
	})
}
