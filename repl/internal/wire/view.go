package wire

import "rulehost/host"

// View is an Object as a shared table gives it.
type View struct {
	Object
	Seat    Seat  `json:"seat"`
	Table   Table `json:"table"`
	Version int64 `json:"version"`
	// Rewritten is true when the lines are the whole log again, although only the new ones were asked for.
	Rewritten bool `json:"rewritten,omitempty"`
	// Moved is true in the reply to a line that moved the game, and Quit after /quit.
	Moved bool `json:"moved,omitempty"`
	Quit  bool `json:"quit,omitempty"`
	// Notes and Notices are the GM's.
	Notes   []string `json:"notes,omitempty"`
	Notices []string `json:"notices,omitempty"`
}

// Seat is who is looking.
type Seat struct {
	Role  string   `json:"role"`
	Name  string   `json:"name"`
	Plays []string `json:"plays"`
	Lang  string   `json:"lang"`
}

// Lobby is what anyone with a link may know of a table.
type Lobby struct {
	Game   Game `json:"game"`
	GM     bool `json:"gm"`
	Locked bool `json:"locked"`
}

// Game is host.Game, or any other definition.
type Game struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Text string `json:"text"`
}

// Table is host.Table.
type Table struct {
	Lobby
	Resting bool          `json:"resting"`
	Rough   bool          `json:"rough"`
	Pace    string        `json:"pace"`
	Players []host.Player `json:"players"`
	Free    []string      `json:"free"`
	Offers  []host.Offer  `json:"offers"`
	Ironman bool          `json:"ironman"`
}

// Send is the body of a line that is sent.
type Send struct {
	Line string `json:"line"`
	Ask  string `json:"ask,omitempty"`
	ID   string `json:"id,omitempty"`
	// Terminal is true for a line that was typed at one: see host.Seat.SetTerminal.
	Terminal bool `json:"terminal,omitempty"`
}

// Completions is the answer to a request for them.
type Completions struct {
	Head        string   `json:"head"`
	Completions []string `json:"completions"`
}

// Refusal is the body of any status but 200.
type Refusal struct {
	Error string `json:"error"`
}

// ViewOf is the view for a reply that a seat has just been given.
func ViewOf(reply host.Reply, seat *host.Seat, locked bool) View {
	table := seat.Table()
	return View{Object: Of(reply, seat), Moved: reply.ShowStatus, Quit: reply.Quit, Notes: table.Notes,
		Seat: Seat{Role: seat.Role(), Name: seat.Name(), Plays: list(seat.Plays()), Lang: seat.Lang()},
		Table: Table{Lobby: Lobby{Game(table.Game), table.GM, locked}, Resting: table.Resting, Rough: table.Rough, Pace: table.Pace,
			Players: list(table.Players), Free: list(table.Free), Offers: list(table.Offers), Ironman: table.Ironman}}
}

// Reply is the reply that the view was made from. It came over a network, so its words are made safe for a terminal again.
func (v View) Reply() host.Reply {
	reply := host.Reply{OK: v.OK, Error: host.Safe(v.Error), Over: v.Over, ShowStatus: v.Moved, More: v.More, Quit: v.Quit}
	for _, entry := range v.Lines {
		entry.Text, entry.To = host.Safe(entry.Text), safe(entry.To)
		reply.Entries, reply.Log = append(reply.Entries, entry), append(reply.Log, host.Line{Text: entry.Text, Style: entry.Style})
	}
	if e := v.Ending; e != nil {
		reply.Ending = &host.Ending{Story: safe(e.Story), Score: e.Score, Seed: host.Safe(e.Seed), Again: host.Safe(e.Again), Packs: safe(e.Packs), Place: e.Place, Ruled: e.Ruled, Ironman: e.Ironman}
	}
	from := v.Ask
	if from == nil {
		return reply
	}
	reply.AskID = from.ID
	reply.Ask = &host.Ask{Who: host.Safe(from.Who), Name: host.Safe(from.Name), Kind: from.Kind, Prompt: host.Safe(from.Prompt),
		Waiting: from.Waiting, Draft: from.Draft, Party: from.Party, Secret: from.Secret, Topic: from.Topic, Auto: host.Safe(from.Auto)}
	if from.Min != nil && from.Max != nil {
		reply.Ask.Min, reply.Ask.Max, reply.Ask.MaxTotal = *from.Min, *from.Max, from.MaxTotal
	}
	for i := range min(len(from.Options), len(from.Labels), len(from.Texts)) {
		reply.Ask.Options = append(reply.Ask.Options, host.Option{ID: host.Safe(from.Options[i]), Label: host.Safe(from.Labels[i]), Text: host.Safe(from.Texts[i])})
	}
	return reply
}

// Host is the status that it was made from, likewise.
func (s Status) Host() host.Status {
	status := host.Status{Headline: host.Safe(s.Headline), Order: safe(s.Order)}
	for _, c := range s.Creatures {
		creature := host.Creature{ID: host.Safe(c.ID), Name: host.Safe(c.Name), Side: c.Side, Acting: c.Acting, Down: c.Down, Benched: c.Benched,
			Unseen: c.Unseen, Notes: safe(c.Notes), Attached: safe(c.Attached), Warning: host.Safe(c.Warning)}
		for _, bar := range c.Bars {
			bar.Name, bar.Shown = host.Safe(bar.Name), host.Safe(bar.Shown)
			creature.Bars = append(creature.Bars, host.Bar(bar))
		}
		status.Creatures = append(status.Creatures, creature)
	}
	return status
}

func safe(texts []string) (cleaned []string) {
	for _, text := range texts {
		cleaned = append(cleaned, host.Safe(text))
	}
	return cleaned
}
