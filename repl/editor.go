package repl

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/peterh/liner"
)

// editor reads a line with liner where the terminal allows it, and as the terminal sends it otherwise.
// liner cannot come back from a window that was too narrow, or from an error, so it is then started afresh.
type editor struct {
	out      io.Writer
	capable  bool
	feed     *keyFeed
	plain    *lineReader
	complete func(line string) (head string, completions []string)

	// mode is held to change the terminal's mode, which the goroutine that watches for signals does too.
	mode sync.Mutex
	// liner is nil while lines are not edited. It was started at a width of columns, and put the terminal in the mode raw.
	liner   *liner.State
	columns int
	raw     liner.ModeApplier
	// pipe has the ends between the feed and liner, where it reads one.
	pipe struct{ out, in *os.File }
}

// lineRequest is how a line is asked for.
type lineRequest struct {
	prompt  string
	history []string
	// oneRow keeps a long line from wrapping, and spaceEnters lets the space bar turn a page.
	oneRow, spaceEnters bool
}

func newEditor(streams Streams, complete func(string) (string, []string)) *editor {
	e := &editor{out: streams.Out, feed: &keyFeed{in: streams.In}, complete: complete,
		capable: streams.In == os.Stdin && streams.Out == os.Stdout && (runtime.GOOS == "windows" || liner.TerminalSupported())}
	e.plain = newLineReader(e.feed)
	return e
}

// prepare suits the editor to the window as it now is, and undoes what a shell did to the terminal after Ctrl-Z.
func (e *editor) prepare(prompt string) {
	const leastRoom = 11 // with less after the prompt, liner stops editing
	e.mode.Lock()
	defer e.mode.Unlock()
	columns := columnsOf(e.out)
	wanted := e.capable && columns >= width(prompt)+leastRoom
	if !wanted || columns != e.columns {
		e.stop()
	}
	if e.liner != nil && e.raw != nil {
		_ = e.raw.ApplyMode() // at worst, keys are echoed twice
	} else if wanted && e.liner == nil {
		e.start(columns)
	}
}

func (e *editor) start(columns int) {
	// On Windows liner reads the console's own events. Elsewhere it reads whatever os.Stdin is when it starts.
	if runtime.GOOS != "windows" {
		var err error
		if e.pipe.out, e.pipe.in, err = os.Pipe(); err != nil {
			return
		}
		defer func(terminal *os.File) { os.Stdin = terminal }(os.Stdin)
		os.Stdin = e.pipe.out
	}
	e.liner, e.columns = liner.NewLiner(), columns
	e.raw, _ = liner.TerminalMode()
	e.liner.SetCtrlCAborts(true)
	e.liner.SetBeep(false)
	e.liner.SetWordCompleter(e.completeWord)
}

func (e *editor) stop() {
	if e.liner == nil {
		return
	}
	e.liner.Close()
	if e.liner = nil; e.pipe.in != nil {
		e.pipe.in.Close()
		e.pipe.out.Close()
	}
}

// close gives the terminal back as it was. It may be called from any goroutine.
func (e *editor) close() {
	e.mode.Lock()
	defer e.mode.Unlock()
	if e.capable = false; e.liner != nil {
		e.liner.Close()
	}
}

// editing may be called from any goroutine.
func (e *editor) editing() bool {
	e.mode.Lock()
	defer e.mode.Unlock()
	return e.liner != nil
}

// resume takes the terminal back after the program was stopped at its prompt. It may be called from any goroutine.
func (e *editor) resume() {
	e.mode.Lock()
	defer e.mode.Unlock()
	if e.liner != nil && e.raw != nil && e.raw.ApplyMode() == nil {
		signalKeys(false)
		redrawPrompt()
	}
}

// read follows prepare. Its error is liner.ErrPromptAborted after Ctrl-C, and liner.ErrInternal if the line must be asked for again.
func (e *editor) read(request lineRequest) (string, error) {
	if e.liner == nil {
		fmt.Fprint(e.out, request.prompt)
		return e.plain.read()
	}
	e.liner.SetMultiLineMode(!request.oneRow)
	e.liner.ClearHistory()
	for _, line := range request.history {
		e.liner.AppendHistory(line)
	}
	// liner shows its prompt before it takes Ctrl-C over; a quick one would be a signal.
	signalKeys(false)
	defer signalKeys(true)
	if e.pipe.in != nil {
		var pouring sync.WaitGroup
		done := make(chan struct{})
		pouring.Go(func() { e.feed.pour(e.pipe.in, request.spaceEnters, done) })
		defer pouring.Wait()
		defer close(done)
	}
	line, err := e.liner.Prompt(request.prompt)
	if errors.Is(err, liner.ErrInternal) {
		e.columns = -1 // its reader is still running, and would take the next line
	}
	return line, err
}

func (e *editor) completeWord(line string, cursor int) (head string, completions []string, tail string) {
	runes := []rune(line)
	before, tail := string(runes[:cursor]), string(runes[cursor:])
	head, completions = e.complete(before)
	if len(completions) == 1 && tail == "" && strings.TrimRight(completions[0], ` =.,:/\`) == completions[0] {
		return head, []string{completions[0] + " "}, tail
	}
	// To list completions, liner first cuts the word down to what they share, which may be less than was typed.
	e.liner.SetTabCompletionStyle(liner.TabPrints)
	if len(completions) > 1 {
		first := []rune(completions[0])
		shared := string(first[:min(len(first), max(0, cursor-len([]rune(head))))])
		if slices.ContainsFunc(completions, func(c string) bool { return !strings.HasPrefix(c, shared) }) {
			e.liner.SetTabCompletionStyle(liner.TabCircular)
		}
	}
	return head, completions, tail
}
