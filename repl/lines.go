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
		part, err := r.in.ReadSlice('\n')
		if len(raw) < 2*longestLine {
			raw = append(raw, part...)
		}
		switch {
		case errors.Is(err, bufio.ErrBufferFull):
		case err == nil, errors.Is(err, io.EOF) && len(raw) > 0:
			return decodeLine(string(raw)), nil
		default:
			return "", err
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
	if strings.HasSuffix(line, "\n") || len(line) < 2*longestLine {
		line = strings.TrimRight(line, "\r\n")
	}
	if utf8.ValidString(line) {
		return line
	}
	var decoded strings.Builder
	for i := range len(line) {
		decoded.WriteRune(charmap.Windows1252.DecodeByte(line[i]))
	}
	return decoded.String()
}
