package lab

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"

	"rulehost/host/internal/pack"
	"rulehost/host/internal/rules"
	"rulehost/host/internal/source"
	"rulehost/host/internal/storage"
	"rulehost/host/internal/text"
	"rulehost/host/internal/value"
)

// edit is a file with one value changed, and the line where that is.
type edit struct {
	origin rules.Origin
	raw    []byte
}

// locate fills in where the value is written.
func (t *Tuned) locate(sources *pack.Sources, files storage.Reader) {
	k := t.knob
	if k.Def == nil {
		return
	}
	sources, def, err := asWritten(sources, k)
	if err != nil {
		return
	}
	origin := placesOf(def, k)[0]
	if found := findEdit(sources, files, k, def, k.of(def).Num+1, t.Value); found != nil {
		origin = found.origin
	} else if !isHomebrew(sources, origin.File) {
		t.Patch = fmt.Sprintf("patch.%s %q { %s = %s }", text.Unmarked(def.Kind.ID), def.ID, k.Field.Name, pack.Literal(k.whole(value.OfNumber(t.Value))))
	}
	t.File, t.Line = origin.File, origin.Line
}

// Write puts the value in the file of its definition, and changes nothing else of it.
func (l *Lab) Write(t *Tuned) error {
	k, number := t.knob, value.FormatNumber(t.Value)
	if k.Def == nil {
		return text.T("Nothing was written, since %[1]s is an option: play with --set %[1]s=%[2]s.",
			"Rien n’est écrit, car %[1]s est une option : jouez avec --set %[1]s=%[2]s.").F(k.Name, number)
	} else if t.Patch != "" {
		return text.T("Nothing was written, since %s comes with rulehost. Put this line in a pack: %s",
			"Rien n’est écrit, car %s est fourni avec rulehost. Mettez cette ligne dans un pack : %s").F(k.Def.ID, t.Patch)
	}
	sources, def, err := asWritten(l.Game.Sources, k)
	if err != nil {
		return err
	} else if k.of(def).Same(value.OfNumber(t.Value)) {
		t.Written = true
		return nil
	}
	found := findEdit(sources, l.Files, k, def, t.Value, t.Value)
	if found == nil {
		return text.T("Nothing was written: at %s:%d, %s is not a plain number of its own in a file that can be edited. Set it to %s by hand.",
			"Rien n’est écrit : en %s:%d, %s n’est pas un simple nombre dans un fichier modifiable. Mettez-y %s à la main.").F(t.File, t.Line, k.Name, number)
	}
	if err := l.Files.Write(found.origin.File, found.raw); err != nil {
		return err
	}
	t.Written, t.File, t.Line = true, found.origin.File, found.origin.Line
	return nil
}

// asWritten is the knob's definition without what the command line has patched.
func asWritten(sources *pack.Sources, k *Knob) (*pack.Sources, *rules.Definition, error) {
	sources = sources.Keeping(func(p *pack.Pack) bool { return !p.Generated })
	g, err := sources.Load()
	if err != nil {
		return nil, nil, err
	}
	def, err := g.Rules.Find(k.Def.Kind.ID, k.Def.ID)
	return sources, def, err
}

// placesOf lists where the value may be, or be put: where the field was set, and where its definition begins.
func placesOf(def *rules.Definition, k *Knob) []rules.Origin {
	if origin, set := def.Origins[k.Field.Name]; set {
		return []rules.Origin{origin, def.Origin}
	}
	return []rules.Origin{def.Origin}
}

func isHomebrew(sources *pack.Sources, path string) bool {
	return slices.ContainsFunc(sources.Homebrew(), func(p *pack.Pack) bool { return p.Holds(path) })
}

// findEdit tries the likely edits, and gives the first after which the rules load with the wanted value in the definition.
// If it has that value already, the fallback is tried in its place, to learn the line.
func findEdit(sources *pack.Sources, files storage.Reader, k *Knob, def *rules.Definition, fallback, wanted float64) *edit {
	if k.of(def).Same(value.OfNumber(wanted)) {
		wanted = fallback
	}
	for _, place := range placesOf(def, k) {
		raw := readHomebrew(sources, files, place.File)
		if raw == nil {
			continue
		}
		code, encode := narrowed(raw)
		for _, c := range candidates(code, place, def, k, wanted) {
			edited := encode(c.code)
			if sets(sources, place.File, edited, k, wanted) {
				return &edit{rules.Origin{File: place.File, Line: c.line}, edited}
			}
		}
	}
	return nil
}

