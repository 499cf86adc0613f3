package session

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/source"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/view"
)

// MaxLine is the longest line that is taken, in bytes.
const MaxLine = 64 << 10

// Request is one line from a seat, with its reply so far.
type Request struct {
	Session *Session
	Seat    *Seat
	// line is the one being played, as it was typed.
	line string
	// secret is true under /secret, and inFile during /run of a file of commands.
	secret, inFile bool
	reply          Reply
}

// Say adds a line of the host's own prose to the reply.
func (r *Request) Say(line text.Text) { r.write(Note, line) }

// Print adds a line that must not be wrapped, such as a link.
func (r *Request) Print(style state.Style, line string) { r.write(style, text.Plain(line)) }

func (r *Request) write(style state.Style, line text.Text) {
	r.reply.Lines = append(r.reply.Lines, worded(style, line))
}

func (r *Request) show(facts any) { r.reply.Lines = append(r.reply.Lines, block(facts)) }

func (r *Request) quote(lines []view.Line) {
	for _, line := range lines {
		r.reply.Lines = append(r.reply.Lines, Line{Line: line})
	}
}

// tellGM is write for what only the GM may read, who gets it later if the line is another's.
func (r *Request) tellGM(style state.Style, line text.Text) {
	const mostNotices = 20
	if s := r.Session; r.Seat.IsGM() {
		r.write(style, line)
	} else if notice := worded(style, line); len(s.notices) == 0 || s.notices[len(s.notices)-1].Text != line {
		notice.Secret = true
		s.notices = append(s.notices[max(len(s.notices)-mostNotices, 0):], notice)
		s.changed()
	}
}

// known is the game as the seat knows it.
func (r *Request) known() *view.View { return r.Session.View(r.Seat) }

func (r *Request) viewer() *state.Viewer { return r.Seat.viewer(r.Session.Game.World) }

// readFile and writeFile are the only ways from a command to a path that was typed.
func (r *Request) readFile(path string, limit int64) (string, error) {
	if r.Seat.Role != Owner {
		return "", errNotOwner
	}
	return source.ReadText(r.Session.files, r.Session.files.Expand(path), limit)
}

func (r *Request) writeFile(path, content string) error {
	if r.Seat.Role != Owner {
		return errNotOwner
	}
	if err := r.Session.files.Write(r.Session.files.Expand(path), []byte(content)); err != nil {
		return err
	}
	r.Say(text.T("Written to %s.", "Écrit dans %s.").F(path))
	return nil
}

func (r *Request) failure(err error) *Error {
	failure := Classify(err)
	if failure.Reason != Faulty || r.Seat.IsGM() {
		return failure
	}
	r.tellGM(state.Warning, text.T("%s typed %q, and a script failed:\n%s", "%s a tapé « %s », et un script a échoué :\n%s").F(r.Seat.Name, text.Clip(r.line), failure.Message))
	return errHushed
}

// moved reports what has happened since an earlier position, which is nil for a new game.
func (r *Request) moved(earlier *state.World) {
	var log *state.Entry
	var halt *state.Halt
	if earlier != nil {
		log, halt = earlier.Log, earlier.Flow.Halt
	}
	r.Session.Seats.follow(earlier, r.Session.Game.World)
	r.Session.changed()
	lines, _ := r.Session.Since(r.Seat, log)
	r.quote(lines)
	r.reply.ShowStatus = true
	if now := r.Session.Game.World.Flow.Halt; now != nil && now != halt && !now.Stalled && r.Seat.IsGM() {
		r.reply.Fault = now.Reason
	}
}

func (r *Request) reportMenuFaults() {
	if g := r.Session.Game; g != nil && r.reply.ShowStatus && r.Seat.IsGM() && g.Questions.Current() != nil {
		for _, fault := range g.Questions.Current().Faults {
			r.reply.Fault = engine.Explain(fault)
			r.write(state.Warning, r.reply.Fault)
		}
	}
}

// take reads a line as it comes from a keyboard or a program.
func (r *Request) take(line string) error {
	if len(line) > MaxLine {
		r.Seat.Cancel()
		return text.T("A line may hold 64 KiB at most.", "Une ligne contient au plus 64 Kio.")
	}
	line = strings.TrimRight(strings.TrimPrefix(strings.ToValidUTF8(line, "\uFFFD"), "\uFEFF"), "\r\n")
	if r.Seat.code != nil {
		return continueLua(r, line)
	}
	line = strings.TrimSpace(strings.Map(plainSpace, line))
	if line == "" || line[0] == '#' {
		return nil
	}
	// What a player types may end in everyone's log, where a line feed could pass for a line of the game's.
	const longestOfAPlayer = 1000
	if !r.Seat.IsGM() && utf8.RuneCountInString(line) > longestOfAPlayer {
		return text.T("A player's line may hold 1,000 characters at most.", "La ligne d’un joueur contient au plus 1 000 caractères.")
	} else if !r.Seat.IsGM() {
		line = strings.ReplaceAll(line, "\n", " ")
	}
	r.line = line
	return r.interpret(line)
}

func plainSpace(r rune) rune {
	if r == '\t' {
		return ' '
	} else if r != '\n' && unicode.IsControl(r) {
		return -1
	}
	return r
}

// interpret takes a line as a command if it has a slash, else as a move, else as a command without its slash.
func (r *Request) interpret(line string) error {
	word, arguments := command.Head(strings.TrimPrefix(line, "/"))
	c, slash := findCommand(word), line[0] == '/'
	if slash && c == nil {
		return unknownCommand(r, word)
	}
	if c == nil || c.Name != "reload" {
		reloadIfChanged(r)
	}
	if slash || r.Session.Game == nil && c != nil {
		return c.call(r, arguments)
	} else if r.Session.Game == nil {
		return errNoGame
	}
	move, err := readMove(r, line)
	// At a terminal, a command's name alone is that command, and not the start of a move.
	yields := c != nil && (c.Yields || isShortcut(word)) && (arguments != "" || !r.Seat.AtTerminal)
	var unknown *command.UnknownError
	switch {
	case err == nil:
		return submit(r, move)
	case !errors.As(err, &unknown):
		return err
	case unknown.Guess != nil && (c == nil || !r.may(c) || yields):
		return submit(r, *unknown.Guess)
	case c != nil && (r.may(c) || r.Session.ironmanBars(c)):
		return c.call(r, arguments)
	}
	for _, c := range commandsOf(r) {
		unknown.Known = append(unknown.Known, text.Name{Typed: c.typed()})
	}
	if refusal, ok := unknown.Reason.(*Error); ok { //nolint:errorlint // readMove put it there bare
		return refusal
	}
	return unknown
}
