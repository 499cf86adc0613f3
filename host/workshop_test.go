package host_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"rulehost/host"
	"rulehost/host/internal/disk"
	"rulehost/host/internal/pack"
	"rulehost/repl"
)

func TestCheckReportsEveryFaultAtOnce(t *testing.T) {
	// A comment after the code of a line is what its fault must say.
	written := files{
		"mine/pack.lua": manifest,
		"mine/data.lua": `capsul "a" {} -- "capsule"
			capsule "b" { onse = true } -- "once"
			capsule "c" { on_wonded = function() end } -- "on_wounded"
			monster "d" { carries = { "pioson" } } -- "poison"
			monster "e" { max_hp = "lots" } -- whole number
			capsule "f" { fields = { power = { "dice", "How hard.", default = "2d" } } } -- power
			capsule "g" { like = "atack" } -- "attack"
			patch.capsule "shiel" {} -- "shield"
			capsule "Grand Coup" {} -- "grand_coup"
			capsule "wall" {} -- wall.lua`,
		"mine/syntax.lua": `local a = 1 != 2 -- ~=
			a += 1 -- x = x + 1
			a = a // 2 -- math.floor
			a = “word” -- quote
			local dégâts = 3 -- accent`,
		"mine/unended.lua": "effect \"lost\" { on_round = function() if game.round then -- `end`\nend }",
		"mine/play.lua": `local count = 0
			capsule "typo" { use = function(_, user, foe) foe:hurt(user.strenght, user) end } -- "strength"
			capsule "void" { use = function(self) self.bearer:heal(1) end } -- 'bearer'
			capsule "hoard" { use = function() count = count + 1 end } -- field of
			capsule "spin" { use = function() while true do end end } -- instructions
			capsule "both" { target = "self", ofensive = true, -- "offensive"
				on_wounded = function(_, hit) game:say("{sorce} hits", hit) end } -- "source"
			effect "sore" { on_turn_start = function(self) self.definition.turns = 3 end } -- definition
			monster "biter" { on_wounded = function(_, hit) hit.source:hurt(hit.strength) end } -- "strength"
			encounter "pit" { foes = { "bruise" }, on_round = function() game:party()[9].hp = 1 end } -- nil
			action "shout" { run = function(actor) actor.hp = "none" end } -- whole number
			rule "late" { on_round = function(_, round) if round.number == 900 then
				gmae:say("Late.") -- "game"
				game:roll("2d+") -- faces
				game:spawn("briuse") -- "bruise"
				round.nubmer = 1 -- "number"
				game:party()[1]:haal(1) -- "heal"
			end end }
			capsule "dot" { use = function(_, user) user.heal(3) end } -- colon
			capsule "bare" { once = True } -- true
			capsule "naked" { like = poison } -- in quotes
			capsule "innocent" { use = function(_, user) user:apply("lost") end }`,
	}
	desk(t, written)
	_, err := host.Check(host.Config{Lang: "en"}, "mine")
	if err == nil {
		t.Fatal("no fault was found")
	}
	report, wanted := filepath.ToSlash(err.Error()), 0
	for path, content := range written {
		for i, line := range strings.Split(content, "\n") {
			if _, hint, marked := strings.Cut(line, " -- "); marked {
				wanted++
				form := fmt.Sprintf(`(?ms)^%s:%d: (?-s:.*)%s.*?^    %s$`, path, i+1, regexp.QuoteMeta(hint), regexp.QuoteMeta(strings.TrimSpace(line)))
				if !regexp.MustCompile(form).MatchString(report) {
					t.Errorf("nothing says %s at %s:%d", hint, path, i+1)
				}
			}
		}
	}
	if t.Failed() || !strings.HasSuffix(report, fmt.Sprintf("\n%d faults.", wanted)) {
		t.Errorf("want %d faults, got:\n%s", wanted, report)
	}
}

func TestCheckKnowsALooseFilesGameByItsKinds(t *testing.T) {
	desk(t, files{"mine.lua": `capsule "mine" {} encounter "den" { colour = "red" }`})
	_, err := host.Check(host.Config{Lang: "en"}, "mine.lua")
	mustMention(t, err, `an encounter has no field "colour"`)
}

func TestCheckUsesWhatBotsWouldPassOver(t *testing.T) {
	const fails = `function() error("tried") end`
	for game, declared := range map[string][]string{
		"dungeon-sprint": {`weapon "a" { damage = 1, on_critical = %s }`, `spell "b" { cast = %s }`, `consumable "c" { use = %s }`,
			`qualifier "d" { on_roll = %s }`, `signature "e" { use = %s }`, `gear "f" { on_damaged = %s }`, `monster "g" { on_fall = %s }`,
			`patch.weapon "bow" { on_hit = %s }`, `bot "h" { act = %s }`},
		"hache": {`perk "a" { on_hits = %s }`, `weapon "b" { damage = "d6", on_lands = %s }`, `gear "c" { on_wounded = %s }`, `action "d" { by = "gm", run = %s }`},
	} {
		t.Run(game, func(t *testing.T) {
			desk(t, files{"x.lua": strings.ReplaceAll(strings.Join(declared, "\n"), "%s", fails)})
			_, err := host.Check(host.Config{Game: game}, "x.lua")
			for i := range declared {
				mustMention(t, err, fmt.Sprintf("x.lua:%d: tried", i+1))
			}
		})
	}
}

