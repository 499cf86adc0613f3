package pack_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rulehost/host"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/released"
)

const (
	crawl    = "dungeon-sprint"
	ownTroll = `monster "troll" { level = 1, hp = 7, damage = 1, text = "theirs" }` + "\n"
)

// pretendAdded takes words out of the record.
func pretendAdded(t *testing.T, words ...string) {
	t.Setenv("RULEHOST_HOME", t.TempDir())
	pack.Forget(t, func(_ string, n released.Name) bool { return slices.Contains(words, n.Word) })
}

// crawlWith seats the ready party at the GM's table, where people play everyone.
func crawlWith(t *testing.T, packs ...string) table {
	config := host.Config{Game: crawl, Encounter: "table", Options: []string{"control=manual"}}
	for _, code := range packs {
		config.Packs = append(config.Packs, writePack(t, "mine", code))
	}
	at := sit(t, config)
	at.play("ready")
	return at
}

func (at table) holds(conditions ...string) {
	at.Helper()
	for _, condition := range conditions {
		at.play("/lua assert(" + condition + ")")
	}
}

func TestEachSideGetsItsOwnMonster(t *testing.T) {
	pretendAdded(t, "troll", "stone_troll")
	at := crawlWith(t, ownTroll+`encounter "my_den" { hidden = true, foes = { "troll" }, steps = { { spawn = { "troll" } } } }`)
	at.play("/encounter my_den", "/spawn troll")
	at.holds("#game:foes() == 3", "game:foes()[1].max_hp == 7", "game:foes()[2].max_hp == 7", "game:foes()[3].max_hp == 7",
		`game:definition("consumable", "stone_troll").summons == "troll"`, `game:definition("consumable", "stone_troll~").summons == "troll~"`)

	at = crawlWith(t, ownTroll)
	shown := at.play("/encounter sleeping_troll") + at.play("strike")
	at.holds("game:foes()[1].max_hp > 7", `game:foes()[1].definition.id ~= "troll"`)
	if ours := at.Entities()["troll"]; ours == nil || strings.Contains(shown, "~") {
		t.Errorf("players should see a plain troll, not %v in:\n%s", ours, shown)
	}
	// The room's own handler still knows its troll.
	at.shows("/hurt troll 999", "60")
}

func TestAWordKeepsItsReleasedMeanings(t *testing.T) {
	t.Setenv("RULEHOST_HOME", t.TempDir())
	pack.Forget(t, func(_ string, n released.Name) bool {
		return n.Word == "stone_goblin" || n.Word == "goblin" && n.Owner != "tribe="
	})
	crawlWith(t, `monster "goblin" { level = 1, tribe = "goblin", text = "theirs" }`).holds(
		`game:definition("monster", "goblin").tribe == game:definition("monster", "slinger").tribe`,
		`game:definition("monster", game:definition("monster", "goblin_king").guard).text ~= "theirs"`)
}

func TestAMemberIsToldFromAKeyOfThePacksData(t *testing.T) {
	// Scenes have had a key "hurt" all along, so shipped code cannot mark the word.
	t.Setenv("RULEHOST_HOME", t.TempDir())
	pack.Forget(t, func(_ string, n released.Name) bool {
		return n.Sort == released.Member && (n.Word == "hurt" || n.Word == "gold")
	})
	at := crawlWith(t, `
patch.kind "game" { fields = { gold = 5 }, methods = { hurt = function() error "theirs" end } }
encounter "toll" { hidden = true, open = true, steps = { { hurt = 2, add = { gold = 1 } } } }`)
	at.play("/lua hp, purse = game:party()[1].hp, game['gold~']", "/encounter toll")
	at.holds("game:party()[1].hp == hp - 2", "game.gold == 6", "game['gold~'] == purse")
	at.play("/lua game:treasure(10)")
	at.holds("game.gold == 6", "game['gold~'] == purse + 10")
}

func TestAThingOfAnotherKindBringsNoAmbiguity(t *testing.T) {
	pretendAdded(t, "cloak", "stunned")
	at := crawlWith(t, `weapon "cloak" { damage = 1, aliases = { "stunned" } }`)
	at.play(`/lua hero = game:spawn(game:party()[1].definition, { as = "Zed", side = "party" })`)
	at.holds(`hero:give("cloak").kind == "weapon"`, `hero:owns("cloak").kind == "weapon"`, `hero:give("gear:cloak").kind == "gear"`,
		`hero:apply("stunned").kind == "weapon"`)
	at.shows("/info gear:cloak", "sneak")
}

func TestAPackThatOnlyNamesWhatWasAddedGetsOurs(t *testing.T) {
	pretendAdded(t, "troll", "cloak", "tribe")
	const code = `
patch.monster "troll" { hp = 77, tribe = "giant" }
monster "elder" { like = "troll" }
remove.gear "cloak"`
	crawlWith(t, code).holds(`game:spawn("troll").hp == 77`, `game:spawn("elder").tribe == "giant"`, `game:was_removed("gear", "cloak")`)
	sources := assemble(t, crawl, writePack(t, "mine", code))
	if found := sources.Inspect(); len(found.Warnings) > 0 || sources.Respelt() > 0 {
		t.Errorf("nothing clashes, yet %d files were compiled again, with %v", sources.Respelt(), found.Warnings)
	}
	// So it does when the word has been taken for something else.
	crawlWith(t, code+` effect "troll" {} weapon "cloak" { damage = 1 }`).
		holds(`game:spawn("troll").hp == 77`, `game:spawn("elder").hp == 77`, `game:was_removed("gear", "cloak")`, `not game:was_removed("thing", "cloak")`)
}

