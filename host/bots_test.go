package host_test

import (
	"strings"
	"testing"

	"rulehost/host"
)

// watched is the log of a game that the default bot plays, with more rules.
func watched(t *testing.T, game, encounter, source string) string {
	t.Helper()
	t.Setenv("RULEHOST_HOME", t.TempDir())
	config := host.Config{Game: game, Encounter: encounter, Seed: "1", Lang: "en", Packs: luaPack(t, source), Options: []string{"bot=tactician"}}
	return logOf(sit(t, config).last)
}

func TestACopyOfACapsuleIsPlayedLikeTheOriginal(t *testing.T) {
	const duel = `encounter "trial" { foes = { { "migraine", rank = 5 } } } patch.character "player" { strength = 4, carries = { "ID" } }`
	for _, id := range []string{"wall", "poison", "steroids", "prudence"} {
		original := watched(t, "painkiller", "trial", strings.ReplaceAll(duel, "ID", id)+`patch.capsule "`+id+`" { name = "It", says = "Played." }`)
		copied := watched(t, "painkiller", "trial", strings.ReplaceAll(duel, "ID", "copy")+`capsule "copy" { like = "`+id+`", name = "It", says = "Played." }`)
		if copied != original || !strings.Contains(copied, "Played.") {
			t.Errorf("%s:\n%s\nits copy:\n%s", id, original, copied)
		}
	}
}

func TestTheTacticianLeavesAHarmfulCapsuleAlone(t *testing.T) {
	for name, use := range map[string]string{
		"a wound":  `user:hurt(30)`,
		"a gamble": `if game:roll("1d6") == 1 then user.hp = 0 else foe:hurt(12, user) end`,
	} {
		log := watched(t, "painkiller", "duel", `patch.character "player" { carries = { "trap" } }
capsule "trap" { says = "Played.", use = function(_, user, foe) `+use+` end }`)
		if strings.Contains(log, "Played.") {
			t.Errorf("%s:\n%s", name, log)
		}
	}
}

func TestTheTacticianCountsWhatAMoveCosts(t *testing.T) {
	const brutes = `monster "brute" { level = 2, hp = 40, damage = 1 } encounter "trial" { foes = { { "brute", count = 2 } } } `
	for _, c := range []struct {
		game, source string
		costs        []string
	}{
		{"painkiller", `encounter "trial" { hub = true, foes = { { "migraine", rank = 2 } },
  on_start = function() game:spawn("character:player") end, on_fight_end = function() game:finish("won") end }
patch.character "player" { strength = 4, defense = 4, carries = { "pact" } }
capsule "pact" { says = "Played.", offensive = true, use = function(_, user, foe) foe:hurt(15, user) COST end }`,
			[]string{`user.max_hp = user.max_hp - 15`, `user.strength = user.strength - 2`}},
		{"dungeon-sprint", brutes + `spell "pact" { cast = function(_, casting)
  local user = casting.caster game:say("Played.") casting.target:hurt(2 * casting.level + 4, user) COST end }`,
			[]string{`user.max_hp = user.max_hp - 5`, `user.full_mental = 0`, `for _, hero in ipairs(game:party()) do hero:hurt(3) end`}},
		{"dungeon-sprint", brutes + `patch.hero "brakka" { kit = { "axe", "pact" } }
weapon "pact" { damage = 8, on_hit = function(self, blow) game:say("Played.") COST end }`,
			[]string{`self.owner:hurt(5)`, `blow.amount = 0`}},
		{"hache", `foe "brute" { hp = 40, damage = "1" } encounter "trial" { foes = { "brute" } } patch.dwarf "torvi" { carries = { "pact" } }
weapon "pact" { damage = "20", on_lands = function() game:say("Played.") COST end }`,
			[]string{`for _, dwarf in ipairs(game:party()) do dwarf:hurt(dwarf.id == "torvi" and 0 or 9) end`}},
	} {
		for _, cost := range append(c.costs, "") {
			if log := watched(t, c.game, "trial", strings.Replace(c.source, "COST", cost, 1)); strings.Contains(log, "Played.") != (cost == "") {
				t.Errorf("%s, at the cost of %q:\n%s", c.game, cost, log)
			}
		}
	}
}

func TestTheTacticianFightsWhenEveryAttackIsDear(t *testing.T) {
	log := watched(t, "dungeon-sprint", "trial", `monster "brute" { level = 1, hp = 12, damage = 0 } encounter "trial" { foes = { "brute" } }
for _, id in ipairs { "energy", "fire", "frost", "lightning" } do remove.spell(id) end
rule "toll" { on_attacked = function(_, attack) if attack.source.kind == "hero" then attack.source.full_mental = 0 end end }`)
	if !strings.Contains(log, "attacks Brute") {
		t.Error(log)
	}
}

