package session

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"rulehost/host/internal/engine"
	"rulehost/host/internal/recap"
	"rulehost/host/internal/records"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
	"rulehost/host/internal/view"
)

// Ending is what a finished game leaves.
type Ending struct {
	Story []text.Text
	Run   records.Run
	// Again is the command line that plays the same game, or "" if it takes more than a seed.
	Again string
	// Place is the run's among the records, or 0.
	Place int
	// Ruled is true when a GM had a hand in it, which keeps it out of the records.
	Ruled bool
}

// finale holds the ending of one position, since every seat is shown it at every view.
type finale struct {
	log    *state.Entry
	ending *Ending
}

// Ending is nil until the game is over. The seed is left out for those who have a GM, who may yet take the end back.
func (s *Session) Ending(seat *Seat) *Ending {
	if s.Game == nil || s.Game.World.Flow.Over == "" {
		return nil
	}
	ending := *s.ending()
	if !seat.IsGM() && s.sharing != state.Cooperative {
		ending = Ending{Story: ending.Story, Run: records.Run{Score: ending.Run.Score, Ironman: ending.Run.Ironman}}
	}
	return &ending
}

func (s *Session) ending() *Ending {
	g := s.Game
	if s.finale.ending != nil && s.finale.log == g.World.Log {
		return s.finale.ending
	}
	evening, setup := view.EveningOf(g), g.World.Setup
	english, french := recap.EpilogueOf(evening, text.English), recap.EpilogueOf(evening, text.French)
	ending := &Ending{Run: records.Run{Game: g.Rules.ID, Title: g.Rules.Name, Score: points(g, english.Points), Over: g.World.Flow.Over,
		Date: time.Now().Format(time.DateOnly), Daily: setup.Daily, Ironman: setup.Ironman, Settings: s.settings(), Party: english.Party}}
	for i := range min(len(english.Lines), len(french.Lines)) {
		ending.Story = append(ending.Story, text.T(english.Lines[i], french.Lines[i]))
	}
	for _, p := range s.library.sources.Homebrew() {
		if !p.Generated {
			ending.Run.Packs = append(ending.Run.Packs, p.ID)
		}
	}
	conduct := s.conduct()
	ending.Run.Seed, ending.Run.Bot, ending.Ruled = strconv.FormatUint(cmp.Or(conduct.seed, setup.Seed), 10), conduct.bot, conduct.ruled
	if setup.Party.IsNil() {
		ending.Again = commandLine(ending.Run)
	}
	if earlier := s.finale.ending; earlier != nil && earlier.Run.Seed == ending.Run.Seed && earlier.Run.Score == ending.Run.Score {
		ending.Place = earlier.Place // only talk has been added
	}
	s.finale = finale{g.World.Log, ending}
	return ending
}

// points is the ruleset's score for players. It is worked out from what everyone knows, since everyone is shown it.
func points(g *engine.Game, usual int) int {
	known, given := view.Of(g, &state.Viewer{}).Game(), value.Value{}
	if err := known.Look(func() { given = known.Call(g.Rules.Points, value.OfInt(usual)) }); err != nil || given.Type != value.Number {
		return usual
	}
	const most = 1e9
	return int(max(min(math.Floor(given.Num), most), -most))
}

// settings are those that another game needs to begin as this one did, with the options that were chosen at its start.
func (s *Session) settings() (settings []string) {
	g := s.Game
	if encounter := g.World.Setup.Encounter; encounter != "" && encounter != g.Rules.Start {
		settings = append(settings, "encounter="+text.Unmarked(encounter))
	}
	for _, option := range g.Rules.Options {
		given := slices.ContainsFunc(g.World.Setup.Options, func(s state.Setting) bool { return s.Name == option.Name })
		if now := g.Entity(state.GameID).Get(option.Slot); (given || option.Offered) && !now.Same(option.Default) {
			settings = append(settings, text.Unmarked(option.Name)+"="+typedValue(g, now))
		}
	}
	return append(settings, s.library.patches...)
}

func typedValue(g *engine.Game, v value.Value) string {
	switch v.Type {
	case value.Bool:
		return map[bool]string{true: "on", false: "off"}[v.True()]
	case value.String:
		return text.Unmarked(v.Str())
	}
	return g.Log.Words(v).EN
}

func commandLine(run records.Run) string {
	words := []string{"rulehost", "play", run.Game, "--seed", run.Seed}
	for _, setting := range run.Settings {
		if strings.ContainsAny(setting, " \"'$`\\;&|<>()*?!#{}") {
			setting = "'" + strings.ReplaceAll(setting, "'", `'\''`) + "'"
		}
		words = append(words, "--set", setting)
	}
	if run.Ironman {
		words = append(words, "--ironman")
	}
	return strings.Join(words, " ")
}

// conduct is how a game was played, as its journal tells.
type conduct struct {
	// seed is the one that it began with.
	seed       uint64
	bot, ruled bool
}

func (s *Session) conduct() conduct {
	setup := s.Game.World.Setup
	c := conduct{bot: setup.Bot != "", ruled: setup.Manual || s.Game.World.Table.Sharing == state.WithGM}
	entries, _ := s.history.journal.Entries() // it was read once already
	begun := false
	for _, entry := range entries {
		switch step := entry.Step; {
		case entry.Setup != nil:
			c.seed = entry.Setup.Seed
		case step != nil && step.Op == engine.OpControl:
			c.bot, c.ruled = c.bot || !step.Value.True(), c.ruled || step.Who == 0 && step.Value.True()
		case step != nil && !begun && isOffered(s.Game.Rules, *step):
		case isRuling(s.Game, entry.Move, entry.Line):
			c.ruled = true
		default:
			begun = begun || isPlayed(entry.Move)
		}
	}
	return c
}

// keepRecord follows a move that may have ended the game.
func keepRecord(r *Request, earlier *state.World) {
	s := r.Session
	if !s.Modes.Records || s.Game.World.Flow.Over == "" || earlier != nil && earlier.Flow.Over != "" {
		return
	}
	s.finale = finale{}
	ending := s.ending()
	if ending.Ruled {
		return
	}
	var err error
	if ending.Place, err = records.Add(s.files, ending.Run); err != nil {
		r.tellGM(state.Warning, text.T("This run could not be added to the records. %s", "Cette partie n’a pas pu être ajoutée aux records. %s").F(text.Of(err)))
	}
}

// Records are the best runs of a game, or of all if it is empty.
type Records []records.Run

func recordsCommand(r *Request, _ string) error {
	runs, err := records.Read(r.Session.files)
	if g := r.Session.Game; g != nil {
		runs = slices.DeleteFunc(runs, func(run records.Run) bool { return run.Game != g.Rules.ID })
	}
	if err == nil {
		r.show(Records(runs))
	}
	return err
}
