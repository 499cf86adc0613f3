package session

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/view"
)

// Role is what a seat may do. Each may do all that the later ones may.
type Role int

// The roles.
const (
	// Owner is the keyboard that started the program: a GM who can also name files.
	Owner Role = iota
	GM
	Player
	Watcher
)

// Seat is one person's place at the table.
type Seat struct {
	Role Role
	// Name is a player's, and Plays the ids of their creatures.
	Name  string
	Plays []string
	Lang  text.Lang
	// joined is true for a player who is a person of their own, rather than a part that the owner takes with /as.
	joined bool
	// mark stands for such a player in an audience.
	mark string
	// Label, if set, goes in the journal with whatever the seat's next line plays.
	Label string
	// AtTerminal is true while the seat's lines are typed at a terminal.
	AtTerminal bool
	// open lets them also play the party's members that nobody has claimed.
	open bool
	// atKeyboard is true for the seats that the owner's keyboard takes.
	atKeyboard bool

	draft *draft
	// drafts counts those that were begun, so that no two have the same question ids.
	drafts int
	// code holds the lines of a /lua that is not complete yet, and secretCode says that it began under /secret.
	code       []string
	secretCode bool
	// left is the end of the log when the keyboard last left this seat.
	left *state.Entry
	// seen and prompt are good for one version of the session.
	seen   *view.View
	prompt *prompt
	seenAt int
}

// mirror makes the seat see and play what a player does.
func (s *Seat) mirror(player *Seat) {
	s.Name, s.Plays, s.mark, s.joined, s.open = player.Name, player.Plays, player.mark, true, true
}

// Copy is a seat like this one, which can be looked through without changing it.
func (s *Seat) Copy() *Seat {
	other := *s
	if other.seen, other.prompt = nil, nil; s.draft != nil {
		other.draft = new(*s.draft)
	}
	return &other
}

// IsGM reports whether the seat sees everything.
func (s *Seat) IsGM() bool { return s.Role <= GM }

// Cancel drops Lua that was being typed over several lines.
func (s *Seat) Cancel() { s.code = nil }

func (s *Seat) viewer(w *state.World) *state.Viewer {
	if s.IsGM() {
		return nil
	}
	viewer := &state.Viewer{}
	if s.joined {
		viewer.Marks = []string{s.mark}
	}
	for _, id := range s.Plays {
		if e := w.Find(id); e != nil {
			viewer.Marks = append(viewer.Marks, e.Mark())
		}
	}
	return viewer
}

// Seats is who is at the table.
type Seats struct {
	// Owner is the owner as a GM, and Keyboard the seat that /as has given the owner's keyboard.
	Owner, Keyboard *Seat
	// Players are those who have joined, in order.
	Players []*Seat
	// parts are the seats that were taken with /as, which keep their drafts.
	parts []*Seat
	// gone names the players who have left, whose whispers are not for a newcomer of the same name.
	gone []string
}

func newSeats(lang text.Lang) Seats {
	owner := &Seat{Role: Owner, Lang: lang, atKeyboard: true}
	return Seats{Owner: owner, Keyboard: owner}
}

// MaxPlayers is how many may join a table.
const MaxPlayers = 32

// Join seats a new player, who has no creature yet.
func (s *Session) Join(name string, lang text.Lang) (*Seat, error) {
	const longest = 24
	name = strings.Join(strings.Fields(text.Safe(name)), " ")
	switch {
	case !strings.ContainsFunc(name, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) || utf8.RuneCountInString(name) > longest:
		return nil, text.T("A name has a letter or a digit, and %d characters at most.", "Un nom compte une lettre ou un chiffre, et au plus %d caractères.").F(longest)
	case s.Seats.Player(name) != nil || command.IsGM(name) || isWatcher(name) || isParty(name):
		return nil, Forbid(text.T("The name %q is taken: pick another.", "Le nom « %s » est pris : choisissez-en un autre.").F(name))
	case len(s.Seats.Players) >= MaxPlayers:
		return nil, Forbid(text.T("The table is full: it has %d players at most.", "La table est complète : elle compte au plus %d joueurs.").F(MaxPlayers))
	}
	namesakes := len(slices.DeleteFunc(slices.Clone(s.Seats.gone), func(other string) bool { return other != name }))
	seat := &Seat{Role: Player, Name: name, Lang: lang, joined: true, open: true, mark: state.PlayerMark(name, namesakes)}
	s.Seats.Players = append(s.Seats.Players, seat)
	s.changed()
	return seat, nil
}

// Leave takes a player from the table. Their creatures are free again, and the seat can only watch.
func (s *Session) Leave(seat *Seat) {
	s.Seats.Players = slices.DeleteFunc(s.Seats.Players, func(other *Seat) bool { return other == seat })
	s.Seats.gone = append(s.Seats.gone, seat.Name)
	if s.Seats.Keyboard.mark == seat.mark {
		s.Seats.Keyboard = s.Seats.Owner
	}
	*seat = Seat{Role: Watcher, Lang: seat.Lang}
	s.changed()
}

