package server_test

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"rulehost/host"
	"rulehost/repl"
	"rulehost/repl/internal/wire"
)

func TestAWaitingViewHasOnlyWhatIsNew(t *testing.T) {
	at := serveYard(t, repl.Sharing{GM: true})
	alice, bruno := at.join("Alice", "/claim ann", "/say Hello."), at.join("Bruno", "/claim bob")
	before, came := bruno.view(), make(chan wire.View)
	go func() {
		var view wire.View
		bruno.must(after(before.Version), nil, &view)
		came <- view
	}()
	alice.play("wave")
	view := <-came
	if said := logOf(view); !strings.Contains(said, "Ann waves.") || strings.Contains(said, "Hello") || view.Rewritten || view.Ask.Who != "bob" {
		t.Errorf("after a move: %q, %+v", said, view.Ask)
	}
	at.as("gm").play("/undo")
	if bruno.must(after(view.Version), nil, &view); !view.Rewritten || strings.Contains(logOf(view), "waves") || !strings.Contains(logOf(view), "Hello") {
		t.Errorf("after an undo: rewritten is %v, with %q", view.Rewritten, view.Log)
	}
}

func TestOfTapsAtOnceOneIsPlayed(t *testing.T) {
	for name, id := range map[string]func(int) string{"two taps": func(n int) string { return fmt.Sprint(n) }, "one tap sent again": func(int) string { return "same" }} {
		at := serveYard(t, repl.Sharing{})
		alice := at.join("Alice", "/claim ann", "/claim bob")
		ask := alice.view().Ask.ID
		var taps sync.WaitGroup
		var played atomic.Int32
		for n := range 8 {
			taps.Go(func() {
				if view := alice.send(wire.Send{Line: "wave", Ask: ask, ID: id(n)}); view.OK {
					played.Add(1)
				} else if view.Reason != host.Stale {
					t.Errorf("%s: told %q", name, view.Error)
				}
			})
		}
		taps.Wait()
		if waves, told := strings.Count(logOf(alice.view()), "waves."), played.Load(); waves != 1 || (told == 1) != (name == "two taps") {
			t.Errorf("%s: %d were played, and %d were told so", name, waves, told)
		}
	}
}

func TestAResumedTableKeepsItsLinksSeatsAndMoves(t *testing.T) {
	at := serveYard(t, repl.Sharing{GM: true})
	alice, move := at.join("Alice", "/claim ann", "/claim bob", "/lang fr"), wire.Send{Line: "wave", ID: "first"}
	at.as("gm").play("/lock", "/whisper ann The rat lies.")
	before := alice.send(move)
	// The store is copied as it stands, which is all that a killed process leaves.
	left := copyOf(t, at.store)
	at.stop()

	config := yardConfig(left)
	config.Game = ""
	alice.table = serve(t, config, repl.Sharing{Resume: true})
	if fmt.Sprint(alice.Keys) != fmt.Sprint(at.Keys) {
		t.Error("the keys have changed")
	}
	if again := alice.send(move); !again.OK || again.Ask.ID != before.Ask.ID {
		t.Errorf("sent again: %q at %+v", again.Error, again.Ask)
	}
	var view wire.View
	alice.must(after(before.Version), nil, &view)
	if said := logOf(view); !view.Rewritten || strings.Count(said, "waves.") != 1 || !strings.Contains(said, "The rat lies.") ||
		view.Seat.Lang != "fr" || len(view.Seat.Plays) != 2 || !view.Table.Locked || !view.Table.GM {
		t.Errorf("resumed as %+v at %+v, with %q", view.Seat, view.Table, said)
	}
}

func TestSecretsChangeNoByteOfAPlayersView(t *testing.T) {
	var seen [2][]byte
	for i, secrets := range [][]string{nil, {"/note A trap.", "/whisper bob Run.", "/secret /roll 1d20", "/set rat.hp 700", "/spawn rat as=Zork unseen=true"}} {
		at := serveYard(t, repl.Sharing{GM: true})
		alice, watcher := at.join("Alice", "/claim ann"), at.as("watch")
		at.join("Bruno", "/claim bob")
		for _, line := range append([]string{"/set rat.hp 800"}, secrets...) {
			alice.view()
			watcher.view()
			at.as("gm").play(line)
		}
		for _, guest := range []caller{alice, watcher} {
			for _, route := range []string{"view", "complete?line=/info+", "catalogue"} {
				_, answer := guest.call(route, nil)
				seen[i] = append(seen[i], answer...)
			}
		}
		if notes := at.as("gm").view().Notes; !strings.Contains(fmt.Sprint(notes), "prince") {
			t.Errorf("the GM's notes are %q", notes)
		}
	}
	if !bytes.Equal(seen[0], seen[1]) || bytes.Contains(seen[0], []byte("prince")) {
		t.Errorf("without secrets:\n%s\nwith them:\n%s", seen[0], seen[1])
	}
}

