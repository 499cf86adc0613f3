package server

import (
	"cmp"
	"slices"
	"sync/atomic"

	"rulehost/host"
)

// guest is a seat that is reached over the network, with what it has been shown.
type guest struct {
	seat *host.Seat
	// id tells its lines' labels from those of others.
	id   string
	feed feed
	// studying is true while look-ahead runs for it.
	studying atomic.Bool
}

// guests is everyone but the owner.
type guests struct {
	gm *guest
	// players are by name. Watchers have a seat for each language, and screens holds the languages that some have picked.
	players, watchers map[string]*guest
	screens           map[string]string
	// replies are those to the latest lines that had an id, by label. One that was played in an earlier sitting is nil.
	replies map[string]*answer
	labels  []string
}

func (s *Server) newGuest(seat *host.Seat, id string) *guest {
	const versionsInASitting = 1_000_000_000
	return &guest{seat: seat, id: id, feed: feed{version: (s.record.Sittings - 1) * versionsInASitting}}
}

// seatEveryone makes the seats that every table has, and those of an earlier sitting.
func (s *Server) seatEveryone() error {
	g := &s.guests
	*g = guests{players: map[string]*guest{}, watchers: map[string]*guest{}, screens: map[string]string{}, replies: map[string]*answer{}}
	g.gm = s.newGuest(s.session.NewGM(), gmRole)
	for _, lang := range []string{"en", "fr"} {
		g.watchers[lang] = s.newGuest(s.session.NewWatcher(), watchRole)
		g.watchers[lang].seat.SetLang(lang)
	}
	if s.record.GMLang != "" {
		g.gm.seat.SetLang(s.record.GMLang)
	}
	s.keys.add(s.record.Keys[gmRole], gmRole, g.gm)
	s.keys.add(s.record.Keys[joinRole], joinRole, nil)
	s.keys.add(s.record.Keys[watchRole], watchRole, nil)
	if s.record.Seats == nil {
		return nil
	}
	labels, err := s.session.Reseat(s.record.Seats)
	for _, label := range slices.Concat(labels, s.record.Labels) {
		g.replies[label] = nil
	}
	for _, seat := range s.session.Players() {
		if key := s.record.PlayerKeys[seat.Name()]; key != "" {
			s.admit(seat, key)
		}
	}
	return err
}

// admit gives a player a key, in place of any earlier one.
func (s *Server) admit(seat *host.Seat, key string) {
	name := seat.Name()
	if s.keys.revoke(s.record.PlayerKeys[name]); s.guests.players[name] == nil {
		s.guests.players[name] = s.newGuest(seat, playerRole+" "+name)
	}
	s.record.PlayerKeys[name] = key
	s.keys.add(key, playerRole, s.guests.players[name])
}

// guestOf is the seat behind a call.
func (s *Server) guestOf(c *call) *guest {
	switch {
	case c.pass.role == watchRole:
		return s.guests.watchers[cmp.Or(s.guests.screens[c.viewer()], string(c.words))]
	case c.pass.role == gmRole && s.record.GMLang == "":
		s.record.GMLang = string(c.words)
		c.pass.guest.seat.SetLang(s.record.GMLang)
		s.revision++
	}
	return c.pass.guest
}

// noticeBoard keeps what the GM must be told of others' lines, for both the owner and the GM's link.
type noticeBoard struct {
	lines []string
	// posted counts them all, of which the owner has read some.
	posted, read int
}

func (s *Server) notify(line string) {
	const most = 10
	b := &s.notices
	b.lines, b.posted = append(b.lines[max(len(b.lines)-most+1, 0):], line), b.posted+1
	s.revision++
}

// collectNotices comes before the next line of a GM's, which would take them for itself.
func (s *Server) collectNotices() {
	for _, notice := range s.session.Notices(s.session.Lang()) {
		s.notify(notice.Text)
	}
}

// Unread takes the notices that the owner has yet to see. It is called inside Do.
func (s *Server) Unread() []string {
	b := &s.notices
	unread := b.lines[max(len(b.lines)-(b.posted-b.read), 0):]
	b.read = b.posted
	return slices.Clone(unread)
}
