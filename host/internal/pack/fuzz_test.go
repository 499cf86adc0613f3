package pack

import (
	"math/rand/v2"
	"strings"
	"testing"

	"rulehost/host/internal/disk"
	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/source"
	"rulehost/host/internal/state"
)

const smallGame = `
ruleset "small" { encounter = "start", party = function() game:spawn("pawn", { side = "party" }) end }
kind "unit" { is = "creature", fields = { max_hp = 3, hp = { "integer", "Health.", default = 3, max = "max_hp" } } }
kind "card" { fields = { cost = 1, next = { "id", "Another.", of = "card" } } }
event "hit" { fields = { target = { "entity", "Who." } }, roles = { target = "on_hit" } }
action "hit" { run = function(actor) game:emit("hit", actor) game:hurt(actor:opponent(), 1) end }
unit "pawn" {} card "ace" {} encounter "start" { foes = { "pawn" } }
`

// mustNotPanic loads a pack onto a small game, and plays it if it loads.
func mustNotPanic(t *testing.T, code string) (loaded bool) {
	defer func() {
		if cause := recover(); cause != nil {
			t.Fatalf("%v, with:\n%s", cause, code)
		}
	}()
	var packs []*Pack
	for i, text := range []string{smallGame, code} {
		name := []string{"small", "fuzz"}[i]
		packs = append(packs, Compile(&source.Tree{Path: name, Name: name, Scripts: []source.File{{Name: name + ".lua", Path: name, Text: text}}}))
	}
	sources, err := NewShelf(disk.Files{}).Assemble("small", packs)
	if err != nil {
		return false
	}
	found := sources.Inspect()
	faults := found.Faults
	if len(faults) == 0 {
		g, steps := found.Game, 30
		g.Unattended = true
		g.Reset(state.Setup{})
		faults = sandbox.Faults(g.Steps.AdvanceUntil(func() bool { steps--; return steps < 0 }))
	}
	for _, fault := range faults {
		if strings.Contains(fault.Message, "runtime error") || strings.Contains(fault.Message, "%!") {
			t.Fatalf("%v, with:\n%s", fault, code)
		}
	}
	return len(found.Faults) == 0
}

var (
	constructors = strings.Fields("kind event action option bot derive ruleset pack unit card encounter effect rule")
	ids          = strings.Fields("small unit card hit pawn ace start game encounter effect rule a b name hp")
	keys         = strings.Fields(`like name text aliases hidden fields methods params is side health listens needs hears_all verb check template roles
		phases explain run cost by type default values of min max from to make encounter bot foes next modifies turns hp max_hp a on_hit on_start required`)
	scalars = append(strings.Fields(`1 -1 0.5 1e99 0/0 true false "" "creature" "integer" "id" "list" "choice" "function" "entity" "on_hit" game print`),
		`function(x) return x end`, `function() return "b", {} end`, `function() error() end`)
)

// declarations writes what parses but makes little sense, which reaches deeper into the loader than random bytes do.
func declarations(chance *rand.Rand) string {
	pick := func(words []string) string { return words[chance.IntN(len(words))] }
	var anything func(depth int) string
	table := func(depth int) string {
		var items []string
		for range chance.IntN(3) {
			if depth > 0 && chance.IntN(3) == 0 {
				items = append(items, anything(depth))
			} else {
				items = append(items, pick(keys)+" = "+anything(depth))
			}
		}
		return "{ " + strings.Join(items, ", ") + " }"
	}
	anything = func(depth int) string {
		switch n := chance.IntN(3); {
		case n == 0 && depth < 3:
			return table(depth + 1)
		case n == 1:
			return `"` + pick(ids) + `"`
		}
		return pick(scalars)
	}
	var code string
	for range 1 + chance.IntN(3) {
		if head := pick(constructors) + ` "` + pick(ids) + `" `; chance.IntN(6) == 0 {
			code += "remove." + head + "\n"
		} else {
			code += pick([]string{"", "patch."}) + head + table(0) + "\n"
		}
	}
	return code
}

// odd are packs that bend the loader's own words.
var odd = []string{
	`kind "a" { like = "b" } kind "b" { like = "a" } a "x" {}`, `kind "a" { like = "encounter" } a "x" {}`,
	`remove.kind "effect" remove.ruleset "small"`, `remove.bot "random" remove.event "hit" remove.encounter "start"`,
}

func TestNonsenseNeverBreaksTheLoader(t *testing.T) {
	t.Setenv("RULEHOST_HOME", t.TempDir())
	loaded := 0
	for seed := range uint64(500) {
		if mustNotPanic(t, declarations(rand.New(rand.NewPCG(seed, 0)))) {
			loaded++
		}
	}
	if loaded == 0 {
		t.Error("none of them loaded, so none was played")
	}
}

func FuzzLoad(f *testing.F) {
	f.Setenv("RULEHOST_HOME", f.TempDir())
	for seed, code := range append(odd, `card "two" { like = "ace", cost = 2 } patch.unit "pawn" { hp = 9 } remove.card "ace"`) {
		f.Add(code, uint64(seed))
	}
	f.Fuzz(func(t *testing.T, code string, seed uint64) {
		mustNotPanic(t, code)
		mustNotPanic(t, declarations(rand.New(rand.NewPCG(seed, 1))))
	})
}
