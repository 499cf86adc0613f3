package host_test

import (
	"slices"
	"strings"
	"testing"

	"rulehost/host"
)

const vault = `ruleset "vault" { encounter = "hall", party = function() game:spawn("thief", { as = "Ann" }) game:spawn("thief", { as = "Bob" }) end }
kind "thief" { is = "creature", side = "party", fields = { hp = 5, guess = 0, aim = { "string", "", default = "gold", secret = "owner" } } }
thief "thief" {}
patch.kind "game" { fields = { code = { "integer", "", default = 4711, secret = "gm" } } }
encounter "hall" { open = true }
action "listen" { run = function(actor)
  SAYS
end }
`

func TestCheckNamesTheLineThatLetsASecretOut(t *testing.T) {
	for says, want := range map[string]string{
		`game:say("The code is {1.code}, and {2} wants {2.aim}.", game, actor)`: "",
		`game:say(game:text("The code is {code}", game) .. "!")`:                "",
		`game:whisper(actor, "The code is " .. game.code)`:                      "",
		`game:secretly("gm", function() game:say("Code " .. game.code) end)`:    "",
		`game:ask(actor, "Still after " .. actor.aim .. "?", { "yes", "no" })`:  "",
		`game:say("It was " .. game.code) game.code = game:random(9999)`:        "",
		`game:say("The code is " .. game.code)`:                                 "fault",
		`game:narrate("{1} wants {2}.", actor, actor.aim)`:                      "fault",
		`game:ask(actor, "Is it " .. game.code .. "?", { "yes", "no" })`:        "fault",
		`if game.code % 2 == 0 then game:say("The dial clicks.") end`:           "warning",
		`actor.guess = game.code`:                                               "warning",
	} {
		path := mustWrite(t, t.TempDir()+"/vault.lua", strings.Replace(vault, "SAYS", says, 1))
		report, err := host.Inspect(host.Config{Lang: "en", Home: t.TempDir()}, path)
		if err != nil {
			t.Fatal(err)
		}
		got, found := "", slices.Concat(report.Faults, report.Warnings)
		if len(report.Faults) > 0 {
			got = "fault"
		} else if len(report.Warnings) > 0 {
			got = "warning"
		}
		if got != want || want != "" && (found[0].Line != 7 || !strings.Contains(found[0].Message, "secret")) {
			t.Errorf("%s: want %q at line 7, got %+v", says, want, found)
		}
	}
}
