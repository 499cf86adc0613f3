package report

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/sim"
	"rulehost/host/internal/text"
)

// Hint lays out the best moves.
func Hint(lang text.Lang, hint *sim.Hint) string {
	s := speaker{lang}
	part := section{Title: s.say("Try: %s", "Essayez : %s", s.name(hint.Moves[0].Line)),
		Head: []string{"", "Score", s.say("Won", "Gagné"), s.say("Lost", "Perdu"), s.say("Party’s health", "Santé du groupe")},
		Notes: []note{{Text: s.say("Moves weighed: %s. Tries of each, played ahead on other dice: %s.",
			"Coups pesés : %s. Essais de chacun, avec d’autres dés : %s.", s.count(hint.Considered), s.count(hint.Tries))}}}
	for _, move := range hint.Moves {
		part.Rows = append(part.Rows, row{Cells: []string{s.name(move.Line),
			s.number("%.2f", move.Score), s.percent(move.Won), s.percent(move.Lost), s.decimal(move.Health)}})
	}
	if hint.Fault != nil {
		part.Notes = append(part.Notes, note{s.say("Moves that led to an error are left out:", "Les coups qui mènent à une erreur sont écartés :"), engine.Explain(hint.Fault).In(lang)})
	}
	return layOut([]section{part})
}

// Odds lays out what a move can change: a chart for the first numbers, and a line for the rest.
func Odds(lang text.Lang, move string, odds *sim.Odds) string {
	const mostCharts, mostLines = 2, 20
	s := speaker{lang}
	head := section{Title: s.say("%s: exact odds", "%s : probabilités exactes", move)}
	if !odds.Exact {
		head.Title = s.say("%s: too many outcomes to list, so sampled over %s tries", "%s : trop d’issues à énumérer, estimation sur %s essais", move, s.count(odds.Cases))
	}
	var charts []section
	for _, change := range odds.Changes {
		numbers := numbersOf(change)
		switch {
		case len(numbers) > 2 && len(charts) < mostCharts:
			charts = append(charts, s.chart(change, numbers))
		case len(numbers) > 2:
			head.Notes = append(head.Notes, note{Text: s.overview(change, numbers)})
		default:
			head.Notes = append(head.Notes, note{Text: s.chances(change)})
		}
	}
	if more := len(head.Notes) - mostLines; more > 0 {
		head.Notes = append(head.Notes[:mostLines], note{Text: s.say("And %d more.", "Et %d de plus.", more)})
	}
	if odds.Refused > 0 {
		head.Notes = append(head.Notes, note{Text: s.say("Refused: %s", "Refus : %s", s.percent(odds.Refused))})
	}
	if len(odds.Changes) == 0 {
		head.Lead = s.say("Nothing changes before the next turn.", "Rien ne change avant le prochain tour.")
	}
	return layOut(append([]section{head}, charts...))
}

type likely struct{ value, chance float64 }

// numbersOf gives a field's values in order, if they are all numbers.
func numbersOf(change *sim.Change) (numbers []likely) {
	for word, chance := range change.Chances {
		n, err := strconv.ParseFloat(word, 64)
		if err != nil || change.Field == nil {
			return nil
		}
		numbers = append(numbers, likely{n, chance})
	}
	slices.SortFunc(numbers, func(a, b likely) int { return cmp.Compare(a.value, b.value) })
	return numbers
}

func (s speaker) subject(change *sim.Change) string {
	switch who := s.name(change.Name); {
	case change.Fact == sim.Outcome:
		return s.say("Outcome", "Issue")
	case change.Fact == sim.Present:
		return s.say("%s, in play", "%s, en jeu", who)
	case change.Fact == sim.Down:
		return s.say("%s, down", "%s, à terre", who)
	case change.Fact == sim.Bears:
		return s.say("%s, under %s", "%s, sous l’effet de %s", who, s.name(change.Thing.Name()))
	case change.Fact == sim.Owns:
		return s.say("%s, owning %s", "%s, possède %s", who, s.name(change.Thing.Name()))
	case change.Who == "game":
		return s.name(engine.FieldLabel(change.Field))
	default:
		return who + ", " + s.name(engine.FieldLabel(change.Field))
	}
}

func (s speaker) valueOf(change *sim.Change, word string) string {
	counted := change.Thing != nil && change.Chances["2"] == 0 && change.Before != "2"
	switch n, err := strconv.ParseFloat(word, 64); {
	case change.Fact == sim.Outcome:
		return strings.ToLower(s.outcome(word))
	case word == "true" || counted && word == "1":
		return s.say("yes", "oui")
	case word == "false" || counted && word == "0":
		return s.say("no", "non")
	case word == "null" || word == "":
		return s.say("none", "rien")
	case err == nil:
		return s.figure(n)
	}
	return text.Clip(word)
}

func (s speaker) figure(n float64) string {
	if n == math.Trunc(n) {
		return fmt.Sprintf("%.0f", n)
	}
	return s.number("%.2f", n)
}

// chances lists the likeliest new values.
func (s speaker) chances(change *sim.Change) string {
	const most = 5
	words := slices.DeleteFunc(slices.Sorted(maps.Keys(change.Chances)), func(word string) bool { return word == change.Before })
	slices.SortStableFunc(words, func(a, b string) int { return cmp.Compare(change.Chances[b], change.Chances[a]) })
	for i, word := range words {
		words[i] = s.valueOf(change, word) + " (" + s.percent(change.Chances[word]) + ")"
	}
	if len(words) > most {
		words = append(words[:most], "…")
	}
	list := strings.Join(words, ", ")
	if change.Field != nil {
		list = s.valueOf(change, change.Before) + " → " + list
	}
	return s.say("%s: %s", "%s : %s", s.subject(change), list)
}

func (s speaker) overview(change *sim.Change, numbers []likely) string {
	mean := 0.0
	for _, n := range numbers {
		mean += n.value * n.chance
	}
	return s.say("%s: %s → %s on average, from %s to %s", "%s : %s → %s en moyenne, de %s à %s", s.subject(change),
		s.valueOf(change, change.Before), s.decimal(mean), s.figure(numbers[0].value), s.figure(numbers[len(numbers)-1].value))
}

// chart groups neighbouring values when they are many. The present one keeps a row of its own.
func (s speaker) chart(change *sim.Change, numbers []likely) section {
	const mostValues = 14
	part := section{Title: s.overview(change, numbers)}
	before, err := strconv.ParseFloat(change.Before, 64)
	isBefore := func(n likely) bool { return err == nil && n.value == before }
	for size := (len(numbers) + mostValues - 1) / mostValues; len(numbers) > 0; {
		group := numbers[:min(size, len(numbers))]
		if at := slices.IndexFunc(group, isBefore); at >= 0 {
			group = group[:max(at, 1)]
		}
		label, chance := s.figure(group[0].value), 0.0
		if len(group) > 1 {
			label = s.span(label, s.figure(group[len(group)-1].value))
		} else if isBefore(group[0]) {
			label += s.say(" (as now)", " (inchangé)")
		}
		for _, n := range group {
			chance += n.chance
		}
		part.Rows = append(part.Rows, row{Cells: []string{label, s.percent(chance)}, Bar: chance})
		numbers = numbers[len(group):]
	}
	return part
}
