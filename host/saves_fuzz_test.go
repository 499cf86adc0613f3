package host_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"rulehost/host"
)

// playsOn fails if the host breaks on a game that it has agreed to load.
func playsOn(t *testing.T, path string) {
	session, opening, err := host.Start(host.Config{Load: path, Lang: "en", Packs: []string{"testdata/arena"}})
	said := fmt.Sprint(err)
	if err == nil {
		at := &table{t, session, opening}
		chance := rand.New(rand.NewPCG(1, 1))
		for _, line := range []string{"/lua print(kept, a.bag, a.rival, a.notes)", "", "/redo", "", "/why", "/undo 2", "", "/undo 3", "", "/spawn brute", "/remove a", "/sheet b", "/give b braced", "", "/turn c", "/undo 9", "", "/fight", ""} {
			if ask := at.last.Ask; line == "" && ask != nil && (ask.Kind != "choice" || len(ask.Options) > 0) {
				line = legalLine(chance, ask)
			}
			said += fmt.Sprintln(line, at.send(line).Error, at.last.Fault, at.position())
		}
		at.play("/save " + path + "2")
		_, err = replayed(host.Config{Load: path + "2"})
		said += fmt.Sprint(err)
	}
	if i := strings.Index(said, "bug to report"); i >= 0 {
		t.Fatalf("%s\n%s", said[max(i-100, 0):min(i+100, len(said))], mustRead(t, path))
	}
}

// FuzzLoad changes one value of a good save at a time, since random bytes seldom get past JSON.
func FuzzLoad(f *testing.F) {
	f.Setenv("RULEHOST_HOME", f.TempDir())
	at := sit(f, host.Config{Game: "testdata/arena", Options: []string{"control=manual", "blessings=on"}})
	at.play("/spawn brute as=a side=party", "/spawn brute as=b side=party", "/spawn brute as=c", "/give a golden_sword", "/give b braced", "/fight",
		"/lua a.rival = c a.bag = {x = {b}} kept = {a}", "/dice 2 3", "hit c", "dare c", "/set a.rival b", "/hurt a 1", "/undo")
	good := mustRead(f, at.saved())
	hostile := []string{"null", "0", "-1", "1", "3", "5", "6", "39999", "1e15", "-9007199254740993", "0.5", "true", `""`, `"a"`, `"won"`, `"gm"`, `"setup"`, `"auto"`, `"next_turn"`,
		`"close"`, `"enter"`, `"end_fight"`, `"begin_fight"`, `"import"`, `"spawn"`, `"game:game"`, `"effect:braced"`, `"fighter:brute"`, `"encounter:table"`, "[]", "[3,3]", "[[]]", "{}",
		`{"entity":99}`, `{"entity":1}`, `{"definition":"x:y"}`, `{"map":[["as",1]]}`, `{"modifies":{"map":[[1,"x"]]},"turns":-1}`, `[{"name":"x"}]`, `"table"`}
	chance := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		f.Add(uint16(chance.Uint32()), oneOf(chance, hostile))
	}
	f.Fuzz(func(t *testing.T, place uint16, replacement string) {
		var tree map[string]any
		if json.Unmarshal([]byte(good), &tree) != nil || !json.Valid([]byte(replacement)) {
			t.Skip()
		}
		var setters []func(any)
		for _, part := range []string{"snapshot", "undo", "redo", "journal"} {
			setters = append(setters, placesIn(tree[part])...)
		}
		setters[int(place)%len(setters)](json.RawMessage(replacement))
		changed, _ := json.Marshal(tree)
		playsOn(t, mustWrite(t, t.TempDir()+"/hostile.json", string(changed)))
	})
}

// leftOut lists the keys that an object may also have, by one that it always has.
var leftOut = map[string]string{
	"begun": "next next_fields leaving want_fight verdict restart over halt outcome",
	"is":    "id side owns bearer benched fields",
	"op":    "who name words value count text",
	"seed":  "encounter options dice queue variables",
}

func placesIn(node any) (setters []func(any)) {
	switch node := node.(type) {
	case map[string]any:
		for sign, keys := range leftOut {
			for _, key := range strings.Fields(keys) {
				if node[sign] != nil && node[key] == nil {
					node[key] = nil
				}
			}
		}
		for _, key := range slices.Sorted(maps.Keys(node)) {
			setters = append(append(setters, func(v any) { node[key] = v }), placesIn(node[key])...)
		}
	case []any:
		for i := range node {
			setters = append(append(setters, func(v any) { node[i] = v }), placesIn(node[i])...)
		}
	}
	return setters
}
