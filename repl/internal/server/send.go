package server

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"slices"
	"strconv"
	"time"

	"rulehost/host"
	"rulehost/repl/internal/wire"
)

// longestStudy ends a simulation that a GM asked too much of.
const longestStudy = time.Minute

// answer is the reply to a line, for when it is sent again. Its body is there once done is closed.
type answer struct {
	done chan struct{}
	body []byte
}

func labelOf(g *guest, screen, id string) string {
	if id == "" {
		return ""
	}
	if g.id != watchRole {
		screen = ""
	}
	digest := sha256.Sum256([]byte(g.id + "\x00" + screen + "\x00" + id))
	return base64.RawURLEncoding.EncodeToString(digest[:12])
}

// keep remembers a reply. An old one is forgotten, but not that its line was played.
func (g *guests) keep(label string, reply *answer) {
	const mostReplies, mostLabels = 256, 100_000
	g.replies[label], g.labels = reply, append(g.labels, label)
	if n := len(g.labels); n > mostReplies {
		g.replies[g.labels[n-mostReplies-1]] = nil
	}
	if len(g.labels) > mostLabels {
		delete(g.replies, g.labels[0])
		g.labels = g.labels[1:]
	}
}

func (s *Server) postSend(c *call) {
	var sent wire.Send
	if !c.read(&sent) {
		return
	}
	reply := &answer{done: make(chan struct{})}
	var g *guest
	var study *host.Study
	var view wire.View
	if !c.do(func() {
		g = s.guestOf(c)
		label := labelOf(g, c.viewer(), sent.ID)
		earlier, again := s.guests.replies[label]
		switch {
		case earlier != nil:
			reply = earlier
			return
		case again:
			sent = wire.Send{} // it is told where things stand
		case label != "":
			s.guests.keep(label, reply)
		}
		defer func() {
			if study == nil {
				reply.body = encode(view)
				close(reply.done)
			}
		}()
		view, study = s.play(c, g, sent, label)
	}) {
		return
	}
	if study != nil {
		reply.body = encode(s.study(c, g, study, view))
		close(reply.done)
	}
	select {
	case <-reply.done:
		c.reply(reply.body)
	case <-c.Context().Done():
	}
}

// play takes a guest's line, and saves what it changed.
func (s *Server) play(c *call, g *guest, sent wire.Send, label string) (wire.View, *host.Study) {
	if s.session.Game() == "" {
		sent = chooseGame(sent, g.seat)
	}
	lang, before := g.seat.Lang(), s.stamp()
	g.seat.Label(label)
	g.seat.SetTerminal(sent.Terminal)
	reply, study := g.seat.Begin(sent.Ask, sent.Line)
	s.collectNotices()
	if picked := g.seat.Lang(); g.id == watchRole && picked != lang {
		// Watchers share their seats, so this one moves to the other language's.
		g.seat.SetLang(lang)
		if len(s.guests.screens) > 20*MaxWatchers {
			clear(s.guests.screens)
		}
		s.guests.screens[c.viewer()], g = picked, s.guests.watchers[picked]
	} else if g.id == gmRole {
		s.record.GMLang = picked
	}
	if s.stamp() != before && g.id != watchRole {
		if label != "" && !g.seat.Journaled(label) {
			s.record.remember(label)
		}
		s.persist()
	}
	view := s.viewOf(reply, g.seat)
	view.Version = s.refresh(g).version
	return view, study
}

// study runs look-ahead beside the game: one at a time for each seat, and on all cores but one.
func (s *Server) study(c *call, g *guest, study *host.Study, view wire.View) wire.View {
	refuse := func(en, fr string, args ...any) wire.View {
		view.OK, view.Error, view.Reason = false, words(view.Seat.Lang).say(en, fr, args...), host.Refused
		return view
	}
	if g.studying.Swap(true) {
		return refuse("Your last question is still being worked out.", "Votre dernière demande est encore en cours de calcul.")
	}
	defer g.studying.Store(false)
	ctx, stop := context.WithTimeout(c.Context(), longestStudy)
	defer stop()
	select {
	case s.studies <- struct{}{}:
		defer func() { <-s.studies }()
	case <-ctx.Done():
		return refuse("The table is too busy to work that out.", "La table est trop occupée pour ce calcul.")
	}
	view.Conclude(study.Run(ctx))
	return view
}

// Own plays a line from the owner's keyboard, after before and ahead of after, with nobody else's in between.
// It runs look-ahead on the calling goroutine, until ctx ends.
func (s *Server) Own(ctx context.Context, askID, line string, before, after func()) (reply host.Reply) {
	var study *host.Study
	s.Do(func() {
		before()
		reply, study = s.session.Keyboard().Begin(askID, line)
		s.collectNotices()
		s.persist()
		after()
	})
	if study != nil {
		return study.Run(ctx)
	}
	return reply
}

// offerGames has a table with no game ask for one, of those who may start it.
func offerGames(reply *host.Reply, seat *host.Seat) {
	w := words(seat.Lang())
	reply.AskID, reply.Ask = "games", &host.Ask{Who: gmRole, Kind: "choice", Prompt: w.say("What shall we play?", "À quoi joue-t-on ?")}
	if role := seat.Role(); role != gmRole && (role != playerRole || seat.Table().GM) {
		reply.Ask.Waiting, reply.Ask.Prompt = true, w.say("A game is being chosen.", "On choisit un jeu.")
		return
	}
	for _, game := range shippedGames(seat.Lang()) {
		reply.Ask.Options = append(reply.Ask.Options, host.Option{ID: game.ID, Label: game.Name, Text: game.Text})
	}
}

func shippedGames(lang string) []host.Game {
	return host.GamesFor(host.Config{Lang: lang, Store: new(host.MemoryStore)})
}

// chooseGame turns an answer to that question into the command.
func chooseGame(sent wire.Send, seat *host.Seat) wire.Send {
	for i, game := range shippedGames(seat.Lang()) {
		if slices.Contains([]string{host.Fold(game.ID), host.Fold(game.Name), strconv.Itoa(i + 1)}, host.Fold(sent.Line)) {
			sent.Line = "/game " + game.ID
		}
	}
	sent.Ask = ""
	return sent
}
