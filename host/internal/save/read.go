package save

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"rulehost/host/internal/source"
	"rulehost/host/internal/state"
	"rulehost/host/internal/storage"
	"rulehost/host/internal/text"
)

var (
	errForeign = text.T("%s is not a save of rulehost.", "%s n’est pas une sauvegarde de rulehost.")
	errHero    = text.T("%s holds a hero, not a game: use /import.", "%s contient un héros, pas une partie : utilisez /importer.")
	errNewer   = text.T("%s was written by a newer rulehost (format %v, and this one reads format %d): update this one.",
		"%s vient d’un rulehost plus récent (format %v, alors que celui-ci lit le format %d) : mettez celui-ci à jour.")
	errCut    = text.T("%s is cut short: the end of the save is missing.", "%s est tronqué : il manque la fin de la sauvegarde.")
	errSyntax = text.T("%s:%d: the save is damaged here (%s).", "%s:%d : la sauvegarde est endommagée à cet endroit (%s).")
	errComma  = text.T("%s:%d: the save is damaged here (a comma comes just before %s): remove that comma.",
		"%s:%d : la sauvegarde est endommagée à cet endroit (une virgule précède %s) : retirez cette virgule.")
	errCrowded = text.T("%s holds more than the 4 million values that a save may.", "%s dépasse les 4 millions de valeurs d’une sauvegarde.")
	errDamaged = text.T("%s is damaged (%s).", "%s est endommagé (%s).")
)

const (
	maxPacks = 10_000
	// maxCount bounds what a file may claim, so that sums cannot overflow.
	maxCount = 1 << 30
)

type file struct {
	head
	Packs    list[Pack]           `json:"packs"`
	Snapshot storedPosition       `json:"snapshot"`
	Undo     list[storedPosition] `json:"undo"`
	Redo     list[storedPosition] `json:"redo"`
	Sealed   seal                 `json:"side_file"`
	past
}

// past is a run of the journal and one of the log.
type past struct {
	JournalAfter int           `json:"journal_after"`
	Journal      list[Entry]   `json:"journal"`
	LogAfter     int           `json:"log_after"`
	Log          list[logLine] `json:"log"`
}

// storedPosition is a position as changes to another, or to nothing.
type storedPosition struct {
	World    *header            `json:"world"`
	Waiting  *waiting           `json:"waiting"`
	Entities list[storedRecord] `json:"entities"`
	Gone     []state.ID         `json:"gone"`
	LogAfter int                `json:"log_after"`
	Log      list[logLine]      `json:"log"`
}

type storedRecord struct{ state.Record }

// item is a member of a list, which knows whether it can stand at a given place in it.
type item interface{ check(place int) error }

// list checks its items as it reads them, so that millions of empty ones cannot fill the memory.
type list[T item] []T

func (l *list[T]) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	if opening, err := decoder.Token(); err != nil || opening != json.Delim('[') {
		return errors.New("a list was expected")
	}
	for decoder.More() {
		var next T
		if err := decoder.Decode(&next); err != nil {
			return err
		} else if err := next.check(len(*l)); err != nil {
			return err
		}
		*l = append(*l, next)
	}
	return nil
}

func require(holds bool, part string) error {
	if holds {
		return nil
	}
	return text.Plain(part)
}

func isCount(n int) bool { return n >= 0 && n < maxCount }

func (p Pack) check(place int) error { return require(p.Hash != "" && place < maxPacks, "packs") }

func (l logLine) check(int) error { return require(l.Style != "", "log") }

func (e Entry) check(int) error {
	return require(len(e.Digest) >= 16 && isCount(e.Undo) && isCount(e.Redo), "journal")
}

func (p storedPosition) check(place int) error {
	return require(place < MaxHistory && isCount(p.LogAfter), "undo, redo")
}

func (r storedRecord) check(place int) error {
	return require(r.Number >= state.GameID && r.Number <= state.MaxNumber && place < state.MaxNumber, "entities")
}

// Read opens a save. Its error names the file.
func Read(files storage.Files, path string) (*Game, error) {
	content, err := source.ReadText(files, path, maxBytes)
	if err != nil {
		return nil, err
	}
	data := []byte(content)
	if tooManyValues(data) {
		return nil, errCrowded.F(path)
	}
	var f file
	if err := json.Unmarshal(data, &f); err != nil || !f.readable() {
		return nil, diagnose(path, content, err)
	}
	game, err := f.game(append(readSideFile(files, path, f.Sealed), f.past))
	if err != nil {
		return nil, errDamaged.F(path, err)
	}
	return game, nil
}

