package session_test

import (
	"strings"
	"testing"

	"rulehost/host/internal/session"
)

func TestAPlayerTakesBackOnlyAHarmlessInputOfTheirOwn(t *testing.T) {
	at, alice, bruno := yard(t, `action "peek" { during = "both", run = function(actor) game:whisper(actor, "{1}", actor.doom) end }
		action "toss" { during = "both", run = function(actor) game:roll("1d2", actor) end }`)
	at.play(alice, "wave")
	at.refuses(bruno, "/undo", session.Forbidden, "nothing to take back")
	at.refuses(alice, "/undo 2", session.Forbidden, "one input at a time")
	if at.play(alice, "/undo"); strings.Contains(at.log(at.owner), "waves") {
		t.Error("Ann's wave is still in the log")
	}
	for _, line := range []string{"toss", "peek", "/roll 1d6"} {
		at.play(alice, line)
		at.refuses(alice, "/undo", session.Forbidden, "rolled or revealed")
	}
	at.play(alice, "wave")
	at.play(bruno, "wave")
	at.refuses(alice, "/undo", session.Forbidden, "nothing to take back")
}

func TestAPlayersUndoKeepsTalkAndWhatTheGMDidInSecret(t *testing.T) {
	at, alice, bruno := yard(t, "")
	at.play(alice, "wave")
	at.play(bruno, "/say Hello.")
	at.play(at.owner, "/note Odd.", "/spawn wolf unseen=true")
	if said := at.play(alice, "/undo"); said != "Taken back: “wave” (Ann)." {
		t.Errorf("Alice is told %q", said)
	}
	if log := at.log(at.owner); strings.Contains(log, "waves") || !strings.Contains(log, "Hello.") || at.Game.World.Find("wolf") == nil {
		t.Errorf("the log is now:\n%s", log)
	}
	at.onlyReaders("Odd.")
	at.replayMatches()
}

func TestAPlayerCannotTakeBackTheRollOfAnother(t *testing.T) {
	at, alice, bruno := yard(t, "")
	at.play(alice, "wave")
	rolled := at.play(bruno, "/roll 3d100")
	if at.send(alice, "/undo"); !strings.Contains(at.log(bruno), rolled) {
		t.Errorf("Bruno's %q is gone from:\n%s", rolled, at.log(bruno))
	}
}
