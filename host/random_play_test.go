package host_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"rulehost/host"
)

var stressLines = flag.Int("lines", 1500, "random lines to feed each game")

func eachGame(t *testing.T, test func(t *testing.T, game string)) {
	t.Setenv("RULEHOST_HOME", t.TempDir())
	for _, game := range host.Games("en") {
		t.Run(game.ID, func(t *testing.T) {
			t.Parallel()
			test(t, game.ID)
		})
	}
}

func oneOf[T any](chance *rand.Rand, items []T) T { return items[chance.IntN(len(items))] }

// legalLine answers a question at random, as a program that reads only the JSON would.
func legalLine(chance *rand.Rand, ask *host.Ask) string {
	switch ask.Kind {
	case "choice":
		return oneOf(chance, ask.Options).ID
	case "text":
		return "name" + strconv.Itoa(chance.IntN(1e9))
	}
	return strconv.Itoa(ask.Min + chance.IntN(ask.Max-ask.Min+1))
}

// variations are the options that random games are spread over.
var variations = map[string][]string{
	"painkiller":     {"difficulty=normal", "difficulty=classic"},
	"dungeon-sprint": {"rules=advanced", "rules=basic", "rules=simplest"},
	"hache":          {"", "beer=under"},
}

var randomGames = flag.Int("games", 36, "how many games of each ruleset are played at random")

func TestRandomLegalPlayEnds(t *testing.T) {
	eachGame(t, func(t *testing.T, game string) {
		at := sit(t, host.Config{Game: game})
		for seed := range *randomGames {
			chance := rand.New(rand.NewPCG(uint64(seed), 0))
			start := fmt.Sprintf("/game %s seed=%d %s", game, seed, variations[game][seed%len(variations[game])])
			at.play(start)
			// Every other game makes a party of its own, of 1 to 6.
			for size := seed % 2 * (1 + seed/2%6); len(at.Status().Creatures) < size && offers(at.last.Ask, "create"); {
				for members := len(at.Status().Creatures); len(at.Status().Creatures) == members; {
					if offers(at.last.Ask, "create") {
						at.play("create")
					}
					at.play(legalLine(chance, at.last.Ask))
				}
			}
			if offers(at.last.Ask, "begin") {
				at.play("begin")
			}
			for inputs := 0; at.last.Over == ""; inputs++ {
				line := legalLine(chance, at.last.Ask)
				if reply := at.send(line); !reply.OK || reply.Fault != "" || inputs > 20_000 {
					t.Fatalf("%s, input %d, %q: %s%s", start, inputs, line, reply.Error, reply.Fault)
				}
			}
		}
	})
}

// answerable is false once the game is over, or when the GM has left nobody able to act.
func answerable(ask *host.Ask) bool {
	return ask != nil && (ask.Kind != "choice" || len(ask.Options) > 0)
}

func offers(ask *host.Ask, id string) bool {
	return ask != nil && slices.ContainsFunc(ask.Options, func(o host.Option) bool { return o.ID == id })
}

// One twin is saved, loaded, undone and played again after every input. Neither may be able to tell.
func TestTwinsStayEqual(t *testing.T) {
	eachGame(t, func(t *testing.T, game string) {
		file := t.TempDir() + "/twin.json"
		for seed, settings := range [][]string{nil, {"control=manual"}} {
			config := host.Config{Game: game, Seed: strconv.Itoa(seed), Options: settings}
			plain, busy := sit(t, config), sit(t, config)
			chance, noise := rand.New(rand.NewPCG(uint64(seed), 1)), newNoise(plain, uint64(seed))
			for input := 0; input < 70 && plain.last.Over == ""; input++ {
				line := noise.edit()
				if input%5 != 4 && answerable(plain.last.Ask) {
					line = legalLine(chance, plain.last.Ask)
				}
				if reply := plain.send(line); reply.OK && reply.ShowStatus {
					busy.send(line)
					busy.play("/save " + file).send("/load " + file)
					busy.send("/undo")
					busy.play("/save " + file).send("/load " + file)
				}
				if busy.send(line); busy.last.OK != plain.last.OK || busy.output() != plain.output() || busy.position() != plain.position() {
					t.Fatalf("seed %d, input %d, %q:\n%s%s\n%s\nagainst\n%s%s\n%s", seed, input, line,
						plain.output(), plain.last.Error, plain.position(), busy.output(), busy.last.Error, busy.position())
				}
			}
		}
	})
}

// noise makes up lines, sensible and not.
type noise struct {
	*rand.Rand
	at  *table
	ids []string
}

func newNoise(at *table, seed uint64) noise {
	_, ids := at.Complete("/info ")
	return noise{rand.New(rand.NewPCG(seed, 2)), at, ids}
}

