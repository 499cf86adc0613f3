package session

import (
	"crypto/rand"
	"encoding/binary"
	"strconv"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/save"
	"rulehost/host/internal/state"
	"rulehost/host/internal/storage"
	"rulehost/host/internal/text"
)

// Share arranges the table for several people, from its next game on and in the one under way, whose dice are
// given a seed too long to be found from them, unless one was asked for.
func (s *Session) Share(sharing state.Sharing) error {
	if sharing == state.WithGM && s.isIronman() {
		return ironmanRefusal("/share gm")
	}
	s.sharing = sharing
	s.changed()
	if s.Game == nil || s.Game.World.Table.Sharing == sharing {
		return nil
	}
	step := engine.Step{Op: engine.OpShare, Name: string(sharing)}
	if s.seed == "" && s.Game.World.Setup.Daily == "" {
		step.Text = longSeed()
	}
	return playStep(&Request{Session: s, Seat: s.Seats.Owner, line: "/share"}, step)
}

// Sharing is how the table is shared.
func (s *Session) Sharing() state.Sharing { return s.sharing }

// Version changes whenever what some seat is shown may have.
func (s *Session) Version() int { return s.version }

func longSeed() string {
	var raw [8]byte
	_, _ = rand.Read(raw[:]) // it never fails
	return strconv.FormatUint(binary.LittleEndian.Uint64(raw[:])|1<<63, 10)
}

// claimable reports whether a player may /claim a creature. With no GM to hand it over, that goes for a foe's usual part too.
func (s *Seats) claimable(w *state.World, e *state.Entity) bool {
	duellist := w.Table.Sharing == state.Cooperative && !e.Unseen && e.Name == e.Def.Kind.UsualID && s.holder(w, e) == nil
	return duellist || s.free(w, e)
}

// Claimable lists the ids of the creatures that a player may /claim.
func (s *Session) Claimable() (ids []string) {
	if s.Game == nil {
		return nil
	}
	for _, id := range s.Game.World.Creatures {
		if e := s.Game.Entity(id); s.Seats.claimable(s.Game.World, e) {
			ids = append(ids, e.Name)
		}
	}
	return ids
}

func joinCommand(r *Request, arguments string) error {
	s := r.Session
	if arguments == "" {
		return command.ErrUsage
	}
	player, err := s.Join(command.Unquote(arguments), r.Seat.Lang)
	if err != nil {
		return err
	}
	part := &Seat{Role: Player}
	part.mirror(player)
	sitAt(r, s.Seats.kept(part))
	r.Say(text.T("You are %s. /as gm goes back.", "Vous êtes %s. /comme mj revient au MJ.").F(player.Name))
	return nil
}

// controlCommand lets players, where nobody runs the game, have a bot stand in for one of them.
func controlCommand(r *Request, arguments string) error {
	step, err := command.Control(r.known().Game(), arguments)
	if err != nil {
		return err
	}
	w := r.Session.Game.World
	if e := w.Entity(step.Who); !r.Seat.IsGM() && (e == nil || e.Side == rules.Foes && r.Session.Seats.holder(w, e) == nil) {
		return Forbid(text.T("A player can hand over only what players play.", "Un joueur ne peut confier que ce que jouent les joueurs."))
	}
	if err = playStep(r, step); err == nil && !r.Seat.IsGM() {
		r.Say(text.T("Done: /control %s manual or auto changes that again.", "C’est fait : /controle %s manual ou auto le change de nouveau.").F(w.Entity(step.Who).Word()))
	}
	return err
}

// mustHaveRoomToTalk bounds a player's talk while one question waits, since the waiting step goes through all of it again each time.
func mustHaveRoomToTalk(r *Request, step engine.Step) error {
	const most = 100
	pending := r.Session.Game.Point().Pending
	if pending == nil || r.Seat.IsGM() {
		return nil
	}
	said := 0
	for _, input := range pending.Inputs {
		if input.Edit != nil && input.Edit.IsAside() && input.Edit.Name == step.Name {
			said++
		}
	}
	if said >= most {
		return text.T("You have said plenty: let the question be answered first.", "Vous avez assez parlé : laissez d’abord répondre à la question.")
	}
	return nil
}

// Checkpoint is what it takes to reopen a shared table: its automatic save, and its players with what they were choosing.
type Checkpoint struct {
	Save    string        `json:"save,omitempty"`
	Players []savedPlayer `json:"players,omitempty"`
	Gone    []string      `json:"gone,omitempty"`
	Rewinds int           `json:"rewinds"`
	// Name is the one that /save uses.
	Name string `json:"name,omitempty"`
}

type savedPlayer struct {
	Name   string         `json:"name"`
	Mark   string         `json:"mark"`
	Plays  []string       `json:"plays,omitempty"`
	Lang   string         `json:"lang"`
	Drafts int            `json:"drafts,omitempty"`
	Step   *engine.Step   `json:"draft,omitempty"`
	Inputs []engine.Input `json:"answers,omitempty"`
	Actor  string         `json:"actor,omitempty"`
	Lines  []string       `json:"lines,omitempty"`
}

// Checkpoint saves the game if it has not been yet. The error is that of the latest automatic save.
func (s *Session) Checkpoint() (Checkpoint, error) {
	if s.Game != nil && s.keeper.auto == nil {
		s.keeper.saved = -1
		autosave(&Request{Session: s, Seat: &Seat{Role: Watcher}})
	}
	point := Checkpoint{Gone: s.Seats.gone, Rewinds: s.rewinds, Name: s.keeper.name}
	if s.keeper.auto != nil {
		point.Save = s.keeper.auto.Name
	}
	for _, p := range s.Seats.Players {
		saved := savedPlayer{Name: p.Name, Mark: p.mark, Plays: p.Plays, Lang: p.Lang.String(), Drafts: p.drafts}
		if d := p.draft; d != nil {
			saved.Step, saved.Inputs, saved.Actor, saved.Lines = &d.step, d.inputs, d.actor, d.lines
		}
		point.Players = append(point.Players, saved)
	}
	if !s.keeper.failure.Empty() {
		return point, s.keeper.failure
	}
	return point, nil
}

// Reseat puts the players of a checkpoint back, once its save is loaded. It gives the labels of the latest inputs.
func (s *Session) Reseat(point Checkpoint) (labels []string) {
	s.Seats.Players, s.Seats.gone, s.rewinds, s.keeper.name = nil, point.Gone, point.Rewinds, point.Name
	for _, saved := range point.Players[:min(len(point.Players), MaxPlayers)] {
		seat := &Seat{Role: Player, Name: text.Safe(saved.Name), mark: saved.Mark, Plays: saved.Plays, drafts: saved.Drafts, joined: true, open: true}
		if seat.Lang, _ = text.ParseLang(saved.Lang); saved.Step != nil {
			seat.draft = &draft{step: *saved.Step, inputs: saved.Inputs, actor: saved.Actor, lines: saved.Lines}
		}
		s.Seats.Players = append(s.Seats.Players, seat)
	}
	if s.changed(); s.Game == nil {
		return nil
	}
	entries, _ := s.history.journal.Entries() // it was read once already
	for _, entry := range entries {
		if entry.Label != "" {
			labels = append(labels, entry.Label)
		}
	}
	return labels
}

// SaveTo writes the game elsewhere than in the session's own files.
func (s *Session) SaveTo(files storage.Files, path string) error {
	if s.Game == nil {
		return errNoGame
	}
	_, err := new(save.Writer).Write(files, path, toSave(s))
	return err
}

// LastLabel is that of the journal's latest entry.
func (s *Session) LastLabel() string { return s.history.label }