func TestCheckPlaysNoGamesForALoopThatDeclaresWithoutEnd(t *testing.T) {
	desk(t, files{"loop.lua": `for i = 1, 1e9 do capsule("c" .. i) { use = function() error("it was played") end } end`})
	_, err := host.Check(host.Config{Game: "painkiller", Lang: "en"}, "loop.lua")
	mustMention(t, err, "loop.lua:1: this script ran too long", "1 fault.")
}

func TestCheckRaisesNoFalseAlarm(t *testing.T) {
	shipped, _ := filepath.Abs("../content")
	desk(t, files{"fine.lua": `local function bonus(options) return options.most or 1 end
		effect "marked" { fields = { by = { "entity", "Who marked it." } }, on_turn_start = function(self) self.by:mend(bonus {}) end }
		effect "rested" { on_turn_start = function(self) self.bearer:recover("strength") end }
		spell "mark" { cast = function(_, casting) casting.target:apply("marked", { by = casting.caster }) end }`})
	if _, err := host.CheckStrictly(host.Config{Game: "dungeon-sprint"}, "fine.lua"); err != nil {
		t.Error(err)
	}
	for _, game := range pack.ShippedGames() {
		if said, err := host.CheckStrictly(host.Config{Lang: "en"}, filepath.Join(shipped, game)); err != nil || strings.Contains(said, "tried: 0") {
			t.Error(game, said, err)
		}
	}
}

func TestOnlyAStrictCheckFailsOnAWarning(t *testing.T) {
	desk(t, files{"twice.lua": `monster "twin" { level = 1, level = 2 }`})
	config := host.Config{Game: "painkiller", Lang: "fr"}
	if said, err := host.Check(config, "twice.lua"); err != nil || !strings.Contains(said, "twice.lua:1: avertissement : level est écrit deux fois") {
		t.Error(said, err)
	}
	_, err := host.CheckStrictly(config, "twice.lua")
	mustMention(t, err, "twice.lua:1: avertissement", "1 avertissement.")
}

func TestCheckSaysWhatItCannotRead(t *testing.T) {
	desk(t, files{"sore.lua": `effect "sore" {}`, "empty/notes.txt": "", "odd/pack.lua": `pack "odd" { game = "painkiler" }`})
	for path, want := range map[string]string{"sore.lua": "--game", "empty": "no .lua script", "absent": "absent", "odd": `odd/pack.lua:1: There is no game "painkiler". Did you mean "painkiller"?`} {
		_, err := host.Check(host.Config{Lang: "en"}, path)
		mustMention(t, err, want)
	}
}

func scaffold(t *testing.T, config host.Config, kind, id string) string {
	t.Helper()
	said, err := host.Scaffold(config, kind, id)
	if err != nil {
		t.Fatal(err)
	}
	return said
}

// mustWork checks the first path, and runs the tests of each.
func mustWork(t *testing.T, config host.Config, paths ...string) {
	t.Helper()
	if _, err := host.CheckStrictly(config, paths[0]); err != nil {
		t.Error(err)
	}
	mustPass(t, config, paths...)
}

func mustPass(t *testing.T, config host.Config, paths ...string) {
	t.Helper()
	var out bytes.Buffer
	if passed, err := repl.Test(config, paths, repl.Streams{Out: &out, Err: &out}, false); !passed || err != nil {
		t.Error(err, out.String())
	}
}

func kindsOf(t *testing.T, game string, packs ...*pack.Pack) []string {
	sources, err := pack.NewShelf(disk.Files{}).Assemble(game, packs)
	if err != nil {
		t.Fatal(err)
	}
	return append(sources.Inspect().Game.Rules.KindIDs()[1:], "action", "option", "bot")
}

