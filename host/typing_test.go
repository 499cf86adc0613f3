package host_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"rulehost/host"
)

// typist sends lines to one seat, and checks what each one shows.
type typist struct {
	*testing.T
	seat *host.Seat
	last host.Reply
}

func startTyping(t *testing.T, game string, lines ...string) (*typist, *host.Session) {
	t.Helper()
	session, _, err := host.Start(host.Config{Game: game, Seed: "5", Lang: "en", Store: new(host.MemoryStore)})
	if err != nil {
		t.Fatal(err)
	}
	p := &typist{T: t, seat: session.Keyboard()}
	p.plays(lines...)
	return p, session
}

func (p *typist) plays(lines ...string) {
	p.Helper()
	for _, line := range lines {
		if p.last = p.seat.Send(line); !p.last.OK {
			p.Fatalf("%s: %s", line, p.last.Error)
		}
	}
}

func (p *typist) reads(line, want string) {
	p.Helper()
	p.plays(line)
	var log strings.Builder
	for _, entry := range p.last.Log {
		log.WriteString(entry.Text + "\n")
	}
	if !strings.Contains(log.String(), want) {
		p.Errorf("%s: no %q in\n%s", line, want, &log)
	}
}

func (p *typist) isRefused(line, want string) {
	p.Helper()
	if p.last = p.seat.Send(line); p.last.OK || !strings.Contains(p.last.Error, want) {
		p.Errorf("%s: want a refusal with %q, got %q", line, want, p.last.Error)
	}
}

func (p *typist) isAsked(topic string) {
	p.Helper()
	if p.last.Ask == nil || p.last.Ask.Topic != topic {
		p.Errorf("want a question of %s, got %+v", topic, p.last.Ask)
	}
}

// skirmish has Brakka to play against a goblin and two wolves.
var skirmish = []string{"/game dungeon-sprint control=manual", "ready", "/encounter breather", "/spawn goblin", "/spawn wolf 2",
	"/set goblin.distance 2", "/set wolf.distance 0", "/set wolf2.distance 0", "/fight", "/turn brakka"}

func TestWordsThatPeopleType(t *testing.T) {
	p, _ := startTyping(t, "dungeon-sprint", skirmish...)
	p.reads("look", "A breather")
	p.reads("look at wolf", "Level")
	p.reads("inventory", "Light crossbow")
	p.reads("i sly", "Dagger")
	for _, way := range []string{"back", "cancel", "/cancel"} {
		p.plays("attack", way)
		p.isAsked("menu")
	}
	p.isRefused("cast lightning 2 goblin", "nearest")
	p.isRefused("cast wind 1 wolf", "no target to choose")
	p.reads("h", "burst of speed") // as it was released, for a pipe
	p.plays("/dice 2")
	p.reads("cast lightning 2 wolf2", "Wolf 2 loses")
	p.plays("/turn orin", "cast", "lightning")
	p.reads("1", "casts Lightning")

	p, _ = startTyping(t, "painkiller", "/give player wall")
	p.reads("use wall", "raises a wall")
}

func TestStrayLettersSpendNothingAtATerminal(t *testing.T) {
	p, _ := startTyping(t, "dungeon-sprint", skirmish...)
	p.seat.SetTerminal(true)
	p.plays("/status")
	asked := p.last.AskID
	for first := 'a'; first <= 'z'; first++ {
		for _, rest := range []string{"", "a", "l", "r", "t", " wolf"} {
			for _, lead := range []string{"", "brakka: "} {
				if line := lead + string(first) + rest; p.seat.Send(line).AskID != asked {
					t.Fatalf("%q was played", line)
				}
			}
		}
	}
	p.isRefused("f", "too short")
	p.reads("h", "/help rules")
	if !p.seat.Send("q").Quit {
		t.Error("q does not quit")
	}
	p.plays("att")
	p.isRefused("b", "")
	p.plays("back", "/turn wolf", "attack brakka")
	p.isRefused("d", "too short")
	p.reads("dod", "Dodge")
}

