package sim

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

// The ends of a run, besides the outcomes of a game.
const (
	Unfinished = "unfinished"
	Failed     = "error"
)

// game is how one run went.
type game struct {
	run     int
	seed    uint64
	outcome string
	turns   int
	// health is the party's, in thousandths.
	health int64
	err    error
}

// place is the last encounter of a run, with the first few kinds of foes of its last fight.
type place struct {
	encounter *rules.Definition
	foes      [3]*rules.Definition
}

type ending struct {
	place
	outcome string
}

// player plays one variant, run after run, without allocating.
type player struct {
	Variant
	g     *engine.Game
	tally *tally
	// runaways, if set, is told of each error.
	runaways *runaways
	// These are nil unless it keeps count.
	endings   map[ending]int
	usage     *usage
	itinerary *itinerary
	// beforeStep, if set, is called before every step of a run, and after the last.
	beforeStep func()

	seed     uint64
	place    place
	fighting bool
	fought   bool
	// given is true once the party has been offered the gift, if there is one.
	given bool
	// These are methods, bound once.
	watchStep, watchForParty, watchOpening func() bool
	depart, entering                       func()
}

func newPlayer(g *engine.Game, variant Variant) (*player, error) {
	p := &player{Variant: variant, g: g, tally: newTally()}
	p.watchStep = p.watch
	p.watchForParty = func() bool { return p.watch() || len(g.Creatures.Standing(rules.Party)) > 0 }
	p.watchOpening = func() bool {
		if p.itinerary == nil {
			return false // the book may be shared with a player who has one
		}
		p.itinerary.look(g.World)
		return p.itinerary.uneventful()
	}
	p.depart = func() {
		g.World.Reseed(p.seed)
		g.World.Setup.Bot = cmp.Or(p.Setup.Bot, g.World.Setup.Bot)
		g.Bots.TakeOver()
	}
	if variant.From == nil {
		return p, nil
	}
	from, err := variant.From.Rebind(g.Rules)
	p.From = &from
	return p, err
}

// keepCount has the player note where runs go, and the use of homebrew and of some other definitions.
func (p *player) keepCount(followed []Name) {
	p.endings, p.usage = map[ending]int{}, newUsage(p.g.Rules, followed)
	p.itinerary = &itinerary{sums: map[*rules.Definition]*sceneSums{}}
	p.entering = func() { p.itinerary.look(p.g.World) }
}

// watch runs before each step, and reports whether the run is over although the game is not.
func (p *player) watch() bool {
	w := p.g.World
	flow := &w.Flow
	if p.usage != nil {
		p.usage.look(w)
	}
	if p.itinerary != nil {
		p.itinerary.look(w)
	}
	if p.beforeStep != nil {
		p.beforeStep()
	}
	if flow.Fighting && p.fighting {
		return false
	}
	if e := w.Entity(flow.Encounter); e != nil && (flow.Fighting || p.place.encounter == nil || flow.Encounter != flow.Hub && e.Def != p.place.encounter) {
		p.place = place{encounter: e.Def}
	}
	if p.fighting = flow.Fighting; p.fighting {
		p.fought = true
		p.noteFoes()
	}
	backAtTable := flow.Encounter == flow.Hub && !flow.WantFight && flow.Next == ""
	return p.OneFight && !flow.Fighting && (p.fought || backAtTable)
}

func (p *player) noteFoes() {
	foes := p.place.foes[:0]
	for _, id := range p.g.World.Creatures {
		if e := p.g.Entity(id); e.Side == rules.Foes && len(foes) < cap(foes) && !slices.Contains(foes, e.Def) {
			foes = append(foes, e.Def)
		}
	}
}

// prepare forgets the last run, which may have been another player's.
func (p *player) prepare(seed uint64) {
	g := p.g
	p.seed, p.place, p.fighting, p.fought, p.given = seed, place{}, false, false, false
	if g.Observer, g.Entering = nil, p.entering; p.usage != nil {
		g.Observer = p.usage.begin()
	}
	if p.itinerary != nil {
		p.itinerary.begin()
	}
}

func (p *player) play(run int, seed uint64) game {
	p.prepare(seed)
	played := game{run: run, seed: seed}
	if p.From != nil {
		played.turns = -p.From.World.Flow.Turns
	}
	if played.err = p.begin(run); played.err == nil {
		p.given = true
		played.err = p.g.Steps.AdvanceUntil(p.watchStep)
	}
	p.conclude(&played)
	return played
}

