package session

import (
	"slices"
	"strings"
	"time"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

// Modes hold for every game that a session starts.
type Modes struct {
	// Daily gives each game the day's seed, and leaves the installed packs out, so that it is the same for everyone.
	Daily bool
	// Ironman allows no undo, no hint and none of the GM's commands.
	Ironman bool
	// Records keeps the best finished games.
	Records bool
}

// today is the day in UTC, which is the same everywhere.
func today() string { return time.Now().UTC().Format(time.DateOnly) }

func seedOfDay(day string) string { return strings.ReplaceAll(day, "-", "") }

// apply marks a new game with the modes, unless its settings go against them.
func (m Modes) apply(setup *state.Setup, day string) error {
	if seed, _ := command.Seed(seedOfDay(day)); m.Daily && setup.Seed == seed {
		setup.Daily = day
	}
	if setup.Ironman = m.Ironman; m.Ironman && (setup.Manual || setup.Sharing == state.WithGM) {
		return text.T("An ironman game has no GM: leave out control=manual and --gm.", "Une partie ironman n’a pas de MJ : retirez control=manual et --gm.")
	}
	return nil
}

func (s *Session) isIronman() bool { return s.Game != nil && s.Game.World.Setup.Ironman }

// barredInIronman are the commands that players have elsewhere, and keptInIronman those of the GM that change no game.
var (
	barredInIronman = []string{"undo", "hint", "auto"}
	keptInIronman   = []string{"save", "saves", "load", "game", "export", "next", "as", "share", "join", "seats", "seat", "links", "invite", "kick", "lock", "records"}
)

// ironmanBars reports whether a command is out of bounds in the game under way.
func (s *Session) ironmanBars(c *Command) bool {
	if !s.isIronman() {
		return false
	} else if c.Name == "load" {
		return s.Game.World.Flow.Over == "" && s.hasBegun() // an earlier save would be an undo
	}
	return slices.Contains(barredInIronman, c.Name) || c.For <= GM && !slices.Contains(keptInIronman, c.Name)
}

func ironmanRefusal(what string) error {
	return Forbid(text.T("Not in an ironman game: %s. It has no undo, no hints and no GM.", "Pas dans une partie ironman : %s. Elle n’a ni annulation, ni conseil, ni MJ.").F(text.Clip(what)))
}

// mustSuitIronman refuses, whatever the seat, a move that only a GM could make.
func mustSuitIronman(r *Request, move command.Move) error {
	s := r.Session
	switch {
	case !s.isIronman() || move.Step != nil && isOffered(s.Game.Rules, *move.Step) && !s.hasBegun():
		return nil
	case isRuling(s.Game, move, r.line):
		return ironmanRefusal(r.line)
	case move.Step != nil && move.Step.Op == engine.OpAct && r.Seat.IsGM():
		party := &Seat{Role: Player, Lang: r.Seat.Lang, Plays: partyIn(s.Game.World), open: true}
		_, err := authorise(&Request{Session: s, Seat: party}, *move.Step)
		return err
	}
	return nil
}

// isRuling reports whether a move bends the game, as against playing it.
func isRuling(g *engine.Game, move command.Move, line string) bool {
	step := move.Step
	switch {
	case step == nil:
	case step.Op == engine.OpNext:
		return step.Name != ""
	case step.Op == engine.OpDice:
		return step.Name == "" // real dice are fair, and chosen faces are not
	case step.Op != engine.OpAct:
		return !step.IsAside() && !slices.Contains([]engine.Op{engine.OpShare, engine.OpPace, engine.OpShow, engine.OpAutomate}, step.Op)
	case step.Aside && !step.Invited:
		return true
	case g.Rules.Action(step.Name) != nil && g.Rules.Action(step.Name).By == rules.ByGM:
		return true
	}
	words, _ := command.Split(line)
	return slices.ContainsFunc(words, func(word engine.Word) bool { return word.Name != "" && g.Rules.IsRuling(word.Name) })
}

func isPlayed(move command.Move) bool {
	return move.Answer != "" || move.Step != nil && move.Step.Op == engine.OpAct
}

// hasBegun reports whether anyone has made a move in the game under way.
func (s *Session) hasBegun() bool {
	h := &s.history
	if len(h.undo.inputs) > 0 && h.undo.inputs[0].seat == nil {
		h.recall()
	}
	return slices.ContainsFunc(h.undo.inputs, func(in input) bool { return isPlayed(in.move) })
}

// isOffered reports whether a step sets one of the options that are offered at the start.
func isOffered(r *rules.Rules, step engine.Step) bool {
	return step.Op == engine.OpSet && step.Who == state.GameID &&
		slices.ContainsFunc(r.Options, func(option *rules.Field) bool { return option.Offered && option.Name == step.Name })
}

// Offer is an option that may be chosen before the first move.
type Offer struct {
	Option *rules.Field
	Value  string
}

// Offers lists what a seat may still choose.
func (s *Session) Offers(seat *Seat) (offers []Offer) {
	if s.Game == nil || !seat.IsGM() && (seat.Role != Player || s.sharing != state.Cooperative) || s.Game.World.Flow.Over != "" {
		return nil
	}
	for _, option := range s.Game.Rules.Options {
		if option.Offered && !s.hasBegun() {
			offers = append(offers, Offer{option, s.Game.Entity(state.GameID).Get(option.Slot).Str()})
		}
	}
	return offers
}

// announce tells what kind of game has just begun, and what may yet be chosen for it.
func announce(r *Request) {
	setup := r.Session.Game.World.Setup
	if setup.Daily != "" {
		r.Say(text.T("The game of %s: everyone has this one today.", "La partie du %s : aujourd’hui, tout le monde a la même.").F(setup.Daily))
	}
	if setup.Ironman {
		r.Say(text.T("Ironman: no undo, no hints, no GM.", "Ironman : ni annulation, ni conseil, ni MJ."))
	}
	for _, offer := range r.Session.Offers(r.Seat) {
		option := offer.Option
		if setup.Encounter != "" || slices.ContainsFunc(setup.Options, func(s state.Setting) bool { return s.Name == option.Name }) {
			continue
		}
		var others []text.Text
		for _, other := range option.Values {
			if other != offer.Value {
				others = append(others, text.Plain(text.Unmarked(other)))
			}
		}
		r.Say(text.T("The %[1]s is %[2]s. To change it: /option %[1]s %[3]s.", "L’option %[1]s vaut %[2]s. Pour changer : /option %[1]s %[3]s.").
			F(text.Unmarked(option.Name), text.Unmarked(offer.Value), text.Or(others...)))
	}
}
