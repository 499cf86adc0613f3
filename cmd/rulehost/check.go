package main

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"rulehost/host"
)

func (a *app) checkCommand() *cobra.Command {
	var config host.Config
	var strict bool
	command := &cobra.Command{
		Use:   a.say("check PATH…", "check CHEMIN…"),
		Short: a.say("Find the faults of a pack", "Cherche les erreurs d’un pack"),
		Long: a.say("Loads packs and reports every fault, with its line and the likely fix. Bots then\ntry each new definition in a few games, to find what only shows in play.\nIt also warns of what runs but cannot be meant, such as a handler that is never\ncalled.",
			"Charge des packs et signale chaque erreur, avec sa ligne et son remède. Des bots\nessaient ensuite chaque définition, pour trouver ce qui ne se voit qu’en jeu.\nIl avertit aussi de ce qui tourne sans pouvoir être voulu, comme un gestionnaire\njamais appelé."),
		Example: examples("rulehost check my-pack", "rulehost check idea.lua --game GAME", "rulehost check my-pack.zip --pack what-it-requires"),
		Args:    a.takes(1, unlimited),
		RunE: func(_ *cobra.Command, paths []string) error {
			check := host.Check
			if strict {
				check = host.CheckStrictly
			}
			var hush func()
			config.Checking, hush = a.narrate(2 * time.Second)
			summary, err := check(config, paths...)
			hush()
			if err != nil {
				fmt.Fprintln(a.err, err) // with nothing before file:line, for editors to follow
				return errTold
			}
			return a.print(summary)
		},
	}
	command.Flags().BoolVar(&strict, "strict", false, a.say("exit with status 1 on a warning too", "sort avec le code 1 même pour un avertissement"))
	a.packGameFlag(command, &config)
	a.packFlag(command, &config)
	return command
}
