package state_test

import (
	"encoding/json"
	"testing"

	"rulehost/host/internal/gametest"
	"rulehost/host/internal/state"
	"rulehost/host/internal/text"
)

func among(members ...string) *state.Audience { return &state.Audience{Members: members} }

var annsPlayer, watcher = &state.Viewer{Marks: []string{"ann"}}, &state.Viewer{}

func TestAudiences(t *testing.T) {
	var everyone *state.Audience
	for name, c := range map[string]struct {
		audience     *state.Audience
		ann, watcher bool
	}{
		"everyone":            {everyone, true, true},
		"the GM":              {state.GMOnly, false, false},
		"Ann within everyone": {among("ann").Within(everyone), true, false},
		"everyone within Ann": {everyone.Within(among("ann")), true, false},
		"both within Ann":     {among("ann", "bob").Within(among("ann")), true, false},
		"both within Bob":     {among("ann", "bob").Within(among("bob")), false, false},
		"Ann within Bob":      {among("ann").Within(among("bob")), false, false},
	} {
		encoded, err := json.Marshal(c.audience)
		gametest.Must(t, err)
		var read *state.Audience
		gametest.Must(t, json.Unmarshal(encoded, &read))
		for _, audience := range []*state.Audience{c.audience, read} {
			if gm := (*state.Viewer)(nil); !gm.Hears(audience) || annsPlayer.Hears(audience) != c.ann || watcher.Hears(audience) != c.watcher {
				t.Errorf("%s, written as %s, reaches the wrong people", name, encoded)
			}
		}
	}
}

func TestACreatureDoesNotHearWhatWasForAnEarlierOneOfItsName(t *testing.T) {
	g := gametest.Start(t, "")
	first := state.AudienceOf(g.World.Find("ann"))
	gametest.Must(t, g.Steps.Do(gametest.Console(`ann:remove()`)))
	gametest.Must(t, g.Steps.Do(gametest.Console(`game:spawn("ann")`)))
	if gametest.ViewerOf(g.World, "ann").Hears(first) {
		t.Error("the second Ann hears the secrets of the first")
	}
}

func TestAMessageIsMaskedForEachViewer(t *testing.T) {
	message := state.Message{Template: text.T("{1}, {2}; {3}", "{3} ; {2}, {1}"), Blanks: []state.Blank{
		{Key: "1", Value: text.T("gold", "or"), For: among("ann")},
		{Key: "2", Value: text.Plain("7"), For: state.GMOnly, Instead: text.T("hurt", "blessé")},
		{Key: "3", Items: []state.Blank{{Value: text.Plain("Rat")}, {Value: text.Plain("Wolf"), For: state.GMOnly, Unseen: true}}},
	}}
	for viewer, want := range map[*state.Viewer]text.Text{
		nil:        text.T("gold, 7; Rat, Wolf", "Rat, Wolf ; 7, or"),
		annsPlayer: text.T("gold, hurt; Rat", "Rat ; blessé, or"),
		watcher:    text.T("?, hurt; Rat", "Rat ; blessé, ?"),
	} {
		if got := message.For(viewer); got != want {
			t.Errorf("%v reads %#v, want %#v", viewer, got, want)
		}
	}
}

func TestSinceComparesLogsAsAViewerReadsThem(t *testing.T) {
	line := func(words string, audience *state.Audience) state.Line {
		return state.Line{Style: state.Story, Message: state.Plain(text.Plain(words)), For: audience}
	}
	start := (*state.Entry)(nil).Append(line("Dusk.", nil))
	earlier := start.Append(line("A trap.", state.GMOnly)).Append(line("A door.", nil))
	later := start.Append(line("A door.", nil)).Append(line("It opens.", nil))
	if gained, lost := later.Since(earlier, watcher); len(gained) != 1 || gained[0] != later || len(lost) != 0 {
		t.Errorf("a watcher gains %d lines and loses %d", len(gained), len(lost))
	}
	if gained, lost := later.Since(earlier, nil); len(gained) != 2 || len(lost) != 2 {
		t.Errorf("the GM gains %d lines and loses %d", len(gained), len(lost))
	}
	if earlier.Public != 2 {
		t.Errorf("%d entries count as public, of which one is a secret", earlier.Public)
	}
}
