package host_test

import (
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"charm.land/lipgloss/v2"

	"rulehost/host"
)

type simulatedRun struct {
	Seed, Outcome, Message string
	Health                 float64
}

type simulatedUse struct {
	ID          string
	Owned, Used int
}

type simulatedDifference struct {
	Wins struct {
		Mean        float64
		Significant bool
	} `json:"win_rate"`
	Health          struct{ Mean float64 }
	Gained, Dropped int
}

// simulated is the JSON of a report.
type simulated struct {
	Runs, Won, Unfinished int
	Interrupted           bool
	WinRate               float64 `json:"win_rate"`
	MeanTurns             float64 `json:"mean_turns"`
	MeanHealth            float64 `json:"mean_health"`
	ErrorCount            int     `json:"error_count"`
	Errors                []simulatedRun
	Best, Worst           simulatedRun
	Usage                 []simulatedUse
	Difference            simulatedDifference
	Vs                    *simulated
	Rank                  []struct {
		simulatedUse
		Difference simulatedDifference
		Refused    int
		Refusal    string
	}
}

func simulate(t testing.TB, simulation host.Simulation) *host.Report {
	t.Helper()
	t.Setenv("RULEHOST_HOME", t.TempDir())
	if simulation.Seed = "1"; simulation.Lang == "" {
		simulation.Lang = "en"
	}
	report, err := host.Simulate(t.Context(), simulation)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func laidOut(t testing.TB, report *host.Report, format string) string {
	t.Helper()
	var out bytes.Buffer
	if err := report.Write(&out, format); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func figures(t testing.TB, report *host.Report) (all simulated) {
	t.Helper()
	if err := json.Unmarshal([]byte(laidOut(t, report, "json")), &all); err != nil {
		t.Fatal(err)
	}
	return all
}

func luaPack(t testing.TB, source string) []string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "homebrew.lua")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	return []string{path}
}

func duelConfig(options ...string) host.Config {
	return host.Config{Game: "painkiller", Encounter: "duel", Options: options}
}

// pit is a small game whose hero wins about half of the time.
func pit(packs ...string) host.Config { return host.Config{Game: "testdata/lab", Packs: packs} }

func TestDuelsAgreeWithTheReferenceFigures(t *testing.T) {
	const runs = 2000
	for _, want := range []struct {
		options             []string
		wins, health, turns float64
	}{
		{[]string{"bot=attack"}, 0.961, 79.3, 10.5},
		{[]string{"bot=attack", "rank=2", "difficulty=classic"}, 0.687, 34.9, 20.9},
	} {
		got := figures(t, simulate(t, host.Simulation{Config: duelConfig(want.options...), Runs: runs}))
		// Four standard errors, with the spread of health under 33 and that of turns under 10.
		margin := 4 / math.Sqrt(runs)
		if math.Abs(got.WinRate-want.wins) > margin*math.Sqrt(want.wins*(1-want.wins)) ||
			math.Abs(got.MeanHealth-want.health) > margin*33 || math.Abs(got.MeanTurns-want.turns) > margin*10 {
			t.Errorf("got %v wins, %v health and %v turns, want %+v", got.WinRate, got.MeanHealth, got.MeanTurns, want)
		}
	}
}

func TestAnOverpoweredCapsuleIsUsedAndFoundOut(t *testing.T) {
	smite := luaPack(t, `capsule "smite" { use = function(_, user, foe) if user.side == "party" then foe:hurt(1000, user) end end }`)
	vs := figures(t, simulate(t, host.Simulation{Config: host.Config{Game: "painkiller"}, Runs: 40, VsPacks: smite})).Vs
	if wins := vs.Difference.Wins; !wins.Significant || wins.Mean <= 0 {
		t.Errorf("the difference is %+v", vs.Difference)
	}
	if use := vs.Usage[0]; use.ID != "smite" || use.Owned == 0 || use.Used < use.Owned*3/4 {
		t.Errorf("its use is %+v", use)
	}
}

func TestAReportEndsWithItsVerdictAndOwnsUpToWhatWasNeverHad(t *testing.T) {
	unfound := luaPack(t, `charm "lost_ring" {}`)
	said := laidOut(t, simulate(t, host.Simulation{Config: pit(), Runs: 20, VsPacks: unfound}), "text")
	_, end, _ := strings.Cut(strings.Join(strings.Fields(said), " "), "Runs to watch")
	if !strings.Contains(end, "No difference in wins") || !strings.HasSuffix(end, "add --rank charm.") {
		t.Errorf("the report is\n%s", said)
	}
	if said = laidOut(t, simulate(t, host.Simulation{Config: pit(unfound...), Runs: 20, Rank: "charm"}), "text"); strings.Contains(said, "--rank") {
		t.Errorf("a ranking advises one:\n%s", said)
	}
}

func TestAnEmptyPackMakesNoDifference(t *testing.T) {
	got := figures(t, simulate(t, host.Simulation{Config: duelConfig("bot=random"), Runs: 300, VsPacks: luaPack(t, "")}))
	if got.Vs.Difference != (simulatedDifference{}) || got.Vs.Won != got.Won || got.Won == 0 || got.Won == got.Runs {
		t.Errorf("%d won without, %d with: %+v", got.Won, got.Vs.Won, got.Vs.Difference)
	}
}

