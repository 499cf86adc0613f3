package session

import (
	"slices"
	"strings"

	"rulehost/host/internal/command"
	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/view"
)

// signed is an edit that bears the name of the player who makes it.
func signed(read command.Edit) func(*Request, string) error {
	return func(r *Request, arguments string) error {
		step, err := read(r.known().Game(), arguments)
		if err != nil {
			return err
		}
		step.Name = r.Seat.Name
		return playStep(r, step)
	}
}

func whisperCommand(r *Request, arguments string) error {
	// A name may have several words, and what follows it is kept as it was typed.
	const longestName = 8
	var to text.Text
	var members []string
	var words string
	for rest, count := arguments, 0; rest != "" && count < longestName; count++ {
		_, rest = command.Head(rest)
		if named, marks, err := hearers(r, arguments[:len(arguments)-len(rest)], true); err == nil && rest != "" {
			to, members, words = named, marks, rest
		}
	}
	if first, rest := command.Head(arguments); words == "" {
		var err error
		if rest == "" {
			return command.ErrUsage
		} else if to, members, err = hearers(r, first, false); err != nil {
			return err
		}
		words = rest
	}
	if viewer := r.viewer(); viewer != nil && r.Seat.joined {
		members = append(members, r.Seat.mark)
	} else if viewer != nil {
		members = append(members, viewer.Marks...)
	}
	return playStep(r, engine.Step{Op: engine.OpWhisper, Name: r.Seat.Name, Text: command.Unquote(words), Value: engine.Whisper(to, members)})
}

// hearers reads whom a whisper is for: creatures, players, the party or the GM, with commas between.
func hearers(r *Request, typed string, exactly bool) (to text.Text, members []string, err error) {
	g := r.known().Game()
	creatures := command.Creatures(g)
	for name := range strings.SplitSeq(strings.TrimRight(typed, ":, "), ",") {
		name = command.Unquote(name)
		var label text.Text
		var hearing []*state.Entity
		switch i, player := engine.Exact(creatures, name), r.Session.Seats.Player(name); {
		case i >= 0:
			label, hearing = creatures[i].Label, []*state.Entity{g.Entity(creatures[i].Value.Entity())}
		case command.IsGM(name):
			label = text.T("the GM", "MJ")
		case player != nil:
			label, members = text.Plain(player.Name), append(members, player.mark)
		case isParty(name):
			label = text.T("the party", "tout le groupe")
			for _, id := range g.Creatures.Where(func(e *state.Entity) bool { return e.Side == rules.Party }) {
				hearing = append(hearing, g.Entity(id))
			}
		case exactly:
			return to, nil, command.ErrUsage
		default:
			id, err := oneCreature(g, name)
			if err != nil {
				return to, nil, err
			}
			label, hearing = g.Label(id), []*state.Entity{g.Entity(id)}
		}
		to, members = text.Join(", ", to, label), append(members, state.AudienceOf(hearing...).Members...)
	}
	return to, members, nil
}

// noteCommand writes a note or, with no text, shows those of this scene.
func noteCommand(r *Request, arguments string) error {
	if arguments != "" {
		return playStep(r, engine.Step{Op: engine.OpNote, Text: command.Unquote(arguments)})
	}
	memos := r.Session.Memos()
	if r.quote(memos); len(memos) == 0 {
		r.Say(text.T("This scene has no notes. /note TEXT writes one.", "Cette scène n’a pas de notes. /noter TEXTE en écrit une."))
	}
	return nil
}

// Memos are the GM's notes on this scene.
func (s *Session) Memos() []view.Line {
	g := s.Game
	memos := view.Memos(g.World.Log)
	// The encounter's own come first, as they now read, and even if it began in a save that kept none.
	if scene := g.Entity(g.World.Flow.Encounter); scene != nil && !scene.Get(rules.SlotNotes).Text().Empty() {
		notes := view.Line{Style: state.Memo, Text: scene.Get(rules.SlotNotes).Text(), Secret: true, Aside: true}
		memos = slices.Insert(slices.DeleteFunc(memos, func(memo view.Line) bool { return memo.Text.EN == notes.Text.EN }), 0, notes)
	}
	return memos
}

func secretCommand(r *Request, arguments string) error {
	if arguments == "" {
		return command.ErrUsage
	}
	outer := r.secret
	defer func() { r.secret = outer }()
	r.secret = true
	return r.interpret(arguments)
}
