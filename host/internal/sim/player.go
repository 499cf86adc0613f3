package sim

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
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
	g       *engine.Game
	tally   *tally
	endings map[ending]int
	usage   *usage

	seed     uint64
	place    place
	fighting bool
	fought   bool
	// These are methods, bound once.
	watchStep, watchForParty func() bool
	depart                   func()
}

func newPlayer(g *engine.Game, variant Variant, followed []Name) (*player, error) {
	p := &player{Variant: variant, g: g, tally: newTally(), endings: map[ending]int{}, usage: newUsage(g.Rules, followed)}
	p.watchStep = p.watch
	p.watchForParty = func() bool { return p.watch() || len(g.Creatures.Standing(rules.Party)) > 0 }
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

// watch runs before each step, and reports whether the run is over although the game is not.
func (p *player) watch() bool {
	w := p.g.World
	flow := &w.Flow
	if p.usage != nil {
		p.usage.look(w)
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

func (p *player) play(run int, seed uint64) game {
	g := p.g
	p.seed, p.place, p.fighting, p.fought, g.Observer = seed, place{}, false, false, nil
	if p.usage != nil {
		g.Observer = p.usage.begin()
	}
	played := game{run: run, seed: seed}
	if p.From != nil {
		played.turns = -p.From.World.Flow.Turns
	}
	if played.err = p.begin(run); played.err == nil {
		played.err = g.Steps.AdvanceUntil(p.watchStep)
	}
	played.turns, played.outcome = max(played.turns+g.World.Flow.Turns, 0), g.World.Flow.Over
	switch {
	case played.err == nil && played.outcome == "":
		played.outcome = cmp.Or(g.World.Flow.Outcome, rules.Won)
	case played.err == nil:
	case errors.Is(played.err, engine.ErrUnfinished):
		played.outcome = Unfinished
	default:
		played.outcome = Failed
	}
	played.health = int64(math.Round(1000 * min(g.Creatures.Health(rules.Party), mostHealth)))
	return played
}

func (p *player) begin(run int) error {
	g := p.g
	if p.From != nil {
		if err := g.Lookahead.Suppose(*p.From, p.Opening, "", p.depart); err != nil || p.Gift == nil {
			return err
		}
	} else {
		setup := p.Setup
		if setup.Seed = p.seed; p.Gift == nil {
			return g.Openings.Open(setup)
		}
		g.Reset(setup)
	}
	if err := g.Steps.AdvanceUntil(p.watchForParty); err != nil {
		return err
	}
	return p.give(run)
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
	p.seed, g.Observer = seed, nil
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
}

// finish gives the tally, in terms that do not belong to this player's rules.
func (p *player) finish() *tally {
	for end, runs := range p.endings {
		named := Ending{Outcome: end.outcome, Runs: runs, Encounter: nameOf(end.encounter)}
		for _, foe := range end.foes {
			if foe != nil {
				named.Foes = append(named.Foes, nameOf(foe))
			}
		}
		p.tally.addEnding(named)
	}
	if p.usage != nil {
		p.tally.uses = p.usage.totals()
	}
	return p.tally
}
