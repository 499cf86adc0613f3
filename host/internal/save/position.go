package save

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/fnv"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
)

// Position is a point of a game, in the form that a save holds.
type Position struct {
	// Live is the point itself. It is nil for one read from a file, which Open makes only if it is wanted.
	Live *engine.Point

	header, waiting []byte
	// records are by entity number. Positions share those that did not change.
	records []*record
	log     *state.Entry
	// fault is why a part could not be encoded.
	fault error

	// difference is how it was last written, as changes to base.
	base       *Position
	difference []byte
}

type record struct {
	// entity is nil for a record read from a file.
	entity  *state.Entity
	encoded []byte
	sum     uint64
}

func newRecord(entity *state.Entity, from state.Record) (*record, error) {
	encoded, err := encode(from)
	steady := encoded
	if from.Summoner != "" || from.Added != nil || from.IDs != nil || from.Aliases != nil {
		from.Summoner, from.Added, from.Mentions = "", nil, state.Mentions{}
		steady, _ = encode(from)
	}
	sum := fnv.New64a()
	sum.Write(steady)
	return &record{entity, encoded, sum.Sum64()}, err
}

func (p *Position) record(number int) *record {
	if p == nil || number >= len(p.records) {
		return nil
	}
	return p.records[number]
}

func (p *Position) put(number int, r *record) {
	for len(p.records) <= number {
		p.records = append(p.records, nil)
	}
	p.records[number] = r
}

// Capture encodes a point. What it has in common with a nearby position, which may be nil, costs nothing.
func Capture(point engine.Point, nearby *Position) *Position {
	p, world := &Position{Live: &point}, point.World
	var err error
	if pending := point.Pending; pending != nil {
		world = pending.Before
		p.waiting, p.fault = encode(waiting{pending.Step, pending.Inputs, pending.Asked})
	}
	p.header, err = encode(header{Document: world.Header()})
	if nearby != nil && bytes.Equal(nearby.header, p.header) {
		p.header = nearby.header
	}
	p.log, p.fault = world.Log, cmp.Or(p.fault, err)
	entities := world.Entities()
	p.records = make([]*record, entities[len(entities)-1].ID+1)
	for _, entity := range entities {
		r := nearby.record(int(entity.ID))
		if r == nil || r.entity != entity || r.encoded == nil {
			r, err = newRecord(entity, world.Written(entity))
			p.fault = cmp.Or(p.fault, err)
		}
		p.records[entity.ID] = r
	}
	return p
}

// Fits reports whether a save can hold the position.
func (p *Position) Fits() bool {
	// Packs and the summary go in the file too.
	const room = maxBytes - 1<<20
	size := len(p.header) + len(p.waiting)
	for _, r := range p.records {
		if r != nil {
			size += len(r.encoded) + len(",\n      ")
		}
	}
	return size <= maxValues || size <= room && !tooManyValues(p.whole())
}

// MemoryBeside is about how many bytes a captured position holds that the next one does not share.
func (p *Position) MemoryBeside(next *Position) int {
	const pointer, copies = 8, 2 // what is encoded is kept once more as a difference
	encoded := len(p.waiting)
	if !bytes.Equal(p.header, next.header) {
		encoded += len(p.header)
	}
	for number, r := range p.records {
		if r != nil && r != next.record(number) {
			encoded += len(r.encoded)
		}
	}
	live := p.Live.World.MemoryBeside(next.Live.World)
	if pending := p.Live.Pending; pending != nil {
		live += pending.Before.MemoryBeside(p.Live.World)
	}
	return pointer*len(p.records) + copies*encoded + live
}

