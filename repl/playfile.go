package repl

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"rulehost/host"
)

// Test runs the .play files at each path, with the pack that they belong to, and reports whether all passed.
// Each case is named on Out, and each failure told on Err. With show, the play itself is shown and a case needs no check.
// The seed is 1 unless config gives another.
func Test(config host.Config, paths []string, streams Streams, show bool) (passed bool, err error) {
	if config.Lang, err = host.Language(config.Lang); err != nil {
		return false, err
	}
	config.Seed, config.Wait = cmp.Or(config.Seed, "1"), true
	r := runner{lang: language(config.Lang), view: newView(streams.Out), failures: newScreen(streams.Err), show: show}
	for _, path := range paths {
		r.runPath(config, path)
	}
	summary := r.lang.say("%d passed, %d failed", "Réussites : %d, échecs : %d", r.passed, r.failed)
	r.view.gap()
	if r.failed > 0 {
		r.view.line(r.view.paint(bad, summary))
	} else {
		r.view.line(r.view.paint(good, summary))
	}
	return r.failed == 0, errors.Join(r.view.flush(), r.failures.flush())
}

type runner struct {
	lang           language
	view           *view
	failures       *screen
	show           bool
	passed, failed int
}

// playCase is a /game line and those up to the next. The lines before the first make a case with no game.
type playCase struct {
	name    string
	hasGame bool
	first   int // the number of its first line
	lines   []string
}

// failure is what went wrong at a line.
type failure struct {
	line    int
	message string
}

func (r *runner) runPath(config host.Config, path string) {
	scripts, pack, err := host.Scripts(config, path)
	if err != nil {
		r.fail(path, err.Error())
		return
	}
	found, separate := false, pack == ""
	for _, script := range scripts {
		if separate {
			if _, pack, err = host.Scripts(config, script.Path); err != nil {
				r.fail(script.Path, err.Error())
				continue
			}
		}
		withPack := config
		if pack != "" && !slices.Contains(config.Packs, pack) {
			withPack.Packs = append(slices.Clone(config.Packs), pack)
		}
		cases := splitCases(script.Text)
		found = found || len(cases) > 1
		r.runCases(withPack, script.Path, cases)
	}
	if !found {
		r.fail(path, path+": "+r.lang.say("there is no case to run. A case begins with a /game line, in a .play file: NAME.play beside NAME.lua.",
			"aucun cas à jouer. Un cas commence par une ligne /game, dans un fichier .play : NOM.play à côté de NOM.lua."))
	}
}

func splitCases(script string) []playCase {
	cases := []playCase{{first: 1}}
	lines := strings.Split(script, "\n")
	for i, line := range lines {
		if verb, _ := firstWord(line); verb == "/game" || verb == "/jeu" {
			cases = append(cases, playCase{name: cmp.Or(commentAbove(lines[:i]), strings.TrimSpace(line)), hasGame: true, first: i + 1})
		}
		current := &cases[len(cases)-1]
		current.lines = append(current.lines, line)
	}
	return cases
}

// commentAbove joins the comment lines that end lines.
func commentAbove(lines []string) string {
	var comment []string
	for _, line := range slices.Backward(lines) {
		line = strings.TrimSpace(line)
		if line == "" && comment == nil {
			continue
		}
		if !strings.HasPrefix(line, "#") {
			break
		}
		comment = append(comment, strings.TrimSpace(strings.TrimLeft(line, "#")))
	}
	slices.Reverse(comment)
	return strings.TrimSpace(strings.Join(comment, " "))
}

