-- What `rulehost new` writes: for each kind, a working example and a test of it.

local TABLE = "/game dungeon-sprint encounter=table control=manual\n"

---@param lua string
---@param title string
---@param play string
---@return table
local function template(lua, title, play)
  return { lua = lua, play = "# " .. title .. "\n" .. TABLE .. play }
end

local templates = {}

templates.weapon = template([[
-- A weapon. It is in the shop and among the finds as soon as this file is loaded.
weapon "{id}" {
  name = "{name}",
  text = "A critical leaves the foe stunned.",
  damage = 4,
  critical = 7,
  hands = 1,         -- or 2; add `ranged = true` to shoot with Dexterity
  family = "blades", -- the expertise that covers it
  on_critical = function(self, hit)
    hit.target:apply("stunned")
  end,
}
]], "A critical does 7 and stuns.", [[
create bob barbarian weapons={id}
/spawn vampire
/fight
/dice 1
attack vampire
/expect vampire.hp == 11
/expect asks bob
]])

templates.treasure = template([[
-- A treasure. It is in bosses' hoards and the pedlar's stock as soon as this file is loaded.
treasure "{id}" {
  name = "{name}",
  text = "Felling a foe gives back 2 HP.",
  price = 120,
  on_wounds = function(self, wound)
    if wound.target.hp == 0 then
      self.owner:heal(2)
    end
  end,
}
]], "Felling a goblin gives 2 HP back.", [[
create bob barbarian weapons=sword
/give bob {id}
/hurt bob 5
/spawn goblin 2
/fight
/dice 5
attack goblin
/expect bob.hp == 7
]])

templates.spell = template([[
-- A spell. Anyone can cast it, and it has a scroll, as soon as this file is loaded.
spell "{id}" {
  name = "{name}",
  text = "X damage, and the caster regains X / 2 HP.",
  target = "foe", -- or "friend", "nearest", "foes", "self"
  damage = 1,     -- for each level X; a critical doubles it
  -- Anything else that it does. `casting` has caster, target, level and critical.
  cast = function(self, casting)
    casting.caster:heal(casting.level / 2)
  end,
}
]], "Level 4 drains 4 HP and gives 2 back.", [[
create zoe mage
/hurt zoe 5
/spawn vampire
/fight
/dice 10
cast {id} 4 vampire
/expect vampire.hp == 14
/expect zoe.hp == 7
]])

templates.qualifier = template([[
-- A qualifier. Heroes can pick it as soon as this file is loaded.
qualifier "{id}" {
  name = "{name}",
  text = "+1 Strength, and +3 to parry.",
  -- Any number of a hero: strength, movement, dexterity, mental, armor, melee_bonus, attack_bonus, cast_bonus, dodge_bonus…
  modifies = { strength = 1, parry_bonus = 3 },
  -- The situations where scenes give it +3: force, speed, finesse, wits, charm, endurance.
  suits = { "charm" },
}
]], "A parry succeeds on 7 + 3, and 1 more for the level gap.", [[
create bob barbarian qualifier={id}
/expect bob.strength == 16
/spawn bandit
/fight
pass
/dice 11
attack bob
parry
/expect bob.hp == 10
]])

templates.gear = template([[
-- Gear. A hero wears one; it is in the shop as soon as this file is loaded.
gear "{id}" {
  name = "{name}",
  text = "Armour 1 that costs 1 Mental, and nothing else.",
  price = 60,
  -- Any number of a hero: armor, movement, sneak_bonus, weapon_slots, item_slots…
  modifies = { armor = 1, mental = -1 },
}
]], "It takes 1 off a bandit's 3.", [[
create bob barbarian gear={id}
/spawn bandit
/fight
pass
/dice 19
attack bob
block
/expect bob.hp == 8
]])

templates.consumable = template([[
-- A consumable. It is found and sold as soon as this file is loaded.
consumable "{id}" {
  name = "{name}",
  text = "Heals 1d6, and restores all Strength.",
  target = "friend", -- or "foe", "nearest", "foes", "self"
  heals = "1d6",     -- or `damage`
  price = 25,
  use = function(self, user, target)
    if target.kind == "hero" then
      target:recover("strength")
    end
  end,
}
]], "It heals and restores Strength.", [[
create bob barbarian
/give bob {id}
/hurt bob 5
/set bob.strength 6
/dice 3
use {id}
/expect bob.hp == 8
/expect bob.strength == 15
]])

