package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"rulehost/host"
)

func (a *app) tuneCommand() *cobra.Command {
	var tuning host.Tuning
	var to reporting
	command := &cobra.Command{
		Use:   a.say("tune GAME ID.FIELD", "tune JEU ID.CHAMP"),
		Short: a.say("Find the number that makes something fair", "Trouve le nombre qui équilibre quelque chose"),
		Long: a.say("Finds the value of a field, or of an option, that gives a win rate or makes a\nthing as good as the shipped ones. Ctrl-C stops early, with the best so far.",
			"Trouve la valeur d’un champ ou d’une option qui donne un taux de victoire, ou\nqui rend un objet aussi bon que ceux du jeu. Ctrl-C conclut plus tôt."),
		Example: examples("rulehost tune GAME my_ogre.hp --target 60% --pack my-pack",
			"rulehost tune GAME my_axe.damage --target fair --pack my-pack"),
		Args: func(command *cobra.Command, args []string) error {
			// A pack or a save may say which game it is.
			if len(args) == 1 && strings.Contains(args[0], ".") && (len(tuning.Packs) > 0 || tuning.Load != "") {
				return nil
			}
			return a.takes(2, 2)(command, args)
		},
		RunE: func(_ *cobra.Command, args []string) error {
			if tuning.Target == "" {
				return usageError(a.say("--target is missing: a win rate such as 60%%, fair, or like:ID.", "il manque --target : un taux de victoire comme 60%%, fair ou like:ID."))
			}
			tuning.Game, tuning.Field = strings.Join(args[:len(args)-1], ""), args[len(args)-1]
			return a.measure(to, func(ctx context.Context, bar *progress) (writable, error) {
				tuning.Progress = bar.show
				return orNothing(host.Tune(ctx, tuning))
			})
		},
	}
	flags := command.Flags()
	flags.StringVar(&tuning.Target, "target", "", a.say("aim at a `GOAL`: a win rate such as 60%%, fair, or like:ID", "vise un `BUT` : un taux comme 60%%, fair ou like:ID"))
	flags.StringVar(&tuning.Range, "range", "", a.say("search only from `A..B`", "ne cherche que dans `A..B`"))
	flags.BoolVar(&tuning.Write, "write", false, a.say("put the value in the pack's file", "écrit la valeur dans le fichier du pack"))
	a.botFlags(command, &tuning.Config)
	a.countFlag(command, &tuning.Runs, "runs", a.say("rest the answer on `N` games", "fonde la réponse sur `N` parties"))
	a.reportFlags(command, &to, &tuning.Workers)
	completeFlag(command, "target", func([]string) []string { return []string{"fair", "like:", "50%"} })
	return command
}
