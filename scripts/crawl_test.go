package scripts_test

import (
	"testing"

	"rulehost/host"
)

func TestTwoCrawlsShareAtMostAThirdOfTheirScenes(t *testing.T) {
	const runs = 40
	// Without danger every run reaches the end, and quickly.
	report, err := host.Simulate(t.Context(), host.Simulation{
		Config: host.Config{Game: "dungeon-sprint", Seed: "1", Home: t.TempDir(), Options: []string{"danger=0"}}, Runs: runs,
	})
	if err != nil {
		t.Fatal(err)
	}
	if report.Won != runs {
		t.Fatalf("%d runs of %d reached the end", report.Won, runs)
	}
	fixtures := map[string]bool{"crawl": true, "breather": true, "shop": true}
	var perRun, perPair float64
	for _, scene := range report.Scenes {
		if !fixtures[scene.ID] {
			perRun += scene.Reached
			perPair += scene.Reached * (scene.Reached*runs - 1) / (runs - 1)
		}
	}
	t.Logf("two runs share %.1f of their %.1f scenes", perPair, perRun)
	if perRun < 11 || perPair > perRun/3 {
		t.Error("a crawl should have a dozen scenes, and share at most a third with another")
	}
}
