// Package state owns all that changes in a game: entities, the flow of play, random streams and the log.
// A snapshot shares whatever has not changed since, so taking one is cheap. It knows nothing of Lua.
package state

import (
	"slices"
	"sync/atomic"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/value"
)

// ID is an entity's place in its world. Zero is no entity.
type ID = value.ID

// GameID is the entity that stands for the game itself.
const GameID ID = 1

// MaxEntities is how many entities a game may hold.
const MaxEntities = 10_000

// World is the whole state of a game. Its slices, other than entities and Streams, are never changed in place.
type World struct {
	Rules *rules.Rules
	Setup Setup
	Flow  Flow
	Table Table
	Log   *Entry

	Streams []Stream
	// Creatures are in order of arrival, Attached in order of attachment, and Globals (the rules) in load order.
	Creatures, Attached, Globals []ID
	// Arrivals numbers entities as they arrive or are attached.
	Arrivals int
	// Met holds the ids of the definitions of the creatures that the players have seen.
	Met []string

	entities []*Entity
	// firstFree is at or before the first empty place in entities.
	firstFree ID
	leaving   []ID
	// generation marks the entities that no snapshot shares.
	generation uint64
	draws      *[]Draw
	spare      spare
	// size is that of the entities, and tolerated is how far the world may pass MaxSize.
	size, tolerated int
}

// spare is memory that RestoreWithSeed keeps from one simulated game for the next.
type spare struct {
	streams  []Stream
	entities []*Entity
}

func (s *spare) entity() *Entity {
	if len(s.entities) == 0 {
		return new(Entity)
	}
	e := s.entities[len(s.entities)-1]
	s.entities = s.entities[:len(s.entities)-1]
	return e
}

var generations atomic.Uint64

// New makes a world that holds only the game and its rules.
func New(r *rules.Rules, setup Setup) *World {
	w := &World{Rules: r, Setup: setup, entities: []*Entity{nil}, firstFree: GameID, generation: generations.Add(1)}
	w.Table = Table{Seed: setup.Seed, ManualGM: setup.Manual}
	w.Table.Share(setup.Sharing)
	w.Add(r.Game.Definitions[0])
	w.addMissingGlobals()
	return w
}

func (w *World) addMissingGlobals() {
	have := map[*rules.Definition]ID{}
	for _, id := range w.Globals {
		have[w.entities[id].Def] = id
	}
	w.Globals = nil
	for _, def := range w.Rules.Rule.Definitions {
		if have[def] == 0 {
			rule := w.Add(def)
			rule.Arrival = 0 // rules hear before anything else, whenever they were loaded
			have[def] = rule.ID
		}
		w.Globals = append(w.Globals, have[def])
	}
}

// Snapshot is a copy that must not be changed. Goroutines may share it.
func (w *World) Snapshot() *World {
	snapshot := new(World)
	snapshot.Restore(w)
	w.generation = generations.Add(1)
	return snapshot
}

// Restore makes the world what a snapshot holds.
func (w *World) Restore(snapshot *World) {
	entities, streams := w.entities[:0], w.Streams[:0]
	entities, streams = append(entities, snapshot.entities...), append(streams, snapshot.Streams...)
	*w = *snapshot
	w.entities, w.Streams = entities, streams
	w.generation, w.draws, w.spare = generations.Add(1), nil, spare{}
}

// Entity is the entity to read, or nil. It goes stale at the next change, so keep the ID instead.
func (w *World) Entity(id ID) *Entity {
	if id <= 0 || int(id) >= len(w.entities) {
		return nil
	}
	return w.entities[id]
}

// Edit is the entity to change.
func (w *World) Edit(id ID) *Entity {
	e := w.entities[id]
	if e.generation != w.generation {
		own := w.spare.entity()
		values := own.values[:0]
		values = append(values, e.values...)
		*own = *e
		own.generation, own.values = w.generation, values
		e, w.entities[id] = own, own
	}
	return e
}

// Full reports whether another entity would pass MaxEntities, the game's own machinery aside.
func (w *World) Full() bool { return int(w.nextFree())-len(w.Globals) > MaxEntities }

func (w *World) nextFree() ID {
	for int(w.firstFree) < len(w.entities) && w.entities[w.firstFree] != nil {
		w.firstFree++
	}
	return w.firstFree
}

// Add makes an entity of a definition.
func (w *World) Add(def *rules.Definition) *Entity {
	w.Arrivals++
	e := &Entity{ID: w.nextFree(), Def: def, Arrival: w.Arrivals, generation: w.generation}
	if int(e.ID) == len(w.entities) {
		w.entities = append(w.entities, nil)
	}
	w.entities[e.ID] = e
	if def.Kind.Creature {
		e.Side = def.Kind.Side
		w.Creatures = With(w.Creatures, e.ID)
	}
	return e
}

// Remove takes out an entity that holds nothing and is not held. It can still be read until Sweep.
func (w *World) Remove(id ID) {
	if e := w.Edit(id); !e.Gone {
		e.Gone = true
		w.leaving = With(w.leaving, id)
		if e.Def.Kind.Creature {
			w.Creatures = Without(w.Creatures, id)
		}
	}
}

// Sweep forgets the removed entities, and clears the fields that refer to them.
func (w *World) Sweep() {
	if len(w.leaving) == 0 {
		return
	}
	for _, id := range w.leaving {
		if e := w.entities[id]; e != nil {
			w.size -= e.size
		}
		w.entities[id], w.firstFree = nil, min(w.firstFree, id)
	}
	w.leaving = nil
	gone := func(v value.Value) bool { return v.Type == value.Entity && w.Entity(v.Entity()) == nil }
	w.Flow.NextFields = w.Flow.NextFields.Without(gone)
	w.Table.Variables = w.Table.Variables.Without(gone)
	if rest := w.Flow.Rest; rest != nil {
		w.Flow.Rest = &Rest{rest.Next, rest.Fields.Without(gone)}
	}
	for _, e := range w.entities {
		if e == nil {
			continue
		}
		for slot := range e.values {
			if v := &e.values[slot]; v.Type >= value.Entity && v.Has(gone) {
				w.Store(e.ID, slot, v.Without(gone))
			}
		}
	}
}

// Find is the creature of that id, or nil.
func (w *World) Find(name string) *Entity {
	for _, id := range w.Creatures {
		if e := w.entities[id]; e.Name == name {
			return e
		}
	}
	return nil
}

// With is a new list that ends with id.
func With(list []ID, id ID) []ID { return append(slices.Clip(list), id) }

// Without is a list that lacks id.
func Without(list []ID, id ID) []ID {
	if i := slices.Index(list, id); i >= 0 {
		return slices.Concat(list[:i], list[i+1:])
	}
	return list
}
