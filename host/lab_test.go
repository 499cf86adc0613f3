package host_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"rulehost/host"
)

var labSeeds = flag.Int("lab-seeds", 25, "how many seeds the coverage of the lab's intervals is tried on")

// In the ring, the hero strikes once for 1d20 and wins if that fells the foe, so a foe with N hp is beaten (21-N)/20 of the time.
// A charm adds its power to the blow. The score is the damage dealt, so a charm of power P is worth exactly P.
const ring = `pack "ring" { game = "ring" }
kind "hero" { is = "creature", side = "party", fields = { hp = 10, might = 0 } }
kind "beast" { is = "creature", side = "foes", takes_turns = false, fields = { hp = 9, level = 1, bite = 0, colour = 3, mood = 0 } }
kind "charm" { fields = { power = 0, wild = false } }
hero "ann" {}
beast "rat" {}
beast "wall" { hp = 1000, level = 9 }
charm "tin" { power = 2 }
charm "iron" { power = 4 }
charm "gold" { power = 7 }
action "strike" { during = "fight", run = function(actor)
  local foe, blow = actor:opponent(), game:roll("1d20", actor) + actor.might
  for _, charm in ipairs(actor:owned("charm")) do
    blow = blow + (charm.wild and game:roll("1d20") > 18 and 10 * charm.power or charm.wild and 0 or charm.power)
  end
  foe.hp = foe.hp - blow + math.abs(foe.mood - 10) * (foe.mood > 0 and 2 or 0)
  for _, other in ipairs(actor:enemies()) do actor.hp = actor.hp - other.bite end
  game:end_fight((foe.hp <= 0 or foe.level == 9) and "won" or "lost")
end }
encounter "den" { foes = { "rat" } }
encounter "drill" { foes = { "wall" } }
encounter "trap" { next = "drill", on_start = function() game:party()[1].hp = 7 end }
encounter "gauntlet" { foes = { "wall" }, next = "second" }
encounter "second" { foes = { "wall" }, next = "den" }
encounter "camp" { hub = true, open = true }
ruleset "ring" { name = "Ring", encounter = "den", party = function() game:spawn("ann") end,
  score = function()
    local score = game:party()[1] and game:party()[1].hp or 0
    for _, foe in ipairs(game:creatures("foes")) do score = score - foe.hp end
    return score
  end }
`

func inRing(encounter, brew string) host.Config {
	files := fstest.MapFS{"ring.lua": {Data: []byte(ring)}, "brew.lua": {Data: []byte(brew)}}
	return host.Config{Game: "ring.lua", Encounter: encounter, Seed: "1", Lang: "en", Files: files, Store: &host.MemoryStore{}}
}

func orFail[T any](result T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return result
	}
}

