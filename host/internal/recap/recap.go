// Package recap writes an evening up for its players. It is given only what everyone at the table saw, and knows no game.
package recap

import (
	"slices"
	"strings"

	"rulehost/host/internal/rules"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/view"
)

// Recap is an evening in one language. Its strings are safe to print, and have yet to be escaped.
type Recap struct {
	Lang, Title, Subtitle string
	// Chapters are the scenes, then the loot and where everyone stands.
	Chapters []Chapter
}

// Chapter is a heading, which the first may lack, and what comes under it.
type Chapter struct {
	Title string
	Parts []Part
}

// Part is a paragraph, or a list under a heading.
type Part struct {
	Kind  Kind
	Text  string
	Items []Item
}

// Item is a line of a list.
type Item struct {
	Kind       Kind
	Lead, Text string
	// Gauge is how full its first bar is, from 0 to 1, for one who has such a bar.
	Gauge *float64
}

// Kind says what a part or an item is.
type Kind string

// The kinds.
const (
	Story Kind = "story"
	Talk  Kind = "talk"
	// Events is what the rules said between fights.
	Events  Kind = "events"
	Fight   Kind = "fight"
	List    Kind = "list"
	Outcome Kind = "outcome"
)

// writer goes through the lines of an evening.
type writer struct {
	wording
	chapters []Chapter
	// events are the sentences of the paragraph of Events under way.
	events []string
	fight  *fight
	loot   loot
	// told holds the game's own passages so far: a text that comes at each rest is worth reading once.
	told map[string]bool
}

// Of writes an evening up.
func Of(evening view.Evening, lang text.Lang) Recap {
	w := &writer{wording: wording{lang}, chapters: []Chapter{{}}, told: map[string]bool{}}
	for _, line := range evening.Lines {
		w.take(line)
	}
	w.closePart()
	if ending, over := endings[evening.Over]; over {
		w.add(Part{Kind: Outcome, Text: w.in(ending)})
	}
	chapters := append(slices.Clip(w.chapters), w.loot.chapter(w.wording), standings(w.wording, evening))
	var party []string
	for _, c := range evening.Status.Creatures {
		if c.Side == rules.Party {
			party = append(party, w.in(c.Name))
		}
	}
	recap := Recap{Lang: lang.String(), Title: w.in(evening.Title), Chapters: slices.DeleteFunc(chapters, func(c Chapter) bool { return c.Parts == nil })}
	if party != nil {
		recap.Subtitle = w.say("An evening with %s", "Une soirée avec %s", w.list(party))
	}
	return recap
}

var endings = map[string]text.Text{
	rules.Won:  text.T("The adventure ends in victory.", "L’aventure s’achève sur une victoire."),
	rules.Lost: text.T("The adventure ends in defeat.", "L’aventure s’achève sur une défaite."),
	rules.Fled: text.T("The adventure ends in flight.", "L’aventure s’achève sur une fuite."),
}

func (w *writer) take(line view.Line) {
	words := w.in(line.Text)
	switch {
	case words == "":
	case line.Style == state.Beat:
		w.takeBeat(readBeat(w.wording, line))
	case line.Style == state.Title:
		w.closePart()
		if w.chapters[len(w.chapters)-1].Title != words {
			w.chapters = append(w.chapters, Chapter{Title: words})
		}
	case line.Style == state.Rules:
		if w.fight == nil {
			w.events = append(w.events, words)
		}
	case line.Style == state.Talk:
		w.tell(Talk, words)
	case line.Aside || !w.told[words]:
		w.told[words] = true
		w.tell(Story, words)
	}
}

func (w *writer) tell(kind Kind, words string) {
	if w.fight != nil {
		w.fight.moments = append(w.fight.moments, moment{kind: kind, words: words})
		return
	}
	w.closePart()
	w.add(Part{Kind: kind, Text: words})
}

func (w *writer) takeBeat(b beat) {
	switch {
	case b.kind == state.BeatGain || b.kind == state.BeatShare:
		w.loot.take(b)
	case b.kind == state.BeatFight:
		w.closePart()
		w.fight = &fight{foes: b.names}
	case w.fight == nil:
	case slices.Contains(rules.Outcomes, b.kind):
		w.fight.end = b
		w.closePart()
	default:
		w.fight.moments = append(w.fight.moments, moment{beat: b})
	}
}

// closePart ends the fight or the paragraph of events under way.
func (w *writer) closePart() {
	// A long run is bookkeeping, or a fight from a save that has no beats.
	const most = 12
	if len(w.events) > most {
		w.events = slices.Concat(w.events[:most/2], []string{"…"}, w.events[len(w.events)-most/2:])
	}
	if w.events != nil {
		w.add(Part{Kind: Events, Text: strings.Join(w.events, " ")})
	}
	if w.fight != nil {
		w.add(w.fight.part(w.wording))
	}
	w.events, w.fight = nil, nil
}

func (w *writer) add(part Part) {
	last := &w.chapters[len(w.chapters)-1]
	last.Parts = append(last.Parts, part)
}

// beat is a line of style Beat, taken apart.
type beat struct {
	kind   string
	round  int
	amount float64
	names  []string
}

func readBeat(w wording, line view.Line) beat {
	b := beat{kind: line.Text.EN}
	for _, name := range line.Names {
		b.names = append(b.names, w.in(name.Label))
	}
	if len(line.Values) > 0 {
		b.round, b.amount = int(line.Values[0].Value), line.Values[len(line.Values)-1].Value
	}
	return b
}

// name is empty for one that the beat does not have.
func (b beat) name(place int) string {
	if place >= len(b.names) {
		return ""
	}
	return b.names[place]
}

// wording puts texts into one language.
type wording struct{ lang text.Lang }

func (w wording) in(t text.Text) string { return strings.TrimSpace(text.Safe(t.In(w.lang))) }

func (w wording) say(en, fr string, args ...any) string { return w.in(text.T(en, fr).F(args...)) }

// list joins names as a sentence does, and counts those past the first few.
func (w wording) list(names []string) string {
	const most = 8
	if len(names) > most {
		names = append(slices.Clone(names[:most-1]), w.say("%d others", "%d autres", len(names)-most+1))
	}
	if last := len(names) - 1; last > 0 {
		return w.say("%s and %s", "%s et %s", strings.Join(names[:last], ", "), names[last])
	}
	return strings.Join(names, "")
}
