package scripts_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const (
	inDuel     = "/turn player|/dice 6 6 1 1 2|"
	atAnvil    = "ready|/spawn goblin hp=50|/fight|"
	inDungeon  = "ready|/spawn goblin hp=50 distance=0|/fight|/turn brakka|"
	sceneFiles = `encounter "scene" { open = true, steps = { { check = {} } } }`
)

// occasions gives, for each documented method of each game, lines in which the game does what the method stands for.
// One that is there only for packs to call is called from the console.
var occasions = map[string]map[string]string{
	"painkiller": {
		"game:recover": "/encounter duel", "game:check": "/encounter scene", "encounter:play": "/encounter scene",
		"capsule:attach":     "/give player wall|/turn player|wall",
		"capsule:activate":   "/encounter run|/hurt enemy 999",
		"capsule:deactivate": "/give player fury|/turn player|fury",
		"character:gauge":    "/set player.pain 200|" + inDuel + "relieve",
		"character:faces":    "/lua player:success(enemy)",
		"character:share":    "/set player.hp 5|/lua player:heal()",
		"character:roll":     inDuel + "attack", "character:success": inDuel + "attack", "character:blow": inDuel + "attack",
		"character:strike": inDuel + "attack", "character:hurt": inDuel + "attack", "character:suffer": inDuel + "attack",
		"character:lucky":      "/give player escape|/turn player|escape",
		"character:drain":      "/give player poison|/turn player|poison",
		"character:heal":       "/heal player 3",
		"character:add_shield": "/turn player|shield",
		"character:can_kill":   "/turn enemy|/control enemy auto",
		"character:hpup":       "/encounter run|/hurt enemy 999|hp",
		"character:levelup":    "/encounter run|/set player.wins 4|/hurt enemy 999",
		"character:reset":      "/encounter run|/hurt enemy 999",
		"character:hit_chance": "/lua player:get_capsule('attack'):describe(player, enemy)",

		"character:attack_text": "/lua player:get_capsule('attack'):describe(player, enemy)",

		"character:add_capsule": "/give player wall", "character:get_capsule": "/give player wall",
		"character:has_capsule":       "/give player fury|/turn player|fury",
		"character:is_capsule_active": "/set enemy.pain 500|/set player.hp 1|/turn enemy|/control enemy auto",
		"character:is_immune":         "/lua enemy:add_immunity('poison')",
		"character:drop_capsule":      "/encounter run|/hurt enemy 999|heal",
		"character:detach_capsules":   "/encounter run|/hurt enemy 999",

		"character:get_caps_df": "", "character:get_caps_desc": "", "character:is_capsule_attached": "", "character:add_immunity": "",
		"character:use_capsule": "", "character:attach_capsule": "", "character:activate_capsule": "", "character:activate_capsules": "",
		"character:deactivate_capsule": "", "character:deactivate_capsules": "", "character:drop_capsules": "",
		"character:detach_capsule": "", "character:capsule_trigger": "",
	},
	"hache": {
		"game:wandering_band": "ready|/encounter chance_meeting", "game:muster": "ready|/encounter orc_mess",
		"game:find_treasure": "ready|/encounter strongroom|/dice 6 6|1|1",
		"game:check":         "ready|/encounter scene", "encounter:play": "ready|/encounter scene",
		"game:type_name":   "ready|/sheet borrin",
		"dwarf:armor_worn": "ready|/dice 6 6|try jump fast",
		"dwarf:weapons":    atAnvil + "attack goblin fists", "dwarf:attack": atAnvil + "attack", "dwarf:why_no_attack": atAnvil + "attack",
		"dwarf:attack_odds": atAnvil + "/spawn orc|attack",
		"dwarf:suffer":      atAnvil + "/dice 3 3 1|attack|weak",
		"dwarf:take_damage": atAnvil + "strike goblin odo", "dwarf:hurt": atAnvil + "strike goblin odo", "foe:strike": atAnvil + "strike goblin odo",
		"dwarf:strike":   "ready|/spawn torvi as=traitor side=foes|strike traitor odo",
		"foe:armor_worn": "ready|/spawn orc side=party|/spawn goblin|strike goblin orc",
		"dwarf:heal":     "ready|/hurt odo 3|rest 1",
		"foe:hurt":       atAnvil + "/dice 6 6 1|attack", "foe:heal": atAnvil + "/heal goblin 1",
	},
	"dungeon-sprint": {
		"game:treasure": inDungeon + "/hurt goblin 99", "game:rating": inDungeon, "game:in_crawl": inDungeon + "/hurt goblin 99",
		"game:check": "ready|/encounter scene", "encounter:play": "ready|/encounter scene", "hero:try": "ready|/encounter scene",
		"game:volunteer": "ready|/encounter scything_blades|jam", "game:sneak": "ready|/spawn goblin|sly: sneak", "game:has_gm": inDungeon + "attack goblin mod=1",
		"game:offer_treasure": "ready|/encounter strong_room|/next won", "game:supplies": "ready|/encounter picnic",
		"game:give_up_supplies": "ready|/give sly bomb|/encounter frail_lift|lighten",

		"hero:maximum": "ready", "hero:rank": "ready", "hero:recover": inDungeon + "/hurt goblin 99",
		"hero:find": "ready|/dice 1|/encounter scything_blades|jam|1",
		"hero:hurt": inDungeon + "/turn goblin|/dice 19|attack orin|block", "hero:suffer": inDungeon + "/turn goblin|/dice 19|attack orin|block",
		"hero:heal": "ready|/dice 2|orin: cast heal 1 sly", "hero:mend": "ready|/dice 2|orin: cast heal 1 sly",
		"hero:unleash":   "ready|/dice 2|orin: cast heal 1 sly",
		"monster:strike": inDungeon + "/turn goblin|attack orin",
		"monster:hurt":   inDungeon + "/dice 2|attack goblin", "monster:suffer": inDungeon + "/dice 2|attack goblin",
		"monster:heal": inDungeon + "/heal goblin 1", "monster:mend": inDungeon + "/heal goblin 1",
		"monster:try": inDungeon + "/lua game:check(goblin, {})", "monster:unleash": "",
	},
}

