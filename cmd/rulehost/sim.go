package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"rulehost/host"
)

func (a *app) simCommand() *cobra.Command {
	var simulation host.Simulation
	var to reporting
	command := &cobra.Command{
		Use:   a.say("sim GAME", "sim JEU"),
		Short: a.say("Measure a game by having bots play it", "Mesure un jeu en le faisant jouer par des bots"),
		Long: a.say("Has bots play a game many times, and reports how it goes. Ctrl-C stops early\nand reports what is done.",
			"Fait jouer des bots de nombreuses fois, et en rend compte. Ctrl-C arrête\nplus tôt et rend compte de ce qui est fait."),
		Example: examples("rulehost sim GAME --runs 5000 --bot random", "rulehost sim GAME --vs-pack my-pack --html report.html",
			"rulehost sim GAME --pack my-pack --encounter my_ambush --json", "rulehost sim GAME --sweep my_ogre.hp=10..60:10",
			"rulehost sim --load friday --encounter my_ambush"),
		Args: func(command *cobra.Command, args []string) error {
			if len(args) == 0 && len(simulation.Packs) == 0 && simulation.Load == "" && simulation.Party == "" {
				return usageError(a.say("GAME is missing. The games are %s.", "il manque JEU. Les jeux sont %s.", strings.Join(a.gameIDs(), ", ")))
			}
			return a.takes(0, 1)(command, args)
		},
		RunE: func(_ *cobra.Command, args []string) error {
			simulation.Game = strings.Join(args, "")
			return a.measure(to, func(ctx context.Context, bar *progress) (writable, error) {
				simulation.Progress = bar.show
				return orNothing(host.Simulate(ctx, simulation))
			})
		},
	}
	a.botFlags(command, &simulation.Config)
	flags := command.Flags()
	a.countFlag(command, &simulation.Runs, "runs", a.say("play `N` games: 1000, or 200 with --rank", "joue `N` parties : 1000, ou 200 avec --rank"))
	flags.Func("vs", a.say("compare with `NAME=VALUE` set, as for --set", "compare avec le réglage `NOM=VALEUR`, comme pour --set"), func(setting string) error {
		if name, _, found := strings.Cut(setting, "="); !found || name == "" {
			return usageError(a.say("NAME=VALUE", "NOM=VALEUR"))
		}
		simulation.VsOptions = append(simulation.VsOptions, setting)
		return nil
	})
	flags.StringArrayVar(&simulation.VsPacks, "vs-pack", nil, a.say("compare with the pack at `PATH` added", "compare avec le pack de ce `CHEMIN` en plus"))
	flags.StringVar(&simulation.Rank, "rank", "", a.say("measure what each thing of a `KIND` is worth", "mesure ce que vaut chaque objet d’un `TYPE`"))
	flags.Func("sweep", a.say("try each value of `NAME=10..60:10`, or of NAME=2,4,8", "essaie chaque valeur de `NOM=10..60:10`, ou de NOM=2,4,8"), func(sweep string) error {
		if simulation.Sweep != "" || sweep == "" {
			return usageError(a.say("one field or option, once", "un seul champ ou une seule option, une fois"))
		}
		simulation.Sweep = sweep
		return nil
	})
	a.reportFlags(command, &to, &simulation.Workers)
	flags.StringVar(&to.csv, "csv", "", a.say("also write a table to `FILE`", "écrit aussi un tableau dans ce `FICHIER`"))
	completeFlag(command, "rank", func(args []string) []string { return a.names(simulation.Config, args, "") })
	return command
}
