package host_test

import (
	"testing"

	"rulehost/host"
)

func TestErrorsInScriptsComeInBothLanguages(t *testing.T) {
	inUse := func(code string) string { return "capsule \"x\" { use = function(self, user, foe)\n" + code + " end }" }
	for _, c := range []struct{ script, en, fr string }{
		{inUse(`if user.hp != 1 then end`), "x.lua:2: Lua has no `!=`", "x.lua:2: Lua ne connaît pas `!=` : écrivez"},
		{`capsule "x" { on_wound = print }`, `Did you mean "on_wounded"?`, "pas de gestionnaire « on_wound ». Vouliez-vous dire « on_wounded » ?"},
		{inUse(`local t; print(t.x)`), "attempt to index local 't' (a nil value)", "impossible d’indexer la variable locale 't' (une valeur nil)"},
		{inUse(`print(self.count)`), "fields = { count = … }", "déclarez-le par fields = { count = … }"},
		{inUse(`game:pick(3)`), "(a list is expected, got 3)", "(il faut une liste, pas 3)"},
		{inUse(`game:emit({})`), "(string expected, got table)", "(attendu : string ; reçu : table)"},
		{inUse(`return user:add_capsule(3)`), "x.lua:2: a capsule or its id", "x.lua:2: il faut une capsule"},
		{inUse(`return foe:hurt(nil)`), "x.lua:2: hurt and heal take a number", "x.lua:2: hurt et heal prennent"},
	} {
		desk(t, files{"x.lua": c.script})
		for lang, want := range map[string]string{"en": c.en, "fr": c.fr} {
			session, _, err := host.Start(host.Config{Game: "painkiller", Encounter: "duel", Packs: []string{"x.lua"}, Lang: lang, Seed: "1"})
			if err == nil {
				for _, line := range []string{"/control all manual", "/turn player", "/give player x"} {
					session.Send(line)
				}
				reply := session.Send("x")
				if reply.Err == nil {
					t.Fatalf("%s does not fail", c.script)
				}
				err = reply.Err
			}
			mustMention(t, err, want)
		}
	}
}
