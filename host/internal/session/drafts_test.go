package session_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/session"
)

func TestFourPlayersCreateTheirHeroesAtOnce(t *testing.T) {
	for _, game := range []string{"dungeon-sprint", "hache"} {
		at := open(t, "", session.Opening{Game: game})
		for _, name := range []string{"Ada", "Ben", "Cleo", "Dov"} {
			at.play(at.join(name), "create")
		}
		players := at.Seats.Players
		for round := 0; slices.ContainsFunc(players, func(p *session.Seat) bool { return len(p.Plays) == 0 }); round++ {
			// Everyone reads their question before anyone answers.
			var asks []session.Ask
			for _, p := range players {
				asks = append(asks, at.Ask(p))
			}
			for i, p := range players {
				if len(p.Plays) > 0 {
					continue
				}
				q, answer := asks[i].Question, p.Name+"son"
				switch {
				case !asks[i].Draft || round > 30:
					t.Fatalf("%s: %s is asked %q, outside any draft or without end", game, p.Name, q.Prompt.EN)
				case q.Kind == engine.ChoiceQuestion:
					answer = q.Options[i%len(q.Options)].ID
				case q.Kind == engine.NumberQuestion:
					answer = strconv.Itoa(q.Min)
				}
				if err := at.Send(p, asks[i].ID, answer).Err; err != nil {
					t.Fatalf("%s: %s answers %q with %s: %v", game, p.Name, q.Prompt.EN, answer, err)
				}
			}
		}
		for _, p := range players {
			if want := []string{strings.ToLower(p.Name) + "son"}; !slices.Equal(p.Plays, want) {
				t.Errorf("%s: %s plays %v, want %v", game, p.Name, p.Plays, want)
			}
		}
		at.play(players[3], "begin")
		at.replayMatches()
	}
}

const gift = `action "gift" { during = "both",
	params = { what = { "choice", "What?", choices = { "rose", "stone" } }, wrap = { "choice", "Wrapped?", choices = { "silk", "sack" } } },
	run = function(actor, args) game:say("{1} gives a {2} in {3}.", actor, args.what, args.wrap) end }`

func TestADraftBlocksNobodyAndBackLeavesIt(t *testing.T) {
	at, alice, bruno := yard(t, gift)
	at.play(alice, "gift", "rose")
	at.play(at.owner, "bob: gift")
	at.asks(bruno, "bob", true)
	at.play(bruno, "wave")
	if said := at.play(alice, "silk"); !strings.Contains(said, "Ann gives a rose in silk.") {
		t.Errorf("Alice's draft ended in %q", said)
	}
	before := at.log(at.owner)
	for _, word := range []string{"back", "/back", "retour"} {
		if at.play(alice, "gift", "stone", word); !at.Ask(alice).Question.Menu || at.log(at.owner) != before {
			t.Errorf("%s did not drop the draft", word)
		}
	}
	at.refuses(alice, "/back", session.Refused, "no choice to back out of")
	at.play(alice, "gift", "stone", "/undo")
	if prompt := at.Ask(alice).Question.Prompt.EN; prompt != "What?" {
		t.Errorf("/undo in a draft leads to %q", prompt)
	}
}

func TestADraftEndsWithItsCreature(t *testing.T) {
	at, alice, _ := yard(t, gift)
	at.play(alice, "gift", "rose")
	at.play(at.owner, "/remove ann", "/spawn rat")
	if at.Ask(alice).Draft || at.send(alice, "silk").Err == nil {
		t.Error("Alice goes on choosing for whoever took Ann's place")
	}
}
