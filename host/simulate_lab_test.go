package host_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"rulehost/host"
)

// inPit is the hero's first turn, with more rules.
func inPit(t *testing.T, source string, options ...string) *table {
	t.Helper()
	t.Setenv("RULEHOST_HOME", t.TempDir())
	config := pit(luaPack(t, source)...)
	config.Options = options
	return sit(t, config)
}

func logOf(reply host.Reply) string {
	var lines []string
	for _, line := range reply.Log {
		lines = append(lines, line.Text)
	}
	return strings.Join(lines, "\n")
}

// weighs checks some of the chances of a field, and that they all add up.
func (at *table) weighs(line string, exact bool, field string, want map[string]float64) {
	at.Helper()
	odds, margin := at.play("/odds "+line).last.Odds, map[bool]float64{true: 1e-12, false: 0.015}[exact]
	if odds == nil || odds.Exact != exact || strings.Contains(logOf(at.last), "sampled") == exact {
		at.Fatalf("%s: got %+v\n%s", line, odds, logOf(at.last))
	}
	sum := 0.0
	for _, chance := range odds.Fields[field] {
		sum += chance
	}
	for v, chance := range want {
		if math.Abs(odds.Fields[field][v]-chance) > margin || math.Abs(sum-1) > 1e-9 {
			at.Fatalf("%s: %s is %v, want %v", line, field, odds.Fields[field], want)
		}
	}
}

func TestOddsOfAnAttackInAFreshDuel(t *testing.T) {
	t.Setenv("RULEHOST_HOME", t.TempDir())
	at := sit(t, duelConfig("control=manual")).play("/turn player", "/dice 6 6 1 3 4")
	for _, line := range []string{"attack", "1", "player: attack", "attaque"} {
		at.weighs(line, true, "enemy.hp", map[string]float64{"24": 5.0 / 103, "17": 98.0 / 103 / 6})
	}
	if fields := at.last.Odds.Fields; fields["player.hp"] != nil {
		t.Errorf("the enemy's turn is in the odds: %v", fields)
	}
	at.play("attack").has("enemy.hp", 17)
}

const gambles = `
local function gamble(id, roll)
  action(id) { listed = false, run = function(actor) actor.tally = roll(actor) end }
end
gamble("draw", function() return game:pick { 1, 1, 2 } end)
gamble("duel", function(actor) return game:contest(actor, "1d2", actor:opponent(), "1d3") and 1 or 2 end)
gamble("huge", function() return game:roll("1d1000000") > 250000 and 1 or 2 end)
gamble("many", function() return game:roll("1d100") + game:roll("1d100") * game:roll("1d100") * 0 > 25 and 1 or 2 end)
gamble("again", function() local n = 1 while game:roll("1d2") == 1 do n = n + 1 end return n end)
gamble("moody", function() if game:roll("1d4") == 1 then game:refuse("No.") end return 1 end)
gamble("broken", function(actor) return game:roll("1d20") == 20 and actor.nothing or 0 end)
gamble("bet", function(actor)
  local stake = game:roll("1d100")
  game:say("Stake {1}.", stake)
  return game:ask(actor, "Double?", { "yes", "no" }) == "yes" and stake * game:roll("1d2") or stake
end)
effect "burn" {
  on_turn_end = function(self) self.bearer.hp = self.bearer.hp - 1 end,
  on_turn_start = function(self) self.bearer.tally = 5 end,
}`

