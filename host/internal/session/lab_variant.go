package session

import (
	"cmp"

	"rulehost/host/internal/command"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sim"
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
