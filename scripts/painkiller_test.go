package scripts_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rulehost/host"
)

func TestPainkillerTellsThePlayerWhatHeNeeds(t *testing.T) {
	const source = `capsule "jab" { like = "attack", text = "A quick jab." }`
	for _, c := range []struct{ encounter, lines, want string }{
		{"duel", "/give player jab|/turn player", "A quick jab."},
		{"duel", "/hurt enemy 20", "can Relieve for 17 on average"},
		{"run", "/hurt enemy 99", "falls."},
		{"run", "/hurt enemy 99", "You are at 2 × 6 = 12."},
	} {
		session, err := start(t, "painkiller", c.encounter, source)
		if err != nil {
			t.Fatal(err)
		}
		var shown string
		for line := range strings.SplitSeq(c.lines, "|") {
			reply := session.Send(line)
			shown = fmt.Sprint(reply.Log, reply.Ask, session.Status())
		}
		if !strings.Contains(shown, c.want) {
			t.Errorf("%s: %q is missing from %s", c.lines, c.want, shown)
		}
	}
}

// nearlyDead is a foe that survives most blows, and then has a terrible Relieve.
const nearlyDead = "/set player.hp 91|/set player.strength 3|/set enemy.max_hp 36|/set enemy.hp 10|/set enemy.pain 26|/turn player"

const homebrewCapsules = `
capsule "pinprick" { text = "Deal 9.", use = function(_, user, foe) foe:hurt(9, user) end }
capsule "doom" { use = function(_, user, foe) foe:hurt(game:roll("1d4", user) * 50, user) end }
capsule "broken" { text = "Fails.", use = function() error("oops") end }`

func TestPainkillerWarnsOfWhatCouldFollowEachMove(t *testing.T) {
	const poisoned = `/lua player:attach_capsule("poison").dose = 25|/turn player`
	for _, c := range []struct{ name, lines, move, want string }{
		{"a safe attack", "/turn player", "attack", "Deal 2d6; 95% to hit."},
		{"a blow that may just fail to kill", nearlyDead, "attack", "Deal 3d6; 95% to hit. Then 8% to die: Relieve, up to 420."},
		{"a safe move beside it", nearlyDead, "shield", "Add 1d6 to your shield."},
		{"the same behind a wall", `/lua player:attach_capsule("wall")|` + nearlyDead, "attack", "Deal 3d6; 95% to hit."},
		{"a heavy blow", nearlyDead + "|/set player.hp 50", "shield", "Add 1d6 to your shield. Then you may lose 30 (Relieve)."},
		// The foe hits 82% of the time, and 4 faces of its die kill.
		{"the player's homebrew", "/give player pinprick|" + nearlyDead, "pinprick", "Deal 9. Then 55% to die: Relieve, up to 420."},
		// It picks Doom one time in three, and 2 faces of 4 kill through the shield.
		{"the foe's homebrew", "/give enemy doom|/turn player", "shield", "Add 1d6 to your shield. Then 17% to die: Doom, up to 199."},
		{"a broken capsule", "/give player broken|" + nearlyDead, "broken", "Fails."},
		{"a mirror", `/lua enemy:attach_capsule("mirror")|/set player.hp 2|/set enemy.damage 0|/turn player`, "attack",
			"Deal 2d6; 95% to hit. Then 95% to die: Twinge, up to 24."},
		{"a poison", poisoned + "|/set player.hp 20|/give player wall", "wall", "Stops the next hit on you. Then 100% to die: Poison, up to 24."},
		{"a crowd", "/spawn bruise|/set player.hp 20|/turn player", "shield", "Add 1d6 to your shield. Then you could die: up to 23."},
		{"Berserk", `/lua player:attach_capsule("berserk")|/set enemy.hp 1|/turn player`, "attack", "Deal 2d6 × 2; 95% to hit."},
		{"Relieve's odds", "/set player.pain 150|/turn player", "relieve", "Deal 2d6 × 150%, empty your gauge and heal 10; 95% to hit."},
	} {
		_, reply := duel(t, c.lines)
		at := slices.IndexFunc(reply.Ask.Options, func(option host.Option) bool { return option.ID == c.move })
		if at < 0 || reply.Ask.Options[at].Text != c.want {
			t.Errorf("%s: want %q in %+v", c.name, c.want, reply.Ask.Options)
		}
	}
}

func TestPainkillerWarnsOfASlowDeath(t *testing.T) {
	const poisoned = `/turn player|/lua player:attach_capsule("poison").dose = 10|`
	for lines, want := range map[string]string{
		poisoned + "/set player.hp 10":                                 "Poison will kill you after this turn!",
		poisoned + "/set player.hp 27":                                 "Poison will kill you in 3 turns.",
		poisoned + "/set player.hp 60":                                 "",
		poisoned + "/set player.hp 10|/give player shell|shell|shield": "",
	} {
		session, _ := duel(t, lines)
		for _, creature := range session.Status().Creatures {
			if creature.ID == "player" && creature.Warning != want {
				t.Errorf("%s: got %q, want %q", lines, creature.Warning, want)
			}
		}
	}
}

// duel sets up a position of the first duel.
func duel(t *testing.T, lines string) (session *host.Session, last host.Reply) {
	t.Helper()
	session, err := start(t, "painkiller", "duel", homebrewCapsules)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.SplitSeq(lines, "|") {
		if last = session.Send(line); !last.OK || last.Fault != "" {
			t.Fatalf("%s: %s%s", line, last.Error, last.Fault)
		}
	}
	return session, last
}
