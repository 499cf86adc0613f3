package host

import (
	"strings"

	"rulehost/host/internal/text"
	"rulehost/host/internal/workshop/scaffold"
)

// Scaffold writes a working example and its test in the current folder, for the Game and Packs of config, and says how to try it.
// The kind is one of the game's, or "pack", "game" or "types"; id may be written as a name. It never overwrites a person's file.
func Scaffold(config Config, kind, id string) (string, error) {
	lang, err := language(config.Lang)
	if err != nil {
		return "", err
	}
	result, err := scaffold.Write(config.storage(), scaffold.Request{Kind: kind, Name: id, Game: config.Game, Packs: config.Packs})
	if err != nil {
		return "", localise(err, lang)
	}
	said := text.T("Wrote:\n  %s\n", "Fichiers écrits :\n  %s\n").F(strings.Join(result.Files, "\n  ")).In(lang)
	if len(result.Commands) > 0 {
		said += text.T("Try it:\n  %s\n", "Pour l’essayer :\n  %s\n").F(strings.Join(result.Commands, "\n  ")).In(lang)
	}
	return text.Safe(said), nil
}
