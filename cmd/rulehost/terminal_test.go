//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/term"
)

// console is the program at a pseudo-terminal.
type console struct {
	*testing.T
	command      *exec.Cmd
	keys, device *os.File
	modeBefore   *term.State
	output       chan string
	unread, all  string
}

func openConsole(t *testing.T, env []string, args ...string) *console {
	keys, device, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	c := &console{T: t, command: program(t, args...), keys: keys, device: device, output: make(chan string, 1000)}
	t.Cleanup(func() { device.Close(); keys.Close() })
	c.must(pty.Setsize(keys, &pty.Winsize{Rows: 24, Cols: 80}))
	c.modeBefore = c.mode()
	c.command.Env = append(c.command.Env, env...)
	c.command.Stdin, c.command.Stdout, c.command.Stderr = device, device, device
	c.command.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	c.must(c.command.Start())
	go func() {
		for buffer := make([]byte, 4096); ; {
			n, err := keys.Read(buffer)
			if err != nil {
				return
			}
			c.output <- string(buffer[:n])
		}
	}()
	c.await("> ")
	return c
}

func (c *console) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func (c *console) mode() *term.State {
	mode, err := term.GetState(int(c.keys.Fd()))
	c.must(err)
	return mode
}

// await reads up to each text in turn.
func (c *console) await(texts ...string) {
	c.Helper()
	for _, text := range texts {
		for !strings.Contains(c.unread, text) {
			select {
			case more := <-c.output:
				c.unread, c.all = c.unread+more, c.all+more
			case <-time.After(patience / 3):
				c.Fatalf("no %q in %q", text, c.unread)
			}
		}
		_, c.unread, _ = strings.Cut(c.unread, text)
	}
}

// press types keys, and waits for the texts.
func (c *console) press(keys string, texts ...string) {
	c.Helper()
	_, err := c.keys.WriteString(keys)
	c.must(err)
	c.await(texts...)
}

func (c *console) ends(status int) {
	c.Helper()
	if err := c.command.Wait(); c.command.ProcessState.ExitCode() != status {
		c.Errorf("want exit status %d, got %v", status, err)
	}
	if !reflect.DeepEqual(c.mode(), c.modeBefore) {
		c.Error("the terminal is not as it was")
	}
}

const (
	prompt                  = "\n> "
	up, erase, ctrlC, ctrlD = "\x1b[A", "\x7f", "\x03", "\x04"
)

func TestTerminal(t *testing.T) {
	home := t.TempDir()
	env := []string{"RULEHOST_HOME=" + home}
	c := openConsole(t, env, "play", brawl, "--set", "control=manual")
	if !strings.Contains(c.all, "/undo") || !strings.Contains(c.all, "\x1b[32m") {
		t.Errorf("no hint, or no colour: %q", c.all)
	}
	c.press("/dice 4 3\r", prompt)
	c.press("stri\t", "strike")
	c.press("\r", "16/20", prompt)
	c.press(up+"\r", "7/10", prompt)
	c.press("strike"+ctrlC, "^C", prompt)
	c.press("ÉCRIERé"+erase+"\r", "What?", prompt)
	c.press("à moi\r", "How often?", prompt)
	c.press("2\r", "à moi is shouted", prompt)
	c.press("/lua if true then\r", "\n>> ")
	c.press(ctrlC, "^C", prompt)
	c.press("/expect rat.hp == 16\r", "As expected", prompt)
	c.press(ctrlD)
	c.ends(0)

	c = openConsole(t, append(env, "NO_COLOR=1"))
	c.press("res\t\r", "16/20", prompt)
	c.press("/exp"+up+"\r", "As expected", prompt)
	c.press("/quit\r")
	c.ends(0)
	if strings.Contains(c.all, "\x1b[m") {
		t.Errorf("colour despite NO_COLOR: %q", c.all)
	}
	if lines, err := os.ReadFile(filepath.Join(home, "history")); !strings.Contains(string(lines), "\nÉCRIER\nà moi\n") {
		t.Errorf("the history is %q: %v", lines, err)
	}
}

func TestSignalsRestoreTheTerminal(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT, syscall.SIGQUIT} {
		c := openConsole(t, nil, "play", brawl)
		c.press("half", "half")
		if reflect.DeepEqual(c.mode(), c.modeBefore) {
			t.Error("the terminal had nothing to restore")
		}
		c.must(c.command.Process.Signal(signal))
		c.ends(128 + int(signal))
	}
}

func TestDumbTerminal(t *testing.T) {
	c := openConsole(t, []string{"TERM=dumb"}, "play", brawl, "--set", "control=manual")
	c.press("strike"+ctrlC, prompt)
	c.press("/expect rat.hp == 20\n", "As expected", prompt)
	c.press(ctrlD)
	c.ends(0)
	if strings.Contains(c.all, "\x1b") {
		t.Errorf("an escape in %q", c.all)
	}
}

func TestLeavingAnUnsavedGameTakesTwoTries(t *testing.T) {
	home := t.TempDir()
	if err := os.WriteFile(filepath.Join(home, "saves"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	c := openConsole(t, []string{"TERM=dumb", "RULEHOST_HOME=" + home}, "play", brawl, "--set", "control=manual")
	c.press("/set rat.hp 3\n", "automatic save failed", prompt)
	c.press(ctrlD, "This game is not saved", "/quit again", prompt)
	c.press("/set rat.hp 4\n", prompt)
	c.press("/quit\n", "This game is not saved", prompt)
	c.press("/quit\n")
	c.ends(0)
}
