package host_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFallCostsNobodyATurn(t *testing.T) {
	arena(t, "/set b.side foes", "/set c.side party", "/lua game:fight()", "/lua game:order({ a, b, c, d })", "/turn b", "/set a.hp 1", "/dice 6", "hit a").
		has("a.hp", 0).asks("c").play("/lua game.round").shows("1").
		play("wait").asks("d").play("wait").asks("b").play("/lua game.round").shows("2")
}

func TestRemovingOrJoiningSkipsNobody(t *testing.T) {
	arena(t, "/fight", "wait", "/remove a").asks("b").
		play("/spawn brute as=e side=party", "wait").asks("e").play("wait").asks("c").
		play("/spawn brute as=f side=party", "/remove c").asks("d").play("wait").asks("b").play("wait", "wait").asks("f")
}

func TestTheBenchedSitOut(t *testing.T) {
	arena(t, "/bench b", "/fight", "wait").asks("c").refuses("hit b", "not one of the choices").play("/bench b", "wait", "wait", "wait").asks("b")
}

func TestUntilHisNextTurnHoldsThroughTheChangeOfRound(t *testing.T) {
	arena(t, "/fight", "wait", "/give b braced", "wait", "wait", "wait").asks("a").has("b.strength", 12).
		play("wait").asks("b").has("b.strength", 10)
}

func TestModifiersNeverTouchTheBase(t *testing.T) {
	at := arena(t, "/give a blessed")
	for range 3 {
		at.play("/save blessed", "/load blessed").has("a.strength", 12)
	}
	at.play("/take a blessed").has("a.strength", 10).
		play("/give a blessed", "/lua a.strength = a.strength - 3").has("a.strength", 9).play("/take a blessed").has("a.strength", 7)
}

func TestAnOptionSwitchesAKindOff(t *testing.T) {
	arena(t, "/give a golden_sword", "/heal a 9").has("a.hp", 15).
		play("/option blessings off").has("a.max_hp", 10).has("a.hp", 10).play("/fight", "/dice 2", "hit c").has("c.hp", 8)
}

func TestTheGMKeepsWithinAFieldsBounds(t *testing.T) {
	arena(t).refuses("/set a.courage 3", "from -2 to 2").refuses("/spawn brute courage=-3", "from -2 to 2").
		play("/set a.hp 30").shows("/set a.max_hp").has("a.hp", 10).play("/set a.hp -1").has("a.hp", 0).
		play("/spawn brute hp=30").has("brute.max_hp", 30).
		play("/lua b:apply('blessed', { modifies = { courage = -9 } })").has("b.courage", -2).play("/take b blessed").has("b.courage", 0)
}

func TestNegativeDamageNeverHeals(t *testing.T) {
	arena(t, "/set a.hp 5", "/hurt a 1d4-5").has("a.hp", 5).play("/heal a 1d4-5").has("a.hp", 5)
}

func TestNamesIgnoreCaseAccentsAndApostrophes(t *testing.T) {
	arena(t, "/give a epee d'or", `/give b "ÉPÉE D'OR"`, `/spawn brute as="Éowyn la Blanche"`, "/hurt EOWYN LA BLANCHE 2").
		has("a.max_hp", 15).has("b.max_hp", 15).has("eowyn_la_blanche.hp", 8).
		refuses("/spawn brute as=GM", "taken").refuses("/spawn brute as=A", "taken")
}

func TestTheGMEditsWhileAQuestionWaits(t *testing.T) {
	at := arena(t, "/fight", "dare c").shows("dares").asks("c").has("a.strength", 11)
	at.play("/set c.hp 7", "/give a golden_sword", "/dice 2", "/say A hush.", "b: hit d").asks("c").has("d.hp", 8).
		play("/dice 1", "yes").has("c.hp", 3).has("a.strength", 11).asks("b")
	if strings.Contains(at.output(), "dares") {
		t.Errorf("the step printed twice:\n%s", at.output())
	}
	at.play("/undo 3").asks("c").has("d.hp", 10).has("c.hp", 7).play("/redo 3").has("c.hp", 3).has("d.hp", 8)
}

func TestGivingATurnKeepsWhatIsVisibleOfTheStep(t *testing.T) {
	arena(t, "/fight", "dare c", "/turn d").asks("d").has("a.strength", 11).has("c.hp", 10)
}

func TestHandingOverAnswersTheQuestion(t *testing.T) {
	arena(t, "/fight", "dare c", "/control c auto").asks("b")
}

func TestAMissingArgumentIsAskedForAndCanBeGivenUp(t *testing.T) {
	arena(t, "/fight", "hit").asks("a").refuses("e", "c, d").play("/dice 4", "2").has("d.hp", 6).
		play("hit", "wait").asks("c").
		play("/remove b", "/dice 3", "hit").has("a.hp", 7)
}

func TestATypoCostsNoTurn(t *testing.T) {
	arena(t, "/fight").refuses("wiat", `"wait"`).refuses("hit c d", "too many").refuses("/stats", "/status").refuses("9", "no choice 9").asks("a")
}

func TestUndoGivesTheSameDiceUnlessReseeded(t *testing.T) {
	at := arena(t)
	roll := func() string { return at.play("/lua game:roll('10d1000')").output() }
	first := roll()
	if at.play("/undo"); roll() != first {
		t.Error("the dice changed after an undo")
	}
	if at.play("/undo", "/reseed"); roll() == first {
		t.Error("the dice did not change after /reseed")
	}
}

