package repl

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"time"
)

const (
	escape = '\x1b'
	// lineEnds are the keys at which liner stops reading: Enter and Ctrl-C.
	lineEnds = "\r\n\x03"
	// sequencePause is the longest wait between the bytes of one key.
	sequencePause = 100 * time.Millisecond
)

// keyFilter rewrites what a terminal sends into the keys that liner knows. Left to itself, liner types out the
// rest of any other escape sequence, fails on one that Enter cuts short, and takes a pasted tab for the Tab key.
type keyFilter struct {
	// unfinished is the start of an escape sequence, which came at last.
	unfinished []byte
	last       time.Time
	// pasting is true between the marks that some terminals put around a paste.
	pasting bool
}

// clean takes the bytes of one read.
func (f *keyFilter) clean(sent []byte, now time.Time) (keys []byte) {
	if now.Sub(f.last) <= sequencePause {
		sent = slices.Concat(f.unfinished, sent)
	}
	for f.unfinished, f.last = nil, now; len(sent) > 0; {
		key, size := string(sent[:1]), 1
		if sent[0] == escape {
			if key, size = f.sequence(sent); size == 0 {
				f.unfinished = sent
				break
			}
		} else if after := bytes.TrimLeft(sent, "\t"); sent[0] == '\t' && (f.pasting || len(after) > 0 && after[0] >= ' ' && after[0] != '\x7f') {
			key = " " // no hand types a letter in the same instant as Tab
		}
		keys, sent = append(keys, key...), sent[size:]
	}
	return keys
}

// sequence reads the escape sequence at the start of sent. Its size is zero if there is more to come.
func (f *keyFilter) sequence(sent []byte) (key string, size int) {
	switch {
	case len(sent) == 1:
		return "", 0
	case sent[1] == escape && len(sent) > 2 && sent[2] == escape:
		return "", 1
	case sent[1] == escape: // Alt, as some terminals send it with an arrow
		if key, size = f.sequence(sent[1:]); size == 0 {
			return "", 0
		}
		return byWord(key), size + 1
	case strings.IndexByte("bdfy\x7f", sent[1]) >= 0:
		return string(sent[:2]), 2
	case sent[1] != '[' && sent[1] != 'O':
		return "", 1
	}
	end := 2 + len(sent[2:]) - len(bytes.TrimLeft(sent[2:], "0123456789;:<=>?"))
	switch {
	case end == len(sent):
		return "", 0
	case sent[end] < ' ' || sent[end] > '~':
		return "", end
	}
	return f.known(string(sent[2:end]), sent[end]), end + 1
}

// known is a key as liner spells it, or nothing if it has no use for it.
func (f *keyFilter) known(parameters string, final byte) (key string) {
	const shift = "2"
	number, modifier, _ := strings.Cut(parameters, ";")
	switch {
	case number == "200" || number == "201":
		f.pasting = number == "200"
	case strings.IndexByte("ABCDFHZ", final) >= 0:
		key = "\x1b[" + string(final)
	case final == '~' && slices.Contains([]string{"1", "3", "4", "7", "8"}, number):
		key = "\x1b[" + number + "~"
	case final == 'c' || final == 'd': // rxvt's Ctrl with an arrow
		return byWord("\x1b[" + strings.ToUpper(string(final)))
	case final == '^' && number == "3":
		return byWord("\x1b[3~")
	}
	if modifier != "" && modifier != shift {
		return byWord(key)
	}
	return key
}

// byWord is what Left, Right and Delete become with Ctrl or Alt.
func byWord(key string) string {
	if wider, ok := map[string]string{"\x1b[D": "\x1bb", "\x1b[C": "\x1bf", "\x1b[3~": "\x1bd"}[key]; ok {
		return wider
	}
	return key
}

// keyFeed reads a terminal only while a line is wanted, and hands its keys on no further than the end of that line.
// What was typed ahead thus stays here, and outlives the line editor.
type keyFeed struct {
	in     io.Reader
	filter keyFilter
	queue  []byte
	// reading is set while a read is under way, which may last from one prompt to the next.
	reading chan keysRead
}

type keysRead struct {
	sent []byte
	err  error
}

// next gives at most so many bytes. It gives none if done is closed first.
func (f *keyFeed) next(most int, done <-chan struct{}) ([]byte, error) {
	for len(f.queue) == 0 {
		if f.reading == nil {
			f.reading = make(chan keysRead, 1)
			go func(result chan<- keysRead) {
				sent := make([]byte, 4096)
				n, err := f.in.Read(sent)
				result <- keysRead{sent[:n], err}
			}(f.reading)
		}
		select {
		case <-done:
			return nil, nil
		case read := <-f.reading:
			if f.reading, f.queue = nil, f.filter.clean(read.sent, time.Now()); len(read.sent) == 0 && read.err != nil {
				return nil, read.err
			}
		}
	}
	size := min(len(f.queue), most)
	if end := bytes.IndexAny(f.queue[:size], lineEnds); end >= 0 {
		size = end + 1
	}
	keys := f.queue[:size]
	f.queue = f.queue[size:]
	return keys, nil
}

// Read serves a terminal that has no line editor.
func (f *keyFeed) Read(into []byte) (int, error) {
	keys, err := f.next(len(into), nil)
	return copy(into, keys), err
}

// pour writes keys to the editor until done is closed. With spaceEnters, a space that comes first stands for Enter.
func (f *keyFeed) pour(editor io.WriteCloser, spaceEnters bool, done <-chan struct{}) {
	const pipeful = 4096
	for ; ; spaceEnters = false {
		keys, err := f.next(pipeful, done)
		if err != nil {
			editor.Close()
		}
		if len(keys) == 0 {
			return
		}
		if spaceEnters && string(keys) == " " {
			keys = []byte("\r")
		}
		if _, err := editor.Write(keys); err != nil {
			return
		}
		if bytes.ContainsAny(keys, lineEnds) {
			// The prompt goes on after Enter only when liner is asking whether to list many completions.
			select {
			case <-done:
				return
			case <-time.After(sequencePause):
			}
		}
	}
}
