package repl

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"rulehost/host"
)

// news is what others have done since the last reply. It reports false if there is nothing to show.
func (t *table) news(others company) (host.Reply, bool) {
	news, players := others.News()
	news = following(arrivals(t.lang(), t.keys.Who().name, t.players, players), news)
	moved := news.AskID != t.last.AskID || news.Over != t.last.Over
	t.players, news.ShowStatus, news.More = players, moved, t.last.More
	t.last.Ask, t.last.AskID, t.last.Over, t.last.Ending = news.Ask, news.AskID, news.Over, news.Ending
	return news, moved || len(news.Entries) > 0
}

// arrivals tells who has come and gone, and whom they have taken. The reader has been told of their own creatures already.
func arrivals(lang language, reader string, before, now []host.Player) (lines []host.Entry) {
	say := func(en, fr string, args ...any) {
		lines = append(lines, host.Entry{Text: host.Safe(lang.say(en, fr, args...)), Style: "note"})
	}
	find := func(players []host.Player, name string) int {
		return slices.IndexFunc(players, func(p host.Player) bool { return p.Name == name })
	}
	for _, p := range before {
		if find(now, p.Name) < 0 {
			say("%s has left.", "%s a quitté la table.", p.Name)
		}
	}
	for _, p := range now {
		var played []string
		if i := find(before, p.Name); i < 0 {
			say("%s has joined.", "%s rejoint la table.", p.Name)
		} else {
			played = before[i].Plays
		}
		if p.Name != reader && slices.ContainsFunc(p.Plays, func(id string) bool { return !slices.Contains(played, id) }) {
			say("%s plays %s.", "%s joue %s.", p.Name, strings.Join(p.Plays, ", "))
		}
	}
	return lines
}

// follow shows what others do, above the line that is being typed, until ctx ends.
func (k *terminal) follow(ctx context.Context, others company) {
	for {
		err := others.Wait(ctx)
		k.screen.Lock()
		if ctx.Err() != nil {
			k.screen.Unlock()
			return
		}
		if news, any := k.table.news(others); any || err != nil {
			if err != nil {
				news.OK, news.Error, news.Ask = false, err.Error(), nil
			}
			k.above(func() { _ = k.view.showNews(k.table, news) }) // the next reply reports a broken screen
		}
		if k.screen.Unlock(); err != nil {
			return
		}
	}
}

// above writes in place of the prompt, and then has that drawn again with whatever was typed.
func (k *terminal) above(write func()) {
	if !k.editor.editing() {
		fmt.Fprintln(k.out)
	} else {
		fmt.Fprint(k.out, "\r\x1b[2K")
	}
	write()
	fmt.Fprint(k.out, k.table.prompt())
	if k.editor.editing() {
		redrawPrompt()
	}
}
