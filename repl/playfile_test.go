package repl

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"rulehost/host"
)

func write(t *testing.T, path, content string) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// runPlay gives both outputs of a run of tests, in the order that they were written.
func runPlay(t *testing.T, config host.Config, path string) (passed bool, output string) {
	t.Helper()
	var out strings.Builder
	config.Lang = "en"
	passed, err := Test(config, []string{path}, Streams{Out: &out, Err: &out}, false)
	if err != nil {
		t.Fatal(err)
	}
	return passed, out.String()
}

func TestPlayFiles(t *testing.T) {
	const start = "/game brawl control=manual\n"
	for _, c := range []struct{ script, failure string }{
		{start + "/dice 4\nstrike\n/expect rat.hp == 16\n/expect rat.hp>15\n/EXPECT Rat.HP <= 16 # at most\n/expect rat.hp != 2\n/expect asks rat", ""},
		{start + "/expect rat.hp > hero.hp\n/expect ZOE.hp >= 10\nexpect asks zoé\n/expect over nil", ""},
		{start + "/expect hero.angry == off\n/expect hero.motto == nil\nshout\nÀ l’assaut\n1\n/expect says 1 times\n/expect hero.angry == true\n/expect hero.motto == \"a l'assaut\"", ""},
		{start + "/expect hero.bag == rope\n/expect hero.bag == rope, epee d'or\n/expect hero.bag != lamp\n/expect hero.bag.1 == rope", ""},
		{start + "strke\n\n# why\n/expect refused\n/expect refused strike\n/set rat.hp 1\nstrike\n/expect over won", ""},
		{start + "/expect game.fighting == true\n/expect game.actor.hp == hero.hp\n/expect game.over == nil\n/expect rat.benched == false", ""},
		{start + "/expect game.actor.hpp == nil", `Did you mean "hp"?`},
		{start + "/lua assert(game.fighting)", ""},
		{start + "/lua assert(not game.fighting)", "assertion failed"},
		{start + "/lua x = 1 -- assert(x)", "checks nothing"},
		{"/game nothing\n/expect refused", ""},
		{start + "\n/expect rat.hp == 17", "x.play:3: expected rat.hp == 17, got 20"},
		{start + "/expect rat.hp < 20", "got 20"},
		{start + "/expect rat.hp != 20", "got 20"},
		{start + "/expect rat.hp != twenty", "cannot be compared"},
		{start + "/expect hero.bag > 1", "cannot be compared"},
		{start + "/expect hero.bag == lamp", "got rope,Épée d’or"},
		{start + "/expect hero.angry == on", "got false"},
		{start + "/expect ratt.hp != 1", `Did you mean "rat"?`},
		{start + "/expect hero.angy == nil", `Did you mean "angry"?`},
		{start + "/expect refuzed", `Did you mean "refused"?`},
		{start + "/expect", "/expect takes"},
		{start + "/expect asks rat", "got asks hero"},
		{start + "/expect asks", "got asks hero"},
		{start + "/expect over won", "a game that goes on"},
		{start + "/set rat.hp 1\nstrike\n/expect over lost", "got over won"},
		{start + "strike\n/expect says dragon", "expected says dragon"},
		{start + "strike\n/expect refused", "x.play:3: expected refused"},
		{start + "strke\n/expect rat.hp == 20", `x.play:2: "strke" was refused`},
		{start + "strke\nstrke\n/expect refused", `x.play:2: "strke" was refused`},
		{start + "/give rat jinx\nstrike\n/expect hero.hp == 10", "jinxed"},
		{start + "/give rat jinx\nstrike\n/expect hero.hp == 10\n/expect asks gm\nskip\n/expect asks rat", ""},
		{start + "/give rat jinx\nstrike\n/expect hero.hp == 1\n/expect asks gm", "expected hero.hp == 1"},
		{start + "/expect hero.hp == 10\n/lua if true then\n" + start + "/expect hero.hp == 10", "1 passed, 1 failed"},
		{start + "/expect hero.hp == 10\n\n# Two\n# lines.\n" + start + "strike", "x.play:6  Two lines.\n"},
		{start + "strike", "checks nothing"},
		{"strike\n" + start + "/expect hero.hp == 10", "x.play:1: "},
		{"# Nothing here.\n", "no case"},
	} {
		path := write(t, filepath.Join(t.TempDir(), "x.play"), c.script)
		passed, output := runPlay(t, host.Config{Packs: []string{"testdata/brawl"}}, path)
		if passed != (c.failure == "") || !strings.Contains(output, c.failure) {
			t.Errorf("%s\nwant the failure %q, got:\n%s", c.script, c.failure, output)
		}
	}
}

func TestShippedContent(t *testing.T) {
	for _, game := range host.Games("en") {
		t.Run(game.ID, func(t *testing.T) {
			t.Parallel()
			mustPass(t, host.Config{Game: game.ID}, filepath.Join("..", "content", game.ID))
		})
	}
}

// TestHomebrewCases plays packs that reach into the dice, the methods and the verbs of a game.
func TestHomebrewCases(t *testing.T) { mustPass(t, host.Config{}, filepath.Join("testdata", "cases")) }

func TestExamplePacks(t *testing.T) {
	for _, pack := range []string{"thorns", "frost-blade", "toll-bridge"} {
		t.Run(pack, func(t *testing.T) { mustPass(t, host.Config{}, filepath.Join("testdata", "packs", pack)) })
	}
	t.Run("their folder", func(t *testing.T) { mustPass(t, host.Config{}, filepath.Join("testdata", "packs")) })
}

func TestModifiersLeaveTheBaseAlone(t *testing.T) {
	mustPass(t, host.Config{}, filepath.Join("testdata", "modifiers"))
}

func mustPass(t *testing.T, config host.Config, path string) {
	t.Helper()
	passed, output := runPlay(t, config, path)
	if passed {
		return
	}
	var failures strings.Builder
	for line := range strings.Lines(output) {
		if !strings.HasPrefix(line, "ok ") {
			failures.WriteString(line)
		}
	}
	t.Error("\n" + failures.String())
}