// after completes a line at random, a few words deep.
func (n noise) after(line string, words int) string {
	for range words {
		head, completions := n.at.Complete(line)
		if len(completions) == 0 {
			break
		}
		if line = head + oneOf(n.Rand, completions); !strings.HasSuffix(line, "=") && !strings.HasSuffix(line, ".") {
			line += " "
		}
	}
	return line
}

func (n noise) word() string {
	return oneOf(n.Rand, []string{oneOf(n.Rand, n.ids), n.number(), "99999999999999999999", `"`, "=", "a=", "é", "nil", "1d6", "0d0", ":", "gm:", "{1}", "%s", "on"})
}

func (n noise) number() string { return strconv.Itoa(n.IntN(24) - 2) }

func (n noise) edit() string {
	switch n.IntN(9) {
	case 0:
		return n.after("/set ", 2) + n.number()
	case 1:
		return n.after(oneOf(n.Rand, []string{"/hurt ", "/heal "}), 1) + oneOf(n.Rand, []string{"1d6", "2d4-3", "30"})
	case 2:
		return "/dice " + oneOf(n.Rand, []string{"1", "2 3", "1 1 1", "20", "auto", "auto", "auto", "ask", "ask players"})
	case 3:
		return n.after("/give ", 2)
	case 4:
		return n.after("/spawn ", 1)
	case 5:
		return n.after("/option ", 2)
	}
	return n.after(oneOf(n.Rand, []string{"/take ", "/remove ", "/turn ", "/bench ", "/control ", "/encounter ", "/fight ", "/give "}), 2)
}

func (n noise) line() string {
	switch roll, ask := n.IntN(100), n.at.last.Ask; {
	case roll < 45 && answerable(ask):
		return legalLine(n.Rand, ask)
	case roll < 55:
		return n.after("", 1+n.IntN(4))
	case roll < 60:
		return strings.TrimSpace(n.after("/turn ", 1)[len("/turn "):]) + ": " + n.after("", 2)
	case roll < 80:
		return n.edit()
	case roll < 88:
		return n.after(oneOf(n.Rand, []string{"/undo", "/undo 3", "/redo", "/why", "/status", "/help ", "/info ", "/list ", "/sheet ", "/log 3", "/lang", "/reseed"}), 1)
	case roll < 94:
		return n.edit() + n.word()
	}
	return n.after("", n.IntN(2)) + n.word() + " " + n.word()
}

// Run it longer with: go test ./host -run Noise -lines 100000
func TestNoiseBreaksNothing(t *testing.T) {
	eachGame(t, func(t *testing.T, game string) {
		at := sit(t, host.Config{Game: game})
		n := newNoise(at, 7)
		var recent []string
		for i := range *stressLines {
			line := n.line()
			if i%250 == 0 {
				line, recent = fmt.Sprintf("/game %s seed=%d control=%s", game, i, oneOf(n.Rand, []string{"manual", "auto"})), nil
			}
			before := at.position()
			reply := at.send(line)
			recent = append(recent, line)
			if !reply.OK && at.position() != before {
				t.Fatalf("a refused line changed the game:\n%s", strings.Join(recent, "\n"))
			}
			said := reply.Error + at.position()
			// An automatic step may fail only on a fixed face that its die lacks.
			if blamesAScript(said) || reply.Fault != "" && !strings.Contains(reply.Fault, "/dice") && !strings.Contains(reply.Fault, "/des ") {
				t.Fatalf("line %d: %s%s\nafter:\n%s", i, reply.Fault, said, strings.Join(recent, "\n"))
			}
		}
	})
}

func FuzzSend(f *testing.F) {
	for _, line := range []string{"hit c", `b: dare "d`, "/spawn brute 2 as=«é» hp=3", "/set a.notes x, y", "/dice 1,2", "/roll 2d6kh", "/game arena x=", "/give a"} {
		f.Add(line)
	}
	f.Setenv("RULEHOST_HOME", f.TempDir())
	at := sit(f, host.Config{Game: "testdata/arena"})
	f.Fuzz(func(t *testing.T, line string) {
		word := host.Fold(strings.TrimLeft(line, "/ \t"))
		for _, touchesFiles := range []string{"sa", "lo", "ex", "im", "sh", "fi", "jo", "ch", "ru", "pa", "ga", "je", "si"} {
			if strings.HasPrefix(word, touchesFiles) || strings.ContainsFunc(line, func(r rune) bool { return r < ' ' || r > '~' && r < 0xa1 || r == 0xfeff }) {
				t.Skip()
			}
		}
		at.TB = t
		at.Cancel()
		at.play("/game arena control=manual", "/spawn brute as=a side=party", "/spawn brute as=b side=party", "/spawn brute 2 as=c", "/fight")
		before := at.position()
		at.Complete(line)
		reply := at.send(line)
		if at.Cancel(); strings.Contains(reply.Error, "bug to report") || !reply.OK && at.position() != before {
			t.Errorf("%q: %s", line, reply.Error)
		}
	})
}
