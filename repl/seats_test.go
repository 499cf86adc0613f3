package repl

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rulehost/host"
)

func TestExpectHidesLooksAtAllOfTheLastReply(t *testing.T) {
	const start = "/game brawl control=manual\n"
	for script, holds := range map[string]bool{
		"/note A trap.\n/expect hides trap":                             false,
		"/note A trap.\n/as hero\n/log\n/expect hides trap":             true,
		"/whisper hero A trap.\n/as hero\n/log\n/expect hides trap":     false,
		"/whisper hero A trap.\n/as watcher\n/log\n/expect hides trap":  true,
		"/spawn rat as=Zork\n/status\n/expect hides zork":               false,
		"/spawn rat as=Zork unseen=true\n/as hero\n/expect hides zork":  true,
		"/set hero.motto Onward\n/status\n/expect hides onward":         false,
		"/status\n/expect hides Hit the foe":                            false,
		"/as watcher\n/expect hides Hit the foe":                        true,
		"/set rat.hp 17\n/as hero\n/expect hides 17":                    false,
		"/show rough\n/set rat.hp 17\n/as hero\n/log\n/expect hides 17": true,
		"strke\n/expect refused\n/expect hides strke":                   false,
		"strke\n/expect hides dragon\n/expect refused":                  true,
		"/expect hides": false,
	} {
		path := write(t, filepath.Join(t.TempDir(), "x.play"), start+script)
		passed, output := runPlay(t, host.Config{Packs: []string{"testdata/brawl"}}, path)
		if passed != holds || !passed && !strings.Contains(output, "expected hides") {
			t.Errorf("%q should hold: %v\n%s", script, holds, output)
		}
	}
}

func TestAsGivesTheKeyboardASeatAndTakesItBack(t *testing.T) {
	replies := playLines(t, brawl, "/note A trap.\n/as rat\nstrike\n/set rat.hp 1\n/as hero\nstrike\n/as nobody\n/as gm\n/set rat.hp 1\n")
	var oks []bool
	for _, reply := range replies {
		oks = append(oks, reply.OK)
	}
	if want := []bool{true, true, true, false, false, true, true, false, true, true}; !slices.Equal(oks, want) {
		t.Fatalf("ok is %v, want %v", oks, want)
	}
	if ask := replies[2].Ask; ask.Who != "hero" || len(ask.Options) != 0 {
		t.Errorf("the rat's player is shown %+v", ask)
	}
	for _, reply := range replies[2:8] {
		if strings.Contains(fmt.Sprint(reply.Log), "trap") {
			t.Errorf("a player reads %v", reply.Log)
		}
	}
}

func TestJSONInputIsRefusedForAnEarlierQuestion(t *testing.T) {
	strike := fmt.Sprintf(`{"line": "1", "ask": %q}`+"\n", playLines(t, brawl, "")[0].Ask.ID)
	replies := playLines(t, brawl, "/say Go.\n"+strike+strike+`{"line": "1"}`+"\n")
	if !replies[2].OK || !replies[4].OK {
		t.Errorf("with the right id: %q; with none: %q", replies[2].Error, replies[4].Error)
	}
	if late := replies[3]; late.OK || !strings.Contains(late.Error, "earlier question") || late.Ask.ID != replies[2].Ask.ID {
		t.Errorf("a late answer gave %+v", late)
	}
}

func TestBracesThatAreNoInputObjectRemainAnAnswer(t *testing.T) {
	const motto = `{"cry": "Onward"}`
	replies := playLines(t, brawl, "shout\n"+motto+"\n1\n")
	if got := replies[3].Entities["hero"]["motto"]; got != motto {
		t.Errorf("the motto is %v", got)
	}
}
