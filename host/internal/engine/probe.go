package engine

import (
	"maps"

	"rulehost/host/internal/rules"
)

// Probe notices the moment from which a game may depend on certain fields of definitions: an entity of one is made,
// or a script reads such a field. Forks share it, since what a bot foresees changes what it does. It may be nil.
type Probe struct {
	Touched bool
	on      bool
	// slots lists the watched fields of each definition, and serial counts the lists that it has held.
	slots  map[*rules.Definition]map[int]bool
	serial int
}

// Watch begins again, with the watched fields of each definition.
func (p *Probe) Watch(slots map[*rules.Definition]map[int]bool) {
	if p.serial == 0 || !maps.EqualFunc(p.slots, slots, maps.Equal) {
		p.slots, p.serial = slots, p.serial+1
	}
	p.on, p.Touched = true, false
}

// Stop ends a Watch, and leaves Touched as it is.
func (p *Probe) Stop() { p.on = false }

func (p *Probe) watching() bool { return p != nil && p.on }

// Read notes that a field was read from a definition.
func (p *Probe) Read(def *rules.Definition, field *rules.Field) {
	if p.watching() && p.slots[def][field.Slot] {
		p.Touched = true
	}
}

func (p *Probe) made(def *rules.Definition) {
	if p.watching() && p.slots[def] != nil {
		p.Touched = true
	}
}

// Finding is what a probe noticed during work whose result is remembered.
type Finding struct {
	serial  int
	touched bool
}

// Follow watches some work, for a later Recall.
func (p *Probe) Follow(work func()) (found Finding) {
	if !p.watching() {
		work()
		return found
	}
	defer func(before bool) { p.Touched = p.Touched || before }(p.Touched)
	p.Touched = false
	work()
	return Finding{p.serial, p.Touched}
}

// Recall notes that the result of such work is used again. It reports false if the work must be redone, to be followed.
func (p *Probe) Recall(found Finding) bool {
	if !p.watching() || p.Touched {
		return true
	}
	p.Touched = found.serial == p.serial && found.touched
	return found.serial == p.serial
}
