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
	startsLikeDice = regexp.MustCompile(`^[-+−(" ]*(\d*\s*[dDwW]\s*[\d%F]|\d+\s*[-+*/×dDwW]|[bw]\[)`)
	betweenDice    = regexp.MustCompile(`\s*[,;]\s*|\s+vs\s+|"\s+"`)
)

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
	return parse(betweenDice.Split(line, -1))
}

func chartDice(r *Request, expressions []*dice.Expr) error {
	const most = 8
	if len(expressions) > most {
		return text.T("/odds compares %d expressions at most.", "/odds compare au plus %d expressions.").F(most)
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
