package session

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"

	"rulehost/host/internal/budget"
	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/sim"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

// Study is look-ahead from one position. It holds nothing that changes, so any goroutine can run it while play goes on.
type Study struct {
	// Sources gives the rules to a goroutine other than the session's.
	Sources *pack.Sources
	forGM   bool
	work    func(ctx context.Context, g *engine.Game) (facts any, err error)
}

// Run does the study on forks of a game that was loaded from Sources, and that belongs to the calling goroutine.
func (s *Study) Run(ctx context.Context, g *engine.Game) (reply Reply) {
	defer func() {
		if cause := recover(); cause != nil {
			reply = Reply{Err: bug(cause, s.forGM)}
		}
	}()
	var facts any
	var err error
	if g == nil {
		facts, err = s.work(ctx, nil)
	} else {
		g.Within(new(budget.ForStudy()), func() { facts, err = s.work(ctx, g) })
	}
	switch {
	case err == nil:
		return Reply{Lines: []Line{block(facts)}}
	case !s.forGM && (Classify(err).Reason == Faulty || errors.Is(err, engine.ErrStale)):
		return Reply{Err: errUnknowable} // a guess may well make a script fail
	}
	return Reply{Err: Classify(err)}
}

func study(r *Request, work func(context.Context, *engine.Game) (any, error)) error {
	r.reply.Study = &Study{forGM: r.Seat.IsGM(), work: work}
	if r.Session.Game != nil {
		r.reply.Study.Sources = r.Session.library.sources
	}
	return nil
}

var errUnknowable = Forbid(text.T("That cannot be worked out from what you know.", "Ce que vous savez ne suffit pas à le calculer."))

// vantage is a position, and who looks ahead from it.
type vantage struct {
	point  engine.Point
	viewer *state.Viewer
}

func vantageOf(r *Request) vantage {
	return vantage{r.Session.promptOf(r.Seat).game.Point(), r.viewer()}
}

// fork is a fork of g at the position, holding only what the viewer knows.
func (v vantage) fork(g *engine.Game, guess state.Guess) (*engine.Game, error) {
	point, err := v.point.Rebind(g.Rules)
	if err != nil {
		return nil, err
	} else if v.viewer == nil {
		return g.Fork(engine.Mode{}, point), nil
	}
	point, ok := engine.VeilPoint(point, v.viewer, guess)
	if !ok {
		return nil, errUnknowable
	}
	fork := g.Fork(engine.Mode{Veiled: true, Guess: guess}, point)
	fork.Viewer = v.viewer
	return fork, nil
}

// guessesHealth reports whether the viewer does not know the health of someone who stands.
func (v vantage) guessesHealth() bool {
	w := v.point.World
	return slices.ContainsFunc(w.Creatures, func(id engine.ID) bool {
		return v.viewer.Sees(w.Entity(id)) && w.Entity(id).Standing() && v.viewer.Guesses(w, w.Entity(id))
	})
}

// odds gives a player only those that come out the same under both guesses, and that used no secret.
func (v vantage) odds(g *engine.Game, move command.Move) (*sim.Odds, error) {
	under := func(guess state.Guess) (*sim.Odds, error) {
		fork, err := v.fork(g, guess)
		if err != nil {
			return nil, err
		}
		odds, err := sim.OddsOf(fork, move)
		if fork.Secrets.Guessed {
			return nil, errUnknowable
		}
		return odds, err
	}
	low, err := under(state.LowGuess)
	if !v.guessesHealth() {
		return low, err
	}
	if high, otherErr := under(state.HighGuess); !reflect.DeepEqual(low, high) || (err == nil) != (otherErr == nil) {
		return nil, errUnknowable
	}
	return low, err
}

func oddsCommand(r *Request, arguments string) error {
	if arguments == "" {
		return command.ErrUsage
	}
	expressions, notDice := parseSeveral(arguments)
	if _, isNumber := engine.ReadInt(arguments); notDice == nil && (!isNumber || r.Session.Game == nil) {
		return chartDice(r, expressions)
	} else if r.Session.Game == nil {
		return notDice
	}
	move, err := moveToWeigh(r, arguments)
	if err != nil && notDice != nil && startsLikeDice.MatchString(arguments) {
		return notDice
	} else if err != nil {
		return err
	}
	// It may have been typed as a number.
	line, options := text.Plain(arguments), []engine.Option(nil)
	if q := r.Session.promptOf(r.Seat).Question; q != nil {
		options = q.Options
	}
	if move.Step == nil {
		line = engine.Spell(options, move.Answer, nil)
	} else if !strings.Contains(arguments, ":") {
		line = engine.Spell(options, move.Step.Name, move.Step.Words)
	}
	from := vantageOf(r)
	return study(r, func(_ context.Context, g *engine.Game) (any, error) {
		odds, err := from.odds(g, move)
		return MoveOdds{line, odds}, err
	})
}

// moveToWeigh reads a line as play would, down to a step or to an answer as it is recorded.
func moveToWeigh(r *Request, line string) (command.Move, error) {
	move, err := readMove(r, line)
	if unknown, ok := errors.AsType[*command.UnknownError](err); ok && unknown.Guess != nil {
		move, err = *unknown.Guess, nil
	}
	p := r.Session.promptOf(r.Seat)
	switch {
	case err != nil:
		return move, err
	case move.Back || move.Step == nil && p.game.World.Flow.Halt != nil:
		return move, text.T("That answer has no odds: it is about play itself.", "Cette réponse n’a pas de probabilités : elle concerne la conduite de la partie.")
	case move.Step == nil && p.Question.Kind == engine.DiceQuestion:
		move.Answer, err = p.Question.Read(move.Answer)
		return move, err
	}
	if move, err = settle(p, move); err == nil && move.Step != nil {
		*move.Step, err = authorise(r, *move.Step)
	}
	return move, err
}

func hintCommand(r *Request, _ string) error {
	p, from := r.Session.promptOf(r.Seat), vantageOf(r)
	if p.Waiting {
		return Forbid(text.Join(" ", engine.ErrNotYourTurn, p.Question.Prompt))
	} else if from.guessesHealth() {
		return errUnknowable
	}
	q := p.Question
	return study(r, func(_ context.Context, g *engine.Game) (any, error) {
		fork, err := from.fork(g, state.LowGuess)
		if err != nil {
			return nil, err
		}
		hint, err := sim.Advise(fork, q)
		if fork.Secrets.Guessed || from.viewer != nil && err == nil && hint.Fault != nil {
			return nil, errUnknowable
		}
		return hint, err
	})
}

func simCommand(r *Request, arguments string) error {
	g, runs := r.Session.Game, 200
	if arguments != "" {
		var ok bool
		if runs, ok = engine.ReadInt(arguments); !ok {
			return command.ErrUsage
		}
	}
	variant, err := sim.FromHere(g, r.Session.library.sources)
	if err != nil {
		return err
	}
	played := Simulation{Asked: runs, Bot: g.Bots.OfParty().ID,
		Title: text.T("From here to the end of the game, on other dice", "D’ici à la fin de la partie, avec d’autres dés")}
	if variant.OneFight {
		played.Title = text.T("From here to the end of the fight, on other dice", "D’ici à la fin du combat, avec d’autres dés")
	}
	return study(r, func(ctx context.Context, _ *engine.Game) (any, error) {
		results, err := sim.Run(ctx, sim.Plan{Variants: []sim.Variant{variant}, Runs: runs})
		if err == nil {
			played.Result = results[0]
		}
		return played, err
	})
}
