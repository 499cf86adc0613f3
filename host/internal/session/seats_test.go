package session_test

import (
	"slices"
	"strings"
	"testing"

	"rulehost/host/internal/session"
	"rulehost/host/internal/text"
)

func TestANameAtTheTableIsTakenOnce(t *testing.T) {
	at, _, _ := yard(t, "")
	for _, name := range []string{"alice", " ALICE ", "gm", "watcher", "…", strings.Repeat("x", 25)} {
		if _, err := at.Join(name, text.English); err == nil {
			t.Errorf("%q has joined", name)
		}
	}
}

func TestClaimAndSeatGiveACreatureToOnePlayer(t *testing.T) {
	at, alice, bruno := yard(t, "")
	at.play(at.owner, "/spawn rat")
	at.refuses(bruno, "/claim ann", session.Forbidden, "played by Alice")
	at.refuses(bruno, "/claim rat", session.Forbidden, "not of the party")
	at.play(at.owner, "/seat Bruno rat", "/seat Bruno ann")
	at.play(bruno, "rat: wave", "ann: wave")
	at.refuses(alice, "ann: wave", session.Forbidden, "")

	at.Leave(bruno)
	at.refuses(bruno, "bob: wave", session.Forbidden, "watching")
	at.play(alice, "bob: wave", "ann: wave")
	at.refuses(alice, "rat: wave", session.Forbidden, "")
}

func TestWhatACreatureSummonsIsPlayedByItsPlayer(t *testing.T) {
	at, alice, bruno := yard(t, `action "howl" { during = "both", run = function() game:spawn("wolf", { side = "allies" }) end }`)
	at.play(alice, "howl")
	at.play(at.owner, "/spawn rat", "/fight", "/turn wolf")
	at.asks(alice, "wolf", true)
	at.asks(bruno, "wolf", false)
	at.play(alice, "strike rat")
}

func TestBetweenFightsEachPlayerHasTheirOwnMenu(t *testing.T) {
	at, alice, bruno := yard(t, "")
	at.asks(alice, "ann", true)
	at.asks(bruno, "bob", true)
	if said := at.play(bruno, "1"); !strings.Contains(said, "Bob waves.") {
		t.Errorf("Bruno's first choice gave %q", said)
	}
}

func TestThePartysChoiceGoesToEveryPlayerAndTheFirstAnswerCounts(t *testing.T) {
	at, alice, bruno := yard(t, `encounter "fork" { open = true, on_start = function()
		game:say("They go {1}.", game:ask(game:party()[1], "Which way?", { "left", "right" }, { party = true })) end }`)
	villain := at.join("Vera")
	at.play(at.owner, "/encounter fork", "/spawn rat", "/seat Vera rat")
	at.asks(alice, "ann", true)
	at.asks(villain, "ann", false)
	late := at.Ask(alice).ID
	if said := at.play(bruno, "right"); !strings.Contains(said, "They go right.") {
		t.Errorf("Bruno's answer gave %q", said)
	}
	if err := at.Send(alice, late, "1").Err; err == nil || err.Reason != session.Stale {
		t.Errorf("Alice's late answer gave %v", err)
	}
}

func TestASecretQuestionShowsAsTheGMs(t *testing.T) {
	at, alice, bruno := yard(t, `action "plot" { during = "both", run = function(actor)
		game:secretly(actor, function() game:ask(actor, "Betray?", { "yes", "no" }) end) end }`)
	at.play(alice, "plot")
	at.asks(alice, "ann", true)
	at.asks(bruno, "gm", false)
	at.refuses(bruno, "yes", session.Forbidden, "Waiting for the GM")
	at.play(at.owner, "no", "/spawn rat", "/spawn wolf unseen=true", "/fight", "/turn wolf")
	at.asks(alice, "gm", false)
}

