package server

import (
	"net/http"
	"slices"

	"rulehost/host"
	"rulehost/repl/internal/wire"
)

// getMenu lists the moves that one creature could play now. Between fights a seat is shown a single menu, however many it plays.
func (s *Server) getMenu(c *call) {
	who := c.URL.Query().Get("who")
	var alone *host.Seat
	moves := []wire.Game{}
	if !c.do(func() {
		asking := s.guestOf(c).seat
		if c.pass.role != gmRole && !slices.Contains(asking.Plays(), who) {
			return
		}
		if alone, _ = s.session.Seat(who); alone == nil {
			return
		}
		alone.SetLang(asking.Lang())
		if reply, _ := alone.Look(s.session.Here()); reply.Ask != nil && reply.Ask.Who == who {
			for _, option := range reply.Ask.Options {
				moves = append(moves, wire.Game{ID: option.ID, Name: option.Label, Text: option.Text})
			}
		}
	}) {
		return
	} else if alone == nil {
		c.refuse(http.StatusForbidden, "You do not play %q.", "Vous ne jouez pas « %s ».", who)
		return
	}
	c.reply(encode(moves))
}
