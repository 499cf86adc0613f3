package host

import (
	"cmp"
	"context"
	"slices"

	"rulehost/host/internal/session"
)

// Seat is one person's place at a table. All that it gives holds only what that person may know.
type Seat struct {
	session *Session
	// fixed is nil for the keyboard.
	fixed *session.Seat
}

func (s *Seat) seat() *session.Seat { return cmp.Or(s.fixed, s.session.table.Seats.Keyboard) }

// Role is "owner", "gm", "player" or "watcher".
func (s *Seat) Role() string { return [...]string{"owner", "gm", "player", "watcher"}[s.seat().Role] }

// Name is a player's name, or "".
func (s *Seat) Name() string { return s.seat().Name }

// Plays lists the ids of a player's own creatures.
func (s *Seat) Plays() []string { return slices.Clone(s.seat().Plays) }

// Lang is "en" or "fr".
func (s *Seat) Lang() string { return s.seat().Lang.String() }

// Send plays one line: an answer, an action or a slash command.
func (s *Seat) Send(line string) Reply { return s.Answer("", line) }

// Answer is Send for a line that is meant for one question, as named by Reply.AskID. Once play has moved on, it is refused as Stale.
func (s *Seat) Answer(askID, line string) Reply {
	table := s.session.table
	reply := table.Send(s.seat(), askID, line)
	if reply.Study != nil {
		ctx, stop := context.WithCancel(context.Background())
		defer stop()
		s.session.stop.Store(&stop)
		defer s.session.stop.Store(nil)
		reply = reply.With(reply.Study.Run(ctx, table.Game))
	}
	return s.reply(reply)
}

// Begin is Answer for a caller that cannot wait: of /hint, /odds and /sim, it leaves the work to a Study.
// That is nil for any other line, and the Reply is then whole.
func (s *Seat) Begin(askID, line string) (Reply, *Study) {
	reply := s.session.table.Send(s.seat(), askID, line)
	if reply.Study == nil {
		return s.reply(reply), nil
	}
	begun := s.reply(reply)
	return begun, &Study{study: reply.Study, spares: s.session.spares, begun: begun, wording: s.wording()}
}

// SetTerminal says whether the seat's lines are typed at a terminal, where one or two letters are never taken for the start of a move.
func (s *Seat) SetTerminal(typed bool) { s.seat().AtTerminal = typed }

// Cancel drops Lua code that was being typed over several lines.
func (s *Seat) Cancel() { s.seat().Cancel() }

// Complete gives the words that could end a line, and the part of the line that stays before them.
func (s *Seat) Complete(line string) (head string, completions []string) {
	return s.session.table.Complete(s.seat(), line)
}

// Entities is Session.Entities, without unseen creatures and the fields that the seat may not read.
// Under /show rough a foe has "health" in their place: "unhurt", "hurt", "badly hurt" or "down".
func (s *Seat) Entities() map[string]map[string]any {
	if known := s.session.table.View(s.seat()); known != nil {
		return known.Entities(s.seat().Lang)
	}
	return map[string]map[string]any{}
}

// Fields is Entities with what the host works out, such as the game's "fighting". For a GM it also has the hidden fields,
// the encounters under way, and each creature's things under their ids.
func (s *Seat) Fields() map[string]map[string]any {
	if known := s.session.table.View(s.seat()); known != nil {
		return known.Fields(s.seat().Lang)
	}
	return map[string]map[string]any{}
}

// Status describes the creatures in sight as their game wishes them shown.
func (s *Seat) Status() Status {
	if known := s.session.table.View(s.seat()); known != nil {
		return s.wording().status(known.Status())
	}
	return Status{}
}

func (s *Seat) wording() wording { return wording{s.seat().Lang} }

func (s *Seat) reply(from session.Reply) Reply {
	table, w := s.session.table, s.wording()
	reply := Reply{OK: true, Fault: w.in(from.Fault), ShowStatus: from.ShowStatus, More: from.More, Quit: from.Quit, Unsaved: table.Unsaved()}
	w.complete(&reply, from)
	if table.Game != nil {
		ask := table.Ask(s.seat())
		reply.Over, reply.Ask, reply.AskID = table.Game.World.Flow.Over, w.ask(ask), ask.ID
		reply.Ending = w.ending(table.Ending(s.seat()))
	}
	return reply
}
