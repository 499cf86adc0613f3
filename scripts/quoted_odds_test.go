package scripts_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"rulehost/host"
)

var (
	quotedGoal  = regexp.MustCompile(`\d+% \((-?\d+) or less\)`)
	quotedRange = regexp.MustCompile(`(\d+)%(?: to (\d+)%)?`)
	rolledGoal  = regexp.MustCompile(`, (-?\d+) or less: 1d20|, no roll: `)
)

// mismatch says how the first roll of a log differs from what a menu said of it. It also reports whether there was anything to compare.
func mismatch(quote string, log []host.Line) (fault string, compared bool) {
	number := func(digits string) int { n, _ := strconv.Atoi(digits); return n }
	at := slices.IndexFunc(log, func(line host.Line) bool { return rolledGoal.MatchString(line.Text) })
	spread := quotedRange.FindStringSubmatch(quote)
	if at < 0 || spread == nil || strings.Contains(log[at].Text, "no roll") || strings.Contains(quote, "100%") {
		return "", false
	}
	goal := number(rolledGoal.FindStringSubmatch(log[at].Text)[1])
	percent, exact := 5*min(max(goal, 1), 19), quotedGoal.FindStringSubmatch(quote)
	if exact != nil && number(exact[1]) != goal || percent < number(spread[1]) || percent > max(number(spread[1]), number(spread[2])) {
		return quote + " came before " + log[at].Text, true
	}
	return "", true
}

// Each figure that is shown on the way to a roll, in the menu and in the questions that follow it, must hold for that roll.
func TestDungeonSprintQuotesWhatItRolls(t *testing.T) {
	compared := map[string]int{}
	for seed := range uint64(2) {
		session, reply, err := host.Start(host.Config{Game: "dungeon-sprint", Seed: strconv.Itoa(int(seed) + 5), Lang: "en", Store: new(host.MemoryStore)})
		if err != nil {
			t.Fatal(err)
		}
		random, quotes := rand.New(rand.NewPCG(seed, 1)), map[string]string{}
		for input := 0; input < 120 && reply.Ask != nil; input++ {
			line, options := "1", reply.Ask.Options
			quoting := slices.DeleteFunc(slices.Clone(options), func(o host.Option) bool { return !strings.Contains(o.Text, "%") || o.ID == "flee" && input%5 > 0 })
			if len(quoting) > 0 {
				picked := quoting[random.IntN(len(quoting))]
				line, quotes[reply.Ask.Topic] = picked.ID, picked.Text
			} else if len(options) > 0 && input > 0 {
				line = options[random.IntN(len(options))].ID
			}
			if reply = session.Send(line); len(reply.Log) == 0 {
				continue
			}
			for topic, quote := range quotes {
				if fault, checked := mismatch(quote, reply.Log); fault != "" {
					t.Errorf("seed %d, input %d: %s", seed+5, input, fault)
				} else if checked {
					compared[topic]++
				}
			}
			clear(quotes)
		}
	}
	for _, topic := range []string{"menu", "attack.target", "cast.spell", "cast.target", "defence"} {
		if compared[topic] < 3 {
			t.Errorf("too few rolls followed a quote in %s: %v", topic, compared)
		}
	}
}

func TestWordsTypedAheadCountInTheOdds(t *testing.T) {
	for _, typed := range []string{"attack mod=-4", "cast mod=3", "check mod=2"} {
		session := mustStart(t, "dungeon-sprint", "crawl", "")
		played(session, "/game dungeon-sprint control=manual|ready|/turn brakka")
		reply := session.Send(typed)
		if !reply.OK || len(reply.Ask.Options) < 2 {
			t.Fatalf("%s asks %v: %s", typed, reply.Ask, reply.Error)
		}
		quote := reply.Ask.Options[0].Text
		for reply.OK && len(reply.Log) == 0 {
			reply = session.Send("1")
		}
		if fault, compared := mismatch(quote, reply.Log); fault != "" || !compared {
			t.Errorf("%s quotes %q: %s %v", typed, quote, fault, reply.Log)
		}
	}
}

func TestAnAlehouseSaysWhatABeerRisks(t *testing.T) {
	session, err := start(t, "hache", "table", "")
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range [][2]string{
		{"ready"}, {"/set borrin.hp 10"}, {"/encounter canteen", "10 or more with 2d6 (17%)"},
		{"/dice 1 1"}, {"drink", "sleep through the next scene"},
	} {
		if menu := fmt.Sprint(session.Send(step[0]).Ask); !strings.Contains(menu, step[1]) {
			t.Errorf("%s: %q is missing from %s", step[0], step[1], menu)
		}
	}
}
