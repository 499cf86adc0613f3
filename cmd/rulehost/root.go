package main

import (
	"strings"

	"github.com/spf13/cobra"

	"rulehost/host"
	"rulehost/repl"
)

// commands are listed in the order of the help.
func (a *app) commands() []*cobra.Command {
	return []*cobra.Command{
		a.playCommand(),
		a.serveCommand(),
		a.joinCommand(),
		a.recordsCommand(),
		a.listCommand(),
		a.rollCommand(),
		a.oddsCommand(),
		a.simCommand(),
		a.rateCommand(),
		a.tuneCommand(),
		a.newCommand(),
		a.checkCommand(),
		a.testCommand(),
		a.packCommand(),
		a.cardsCommand(),
		a.runCommand(),
		a.replayCommand(),
		a.completionCommand(),
		a.versionCommand(),
	}
}

func (a *app) rootCommand() *cobra.Command {
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // a double click on Windows opens the menu of games
	root := &cobra.Command{
		Use: a.say("rulehost [COMMAND]", "rulehost [COMMANDE]"),
		Long: a.say("Plays tabletop games whose rules are written in Lua, and lets you change them.\nAlone, it offers the games and the last unfinished one.",
			"Fait jouer à des jeux de table aux règles écrites en Lua, et modifiables.\nSans commande, propose les jeux et la dernière partie en cours."),
		Example:           examples("rulehost", "rulehost play GAME", "rulehost roll 4d6kh3", "rulehost test --help"),
		Version:           host.Version(),
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
		Args: func(root *cobra.Command, args []string) error {
			if len(args) > 0 {
				return a.unknownCommand(root, args[0])
			}
			return nil
		},
		RunE: func(*cobra.Command, []string) error { return repl.Play(host.Config{Lang: a.lang}, a.streams(), false) },
	}
	root.SetIn(a.in)
	root.SetOut(a.out)
	root.SetErr(a.err)
	root.PersistentFlags().String("lang", "", a.say("speak `en|fr`; by default, as the locale", "parle `en|fr` ; par défaut, comme le système"))
	root.PersistentFlags().BoolP("help", "h", false, a.say("show this help", "affiche cette aide"))
	root.Flags().Bool("version", false, a.say("show the version", "affiche la version"))
	root.SetVersionTemplate("rulehost {{.Version}}\n")
	completeFlag(root, "lang", func([]string) []string { return []string{"en", "fr"} })
	root.AddCommand(a.commands()...)
	a.explainUsage(root)
	for _, command := range append(root.Commands(), root) {
		command.DisableFlagsInUseLine = true
	}
	return root
}

func (a *app) streams() repl.Streams { return repl.Streams{In: a.in, Out: a.out, Err: a.err} }

func (a *app) unknownCommand(root *cobra.Command, word string) error {
	var known []string
	for _, command := range root.Commands() {
		if !command.Hidden {
			known = append(known, command.Name())
		}
	}
	for _, id := range a.gameIDs() {
		if host.Suggest(word, []string{id}) != "" && host.Suggest(word, known) == "" {
			return usageError(a.say("there is no command %q. To play that game: rulehost play %s", "il n’y a pas de commande « %s ». Pour y jouer : rulehost play %s", word, id))
		}
	}
	return usageError(a.say("there is no command %q.", "il n’y a pas de commande « %s ».", word) + a.suggest(word, known, ""))
}

// suggest is " Did you mean X?" for the nearest candidate, written after prefix; or nothing.
func (a *app) suggest(word string, candidates []string, prefix string) string {
	if nearest := host.Suggest(word, candidates); nearest != "" {
		return a.say(" Did you mean %q?", " Vouliez-vous dire « %s » ?", prefix+nearest)
	}
	return ""
}

func (a *app) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "version",
		Short:             a.say("Show the version", "Affiche la version"),
		Example:           "  rulehost version",
		Args:              a.takes(0, 0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(*cobra.Command, []string) error { return a.print("rulehost " + host.Version()) },
	}
}

// examples lays out command lines for the help, which puts a game's id in place of GAME.
func examples(lines ...string) string { return "  " + strings.Join(lines, "\n  ") }
