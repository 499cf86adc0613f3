package page_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp/kb"

	"rulehost/host"
	"rulehost/repl"
)

func TestFriendsPlayWithNoGM(t *testing.T) {
	at := serve(t, host.Config{Game: "hache", Encounter: "great_keg"}, repl.Sharing{})
	ann := open(t, phone, at.link("join"))
	ann.sees("h1", "Hache")
	ann.audit("joining")
	ann.joinAs("Ann")
	zoe := open(t, lightPhone, at.link("join"))
	zoe.tap("button", "Français")
	zoe.sees("label", "Quel est votre nom")
	zoe.enter("#name", "Ann")
	zoe.sees(".problem", "Ann")
	zoe.joinAs("Zoé")

	zoe.tap(".choice", "Créer")
	zoe.tap(".back", "Retour")
	ann.tap(".choice", "Ready party")
	ann.tap(".choice", "Borrin")
	zoe.sees(".card[data-id=borrin]", "Ann")
	zoe.tap(".choice", "Helka")
	zoe.sees(".log", "La cascade")
	ann.sees(".card[data-id=helka]", "Zoé")
	ann.sees(".choice .odds", "83%")

	ann.tap(".choice", "Fell a pine")
	ann.tap(".card.target", "Borrin")
	zoe.sees(".log .die.d6", "")
	ann.until(`document.title.includes("Your move")`)
	zoe.sees(".waiting", "Borrin")
	ann.audit("a player's turn")
	ann.tap(".why", "")
	ann.sees(".panel .roll", "Borrin")
	ann.press(kb.Escape)
	zoe.tap(".tool", "Fiche")
	zoe.sees(".sheet dt", "PV")
	zoe.audit("a sheet")
	zoe.press(kb.Escape)

	zoe.tap(".card", "Borrin")
	zoe.tap(".panel .tool", "Un bot joue")
	zoe.sees(".prompt", "Que fait Helka")
	ann.tap(".card", "Borrin")
	ann.tap(".panel .tool", "A person plays")
	ann.seesNo(".panel", "")

	at.gm("/next won", "/encounter dragon_cellar")
	playOut(ann, zoe)
	zoe.sees(".ending .score", "Score")
	zoe.audit("an ending")
	ann.tap(".ending button", "Play again")
	zoe.sees(".choice", "Créer")
}

func TestAGMRunsAGameForAPlayerAndAWatcher(t *testing.T) {
	at := serve(t, host.Config{Game: "dungeon-sprint", Encounter: "table", Options: []string{"control=manual"}}, repl.Sharing{GM: true})
	gm, watcher := open(t, laptop, at.link("gm")), open(t, television, at.link("watch"))
	ann := open(t, lightPhone, at.link("join")).joinAs("Ann Lee")
	gm.tap(".choice", "Ready party")
	gm.tap(".card", "Brakka")
	gm.tap(".panel .tool", "Seat")
	gm.tap("button.pick", "Ann Lee")
	ann.sees(".card.mine", "Brakka")

	gm.tap(".card", "Orin")
	gm.tap(".panel .tool", "Act")
	gm.tap("button.pick", "Cast")
	gm.sees(".prompt", "Which spell?")
	gm.tap(".back", "")
	for who, status := range map[string]int{"brakka": 200, "wren": 403} {
		if got := eval[int](ann, `fetch("api/menu?who=" + %s, { headers: { Authorization: "Bearer " + localStorage["rulehost /games/friday/ player"] } })
			.then(({ status }) => status)`, who); got != status {
			t.Errorf("Ann asked for the menu of %s, and got %d", who, got)
		}
	}

	gm.tap(".tool", "Spawn")
	gm.tap("label", "Unseen")
	gm.audit("a tool's fields")
	gm.enter("[type=search]", "WOLF")
	gm.sees(".card.unseen", "Wolf")
	gm.command("/note The wolf is tame.")
	gm.sees(".log .private", "tame")
	gm.tap(".card", "Brakka")
	gm.tap(".panel .tool", "Whisper")
	gm.enter(".panel input", "You hear a growl.")
	ann.sees(".log .private", "growl")
	gm.command("/say Night falls.")
	watcher.sees(".log", "Night falls.")
	ann.sees(".log", "Night falls.")
	for s, secrets := range map[*screen]string{ann: "Wolf|tame", watcher: "Wolf|tame|growl"} {
		if leak := regexp.MustCompile(secrets).FindString(eval[string](s, "document.body.textContent")); leak != "" {
			t.Errorf("%q reached a seat that may not know it", leak)
		}
	}
	gm.audit("the GM's screen")

	gm.tap(".seat .tool", "See as")
	gm.seesNo(".card", "Wolf")
	gm.sees(".log", "growl")
	gm.seesNo(".log", "tame")
	gm.tap(".banner button", "Back")
	gm.tap(".card", "Wolf")
	gm.tap(".panel .tool", "Reveal")
	watcher.sees(".card[data-id=wolf]", "unhurt")
	gm.tap(".card", "Wolf")
	gm.tap(".panel .tool", "Hurt")
	gm.tap(".key", "4")
	watcher.sees(".card[data-id=wolf]", "badly hurt")
	gm.tap(".tool", "Undo")
	watcher.sees(".card[data-id=wolf]", "unhurt")
	watcher.seesNo(".log", "loses 4")
	watcher.audit("a watcher's screen")
	watcher.tap(".menu", "")
	watcher.tap(".tool", "Français")
	watcher.sees(".log", "Loup")

	gm.tap(".tool", "Invite")
	gm.sees(".qr", "")
	gm.press(kb.Escape)
	eval[bool](gm, `HTMLAnchorElement.prototype.click = function () { window.saved = this.download }; true`)
	gm.tap(".tool", "Recap")
	gm.until(`window.saved?.startsWith("dungeon-sprint-recap")`)

	at.gm("/fight", "/turn brakka", "/dice ask players", "/say Pick up your dice.")
	ann.sees(".log", "Pick up your dice.")
	ann.tap(".choice", "Attack")
	ann.sees(".pad .d20", "")
	ann.audit("the pad for real dice")
	ann.tap(".key", "13")
	watcher.sees(".log .d20", "13")
	at.gm("/dice auto", "/encounter webbed_gallery")
	gm.sees(".memo-card", "ambush")
	ann.sees(".card", "Cave bat")
	gm.tap(".tool", "End the scene")
	gm.tap("button.pick", "Won")
	ann.sees("header", "30 gold")

	at.gm("/game dungeon-sprint seed=4 encounter=webbed_gallery", "/pace auto")
	ann.seesNo(".log", "Night falls.")
	playOut(gm, ann)
	watcher.sees(".ending", "Victoire")

	gm.tap(".seat .tool", "Kick")
	gm.tap(".panel .primary", "Kick")
	ann.sees(".problem", "no longer have a seat")
}

