package repl

import (
	"encoding/json"
	"rulehost/host"
	"rulehost/repl/internal/wire"
	"slices"
	"strings"
)

// protocol is the version of the JSON lines.
const protocol = 1

// jsonInput is a line with the id of the question that it is for.
type jsonInput struct {
	Line *string `json:"line"`
	Ask  string  `json:"ask"`
}

func playJSON(config host.Config, streams Streams) error {
	t, opening, err := openTable(config)
	if err != nil {
		return err
	}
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
		object := wire.Of(reply, t.session.Keyboard())
		object.Protocol, version = version, 0
		return encoder.Encode(object)
	})
}

// statusText is the status as a prompt shows it, for a program that only relays the log.
func statusText(t *table) string {
	var out strings.Builder
	v := newView(&out)
	v.measure()
	v.showStatus(t.lang(), t.session.Status())
	_ = v.flush() // a Builder never fails
	return strings.TrimRight(out.String(), "\n")
}
