package page_test

import (
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"rulehost/host"
	"rulehost/repl"
)

// seated is a player in a duel that will last.
func seated(t *testing.T) (*table, *screen) {
	t.Helper()
	at := serve(t, host.Config{Game: "painkiller", Encounter: "duel"}, repl.Sharing{})
	at.gm("/set enemy.max_hp 500", "/heal enemy 500")
	ann := open(t, phone, at.link("join")).joinAs("Ann")
	ann.tap(".choice", "Player")
	ann.sees(".choice", "Attack")
	return at, ann
}

// hasOnce waits for all that has been played to reach the log, and checks that each of some lines is there once.
func hasOnce(at *table, s *screen, lines ...string) {
	at.t.Helper()
	mark := time.Now().Format(time.RFC3339Nano)
	at.gm("/say " + mark)
	s.sees(".log", mark)
	for _, line := range lines {
		if log := s.log(); strings.Count(log, line) != 1 {
			at.t.Errorf("%q is not there exactly once:\n%s", line, log)
		}
	}
}

func TestAPhoneComesBackToItsSeat(t *testing.T) {
	at, ann := seated(t)
	ann.until(`location.hash === ""`)
	ann.do(chromedp.Reload())
	ann.sees(".card.mine", "Player")
	eval[bool](ann, "sessionStorage.clear(); true")
	ann.do(chromedp.Navigate("about:blank"), chromedp.Navigate(at.link("join")))
	ann.sees(".card.mine", "Player")

	at.cut()
	ann.sees(".banner", "Cut off")
	at.gm("/say While you were away.")
	ann.tap(".choice", "Attack")
	at.down.Store(false)
	ann.seesNo(".banner", "")
	ann.sees(".log", "Player attacks.")
	hasOnce(at, ann, "While you were away.", "Player attacks.")

	// The server dies after playing a line, and before its reply arrives.
	at.deaf.Store(true)
	ann.command("/say Once only.")
	for start := time.Now(); at.lost.Load() < 2 && time.Since(start) < patience; {
		time.Sleep(10 * time.Millisecond)
	}
	at.cut()
	left := at.crash()
	ann.sees(".banner", "Cut off")
	at.start(host.Config{Store: left, Lang: "en"}, repl.Sharing{Resume: true})
	at.deaf.Store(false)
	at.down.Store(false)
	ann.seesNo(".banner", "")
	ann.tap(".choice", "Shield")
	ann.sees(".log", "Player braces.")
	hasOnce(at, ann, "While you were away.", "Player attacks.", "Once only.", "Player braces.")
}

func TestOneAnswerForEachQuestion(t *testing.T) {
	at, ann := seated(t)
	// Both taps come from the page itself, so that a busy machine cannot hold the second one back.
	x, y := ann.place(".choice", "Attack")
	eval[bool](ann, `new Promise((resolve) => {
		const tap = () => document.elementFromPoint(%s, %s).closest("button")?.click();
		new MutationObserver((_, observer) => { observer.disconnect(); tap(); resolve(true) }).observe(find(".dock"), { childList: true });
		tap();
		tap();
	})`, x, y)
	ann.place(".choice", "Attack")
	hasOnce(at, ann, "Player attacks.")

	at.cut()
	ann.sees(".banner", "Cut off")
	ann.tap(".choice", "Attack")
	at.gm("shield")
	at.down.Store(false)
	ann.sees(".toast", "Too late")
	hasOnce(at, ann, "Player attacks.", "Player braces.")
}

func TestALinkThatLeadsNowhereSaysSo(t *testing.T) {
	at := serve(t, host.Config{Game: "painkiller"}, repl.Sharing{})
	bare, _, _ := strings.Cut(at.link("join"), "#")
	visitor := open(t, lightPhone, bare)
	visitor.sees("main", "Scan the table’s code")
	for _, link := range []string{at.link("join") + "x", bare + "#watch=%E2%80%A6"} {
		visitor.do(chromedp.Navigate("about:blank"), chromedp.Navigate(link))
		visitor.sees("main", "This link does not work")
	}
}

func TestTextStaysText(t *testing.T) {
	const hostile = `<img src=x onerror=alert(1)>(*[`
	pack := `local X = "` + hostile + `"
		kind "thug" { is = "creature", side = "party", fields = {} }
		thug "thug" { name = X, text = X }
		action "poke" { name = X, text = X .. " 50%", during = "fight", run = function(actor)
			game:roll("1d6", actor, X)
			game:say("{name} " .. X, actor)
		end }
		encounter "den" { name = X, text = X, notes = X, foes = { { "thug", side = "foes" } } }
		ruleset "den" { name = X, encounter = "den", party = function() game:spawn("thug") end,
			headline = function() return X end,
			status = function() return { notes = { X }, warning = X } end }`
	files := fstest.MapFS{"den/pack.lua": {Data: []byte(`pack "den" { game = "den" }`)}, "den/game.lua": {Data: []byte(pack)}}
	at := serve(t, host.Config{Game: "./den", Files: files}, repl.Sharing{GM: true})
	player := open(t, phone, at.link("join"))
	player.sees("h1", hostile)
	player.joinAs("<i>Al</i>")
	player.tap(".choice", hostile)
	player.tap(".choice:has(.odds)", hostile)
	player.command("/say " + hostile + strings.Repeat("w", 300))
	gm := open(t, phone, at.link("gm"))
	for _, s := range []*screen{player, gm} {
		for _, part := range []string{"header p", ".card .name", ".card .tag", ".title", ".story", ".roll", ".named", ".talk"} {
			s.sees(part, hostile)
		}
	}
	gm.tap(".for-crown", "")
	gm.sees(".memo-card", hostile)
	gm.sees(".seat", "<i>Al</i>")
	gm.audit("the GM's phone")
	gm.tap(".tool", "Spawn")
	gm.sees("button.pick", hostile)
	gm.press(kb.Escape)
	player.tap(".tool", "Sheet")
	player.sees(".panel h2", hostile)
	for _, s := range []*screen{player, gm} {
		if eval[bool](s, `Boolean(document.querySelector("img, i:not(:empty)")) || find(".log")?.scrollWidth > innerWidth`) {
			t.Errorf("text became markup, or broke out of the log:\n%s", eval[string](s, "document.body.innerHTML"))
		}
	}
}
