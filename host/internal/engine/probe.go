package engine

import "rulehost/host/internal/rules"

// Probe notices the moment from which a game may depend on certain fields of definitions: an entity of one is made,
// or a script reads such a field. Forks share it, since what a bot foresees changes what it does.
type Probe struct {
	// Slots lists the watched fields of each definition.
	Slots   map[*rules.Definition]map[int]bool
	Touched bool
}

// Read notes that a field was read from a definition. The probe may be nil.
func (p *Probe) Read(def *rules.Definition, field *rules.Field) {
	if p != nil && p.Slots[def][field.Slot] {
		p.Touched = true
	}
}

func (p *Probe) made(def *rules.Definition) {
	if p != nil && p.Slots[def] != nil {
		p.Touched = true
	}
}
