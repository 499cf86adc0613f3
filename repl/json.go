package repl

import (
	"encoding/json"
	"slices"
	"strings"

	"rulehost/host"
)

// protocol is the version of the JSON lines.
const protocol = 1

type jsonReply struct {
	Protocol int                       `json:"protocol,omitempty"`
	OK       bool                      `json:"ok"`
	Error    string                    `json:"error"`
	Log      []string                  `json:"log"`
	Over     string                    `json:"over"`
	Ask      *jsonAsk                  `json:"ask"`
	Entities map[string]map[string]any `json:"entities"`
	Odds     *host.Odds                `json:"odds,omitempty"`
	More     bool                      `json:"more,omitempty"`
}

type jsonAsk struct {
	Who     string   `json:"who"`
	Kind    string   `json:"kind"`
	Prompt  string   `json:"prompt"`
	Options []string `json:"options"`
	Labels  []string `json:"labels"`
	Min     *int     `json:"min,omitempty"`
	Max     *int     `json:"max,omitempty"`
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
		return line, err
	}
	return converse(t, opening, read, func(reply host.Reply) error {
		object := toJSON(reply, t.session.Entities())
		if verb, _ := firstWord(line); reply.ShowStatus && slices.Contains([]string{"status", "etat"}, strings.TrimPrefix(verb, "/")) {
			object.Log = append(object.Log, statusText(t))
		}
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

func toJSON(reply host.Reply, entities map[string]map[string]any) jsonReply {
	if len(entities) == 0 {
		entities = map[string]map[string]any{"game": {}}
	}
	object := jsonReply{OK: reply.OK, Error: reply.Error, Log: []string{}, Over: reply.Over, Entities: entities, Odds: reply.Odds, More: reply.More}
	for _, line := range reply.Log {
		object.Log = append(object.Log, line.Text)
	}
	if ask := reply.Ask; ask != nil {
		object.Ask = &jsonAsk{Who: ask.Who, Kind: ask.Kind, Prompt: ask.Prompt, Options: []string{}, Labels: []string{}}
		for _, option := range ask.Options {
			object.Ask.Options = append(object.Ask.Options, option.ID)
			object.Ask.Labels = append(object.Ask.Labels, option.Label)
		}
		if ask.Kind == "number" || ask.Kind == "dice" {
			object.Ask.Min, object.Ask.Max = &ask.Min, &ask.Max
		}
	}
	return object
}