func TestRealDice(t *testing.T) {
	at := arena(t, "/fight", "/dice ask players", "hit c")
	if ask := at.last.Ask; ask.Kind != "dice" || ask.Who != "a" || ask.Max != 6 {
		t.Fatalf("asks %+v", ask)
	}
	at.refuses("7", "no face").refuses("3 4", "too many").play("5").has("c.hp", 5).
		play("hit d", "roll").asks("c").play("hit a").asks("d").
		play("/dice ask", "/hurt b 2d4", "1 2").has("b.hp", 7).
		play("/dice 9").refuses("hit a", "fixed at 9")
}

func TestWhyNamesEachModifier(t *testing.T) {
	arena(t, "/give a golden_sword", "/fight", "/dice 2", "hit c", "wait", "/why").shows("[2]", "Damage: +3 (Épée d’or), so 5")
}

func TestAFailedStepRollsBackAndAsksTheGM(t *testing.T) {
	at := arena(t, "/give b cursed", "/fight", "/dice 4")
	if reply := at.send("hit c"); !reply.OK || !strings.Contains(reply.Fault, "arena.lua:") || !strings.Contains(reply.Fault, "helth") {
		t.Fatalf("got %+v", reply)
	}
	at.has("c.hp", 6).asks("gm").play("skip").asks("b").play("/undo", "/take b cursed", "retry").asks("b")
}

func TestAFailedActionChangesNothing(t *testing.T) {
	arena(t, "/give c echo", "/fight").refuses("hit c", "64 deep").refuses("/lua a.hp = 1 while true do end", "instructions").
		refuses("/lua a.hp = 'x'", "whole number").refuses("/lua a.strenght = 1", `"strength"`).asks("a")
}

func TestEndlessPlayGivesThePromptBack(t *testing.T) {
	arena(t, "/give a sleepy", "/give b sleepy", "/give c sleepy", "/give d sleepy", "/fight").shows("10,000").asks("gm")
}

func TestStoredListsChangeInPlace(t *testing.T) {
	at := arena(t, `/lua table.insert(a.notes, "x") a.notes[2] = "b" table.sort(a.notes)`, `/lua a.bag.coins = { 1 } a.bag.coins[2] = 5`)
	at.has("a.notes", "[b x]").has("b.notes", "[]").has("a.bag", "map[coins:[1 5]]").
		play(`/lua local old = a.notes a.notes = {} b.notes = old`).has("a.notes", "[]").has("b.notes", "[b x]").
		refuses(`/lua local t = {} a.notes = t t[1] = "lost"`, "would be lost").
		refuses(`/lua a.notes[1] = 3`, "string").
		refuses(`/lua table.insert(a.definition.notes, "x")`, "frozen").
		refuses(`/lua for i = 1, 99 do a.bag = { x = a.bag, y = a.bag } end`, "keeps growing").
		play("/lua a.rival = c", "/remove c", "/spawn brute").has("a.rival", nil)
}

func TestTheConsoleKeepsItsVariablesInTheGame(t *testing.T) {
	at := arena(t, "/lua n = 4", "/lua for i = 1, 2 do")
	if !at.last.More {
		t.Fatal("an open block should ask for more")
	}
	at.play("n = n + i", "end", "/lua { n, who = a }").shows("{ 7, who = a }").play("/undo 2", "/lua n").shows("4").
		play("/lua game:odds('2d6'):chance(7, 7) * 36").shows("6")
}

func TestHeroesMoveBetweenGames(t *testing.T) {
	file := t.TempDir() + "/a hero.json"
	arena(t, "/give a golden_sword", "/give a blessed", "/heal a 4", `/export a "`+file+`"`).refuses("/import "+file, "taken").
		play("/game arena", "/import "+file).has("a.hp", 14).has("a.max_hp", 15).has("a.strength", 12).play("/take a blessed").has("a.strength", 10)
}

func TestLimitsFromBothSides(t *testing.T) {
	at := arena(t).play("/say "+strings.Repeat("x", 64<<10-5)).refuses("/say "+strings.Repeat("x", 64<<10-4), "64 KiB")
	at.play("/lua for i = 1, 9994 do a:give('sleepy') end").refuses("/lua a:give('sleepy')", "10,000").refuses("/spawn brute 10001", "10,000")
}

func TestANameHasALimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "long.lua")
	named := func(length int) string {
		if err := os.WriteFile(path, fmt.Appendf(nil, `charm "long" { name = ("é"):rep(%d) }`, length), 0o600); err != nil {
			t.Fatal(err)
		}
		return "/pack " + path
	}
	arena(t).refuses(named(1001), "1000 characters").play(named(1000))
}

func TestControlCharactersNeverComeOut(t *testing.T) {
	at := arena(t, "/spawn brute as=e\x1b[2J", `/lua game:say("\27[31m\7red") a.name = "x\27[0m"`).shows("red")
	if everything := at.output() + at.position(); strings.ContainsAny(everything, "\x1b\x07") || strings.Contains(everything, `\u001b`) {
		t.Errorf("got %q", everything)
	}
}

func TestCompletion(t *testing.T) {
	at := arena(t, "/fight")
	for line, want := range map[string]string{
		"h": "hit", "hit ": "c d", "/spa": "/spawn", "/give a gol": "golden_sword", "/set a.str": "a.strength", "c: hit ": "a b", "/option blessings o": "on off",
	} {
		if _, got := at.Complete(line); strings.Join(got, " ") != want {
			t.Errorf("%q completes to %q, want %q", line, got, want)
		}
	}
}