func TestTheTacticianLearnsAndUsesASoundSignature(t *testing.T) {
	packs := luaPack(t, `signature "sound" { target = "foe", use = function(_, user, foe) foe:hurt(6, user) end }
signature "rash" { target = "foe", use = function(_, user, foe) foe:hurt(1, user) user:hurt(9) end }`)
	report := figures(t, simulate(t, host.Simulation{Config: host.Config{Game: "dungeon-sprint", Packs: packs}, Runs: 12}))
	if len(report.Usage) != 2 {
		t.Fatalf("usage: %+v", report.Usage)
	}
	for _, use := range report.Usage {
		if sound := use.ID == "sound"; use.Owned > 0 != sound || use.Used > 0 != sound {
			t.Errorf("%+v", use)
		}
	}
}

func TestTheTacticianCastsWhatOnlyHindersOrProtects(t *testing.T) {
	for id, name := range map[string]string{"telekinesis": "Telekinesis", "wind": "Wind", "force_field": "Force field"} {
		log := watched(t, "dungeon-sprint", "trial", `
for _, other in ipairs { "energy", "fire", "frost", "heal", "lightning", "telekinesis", "wind", "force_field" } do
  if other ~= "`+id+`" then remove.spell(other) end
end
monster "brute" { level = 2, hp = 80, damage = 6, foils = { "block", "dodge", "parry" } }
encounter "trial" { foes = { { "brute", count = 2 } } }`)
		if !strings.Contains(log, "casts "+name) {
			t.Errorf("%s is never cast:\n%s", name, log)
		}
	}
}

// A trial that fails is passed over in silence, and leaves the bot slower and blind to what lasts.
func TestTheTacticianCanTryOutWhatIsShipped(t *testing.T) {
	for game, tryAll := range map[string]string{
		"painkiller": `for _, capsule in ipairs(game:definitions("capsule")) do assert(trials.sequel { definition = capsule }) end`,
		"dungeon-sprint": `for _, kind in ipairs { "spell", "consumable" } do
  for _, power in ipairs(game:definitions(kind)) do
    if kind == "spell" or power.use then assert(trials.effects(power, 4, game:definition("monster", "goblin"), 2, 0)) end
  end
end
for _, weapon in ipairs(game:definitions("weapon")) do assert(weapon.damage == 0 or trials.blow(weapon) == 0, weapon.id) end
for _, feat in ipairs(game:definitions("signature")) do assert(not trials.is_harmful(feat), feat.id) end`,
	} {
		t.Setenv("RULEHOST_HOME", t.TempDir())
		file := map[string]string{"painkiller": "painkiller.trials", "dungeon-sprint": "dungeon-sprint.bots.trials"}[game]
		packs := luaPack(t, `local trials = require "`+file+`"
patch.kind "game" { methods = { try_all = function() `+tryAll+` end } }`)
		sit(t, host.Config{Game: game, Packs: packs}).play("/lua game:try_all()")
	}
}

func TestSearchBeatsChanceInAGameWithNoBot(t *testing.T) {
	got := figures(t, simulate(t, host.Simulation{Config: pit(), Runs: 40, VsOptions: []string{"bot=search"}}))
	if wins := got.Vs.Difference.Wins; !wins.Significant || wins.Mean < 0.2 {
		t.Errorf("%d wins at random, %d by search", got.Won, got.Vs.Won)
	}
}

func TestSearchFindsArgumentsAndAnswers(t *testing.T) {
	const lever = `action "pull" {
  params = { lever = { "choice", "Which?", choices = { "red", "green", "blue" } } },
  run = function(actor, args)
    if actor.side == "party" then
      local right = game:ask(actor, "How hard?", { min = 1, max = 3 }) == 2 and args.lever == "green"
      game:hurt(right and actor:opponent() or actor, 99)
    end
  end,
}
remove.action "hit"`
	config := pit(luaPack(t, lever)...)
	config.Options = []string{"bot=search"}
	if got := figures(t, simulate(t, host.Simulation{Config: config, Runs: 10})); got.Won < 8 {
		t.Errorf("%d wins of 10", got.Won)
	}
}

