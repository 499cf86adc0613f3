package server

import (
	"bytes"
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"time"

	"rulehost/host"
	"rulehost/repl/internal/wire"
)

const (
	longestWait = 25 * time.Second
	// placesKept is how many versions back a client may be, and still get only what is new.
	placesKept = 256
)

// feed numbers the views of one seat. A version changes only with what that seat is shown, so it counts no secret.
type feed struct {
	version int64
	// stamp is the state of the table that it was last compared with, and shown what the seat then had besides its log.
	stamp stamp
	shown []byte
	view  wire.View
	// places has the end of the log at each recent version.
	places map[int64]*host.Place
	// encoded holds this version's answers, by the version that they follow. Watchers all want the same.
	encoded map[int64][]byte
}

// viewOf is a reply with all that goes with it.
func (s *Server) viewOf(reply host.Reply, seat *host.Seat) wire.View {
	if s.session.Game() == "" {
		offerGames(&reply, seat)
	}
	view := wire.ViewOf(reply, seat, s.record.Locked)
	if seat.Role() == gmRole {
		view.Notices = slices.Clone(s.notices.lines)
	}
	return view
}

// refresh brings a guest's feed up to date.
func (s *Server) refresh(g *guest) *feed {
	f := &g.feed
	if f.places != nil && f.stamp == s.stamp() {
		return f
	}
	if f.stamp = s.stamp(); f.places == nil {
		f.places = map[int64]*host.Place{f.version: s.session.Here()}
	}
	news, rewritten := g.seat.Look(f.places[f.version])
	logged := rewritten || len(news.Entries) > 0
	news.Entries = nil
	view := s.viewOf(news, g.seat)
	if shown := encode(view); logged || !bytes.Equal(shown, f.shown) {
		if view.Seat.Lang != f.view.Seat.Lang {
			clear(f.places) // the whole log has to be sent again
		}
		f.version++
		f.view, f.shown, f.encoded = view, shown, map[int64][]byte{}
		delete(f.places, f.version-placesKept)
	}
	f.places[f.version] = s.session.Here()
	return f
}

// noVersion stands for a client that has none yet.
const noVersion = -1

// since is a guest's view with what its log has gained after a version, or nil if that is the present one.
func (s *Server) since(g *guest, version int64) []byte {
	f := s.refresh(g)
	if version == f.version {
		return nil
	}
	place := f.places[version]
	if place == nil && version != noVersion {
		version = noVersion - 1 // all unknown versions get the same
	}
	if f.encoded[version] == nil {
		news, anew := g.seat.Look(place)
		view := f.view
		view.Version, view.Rewritten = f.version, anew && version != noVersion
		view.SetLog(news.Entries)
		f.encoded[version] = encode(view)
	}
	return f.encoded[version]
}

func encode(v any) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(v); err != nil {
		return []byte(`{"ok": false, "error": "The game holds a number that JSON has no form for."}`)
	}
	return out.Bytes()
}

func (s *Server) getView(c *call) {
	query := c.URL.Query()
	if query.Has("as") {
		s.getViewAs(c, query.Get("as"))
		return
	}
	after, err := strconv.ParseInt(cmp.Or(query.Get("after"), strconv.Itoa(noVersion)), 10, 64)
	if err != nil {
		c.refuse(http.StatusBadRequest, "after takes the version of an earlier view.", "after attend la version d’une vue précédente.")
		return
	}
	most := int32(mostWaiting)
	if c.pass.role == watchRole {
		most = MaxWatchers
	}
	counted, patience := false, time.NewTimer(longestWait)
	defer patience.Stop()
	for waits := query.Get("wait") != "no"; ; {
		changed := s.Changed()
		var body []byte
		if !c.do(func() {
			if body = s.since(s.guestOf(c), after); body == nil && !waits {
				f := s.refresh(s.guestOf(c))
				view := f.view
				view.Version = f.version
				body = encode(view)
			}
		}) {
			return
		} else if body != nil {
			c.reply(body)
			return
		}
		if !counted {
			defer c.pass.waiting.Add(-1)
			if counted = true; c.pass.waiting.Add(1) > most {
				c.refuse(http.StatusTooManyRequests, "Too many are waiting with this link.", "Trop d’écrans attendent avec ce lien.")
				return
			}
		}
		select {
		case <-changed:
		case <-c.pass.revoked:
		case <-patience.C:
			waits = false
		case <-c.Context().Done():
			return
		}
	}
}

// getViewAs shows the GM what another seat sees.
func (s *Server) getViewAs(c *call, who string) {
	if !c.mustBeGM() {
		return
	}
	var body []byte
	var err error
	if !c.do(func() {
		var seat *host.Seat
		if seat, err = s.session.Player(who, ""); err == nil {
			seat = seat.Mirror()
		} else if seat, err = s.session.Seat(who); err != nil {
			return
		}
		seat.SetLang(s.guestOf(c).seat.Lang())
		reply, _ := seat.Look(nil)
		body = encode(s.viewOf(reply, seat))
	}) {
		return
	} else if err != nil {
		c.refuse(http.StatusNotFound, "There is no seat %q.", "Il n’y a pas de place « %s ».", who)
		return
	}
	c.reply(body)
}
