package main

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/cobra"
)

// TestMain puts the program on the PATH, as a copy of the test binary that runs main.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"rulehost": main}) }

const brawl = "../../repl/testdata/brawl"

// patience only ends a test that hangs.
const patience = time.Minute

func program(t *testing.T, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	command := exec.CommandContext(ctx, "rulehost", args...)
	command.Env = append(os.Environ(), "RULEHOST_HOME="+t.TempDir(), "LANGUAGE=", "LC_ALL=C", "TERM=xterm", "NO_COLOR=")
	return command
}

func TestScripts(t *testing.T) {
	game, err := filepath.Abs(brawl)
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("RULEHOST_HOME", filepath.Join(env.WorkDir, "home"))
			env.Setenv("BRAWL", game)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// exits STATUS ARGUMENT… runs rulehost and checks its exit status.
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				var exit *exec.ExitError
				if err := ts.Exec("rulehost", args[1:]...); !errors.As(err, &exit) || strconv.Itoa(exit.ExitCode()) != args[0] {
					ts.Fatalf("want exit status %s, got %v", args[0], err)
				}
			},
		},
	})
}

func TestEveryCommandHasHelpInBothLanguages(t *testing.T) {
	help := func(lang string, command *cobra.Command) string {
		var out strings.Builder
		if status := (&app{out: &out, err: &out}).run([]string{command.Name(), "--help", "--lang", lang}); status != 0 {
			t.Errorf("%s --help: status %d", command.Name(), status)
		}
		for line := range strings.SplitSeq(out.String(), "\n") {
			if len([]rune(line)) > 80 {
				t.Errorf("wider than 80 columns: %s", line)
			}
		}
		return out.String()
	}
	for _, command := range (&app{}).commands() {
		english, french := help("en", command), help("fr", command)
		about, _, _ := strings.Cut(english, "\n")
		_, examples, _ := strings.Cut(english, "Examples:")
		if strings.Contains(french, about) || !strings.Contains(examples, "rulehost "+command.Name()) {
			t.Errorf("no French, or no example:\n%s\n%s", english, french)
		}
	}
}

type brokenWriter struct{}

func (brokenWriter) Write([]byte) (int, error) { panic("broken") }

func TestPanicShowsNoStack(t *testing.T) {
	var told strings.Builder
	status := (&app{out: brokenWriter{}, err: &told}).run([]string{"version"})
	if status != exitFailure || !strings.Contains(told.String(), "broken") || strings.Count(told.String(), "\n") != 1 {
		t.Errorf("status %d, %q", status, &told)
	}
}

func TestClosedPipeIsQuiet(t *testing.T) {
	command := program(t, "roll", "d6", "--times", "1000000")
	var told strings.Builder
	command.Stderr = &told
	out, err := command.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	out.Close()
	if err := command.Wait(); told.Len() > 0 {
		t.Errorf("%v: %s", err, &told)
	}
}

func luaScripts(t *testing.T, folder string) []string {
	scripts, _ := filepath.Glob("../../host/internal/sandbox/testdata/" + folder + "/*.lua")
	if len(scripts) == 0 {
		t.Fatal("no scripts in " + folder)
	}
	return scripts
}

func TestRunPrintsWhatLuaDoes(t *testing.T) {
	for _, script := range luaScripts(t, "same") {
		want, err := os.ReadFile(strings.TrimSuffix(script, ".lua") + ".out")
		if err != nil {
			t.Fatal(err)
		}
		if got, err := program(t, "run", script).CombinedOutput(); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s: %v\ngot\n%swant\n%s", script, err, got, want)
		}
	}
}

func TestRunStopsRunaways(t *testing.T) {
	for _, script := range luaScripts(t, "stopped") {
		_, err := program(t, "run", script).Output()
		var exit *exec.ExitError
		if !errors.As(err, &exit) || exit.ExitCode() != exitFailure {
			t.Errorf("%s: %v", script, err)
		} else if told := string(exit.Stderr); !strings.Contains(told, filepath.Base(script)) || strings.Contains(told, "goroutine") {
			t.Errorf("%s: %s", script, told)
		}
	}
}

func TestOneSeedGivesTheSameBytes(t *testing.T) {
	play := func(seed string, flags ...string) string {
		command := program(t, append([]string{"play", brawl, "--seed", seed}, flags...)...)
		command.Stdin = strings.NewReader("juggle\nstrike\njuggle\n/undo\njuggle\n/status\n")
		out, err := command.CombinedOutput()
		if err != nil || !bytes.Contains(out, []byte("green: ")) {
			t.Fatalf("%v: %s", err, out)
		}
		return string(out)
	}
	for _, flags := range [][]string{nil, {"--json"}} {
		first := play("7", flags...)
		for range 19 {
			if again := play("7", flags...); again != first {
				t.Fatalf("first\n%s\nthen\n%s", first, again)
			}
		}
		if play("8", flags...) == first {
			t.Error("another seed gives the same game")
		}
	}
}
