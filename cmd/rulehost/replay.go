package main

import (
	"github.com/spf13/cobra"

	"rulehost/host"
)

func (a *app) replayCommand() *cobra.Command {
	var config host.Config
	command := &cobra.Command{
		Use:   a.say("replay SAVE", "replay SAUVEGARDE"),
		Short: a.say("Play a saved game again from its start", "Rejoue une partie sauvegardée depuis le début"),
		Long: a.say("Plays every input of a save again, and shows the game. It stops, with status 1,\nat the first difference or where the content changed.",
			"Rejoue chaque saisie d’une sauvegarde, et montre la partie. S’arrête, avec le\ncode 1, à la première différence ou là où le contenu a changé."),
		Example: examples("rulehost replay friday", "rulehost replay evening.json --pack my-pack"),
		Args:    a.takes(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			config.Load, config.Lang = args[0], a.lang
			return host.Replay(config, a.out)
		},
	}
	a.packFlag(command, &config)
	return command
}
