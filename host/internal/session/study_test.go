package session_test

import (
	"context"
	"reflect"
	"sync"
	"testing"

	"rulehost/host/internal/gametest"
	"rulehost/host/internal/session"
)

func TestAStudyRunsElsewhereWhilePlayGoesOn(t *testing.T) {
	at, alice, _ := yard(t, "")
	at.play(at.owner, "/spawn rat hp=4", "/fight", "/turn ann")
	var running sync.WaitGroup
	for _, c := range []struct {
		seat *session.Seat
		line string
	}{{alice, "/odds strike rat"}, {alice, "/hint"}, {at.owner, "/odds strike rat"}, {at.owner, "/sim 20"}} {
		study := at.Send(c.seat, "", c.line).Study
		want := study.Run(context.Background(), at.Game)
		own, err := study.Sources.Load()
		gametest.Must(t, err)
		running.Go(func() {
			if got := study.Run(context.Background(), own); got.Err != nil || !reflect.DeepEqual(got.Lines, want.Lines) {
				t.Errorf("%s gave %+v elsewhere (%v), and %+v here", c.line, got.Lines, got.Err, want.Lines)
			}
		})
	}
	defer running.Wait()
	for range 20 {
		at.play(alice, "strike rat")
		at.play(at.owner, "/spawn wolf", "/reload", "/undo 2")
	}
}

func TestAPlayersOddsNeverRestOnASecret(t *testing.T) {
	at, alice, _ := yard(t, `action "tempt" { during = "both", run = function(actor) actor.hp = actor.hp - actor.doom end }`)
	for _, doom := range []string{"0", "5"} {
		at.play(at.owner, "/set ann.doom "+doom, "/odds ann: tempt")
		at.refuses(alice, "/odds tempt", session.Forbidden, "from what you know")
	}
}
