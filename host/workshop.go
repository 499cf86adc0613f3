package host

import (
	"errors"
	"slices"
	"strings"

	"rulehost/host/internal/text"
	"rulehost/host/internal/workshop/check"
	"rulehost/host/internal/workshop/scaffold"
)

// Check loads the packs at these paths with those of config, whose Game is for the ones that name none, and has
// bots try what they define. It gives a line that says what was done, or an error with every fault and its source line.
func Check(config Config, paths ...string) (string, error) {
	lang, err := language(config.Lang)
	if err != nil {
		return "", err
	}
	files := config.storage()
	paths = slices.Concat(config.Packs, paths)
	for i, path := range paths {
		paths[i] = files.Expand(path)
	}
	report := check.Paths(files, paths, config.Game)
	if len(report.Faults) == 0 {
		return text.T("No fault found. Definitions tried: %d, in %d games.", "Aucune erreur. Définitions essayées : %d, en %d parties.").
			F(report.Tried, report.Games).In(lang), nil
	}
	var lines []string
	for _, fault := range report.Faults {
		if worded, ok := errors.AsType[text.Text](fault); ok && fault.File == "" {
			fault.Message = worded.In(lang)
		}
		lines = append(lines, fault.Detail())
	}
	count := text.T("%d faults.", "%d erreurs.").F(len(lines))
	if len(lines) == 1 {
		count = text.T("1 fault.", "1 erreur.")
	}
	return "", errors.New(text.Safe(strings.Join(append(lines, count.In(lang)), "\n")))
}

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
