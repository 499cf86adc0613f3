package scripts_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"rulehost/host"
)

// played sends lines joined by "|", and gives all that they showed.
func played(session interface{ Send(line string) host.Reply }, lines string) string {
	var shown strings.Builder
	for line := range strings.SplitSeq(lines, "|") {
		reply := session.Send(line)
		for _, entry := range reply.Log {
			fmt.Fprintln(&shown, entry.Text)
		}
		fmt.Fprintln(&shown, reply.Error, reply.Fault, reply.Ask)
	}
	return shown.String()
}

func mustStart(t *testing.T, game, encounter, source string) *host.Session {
	t.Helper()
	session, err := start(t, game, encounter, source)
	if err != nil {
		t.Fatal(err)
	}
	return session
}

func onDice(purpose, body string) string {
	return fmt.Sprintf(`rule "charm" { fields = { count = 0 }, on_dice = function(self, dice) if dice.purpose == %q then %s end end }`, purpose, body)
}

func TestHandlersChangeDice(t *testing.T) {
	const attack = "/turn player|/dice 6 6 1 "
	for _, c := range []struct{ source, lines, want string }{
		{onDice("attack", "dice.faces[1] = 4"), attack + "1 2|attack", "the 1 becomes 4 (Charm), so 2d6 [1→4, 2] = 6"},
		{onDice("attack", "dice.faces = { 6, 6 }"), attack + "1 2|attack", "doubled to 24"},
		{onDice("attack", "dice.bonus = dice.bonus + 1"), attack + "6 5|attack", "loses 12 HP"},
		{onDice("attack", "dice.total = dice.total * 3"), attack + "1 2|attack|/why", "+6 (Charm), so 2d6 [1, 2] + 6 = 9"},
		{onDice("attack", "local faces = dice.faces dice:extra(2) dice:drop(#faces)"), attack + "1 2 3 4|attack", "[1, 2, 3, ~4~] = 6"},
		{onDice("hit", "if dice.who.side == 'foes' then dice.bonus = 20 end"), attack + "|attack", "Player misses"},
		{onDice("attack", "dice:reroll(1)"), "/turn player|/dice ask|attack|6|6|1|1|2|5", "loses 7 HP"},
		{onDice("attack", "dice:reroll(1)"), "/turn player|/dice ask|attack|6|6|1|1|2", "And die 3, a d6?"},
		{onDice("omen", "dice.faces[2] = 1"), `/dice 4 5|/lua print(table.concat(game:faces("2d6", player, "Omen"), "-"))`, "4-1"},
		{onDice("other", "dice.faces[1] = 2 print(dice.bonus)"), `/dice 3 9|/lua print(game:roll("2d10kh1+3", player) * 100)`, "500"},
		{onDice("attack", "dice:reroll(6)"), attack + "1 2|attack", "there is no die 6"},
		{onDice("attack", "table.insert(dice.faces, 3)"), attack + "1 2|attack", "dice:extra(n)"},
		{onDice("attack", "dice.faces[1] = 1.5"), attack + "1 2|attack", "whole number"},
		{onDice("attack", "dice.sides = 8"), attack + "1 2|attack", "cannot be changed"},
		{onDice("attack", "dice:rerol(1)"), attack + "1 2|attack", `"reroll"?`},
		{onDice("attack", "dice:extra(1e9)"), attack + "1 2|attack", "at most 1000 more dice"},
	} {
		if shown := played(mustStart(t, "painkiller", "duel", c.source), c.lines); !strings.Contains(shown, c.want) {
			t.Errorf("%s\n%q is missing from:\n%s", c.source, c.want, shown)
		}
	}
}

// A handler that adds to the dice must give the odds of the same change made to the numbers, whether or not it keeps count.
func TestOddsCountHandlersExactly(t *testing.T) {
	for _, c := range []struct{ handler, same string }{
		{onDice("hit", "if dice.who.side == 'party' then dice.bonus = dice.bonus + 2 end"), `patch.character "player" { agility = 4 }`},
		{onDice("attack", "dice:extra(1)"), `patch.character "player" { strength = 3 }`},
		{onDice("attack", "self.count = self.count dice:extra(1)"), `patch.character "player" { strength = 3 }`},
	} {
		odds := func(source string) string {
			shown := played(mustStart(t, "painkiller", "duel", source), "/turn player|/odds attack")
			_, table, _ := strings.Cut(shown, "exact")
			table, _, _ = strings.Cut(table, "What does") // the menu does not count handlers
			return table
		}
		if got, want := odds(c.handler), odds(c.same); got != want || !strings.Contains(got, "%") {
			t.Errorf("%s\ngot  %s\nwant %s", c.handler, got, want)
		}
	}
}

func TestASecretRollKeepsItsChangesSecret(t *testing.T) {
	session := mustStart(t, "hache", "table", onDice("other", "dice.faces[1] = 777"))
	played(session, "ready")
	if shown := played(session, `/lua game:secretly("gm", function() game:roll("1d6", odo) end)`); !strings.Contains(shown, "777") {
		t.Fatalf("the GM does not see the change:\n%s", shown)
	}
	if shown := played(session, "/as odo|/log|/why"); strings.Contains(shown, "777") || !strings.Contains(shown, "Odo") {
		t.Errorf("a player sees:\n%s", shown)
	}
}

func TestEveryRollHasAListedPurpose(t *testing.T) {
	purpose := regexp.MustCompile(`purpose:(\S*)`)
	for game, first := range map[string]string{"painkiller": "run", "hache": "adventure", "dungeon-sprint": "crawl"} {
		page, err := os.ReadFile("../docs/reference/" + game + ".md")
		if err != nil {
			t.Fatal(err)
		}
		_, rolls, _ := strings.Cut(string(page), "## Rolls")
		rolls, _, _ = strings.Cut(rolls, "## Actions")
		session := mustStart(t, game, first, `rule "spy" { on_dice = function(_, dice) game:say("purpose:{purpose}", dice) end }`)
		found := purpose.FindAllStringSubmatch(played(session, strings.Repeat("1|", 150)+"1"), -1)
		if len(found) < 10 {
			t.Errorf("%s: only %d rolls were heard", game, len(found))
		}
		for _, id := range found {
			if !strings.Contains(rolls, "| `"+id[1]+"` |") {
				t.Fatalf("%s does not list the purpose %q", game, id[1])
			}
		}
	}
}