// addedMethods came after the first release, besides hurt and heal.
var addedMethods = []string{"painkiller/character:attack_text",
	"hache/dwarf:strike", "hache/foe:armor_worn",
	"dungeon-sprint/game:offer_treasure", "dungeon-sprint/game:supplies", "dungeon-sprint/game:give_up_supplies",
}

var kindOrMethod = regexp.MustCompile("(?m)^(?:### `(\\w+)`|\\| `(\\w+)\\()")

// documentedMethods lists the methods of a game's reference, as "kind:method".
func documentedMethods(t *testing.T, game string) (methods []string) {
	page, err := os.ReadFile("../docs/reference/" + game + ".md")
	if err != nil {
		t.Fatal(err)
	}
	var kind string
	for _, found := range kindOrMethod.FindAllStringSubmatch(string(page), -1) {
		if found[1] != "" {
			kind = found[1]
		} else {
			methods = append(methods, kind+":"+found[2])
		}
	}
	return methods
}

// TestAPatchedMethodIsObeyed replaces each method with one that fails, and plays until the game should have called it.
func TestAPatchedMethodIsObeyed(t *testing.T) {
	for game, lines := range occasions {
		for _, method := range documentedMethods(t, game) {
			t.Run(game+"/"+method, func(t *testing.T) {
				occasion, listed := lines[method]
				if !listed {
					t.Fatal("this method is documented, but has no occasion here")
				}
				kind, name, _ := strings.Cut(method, ":")
				first, subject := "table", "ready|/spawn goblin|/lua goblin:"
				if game == "painkiller" {
					first, subject = "duel", "/lua player:"
				}
				if occasion == "" {
					occasion = subject + name + "()"
				}
				if game != "painkiller" && (name == "hurt" || name == "heal") || slices.Contains(addedMethods, game+"/"+method) {
					name += "~" // they came after the first release, so the plain word would be the pack's own
				}
				patch := fmt.Sprintf(`patch.kind %q { methods = { [%q] = function() error("obeyed") end } }`, kind, name)
				session, err := start(t, game, first, patch+sceneFiles)
				shown := fmt.Sprint(err)
				if err == nil {
					for line := range strings.SplitSeq(occasion, "|") {
						reply := session.Send(line)
						shown += fmt.Sprintln(reply.Error, reply.Fault, reply.Log, reply.Ask)
					}
				}
				if !strings.Contains(shown, "obeyed") {
					t.Errorf("the patch was not called by %s:\n%s", occasion, shown)
				}
			})
		}
	}
}
