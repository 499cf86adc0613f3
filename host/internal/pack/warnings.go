package pack

import (
	"slices"
	"strings"

	"rulehost/host/internal/released"
	"rulehost/host/internal/text"
)

// Warning is something that loads and plays, but that its author should know of.
type Warning struct {
	File string
	Line int
	// Message says what it is, and the fix.
	Message text.Text
	// Source is the text of that line.
	Source string
}

// warningsOf has one warning for each mistake, though an event brings its handler, and a definition those derived from it.
func warningsOf(clashes []clash) []Warning {
	type place struct {
		at   site
		word string
	}
	var warnings []Warning
	seen := map[place]bool{}
	derived := slices.DeleteFunc(slices.Clone(clashes), func(c clash) bool { return !c.derived })
	for _, c := range append(slices.DeleteFunc(slices.Clone(clashes), func(c clash) bool { return c.derived }), derived...) {
		if at := (place{c.at, strings.TrimPrefix(c.word, "on_")}); !seen[at] && (!c.derived || !seen[place{at: c.at}]) {
			seen[at], seen[place{at: c.at}] = true, true
			warnings = append(warnings, Warning{c.at.file, c.at.line, c.message(), c.at.fault().Source})
		}
	}
	return warnings
}

func (c clash) message() text.Text {
	kind, id, _ := strings.Cut(c.ours.Owner, ":")
	switch word, marked := text.Clip(c.word), text.Marked(c.ours.Word); c.ours.Sort {
	case released.Global:
		return text.T("rulehost now has a global %q too, which this variable hides from your pack. Rename the variable, or make it local.",
			"rulehost a désormais une globale « %s », que cette variable cache à votre pack. Renommez la variable, ou rendez-la locale.").F(word)
	case released.Alias:
		return text.T("%q is now also a word for the shipped %s %q. Here it means yours. Rename yours to keep both.",
			"« %s » désigne désormais aussi %s « %s », fourni avec rulehost. Ici, c’est le vôtre. Renommez-le pour garder les deux.").F(word, kind, id)
	case released.Handler:
		return text.T("rulehost now has a handler %q too. Packs get yours, and shipped content keeps its own. Rename yours, or write [%q] for the shipped one.",
			"rulehost a désormais un gestionnaire « %s ». Les packs ont le vôtre, et le contenu fourni garde le sien. Renommez le vôtre, ou écrivez [%q] pour l’autre.").
			F(word, marked)
	case released.Member:
		return text.T("rulehost now gives %[3]q to %[1]s %[2]q too. Packs and people get yours, and shipped content keeps its own. Rename yours, or write [%[4]q] to replace the shipped one.",
			"rulehost donne désormais aussi « %[3]s » à %[1]s « %[2]s ». Les packs et les joueurs ont le vôtre, et le contenu fourni garde le sien. "+
				"Renommez le vôtre, ou écrivez [%[4]q] pour remplacer l’autre.").F(kind, id, word, marked)
	default:
		return text.T("rulehost now has its own %s %q. Packs and people who say %q get yours, and shipped content keeps its own, as %q. Rename yours, or use patch to change the shipped one.",
			"rulehost fournit désormais %s « %s ». Les packs et les joueurs qui disent « %s » ont le vôtre, et le contenu fourni garde le sien, sous le nom « %s ». "+
				"Renommez le vôtre, ou modifiez l’autre avec patch.").F(kind, c.ours.Word, word, marked)
	}
}
