package main

import (
	"encoding/json"

	"github.com/spf13/cobra"

	"rulehost/host"
)

func (a *app) recordsCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:               a.say("records [GAME]", "records [JEU]"),
		Short:             a.say("Show your best runs", "Montre vos meilleures parties"),
		Example:           examples("rulehost records", "rulehost records GAME --json"),
		Args:              a.takes(0, 1),
		ValidArgsFunction: completeArgs(func([]string) []string { return a.gameIDs() }),
		RunE: func(_ *cobra.Command, args []string) error {
			config := host.Config{Lang: a.lang}
			if len(args) > 0 {
				config.Game = args[0]
			}
			best, listing, err := host.Records(config)
			if err != nil {
				return err
			} else if asJSON {
				return json.NewEncoder(a.out).Encode(map[string][]host.Record{"records": best})
			}
			return a.print(listing)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, a.say("write them as JSON", "les écrit en JSON"))
	return command
}

// modeFlags declares the ways to play a game for its score.
func (a *app) modeFlags(command *cobra.Command, config *host.Config) {
	config.Records = true
	command.Flags().BoolVar(&config.Daily, "daily", false, a.say("play the game that everyone has today", "joue la partie du jour, la même pour tous"))
	command.Flags().BoolVar(&config.Ironman, "ironman", false, a.say("play with no undo, hints or GM's commands", "joue sans annulation, conseil ni commande du MJ"))
}
