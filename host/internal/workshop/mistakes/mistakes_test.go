package mistakes_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"rulehost/host/internal/disk"
	"rulehost/host/internal/pack"
	"rulehost/host/internal/sandbox/syntax"
	"rulehost/host/internal/workshop/mistakes"
)

// In these packs, a line that ends with `--! WORDS` must get one warning, which has those words. No other line may get any.
var mistaken = map[string]string{
	"painkiller": `
capsule "balm" { use = function(_, user) user:heal(1) end, on_wounded = function(self) self.owner:heal(3) end } --! add self:attach
capsule "tonic" { use = function() end, modifies = { strength = 1 } } --! modifies never takes effect
capsule "jab" { use = function(user, foe) foe:hurt(10, user) end } --! function(self, user, foe)
capsule "poke" { use = function(me, him) him:hurt(10, me) end } --! is missing
capsule "prod" { use = function(_, foe) foe:hurt(10) end } --! here is the user
capsule "lash" { on_wounded = function(wound) game:say("{1}", wound) end } --! function(self, wound)
capsule "echo" { on_dice = function(_, dice) if dice.purpose == "atack" then dice:reroll(1) end end, --! "attack"
  on_wounded = function() game:say("a") end,
  on_wounded = function() game:say("b") end, --! line 9 is dropped
  name = { en = "Echo", en = "Écho" }, --! en is written twice
}
local function never(self, user, target)
  if user.can_kill then user:heal(1) end --! user:can_kill(foe)
  if not target.faces or user.hp > 1 then return end --! target:faces()
  local faces = user.faces
  if faces > 3 then return end --! is not called
  user.heal(1) --! with a colon
  user:hp() --! user.hp
  if user.level == "1" then return end --! without quotes
  if "foe" == target.side then return end --! "foes"
  if target == "bruise" then return end --! target.id
  if target.id == "bruse" then return end --! "bruise"
  if target.name == "Bruise" then return end --! two languages
  if self.once == "true" then return end --! without quotes
  if not user.hp == 0 then return end --! write ~=
  if user.hp < 0 then return end --! below 0
  if not user.shield then return end --! even 0
  if user.level == 1 or 2 then return end --! user.level == 2
  if user.level == 1 and user.level == 2 then return end --! cannot be both
  if game:roll("d6") > 6 then return end --! above 6
  for _, foe in ipairs(game:foes()) do
    if foe.kind ~= "monstre" then return end --! always true
  end
end
patch.kind "capsule" { methods = { never = { signature = "fun(self: capsule, user: character, target: character)", run = never } } }
rule "tally" { on_fight_end = function(_, fight) if fight.outcome == "win" then return end end } --! "won"
capsule "salve" { text = "Heals {amuont}.", fields = { amount = 3 } } --! "amount"
capsule "sixes" { on_dice = function(_, dice) for i in ipairs(dice.faces) do if dice.faces[i] == "6" then return end end end } --! without quotes
capsule "bane" { use = function(_, _, foe) if foe.definition.id == "bruse" then return end end } --! "bruise"
monster "king" { boss = true } --! can never appear
monster "hoarder" { on_gain = function() end } --! never runs
event "omen" {}
rule "seer" { on_omen = function() end } --! game:emit("omen"
action "wave" { run = function(self, actor) game:say("{1}", self) end } --! function(actor, args)

`,
	"hache": `
foe "angry" { hp = 30, on_wounded = function() end } --! on_hit (blow.foe)
foe "eager" { hp = 3, on_turn_start = function() end } --! takes no turns
perk "keen" { on_hit = function() end } --! on_hits (blow.dwarf)
weapon "pick" { damage = "d6", on_hits = function() end } --! on_lands
consequence "trip" { strikes = function() end, on_move = function() end } --! never runs
consequence "limp" { on_move = function() end }
foe "spiny" { hp = 3, on_hit = function(foe, blow) blow.amount = blow.amount + foe.armor end, on_round = function() end }
effect "marked" { on_hit = function() end }
`,
	"dungeon-sprint": `
monster "spiky" { level = 3, on_hit = function() end } --! on_damaged
qualifier "showy" { on_critical = function() end } --! such as on_scores_critical
monster "deep" { depth = 4 } --! can never appear
monster "lost" { tribe = "gobelin" } --! no room
gear "visor" { on_roll = function(_, roll) if roll.activity == "atack" then roll.mod = 1 end end } --! "attack"
spell "hex" { damage = 1, on_wounded = function() end } --! nobody owns
archetype "monk" { strength = 3, movement = 7, dexterity = 11, mental = 15, on_roll = function() end } --! nobody owns
monster "guest" { depth = 9 }
encounter "party" { foes = { "guest" }, on_hit = function() end }
weapon "barb" { damage = 2, on_hit = function(weapon, hit) hit.amount = hit.amount + weapon.damage end }
`,
}

