package save

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const (
	// resumedExtension is that of the empty file which marks an automatic save whose game went on in another.
	resumedExtension = ".resumed"
	// spentKept is how many finished or resumed automatic saves are kept.
	spentKept = 10
)

func autoFolder() string { return filepath.Join(Folder(), "auto") }

// Auto is the automatic save of one sitting at one game. No other sitting writes its file.
type Auto struct {
	Name string
	// origin is the save that the game was loaded from, if any.
	origin  Summary
	started bool
}

// NewAuto picks a name, and writes nothing yet.
func NewAuto(game string, origin Summary) *Auto {
	name := stemOf(game) + time.Now().Format("-0102-") + strings.ToLower(rand.Text()[:8])
	return &Auto{Name: name, origin: origin}
}

// Write saves the game. A Writer serves one Auto.
func (a *Auto) Write(w *Writer, game *Game) error {
	path := filepath.Join(autoFolder(), a.Name+extension)
	if err := w.writeSealed(path, game); err != nil {
		return err
	}
	// Whoever resumed this game elsewhere has another game now.
	_ = os.Remove(beside(path, resumedExtension))
	if !a.started {
		a.started = true
		a.retireOrigin()
		prune()
	}
	return nil
}

// retireOrigin marks the automatic save that the game came from, unless it has moved on since.
// It is not deleted, as someone else may be about to resume it too.
func (a *Auto) retireOrigin() {
	for _, f := range files(autoFolder()) {
		if f.Name != a.origin.Autosave {
			continue
		}
		if summary, err := f.Summary(); err == nil && summary.Inputs == a.origin.Inputs {
			_ = os.WriteFile(beside(f.Path, resumedExtension), nil, 0o644) // at worst it is offered again
		}
	}
}

func (f File) resumed() bool {
	_, err := os.Stat(beside(f.Path, resumedExtension))
	return err == nil
}

// prune deletes the oldest automatic saves that nobody needs, and the drafts that a kill left behind.
func prune() {
	spent := 0
	for _, f := range files(autoFolder()) {
		if h, ok := readHead(f.Path); !ok || h.Summary.Over == "" && !f.resumed() {
			continue
		}
		if spent++; spent > spentKept && os.Remove(f.Path) == nil {
			_ = os.Remove(beside(f.Path, sideExtension))
			_ = os.Remove(beside(f.Path, resumedExtension))
		}
	}
	entries, _ := os.ReadDir(autoFolder())
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && filepath.Ext(entry.Name()) == ".tmp" && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(autoFolder(), entry.Name()))
		}
	}
}

// LastUnfinished is the latest automatic save of a game that is neither over nor resumed.
func LastUnfinished() (File, Summary, bool) {
	for _, f := range files(autoFolder()) {
		if f.resumed() {
			continue
		}
		if summary, err := f.Summary(); err == nil && summary.Over == "" {
			return f, summary, true
		}
	}
	return File{}, Summary{}, false
}
