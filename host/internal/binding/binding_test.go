package binding_test

import (
	"errors"
	"strings"
	"testing"

	"rulehost/host/internal/gametest"
	"rulehost/host/internal/sandbox"
)

func TestScriptsReadAndChangeTheGame(t *testing.T) {
	g, step := action(t, `
		local rat = game:spawn("rat", { hp = 4 })
		assert(ann:enemies()[1] == rat and rat.side == "foes" and rat.definition.hp == 20)
		ann.hp, rat.hp = 99, rat.hp - 9
		assert(rat.down and not ann.down)`)
	gametest.Must(t, g.Steps.Do(step))
	if ann, rat := g.World.Find("ann").Health(), g.World.Find("rat").Health(); ann != 20 || rat != 0 {
		t.Errorf("within their bounds, Ann has %v HP and the rat %v", ann, rat)
	}
}

func TestAScriptsMistakeNamesItsLine(t *testing.T) {
	for code, want := range map[string]string{
		`ann.hpp = 1`:                 "hpp",
		`ann.hp = "many"`:             "hp",
		`game:spawn("rta")`:           `"rat"`,
		`game:whisper("Psst.")`:       "who is to know comes first",
		`game:secretly(ann, "Psst.")`: "function",
		`game:draw(3)`:                "draw",
		`game:ask(ann, "Which?", {})`: "no possible answer",
	} {
		g, step := action(t, "\n"+code+"\n")
		err := g.Steps.Do(step)
		if fault, ok := errors.AsType[*sandbox.Error](err); !ok || !strings.HasSuffix(fault.File, "extra.lua") || fault.Line != 2 || !strings.Contains(fault.Message, want) {
			t.Errorf("%s gave %v, want an error on line 2 about %s", code, err, want)
		}
	}
}

func TestAScriptCanTellThatNobodyReads(t *testing.T) {
	for quiet, want := range map[bool]float64{false: 2, true: 1} {
		g, step := action(t, `ann.hp = game:is_silent() and 1 or 2`)
		g.Quiet = quiet
		gametest.Must(t, g.Steps.Do(step))
		if hp := g.World.Find("ann").Health(); hp != want {
			t.Errorf("with Quiet %v, Ann has %v HP", quiet, hp)
		}
	}
}
