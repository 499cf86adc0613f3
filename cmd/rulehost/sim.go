package main

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/signal"
	"path/filepath"
	"strings"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"rulehost/host"
)

// reporting is where the flags of sim send its report.
type reporting struct {
	html, csv string
	asJSON    bool
}

func (a *app) simCommand() *cobra.Command {
	var simulation host.Simulation
	var to reporting
	command := &cobra.Command{
		Use:   a.say("sim GAME", "sim JEU"),
		Short: a.say("Measure a game by having bots play it", "Mesure un jeu en le faisant jouer par des bots"),
		Long: a.say("Has bots play a game many times, and reports how it goes. Ctrl-C stops early\nand reports what is done.",
			"Fait jouer des bots de nombreuses fois, et en rend compte. Ctrl-C arrête\nplus tôt et rend compte de ce qui est fait."),
		Example: examples("rulehost sim GAME --runs 5000 --bot random", "rulehost sim GAME --vs-pack my-pack --html report.html",
			"rulehost sim GAME --pack my-pack --encounter my_ambush --json"),
		Args: func(command *cobra.Command, args []string) error {
			if len(args) == 0 && len(simulation.Packs) == 0 && simulation.Load == "" && simulation.Party == "" {
				return usageError(a.say("GAME is missing. The games are %s.", "il manque JEU. Les jeux sont %s.", strings.Join(a.gameIDs(), ", ")))
			}
			return a.takes(0, 1)(command, args)
		},
		RunE: func(command *cobra.Command, args []string) error {
			if simulation.Runs < 1 && command.Flags().Changed("runs") {
				return usageError(a.say("--runs is at least 1.", "--runs vaut au moins 1."))
			} else if simulation.Workers < 1 && command.Flags().Changed("workers") {
				return usageError(a.say("--workers is at least 1.", "--workers vaut au moins 1."))
			}
			simulation.Game = strings.Join(args, "")
			return a.simulate(simulation, to)
		},
	}
	a.gameFlags(command, &simulation.Config)
	flags := command.Flags()
	flags.IntVar(&simulation.Runs, "runs", 0, a.say("play `N` games: 1000, or 200 with --rank", "joue `N` parties : 1000, ou 200 avec --rank"))
	flags.StringVar(&simulation.Load, "load", "", a.say("play on from a `SAVE`, by its name or path", "part d’une `SAUVEGARDE` (nom ou chemin)"))
	flags.IntVar(&simulation.Workers, "workers", 0, a.say("play `N` at a time; by default, one on each core", "en joue `N` à la fois ; par défaut, une par cœur"))
	flags.Func("vs", a.say("compare with `NAME=VALUE` set; may be repeated", "compare avec le réglage `NOM=VALEUR` ; répétable"), func(setting string) error {
		if name, _, found := strings.Cut(setting, "="); !found || name == "" {
			return usageError(a.say("NAME=VALUE", "NOM=VALEUR"))
		}
		simulation.VsOptions = append(simulation.VsOptions, setting)
		return nil
	})
	flags.StringArrayVar(&simulation.VsPacks, "vs-pack", nil, a.say("compare with the pack at `PATH` added", "compare avec le pack de ce `CHEMIN` en plus"))
	flags.StringVar(&simulation.Rank, "rank", "", a.say("measure what each thing of a `KIND` is worth", "mesure ce que vaut chaque objet d’un `TYPE`"))
	flags.StringVar(&to.html, "html", "", a.say("also write a web page to `FILE`", "écrit aussi une page web dans ce `FICHIER`"))
	flags.StringVar(&to.csv, "csv", "", a.say("also write a table to `FILE`", "écrit aussi un tableau dans ce `FICHIER`"))
	flags.BoolVar(&to.asJSON, "json", false, a.say("write the report as JSON", "écrit le rapport en JSON"))
	completeFlag(command, "rank", func(args []string) []string { return a.names(simulation.Config, args, "") })
	return command
}

func (a *app) simulate(simulation host.Simulation, to reporting) error {
	if err := errors.Join(a.checkDestination(to.html), a.checkDestination(to.csv)); err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program
	var bar *progressbar.ProgressBar
	if file, ok := a.err.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		simulation.Progress = func(begun, all int) {
			if bar == nil {
				// The bar ends with the time spent and the time left.
				bar = progressbar.NewOptions(all, progressbar.OptionSetWriter(file), progressbar.OptionShowCount(), progressbar.OptionSetWidth(20),
					progressbar.OptionSetDescription(a.say("Ctrl-C reports now", "Ctrl-C conclut")))
			}
			_ = bar.Set(begun) // a bar that cannot be drawn is no reason to stop
		}
	}
	report, err := host.Simulate(ctx, simulation)
	if bar != nil {
		_ = bar.Clear()
	}
	if err != nil {
		return err
	}
	format := "text"
	if to.asJSON {
		format = "json"
	}
	return errors.Join(a.saveReport(report, "html", to.html), a.saveReport(report, "csv", to.csv), report.Write(a.out, format))
}

// checkDestination finds a wrong path before the work is done rather than after.
func (a *app) checkDestination(path string) error {
	if folder, err := os.Stat(filepath.Dir(path)); err != nil || !folder.IsDir() {
		return errors.New(a.say("cannot write %s: there is no folder %s.", "impossible d’écrire %s : le dossier %s n’existe pas.", path, filepath.Dir(path)))
	}
	if file, err := os.Stat(path); err == nil && file.IsDir() {
		return errors.New(a.say("cannot write %s: it is a folder.", "impossible d’écrire %s : c’est un dossier.", path))
	}
	return nil
}

func (a *app) saveReport(report *host.Report, format, path string) error {
	if path == "" {
		return nil
	}
	var content bytes.Buffer
	err := report.Write(&content, format)
	if err == nil {
		err = os.WriteFile(path, content.Bytes(), 0o666) //nolint:gosec // a report is for sharing
	}
	if err != nil {
		return errors.New(a.say("cannot write %s: %v", "impossible d’écrire %s : %v", path, errors.Unwrap(err)))
	}
	return nil
}
