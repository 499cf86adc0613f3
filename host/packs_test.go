package host_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"unicode/utf16"

	"rulehost/host"
)

// files gives the content of each path.
type files map[string]string

// desk moves to an empty folder, with a home of its own in it, and writes files there.
func desk(t testing.TB, written files) {
	t.Helper()
	t.Chdir(t.TempDir())
	t.Setenv("RULEHOST_HOME", t.TempDir())
	jot(t, written)
}

func jot(t testing.TB, written files) {
	t.Helper()
	for path, content := range written {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func zipped(t testing.TB, written files) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for path, content := range written {
		w, err := archive.Create(path)
		if err == nil {
			_, err = w.Write([]byte(content))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func duelWith(t testing.TB, packs ...string) *table {
	t.Helper()
	return sit(t, host.Config{Game: "painkiller", Encounter: "duel", Options: []string{"control=manual"}, Packs: packs}).play("/turn player")
}

func mustMention(t testing.TB, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error, want one with %q", parts)
	}
	for _, part := range parts {
		if !strings.Contains(filepath.ToSlash(err.Error()), part) {
			t.Errorf("the error lacks %q:\n%v", part, err)
		}
	}
}

const (
	manifest = `pack "mine" { game = "painkiller" }`
	zap      = "capsule \"zap\" {\n  name = \"Éclair\",\n  use = function(_, user, foe) foe:hurt(5, user) end,\n}\n"
)

func TestAPackLoadsInEveryFormThatPeopleSave(t *testing.T) {
	wide := "\xff\xfe"
	for _, unit := range utf16.Encode([]rune(zap)) {
		wide += string([]byte{byte(unit), byte(unit >> 8)})
	}
	for name, form := range map[string]struct {
		path  string
		files files
	}{
		"a file":          {"zap.lua", files{"zap.lua": zap}},
		"its own pack":    {"zap.lua", files{"zap.lua": manifest + "\n" + zap}},
		"a folder":        {"mine", files{"mine/pack.lua": manifest, "mine/deep/er/zap.lua": zap}},
		"a bare folder":   {"mine/", files{"mine/zap.lua": zap}},
		"its pack.lua":    {"mine/pack.lua", files{"mine/pack.lua": manifest, "mine/zap.lua": zap}},
		"a zip":           {"mine.zip", files{"mine.zip": zipped(t, files{"pack.lua": manifest, "zap.lua": zap})}},
		"a zip of a Mac":  {"mine.ZIP", files{"mine.ZIP": zipped(t, files{"mine/pack.lua": manifest, "mine/zap.lua": zap, "__MACOSX/mine/._zap.lua": "\x00\x05"})}},
		"BOM and CRLF":    {"zap.lua", files{"zap.lua": "\ufeff" + strings.ReplaceAll(zap, "\n", "\r\n")}},
		"Windows-1252":    {"zap.lua", files{"zap.lua": strings.ReplaceAll(zap, "É", "\xc9")}},
		"UTF-16":          {"zap.lua", files{"zap.lua": wide}},
		"capitals":        {"mine", files{"mine/PACK.LUA": manifest, "mine/ZAP.LUA": zap}},
		"accents, spaces": {"mes idées", files{"mes idées/l’éclair (2).lua": zap}},
		"backups":         {"mine", files{"mine/zap.lua": zap, "mine/zap.lua~": zap, "mine/zap.lua.bak": zap, "mine/.#zap.lua": zap, "mine/#zap.lua#": zap}},
	} {
		t.Run(name, func(t *testing.T) {
			desk(t, form.files)
			duelWith(t, form.path).play("/give player zap", "éclair").has("enemy.hp", 19)
		})
	}
}

func TestInstalledPacksLoadWithTheirGameOnly(t *testing.T) {
	desk(t, nil)
	jot(t, files{filepath.Join(host.Home(), "packs", "painkiller", "zap.lua"): zap})
	at := duelWith(t).play("/give player zap")
	jot(t, files{filepath.Join(host.Home(), "packs", "painkiller", "more", "zip.lua"): `capsule "zip" { like = "zap" }`})
	at.play("/give player zip", "zip").has("enemy.hp", 19).play("/game hache").refuses("/info zap", "zap")
}

func TestRequirementsLoadFirstAndCanBeRequired(t *testing.T) {
	desk(t, files{
		"top/pack.lua": `pack "top" { game = "painkiller", requires = { "base" } }`, "base/pack.lua": `pack "base" { game = "painkiller" }`,
		"top/top.lua":      `patch.character "player" { max_hp = require("base.numbers").big }`,
		"base/numbers.lua": `patch.character "player" { max_hp = 30, strength = 7 } return { big = 40 }`,
	})
	duelWith(t, "top", "base").has("player.hp", 40).has("player.strength", 7)
}

func TestWhatCannotBeOrderedLoadsNothing(t *testing.T) {
	needs := func(id, other string) string {
		return fmt.Sprintf(`pack %q { game = "painkiller", requires = { %q } }`, id, other)
	}
	desk(t, files{"a/pack.lua": needs("a", "b"), "a/zap.lua": zap, "b/pack.lua": needs("b", "c"), "c/pack.lua": needs("c", "a"),
		"one.lua": zap, "two.lua": "\n" + zap, "new/pack.lua": `pack "new" { interface = 2 }`, "other/pack.lua": `pack "other" { game = "hache" }`,
		"like.lua": `capsule "x" { like = "y" } capsule "y" { like = "x" }`})
	for packs, want := range map[string][]string{
		"a":               {"a/pack.lua:1", `requires the pack "b"`},
		"a b c":           {"a → b → c → a"},
		"one.lua two.lua": {"two.lua:2", "one.lua:1", "defined twice"},
		"new":             {"version 2"},
		"other":           {"hache"},
		"like.lua":        {"x → y → x"},
	} {
		_, _, err := host.Start(host.Config{Game: "painkiller", Packs: strings.Fields(packs), Lang: "en"})
		mustMention(t, err, want...)
	}
	duelWith(t).refuses("/pack a", `requires the pack "b"`).refuses("/give player zap", "zap")
}

func TestLikePatchAndRemove(t *testing.T) {
	desk(t, files{
		"a.lua": "monster \"ogre\" {\n  max_hp = 50,\n  strength = 3,\n}\nmonster \"chief\" { like = \"ogre\", defense = 9 }",
		"b.lua": "\npatch.monster \"ogre\" { strength = 4 }",
		"c.lua": `remove.monster "ogre"`,
	})
	duelWith(t, "a.lua", "b.lua").play("/spawn chief as=x").has("x.hp", 50).has("x.strength", 4).has("x.defense", 9).
		play("/info chief").shows("a.lua:2", "b.lua:2", "a.lua:5")
	duelWith(t, "a.lua", "c.lua").play("/spawn chief as=x").has("x.hp", 50).refuses("/spawn ogre", "ogre")
}

func TestContentDoesWithoutWhatWasRemoved(t *testing.T) {
	for game, removed := range map[string][]string{
		"painkiller":     {`capsule "relieve"`, `capsule "pass"`, `capsule "berserk"`, `capsule "wall"`, `capsule "poison"`, `monster "bruise"`},
		"dungeon-sprint": {`monster "goblin"`, `monster "bandit"`, `monster "mercenary"`, `weapon "sword"`, `spell "fire"`, `effect "stunned"`, `effect "barrier"`},
		"hache":          {`foe "troll"`, `foe "goblin"`, `foe "dragon"`, `armor "mail"`, `perk "famous"`, `encounter "kennel"`},
	} {
		t.Run(game, func(t *testing.T) {
			desk(t, files{"less.lua": "remove." + strings.Join(removed, "\nremove.")})
			if _, err := host.Check(host.Config{Game: game}, "less.lua"); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestContentDoesWithoutWhatIsNoLongerDerived(t *testing.T) {
	const gift = `encounter "gift" { steps = { { give = "scroll_fire" } } }`
	desk(t, files{"spell.lua": gift + `remove.spell "fire"`, "scrolls.lua": gift + `remove.derive "scrolls"`, "other.lua": gift +
		`remove.spell "frost" encounter "typo" { steps = { { give = "scroll_fyre" } } }`})
	for _, path := range []string{"spell.lua", "scrolls.lua"} {
		sit(t, host.Config{Game: "dungeon-sprint", Packs: []string{path}, Encounter: "table"}).play("ready", "/encounter gift").refuses("/give brakka scroll_fire", "scroll_fire")
	}
	_, _, err := host.Start(host.Config{Game: "dungeon-sprint", Packs: []string{"other.lua"}})
	mustMention(t, err, "scroll_fyre")
}

func TestARouteSkipsARemovedScene(t *testing.T) {
	desk(t, files{"route.lua": `encounter "trip" { hub = true, open = true, route = { "x", { "x" }, { "x", "y" } } }
		encounter "x" {} encounter "y" { foes = { "goblin", "bandit" } } remove.encounter "x" remove.monster "goblin"`})
	sit(t, host.Config{Game: "dungeon-sprint", Packs: []string{"route.lua"}, Encounter: "trip", Options: []string{"control=manual"}}).
		play("ready").has("bandit.level", 3).has("goblin.level", nil)
}

func TestWhatAGameNeedsIsNotRemoved(t *testing.T) {
	desk(t, files{"axe.lua": `remove.weapon "axe"`, "start.lua": `remove.encounter "adventure"`})
	for _, path := range []string{"axe.lua", "start.lua"} {
		_, _, err := host.Start(host.Config{Game: "hache", Packs: []string{path}})
		mustMention(t, err, path+":1", "cannot be removed")
	}
	jot(t, files{"nobody.lua": `remove.character "player"`})
	_, err := host.Check(host.Config{Game: "painkiller"}, "nobody.lua")
	mustMention(t, err, "nobody.lua:1", "the game's rules fail")
}

func TestAnEditIsPickedUpInMidFight(t *testing.T) {
	desk(t, files{"zap.lua": zap})
	at := duelWith(t).play("/set player.hp 61", "/pack zap.lua", "/give player zap", "zap", "/turn player").has("enemy.hp", 19)
	jot(t, files{"zap.lua": strings.Replace(zap, "5", "7", 1)})
	at.play("zap").has("enemy.hp", 12).has("player.hp", 61).play("/undo", "zap").has("enemy.hp", 12)
}

func TestReloadingAppliesAHandlerOnce(t *testing.T) {
	desk(t, files{"toll.lua": `rule "toll" { on_turn_start = function(_, turn) turn.creature.hp = turn.creature.hp - 1 end }`})
	duelWith(t, "toll.lua").play("/set enemy.hp 20", "/reload", "/reload", "/reload", "/pack toll.lua", "/turn enemy").has("enemy.hp", 19)
}

func TestABrokenEditLeavesTheOldRules(t *testing.T) {
	desk(t, files{"zap.lua": zap})
	at := duelWith(t, "zap.lua").play("/give player zap")
	jot(t, files{"zap.lua": strings.Replace(zap, " end", "", 1)})
	at.play("zap").shows("zap.lua:").has("enemy.hp", 19).refuses("/reload", "zap.lua:")
	if err := os.Remove("zap.lua"); err != nil {
		t.Fatal(err)
	}
	at.play("/turn player").shows("zap.lua").play("zap").has("enemy.hp", 14)
	jot(t, files{"zap.lua": strings.Replace(zap, "5", "1", 1)})
	at.play("/turn player", "zap").has("enemy.hp", 13)
}

func TestRemovingWhatIsInPlayIsRefusedByName(t *testing.T) {
	desk(t, files{"zap.lua": zap, "less.lua": `remove.capsule "shield"`})
	at := duelWith(t, "zap.lua").play("/give player zap").refuses("/pack less.lua", "capsule:shield")
	jot(t, files{"zap.lua": "-- nothing"})
	at.refuses("/reload", "capsule:zap").play("/take player zap", "/reload").refuses("/give player zap", "zap").refuses("/undo", "capsule:zap")
}

func TestARuleCanBeAddedAndTakenOutInMidGame(t *testing.T) {
	desk(t, files{"toll.lua": ""})
	at := duelWith(t, "toll.lua")
	jot(t, files{"toll.lua": `rule "toll" { on_turn_start = function(_, turn) turn.creature.hp = turn.creature.hp - 1 end }`})
	at.play("/turn enemy").has("enemy.hp", 23)
	jot(t, files{"toll.lua": ""})
	at.play("/reload", "/turn enemy").has("enemy.hp", 23)
}

func TestAnEditInMidQuestion(t *testing.T) {
	const bet = `capsule "bet" { use = function(_, user, foe)
		foe:hurt(game:roll("1d6", user), user)
		if game:ask(user, "Again?", { "yes", "no" }) == "yes" then foe:hurt(5, user) end
	end }`
	desk(t, files{"bet.lua": bet})
	at := duelWith(t, "bet.lua").play("/give player bet", "/dice 4", "bet")
	jot(t, files{"bet.lua": strings.Replace(bet, "5", "6", 1)})
	at.play("yes").has("enemy.hp", 14).play("/turn player", "/dice 1", "bet")
	jot(t, files{"bet.lua": strings.Replace(bet, `?", { "yes", "no"`, `!", { "yes", "stop"`, 1)})
	at.play("/reload").shows("starts again").play("stop").has("enemy.hp", 13).play("/turn player", "/dice 1", "bet")
	jot(t, files{"bet.lua": "capsule"})
	at.play("yes").has("enemy.hp", 7)
}

func TestARunTimeErrorNamesWhatWasNilAndPlayGoesOn(t *testing.T) {
	desk(t, files{"bad.lua": `capsule "oops" { use = function(_, user, foe) foe:hurt(1, user) foe.hp = foe.hp - bonus end }
		capsule "spin" { use = function(_, user, foe) foe:hurt(1, user) while true do end end }`})
	duelWith(t, "bad.lua").play("/give player oops", "/give player spin").
		refuses("oops", "'bonus'").refuses("spin", "bad.lua:2").has("enemy.hp", 24).play("shield")
}

func TestRunawaysInTheHostsMethodsMeetTheBudget(t *testing.T) {
	const (
		long  = `local s, p = ("É"):rep(500000), game:party()[1] `
		laden = `local p = game:party()[1] for _ = 1, 2000 do p:give("morphine") end `
	)
	for name, code := range map[string]string{
		"find":    long + `while true do game:find(s) end`,
		"streams": long + `for i = 1, 1e9 do game:random(6, s .. i) end`,
		"can":     long + `while true do game:can(p, s) end`,
		"names":   long + `local t = {} p.name = s for i = 1, 100000 do t[i] = p end while true do game:say("{1}", t) end`,
		"owned":   laden + `while true do p:owned("effect") end`,
		"owns":    laden + `while true do p:owns("mirror") end`,
		"verbs":   laden + `while true do game:verbs(p) end`,
	} {
		t.Run(name, func(t *testing.T) {
			duelWith(t).refuses(`/lua enemy.hp = 1 `+code, "5 million instructions").has("enemy.hp", 24).play("shield")
		})
	}
}

func manyDefinitions(count int) files {
	var source strings.Builder
	for i := range count / 4 {
		fmt.Fprintf(&source, `spell "s%[1]d" { damage = 1 }
			monster "m%[1]d" { like = "goblin", level = 2, fields = { rage = 0 } }
			gear "g%[1]d" { modifies = { armor = 1 } }
			encounter "e%[1]d" { foes = { "m%[1]d" }, triggers = { { falls = "m%[1]d", give = "g%[1]d" } } }
			patch.spell "s%[1]d" { damage = 2 }
`, i)
	}
	return files{"many.lua": source.String()}
}

// Memory stands in for time here, since it does not vary with the machine's load. BenchmarkLoad has the times.
func TestLoadingGrowsInProportion(t *testing.T) {
	allocated := func(count int) float64 {
		desk(t, manyDefinitions(count))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		sit(t, host.Config{Game: "dungeon-sprint", Packs: []string{"many.lua"}})
		runtime.ReadMemStats(&after)
		return float64(after.TotalAlloc - before.TotalAlloc)
	}
	if some, many := allocated(500), allocated(2000); many > 4.5*some {
		t.Errorf("four times the definitions take %.1f times the memory", many/some)
	}
}

func BenchmarkLoad(b *testing.B) {
	for _, count := range []int{200, 2000, 8000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			desk(b, manyDefinitions(count))
			for b.Loop() {
				sit(b, host.Config{Game: "dungeon-sprint", Packs: []string{"many.lua"}})
			}
		})
	}
}
