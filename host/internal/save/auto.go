package save

import (
	"crypto/rand"
	"path/filepath"
	"strings"
	"time"

	"rulehost/host/internal/storage"
)

const (
	// resumedExtension is that of the empty file which marks an automatic save whose game went on in another.
	resumedExtension = ".resumed"
	// spentKept is how many finished or resumed automatic saves are kept.
	spentKept = 10
)

func autoFolder(files storage.Files) string { return filepath.Join(Folder(files), "auto") }

// Auto is the automatic save of one sitting at one game. No other sitting writes its file.
type Auto struct {
	Name  string
	files storage.Files
	// origin is the save that the game was loaded from, if any.
	origin  Summary
	started bool
}

// NewAuto picks a name, and writes nothing yet.
func NewAuto(files storage.Files, game string, origin Summary) *Auto {
	name := stemOf(game) + time.Now().Format("-0102-") + strings.ToLower(rand.Text()[:8])
	return &Auto{Name: name, files: files, origin: origin}
}

// Write saves the game. A Writer serves one Auto.
func (a *Auto) Write(w *Writer, game *Game) error {
	path := filepath.Join(autoFolder(a.files), a.Name+extension)
	if err := w.writeSealed(a.files, path, game); err != nil {
		return err
	}
	// Whoever resumed this game elsewhere has another game now.
	_ = a.files.Remove(beside(path, resumedExtension))
	if !a.started {
		a.started = true
		a.retireOrigin()
		prune(a.files)
	}
	return nil
}

// retireOrigin marks the automatic save that the game came from, unless it has moved on since.
// It is not deleted, as someone else may be about to resume it too.
func (a *Auto) retireOrigin() {
	for _, f := range savesIn(a.files, autoFolder(a.files)) {
		if f.Name != a.origin.Autosave {
			continue
		}
		if summary, err := f.Summary(); err == nil && summary.Inputs == a.origin.Inputs {
			_ = a.files.Write(beside(f.Path, resumedExtension)) // at worst it is offered again
		}
	}
}

func (f File) resumed() bool { return storage.Exists(f.files, beside(f.Path, resumedExtension)) }

// prune deletes the oldest automatic saves that nobody needs, and the drafts that a kill left behind.
func prune(files storage.Files) {
	spent := 0
	for _, f := range savesIn(files, autoFolder(files)) {
		if h, ok := readHead(files, f.Path); !ok || h.Summary.Over == "" && !f.resumed() {
			continue
		}
		if spent++; spent > spentKept && files.Remove(f.Path) == nil {
			_ = files.Remove(beside(f.Path, sideExtension))
			_ = files.Remove(beside(f.Path, resumedExtension))
		}
	}
	entries, _ := files.ReadDir(autoFolder(files))
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && filepath.Ext(entry.Name()) == ".tmp" && time.Since(info.ModTime()) > time.Hour {
			_ = files.Remove(filepath.Join(autoFolder(files), entry.Name()))
		}
	}
}

// LastUnfinished is the latest automatic save of a game that is neither over nor resumed.
func LastUnfinished(files storage.Files) (File, Summary, bool) {
	for _, f := range savesIn(files, autoFolder(files)) {
		if f.resumed() {
			continue
		}
		if summary, err := f.Summary(); err == nil && summary.Over == "" {
			return f, summary, true
		}
	}
	return File{}, Summary{}, false
}
