package session

import (
	"context"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/lab"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sim"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

// Ratings is how definitions compare with the shipped ones.
type Ratings struct {
	Game, Bot string
	Title     text.Text
	Ratings   []lab.Rating
	// Packs are the paths that a command needs to load the same game.
	Packs       []string
	Interrupted bool
}

// rateCommand plays new games with the options of this one, so it shares its cache with "rulehost rate".
func rateCommand(r *Request, arguments string) error {
	if arguments == "" {
		return command.ErrUsage
	}
	g, library := r.Session.Game, &r.Session.library
	def, err := lab.Subject(g.Rules, command.Unquote(arguments))
	if err != nil {
		return err
	}
	setup := state.Setup{Seed: lab.UsualSeed, Bot: g.Rules.Bot.ID}
	for _, option := range g.Rules.Options {
		if now := g.Entity(state.GameID).Get(option.Slot); !now.Same(g.Rules.Game.Definitions[0].Values[option.Slot]) {
			setup.Options = append(setup.Options, state.Setting{Name: option.Name, Value: now})
		}
	}
	rated := Ratings{Game: g.Rules.ID, Bot: setup.Bot, Title: g.Rules.Name}
	for _, p := range library.given {
		if p.game == library.sources.Game && r.Seat.Role == Owner {
			rated.Packs = append(rated.Packs, p.path)
		}
	}
	bench := lab.Lab{Game: sim.Variant{Sources: library.sources, Setup: setup}, Rules: g.Rules, Files: r.Session.files}
	return study(r, func(ctx context.Context, _ *engine.Game) (_ any, err error) {
		bench, rated := bench, rated
		bench.Pool = sim.NewPool(lab.UsualSeed, 0)
		rated.Ratings, err = bench.Rate(ctx, []*rules.Definition{def})
		rated.Interrupted = ctx.Err() != nil
		return rated, err
	})
}
