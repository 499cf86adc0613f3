package host_test

import (
	"path/filepath"
	"testing"

	"rulehost/host"
)

func TestDiceFromOtherToolsAtTheTable(t *testing.T) {
	at := arena(t)
	at.play("/roll 6d10>=8").shows("6d10cs>=8")
	at.play("/odds 6d10>=8").shows("6d10cs>=8")
	at.play("/odds max(1d4, 2), {d2, d3}kh").shows("max(1d4, 2): mean 2.75", "{d2, d3}kh: mean 2.17")
	at.play("/dice ask", "/roll {(1d2)d6!!, 1d8}kh1", "1", "6", "2", "3").shows("{(1d2 [1])d6!! [6!+2], ~1d8 [3]~}kh1 = 8")
	at.play("/roll (1d4)d6").refuses("=7", "each face").play("2 3 4").shows("(1d4 [2])d6 [3, 4] = 7")
	at.play("/roll 1d6!!", "6", "6", "2").shows("= 14")
	at.play("/dice 1 2 7", `/lua game:roll("{{1}d6, 1d8}kh1", a, "Best", 2)`).shows("{~2d6 [1, 2]~, 1d8 [7]}kh1 = 7")
}

func TestAnExportedHeroKeepsWhatABoundCutFromAModifier(t *testing.T) {
	folder := t.TempDir()
	config := host.Config{Game: "dungeon-sprint", Encounter: "table", Options: []string{"control=manual"},
		Packs: []string{mustWrite(t, filepath.Join(folder, "dull.lua"), `qualifier "dull" { modifies = { mental = -5 } }`)}}
	hero := filepath.Join(folder, "bob.json")
	sit(t, config).play("create Bob barbarian", "/give bob dull", "/set bob.mental 1", "/export bob "+hero).has("bob.mental", 1)
	sit(t, config).play("/import "+hero).has("bob.mental", 1).play("/take bob dull").has("bob.mental", 4)
}
