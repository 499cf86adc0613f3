package host_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"rulehost/host"
)

var twinSeeds = flag.Int("twins", 2, "pairs of twin games to play of each game")

// twins are two games that get the same public inputs, while the GM of one keeps secrets.
type twins struct {
	*testing.T
	plain, secretive *table
	chance           *rand.Rand
	// seats has the same names in both. The first is the player whom the secrets are kept from.
	seats map[*table][]*host.Seat
	// hero is that player's, and other another of the party, if there is one.
	hero, other string
	foes        []string
	// trail is what has been typed, for a failure to show.
	trail []string
}

func newTwins(t *testing.T, game string, seed int) *twins {
	config := host.Config{Game: game, Seed: strconv.Itoa(seed), Lang: []string{"en", "fr"}[seed%2]}
	if seed%3 == 2 {
		config.Options = []string{"control=manual"}
	}
	w := &twins{T: t, plain: sit(t, config), secretive: sit(t, config), chance: rand.New(rand.NewPCG(uint64(seed), 7)), seats: map[*table][]*host.Seat{}}
	if offers(w.plain.last.Ask, "ready") {
		w.both("ready")
	}
	w.both("/show rough")
	for _, c := range w.plain.Status().Creatures {
		if c.Side == "party" {
			w.hero, w.other = c.ID, w.hero
		}
	}
	for _, at := range []*table{w.plain, w.secretive} {
		for _, who := range []string{w.hero, "watcher"} {
			seat, err := at.Seat(who)
			if err != nil {
				t.Fatal(err)
			}
			w.seats[at] = append(w.seats[at], seat)
		}
	}
	for _, kind := range []string{"monster", "foe"} {
		w.foes = append(w.foes, host.Names(config, kind)...)
	}
	return w
}

func (w *twins) both(line string) {
	w.trail = append(w.trail, line)
	w.plain.send(line)
	w.secretive.send(line)
}

// keep has the secretive GM type a line, and reports whether it was played.
func (w *twins) keep(line string) bool {
	w.trail = append(w.trail, "(secretly) "+line)
	return w.secretive.Send(line).OK
}

