package scripts_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rulehost/host"
)

// start opens a manual game with a pack that defines the encounter "scene".
func start(t *testing.T, game, encounter, source string) (*host.Session, error) {
	t.Helper()
	folder := t.TempDir()
	t.Setenv("RULEHOST_HOME", folder)
	path := filepath.Join(folder, "scene.lua")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	session, _, err := host.Start(host.Config{
		Game: game, Packs: []string{path}, Encounter: encounter, Seed: "1", Lang: "en", Options: []string{"control=manual"},
	})
	return session, err
}

func TestBadSceneDataIsReportedAtLoadTime(t *testing.T) {
	for body, want := range map[string]string{
		`steps = { { sya = "Hello." } }`:                                          `"say"?`,
		`steps = { { "Hello." } }`:                                                `steps[1]: every part of an outcome has a key`,
		`steps = { say = "Hello." }`:                                              `must be a list`,
		`steps = { { hurt = "1d" } }`:                                             `steps[1].hurt`,
		`steps = { { give = "sheild" } }`:                                         `"shield"?`,
		`steps = { { go = "dual" } }`:                                             `"duel"?`,
		`steps = { { leave = "win" } }`:                                           `won, lost, fled`,
		`steps = { { set = { rnak = 2 } } }`:                                      `"rank"?`,
		`steps = { { add = { difficulty = 2 } } }`:                                `difficulty must be`,
		`steps = { { who = "chose" } }`:                                           `"choose"?`,
		`steps = { { ask = "Well?" } }`:                                           `"ask" needs "options"`,
		`steps = { { ask = "Well?", options = { { name = "Yes" } } } }`:           `needs an id`,
		`steps = { { ask = "Well?", options = { { id = "a", hael = 1 } } } }`:     `"heal"?`,
		`steps = { { check = { contest = "lcuk" } } }`:                            `"luck"?`,
		`steps = { { check = { against = 3 } } }`:                                 `"contest" is missing`,
		`steps = { { check = { contest = "hit" }, failure = { spawn = 3 } } }`:    `steps[1].failure.spawn`,
		`waves = { { "cramq" } }`:                                                 `"cramp"?`,
		`waves = { { "cramp", count = 2 } }`:                                      `a wave holds foes`,
		`waves = { { { "cramp", strenght = 2 } } }`:                               `"strength"?`,
		`triggers = { { say = "Boo." } }`:                                         `says when it fires`,
		`triggers = { { round = 0 } }`:                                            `at least 1`,
		`foes = { { "cramp", as = "Chief" } }, triggers = { { falls = "chef" } }`: `"chef"`,
		`triggers = { { drops = "cramp", below = "half" } }`:                      `"50%"`,
		`reward = { heal = true }`:                                                `reward.heal`,
	} {
		_, err := start(t, "painkiller", "duel", `encounter "scene" { `+body+` }`)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "scene.lua:1") {
			t.Errorf("%s\ngot  %v\nwant %s", body, err, want)
		}
	}
}

func TestScenesPlay(t *testing.T) {
	for _, c := range []struct{ name, game, first, source, lines, want string }{
		{"an option is offered only if its needs hold", "painkiller", "duel", `encounter "scene" { fields = { coins = 3 }, steps = {
			{ ask = "Pay?", options = { { id = "all", needs = { coins = 5 } }, { id = "no" }, { id = "some", add = { coins = -2 } } } },
			{ when = function(scene) return scene.coins == 1 end, hurt = 7 } } }`,
			"/encounter scene|2", "player.hp=93"},
		{"leaving skips the other steps and the fight", "painkiller", "duel",
			`encounter "scene" { foes = { "cramp" }, steps = { { hurt = 1, leave = "fled" }, { hurt = 10 } }, reward = { hurt = 20 } }`,
			"/encounter scene", "player.hp=99 over=fled"},
		{"a deadly step loses the scene", "painkiller", "duel", `encounter "scene" { steps = { { hurt = 100 }, { heal = 5 } } }`,
			"/encounter scene", "player.hp=0 over=lost"},
		{"a check leads to its outcome", "painkiller", "duel",
			`local step = { check = { contest = "hit", against = 9 }, success = { hurt = 1 }, failure = { hurt = 10 } }
			encounter "scene" { steps = { step, step } }`,
			"/dice 3 4 3 3|/encounter scene", "player.hp=89"},
		{"a threshold fires once, and a fall fires before the fight ends", "painkiller", "duel",
			`encounter "scene" { foes = { { "bruise", as = "Le Chéf" } }, triggers = {
			{ drops = "Le Chéf", below = "50%", heal = 4 }, { falls = "bruise", spawn = "twinge" } } }`,
			"/encounter scene|/hurt le_chef 12|/hurt le_chef 1|/hurt le_chef 5|/lua assert(le_chef.hp == 10)|/hurt le_chef 10", "enemy.hp=24 over="},
		{"rounds", "painkiller", "duel",
			`encounter "scene" { foes = { "bruise" }, triggers = { { round = 2, hurt = 1 }, { every = 2, hurt = 10 } } }
			patch.capsule "shield" { use = function() end }`,
			"/encounter scene|shield|shield|shield|shield|shield|shield", "player.hp=79"},
		{"a wave follows foes who leave", "painkiller", "duel", `encounter "scene" { waves = { { "bruise" }, { { "twinge", count = 2 } } } }`,
			"/encounter scene|/remove enemy", "enemy.hp=24 twinge.hp=24 over="},
		{"a route is won after its last scene", "hache", "heist",
			`encounter "heist" { hub = true, open = true, route = { "gate", { "gate", "vault" } } }
			encounter "gate" { open = true } encounter "vault" { steps = { { who = "party", hurt = 0 } } }`,
			"ready|onward", "over=won"},
		{"a route is lost with any scene", "hache", "heist",
			`encounter "heist" { hub = true, open = true, route = { "trap", "table" } } encounter "trap" { steps = { { leave = "lost" } } }`,
			"ready", "over=lost"},
	} {
		t.Run(c.name, func(t *testing.T) {
			session, err := start(t, c.game, c.first, c.source)
			if err != nil {
				t.Fatal(err)
			}
			var reply host.Reply
			for line := range strings.SplitSeq(c.lines, "|") {
				if reply = session.Send(line); !reply.OK || reply.Fault != "" {
					t.Fatalf("%s: %s%s", line, reply.Error, reply.Fault)
				}
			}
			for expectation := range strings.FieldsSeq(c.want) {
				place, want, _ := strings.Cut(expectation, "=")
				got := reply.Over
				if who, field, ok := strings.Cut(place, "."); ok {
					got = fmt.Sprint(session.Entities()[who][field])
				}
				if got != want {
					t.Errorf("%s is %q, want %q", place, got, want)
				}
			}
		})
	}
}