const sometimesFails = `rule "flaw" { on_round = function() if game:random(20) == 1 then error("out of order") end end }`

func TestReportsDoNotDependOnWorkers(t *testing.T) {
	simulations := []host.Simulation{{Config: pit(luaPack(t, sometimesFails)...), Runs: 300, Rank: "charm", VsOptions: []string{"bot=seer"}}}
	simulations = append(simulations, host.Simulation{Config: host.Config{Game: "painkiller"}, Runs: 9}, host.Simulation{Config: duelConfig("bot=attack"), Runs: 200})
	for _, simulation := range simulations {
		simulation.Workers = 1
		alone := laidOut(t, simulate(t, simulation), "json")
		simulation.Workers = 3
		if shared := laidOut(t, simulate(t, simulation), "json"); shared != alone {
			t.Errorf("one worker gave\n%s\nand three\n%s", alone, shared)
		}
	}
}

func TestSeedsReplayTheirRuns(t *testing.T) {
	for _, game := range host.Games("en") {
		got := figures(t, simulate(t, host.Simulation{Config: host.Config{Game: game.ID}, Runs: 2}))
		for _, run := range []simulatedRun{got.Best, got.Worst} {
			at := sit(t, host.Config{Game: game.ID, Seed: run.Seed, Options: []string{"bot=tactician"}})
			health := 0.0
			for _, creature := range at.Entities() {
				if hp, _ := creature["hp"].(float64); creature["side"] == "party" {
					health += max(hp, 0)
				}
			}
			if at.last.Over != run.Outcome || health != run.Health || len(at.last.Log) < 10 {
				t.Errorf("%s: %+v replays as %q with %v health, in %d lines", game.ID, run, at.last.Over, health, len(at.last.Log))
			}
		}
	}
}

func TestErrorsAreCountedWithTheirSeeds(t *testing.T) {
	config := pit(luaPack(t, sometimesFails)...)
	got := figures(t, simulate(t, host.Simulation{Config: config, Runs: 400}))
	if len(got.Errors) != 20 || got.ErrorCount <= 20 || got.Won == 0 || !strings.Contains(got.Errors[0].Message, "homebrew.lua:1") {
		t.Fatalf("%d errors, %d wins: %+v", got.ErrorCount, got.Won, got.Errors)
	}
	config.Seed, config.Options = got.Errors[0].Seed, []string{"bot=random"}
	if fault := sit(t, config).last.Fault; !strings.Contains(fault, "out of order") {
		t.Errorf("its seed gives %q", fault)
	}
}

func TestAnEndlessFightIsUnfinished(t *testing.T) {
	report := simulate(t, host.Simulation{Config: pit(luaPack(t, `patch.action "hit" { run = function() end }`)...), Runs: 2})
	if report.Unfinished != 2 || report.Errors != 0 || !strings.Contains(laidOut(t, report, "json"), `"errors":[]`) {
		t.Errorf("got %s", laidOut(t, report, "json"))
	}
}

func TestRankMeasuresEachGift(t *testing.T) {
	rank := figures(t, simulate(t, host.Simulation{Config: pit(), Runs: 300, Rank: "charms"})).Rank
	if len(rank) != 4 {
		t.Fatalf("got %+v", rank)
	}
	if best := rank[0]; best.ID != "edge" || !best.Difference.Wins.Significant || best.Owned != 300 || best.Used < 250 {
		t.Errorf("the best is %+v", best)
	}
	if idle := rank[1]; idle.ID != "pebble" || idle.Difference != (simulatedDifference{}) || idle.Owned != 300 || idle.Used != 0 {
		t.Errorf("the idle one is %+v", idle)
	}
	if worst := rank[2]; worst.ID != "curse" || !worst.Difference.Wins.Significant || worst.Difference.Wins.Mean >= 0 {
		t.Errorf("the worst is %+v", worst)
	}
	if refused := rank[3]; refused.ID != "anvil" || refused.Refused != 300 || refused.Refusal != "Too heavy." {
		t.Errorf("the refused one is %+v", refused)
	}
}

func TestAThingThatOnlyModifiesCountsAsUsed(t *testing.T) {
	rank := figures(t, simulate(t, host.Simulation{Config: pit(luaPack(t, `charm "belt" { modifies = { hp = 50 } }`)...), Runs: 20, Rank: "charm"})).Rank
	if best := rank[0]; best.ID != "belt" || best.Used != 20 {
		t.Errorf("the best is %+v", best)
	}
}

func TestRankRemovesWhatCannotBeGiven(t *testing.T) {
	tricks := luaPack(t, `kind "trick" {}
trick "idle" {}
trick "smash" {}
patch.ruleset "pit" { give = function() game:refuse("Anyone can.") end }
action "perform" {
  params = { trick = { "choice", "Which?", of = "trick" } },
  run = function(actor, args) if actor.side == "party" and args.trick.id == "smash" then game:hurt(actor:opponent(), 10) end end,
}`)
	rank := figures(t, simulate(t, host.Simulation{Config: pit(tricks...), Runs: 200, Rank: "trick"})).Rank
	if best := rank[0]; best.ID != "smash" || best.Refused != 0 || best.Used < 100 || !best.Difference.Wins.Significant || best.Difference.Wins.Mean >= 0 {
		t.Errorf("got %+v", rank)
	}
}

