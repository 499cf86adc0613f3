package session

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"rulehost/host/dice"
	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/report"
	"rulehost/host/internal/sim"
	"rulehost/host/internal/text"
)

var (
	startsLikeDice = regexp.MustCompile(`^[-+−(" ]*(\d*\s*[dDwW]\s*[\d%F]|\d+\s*[-+*/×dDwW]|[bw]\[)`)
	betweenDice    = regexp.MustCompile(`\s*[,;]\s*|\s+vs\s+|"\s+"`)
)

func (s *Session) oddsCommand(arguments string) error {
	if arguments == "" {
		return command.ErrUsage
	}
	expressions, notDice := parseSeveral(arguments)
	if _, isNumber := engine.ReadInt(arguments); notDice == nil && (!isNumber || s.Game == nil) {
		return s.chartDice(expressions)
	} else if s.Game == nil {
		return notDice
	}
	move, err := s.moveToWeigh(arguments)
	if err != nil && notDice != nil && startsLikeDice.MatchString(arguments) {
		return notDice
	} else if err != nil {
		return err
	}
	odds, err := sim.OddsOf(s.Game, move)
	if err != nil {
		return err
	}
	s.reply.Odds = &Odds{Exact: odds.Exact, Fields: map[string]map[string]float64{}}
	for _, change := range odds.Changes {
		if change.Field != nil {
			s.reply.Odds.Fields[text.Safe(change.Who)+"."+change.Field.Name] = change.Chances
		}
	}
	// It may have been typed as a number.
	if move.Step == nil {
		arguments = move.Answer
	} else if !strings.Contains(arguments, ":") {
		arguments = strings.TrimSpace(move.Step.Name + " " + engine.JoinWords(move.Step.Words))
	}
	s.block(report.Odds(s.Lang, text.Clip(arguments), odds))
	return nil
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
	return parse(betweenDice.Split(line, -1))
}

func (s *Session) chartDice(expressions []*dice.Expr) error {
	const most = 8
	if len(expressions) > most {
		return text.T("/odds compares %d expressions at most.", "/odds compare au plus %d expressions.").F(most)
	}
	distributions := make([]*dice.Distribution, len(expressions))
	for i, expr := range expressions {
		var err error
		if distributions[i], err = expr.Odds(); err != nil {
			return err
		}
	}
	s.block(dice.Chart(s.Lang.String(), distributions...))
	return nil
}

// moveToWeigh reads a line as play would, down to a step or to an answer as it is recorded.
func (s *Session) moveToWeigh(line string) (command.Move, error) {
	move, err := command.Read(s.Game, line)
	if unknown := (*command.UnknownError)(nil); errors.As(err, &unknown) && unknown.Guess != nil {
		move, err = *unknown.Guess, nil
	}
	if err != nil || move.Step != nil {
		return move, err
	}
	if s.Game.World.Flow.Halt != nil {
		return move, text.T("That answer has no odds: it is about play itself.", "Cette réponse n’a pas de probabilités : elle concerne la conduite de la partie.")
	}
	q := s.Game.Questions.Current()
	if move.Answer, err = q.Read(move.Answer); err == nil && q.Menu {
		move = command.Move{Step: q.Options[engine.Exact(q.Options, move.Answer)].Step}
	}
	return move, err
}

func (s *Session) hintCommand(string) error {
	hint, err := sim.Advise(s.Game)
	if err == nil {
		s.block(report.Hint(s.Lang, hint))
	}
	return err
}

func (s *Session) simCommand(arguments string) error {
	g, runs := s.Game, 200
	if arguments != "" {
		var ok bool
		if runs, ok = engine.ReadInt(arguments); !ok {
			return command.ErrUsage
		}
	}
	variant, err := sim.FromHere(g, s.Sources())
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	s.stopSim.Store(&stop)
	defer s.stopSim.Store(nil)
	results, err := sim.Run(ctx, sim.Plan{Variants: []sim.Variant{variant}, Runs: runs})
	if err != nil {
		return err
	}
	whole := report.Report{Lang: s.Lang, Asked: runs, Bot: g.Bots.OfParty().ID, Base: report.Variant{Result: results[0]},
		Title: text.T("From here to the end of the game, on other dice", "D’ici à la fin de la partie, avec d’autres dés")}
	if variant.OneFight {
		whole.Title = text.T("From here to the end of the fight, on other dice", "D’ici à la fin du combat, avec d’autres dés")
	}
	s.block(whole.Text())
	return nil
}

// Interrupt has a /sim under way report what is done. Any goroutine may call it.
func (s *Session) Interrupt() {
	if stop := s.stopSim.Load(); stop != nil {
		(*stop)()
	}
}
