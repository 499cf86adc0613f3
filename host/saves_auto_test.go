package host_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"rulehost/host"
)

func autosaving(t testing.TB) *table {
	t.Helper()
	return sit(t, host.Config{Game: "testdata/arena", Options: []string{"control=manual"}, Autosave: true}).play("/spawn brute as=a side=party")
}

func unfinished() string {
	name, _ := host.LastUnfinished("en")
	return name
}

func resumed(t testing.TB, name string) *table {
	t.Helper()
	return sit(t, host.Config{Load: name, Autosave: true})
}

func autoFiles(extension string) []string {
	paths, _ := filepath.Glob(filepath.Join(host.Home(), "saves", "auto", "*"+extension))
	return paths
}

func TestGamesOpenAtOnceKeepTheirOwnAutosaves(t *testing.T) {
	t.Setenv("RULEHOST_HOME", t.TempDir())
	original := autosaving(t)
	name := unfinished()
	one := resumed(t, name).play("/set a.hp 1")
	resumed(t, name).play("/set a.hp 2")
	original.play("/set a.hp 3")
	one.play("/set a.hp 4")
	total := 0.0
	for _, path := range autoFiles(".json") {
		total += resumed(t, path).Entities()["a"]["hp"].(float64)
	}
	if original.play("/saves").shows(name); total != 2+3+4 {
		t.Errorf("the saves hold %v HP in all", total)
	}
}

func TestOnlyUnfinishedGamesAreOffered(t *testing.T) {
	t.Setenv("RULEHOST_HOME", t.TempDir())
	const end = `/lua game:finish("won")`
	autosaving(t).play("/save friday")
	first := unfinished()
	sit(t, host.Config{Game: "testdata/arena", Autosave: true}).play("/status")
	if resumed(t, first).play("/log"); first == "" || unfinished() != first {
		t.Fatalf("games that were only looked at turned %q into %q", first, unfinished())
	}
	resumed(t, "friday").play("/set a.hp 2")
	if resumed(t, unfinished()).has("a.hp", 2).play(end); unfinished() != "" {
		t.Fatalf("%s is still offered", unfinished())
	}
	autosaving(t)
	kept := unfinished()
	for range 15 {
		autosaving(t).play(end)
	}
	if count := len(autoFiles(".json")); count > 12 || unfinished() != kept {
		t.Errorf("%d files are left, and %q is offered in place of %q", count, unfinished(), kept)
	}
}

func TestAFailedAutosaveIsToldAndPlayGoesOn(t *testing.T) {
	t.Setenv("RULEHOST_HOME", t.TempDir())
	obstacle := mustWrite(t, filepath.Join(host.Home(), "saves"), "")
	at := autosaving(t).shows("The automatic save failed", obstacle).play("/set a.hp 2")
	mustMove(t, obstacle, obstacle+".old")
	at.play("/status").shows("automatically again")
	resumed(t, unfinished()).has("a.hp", 2)
}

var longSpeech = "/say " + strings.Repeat("On and on. ", 100)

func TestALongAutosaveLoadsWithOrWithoutItsSideFile(t *testing.T) {
	t.Setenv("RULEHOST_HOME", t.TempDir())
	at := autosaving(t)
	for i := range 330 {
		if at.play(longSpeech + strconv.Itoa(i)); i == 200 {
			at.play("/undo 180") // back into what was sealed
		}
	}
	at.play("/set a.hp 2", "/undo")
	name, side := unfinished(), autoFiles(".past")[0]
	load := func() *table { return sit(t, host.Config{Load: name}) }
	whole := load()
	whole.play("/log 999")
	if _, err := replayed(host.Config{Load: name}); err != nil || whole.output() != at.play("/log 999").output() {
		t.Fatalf("the past is not whole: %v", err)
	}
	if size := len(mustRead(t, autoFiles(".json")[0])); size > 200<<10 {
		t.Errorf("the save itself holds %d bytes", size)
	}

	sealed := mustRead(t, side)
	mustWrite(t, side, sealed+`{"journal": [`) // as a kill would leave it
	load().play("/log 999").shows("on. 0\n")
	mustWrite(t, side, sealed[:len(sealed)/2])
	bare := load().shows("on. 329").play("/redo").has("a.hp", 2).play("/undo 3", "/log 1").shows("on. 327")
	bare.play("/load "+bare.saved(), "/redo", "/log 1").shows("on. 328")
	_, err := replayed(host.Config{Load: name})
	failsWith(t, err, "start of its journal is missing")

	at.play("/say The game under way mends it.")
	load().play("/log 999").shows("on. 0\n")
}

