package binding_test

import (
	"slices"
	"strings"
	"testing"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/gametest"
	"rulehost/host/internal/state"
)

// action starts the tiny game with an action that runs some Lua, in which ann and bob are known.
func action(t *testing.T, code string) (*engine.Game, engine.Step) {
	t.Helper()
	g := gametest.Start(t, `action "try" { during = "both", run = function() local ann, bob = unpack(game:party()); `+code+` end }`)
	return g, engine.Step{Op: engine.OpAct, Who: g.World.Find("ann").ID, Name: "try"}
}

func TestWhoReadsWhatAScriptSays(t *testing.T) {
	for _, c := range []struct{ code, gm, ann, bob string }{
		{`game:whisper(ann, "Psst, {name}.", ann)`, "Psst, Ann.", "Psst, Ann.", ""},
		{`game:whisper({ ann, bob }, "Psst.")`, "Psst.", "Psst.", "Psst."},
		{`game:whisper("gm", "Psst.")`, "Psst.", "", ""},
		{`game:whisper({}, "Psst.")`, "Psst.", "", ""},
		{`game:note("A trap.")`, "A trap.", "", ""},
		{`print("Debug.")`, "Debug.", "", ""},
		{`game:secretly(bob, function() game:say("In.") end); game:say("Out.")`, "In. Out.", "Out.", "In. Out."},
		{`game:secretly(bob, function() game:whisper(ann, "A."); game:say("B.") end)`, "A. B.", "A.", "B."},
		{`game:say("{1}", game:secretly("gm", function(a, b) return a + b end, 1, 2))`, "3", "3", "3"},
		{`ann.wish, ann.doom = "gold", 7; game:say("{wish} {doom}", ann)`, "gold 7", "gold ?", "? ?"},
		{`ann.wish = "gold"; game:say("<{1}>", game:text("{wish}", ann))`, "<gold>", "<gold>", "<?>"},
		{`game:say("{1} lurks.", game:spawn("wolf", { unseen = true }))`, "Wolf lurks.", "", ""},
		{`game:say("{1}.", { ann, game:spawn("wolf", { unseen = true }) })`, "Ann, Wolf.", "Ann.", "Ann."},
	} {
		g, step := action(t, c.code)
		start := g.World.Log
		gametest.Must(t, g.Steps.Do(step))
		var got []string
		for _, viewer := range []*state.Viewer{nil, gametest.ViewerOf(g.World, "ann"), gametest.ViewerOf(g.World, "bob")} {
			got = append(got, gametest.Heard(g.World, start, viewer))
		}
		if want := []string{c.gm, c.ann, c.bob}; !slices.Equal(got, want) {
			t.Errorf("%s\nthe GM, Ann and Bob read %q, want %q", c.code, got, want)
		}
	}
}

func TestSecretlyKeepsRollsAndQuestions(t *testing.T) {
	g, step := action(t, `game:secretly(bob, function() game:roll("1d6", bob); game:ask(bob, "Steal?", { "yes", "no" }) end)`)
	start := g.World.Log
	gametest.Must(t, g.Steps.Do(step))
	for who, knows := range map[string]bool{"ann": false, "bob": true} {
		viewer := gametest.ViewerOf(g.World, who)
		if heard := gametest.Heard(g.World, start, viewer); (heard != "") != knows || viewer.Hears(g.Questions.Current().For) != knows {
			t.Errorf("%s read %q, and the question is for %v", who, heard, g.Questions.Current().For)
		}
	}
}

func TestANoteShowsByItselfOnlyWhenAPersonRunsTheGame(t *testing.T) {
	g, step := action(t, `game:note("A trap.")`)
	g.World.Table.ManualGM = false
	start := g.World.Log
	gametest.Must(t, g.Steps.Do(step))
	kept := slices.ContainsFunc(g.World.Log.After(start.Len()), func(e *state.Entry) bool { return e.Style == state.Margin })
	if heard := gametest.Heard(g.World, start, nil); heard != "" || !kept {
		t.Errorf("a solo player reads %q; kept for /note: %v", heard, kept)
	}
}

func TestHealthTextIsRoughOnlyForPlayersAndOfFoes(t *testing.T) {
	for rough, want := range map[bool]string{false: "5 HP 20 HP", true: "badly hurt 20 HP"} {
		g, step := action(t, `for _, c in ipairs { game:spawn("rat", { hp = 5 }), ann } do game:say("{1}", game:health_text(c, "{hp} HP", c)) end`)
		g.World.Table.Rough = rough
		start := g.World.Log
		gametest.Must(t, g.Steps.Do(step))
		if player, gm := gametest.Heard(g.World, start, &state.Viewer{}), gametest.Heard(g.World, start, nil); player != want || gm != "5 HP 20 HP" {
			t.Errorf("rough is %v: a player reads %q, and the GM %q", rough, player, gm)
		}
	}
}

func TestDrawEmptiesADeckWhateverItsOrder(t *testing.T) {
	dealt := func(deck string) string {
		g, step := action(t, `local deck = `+deck+`; for _ = 1, 5 do game:say("{1}", game:draw(deck)) end; assert(#deck == 0 and game:draw(deck) == nil)`)
		start := g.World.Log
		gametest.Must(t, g.Steps.Do(step))
		return gametest.Heard(g.World, start, nil)
	}
	one, other := dealt(`{ "a", "b", "c", "d", "d" }`), dealt(`{ "d", "c", "a", "d", "b" }`)
	if cards := slices.Sorted(strings.FieldsSeq(one)); one != other || strings.Join(cards, "") != "abcdd" {
		t.Errorf("two orders dealt %q and %q", one, other)
	}
}

func TestARealCardIsNamedWhenDiceAreReal(t *testing.T) {
	g, step := action(t, `local deck = { "king", "ace", "king" }; local card = game:draw(deck, ann); game:say("{1}, leaving {2}.", card, deck)`)
	gametest.Must(t, g.Steps.Do(engine.Step{Op: engine.OpDice, Name: state.DiceAsk}))
	start := g.World.Log
	gametest.Must(t, g.Steps.Do(step))
	var offered []string
	for _, option := range g.Questions.Current().Options {
		offered = append(offered, option.ID)
	}
	if !slices.Equal(offered, []string{"ace", "king", engine.RollForMe}) || g.Word(g.Questions.Current().Who) != "ann" {
		t.Fatalf("%s is offered %v", g.Word(g.Questions.Current().Who), offered)
	}
	if g.Questions.Answer("queen", false) == nil {
		t.Error("a card that the deck lacks was drawn")
	}
	gametest.Must(t, g.Questions.Answer("ace", false))
	if heard := gametest.Heard(g.World, start, nil); heard != "ace, leaving king, king." {
		t.Errorf("the log says %q", heard)
	}
}
