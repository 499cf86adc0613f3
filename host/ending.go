package host

import (
	"slices"

	"rulehost/host/internal/layout"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/records"
	"rulehost/host/internal/session"
	"rulehost/host/internal/text"
)

// Ending is what a finished game leaves. Players who have a GM get only Story and Score.
type Ending struct {
	Story []string `json:"story"`
	Score int      `json:"score"`
	Seed  string   `json:"seed,omitempty"`
	// Again is the command line that plays the same game, given the homebrew that Packs names.
	Again string   `json:"again,omitempty"`
	Packs []string `json:"packs,omitempty"`
	// Place is the run's among the records, from 1, if it was kept.
	Place int `json:"place,omitempty"`
	// Ruled is true when a GM had a hand in the game, which keeps it out of the records.
	Ruled   bool `json:"ruled,omitempty"`
	Ironman bool `json:"ironman,omitempty"`
}

func (w wording) ending(from *session.Ending) *Ending {
	if from == nil {
		return nil
	}
	return &Ending{Story: append([]string{}, w.all(from.Story)...), Score: from.Run.Score, Seed: from.Run.Seed, Again: text.Safe(from.Again),
		Packs: safeWords(from.Run.Packs), Place: from.Place, Ruled: from.Ruled, Ironman: from.Run.Ironman}
}

func safeWords(words []string) (safe []string) {
	for _, word := range words {
		safe = append(safe, text.Safe(word))
	}
	return safe
}

// Record is one of the best finished games.
type Record struct {
	Game  string `json:"game"`
	Score int    `json:"score"`
	// Over is "won", "lost" or "fled".
	Over string `json:"over"`
	// Date is the day on which it ended, and Daily the day whose game it was, if any.
	Date  string `json:"date"`
	Daily string `json:"daily,omitempty"`
	Seed  string `json:"seed"`
	// Settings are the "name=value" that it was played with, and Packs the ids of its homebrew.
	Settings []string `json:"settings,omitempty"`
	Packs    []string `json:"packs,omitempty"`
	Party    []string `json:"party,omitempty"`
	Ironman  bool     `json:"ironman"`
	// Bot is true when a bot played some of the party.
	Bot bool `json:"bot"`
}

// Records gives the best runs of config.Game, or of every game if that is empty, and the same as text for a terminal.
// They are in order of game, people's before the bots', and the best first.
func Records(config Config) (best []Record, listing string, err error) {
	lang, err := language(config.Lang)
	if err != nil {
		return nil, "", err
	}
	runs, err := records.Read(config.storage())
	named := func(run records.Run) bool { return text.Among(config.Game, run.Game, run.Title.EN, run.Title.FR) }
	if game := config.Game; err == nil && game != "" {
		if !slices.ContainsFunc(runs, named) {
			game, err = pack.NewShelf(config.storage()).FindGame(game, nil)
		}
		runs = slices.DeleteFunc(runs, func(run records.Run) bool { return run.Game != game && !named(run) })
	}
	if err != nil {
		return nil, "", localise(err, lang)
	}
	best = []Record{}
	for _, run := range runs {
		best = append(best, Record{Game: text.Safe(run.Game), Score: run.Score, Over: text.Safe(run.Over), Date: text.Safe(run.Date), Daily: text.Safe(run.Daily),
			Seed: text.Safe(run.Seed), Settings: safeWords(run.Settings), Packs: safeWords(run.Packs), Party: safeWords(run.Party), Ironman: run.Ironman, Bot: run.Bot})
	}
	return best, text.Safe(layout.Block(session.Records(runs), lang)), nil
}
