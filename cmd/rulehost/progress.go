package main

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress is a bar on standard error, if that is a terminal.
type progress struct {
	terminal *os.File
	hint     string
	bar      *progressbar.ProgressBar
	begun    int
	// widest is the length of the longest line drawn.
	widest int
}

func (a *app) newProgress() *progress {
	p := &progress{hint: a.say("Ctrl-C reports now", "Ctrl-C conclut")}
	if file, ok := a.err.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		p.terminal = file
	}
	return p
}

func (p *progress) columns() int {
	if columns, _, err := term.GetSize(int(p.terminal.Fd())); err == nil && columns > 0 {
		return columns
	}
	return 80
}

// show draws the bar, which ends with the time spent and the time left. The total may change as the work finds its way.
func (p *progress) show(begun, all int) {
	if p.terminal == nil {
		return
	}
	all = max(all, begun+1) // a full bar is drawn no more
	if begun < p.begun {
		p.clear()
	}
	if p.begun = begun; p.bar == nil {
		const roomy = 76
		options := []progressbar.Option{progressbar.OptionSetWriter(p), progressbar.OptionSetWidth(10)}
		if p.columns() >= roomy {
			options = append(options, progressbar.OptionSetWidth(20), progressbar.OptionShowCount(), progressbar.OptionSetDescription(p.hint))
		}
		p.bar = progressbar.NewOptions(all, options...)
	} else if all != p.bar.GetMax() {
		p.bar.ChangeMax(all)
	}
	_ = p.bar.Set(begun) // a bar that cannot be drawn is no reason to stop
}

func (p *progress) clear() {
	if p.bar != nil {
		// On Windows, the bar's own Clear only goes back to the start of the line.
		fmt.Fprint(p, "\r"+strings.Repeat(" ", p.widest)+"\r")
	}
	p.bar, p.begun, p.widest = nil, 0, 0
}

// Write cuts the bar to the terminal's width, since a line that wraps cannot be drawn over. It pads it to hide a longer one.
func (p *progress) Write(drawn []byte) (int, error) {
	lines, room := strings.Split(string(drawn), "\r"), p.columns()-1
	for i, line := range lines {
		letters := []rune(line)
		letters = letters[:min(len(letters), room)]
		if p.widest = max(p.widest, len(letters)); len(letters) > 0 {
			lines[i] = string(letters) + strings.Repeat(" ", min(p.widest, room)-len(letters))
		}
	}
	_, err := fmt.Fprint(p.terminal, strings.Join(lines, "\r"))
	return len(drawn), err
}

// narrate writes on standard error, at each interval, what a slow command was last said to be doing. A quick one says nothing.
func (a *app) narrate(interval time.Duration) (doing func(string), stop func()) {
	var latest atomic.Pointer[string]
	var narrator sync.WaitGroup
	done := make(chan struct{})
	narrator.Go(func() {
		for {
			select {
			case <-done:
				return
			case <-time.After(interval):
				if line := latest.Swap(nil); line != nil {
					fmt.Fprintln(a.err, *line)
				}
			}
		}
	})
	return func(line string) { latest.Store(&line) }, func() {
		close(done)
		narrator.Wait()
	}
}
