package source_test

import (
	"encoding/json"
	"testing"

	"rulehost/host/internal/source"
)

func TestAFaultInJSONIsPlaced(t *testing.T) {
	for content, want := range map[string]string{
		"":                     " It is empty.",
		`{"count": 1`:          " It is cut short.",
		"{\n\"count\": 1,\n}":  " On line 2, take out the comma before }.",
		"{\n\"count\": NaN\n}": ` On line 2, JSON cannot have "NaN".`,
		`{"count": "1"}`:       ` "count" holds the wrong kind of value.`,
		`{"count": 1}`:         "",
	} {
		var into struct {
			Count int `json:"count"`
		}
		if got := source.JSONFault(content, json.Unmarshal([]byte(content), &into)).EN; got != want {
			t.Errorf("%q: %q, want %q", content, got, want)
		}
	}
}
