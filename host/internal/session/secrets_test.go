package session_test

import (
	"os"
	"strings"
	"testing"

	"rulehost/host/internal/gametest"
	"rulehost/host/internal/session"
	"rulehost/host/internal/text"
)

// replayMatches saves the game, and plays the save again in this very session, which can then only be read.
func (at table) replayMatches() {
	at.Helper()
	at.play(at.owner, "/save replayed")
	gametest.Must(at, at.Replay("replayed", func(session.Reply) error { return nil }))
}

func TestAudiencesOutliveUndoSavesReloadAndReplay(t *testing.T) {
	at, alice, bruno := yard(t, `action "dream" { during = "both", run = function(actor) game:say("She dreams of {wish}.", actor) end }`)
	at.play(at.owner, "/set ann.wish gold", "/whisper ann A draught.", "/note A trap.", "/secret /roll 1d17", "/spawn wolf unseen=true")
	at.play(bruno, "/whisper gm I steal.", "/whisper ann Run.", "/say Hello.")
	at.play(alice, "dream")
	for _, c := range []struct {
		name   string
		change func(table)
	}{
		{"nothing", func(table) {}},
		{"undo", func(at table) { at.play(at.owner, "/undo 9", "/redo 9") }},
		{"reload", func(at table) { at.play(at.owner, "/reload") }},
		{"load", func(at table) { at.play(at.owner, "/save kept", "/game yard", "/load kept") }},
		{"redo", func(at table) { at.play(at.owner, "/undo 9", "/save kept", "/load kept", "/redo 9") }},
		{"replay", table.replayMatches},
	} {
		t.Run(c.name, func(t *testing.T) {
			at := table{t, at.Session, at.owner}
			c.change(at)
			at.onlyReaders("A draught.", alice)
			at.onlyReaders("of gold", alice)
			at.onlyReaders("I steal.", bruno)
			at.onlyReaders("Run.", alice, bruno)
			for _, secret := range []string{"A trap.", "1d17", "Wolf"} {
				at.onlyReaders(secret)
			}
			if log := at.log(at.part("watcher")); !strings.Contains(log, "She dreams of ?.") || !strings.Contains(log, "Bruno: Hello.") {
				t.Errorf("a watcher reads:\n%s", log)
			}
		})
	}
}

func TestTheWorkingsInASaveOfTheFirstFormatStayTheGMs(t *testing.T) {
	saved, err := os.ReadFile("testdata/format1.json")
	gametest.Must(t, err)
	files := gametest.Files("")
	gametest.Must(t, files.Write("old.json", saved))
	s := session.New(files, text.English, "")
	at := table{t, s, s.Seats.Owner}
	for _, lines := range [][]string{{"/load old.json"}, {"/undo"}, {"/redo", "/save new", "/load new"}} {
		at.play(at.owner, lines...)
		for _, working := range []string{"easy fight", "17", "Ssh", "shaken"} {
			at.onlyReaders(working)
		}
		if log := at.log(at.part("watcher")); !strings.Contains(log, "The door creaks.") {
			t.Errorf("after %v, a watcher has lost the story:\n%s", lines, log)
		}
	}
}

func TestPlayersLookUpNoEncounterAndNoFoeThatTheyHaveNotMet(t *testing.T) {
	at, alice, _ := yard(t, "")
	at.play(at.owner, "/spawn rat", "/spawn wolf unseen=true", "/info wolf", "/info camp")
	at.play(alice, "/info rat")
	for _, line := range []string{"/info wolf", "/info camp", "/sheet wolf", "/whisper wolf Hello.", "/claim wolf"} {
		at.refuses(alice, line, session.Refused, "")
	}
	at.play(at.owner, "/reveal wolf", "/remove wolf")
	at.play(alice, "/info wolf")
}
