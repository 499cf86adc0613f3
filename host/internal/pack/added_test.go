package pack_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"rulehost/host"
	"rulehost/host/internal/disk"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/released"
	"rulehost/host/internal/text"
)

// ownGame is a whole game in a pack, which meets the names of the host and of the library.
const ownGame = `
ruleset "own" { encounter = "bout", party = function() game:spawn("pawn", { side = "party" }) end }
kind "unit" { is = "creature", fields = { hp = 5 } }
unit "pawn" {}
encounter "bout" { foes = { "pawn" }, steps = { "It begins." } }
action "poke" { run = function(actor) game:hurt(actor:opponent(), game:roll("d4", actor)) end }
require "lib.scenes"
require "lib.party" { kind = "unit", most = 2, ready = function() end }
`

func writePack(t *testing.T, name, code string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name+".lua")
	if err := os.WriteFile(path, []byte(code), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func assemble(t *testing.T, game string, paths ...string) *pack.Sources {
	t.Helper()
	shelf := pack.NewShelf(disk.Files{})
	var packs []*pack.Pack
	for _, path := range paths {
		p, err := shelf.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		packs = append(packs, p)
	}
	sources, err := shelf.Assemble(game, packs)
	if err != nil {
		t.Fatal(err)
	}
	return sources
}

// table is a session whose lines must all be accepted.
type table struct {
	*testing.T
	*host.Session
}

func sit(t *testing.T, config host.Config) table {
	t.Helper()
	config.Lang, config.Seed = "en", "1"
	session, _, err := host.Start(config)
	if err != nil {
		t.Fatal(err)
	}
	return table{t, session}
}

// play gives what the last line printed.
func (at table) play(lines ...string) (said string) {
	at.Helper()
	for _, line := range lines {
		reply := at.Send(line)
		if !reply.OK || reply.Fault != "" {
			at.Errorf("%s: %s%s", line, reply.Error, reply.Fault)
		}
		said = printed(reply)
	}
	return said
}

func printed(reply host.Reply) string {
	var out strings.Builder
	for _, line := range reply.Log {
		out.WriteString(line.Text + "\n")
	}
	return out.String()
}

func (at table) shows(line, want string) {
	at.Helper()
	if got := at.play(line); !strings.Contains(got, want) {
		at.Errorf("%s: want %q in:\n%s", line, want, got)
	}
}

func forEachGame(t *testing.T, test func(t *testing.T, game string, packs []string)) {
	t.Setenv("RULEHOST_HOME", t.TempDir())
	for _, game := range pack.ShippedGames() {
		t.Run(game, func(t *testing.T) { test(t, game, nil) })
	}
	t.Run("own", func(t *testing.T) { test(t, "own", []string{writePack(t, "own", ownGame)}) })
}

func TestEveryAddedNameGivesWay(t *testing.T) { forEachGame(t, tryAddedNames) }

// Few names of some sorts have been added, so this test pretends that a share of the released ones were too.
func TestNamesOfEverySortGiveWay(t *testing.T) {
	// Besides these, it takes a sample of each game's own.
	chosen := []string{"weapon", "parry_bonus", "full_strength", "fall", "on_fall", "foresee", "opponent", "spend", "leaving", "stacks", "outcome", "random", "campaigns", "onward", "waves"}
	sorts := map[string]bool{}
	forEachGame(t, func(t *testing.T, game string, packs []string) {
		old, _ := assemble(t, game, packs...).Names()
		words, seen := slices.Clone(chosen), map[string]int{}
		if game == "own" {
			words = slices.DeleteFunc(words, func(word string) bool { return word == "opponent" || word == "random" }) // which it relies on
		}
		for _, n := range old {
			owner, _, _ := strings.Cut(n.Owner, ":")
			sort := string(n.Sort) + " " + owner
			shared := slices.ContainsFunc(old, func(other released.Name) bool { return other.Word == n.Word && !released.Has(game, other) })
			// The host looks for hp by that name.
			if !shared && !slices.Contains([]string{"ruleset", "kind"}, n.Owner) && n.Sort != released.Global && n.Word != "hp" {
				if seen[sort]++; seen[sort]%5 == 2 {
					words = append(words, n.Word)
				}
			}
			sorts[sort] = sorts[sort] || slices.Contains(words, n.Word)
		}
		pack.Forget(t, func(part string, n released.Name) bool {
			return slices.Contains(words, n.Word) && (n.Sort != released.Use || part != released.Host)
		})
		tryAddedNames(t, game, packs)
	})
	for _, sort := range []string{"id monster", "id action", "id bot", "id option", "id kind", "id event", "id derive", "member kind",
		"member event", "member action", "member capsule", "alias action", "handler -", "global -"} {
		if !sorts[sort] {
			t.Errorf("no name of the sort %q was tried", sort)
		}
	}
}

// shortGames spare the slower bots a whole run.
var shortGames = map[string]string{"dungeon-sprint": " encounter=guard_post", "hache": " encounter=kennel", "painkiller": " encounter=duel"}

// tryAddedNames loads packs that have taken all the names of a game that are not in the record.
func tryAddedNames(t *testing.T, game string, packs []string) {
	plain := assemble(t, game, packs...)
	_, added := plain.Names()
	rules := plain.Inspect().Game.Rules
	for _, manner := range []manner{sameID, asAlias, elsewhere} {
		t.Run(string(manner), func(t *testing.T) {
			written := func(v *rival) []string {
				return append(slices.Clip(packs), writePack(t, "rival", strings.Join(v.lines, "\n")), writePack(t, "variables", strings.Join(v.variables, "\n")))
			}
			v := newRival(rules, added, manner, "")
			paths := written(v)
			mustWarn(t, assemble(t, game, paths...).Inspect(), v, paths[len(packs):])

			with := sit(t, host.Config{Game: game, Packs: paths})
			for _, proof := range v.proofs {
				with.shows(proof[0], proof[1])
			}

			// A pack changes a game by what it adds, so the game to compare with has the same pack under other names.
			without := sit(t, host.Config{Game: game, Packs: written(newRival(rules, added, manner, "_x"))})
			settings := []string{"seed=1", "seed=2"}
			for _, n := range added {
				if n.Sort != released.ID || manner != sameID {
					continue
				}
				switch n.Owner {
				case "encounter":
					settings = append(settings, "encounter="+text.Marked(n.Word))
				case "bot":
					settings = append(settings, "bot="+text.Marked(n.Word)+shortGames[game])
				}
			}
			for _, setting := range settings {
				start := fmt.Sprintf("/game %s bot=%s %s", game, text.Marked(rules.Bot.ID), setting)
				// A bot that is meant for foes may fail to play the party, but then it does so in both.
				got, want := story(with.Send(start)), story(without.Send(start))
				if strings.Count(want, "\n") < 5 && strings.HasPrefix(setting, "seed=") {
					t.Errorf("%s plays no game:\n%s", start, want)
				} else if got != want {
					t.Errorf("%s goes another way beside the pack: %s", start, firstDifference(got, want))
				}
			}
		})
	}
}

func mustWarn(t *testing.T, found pack.Inspection, v *rival, paths []string) {
	t.Helper()
	if len(found.Faults) > 0 {
		t.Fatalf("the pack does not load:\n%s", found.Faults[0].Detail())
	}
	warned := func(path string, line int) bool {
		return slices.ContainsFunc(found.Warnings, func(w pack.Warning) bool { return w.File == path && w.Line == line })
	}
	for line, against := range v.clashing {
		if !warned(paths[0], line) {
			t.Errorf("no warning of %v in: %s", against, v.lines[line-1])
		}
	}
	for i, line := range v.variables {
		if !warned(paths[1], i+1) {
			t.Errorf("no warning in: %s", line)
		}
	}
}

var numberedRival = regexp.MustCompile(`Homebrew \d+`)

// story is all that a reply says, less the numbers of the pack's creatures, which have one when they meet ours of the same id.
func story(reply host.Reply) string {
	return numberedRival.ReplaceAllString(printed(reply)+reply.Error+reply.Fault, "Homebrew")
}

func firstDifference(got, want string) string {
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			return fmt.Sprintf("line %d is %q, not %q", i+1, gotLines[i], wantLines[i])
		}
	}
	return fmt.Sprintf("it has %d lines, not %d", len(gotLines), len(wantLines))
}