// runCases plays the cases of a file in one session, as if they were typed.
func (r *runner) runCases(config host.Config, path string, cases []playCase) {
	t, _, err := openTable(config, false)
	if err != nil {
		r.fail(path, err.Error())
		return
	}
	for _, c := range cases {
		failures := r.play(t, c)
		t.dropLua() // or it would swallow the next /game line
		t.keys.Answer("", "/as gm")
		title := strings.TrimSpace(fmt.Sprintf("%s:%d  %s", path, c.first, c.name))
		switch {
		case len(failures) > 0:
			var told []string
			for _, f := range failures {
				told = append(told, fmt.Sprintf("%s:%d: %s", path, f.line, f.message))
			}
			r.fail(title, told...)
		case c.hasGame:
			r.passed++
			r.verdict(good, "ok   ", title)
		}
	}
}

// assertion finds a call that can fail a case, in a line of Lua and before any comment.
var assertion = regexp.MustCompile(`^(?:[^-]|-[^-])*?\b(?:assert|error)\s*[("'{]`)

// play goes on after a failed check, but not after an unexpected refusal, which would fail all that follows.
func (r *runner) play(t *table, c playCase) (failures []failure) {
	var refusal, fault *failure
	checked, lastCommand := false, c.first
	for i, line := range c.lines {
		verb, rest := firstWord(line)
		if isBlank(line) && !t.last.More {
			continue
		}
		if refusal != nil && verb != "/expect" && verb != "expect" {
			break
		}
		if fault != nil && meetsFault(verb, rest) {
			fault = nil
		} else if fault != nil && verb != "/expect" && verb != "expect" {
			break
		}
		checked = checked || (t.last.More || verb == "/lua" || verb == "lua") && assertion.MatchString(line)
		prompt := t.prompt()
		reply, kind := t.send(line)
		r.watch(t, c, i, prompt, reply)
		number := c.first + i
		if kind == checkLine {
			checked = true
			if form, _ := firstWord(rest); form == "refused" {
				refusal = nil
			}
			if !reply.OK && refusal == nil {
				failures = append(failures, failure{number, reply.Error})
			}
			continue
		}
		lastCommand = number
		if reply.Fault != "" {
			fault = &failure{number, reply.Fault}
		}
		if !reply.OK {
			refusal = &failure{number, r.lang.say("%q was refused: %s", "« %s » a été refusé : %s", clip(strings.TrimSpace(line), 60), reply.Error)}
		}
	}
	switch {
	case fault != nil:
		return append(failures, *fault)
	case refusal != nil:
		return append(failures, *refusal)
	case t.last.More:
		return append(failures, failure{lastCommand, r.lang.say("this Lua code is not finished.", "ce code Lua n’est pas terminé.")})
	case c.hasGame && !checked && !r.show:
		return append(failures, failure{c.first, r.lang.say("this case checks nothing: add an /expect line.", "ce cas ne vérifie rien : ajoutez une ligne /expect.")})
	}
	return failures
}

// meetsFault reports whether a line shows that the failure of an automatic step was foreseen.
func meetsFault(verb, rest string) bool {
	if verb == "/expect" || verb == "expect" {
		words := strings.Fields(host.Fold(rest))
		return len(words) > 1 && words[0] == "asks" && words[1] == "gm"
	}
	return verb == "retry" || verb == "skip" || verb == "control" && rest == ""
}

// watch shows a line of a case and its reply, if the play is to be shown.
func (r *runner) watch(t *table, c playCase, index int, prompt string, reply host.Reply) {
	if !r.show {
		return
	}
	if index == 0 && c.hasGame && c.name != strings.TrimSpace(c.lines[0]) {
		r.view.gap()
		r.view.paragraph(strong, "# ", host.Safe(c.name))
	}
	r.view.echo(prompt, c.lines[index])
	r.view.reply(t, reply, false)
}

func (r *runner) verdict(colour style, word, title string) {
	if r.show {
		r.view.gap()
	}
	r.view.line(r.view.paint(colour, word) + host.Safe(title))
	_ = r.view.flush() // the error stays, and Test returns it
}

func (r *runner) fail(title string, messages ...string) {
	r.failed++
	r.verdict(bad, "FAIL ", title)
	for _, message := range messages {
		r.failures.line(host.Safe(message))
	}
	_ = r.failures.flush() // likewise
}
