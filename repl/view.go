package repl

import (
	"io"
	"reflect"
	"slices"
	"strings"

	"rulehost/host"
	"rulehost/repl/internal/server"
)

// view shows replies to a person, and repeats no more of the status and the choices than is useful.
type view struct {
	*screen
	// live is set when a person answers, who needs reminding of the question after other output.
	live bool
	// status, ask and over are what was shown last.
	status host.Status
	ask    *host.Ask
	over   string
	// seat is the prompt, which tells whose screen this is.
	seat string
	// hints are shown once, with the first question of a game.
	hints []string
	// changes are those of the status, whose words are in lang.
	changes changes
	lang    language
	// read has the choices whose text has been shown.
	read map[host.Option]bool
	// held is nil unless the reader has been shown a page of a longer reply.
	held *pages
}

func newView(out io.Writer) *view { return &view{screen: newScreen(out), seat: "> "} }

var logStyles = map[string]style{"story": italic, "title": strong, "roll": accent, "gm": aside, "warning": caution, "talk": good, "memo": aside}

// echo shows a line that no terminal has shown.
func (v *view) echo(prompt, line string) {
	if line = host.Safe(line); strings.TrimSpace(line) != "" {
		v.line(v.paint(strong, prompt+clip(line, 4*v.width)))
	}
}

func (v *view) show(t *table, reply host.Reply) error {
	v.reply(t, reply, true)
	return v.flush()
}

// showNews is show for what others have done, which comes while a line is being typed and so cannot be paged.
func (v *view) showNews(t *table, news host.Reply) error {
	v.reply(t, news, false)
	return v.flush()
}

// frame is what is to be shown of a reply.
type frame struct {
	entries []host.Entry
	refusal string
	// status is nil if it is not shown. It is brief unless it was asked for, or goes in a transcript.
	status *host.Status
	brief  bool
	// ending is the reply, if its end of the game is shown.
	ending *host.Reply
	// ask is nil if it is not shown. As a reminder, it takes a line or two.
	ask      *host.Ask
	choices  []numbered
	reminder bool
	hints    []string
}

func (v *view) reply(t *table, reply host.Reply, paged bool) {
	v.measure()
	v.release(true)
	if seat := t.prompt(); !t.last.More && seat != v.seat {
		v.changeSeat(seat)
		t.numbers = numbering{} // they hold the names of what the last seat could see
	}
	lang, f := t.lang(), frame{entries: reply.Entries}
	if !reply.OK {
		f.refusal = reply.Error
	}
	if !reply.Quit && !reply.More {
		v.plan(t, reply, &f)
	}
	if v.live && v.rows >= leastRows {
		// A QR code cannot be read in two halves, and the players' link must not wait behind a page.
		hasQR := slices.ContainsFunc(f.entries, func(e host.Entry) bool { return e.Style == server.QRStyle })
		v.fit(lang, f, paged && !hasQR && t.welcome == nil && !reply.Quit)
	} else {
		v.drawBody(lang, f)
		v.drawFoot(lang, f)
	}
	if f.ask != nil && !f.reminder && v.live {
		v.noteRead(f.ask)
	}
	// It comes last, so that the game does not scroll it away.
	if t.welcome != nil && !reply.Quit && !reply.More {
		v.gap()
		v.log(lang, t.welcome)
		t.welcome = nil
	}
}

// plan decides how much of the status and the question is worth showing again.
func (v *view) plan(t *table, reply host.Reply, f *frame) {
	playing, newQuestion := t.keys.Who().game != "", !reflect.DeepEqual(reply.Ask, v.ask)
	if reply.ShowStatus && playing {
		v.planStatus(t, reply, newQuestion, f)
	}
	if reply.Over != "" && (reply.Over != v.over || f.status != nil) {
		f.ending = &reply
	}
	if v.live && len(v.status.Order) > 0 {
		t.numbers.take(reply.Ask)
	}
	f.reminder = !newQuestion && f.status == nil
	if reply.Ask != nil && (!f.reminder || v.live && (len(reply.Entries) > 0 || !reply.OK)) {
		f.ask, f.choices = reply.Ask, t.numbers.of(reply.Ask)
	}
	if v.ask, v.over = reply.Ask, reply.Over; playing {
		f.hints, v.hints = slices.Concat(v.hints, t.tips(reply.Ask)), nil
	}
}

