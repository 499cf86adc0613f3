// Package records keeps the best finished games, in one file of the home folder.
package records

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"rulehost/host/internal/source"
	"rulehost/host/internal/storage"
	"rulehost/host/internal/text"
)

// Kept is how many runs are kept for each game, and as many again for its bots.
const Kept = 20

const (
	format       = 1
	largestFile  = 8 << 20
	fileName     = "records.json"
	damagedAfter = ".damaged"
)

// Run is one finished game.
type Run struct {
	Game  string    `json:"game"`
	Title text.Text `json:"title"`
	Score int       `json:"score"`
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
	Ironman  bool     `json:"ironman,omitempty"`
	// Bot is true when a bot played some of the party.
	Bot bool `json:"bot,omitempty"`
}

// rivals reports whether two runs are ranked together.
func (r Run) rivals(other Run) bool { return r.Game == other.Game && r.Bot == other.Bot }

// repeats reports whether two runs are the same game, of which one result is enough.
func (r Run) repeats(other Run) bool {
	return r.rivals(other) && r.Seed == other.Seed && r.Ironman == other.Ironman && r.Daily == other.Daily &&
		slices.Equal(r.Settings, other.Settings) && slices.Equal(r.Packs, other.Packs)
}

type file struct {
	Format int   `json:"format"`
	Runs   []Run `json:"runs"`
}

func path(files storage.Files) string { return filepath.Join(files.Home(), fileName) }

// damagedError is for a file that no release can read.
type damagedError struct{ text.Text }

func (e damagedError) Unwrap() error { return e.Text }

// Read gives the runs by game, people's before the bots', and the best first.
func Read(files storage.Files) ([]Run, error) {
	if _, err := files.Stat(path(files)); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	content, err := source.ReadText(files, path(files), largestFile)
	if err != nil {
		return nil, err
	}
	var read file
	if err = json.Unmarshal([]byte(content), &read); read.Format > format {
		return nil, text.T("%s was written by a newer rulehost: update this one to read it.",
			"%s a été écrit par un rulehost plus récent : mettez celui-ci à jour pour le lire.").F(path(files))
	} else if err != nil || read.Format < 1 {
		return nil, damagedError{text.T("%s is damaged.%s Mend it or remove it; the next finished game will otherwise set it aside.",
			"%s est abîmé.%s Réparez-le ou supprimez-le ; sinon, la prochaine partie finie le mettra de côté.").F(path(files), source.JSONFault(content, err))}
	}
	sort(read.Runs)
	return read.Runs, nil
}

func sort(runs []Run) {
	last := map[bool]int{true: 1}
	slices.SortStableFunc(runs, func(a, b Run) int {
		return cmp.Or(strings.Compare(a.Game, b.Game), last[a.Bot]-last[b.Bot], cmp.Compare(b.Score, a.Score))
	})
}

// Add keeps a run if it is among the best, and gives its place from 1, or else 0.
func Add(files storage.Files, run Run) (place int, err error) {
	runs, err := Read(files)
	if _, damaged := errors.AsType[damagedError](err); damaged {
		err = storage.Move(files, path(files), path(files)+damagedAfter)
	}
	if err != nil || slices.ContainsFunc(runs, func(earlier Run) bool { return earlier.repeats(run) && earlier.Score > run.Score }) {
		return 0, err
	}
	runs = append(slices.DeleteFunc(runs, run.repeats), run)
	sort(runs)
	var kept []Run
	rank := 0
	for _, other := range runs {
		if other.rivals(run) {
			if rank++; rank > Kept {
				continue
			} else if other.repeats(run) {
				place = rank
			}
		}
		kept = append(kept, other)
	}
	if place == 0 {
		return 0, nil
	}
	encoded, err := json.MarshalIndent(file{format, kept}, "", "  ")
	if err == nil {
		err = files.Write(path(files), encoded, []byte("\n"))
	}
	if err != nil {
		return 0, err
	}
	return place, nil
}
