// Package wire is the JSON that programs get for a reply.
package wire

import "rulehost/host"

// Object is a reply, with where things stand for its seat.
type Object struct {
	Protocol int    `json:"protocol,omitempty"`
	OK       bool   `json:"ok"`
	Error    string `json:"error"`
	// Reason is there when OK is false.
	Reason   host.Reason               `json:"reason,omitempty"`
	Log      []string                  `json:"log"`
	Lines    []host.Entry              `json:"lines"`
	Over     string                    `json:"over"`
	Ending   *host.Ending              `json:"ending,omitempty"`
	Ask      *Ask                      `json:"ask"`
	Entities map[string]map[string]any `json:"entities"`
	Status   Status                    `json:"status"`
	Odds     *host.Odds                `json:"odds,omitempty"`
	Hint     []host.Advice             `json:"hint,omitempty"`
	More     bool                      `json:"more,omitempty"`
}

// Ask is host.Ask, with its options as three lists.
type Ask struct {
	ID       string   `json:"id"`
	Who      string   `json:"who"`
	Name     string   `json:"name"`
	Kind     string   `json:"kind"`
	Prompt   string   `json:"prompt"`
	Options  []string `json:"options"`
	Labels   []string `json:"labels"`
	Texts    []string `json:"texts"`
	Min      *int     `json:"min,omitempty"`
	Max      *int     `json:"max,omitempty"`
	MaxTotal int      `json:"max_total,omitempty"`
	Waiting  bool     `json:"waiting,omitempty"`
	Draft    bool     `json:"draft,omitempty"`
	Party    bool     `json:"party,omitempty"`
	Secret   bool     `json:"secret,omitempty"`
	Topic    string   `json:"topic,omitempty"`
	Auto     string   `json:"auto,omitempty"`
}

// Status is host.Status.
type Status struct {
	Headline  string     `json:"headline"`
	Creatures []Creature `json:"creatures"`
	Order     []string   `json:"order"`
}

// Creature is host.Creature.
type Creature struct {
	ID       string   `json:"id"`
	Name     string   `json:"name"`
	Side     string   `json:"side"`
	Acting   bool     `json:"acting"`
	Down     bool     `json:"down"`
	Benched  bool     `json:"benched"`
	Unseen   bool     `json:"unseen,omitempty"`
	Bars     []Bar    `json:"bars"`
	Notes    []string `json:"notes"`
	Attached []string `json:"attached"`
	Warning  string   `json:"warning"`
}

// Bar is host.Bar.
type Bar struct {
	Name  string  `json:"name"`
	Value float64 `json:"value"`
	Max   float64 `json:"max"`
	Shown string  `json:"shown"`
	Tone  string  `json:"tone"`
}

// Onlooker is a seat, as far as an Object needs one.
type Onlooker interface {
	Status() host.Status
	Entities() map[string]map[string]any
}

// Of is the object for a reply that a seat has just been given.
func Of(reply host.Reply, seat Onlooker) Object {
	object := Object{Over: reply.Over, Ending: reply.Ending, Ask: askOf(reply), Entities: seat.Entities(), Status: statusOf(seat.Status()), More: reply.More}
	if len(object.Entities) == 0 {
		object.Entities = map[string]map[string]any{"game": {}}
	}
	object.Conclude(reply)
	return object
}

// Conclude gives the object what a line led to, and leaves where things stand.
func (o *Object) Conclude(reply host.Reply) {
	o.OK, o.Error, o.Odds, o.Hint = reply.OK, reply.Error, reply.Odds, reply.Hint
	if o.SetLog(reply.Entries); reply.Err != nil {
		o.Reason = reply.Err.Reason
	}
}

// SetLog gives the object its lines.
func (o *Object) SetLog(entries []host.Entry) {
	o.Log, o.Lines = []string{}, list(entries)
	for _, entry := range entries {
		o.Log = append(o.Log, entry.Text)
	}
}

// list is never null in JSON.
func list[T any](items []T) []T { return append([]T{}, items...) }

func askOf(reply host.Reply) *Ask {
	from := reply.Ask
	if from == nil {
		return nil
	}
	ask := &Ask{ID: reply.AskID, Who: from.Who, Name: from.Name, Kind: from.Kind, Prompt: from.Prompt, Options: []string{}, Labels: []string{}, Texts: []string{},
		Waiting: from.Waiting, Draft: from.Draft, Party: from.Party, Secret: from.Secret, Topic: from.Topic, Auto: from.Auto}
	for _, option := range from.Options {
		ask.Options, ask.Labels, ask.Texts = append(ask.Options, option.ID), append(ask.Labels, option.Label), append(ask.Texts, option.Text)
	}
	if from.Kind == "number" || from.Kind == "dice" {
		ask.Min, ask.Max, ask.MaxTotal = &from.Min, &from.Max, from.MaxTotal
	}
	return ask
}

func statusOf(from host.Status) Status {
	status := Status{Headline: from.Headline, Creatures: []Creature{}, Order: list(from.Order)}
	for _, c := range from.Creatures {
		creature := Creature{ID: c.ID, Name: c.Name, Side: c.Side, Acting: c.Acting, Down: c.Down, Benched: c.Benched, Unseen: c.Unseen,
			Bars: []Bar{}, Notes: list(c.Notes), Attached: list(c.Attached), Warning: c.Warning}
		for _, bar := range c.Bars {
			creature.Bars = append(creature.Bars, Bar(bar))
		}
		status.Creatures = append(status.Creatures, creature)
	}
	return status
}
