package repl

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"rulehost/host"
)

func gauge(name string, value, most float64) host.Bar {
	return host.Bar{Name: name, Value: value, Max: most, Shown: fmt.Sprintf("%v/%v", value, most), Tone: "good"}
}

func drawn(t *testing.T, columns int, colour bool, draw func(*view)) string {
	t.Helper()
	var out strings.Builder
	v := newView(&out)
	v.width, v.colour = columns, colour
	draw(v)
	if err := v.flush(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestStatusLinesUp(t *testing.T) {
	status := host.Status{Headline: "Round 2", Creatures: []host.Creature{
		{ID: "zoe", Name: "Zoé", Side: "party", Acting: true, Bars: []host.Bar{gauge("HP", 1, 100), gauge("Luck", 9, 3)}, Warning: "One more hit."},
		{ID: "orc2", Name: "Chief", Side: "foes", Bars: []host.Bar{gauge("HP", 99, 100)}, Notes: []string{"far"}, Attached: []string{"Burn"}},
		{ID: "orc", Name: "Orc", Side: "foes", Down: true, Bars: []host.Bar{gauge("HP", 0, 9)}},
	}}
	want := "── Round 2 " + strings.Repeat("─", 69) + `
▸ Zoé           HP █░░░░░░░░░░░ 1/100   Luck ████████████ 9/3
    ! One more hit.
  Chief (orc2)  HP ███████████░ 99/100  far [Burn]
  Down: Orc
`
	if got := drawn(t, 80, false, func(v *view) { v.showStatus("en", status) }); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestAQuestionForThePartyNamesNobody(t *testing.T) {
	for party, want := range map[bool]string{false: "Zoé: Which way?", true: "Which way?"} {
		if got := heading("en", &host.Ask{Who: "zoe", Name: "Zoé", Prompt: "Which way?", Party: party}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAPlayerIsToldOnlyOfOthersClaims(t *testing.T) {
	before := []host.Player{{Name: "Zed"}, {Name: "Yan"}}
	now := []host.Player{{Name: "Zed", Plays: []string{"ann"}}, {Name: "Yan", Plays: []string{"bob"}}}
	if lines := arrivals("en", "Zed", before, now); len(lines) != 1 || lines[0].Text != "Yan plays bob." {
		t.Errorf("%+v", lines)
	}
}

func TestEverythingFitsTheWindow(t *testing.T) {
	long := strings.Repeat("très long ", 12)
	status := host.Status{Headline: long}
	ask := &host.Ask{Name: "Zoé", Kind: "choice", Prompt: long, Options: []host.Option{{Label: long, Text: long}, {Label: "剣", Text: strings.Repeat("剣", 90)}}}
	for i := range 6 {
		status.Creatures = append(status.Creatures, host.Creature{ID: fmt.Sprint("hero", i), Name: long, Side: "party", Notes: []string{long, "a"},
			Attached: []string{long}, Warning: long, Bars: []host.Bar{gauge("HP", 5, 9), gauge("Force", 1, 15), gauge("Mental", -1, 0), gauge("Vitesse", 1, 15)}})
	}
	for i := range 200 {
		status.Creatures = append(status.Creatures, host.Creature{ID: fmt.Sprint("rat", i), Name: "Rat", Side: "foes", Bars: []host.Bar{gauge("HP", 5, 9)}})
	}
	for _, columns := range []int{24, 40, 61, 80, 110} {
		for _, colour := range []bool{false, true} {
			text := drawn(t, columns, colour, func(v *view) {
				v.showStatus("fr", status)
				v.question("fr", ask, new(numbering).of(ask))
				v.reminder("fr", ask, new(numbering).of(ask))
				v.changes.take(status, false)
				for v.density = roomy; v.density <= rosterFlowed && columns < 80; v.density++ {
					v.roster("fr", host.Status{Creatures: status.Creatures[:9]})
				}
			})
			for line := range strings.SplitSeq(text, "\n") {
				if width(line) > columns {
					t.Errorf("wider than %d: %q", columns, line)
				}
			}
			if lines := strings.Count(text, "\n"); !strings.Contains(text, "rat199") || columns >= 80 && lines > 110 {
				t.Errorf("at %d columns, %d lines:\n%s", columns, lines, text)
			}
		}
	}
}

func TestHistorySurvives(t *testing.T) {
	path := filepath.Join(t.TempDir(), "history")
	write(t, path, strings.Repeat("old\n", historyBytes/2)+"first\r\n\xff\xfe\n"+strings.Repeat("x", 9000)+"\n\x1b[2J\népée")
	one, other := history(path), history(path)
	one.load()
	one.add("a")
	other.load()
	other.add("b")
	one.add("c")
	lines := one.load()
	if got, want := lines[len(lines)-6:], []string{"old", "first", "épée", "a", "b", "c"}; !reflect.DeepEqual(got, want) {
		t.Errorf("the history ends with %q", got)
	}
	if info, err := os.Stat(path); err != nil || info.Size() > historyBytes {
		t.Errorf("the file was not cut down: %v", err)
	}
}

func TestCuttingTheHistoryKeepsItsLink(t *testing.T) {
	target, link := filepath.Join(t.TempDir(), "kept"), filepath.Join(t.TempDir(), "history")
	write(t, target, strings.Repeat("old\n", historyBytes))
	if err := os.Symlink(target, link); err != nil {
		t.Skip(err)
	}
	history(link).load()
	info, err := os.Stat(target)
	if leadsTo, _ := os.Readlink(link); err != nil || leadsTo != target || info.Size() > historyBytes {
		t.Errorf("the link leads to %q, and its file is %v (%v)", leadsTo, info, err)
	}
}
