package recap

import (
	"slices"
	"strconv"
	"strings"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
	"rulehost/host/internal/view"
)

// tally adds up amounts by name, in the order in which the names first came.
type tally struct {
	names   []string
	amounts map[string]float64
}

func (t *tally) add(name string, amount float64) {
	if t.amounts == nil {
		t.amounts = map[string]float64{}
	}
	if _, known := t.amounts[name]; !known {
		t.names = append(t.names, name)
	}
	t.amounts[name] += amount
}

// loot is all that was gained in the evening, whether or not it has been spent since.
type loot struct {
	shared  tally
	holders []string
	things  []tally
}

func (l *loot) take(b beat) {
	if b.kind == state.BeatShare {
		l.shared.add(b.name(0), b.amount)
		return
	}
	if !slices.Contains(l.holders, b.name(0)) {
		l.holders, l.things = append(l.holders, b.name(0)), append(l.things, tally{})
	}
	// A thing that was put down and picked up again is still one.
	things := &l.things[slices.Index(l.holders, b.name(0))]
	if things.amounts[b.name(1)] < b.amount {
		things.add(b.name(1), 1)
	}
}

func (l *loot) chapter(w wording) Chapter {
	var items []Item
	for _, name := range l.shared.names {
		items = append(items, Item{Lead: text.Capitalised(name), Text: "+" + value.FormatNumber(l.shared.amounts[name])})
	}
	for i, holder := range l.holders {
		things := slices.Clone(l.things[i].names)
		for j, name := range things {
			if count := int(l.things[i].amounts[name]); count > 1 {
				things[j] += " ×" + strconv.Itoa(count)
			}
		}
		items = append(items, Item{Lead: holder, Text: strings.Join(things, ", ")})
	}
	return listed(w.say("The loot", "Le butin"), items)
}

func listed(title string, items []Item) Chapter {
	if items == nil {
		return Chapter{}
	}
	return Chapter{Title: title, Parts: []Part{{Kind: List, Items: items}}}
}

// standings has the party, whoever else still stands, and what the party shares.
func standings(w wording, evening view.Evening) Chapter {
	var items []Item
	for side := rules.Party; side <= rules.Foes; side++ {
		for _, c := range evening.Status.Creatures {
			if c.Side == side && (side == rules.Party || !c.Down) {
				items = append(items, standing(w, c))
			}
		}
	}
	for _, figure := range evening.Shared {
		items = append(items, Item{Lead: text.Capitalised(w.in(figure.Name)), Text: w.in(figure.Value)})
	}
	return listed(w.say("Where everyone stands", "Où en est chacun"), items)
}

func standing(w wording, c view.Creature) Item {
	item := Item{Lead: w.in(c.Name)}
	var facts []string
	note := func(fact string) {
		if fact != "" && !slices.Contains(facts, fact) {
			facts = append(facts, fact)
		}
	}
	switch {
	case c.Side == rules.Foes:
		note(w.say("foe", "adversaire"))
	case c.Down:
		note(w.say("down", "à terre"))
	case c.Benched:
		note(w.say("sitting out", "sur le banc"))
	}
	for _, bar := range c.Bars {
		note(w.in(text.Join(" ", bar.Name, bar.Shown)))
	}
	for _, fact := range slices.Concat(c.Notes, c.Attached) {
		note(w.in(fact))
	}
	if len(c.Bars) > 0 && c.Bars[0].Max > 0 {
		item.Gauge = new(min(max(c.Bars[0].Value/c.Bars[0].Max, 0), 1))
	}
	item.Text = strings.Join(facts, " · ")
	return item
}
