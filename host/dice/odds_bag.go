package dice

import (
	"encoding/binary"
	"math"
)

// kind numbers a distribution that a die may follow, such as "a d6 that did
// not explode" or "a 4".
type kind int

// bag counts independent dice of each kind, without saying what they show.
// To serve as a map key it is a string: two bytes of kind and two of count
// for each kind present, in order.
type bag string

const bagEntry = 4

func (b bag) entry(at int) (kind, int) {
	return kind(b[at])<<8 | kind(b[at+1]), int(b[at+2])<<8 | int(b[at+3])
}

func (b bag) all(yield func(kind, int) bool) {
	for at := 0; at < len(b) && yield(b.entry(at)); {
		at += bagEntry
	}
}

func (b bag) size() (size int) {
	for _, count := range b.all {
		size += count
	}
	return size
}

// find gives the place of a kind's entry, or where it would go, and its count.
func (b bag) find(wanted kind) (at, count int) {
	for k, n := range b.all {
		if k >= wanted {
			return at, n * oneIf(k == wanted)
		}
		at += bagEntry
	}
	return at, 0
}

// with adds dice of a kind, or takes some away.
func (b bag) with(k kind, more int) bag {
	if more == 0 {
		return b
	}
	at, count := b.find(k)
	before, after := b[:at], b[at+bagEntry*oneIf(count > 0):]
	if count += more; count == 0 {
		return before + after
	}
	limit(max(int(k), count), math.MaxUint16)
	return before + bag([]byte{byte(k >> 8), byte(k), byte(count >> 8), byte(count)}) + after
}

// tally is a map that keeps its order, so that sums round alike on every run.
type tally[K comparable, V any] struct {
	index  map[K]int
	keys   []K
	values []V
}

// at points to a key's value, until the next call.
func (t *tally[K, V]) at(key K) *V {
	i, found := t.index[key]
	if !found {
		if t.index == nil {
			t.index = map[K]int{}
		}
		var zero V
		i = len(t.keys)
		t.index[key], t.keys, t.values = i, append(t.keys, key), append(t.values, zero)
	}
	return &t.values[i]
}

func (t *tally[K, V]) all(yield func(K, V) bool) {
	for i, key := range t.keys {
		if !yield(key, t.values[i]) {
			return
		}
	}
}

// kindOf gives the kind of a die that is known to be in the case d.
func (c *poolCalculator) kindOf(d curve) kind {
	c.spend(1, stateCost+len(d.p)*4*cellCost)
	d = c.given(d)
	key := binary.AppendVarint(nil, int64(d.low))
	for _, p := range d.p {
		key = binary.LittleEndian.AppendUint64(key, math.Float64bits(p))
	}
	k, found := c.kindIDs[string(key)]
	if !found {
		k = kind(len(c.kinds))
		c.kindIDs[string(key)], c.kinds = k, append(c.kinds, d)
	}
	return k
}

// remembered calls f once for each argument.
func remembered[K comparable, V any](f func(K) V) func(K) V {
	known := map[K]V{}
	return func(key K) V {
		value, found := known[key]
		if !found {
			value = f(key)
			known[key] = value
		}
		return value
	}
}

func (c *poolCalculator) changedBags(bags *tally[bag, float64], m modifier) *tally[bag, float64] {
	becomes := remembered(func(k kind) kind { return c.kindOf(c.changed(c.kinds[k], m)) })
	result := &tally[bag, float64]{}
	for before, p := range bags.all {
		c.spend(1+len(before)/bagEntry, stateCost)
		var after bag
		for k, count := range before.all {
			after = after.with(becomes(k), count)
		}
		*result.at(after) += p
	}
	return result
}

// fork is a kind of die, split by whether it explodes.
type fork struct {
	exploding, quiet kind
	yes, no          float64
}

// blast is a bag, and how many of its dice explode.
type blast struct {
	dice      bag
	exploding int
}

// explodedBags gives each die that explodes one quiet die, which ends its
// streak, and any number that explode on the way.
func (c *poolCalculator) explodedBags(bags *tally[bag, float64], m modifier) *tally[bag, float64] {
	forkOf := remembered(func(k kind) fork {
		exploding, quiet := c.split(c.kinds[k], m.matches)
		return fork{c.kindOf(exploding), c.kindOf(quiet), exploding.mass(), quiet.mass()}
	})
	again, stop := c.extraDice(m)
	fresh := fork{c.kindOf(again), c.kindOf(stop), again.mass(), stop.mass()}
	oneStreak := c.streak(c.trimmed(curve{1, []float64{fresh.yes}}), curve{0, []float64{fresh.no}})
	streaks := remembered(func(count int) curve { return c.repeated(oneStreak, count) })

	result := &tally[bag, float64]{}
	for before, p := range bags.all {
		for b, q := range c.blasts(before, p, forkOf).all {
			ended := b.dice.with(fresh.quiet, b.exploding)
			for more, r := range streaks(b.exploding).all {
				if c.spend(1, 1); q*r >= c.floor {
					c.spend(1, stateCost+len(ended))
					*result.at(ended.with(fresh.exploding, more)) += float64(q * r)
				}
			}
		}
	}
	return result
}

// blasts gives the ways in which the dice of a bag of probability p can explode.
func (c *poolCalculator) blasts(dice bag, p float64, forkOf func(kind) fork) *tally[blast, float64] {
	ways := &tally[blast, float64]{}
	*ways.at(blast{}) = p
	for k, count := range dice.all {
		f, next := forkOf(k), &tally[blast, float64]{}
		for hits, q := range c.binomial(count, f.yes, f.no).all {
			for b, r := range ways.all {
				c.spend(1, stateCost+len(b.dice))
				if q*r >= c.floor {
					parted := b.dice.with(f.exploding, hits).with(f.quiet, count-hits)
					*next.at(blast{parted, b.exploding + hits}) += float64(q * r)
				}
			}
		}
		ways = next
	}
	return ways
}
