package save

import (
	"encoding/json"
	"slices"
)

const maxJournalBytes = 32 << 20

// Journal is how a game began, and all that was done since.
type Journal struct {
	entries items
	// lost is how many entries at its start were in a side file that is gone, or were too much to keep.
	lost   int
	inputs int
	// fault is why an entry could not be written.
	fault error
}

// Add writes an entry down.
func (j *Journal) Add(entry Entry) {
	if entry.Packs == nil {
		j.inputs++
	}
	encoded, err := encode(entry)
	if err != nil {
		j.fault = err
	}
	j.entries.add(encoded)
}

// Shed forgets the entries once they pass their limit, after which the game cannot be replayed. It reports whether it did.
func (j *Journal) Shed() bool {
	if len(j.entries.data) <= maxJournalBytes {
		return false
	}
	j.lost, j.entries = j.Len(), items{}
	return true
}

// Len is the number of entries since the game began.
func (j *Journal) Len() int { return j.lost + j.entries.len() }

// Inputs is the number of moves, undos and redos since the game began.
func (j *Journal) Inputs() int { return j.inputs }

// Whole reports whether it goes back to the start of the game.
func (j *Journal) Whole() bool { return j.lost == 0 }

// Entries reads it back.
func (j *Journal) Entries() ([]Entry, error) {
	var entries []Entry
	err := json.Unmarshal(slices.Concat([]byte("["), j.entries.from(0), []byte("]")), &entries)
	return entries, err
}
