package repl

import (
	"errors"
	"io"

	"rulehost/host"
)

// leaving keeps a person at a terminal from losing a game that could not be saved: the first /quit or Ctrl-D only warns.
type leaving struct {
	table *table
	// warned is true from then until the next line has been answered.
	warned bool
}

// reading turns the Ctrl-D that would lose the game into a /quit.
func (l *leaving) reading(read func() (string, error)) func() (string, error) {
	return func() (string, error) {
		line, err := read()
		if errors.Is(err, io.EOF) && l.table.last.Unsaved && !l.table.last.More && !l.warned {
			return "/quit", nil
		}
		return line, err
	}
}

// hold takes the Quit out of a reply, the first time.
func (l *leaving) hold(reply host.Reply) host.Reply {
	if l.warned = reply.Quit && reply.Unsaved && !l.warned; l.warned {
		advice := l.table.lang().say("/save PATH saves it elsewhere. /quit again leaves without it.", "/sauver CHEMIN la sauvegarde ailleurs. Un second /quitter quitte sans elle.")
		reply.Quit, l.table.last.Quit = false, false
		reply.Entries = append(reply.Entries, host.Entry{Text: advice, Style: "note"})
	}
	return reply
}
