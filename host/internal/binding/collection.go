package binding

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"rulehost/host/internal/state"
	"rulehost/host/internal/value"
)

// collection is a stored list or map as Lua sees it: a change to it is written back to where it is kept.
type collection struct {
	b      *Binding
	object *lua.LUserData
	value  value.Value
	place  place
	// parts are the collections inside it that have been read, so that each has one identity.
	parts []*collection
	// view is a list of words or numbers as the library last read it, when it was viewed.
	view   *lua.LTable
	viewed value.Value
}

// place is where a collection is kept. store gives back the value as it was kept.
type place interface {
	store(c *collection, v value.Value) value.Value
}

func (b *Binding) collection(v value.Value, at place) *collection {
	c := &collection{b: b, value: v, place: at}
	c.object = b.userdata(c, b.metas.collection)
	return c
}

func isCollection(v value.Value) bool { return v.Type == value.List || v.Type == value.Map }

// inner hands out an item, which is itself a collection if it is a list or a map.
func (c *collection) inner(key, item value.Value) lua.LValue {
	if !isCollection(item) {
		return c.b.ToLua(item)
	}
	c.b.Charge(len(c.parts) / 4)
	for _, part := range c.parts {
		if at, _ := part.place.(*partPlace); part.value.Same(item) && (at.key.Same(key) || !c.value.At(at.key).Same(item)) {
			at.key = key
			return part.object
		}
	}
	const mostParts = 256
	if len(c.parts) == mostParts {
		c.parts = c.parts[mostParts/2:]
	}
	part := c.b.collection(item, &partPlace{c, key})
	c.parts = append(c.parts, part)
	return part.object
}

func (c *collection) index(key lua.LValue) lua.LValue {
	k, err := c.b.key(key)
	if err != nil {
		return lua.LNil
	}
	return c.inner(k, c.value.At(k))
}

// Set is an assignment to one of its keys.
func (c *collection) Set(_ *lua.LState, key, lv lua.LValue) {
	k, err := c.b.key(key)
	if err != nil {
		c.b.raise("%s", err)
	}
	c.put(k, c.b.toValue(lv))
	c.b.handedOver(lv)
}

func (c *collection) put(key, item value.Value) {
	c.b.weigh(item, c.depth()+1)
	c.b.Charge(len(c.value.Items()) + len(c.value.Pairs()))
	c.value = c.place.store(c, withEntry(c.value, key, item))
}

func (c *collection) depth() int {
	if at, nested := c.place.(*partPlace); nested {
		return at.parent.depth() + 1
	}
	return 0
}

func withEntry(v, key, item value.Value) value.Value {
	items, n := v.Items(), key.Int()
	if v.Type == value.List && key.Type == value.Number && float64(n) == key.Num {
		switch {
		case item.IsNil() && (n < 1 || n > len(items)):
			return v
		case item.IsNil() && n == len(items):
			return value.OfList(slices.Clone(items[:n-1]))
		case !item.IsNil() && n == len(items)+1:
			return value.OfList(append(slices.Clip(items), item))
		case !item.IsNil() && n >= 1 && n <= len(items):
			items = slices.Clone(items)
			items[n-1] = item
			return value.OfList(items)
		}
	}
	pairs := slices.Clone(v.Pairs())
	for i, old := range items {
		pairs = append(pairs, value.Pair{Key: value.OfInt(i + 1), Value: old})
	}
	pairs = slices.DeleteFunc(pairs, func(p value.Pair) bool { return p.Key.Same(key) })
	if !item.IsNil() {
		pairs = append(pairs, value.Pair{Key: key, Value: item})
	}
	return value.OfMap(pairs)
}

// Len is what # gives.
func (c *collection) Len() int {
	n := len(c.value.Items())
	for _, pair := range c.value.Pairs() {
		if pair.Key.Type != value.Number || pair.Key.Num > float64(n+1) {
			break
		} else if pair.Key.Num == float64(n+1) {
			n++
		}
	}
	return n
}

// Table gives the library a table to read or change.
func (c *collection) Table() *lua.LTable { return c.b.table(c.value, c.inner) }

// View is Table for a loop. It charges the same for a table that it has kept.
func (c *collection) View() *lua.LTable {
	if c.view != nil && c.viewed.Same(c.value) {
		c.b.chargeTable(c.value)
		return c.view
	}
	t := c.Table()
	// An entity may leave, and a part has an identity to keep up.
	if items := c.value.Items(); c.value.Type == value.List && !slices.ContainsFunc(items, func(v value.Value) bool { return v.Type > value.String }) {
		c.view, c.viewed = t, c.value
	}
	return t
}

// Store takes that table back.
func (c *collection) Store(_ *lua.LState, t *lua.LTable) {
	v, err := c.b.convert(t, c.depth())
	if err != nil {
		c.b.raise("%s", err)
	}
	c.value = c.place.store(c, v)
}

// nowhere is the place of a collection that a script is given to keep.
type nowhere struct{}

func (nowhere) store(_ *collection, v value.Value) value.Value { return v }

// partPlace is a place inside another collection.
type partPlace struct {
	parent *collection
	key    value.Value
}

func (p *partPlace) store(c *collection, v value.Value) value.Value {
	if !p.parent.value.At(p.key).Same(c.value) {
		// table.insert, remove or sort has moved it, or it is no longer there.
		i := slices.IndexFunc(p.parent.value.Items(), c.value.Same)
		if i < 0 {
			return v
		}
		p.key = value.OfInt(i + 1)
	}
	p.parent.put(p.key, v)
	return v
}

// knowers is who may read the field that it is kept in.
func (c *collection) knowers() *state.Audience {
	switch at := c.place.(type) {
	case *partPlace:
		return at.parent.knowers()
	case fieldPlace:
		if h, ok := at.keeper.(*handle); ok {
			return c.b.world.Knowers(c.b.world.Entity(h.id), at.field)
		}
	}
	return nil
}
