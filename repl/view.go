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
	v.reply(t, reply)
	return v.flush()
}

func (v *view) reply(t *table, reply host.Reply) {
	v.measure()
	if seat := t.prompt(); !t.last.More && seat != v.seat {
		v.changeSeat(seat)
	}
	v.log(t.lang(), reply.Entries)
	if !reply.OK {
		v.paragraph(bad, v.paint(bad, "✗ "), reply.Error)
	}
	if reply.Quit || reply.More {
		return
	}
	lang, newQuestion := t.lang(), !reflect.DeepEqual(reply.Ask, v.ask)
	refreshed := reply.ShowStatus && t.keys.Who().game != "" && v.refresh(lang, t.keys.Status(), reply.Log, newQuestion)
	if reply.Over != "" && (reply.Over != v.over || refreshed) {
		v.ending(lang, reply)
	}
	switch {
	case reply.Ask == nil:
	case newQuestion || refreshed:
		v.gap()
		v.question(lang, reply.Ask)
	case v.live && (len(reply.Entries) > 0 || !reply.OK):
		v.gap()
		v.reminder(lang, reply.Ask)
	}
	v.ask, v.over = reply.Ask, reply.Over
	if t.keys.Who().game != "" {
		for _, hint := range v.hints {
			v.paragraph(faint, "", hint)
		}
		v.hints = nil
	}
	// It comes last, so that the game does not scroll it away.
	if t.welcome != nil {
		v.gap()
		v.log(lang, t.welcome)
		t.welcome = nil
	}
}

// refresh shows the status, unless it is the same and still in sight: after a further question
// about the same move, or a mere note from the host. It reports whether it did.
func (v *view) refresh(lang language, status host.Status, log []host.Line, newQuestion bool) bool {
	requested := len(log) == 0 && !newQuestion
	played := slices.ContainsFunc(log, func(line host.Line) bool { return !slices.Contains([]string{"note", "gm", "talk", "memo"}, line.Style) })
	if !requested && !played && reflect.DeepEqual(status, v.status) {
		return false
	}
	v.status = status
	v.gap()
	v.showStatus(lang, status)
	return true
}

// changeSeat wipes a person's screen, which the next one must not read, and has all shown anew.
func (v *view) changeSeat(seat string) {
	v.seat, v.status, v.ask, v.over = seat, host.Status{}, nil, ""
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
	for _, line := range lines {
		switch line.Style {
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
