package main

import (
	"encoding/json"
	"errors"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"rulehost/host"
)

// packTool is what the subcommands of pack share.
type packTool struct {
	*app
	host.PackManager
	asJSON  bool
	timeout time.Duration
}

func (a *app) packCommand() *cobra.Command {
	t := &packTool{app: a, timeout: usualTimeout}
	t.Config.Lang = a.lang
	t.Download = func(url string) (string, []byte, error) { return a.download(url, t.timeout) }
	command := &cobra.Command{
		Use:   a.say("pack COMMAND", "pack COMMANDE"),
		Short: a.say("Install, update and hand on packs", "Installe, met à jour et partage des packs"),
		Long: a.say("Keeps the packs that load whenever you play their game. A pack is checked\nbefore it is installed, and a failure leaves the earlier version in place.",
			"Gère les packs chargés à chaque partie de leur jeu. Un pack est vérifié avant\nd’être installé, et un échec laisse la version précédente en place."),
		Example: examples("rulehost pack add bard.zip", "rulehost pack list", "rulehost pack off bard", "rulehost pack zip my-pack"),
		Args:    cobra.ArbitraryArgs,
		RunE: func(command *cobra.Command, args []string) error {
			var names []string
			for _, sub := range command.Commands() {
				names = append(names, sub.Name())
			}
			choices := a.say("COMMAND is one of %s.", "COMMANDE est à choisir parmi %s.", strings.Join(names, ", "))
			if len(args) == 0 {
				return usageError(choices)
			}
			return usageError(a.say("pack has no command %q.", "pack n’a pas de commande « %s ».", args[0]) + a.suggest(args[0], names, "") + " " + choices)
		},
	}
	command.AddCommand(t.addCommand(), t.listCommand(), t.updateCommand(),
		t.byID("remove", a.say("Take an installed pack out", "Retire un pack installé"), func(id string) (host.PackChange, error) { return t.Remove(id) }),
		t.byID("off", a.say("Keep a pack, but stop loading it", "Garde un pack, sans plus le charger"), func(id string) (host.PackChange, error) { return t.Switch(id, false) }),
		t.byID("on", a.say("Load a pack again that was off", "Charge à nouveau un pack désactivé"), func(id string) (host.PackChange, error) { return t.Switch(id, true) }),
		t.zipCommand())
	for _, sub := range command.Commands() {
		sub.DisableFlagsInUseLine = true
		sub.Flags().BoolVar(&t.asJSON, "json", false, a.say("write the result as JSON", "écrit le résultat en JSON"))
		if sub.Flags().Lookup("game") == nil {
			sub.Flags().StringVar(&t.Config.Game, "game", "", a.say("look only at the packs of `GAME`", "ne regarde que les packs de ce `JEU`"))
			completeFlag(sub, "game", func([]string) []string { return a.gameIDs() })
		}
	}
	return command
}

func (t *packTool) addCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "add SOURCE…",
		Short: t.say("Check and install a file, a folder, a zip or a URL", "Vérifie et installe un fichier, un dossier, un zip ou une URL"),
		Example: examples("rulehost pack add bard.zip", "rulehost pack add idea.lua --game GAME",
			"rulehost pack add https://example.org/bard.zip"),
		Args: t.takes(1, unlimited),
		RunE: func(_ *cobra.Command, sources []string) error {
			return t.each(sources, func(source string) (host.PackChange, error) { return t.Add(source) })
		},
	}
	t.packGameFlag(command, &t.Config)
	t.timeoutFlag(command)
	return command
}

func (t *packTool) listCommand() *cobra.Command {
	return &cobra.Command{
		Use:               t.say("list [GAME]", "list [JEU]"),
		Short:             t.say("Show the installed packs, and what each holds", "Montre les packs installés, et leur contenu"),
		Example:           examples("rulehost pack list", "rulehost pack list GAME --json"),
		Args:              t.takes(0, 1),
		ValidArgsFunction: completeArgs(func([]string) []string { return t.gameIDs() }),
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				t.Config.Game = args[0]
			}
			packs, err := t.List()
			switch {
			case err != nil:
				return err
			case t.asJSON:
				return json.NewEncoder(t.out).Encode(packs)
			case len(packs) == 0:
				return t.print(t.say("No pack is installed. rulehost pack add SOURCE puts one in %s.",
					"Aucun pack n’est installé. rulehost pack add SOURCE en met un dans %s.", filepath.Join(host.Home(), "packs")))
			}
			var summaries []string
			for _, p := range packs {
				summaries = append(summaries, p.Summary)
			}
			return t.print(strings.Join(summaries, "\n"))
		},
	}
}

