package session_test

import (
	"slices"
	"strings"
	"testing"

	"rulehost/host/internal/session"
)

// leastRoles is written apart from the commands' own table, so that opening one to more people takes two edits.
var leastRoles = map[session.Role]string{
	session.Watcher: "look inventory help status sheet list info log recap why odds lang quit option",
	session.Player:  "auto roll hint say whisper back undo claim",
	session.GM: "redo save bench game reload spawn remove fight encounter turn set give take hurt heal control dice sim rate reseed lua " +
		"note secret hide reveal show seats seat pace next route mark unmark item",
	session.Owner: "load saves export import pack run as join keep records",
}

func TestEachCommandIsRefusedAndCompletedByRole(t *testing.T) {
	for role, part := range map[session.Role]string{session.Owner: "", session.GM: "gm", session.Player: "Alice", session.Watcher: "watcher"} {
		at, _, _ := yard(t, "")
		seat := at.owner
		if part != "" {
			seat = at.part(part)
		}
		var allowed []string
		for least, names := range leastRoles {
			for name := range strings.FieldsSeq(names) {
				// Nonsense for arguments, so that a command that is allowed does little.
				err := at.send(seat, "/"+name+" = =").Err
				if refused := err != nil && err.Reason == session.Forbidden && strings.HasPrefix(err.Error(), "/"+name+" is for"); refused != (role > least) {
					t.Errorf("role %d: /%s gave %v", role, name, err)
				}
				if role <= least {
					allowed = append(allowed, name)
				}
			}
		}
		_, offered := at.Complete(seat, "/")
		for i := range offered {
			offered[i] = strings.Trim(offered[i], "/ ")
		}
		slices.Sort(allowed)
		if slices.Sort(offered); !slices.Equal(offered, allowed) {
			t.Errorf("role %d is offered\n%v, want\n%v", role, offered, allowed)
		}
	}
}

func TestOnlyTheOwnerNamesAPath(t *testing.T) {
	at, alice, _ := yard(t, "")
	gm := at.part("gm")
	for _, line := range []string{"/log out.md", "/sheet ann out.md", "/save out"} {
		at.refuses(gm, line, session.Forbidden, "name a file")
		at.refuses(alice, line, session.Forbidden, "")
		at.play(at.owner, line)
	}
	at.refuses(gm, "/game ./yard", session.Forbidden, "the games are")
	if said := at.play(gm, "/save"); strings.Contains(said, "@store") {
		t.Errorf("a GM is told the path: %s", said)
	}
}

func TestASeatMakesOnlyItsOwnMoves(t *testing.T) {
	at, alice, bruno := yard(t, `option "luck" { type = "integer", default = 0 }`)
	at.refuses(alice, "bob: wave", session.Forbidden, "You do not play Bob")
	at.refuses(alice, "/option luck 3", session.Forbidden, "")
	at.refuses(at.part("watcher"), "ann: wave", session.Forbidden, "watching")
	at.play(at.owner, "/spawn rat", "/fight", "/turn ann")
	at.asks(alice, "ann", true)
	at.asks(bruno, "ann", false)
	for _, line := range []string{"1", "strike rat", "ann: strike rat", "rat: strike ann"} {
		at.refuses(bruno, line, session.Forbidden, "")
	}
	at.play(alice, "strike rat")
}

func TestErrorsAreTypedAndAScriptsIsForTheGM(t *testing.T) {
	at, alice, _ := yard(t, `action "trip" { during = "both", run = function() error("banana") end }
		action "sulk" { during = "both", run = function() game:refuse("Not now.") end }`)
	at.refuses(alice, "sulk", session.Refused, "Not now.")
	if err := at.send(alice, "trip").Err; err == nil || err.Reason != session.Faulty || err.Faults != nil || strings.Contains(err.Error(), "banana") {
		t.Errorf("a player gets %#v", err)
	}
	if said := at.play(at.owner, ""); !strings.Contains(said, "banana") || !strings.Contains(said, "Alice") {
		t.Errorf("the GM is told %q", said)
	}
	if err := at.send(at.owner, "ann: trip").Err; err == nil || err.Reason != session.Faulty || len(err.Faults) != 1 || err.Faults[0].Line != 1 {
		t.Errorf("the GM gets %#v", err)
	}
}
