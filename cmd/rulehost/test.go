package main

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"rulehost/host"
	"rulehost/repl"
)

func (a *app) testCommand() *cobra.Command {
	var config host.Config
	command := &cobra.Command{
		Use:   a.say("test PATH…", "test CHEMIN…"),
		Short: a.say("Run .play files, or those of a pack", "Joue des fichiers .play, ou ceux d’un pack"),
		Long: a.say("Runs .play files, or those of a pack with the pack loaded. Such a file holds\nwhat you would type, with /expect lines in between; each /game starts a case.",
			"Joue des fichiers .play, ou ceux d’un pack une fois celui-ci chargé. On y écrit\nce que l’on taperait, et des lignes /expect ; chaque /game ouvre un cas."),
		Example: examples("rulehost test my-pack", "rulehost test idea.lua --game GAME", "rulehost test first.play second.play"),
		Args:    a.takes(1, unlimited),
		RunE:    func(_ *cobra.Command, paths []string) error { return a.playFiles(config, paths, false) },
	}
	a.playFileFlags(command, &config)
	return command
}

func (a *app) playFileFlags(command *cobra.Command, config *host.Config) {
	a.packGameFlag(command, config)
	a.packFlag(command, config)
	a.seedFlag(command, &config.Seed)
}

func (a *app) playFiles(config host.Config, paths []string, show bool) error {
	// A game of one's own is given by its path, and loads as a pack does.
	if _, err := os.Stat(filepath.Join(config.Game, "pack.lua")); err == nil && config.Game != "" && !slices.Contains(a.gameIDs(), config.Game) &&
		!slices.Contains(paths, config.Game) {
		config.Packs, config.Game = append([]string{config.Game}, config.Packs...), ""
	}
	passed, err := repl.Test(config, paths, a.streams(), show)
	if err == nil && !passed {
		return errTold
	}
	return err
}
