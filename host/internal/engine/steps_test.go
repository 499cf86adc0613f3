package engine_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/gametest"
	"rulehost/host/internal/state"
)

func run(t *testing.T, g *engine.Game, code string) {
	t.Helper()
	gametest.Must(t, g.Steps.Do(gametest.Console(code)))
}

func act(g *engine.Game, who, verb string, words ...string) engine.Step {
	step := engine.Step{Op: engine.OpAct, Who: g.World.Find(who).ID, Name: verb}
	for _, word := range words {
		step.Words = append(step.Words, engine.Word{Text: word})
	}
	return step
}

func health(g *engine.Game, who string) int { return int(g.World.Find(who).Health()) }

// position is the whole state, dice to come and log included.
func position(t *testing.T, g *engine.Game) string {
	t.Helper()
	encoded, err := json.Marshal(g.World.Document())
	gametest.Must(t, err)
	return string(encoded) + gametest.Heard(g.World, nil, nil)
}

const bargain = `action "bargain" { during = "both", run = function(actor)
  actor.hp = actor.hp - game:roll("1d6", actor)
  if game:ask(actor, "Deal?", { "yes", "no" }) == "yes" then
    local price = game:ask("gm", "Price?", { min = 1, max = 3 })
    actor.hp = actor.hp - price
  end
end }`

func TestAStepThatFailsChangesNothing(t *testing.T) {
	for _, ending := range []string{`error("oops")`, `game:refuse("No.")`} {
		g := gametest.Start(t, "")
		before := position(t, g)
		err := g.Steps.Do(gametest.Console(`ann.hp = game:roll("1d6"); game:spawn("rat"); game:say("Hm."); ` + ending))
		if err == nil || position(t, g) != before {
			t.Errorf("%s gave %v, and left %s", ending, err, position(t, g))
		}
	}
}

func TestAWaitingStepIsRunAgainWithEachAnswer(t *testing.T) {
	g := gametest.Start(t, bargain)
	gametest.Must(t, g.Steps.Do(act(g, "ann", "bargain")))
	rolled, waiting := health(g, "ann"), position(t, g)
	if q := g.Questions.Current(); q.Prompt.EN != "Deal?" || g.Word(q.Who) != "ann" || rolled == 20 {
		t.Fatalf("Ann has %d HP, and the question is %+v", rolled, q)
	}
	for _, wrong := range []string{"3", "perhaps"} {
		if g.Questions.Answer(wrong, false) == nil || position(t, g) != waiting {
			t.Errorf("the answer %q was taken, or changed the game", wrong)
		}
	}
	gametest.Must(t, g.Questions.Answer("1", false))
	if g.Questions.Answer("4", false) == nil {
		t.Error("a number out of range was taken")
	}
	gametest.Must(t, g.Questions.Answer("2", false))
	if health(g, "ann") != rolled-2 || !g.Questions.Current().Menu {
		t.Errorf("Ann went from %d to %d HP", rolled, health(g, "ann"))
	}
}

func TestAnEditWhileAQuestionWaitsIsMadeOnceAndInItsPlace(t *testing.T) {
	g := gametest.Start(t, bargain)
	gametest.Must(t, g.Steps.Do(act(g, "ann", "bargain")))
	run(t, g, `ann.hp = 10; bob.hp = bob.hp - 1`)
	gametest.Must(t, g.Questions.Answer("yes", false))
	gametest.Must(t, g.Questions.Answer("3", false))
	if health(g, "ann") != 7 || health(g, "bob") != 19 {
		t.Errorf("Ann has %d HP and Bob %d", health(g, "ann"), health(g, "bob"))
	}
}

func TestAnAnswerToAnotherQuestionIsStale(t *testing.T) {
	g := gametest.Start(t, bargain)
	if err := g.Steps.Do(act(g, "ann", "bargain"), engine.Input{Question: "ann choice: Tea?", Answer: "yes"}); !errors.Is(err, engine.ErrStale) {
		t.Errorf("got %v", err)
	}
}

