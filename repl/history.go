package repl

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"
	"github.com/peterh/liner"

	"rulehost/host"
)

// history is the path of the file of typed lines. Each is appended as it is typed, so that open games share
// the file and a crash loses nothing. It is a convenience: when it cannot be kept, play goes on without it.
// An empty path keeps nothing.
type history string

const (
	// historyBytes is how much of the file's end is read; a longer file is cut down.
	historyBytes = 256 << 10
	// longestRemembered leaves pasted pages out.
	longestRemembered = 4 << 10
)

// load gives the latest lines, less any that are damaged.
func (h history) load() (lines []string) {
	tail, cut := h.tail()
	for line := range strings.Lines(tail) {
		if line = strings.TrimRight(line, "\r\n"); line != "" && len(line) <= longestRemembered && host.Safe(line) == line {
			lines = append(lines, line)
		}
	}
	lines = lines[max(0, len(lines)-liner.HistoryLimit):]
	switch {
	case cut:
		// The file may be a link to one that is kept elsewhere.
		if target, err := filepath.EvalSymlinks(string(h)); err == nil {
			_ = atomic.WriteFile(target, strings.NewReader(strings.Join(lines, "\n")+"\n"))
		}
	case tail != "" && !strings.HasSuffix(tail, "\n"):
		h.add("")
	}
	return lines
}

// tail reads whole lines from the end of the file, and tells whether more came before them.
func (h history) tail() (text string, cut bool) {
	info, err := os.Stat(string(h))
	if err != nil || !info.Mode().IsRegular() {
		return "", false
	}
	file, err := os.Open(string(h))
	if err != nil {
		return "", false
	}
	defer file.Close()
	start := max(0, info.Size()-historyBytes)
	raw, err := io.ReadAll(io.NewSectionReader(file, start, historyBytes))
	if err != nil || start == 0 {
		return string(raw), false
	}
	_, text, _ = strings.Cut(string(raw), "\n")
	return text, true
}

func (h history) add(line string) {
	if h == "" || len(line) > longestRemembered || os.MkdirAll(filepath.Dir(string(h)), 0o700) != nil {
		return
	}
	if file, err := os.OpenFile(string(h), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600); err == nil {
		fmt.Fprintln(file, line)
		file.Close()
	}
}
