package host_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"rulehost/host"
)

func mustRead(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func mustWrite(t testing.TB, path, content string) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func mustMove(t testing.TB, from, to string) {
	t.Helper()
	if err := os.Rename(from, to); err != nil {
		t.Fatal(err)
	}
}

// saved writes the game to a new file.
func (at *table) saved() string {
	at.Helper()
	path := filepath.Join(at.TempDir(), "game.json")
	at.play("/save " + path)
	return path
}

// keepsPaceWith sends the same lines to two tables, which must answer alike.
func (at *table) keepsPaceWith(other *table, lines ...string) {
	at.Helper()
	for _, line := range lines {
		at.play(line)
		if other.play(line); at.output() != other.output() || at.position() != other.position() {
			at.Fatalf("%s:\n%s%s\nagainst\n%s%s", line, at.output(), at.position(), other.output(), other.position())
		}
	}
}

func replayed(config host.Config) (string, error) {
	var out strings.Builder
	config.Lang = "en"
	err := host.Replay(config, &out)
	return out.String(), err
}

func failsWith(t testing.TB, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Fatalf("want an error with %q, got %v", part, err)
		}
	}
}

func TestALoadedGameGoesOnAlike(t *testing.T) {
	first := arena(t, "/fight", "hit c", "/lua kept = {1, {x = 'e\u0301'}, ('é'):sub(1, 1)}", "/say e\u0301 <&>", "hit d", "dare a", "/hurt b 1d4", "no", "/undo")
	second := sit(t, host.Config{Load: first.saved()}).shows("Loaded", "dares").asks("a")
	second.keepsPaceWith(first, "/log 100", "/why", "/redo", "/undo", "yes", "/lua print(#kept[2].x, kept[3]:byte())", "/reseed", "hit a", "/undo 9", "/log", "/redo 9", "hit c")
	if a, b := mustRead(t, first.saved()), mustRead(t, second.saved()); a != b {
		t.Errorf("their saves differ:\n%s\n%s", a, b)
	}
}

func TestBrokenUTF8InNamesSurvivesASave(t *testing.T) {
	const draw = `/lua print(game:random(1000000, half), game:random(1000000, other))`
	first := arena(t, `/lua half, other = ("épée"):sub(1, 1), ("œil"):sub(1, 1)`, draw,
		`/lua twin = game:spawn(a.definition, { id = "x" .. half }); a.name = { en = half, fr = other }; kept = game:text("{1}", half)`,
		`/lua print(game:ask(a, "Which?", { half, other }):byte()) print(game:ask(a, "And?", { half, other }):byte())`, "2")
	path := first.saved()
	if _, err := replayed(host.Config{Load: path}); err != nil {
		t.Error(err)
	}
	sit(t, host.Config{Load: path}).keepsPaceWith(first, "1", draw, `/lua print(twin.id:byte(1, -1)) print(tostring(a.name):byte(1, -1))`)
}

func TestFiftyUndoPointsSurvive(t *testing.T) {
	at := arena(t)
	for i := range 70 {
		at.play(fmt.Sprint("/set a.strength ", i+1))
	}
	at.play("/save", "/load arena").refuses("/undo 51", "Only 50").play("/undo 50").has("a.strength", 20).
		play("/save", "/load arena-2", "/redo 50").has("a.strength", 70)
}

func TestSavesGoByNameOrPath(t *testing.T) {
	at := arena(t, "/sauver Soirée d’été", "/set a.hp 3", "/save", "/set a.hp 1", "/charger soiree d'ete").has("a.hp", 3)
	at.play("/sauvegardes").shows("Soirée d’été: ").refuses("/load soire_d_ete", "Did you mean").refuses("/save arena.lua", "pack")
	if _, names := at.Complete("/load so"); !slices.Equal(names, []string{"Soirée d’été"}) {
		t.Errorf("completes to %q", names)
	}
	t.Chdir(t.TempDir())
	for _, path := range []string{"here.json", "here.sav", "./bare", "new folder/deep"} {
		at.play("/save "+path, "/load "+path)
		mustRead(t, path)
	}
	at.refuses("/save here.json/below", "Could not write")
}