func TestAWaitingStepStartsAgainOnlyIfNewRulesAskOtherwise(t *testing.T) {
	g := gametest.Start(t, bargain)
	gametest.Must(t, g.Steps.Do(act(g, "ann", "bargain")))
	gametest.Must(t, g.Questions.Answer("yes", false))
	for lua, want := range map[string]string{bargain: "Price?", strings.Replace(bargain, "Deal?", "Agreed?", 1): "Agreed?"} {
		other := gametest.Load(t, lua)
		point, err := g.Point().Rebind(other.Rules)
		gametest.Must(t, err)
		gametest.Must(t, other.Steps.Reopen(point))
		if got := other.Questions.Current().Prompt.EN; got != want {
			t.Errorf("it asks %q, want %q", got, want)
		}
	}
}

func TestAFailedAutomaticStepIsPutToTheGMAlone(t *testing.T) {
	g := gametest.Start(t, `rule "jinx" { on_turn_start = function() error("jinxed") end }`)
	run(t, g, `game:spawn("rat"); game:fight()`)
	player := gametest.ViewerOf(g.World, "ann")
	if g.World.Flow.Halt == nil || player.Hears(g.Questions.Current().For) {
		t.Fatalf("the question is %+v", g.Questions.Current())
	}
	if !strings.Contains(gametest.Heard(g.World, nil, nil), "jinxed") || strings.Contains(gametest.Heard(g.World, nil, player), "jinxed") {
		t.Error("the error is not for the GM alone")
	}
	gametest.Must(t, g.Questions.Answer("skip", false))
	if g.World.Flow.Halt != nil || g.World.Flow.Actor == 0 {
		t.Errorf("after skip: %+v", g.World.Flow)
	}
}

func TestBackLeavesAnActionOnlyBeforeAnythingHasHappened(t *testing.T) {
	g := gametest.Start(t, bargain)
	run(t, g, `game:spawn("rat"); game:spawn("wolf"); game:fight()`)
	gametest.Must(t, g.Steps.Do(engine.Step{Op: engine.OpGiveTurn, Who: g.World.Find("ann").ID}))
	before := position(t, g)
	gametest.Must(t, g.Steps.Do(act(g, "ann", "strike")))
	gametest.Must(t, g.Steps.Back())
	if position(t, g) != before || !g.Questions.Current().Menu {
		t.Error("going back left a trace")
	}
	gametest.Must(t, g.Steps.Do(act(g, "ann", "bargain")))
	if err := g.Steps.Back(); !errors.Is(err, engine.ErrNoDraft) {
		t.Errorf("going back after a roll gave %v", err)
	}
}

func TestAForkPlaysInItsOwnModeAndLeavesTheGameAlone(t *testing.T) {
	g := gametest.Start(t, bargain)
	before := position(t, g)
	fork := g.Fork(engine.Rollout, g.Point())
	gametest.Must(t, fork.Steps.Attempt(act(fork, "ann", "bargain"), nil))
	if health(fork, "ann") == 20 || fork.Point().Pending != nil || fork.World.Log != g.World.Log {
		t.Error("a rollout must play on its own world, ask nobody and keep no log")
	}
	if position(t, g) != before || g.Mode != (engine.Mode{}) {
		t.Error("the fork changed the game")
	}
	gametest.Must(t, g.Steps.Do(act(g, "bob", "bargain")))
	if health(g, "bob") == 20 || health(fork, "bob") != 20 || g.Point().Pending == nil {
		t.Error("scripts did not come back to the game after the fork")
	}
}

func TestAVeiledForkKnowsWhenItHasGuessed(t *testing.T) {
	g := gametest.Start(t, "")
	for code, want := range map[string]bool{`ann.hp = #ann.wish`: false, `ann.hp = #bob.wish`: true, `ann.hp = ann.doom`: true} {
		fork, _ := g.Secrets.Veil(engine.Rollout, g.World, gametest.ViewerOf(g.World, "ann"), state.LowGuess)
		if gametest.Must(t, fork.Steps.Attempt(gametest.Console(code), nil)); fork.Secrets.Guessed != want {
			t.Errorf("%s: Guessed is %v", code, !want)
		}
	}
}
