package repl

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"reflect"
	"strings"
	"testing"

	"rulehost/host"
	"rulehost/repl/internal/wire"
)

func TestMain(m *testing.M) {
	home, err := os.MkdirTemp("", "rulehost")
	if err == nil {
		err = os.Setenv("RULEHOST_HOME", home)
	}
	if err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
	defer os.RemoveAll(home) //nolint:errcheck // a temporary folder
	m.Run()
}

var brawl = host.Config{Game: "testdata/brawl", Lang: "en", Seed: "1", Options: []string{"control=manual"}}

func playLines(t *testing.T, config host.Config, input string) []wire.Object {
	t.Helper()
	var out strings.Builder
	if err := Play(config, Streams{In: strings.NewReader(input), Out: &out}, true); err != nil {
		t.Fatal(err)
	}
	var replies []wire.Object
	for line := range strings.Lines(out.String()) {
		var reply wire.Object
		if err := json.Unmarshal([]byte(line), &reply); err != nil {
			t.Fatalf("%v in %s", err, line)
		}
		if reply.Log == nil || reply.Entities["game"] == nil || reply.Ask != nil && (reply.Ask.Options == nil || reply.Ask.Labels == nil) {
			t.Errorf("a null in %s", line)
		}
		replies = append(replies, reply)
	}
	return replies
}

func TestJSONAnswersEachLineOnce(t *testing.T) {
	replies := playLines(t, brawl, "\n# note\nstrke\n/expect refused\n/dice 4\nstrike\n/expect rat.hp == 1\n/quit\nstrike\n")
	var oks []bool
	for i, reply := range replies {
		oks = append(oks, reply.OK)
		if (reply.Protocol == 1) != (i == 0) || reply.OK != (reply.Error == "") {
			t.Errorf("object %d: %+v", i, reply)
		}
	}
	if want := []bool{true, true, true, false, true, true, true, false, true}; !reflect.DeepEqual(oks, want) {
		t.Fatalf("ok is %v, want %v", oks, want)
	}
	for _, reply := range replies[1:5] {
		if !reflect.DeepEqual(reply.Ask, replies[0].Ask) || reply.Ask.Who != "hero" {
			t.Errorf("the question became %+v", reply.Ask)
		}
	}
	if hp := replies[6].Entities["rat"]["hp"]; hp != 16.0 {
		t.Errorf("the rat has %v HP", hp)
	}
}

func TestJSONBoundsNumbersAndDice(t *testing.T) {
	replies := playLines(t, brawl, "shout\nhey\n2\n/dice ask\nstrike\n")
	for i, want := range map[int]string{0: "choice", 1: "text", 2: "number 0 3", 5: "dice 1 6"} {
		ask := replies[i].Ask
		got := ask.Kind
		if ask.Min != nil {
			got = fmt.Sprint(ask.Kind, " ", *ask.Min, *ask.Max)
		}
		if got != want {
			t.Errorf("object %d asks for %s, want %s", i, got, want)
		}
	}
}

// A program waits for each object before it writes its next line, however short.
func TestJSONIsFlushedLineByLine(t *testing.T) {
	in, send := io.Pipe()
	receive, out := io.Pipe()
	go func() { out.CloseWithError(Play(brawl, Streams{In: in, Out: out}, true)) }()
	objects := bufio.NewReader(receive)
	for _, line := range []string{"\n", "1\n", "/quit\n"} {
		if _, err := objects.ReadString('\n'); err != nil {
			t.Fatal(err)
		}
		fmt.Fprint(send, line)
	}
	if rest, err := io.ReadAll(objects); err != nil || strings.Count(string(rest), "\n") != 1 {
		t.Errorf("after /quit: %q, %v", rest, err)
	}
}

func TestLinesAsSystemsWriteThem(t *testing.T) {
	utf16 := "\xff\xfe"
	for _, r := range "shout\r\nété\r\n" {
		utf16 += string([]byte{byte(r), 0})
	}
	for name, input := range map[string]string{
		"no last newline": "shout\nété",
		"CR":              "shout\rété\r",
		"CRLF":            "shout\r\nété\r\n",
		"BOM":             "\uFEFFshout\nété\n",
		"Windows-1252":    "\xc9crier\n\xe9t\xe9\n",
		"UTF-16":          utf16,
	} {
		if replies := playLines(t, brawl, input); len(replies) != 3 || replies[2].Entities["hero"]["motto"] != "été" {
			t.Errorf("%s: %+v", name, replies)
		}
	}
}

func TestLineLimit(t *testing.T) {
	padded := func(size int) string { return "strike" + strings.Repeat(" ", size-len("strike")) }
	for _, c := range []struct {
		line string
		ok   bool
	}{{padded(5000), true}, {padded(longestLine) + "\r", true}, {padded(longestLine + 1), false}, {padded(3<<20) + "x", false}} {
		replies := playLines(t, brawl, c.line+"\nstrike\n")
		if len(replies) != 3 || replies[1].OK != c.ok || !replies[2].OK || !c.ok && !strings.Contains(replies[1].Error, "64") {
			t.Errorf("a line of %d bytes: %d objects, %q", len(c.line), len(replies), replies[1].Error)
		}
	}
}

func TestMenuOfGames(t *testing.T) {
	games := host.Games("en")
	last := games[len(games)-1]
	for _, pick := range []string{fmt.Sprint(len(games)), last.ID, strings.ToUpper(last.Name), last.ID[:4], "/game " + last.ID} {
		replies := playLines(t, host.Config{Lang: "en", Seed: "1"}, "99\n"+pick+"\n")
		if len(replies[0].Ask.Options) != len(games) || replies[1].OK || !replies[2].OK || reflect.DeepEqual(replies[2].Ask, replies[0].Ask) {
			t.Errorf("%s: %+v", pick, replies)
		}
	}
}

func TestTranscript(t *testing.T) {
	var out strings.Builder
	err := Play(brawl, Streams{In: strings.NewReader("/dice 4\nstrike\nstr\x1b[2Jx\n/help\n/status\n/expect rat.hp == 3\n"), Out: &out}, false)
	if err == nil {
		t.Error("a failed /expect is not reported")
	}
	for _, want := range []string{"Zoé (hero)", "1  Strike", "\n> strike\n", "16/20", "expected rat.hp == 3, got 16"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in\n%s", want, &out)
		}
	}
	if shown := strings.Count(out.String(), "Zoé (hero)"); shown != 3 {
		t.Errorf("want the status at the start, after the move and on request, got it %d times:\n%s", shown, &out)
	}
	if strings.Contains(out.String(), "\x1b") {
		t.Errorf("an escape in %q", &out)
	}
}

func TestJSONTellsTheStatusWhenAskedTo(t *testing.T) {
	replies := playLines(t, brawl, "/status\n\n")
	if log := replies[1].Log; len(log) != 1 || !strings.Contains(log[0], "20/20") || len(replies[2].Log) != 0 {
		t.Errorf("got %q, then %q", log, replies[2].Log)
	}
}
