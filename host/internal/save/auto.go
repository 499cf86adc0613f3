package save

import (
	"crypto/rand"
	"math"
	"path/filepath"
	"strings"
	"time"

	"rulehost/host/internal/storage"
)

// resumedExtension is that of the empty file which marks an automatic save whose game went on in another.
const resumedExtension = ".resumed"

func autoFolder(files storage.Files) string { return filepath.Join(Folder(files), "auto") }

// Auto is the automatic save of one sitting at one game. No other sitting writes its file.
type Auto struct {
	Name  string
	files storage.Files
	// origin is the save that the game was loaded from, if any.
	origin Summary
	// pruner is nil until the first write.
	pruner *pruner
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
	if a.pruner == nil {
		a.retireOrigin()
		a.pruner = newPruner(a.files)
	}
	a.pruner.run(pruningPerCommand)
	return nil
}

// Tidy does what is left of deleting old automatic saves, for when nobody waits for a reply.
func (a *Auto) Tidy() {
	if a != nil && a.pruner != nil {
		a.pruner.run(math.MaxInt)
	}
}

// retireOrigin marks the automatic save that the game came from, unless it has moved on since.
// It is not deleted, as someone else may be about to resume it too.
func (a *Auto) retireOrigin() {
	name := a.origin.Autosave + extension
	if f, ok := saveAt(a.files, autoFolder(a.files), name, true); ok && filepath.Base(name) == name {
		if summary, err := f.Summary(); err == nil && summary.Inputs == a.origin.Inputs {
			_ = a.files.Write(beside(f.Path, resumedExtension)) // at worst it is offered again
		}
	}
}

func (f File) resumed() bool { return storage.Exists(f.files, beside(f.Path, resumedExtension)) }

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
