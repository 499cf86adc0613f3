package view

import (
	"slices"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
)

// Belonging is a thing that a creature has, or several that are alike, with their number in its name.
type Belonging struct{ Name, Text text.Text }

// Belongings lists a creature's things and story objects.
func (v *View) Belongings(id engine.ID) []Belonging {
	low, high := both(v, func(g *engine.Game) (all []Belonging) {
		e := g.Entity(id)
		for _, owned := range e.Owned {
			if thing := g.Entity(owned); !thing.Get(rules.SlotHidden).True() && g.World.Enabled(thing) {
				all = append(all, Belonging{thing.Label(), g.World.Text(thing).Text()})
			}
		}
		for _, item := range e.Get(rules.SlotItems).Items() {
			all = append(all, Belonging{Name: item.Text()})
		}
		return all
	})
	var distinct []Belonging
	counts := map[Belonging]int{}
	for _, thing := range low {
		if counts[thing]++; counts[thing] == 1 && slices.Contains(high, thing) {
			distinct = append(distinct, thing)
		}
	}
	for i, thing := range distinct {
		if counts[thing] > 1 {
			distinct[i].Name = text.Plain("%s ×%d").F(thing.Name, counts[thing])
		}
	}
	return distinct
}
