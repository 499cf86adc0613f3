package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// unlimited is the most arguments of a command that takes any number.
const unlimited = -1

// takes accepts from least to most arguments.
func (a *app) takes(least, most int) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) < least {
			names := strings.Fields(command.Use)[1:]
			return usageError(a.say("%s is missing.", "il manque %s.", strings.Trim(names[min(len(args), len(names)-1)], "[]…")))
		}
		if most != unlimited && len(args) > most {
			return usageError(a.say("%q is one argument too many.", "« %s » est un argument de trop.", args[most]))
		}
		return nil
	}
}

// explainUsage has the help and the errors of usage speak the user's language.
func (a *app) explainUsage(root *cobra.Command) {
	root.SetFlagErrorFunc(a.flagError)
	root.SetHelpFunc(func(command *cobra.Command, _ []string) { _ = a.print(a.help(command)) }) // cobra takes no error here
	root.SetHelpCommand(&cobra.Command{
		Use:     a.say("help [COMMAND]", "help [COMMANDE]"),
		Short:   a.say("Explain a command", "Explique une commande"),
		Example: "  rulehost help play",
		Args:    a.takes(0, 1),

		DisableFlagsInUseLine: true,
		ValidArgsFunction: completeArgs(func([]string) (names []string) {
			for _, command := range a.commands() {
				names = append(names, command.Name())
			}
			return names
		}),
		RunE: func(_ *cobra.Command, args []string) error {
			command, unknown, err := root.Find(args)
			if err != nil || len(unknown) > 0 {
				return a.unknownCommand(root, args[0])
			}
			return a.print(a.help(command))
		},
	})
}

func (a *app) help(command *cobra.Command) string {
	const columns = 80
	about := command.Long
	if about == "" {
		about = command.Short + "."
	}
	sections := []string{about, a.say("Usage:\n  %s", "Usage :\n  %s", command.UseLine())}
	if command.HasSubCommands() {
		list := a.say("Commands:", "Commandes :")
		for _, sub := range command.Commands() {
			if !sub.Hidden {
				list += "\n  " + sub.Name() + strings.Repeat(" ", max(0, sub.NamePadding()-len(sub.Name()))) + " " + sub.Short
			}
		}
		sections = append(sections, list)
	}
	flags := pflag.NewFlagSet(command.Name(), pflag.ContinueOnError)
	flags.SortFlags = false
	flags.AddFlagSet(command.LocalFlags())
	flags.AddFlagSet(command.InheritedFlags())
	example := command.Example
	if games := a.gameIDs(); len(games) > 0 {
		example = strings.ReplaceAll(example, "GAME", games[0])
	}
	options := strings.ReplaceAll(flags.FlagUsagesWrapped(columns), "(default ", a.say("(default ", "(défaut : "))
	sections = append(sections, a.say("Options:\n", "Options :\n")+strings.TrimRight(options, "\n"), a.say("Examples:\n", "Exemples :\n")+example)
	return strings.Join(sections, "\n\n")
}

func (a *app) flagError(command *cobra.Command, err error) error {
	var (
		unknown *pflag.NotExistError
		missing *pflag.ValueRequiredError
		invalid *pflag.InvalidValueError
	)
	switch {
	case errors.As(err, &unknown):
		var names []string
		command.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
		dashes, name := "--", unknown.GetSpecifiedName()
		if short := unknown.GetSpecifiedShortnames(); short != "" {
			dashes, name = "-", short
		}
		return usageError(a.say("there is no option %s.", "il n’y a pas d’option %s.", dashes+name) + a.suggest(name, names, "--"))
	case errors.As(err, &missing):
		return usageError(a.say("--%s needs a value.", "--%s attend une valeur.", missing.GetFlag().Name))
	case errors.As(err, &invalid):
		wanted := a.say("a whole number", "un nombre entier")
		var reason usageError
		if errors.As(err, &reason) {
			wanted = string(reason)
		} else if invalid.GetFlag().Value.Type() == "bool" {
			wanted = a.say("no value", "à être seul")
		}
		return usageError(a.say("--%s takes %s, not %q.", "--%s demande %s, pas « %s ».", invalid.GetFlag().Name, wanted, invalid.GetValue()))
	}
	return usageError(err.Error())
}
