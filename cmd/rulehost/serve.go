package main

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"rulehost/host"
	"rulehost/repl"
)

func (a *app) serveCommand() *cobra.Command {
	var config host.Config
	var sharing repl.Sharing
	command := &cobra.Command{
		Use:   a.say("serve [GAME]", "serve [JEU]"),
		Short: a.say("Share a game with friends, in their browsers", "Partage une partie avec des amis, dans leur navigateur"),
		Long: a.say("Opens a table that players join by a link or a QR code, with nothing to\ninstall. Without --gm the game is co-operative. You keep the prompt.",
			"Ouvre une table où l’on entre par un lien ou un code QR, sans rien installer.\nSans --gm, la partie est coopérative. Vous gardez l’invite."),
		Example: examples("rulehost serve --lan", "rulehost serve GAME --lan --gm", "rulehost serve --resume", "rulehost serve GAME --url https://example.org/table"),
		Args:    a.takes(0, 1),
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) > 0 {
				config.Game = args[0]
			}
			if sharing.Resume && (config.Load != "" || config.Party != "" || config.Encounter != "" || len(config.Options) > 0) {
				return usageError(a.say("--resume reopens the last table as it was, so it takes no --load, --party, --encounter or --set.",
					"--resume rouvre la dernière table telle quelle : il ne prend ni --load, ni --party, ni --encounter, ni --set."))
			}
			ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			return repl.Serve(ctx, config, sharing, a.streams())
		},
	}
	a.gameFlags(command, &config)
	a.modeFlags(command, &config)
	flags := command.Flags()
	flags.StringVar(&config.Load, "load", "", a.say("share a `SAVE`, by its name or path", "partage une `SAUVEGARDE` (nom ou chemin)"))
	flags.BoolVar(&sharing.GM, "gm", false, a.say("have a person run the game", "fait mener la partie par une personne"))
	flags.BoolVar(&sharing.LAN, "lan", false, a.say("listen on the local network", "écoute sur le réseau local"))
	flags.StringVar(&sharing.Listen, "listen", "", a.say("listen at `HOST:PORT`, not 127.0.0.1:7420", "écoute sur `HÔTE:PORT`, et non 127.0.0.1:7420"))
	flags.StringVar(&sharing.URL, "url", "", a.say("the public `URL`, behind a tunnel or a proxy", "l’`URL` publique, derrière un tunnel ou un proxy"))
	flags.BoolVar(&sharing.Resume, "resume", false, a.say("reopen the last table, with its links and seats", "rouvre la dernière table, ses liens et ses places"))
	flags.BoolVar(&sharing.JSON, "json", false, a.say("read no input, and write the links as JSON", "ne lit rien, et écrit les liens en JSON"))
	return command
}

func (a *app) joinCommand() *cobra.Command {
	var name string
	command := &cobra.Command{
		Use:               a.say("join LINK", "join LIEN"),
		Short:             a.say("Play at a friend's table, in this terminal", "Joue à la table d’un ami, dans ce terminal"),
		Example:           examples("rulehost join 'http://192.168.1.20:7420/#join=KEY' --name Ann"),
		Args:              a.takes(1, 1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(_ *cobra.Command, args []string) error { return repl.Join(args[0], name, a.lang, a.streams()) },
	}
	command.Flags().StringVar(&name, "name", "", a.say("your `NAME` at the table", "votre `NOM` à la table"))
	return command
}
