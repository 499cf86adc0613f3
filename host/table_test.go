package host_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"rulehost/host"
)

// table is a session with the checks that tests keep making.
type table struct {
	testing.TB
	*host.Session
	last host.Reply
}

func sit(t testing.TB, config host.Config) *table {
	t.Helper()
	if config.Seed == "" {
		config.Seed = "1"
	}
	if config.Lang == "" {
		config.Lang = "en"
	}
	session, opening, err := host.Start(config)
	if err != nil {
		t.Fatal(err)
	}
	return &table{t, session, opening}
}

// arena seats a and b against c and d, all played by hand.
func arena(t *testing.T, lines ...string) *table {
	t.Helper()
	t.Setenv("RULEHOST_HOME", t.TempDir())
	at := sit(t, host.Config{Game: "testdata/arena", Options: []string{"control=manual"}})
	at.play("/spawn brute as=a side=party", "/spawn brute as=b side=party", "/spawn brute as=c", "/spawn brute as=d")
	return at.play(lines...)
}

func (at *table) send(line string) host.Reply {
	at.last = at.Send(line)
	return at.last
}

func (at *table) play(lines ...string) *table {
	at.Helper()
	for _, line := range lines {
		if reply := at.send(line); !reply.OK || reply.Fault != "" {
			at.Fatalf("%s: %s%s", line, reply.Error, reply.Fault)
		}
	}
	return at
}

// position is all that a program can see of a game.
func (at *table) position() string {
	at.Helper()
	reply := at.Send("")
	encoded, err := json.Marshal([]any{at.Entities(), reply.Ask, reply.Over, at.Status()})
	if err != nil {
		at.Fatal(err)
	}
	return string(encoded)
}

func (at *table) refuses(line, why string) *table {
	at.Helper()
	before := at.position()
	if reply := at.send(line); reply.OK || !strings.Contains(reply.Error, why) {
		at.Fatalf("%s: want a refusal with %q, got ok=%v %q", line, why, reply.OK, reply.Error)
	}
	if at.position() != before {
		at.Fatalf("%s was refused but changed the game", line)
	}
	return at
}

func (at *table) has(path string, want any) *table {
	at.Helper()
	who, field, _ := strings.Cut(path, ".")
	if got := at.Entities()[who][field]; fmt.Sprint(got) != fmt.Sprint(want) {
		at.Fatalf("%s = %v, want %v", path, got, want)
	}
	return at
}

func (at *table) asks(who string) *table {
	at.Helper()
	if ask := at.Send("").Ask; ask == nil || ask.Who != who {
		at.Fatalf("asks %+v, want %s", ask, who)
	}
	return at
}

func (at *table) output() string {
	var out strings.Builder
	for _, line := range at.last.Log {
		out.WriteString(line.Text + "\n")
	}
	return out.String()
}

func (at *table) shows(parts ...string) *table {
	at.Helper()
	for _, part := range parts {
		if !strings.Contains(at.output(), part) {
			at.Fatalf("the output lacks %q:\n%s", part, at.output())
		}
	}
	return at
}
