package session_test

import (
	"fmt"
	"strings"
	"testing"

	"rulehost/host/internal/budget"
	"rulehost/host/internal/gametest"
	"rulehost/host/internal/session"
)

// toil(n) is charged as n million instructions and takes no time, which keeps these tests quick.
const toil = `local word = ("x"):rep(1e6)
	local function toil(millions) for _ = 1, millions do game:was_removed(nil, word) end end
`

const hoard = `patch.kind "game" { fields = { bag = { "list", "Kept." } } }
`

// endlessFight has bots fight until something stops them, and gives what the GM is told.
func endlessFight(t *testing.T, eachTurn string) (table, string) {
	t.Helper()
	at := open(t, toil+hoard+`remove.action "strike"
		rule "each" { on_turn_end = function() `+eachTurn+` end }`, session.Opening{Game: gametest.Path})
	return at, at.play(at.owner, "/spawn rat", "/control ann auto", "/control bob auto", "/fight")
}

func TestARunawayEndsItsCommandAndLeavesAGameThatLoads(t *testing.T) {
	const tooLarge, overworked = "more than 8 MiB", "used up the budget of one command"
	for eachTurn, want := range map[string]string{
		`toil(4)`:                                           overworked + " with nobody asked: a handler is probably doing too much at each turn. It ran out at yard/extra.lua:2",
		`game:rehearse(toil, 4 + math.random())`:            overworked,
		`game:imagine(0.5, toil, 6)`:                        overworked,
		`game:say(word)`:                                    overworked,
		`game.bag[#game.bag + 1] = word`:                    "yard/extra.lua:5: The game would hold " + tooLarge,
		`game:random(2, word .. math.random(1e6))`:          tooLarge,
		`game:spawn("rat", { wish = word }).benched = true`: tooLarge,
	} {
		at, said := endlessFight(t, eachTurn)
		if !strings.Contains(said, want) {
			t.Errorf("%s gave %.300q", eachTurn, said[max(len(said)-300, 0):])
		}
		if strings.Contains(eachTurn, "bag") {
			at.play(at.owner, "/save full", "/load full", "/lua game.bag = {}")
		}
	}
}

func TestWhatLeavesTheGameMakesRoomInIt(t *testing.T) {
	at := open(t, "", session.Opening{Game: gametest.Path})
	at.play(at.owner, `/lua for i = 1, 8 do game:spawn("rat").wish = (","):rep(1e6) end`)
	at.refuses(at.owner, `/lua kept = ("x"):rep(1e6)`, session.Refused, "more than 8 MiB")
	at.play(at.owner, "/save commas", "/load commas", "/remove rat", `/lua kept = ("x"):rep(1e6)`)
}

func TestAFullLogRefusesMoreUntilItIsSavedAndLoaded(t *testing.T) {
	const talk = `/lua local line = ("x"):rep(1e6) for i = 1, 4 do game:say(line) end`
	at := open(t, "", session.Opening{Game: gametest.Path})
	for range 16 {
		if reply := at.Send(at.owner, "", talk); reply.Err != nil {
			t.Fatal(reply.Err)
		}
	}
	at.refuses(at.owner, talk, session.Faulty, "more than 64 MiB")
	if said := at.play(at.owner, "/save full"); !strings.Contains(said, "oldest history was left out") {
		t.Errorf("/save says %q", said)
	}
}

func TestAllSeatsShareOneBudgetToBeShownTheGame(t *testing.T) {
	at, alice, bruno := yard(t, toil+`patch.ruleset "yard" { status = function(who) if who.side == "foes" then toil(6) end return { notes = { "fine" } } end }
		for i = 1, 200 do action("spin" .. i) { during = "both", forbid = function() toil(6) end, run = function() end } end
		action "last" { during = "both", forbid = function() end, run = function() end }`)
	at.play(at.owner, "/spawn rat 50", "/spawn ann")
	for _, seat := range []*session.Seat{alice, bruno, at.owner} {
		creatures, options := at.View(seat).Status().Creatures, at.Ask(seat).Question.Options
		if len(creatures[len(creatures)-1].Notes) != 1 || options[len(options)-1].ID != "last" {
			t.Errorf("%q is not shown what sound scripts say after the runaways", seat.Name)
		}
	}
	if first := at.View(at.owner).Status().Creatures[2]; !strings.Contains(first.Warning.EN, "with those before it") {
		t.Errorf("the last seat paid for a whole loop again: %q", first.Warning)
	}
}

func TestASimulationStopsPayingForOneLoop(t *testing.T) {
	at := open(t, toil+`rule "each" { on_turn_end = function() toil(6) end }`, session.Opening{Game: gametest.Path})
	at.play(at.owner, "/spawn rat", "/fight")
	played := at.send(at.owner, "/sim 1000").Lines[0].Block.(session.Simulation).Result
	if played.Runs < 100 || played.Runs > 200 {
		t.Errorf("%d runs were played", played.Runs)
	}
}

func TestUndoGoesLessFarBackWhenEachPointIsLarge(t *testing.T) {
	at := open(t, hoard, session.Opening{Game: gametest.Path})
	at.play(at.owner, `/lua game.bag = { 0, ("x"):rep(1e6), ("y"):rep(1e6) }`)
	for i := range 12 {
		at.play(at.owner, fmt.Sprint("/lua game.bag[1] = ", i))
	}
	at.refuses(at.owner, "/undo 12", session.Refused, "Only 8 can be undone")
	if at.play(at.owner, "/undo 8"); !strings.Contains(at.play(at.owner, `/lua "is " .. game.bag[1]`), "is 3") {
		t.Error("undo went to the wrong point")
	}
}

func TestAHintInACrowdSaysSo(t *testing.T) {
	at := open(t, toil+`patch.action "wave" { run = function() toil(6) end } remove.action "strike"`, session.Opening{Game: gametest.Path})
	at.play(at.owner, "/spawn rat 120", "/fight")
	at.refuses(at.owner, "/hint", session.Refused, "With 122 creatures in play")
}

func TestOddsAreChargedWhenTheyAreWorkedOut(t *testing.T) {
	g := gametest.Start(t, "")
	cost := func() int {
		shared := budget.ForPlay()
		g.Within(&shared, func() { gametest.Must(t, g.Steps.Do(gametest.Console(`game:odds("30d30kh15")`))) })
		return shared.Used()
	}
	if first, again := cost(), cost(); first < 100_000 || again > 5000 {
		t.Errorf("they cost %d, then %d", first, again)
	}
}