// diagnose says why a text is no save that can be read.
func diagnose(path, content string, cause error) error {
	var known struct {
		Format  float64
		Program string
		Hero    json.RawMessage
	}
	var syntax *json.SyntaxError
	content = strings.TrimRight(content, " \t\n")
	err := json.NewDecoder(strings.NewReader(content)).Decode(&known)
	cutEarly := false
	for version := 1; version <= format; version++ {
		opening := fmt.Sprintf(`{"format":%d,"program":%q`, version, program)
		cutEarly = cutEarly || len(content) < 2*len(opening) && strings.HasPrefix(opening, strings.Join(strings.Fields(content), ""))
	}
	ours := known.Program == program || strings.Contains(content, `"`+program+`"`) || cutEarly
	switch {
	case known.Format > format:
		return errNewer.F(path, known.Format, format)
	case known.Hero != nil:
		return errHero.F(path)
	case !ours || cause == nil:
		return errForeign.F(path)
	case !errors.As(cause, &syntax):
		return errDamaged.F(path, wrongPart(cause))
	case errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF):
		return errCut.F(path)
	}
	// The offset is that of the end of the character at fault.
	at := min(max(int(syntax.Offset)-1, 0), len(content)-1)
	before := strings.TrimRight(content[:at], " \t\n")
	if strings.HasSuffix(before, ",") && strings.ContainsAny(content[at:at+1], "]}") {
		return errComma.F(path, strings.Count(before, "\n")+1, content[at:at+1])
	}
	return errSyntax.F(path, strings.Count(content[:at], "\n")+1, cause)
}

// wrongPart keeps the names of Go types out of an error.
func wrongPart(cause error) error {
	var mismatch *json.UnmarshalTypeError
	if errors.As(cause, &mismatch) {
		return text.T("%q holds the wrong kind of value", "« %s » contient une valeur du mauvais type").F(mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:])
	}
	return text.Plain(text.Clip(cause.Error()))
}

func (f *file) game(runs []past) (*Game, error) {
	if err := cmp.Or(require(f.Snapshot.World != nil, "snapshot"), require(f.Summary.Game != "" && isCount(f.Summary.Inputs), "summary"),
		require(isCount(f.JournalAfter), "journal"), require(isCount(f.LogAfter), "log")); err != nil {
		return nil, err
	}
	game := &Game{Summary: f.Summary, Packs: f.Packs, Journal: &Journal{lost: runs[0].JournalAfter}}
	log := &logReader{lost: runs[0].LogAfter, withoutAudiences: f.Format == 1}
	var last *state.Entry
	for _, run := range runs {
		for _, entry := range run.Journal {
			game.Journal.Add(entry)
		}
		last = log.extend(last, run.LogAfter, run.Log)
	}
	game.Journal.inputs = f.Summary.Inputs
	game.Now = f.Snapshot.apply(&Position{})
	game.Now.log = last
	game.Undo, game.Redo = log.stack(game.Now, f.Undo[:min(len(f.Undo), undoKept)]), log.stack(game.Now, f.Redo)
	game.unsorted = log.unsorted
	return game, nil
}

// logReader rebuilds logs whose first lines may be lost.
type logReader struct {
	lost             int
	withoutAudiences bool
	unsorted         []*state.Entry
}

// extend keeps the first lines of a log, and adds others.
func (r *logReader) extend(log *state.Entry, keep int, lines []logLine) *state.Entry {
	for log != nil && log.Number > keep-r.lost {
		log = log.Previous
	}
	for _, stored := range lines {
		line := state.Line{Style: stored.Style, Message: state.Message{Template: stored.Text, Blanks: stored.Blanks},
			For: stored.For, Throws: stored.Throws, Aside: stored.Aside}
		if r.withoutAudiences && (line.Style == state.GM || line.Style == state.Warning || line.Style == state.Printed) {
			line.For = state.GMOnly
		}
		if log = log.Append(line); r.withoutAudiences && line.For == nil {
			r.unsorted = append(r.unsorted, log)
		}
	}
	return log
}

func (r *logReader) stack(base *Position, stored []storedPosition) []*Position {
	var stack []*Position
	for _, changes := range stored {
		next := changes.apply(base)
		next.log = r.extend(base.log, changes.LogAfter, changes.Log)
		stack, base = append(stack, next), next
	}
	slices.Reverse(stack)
	return stack
}

// apply encodes the parts again, so that a file that was laid out anew gives the same bytes. What came from JSON goes back to it.
func (s storedPosition) apply(base *Position) *Position {
	p := &Position{header: base.header, records: slices.Clone(base.records)}
	if s.World != nil {
		p.header = encodePlain(s.World)
	}
	if s.Waiting != nil {
		p.waiting = encodePlain(s.Waiting)
	}
	for _, number := range s.Gone {
		if number > 0 && int(number) < len(p.records) {
			p.records[number] = nil
		}
	}
	for _, stored := range s.Entities {
		r, _ := newRecord(nil, stored.Record)
		p.put(int(stored.Number), r)
	}
	return p
}