const sound = `
local LOUD = false
local function wear(thing, bearer) return thing, bearer end
local function maker(n) return function(_, wound) wound.source:heal(n) end end
capsule "ward" { use = function(self, user) user:heal(1) self:attach(user) end, on_wounded = maker(1) }
capsule "veil" { use = function(self, user) wear(self, user) end, on_wounded = maker(2) }
capsule "gift" { use = function(capsule, user) user:heal(capsule.upgrades) end, on_gain = function() end, on_activate = function() end }
capsule "calm" { target = "self", use = function(_, target) target:heal(1) end }
capsule "scan" { fields = { level = "1" }, use = function(self, user, foe)
  local own = { level = "1", can_kill = true }
  if own.level == "1" and own.can_kill and self.level == "1" or LOUD == true then user.heal(user, 1) end
  if user.can_kill and user:can_kill(foe) or self.forbid or foe.id == "bruise2" or foe.hp <= 0 then return end
  foe = own
  return foe.level == "1"
end }
monster "queen" { boss = true, appears = function(_, player) return player.wins > 2 end }
event "gong" {}
rule "bell" { on_round = function() game:emit("gong") end, on_gong = function() end }
`

// inspect loads a script for a game, and gives its warnings by line.
func inspect(t *testing.T, game, script string) (loaded pack.Inspection, warnings map[int][]string) {
	t.Helper()
	t.Setenv("RULEHOST_HOME", t.TempDir())
	path := filepath.Join(t.TempDir(), "idea.lua")
	if err := os.WriteFile(path, []byte(script), 0o644); err != nil {
		t.Fatal(err)
	}
	shelf := pack.NewShelf(disk.Files{})
	p, err := shelf.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	sources, err := shelf.Assemble(game, []*pack.Pack{p})
	if err != nil {
		t.Fatal(err)
	}
	shipped, own := sources.Files()
	trees := map[string]*syntax.Function{}
	for _, file := range slices.Concat(shipped, own) {
		if parsed := syntax.Parse(file.Text); len(parsed.Faults) == 0 {
			trees[file.Path] = parsed.Main
		}
	}
	loaded, warnings = sources.Inspect(), map[int][]string{}
	for _, warning := range mistakes.Find(loaded, trees, map[string]string{own[0].Path: script}) {
		if !slices.Contains(warnings[warning.Line], warning.Message.EN) {
			warnings[warning.Line] = append(warnings[warning.Line], warning.Message.EN)
		}
	}
	return loaded, warnings
}

var wantedWarning = regexp.MustCompile(`--! (.*)$`)

func TestEachMistakeGetsOneWarning(t *testing.T) {
	for game, script := range mistaken {
		loaded, said := inspect(t, game, script)
		if len(loaded.Faults) > 0 {
			t.Fatal(loaded.Faults)
		}
		for i, line := range strings.Split(script, "\n") {
			want, got := wantedWarning.FindStringSubmatch(line), said[i+1]
			if want == nil && len(got) > 0 || want != nil && (len(got) != 1 || !strings.Contains(got[0], want[1])) {
				t.Errorf("%s: %s\ngets %q", game, line, got)
			}
		}
	}
}

func TestWhatOnlyLooksLikeAMistakeGetsNone(t *testing.T) {
	if loaded, said := inspect(t, "painkiller", sound); len(loaded.Faults) > 0 || len(said) > 0 {
		t.Error(loaded.Faults, said)
	}
}

var example = regexp.MustCompile("(?s)```lua [^\n]*game=([\\w-]+)[^\n]*\n(.*?)```")

func TestTheManualsExamplesGetNone(t *testing.T) {
	pages, _ := filepath.Glob("../../../../docs/*.md")
	tried := 0
	for _, page := range append(pages, "../../../../README.md") {
		content, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		scripts := map[string]string{}
		for _, found := range example.FindAllStringSubmatch(string(content), -1) {
			scripts[found[1]] += "do\n" + found[2] + "end\n"
		}
		for game, script := range scripts {
			tried++
			if _, said := inspect(t, game, script); len(said) > 0 {
				t.Errorf("%s: %v", page, said)
			}
		}
	}
	if tried == 0 {
		t.Error("the manual has no example")
	}
}
