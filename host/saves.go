package host

import (
	"fmt"
	"io"

	"rulehost/host/internal/save"
	"rulehost/host/internal/session"
	"rulehost/host/internal/text"
)

// LastUnfinished names the latest automatic save of a game that is not over, for Config.Load, with a line about it; or gives "".
func LastUnfinished(lang string) (name, description string) {
	return LastUnfinishedFor(Config{Lang: lang})
}

// LastUnfinishedFor is LastUnfinished for the language and the storage of a config.
func LastUnfinishedFor(config Config) (name, description string) {
	file, summary, found := save.LastUnfinished(config.storage())
	if !found {
		return "", ""
	}
	parsed, _ := language(config.Lang)
	return file.Name, text.Safe(session.DescribeSave(file, summary).In(parsed))
}

// Replay plays the save named by config.Load again from its first input, and writes the game to out.
// It stops with an error at the first difference, or where the content changed. Packs, Lang and the storage are as for Start.
func Replay(config Config, out io.Writer) error {
	s, _, err := Start(Config{Packs: config.Packs, Lang: config.Lang, Wait: true, Files: config.Files, Store: config.Store, Home: config.Home})
	if err != nil {
		return err
	}
	var unwritten error
	err = s.table.Replay(config.Load, func(reply session.Reply) error {
		for _, line := range reply.Lines {
			if _, unwritten = fmt.Fprintln(out, s.Keyboard().wording().in(line.Text)); unwritten != nil {
				break
			}
		}
		return unwritten
	})
	if unwritten != nil {
		return unwritten
	}
	return localise(err, s.table.Seats.Owner.Lang)
}
