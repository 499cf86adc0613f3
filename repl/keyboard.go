package repl

import (
	"context"
	"slices"
	"sync/atomic"

	"rulehost/host"
)

// keyboard is the seat that lines are typed for: at a table of one's own, at one that is being shared, or at another's.
type keyboard interface {
	Answer(askID, line string) host.Reply
	Complete(line string) (head string, completions []string)
	Status() host.Status
	Entities() map[string]map[string]any
	// Fields is what /expect may read.
	Fields() map[string]map[string]any
	// Who is the seat now.
	Who() identity
	Cancel()
	// Interrupt may be called from any goroutine.
	Interrupt()
}

// identity is a seat's role, name and language, and the id of its game.
type identity struct{ role, name, lang, game string }

// company is a keyboard at whose table others play.
type company interface {
	// Wait returns when there may be news, or with an error when there will be no more.
	Wait(ctx context.Context) error
	// News is what has happened since the last reply, and who is at the table.
	News() (host.Reply, []host.Player)
}

// alone is the owner of a table that nobody shares.
type alone struct {
	*host.Seat
	session *host.Session
}

func (a alone) Who() identity { return identity{a.Role(), a.Name(), a.Lang(), a.session.Game()} }

func (a alone) Interrupt() { a.session.Interrupt() }

// interrupter ends the command that is running.
type interrupter struct {
	stop atomic.Pointer[context.CancelFunc]
}

func (i *interrupter) begin() (context.Context, context.CancelFunc) {
	ctx, stop := context.WithCancel(context.Background())
	i.stop.Store(&stop)
	return ctx, stop
}

func (i *interrupter) Interrupt() {
	if stop := i.stop.Load(); stop != nil {
		(*stop)()
	}
}

// following puts lines before those of a reply.
func following(earlier []host.Entry, reply host.Reply) host.Reply {
	reply.Entries, reply.Log = slices.Concat(earlier, reply.Entries), nil
	for _, entry := range reply.Entries {
		reply.Log = append(reply.Log, host.Line{Text: entry.Text, Style: entry.Style})
	}
	return reply
}

func entriesOf(lines []host.Line) (entries []host.Entry) {
	for _, line := range lines {
		entries = append(entries, host.Entry{Text: line.Text, Style: line.Style})
	}
	return entries
}

// rewound stands for a log that was taken back, and is followed by its last few lines.
func rewound(lang language, log []host.Entry) []host.Entry {
	return lately(lang.say("The game has gone back, or begun anew. Lately:", "La partie est revenue en arrière, ou a recommencé. Derniers faits :"), log)
}

func lately(lead string, log []host.Entry) []host.Entry {
	const reminder = 4
	return append([]host.Entry{{Text: lead, Style: "note"}}, log[max(len(log)-reminder, 0):]...)
}
