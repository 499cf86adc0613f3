// Package host runs tabletop games whose rules and content are Lua.
//
// Start a Session from a Config, and Send it the lines that a person would type. Each Reply holds what
// happened and the question that now waits; every option that it lists is a legal line to send next.
// Status and Entities show where things stand. These are all the owner's keyboard, which is the GM
// unless /as says otherwise. For several people, give each a Seat.
//
// A Session and its seats belong to one goroutine, and several sessions may run at once.
package host

import (
	"context"
	"slices"
	"sync/atomic"

	"rulehost/host/internal/session"
)

// Session is one table: a game with its packs, its history and its seats.
type Session struct {
	table *session.Session
	// stop is set while Send runs a study.
	stop   atomic.Pointer[context.CancelFunc]
	spares *spareGames
}

// Start begins or loads a game. The Reply is its opening. The error, if the config is sound, is an *Error.
func Start(config Config) (*Session, Reply, error) {
	lang, err := language(config.Lang)
	if err != nil {
		return nil, Reply{}, err
	}
	s := &Session{table: session.New(config.storage(), lang, config.Seed), spares: &spareGames{}}
	s.table.Autosave, s.table.Modes = config.Autosave, session.Modes{Daily: config.Daily, Ironman: config.Ironman, Records: config.Records}
	if config.Sharing != "" {
		if err := s.Share(config.Sharing); err != nil {
			return nil, Reply{}, err
		}
	}
	opening := s.table.Open(config.opening())
	if opening.Err != nil {
		return nil, Reply{}, localise(opening.Err, lang)
	}
	return s, s.Keyboard().reply(opening), nil
}

func (c Config) opening() session.Opening {
	return session.Opening{Game: c.Game, Packs: c.Packs, Settings: c.settings(), Load: c.Load, Party: c.Party, Wait: c.Wait}
}

func (c Config) settings() []string {
	settings := slices.Clone(c.Options)
	if c.Encounter != "" {
		settings = append(settings, "encounter="+c.Encounter)
	}
	return settings
}

// Keyboard is the seat that the owner's keyboard has, whichever /as makes that.
func (s *Session) Keyboard() *Seat { return &Seat{session: s} }

// Seat is a new seat, named as for /as: "gm", "watcher", "party", or creatures such as "ann,bob". None of them can name a file.
func (s *Session) Seat(who string) (*Seat, error) {
	seat, err := s.table.Part(who)
	if err != nil {
		return nil, localise(err, s.table.Seats.Keyboard.Lang)
	}
	return &Seat{s, seat}, nil
}

// Join seats a player, in a language. They play what they /claim or create, and any of the party that nobody has claimed.
func (s *Session) Join(name, lang string) (*Seat, error) {
	parsed, err := language(lang)
	if err != nil {
		return nil, err
	}
	seat, err := s.table.Join(name, parsed)
	if err != nil {
		return nil, localise(err, parsed)
	}
	return &Seat{s, seat}, nil
}

// Send plays one line: an answer, an action or a slash command.
func (s *Session) Send(line string) Reply { return s.Keyboard().Send(line) }

// Cancel drops Lua code that was being typed over several lines.
func (s *Session) Cancel() { s.Keyboard().Cancel() }

// Interrupt has a /sim or a /rate under way stop and report what is done.
// Unlike the other methods, it may be called from any goroutine.
func (s *Session) Interrupt() {
	if stop := s.stop.Load(); stop != nil {
		(*stop)()
	}
}

// Complete gives the words that could end a line, and the part of the line that stays before them.
func (s *Session) Complete(line string) (head string, completions []string) {
	return s.Keyboard().Complete(line)
}

// Lang is "en" or "fr".
func (s *Session) Lang() string { return s.Keyboard().Lang() }

// Game is the id of the game under way, or "".
func (s *Session) Game() string {
	if s.table.Game == nil {
		return ""
	}
	return s.table.Game.Rules.ID
}

// Entities has "game" and each creature by id, with the effective value of every declared field:
// a float64, string, bool, []any, map[string]any or nil. The game also has "round" and "encounter",
// and a creature "side" and "down".
func (s *Session) Entities() map[string]map[string]any { return s.Keyboard().Entities() }

// Status describes the creatures as their game wishes them shown.
func (s *Session) Status() Status { return s.Keyboard().Status() }
