package state

import (
	"encoding/hex"
	"slices"
	"strings"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// Document is a world without its log, written with names in place of slots and pointers.
// It is how a world reaches a save, reloaded rules or another worker.
type Document struct {
	Setup    Setup             `json:"setup"`
	Flow     Flow              `json:"flow"`
	Table    Table             `json:"table"`
	Streams  map[string]string `json:"streams,omitempty"`
	Arrivals int               `json:"arrivals"`
	Met      []string          `json:"met,omitempty"`
	// Added lists the words of the header that a pack could take from the product.
	Added []string `json:"added,omitempty"`
	Mentions
	Entities []Record `json:"entities"`
}

// MaxNumber is the highest number that a Record may have.
const MaxNumber = 4 * MaxEntities

// Record is one entity of a Document.
type Record struct {
	Number     ID      `json:"n"`
	Definition string  `json:"is"`
	Arrival    int     `json:"arrival,omitempty"`
	Name       string  `json:"id,omitempty"`
	Side       string  `json:"side,omitempty"`
	Manual     bool    `json:"manual,omitempty"`
	Benched    bool    `json:"benched,omitempty"`
	Unseen     bool    `json:"unseen,omitempty"`
	Summoner   string  `json:"summoner,omitempty"`
	Noted      float64 `json:"noted,omitempty"`
	Owned      []ID    `json:"owns,omitempty"`
	Bearer     ID      `json:"bearer,omitempty"`
	Since      int     `json:"since,omitempty"`
	// Fields holds the base value of each field that was set.
	Fields map[string]value.Value `json:"fields,omitempty"`
	// Forfeits holds what of each modifier did not fit when its field was last assigned.
	Forfeits []Forfeit `json:"forfeits,omitempty"`
	// Added lists the words above that a pack could take from the product.
	Added []string `json:"added,omitempty"`
	Mentions
}

// Entities lists every entity. One that did not change between two snapshots is the same pointer in both.
func (w *World) Entities() []*Entity {
	return slices.DeleteFunc(slices.Clone(w.entities), func(e *Entity) bool { return e == nil })
}

// Header is the world's Document without its entities.
func (w *World) Header() Document {
	doc := Document{Setup: w.Setup, Flow: w.Flow, Table: w.Table, Arrivals: w.Arrivals, Met: w.Met, Streams: map[string]string{}}
	for _, stream := range w.Streams {
		raw, _ := stream.pcg.MarshalBinary() // it cannot fail
		doc.Streams[streamKey(stream.Name)] = hex.EncodeToString(raw)
	}
	noting(w.Rules, &doc.Added).header(doc)
	doc.noteMentions(w.Rules)
	return doc
}

// Document writes out a world that is between two steps.
func (w *World) Document() Document {
	doc := w.Header()
	for _, e := range w.Entities() {
		doc.Entities = append(doc.Entities, w.Written(e))
	}
	return doc
}

// Written is the Record of an entity as a document holds it.
func (w *World) Written(e *Entity) Record {
	record := e.Record()
	noting(w.Rules, &record.Added).record(record, e.Def.Layout)
	for _, v := range record.Fields {
		record.Note(w.Rules, v)
	}
	return record
}

// Record writes the entity out.
func (e *Entity) Record() Record {
	record := Record{Number: e.ID, Definition: e.Def.String(), Arrival: e.Arrival, Name: e.Name, Manual: e.Manual,
		Benched: e.Benched, Unseen: e.Unseen, Summoner: e.Summoner, Noted: e.Noted, Owned: e.Owned, Bearer: e.Bearer, Since: e.Since, Forfeits: e.Forfeits, Fields: map[string]value.Value{}}
	if e.Def.Kind.Creature {
		record.Side = e.Side.String()
	}
	for slot, field := range e.Def.Layout.Fields {
		if e.IsSet(slot) && e.Def.Layout.Field(field.Name) == field {
			record.Fields[field.Name] = e.Base(slot)
		}
	}
	return record
}

// MissingError names the definitions that a world has in play and the rules lack.
type MissingError struct{ Definitions []string }

// Text is the message.
func (e *MissingError) Text() text.Text {
	return text.T("%s is in play but is no longer defined.", "%s est en jeu mais n’a plus de définition.").F(strings.Join(e.Definitions, ", "))
}

func (e *MissingError) Error() string { return e.Text().Error() }

var errDamaged = text.T("the state of the game is damaged (%s).", "l’état de la partie est endommagé (%s).")

// Rebind is a snapshot of the same world under other rules, with the same log.
func (w *World) Rebind(r *rules.Rules) (*World, error) {
	if w.Rules == r {
		return w, nil
	}
	rebound, err := w.Document().World(r)
	if err == nil {
		rebound.Log = w.Log
	}
	return rebound, err
}

// World reads a document, which is not trusted, into a snapshot. A field that the rules have
// dropped, or whose type they have changed, goes back to its default.
func (doc Document) World(r *rules.Rules) (*World, error) {
	renaming := Renaming{Rules: r}
	for _, record := range doc.Entities {
		renaming.Saw(record.Definition)
	}
	doc = renaming.header(doc.spelt(r))
	w := &World{Rules: r, Setup: doc.Setup, Flow: doc.Flow, Table: doc.Table, Arrivals: doc.Arrivals, Met: doc.Met,
		entities: []*Entity{nil}, firstFree: GameID, generation: generations.Add(1)}
	for key, encoded := range doc.Streams {
		stream := Stream{Name: streamName(key)}
		if raw, err := hex.DecodeString(encoded); err != nil || stream.pcg.UnmarshalBinary(raw) != nil {
			return nil, errDamaged.F("streams")
		}
		w.Streams = append(w.Streams, stream)
	}
	missing := &MissingError{}
	for _, record := range doc.Entities {
		kind, _, _ := strings.Cut(record.Definition, ":")
		record, def := record.spelt(r)
		if def == nil && kind != r.Rule.ID && !slices.Contains(missing.Definitions, record.Definition) {
			missing.Definitions = append(missing.Definitions, record.Definition)
		} else if def != nil && !w.place(renaming.record(record, def.Layout), def) {
			return nil, errDamaged.F("entities")
		}
	}
	if doc.Flow.Next != "" && r.Encounter.Definition(doc.Flow.Next) == nil {
		missing.Definitions = append(missing.Definitions, r.Encounter.ID+":"+doc.Flow.Next)
	}
	if rest := w.Flow.Rest; rest != nil && rest.Next != "" && r.Encounter.Definition(rest.Next) == nil {
		missing.Definitions = append(missing.Definitions, r.Encounter.ID+":"+rest.Next)
	}
	if len(missing.Definitions) > 0 {
		return nil, missing
	}
	if part := w.link(); part != "" {
		return nil, errDamaged.F(part)
	}
	w.leaving = []ID{0} // makes Sweep clear references to dropped rules, and any that lead nowhere
	w.Sweep()
	w.firstFree = GameID
	w.addMissingGlobals()
	for _, id := range w.Creatures {
		w.Remodify(id)
	}
	w.tolerate()
	return w, nil
}

func (w *World) place(record Record, def *rules.Definition) bool {
	if record.Number < GameID || record.Number > MaxNumber || w.Entity(record.Number) != nil ||
		(record.Number == GameID) != (def.Kind == w.Rules.Game) || (record.Name != "") != def.Kind.Creature {
		return false
	}
	for len(w.entities) <= int(record.Number) {
		w.entities = append(w.entities, nil)
	}
	e := &Entity{ID: record.Number, Def: def, Arrival: record.Arrival, Name: record.Name, Manual: record.Manual, Benched: record.Benched,
		Unseen: record.Unseen && def.Kind.Creature, Summoner: record.Summoner, Noted: record.Noted, Owned: record.Owned, Bearer: record.Bearer, Since: record.Since, Forfeits: record.Forfeits, generation: w.generation}
	e.Side, _ = rules.ParseSide(record.Side)
	w.entities[e.ID] = e
	for name, v := range record.Fields {
		if field := def.Layout.Field(name); field != nil && field.Type != rules.Function {
			if accepted, err := field.Accept(v); err == nil && accepted.IsNil() {
				w.Store(e.ID, field.Slot, value.Value{Type: value.Cleared})
			} else if err == nil {
				w.Store(e.ID, field.Slot, accepted)
			}
		}
	}
	return true
}

// link rebuilds the lists that follow from the records, and names the part that is inconsistent, if any.
func (w *World) link() (faulty string) {
	is := func(id ID, group string) bool { return w.Entity(id) != nil && w.Entity(id).Def.Kind.In(group) }
	byArrival := w.Entities()
	slices.SortStableFunc(byArrival, func(a, b *Entity) int { return a.Arrival - b.Arrival })
	for _, e := range byArrival {
		for _, id := range e.Owned {
			if !e.Def.Kind.Creature || !is(id, rules.AnyThing) || w.entities[id].Owner != 0 {
				return "owners"
			}
			w.entities[id].Owner = e.ID
		}
		switch {
		case e.Bearer != 0 && (!e.Def.Kind.Thing || !is(e.Bearer, rules.AnyCreature)):
			return "bearers"
		case e.Bearer != 0:
			bearer := w.entities[e.Bearer]
			bearer.Attached, w.Attached = append(bearer.Attached, e.ID), append(w.Attached, e.ID)
		case e.Def.Kind.Creature:
			w.Creatures = append(w.Creatures, e.ID)
		case e.Def.Kind == w.Rules.Rule:
			w.Globals = append(w.Globals, e.ID)
		}
	}
	flow, encounter := w.Flow, w.Rules.Encounter.ID
	outcomeOK := func(outcome string) bool { return outcome == "" || slices.Contains(rules.Outcomes, outcome) }
	if !is(GameID, w.Rules.Game.ID) || flow.Hub != 0 && !is(flow.Hub, encounter) || flow.Encounter != 0 && !is(flow.Encounter, encounter) ||
		flow.Actor != 0 && !is(flow.Actor, rules.AnyCreature) || flow.Played < 0 || flow.Played > len(flow.Order) ||
		slices.ContainsFunc(flow.Order, func(id ID) bool { return !is(id, rules.AnyCreature) }) ||
		!outcomeOK(flow.Over) || !outcomeOK(flow.Verdict) || !outcomeOK(flow.Outcome) {
		return "flow"
	}
	return ""
}