func TestBotsPickOnlyNumbersThatACheckAccepts(t *testing.T) {
	const bets = `
action "bet" { params = { n = { "number", "How much?", min = 1, max = 500, check = function(_, n) return n % 7 ~= 1 and "No." or nil end } }, run = function() end }
action "bid" { params = { n = { "number", "How much?", min = 1, max = 9 } }, check = function(_, args) return args.n == 5 and "No." or nil end, run = function() end }`
	for _, bot := range []string{"random", "casual", "search"} {
		config := pit(luaPack(t, bets)...)
		config.Options = []string{"bot=" + bot}
		if got := figures(t, simulate(t, host.Simulation{Config: config, Runs: 2})); len(got.Errors) > 0 {
			t.Errorf("%s: %s", bot, got.Errors[0].Message)
		}
	}
}

func TestHintPutsIdleFreeMovesLast(t *testing.T) {
	at := inPit(t, `patch.kind "game" { fields = { hums = 0 } }
action "hum" { cost = 0, run = function() game.hums = game.hums + 1 end }
action "blink" { cost = 0, run = function() end }
bot "hitter" { act = function() return "hit" end }
patch.ruleset "pit" { bot = "hitter" }`)
	if hint := logOf(at.play("/hint").last); !strings.HasPrefix(hint, "Try: hit\n") {
		t.Errorf("got\n%s", hint)
	}
}

func TestHintPutsAWastedActionLastAndMakesNoRuling(t *testing.T) {
	// The yawn wins as surely as the blow, and comes before it in the menu.
	at := inPit(t, `remove.action "hit"
remove.action "wait"
action "yawn" { run = function() end }
action "jab" {
  params = { bonus = { "number", "Bonus?", named = true, min = 0, max = 9 } },
  run = function(actor, args) if actor.side == "party" then game:hurt(actor:opponent(), 1 + (args.bonus or 0)) end end,
}
bot "jabber" { act = function() return "jab" end }
patch.ruleset "pit" { bot = "jabber", rulings = { "bonus" }, score = function() return -#game:foes() end }
rule "dawn" { on_round = function(_, round) if round.number == 3 then game:end_fight("won") end end }`)
	if hint := logOf(at.play("/hint").last); !strings.HasPrefix(hint, "Try: jab\n") || strings.Contains(hint, "bonus=") {
		t.Errorf("got\n%s", hint)
	}
}

func TestImaginingChangesNothing(t *testing.T) {
	inPit(t, "").play(`/lua local hp = hero.hp
local chance, left = game:imagine(0.5, function() hero.hp = game:roll("2d6") - 4; return hero.hp end)
assert(chance == 1 and left == 3 and hero.hp == hp)
assert(game:imagine(0.5, function() while true do end end) == nil)
assert(game:rehearse(function(n) return n + #game:creatures() end, 2) == 2)`).
		refuses(`/lua game:next_turn()`, "inside game:imagine").
		refuses(`/lua game:rehearse(function() end, hero)`, ".definition")
}

func TestARatingCountsASecondPhase(t *testing.T) {
	t.Setenv("RULEHOST_HOME", t.TempDir())
	packs := luaPack(t, `monster "husk" { level = 3 }
monster "lich" { level = 3, fields = { risen = false }, on_fall = function(self)
  if not self.risen then self.risen, self.hp = true, self.max_hp end
end }
monster "egg" { level = 1, on_fall = function() game:spawn("husk", { level = 20 }) end }`)
	for foe, want := range map[string]string{"husk": "easy 3", "lich": "even 6", "egg": "deadly 21"} {
		sit(t, host.Config{Game: "dungeon-sprint", Packs: packs, Options: []string{"encounter=table"}}).
			play("create ann mage", "create bob archer", "/spawn "+foe, `/lua local rating, levels = game:rating() print(rating .. " " .. levels)`).shows(want)
	}
}

func TestAPacksBotGetsTheQuestionAsAPlainTable(t *testing.T) {
	const asking = `encounter "trial" { on_start = function() game:say("Chose {1}.", game:ask(game:party()[1], "Which?", { "c", "a", "b" })) end }`
	for _, code := range []string{
		`table.sort(q.options) return q.options[2]`,
		`local memo = {} q.memo = memo memo.best = "b" return q.memo.best`,
		`return setmetatable(q, { __index = { best = "b" } }).best`,
	} {
		if log := watched(t, "painkiller", "trial", asking+` patch.bot "tactician" { answer = function(_, q) `+code+` end }`); !strings.Contains(log, "Chose b.") {
			t.Errorf("%s:\n%s", code, log)
		}
	}
}