func TestOddsOfHomebrew(t *testing.T) {
	at := inPit(t, gambles)
	at.weighs("draw", true, "hero.tally", map[string]float64{"1": 2.0 / 3, "2": 1.0 / 3})
	at.weighs("duel", true, "hero.tally", map[string]float64{"1": 0.25, "2": 0.75})
	at.weighs("moody", true, "hero.tally", map[string]float64{"0": 0.25, "1": 0.75})
	at.weighs("huge", false, "hero.tally", map[string]float64{"1": 0.75})
	at.weighs("many", false, "hero.tally", map[string]float64{"1": 0.75})
	at.weighs("again", false, "hero.tally", map[string]float64{"1": 0.5, "2": 0.25})
	at.refuses("/odds broken", "homebrew.lua:11").refuses("/odds hitt now", "hit").refuses("/odds 2d", "2d").refuses("/odds", "Usage")

	at.play("/give hero burn", "/give brute burn").weighs("wait", true, "hero.hp", map[string]float64{"9": 1})
	if fields := at.last.Odds.Fields; len(fields) != 1 {
		t.Errorf("the next turn is in the odds: %v", fields)
	}
}

func TestOddsOfAnAnswerKeepWhatWasRolled(t *testing.T) {
	at := inPit(t, gambles).play("/dice 40", "bet")
	at.weighs("yes", true, "hero.tally", map[string]float64{"40": 0.5, "80": 0.5})
	at.weighs("2", true, "hero.tally", map[string]float64{"40": 1})
	at.play("no").has("hero.tally", 40)
}

func TestOddsOfDiceSideBySide(t *testing.T) {
	at := inPit(t, "")
	for line, want := range map[string][]string{
		"2d6 d12": {"2d6: mean 7", "d12: mean 6.5"}, "2d6 + 1, 1d4": {"mean 8", "mean 2.5"}, "1d6 +1d4": {"mean 6"}, "2 d 6": {"mean 7"},
	} {
		shown := logOf(at.play("/odds " + line).last)
		if strings.Count(shown, "mean") != len(want) || slices.ContainsFunc(want, func(part string) bool { return !strings.Contains(shown, part) }) {
			t.Errorf("%s gives\n%s", line, shown)
		}
	}
}

func TestLookingAheadLeavesTheGameAlone(t *testing.T) {
	plain, curious := inPit(t, gambles), inPit(t, gambles)
	for _, line := range []string{"/dice 3", "hit", "bet", "yes", "/undo", "no", "/dice ask", "hit", "2"} {
		for _, look := range []string{"/odds 1", "/sim 10", "/hint"} {
			if look == "/hint" && line != "yes" && line != "hit" {
				continue
			}
			before := curious.position()
			if reply := curious.send(look); !reply.OK || curious.position() != before {
				t.Fatalf("%s before %s: %s\n%s\n%s", look, line, reply.Error, before, curious.position())
			}
		}
		if want, got := logOf(plain.play(line).last), logOf(curious.play(line).last); got != want || plain.position() != curious.position() {
			t.Fatalf("%s gave\n%s\ninstead of\n%s", line, got, want)
		}
	}
}

func TestHintAndOddsNameAMoveAsAFrenchPlayerWouldTypeIt(t *testing.T) {
	t.Setenv("RULEHOST_HOME", t.TempDir())
	at := sit(t, host.Config{Game: "painkiller", Encounter: "duel", Seed: "2", Lang: "fr"})
	at.play("/chances 1").shows("attaque : probabilités")
	at.play("/set enemy.shield 0", "/set enemy.hp 1", "/set player.hp 1", "/hint").shows("Essayez : attaque")
	at.play("/set player.hp 0", "/chances rejouer").shows("retry : probabilités")
}

func TestHintFindsTheBestMoveWithItsArguments(t *testing.T) {
	const lever = `action "pull" {
  params = { lever = { "choice", "Which?", choices = { "red", "green", "blue" } }, force = { "number", "How hard?", named = true, min = 0, max = 3 } },
  run = function(actor, args)
    if actor.side == "party" then game:hurt(args.lever == "green" and args.force == 2 and actor:opponent() or actor, 10) end
  end,
}`
	at := inPit(t, lever)
	hint := logOf(at.play("/hint").last)
	if !strings.HasPrefix(hint, "Try: pull green force=2\n") {
		t.Fatalf("got\n%s", hint)
	}
	if again := logOf(at.play("/reseed", "/dice 1 1 1", "/hint").last); again != hint {
		t.Errorf("the real dice change it to\n%s", again)
	}
	if over := at.play("pull green force=2").last.Over; over != "won" {
		t.Errorf("the move leads to %q", over)
	}
	at.refuses("/hint", "no move").refuses("/sim", "over")
}

