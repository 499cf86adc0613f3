package repl

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"rulehost/host"
	"rulehost/repl/internal/client"
	"rulehost/repl/internal/wire"
)

// Join plays at another's table, with the same prompt. A player's name is asked for if the link needs one and it is empty.
func Join(link, name, lang string, streams Streams) (err error) {
	if lang, err = host.Language(lang); err != nil {
		return err
	}
	words, lines := language(lang), newLineReader(streams.In)
	seat, toJoin, err := client.Open(link, lang)
	if err != nil {
		return errors.New(words.say("That is not a table's link. Paste it whole and in quotes, with its # and what follows.",
			"Ce n’est pas le lien d’une table. Collez-le en entier et entre guillemets, avec son # et ce qui suit."))
	}
	var hints []string
	if toJoin {
		back, err := takeSeat(seat, name, words, lines, streams.Out)
		if err != nil {
			return unreachable(words, err)
		}
		hints = append(hints, words.say("/claim WHO takes a hero. To come back to this seat:\nrulehost join '%s'",
			"/incarner QUI prend un héros. Pour retrouver cette place :\nrulehost join '%s'", back))
	}
	view, err := seat.View(context.Background())
	if err != nil {
		return unreachable(words, err)
	}
	const reminder = 12
	opening := view.Reply()
	opening.Entries, opening.ShowStatus = opening.Entries[max(len(opening.Entries)-reminder, 0):], true
	t := &table{keys: &visiting{seat: seat, view: view}, last: opening, players: view.Table.Players, lines: lines}
	if isTerminal(streams.In) && isTerminal(streams.Out) {
		seat.Terminal, t.live = true, true
		return atTerminal(t, opening, streams, hints)
	}
	for _, hint := range hints {
		opening.Entries = append(opening.Entries, host.Entry{Text: hint, Style: "block"})
	}
	return playPiped(t, opening, streams)
}

func takeSeat(seat *client.Client, name string, words language, lines *lineReader, out io.Writer) (link string, err error) {
	for given := name != ""; ; {
		if !given {
			fmt.Fprint(out, words.say("Your name? ", "Votre nom ? "))
			if name, err = lines.read(); err != nil {
				return "", &client.Refusal{Message: words.say("A name is needed: add --name NAME.", "Il faut un nom : ajoutez --name NOM.")}
			}
		}
		link, err = seat.Join(context.Background(), name)
		refusal, _ := errors.AsType[*client.Refusal](err)
		if given || refusal == nil || refusal.Status != http.StatusConflict && refusal.Status != http.StatusBadRequest {
			return link, err
		}
		fmt.Fprintln(out, refusal.Message)
	}
}

// unreachable words a failed call. It leaves out Go's own error, which holds the address but no advice.
func unreachable(words language, err error) error {
	if refusal, refused := errors.AsType[*client.Refusal](err); refused {
		return refusal
	}
	return errors.New(words.say("The table does not answer. Check that it is still open, and that you are on its network.",
		"La table ne répond pas. Vérifiez qu’elle est toujours ouverte, et que vous êtes sur son réseau."))
}

// visiting is a keyboard at another's table.
type visiting struct {
	interrupter
	seat *client.Client

	sync.Mutex
	// view is the latest, and unread the lines that have come since the last reply.
	view   wire.View
	unread []host.Entry
	cutOff bool
}

// take keeps a view that follows a version, unless another call has brought it first.
func (v *visiting) take(view wire.View, after int64) {
	v.Lock()
	defer v.Unlock()
	words := language(view.Seat.Lang)
	wasCutOff := v.cutOff
	if wasCutOff {
		v.cutOff, v.unread = false, append(v.unread, host.Entry{Text: words.say("The table is back.", "La table répond de nouveau."), Style: "note"})
	}
	if v.view.Version != after {
		return
	}
	lines := view.Reply().Entries
	switch {
	case !view.Rewritten:
	case wasCutOff:
		lines = lately(words.say("Lately:", "Derniers faits :"), lines)
	case view.Seat.Lang == v.view.Seat.Lang:
		lines = rewound(words, lines)
	default:
		lines = nil
	}
	for _, notice := range view.Notices {
		if !slices.Contains(v.view.Notices, notice) {
			lines = append(lines, host.Entry{Text: host.Safe(notice), Style: "warning"})
		}
	}
	v.view, v.unread = view, append(v.unread, lines...)
}

func (v *visiting) latest() wire.View {
	v.Lock()
	defer v.Unlock()
	return v.view
}

func (v *visiting) Answer(askID, line string) host.Reply {
	ctx, stop := v.begin()
	defer stop()
	answer, err := v.seat.Send(ctx, askID, line)
	if err != nil {
		reply, _ := v.News()
		reply.OK, reply.Error = false, unreachable(language(v.Who().lang), err).Error()
		verb, _ := firstWord(line)
		reply.Quit = verb == "/quit" || verb == "/quitter"
		return reply
	}
	for try := 0; try < 2 && v.latest().Version != answer.Version; try++ {
		version := v.latest().Version
		if view, err := v.seat.After(ctx, version, false); err == nil {
			if v.take(view, version); v.latest().Version == view.Version {
				break
			}
		}
	}
	news, _ := v.News()
	reply := answer.Reply()
	if reply.Ask, reply.AskID, reply.Over, reply.Ending = news.Ask, news.AskID, news.Over, news.Ending; answer.Moved {
		// The game's own lines have come with the view.
		reply.Entries = slices.DeleteFunc(reply.Entries, func(e host.Entry) bool { return e.Style != "note" })
	}
	return following(news.Entries, reply)
}

func (v *visiting) News() (host.Reply, []host.Player) {
	v.Lock()
	defer v.Unlock()
	news := v.view.Reply()
	news.Entries, v.unread = v.unread, nil
	return following(nil, news), v.view.Table.Players
}

func (v *visiting) Wait(ctx context.Context) error {
	version := v.latest().Version
	view, err := v.seat.After(ctx, version, true)
	if refusal, refused := errors.AsType[*client.Refusal](err); refused && refusal.Status == http.StatusUnauthorized {
		return refusal
	} else if err == nil {
		v.take(view, version)
		return nil
	}
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(time.Second):
	}
	v.Lock()
	defer v.Unlock()
	if !v.cutOff {
		v.cutOff = true
		v.unread = append(v.unread, host.Entry{Text: language(v.view.Seat.Lang).say("Cut off from the table. Trying again…", "La table ne répond plus. On réessaie…"), Style: "warning"})
	}
	return nil
}

func (v *visiting) Complete(line string) (head string, completions []string) {
	ctx, stop := context.WithTimeout(context.Background(), 2*time.Second)
	defer stop()
	found, err := v.seat.Complete(ctx, line)
	if err != nil || !strings.HasPrefix(line, found.Head) {
		return line, nil
	}
	for _, word := range found.Completions {
		completions = append(completions, host.Safe(word))
	}
	return found.Head, completions
}

func (v *visiting) Status() host.Status { return v.latest().Status.Host() }

func (v *visiting) Entities() map[string]map[string]any { return v.latest().Entities }

// Fields are only those that the table sends.
func (v *visiting) Fields() map[string]map[string]any { return v.Entities() }

func (v *visiting) Who() identity {
	view := v.latest()
	return identity{view.Seat.Role, host.Safe(view.Seat.Name), view.Seat.Lang, view.Table.Game.ID}
}

// Cancel ends unfinished Lua with a command, which drops it.
func (v *visiting) Cancel() { _, _ = v.seat.Send(context.Background(), "", "/status") }
