package host_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"rulehost/host"
)

func TestCheckSaysWhatItTriesAndGivesUpOnASlowGame(t *testing.T) {
	const slow = `local word = ("x"):rep(1e6)
		rule "slow" { on_turn_end = function() for _ = 1, 4 do game:was_removed(nil, word) end end }
		patch.character "player" { max_hp = 1e6 }
		patch.monster "bruise" { max_hp = 1e6 }`
	var told []string
	config := host.Config{Game: "painkiller", Lang: "en", Store: &host.MemoryStore{}, Files: fstest.MapFS{"slow.lua": {Data: []byte(slow)}},
		Checking: func(doing string) { told = append(told, doing) }}
	summary, err := host.Check(config, "slow.lua")
	if err != nil || !strings.Contains(summary, "slow.lua:2: warning: scripts ran too long") {
		t.Errorf("check gave %q and %v", summary, err)
	}
	if !slices.ContainsFunc(told, func(doing string) bool { return strings.HasPrefix(doing, "Bots are trying ") }) {
		t.Errorf("it only said %q", told)
	}
}
