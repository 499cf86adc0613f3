package save

import (
	"cmp"
	"io/fs"
	"path/filepath"
	"slices"
	"time"

	"rulehost/host/internal/storage"
)

// Which automatic saves are kept: the latest of those that are finished or resumed, the latest of the
// unfinished ones, and of the older unfinished ones the longest, since those are what someone comes back to.
const (
	spentKept, unfinishedKept, longKept = 10, 50, 200
	// longGame is the fewest inputs of a game that is worth keeping for its length.
	longGame = 20
)

// Work is counted in looks at a file's date.
const (
	pruningPerCommand = 1000
	readWork          = 10
)

// pruner deletes the automatic saves that nobody needs, a few at a time, so that a crowded folder slows no command.
type pruner struct {
	files storage.Files
	// Each file goes from undated to unread, latest first, and from there to long if it may be kept for its length.
	undated           []fs.DirEntry
	unread            []File
	long              []longSave
	spent, unfinished int
}

type longSave struct {
	File
	inputs int
}

func newPruner(files storage.Files) *pruner {
	entries, _ := files.ReadDir(autoFolder(files))
	return &pruner{files: files, undated: entries}
}

// run goes on for about that much work.
func (p *pruner) run(work int) {
	for ; work > 0 && len(p.undated) > 0; work-- {
		p.date(p.undated[0])
		if p.undated = p.undated[1:]; len(p.undated) == 0 {
			slices.SortFunc(p.unread, latestFirst)
		}
	}
	for ; work > 0 && len(p.unread) > 0; work -= readWork {
		p.judge(p.unread[0])
		if p.unread = p.unread[1:]; len(p.unread) == 0 {
			slices.SortStableFunc(p.long, func(a, b longSave) int { return cmp.Compare(b.inputs, a.inputs) })
		}
	}
	for ; work > 0 && len(p.long) > longKept; work -= readWork {
		p.long[len(p.long)-1].discard()
		p.long = p.long[:len(p.long)-1]
	}
}

// date also deletes a draft that a kill left behind.
func (p *pruner) date(entry fs.DirEntry) {
	folder := autoFolder(p.files)
	if f, ok := saveAt(p.files, folder, entry.Name(), true); ok {
		p.unread = append(p.unread, f)
	} else if filepath.Ext(entry.Name()) == ".tmp" {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = p.files.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}

func (p *pruner) judge(f File) {
	h, ok := readHead(p.files, f.Path)
	switch {
	case !ok: // a person has edited it, or a newer release wrote it
	case h.Summary.Over != "" || f.resumed():
		if p.spent++; p.spent > spentKept {
			f.discard()
		}
	case p.unfinished < unfinishedKept:
		p.unfinished++
	case h.Summary.Inputs >= longGame:
		p.long = append(p.long, longSave{f, h.Summary.Inputs})
	default:
		f.discard()
	}
}

// discard deletes an automatic save, unless its game has gone on since it was listed.
func (f File) discard() {
	if info, err := f.files.Stat(f.Path); err == nil && info.ModTime().Equal(f.Written) && f.files.Remove(f.Path) == nil {
		_ = f.files.Remove(beside(f.Path, sideExtension))
		_ = f.files.Remove(beside(f.Path, resumedExtension))
	}
}
