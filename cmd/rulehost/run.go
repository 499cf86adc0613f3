package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"rulehost/host"
)

func (a *app) runCommand() *cobra.Command {
	var study host.LuaStudy
	var to reporting
	command := &cobra.Command{
		Use:   a.say("run FILE", "run FICHIER"),
		Short: a.say("Show a .play file being played, or run a .lua file", "Montre un fichier .play en jeu, ou exécute un fichier .lua"),
		Long: a.say("Plays a .play file and shows the play, or runs a .lua file in the sandbox,\nwhere print goes to standard output. With --game, that is a study: it can call\nlab.sim, lab.tune, lab.rate and lab.odds.",
			"Joue un fichier .play en montrant la partie, ou exécute un fichier .lua dans le\nbac à sable, où print écrit sur la sortie standard. Avec --game, c’est une\nétude, qui peut appeler lab.sim, lab.tune, lab.rate et lab.odds."),
		Example: examples("rulehost run my-pack/idea.play", "rulehost run sums.lua", "rulehost run study.lua --game GAME"),
		Args:    a.takes(1, 1),
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return []string{"play", "lua"}, cobra.ShellCompDirectiveFilterFileExt
		},
		RunE: func(_ *cobra.Command, paths []string) error {
			if study.Path = paths[0]; strings.EqualFold(filepath.Ext(study.Path), ".lua") {
				return a.runStudy(study, to)
			} else if to != (reporting{}) {
				return usageError(a.say("--json and --html are for a .lua file.", "--json et --html sont pour un fichier .lua."))
			}
			return a.playFiles(study.Config, paths, true)
		},
	}
	a.playFileFlags(command, &study.Config)
	a.reportFlags(command, &to, &study.Workers)
	return command
}

// runStudy prints as the study goes, unless it is to end with JSON.
func (a *app) runStudy(study host.LuaStudy, to reporting) error {
	return a.measure(to, func(ctx context.Context, bar *progress) (writable, error) {
		out := bufio.NewWriter(a.out)
		if !to.asJSON {
			study.Out = out
		}
		study.Progress = func(begun, all int) {
			if out.Buffered() > 0 {
				bar.clear()
				_ = out.Flush() // the last Flush reports it
			}
			bar.show(begun, all)
		}
		journal, err := host.RunStudy(ctx, study)
		bar.clear()
		if err = errors.Join(err, out.Flush()); err != nil {
			return nil, err
		}
		return printed{journal}, nil
	})
}

// printed is a journal whose text has been written already.
type printed struct{ *host.Journal }

func (p printed) Write(out io.Writer, format string) error {
	if format == "text" {
		return nil
	}
	return p.Journal.Write(out, format)
}
