package session

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"rulehost/host/dice"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/text"
)

var (
	startsLikeDice = regexp.MustCompile(`^[-+−("{[ ]*((floor|ceil|round|abs|min|max)\s*\(|\d*\s*[dDwW]\s*[\d%F]|\d+\s*[-+*/×dDwW]|[bw]\[)`)
	betweenDice    = regexp.MustCompile(`\s*[,;]\s*|\s+vs\s+|"\s+"`)
)

// splitDice parts a line at betweenDice, except within the brackets of max(a, b) or {a, b}.
func splitDice(line string) (parts []string) {
	start := 0
	for _, gap := range betweenDice.FindAllStringIndex(line, -1) {
		part := line[start:gap[0]]
		if strings.Count(part, "(")+strings.Count(part, "{") <= strings.Count(part, ")")+strings.Count(part, "}") {
			parts, start = append(parts, part), gap[1]
		}
	}
	return append(parts, line[start:])
}

// parseSeveral reads expressions set apart by commas or, if each is dice by itself, by spaces.
func parseSeveral(line string) ([]*dice.Expr, error) {
	parse := func(parts []string) (all []*dice.Expr, err error) {
		for _, part := range parts {
			expr, err := dice.Parse(strings.Trim(part, `"`))
			if err != nil {
				return nil, err
			}
			all = append(all, expr)
		}
		return all, nil
	}
	words := strings.Fields(line)
	if !slices.ContainsFunc(words[1:], func(word string) bool {
		return !startsLikeDice.MatchString(word) || strings.IndexAny(word, "+-−") == 0
	}) {
		if all, err := parse(words); err == nil {
			return all, nil
		}
	}
	if all, err := parse([]string{line}); err == nil {
		return all, nil
	}
	return parse(splitDice(line))
}

func chartDice(r *Request, expressions []*dice.Expr) error {
	const most = 8
	if len(expressions) > most {
		return text.T("/odds compares %d expressions at most.", "/chances compare au plus %d expressions.").F(most)
	}
	for _, expr := range expressions {
		if note := engine.DiceNote(expr); !note.Empty() {
			r.Say(note)
		}
	}
	return study(r, func(context.Context, *engine.Game) (any, error) {
		distributions := make([]*dice.Distribution, len(expressions))
		for i, expr := range expressions {
			var err error
			if distributions[i], err = expr.Odds(); err != nil {
				return nil, err
			}
		}
		return distributions, nil
	})
}
