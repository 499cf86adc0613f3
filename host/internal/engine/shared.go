package engine

import (
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
)

// partyHasPlayers reports whether, at a shared table, a person plays anyone who stands in the party.
// A bot that stands in for the leader then leaves the party's choices to them.
func (bt *Bots) partyHasPlayers() bool {
	return bt.World.Table.Sharing != "" && bt.Creatures.anyOn(rules.Party, func(e *state.Entity) bool { return e.Manual && e.Standing() })
}

// forPeople reports whether a person answers a question. With nobody to run the game, a bot takes what only a GM could know of.
func (qs *Questions) forPeople(q *Question) bool {
	if qs.World.Table.Sharing == "" {
		return qs.IsManual(q.Who)
	}
	if e := qs.Entity(q.Who); e != nil && qs.World.Table.Sharing == state.Cooperative && !qs.Secrets.forced &&
		!(&state.Viewer{Marks: state.AudienceOf(e).Members}).Hears(qs.Secrets.current()) {
		return false
	}
	return qs.IsManual(q.Who) || q.Party && qs.Secrets.current() == nil && qs.Bots.partyHasPlayers()
}
