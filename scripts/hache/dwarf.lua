-- The dwarf: his fields, and what content can ask of him.

local kit = require "kit"
local moves = require "moves"
local fighting = require "fighting"

kind "dwarf" {
  name = { en = "dwarf", fr = "nain" },
  text = { en = "A player's character.", fr = "Le personnage d’un joueur." },
  is = "creature",
  side = "party",
  fields = {
    axe = { "integer", "His one score: added to strike with the main weapon, subtracted from all else.",
      name = { en = "Axe", fr = "Hache" }, default = 0, min = -2, max = 2 },
    max_hp = { "integer", "The most HP that he can have: 10 + `axe`.", min = 1, default = function(dwarf) return 10 + dwarf.axe end },
    hp = { "integer", "At 0 he dies.", name = { en = "HP", fr = "PV" }, min = 0, max = "max_hp",
      default = function(dwarf) return dwarf.max_hp end },
    armor = { "id", "His armour.", of = "armor", name = { en = "armour", fr = "armure" }, default = "none" },
    wearing = { "boolean", "Whether he has his armour on.", default = true },
    shield = { "boolean", "1 less damage received, and -1 on every attack.", name = { en = "shield", fr = "bouclier" } },
    nemesis = { "string", "The type of foe against which every roll gets +1.", name = { en = "nemesis", fr = "némésis" }, required = true },
    grudge = { "string", "The type of foe that takes 1 more damage from him.", name = { en = "grudge", fr = "rancune" },
      default = function(dwarf) return dwarf.nemesis end },
    weapon = { "id", "His main weapon.", of = "weapon", name = { en = "weapon", fr = "arme" }, default = "axe" },
    disarmed = { "boolean", "Whether his main weapon has been taken from him." },
    perks = { "list", "His two perks. In play, `/give` and `/take` change them.", of = "perk", name = { en = "perks", fr = "avantages" } },
    carries = { "list", "His other weapons. In play, `/give` and `/take` change them.", of = "weapon",
      name = { en = "carries", fr = "porte" } },
    nickname = { "text", "What the others call him.", name = { en = "nickname", fr = "surnom" }, default = "" },
    story = { "text", "Where he comes from, and why he left.", name = { en = "story", fr = "histoire" }, default = "" },
    knows_story = { "boolean", "Whether he has heard of the others' famous axes.", default = true },
    ready = { "boolean", "Whether he belongs to the ready party.", hidden = true },
    unconscious = { "boolean", "Out cold from beer, until he rests." },
    last_beer = { "boolean", "Whether his next beer is his last." },
    had_enough = { "boolean", "Whether he has had his last beer, until he rests." },
    type = { "string", "What a nemesis or a grudge names him, should he change sides.", default = "dwarf", hidden = true },
  },
  check = function(dwarf)
    if #dwarf.perks > kit.PERKS then
      return { en = "a dwarf has two perks, no more", fr = "un nain a deux avantages, pas plus" }
    end
  end,
  methods = fighting.with_health {
    armor_worn = {
      signature = "fun(self: dwarf): integer",
      text = "The class of his armour, or 0 while it is off.",
      run = kit.armor_worn,
    },
    weapons = {
      signature = "fun(self: dwarf): Definition[]",
      text = "What he can strike with, the main weapon first.",
      run = kit.weapons,
    },
    attack = {
      signature = "fun(self: dwarf, foes: foe[], weapon?: Definition): string",
      text = "One attack roll against the first foe, damage for each on a hit, then the consequences. Returns the result.",
      run = fighting.attack,
    },
    why_no_attack = {
      signature = "fun(self: dwarf): Text?",
      text = "The rule that keeps him from attacking now, if any.",
      run = fighting.why_no_attack,
    },
    attack_odds = {
      signature = "fun(self: dwarf, foe: foe, weapon?: Definition): Text",
      text = "A line for a menu, with the roll and its chance.",
      run = function(self, foe, weapon) return moves.odds(fighting.attack_bonus(self, foe, weapon)) end,
    },
    suffer = {
      signature = "fun(self: dwarf, consequence: string, foe?: foe)",
      text = "Makes him suffer a consequence, at that foe's hands.",
      run = function(self, id, foe)
        local consequence = game:definition("consequence", id)
        if consequence then
          fighting.suffer(self, consequence, foe)
        elseif not game:was_removed("consequence", id) then
          error(game:fault("suffer", id, { "id", of = "consequence" }))
        end
      end,
    },
    take_damage = {
      signature = "fun(self: dwarf, amount: integer|string, foe?: foe, halved?: boolean)",
      text = "Deals him damage, less his armour, shield and guard.",
      run = fighting.wound,
    },
    strike = {
      signature = "fun(self: dwarf, target: dwarf|foe, halved?: boolean)",
      text = "Hits back as a foe does: rolls his weapon's damage, and deals it.",
      run = fighting.strike,
    },
  },
}