// planStatus shows the status, unless it is the same and still in sight: after a further question about the same move, or a mere note from the host.
func (v *view) planStatus(t *table, reply host.Reply, newQuestion bool, f *frame) {
	status, requested := t.keys.Status(), len(reply.Log) == 0 && !newQuestion
	played := slices.ContainsFunc(reply.Log, func(line host.Line) bool { return !slices.Contains([]string{"note", "gm", "talk", "memo"}, line.Style) })
	if !requested && !played && reflect.DeepEqual(status, v.status) {
		return
	}
	// /look tells of the scene again, and changes nothing.
	moved := !reflect.DeepEqual(status, v.status)
	newScene := moved && slices.ContainsFunc(reply.Log, func(line host.Line) bool { return line.Style == "title" }) || newFoes(v.status, status)
	if newScene || len(status.Order) == 0 {
		t.numbers.forget()
	}
	if lang := t.lang(); lang != v.lang {
		v.lang, v.changes = lang, changes{}
	}
	v.changes.take(status, newScene)
	v.status, f.status, f.brief = status, &status, v.live && !requested
}

// newFoes reports whether none of the foes of one status is left in the next, even fallen, as when a duel follows a duel.
func newFoes(before, now host.Status) bool {
	return !slices.ContainsFunc(before.Creatures, func(was host.Creature) bool {
		return was.Side == "foes" && slices.ContainsFunc(now.Creatures, func(c host.Creature) bool { return c.ID == was.ID && c.Name == was.Name })
	}) && slices.ContainsFunc(before.Creatures, func(was host.Creature) bool { return was.Side == "foes" })
}

func (v *view) drawBody(lang language, f frame) {
	if v.log(lang, f.entries); f.refusal != "" {
		v.paragraph(bad, v.paint(bad, "✗ "), f.refusal)
	}
}

func (v *view) drawFoot(lang language, f frame) {
	if f.status != nil {
		if v.gap(); f.brief {
			v.roster(lang, *f.status)
		} else {
			v.showStatus(lang, *f.status)
		}
	}
	if f.ending != nil {
		v.ending(lang, *f.ending)
	}
	if f.ask != nil {
		if v.gap(); f.reminder {
			v.reminder(lang, f.ask, f.choices)
		} else {
			v.question(lang, f.ask, f.choices)
		}
	}
	for _, hint := range f.hints {
		v.paragraph(faint, "", hint)
	}
}

// changeSeat wipes a person's screen, which the next one must not read, and has all shown anew.
func (v *view) changeSeat(seat string) {
	v.seat, v.status, v.changes, v.ask, v.over = seat, host.Status{}, changes{}, nil, ""
	if v.live {
		v.clear()
	}
}

// audience marks a secret. Talk says by itself whom it is for, and the GM's workings need no telling.
func audience(lang language, line host.Entry) string {
	switch {
	case line.Style == "memo":
		return "[note] "
	case !line.Secret || slices.Contains([]string{"talk", "gm", "warning", "block"}, line.Style):
		return ""
	case line.To == nil:
		return "[secret] "
	}
	return lang.say("[secret: %s] ", "[secret : %s] ", clip(strings.Join(line.To, ", "), 24))
}

func (v *view) log(lang language, lines []host.Entry) {
	var packed []string
	unpack := func() {
		if packed != nil {
			v.flow("", 0, v.paint(faint, " · "), packed)
		}
		packed = nil
	}
	defer unpack()
	for _, line := range lines {
		if v.density >= logPacked && (line.Style == "rules" || line.Style == "roll") && !line.Secret && width(line.Text) <= v.width && !strings.Contains(line.Text, "\n") {
			packed = append(packed, v.paint(logStyles[line.Style], line.Text))
			continue
		}
		switch unpack(); line.Style {
		case "block":
			for row := range strings.SplitSeq(strings.TrimRight(line.Text, "\n"), "\n") {
				v.line(row)
			}
			continue
		case server.QRStyle:
			v.qr(line.Text)
			continue
		case "title":
			v.gap()
		}
		v.paragraph(logStyles[line.Style], v.paint(faint, audience(lang, line)), line.Text)
	}
}
