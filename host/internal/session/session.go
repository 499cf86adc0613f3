// Package session is one table: a game with its packs, its history, its seats and the host's commands. Every line
// comes from a seat, and every reply is facts for that seat, in both languages: wording and layout are its callers'.
package session

import (
	"rulehost/host/internal/budget"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/state"
	"rulehost/host/internal/storage"
	"rulehost/host/internal/text"
	"rulehost/host/internal/view"
)

// Session belongs to one goroutine.
type Session struct {
	// Game is nil until one is started.
	Game  *engine.Game
	Seats Seats
	// Autosave saves the game after each command that changes it.
	Autosave bool
	Modes    Modes
	// Handlers carry out, by name, the commands that are about serving the table.
	Handlers map[string]func(r *Request, arguments string) error

	files   storage.Files
	library library
	history history
	keeper  keeper
	finale  finale
	// seed is the one that was asked for, if any, which later games use too.
	seed string
	// party is the path of the heroes that the first game is to begin with, if any.
	party   string
	sharing state.Sharing
	// notices are for the GM, about what happened during the lines of others.
	notices []Line
	// version counts the changes to the game and to the seats; rewinds, those that took back what everyone had seen.
	version, rewinds int
	showing          budget.Budget
}

// New makes a session that has no game yet, and whose owner speaks a language. The seed may be empty.
func New(files storage.Files, lang text.Lang, seed string) *Session {
	return &Session{Seats: newSeats(lang), files: files, seed: seed, library: library{files: files, shelf: pack.NewShelf(files)}}
}

// Send takes one line from a seat. If ask is not empty, it must be the id of that seat's question.
// Long look-ahead is left for the caller to run, as the reply's Study.
func (s *Session) Send(seat *Seat, ask, line string) Reply {
	defer func() { seat.Label = "" }()
	return s.do(seat, func(r *Request) error {
		if ask != "" && ask != s.Ask(seat).ID {
			return errStale
		}
		return r.take(line)
	})
}

// do runs a function as one command, and gives its reply. A bug of ours costs that command and nothing else.
func (s *Session) do(seat *Seat, run func(*Request) error) (reply Reply) {
	r := &Request{Session: s, Seat: seat}
	game := s.Game
	var here engine.Point
	if game != nil {
		here = game.Point()
		s.renewBudget()
	}
	defer func() {
		if cause := recover(); cause != nil {
			if s.changed(); game != nil && s.Game == game {
				game.Viewer = nil
				game.Restore(here)
			}
			reply = Reply{Err: bug(cause, seat.IsGM())}
		}
	}()
	if err := run(r); err != nil {
		r.reply.Err = r.failure(err)
	}
	r.reportMenuFaults()
	if autosave(r); r.reply.Quit {
		takeLeave(r)
	}
	if r.Seat.IsGM() {
		r.reply.Lines = append(s.Notices(), r.reply.Lines...)
	}
	return r.reply
}

// Notices takes what the GM has yet to be told of the lines of others: their script errors, and trouble with files.
func (s *Session) Notices() (lines []Line) {
	lines, s.notices = s.notices, nil
	return lines
}

// Opening says what a session begins with.
type Opening struct {
	// Game is an id or a path. If it is empty the packs say which, and without packs there is none yet.
	Game  string
	Packs []string
	// Settings are "name=value". Load names a save to open in place of a new game.
	Settings []string
	Load     string
	// Party is the path of a file from /export, whose heroes the game begins with.
	Party string
	// Wait only notes the packs, and Game as the one for those that name none.
	Wait bool
}

// Open begins or loads the first game, for the owner.
func (s *Session) Open(opening Opening) Reply {
	return s.do(s.Seats.Owner, func(r *Request) error {
		for _, path := range opening.Packs {
			if err := s.library.add(path, opening.Game, opening.Game != "" && !opening.Wait); err != nil {
				return err
			}
		}
		switch s.party = opening.Party; {
		case opening.Load != "" && opening.Party != "":
			return errSaveHasParty
		case opening.Load != "" && (s.Modes.Daily || s.Modes.Ironman):
			return text.T("A save goes on as it began: --daily and --ironman are for a new game.",
				"Une sauvegarde reprend comme elle a commencé : --daily et --ironman servent à une nouvelle partie.")
		case s.Modes.Daily && (s.seed != "" || opening.Party != ""):
			return text.T("The game of the day is the same for everyone, so it takes no --seed or --party.",
				"La partie du jour est la même pour tous : elle ne prend ni --seed ni --party.")
		case opening.Load != "" && len(opening.Settings) > 0:
			return text.T("A save has its own encounter and options. Load it alone, then use /encounter or /option.",
				"Une sauvegarde a sa rencontre et ses options. Chargez-la seule, puis utilisez /rencontre ou /option.")
		case opening.Load != "":
			return load(r, opening.Load, opening.Game)
		case opening.Wait || opening.Game == "" && len(opening.Packs) == 0 && opening.Party == "":
			return nil
		}
		return start(r, opening.Game, opening.Settings)
	})
}

func (s *Session) changed() {
	s.version++
	s.renewBudget()
}

// renewBudget gives the scripts that show the game, to all seats together, a whole budget again. A move has its own.
func (s *Session) renewBudget() {
	if s.Game != nil {
		s.showing = budget.ForShowing()
		s.Game.Scripts.Use(&s.showing)
	}
}

func (s *Session) adopt(l loaded) {
	s.Game, s.library.packs = l.game, l.packs
	s.changed()
}

// View is the game as a seat knows it, or nil if there is none.
func (s *Session) View(seat *Seat) *view.View {
	if s.Game == nil {
		return nil
	}
	if seat.seenAt != s.version || seat.seen == nil {
		seat.seen, seat.seenAt, seat.prompt = view.Of(s.Game, seat.viewer(s.Game.World)), s.version, nil
	}
	return seat.seen
}

// Since is what the log has gained for a seat since it was at earlier, and whether some of what that had is gone.
func (s *Session) Since(seat *Seat, earlier *state.Entry) (lines []view.Line, rewritten bool) {
	if s.Game == nil {
		return nil, false
	}
	viewer := seat.viewer(s.Game.World)
	gained, lost := s.Game.World.Log.Since(earlier, viewer)
	return view.Lines(gained, viewer), len(view.Lines(lost, viewer)) > 0
}

// Latest is the last few lines of a seat's log.
func (s *Session) Latest(seat *Seat, count int) []view.Line {
	if s.Game == nil {
		return nil
	}
	return view.Latest(s.Game.World.Log, count, seat.viewer(s.Game.World))
}
