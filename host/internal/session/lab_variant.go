package session

import (
	"cmp"
	"slices"
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/lab"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/sim"
)

// Variant loads a game as Open does, for bots to play in a simulation. It leaves out the packs at some paths, even if they are installed.
func (s *Session) Variant(opening Opening, without ...string) (sim.Variant, *rules.Rules, error) {
	name := opening.Game
	for _, path := range without {
		if err := s.library.shelf.LeaveOut(s.files.Expand(path)); err != nil {
			return sim.Variant{}, nil, err
		}
	}
	for _, path := range opening.Packs {
		if err := s.library.add(path, name, name != ""); err != nil {
			return sim.Variant{}, nil, err
		}
	}
	if opening.Load != "" && opening.Party != "" {
		return sim.Variant{}, nil, errSaveHasParty
	} else if opening.Load != "" {
		return savedVariant(&Request{Session: s, Seat: s.Seats.Owner}, opening)
	}
	loaded, setup, err := prepare(&Request{Session: s, Seat: s.Seats.Owner}, name, opening.Party, append([]string{"seed=" + s.seed}, opening.Settings...))
	if err != nil {
		return sim.Variant{}, nil, err
	}
	r := loaded.game.Rules
	setup.Manual, setup.Bot = false, cmp.Or(setup.Bot, r.Bot.ID)
	return sim.Variant{Sources: loaded.sources, Setup: setup}, r, err
}

// savedVariant loads a save, for bots to play on from there. The settings pick the bot or an encounter, or change the game's options.
func savedVariant(request *Request, opening Opening) (variant sim.Variant, r *rules.Rules, err error) {
	settings, patches := splitPatches(opening.Settings)
	s := request.Session
	if err := load(request, opening.Load, opening.Game); err != nil {
		return variant, nil, err
	}
	setup, err := command.Setup(s.Game.Rules, append([]string{"seed=" + s.seed}, settings...))
	if err != nil {
		return variant, nil, err
	}
	for _, setting := range settings {
		if name, typed, _ := strings.Cut(setting, "="); command.FindField(s.Game.Rules.Options, name) != nil {
			if err := optionCommand(request, name+" "+typed); err != nil {
				return variant, nil, err
			}
		}
	}
	patched, err := loaded{s.Game, s.library.packs}.patched(patches)
	if err != nil {
		return variant, nil, err
	}
	if setup.Encounter != "" {
		variant, err = sim.AtEncounter(s.Game, patched.sources, setup.Encounter)
	} else {
		variant, err = sim.FromHere(s.Game, patched.sources)
	}
	variant.Setup.Seed, variant.Setup.Encounter, variant.Setup.Bot = setup.Seed, setup.Encounter, cmp.Or(setup.Bot, s.Game.Bots.OfParty().ID)
	return variant, patched.game.Rules, err
}

// splitPatches takes the settings that are written ID.FIELD=VALUE apart from the others.
func splitPatches(all []string) (settings, patches []string) {
	isSetting := func(setting string) bool { return !lab.IsPatch(setting) }
	return slices.DeleteFunc(slices.Clone(all), lab.IsPatch), slices.DeleteFunc(slices.Clone(all), isSetting)
}

// patched loads the game again for each patch, since each builds on those before it.
func (l loaded) patched(patches []string) (_ loaded, err error) {
	for _, patch := range patches {
		if l.sources, err = lab.Patch(l.game.Rules, l.sources, patch); err != nil {
			return l, err
		}
		if l.game, err = l.sources.Load(); err != nil {
			return l, err
		}
	}
	l.patches = patches
	return l, nil
}

// Installed names the packs of a game that are in it because they are in the user's folder.
func (s *Session) Installed(sources *pack.Sources) (ids []string) {
	shelf := s.library.shelf
	for _, p := range sources.Homebrew() {
		if slices.ContainsFunc(shelf.Installed(sources.Game), func(path string) bool { return !p.Generated && shelf.SamePath(path, p.Tree.Path) }) {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// PackAt is the one of a game's packs that was opened from a path, or nil.
func (s *Session) PackAt(sources *pack.Sources, path string) *pack.Pack {
	for _, p := range sources.Homebrew() {
		if !p.Generated && s.library.shelf.SamePath(s.files.Expand(path), p.Tree.Path) {
			return p
		}
	}
	return nil
}
