package host

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"

	"rulehost/host/internal/session"
	"rulehost/host/internal/state"
)

// What a program needs to serve one table to several people. Package repl does that over HTTP.

// Share is Config.Sharing for a table that is open already. From then on the game is saved after every command.
func (s *Session) Share(sharing string) error {
	if sharing != string(state.WithGM) && sharing != string(state.Cooperative) {
		return fmt.Errorf(`a table is shared as "gm" or "cooperative", not %q`, sharing)
	}
	s.table.Autosave = true
	return localise(s.table.Share(state.Sharing(sharing)), s.table.Seats.Owner.Lang)
}

// Version changes whenever what some seat is shown may have. It counts secrets too, so no player may be told it.
func (s *Session) Version() int { return s.table.Version() }

// NewGM is a new seat for a GM who is not the owner.
func (s *Session) NewGM() *Seat {
	return &Seat{s, &session.Seat{Role: session.GM, Lang: s.table.Seats.Owner.Lang}}
}

// NewWatcher is a new seat for someone who only looks.
func (s *Session) NewWatcher() *Seat {
	return &Seat{s, &session.Seat{Role: session.Watcher, Lang: s.table.Seats.Owner.Lang}}
}

// Mirror is a new seat that is shown what this one is now, its draft included.
func (s *Seat) Mirror() *Seat { return &Seat{s.session, s.seat().Copy()} }

// Players lists those who have joined.
func (s *Session) Players() (seats []*Seat) {
	for _, player := range s.table.Seats.Players {
		seats = append(seats, &Seat{s, player})
	}
	return seats
}

// Player finds one of them by name. Its error is in a language.
func (s *Session) Player(name, lang string) (*Seat, error) {
	if player := s.table.Seats.Player(name); player != nil {
		return &Seat{s, player}, nil
	}
	parsed, _ := language(lang)
	return nil, localise(s.table.Seats.UnknownPlayer(name), parsed)
}

// Leave takes a player from the table. What they played is free again.
func (s *Seat) Leave() {
	if slices.Contains(s.session.table.Seats.Players, s.fixed) {
		s.session.table.Leave(s.fixed)
	}
}

// Handle has a function carry out one of the commands that are about serving: share, links, invite, kick or lock.
// Until then, or with nil, the command is not offered. Lines of the style "note" are prose, and others are shown as they are.
func (s *Session) Handle(command string, run func(from *Seat, arguments string) ([]Line, error)) {
	if s.table.Handlers == nil {
		s.table.Handlers = map[string]func(*session.Request, string) error{}
	}
	if delete(s.table.Handlers, command); run == nil {
		return
	}
	s.table.Handlers[command] = func(r *session.Request, arguments string) error {
		lines, err := run(&Seat{s, r.Seat}, arguments)
		for _, line := range lines {
			r.Print(state.Style(line.Style), line.Text)
		}
		return err
	}
}

// Label has the next line that the seat sends noted in the save under a name, which Reseat gives back.
func (s *Seat) Label(label string) { s.seat().Label = label }

// Journaled reports whether the latest line with a label was one that the save notes, as any move is.
func (s *Seat) Journaled(label string) bool { return s.session.table.LastLabel() == label }

// Checkpoint gives the name of the game's automatic save, for Config.Load, and the players with what they play, for Reseat.
// The error is that of the latest automatic save.
func (s *Session) Checkpoint() (save string, players json.RawMessage, err error) {
	point, err := s.table.Checkpoint()
	players, unencoded := json.Marshal(point)
	return point.Save, players, localise(cmp.Or(err, unencoded), s.table.Seats.Owner.Lang)
}

// Reseat puts back the players of a Checkpoint, and gives the labels of the lines that the loaded game has played.
func (s *Session) Reseat(players json.RawMessage) (labels []string, err error) {
	var point session.Checkpoint
	if err := json.Unmarshal(players, &point); err != nil {
		return nil, err
	}
	return s.table.Reseat(point), nil
}

// Notices takes what the GM has yet to be told of others' lines, such as a script's error. They are otherwise in the GM's next Reply.
func (s *Session) Notices(lang string) []Entry {
	parsed, _ := language(lang)
	var reply Reply
	wording{parsed}.complete(&reply, session.Reply{Lines: s.table.Notices()})
	return reply.Entries
}

// SaveFile is the game as /save would write it. It holds every secret.
func (s *Session) SaveFile() ([]byte, error) {
	store := new(MemoryStore)
	if err := s.table.SaveTo(Config{Store: store, Files: store}.storage(), storeRoot+"/game.json"); err != nil {
		return nil, localise(err, s.table.Seats.Owner.Lang)
	}
	return fs.ReadFile(store, "game.json")
}

// Recap is what /recap writes: the evening as everyone saw it, in Markdown and in the seat's language.
func (s *Seat) Recap() (string, error) {
	recap, err := s.session.table.Recap(s.seat().Lang)
	return recap, localise(err, s.seat().Lang)
}
