// Command rulehost plays, tests and measures tabletop games whose rules are written in Lua.
// It only turns flags into calls; docs/cli.md describes it.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"syscall"

	"rulehost/host"
)

const (
	exitFailure = 1
	exitUsage   = 2
)

// errTold is a failure whose details are on standard error already.
var errTold = errors.New("failed")

// usageError is a command line that makes no sense, as opposed to one that failed.
type usageError string

func (e usageError) Error() string { return string(e) }

// app is what every command shares.
type app struct {
	// lang is "en" or "fr".
	lang     string
	in       io.Reader
	out, err io.Writer
}

func main() {
	// The live heap is a few MiB, so the collector would run all through start-up and simulations. This block is never
	// touched and takes no real memory. Unlike a higher GOGC, it does not multiply what a runaway script can take.
	heapFloor := make([]byte, 24<<20)
	status := (&app{in: os.Stdin, out: os.Stdout, err: os.Stderr}).run(os.Args[1:])
	runtime.KeepAlive(heapFloor)
	os.Exit(status)
}

// say picks the wording for the user's language, and fills it as fmt.Sprintf does.
func (a *app) say(en, fr string, args ...any) string {
	if a.lang == "fr" {
		return fmt.Sprintf(fr, args...)
	}
	return fmt.Sprintf(en, args...)
}

// run does what the arguments say, and gives the exit status.
func (a *app) run(args []string) (status int) {
	defer func() {
		if cause := recover(); cause != nil {
			a.tell(a.say("internal error: %v. This is a fault in rulehost, not in what you typed.",
				"erreur interne : %v. Le défaut vient de rulehost, pas de votre saisie.", cause))
			status = exitFailure
		}
	}()
	// The language comes first, since the commands describe themselves in it.
	var err error
	if a.lang, err = host.Language(langFlag(args)); err != nil {
		a.tell(err.Error())
		return exitUsage
	}
	root := a.rootCommand()
	root.SetArgs(shieldSigns(args))
	command, err := root.ExecuteC()
	var usage usageError
	switch {
	case err == nil, errors.Is(err, syscall.EPIPE):
		return 0
	case errors.As(err, &usage):
		a.tell(err.Error() + "\n" + a.say("Usage: %s\nSee %s --help.", "Usage : %s\nVoir %s --help.", command.UseLine(), command.CommandPath()))
		return exitUsage
	case !errors.Is(err, errTold):
		a.tell(err.Error())
	}
	return exitFailure
}

func (a *app) tell(message string) { fmt.Fprintln(a.err, "rulehost: "+host.Safe(message)) }

// print writes text as whole lines.
func (a *app) print(text string) error {
	_, err := fmt.Fprintln(a.out, strings.TrimRight(text, "\n"))
	return err
}

// langFlag is the value of the last --lang, or "".
func langFlag(args []string) (lang string) {
	if len(args) > 0 && strings.HasPrefix(args[0], "__complete") {
		args = args[:len(args)-1] // the shell is asking about a word that is half typed
	}
	for i, arg := range args {
		if value, found := strings.CutPrefix(arg, "--lang="); found {
			lang = value
		} else if arg == "--lang" && i+1 < len(args) {
			lang = args[i+1]
		} else if arg == "--" {
			break
		}
	}
	return lang
}