func TestEachSeatHasItsOwnLanguage(t *testing.T) {
	at := serveYard(t, repl.Sharing{})
	var joined struct{ Key string }
	at.as("join", "Accept-Language", "de, fr-CA;q=0.8, en;q=0.5").must("join", `{"name": "Chloé"}`, &joined)
	television, changed := at.as("watch", "Rulehost-Screen", "one"), at.as("watch", "Rulehost-Screen", "two")
	changed.play("/lang fr")
	for want, guests := range map[string][]caller{"La remise": {{table: at, key: joined.Key}, changed}, "The shed": {at.join("Alice"), television}} {
		for _, guest := range guests {
			if view := guest.view(); !strings.Contains(logOf(view), want) {
				t.Errorf("%+v reads %q", view.Seat, view.Log)
			}
		}
	}
}

func TestAnAbsentPlayerIsStoodInFor(t *testing.T) {
	at := serveYard(t, repl.Sharing{GM: true})
	at.join("Alice", "/claim ann")
	bruno := at.join("Bruno", "/claim bob")
	bruno.isRefused("ann: wave", "/control ann auto")
	at.as("gm").play("wave")
	bruno.play("wave")

	at = serveYard(t, repl.Sharing{})
	at.join("Alice", "/claim ann")
	if view := at.join("Bruno", "/claim bob").play("/control ann auto"); view.Ask.Who != "bob" {
		t.Errorf("with no GM, a bot did not stand in: %+v", view.Ask)
	}
}

func TestPlayersAnswerAScriptsErrorWhenThereIsNoGM(t *testing.T) {
	at := serveYard(t, repl.Sharing{})
	alice := at.join("Alice", "/claim ann", "/claim bob")
	at.as("gm").play("/give bob jinx")
	halted := alice.send(wire.Send{Line: "wave"})
	if halted.Ask == nil || halted.Ask.Waiting || len(halted.Ask.Options) < 2 {
		t.Fatalf("the player is asked %+v", halted.Ask)
	}
	if view := alice.play("skip"); view.Ask.ID == halted.Ask.ID {
		t.Errorf("play did not go on: %+v", view.Ask)
	}
	if notices := at.as("gm").view().Notices; !strings.Contains(fmt.Sprint(notices, at.as("gm").view().Log), "jinxed") {
		t.Errorf("the GM's link is told %q", notices)
	}
}

func TestLookAheadHoldsUpNobody(t *testing.T) {
	at := serveYard(t, repl.Sharing{GM: true})
	gm, alice := at.as("gm"), at.join("Alice", "/claim ann")
	ended := make(chan wire.View, 2)
	for range 2 {
		go func() {
			var view wire.View
			if status, answer := gm.call("send", wire.Send{Line: "/sim 1000000"}); status == http.StatusOK {
				view.Error = string(answer)
			}
			ended <- view
		}()
	}
	// One of the two is refused because the other is running.
	if first := <-ended; !strings.Contains(first.Error, "still being worked out") {
		t.Fatalf("the first to end gave %.300s", first.Error)
	}
	if alice.play("wave"); len(ended) > 0 {
		t.Error("the move waited for the simulation")
	}
}

func TestPainkillerIsPlayedByTwo(t *testing.T) {
	at := serve(t, host.Config{Game: "painkiller", Encounter: "duel", Seed: "3", Store: new(host.MemoryStore)}, repl.Sharing{})
	players := []caller{at.join("Alice", "/claim player"), at.join("Bruno", "/claim enemy")}
	var moves [2]int
	for view := players[0].view(); view.Over == "" && moves[0]+moves[1] < 80; {
		turn := map[string]int{"player": 0, "enemy": 1}[view.Ask.Who]
		players[1-turn].isRefused("attack")
		view = players[turn].play("attack")
		moves[turn]++
	}
	if over := players[1].view().Over; over == "" || min(moves[0], moves[1]) == 0 {
		t.Errorf("after %v moves it is %q", moves, over)
	}
}

func TestATerminalJoinsByTheLink(t *testing.T) {
	at := serveYard(t, repl.Sharing{GM: true})
	at.as("gm").play("/whisper bob Not for Ann.", "/whisper ann For Ann.")
	var out strings.Builder
	if err := repl.Join(at.Links["join"], "Alice", "en", repl.Streams{In: strings.NewReader("/claim ann\nwave\n/log\n"), Out: &out, Err: &out}); err != nil {
		t.Fatal(err)
	}
	if said := out.String(); !strings.Contains(said, "Ann waves.") || !strings.Contains(said, "For Ann.") || strings.Contains(said, "Not for") {
		t.Error(said)
	}
	for link, want := range map[string]string{at.Links["join"] + "x": "does not work", at.URL: "link", at.Links["join"]: "Alice"} {
		if err := repl.Join(link, "Alice", "en", repl.Streams{In: strings.NewReader(""), Out: io.Discard}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", link, err, want)
		}
	}
}
