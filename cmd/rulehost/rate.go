package main

import (
	"context"

	"github.com/spf13/cobra"

	"rulehost/host"
)

func (a *app) rateCommand() *cobra.Command {
	var appraisal host.Appraisal
	var to reporting
	command := &cobra.Command{
		Use:   a.say("rate PATH [ID…]", "rate CHEMIN [ID…]"),
		Short: a.say("Say what is weak, fair or strong in a pack", "Dit ce qui est faible, équilibré ou fort dans un pack"),
		Long: a.say("Judges each thing and creature of a pack, or those that are named, against the\nshipped ones of its kind. These are measured once, and kept for the next time.",
			"Juge chaque objet et créature d’un pack, ou ceux qu’on nomme, face à ceux du\nmême type dans le jeu. Ceux-ci sont mesurés une fois, et gardés pour la suite."),
		Example: examples("rulehost rate my-pack", "rulehost rate idea.lua --game GAME --html rating.html"),
		Args:    a.takes(1, unlimited),
		RunE: func(_ *cobra.Command, args []string) error {
			appraisal.Path, appraisal.IDs = args[0], args[1:]
			return a.measure(to, func(ctx context.Context, bar *progress) (writable, error) {
				appraisal.Progress = bar.show
				return orNothing(host.Rate(ctx, appraisal))
			})
		},
	}
	a.packGameFlag(command, &appraisal.Config)
	a.botFlags(command, &appraisal.Config)
	command.ValidArgsFunction = nil // the argument is a path
	a.countFlag(command, &appraisal.Runs, "runs", a.say("take the fights of `N` games", "prend les combats de `N` parties"))
	a.reportFlags(command, &to, &appraisal.Workers)
	return command
}
