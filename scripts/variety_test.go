package scripts_test

import (
	"strings"
	"testing"

	"rulehost/host"
)

// mustVary fails if two runs share over a third of their scenes. It is given the share of runs that reach each.
func mustVary(t *testing.T, reached map[string]float64, runs, least float64, fixtures ...string) {
	t.Helper()
	for _, id := range fixtures {
		delete(reached, id)
	}
	var perRun, perPair float64
	for _, share := range reached {
		perRun += share
		perPair += share * (share*runs - 1) / (runs - 1)
	}
	t.Logf("two runs share %.1f of their %.1f scenes", perPair, perRun)
	if perRun < least || perPair > perRun/3 {
		t.Errorf("a run should have %v scenes, and share at most a third with another", least)
	}
}

// scenesReached plays runs under an option that takes the danger out, so that each reaches the end, and quickly.
func scenesReached(t *testing.T, game string, runs int, options ...string) map[string]float64 {
	t.Helper()
	report, err := host.Simulate(t.Context(), host.Simulation{
		Config: host.Config{Game: game, Seed: "1", Home: t.TempDir(), Options: options}, Runs: runs,
	})
	if err != nil {
		t.Fatal(err)
	}
	if report.Won < runs*9/10 {
		t.Fatalf("%d runs of %d reached the end", report.Won, runs)
	}
	reached := map[string]float64{}
	for _, scene := range report.Scenes {
		reached[scene.ID] = scene.Reached
	}
	return reached
}

func TestTwoCrawlsShareAtMostAThirdOfTheirScenes(t *testing.T) {
	mustVary(t, scenesReached(t, "dungeon-sprint", 40, "danger=0"), 40, 11, "crawl", "breather", "shop")
}

func TestTwoErrandsShareAtMostAThirdOfTheirScenes(t *testing.T) {
	mustVary(t, scenesReached(t, "hache", 30, "challenge=gentle", "gentle_blows=0"), 30, 9, "adventure", "tavern")
}

// A run that takes strength as half of its rewards has ten opponents before CIPAATL.
func TestTwoDescentsShareAtMostAThirdOfTheirOpponents(t *testing.T) {
	const runs = 30
	session, err := start(t, "painkiller", "run", `
local opponents = require "painkiller.opponents"
patch.kind "game" { methods = { draw_run = function()
  local met, ids = {}, {}
  for rank = 1, 10 do
    ids[rank] = opponents.unmet(rank, met).id
    met[ids[rank]] = true
  end
  game:say(table.concat(ids, " "))
end } }`)
	if err != nil {
		t.Fatal(err)
	}
	met := map[string]float64{}
	for range runs {
		reply := session.Send("/lua game:draw_run()")
		if !reply.OK {
			t.Fatal(reply.Error)
		}
		for id := range strings.FieldsSeq(reply.Log[len(reply.Log)-1].Text) {
			met[id] += 1.0 / runs
		}
	}
	mustVary(t, met, runs, 8, "twinge", "bruise")
}
