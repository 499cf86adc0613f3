package scripts_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestPainkillerTellsThePlayerWhatHeNeeds(t *testing.T) {
	const source = `capsule "jab" { like = "attack", text = "A quick jab." }`
	for _, c := range []struct{ encounter, lines, want string }{
		{"duel", "/give player jab|/turn player", "A quick jab."},
		{"duel", "/hurt enemy 20", "can Relieve for 17 on average"},
		{"run", "/hurt enemy 99", "falls."},
		{"run", "/hurt enemy 99", "You are at 2 × 6 = 12."},
	} {
		session, err := start(t, "painkiller", c.encounter, source)
		if err != nil {
			t.Fatal(err)
		}
		var shown string
		for line := range strings.SplitSeq(c.lines, "|") {
			reply := session.Send(line)
			shown = fmt.Sprint(reply.Log, reply.Ask, session.Status())
		}
		if !strings.Contains(shown, c.want) {
			t.Errorf("%s: %q is missing from %s", c.lines, c.want, shown)
		}
	}
}