func TestTheMarkNamesOursOnPurpose(t *testing.T) {
	pretendAdded(t, "troll", "treasure")
	at := crawlWith(t, ownTroll+`
patch.monster "troll~" { hp = 77 }
patch.kind "game" { methods = { ["treasure~"] = function() game:say "Replaced." end } }`)
	at.play("/encounter sleeping_troll", "strike")
	at.holds("game:foes()[1].hp == 77")
	at.shows("/hurt troll 999", "Replaced.")
}

func TestDefiningTwiceIsStillAFault(t *testing.T) {
	pretendAdded(t, "troll")
	for _, code := range []string{`monster "goblin" { level = 1 }`, ownTroll + ownTroll} {
		if _, err := assemble(t, crawl, writePack(t, "mine", code)).Load(); err == nil || !strings.Contains(err.Error(), "is defined twice") {
			t.Errorf("%s: got %v", code, err)
		}
	}
}

func TestAPacksFieldOfAnEventKeepsItsPlace(t *testing.T) {
	t.Setenv("RULEHOST_HOME", t.TempDir())
	pack.Forget(t, func(_ string, n released.Name) bool { return n.Owner == "event:wound" && n.Word == "amount" })
	at := sit(t, host.Config{Game: "painkiller", Encounter: "duel", Packs: []string{writePack(t, "mine", `
patch.event "wound" { fields = { element = { "string", "Of what." } } }
rule "watch" { on_wounded = function(_, wound) print(wound.element, wound.amount) end }`)}})
	at.shows(`/lua game:emit("wound", nil, game:party()[1], "fire", 0)`, "fire")
	at.shows(`/lua game:party()[1]:hurt(3, game:foes()[1])`, "nil")
}

func TestTheHostsEventsReachShippedHandlersOnly(t *testing.T) {
	pretendAdded(t, "fall", "on_fall")
	at := crawlWith(t, `event "fall" {} rule "watch" { on_fall = function() print "theirs" end }`)
	at.play("/encounter sleeping_troll", "strike")
	if said := at.play("/hurt troll 999"); !strings.Contains(said, "60") || strings.Contains(said, "theirs") {
		t.Errorf("the room should hear the host's event, and the pack should not:\n%s", said)
	}
	at.shows(`/lua game:emit("fall")`, "theirs")
}

func TestSavesKeepTheTwoApart(t *testing.T) {
	pretendAdded(t, "troll", "stone_troll", "gold")
	const code = ownTroll + `patch.kind "game" { fields = { gold = 5 } }`
	mine, save := writePack(t, "mine", code), filepath.Join(t.TempDir(), "save.json")
	ours := []string{`game:find("old").max_hp > 7`, `game["gold~"] == 40`, `game:find("old").definition.id == "troll~"`}

	t.Run("with both in play", func(t *testing.T) {
		crawlWith(t, code).play("/spawn troll~ as=old", "/spawn troll as=new", "/set game.gold~ 40", "/set game.gold 6", "/save "+save)
		sit(t, host.Config{Load: save}).holds(append(ours, `game:find("new").max_hp == 7`, "game.gold == 6")...)
	})
	t.Run("when the pack comes later", func(t *testing.T) {
		at := crawlWith(t)
		at.play("/spawn troll as=old", "/set game.gold 40", `/lua game:party()[1]:give("stone_troll")`, "/save "+save, "/pack "+mine)
		for _, at := range []table{at, sit(t, host.Config{Load: save, Packs: []string{mine}})} {
			at.holds(append(ours, "game.gold == 5", `game:party()[1]:owns("stone_troll~").summons == "troll~"`)...)
		}
	})
	t.Run("from the first release", func(t *testing.T) {
		sit(t, host.Config{Load: "testdata/own-troll.json", Packs: []string{mine}}).holds(`game:find("troll").text == "theirs"`)
	})
}

func TestCheckWarnsInBothLanguages(t *testing.T) {
	pretendAdded(t, "troll", "stone_troll")
	path := writePack(t, "mine", "\n"+ownTroll)
	report, err := host.Inspect(host.Config{Game: crawl, Lang: "en"}, path)
	if err != nil || len(report.Faults) > 0 || len(report.Warnings) != 1 || report.Tried == 0 {
		t.Fatalf("want one warning, got %+v, %v", report, err)
	}
	if w := report.Warnings[0]; w.File != path || w.Line != 2 || w.Source+"\n" != ownTroll || !strings.Contains(w.Message, "Rename yours") {
		t.Errorf("the warning is %+v", w)
	}
	said, err := host.Check(host.Config{Game: crawl, Lang: "fr"}, path)
	if err != nil || !strings.Contains(said, "mine.lua:2: avertissement : rulehost fournit") || !strings.HasSuffix(said, "1 avertissement.") {
		t.Errorf("got %v and:\n%s", err, said)
	}
	_, err = host.Check(host.Config{Game: crawl, Lang: "en"}, writePack(t, "broken", ownTroll+`gear "hat" { prise = 1 }`))
	if err == nil || !strings.HasSuffix(err.Error(), "1 fault. 1 warning.") {
		t.Errorf("a fault should not hide a warning: %v", err)
	}
}
