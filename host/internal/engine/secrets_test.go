package engine_test

import (
	"slices"
	"strings"
	"testing"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/gametest"
	"rulehost/host/internal/state"
)

var watcher = &state.Viewer{}

func namesInSight(g *engine.Game) (names []string) {
	for _, id := range g.World.Creatures {
		if e := g.Entity(id); !e.Unseen {
			names = append(names, e.Name+"="+e.Label().EN)
		}
	}
	return names
}

func TestUnseenCreaturesTakeNoNumberUntilTheyAreRevealed(t *testing.T) {
	const seen, unseen = `game:spawn("rat");`, `lurker = game:spawn("rat", { unseen = true });`
	for _, c := range []struct{ with, without string }{
		{unseen + seen, seen},
		{seen + unseen, seen},
		{seen + unseen + seen, seen + seen},
		{unseen + seen + `lurker.unseen = false`, seen + seen},
		{unseen + unseen + `lurker.unseen = false`, seen},
	} {
		with, without := gametest.Start(t, ""), gametest.Start(t, "")
		run(t, with, c.with)
		run(t, without, c.without)
		if got, want := slices.Sorted(slices.Values(namesInSight(with))), slices.Sorted(slices.Values(namesInSight(without))); !slices.Equal(got, want) {
			t.Errorf("%s gives %v, want %v", c.with, got, want)
		}
	}
}

// ambush is a fight against a rat, with a wolf that nobody has seen, at someone's turn.
func ambush(t *testing.T, turn string) *engine.Game {
	t.Helper()
	g := gametest.Start(t, "")
	run(t, g, `game:spawn("rat"); game:spawn("wolf", { unseen = true }); game:fight()`)
	gametest.Must(t, g.Steps.Do(engine.Step{Op: engine.OpGiveTurn, Who: g.World.Find(turn).ID}))
	return g
}

func TestAnUnseenCreatureIsRevealedByActingOnTheParty(t *testing.T) {
	g := ambush(t, "wolf")
	gametest.Must(t, g.Steps.Do(act(g, "wolf", "wave")))
	if heard := gametest.Heard(g.World, nil, watcher); strings.Contains(heard, "Wolf") || !g.World.Find("wolf").Unseen {
		t.Fatalf("waving gave it away: %s", heard)
	}
	gametest.Must(t, g.Steps.Do(engine.Step{Op: engine.OpGiveTurn, Who: g.World.Find("wolf").ID}))
	gametest.Must(t, g.Steps.Do(act(g, "wolf", "strike", "ann")))
	heard := gametest.Heard(g.World, nil, watcher)
	if !strings.Contains(heard, "Wolf comes out of hiding.") || !strings.Contains(heard, "Wolf strikes Ann.") || strings.Contains(heard, "waves") {
		t.Errorf("a watcher has read: %s", heard)
	}
}

func TestAnUnseenCreatureIsNoTargetUntilItIsTheLastFoe(t *testing.T) {
	g := ambush(t, "ann")
	if g.Steps.Do(act(g, "ann", "strike", "wolf")) == nil {
		t.Error("Ann struck what she cannot see")
	}
	run(t, g, `rat.hp = 0`)
	if g.World.Find("wolf").Unseen || !g.World.Flow.Fighting {
		t.Error("the fight must go on, against the wolf in plain sight")
	}
}

func TestASecretStepLeavesNoTraceInThePublicLogOrDice(t *testing.T) {
	with, without := gametest.Start(t, ""), gametest.Start(t, "")
	step := gametest.Console(`game:roll("3d100"); game:whisper(ann, "Not even for Ann.")`)
	step.Secret = true
	gametest.Must(t, with.Steps.Do(step))
	run(t, with, `game:roll("3d100")`)
	run(t, without, `game:roll("3d100")`)
	ann := gametest.ViewerOf(with.World, "ann")
	if got, want := gametest.Heard(with.World, nil, ann), gametest.Heard(without.World, nil, ann); got != want {
		t.Errorf("Ann reads %q, want %q", got, want)
	}
	if !strings.Contains(gametest.Heard(with.World, nil, nil), "Not even for Ann.") {
		t.Error("the GM lost the secret step's log")
	}
}
