package server

import (
	"errors"
	"slices"
	"strings"

	"rulehost/host"
)

// QRStyle is the style of a line that holds a QR code, as rows of 0 and 1.
const QRStyle = "qr"

func (s *Server) handleCommands() {
	s.session.Handle("share", nil)
	s.session.Handle("links", s.links)
	s.session.Handle("invite", s.invite)
	s.session.Handle("kick", s.kick)
	s.session.Handle("lock", s.lock)
}

func note(text string) host.Line { return host.Line{Text: text, Style: "note"} }

// showLink has a QR code for the owner, whose screen the players can scan.
func (s *Server) showLink(to *host.Seat, link string) []host.Line {
	lines := []host.Line{{Text: link, Style: "block"}}
	if to.Role() == "owner" && !s.address.local {
		lines = slices.Insert(lines, 0, host.Line{Text: strings.Join(qrRows(link), "\n"), Style: QRStyle})
	}
	return lines
}

// Welcome has the players' link, and no other, since they will be looking at the screen. It is called inside Do.
func (s *Server) Welcome(to *host.Seat) []host.Line {
	w := words(to.Lang())
	lead := w.say("Players join here. /links has the other links.", "Les joueurs entrent ici. /liens donne les autres liens.")
	if s.address.local {
		lead = w.say("Players join here, from this machine only: for phones, serve with --lan. /links has the other links.",
			"Les joueurs entrent ici, depuis cette machine seulement : pour des téléphones, ajoutez --lan. /liens donne les autres liens.")
	}
	lines := s.showLink(to, s.Invitation().Links[joinRole])
	return slices.Insert(lines, len(lines)-1, note(lead))
}

func (s *Server) links(from *host.Seat, arguments string) ([]host.Line, error) {
	w := words(from.Lang())
	var lines []host.Line
	switch host.Fold(arguments) {
	case "gm", "mj":
		return append([]host.Line{note(w.say("The GM's link shows every secret:", "Le lien du MJ montre tous les secrets :"))}, s.showLink(from, s.Invitation().Links[gmRole])...), nil
	case "new", "nouveaux":
		for _, role := range []string{joinRole, watchRole} {
			s.keys.revoke(s.record.Keys[role])
			s.record.Keys[role] = newKey()
			s.keys.add(s.record.Keys[role], role, nil)
		}
		s.revision++
		lines = append(lines, note(w.say("The old links no longer work. Those who have joined stay.", "Les anciens liens ne fonctionnent plus. Ceux qui sont à table y restent.")))
	case "", joinRole, watchRole:
	default:
		return nil, errors.New(w.say("Usage: /links [gm|new]", "Usage : /liens [mj|nouveaux]"))
	}
	links := s.Invitation().Links
	return slices.Concat(lines, []host.Line{note(w.say("To watch:", "Pour regarder :")), {Text: links[watchRole], Style: "block"},
		note(w.say("To play (/links gm shows the GM's):", "Pour jouer (/liens mj montre celui du MJ) :"))}, s.showLink(from, links[joinRole])), nil
}

func (s *Server) playerNamed(from *host.Seat, command, name string) (*host.Seat, error) {
	if name = strings.Trim(name, `"`); name == "" {
		return nil, errors.New(words(from.Lang()).say("Usage: /%s PLAYER", "Usage : /%s JOUEUR", command))
	}
	return s.session.Player(name, from.Lang())
}

func (s *Server) invite(from *host.Seat, name string) ([]host.Line, error) {
	player, err := s.playerNamed(from, "invite", name)
	if err != nil {
		return nil, err
	}
	key := newKey()
	s.admit(player, key)
	s.revision++
	lead := note(words(from.Lang()).say("This link is %s's alone, and the old one no longer works:", "Ce lien est pour %s seulement, et l’ancien ne fonctionne plus :", player.Name()))
	return append([]host.Line{lead}, s.showLink(from, s.link(playerRole, key))...), nil
}

func (s *Server) kick(from *host.Seat, name string) ([]host.Line, error) {
	player, err := s.playerNamed(from, "kick", name)
	if err != nil {
		return nil, err
	}
	name = player.Name()
	s.keys.revoke(s.record.PlayerKeys[name])
	delete(s.record.PlayerKeys, name)
	delete(s.guests.players, name)
	player.Leave()
	return []host.Line{note(words(from.Lang()).say("%s has left the table. /lock or /links new keeps them out.",
		"%s a quitté la table. /verrouiller ou /liens new l’empêche de revenir.", name))}, nil
}

func (s *Server) lock(from *host.Seat, arguments string) ([]host.Line, error) {
	w := words(from.Lang())
	locked, known := map[string]bool{"": !s.record.Locked, "on": true, "oui": true, "off": false, "non": false}[host.Fold(arguments)]
	if !known {
		return nil, errors.New(w.say("Usage: /lock [on|off]", "Usage : /verrouiller [oui|non]"))
	}
	s.revision++
	if s.record.Locked = locked; locked {
		return []host.Line{note(w.say("Nobody else can join. /lock again opens the table.", "Plus personne ne peut entrer. Un nouveau /verrouiller rouvre la table."))}, nil
	}
	return []host.Line{note(w.say("Players can join again.", "Les joueurs peuvent de nouveau entrer."))}, nil
}
