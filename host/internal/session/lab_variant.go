package session

import (
	"cmp"
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sim"
	"rulehost/host/internal/text"
)

// Variant loads a game as Open does, for bots to play in a simulation.
func (s *Session) Variant(opening Opening) (sim.Variant, *rules.Rules, error) {
	name, settings := opening.Game, opening.Settings
	for _, path := range opening.Packs {
		if err := s.library.add(path, name, name != ""); err != nil {
			return sim.Variant{}, nil, err
		}
	}
	if opening.Load != "" && opening.Party != "" {
		return sim.Variant{}, nil, errSaveHasParty
	} else if opening.Load != "" {
		return savedVariant(&Request{Session: s, Seat: s.Seats.Owner}, opening.Load, name, settings)
	}
	loaded, setup, err := prepare(&Request{Session: s, Seat: s.Seats.Owner}, name, opening.Party, append([]string{"seed=" + s.seed}, settings...))
	if err != nil {
		return sim.Variant{}, nil, err
	}
	r := loaded.game.Rules
	setup.Manual, setup.Bot = false, cmp.Or(setup.Bot, r.Bot.ID)
	return sim.Variant{Sources: loaded.sources, Setup: setup}, r, err
}

// savedVariant loads a save, for bots to play on from there. The settings pick the bot, or change the game's options.
func savedVariant(request *Request, save, game string, settings []string) (sim.Variant, *rules.Rules, error) {
	s := request.Session
	if err := load(request, save, game); err != nil {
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
			if err := optionCommand(request, name+" "+typed); err != nil {
				return sim.Variant{}, nil, err
			}
		}
	}
	variant, err := sim.FromHere(s.Game, s.library.sources)
	variant.Setup.Seed, variant.Setup.Bot = setup.Seed, cmp.Or(setup.Bot, s.Game.Bots.OfParty().ID)
	return variant, r, err
}
