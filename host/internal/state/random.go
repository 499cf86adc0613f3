package state

import (
	"encoding/hex"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode/utf8"
)

// Stream is a named source of chance. What is drawn from one does not disturb the others.
type Stream struct {
	Name string
	pcg  rand.PCG
}

// bytesPrefix marks the key of a stream whose name is not UTF-8, which JSON would alter. No stream's name begins with it.
const bytesPrefix = "bytes:"

func streamKey(name string) string {
	if utf8.ValidString(name) {
		return name
	}
	return bytesPrefix + hex.EncodeToString([]byte(name))
}

func streamName(key string) string {
	if digits, marked := strings.CutPrefix(key, bytesPrefix); marked {
		if name, err := hex.DecodeString(digits); err == nil {
			return string(name)
		}
	}
	return key
}

// Random gives a number from 0 to n-1, evenly.
func (w *World) Random(stream string, n int) int {
	pcg := w.stream(stream)
	// Lemire's method. It is spelt out so that a seed gives the same dice with every version of Go.
	bound := uint64(n)
	high, low := bits.Mul64(pcg.Uint64(), bound)
	for low < bound && low < -bound%bound {
		high, low = bits.Mul64(pcg.Uint64(), bound)
	}
	if w.draws != nil {
		*w.draws = append(*w.draws, Draw{stream, n, int(high)})
	}
	return int(high)
}

// Draw is one call of Random.
type Draw struct {
	Stream        string
	Sides, Result int
}

// Record has every draw added to a list, or stops that for nil. It reports whether a list was being kept: Restore drops it.
func (w *World) Record(draws *[]Draw) (wasRecording bool) {
	wasRecording, w.draws = w.draws != nil, draws
	return wasRecording
}

// RestoreWithSeed is Restore, but the world keeps its own streams, which began from seed.
// No pointer to one of its entities may be in use, since those that no snapshot shares are used again.
func (w *World) RestoreWithSeed(snapshot *World, seed uint64) {
	const mostSpare = 64
	streams, spare := w.Streams, w.spare
	for _, e := range w.entities {
		if e != nil && e.generation == w.generation && len(spare.entities) < mostSpare {
			spare.entities = append(spare.entities, e)
		}
	}
	w.Streams = spare.streams
	w.Restore(snapshot)
	spare.streams = w.Streams
	w.Streams, w.spare, w.Setup.Seed, w.Table.Seed = streams, spare, seed, seed
}

func (w *World) stream(name string) *rand.PCG {
	for i := len(w.Streams) - 1; i >= 0; i-- { // the dice tend to begin last, and are drawn most
		if w.Streams[i].Name == name {
			return &w.Streams[i].pcg
		}
	}
	salt := uint64(len(name))
	for i := range len(name) {
		salt = salt*131 + uint64(name[i])
	}
	w.Streams = append(w.Streams, Stream{Name: name})
	pcg := &w.Streams[len(w.Streams)-1].pcg
	pcg.Seed(Scramble(w.Table.Seed), Scramble(w.Table.Seed^Scramble(salt)))
	return pcg
}

// Reseed starts every stream afresh from another seed.
func (w *World) Reseed(seed uint64) { w.Table.Seed, w.Streams = seed, w.Streams[:0] }

// Scramble is the SplitMix64 step, which makes neighbouring seeds unrelated.
func Scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// TakeDice gives a snapshot that nobody shares yet these streams of another, its fixed faces and its way to get dice.
func (w *World) TakeDice(from *World, streams ...string) {
	source := World{Table: from.Table, Streams: slices.Clone(from.Streams)}
	for _, name := range streams {
		*w.stream(name) = *source.stream(name)
	}
	w.Table.Queue, w.Table.DiceMode = from.Table.Queue, from.Table.DiceMode
}
