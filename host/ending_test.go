package host_test

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"rulehost/host"
)

// sprint is a game that is won by "hit", and that scores a die more than the host would.
const sprint = `
ruleset "sprint" {
  encounter = "bout", rulings = { "mod" },
  party = function() game:spawn("hero", { side = "party" }) end,
  points = function(usual) return usual + game.luck end,
}
option "pitch" { values = { "flat", "steep" }, offered = true }
patch.kind "game" { fields = { luck = 0 } }
kind "unit" { is = "creature", fields = { hp = 5 } }
unit "hero" {}
unit "rat" {}
encounter "bout" { foes = { "rat" }, on_start = function() game.luck = game:roll("d1000") end }
action "wait" { params = { mod = { "number", named = true } }, run = function() end }
action "hit" { run = function(actor) if actor.side == "party" then game:hurt(actor:opponent(), 5) end end }
action "cheat" { by = "gm", run = function() end }
`

func sprintConfig() host.Config {
	return host.Config{Game: "sprint.lua", Files: fstest.MapFS{"sprint.lua": {Data: []byte(sprint)}}, Store: &host.MemoryStore{}, Records: true, Lang: "en"}
}

func scores(t *testing.T, config host.Config) (all []int) {
	t.Helper()
	config.Game = ""
	best, _, err := host.Records(config)
	if err != nil {
		t.Fatal(err)
	}
	for _, record := range best {
		all = append(all, record.Score)
	}
	return all
}

func TestAGameEndsWithItsStoryScoreAndSeed(t *testing.T) {
	at := sit(t, sprintConfig()).shows("/option pitch steep").play("/option pitch steep", "hit")
	luck := int(at.Entities()["game"]["luck"].(float64))
	ending := at.last.Ending
	if ending.Score != 810+luck || ending.Place != 1 || ending.Again != "rulehost play sprint --seed 1 --set pitch=steep" {
		t.Errorf("with a luck of %d: %+v", luck, ending)
	}
	if story := strings.Join(ending.Story, " "); !strings.Contains(story, "one fight won") || !strings.Contains(story, "victory, over Rat") {
		t.Error(story)
	}
	if seen := at.play("/as hero").last.Ending; seen.Score != ending.Score || seen.Seed != "" || seen.Again != "" {
		t.Errorf("a player is shown %+v", seen)
	}
	if at.play("/as gm", "/undo").last.Ending != nil {
		t.Error("the ending outlasts an undo")
	}
}

func TestTheBestRunsAreKept(t *testing.T) {
	config := sprintConfig()
	at := sit(t, config)
	var all []int
	for seed := range 25 {
		all = append(all, at.play(fmt.Sprint("/game sprint seed=", seed), "hit", "/undo", "hit").last.Ending.Score)
	}
	slices.Sort(all)
	slices.Reverse(all)
	if kept := scores(t, config); !slices.Equal(kept, all[:20]) {
		t.Errorf("kept %v of %v", kept, all)
	}
	at.play("/records").shows(fmt.Sprint(all[0]))
}

func TestARunThatTheGMBentIsNoRecord(t *testing.T) {
	for _, lines := range [][]string{{"/set game.luck 9999"}, {"/dice 1"}, {"wait mod=2"}, {"cheat"}, {"wait", "/option pitch steep"}} {
		config := sprintConfig()
		if ending := sit(t, config).play(lines...).play("hit").last.Ending; !ending.Ruled || scores(t, config) != nil {
			t.Errorf("after %q: %+v", lines, ending)
		}
	}
}

// toss has a question that /auto can answer.
const toss = sprint + `
action "call" { run = function(actor) game:ask(actor, "Heads or tails?", { "heads", "tails" }, { topic = "toss" }) end }`

