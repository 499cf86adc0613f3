package host

import (
	"slices"

	"rulehost/host/internal/layout"
	"rulehost/host/internal/session"
	"rulehost/host/internal/sheet"
	"rulehost/host/internal/sim"
	"rulehost/host/internal/text"
	"rulehost/host/internal/view"
)

// wording is the edge: it puts a session's facts into one language, safe to print, and lays its blocks out.
type wording struct{ lang text.Lang }

func (w wording) in(t text.Text) string { return text.Safe(t.In(w.lang)) }

func (w wording) all(texts []text.Text) (words []string) {
	for _, t := range texts {
		words = append(words, w.in(t))
	}
	return words
}

// complete adds to a reply what was said, and why the line failed if it did.
func (w wording) complete(reply *Reply, from session.Reply) {
	if from.Err != nil {
		reply.Err = w.failure(from.Err)
		reply.OK, reply.Error = false, reply.Err.Message
	}
	for _, line := range from.Lines {
		entry := w.entry(line.Line)
		if line.Block != nil {
			entry.Text = text.Safe(layout.Block(line.Block, w.lang))
			w.block(reply, &entry, line.Block)
		}
		reply.Log, reply.Entries = append(reply.Log, Line{Text: entry.Text, Style: entry.Style}), append(reply.Entries, entry)
	}
}

func (w wording) entry(line view.Line) Entry {
	entry := Entry{Text: w.in(line.Text), Style: string(line.Style), Secret: line.Secret, Aside: line.Aside}
	for _, name := range line.To {
		entry.To = append(entry.To, text.Safe(name))
	}
	for _, name := range line.Names {
		entry.Names = append(entry.Names, Named{Kind: text.Safe(name.Kind), ID: text.Safe(name.ID), Name: w.in(name.Label)})
	}
	for _, number := range line.Values {
		entry.Numbers = append(entry.Numbers, Number{Value: number.Value, Of: text.Safe(number.Of), Field: text.Safe(number.Field)})
	}
	for _, throw := range line.Throws {
		entry.Rolls = append(entry.Rolls, Roll{Who: text.Safe(throw.Who), Expression: text.Safe(throw.Expression), Dice: slices.Clone(throw.Dice), Total: throw.Total})
	}
	return entry
}

// block hands over the figures of what was laid out.
func (w wording) block(reply *Reply, entry *Entry, block any) {
	switch block := block.(type) {
	case session.Table:
		for _, row := range block.Rows {
			entry.Rows = append(entry.Rows, w.all(row))
		}
	case sheet.Sheet:
		entry.Sheet = sheetOf(block.Tidy())
	case session.MoveOdds:
		reply.Odds = &Odds{Exact: block.Exact, Fields: map[string]map[string]float64{}}
		for _, change := range block.Changes {
			if change.Field != nil {
				reply.Odds.Fields[text.Safe(change.Who)+"."+change.Field.Name] = change.Chances
			}
		}
	case *sim.Hint:
		for _, move := range block.Moves {
			reply.Hint = append(reply.Hint, Advice{Line: text.Safe(move.Line.EN), Score: move.Score, Won: move.Won, Lost: move.Lost, Health: move.Health})
		}
	case session.Simulation:
		reply.Report = reportOf(layout.Report(block, w.lang))
	case session.Ratings:
		reply.Ratings = ratingsOf(layout.Ratings(block, w.lang))
	}
}

func sheetOf(from sheet.Sheet) *Sheet {
	page := &Sheet{Title: from.Title, Subtitle: from.Subtitle, Sections: []Section{}}
	for _, part := range from.Sections {
		section := Section{Title: part.Title, Text: part.Text}
		for _, row := range part.Rows {
			section.Rows = append(section.Rows, [2]string{row.Label, row.Value})
		}
		page.Sections = append(page.Sections, section)
	}
	return page
}

func (w wording) ask(from session.Ask) *Ask {
	q := from.Question
	if q == nil {
		return nil
	}
	ask := &Ask{Who: text.Safe(from.Who), Name: w.in(from.Name), Kind: q.Kind, Prompt: w.in(q.Prompt), Min: q.Min, Max: q.Max,
		Waiting: from.Waiting, Draft: from.Draft, Party: q.Party, Secret: q.For != nil, Topic: text.Safe(q.Sort()), Auto: w.in(from.Auto)}
	if q.Totals != nil && q.Totals.Max > q.Max {
		ask.MaxTotal = q.Totals.Max
	}
	for _, option := range q.Options {
		ask.Options = append(ask.Options, Option{ID: text.Safe(option.ID), Label: w.in(option.Label), Text: w.in(option.Text)})
	}
	return ask
}

func (w wording) status(from view.Status) Status {
	status := Status{Headline: w.in(from.Headline)}
	for _, id := range from.Order {
		status.Order = append(status.Order, text.Safe(id))
	}
	for _, c := range from.Creatures {
		creature := Creature{ID: text.Safe(c.ID), Name: w.in(c.Name), Side: c.Side.String(), Acting: c.Acting, Down: c.Down, Benched: c.Benched,
			Unseen: c.Unseen, Notes: w.all(c.Notes), Attached: w.all(c.Attached), Warning: w.in(c.Warning)}
		for _, bar := range c.Bars {
			creature.Bars = append(creature.Bars, Bar{Name: w.in(bar.Name), Value: bar.Value, Max: bar.Max, Shown: w.in(bar.Shown), Tone: bar.Tone})
		}
		status.Creatures = append(status.Creatures, creature)
	}
	return status
}
