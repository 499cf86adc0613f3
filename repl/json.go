package repl

import (
	"encoding/json"
	"slices"
	"strings"

	"rulehost/host"
	"rulehost/repl/internal/server"
	"rulehost/repl/internal/wire"
)

// protocol is the version of the JSON lines.
const protocol = 1

// jsonInput is a line with the id of the question that it is for.
type jsonInput struct {
	Line *string `json:"line"`
	Ask  string  `json:"ask"`
}

func playJSON(t *table, opening host.Reply, streams Streams) error {
	encoder := json.NewEncoder(streams.Out)
	encoder.SetEscapeHTML(false)
	version := protocol
	lines, line := newLineReader(streams.In), ""
	read := func() (_ string, err error) {
		line, err = lines.read()
		var input jsonInput
		if t.askID = ""; strings.HasPrefix(line, "{") && !t.last.More && json.Unmarshal([]byte(line), &input) == nil && input.Line != nil {
			line, t.askID = *input.Line, input.Ask
		}
		return line, err
	}
	return converse(t, opening, read, func(reply host.Reply) error {
		if verb, _ := firstWord(line); reply.ShowStatus && slices.Contains([]string{"status", "etat"}, strings.TrimPrefix(verb, "/")) {
			reply.Entries = append(slices.Clip(reply.Entries), host.Entry{Text: statusText(t), Style: "block"})
		}
		for _, entry := range t.welcome {
			if entry.Style != server.QRStyle {
				reply.Entries = append(slices.Clip(reply.Entries), entry)
			}
		}
		for _, tip := range t.tips(reply.Ask) {
			reply.Entries = append(slices.Clip(reply.Entries), host.Entry{Text: tip, Style: "note"})
		}
		t.welcome = nil
		object := wire.Of(reply, t.keys)
		object.Protocol, version = version, 0
		return encoder.Encode(object)
	})
}

// statusText is the status as a prompt shows it, for a program that only relays the log.
func statusText(t *table) string {
	var out strings.Builder
	v := newView(&out)
	v.measure()
	v.showStatus(t.lang(), t.keys.Status())
	_ = v.flush() // a Builder never fails
	return strings.TrimRight(out.String(), "\n")
}