func TestAllThatNewWritesWorks(t *testing.T) {
	eachKind := func(t *testing.T, config host.Config, kinds []string) {
		desk(t, nil)
		for _, kind := range kinds {
			id := "l_epee_d_or_100_" + kind
			if said := scaffold(t, config, kind, `L’Épée "d'or" 100% `+kind); !strings.Contains(said, "rulehost test "+id+".lua") {
				t.Error(said)
			}
			mustPass(t, host.Config{Packs: config.Packs}, id+".lua")
		}
		if _, err := host.CheckStrictly(host.Config{Packs: config.Packs}, "."); err != nil {
			t.Error(err)
		}
	}
	desk(t, nil)
	for _, game := range pack.ShippedGames() {
		t.Run(game, func(t *testing.T) {
			eachKind(t, host.Config{Game: game}, kindsOf(t, game))
			desk(t, nil)
			scaffold(t, host.Config{Game: game}, "pack", "my-"+game)
			t.Chdir("my-" + game)
			scaffold(t, host.Config{}, "encounter", "inside")
			mustWork(t, host.Config{}, ".", "inside.play")
		})
	}
	scaffold(t, host.Config{}, "game", "bridge")
	jot(t, files{"bridge/more.lua": `kind "rune" { fields = {
		power = { "integer", "How strong.", required = true, min = 5 }, school = { "string", "Which.", required = true, values = { "fire" } },
		cast = { "function", "What it does.", required = true, signature = "fun(self: rune, at?: beast)" },
		bane = { "id", "Of whom.", required = true, of = "beast" } } }`})
	folder, _ := filepath.Abs("bridge")
	game, err := pack.NewShelf(disk.Files{}).Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	eachKind(t, host.Config{Packs: []string{folder}}, kindsOf(t, "bridge", game))
}

func TestLooseFilesForSeveralGamesAreKeptApart(t *testing.T) {
	desk(t, nil)
	scaffold(t, host.Config{Game: "painkiller"}, "capsule", "one")
	scaffold(t, host.Config{Game: "hache"}, "perk", "two")
	mustWork(t, host.Config{}, ".")
}

func TestNewRefusesAndOverwritesNothing(t *testing.T) {
	desk(t, files{"ZAP.play": "mine", "taken/pack.lua": "mine", "types.lua": "mine"})
	for typed, want := range map[string]string{"capsule zap": "zap.play exists", "pack taken": "exists", "game taken": "exists", "types x": "exists",
		"game hache": "already", "capsule poison": "patch.capsule", "capsul x": `"capsule"`, "capsule pack": "reserved", "capsule 7": "letter", "capsule ../x": "path"} {
		kind, id, _ := strings.Cut(typed, " ")
		_, err := host.Scaffold(host.Config{Game: "painkiller", Lang: "en"}, kind, id)
		mustMention(t, err, want)
	}
	left, _ := filepath.Glob("*")
	if inside, _ := filepath.Glob("*/*"); len(left)+len(inside) != 4 {
		t.Errorf("it wrote something: %q %q", left, inside)
	}
}

func TestTheFourthGamePlaysUndoesAndSaves(t *testing.T) {
	guide, err := os.ReadFile("../docs/new-game.md")
	if err != nil {
		t.Fatal(err)
	}
	desk(t, nil)
	scaffold(t, host.Config{}, "game", "bridge")
	if code, _ := os.ReadFile("bridge/game.lua"); bytes.Count(code, []byte("\n")) >= 100 || !bytes.Contains(guide, code) {
		t.Error("docs/new-game.md must show the game that new writes, in under 100 lines")
	}
	mustWork(t, host.Config{}, "bridge")
	at := sit(t, host.Config{Game: "bridge"})
	start := at.position()
	if at.play("strike eel").position() == start || at.play("/undo").position() != start {
		t.Error("a strike should change the game, and /undo take it back")
	}
	at.play("guard", "/save evening")
	resumed := sit(t, host.Config{Load: "evening"})
	for at.last.Over == "" && resumed.position() == at.position() {
		at.play("1")
		resumed.play("1")
	}
	if resumed.position() != at.position() {
		t.Error("the saved game went another way")
	}
}

func TestTheEditorFindsAMisspelling(t *testing.T) {
	if os.Getenv("RULEHOST_TOOLS") == "" {
		t.Skip("RULEHOST_TOOLS does not name the folder of lua-language-server; .ci/run luatypes does")
	}
	server := filepath.Join(os.Getenv("RULEHOST_TOOLS"), "bin", "lua-language-server")
	desk(t, nil)
	for _, game := range append(pack.ShippedGames(), "bridge") {
		t.Run(game, func(t *testing.T) {
			if config := (host.Config{Game: game}); game == "bridge" {
				scaffold(t, host.Config{}, "game", game)
				t.Chdir(game)
			} else {
				scaffold(t, config, "pack", game)
				t.Chdir(game)
				for _, kind := range kindsOf(t, game) {
					scaffold(t, config, kind, "my_"+kind)
				}
			}
			jot(t, files{"planted.lua": `effect "planted" { on_turn_start = function(self, turn)
				game:say("{1} {2}", turn.creatrue, self.bearer.hpp) game:narate("…") end,
				nmae = { en = "Planted" }, on_wonded = function() end }`})
			here, _ := os.Getwd()
			out, _ := exec.Command(server, "--check="+here, "--checklevel=Warning", "--logpath="+t.TempDir(), "--metapath="+t.TempDir()).CombinedOutput()
			for _, want := range []string{"`creatrue`", "`hpp`", "`narate`", "NoSuchField", " 5 problems"} {
				if !bytes.Contains(out, []byte(want)) {
					t.Fatalf("the server does not say %s:\n%s", want, out)
				}
			}
		})
	}
}
