// Package repl puts a host session in front of its users: a prompt at a terminal, piped commands,
// JSON lines for programs, and .play files for tests. It knows no game.
package repl

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"rulehost/host"
)

// Streams are where commands come from, where the game is shown, and where failed tests are told.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// Play runs a game until its input ends or /quit. Without a game in config, it offers those that exist.
// With jsonLines it writes an object for each line, for a program. Otherwise, a person at a terminal
// gets line editing and autosaves, and piped commands are echoed into a transcript.
func Play(config host.Config, streams Streams, jsonLines bool) error {
	code, err := host.Language(config.Lang)
	if err != nil {
		return err
	}
	config.Lang = code
	if !jsonLines && isTerminal(streams.In) && isTerminal(streams.Out) {
		return playAtTerminal(config, streams)
	}
	t, opening, err := openTable(config, false)
	if err != nil {
		return err
	}
	defer t.close()
	if jsonLines {
		return playJSON(t, opening, streams)
	}
	return playPiped(t, opening, streams)
}

// converse shows the opening, then the reply to each line, until the lines end or one of them quits.
func converse(t *table, opening host.Reply, read func() (string, error), show func(host.Reply) error) error {
	for reply := opening; ; {
		if err := show(reply); err != nil || reply.Quit {
			return err
		}
		line, err := read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if reply, _ = t.send(line); t.leaving != nil {
			reply = t.leaving.hold(reply)
		}
	}
}

func playPiped(t *table, opening host.Reply, streams Streams) error {
	lines, view := cmp.Or(t.lines, newLineReader(streams.In)), newView(streams.Out)
	read := func() (string, error) {
		line, err := lines.read()
		if err == nil {
			view.echo(t.prompt(), line)
		}
		return line, err
	}
	if err := converse(t, opening, read, func(reply host.Reply) error { return view.show(t, reply) }); err != nil {
		return err
	}
	if t.unmet > 0 {
		return errors.New(t.lang().say("%d /expect failed.", "%d /expect en échec.", t.unmet))
	}
	return nil
}

// language is "en" or "fr".
type language string

// say picks the wording for the language, and fills it as fmt.Sprintf does.
func (l language) say(en, fr string, args ...any) string {
	if l == "fr" {
		return fmt.Sprintf(fr, args...)
	}
	return fmt.Sprintf(en, args...)
}

// suggest is " Did you mean X?" for the nearest candidate, or nothing.
func (l language) suggest(word string, candidates []string) string {
	if nearest := host.Suggest(word, candidates); nearest != "" {
		return l.say(" Did you mean %q?", " Vouliez-vous dire « %s » ?", nearest)
	}
	return ""
}
