package host

import (
	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/session"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/view"
)

// Place is a point in a game's log.
type Place struct{ log *state.Entry }

// mostLines is how much of its log a seat is given at once.
const mostLines = 200

// Here is the end of the log.
func (s *Session) Here() *Place {
	if s.table.Game == nil {
		return &Place{}
	}
	return &Place{s.table.Game.World.Log}
}

// Look is where things stand for the seat, with what its log has gained after a place. It gives the last 200 lines
// instead, and reports true, if the place is nil, if more than that are new, or if some that the seat had are gone.
func (s *Seat) Look(after *Place) (reply Reply, anew bool) {
	table := s.session.table
	var lines []view.Line
	if anew = after == nil; !anew {
		lines, anew = table.Since(s.seat(), after.log)
	}
	if anew = anew || len(lines) > mostLines; anew {
		lines = table.Latest(s.seat(), mostLines)
	}
	var from session.Reply
	for _, line := range lines {
		from.Lines = append(from.Lines, session.Line{Line: line})
	}
	return s.reply(from), anew
}

// SetLang is /lang.
func (s *Seat) SetLang(lang string) { s.seat().Lang, _ = language(lang) }

// Table is how a table is arranged, as one seat knows it.
type Table struct {
	Game Game
	// GM is true when a person runs the game, Resting between two scenes, and Rough under /show rough.
	GM, Resting, Rough bool
	// Pace is "manual" or "auto".
	Pace    string
	Players []Player
	// Free has the ids of the creatures that /claim would take.
	Free []string
	// Notes are the GM's, on this scene.
	Notes []string
	// Offers are the options that the seat may choose before the first move, with /option.
	Offers []Offer
	// Ironman is true when the game has no undo, no hint and no GM.
	Ironman bool
}

// Offer is an option with its present value, and the values that it can take.
type Offer struct {
	ID     string   `json:"id"`
	Name   string   `json:"name"`
	Value  string   `json:"value"`
	Values []string `json:"values"`
}

// Player is someone who has joined, with the ids of their creatures that the seat can see.
type Player struct {
	Name  string   `json:"name"`
	Plays []string `json:"plays"`
}

// Table is how the table is arranged.
func (s *Seat) Table() Table {
	table, w := s.session.table, s.wording()
	known, arranged := table.View(s.seat()), Table{GM: table.Sharing() == state.WithGM, Pace: "auto", Free: table.Claimable()}
	for _, p := range table.Seats.Players {
		player := Player{Name: p.Name, Plays: []string{}}
		for _, id := range p.Plays {
			if known != nil && known.Game().World.Find(id) != nil {
				player.Plays = append(player.Plays, id)
			}
		}
		arranged.Players = append(arranged.Players, player)
	}
	if known == nil {
		return arranged
	}
	g := known.Game()
	arranged.Game = Game{ID: text.Safe(g.Rules.ID), Name: w.in(g.Rules.Name), Text: w.in(g.Rules.Text)}
	if arranged.Resting, arranged.Rough = g.World.Flow.Rest != nil, g.World.Table.Rough; g.World.Table.ManualPace {
		arranged.Pace = "manual"
	}
	arranged.Ironman = g.World.Setup.Ironman
	for _, offer := range table.Offers(s.seat()) {
		option := offer.Option
		arranged.Offers = append(arranged.Offers, Offer{ID: text.Safe(option.Name), Name: w.in(engine.FieldLabel(option)), Value: text.Safe(offer.Value), Values: safeWords(option.Values)})
	}
	if s.seat().IsGM() {
		for _, memo := range table.Memos() {
			arranged.Notes = append(arranged.Notes, w.in(memo.Text))
		}
	}
	return arranged
}

// Definitions lists those of a kind, or of "creature" or "thing", that the seat may know. Each ID is KIND:ID.
func (s *Seat) Definitions(kind string) (all []Option) {
	known, w := s.session.table.View(s.seat()), s.wording()
	if known == nil {
		return nil
	}
	for _, def := range known.Catalogue().Definitions(kind) {
		if option := (Option{ID: def.String(), Label: w.in(def.Name())}); !def.Hidden() {
			if known.KnowsDefault(def, def.Layout.Fields[rules.SlotText]) {
				option.Text = w.in(def.Text())
			}
			all = append(all, option)
		}
	}
	return all
}