func TestAKillLosesAtMostTheLastCommand(t *testing.T) {
	if os.Getenv("RULEHOST_TEST_PLAYER") != "" {
		at := autosaving(t)
		for i := range 5000 {
			at.play(longSpeech, fmt.Sprint("/set a.strength ", i))
			fmt.Println(i)
		}
		return
	}
	for round := range 5 {
		t.Setenv("RULEHOST_HOME", t.TempDir())
		player := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		player.Env = append(os.Environ(), "RULEHOST_TEST_PLAYER=1")
		out, err := player.StdoutPipe()
		if err != nil || player.Start() != nil {
			t.Fatal("the player did not start", err)
		}
		done := -1
		for lines := bufio.NewScanner(out); lines.Scan(); {
			if done, _ = strconv.Atoi(lines.Text()); done == 1+round*17 {
				time.Sleep(time.Duration(round) * 300 * time.Microsecond)
				_ = player.Process.Kill()
			}
		}
		_ = player.Wait()
		if got := int(resumed(t, unfinished()).Entities()["a"]["strength"].(float64)); got < done || got > done+1 {
			t.Errorf("command %d was answered, and the save holds %d", done, got)
		}
		if _, err := replayed(host.Config{Load: autoFiles(".json")[0]}); err != nil {
			t.Error(err)
		}
	}
}

// crowded is a fight that never ends, with this many commands behind it, each of which writes some lines more in the log.
func crowded(b *testing.B, creatures, commands, moreLines int) (at *table, command func()) {
	b.Setenv("RULEHOST_HOME", b.TempDir())
	at = sit(b, host.Config{Game: "testdata/arena", Options: []string{"control=manual"}, Autosave: true})
	at.play(fmt.Sprintf("/spawn brute %d as=hero side=party max_hp=1000000", creatures/2), fmt.Sprintf("/spawn brute %d as=foe max_hp=1000000", creatures/2), "/fight")
	command = func() {
		if strings.HasPrefix(at.last.Ask.Who, "hero") {
			at.play("hit foe")
		} else {
			at.play("hit hero")
		}
	}
	for range moreLines / 1000 {
		at.play(`/lua for i = 1, 1000 do game:say("{1} looks around for the {2}th time.", hero, i) end`)
	}
	for range commands {
		command()
	}
	return at, command
}

// Run it with -benchtime 500x, so that the game does not grow much while it is measured.
func BenchmarkAutosave(b *testing.B) {
	for _, size := range [][3]int{{50, 500, 0}, {50, 5000, 0}, {200, 500, 100_000}} {
		b.Run(fmt.Sprintf("creatures=%d/commands=%d/more_lines=%d", size[0], size[1], size[2]), func(b *testing.B) {
			at, command := crowded(b, size[0], size[1], size[2])
			var slowest time.Duration
			for b.Loop() {
				slowest = max(slowest, timed(command))
			}
			path := filepath.Join(b.TempDir(), "whole.json")
			for unit, took := range map[string]time.Duration{
				"slowest-ms": slowest,
				"save-ms":    timed(func() { at.play("/save " + path) }),
				"load-ms":    timed(func() { at.play("/load " + path) }),
				"next-ms":    timed(command),
			} {
				b.ReportMetric(took.Seconds()*1000, unit)
			}
			b.ReportMetric(float64(len(mustRead(b, path)))/(1<<20), "MiB")
		})
	}
}

func timed(run func()) time.Duration {
	start := time.Now()
	run()
	return time.Since(start)
}
