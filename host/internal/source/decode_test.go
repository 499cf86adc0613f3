package source

import (
	"path/filepath"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

func TestDecodeReadsEveryEncoding(t *testing.T) {
	const line = "say \"L’œil est «\u00a0blessé\u00a0»… 5 €\""
	for name, saved := range map[string]encoding.Encoding{
		"UTF-8":         unicode.UTF8,
		"UTF-8 BOM":     unicode.UTF8BOM,
		"Windows-1252":  charmap.Windows1252,
		"UTF-16 LE":     unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-16 BE":     unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"UTF-16 LE BOM": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16 BE BOM": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"UTF-32 LE BOM": utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
		"UTF-32 BE BOM": utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
	} {
		for _, end := range []string{"\n", "\r\n", "\r", "\r\r\n"} {
			raw, err := saved.NewEncoder().String(line + end + end + line + end)
			must(t, err)
			for _, tail := range []string{"", ctrlZ} {
				if got, err := Decode([]byte(raw + tail)); err != nil || got != line+"\n\n"+line+"\n" {
					t.Errorf("%s, %q, %q: got %q, %v", name, end, tail, got, err)
				}
			}
		}
	}
}

func TestDecodeOddFiles(t *testing.T) {
	for raw, want := range map[string]string{
		"":                       "",
		"\xff\xfe":               "",
		"e\u0301":                "é",
		"\uFEFF\uFEFFa\n\uFEFFb": "a\nb",
		"épée\n\xe9p\xe9e":       "épée\népée",
		"\uFEFF\xe9":             "é",
		"a\x1a\r\n":              "a",
		"a\x01\x1b[0m\x1ab":      "a\x01\x1b[0m\x1ab",
	} {
		if got, err := Decode([]byte(raw)); err != nil || got != want {
			t.Errorf("Decode(%q) = %q, %v, want %q", raw, got, err, want)
		}
	}
}

func TestDecodeRefusesWhatIsNotText(t *testing.T) {
	for raw, want := range map[string]string{
		`{\rtf1\ansi x}`:                      "RTF",
		"PK\x03\x04word/document.xml":         "word processor",
		"\x1bLuaQ\x00\x01":                    "compiled",
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR": "binary",
		"\x01\x02\x03\x04\x05\x06":            "binary",
		"first line\r\nsecond\x00 line":       "line 2 holds",
		"\xff\xfea\x00b":                      "middle of a character",
	} {
		_, err := Decode([]byte(raw))
		wantFault(t, err, want)
	}
}

func TestReadText(t *testing.T) {
	dir := folderOf(t, files{"a.play": "\xe9\r\n"})
	path := filepath.Join(dir, "a.play")
	if got, err := ReadText(onDisk, path, 3); err != nil || got != "é\n" {
		t.Errorf("got %q, %v", got, err)
	}
	_, err := ReadText(onDisk, path, 2)
	wantFault(t, err, "a.play: ", "2 bytes")
	_, err = ReadText(onDisk, dir, 2)
	wantFault(t, err, "is a folder")
	_, err = ReadText(onDisk, path+"y", 3)
	wantFault(t, err, "Did you mean")
}
