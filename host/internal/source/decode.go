package source

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"

	"rulehost/host/internal/storage"
	"rulehost/host/internal/text"
)

const (
	byteOrderMark = "\uFEFF"
	ctrlZ         = "\x1a"
)

// signatures are the first bytes of files that get mistaken for text.
var signatures = []struct {
	prefix string
	fault  text.Text
}{
	{`{\rtf`, isRichText},
	{"PK\x03\x04", isDocument},
	{"%PDF-", isDocument},
	{"\xd0\xcf\x11\xe0", isDocument},
	{"\x1bLua", isCompiled},
	{"\x1bLJ", isCompiled},
}

// lineEnds includes what converting CRLF to CRLF once more leaves.
var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Decode turns text in UTF-8, UTF-16, UTF-32 or Windows-1252, with any line ends, into UTF-8 (NFC) with LF.
// Its error is a text.Text, worded to follow "path: ".
func Decode(raw []byte) (string, error) {
	for _, signature := range signatures {
		if bytes.HasPrefix(raw, []byte(signature.prefix)) {
			return "", signature.fault
		}
	}
	if wide, unit := wideEncoding(raw); wide != nil {
		if len(raw)%unit != 0 {
			raw = bytes.TrimSuffix(raw, []byte(ctrlZ))
		}
		narrow, err := wide.NewDecoder().Bytes(raw)
		if err != nil || len(raw)%unit != 0 {
			return "", isCut
		}
		raw = narrow
	}
	s := string(raw)
	for strings.HasPrefix(s, byteOrderMark) {
		s = s[len(byteOrderMark):]
	}
	if looksBinary(s) {
		return "", isBinary
	}
	if !utf8.ValidString(s) {
		s = fromWindows1252(s)
	}
	if strings.Contains(s, "\r") {
		s = lineEnds.Replace(s)
	}
	if before, _, found := strings.Cut(s, "\x00"); found {
		return "", holdsNUL.F(strings.Count(before, "\n") + 1)
	}
	if body := strings.TrimRight(s, "\n"); strings.HasSuffix(body, ctrlZ) {
		s = strings.TrimRight(body, ctrlZ)
	}
	// Files joined end to end keep their marks.
	s = strings.ReplaceAll(s, "\n"+byteOrderMark, "\n")
	return norm.NFC.String(s), nil
}

// wideEncoding recognises UTF-16 and UTF-32, and gives the size of their unit.
func wideEncoding(raw []byte) (encoding.Encoding, int) {
	starts := func(mark string) bool { return bytes.HasPrefix(raw, []byte(mark)) }
	// Without a mark, Latin letters give UTF-16 away: every other byte is zero.
	var zeros [2]int
	sample := raw[:min(len(raw), 1024)]
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	zerosOn := func(side int) bool { return zeros[side] > len(sample)/8 && zeros[side] > 8*zeros[1-side] }
	switch {
	case starts("\xff\xfe\x00\x00"):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM), 4
	case starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM), 4
	case starts("\xff\xfe"), !starts("\xfe\xff") && zerosOn(1):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), 2
	case starts("\xfe\xff"), zerosOn(0):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), 2
	}
	return nil, 1
}

// looksBinary lets a few control characters through, as a stray one is no reason to refuse a file.
func looksBinary(s string) bool {
	controls := 0
	sample := s[:min(len(s), 1024)]
	for i := range len(sample) {
		if b := sample[i]; b < '\a' || b > '\r' && b < 0x1a {
			controls++
		}
	}
	return controls > 4+len(sample)/32 || strings.Count(sample, "\x00") > 2
}

// fromWindows1252 keeps the valid UTF-8 of a file that two editors worked on. It needs a sure sign of one,
// a Latin accent or a typographer's mark, because French "é »" in Windows-1252 is valid UTF-8 by chance.
func fromWindows1252(s string) string {
	mixed := strings.ContainsFunc(s, func(r rune) bool { return r >= 'À' && r <= 'ÿ' || r >= '‐' && r <= '…' })
	var out strings.Builder
	for len(s) > 0 {
		r, size := utf8.DecodeRuneInString(s)
		if !mixed || size == 1 {
			r, size = charmap.Windows1252.DecodeByte(s[0]), 1
		}
		out.WriteRune(r)
		s = s[size:]
	}
	return out.String()
}

// ReadText reads and decodes an ordinary file of at most limit bytes. Its error is a text.Text that names the path.
func ReadText(files storage.Reader, path string, limit int64) (string, error) {
	info, err := stat(files, path)
	switch {
	case err != nil:
		return "", err
	case info.IsDir():
		return "", at(path, isFolder)
	case !info.Mode().IsRegular():
		return "", at(path, isSpecial)
	case info.Size() > limit:
		return "", at(path, tooLarge.F(sizeText(limit)))
	}
	decoded, err := readDecoded(fileAt(files, path), info.Size(), limit)
	if err != nil {
		return "", at(path, err)
	}
	return decoded, nil
}

type opener func() (io.ReadCloser, error)

func fileAt(files storage.Reader, path string) opener {
	return func() (io.ReadCloser, error) { return files.Open(path) }
}

// readDecoded takes size as a hint only: the file may have grown.
func readDecoded(open opener, size, limit int64) (string, error) {
	file, err := open()
	if err != nil {
		return "", err
	}
	defer file.Close()
	raw := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := raw.ReadFrom(io.LimitReader(file, max(limit, limit+1))); err != nil {
		return "", err
	}
	if int64(raw.Len()) > limit {
		return "", tooLarge.F(sizeText(limit))
	}
	return Decode(raw.Bytes())
}