func TestEveryAddedCommandGivesWay(t *testing.T) {
	t.Setenv("RULEHOST_HOME", t.TempDir())
	game := writePack(t, "own", ownGame)
	french := sit(t, host.Config{Game: game})
	french.play("/lang fr")
	var added, lines []string
	for letter := 'a'; letter <= 'z'; letter++ {
		_, commands := french.Complete("/" + string(letter))
		for _, command := range commands {
			if word := command[1:]; !released.HasCommand(word) {
				added = append(added, word)
				lines = append(lines, fmt.Sprintf(`action %q { cost = 0, listed = false, run = function() print "theirs" end }`, word))
			}
		}
	}
	path := writePack(t, "rival", strings.Join(lines, "\n")+`
action "ponder" { cost = 0, listed = false, run = function(actor) game:ask(actor, "Well?", { "1st", "2nd" }) end }
action "status" { cost = 0, listed = false, run = function() end }`)
	report, err := host.Inspect(host.Config{}, game, path)
	if err != nil || len(report.Faults) > 0 || len(report.Warnings) != len(added) {
		t.Fatalf("want a warning for each of %v, and none for a released command; got %+v, %v", added, report, err)
	}
	at := sit(t, host.Config{Game: game, Packs: []string{path}})
	for _, word := range added {
		at.shows(word, "theirs")
	}
	// Where the verb is refused, the command must not run in its place.
	at.play("ponder")
	for _, word := range added {
		if reply := at.Send(word); reply.OK || !strings.Contains(reply.Error, "A question is waiting") {
			t.Errorf("%s, during a question: %+v", word, reply)
		}
	}
}
