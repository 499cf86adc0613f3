package host_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"rulehost/host"
)

// meddling lists the GM's edits. WHO is the one who is asked, HERO and FOE are anyone on that side,
// and a line that ends in a space is completed at random.
var meddling = []string{
	"/set WHO.side foes", "/set HERO.side foes", "/set FOE.side party", "/set FOE.side allies", "/set HERO.side blades",
	"/remove WHO", "/remove HERO", "/remove FOE", "/bench WHO", "/bench HERO\n/remove WHO",
	"/hurt WHO 999", "/hurt FOE 999", "/heal HERO 9", "/turn HERO", "/turn FOE", "/hide FOE",
	"/spawn CREATURE", "/spawn CREATURE side=party", "/spawn blank side=party", "/spawn blank",
	"/take WHO ", "/give WHO ", "/give FOE ", "/mark WHO odd turns=1", "/control WHO auto", "/control all manual",
	"/encounter ", "/next won", "/next fled", "/fight", "/pace manual", "/dice ask",
}

// meddler makes each edit once at each kind of question.
type meddler struct {
	noise
	creatures []string
	untried   map[string][]string
}

// kindOf tells questions apart by their shape, whoever they are put to.
func kindOf(ask *host.Ask, status host.Status) string {
	if ask.Kind != "choice" {
		return ask.Kind
	}
	first := ask.Options[0].ID
	if slices.ContainsFunc(status.Creatures, func(c host.Creature) bool { return c.ID == first }) {
		first = "a creature"
	} else if ask.Draft {
		first = "an argument"
	}
	return fmt.Sprint(first, len(status.Order) > 0)
}

// edit gives the lines of an edit that this kind of question has yet to meet, if there is one.
func (m meddler) edit(ask *host.Ask) []string {
	status := m.at.Status()
	kind := kindOf(ask, status)
	left, met := m.untried[kind]
	if !met {
		left = slices.Clone(meddling)
		m.Shuffle(len(left), func(i, j int) { left[i], left[j] = left[j], left[i] })
	}
	if len(left) == 0 {
		return nil
	}
	m.untried[kind] = left[1:]
	anyone := func(side string) string {
		on := slices.DeleteFunc(slices.Clone(status.Creatures), func(c host.Creature) bool { return c.Side != side })
		if len(on) == 0 {
			return ask.Who
		}
		return oneOf(m.Rand, on).ID
	}
	filled := strings.NewReplacer("WHO", ask.Who, "HERO", anyone("party"), "FOE", anyone("foes"), "CREATURE", oneOf(m.Rand, m.creatures))
	lines := strings.Split(filled.Replace(left[0]), "\n")
	if strings.HasSuffix(lines[0], " ") {
		lines[0] = m.after(lines[0], 1)
	}
	return lines
}

func TestNoEditOfTheGMsRaisesAnErrorInAShippedScript(t *testing.T) {
	eachGame(t, func(t *testing.T, game string) {
		at := sit(t, host.Config{Game: game})
		_, creatures := at.Complete("/spawn ")
		m := meddler{noise: newNoise(at, 0), creatures: creatures, untried: map[string][]string{}}
		failures := map[string]string{}
		const linesInAGame = 100
		for seed := range *stressLines / linesInAGame / 2 {
			m.Rand = rand.New(rand.NewPCG(uint64(seed), 3))
			pending := []string{fmt.Sprintf("/game %s seed=%d %s", game, seed, variations[game][seed%len(variations[game])])}
			var played []string
			for len(played) < linesInAGame && (len(pending) > 0 || answerable(at.last.Ask)) {
				if len(pending) == 0 && m.IntN(4) == 0 {
					pending = m.edit(at.last.Ask)
				}
				if len(pending) == 0 {
					pending = []string{legalLine(m.Rand, at.last.Ask)}
				}
				reply := at.send(pending[0])
				played, pending = append(played, pending[0]), pending[1:]
				if said := reply.Error + at.position(); reply.Fault != "" || blamesAScript(said) {
					fault := cmp.Or(reply.Fault, reply.Error, said)
					place, _, _ := strings.Cut(fault, "\n")
					failures[place] = fault + "\nafter: " + strings.Join(played, " | ")
					break
				}
			}
		}
		for _, place := range slices.Sorted(maps.Keys(failures)) {
			t.Error(failures[place])
		}
		if len(m.untried) < 3 {
			t.Errorf("only these kinds of question were met: %v", slices.Collect(maps.Keys(m.untried)))
		}
	})
}

func blamesAScript(said string) bool {
	return slices.ContainsFunc([]string{".lua:", "bug to report", "bogue", "%!"}, func(sign string) bool { return strings.Contains(said, sign) })
}
