package session

import (
	"cmp"
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sim"
	"rulehost/host/internal/text"
)

// Variant loads a game as Start does, for bots to play in a simulation.
func (s *Session) Variant(name string, settings []string) (sim.Variant, *rules.Rules, error) {
	loaded, err := s.load(name)
	if err != nil {
		return sim.Variant{}, nil, err
	}
	r := loaded.game.Rules
	setup, err := command.Setup(r, append([]string{"seed=" + s.seed}, settings...))
	setup.Manual, setup.Bot = false, cmp.Or(setup.Bot, r.Bot.ID)
	return sim.Variant{Sources: loaded.sources, Setup: setup}, r, err
}

// SavedVariant loads a save as Load does, for bots to play on from there. The settings pick the bot, or change the game's options.
func (s *Session) SavedVariant(save, game string, settings []string) (sim.Variant, *rules.Rules, error) {
	if err := s.Load(save, game); err != nil {
		return sim.Variant{}, nil, err
	}
	r := s.Game.Rules
	setup, err := command.Setup(r, append([]string{"seed=" + s.seed}, settings...))
	if err != nil {
		return sim.Variant{}, nil, err
	} else if setup.Encounter != "" {
		return sim.Variant{}, nil, text.T("A save has its own encounter. Load it in play, then use /encounter and /sim.",
			"Une sauvegarde a sa rencontre. Chargez-la en partie, puis utilisez /encounter et /sim.")
	}
	for _, setting := range settings {
		if name, typed, _ := strings.Cut(setting, "="); command.FindField(r.Options, name) != nil {
			if err := s.optionCommand(name + " " + typed); err != nil {
				return sim.Variant{}, nil, err
			}
		}
	}
	variant, err := sim.FromHere(s.Game, s.Sources())
	variant.Setup.Seed, variant.Setup.Bot = setup.Seed, cmp.Or(setup.Bot, s.Game.Bots.OfParty().ID)
	return variant, r, err
}