// Player finds one who has joined by name, or gives nil.
func (s *Seats) Player(name string) *Seat {
	if i := slices.IndexFunc(s.Players, func(p *Seat) bool { return text.Among(name, p.Name) }); i >= 0 {
		return s.Players[i]
	}
	return nil
}

// holder is the player who has claimed a creature, or the one that summoned it, or nil.
func (s *Seats) holder(w *state.World, e *state.Entity) *Seat {
	if i := slices.IndexFunc(s.Players, func(p *Seat) bool { return p.viewer(w).Owns(e) }); i >= 0 {
		return s.Players[i]
	}
	return nil
}

// free reports whether any player may play a creature.
func (s *Seats) free(w *state.World, e *state.Entity) bool {
	nobodyElses := e.Manual && (e.Side != rules.Foes || w.Table.Sharing == state.Cooperative)
	return !e.Unseen && (e.Side == rules.Party || nobodyElses) && s.holder(w, e) == nil
}

// plays reports whether a player may act and answer for a creature, which may be nil.
func (s *Seats) plays(seat *Seat, w *state.World, e *state.Entity) bool {
	return e != nil && seat.Role == Player && (seat.viewer(w).Owns(e) || seat.open && s.free(w, e))
}

// give has one player alone play a creature, or with nil, none.
func (s *Seats) give(seat *Seat, id string) {
	for _, p := range s.Players {
		p.Plays = slices.DeleteFunc(slices.Clone(p.Plays), func(other string) bool { return other == id })
	}
	if seat != nil {
		seat.Plays = append(seat.Plays, id)
	}
	for _, part := range s.parts {
		if player := s.Player(part.Name); part.joined && player != nil {
			part.Plays = player.Plays
		}
	}
}

// follow keeps each seat with its creatures as the game goes from one position, nil for a new game, to another.
// An unseen foe may change its id to make way, and one that takes a free id is no business of whoever played that id before.
func (s *Seats) follow(earlier, now *state.World) {
	for _, seat := range slices.Concat(s.Players, s.parts) {
		var plays []string
		for _, id := range seat.Plays {
			if same := stillIn(earlier, now, id); same != nil {
				plays = append(plays, same.Name)
			} else if heir := now.Find(id); heir == nil || !heir.Unseen || heir.Side != rules.Foes {
				plays = append(plays, id)
			}
		}
		if wholeParty := seat.open && !seat.joined; wholeParty {
			plays = partyIn(now)
		}
		seat.Plays = plays
	}
}

func partyIn(w *state.World) (ids []string) {
	for _, id := range w.Creatures {
		if e := w.Entity(id); e.Side == rules.Party {
			ids = append(ids, e.Name)
		}
	}
	return ids
}

// stillIn is the creature that had an id in the earlier position, as it is now, or nil.
func stillIn(earlier, now *state.World, id string) *state.Entity {
	if earlier == nil || earlier.Find(id) == nil {
		return nil
	}
	was := earlier.Find(id)
	if e := now.Entity(was.ID); e != nil && e.Arrival == was.Arrival && e.Def.String() == was.Def.String() {
		return e
	}
	return nil
}

func isWatcher(word string) bool { return text.Among(word, "watcher", "spectateur") }

func isParty(word string) bool { return text.Among(word, "party", "groupe") }

// Part is a new seat as /as names it: "gm", "watcher", "party", a player who has joined, or creatures with commas between.
func (s *Session) Part(who string) (*Seat, error) {
	seat := &Seat{Role: Player, Lang: s.Seats.Keyboard.Lang}
	creature := s.Game != nil && engine.Exact(command.Creatures(s.Game), who) >= 0
	switch player := s.Seats.Player(who); {
	case command.IsGM(who):
		seat.Role = GM
	case isWatcher(who) && !creature:
		seat.Role = Watcher
	case player != nil && !creature:
		seat.mirror(player)
	case s.Game == nil:
		return nil, errNoGame
	case isParty(who) && !creature:
		seat.Name, seat.Plays, seat.open = text.T("Party", "Groupe").In(seat.Lang), partyIn(s.Game.World), true
	default:
		return seat, castPart(s, seat, who, creature)
	}
	return seat, nil
}

// castPart gives a seat the creatures that are named. If someone plays the one that is, the seat is like theirs.
func castPart(s *Session, seat *Seat, who string, whole bool) error {
	names, labels := strings.Split(who, ","), []string{}
	if whole {
		names = []string{who}
	}
	for _, name := range names {
		id, err := oneCreature(s.Game, name)
		if err != nil {
			return err
		}
		e := s.Game.Entity(id)
		if player := s.Seats.holder(s.Game.World, e); player != nil && len(names) == 1 {
			seat.mirror(player)
			return nil
		}
		seat.Plays, labels = append(seat.Plays, e.Name), append(labels, e.Label().In(seat.Lang))
	}
	seat.Name = strings.Join(labels, " & ")
	return nil
}

// oneCreature reads a name with nothing after it.
func oneCreature(g *engine.Game, typed string) (engine.ID, error) {
	if typed = command.Unquote(typed); typed == "" {
		return 0, command.ErrUsage
	}
	id, _, err := command.Creature(g, []engine.Word{{Text: typed}})
	return id, err
}