func TestSimulationsThatAreRefused(t *testing.T) {
	t.Setenv("RULEHOST_HOME", t.TempDir())
	for why, simulation := range map[string]host.Simulation{
		"neither a fight nor an end": {Config: host.Config{Game: "dungeon-sprint", Encounter: "table"}},
		"nothing to measure":         {Config: host.Config{Game: "testdata/arena"}},
		"cannot be ranked":           {Config: pit(), Rank: "fighter"},
		"There is no bot":            {Config: duelConfig("bot=atack")},
		"goes from 1 to":             {Config: pit(), Runs: -1},
	} {
		simulation.Lang = "en"
		if _, err := host.Simulate(t.Context(), simulation); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("want %q, got %v", why, err)
		}
	}
}

func TestAStoppedSimulationReportsWhatIsDone(t *testing.T) {
	t.Setenv("RULEHOST_HOME", t.TempDir())
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	simulation := host.Simulation{Config: pit(), Runs: 100_000_000, Progress: func(runs, _ int) {
		if runs > 0 {
			stop()
		}
	}}
	simulation.Seed = "1"
	report, err := host.Simulate(ctx, simulation)
	if err != nil {
		t.Fatal(err)
	}
	stopped, whole := figures(t, report), figures(t, simulate(t, host.Simulation{Config: pit(), Runs: report.Runs}))
	if !stopped.Interrupted || whole.Interrupted || stopped.Won != whole.Won || stopped.MeanTurns != whole.MeanTurns {
		t.Errorf("stopped: %+v\nwhole: %+v", stopped, whole)
	}
}

func TestUsersTextStaysTextInReports(t *testing.T) {
	hostile := luaPack(t, `charm "trick" { name = "=1+1;@SUM(A1) <script>alert(1)</script>\27[2J\194\155 " .. ("très long "):rep(20) }`)
	for _, lang := range []string{"en", "fr"} {
		config := pit(hostile...)
		config.Lang = lang
		report := simulate(t, host.Simulation{Config: config, Runs: 50, Rank: "charm", VsOptions: []string{"bot=seer"}})
		page := laidOut(t, report, "html")
		if strings.Contains(page, "<script") || !strings.Contains(page, "&lt;script&gt;") || strings.Contains(page, "http") || strings.Contains(page, "ZgotmplZ") {
			t.Errorf("the page is %s", page)
		}
		if object := laidOut(t, report, "json"); strings.ContainsAny(object, "\x1b\u009b") || !json.Valid([]byte(object)) {
			t.Errorf("the JSON is %q", object)
		}
		rows, err := csv.NewReader(strings.NewReader(laidOut(t, report, "csv"))).ReadAll()
		if err != nil || len(rows) != 8 {
			t.Fatalf("%d rows: %v", len(rows), err)
		}
		for _, cell := range strings.Split(strings.Join(slices.Concat(rows...), ";"), ";") {
			if strings.IndexAny(cell, "=+-@") == 0 {
				t.Errorf("%q would be a formula", cell)
			}
		}
		for line := range strings.Lines(laidOut(t, report, "text")) {
			if strings.ContainsAny(line, "\x1b") || strings.Contains(line, "%!") || lipgloss.Width(line) > 80 && !strings.Contains(line, "rulehost play") {
				t.Errorf("%s: %q", lang, line)
			}
		}
	}
}

func BenchmarkSimulate(b *testing.B) {
	run := func(name string, config host.Config) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			simulate(b, host.Simulation{Config: config, Runs: b.N, Workers: 1})
		})
	}
	run("duel", duelConfig("bot=attack"))
	for _, game := range host.Games("en") {
		run(game.ID, host.Config{Game: game.ID})
	}
}

func TestANewWeaponIsFoundAndUsedInTheCrawl(t *testing.T) {
	t.Setenv("RULEHOST_HOME", t.TempDir())
	path := filepath.Join(t.TempDir(), "maul.lua")
	if err := os.WriteFile(path, []byte(`weapon "maul" { damage = 50, critical = 99 }`), 0o600); err != nil {
		t.Fatal(err)
	}
	sit(t, host.Config{Game: "dungeon-sprint", Packs: []string{path}, Options: []string{"bot=tactician"}}).shows("(Maul)")
}

func TestHeavyTurnsGiveThePromptBackToo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "heavy.lua")
	heavy := `rule "heavy" { on_turn_start = function(_, turn) turn.lost = true for _ = 1, 1000 do for _ = 1, 1000 do end end end }`
	if err := os.WriteFile(path, []byte(heavy), 0o600); err != nil {
		t.Fatal(err)
	}
	arena(t, "/pack "+path, "/fight").shows("the budget of one command").asks("gm")
}