func readHomebrew(sources *pack.Sources, files storage.Reader, path string) []byte {
	const largest = 8 << 20
	if !isHomebrew(sources, path) {
		return nil
	}
	file, err := files.Open(path)
	if err != nil {
		return nil // as in a zip
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, largest))
	if err != nil {
		return nil
	}
	return raw
}

func sets(sources *pack.Sources, path string, raw []byte, k *Knob, wanted float64) bool {
	code, err := source.Decode(raw)
	if err != nil {
		return false
	}
	g, err := sources.Rewritten(path, code).Load()
	if err != nil {
		return false
	}
	def := g.Rules.Named(k.Def.Ref.Name())
	return def != nil && len(def.Values) == len(k.Def.Values) && k.of(def).Same(value.OfNumber(wanted))
}

// narrowed gives a text in which ASCII is ASCII, and the way back, so that a file keeps its encoding and its line ends.
func narrowed(raw []byte) (string, func(string) []byte) {
	first := bytes.IndexByte(raw, 0)
	if first < 0 || len(raw)%2 != 0 {
		return string(raw), func(code string) []byte { return []byte(code) }
	}
	var order binary.ByteOrder = binary.BigEndian
	if first%2 == 1 {
		order = binary.LittleEndian
	}
	units := make([]uint16, len(raw)/2)
	_, _ = binary.Decode(raw, order, units) // the sizes match
	return string(utf16.Decode(units)), func(code string) []byte {
		wide, _ := binary.Append(nil, order, utf16.Encode([]rune(code)))
		return wide
	}
}

type candidate struct {
	code string
	line int
}

var lineEnd = regexp.MustCompile(`\r\r\n|\r\n|\n|\r`)

// candidates lists ways to write a number from a place on: in place of the field's, of its default, or as a new key of the definition.
func candidates(code string, place rules.Origin, def *rules.Definition, k *Knob, wanted float64) (all []candidate) {
	const mostMatches = 4
	if place.File == def.Origin.File && place.Line < def.Origin.Line {
		return nil // it comes from one that this is like, which must stay as it is
	}
	start := 0
	if ends := lineEnd.FindAllStringIndex(code, place.Line-1); len(ends) > 0 {
		start = ends[len(ends)-1][1]
	}
	splice := func(from, to int, with string) {
		line := 1 + len(lineEnd.FindAllStringIndex(code[:from], -1))
		all = append(all, candidate{code[:from] + with + code[to:], line})
	}
	key, number := regexp.QuoteMeta(text.Unmarked(k.rule().Name)), value.FormatNumber(wanted)
	written := regexp.MustCompile(`\b` + key + `(?:["']\s*\])?\s*=\s*(?:\{[^{}]*?\bdefault\s*=\s*)?(-?[0-9]*\.?[0-9]+)\b`)
	own := code[start:]
	if next := nextDeclaration.FindStringIndex(own); next != nil {
		own = own[:next[0]]
	}
	if place == def.Origin || declares(code[:start+len(own)], def) {
		for _, match := range written.FindAllStringSubmatchIndex(own, mostMatches) {
			splice(start+match[2], start+match[3], number)
		}
	}
	if brace := strings.IndexByte(own, '{'); brace >= 0 && place == def.Origin && k.Entry == "" && declares(code[:start+brace], def) {
		splice(start+brace+1, start+brace+1, fmt.Sprintf(" %s = %s,", text.Unmarked(k.Field.Name), number))
	}
	return all
}

var (
	nextDeclaration = regexp.MustCompile(`[\r\n][A-Za-z_][\w.]*\s*\(?\s*["']`)
	declaration     = regexp.MustCompile(`(?:^|[\r\n])\x{FEFF}?[ \t]*[A-Za-z_][\w.]*\s*\(?\s*["']([^"'\r\n]*)["']\s*[,)]?\s*(?:\{|$)`)
)

// declares reports whether the last declaration or patch in some code is that of a definition.
func declares(code string, def *rules.Definition) bool {
	all := declaration.FindAllStringSubmatch(code, -1)
	return len(all) > 0 && all[len(all)-1][1] == text.Unmarked(def.ID)
}