func TestLoadingReplacesAnotherGameOrNone(t *testing.T) {
	path := arena(t, "/set a.hp 4").saved()
	for _, game := range []string{"", "painkiller"} {
		sit(t, host.Config{Game: game}).play("/load "+path).has("a.hp", 4).play("/undo").has("a.hp", 10)
	}
	_, _, err := host.Start(host.Config{Game: "painkiller", Load: path, Lang: "en"})
	failsWith(t, err, "a game of arena")
}

func TestASaveThatAPersonSavedAgainLoads(t *testing.T) {
	at := arena(t, "/give a golden_sword", "/fight", "dare c")
	path := at.saved()
	content := mustRead(t, path)
	var tree any
	if err := json.Unmarshal([]byte(content), &tree); err != nil {
		t.Fatal(err)
	}
	sorted, _ := json.MarshalIndent(tree, "", "\t")
	var wide bytes.Buffer
	_ = binary.Write(&wide, binary.LittleEndian, utf16.Encode([]rune("\uFEFF"+content)))
	for name, variant := range map[string]string{
		"BOM and CRLF": "\uFEFF" + strings.ReplaceAll(content, "\n", "\r\n"), "sorted and reindented": string(sorted), "UTF-16": wide.String(),
	} {
		if sit(t, host.Config{Load: mustWrite(t, path, variant)}).position() != at.position() {
			t.Errorf("%s: another game", name)
		}
		if _, err := replayed(host.Config{Load: path}); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestABadSaveIsRefusedByName(t *testing.T) {
	at := arena(t, "/fight", "hit c")
	path := at.saved()
	good := mustRead(t, path)
	edited := func(from, to string) string { return strings.Replace(good, from, to, 1) }
	at.play("hit d", "/export a "+path)
	for _, bad := range [][2]string{
		{mustRead(t, path), "/import"}, {"", "cut short"}, {good[:20], "cut short"}, {good[:len(good)/2], "cut short"}, {good[:len(good)-3], "cut short"},
		{"Dear diary", "not a save"}, {`{"format": 1}`, "not a save"}, {"[1]", "not a save"}, {"null", "not a save"},
		{edited(`"format": 2`, `"format": 3`), "newer"}, {`{"format": 7, "snapshot": 3}`, "newer"},
		{edited(`"packs":`, `"packs"`), "game.json:5"}, {good + "}", "damaged"},
		{strings.TrimRight(good, "}\n") + ",\n}\n", "remove that comma"}, {edited(`"seed":"1"`, `"seed":["1",]`), "remove that comma"},
		{strings.TrimRight(good, "}\n") + "]", "damaged"}, {good + ",", "damaged"}, {strings.TrimRight(good, "}\n") + ",", "cut short"},
		{edited(`"seed":"1"`, `"seed":1`), "damaged"}, {edited(`"round":1`, `"round":"x"`), `"round"`},
		{edited(`"n":2,`, `"n":2000000000,`), "entities"}, {edited(`"actor":`, `"actor":9`), "flow"},
		{edited("fighter:brute", "fighter:ogre"), "fighter:ogre"}, {edited(`"game":"arena"`, `"game":"chess"`), "chess"},
		{edited(`"table":{`, `"table":{"variables":[`+strings.Repeat("0,", 4_000_000)+"0],"), "4 million"},
		{edited(`"undo": [`, `"undo": [`+strings.Repeat("{},", 2000)), "undo"},
	} {
		at.refuses("/load "+mustWrite(t, path, bad[0]), bad[1]).refuses("/load "+path, path)
	}
	if err := os.Truncate(path, 64<<20+1); err != nil {
		t.Fatal(err)
	}
	at.refuses("/load "+path, "64 MiB").play("/undo").has("d.hp", 10)
}

const luckyCharm = `charm "lucky" { modifies = { strength = 1 } }`

// withCharm saves a game beside a pack that it needs, and gives their folder.
func withCharm(t *testing.T) (folder string) {
	folder = filepath.Join(t.TempDir(), "evening")
	arena(t, "/fight", "/pack "+mustWrite(t, folder+"/charms.lua", luckyCharm), "/give a lucky", "hit c", "/save "+folder+"/saves/game.json")
	return folder
}

func TestASaveFindsItsPacksAgain(t *testing.T) {
	folder := withCharm(t)
	t.Chdir(t.TempDir())
	mustMove(t, folder, "moved")
	sit(t, host.Config{Load: "moved/saves/game.json"}).has("a.strength", 11)

	mustMove(t, "moved/charms.lua", "renamed.lua")
	sit(t, host.Config{Game: "painkiller"}).refuses("/load moved/saves/game.json", "its pack charms is missing")
	more := mustWrite(t, "more.lua", `charm "spare" {}`)
	sit(t, host.Config{Load: "moved/saves/game.json", Packs: []string{"renamed.lua", more}}).has("a.strength", 11).play("/give a spare")

	mustWrite(t, filepath.Join(host.Home(), "packs/arena/charms.lua"), luckyCharm)
	sit(t, host.Config{Load: "moved/saves/game.json"}).has("a.strength", 11)
}

func TestASaveOpensAfterItsContentWasEdited(t *testing.T) {
	folder := withCharm(t)
	path := folder + "/saves/game.json"
	mustWrite(t, folder+"/charms.lua", strings.Replace(luckyCharm, "1", "5", 1))
	at := sit(t, host.Config{Load: path}).shows("Changed since this save", "charms").has("a.strength", 15).play("/undo 2").has("a.strength", 10)
	mustWrite(t, folder+"/charms.lua", `charm "other" {}`)
	at.refuses("/load "+path, "charm:lucky")
	mustWrite(t, folder+"/charms.lua", `charm "lucky" {`)
	at.refuses("/load "+path, "charms.lua:1")
}

func TestReplayFollowsPacksAndStopsWhereTheyChanged(t *testing.T) {
	folder := withCharm(t)
	config := host.Config{Load: folder + "/saves/game.json"}
	if shown, err := replayed(config); err != nil || !strings.Contains(shown, "> hit c\n") || !strings.Contains(shown, "matches") {
		t.Fatal(shown, err)
	}
	mustWrite(t, folder+"/charms.lua", luckyCharm+" -- harmless")
	_, err := replayed(config)
	failsWith(t, err, "content changed", "charms", "the same way")

	sit(t, config).play("hit d", "/save "+folder+"/later.json")
	_, err = replayed(host.Config{Load: folder + "/later.json"})
	failsWith(t, err, "entry 10 of 11", "content changed here (charms)")

	mustWrite(t, folder+"/charms.lua", `charm "lucky" { on_strikes = function(_, blow) blow.amount = 0 end }`)
	_, err = replayed(config)
	failsWith(t, err, "(hit c)", "content changed (charms)")
}

func TestReplayStopsAtTheFirstDifference(t *testing.T) {
	path := arena(t, "/fight", "hit c", "/set a.hp 3", "wait").saved()
	good := mustRead(t, path)
	shown, err := replayed(host.Config{Load: mustWrite(t, path, strings.Replace(good, `"value":3`, `"value":4`, 1))})
	if failsWith(t, err, "entry 8 of 9 (/set a.hp 3)", "difference"); strings.Contains(shown, "> wait") {
		t.Error("it went on")
	}
	_, err = replayed(host.Config{Load: mustWrite(t, path, strings.Replace(good, `"hp":3`, `"hp":4`, 1))})
	failsWith(t, err, "snapshot")
}

// A game that is often saved and loaded leaves a journal that one unbroken game can follow.
func TestRandomGamesReplay(t *testing.T) {
	eachGame(t, func(t *testing.T, game string) {
		at := sit(t, host.Config{Game: game})
		n := newNoise(at, 3)
		for i := range 400 {
			if at.send(n.line()); at.last.Over != "" {
				at.play("/undo")
			}
			if i%40 == 0 {
				at.Session = sit(t, host.Config{Load: at.saved()}).Session
			}
		}
		if _, err := replayed(host.Config{Load: at.saved()}); err != nil {
			t.Error(err)
		}
	})
}
