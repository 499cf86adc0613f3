package repl

import (
	"bufio"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// lineReader reads piped lines of any length, as any system writes them. It never waits for more than the line at hand.
type lineReader struct {
	in      *bufio.Reader
	started bool
	// afterCR is true when the last line ended in CR, so that an LF that comes next is part of that end.
	afterCR bool
}

func newLineReader(in io.Reader) *lineReader { return &lineReader{in: bufio.NewReader(in)} }

// read gives the next line without its end, or io.EOF. Of an over-long line it keeps enough to be refused.
func (r *lineReader) read() (string, error) {
	if !r.started {
		r.started = true
		if err := r.detectUTF16(); err != nil {
			return "", err
		}
	}
	var raw []byte
	for {
		b, err := r.in.ReadByte()
		if errors.Is(err, io.EOF) && len(raw) > 0 {
			return decodeLine(string(raw)), nil
		} else if err != nil {
			return "", err
		}
		endsLastLine := b == '\n' && r.afterCR
		r.afterCR = b == '\r'
		switch {
		case endsLastLine:
		case b == '\r' || b == '\n':
			return decodeLine(string(raw)), nil
		case len(raw) < 2*longestLine:
			raw = append(raw, b)
		}
	}
}

// detectUTF16 recognises what PowerShell writes to a file.
func (r *lineReader) detectUTF16() error {
	if first, err := r.in.Peek(1); err != nil || first[0] < 0xfe {
		return err
	}
	if mark, _ := r.in.Peek(2); string(mark) == "\xff\xfe" || string(mark) == "\xfe\xff" {
		r.in = bufio.NewReader(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(r.in))
	}
	return nil
}

func decodeLine(line string) string {
	line = strings.TrimPrefix(line, "\uFEFF")
	if utf8.ValidString(line) {
		return line
	}
	var decoded strings.Builder
	for i := range len(line) {
		decoded.WriteRune(charmap.Windows1252.DecodeByte(line[i]))
	}
	return decoded.String()
}
