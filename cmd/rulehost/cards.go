package main

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"rulehost/host"
)

func (a *app) cardsCommand() *cobra.Command {
	var config host.Config
	var options host.CardOptions
	var output string
	command := &cobra.Command{
		Use:   a.say("cards PATH", "cards CHEMIN"),
		Short: a.say("Make a page and printable cards of a pack or a game", "Fait d’un pack ou d’un jeu une page et des cartes à imprimer"),
		Long: a.say("Writes one HTML page with a card for each definition. Printed, it gives cards of\npoker size, nine to a sheet. PATH is a pack, or the id of a game.",
			"Écrit une page HTML avec une carte par définition. Imprimée, elle donne des\ncartes au format poker, neuf par feuille. CHEMIN est un pack, ou l’id d’un jeu."),
		Example: examples("rulehost cards my-pack -o cards.html", "rulehost cards GAME --lang fr -o cartes.html"),
		Args:    a.takes(1, 1),
		ValidArgsFunction: func(command *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			games, _ := completeArgs(func([]string) []string { return a.gameIDs() })(command, args, typed)
			return games, cobra.ShellCompDirectiveDefault
		},
		RunE: func(_ *cobra.Command, args []string) error {
			if extension := strings.ToLower(filepath.Ext(output)); output != "-" && extension != ".html" && extension != ".htm" {
				return usageError(a.say("the page goes to a file that ends in .html, not %q. For a PDF, print it from a browser.",
					"la page s’écrit dans un fichier en .html, pas « %s ». Pour un PDF, imprimez-la depuis un navigateur.", output))
			}
			page, count, err := host.Cards(config, args[0], options)
			if err != nil {
				return err
			} else if output == "-" {
				_, err := io.WriteString(a.out, page)
				return err
			}
			if err := a.checkDestination(output); err != nil {
				return err
			} else if err := os.WriteFile(output, []byte(page), 0o666); err != nil {
				return errors.New(a.say("cannot write %s: %v", "impossible d’écrire %s : %v", output, errors.Unwrap(err)))
			}
			return a.print(a.say("Wrote %s. Cards: %d. Open it in a browser, to read or to print.",
				"%s est écrit. Cartes : %d. Ouvrez-le dans un navigateur pour le lire ou l’imprimer.", output, count))
		},
	}
	flags := command.Flags()
	flags.StringVarP(&output, "output", "o", "cards.html", a.say("write to `FILE`, or with - to standard output", "écrit dans ce `FICHIER`, ou avec - sur la sortie standard"))
	flags.StringSliceVar(&options.Kinds, "kind", nil, a.say("keep only this `KIND`; may be repeated", "ne garde que ce `TYPE` ; répétable"))
	flags.BoolVar(&options.Secrets, "gm", false, a.say("include what is hidden or secret", "inclut ce qui est caché ou secret"))
	completeFlag(command, "kind", func(args []string) []string { return a.names(config, args, "") })
	a.packGameFlag(command, &config)
	a.packFlag(command, &config)
	return command
}
