//go:build unix

package main

import (
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/term"
)

var (
	escapes = regexp.MustCompile("\x1b\\[[0-9;]*[A-Za-z]|\r")
	choices = regexp.MustCompile(`(?m)(?:^| {2})(\d+)  (\S+(?: \S+)*)`)
)

// enter types a line, and gives the rows that are then written, from that line's own to the next prompt's.
func (c *console) enter(line string) []string {
	c.Helper()
	from := len(c.all) - len(c.unread)
	c.press(line+"\r", prompt)
	return strings.Split(escapes.ReplaceAllString(c.all[from:], ""), "\n")
}

func (c *console) shows(line, want string) string {
	c.Helper()
	shown := strings.Join(c.enter(line), "\n")
	if !strings.Contains(shown, want) {
		c.Errorf("no %q after %q:\n%s", want, line, shown)
	}
	return shown
}

func (c *console) resize(columns uint16) {
	c.must(pty.Setsize(c.keys, &pty.Winsize{Rows: 24, Cols: columns}))
}

// numbersIn gives the number of each choice on the screen, and those numbers in their order.
func numbersIn(screen string) (byLabel map[string]string, all []string) {
	byLabel = map[string]string{}
	for _, found := range choices.FindAllStringSubmatch(screen, -1) {
		byLabel[found[2]], all = found[1], append(all, found[1])
	}
	return byLabel, all
}

func TestEachInputFitsTheScreen(t *testing.T) {
	const mostInputs = 50
	for game, lang := range map[string]string{"dungeon-sprint": "fr", "hache": "en", "painkiller": "fr"} {
		c := openConsole(t, []string{"NO_COLOR=1"}, "play", game, "--seed", "5", "--lang", lang)
		line, pages := "1", 0
		for input := range mostInputs {
			rows := c.enter(line)
			screen := strings.Join(rows, "\n")
			if len(rows) > 24 || slices.ContainsFunc(rows[1:], func(row string) bool { return len([]rune(row)) > 80 }) {
				t.Fatalf("%s in %s: %q gives more than a screen:\n%s", game, lang, line, screen)
			}
			paged := strings.HasPrefix(rows[len(rows)-2], "-- ")
			_, numbers := numbersIn(screen)
			if input%10 == 9 && !paged && strings.Contains(c.shows("help", "/quit"), "\n-- ") {
				t.Errorf("%s in %s: help takes more than a screen after\n%s", game, lang, screen)
			}
			if strings.Contains(screen, "***") {
				break
			}
			if paged {
				line, pages = "", pages+1
			} else {
				line = append(numbers, "1")[0]
			}
		}
		if pages > mostInputs/5 {
			t.Errorf("%s in %s: %d replies were paged", game, lang, pages)
		}
		c.press(ctrlD)
		c.ends(0)
	}
}

func TestAFightAtATerminal(t *testing.T) {
	c := openConsole(t, []string{"NO_COLOR=1"}, "play", "dungeon-sprint", "--set", "control=manual")
	for _, line := range []string{"ready", "/encounter breather", "/spawn wolf 3 distance=0", "/fight", "/turn brakka"} {
		c.enter(line)
	}
	menu, _ := numbersIn(c.shows("/status", "Wolf 3"))
	c.shows("f", "too short")
	c.shows("/hurt wolf2 1", "(-1)")
	c.shows("attack", "3  Wolf 3")
	c.shows("cancel", "What does Brakka do?")
	c.shows("/hurt wolf 99", "*Wolf")
	c.shows("/give brakka potion", "*Potion")
	if later, _ := numbersIn(c.shows(menu["Aim"], "takes aim")); later["Flee"] != menu["Flee"] || later["Aim"] != "" || later["Use"] == "" {
		t.Errorf("the menu was %v, and is %v", menu, later)
	}
	c.shows(menu["Aim"], "Aim, which is not on offer")
	c.shows("1", "3  Wolf 3")
	c.shows("1", "Wolf, which is not on offer")
	c.shows("3", "attacks Wolf 3")
	c.enter("/turn wolf2")
	c.shows("attack wren", "/auto defence")
	c.enter("parry")
	c.enter("/turn wolf2")
	if again := c.shows("attack sly", "defend"); strings.Contains(again, "/auto") {
		t.Errorf("/auto is mentioned again:\n%s", again)
	}

	c.shows("help all", "-- More")
	c.press(" ", "-- More", prompt)
	if rest := c.shows("q", "defend"); strings.Contains(rest, "-- More") {
		t.Errorf("q does not skip the pages:\n%s", rest)
	}
	c.shows("help all", "-- More")
	c.shows("dodge", "Sly, Dodge")
	c.press(ctrlC, "/quit", prompt)
	c.press("q\r")
	c.ends(0)
}

func TestKeysThatLinerMistakes(t *testing.T) {
	const altLeft, ctrlDelete, altShiftO = "\x1b[1;3D", "\x1b[3;5~", "\x1bO"
	c := openConsole(t, nil, "play", brawl, "--set", "control=manual")
	for keys, said := range map[string]string{
		"/say one\ttwo":                           "one two",
		"\x1b[200~/say pasted\t\x1b[201~here":     "pasted here",
		"/say b c" + altLeft + "a ":               "b a c",
		"/say x y z" + altLeft + ctrlDelete + "w": "x y w",
		"/say f\x1b[15;2~\x1b[Eive":               "five",
		"/say short" + altShiftO:                  "short",
	} {
		if rows := c.enter(keys); !slices.Contains(rows[1:], said) {
			t.Errorf("%q gives %q", keys, rows)
		}
	}
	c.press(ctrlD)
	c.ends(0)
}

func TestWindowsThatShrink(t *testing.T) {
	c := openConsole(t, nil, "play", brawl, "--set", "control=manual")
	for _, columns := range []uint16{0, 8} {
		c.resize(columns)
		if columns == 0 {
			c.await(prompt) // liner gives up, and the line is asked for again
		}
		c.press("/roll 41\r", "= 41", prompt)
		c.press(ctrlC, "/quit", prompt)
		c.resize(80)
		c.press("/roll 42\r", "= 42", prompt)
		c.press("stri\t", "strike")
		c.press(ctrlC, "/quit", prompt)
	}
	c.press(ctrlD)
	c.ends(0)
}

// A shell takes the terminal back, in its own mode, from a program that Ctrl-Z has stopped.
func TestEditingSurvivesAStop(t *testing.T) {
	c := openConsole(t, nil, "play", brawl, "--set", "control=manual")
	stopAndGoOn := func() {
		c.must(c.command.Process.Signal(syscall.SIGSTOP))
		c.must(term.Restore(int(c.keys.Fd()), c.modeBefore))
		c.must(c.command.Process.Signal(syscall.SIGCONT))
	}
	c.press("/sim 1000000\r", "\n")
	time.Sleep(200 * time.Millisecond) // nothing shows that the simulation has begun
	stopAndGoOn()
	c.press(ctrlC, prompt)
	c.press("stri\t", "strike")
	stopAndGoOn()
	c.await("> strike")
	c.press(strings.Repeat(erase, len("strike "))+"/sta\t", "/status")
	c.press(ctrlC, prompt)
	c.press(ctrlD)
	c.ends(0)
}
