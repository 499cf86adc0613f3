package state

import (
	"slices"

	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Setup is how a game began, and so how it begins again.
type Setup struct {
	Seed      uint64 `json:"seed,string"`
	Encounter string `json:"encounter,omitempty"`
	// Manual has people play every creature and the GM.
	Manual bool `json:"manual,omitempty"`
	// Bot, if named, plays the party in place of people.
	Bot     string    `json:"bot,omitempty"`
	Options []Setting `json:"options,omitempty"`
	Sharing Sharing   `json:"sharing,omitempty"`
	// Party, if set, is there from the start, in place of the one that the game would bring in: see engine.Party.
	Party value.Value `json:"party,omitzero"`
	// Daily is the day whose game this is, if any. Ironman allows no undo, no hint and no GM.
	Daily   string `json:"daily,omitempty"`
	Ironman bool   `json:"ironman,omitempty"`
}

// Sharing says whether several people play, and whether one of them runs the game.
type Sharing string

// The ways to share a table. It is empty for one keyboard.
const (
	WithGM      Sharing = "gm"
	Cooperative Sharing = "cooperative"
)

// Share arranges the table for several people. Once it is so arranged, what the GM has changed since stays.
func (t *Table) Share(sharing Sharing) {
	if t.Sharing == sharing {
		return
	}
	t.Sharing, t.ManualGM = sharing, sharing == WithGM
	t.Rough, t.ManualPace = t.ManualGM, t.ManualGM
}

// SameButForSeed reports whether two games begin alike.
func (s Setup) SameButForSeed(other Setup) bool {
	return s.Encounter == other.Encounter && s.Manual == other.Manual && s.Bot == other.Bot && s.Party.Same(other.Party) &&
		slices.EqualFunc(s.Options, other.Options, func(x, y Setting) bool { return x.Name == y.Name && x.Value.Same(y.Value) })
}

// Setting is a value for a field or an option.
type Setting struct {
	Name  string      `json:"name"`
	Value value.Value `json:"value"`
}

// Flow is where play stands. The next step follows from it alone, so any step may be cut short.
type Flow struct {
	Begun     bool `json:"begun,omitempty"`
	Hub       ID   `json:"hub,omitempty"`
	Encounter ID   `json:"encounter,omitempty"`
	// Outcome is how the encounter has gone so far.
	Outcome string `json:"outcome,omitempty"`

	// What was asked for, and happens once the current step is done.
	Next       string      `json:"next,omitempty"`
	NextFields value.Value `json:"next_fields,omitzero"`
	Leaving    bool        `json:"leaving,omitempty"`
	WantFight  bool        `json:"want_fight,omitempty"`
	Verdict    string      `json:"verdict,omitempty"`
	Restart    bool        `json:"restart,omitempty"`
	// Routed is true when the GM has called the fight won, so that the foes who stand leave as it ends.
	Routed bool `json:"routed,omitempty"`

	Fighting bool `json:"fighting,omitempty"`
	Round    int  `json:"round,omitempty"`
	Order    []ID `json:"order,omitempty"`
	// Played is how many of Order have had their turn this round, the current one included.
	Played int `json:"played,omitempty"`
	// Early lists those who had their turn this round before they changed sides.
	Early   []ID `json:"early,omitempty"`
	Actor   ID   `json:"actor,omitempty"`
	Actions int  `json:"actions,omitempty"`
	// Turns counts every turn begun in the game.
	Turns int `json:"turns,omitempty"`

	// Rest is set while play waits between two scenes.
	Rest *Rest `json:"rest,omitempty"`

	Over string `json:"over,omitempty"`
	Halt *Halt  `json:"halt,omitempty"`
}

// Rest is the scene that will follow a rest. It is never changed in place.
type Rest struct {
	Next   string      `json:"next"`
	Fields value.Value `json:"fields,omitzero"`
}

// Halt is why automatic play has stopped for the GM to decide. It is never changed in place.
type Halt struct {
	Reason text.Text `json:"reason"`
	// Stalled is true when nothing failed, but play went on too long with nobody asked.
	Stalled bool `json:"stalled,omitempty"`
}

// The ways to get dice.
const (
	DiceAuto       = ""
	DiceAsk        = "ask"
	DiceAskPlayers = "players"
)

// Table is what the people at the table have arranged.
type Table struct {
	// Seed is what the random streams start from; /reseed changes it.
	Seed     uint64  `json:"seed,string"`
	ManualGM bool    `json:"manual_gm,omitempty"`
	DiceMode string  `json:"dice,omitempty"`
	Sharing  Sharing `json:"sharing,omitempty"`
	// ManualPace has play rest after each scene.
	ManualPace bool `json:"manual_pace,omitempty"`
	// Rough gives players the health of foes in words.
	Rough bool `json:"rough,omitempty"`
	// Seated holds the ids under which a newcomer is played by a person, whatever its side.
	Seated []string `json:"seated,omitempty"`
	// Automatic says which questions people leave to the machine. Of the entries that apply to one, the last decides.
	Automatic []Automatic `json:"automatic,omitempty"`
	// Improvised is what the GM has made up, oldest first.
	Improvised []Improvised `json:"improvised,omitempty"`
	// Queue holds the faces that the next dice will show.
	Queue []int `json:"queue,omitempty"`
	// Variables are the console's globals, kept from one /lua to the next.
	Variables value.Value `json:"variables,omitzero"`
}

// Automatic turns the machine's answers on or off, for a kind of question and for a creature's id. Either is empty for all.
type Automatic struct {
	Kind string `json:"kind,omitempty"`
	Who  string `json:"who,omitempty"`
	On   bool   `json:"on,omitempty"`
}

// Improvised is a foe, a mark or a story object, as the GM gave it.
type Improvised struct {
	What   string      `json:"what"`
	Name   string      `json:"name"`
	Fields value.Value `json:"fields,omitzero"`
}

// What can be improvised.
const (
	ImprovisedFoe  = "foe"
	ImprovisedMark = "mark"
	ImprovisedItem = "item"
)
