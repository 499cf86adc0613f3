-- The foe: the numbers of a Dungeon World monster, and no turn.

local fighting = require "fighting"
local types = require "types"

kind "foe" {
  name = { en = "foe", fr = "ennemi" },
  text = { en = "Something to hit with an axe.", fr = "De quoi user sa hache." },
  is = "creature",
  side = "foes",
  takes_turns = false,
  fields = {
    type = { "string", "What a nemesis or a grudge names. A new word makes a new type.", default = function(foe) return foe.id end },
    hp = { "integer", "At 0 it falls.", name = { en = "HP", fr = "PV" }, required = true, min = 0, max = "max_hp", elastic = true },
    max_hp = { "integer", "The most HP that it can have.", min = 0, default = function(foe) return foe.hp end },
    armor = { "integer", "Taken from the damage that it receives.", name = { en = "armour", fr = "armure" }, default = 0, min = 0 },
    damage = { "dice", "Its damage, such as `d6`, `d10+2` or `b[2d10]+3`.", name = { en = "damage", fr = "dégâts" }, default = "d6" },
    piercing = { "integer", "How many points of armour and shield it passes.", default = 0, min = 0 },
    ignores_armor = { "boolean", "Whether it passes all armour and shields." },
    knows_story = { "boolean", "For one of the type `dwarf`: whether he has heard of the party's famous axes.", default = true },
    wanders = { "boolean", "Whether the adventure may draw it for a chance meeting or an ambush.", default = true },
  },
  methods = fighting.with_health {
    strike = {
      signature = "fun(self: foe, target: dwarf|foe, halved?: boolean)",
      text = "Rolls its damage and deals it, less the target's armour.",
      run = fighting.strike,
    },
    armor_worn = {
      signature = "fun(self: foe): integer",
      text = "Its `armor`, so that a script can ask the same of a dwarf and a foe.",
      run = function(self) return self.armor end,
    },
  },
}

patch.kind "game" {
  methods = {
    type_name = {
      signature = "fun(self: game, type: string): Text",
      text = "What a type of foe is called: the name of the foe that has this id, if there is one.",
      run = function(_, type) return types.name(type) end,
    },
  },
}