// Digest tells positions apart. It leaves out the log, whose wording changes nothing, and what is only kept
// for the sake of seats (who was met, who summoned whom) or of packs to come (what was added, which words are ids), which the digests of format 1 lack.
func (p *Position) Digest() string {
	steady := p.header
	if bytes.Contains(steady, []byte(`"halt"`)) {
		// The reason for a halt names a file, which may have moved.
		var h header
		if json.Unmarshal(steady, &h) == nil && h.Flow.Halt != nil {
			h.Flow.Halt = &state.Halt{Stalled: h.Flow.Halt.Stalled}
			steady = encodePlain(h)
		}
	}
	for _, last := range []string{`,"aliases":[`, `,"ids":[`, `,"added":[`, `,"met":[`} {
		// Deeper in, it would be a key of a script's own.
		if at := bytes.LastIndex(steady, []byte(last)); at >= 0 && bytes.Count(steady[at:], []byte("}")) == 1 {
			steady = append(steady[:at:at], '}')
		}
	}
	sum := fnv.New64a()
	sum.Write(steady)
	sum.Write(p.waiting)
	var eight [8]byte
	for _, r := range p.records {
		if r != nil {
			sum.Write(binary.BigEndian.AppendUint64(eight[:0], r.sum))
		}
	}
	return fmt.Sprintf("%016x", sum.Sum64())
}

// Definitions lists the "kind:id" of each entity.
func (p *Position) Definitions() (ids []string) {
	for _, stored := range p.records {
		var entity state.Record
		if stored != nil && json.Unmarshal(stored.encoded, &entity) == nil {
			ids = append(ids, entity.Definition)
		}
	}
	return ids
}

// Open makes the point under these rules, for Game.Reopen.
func (p *Position) Open(r *rules.Rules) (engine.Point, error) {
	var h header
	if err := json.Unmarshal(p.header, &h); err != nil {
		return engine.Point{}, err
	}
	doc := h.Document
	for _, stored := range p.records {
		if stored == nil {
			continue
		}
		var entity state.Record
		if err := json.Unmarshal(stored.encoded, &entity); err != nil {
			return engine.Point{}, err
		}
		doc.Entities = append(doc.Entities, entity)
	}
	world, err := doc.World(r)
	if err != nil {
		return engine.Point{}, err
	}
	if world.Log = p.log; p.waiting == nil {
		return engine.Point{World: world}, nil
	}
	var w waiting
	err = json.Unmarshal(p.waiting, &w)
	return engine.Point{Pending: &engine.Pending{Before: world, Step: w.Step, Inputs: w.Inputs, Asked: w.Asked}}, err
}

// whole writes the position without its log, an entity a line.
func (p *Position) whole() []byte {
	out := append([]byte("{\n    \"world\": "), p.header...)
	if p.waiting != nil {
		out = append(append(out, ",\n    \"waiting\": "...), p.waiting...)
	}
	out = append(out, ",\n    \"entities\": ["...)
	for _, r := range p.records {
		if r != nil {
			out = append(append(append(out, "\n      "...), r.encoded...), ',')
		}
	}
	return append(bytes.TrimSuffix(out, []byte(",")), "\n    ]\n  }"...)
}

// against writes the position as changes to another.
func (p *Position) against(base *Position) []byte {
	if p.base == base {
		return p.difference
	}
	var changed, gone, lines [][]byte
	for number := range max(len(p.records), len(base.records)) {
		switch mine, theirs := p.record(number), base.record(number); {
		case mine == theirs:
		case mine == nil:
			gone = append(gone, encodePlain(number))
		case theirs == nil || !bytes.Equal(mine.encoded, theirs.encoded):
			changed = append(changed, mine.encoded)
		}
	}
	shared := p.log.Shared(base.log)
	for _, entry := range p.log.After(shared) {
		lines = append(lines, encodeLine(entry))
	}
	out := fmt.Appendf(nil, `{"log_after":%d`, shared)
	if !bytes.Equal(p.header, base.header) {
		out = fmt.Appendf(out, `,"world":%s`, p.header)
	}
	if p.waiting != nil {
		out = fmt.Appendf(out, `,"waiting":%s`, p.waiting)
	}
	out = appendList(appendList(appendList(out, "entities", changed), "gone", gone), "log", lines)
	out = append(out, '}')
	p.base, p.difference = base, out
	return p.difference
}

func appendList(out []byte, key string, list [][]byte) []byte {
	if len(list) == 0 {
		return out
	}
	return fmt.Appendf(out, `,"%s":[%s]`, key, bytes.Join(list, []byte(",")))
}
