package session

import (
	"cmp"
	"slices"
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// asCommand changes the keyboard's seat, and shows what that one has missed. It is no input of the game.
func asCommand(r *Request, arguments string) error {
	s := r.Session
	if arguments != "" {
		seat, err := s.Part(command.Unquote(arguments))
		if err != nil && !r.Seat.IsGM() {
			// The list of creatures in the refusal would be the GM's.
			return text.T("There is no such seat. /as gm goes back to the GM's.", "Il n’y a pas de telle place. /comme mj revient à celle du MJ.")
		} else if err != nil {
			return err
		}
		sitAt(r, s.Seats.kept(seat))
	}
	switch r.Seat.Role {
	case Player:
		r.Say(text.T("You are %s. /as gm goes back.", "Vous êtes %s. /comme mj revient au MJ.").F(r.Seat.Name))
	case Watcher:
		r.Say(text.T("You are watching. /as gm goes back.", "Vous regardez la partie. /comme mj revient au MJ."))
	default:
		r.Say(text.T("You are the GM.", "Vous êtes le MJ."))
	}
	return nil
}

// kept is the seat that the keyboard had before for the same part, or else this one from now on.
func (s *Seats) kept(part *Seat) *Seat {
	if part.IsGM() {
		return s.Owner
	}
	for _, earlier := range s.parts {
		if earlier.Role == part.Role && earlier.joined == part.joined && earlier.open == part.open && slices.Equal(earlier.Plays, part.Plays) &&
			(!part.joined || earlier.mark == part.mark) {
			earlier.Name = part.Name
			return earlier
		}
	}
	part.atKeyboard, s.parts = true, append(s.parts, part)
	return part
}

func sitAt(r *Request, seat *Seat) {
	const mostMissed = 12
	s, from := r.Session, r.Seat
	seat.Lang, seat.AtTerminal, s.Seats.Keyboard, r.Seat = from.Lang, from.AtTerminal, seat, seat
	if s.Game == nil || seat == from {
		return
	}
	from.left = s.Game.World.Log
	missed := s.Latest(seat, mostMissed)
	if seat.left != nil {
		missed, _ = s.Since(seat, seat.left)
	}
	r.quote(missed[max(len(missed)-mostMissed, 0):])
	r.reply.ShowStatus = true
}

func claimCommand(r *Request, arguments string) error {
	s := r.Session
	if r.Seat.Role == Owner && s.sharing != "" {
		id, err := oneCreature(s.Game, arguments)
		if err != nil {
			return err
		} else if e := s.Game.Entity(id); s.Seats.free(s.Game.World, e) {
			if err := joinCommand(r, e.Label().In(r.Seat.Lang)); err != nil {
				return err
			}
		}
	}
	player := s.Seats.Player(r.Seat.Name)
	if !r.Seat.joined || player == nil {
		return text.T("/claim is for a player who has joined a shared table. At this keyboard, type /as and the name.",
			"/incarner sert à qui a rejoint une table partagée. À ce clavier, tapez /comme et le nom.")
	}
	id, err := oneCreature(r.known().Game(), arguments)
	if err != nil {
		return err
	}
	e := s.Game.Entity(id)
	if holder := s.Seats.holder(s.Game.World, e); holder != nil && holder != player {
		return Forbid(text.T("%s is played by %s.", "C’est %[2]s qui joue %[1]s.").F(e.Label(), holder.Name))
	} else if holder == nil && !s.Seats.claimable(s.Game.World, e) {
		return Forbid(text.T("%s is not of the party: the GM can give you that part.", "%s n’est pas du groupe : c’est au MJ de vous confier ce rôle.").F(e.Label()))
	}
	return seatPlayer(r, player, e)
}

func seatCommand(r *Request, arguments string) error {
	s := r.Session
	words, err := command.Split(arguments)
	if err != nil || len(words) < 2 {
		return cmp.Or(err, command.ErrUsage)
	}
	for count := len(words) - 1; count > 0; count-- {
		player, nobody := s.Seats.Player(engine.JoinWords(words[:count])), text.Among(engine.JoinWords(words[:count]), "gm", "mj", "nobody", "personne")
		if player == nil && !nobody {
			continue
		}
		id, err := oneCreature(s.Game, engine.JoinWords(words[count:]))
		if err != nil {
			return err
		}
		return seatPlayer(r, player, s.Game.Entity(id))
	}
	return s.Seats.UnknownPlayer(words[0].Text)
}

// UnknownPlayer is the refusal for a name that no player has.
func (s *Seats) UnknownPlayer(name string) error {
	var names []string
	for _, p := range s.Players {
		names = append(names, p.Name)
	}
	return text.T("No player is called %q.%s /seats lists them.", "Personne ne s’appelle « %s ».%s /places en donne la liste.").F(text.Clip(name), text.Suggest(name, names))
}

// seatPlayer gives a creature to a player, or to nobody, and takes it from the machine if need be.
func seatPlayer(r *Request, player *Seat, e *state.Entity) error {
	step := engine.Step{Op: engine.OpControl, Who: e.ID, Value: value.OfBool(true)}
	// A kind's usual id is a part that one foe after another fills, and its player plays them all.
	if e.Side == rules.Foes && e.Name == e.Def.Kind.UsualID {
		step.Name = e.Name
	}
	if player != nil && (!e.Manual || step.Name != "") {
		if err := playStep(r, step); err != nil {
			return err
		}
	}
	r.Session.Seats.give(player, e.Name)
	if player == nil {
		r.Say(text.T("Nobody has claimed %s now.", "Plus personne ne joue %s.").F(e.Label()))
	} else {
		r.Say(text.T("%s now plays %s.", "%s joue désormais %s.").F(player.Name, e.Label()))
		tellOfAutomatic(r, []engine.ID{e.ID})
	}
	if player != nil && r.Seat.joined && r.Seat.Name == player.Name {
		r.Seat.Plays = player.Plays
	}
	r.Session.changed()
	r.reply.ShowStatus = true
	return nil
}

func seatsCommand(r *Request, _ string) error {
	s, table := r.Session, Table{}
	for _, p := range s.Seats.Players {
		table.add(text.Plain(p.Name), cmp.Or(text.Plain(strings.Join(p.Plays, ", ")), text.T("no creature yet", "pas encore de créature")))
	}
	if table.Rows == nil {
		r.Say(text.T("No player has joined.", "Personne n’a rejoint la table."))
	} else {
		r.show(table)
	}
	return nil
}
