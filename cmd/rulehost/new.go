package main

import (
	"strings"

	"github.com/spf13/cobra"

	"rulehost/host"
)

func (a *app) newCommand() *cobra.Command {
	var config host.Config
	command := &cobra.Command{
		Use:   a.say("new KIND ID", "new TYPE ID"),
		Short: a.say("Start a definition, a pack or a whole game", "Commence une définition, un pack ou un jeu"),
		Long: a.say("Writes a working example and its test in the current folder, and overwrites\nnothing. KIND is one of the game's (see rulehost list), or pack or game for a\n"+
			"folder. ID may be a name. \"new types\" brings an editor's type file up to date.",
			"Écrit ici un exemple qui marche et son test, sans rien écraser. TYPE est un type\ndu jeu (voir rulehost list), ou pack ou game pour un dossier. ID peut être un\n"+
				"nom. « new types » met à jour le fichier de types d’un éditeur."),
		Example: examples(`rulehost new encounter "The old mill" --game GAME`, "rulehost new pack my-pack --game GAME", "rulehost new game skirmish"),
		Args: func(command *cobra.Command, args []string) error {
			if len(args) > 0 && args[0] == "types" {
				return a.takes(1, 1)(command, args)
			}
			return a.takes(2, unlimited)(command, args)
		},
		ValidArgsFunction: completeArgs(func([]string) []string { return append(a.names(config, nil, ""), "pack", "game", "types") }),
		RunE: func(_ *cobra.Command, args []string) error {
			said, err := host.Scaffold(config, args[0], strings.Join(args[1:], " "))
			if err != nil {
				return err
			}
			return a.print(said)
		},
	}
	a.packFlag(command, &config)
	command.Flags().StringVar(&config.Game, "game", "", a.say("the `GAME`, by its id or its path; inside a pack, its own", "le `JEU`, par son id ou son chemin ; dans un pack, le sien"))
	completeFlag(command, "game", func([]string) []string { return a.gameIDs() })
	return command
}
