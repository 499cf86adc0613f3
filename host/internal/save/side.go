package save

import (
	"bytes"
	"encoding/json"
	"hash/crc32"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"rulehost/host/internal/storage"
)

const (
	sideExtension = ".past"
	// sealAt is how many bytes of journal and log an automatic save gathers before they go to its side file.
	sealAt = 32 << 10
	// recentLines of the log stay in the save itself, which can then do without its side file.
	recentLines = 100
	// maxSideBytes is the most that is read of a side file.
	maxSideBytes = 4 * maxBytes
)

// sideFile holds the older journal and log of an automatic save, so that they are not written at each
// command. It is a series of JSON objects that only grows, so a save stays true whenever writing stops.
type sideFile struct {
	seal
	// journal and log are how many entries it holds that still stand.
	journal, log int
}

func beside(path, extension string) string {
	return strings.TrimSuffix(path, filepath.Ext(path)) + extension
}

// writeSealed saves a game at a cost that does not grow with its past.
func (w *Writer) writeSealed(files storage.Files, path string, game *Game) error {
	w.follow(game)
	side, journal := &w.side, &game.Journal.entries
	if info, err := files.Stat(beside(path, sideExtension)); err != nil || info.Size() < side.Bytes {
		*side = sideFile{} // it was deleted under us
	}
	old := max(w.log.len()-recentLines, side.log)
	if entries, lines := journal.from(side.journal), w.log.between(side.log, old); len(entries)+len(lines) > sealAt && game.Journal.fault == nil {
		run := slices.Concat(append([][]byte{[]byte("{\n")}, pastParts(game.Journal.lost+side.journal, entries, side.log, lines)...)...)
		// If this fails, the save itself holds them.
		if files.WriteAt(beside(path, sideExtension), side.Bytes, run) == nil {
			*side = sideFile{seal{side.Bytes + int64(len(run)), crc32.Update(side.Sum, crc32.IEEETable, run)}, journal.len(), old}
		}
	}
	_, err := w.write(files, path, game, extent{journal: side.journal, log: side.log, sealed: side.seal}, maxBytes)
	return err
}

// readSideFile gives nothing if the file is missing, or is not the one that the save was written with.
func readSideFile(files storage.Files, save string, sealed seal) (runs []past) {
	path := beside(save, sideExtension)
	if info, err := files.Stat(path); err != nil || !info.Mode().IsRegular() || sealed.Bytes <= 0 || sealed.Bytes > min(info.Size(), maxSideBytes) {
		return nil
	}
	file, err := files.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	data := make([]byte, sealed.Bytes)
	if _, err := io.ReadFull(file, data); err != nil || crc32.ChecksumIEEE(data) != sealed.Sum {
		return nil
	}
	for decoder := json.NewDecoder(bytes.NewReader(data)); decoder.More(); {
		var raw json.RawMessage
		var run past
		if decoder.Decode(&raw) != nil || tooManyValues(raw) || json.Unmarshal(raw, &run) != nil || !isCount(run.JournalAfter) || !isCount(run.LogAfter) {
			return nil
		}
		runs = append(runs, run)
	}
	return runs
}
