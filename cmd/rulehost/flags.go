package main

import (
	"errors"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"rulehost/host"
)

// gameFlags declares how a game is set up. The command's first argument is the game.
func (a *app) gameFlags(command *cobra.Command, config *host.Config) {
	flags := command.Flags()
	flags.StringVar(&config.Encounter, "encounter", "", a.say("begin at the encounter `ID`", "commence à la rencontre `ID`"))
	a.seedFlag(command, &config.Seed)
	flags.Func("set", a.say("set an option as `NAME=VALUE`, or a field as ID.FIELD=VALUE; may be repeated", "règle une option (`NOM=VALEUR`) ou un champ (ID.CHAMP=VALEUR) ; répétable"), func(setting string) error {
		if name, _, found := strings.Cut(setting, "="); !found || name == "" {
			return usageError(a.say("NAME=VALUE", "NOM=VALEUR"))
		}
		config.Options = append(config.Options, setting)
		return nil
	})
	flags.Func("bot", a.say("have the bot `NAME` play the party", "confie le groupe au bot `NOM`"), func(name string) error {
		config.Options = append(config.Options, "bot="+name)
		return nil
	})
	flags.StringVar(&config.Party, "party", "", a.say("begin with the party that /export wrote to `FILE`", "commence avec le groupe exporté dans ce `FICHIER`"))
	a.packFlag(command, config)
	command.ValidArgsFunction = completeArgs(func([]string) []string { return a.gameIDs() })
	completeFlag(command, "encounter", func(args []string) []string { return a.names(*config, args, "encounter") })
	completeFlag(command, "set", func(args []string) (settings []string) {
		for _, id := range a.names(*config, args, "option") {
			settings = append(settings, id+"=")
		}
		return append(settings, "control=manual")
	})
}

// botFlags is gameFlags for a game that bots play, which may also go on from a save.
func (a *app) botFlags(command *cobra.Command, config *host.Config) {
	a.gameFlags(command, config)
	command.Flags().StringVar(&config.Load, "load", "", a.say("play on from a `SAVE`, or take its party to --encounter", "part d’une `SAUVEGARDE`, ou mène son groupe à --encounter"))
}

// decimal is a whole number that is read in base ten, even after a zero.
type decimal int

func (d *decimal) String() string { return strconv.Itoa(int(*d)) }
func (*decimal) Type() string     { return "int" }

func (d *decimal) Set(typed string) error {
	n, err := strconv.Atoi(strings.ReplaceAll(strings.TrimSpace(typed), "_", ""))
	*d = decimal(n)
	return err
}

// countFlag declares a number that is at least 1 if it is given.
func (a *app) countFlag(command *cobra.Command, count *int, name, usage string) {
	command.Flags().Func(name, usage, func(typed string) error {
		if err := (*decimal)(count).Set(typed); err != nil || *count >= 1 {
			return err
		}
		return usageError(a.say("a whole number, at least 1", "un nombre entier, au moins 1"))
	})
}

// packFlag declares --pack, and gives config the user's language.
func (a *app) packFlag(command *cobra.Command, config *host.Config) {
	config.Lang = a.lang
	command.Flags().StringArrayVar(&config.Packs, "pack", nil,
		a.say("load the .lua file, folder or .zip at `PATH`; may be repeated", "charge le .lua, dossier ou .zip à ce `CHEMIN` ; répétable"))
}

// packGameFlag declares --game, for commands that are given packs.
func (a *app) packGameFlag(command *cobra.Command, config *host.Config) {
	config.Lang = a.lang
	command.Flags().StringVar(&config.Game, "game", "", a.say("the `GAME` of a pack that has no pack.lua", "le `JEU` d’un pack sans pack.lua"))
	completeFlag(command, "game", func([]string) []string { return a.gameIDs() })
}

func (a *app) seedFlag(command *cobra.Command, seed *string) {
	command.Flags().Func("seed", a.say("the same number `N` gives the same dice", "un même nombre `N` donne les mêmes dés"), func(value string) error {
		*seed = strings.TrimSpace(value)
		_, err := parseSeed(*seed)
		return err
	})
}

// parseSeed takes any whole number of 64 bits, signed or not.
func parseSeed(text string) (uint64, error) {
	switch number, ok := new(big.Int).SetString(text, 10); {
	case ok && number.IsUint64():
		return number.Uint64(), nil
	case ok && number.IsInt64():
		return uint64(number.Int64()), nil
	}
	return 0, errors.New("not a seed")
}

func (a *app) gameIDs() (ids []string) {
	for _, game := range host.Games(a.lang) {
		ids = append(ids, game.ID)
	}
	return ids
}

// names are the ids of a kind in the game that args begin with.
func (a *app) names(config host.Config, args []string, kind string) []string {
	if len(args) > 0 {
		config.Game = args[0]
	}
	// To complete a word, cobra reads the flags twice.
	config.Packs = slices.Compact(slices.Sorted(slices.Values(config.Packs)))
	return host.Names(config, kind)
}
