package host

import (
	"errors"
	"slices"
	"strings"

	"rulehost/host/internal/sandbox"
	"rulehost/host/internal/text"
	"rulehost/host/internal/workshop/check"
)

// CheckReport is what Inspect found, in the order of files and lines.
type CheckReport struct {
	// Faults keep a pack from loading, or would stop a game. Warnings do neither.
	Faults, Warnings []Finding
	// Tried is how many definitions bots tried, in how many Games.
	Tried, Games int
}

// Finding is one fault or warning.
type Finding struct {
	// File is empty, and Line zero, when they are not known.
	File string
	Line int
	// Message says what is wrong, and the likely fix.
	Message string
	// Source is the text of the line.
	Source string
}

// String is "file:line: message", with the source line beneath.
func (f Finding) String() string {
	return text.Safe((&sandbox.Error{File: f.File, Line: f.Line, Message: f.Message, Source: f.Source}).Detail())
}

// Inspect loads the packs at these paths with those of config, whose Game is for the ones that name none, and has
// bots try what they define. What is wrong with a pack is in the report: the error is for a config that cannot be used.
func Inspect(config Config, paths ...string) (CheckReport, error) {
	lang, err := language(config.Lang)
	if err != nil {
		return CheckReport{}, err
	}
	files := config.storage()
	paths = slices.Concat(config.Packs, paths)
	for i, path := range paths {
		paths[i] = files.Expand(path)
	}
	found := check.Paths(files, paths, config.Game, func(doing text.Text) {
		if config.Checking != nil {
			config.Checking(text.Safe(doing.In(lang)))
		}
	})
	report := CheckReport{Tried: found.Tried, Games: found.Games}
	for _, fault := range found.Faults {
		report.Faults = append(report.Faults, Finding{fault.File, fault.Line, fault.Wording().In(lang), fault.Source})
	}
	for _, warning := range found.Warnings {
		report.Warnings = append(report.Warnings, Finding{warning.File, warning.Line, warning.Message.In(lang), warning.Source})
	}
	return report, nil
}

// Check is Inspect in words. It gives the warnings and a line that says what was done, or else an error
// with every fault and warning and its source line.
func Check(config Config, paths ...string) (string, error) { return checked(config, paths, false) }

// CheckStrictly is Check, for which a warning too is an error.
func CheckStrictly(config Config, paths ...string) (string, error) {
	return checked(config, paths, true)
}

func checked(config Config, paths []string, strict bool) (string, error) {
	report, err := Inspect(config, paths...)
	if err != nil {
		return "", err
	}
	lang, _ := language(config.Lang) // Inspect has read it
	var lines []string
	for _, fault := range report.Faults {
		lines = append(lines, fault.String())
	}
	for _, warning := range report.Warnings {
		warning.Message = text.T("warning: %s", "avertissement : %s").F(warning.Message).In(lang)
		lines = append(lines, warning.String())
	}
	warnings := counted(len(report.Warnings), text.T("1 warning.", "1 avertissement."), text.T("%d warnings.", "%d avertissements."))
	if len(report.Faults) > 0 || strict && len(report.Warnings) > 0 {
		faults := counted(len(report.Faults), text.T("1 fault.", "1 erreur."), text.T("%d faults.", "%d erreurs."))
		return "", errors.New(strings.Join(append(lines, text.Join(" ", faults, warnings).In(lang)), "\n"))
	}
	done := text.T("No fault found. Definitions tried: %d, in %d games.", "Aucune erreur. Définitions essayées : %d, en %d parties.").
		F(report.Tried, report.Games)
	return strings.Join(append(lines, text.Join(" ", done, warnings).In(lang)), "\n"), nil
}

// counted is empty for none.
func counted(n int, one, several text.Text) text.Text {
	switch n {
	case 0:
		return text.Text{}
	case 1:
		return one
	}
	return several.F(n)
}