func (w *twins) standingFoes() (ids []string) {
	for _, c := range w.plain.Status().Creatures {
		if c.Side == "foes" && !c.Down {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

// lasting is a secret that need not ever come out.
func (w *twins) lasting() {
	lines := []string{"/note the butler did it", "/secret /roll 1d20", "/secret /say a door closes", "/lua clue = 7 print('clue', clue)", "/whisper gm hm"}
	if w.other != "" {
		lines = append(lines, "/whisper "+w.other+" you are the traitor")
	}
	w.keep(oneOf(w.chance, lines))
}

// passing makes secrets that would come out if play went on, and gives the number of inputs that take them back.
func (w *twins) passing() (inputs int) {
	foes := w.standingFoes()
	lines := []string{"/dice 1 1 1"}
	if w.plain.Status().Order == nil || len(foes) > 0 {
		lines = append(lines, "/spawn "+oneOf(w.chance, w.foes)+" unseen=true", "/spawn "+oneOf(w.chance, w.foes)+" as=Lurker unseen", "/hurt lurker 1", "/give lurker stunned")
	}
	for _, id := range foes {
		fields := w.plain.Entities()[id]
		if fields["hp"] == fields["max_hp"] && w.chance.IntN(2) == 0 {
			more := fields["max_hp"].(float64) + 7
			lines = append(lines, fmt.Sprintf("/lua local foe = game:find(%q) foe.max_hp = %v foe.hp = %v", id, more, more))
		}
	}
	for _, line := range lines {
		if w.chance.IntN(3) > 0 && w.keep(line) {
			inputs++
		}
	}
	return inputs
}

// compare sends a line from one seat of each twin, and fails unless all that comes back is the same.
func (w *twins) compare(seat int, line string) host.Reply {
	w.Helper()
	var shown [2]string
	var reply host.Reply
	for i, at := range []*table{w.secretive, w.plain} {
		s := w.seats[at][seat]
		reply = s.Send(line)
		_, completions := s.Complete(line)
		encoded, err := json.MarshalIndent([]any{reply, s.Status(), s.Entities(), completions}, "", " ")
		if err != nil {
			w.Fatal(err)
		}
		shown[i] = string(encoded)
	}
	if shown[0] != shown[1] {
		a, b := strings.Split(shown[0], "\n"), strings.Split(shown[1], "\n")
		at := 0
		for at < min(len(a), len(b))-1 && a[at] == b[at] {
			at++
		}
		w.Fatalf("after\n  %s\n%q tells seat %d the twins apart:\n%s\nagainst\n%s", strings.Join(w.trail[max(len(w.trail)-14, 0):], "\n  "), line, seat,
			strings.Join(a[max(at-4, 0):min(at+4, len(a))], "\n"), strings.Join(b[max(at-4, 0):min(at+4, len(b))], "\n"))
	}
	return reply
}

// pry tries the side doors.
func (w *twins) pry() {
	foe := oneOf(w.chance, w.foes)
	lines := []string{"/log 40", "/why", "/list", "/list monster", "/list foe", "/list encounter", "/list consumable", "/help", "/option", "/sheet",
		"/info " + foe, "/info " + foe[:len(foe)-1], "/info lurker", "/info ", "/help " + foe, "/sheet lurker", "/sheet ", "/sheet " + foe, "/whisper lurkr",
		"lurker: attack", "attack lurker", "attack " + foe + "9", "/claim lurker", "/note", "/redo", "/sim 2", "/lua clue", "/odds attack lurker"}
	for _, id := range w.standingFoes() {
		lines = append(lines, "/sheet "+id, "/info "+id)
	}
	for range 4 {
		// Where a text is asked for, any line is a move.
		if line, ask := oneOf(w.chance, lines), w.seats[w.plain][0].Send("").Ask; line[0] == '/' || ask == nil || ask.Kind != "text" {
			w.compare(w.chance.IntN(2), line)
		}
	}
	if ask := w.compare(0, "").Ask; answerable(ask) && ask.Kind == "choice" && w.chance.IntN(12) == 0 {
		w.compare(0, "/odds "+legalLine(w.chance, ask))
	}
}

// move has the player answer if the question is theirs, and otherwise the GM.
func (w *twins) move() {
	if ask := w.compare(0, "").Ask; answerable(ask) {
		line := legalLine(w.chance, ask)
		if w.chance.IntN(8) == 0 {
			line = oneOf(w.chance, []string{"/undo", "/say hello", "/roll 1d6", "back"})
		}
		w.trail = append(w.trail, "(player) "+line)
		w.compare(0, line)
	} else if ask := w.plain.Send("").Ask; answerable(ask) {
		w.both(legalLine(w.chance, ask))
	}
}

func TestTwinGamesLookAlike(t *testing.T) {
	eachGame(t, func(t *testing.T, game string) {
		played := 0
		for seed := range *twinSeeds {
			w := newTwins(t, game, seed+1)
			for ; played < 50*(seed+1) && w.plain.Send("").Over == ""; played++ {
				if w.chance.IntN(2) == 0 {
					w.lasting()
				}
				inputs := w.passing()
				w.pry()
				if inputs > 0 && !w.keep("/undo "+strconv.Itoa(inputs)) {
					t.Fatal("the secrets could not be taken back")
				}
				w.move()
			}
			if seen := w.secretive.play("/log 1000").output(); !slices.ContainsFunc([]string{"butler", "clue", "door closes"}, func(s string) bool { return strings.Contains(seen, s) }) {
				t.Errorf("the GM of seed %d kept no secret", seed+1)
			}
		}
	})
}

// An unseen foe stays for a whole turn of the player's, who must not be able to tell by playing it.
func TestTwinsPlayATurnBesideAnUnseenFoe(t *testing.T) {
	eachGame(t, func(t *testing.T, game string) {
		for seed := range 2 * *twinSeeds {
			w := newTwins(t, game, 3*seed+2)
			for len(w.plain.Status().Order) == 0 || w.plain.Send("").Ask.Who != w.hero {
				if w.move(); w.plain.Send("").Over != "" {
					t.Fatal("the hero never had a turn")
				}
			}
			// The others may all lose their turn, and an unseen foe's own turn rightly shows as a wait for the GM.
			w.both("/spawn " + w.standingFoes()[0])
			for _, id := range w.standingFoes() { // or the blow could leave the unseen one the last standing
				w.both(fmt.Sprintf("/lua local foe = game:find(%q) foe.max_hp = 500 foe.hp = 500", id))
			}
			w.keep("/spawn " + slices.Max(w.standingFoes()) + " unseen=true")
			if !w.keep("/spawn " + oneOf(w.chance, w.foes) + " unseen=true") {
				t.Fatal("no unseen foe came")
			}
			w.compare(0, "attack")
			if ask := w.compare(0, "").Ask; ask != nil && ask.Draft {
				w.compare(0, "1")
			}
			w.compare(1, "/why")
		}
	})
}

func TestAPlayersHintOwesNothingToSecrets(t *testing.T) {
	w := newTwins(t, "painkiller", 2)
	w.both("/show exact")
	w.both("/turn player")
	if !w.keep("/spawn cipaatl unseen=true") || !w.keep("/dice 6 6 6 6") || !w.keep("/reseed 99") {
		t.Fatal("the secrets were refused")
	}
	if hint, odds := w.compare(0, "/hint"), w.compare(0, "/odds attack"); len(hint.Hint) == 0 || odds.Odds == nil {
		t.Errorf("the player gets no hint or no odds: %s %s", hint.Error, odds.Error)
	}
}
