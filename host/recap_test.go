package host_test

import (
	"strings"
	"testing"

	"rulehost/host"
)

// evening is a short one, with a secret of each kind if asked.
func evening(t *testing.T, secrets bool) *table {
	t.Setenv("RULEHOST_HOME", t.TempDir())
	at := sit(t, host.Config{Game: "dungeon-sprint", Encounter: "table", Options: []string{"control=manual"}})
	secretly := func(lines ...string) {
		if secrets {
			at.play(lines...)
		}
	}
	at.play("ready", "/say The <b>door</b> *creaks*.", "/give sly potion", "/item sly brass key", "/say A slip.", "/undo", "/set game.gold 7")
	secretly("/whisper sly The guide lies.", "/note The key is under the mat.", "/secret /roll 1d20", "/spawn wolf as=Lurker unseen=true side=allies")
	at.play("/spawn goblin", "/fight", "/spawn bandit", "/set bandit.hp 1", "/hurt goblin 99")
	secretly("/hurt lurker 99")
	return at.play("/turn brakka", "/dice 1", "attack bandit")
}

func (at *table) recap() string {
	at.Helper()
	recap, err := at.Keyboard().Recap()
	if err != nil {
		at.Fatal(err)
	}
	return recap
}

func TestTheRecapTellsTheEveningWithoutItsWorkings(t *testing.T) {
	at := evening(t, false)
	recap := at.recap()
	for _, want := range []string{`The &lt;b&gt;door&lt;/b&gt; \*creaks\*.`, "### Against Goblin", "Bandit joins the fight. Goblin falls. Brakka brings down Bandit.",
		"Won in one round.", "## The loot", "**Sly**: Potion, brass key", "**Brakka**: HP 10/10"} {
		if !strings.Contains(recap, want) {
			t.Errorf("%q is missing from\n%s", want, recap)
		}
	}
	for _, unwanted := range []string{"GM", "A slip", "1d20", "/spawn", "is now", "+7"} {
		if strings.Contains(recap, unwanted) {
			t.Errorf("%q is in\n%s", unwanted, recap)
		}
	}
	if at.play("/save here", "/load here").recap() != recap {
		t.Errorf("once loaded, it is\n%s", at.recap())
	}
	stem := t.TempDir() + "/evening"
	at.play("/lang fr", "/recap "+stem+".html").refuses("/recap "+stem+".pdf", ".md ou .html").play("/recap").shows("Brakka abat")
	if page := mustRead(t, stem+".html"); !strings.Contains(page, "&lt;b&gt;door") || !strings.Contains(page, "Le butin") {
		t.Error(page)
	}
}

func TestSecretsLeaveNoTraceInTheRecap(t *testing.T) {
	if plain, secretive := evening(t, false).recap(), evening(t, true).recap(); plain != secretive {
		t.Errorf("without secrets:\n%s\nwith them:\n%s", plain, secretive)
	}
}

func TestASecretGiftIsNoLoot(t *testing.T) {
	if recap := arena(t, "/secret /give a golden_sword").recap(); strings.Contains(recap, "## The loot") {
		t.Error(recap)
	}
}
