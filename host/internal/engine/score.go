package engine

import "rulehost/host/internal/rules"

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
