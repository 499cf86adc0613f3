package session_test

import (
	"context"
	"strings"
	"testing"

	"rulehost/host/internal/gametest"
	"rulehost/host/internal/session"
	"rulehost/host/internal/text"
)

// table is a session with the checks that tests keep making.
type table struct {
	*testing.T
	*session.Session
	owner *session.Seat
}

func open(t *testing.T, lua string, opening session.Opening) table {
	t.Helper()
	s := session.New(gametest.Files(lua), text.English, "1")
	if reply := s.Open(opening); reply.Err != nil {
		t.Fatal(reply.Err)
	}
	return table{t, s, s.Seats.Owner}
}

// yard is the tiny game with some Lua added, where Alice plays Ann and Bruno plays Bob.
func yard(t *testing.T, lua string) (at table, alice, bruno *session.Seat) {
	t.Helper()
	at = open(t, lua, session.Opening{Game: gametest.Path, Settings: []string{"control=manual"}})
	alice, bruno = at.join("Alice"), at.join("Bruno")
	at.play(alice, "/claim ann")
	at.play(bruno, "/claim bob")
	return at, alice, bruno
}

func (at table) join(name string) *session.Seat {
	at.Helper()
	seat, err := at.Join(name, text.English)
	gametest.Must(at, err)
	return seat
}

func (at table) part(who string) *session.Seat {
	at.Helper()
	seat, err := at.Part(who)
	gametest.Must(at, err)
	return seat
}

func (at table) send(seat *session.Seat, line string) session.Reply {
	reply := at.Send(seat, "", line)
	if reply.Study != nil {
		return reply.With(reply.Study.Run(context.Background(), at.Game))
	}
	return reply
}

// play sends lines that must be accepted, and gives the words of the last reply.
func (at table) play(seat *session.Seat, lines ...string) (said string) {
	at.Helper()
	for _, line := range lines {
		reply := at.send(seat, line)
		if reply.Err != nil {
			at.Fatalf("%s: %s: %v", seat.Name, line, reply.Err)
		}
		said = words(reply.Lines)
	}
	return said
}

func (at table) refuses(seat *session.Seat, line string, reason session.Reason, why string) {
	at.Helper()
	if err := at.send(seat, line).Err; err == nil || err.Reason != reason || !strings.Contains(err.Error(), why) {
		at.Errorf("%s: %s gave %#v, want reason %d and %q", seat.Name, line, err, reason, why)
	}
}

func words(lines []session.Line) string {
	var all []string
	for _, line := range lines {
		all = append(all, line.Text.In(text.English))
	}
	return strings.Join(all, "\n")
}

// log is all that a seat can read of the game so far.
func (at table) log(seat *session.Seat) string {
	at.Helper()
	return at.play(seat, "/log 1000")
}

// onlyReaders checks that the owner and those seats have a text in their log, and no other player or watcher has.
func (at table) onlyReaders(secret string, readers ...*session.Seat) {
	at.Helper()
	wanted := map[*session.Seat]bool{at.owner: true, at.part("watcher"): false}
	for _, seat := range at.Seats.Players {
		wanted[seat] = false
	}
	for _, seat := range readers {
		wanted[seat] = true
	}
	for seat, want := range wanted {
		if log := at.log(seat); strings.Contains(log, secret) != want {
			at.Errorf("%q (role %d) should read %q: %v. The log is:\n%s", seat.Name, seat.Role, secret, want, log)
		}
	}
}

// asks checks whose question a seat is shown, and whether it may answer.
func (at table) asks(seat *session.Seat, who string, mine bool) {
	at.Helper()
	if ask := at.Ask(seat); ask.Who != who || ask.Waiting == mine || ask.Waiting && len(ask.Question.Options) > 0 {
		at.Errorf("%s is shown %+v, %q; want %s's question, and to answer: %v", seat.Name, ask, ask.Question.Prompt.EN, who, mine)
	}
}
