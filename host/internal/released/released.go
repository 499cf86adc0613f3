// Package released is the record of the names that the first release had. A pack written for it was free to
// take any other name, so whatever is not in the record was added, and gives way to a pack's own.
//
// The record never changes: adding a name to it would break the packs that already use that name.
package released

import (
	"embed"
	"strings"
	"sync"
)

// Sort is the way in which a word is a name.
type Sort string

// The sorts, each with what its Owner is.
const (
	ID      Sort = "id"      // a kind, or a constructor such as "action"
	Alias   Sort = "alias"   // "KIND:ID" of what has it
	Member  Sort = "member"  // "KIND:ID" of what has this field, method or parameter, or "host:CLASS"
	Handler Sort = "handler" // nobody
	Global  Sort = "global"  // nobody
	Command Sort = "command" // nobody
	// Use is a string or a key in the shipped source, whose Owner is its context there. It tells an added
	// monster "beast" from the tribe that was already called so.
	Use Sort = "use"
)

// Nobody is the Owner of a name that has none.
const Nobody = "-"

// Name is one entry of the record.
type Name struct {
	Sort        Sort
	Owner, Word string
}

// The parts of the record that are not a game's, which has the part of its id.
const (
	Host    = "host"
	Library = "lib"
)

// Each line of a file is a sort, an owner and words. The uses have files of their own, since only a clash needs them.
//
//go:embed names uses
var files embed.FS

// parts holds a func() map[Name]bool for each file that has been asked for.
var parts sync.Map

// Has reports whether a part of the product had a name.
func Has(part string, name Name) bool {
	file := "names/" + part + ".txt"
	if name.Sort == Use {
		file = "uses/" + part + ".txt"
	}
	names, known := parts.Load(file)
	if !known {
		names, _ = parts.LoadOrStore(file, sync.OnceValue(func() map[Name]bool { return read(file) }))
	}
	return names.(func() map[Name]bool)()[name]
}

func read(file string) map[Name]bool {
	raw, _ := files.ReadFile(file) // a game that was not released has no names
	names := map[Name]bool{}
	for line := range strings.Lines(string(raw)) {
		words := strings.Fields(line)
		for i := 2; i < len(words); i++ {
			names[Name{Sort(words[0]), words[1], words[i]}] = true
		}
	}
	return names
}

// HasCommand reports whether a word, as text.Key gives it, named a slash command.
func HasCommand(word string) bool { return Has(Host, Name{Command, Nobody, word}) }
