package state

import (
	"rulehost/host/internal/value"
)

// Sizes are estimates in bytes that do not depend on the machine. A save takes six times a world's at the very most.
const (
	// MaxSize is the most that a world may hold, its log aside.
	MaxSize = 8 << 20
	// MaxLogSize is the most that its log may hold.
	MaxLogSize = 64 << 20

	entitySize, slotSize, streamSize = 32, 2, 64
	lineSize, blankSize, dieSize     = 48, 48, 32
)

func (e *Entity) sizeOf(slot int, v value.Value) int {
	if v.IsNil() {
		return 0
	}
	return len(e.Def.Layout.Fields[slot].Name) + v.Size()
}

func (w *World) grow(e *Entity, bytes int) { e.size, w.size = e.size+bytes, w.size+bytes }

// headerSize is the size of what scripts and commands can fill besides entities.
func (w *World) headerSize() int {
	size := w.Flow.NextFields.Size() + w.Table.Variables.Size() + w.Setup.Party.Size() + 8*len(w.Table.Queue)
	if rest := w.Flow.Rest; rest != nil {
		size += rest.Fields.Size()
	}
	for _, stream := range w.Streams {
		size += streamSize + len(stream.Name)
	}
	for _, made := range w.Table.Improvised {
		size += entitySize + len(made.Name) + made.Fields.Size()
	}
	return size
}

// FieldsTooLarge is the part of TooLarge that is quick enough to ask at each assignment.
func (w *World) FieldsTooLarge() bool { return w.size > MaxSize+w.tolerated }

// TooLarge reports whether the world has passed MaxSize.
func (w *World) TooLarge() bool { return w.size+w.headerSize() > MaxSize+w.tolerated }

// tolerate lets play go on in a world that was read too large, as those of the first release may be.
func (w *World) tolerate() {
	const headroom = 64 << 10
	if excess := w.size + w.headerSize() - MaxSize; excess > 0 {
		w.tolerated = excess + headroom
	}
}

// Places is how many entities a snapshot has room for, which is what one costs.
func (w *World) Places() int { return len(w.entities) }

// MemoryBeside is about how many bytes a snapshot holds that another does not share, the log aside.
func (w *World) MemoryBeside(other *World) int {
	const pointer, entity, slot, perByteOfSize = 8, 256, 32, 2
	bytes := pointer*len(w.entities) + streamSize*len(w.Streams)
	unshared := func(mine, theirs value.Value) {
		if mine.Type >= value.String && !mine.Same(theirs) {
			bytes += perByteOfSize * mine.Size()
		}
	}
	unshared(w.Table.Variables, other.Table.Variables)
	for id, e := range w.entities {
		twin := other.Entity(ID(id))
		if e == nil || e == twin {
			continue
		}
		bytes += entity + slot*len(e.values)
		for i, v := range e.values {
			var theirs value.Value
			if twin != nil && i < len(twin.values) {
				theirs = twin.values[i]
			}
			unshared(v, theirs)
		}
	}
	return bytes
}

// Size is that of the log up to this entry, itself included.
func (e *Entry) Size() int {
	if e == nil {
		return 0
	}
	return e.size
}

func (l *Line) size() int {
	size, _ := l.Measure()
	for _, throw := range l.Throws {
		size += blankSize + len(throw.Expression) + dieSize*len(throw.Dice)
	}
	return lineSize + size + l.For.size()
}

func (a *Audience) size() (size int) {
	if a != nil {
		for _, member := range a.Members {
			size += 4 + len(member)
		}
	}
	return size
}

// Measure gives the size of a message, and how deeply others lie inside it.
func (m *Message) Measure() (size, depth int) {
	size, depth = measure(m.Blanks)
	return size + len(m.Template.EN) + len(m.Template.FR), depth
}

func measure(blanks []Blank) (size, depth int) {
	for i := range blanks {
		b := &blanks[i]
		inside, below := measure(b.Items)
		if b.Inner != nil {
			inside, below = b.Inner.Measure()
		}
		size += blankSize + inside + len(b.Key) + len(b.ID) + len(b.Value.EN) + len(b.Value.FR) + len(b.Instead.EN) + len(b.Instead.FR) + b.For.size()
		depth = max(depth, below+1)
	}
	return size, depth
}