func layOutAs(t testing.TB, report interface{ Write(io.Writer, string) error }, format string) string {
	t.Helper()
	var out bytes.Buffer
	if err := report.Write(&out, format); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestASweepPlaysEachValueAsSetWould(t *testing.T) {
	config := inRing("gauntlet", "") // the rat comes last, so the first two fights are played once
	swept := orFail(host.Simulate(t.Context(), host.Simulation{Config: config, Runs: 200, Sweep: "beast:rat.hp=3..19:4"}))(t)
	if len(swept.Sweep) != 5 || !strings.Contains(layOutAs(t, swept, "json"), `"sweep":[{"value":3,"win_rate":`) {
		t.Fatal(layOutAs(t, swept, "json"))
	}
	for _, row := range swept.Sweep {
		config.Options = []string{fmt.Sprint("rat.hp=", row.Value)}
		if set := orFail(host.Simulate(t.Context(), host.Simulation{Config: config, Runs: 200}))(t); set.WinRate != row.WinRate || math.Abs(set.WinRate-(21-row.Value.(float64))/20) > 0.1 {
			t.Errorf("got %v with --set, and %+v", set.WinRate, row)
		}
	}
	for sweep, wanted := range map[string]string{"rat.hq=1,2": `"hp"`, "rat.hp": "Say which values", "rat.hp=1..9:0": "step", "rat.hp=1..999:1": "at most", "rat=1": "Name a field", "rat.hp=a": "whole number"} {
		if _, err := host.Simulate(t.Context(), host.Simulation{Config: config, Runs: 1, Sweep: sweep}); err == nil || !strings.Contains(err.Error(), wanted) {
			t.Errorf("%s: got %v", sweep, err)
		}
	}
}

func TestASweepSeesThroughARememberedRehearsal(t *testing.T) {
	config := inRing("den", `local function power() return game:definition("charm", "tin").power end
		local function blessing() return game:rehearse(power) end
		rule "blessed" { on_fight_start = function() game:party()[1].might = game:rehearse(blessing) end }`)
	config.Packs = []string{"brew.lua"}
	swept := orFail(host.Simulate(t.Context(), host.Simulation{Config: config, Runs: 50, Sweep: "tin.power=0,8"}))(t)
	if without, with := swept.Sweep[0].WinRate, swept.Sweep[1].WinRate; without > 0.8 || with != 1 {
		t.Errorf("a blow of 9 or more always wins, and one of 1d20 often loses: got %v and %v", with, without)
	}
}

func TestASweepOfNumbersIsDrawnOnItsPage(t *testing.T) {
	for sweep, marks := range map[string]int{"rat.hp=21,1,11": 3, "rat.hp=5": 0, "tin.wild": 0} {
		page := layOutAs(t, orFail(host.Simulate(t.Context(), host.Simulation{Config: inRing("den", ""), Runs: 20, Sweep: sweep}))(t), "html")
		if strings.Count(page, "<circle") != marks || marks > 0 && (!strings.Contains(page, `cx="0" cy="0"`) || !strings.Contains(page, `cx="600" cy="200"`)) {
			t.Errorf("%s:\n%s", sweep, page)
		}
	}
}

func TestAStoppedSweepHasItsRows(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	swept := orFail(host.Simulate(ctx, host.Simulation{Config: inRing("den", ""), Runs: 500_000, Workers: 1, Sweep: "rat.hp=1,21", Progress: func(begun, _ int) {
		if begun > 100 {
			stop()
		}
	}}))(t)
	if len(swept.Sweep) != 2 || swept.Sweep[0].WinRate != 1 || !strings.Contains(layOutAs(t, swept, "text"), "Stopped early") {
		t.Error(layOutAs(t, swept, "text"))
	}
}

func TestTuneFindsTheValueOrSaysWhyNot(t *testing.T) {
	for _, c := range []struct {
		encounter, field, target, span, outcome string
		value                                   float64
	}{
		{"den", "rat.hp", "30%", "", "reached", 15},
		{"den", "rat.colour", "30%", "", "no_effect", 3},
		{"den", "rat.hp", "10%", "1..10", "out_of_reach", 10},
		{"den", "rat.mood", "30%", "1..20", "not_monotone", -1},
		{"drill", "tin.power", "like:gold", "", "reached", 7},
		{"drill", "tin.power", "fair", "", "reached", 4},
	} {
		tuned := orFail(host.Tune(t.Context(), host.Tuning{Config: inRing(c.encounter, ""), Field: c.field, Target: c.target, Range: c.span}))(t)
		if tuned.Outcome != c.outcome || tuned.Reached != (c.outcome == "reached") || c.value >= 0 && tuned.Value != c.value || tuned.Low > tuned.Value || tuned.High < tuned.Value {
			t.Errorf("%+v: got %s", c, layOutAs(t, tuned, "text"))
		}
	}
}

func TestTuneWritesOneNumberAndNothingElse(t *testing.T) {
	wide := func(s string) string {
		raw, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\ufeff"+s)))
		return string(raw)
	}
	const den = "\nencounter \"lair\" { foes = { \"ogre\" } }"
	for before, after := range map[string]string{
		"beast \"imp\" { hp = 5 }\r\nbeast \"ogre\" { -- hp = 5, caf\xe9\r\n  hp = 5, level = 5 }" + den: "beast \"imp\" { hp = 5 }\r\nbeast \"ogre\" { -- hp = 5, caf\xe9\r\n  hp = 15, level = 5 }" + den,
		"beast \"imp\" { hp = 5 }\nbeast \"ogre\" { like = \"imp\" }" + den:                              "beast \"imp\" { hp = 5 }\nbeast \"ogre\" { hp = 15, like = \"imp\" }" + den,
		wide("beast \"ogre\" { hp=5 }" + den):                                                            wide("beast \"ogre\" { hp=15 }" + den),
		"local N = 2\nbeast \"ogre\" { hp = 3 * N }" + den:                                               "",
	} {
		folder := t.TempDir()
		game, brew := filepath.Join(folder, "ring.lua"), filepath.Join(folder, "brew.lua")
		orFail(0, os.WriteFile(game, []byte(ring), 0o600))(t)
		orFail(0, os.WriteFile(brew, []byte(before), 0o600))(t)
		config := host.Config{Game: game, Packs: []string{brew}, Encounter: "lair", Home: folder}
		tuned, err := host.Tune(t.Context(), host.Tuning{Config: config, Field: "ogre.hp", Target: "30%", Write: true})
		got := string(orFail(os.ReadFile(brew))(t))
		if after == "" && (err == nil || got != before) || after != "" && (err != nil || got != after || tuned.File != brew) {
			t.Errorf("%q became %q (%v)", before, got, err)
		}
	}
}

const planted = `charm "copy" { like = "iron" }
charm "huge" { power = 999 }
charm "dud" {}
charm "slight" { power = 1 }
charm "broken" { on_turn_start = function() error("oops") end }
charm "acorn" { on_fight_end = function(self) self.owner.might = self.owner.might + 10 end }
beast "tyrant" { bite = 5, hp = 9000 }
`

func TestRateJudgesPlantedCases(t *testing.T) {
	config := inRing("gauntlet", planted)
	config.Options = []string{"rat.hp=21"}
	rate := func(workers int) *host.Ratings {
		return orFail(host.Rate(t.Context(), host.Appraisal{Config: config, Path: "brew.lua", Runs: 60, Workers: workers}))(t)
	}
	first, got := rate(1), map[string]string{}
	for _, r := range first.Ratings {
		got[r.ID] = strings.Join([]string{r.Verdict, r.Method, r.Near, r.Tune}, " ")
	}
	for id, wanted := range map[string]string{"copy": "fair fights iron", "huge": "strong fights gold rulehost tune ring.lua huge.power --target fair --pack brew.lua --encounter gauntlet --set rat.hp=21 --seed 1",
		"dud": "unused", "slight": "weak", "broken": "unclear", "acorn": "strong runs", "tyrant": "strong"} {
		if !strings.HasPrefix(got[id], wanted) {
			t.Errorf("%s: got %q", id, got[id])
		}
	}
	kept := orFail(fs.Glob(config.Store, "cache/*.json"))(t)
	if cached := rate(3); len(kept) == 0 || layOutAs(t, cached, "json") != layOutAs(t, first, "json") {
		t.Errorf("the cache %v or the workers changed the report", kept)
	}
	for _, name := range kept {
		damaged := bytes.ReplaceAll(orFail(fs.ReadFile(config.Store, name))(t), []byte(`"sum":1`), []byte(`"sum":9`))
		orFail(0, config.Store.WriteFile(name, damaged, 0o644))(t)
	}
	if layOutAs(t, rate(2), "json") != layOutAs(t, first, "json") {
		t.Error("a damaged cache changed the report")
	}
}

func TestTheEqualOfWhatMostlyChangesNothingIsFair(t *testing.T) {
	config := inRing("drill", `badge "copy" { like = "red" } badge "dud" {}`)
	config.Files.(fstest.MapFS)["ring.lua"].Data = []byte(ring + `kind "badge" {}
for _, id in ipairs { "red", "green", "blue" } do badge(id) { on_turn_start = function() end } end`)
	if got := orFail(host.Rate(t.Context(), host.Appraisal{Config: config, Path: "brew.lua", Runs: 8}))(t).Ratings; got[0].Verdict != "fair" || got[1].Verdict != "unused" {
		t.Errorf("got %+v", got)
	}
}

// In this ring, runes cannot be given: all of them add to each blow. The score also counts what the hero carries.
func TestRateIsNotMisledByTheRestOfAPack(t *testing.T) {
	game := strings.NewReplacer(`  for _, charm in`, `for _, rune in ipairs(game:definitions("rune")) do blow = blow + rune.power end for _, charm in`,
		`score = score - foe.hp end`, `score = score - math.max(foe.hp, 900) + 5 * #game:creatures("party")[1]:owned("charm") end`,
		`name = "Ring",`, `give = function(hero, thing) if thing.kind == "rune" then game:refuse("No.") end hero:give(thing) end,`).Replace(ring)
	config := inRing("drill", `rune "doom" { power = 999 } charm "copy" { like = "iron" } charm "dud" {}`)
	config.Files.(fstest.MapFS)["ring.lua"].Data = []byte(game + `kind "rune" { fields = { power = 0 } } rune "spark" { power = 1 }`)
	var got []string
	for _, r := range orFail(host.Rate(t.Context(), host.Appraisal{Config: config, Path: "brew.lua", IDs: []string{"doom", "copy", "dud"}, Runs: 20}))(t).Ratings {
		got = append(got, fmt.Sprintf("%s %.0f", r.Verdict, min(r.Worth, 10)))
	}
	if !slices.Equal(got, []string{"strong 10", "fair 4", "unused 0"}) {
		t.Errorf("got %q", got)
	}
}

func TestACopyOfACreatureHasTheDiceOfItsOriginal(t *testing.T) {
	config := inRing("drill", `wasp "copy" { like = "hornet" }`)
	config.Files.(fstest.MapFS)["ring.lua"].Data = []byte(ring + `
kind "wasp" { is = "creature", side = "foes", fields = { hp = 1, bite = 0 } }
wasp "hornet" { on_fight_start = function() game:lead("foes") end,
  on_turn_start = function(self, turn) self.hp, turn.lost = game:roll("1d1000"), true end }`)
	got := orFail(host.Rate(t.Context(), host.Appraisal{Config: config, Path: "brew.lua", IDs: []string{"copy", "hornet"}, Runs: 10}))(t).Ratings
	if got[0].Worth != got[1].Worth || got[0].Worth < 100 || got[0].Verdict != "fair" {
		t.Errorf("got %+v", got)
	}
}

func TestRateFindsTheGameOfAPack(t *testing.T) {
	for brew, wanted := range map[string]string{`capsule "dud" { use = function() end }`: "PAINKILLER", `rule "any" {}`: "with --game", `capsule "open" {`: "brew.lua:1"} {
		config := inRing("", brew)
		config.Game, config.Options = "", []string{"bot=random"}
		var got string
		if ratings, err := host.Rate(t.Context(), host.Appraisal{Config: config, Path: "brew.lua", Runs: 1}); err != nil {
			got = err.Error()
		} else {
			got = layOutAs(t, ratings, "text")
		}
		if !strings.Contains(got, wanted) || strings.Contains(got, "000,000") {
			t.Errorf("%s: got %s", brew, got)
		}
	}
}

func TestIntervalsHoldTheTruth(t *testing.T) {
	held := map[string]int{}
	check := func(what string, ci [2]float64, truth float64) {
		if held[what] += 0; ci[0] <= truth && truth <= ci[1] {
			held[what]++
		}
	}
	for seed := range *labSeeds {
		config := inRing("den", `charm "fickle" { power = 3, wild = true }`)
		config.Seed = strconv.Itoa(seed)
		tuned := orFail(host.Tune(t.Context(), host.Tuning{Config: config, Field: "rat.hp", Target: "42%", Runs: 200, Workers: 1}))(t)
		check("the win rate of tune", tuned.CI95, (21-tuned.Value)/20)
		check("a sweep", orFail(host.Simulate(t.Context(), host.Simulation{Config: config, Runs: 60, Workers: 1, Sweep: "rat.hp=5,13"}))(t).Sweep[1].CI95, 0.4)
		config.Encounter = "drill"
		check("a worth", orFail(host.Rate(t.Context(), host.Appraisal{Config: config, Path: "brew.lua", Runs: 200, Workers: 1}))(t).Ratings[0].CI95, 3)
	}
	n := float64(*labSeeds)
	for what, count := range held {
		if t.Logf("%s: %d of %v", what, count, n); float64(count) < 0.95*n-3*math.Sqrt(0.95*0.05*n) {
			t.Errorf("the interval of %s held the truth only %d times", what, count)
		}
	}
}

func TestScenesOfASavedParty(t *testing.T) {
	config := inRing("camp", "")
	table, _, err := host.Start(config)
	orFail(0, err)(t)
	for _, line := range []string{"/spawn ann", "/set ann.hp 9", "/save friday"} {
		if reply := table.Send(line); !reply.OK {
			t.Fatal(reply.Error)
		}
	}
	config.Load, config.Encounter, config.Options = "friday", "trap", []string{"wall.bite=7"}
	saved := orFail(host.Simulate(t.Context(), host.Simulation{Config: config, Runs: 20}))(t)
	if got := fmt.Sprint(saved.Scenes); got != "[{drill 1 0 7 7 map[ann:1]} {trap 1 0 2 2 map[ann:0]}]" {
		t.Errorf("got %s", got)
	}
	fresh := orFail(host.Simulate(t.Context(), host.Simulation{Config: inRing("trap", ""), Runs: 20}))(t)
	if got := fmt.Sprint(fresh.Scenes); got != "[{drill 1 0 0 0 map[ann:0]} {trap 1 0 3 3 map[ann:0]}]" {
		t.Errorf("got %s", got)
	}
}

func TestComparisonsThatWereWrong(t *testing.T) {
	compare := func(config host.Config, options, packs []string) (*host.Report, string) {
		report := orFail(host.Simulate(t.Context(), host.Simulation{Config: config, Runs: 100, VsOptions: options, VsPacks: packs}))(t)
		return report, layOutAs(t, report, "text")
	}
	config := inRing("den", `patch.beast "rat" { hp = 1 }`)
	orFail(0, config.Store.WriteFile("packs/ring/brew.lua", []byte(`patch.beast "rat" { hp = 1 }`), 0o644))(t)
	orFail(0, config.Store.WriteFile("packs/ring/other.lua", []byte(`charm "other" {}`), 0o644))(t)
	if report, text := compare(config, nil, []string{"brew.lua"}); !report.Vs.Difference.Significant || !strings.Contains(text, "Installed packs: other.") {
		t.Error(text)
	}
	failing := inRing("den", `rule "bug" { on_fight_end = function(_, fight) assert(fight.outcome == "lost") end }`)
	if report, text := compare(failing, nil, []string{"brew.lua"}); report.Vs.Difference.Significant || report.Vs.Difference.Mean != 0 ||
		!strings.HasPrefix(strings.Split(text, "\n\n")[1], "Runs that failed") {
		t.Error(text)
	}
	_, text := compare(inRing("den", ""), []string{"rat.hp=2", "beast:rat.hp=19"}, nil)
	if strings.Contains(text, "hp=2") || !strings.Contains(text, "--sweep") || !strings.Contains(text, "Where runs end, with beast:rat.hp=19") {
		t.Error(text)
	}
}

func TestAStudyReadsItsResults(t *testing.T) {
	study := func(ctx context.Context, code string) (string, error) {
		config := inRing("", `charm "huge" { power = 999 }`)
		config.Files.(fstest.MapFS)["study.lua"] = &fstest.MapFile{Data: []byte(code)}
		var out strings.Builder
		_, err := host.RunStudy(ctx, host.LuaStudy{Config: config, Path: "study.lua", Out: &out})
		return out.String(), err
	}
	got := orFail(study(t.Context(), `
		local r = lab.sim { runs = 20, set = { ["rat.hp"] = 1 }, vs = "rat.hp=99", sweep = "rat.hp=1,99" }
		print(r.win_rate, r.ci95[2], r.vs.difference.win_rate.significant, r.scenes[1].id, r.scenes[1].falls.ann)
		for _, row in ipairs(r.sweep) do print(row.value, row.win_rate) end
		print(lab.tune { "rat.hp", target = 0.3, range = { 1, 20 } }.value, lab.rate { "brew.lua", encounter = "drill", runs = 40 }.ratings[1].verdict)
		local odds = lab.odds "500d6"
		print(odds, odds == lab.odds "500d6", odds == lab.odds "2d6", odds.Mean, lab.odds "d4":at_least(4))`))(t)
	if wanted := "1\t1\ttrue\tden\t0\n1\t1\n99\t0\n15\tstrong\n{ mean = 1750, min = 500, max = 3000 }\ttrue\tfalse\t1750\t0.25\n"; got != wanted {
		t.Errorf("got %q", got)
	}
	for code, wanted := range map[string]string{"lab.sim { rusn = 1 }": `Did you mean "runs"`, "lab.sim { runs = 0.5 }": "whole number", "lab.tune {}": "needs a field",
		"lab.odds('d6').chance(1, 2)": "with a colon", "lab.odds('d6').mean = 1": "only be read", "lab.odds {}": "takes dice"} {
		if _, err := study(t.Context(), code); err == nil || !strings.Contains(err.Error(), wanted) || !strings.Contains(err.Error(), "study.lua:1") {
			t.Errorf("%s: got %v", code, err)
		}
	}
}

func TestTheLabStopsWhenAsked(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	config := inRing("drill", planted)
	for _, target := range []string{"50%", "fair"} {
		if tuned := orFail(host.Tune(ctx, host.Tuning{Config: config, Field: "tin.power", Target: target}))(t); !strings.Contains(layOutAs(t, tuned, "json"), `"interrupted":true`) {
			t.Error(layOutAs(t, tuned, "text"))
		}
	}
	if rated := orFail(host.Rate(ctx, host.Appraisal{Config: config, Path: "brew.lua"}))(t); !rated.Interrupted || !strings.Contains(layOutAs(t, rated, "html"), "unclear") {
		t.Error(layOutAs(t, rated, "text"))
	}
	if swept := orFail(host.Simulate(ctx, host.Simulation{Config: config, Sweep: "tin.power=1,2"}))(t); !strings.Contains(layOutAs(t, swept, "text"), "Stopped early") {
		t.Error(layOutAs(t, swept, "text"))
	}
}