func TestHintTakesTheSideOfWhoeverIsAsked(t *testing.T) {
	at := inPit(t, "", "control=manual").play("/set hero.hp 1", "/set brute.hp 1", "/turn brute", "/hint")
	if hint := logOf(at.last); !strings.HasPrefix(hint, "Try: hit\n") {
		t.Errorf("got\n%s", hint)
	}
}

func TestSimGoesOnFromAWaitingQuestion(t *testing.T) {
	const doom = `action "doom" { listed = false, run = function(actor)
  local lucky = game:roll("1d100") == 100
  game:ask(actor, "Ready?", { "yes", "no" })
  game:hurt(lucky and actor:opponent() or actor, 10)
end }`
	if shown := logOf(inPit(t, doom).play("/dice 100", "doom", "/sim 50").last); !strings.Contains(shown, "Win rate: 100.0%") {
		t.Errorf("got\n%s", shown)
	}
}

func TestSimAtATableEndsWithTheFight(t *testing.T) {
	at := arena(t, "/set c.hp 1", "/set d.hp 1", "/set a.max_hp 500", "/set a.hp 500")
	for _, line := range []string{"/status", "/fight"} {
		if shown := logOf(at.play(line, "/sim 20").last); !strings.Contains(shown, "end of the fight") || !strings.Contains(shown, "Win rate: 100.0%") {
			t.Errorf("after %s:\n%s", line, shown)
		}
	}
	arena(t, "/remove c", "/remove d").refuses("/sim", "nothing to measure").refuses("/sim many", "Usage")
}

func TestForeseeLeavesNoTrace(t *testing.T) {
	const bots = `
action "summon" { listed = false, run = function(actor) game:spawn("brute") actor:give("edge") game:say("Never seen.") end }
action "barred" { forbid = function() return "No." end, run = function() end }
bot "blind" { act = function() return game:random(2) == 1 and "hit" or "wait" end }
bot "curious" { act = function(actor)
  local hit = game:foresee(actor, "hit")
  assert(game:foresee(actor, "summon") and not game:foresee(actor, "barred") and not game:foresee(actor, "unknown"))
  assert(hit == game:foresee(actor, "hit"))
  return game:random(2) == 1 and "hit" or "wait"
end }`
	blind, curious := inPit(t, bots, "bot=blind"), inPit(t, bots, "bot=curious")
	if logOf(blind.last) != logOf(curious.last) || blind.last.Over == "" || fmt.Sprint(blind.Entities()) != fmt.Sprint(curious.Entities()) {
		t.Errorf("without:\n%s\nwith:\n%s", logOf(blind.last), logOf(curious.last))
	}
	inPit(t, bots).refuses(`/lua game:foresee(game.actor, "hit")`, "a bot's act")
}

func TestForeseeMakesABetterBot(t *testing.T) {
	got := figures(t, simulate(t, host.Simulation{Config: pit(), Runs: 200, VsOptions: []string{"bot=seer"}}))
	if wins := got.Vs.Difference.Wins; !wins.Significant || wins.Mean < 0.2 {
		t.Errorf("%d wins at random, %d with foresight", got.Won, got.Vs.Won)
	}
}

// BenchmarkForesee is a duel with one call. BenchmarkSimulate has the same duel without.
func BenchmarkForesee(b *testing.B) {
	config := duelConfig("bot=glance")
	config.Packs = luaPack(b, `bot "glance" { act = function(actor)
  if game.round == 1 then game:foresee(actor, "attack") end
  return "attack"
end }`)
	simulate(b, host.Simulation{Config: config, Runs: b.N, Workers: 1})
}
