package main

import (
	"strings"

	"github.com/spf13/cobra"

	"rulehost/host"
	"rulehost/repl"
)

func (a *app) playCommand() *cobra.Command {
	var config host.Config
	var jsonLines bool
	command := &cobra.Command{
		Use:   a.say("play [GAME]", "play [JEU]"),
		Short: a.say("Play a game", "Lance une partie"),
		Long: a.say("Plays a game, given by its id or by the path of its pack; without one, offers\nthe games. Once there, /help explains. Commands may also be piped in.",
			"Lance un jeu, désigné par son id ou par le chemin de son pack ; à défaut,\npropose les jeux. En partie, /aide explique. Lit aussi un tube de commandes."),
		Example: examples(
			"rulehost play GAME",
			"rulehost play GAME --seed 7 --set control=manual",
			"rulehost play GAME --pack my-pack --encounter my_ambush",
			"rulehost play --load friday",
			"rulehost play GAME --json < commands.txt"),
		Args: a.takes(0, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				config.Game = args[0]
			}
			return repl.Play(config, a.streams(), jsonLines)
		},
	}
	a.gameFlags(command, &config)
	a.modeFlags(command, &config)
	command.Flags().StringVar(&config.Load, "load", "", a.say("resume a `SAVE`, by its name or path", "reprend une `SAUVEGARDE` (nom ou chemin)"))
	command.Flags().BoolVar(&jsonLines, "json", false, a.say("write one JSON object for each line read", "écrit un objet JSON par ligne lue"))
	return command
}

func (a *app) listCommand() *cobra.Command {
	var config host.Config
	command := &cobra.Command{
		Use:     a.say("list GAME [KIND]", "list JEU [TYPE]"),
		Short:   a.say("List what a game holds", "Liste le contenu d’un jeu"),
		Example: examples("rulehost list GAME", "rulehost list GAME encounter --pack my-pack"),
		ValidArgsFunction: completeArgs(
			func([]string) []string { return a.gameIDs() },
			func(args []string) []string { return a.names(config, args, "") }),
		Args: func(command *cobra.Command, args []string) error {
			if len(args) == 0 {
				return usageError(a.say("GAME is missing. The games are %s.", "il manque JEU. Les jeux sont %s.", strings.Join(a.gameIDs(), ", ")))
			}
			return a.takes(1, 2)(command, args)
		},
		RunE: func(_ *cobra.Command, args []string) error {
			config.Game = args[0]
			listing, err := host.List(config, strings.Join(args[1:], ""))
			if err != nil {
				return err
			}
			return a.print(listing)
		},
	}
	a.packFlag(command, &config)
	return command
}