func TestLeavingAQuestionToTheMachineIsAHintAndNoRuling(t *testing.T) {
	config := sprintConfig()
	config.Files = fstest.MapFS{"sprint.lua": {Data: []byte(toss)}}
	at := sit(t, config).play("call")
	if at.last.Ask.Auto != "toss" {
		t.Errorf("/auto is not offered: %+v", at.last.Ask)
	}
	if ending := at.play("/auto toss", "/auto off", "hit").last.Ending; ending.Ruled || ending.Place != 1 {
		t.Errorf("%+v", ending)
	}
	config.Ironman = true
	at = sit(t, config).play("call")
	if at.last.Ask.Auto != "" {
		t.Errorf("an ironman game offers /auto %s", at.last.Ask.Auto)
	}
	at.refuses("/auto toss", "ironman")
}

func TestRecordsThatCannotBeReadAreNotLost(t *testing.T) {
	for content, keptAs := range map[string]string{`{"format": 1, "runs": [`: "records.json.damaged", `{"format": 99, "runs": {}}`: "records.json"} {
		config := sprintConfig()
		if err := config.Store.WriteFile("records.json", []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
		if _, _, err := host.Records(config); err == nil || !strings.Contains(err.Error(), "records.json") {
			t.Errorf("%s gives %v", content, err)
		}
		sit(t, config).play("hit")
		if kept, _ := fs.ReadFile(config.Store, keptAs); string(kept) != content {
			t.Errorf("%s holds %s", keptAs, kept)
		}
	}
}

func TestIronman(t *testing.T) {
	config := sprintConfig()
	config.Ironman = true
	at := sit(t, config).play("/option pitch steep", "wait", "/save iron", "/say Hello", "/status")
	barred := []string{"/undo", "undo", "/redo", "/hint", "/sim 5", "/hurt rat 1", "/lua game.luck = 1", "/dice 1", "/reseed", "/next won",
		"/control hero auto", "/option pitch flat", "/load iron", "/secret wait", "wait mod=2", "cheat"}
	for _, line := range barred {
		at.refuses(line, "ironman")
	}
	at.refuses("rat: wait", "")
	config.Ironman, config.Load, config.Game = false, "iron", ""
	resumed := sit(t, config).refuses("/undo", "ironman").refuses("/option pitch flat", "ironman").play("hit")
	if ending := resumed.last.Ending; ending.Place != 1 || !strings.HasSuffix(ending.Again, "--ironman") {
		t.Errorf("%+v", ending)
	}
}

func TestAnActionThatAQuestionInvitesIsNoRuling(t *testing.T) {
	const riddle = sprint + `
patch.encounter "bout" { on_start = function()
  local hero = game:party()[1]
  game:ask(hero, "Well?", { "yes", "no" }, { verbs = { shrug = hero } })
end }
action "shrug" { params = { mod = { "number", named = true } }, run = function() end }`
	for _, line := range []string{"shrug", "hero: shrug"} {
		config := sprintConfig()
		config.Ironman, config.Files = true, fstest.MapFS{"sprint.lua": {Data: []byte(riddle)}}
		at := sit(t, config).refuses("hero: hit", "ironman").refuses(line+" mod=2", "ironman").play(line, "hit")
		if ending := at.last.Ending; ending.Place != 1 {
			t.Errorf("%s: %+v", line, ending)
		}
	}
}

func TestTheDailyGameIsTheSameForEveryone(t *testing.T) {
	modded := &host.MemoryStore{}
	if err := modded.WriteFile("packs/painkiller/tough.lua", []byte(`patch.character "player" { hp = 500, max_hp = 500 }`), 0o644); err != nil {
		t.Fatal(err)
	}
	start := func(config host.Config) *table {
		config.Lang, config.Game = "en", "painkiller"
		session, opening, err := host.Start(config)
		if err != nil {
			t.Fatal(err)
		}
		return &table{t, session, opening}
	}
	day := time.Now().UTC().Format("20060102")
	daily := start(host.Config{Daily: true, Store: modded}).play("/save today")
	if day != time.Now().UTC().Format("20060102") {
		t.Skip("midnight came in between")
	}
	want := start(host.Config{Seed: day, Store: &host.MemoryStore{}}).position()
	if daily.position() != want || start(host.Config{Load: "today", Store: modded}).position() != want {
		t.Error("the game of the day is not that of its seed alone")
	}
	if start(host.Config{Seed: day, Store: modded}).position() == want {
		t.Error("the installed pack changes nothing")
	}
}