func (t *packTool) updateCommand() *cobra.Command {
	command := &cobra.Command{
		Use:               "update [ID…]",
		Short:             t.say("Install packs again from where each came", "Réinstalle les packs depuis leur source"),
		Example:           examples("rulehost pack update", "rulehost pack update bard"),
		ValidArgsFunction: t.completeIDs(),
		RunE: func(_ *cobra.Command, ids []string) (failures error) {
			if len(ids) == 0 {
				ids = []string{""}
			}
			for _, id := range ids {
				changes, err := t.Update(id)
				if len(changes) == 0 && err == nil && !t.asJSON {
					return t.print(t.say("There is nothing to update: no pack was installed by rulehost pack add.",
						"Rien à mettre à jour : aucun pack n’a été installé par rulehost pack add."))
				}
				failures = errors.Join(failures, err, t.report(changes...))
			}
			return failures
		},
	}
	t.timeoutFlag(command)
	return command
}

func (t *packTool) byID(name, short string, do func(id string) (host.PackChange, error)) *cobra.Command {
	return &cobra.Command{
		Use:               name + " ID…",
		Short:             short,
		Example:           examples("rulehost pack " + name + " bard"),
		Args:              t.takes(1, unlimited),
		ValidArgsFunction: t.completeIDs(),
		RunE:              func(_ *cobra.Command, ids []string) error { return t.each(ids, do) },
	}
}

func (t *packTool) zipCommand() *cobra.Command {
	var output string
	command := &cobra.Command{
		Use:     t.say("zip PATH", "zip CHEMIN"),
		Short:   t.say("Check a pack and make one file of it, to hand on", "Vérifie un pack et en fait un seul fichier, à partager"),
		Example: examples("rulehost pack zip my-pack", "rulehost pack zip my-pack -o my-pack-1.2.zip"),
		Args:    t.takes(1, 1),
		RunE: func(_ *cobra.Command, paths []string) error {
			return t.each(paths, func(path string) (host.PackChange, error) { return t.Zip(path, output) })
		},
	}
	command.Flags().StringVarP(&output, "output", "o", "", t.say("write to `FILE`; by default ID.zip", "écrit dans ce `FICHIER` ; par défaut ID.zip"))
	t.packGameFlag(command, &t.Config)
	return command
}

func (t *packTool) timeoutFlag(command *cobra.Command) {
	usage := t.say("give up a download after so many `SECONDS`; by default %.0f", "abandonne un téléchargement après ces `SECONDES` ; par défaut %.0f", usualTimeout.Seconds())
	command.Flags().Func("timeout", usage, func(typed string) (err error) {
		if _, err := strconv.ParseFloat(typed, 64); err == nil {
			typed += "s"
		}
		if t.timeout, err = time.ParseDuration(typed); err != nil || t.timeout <= 0 {
			return usageError(t.say("a number of seconds above 0", "un nombre de secondes positif"))
		}
		return nil
	})
}

func (t *packTool) completeIDs() cobra.CompletionFunc {
	return completer(func([]string) []string { return t.IDs() }).complete
}

// each goes on after a failure, and gives them all at the end.
func (t *packTool) each(words []string, do func(string) (host.PackChange, error)) (failures error) {
	for _, word := range words {
		change, err := do(word)
		if err == nil {
			err = t.report(change)
		}
		failures = errors.Join(failures, err)
	}
	return failures
}

func (t *packTool) report(changes ...host.PackChange) (err error) {
	for _, change := range changes {
		if t.asJSON {
			err = errors.Join(err, json.NewEncoder(t.out).Encode(change))
		} else {
			err = errors.Join(err, t.print(change.Summary))
		}
	}
	return err
}