func (p *player) conclude(played *game) {
	flow := &p.g.World.Flow
	played.turns, played.outcome = max(played.turns+flow.Turns, 0), flow.Over
	switch {
	case played.err == nil && played.outcome == "":
		played.outcome = cmp.Or(flow.Outcome, rules.Won)
	case played.err == nil:
	case errors.Is(played.err, engine.ErrUnfinished):
		played.outcome = Unfinished
	default:
		played.outcome = Failed
		p.runaways.note(played.err)
	}
	played.health = int64(math.Round(1000 * min(p.g.Creatures.Health(rules.Party), mostHealth)))
}

func (p *player) begin(run int) error {
	g, setup := p.g, p.Setup
	setup.Seed = p.seed
	plain := p.Gift == nil && p.beforeStep == nil
	switch {
	case p.From != nil:
		if err := p.leave(); err != nil || plain {
			return err
		}
	case plain:
		return g.Openings.Open(setup, p.watchOpening)
	default:
		g.Reset(setup)
	}
	if err := g.Steps.AdvanceUntil(p.watchForParty); err != nil || p.Gift == nil {
		return err
	}
	return p.give(run)
}

// leave begins a run at From.
func (p *player) leave() error {
	g, w := p.g, p.g.World
	if p.itinerary != nil && !p.Detached {
		p.itinerary.look(p.From.World)
	}
	err := g.Lookahead.Suppose(*p.From, p.Opening, "", p.depart)
	if hub := w.Flow.Hub; err == nil && p.Detached && hub != 0 {
		w.Remove(hub)
		w.Flow.Hub, w.Flow.Encounter = 0, 0
		w.Sweep()
	}
	for i := 0; i < len(p.Setup.Options) && err == nil; i++ {
		option := p.Setup.Options[i]
		err = g.Steps.Attempt(engine.Step{Op: engine.OpSet, Who: state.GameID, Name: option.Name, Value: option.Value}, nil)
	}
	return err
}

// give offers the gift to each member of the party. A run where all refuse it goes on without.
func (p *player) give(run int) error {
	g, taken := p.g, false
	refusal := text.T("There is no party to give it to.", "Il n’y a pas de groupe à qui le donner.")
	for _, member := range g.Creatures.Standing(rules.Party) {
		before := g.Point()
		switch err := g.Steps.Attempt(engine.Step{Op: engine.OpGive, Who: member, Name: p.Gift.String()}, nil); {
		case err == nil:
			taken = true
		case errors.As(err, &refusal):
			g.Restore(before)
		default:
			return err
		}
	}
	if !taken {
		p.tally.refuse(1, run, refusal)
	}
	return nil
}

// idles reports whether bots stay at a GM's table for a good while, with no fight.
func (p *player) idles(seed uint64) bool {
	const patience = 200
	g, steps := p.g, 0
	p.prepare(seed)
	err := p.begin(0)
	if err == nil {
		err = g.Steps.AdvanceUntil(func() bool {
			flow := &g.World.Flow
			steps++
			return steps > patience || flow.Fighting || flow.Encounter != 0 && (flow.Encounter != flow.Hub || !atTable(g))
		})
	}
	return steps > patience || errors.Is(err, engine.ErrUnfinished) && atTable(g) && g.World.Flow.Turns == 0
}

func (p *player) count(played, base *game) {
	p.tally.add(played, base)
	p.endings[ending{p.place, played.outcome}]++
	if p.usage != nil {
		p.usage.count()
	}
	if played.outcome != Failed {
		p.itinerary.count(p.tally.scenes, played.outcome)
	}
}

// finish gives the tally, in terms that do not belong to this player's rules.
func (p *player) finish() *tally {
	for end, runs := range p.endings {
		named := Ending{Outcome: end.outcome, Runs: runs, Encounter: NameOf(end.encounter)}
		for _, foe := range end.foes {
			if foe != nil {
				named.Foes = append(named.Foes, NameOf(foe))
			}
		}
		p.tally.addEnding(named)
	}
	if p.usage != nil {
		p.tally.uses = p.usage.totals()
	}
	return p.tally
}
