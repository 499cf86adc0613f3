package scripts_test

import (
	"strings"
	"testing"
)

const witness = `
local function tells(word)
  return function(_, e) game:say("{1} {2} by {3}: {4};", word, e.target.side, e.source and e.source.side or "nobody", e.amount) end
end
rule "witness" { on_damaged = tells "damaged", on_hurt = tells "hurt", on_healed = tells "healed", on_fall = tells "fell" }
encounter "scene" { open = true, steps = { { check = { mod = 30 }, success = "Through.", failure = "Stuck." } } }`

func TestEveryGameSpeaksOfHealthAlike(t *testing.T) {
	for _, c := range []struct{ game, first, setup, hero string }{
		{"painkiller", "duel", "/spawn bruise as=foe hp=9", "player"},
		{"hache", "table", "ready|/spawn goblin as=foe hp=9", "odo"},
		{"dungeon-sprint", "table", "ready|/spawn goblin as=foe hp=9", "orin"},
	} {
		session := mustStart(t, c.game, c.first, witness)
		played(session, c.setup)
		for _, step := range [][2]string{
			{`/dice 2 1|/lua foe:hurt("2d4", HERO)`, "damaged foes by party: 3;|hurt foes by party: 3;"},
			{`/dice 6|/lua foe:heal("1d6", HERO)`, "healed foes by party: 3;"},
			{`/lua foe.hp = foe.hp + 5 print(foe.hp .. " of " .. foe.max_hp)`, "9 of 9"},
			{`/dice 1|/lua game:hurt(foe, "1d6")`, "hurt foes by nobody: 1;"},
			{`/lua foe:hurt(50, HERO)`, "hurt foes by party: 8;|fell foes by party: 8;"},
			{`/heal foe 2`, "healed foes by nobody: 2;|gets up again"},
			{`/dice 3 3 3|/encounter scene`, "Through."},
		} {
			shown := played(session, strings.ReplaceAll(step[0], "HERO", c.hero))
			for want := range strings.SplitSeq(step[1], "|") {
				if !strings.Contains(shown, want) {
					t.Errorf("%s, %s: %q is missing from:\n%s", c.game, step[0], want, shown)
				}
			}
		}
	}
}

func TestATextFollowsItsFields(t *testing.T) {
	const source = `capsule "jab" { text = "Deals {power}, or {trick}; {unknown}.", fields = { power = 2, trick = { "integer", default = 77, secret = "gm" } } }
		capsule "cross" { like = "jab", power = 5 }`
	session := mustStart(t, "painkiller", "duel", source)
	for lines, want := range map[string]string{
		"/info jab":     "Deals 2, or ?; {unknown}.",
		"/list capsule": "Deals 5",
		"/give player jab|/lua player:owns('jab').power = 9|/turn player": "Deals 9",
	} {
		if shown := played(session, lines); !strings.Contains(shown, want) {
			t.Errorf("%s: %q is missing from:\n%s", lines, want, shown)
		}
	}
}
