package save

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"sort"

	"rulehost/host/internal/state"
	"rulehost/host/internal/storage"
	"rulehost/host/internal/text"
)

var (
	errTooLarge = text.T("Could not write %s: the game alone is over the 64 MiB, or the 4 million values, that a save may hold.",
		"Impossible d’écrire %s : la partie dépasse à elle seule les 64 Mio, ou les 4 millions de valeurs, d’une sauvegarde.")
	errUnwritable = text.T("Could not write %s: the game holds a value that cannot be saved (%s).",
		"Impossible d’écrire %s : la partie contient une valeur impossible à sauvegarder (%s).")
)

// Writer saves one game again and again, and encodes each line of its log once. The zero Writer is ready.
type Writer struct {
	log encodedLog
	// side is the side file of the automatic save.
	side sideFile
}

// extent is how much of a game's past goes in a file.
type extent struct {
	// journal and log are how many entries to leave out from the start; undo and redo, how many points to keep.
	journal, log, undo, redo int
	// sealed is where those left out can be found, if anywhere.
	sealed seal
}

// Write saves a game in one file. It reports whether old history had to be left out for the file to be readable.
func (w *Writer) Write(files storage.Files, path string, game *Game) (trimmed bool, err error) {
	w.follow(game)
	// A log that is nearly full loses its start, so that there is room to play on once the save is loaded.
	excess := game.Now.log.Size() - state.MaxLogSize*3/4
	dropped := sort.Search(len(w.log.entries), func(i int) bool { return w.log.entries[i].Previous.Size() >= excess })
	trimmed, err = w.write(files, path, game, extent{log: dropped}, maxBytes)
	return trimmed || dropped > 0, err
}

func (w *Writer) follow(game *Game) { w.side.log = min(w.side.log, w.log.follow(game.Now.log)) }

func (w *Writer) write(files storage.Files, path string, game *Game, e extent, limit int) (trimmed bool, err error) {
	if fault := cmp.Or(game.Now.fault, game.Journal.fault); fault != nil {
		return false, errUnwritable.F(path, fault)
	}
	e.undo, e.redo = min(len(game.Undo), undoKept), len(game.Redo)
	opening := opening(files, path, game)
	for ; ; trimmed = true {
		undo, redo := differences(game.Now, game.Undo, e.undo), differences(game.Now, game.Redo, e.redo)
		journal, log := game.Journal.entries.from(e.journal), w.log.from(e.log)
		parts := slices.Concat([][]byte{opening, []byte(",\n  \"undo\": ["), undo, []byte("\n  ],\n  \"redo\": ["), redo, []byte("\n  ],\n")},
			sealPart(e.sealed), pastParts(game.Journal.lost+e.journal, journal, e.log, log))
		if size(parts) <= limit && !tooManyValues(parts...) {
			return trimmed, files.Write(path, parts...)
		}
		switch max(len(undo), len(redo), len(journal), len(log)) {
		case 0:
			return false, errTooLarge.F(path)
		case len(log):
			e.log, e.sealed = e.log+(w.log.len()-e.log+3)/4, seal{}
		case len(journal): // a part of it would be of no use
			e.journal, e.sealed = game.Journal.entries.len(), seal{}
		case len(redo):
			e.redo /= 2
		default:
			e.undo /= 2
		}
	}
}

func size(parts [][]byte) (total int) {
	for _, part := range parts {
		total += len(part)
	}
	return total
}

// opening is the file up to the end of the present position.
func opening(files storage.Files, path string, game *Game) []byte {
	folder := files.Abs(filepath.Dir(path))
	var packs items
	for _, p := range game.Packs {
		if relative, err := filepath.Rel(folder, p.Path); p.Path != "" && err == nil {
			p.Relative = filepath.ToSlash(relative)
		}
		packs.add(encodePlain(p))
	}
	return fmt.Appendf(nil, "{\n  \"format\": %d,\n  \"program\": %q,\n  \"summary\": %s,\n  \"packs\": [%s\n  ],\n  \"snapshot\": %s",
		format, program, encodePlain(game.Summary), packs.from(0), game.Now.whole())
}

// differences writes the top of a stack, each position as changes to the one written before it.
func differences(base *Position, stack []*Position, count int) []byte {
	var written items
	for _, p := range slices.Backward(stack[len(stack)-count:]) {
		if p.fault != nil {
			break
		}
		written.add(p.against(base))
		base = p
	}
	return written.from(0)
}

func sealPart(sealed seal) [][]byte {
	if sealed.Bytes == 0 {
		return nil
	}
	return [][]byte{fmt.Appendf(nil, "  \"side_file\": %s,\n", encodePlain(sealed))}
}

// pastParts ends an object with a run of the journal and one of the log, each with the number of entries before it.
func pastParts(journalAfter int, journal []byte, logAfter int, log []byte) [][]byte {
	return [][]byte{
		fmt.Appendf(nil, "  \"journal_after\": %d,\n  \"journal\": [", journalAfter), journal,
		fmt.Appendf(nil, "\n  ],\n  \"log_after\": %d,\n  \"log\": [", logAfter), log,
		[]byte("\n  ]\n}\n"),
	}
}
