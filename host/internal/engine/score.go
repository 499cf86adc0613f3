package engine

import (
	"cmp"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Health is the health of a whole side, the fallen counting for 0 and the benched left out.
func (g *Game) Health(side rules.Side) float64 {
	sum := 0.0
	for _, id := range g.World.Creatures {
		if e := g.Entity(id); e.Side == side && e.Standing() {
			sum += e.Health()
		}
	}
	return sum
}

// Score is how well the party stands: the ruleset's score, or else its lead in health, with a large bonus for a win.
// It is called inside a step or Look.
func (g *Game) Score() float64 {
	if !g.Rules.Score.IsNil() {
		score := g.consult(g.Rules.Score)
		if score.Type != value.Number {
			g.fail(text.Plain("the ruleset's score must return a number, not %s.").F(score.Describe()))
		}
		return score.Num
	}
	const decisive = 100
	lead := g.Health(rules.Party) - g.Health(rules.Foes)
	switch cmp.Or(g.World.Flow.Over, g.World.Flow.Verdict) {
	case rules.Won:
		return lead + decisive
	case rules.Lost:
		return lead - decisive
	}
	return lead
}
