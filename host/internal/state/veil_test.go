package state_test

import (
	"testing"

	"rulehost/host/internal/gametest"
	"rulehost/host/internal/state"
)

func TestVeiledWorldsDifferOnlyInWhatTheViewerKnows(t *testing.T) {
	for _, c := range []struct {
		name, one, other string
		rough, annKnows  bool
	}{
		{name: "the GM's field", one: `ann.doom = 1`, other: `ann.doom = 2`},
		{name: "another's field", one: `bob.wish = "gold"`, other: `bob.wish = "beer"`},
		{name: "her own field", one: `ann.wish = "gold"`, other: `ann.wish = "beer"`, annKnows: true},
		{name: "an unseen creature", one: `game:spawn("rat", { unseen = true })`, other: `game:spawn("wolf", { unseen = true })`},
		{name: "the dice to come", one: `game:random(6)`, other: ``},
		{name: "exact health", one: `game:spawn("rat").hp = 15`, other: `game:spawn("rat").hp = 16`, annKnows: true},
		{name: "rough health", one: `game:spawn("rat").hp = 15`, other: `game:spawn("rat").hp = 16`, rough: true},
		{name: "a rough condition", one: `game:spawn("rat").hp = 15`, other: `game:spawn("rat").hp = 5`, rough: true, annKnows: true},
	} {
		veiled := func(code string) string {
			w := worldAfter(t, code)
			w.Table.Rough = c.rough
			before := written(t, w)
			veiled, _ := w.Veiled(gametest.ViewerOf(w, "ann"), state.LowGuess)
			if written(t, w) != before || veiled.Log != nil {
				t.Errorf("%s: veiling changed the real world, or kept its log", c.name)
			}
			return written(t, veiled)
		}
		if one, other := veiled(c.one), veiled(c.other); (one != other) != c.annKnows {
			t.Errorf("%s:\n%s\n%s", c.name, one, other)
		}
	}
}

func TestTheTwoGuessesDiffer(t *testing.T) {
	w := worldAfter(t, `ann.doom = 5`)
	low, guessed := w.Veiled(&state.Viewer{}, state.LowGuess)
	high, _ := w.Veiled(&state.Viewer{}, state.HighGuess)
	if !guessed || field(low, "ann", "doom").Same(field(high, "ann", "doom")) {
		t.Error("what rests on a secret would come out the same under both guesses")
	}
}

func TestConditions(t *testing.T) {
	w := worldAfter(t, "")
	for hp, want := range map[int]state.Condition{20: state.Unhurt, 19: state.Hurt, 11: state.Hurt, 10: state.BadlyHurt, 1: state.BadlyHurt, 0: state.Fallen} {
		if setHealth(w, "ann", hp); w.Find("ann").Condition() != want {
			t.Errorf("at %d of 20: %s", hp, w.Find("ann").Condition().Text().EN)
		}
	}
}
