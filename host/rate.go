package host

import (
	"cmp"
	"context"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"

	"rulehost/host/internal/lab"
	"rulehost/host/internal/report"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/session"
	"rulehost/host/internal/text"
)

// Appraisal asks how things and creatures compare with the shipped ones, whose figures are cached in the home folder or the Store.
type Appraisal struct {
	// Config is the game, as in a Tuning. Its Game is needed only if the pack names none.
	Config
	// Path is a pack, all of whose things and creatures are rated. If there are IDs, only those are, and they may be shipped ones.
	Path string
	IDs  []string
	// Runs is how many a worth rests on, or zero for the usual number. Workers and Progress are as in a Simulation.
	Runs, Workers int
	Progress      func(begun, all int)
}

// Ratings is what Rate found.
type Ratings struct {
	Ratings     []Rating
	Interrupted bool

	whole *report.Ratings
}

// Rating is the verdict on one definition.
type Rating struct {
	ID, Kind string
	// Verdict is "weak", "fair", "strong", "unused" or "unclear".
	Verdict string
	// Worth is how far it moves the score of a fight if Method is "fights", or the win rate if it is "runs". CI95 is its 95% interval.
	Worth  float64
	CI95   [2]float64
	Method string
	// Near is the id of the shipped one that it is most like, and Tune the command that would make it fair. Either may be empty.
	Near, Tune string
	// Errors counts the fights or the runs that met a fault.
	Errors int
}

// Write lays the ratings out as "text", "json" or "html".
func (r *Ratings) Write(out io.Writer, format string) error { return write(out, r.whole, format) }

// Rate judges things and creatures. If ctx ends first, those that are left are "unclear".
func Rate(ctx context.Context, appraisal Appraisal) (*Ratings, error) {
	lang, err := language(appraisal.Lang)
	if err != nil {
		return nil, err
	}
	whole, err := appraisal.run(ctx, lang)
	if err != nil {
		return nil, localise(err, lang)
	}
	return ratingsOf(whole), nil
}

// onlyGame is the one game with which the packs load. A fault that they have with every game is theirs, and is given as it is.
func (c Config) onlyGame(lang text.Lang) (string, error) {
	var all, fitting []string
	faults := map[string]error{}
	for _, game := range GamesFor(c) {
		c.Game, all = game.ID, append(all, game.ID)
		if _, err := c.loadForBots(lang); err == nil {
			fitting = append(fitting, game.ID)
		} else {
			faults[err.Error()] = err
		}
	}
	if len(fitting) == 0 && len(faults) == 1 {
		return "", slices.Collect(maps.Values(faults))[0]
	}
	if len(fitting) != 1 {
		return "", text.T("Say which game this is for, with --game and one of: %s.", "Dites pour quel jeu, avec --game et l’un de : %s.").F(strings.Join(all, ", "))
	}
	return fitting[0], nil
}

func (a Appraisal) run(ctx context.Context, lang text.Lang) (*report.Ratings, error) {
	if a.Path != "" {
		a.Packs = append(slices.Clip(a.Packs), a.Path)
	} else if len(a.IDs) == 0 {
		return nil, text.T("Name a pack to rate, or some ids.", "Nommez un pack à évaluer, ou des identifiants.")
	}
	bench, game, err := a.openLab(lang, a.Runs, a.Workers, a.Progress)
	if errors.Is(err, session.ErrNoGame) {
		if a.Game, err = a.onlyGame(lang); err == nil {
			bench, game, err = a.openLab(lang, a.Runs, a.Workers, a.Progress)
		}
	}
	if err != nil {
		return nil, err
	}
	var subjects []*rules.Definition
	for _, id := range a.IDs {
		def, err := lab.Subject(game.rules, id)
		if err != nil {
			return nil, err
		}
		subjects = append(subjects, def)
	}
	if p := game.session.PackAt(game.Sources, a.Path); p != nil && len(a.IDs) == 0 {
		subjects = lab.Subjects(game.rules, p)
	}
	ratings, err := bench.Rate(ctx, subjects)
	if err != nil {
		return nil, err
	}
	flags := a.flags(game)
	if game.Setup.Bot != game.rules.Bot.ID {
		flags = append(flags, "--bot", game.Setup.Bot)
	}
	if a.Seed != "" {
		flags = append(flags, "--seed", a.Seed)
	}
	game.heading.Interrupted = slices.ContainsFunc(ratings, func(r lab.Rating) bool { return r.Doubt == lab.Stopped })
	return report.NewRatings(game.heading, ratings, cmp.Or(a.Game, game.Sources.Game), flags), nil
}

func ratingsOf(whole *report.Ratings) *Ratings {
	all := &Ratings{Interrupted: whole.Interrupted, whole: whole}
	for _, r := range whole.Ratings {
		all.Ratings = append(all.Ratings, Rating{ID: r.ID, Kind: r.Kind, Verdict: string(r.Verdict), Worth: r.Worth.Worth, CI95: r.CI95,
			Method: string(r.Method), Near: r.Near, Tune: r.Tune, Errors: r.Count})
	}
	return all
}
