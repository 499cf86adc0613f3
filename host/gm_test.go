package host_test

import (
	"path/filepath"
	"testing"

	"rulehost/host"
)

const scenes = `
encounter "duel" {
  foes = { "brute" },
  next = "lull",
  on_end = function()
    local first = game:party()[1]
    first.strength = first.strength + 1
    game:ask(game:party()[2], "Rest?", { "yes", "no" })
  end,
}
encounter "lull" { open = true }
patch.kind "fighter" { fields = { wary = false } }
`

func arenaWithScenes(t *testing.T, lines ...string) *table {
	t.Helper()
	path := mustWrite(t, filepath.Join(t.TempDir(), "scenes.lua"), scenes)
	return arena(t, "/pack "+path).play(lines...)
}

func TestRemovingSomeoneAsAnEncounterEndsGivesNoSecondReward(t *testing.T) {
	arenaWithScenes(t, "/spawn brute as=e side=party", "/encounter duel", "/hurt brute 10").asks("b").
		play("/remove e").asks("b").play("/remove b").asks("gm").play("yes").has("a.strength", 11).has("game.encounter", "lull")
}

func TestTheFallenStayListedUntilTheNextFight(t *testing.T) {
	arenaWithScenes(t, "/encounter duel", "/hurt brute 10", "yes").has("game.encounter", "lull").has("brute.hp", 0).
		play("/encounter duel").has("brute.hp", 10).has("brute2.hp", nil)
}

func TestSpawnTakesABareFlag(t *testing.T) {
	arenaWithScenes(t, "/spawn brute 2 wary hp=3").has("brute2.wary", true).has("brute2.hp", 3).refuses("/spawn brute weary", "brute weary")
}

func TestNobodyActsOutOfTurn(t *testing.T) {
	arena(t, "/fight").refuses("b: hit c", "/turn b").play("a: wait").asks("b")
}

func TestTheChoicesForAnArgumentFollowTheGMsEdits(t *testing.T) {
	arena(t, "/fight", "hit", "/spawn brute as=e", "/hurt c 10").refuses("c", "d, e").play("/dice 4", "e").has("e.hp", 6)
}

func TestTakingControlAnswersAHalt(t *testing.T) {
	at := arena(t, "/give b cursed", "/fight")
	at.send("wait")
	at.asks("gm").play("/remove b").asks("c")

	arena(t, "/lua for _, c in ipairs(game:creatures()) do c.max_hp = 1e9 c.hp = 1e9 end",
		"/control a auto", "/control b auto", "/control c auto", "/control d auto", "/fight").asks("gm").play("/control c manual").asks("c")
}

func TestBenchingNeverLosesAFight(t *testing.T) {
	arena(t, "/fight", "/bench a").refuses("/bench b", "last of the party")
}

func TestTheStartOfANameSaysWhoActs(t *testing.T) {
	arena(t, `/spawn brute as="Zed the Bold" side=party`, "/fight", "/turn zed", "/dice 3", "zed: hit c").has("c.hp", 7)
}

func TestANumberAfterTheEndSaysThatItIsOver(t *testing.T) {
	arena(t, `/lua game:finish("won")`).refuses("1", "The game is over")
}

func TestUsageIsInFrenchToo(t *testing.T) {
	arena(t, "/lang fr").refuses("/set", "/regler QUI.CHAMP VALEUR")
}

func TestFrenchMessagesNameCommandsInFrench(t *testing.T) {
	at := arena(t, "/lang fr", "/hurt a 1").play("/annuler").shows("/refaire rétablit")
	at.refuses("/xyzzy", "/aide en donne la liste")
}

func TestTheDwarvesTacticianTriesAVerbThatNoThingGives(t *testing.T) {
	path := mustWrite(t, filepath.Join(t.TempDir(), "smite.lua"),
		`action "smite" { during = "fight", run = function(dwarf) game:say("Smitten.") dwarf:opponent().hp = 0 end }`)
	sit(t, host.Config{Game: "hache", Packs: []string{path}, Options: []string{"encounter=table"}}).
		play("create a axe=0 nemesis=elf perks=sharp,light", "/spawn cave_troll", "/control a auto", "/fight").shows("Smitten.")
}

func TestRunGoesOnAfterAnExpectedRefusal(t *testing.T) {
	path := mustWrite(t, filepath.Join(t.TempDir(), "x.play"), "wait\n\n/expect refused\n/hurt a 1\nwait\n/hurt a 1\n")
	arena(t, "/run "+path).shows("x.play:5: stopped").has("a.hp", 9)
}

func TestACampaignGoesOnAfterAFightBetweenTwoScenes(t *testing.T) {
	t.Setenv("RULEHOST_HOME", t.TempDir())
	at := sit(t, host.Config{Game: "dungeon-sprint"}).play("ready")
	for !offers(at.last.Ask, "left") {
		switch {
		case offers(at.last.Ask, "onward"):
			at.play("onward")
		case offers(at.last.Ask, "attack"):
			at.play("/lua for _, foe in ipairs(game:foes()) do foe.hp = 0 end")
		default:
			at.play("1")
		}
	}
	at.play("/spawn bandit as=intruder", "/fight", "/hurt intruder 99").has("game.encounter", "crawl").play("onward")
	if at.Entities()["game"]["encounter"] == "crawl" && !offers(at.last.Ask, "left") {
		t.Errorf("the crawl is stranded: %+v", at.last.Ask)
	}
}
