// Package host runs tabletop games whose rules and content are Lua.
//
// Start a Session from a Config, and Send it the lines that a person would type. Each Reply holds what
// happened and the question that now waits; every option that it lists is a legal line to send next.
// Status and Entities show where things stand. A Session belongs to one goroutine, and several may run at once.
package host

import (
	"errors"
	"slices"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/session"
	"rulehost/host/internal/text"
)

// Session is one table: a game with its packs and its history.
type Session struct{ table *session.Session }

// Start begins or loads a game. The Reply is its opening.
func Start(config Config) (*Session, Reply, error) {
	lang, err := language(config.Lang)
	if err != nil {
		return nil, Reply{}, err
	}
	s := &Session{session.New(config.storage(), lang, config.Seed)}
	opening := s.table.Do(func() error { return s.open(config) })
	if opening.Err != nil {
		return nil, Reply{}, localise(opening.Err, lang)
	}
	return s, s.reply(opening), nil
}

func (s *Session) open(config Config) error {
	for _, path := range config.Packs {
		if err := s.table.AddPack(path, config.Game, config.Game != "" && !config.Wait); err != nil {
			return err
		}
	}
	s.table.Autosave = config.Autosave
	if config.Load != "" {
		return s.resume(config)
	}
	if config.Wait || config.Game == "" && len(config.Packs) == 0 {
		return nil
	}
	return s.table.Start(config.Game, config.settings())
}

func (c Config) settings() []string {
	settings := slices.Clone(c.Options)
	if c.Encounter != "" {
		settings = append(settings, "encounter="+c.Encounter)
	}
	return settings
}

// localise gives an error its words in one language, safe to print.
func localise(err error, lang text.Lang) error {
	if err == nil {
		return nil
	}
	return errors.New(text.Safe(engine.Explain(err).In(lang)))
}

// Send plays one line: an answer, an action or a slash command.
func (s *Session) Send(line string) Reply { return s.reply(s.table.Send(line)) }

// Cancel drops Lua code that was being typed over several lines.
func (s *Session) Cancel() { s.table.Cancel() }

// Complete gives the words that could end a line, and the part of the line that stays before them.
func (s *Session) Complete(line string) (head string, completions []string) {
	return s.table.Complete(line)
}

// Lang is "en" or "fr".
func (s *Session) Lang() string { return s.table.Lang.String() }

// Game is the id of the game under way, or "".
func (s *Session) Game() string {
	if s.table.Game == nil {
		return ""
	}
	return s.table.Game.Rules.ID
}

// Entities has "game" and each creature by id, with the effective value of every declared field:
// a float64, string, bool, []any, map[string]any or nil. The game also has "round" and "encounter",
// and a creature "side" and "down".
func (s *Session) Entities() map[string]map[string]any { return s.table.Entities() }

func (s *Session) in(t text.Text) string { return text.Safe(t.In(s.table.Lang)) }

func (s *Session) allIn(texts []text.Text) []string {
	var words []string
	for _, t := range texts {
		words = append(words, s.in(t))
	}
	return words
}

func (s *Session) reply(from session.Reply) Reply {
	reply := Reply{OK: from.Err == nil, Fault: s.in(from.Fault), ShowStatus: from.ShowStatus, More: from.More, Quit: from.Quit}
	if from.Err != nil {
		reply.Error = s.in(text.Of(from.Err))
	}
	for _, line := range from.Lines {
		reply.Log = append(reply.Log, Line{Text: s.in(line.Text), Style: string(line.Style)})
	}
	if from.Odds != nil {
		reply.Odds = &Odds{Exact: from.Odds.Exact, Fields: from.Odds.Fields}
	}
	g := s.table.Game
	if g == nil {
		return reply
	}
	reply.Over = g.World.Flow.Over
	if q := g.Questions.Current(); q != nil {
		reply.Ask = &Ask{Who: text.Safe(g.Word(q.Who)), Name: s.in(g.Label(q.Who)), Kind: q.Kind, Prompt: s.in(q.Prompt), Min: q.Min, Max: q.Max}
		if q.Who == 0 && (q.Menu || q.Param) {
			reply.Ask.Name = "" // with no creature yet, it is for whoever sits at the keyboard
		}
		for _, option := range q.Options {
			reply.Ask.Options = append(reply.Ask.Options, Option{ID: text.Safe(option.ID), Label: s.in(option.Label), Text: s.in(option.Text)})
		}
	}
	return reply
}

// Status describes the creatures as their game wishes them shown.
func (s *Session) Status() Status {
	g := s.table.Game
	if g == nil {
		return Status{}
	}
	status := Status{Headline: s.in(s.table.Headline())}
	for _, id := range g.World.Creatures {
		from := s.table.StatusOf(id)
		e := from.Creature
		creature := Creature{ID: text.Safe(e.Name), Name: s.in(e.Label()), Side: e.Side.String(), Acting: id == g.World.Flow.Actor,
			Down: e.Down(), Benched: e.Benched, Notes: s.allIn(from.Notes), Attached: s.allIn(from.Attached), Warning: s.in(from.Warning)}
		for _, bar := range from.Bars {
			creature.Bars = append(creature.Bars, Bar{Name: s.in(bar.Name), Value: bar.Value, Max: bar.Max, Shown: s.in(bar.Shown), Tone: bar.Tone})
		}
		status.Creatures = append(status.Creatures, creature)
	}
	return status
}
