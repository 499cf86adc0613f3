package main

import (
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

func (a *app) completionCommand() *cobra.Command {
	writers := map[string]func(*cobra.Command, io.Writer) error{
		"bash":       func(root *cobra.Command, out io.Writer) error { return root.GenBashCompletionV2(out, true) },
		"fish":       func(root *cobra.Command, out io.Writer) error { return root.GenFishCompletion(out, true) },
		"powershell": (*cobra.Command).GenPowerShellCompletionWithDesc,
		"zsh":        (*cobra.Command).GenZshCompletion,
	}
	shells := slices.Sorted(maps.Keys(writers))
	return &cobra.Command{
		Use:   "completion SHELL",
		Short: a.say("Write the script that makes Tab work in your shell", "Écrit le script de complétion pour votre shell"),
		Example: examples(
			"source <(rulehost completion bash)",
			"source <(rulehost completion zsh)",
			"rulehost completion fish | source",
			"rulehost completion powershell | Out-String | Invoke-Expression"),
		Args:              a.takes(1, 1),
		ValidArgsFunction: completeArgs(func([]string) []string { return shells }),
		RunE: func(command *cobra.Command, args []string) error {
			write, known := writers[args[0]]
			if !known {
				return usageError(a.say("SHELL is one of %s.", "SHELL est à choisir parmi %s.", strings.Join(shells, ", ")) + a.suggest(args[0], shells, ""))
			}
			return write(command.Root(), a.out)
		},
	}
}

// completer gives the words that may come after a command's arguments so far.
type completer func(args []string) []string

func (c completer) complete(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	words := slices.DeleteFunc(slices.Clone(c(args)), func(word string) bool { return !strings.HasPrefix(word, typed) })
	if len(words) == 1 && strings.HasSuffix(words[0], "=") {
		return words, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
	}
	return words, cobra.ShellCompDirectiveNoFileComp
}

// completeArgs completes each argument with its own completer.
func completeArgs(completers ...completer) cobra.CompletionFunc {
	return completer(func(args []string) []string {
		if len(args) >= len(completers) {
			return nil
		}
		return completers[len(args)](args)
	}).complete
}

func completeFlag(command *cobra.Command, name string, words completer) {
	if err := command.RegisterFlagCompletionFunc(name, words.complete); err != nil {
		panic(err) // the flag is not declared
	}
}