func TestAQuestionsIDOutlivesTalkButNotAnAnswer(t *testing.T) {
	at, alice, bruno := yard(t, `action "count" { during = "both", run = function(actor)
		for _ = 1, 2 do game:ask(actor, "How many?", { min = 1, max = 3 }) end end }`)
	var used []string
	for _, line := range []string{"count", "1", "1", "wave", "wave"} {
		id := at.Ask(alice).ID
		at.play(bruno, "/say Hurry.", "/whisper ann Please.", "/roll 1d6")
		at.play(at.owner, "/note Slow.", "/secret /roll 1d20", "/set bob.doom 3")
		if err := at.Send(alice, id, line).Err; err != nil || slices.Contains(used, id) {
			t.Fatalf("%s, for question %s after %v: %v", line, id, used, err)
		}
		if err := at.Send(alice, id, line).Err; err == nil || err.Reason != session.Stale {
			t.Fatalf("%s, sent twice: %v", line, err)
		}
		used = append(used, id)
	}
}

func TestAsIsNoInputAndACreatureWinsOverItsWords(t *testing.T) {
	at, _, _ := yard(t, "")
	at.play(at.owner, "/spawn rat as=watcher", "/as watcher")
	if seat := at.Seats.Keyboard; seat.Role != session.Player || !slices.Equal(seat.Plays, []string{"watcher"}) {
		t.Errorf("the keyboard has role %d, and plays %v", seat.Role, seat.Plays)
	}
	at.play(at.Seats.Keyboard, "/as gm")
	if at.play(at.Seats.Keyboard, "/undo"); at.Seats.Keyboard != at.owner || at.Game.World.Find("watcher") != nil {
		t.Error("/undo did not take back the last input before /as")
	}
}

func TestAPlayerKeepsAnUnseenFoeThatChangesItsID(t *testing.T) {
	at, _, _ := yard(t, "")
	vera := at.join("Vera")
	at.play(at.owner, "/spawn rat unseen=true", "/seat Vera rat")
	for _, c := range [][2]string{{"/spawn rat", "rat2"}, {"/undo", "rat"}, {"/redo", "rat2"}} {
		if at.play(at.owner, c[0]); !slices.Equal(vera.Plays, []string{c[1]}) {
			t.Errorf("after %s, Vera plays %v, and not %s", c[0], vera.Plays, c[1])
		}
	}
}

func TestAPlayerDoesNotInheritAnUnseenFoeByItsID(t *testing.T) {
	at, _, _ := yard(t, "")
	vera := at.join("Vera")
	at.play(at.owner, "/spawn rat", "/seat Vera rat", "/remove rat", "/spawn rat unseen=true", "/whisper rat Wait.")
	at.onlyReaders("Wait.")
	at.refuses(vera, "/sheet rat", session.Refused, "")
}

func TestAsAPlayerFollowsWhatTheyAreGivenAndLose(t *testing.T) {
	at, _, _ := yard(t, "")
	at.play(at.owner, "/as Alice")
	at.play(at.part("gm"), "/seat Bruno ann")
	at.refuses(at.Seats.Keyboard, "ann: wave", session.Forbidden, "You do not play Ann")
}

func TestASecondPlayerPlaysEachOpponentInPainkiller(t *testing.T) {
	at := open(t, "", session.Opening{Game: "painkiller"})
	first, second := at.join("Alice"), at.join("Vera")
	at.play(first, "/claim player")
	nextOpponentsTurn := func() {
		at.play(at.owner, "/set enemy.hp 0")
		for tries := 0; tries < 10 && !at.Game.World.Flow.Fighting; tries++ {
			at.play(first, "1")
		}
		at.play(at.owner, "/turn enemy")
	}
	at.play(at.owner, "/seat Vera enemy")
	nextOpponentsTurn()
	at.asks(second, "enemy", true)
	at.play(at.owner, "/control enemy auto")
	nextOpponentsTurn()
	at.asks(second, "player", false)
	at.replayMatches()
}

func TestThePartyIsNamedInTheKeyboardsLanguage(t *testing.T) {
	at, _, _ := yard(t, "")
	if at.play(at.owner, "/lang fr", "/as party"); at.Seats.Keyboard.Name != "Groupe" {
		t.Errorf("it signs as %q", at.Seats.Keyboard.Name)
	}
}

func TestAsThePartyHearsTheSecretsOfWhoeverJoinsIt(t *testing.T) {
	at, _, _ := yard(t, "")
	at.play(at.owner, "/as party")
	at.play(at.part("gm"), "/spawn ann as=Cleo", "/whisper cleo Psst.")
	if log := at.log(at.Seats.Keyboard); !strings.Contains(log, "Psst.") {
		t.Errorf("the party reads:\n%s", log)
	}
}