func TestOneLanguageAtATime(t *testing.T) {
	p, _ := startTyping(t, "dungeon-sprint")
	if p.isRefused("clear", ""); strings.Contains(p.last.Error, "Créer") {
		t.Error(p.last.Error)
	}
	p.plays(skirmish...)
	p.plays("/lang fr")
	p.isRefused("atack", "« attaquer »")
	p.isRefused("lancer zzzzzz", "foudre")
	p.isRefused("lancer foudre beaucoup trop long", "")
	p.isRefused("fuir très vite", "fuir [mod=N] [difficulté=…]")
	p.isRefused("/spwan", "/ajouter")
}

func TestFallenFoesStayInTheirScene(t *testing.T) {
	p, session := startTyping(t, "dungeon-sprint", skirmish...)
	listed := func() (foes int) {
		for _, c := range session.Status().Creatures {
			if c.Side == "foes" {
				foes++
			}
		}
		return foes
	}
	if p.plays("/hurt wolf 99"); listed() != 3 {
		t.Errorf("%d foes are listed during the fight", listed())
	}
	if p.plays("/hurt wolf2 99", "/hurt goblin 99", "/encounter shop"); listed() != 0 || session.Entities()["wolf"]["down"] != true {
		t.Errorf("%d foes have followed the party", listed())
	}
}

func TestAutoTakesTheBestDefence(t *testing.T) {
	p, _ := startTyping(t, "dungeon-sprint", skirmish...)
	p.isRefused("/auto nonsense", "defence")
	p.plays("/turn wolf", "attack wren")
	if p.isAsked("defence"); p.last.Ask.Auto != "defence" {
		t.Errorf("the question names %q for /auto", p.last.Ask.Auto)
	}
	p.reads("/auto défense", "Wren, Parry")
	p.reads("/auto", "being taken: defence")
	p.plays("/turn wolf")
	p.reads("attack brakka", "Brakka, Block")
	p.plays("/undo")
	p.isAsked("menu")
	p.plays("/save kept", "/auto off", "attack sly")
	p.isAsked("defence")
	p.plays("/load kept")
	p.reads("attack sly", "Sly, Dodge")
}

func TestAutoIsEachPlayersOwn(t *testing.T) {
	gm, session := startTyping(t, "dungeon-sprint", skirmish...)
	seated := func(name, hero string) *typist {
		seat, err := session.Join(name, "en")
		if err != nil {
			t.Fatal(err)
		}
		p := &typist{T: t, seat: seat}
		p.plays("/claim " + hero)
		return p
	}
	ann, bob := seated("Ann", "wren"), seated("Bob", "sly")
	ann.plays("/auto defence")
	gm.plays("/turn wolf")
	gm.reads("attack wren", "Wren, Parry")
	gm.plays("/turn wolf", "attack sly")
	gm.isAsked("defence")
	bob.reads("/auto this", "Sly, Dodge")
	gm.plays("/turn sly")
	bob.plays("attack")
	bob.reads("/auto target", "Sly attacks")
}

func TestAutoLooksAheadWhereNoBotHasAnOpinion(t *testing.T) {
	const brew = `action "drink" { cost = 0, run = function(actor)
		if game:ask(actor, "Which flask?", { "red", "green", "clear", "blue" }, { topic = "flask" }) ~= "clear" then actor.hp = 1 end
	end }`
	for _, source := range []string{brew, strings.Replace(brew, `, { topic = "flask" }`, "", 1)} {
		session, _, err := host.Start(host.Config{Game: "painkiller", Seed: "5", Lang: "en", Packs: []string{"brew.lua"},
			Files: fstest.MapFS{"brew.lua": {Data: []byte(source)}}, Store: new(host.MemoryStore)})
		if err != nil {
			t.Fatal(err)
		}
		p := &typist{T: t, seat: session.Keyboard()}
		if source == brew {
			p.plays("/auto flask")
		} else {
			p.plays("drink", "/auto this")
		}
		p.plays("drink", "drink")
		if p.isAsked("menu"); session.Entities()["player"]["hp"].(float64) < 50 {
			t.Errorf("a poisoned flask was drunk under %s", source)
		}
	}
}
