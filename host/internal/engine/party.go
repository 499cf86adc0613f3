package engine

import (
	"slices"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// The steps that bring a party in. Their Value is that of a Party.
const (
	// OpImportParty adds it to the game under way.
	OpImportParty Op = "import_party"
	// OpRestartWith begins the game again with it, in place of the party that the game had dealt.
	OpRestartWith Op = "restart_with"
)

// Party is what goes from one adventure to the next.
type Party struct {
	// Members are creatures as Export gives them.
	Members []value.Value
	// Shared holds the fields of the game that travel with them, by name.
	Shared map[string]value.Value
}

// Value is the party as a step or a setup holds it.
func (p Party) Value() value.Value {
	var shared []value.Pair
	for name, v := range p.Shared {
		shared = append(shared, named(name, v))
	}
	return value.OfMap([]value.Pair{named("members", value.OfList(p.Members)), named("shared", value.OfMap(shared))})
}

// ExportParty is everyone on the party's side, standing or not, with the fields of the game that travel.
func (tr *Transfers) ExportParty() Party {
	party := Party{Shared: map[string]value.Value{}}
	for _, id := range tr.World.Creatures {
		e := tr.Entity(id)
		if e.Side != rules.Party {
			continue
		}
		items := slices.Clone(tr.Export(id).Items())
		for key, is := range map[string]bool{"benched": e.Benched, "unseen": e.Unseen} {
			if is {
				items[0] = value.OfMap(append(slices.Clone(items[0].Pairs()), named(key, value.OfBool(true))))
			}
		}
		party.Members = append(party.Members, value.OfList(items))
	}
	game := tr.Entity(state.GameID)
	for _, field := range game.Def.Layout.Fields {
		if field.Travels {
			party.Shared[field.Name] = game.Base(field.Slot).Without(isEntity)
		}
	}
	return party
}

func isEntity(v value.Value) bool { return v.Type == value.Entity }

// importParty brings in a Party's value. A number that travels adds to whatever this game has gained of it already.
func (tr *Transfers) importParty(party value.Value) (members []value.Value) {
	for _, member := range party.Get("members").Items() {
		members = append(members, value.OfEntity(tr.importCreature(member)))
	}
	for _, pair := range party.Get("shared").Pairs() {
		game, v := tr.Entity(state.GameID), pair.Value.Without(isEntity)
		field := game.Def.Layout.Field(pair.Key.Str())
		if field == nil || v.IsNil() {
			continue // a saved game begins again under rules that have changed
		}
		if field.Numeric() && v.Type == value.Number && !slices.Contains(tr.Rules.Options, field) {
			v.Num += game.Get(field.Slot).Num - game.Def.Values[field.Slot].Num
		}
		tr.Entities.Set(state.GameID, field, v)
	}
	return members
}

func (ed *edits) welcome(party value.Value) {
	members := ed.Transfers.importParty(party)
	ed.Log.Tell(state.GM, text.T("The party arrives: {1}.", "Le groupe arrive : {1}."), value.OfList(members))
}

func (ed *edits) restartWith(party value.Value) {
	w := ed.World
	w.Setup.Party, w.Setup.Seed = party, w.Table.Seed
	w.Flow.Restart, w.Flow.Halt = true, nil
	ed.Log.Tell(state.GM, text.T("The game begins again, with another party.", "La partie reprend du début, avec un autre groupe."))
}
