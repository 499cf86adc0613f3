package repl

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	"rulehost/host"
	"rulehost/repl/internal/server"
)

// Sharing says how a table is served.
type Sharing struct {
	// Listen is HOST:PORT. If it is empty, it is port 7420 on this machine or, with LAN, on the local network.
	Listen string
	LAN    bool
	// URL is the public address, behind a tunnel or a proxy.
	URL string
	// GM has a person run the game. Without one it is co-operative.
	GM bool
	// Resume reopens the last shared table, with its links and its seats.
	Resume bool
	// JSON reads no input, and writes one object with the links.
	JSON bool
}

func (s Sharing) options() server.Options {
	return server.Options{Listen: s.Listen, LAN: s.LAN, URL: s.URL}
}

func (s Sharing) mode() string {
	if s.GM {
		return "gm"
	}
	return "cooperative"
}

// Serve shares a game, and keeps the prompt for its owner. It returns on /quit, at the end of a terminal's input, or when ctx ends.
func Serve(ctx context.Context, config host.Config, sharing Sharing, streams Streams) (err error) {
	if config.Lang, err = host.Language(config.Lang); err != nil {
		return err
	}
	config.Sharing, config.Autosave = sharing.mode(), true
	var earlier *server.Earlier
	if sharing.Resume {
		if earlier, err = server.Last(host.StoreFor(config), config.Lang); err != nil {
			return err
		}
		if config.Load = earlier.Save; !sharing.GM {
			config.Sharing = earlier.Sharing
		}
	}
	live := !sharing.JSON && isTerminal(streams.In) && isTerminal(streams.Out)
	t, opening, err := openTable(config, live)
	if err != nil {
		return err
	}
	defer t.close()
	t.toServe = func() (*server.Server, error) {
		return server.New(t.session, host.StoreFor(config), sharing.options(), earlier)
	}
	// At a terminal the owner first picks the game, which the players then find under way.
	if !live || t.menu == nil || earlier != nil {
		if opening, err = t.beginServing(opening); err != nil {
			return err
		}
	}
	switch {
	case live:
		return atTerminal(t, opening, streams, nil)
	case sharing.JSON:
		var invitation server.Invitation
		t.server.Do(func() { invitation = t.server.Invitation() })
		err = json.NewEncoder(streams.Out).Encode(invitation)
	default:
		piped := make(chan error, 1)
		go func() { piped <- playPiped(t, opening, streams) }()
		select {
		case err = <-piped:
		case <-ctx.Done():
			return nil
		}
	}
	if err == nil && !t.last.Quit {
		<-ctx.Done()
	}
	return err
}

// offerSharing lets /share open the table. The server starts once that line is done with the session.
func (t *table) offerSharing() {
	t.session.Handle("share", func(from *host.Seat, arguments string) ([]host.Line, error) {
		var sharing Sharing
		for _, word := range strings.Fields(strings.ReplaceAll(arguments, "--", " ")) {
			switch key := host.Fold(word); {
			case key == "gm" || key == "mj":
				sharing.GM = true
			case key == "lan":
				sharing.LAN = true
			case strings.Contains(word, "://"):
				sharing.URL = word
			case strings.Contains(word, ":"):
				sharing.Listen = word
			case key != "listen" && key != "url":
				return nil, errors.New(language(from.Lang()).say("Usage: /share [gm] [lan|HOST:PORT]", "Usage : /partager [mj] [lan|HÔTE:PORT]"))
			}
		}
		opened, err := server.New(t.session, host.StoreFor(t.config), sharing.options(), nil)
		if err != nil {
			return nil, err
		}
		t.toServe = func() (*server.Server, error) { return opened, t.session.Share(sharing.mode()) }
		return nil, nil
	})
}

// beginServing hands the session to a server, and adds the players' link to a reply.
func (t *table) beginServing(reply host.Reply) (host.Reply, error) {
	opened, err := t.toServe()
	if t.toServe = nil; err != nil {
		return reply, err
	}
	keys := &hosting{server: opened, session: t.session, place: t.session.Here()}
	if err := opened.Start(); err != nil {
		return reply, err
	}
	t.server, t.keys, t.menu = opened, keys, nil
	opened.Do(func() {
		now, _ := t.session.Keyboard().Look(keys.place)
		reply.Ask, reply.AskID = now.Ask, now.AskID
		t.welcome, t.players = entriesOf(opened.Welcome(t.session.Keyboard())), t.session.Keyboard().Table().Players
	})
	t.last = reply
	return reply, nil
}

func (t *table) close() {
	if t.server != nil {
		t.server.Close()
	}
}

// hosting is the owner's keyboard at a shared table, whose game belongs to the server.
type hosting struct {
	interrupter
	server  *server.Server
	session *host.Session
	// place is how far the owner has read, and changed is closed once there may be more.
	place   *host.Place
	changed <-chan struct{}
}

func (h *hosting) Answer(askID, line string) host.Reply {
	ctx, stop := h.begin()
	defer stop()
	var missed host.Reply
	reply := h.server.Own(ctx, askID, line, func() { missed = h.unread() }, func() { h.place = h.session.Here() })
	return following(missed.Entries, reply)
}

// unread is called with the game in hand.
func (h *hosting) unread() host.Reply {
	seat := h.session.Keyboard()
	news, anew := seat.Look(h.place)
	if h.place = h.session.Here(); anew {
		news.Entries = rewound(language(seat.Lang()), news.Entries)
	}
	if seat.Role() == "owner" {
		for _, notice := range h.server.Unread() {
			news.Entries = append(news.Entries, host.Entry{Text: notice, Style: "warning"})
		}
	}
	return following(nil, news)
}

func (h *hosting) News() (news host.Reply, players []host.Player) {
	h.server.Do(func() { news, players = h.unread(), h.session.Keyboard().Table().Players })
	return news, players
}

func (h *hosting) Wait(ctx context.Context) error {
	if h.changed != nil {
		select {
		case <-h.changed:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	h.changed = h.server.Changed()
	return nil
}

func (h *hosting) Complete(line string) (head string, completions []string) {
	h.server.Do(func() { head, completions = h.session.Complete(line) })
	return head, completions
}

func (h *hosting) Status() (status host.Status) {
	h.server.Do(func() { status = h.session.Status() })
	return status
}

func (h *hosting) Entities() (entities map[string]map[string]any) {
	h.server.Do(func() { entities = h.session.Entities() })
	return entities
}

func (h *hosting) Fields() (fields map[string]map[string]any) {
	h.server.Do(func() { fields = h.session.Keyboard().Fields() })
	return fields
}

func (h *hosting) Who() (who identity) {
	h.server.Do(func() { who = alone{h.session.Keyboard(), h.session}.Who() })
	return who
}

func (h *hosting) Cancel() { h.server.Do(h.session.Cancel) }