templates.monster = template([[
-- A creature. It haunts the crawl, and has a summoning stone, as soon as this file is loaded.
monster "{id}" {
  name = "{name}",
  text = "Whoever wounds it in melee takes 1 damage.",
  level = 3,       -- 3 HP and 1 damage a level, unless you give `hp` or `damage`
  tribe = "beast", -- or "goblin", "brigand", "undead"; leave it out for any room
  on_wounded = function(self, wound)
    if wound.melee then
      wound.source:hurt(1, self)
    end
  end,
}
]], "Hitting it hurts.", [[
create bob barbarian weapons=sword
/spawn {id}
/fight
/dice 10
attack {id}
/expect {id}.hp == 5
/expect bob.hp == 9
]])

templates.hero = template([[
-- A ready-made hero, who joins with /spawn {id}.
hero "{id}" {
  name = "{name}",
  text = "A sellsword, for hire by the day.",
  archetype = "barbarian", -- or give strength, movement, dexterity and mental yourself
  kit = { "strong", "light_armor", "sword", "shield", "potion" },
  ready = false,           -- true puts this hero in the ready party
}
]], "The hero comes equipped.", [[
/spawn {id}
/expect {id}.strength == 17
/expect {id}.movement == 10
]])

templates.archetype = template([[
-- An archetype: a ranking of 15, 11, 7 and 3 to pick with `create`.
archetype "{id}" {
  name = "{name}",
  text = "Fights in the front line, and heals.",
  strength = 15,
  movement = 3,
  dexterity = 7,
  mental = 11,
}
]], "A hero takes its ranking.", [[
create bob {id}
/expect bob.strength == 15
/expect bob.mental == 11
]])

templates.expertise = template([[
-- An expertise, on offer at a hero's first level: each action that it covers can be sure or keen.
expertise "{id}" {
  name = "{name}",
  text = "Bare hands, and parrying.",
  -- Spells, weapons, weapon families, or attack, cast, block, dodge, parry, sneak, flee, craft, check.
  covers = { "unarmed", "parry" },
}
]], "A sure punch needs no roll.", [[
create zoe mage
/give zoe expertise:{id}
/spawn bandit
/fight
/dice 20
attack bandit
sure
/expect bandit.hp == 7
]])

templates.signature = template([[
-- A signature, on offer at a hero's second level. It works once a fight, with no roll.
signature "{id}" {
  name = "{name}",
  text = "A roar that does 3 damage to every foe.",
  target = "self", -- or "foe" or "friend", to choose whom
  use = function(self, user, target)
    for _, foe in ipairs(user:enemies()) do
      foe:hurt(3, user)
    end
  end,
}
]], "Every foe takes 3.", [[
create bob barbarian
/give bob signature:{id}
/spawn bandit 2
/fight
signature
/expect bandit.hp == 6
/expect bandit2.hp == 6
]])

patch.kind "encounter" {
  template = template([[
-- An encounter. Start it with /encounter {id}; `room` also puts it in the crawl.
encounter "{id}" {
  name = "{name}",
  text = "A rope bridge sways over the dark. Someone waits on the far side.",
  room = "fight", -- or "trap", "find", "boss"
  sign = "Ropes creak in a draught.",
  steps = {
    { check = { characteristic = "movement" }, success = "The planks hold.", failure = { say = "A plank gives way!", hurt = 2 } },
  },
  foes = { "bandit" },
  triggers = { { round = 2, say = "A goblin runs up.", spawn = "goblin" } },
  reward = { add = { gold = 10 } },
}
]], "A failed crossing hurts, and the bandit waits.", [[
create bob barbarian weapons=sword
/dice 19
/encounter {id}
/expect bob.hp == 8
/expect bandit.hp == 9
]]),
}

patch.kind "effect" {
  template = template([[
-- An effect. Put it on someone with creature:apply("{id}"), or /give WHO {id}.
effect "{id}" {
  name = "{name}",
  text = "+2 melee damage for two turns.",
  turns = 2,                      -- without this, it lasts until the fight ends
  modifies = { melee_bonus = 2 }, -- or handlers, such as on_turn_start
}
]], "A sword does 4 + 2.", [[
create bob barbarian weapons=sword
/spawn bandit
/fight
/give bob {id}
/dice 10
attack bandit
/expect bandit.hp == 3
]]),
}

patch.kind "rule" {
  template = template([[
-- A house rule. It hears every event, whoever it happens to.
rule "{id}" {
  name = "{name}",
  text = "A hero who rolls a natural 20 loses 1 HP.",
  on_rolled = function(self, roll)
    if roll.face == 20 and roll.creature.kind == "hero" then
      game:say("{creature} trips.", roll)
      roll.creature:hurt(1)
    end
  end,
}
]], "A natural 20 hurts.", [[
create bob barbarian
/dice 20
check strength
/expect bob.hp == 9
]]),
}

return templates