func TestPainkillerForTwo(t *testing.T) {
	at := serve(t, host.Config{Game: "painkiller", Encounter: "duel"}, repl.Sharing{})
	ann, bob := open(t, phone, at.link("join")).joinAs("Ann"), open(t, laptop, at.link("join")).joinAs("Bob")
	ann.tap(".choice", "Player")
	bob.sees(".card", "Ann")
	bob.tap(".choice", "Bruise")
	ann.sees(".card", "Bob")
	ann.tap(".tool", "Hint")
	ann.tap("button.pick", "Shield")

	// Bob has only a keyboard.
	bob.sees(".prompt", "What does Bruise do?")
	bob.press("1")
	ann.sees(".log", "Bruise attacks.")
	bob.press("/shee")
	bob.sees(".chip", "/sheet")
	bob.press("\tplayer\r")
	bob.sees(".panel .sheet", "Agility")
	bob.press(kb.Escape)
	bob.command("/sheat")
	bob.sees(".toast.error", "/sheet")
	bob.until(`find(".composer input").value === "/sheat"`)

	playOut(ann, bob)
	bob.audit("an ending")
}

// fromManual is the files that a page of the manual shows.
func fromManual(t *testing.T, page string) fstest.MapFS {
	t.Helper()
	text, err := os.ReadFile("../../../docs/" + page)
	if err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{}
	for _, block := range regexp.MustCompile("(?s)```lua file=(\\S+)\r?\n(.*?)```").FindAllSubmatch(text, -1) {
		files[string(block[1])] = &fstest.MapFile{Data: block[2]}
	}
	return files
}

func TestTheManualsCardGameNeedsNoCodeOfItsOwn(t *testing.T) {
	at := serve(t, host.Config{Game: "./tricks", Files: fromManual(t, "secrets.md")}, repl.Sharing{})
	at.gm("/set ann.hand 3,1,2")
	player := open(t, phone, at.link("join")).joinAs("Pat")
	player.tap(".choice", "Ann")
	player.sees(".card.mine", "3, 1, 2")
	player.sees(".card[data-id=house]", "hand: ?")
	player.tap(".choice", "Play")
	player.tap(".choice[value='1']", "")
	player.sees(".log", "Ann plays the")
	if log := player.log(); !strings.Contains(log, "Ann plays the 1.") {
		t.Errorf("the card 1 was taken for the first choice:\n%s", log)
	}
	playOut(player)
}

func TestAGMImprovisesByTapping(t *testing.T) {
	at := serve(t, host.Config{Game: "hache", Encounter: "table"}, repl.Sharing{GM: true})
	gm := open(t, phone, at.link("gm"))
	gm.tap(".choice", "Ready party")
	gm.tap(".card", "Odo")
	gm.tap(".panel .tool", "Story object")
	gm.enter(".panel input", "Silver key")
	gm.sees(".log", "Odo is given Silver key")
	gm.tap(".card", "Odo")
	gm.tap(".panel .tool", "Mark")
	gm.enter(".panel input", "soaked through")
	gm.sees(".card[data-id=odo]", "soaked through")
	gm.tap(".card", "Odo")
	gm.tap(".panel .tool", "Unmark")
	gm.tap("button.pick", "soaked through")
	gm.seesNo(".card[data-id=odo]", "soaked")

	gm = open(t, laptop, at.link("gm"))
	gm.tap(".tool", "Make up a foe")
	gm.enter(".panel input", "Crab")
	gm.sees(".card[data-id=crab]", "Crab")
	at.gm("/dice ask", "/roll 10d10")
	gm.enter(".typed [type=number]", "55")
	gm.sees(".log .sum", "55")
}
