package repl

import (
	"bufio"
	"io"
	"os"
	"strings"

	"charm.land/lipgloss/v2"
	"golang.org/x/term"

	"rulehost/internal/wrapping"
)

type style = lipgloss.Style

// The terminal's own sixteen colours read well on light and dark backgrounds alike, so it need not be asked which it has.
var (
	plain   = lipgloss.NewStyle()
	strong  = plain.Bold(true)
	faint   = plain.Faint(true)
	italic  = plain.Italic(true)
	good    = plain.Foreground(lipgloss.Green)
	bad     = plain.Foreground(lipgloss.Red)
	caution = plain.Foreground(lipgloss.Yellow)
	accent  = plain.Foreground(lipgloss.Cyan)
	aside   = plain.Foreground(lipgloss.Magenta)
)

const (
	usualWidth = 80
	leastWidth = 20
	// mostWidth keeps prose readable in a very wide window.
	mostWidth = 110
)

// screen writes lines within a width, in colour where that is wanted. It keeps its first write error for flush.
type screen struct {
	target io.Writer
	out    *bufio.Writer
	width  int
	// rows is the height of the window, or 0 if there is none.
	rows    int
	density density
	// captured, if set, takes the lines in place of out.
	captured *[]string
	colour   bool
	started  bool // whether the last line written had text
}

func newScreen(target io.Writer) *screen {
	s := &screen{target: target, out: bufio.NewWriter(target)}
	s.colour = isTerminal(target) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	if s.colour {
		lipgloss.EnableLegacyWindowsANSI(target.(*os.File))
	}
	s.measure()
	return s
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// columnsOf is the width of a terminal, or 0 if it is none or does not say.
func columnsOf(stream any) int {
	columns, _ := sizeOf(stream)
	return columns
}

func sizeOf(stream any) (columns, rows int) {
	if file, ok := stream.(*os.File); ok {
		if columns, rows, err := term.GetSize(int(file.Fd())); err == nil {
			return columns, rows
		}
	}
	return 0, 0
}

// measure follows the window, which may have been resized.
func (s *screen) measure() {
	columns, rows := sizeOf(s.target)
	if s.width, s.rows = usualWidth, rows; columns > 0 {
		s.width = min(max(columns, leastWidth), mostWidth)
	}
}

// paint styles text that holds no line feed.
func (s *screen) paint(look style, text string) string {
	if !s.colour || text == "" {
		return text
	}
	return look.Render(text)
}

func (s *screen) line(text string) {
	text = strings.TrimRight(text, " ")
	if s.started = text != ""; s.captured != nil {
		*s.captured = append(*s.captured, text)
		return
	}
	_, _ = s.out.WriteString(text + "\n") // flush reports it
}

func (s *screen) lines(all []string) {
	for _, text := range all {
		s.line(text)
	}
}

// capture gives the lines that draw would write, and writes nothing.
func (s *screen) capture(draw func()) (lines []string) {
	defer func(outer *[]string, started bool) { s.captured, s.started = outer, started }(s.captured, s.started)
	s.captured = &lines
	draw()
	return lines
}

// gap leaves one empty line, unless there is one.
func (s *screen) gap() {
	if s.started && s.density < gapless {
		s.line("")
	}
}

// paragraph wraps text after lead, and lines the rest up under its start.
func (s *screen) paragraph(look style, lead, text string) {
	indent := width(lead)
	for _, line := range wrapping.Wrap(text, s.width-indent) {
		s.line(lead + s.paint(look, line))
		lead = strings.Repeat(" ", indent)
	}
}

// flow writes pieces after lead, as many on each line as fit, and indents the lines that follow.
func (s *screen) flow(lead string, indent int, separator string, pieces []string) {
	line, empty := lead, true
	for _, piece := range pieces {
		switch {
		case empty && width(line)+width(piece) <= s.width, empty && width(line) <= indent:
			line += piece
		case !empty && width(line)+width(separator)+width(strings.TrimRight(piece, " ")) <= s.width:
			line += separator + piece
		default:
			s.line(line)
			line = strings.Repeat(" ", indent) + piece
		}
		empty = false
	}
	s.line(line)
}

func (s *screen) flush() error { return s.out.Flush() }

// clear wipes the window. What has scrolled out of it is the terminal's.
func (s *screen) clear() {
	if os.Getenv("TERM") != "dumb" {
		_, _ = s.out.WriteString("\x1b[H\x1b[2J") // flush reports it
		s.started = false
	}
}
