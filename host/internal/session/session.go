// Package session is one table: a game with its packs, its history and the host's commands. It takes
// typed lines and gives replies in both languages; choosing one and showing it is for its callers.
package session

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"unicode"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/state"
	"rulehost/host/internal/storage"
	"rulehost/host/internal/text"
)

// MaxLine is the longest line that is taken, in bytes.
const MaxLine = 64 << 10

// Session belongs to one goroutine.
type Session struct {
	Lang text.Lang
	// Game is nil until one is started.
	Game *engine.Game
	// Autosave saves the game after each command that changes it.
	Autosave bool

	// seed is the one that was asked for, if any, which later games use too.
	seed  string
	files storage.Files
	shelf *pack.Shelf
	packs packs
	history
	// code holds the lines of a /lua that is not complete yet.
	code  []string
	reply Reply
	// stopSim is set while a /sim runs.
	stopSim atomic.Pointer[context.CancelFunc]
}

// Reply is what one line gave.
type Reply struct {
	// Err is why the line was refused. Nothing has then changed.
	Err   error
	Lines []Line
	// Fault is why an automatic step failed after the line was played.
	Fault text.Text
	// Odds gives, for each "creature.field" that an action can change, the chance of each value.
	Odds                   *Odds
	ShowStatus, More, Quit bool
}

// Odds are the chances of an action.
type Odds struct {
	Exact  bool
	Fields map[string]map[string]float64
}

// Line is a piece of output.
type Line struct {
	Style state.Style
	Text  text.Text
}

// note is the style of the host's own prose, which is not part of the log.
const note state.Style = "note"

// New makes a session that has no game yet. The seed may be empty.
func New(files storage.Files, lang text.Lang, seed string) *Session {
	return &Session{Lang: lang, seed: seed, files: files, shelf: pack.NewShelf(files)}
}

func (s *Session) say(line text.Text) { s.write(note, line) }

// block shows text that is laid out already, in the session's language.
func (s *Session) block(laidOut string) {
	s.write(state.Printed, text.Plain(strings.TrimRight(laidOut, "\n")))
}

func (s *Session) write(style state.Style, line text.Text) {
	s.reply.Lines = append(s.reply.Lines, Line{style, line})
}

// showLog adds what the log has gained since an earlier point.
func (s *Session) showLog(earlier *state.Entry) {
	gained, _ := s.Game.World.Log.Since(earlier, nil)
	for _, entry := range gained {
		if entry.Style.Shown() {
			s.write(entry.Style, entry.Text())
		}
	}
}

// Do runs a function as one command, and gives its reply. A bug of ours costs that command and nothing else.
func (s *Session) Do(run func() error) (reply Reply) {
	s.reply = Reply{}
	game := s.Game
	var here engine.Point
	if game != nil {
		here = game.Point()
	}
	defer func() {
		if cause := recover(); cause != nil {
			if game != nil && s.Game == game {
				game.Restore(here)
			}
			reply = Reply{Err: text.T("The host failed, which is a bug to report (%s). Nothing was changed.",
				"L’hôte a échoué : c’est un bogue à signaler (%s). Rien n’a changé.").F(fmt.Sprint(cause))}
		}
	}()
	if err := run(); err != nil {
		s.reply.Err = engine.Explain(err)
	}
	if s.Game != nil && s.reply.ShowStatus {
		if q := s.Game.Questions.Current(); q != nil {
			for _, fault := range q.Faults {
				s.reply.Fault = engine.Explain(fault)
				s.write(state.Warning, s.reply.Fault)
			}
		}
	}
	s.autosave()
	return s.reply
}

// Send takes one line.
func (s *Session) Send(line string) Reply {
	return s.Do(func() error {
		if len(line) > MaxLine {
			s.code = nil
			return text.T("A line may hold 64 KiB at most.", "Une ligne contient au plus 64 Kio.")
		}
		line = strings.TrimRight(strings.TrimPrefix(strings.ToValidUTF8(line, "\uFFFD"), "\uFEFF"), "\r\n")
		if s.code != nil {
			return s.continueLua(line)
		}
		line = strings.TrimSpace(strings.Map(plainSpace, line))
		if line == "" || line[0] == '#' {
			return nil
		}
		return s.interpret(line)
	})
}

func plainSpace(r rune) rune {
	if r == '\t' {
		return ' '
	} else if r != '\n' && unicode.IsControl(r) {
		return -1
	}
	return r
}

func (s *Session) interpret(line string) error {
	s.line = line
	word, arguments := command.Head(strings.TrimPrefix(line, "/"))
	hostCommand := findCommand(word)
	if line[0] == '/' && hostCommand == nil {
		return unknownCommand(word)
	}
	if hostCommand == nil || hostCommand.name != "reload" {
		s.reloadIfChanged()
	}
	if line[0] == '/' || s.Game == nil && hostCommand != nil {
		return s.runCommand(hostCommand, arguments)
	} else if s.Game == nil {
		return errNoGame
	}
	move, err := command.Read(s.Game, line)
	var unknown *command.UnknownError
	switch {
	case err == nil:
		return s.play(move)
	case !errors.As(err, &unknown):
		return err
	case hostCommand != nil:
		return s.runCommand(hostCommand, arguments)
	case unknown.Guess != nil:
		return s.play(*unknown.Guess)
	}
	for _, c := range commands() {
		unknown.Known = append(unknown.Known, c.name)
	}
	return unknown
}

var errNoGame = text.T("No game has been started: type /game and its name.", "Aucune partie n’est commencée : tapez /game et son nom.")

// play makes a move, as one undo point.
func (s *Session) play(move command.Move) error {
	before := s.Game.Point()
	if err := move.Play(s.Game); err != nil {
		return err
	}
	s.remember(before, move)
	s.moved(before.World)
	return nil
}

// moved reports what has happened since an earlier position, which is nil for a new game.
func (s *Session) moved(earlier *state.World) {
	var log *state.Entry
	var halt *state.Halt
	if earlier != nil {
		log, halt = earlier.Log, earlier.Flow.Halt
	}
	s.showLog(log)
	s.reply.ShowStatus = true
	if now := s.Game.World.Flow.Halt; now != nil && now != halt && !now.Stalled {
		s.reply.Fault = now.Reason
	}
}

// Start begins a game anew. Its name may be the path of a pack that holds one; if it is empty, the packs say which.
func (s *Session) Start(name string, settings []string) error {
	loaded, err := s.load(name)
	if err != nil {
		return err
	}
	if s.seed != "" {
		settings = append([]string{"seed=" + s.seed}, settings...)
	}
	setup, err := command.Setup(loaded.game.Rules, settings)
	if err != nil {
		return err
	}
	s.adopt(loaded)
	err = s.Game.Start(setup)
	s.beginHistory(setup)
	if err != nil {
		return err
	}
	s.moved(nil)
	return nil
}
