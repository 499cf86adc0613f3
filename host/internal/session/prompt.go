package session

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/view"
)

// Ask is the question that waits, as one seat knows it. It is empty when the game is over.
type Ask struct {
	// ID changes when the question does, and tells nothing else.
	ID string
	// Who is the id of the creature that is asked, or "gm". Name is empty when it is nobody in particular.
	Who  string
	Name text.Text
	// Question has no options if Waiting, which means that it is another seat's.
	Question *engine.Question
	Waiting  bool
	// Draft is true when back would leave it.
	Draft bool
	// Auto is the word to type after /auto, if that is worth telling.
	Auto text.Text
}

// prompt is what a seat is asked, with the game in which it is.
type prompt struct {
	Ask
	// game is a fork while the seat has a draft, or the owner has one that is not this seat's concern.
	game *engine.Game
}

// Ask is what a seat is being asked.
func (s *Session) Ask(seat *Seat) Ask {
	if s.Game == nil {
		return Ask{}
	}
	return s.promptOf(seat).Ask
}

func (s *Session) promptOf(seat *Seat) *prompt {
	if known := s.View(seat); seat.prompt == nil {
		seat.prompt = asker{s, seat, seat.viewer(s.Game.World)}.prompt(known)
	}
	return seat.prompt
}

// asker works out one seat's prompt.
type asker struct {
	*Session
	seat   *Seat
	viewer *state.Viewer
}

func (a asker) prompt(known *view.View) *prompt {
	p := &prompt{game: a.Game}
	if a.seat.Role != Owner && a.Game.Steps.Draft() != nil {
		if fork := a.Game.Fork(engine.Mode{}, a.Game.Point()); fork.Steps.Back() == nil {
			p.game, known = fork, view.Of(fork, a.viewer)
		}
	}
	real := p.game.Questions.Current()
	q, mine := a.question(p.game, real)
	// A question that holds the whole table up comes before the seat's own business.
	if a.seat.draft != nil && (!mine || q == nil || q.Menu) {
		if fork := a.seat.draft.resume(p.game, a.viewer); fork != nil {
			p.game, known, q, mine = fork, view.Of(fork, a.viewer), fork.Questions.Current(), true
		} else {
			a.seat.draft = nil
		}
	}
	if q == nil {
		return p
	}
	if mine {
		p.Question, p.Draft = known.Question(q), p.game.Steps.Draft() != nil
	}
	if !mine || a.viewer != nil && q.Kind == engine.ChoiceQuestion && len(p.Question.Options) == 0 {
		p.Question, p.Waiting, p.Draft = a.waitingFor(p.game, cmp.Or(real, q)), true, false
	}
	p.Who, p.Name = p.game.Word(p.Question.Who), p.game.Label(p.Question.Who)
	if p.Question.Who == 0 && (q.Menu || q.Param || q.Party) && !p.Waiting {
		p.Name = text.Text{} // with no creature yet, it is for whoever sits there
	}
	if p.ID = a.id(p); !p.Waiting && !p.Draft && !a.isIronman() {
		p.Auto = routineName(p.game.Rules, p.Question)
	}
	return p
}

// question is the real question or the seat's own menu, and whether the seat may answer it.
func (a asker) question(g *engine.Game, real *engine.Question) (q *engine.Question, mine bool) {
	switch {
	case real == nil || a.seat.IsGM():
		return real, true
	case a.seat.Role == Watcher:
		return real, false
	case g.World.Flow.Halt != nil && g.Point().Pending == nil && a.sharing == state.Cooperative:
		// Taking control would hand everything to a GM who is not there.
		q = new(*real)
		q.For, q.Party = nil, true
		q.Options = slices.DeleteFunc(slices.Clone(q.Options), func(o engine.Option) bool { return o.ID == "control" })
		return q, true
	case real.Menu && !g.World.Flow.Fighting && a.ofParty(g):
		return g.Menus.Among(a.creatures(g)), true
	}
	return real, a.viewer.Hears(real.For) && (a.Seats.plays(a.seat, g.World, g.Entity(real.Who)) || real.Party && a.ofParty(g))
}

// creatures lists those that the seat may play, its own first.
func (a asker) creatures(g *engine.Game) (own []engine.ID) {
	var free []engine.ID
	for _, id := range g.World.Creatures {
		if e := g.Entity(id); a.viewer.Owns(e) {
			own = append(own, id)
		} else if a.Seats.plays(a.seat, g.World, e) {
			free = append(free, id)
		}
	}
	return append(own, free...)
}

// ofParty reports whether the seat has a say in the party's choices: every player has, but one who plays only foes.
func (a asker) ofParty(g *engine.Game) bool {
	foe := func(id string) bool { return g.World.Find(id) != nil && g.World.Find(id).Side == rules.Foes }
	return a.seat.Role == Player && (len(a.seat.Plays) == 0 || slices.ContainsFunc(a.seat.Plays, func(id string) bool { return !foe(id) }))
}

// waitingFor tells only whose a question is. A secret one is the GM's.
func (a asker) waitingFor(g *engine.Game, real *engine.Question) *engine.Question {
	q := &engine.Question{Kind: engine.ChoiceQuestion, Prompt: text.T("Waiting for the GM.", "On attend le MJ.")}
	switch e := g.Entity(real.Who); {
	case !a.viewer.Hears(real.For):
	case e != nil && a.viewer.Sees(e):
		q.Who, q.Prompt = e.ID, text.T("Waiting for %s.", "On attend %s.").F(e.Label())
	case e == nil && (real.Party || real.Menu && len(real.Options) > 0):
		q.Prompt = text.T("Waiting for the players.", "On attend les joueurs.")
	}
	if real.Menu && g.World.Flow.Rest != nil && !g.World.Flow.Fighting && a.sharing != state.Cooperative {
		q.Who, q.Prompt = 0, text.T("Waiting for the GM.", "On attend le MJ.")
	}
	return q
}

// id is made of nothing but what the seat has been shown, so that it gives no secret away, not even that there is one.
func (a asker) id(p *prompt) string {
	sum := sha256.New()
	if draft := a.seat.draft; draft != nil && p.Draft {
		// What others do meanwhile is no reason to refuse the next answer.
		fmt.Fprintln(sum, "draft", a.seat.drafts, len(draft.inputs))
	} else {
		public, private := view.Progress(p.game.World.Log, a.viewer)
		fmt.Fprintln(sum, a.rewinds, public, private)
		if pending := p.game.Point().Pending; pending != nil && !p.Waiting {
			fmt.Fprintln(sum, pending.Repeats())
		}
	}
	fmt.Fprintln(sum, p.Who, p.Question.Kind, p.Question.Prompt.EN)
	for _, option := range p.Question.Options {
		fmt.Fprintln(sum, option.ID)
	}
	// Its letter keeps it from being taken for a number.
	return "q" + hex.EncodeToString(sum.Sum(nil)[:6])
}
