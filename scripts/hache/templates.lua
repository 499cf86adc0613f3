-- What `rulehost new` writes for each kind: a working example and its test.

local TABLE = "/game hache encounter=table control=manual\n"
local DWARF = TABLE .. "create dagna axe=0 nemesis=elf perks=famous,enchanted\n"
local FIGHT = "/spawn goblin hp=30\n/fight\n"

patch.kind "perk" { template = {
  lua = [[
-- A perk of the main weapon. It is offered whenever a dwarf is made.
perk "{id}" {
  name = "{name}",
  text = "+2 damage when you are down to 5 HP or less.",
  -- Also: on_move (change move.bonus) and on_wounded (change wound.amount).
  on_hits = function(self, blow)
    if blow.dwarf.hp <= 5 then
      blow.amount = blow.amount + 2
    end
  end,
}
]],
  play = "# At 5 HP, a hit of 4 does 6.\n" .. TABLE .. "create dagna axe=0 nemesis=elf perks=famous,{id}\n/set dagna.hp 5\n" .. FIGHT
    .. "/dice 5 5 4\nattack goblin\n/expect goblin.hp == 24\n",
} }

patch.kind "weapon" { template = {
  lua = [[
-- A weapon. A dwarf can be made with it, and it turns up in the adventure's chests.
weapon "{id}" {
  name = "{name}",
  text = "+1 damage against goblins.",
  damage = "d6", -- as the main weapon, it does d10
  ranged = false, -- armour does not hinder a ranged one
  on_lands = function(self, blow)
    if blow.foe.type == "goblin" then
      blow.amount = blow.amount + 1
    end
  end,
}
]],
  play = "# A hit of 4 does 5 to a goblin.\n" .. DWARF .. "/give dagna weapon:{id}\n" .. FIGHT
    .. "/dice 5 5 4\nattack goblin {id}\n/expect goblin.hp == 25\n",
} }

patch.kind "armor" { template = {
  lua = [[
-- An armour. It is offered whenever a dwarf is made.
armor "{id}" {
  name = "{name}",
  text = "4 less damage received, -4 on movement and melee.",
  class = 4,
}
]],
  play = "# A blow of 6 takes 2 HP.\n" .. DWARF .. "/give dagna armor:{id}\n" .. FIGHT
    .. "/dice 1 1 6\ndefend goblin\n/expect dagna.hp == 8\n",
} }

patch.kind "gear" { template = {
  lua = [[
-- Something to carry. It turns up in the adventure's chests.
gear "{id}" {
  name = "{name}",
  text = "1 less damage received.",
  -- Also: on_move (change move.bonus) and on_hits (change blow.amount).
  on_wounded = function(self, wound)
    wound.amount = wound.amount - 1
  end,
}
]],
  play = "# A blow of 6 takes 5 HP.\n" .. DWARF .. "/give dagna gear:{id}\n" .. FIGHT
    .. "/dice 1 1 6\ndefend goblin\n/expect dagna.hp == 5\n",
} }

patch.kind "consequence" { template = {
  lua = [[
-- A consequence. It is offered after every attack under 10.
consequence "{id}" {
  name = "{name}",
  text = "-1 on every roll, until your next attack is over.",
  ends_with_attack = true, -- or turns = 2; with neither, it lasts the fight
  on_move = function(self, move)
    move.bonus = move.bonus - 1
  end,
}
]],
  play = "# After it, a 7 misses.\n" .. DWARF .. FIGHT
    .. "/dice 3 4 5\nattack goblin\n{id}\n/dice 3 4\nattack goblin\n/expect goblin.hp == 25\n/expect asks gm\n",
} }

patch.kind "foe" { template = {
  lua = [[
-- A foe, with the numbers of a Dungeon World monster. The adventure may draw it.
foe "{id}" {
  name = "{name}",
  text = "Big, and in the way.",
  type = "troll", -- for nemeses and grudges; a new word makes a new type
  hp = 10,
  armor = 1,
  damage = "b[2d8]+1",
  piercing = 1, -- or ignores_armor = true
}
]],
  play = "# It strikes with the better of its dice.\n" .. DWARF .. "/spawn foe:{id}\n/fight\n"
    .. "/dice 1 1 2 5\ndefend\n/expect dagna.hp == 4\n",
} }

patch.kind "dwarf" { template = {
  lua = [[
-- A ready-made dwarf, for /spawn.
dwarf "{id}" {
  name = "{name}",
  nickname = "the Thirsty",
  axe = 1, -- from -2 to 2
  armor = "leather",
  nemesis = "orc",
  perks = { "sharp", "light" },
  ready = false, -- true puts him in the ready party
}
]],
  play = "# He has 10 HP, plus his Axe.\n" .. TABLE .. "/spawn dwarf:{id} as=dagna\n/expect dagna.hp == 11\n",
} }

patch.kind "encounter" { template = {
  lua = [[
-- A scene. Start it with /encounter {id}.
encounter "{id}" {
  name = "{name}",
  text = "Goblins are asleep across the path.",
  stretch = "obstacle", -- where the adventure may draw it
  band = { "goblin", "goblin", "goblin", "goblin" }, -- for four dwarves
  dilemma = "How do you get past?",
  moves = {
    { id = "sneak", name = "Step over them", check = { fast = true },
      success = { say = "Not a sound.", add = { gold = 5 }, leave = "won" },
      partial = { say = "One bite, then back to sleep.", hurt = 1, leave = "won" },
      failure = "They wake up!" },
    { id = "roof", name = "Chop the roof prop", check = { axe = true },
      success = { who = "foes", hurt = 4 }, partial = { who = "foes", hurt = 2 }, failure = { hurt = "d4" } },
  },
}
]],
  play = "# On 10+, the party gets by.\n" .. DWARF .. "/encounter {id}\n/dice 5 5\nsneak\n/expect game.gold == 5\n",
} }

patch.kind "effect" { template = {
  lua = [[
-- Something that lasts a while. Put it on a dwarf with /give, or dwarf:apply("{id}").
effect "{id}" {
  name = "{name}",
  text = "+1 on every roll, for two turns.",
  turns = 2,
  on_move = function(self, move)
    move.bonus = move.bonus + 1
  end,
}
]],
  play = "# A 9 becomes a clean hit.\n" .. DWARF .. FIGHT .. "/give dagna effect:{id}\n"
    .. "/dice 4 5 4 5 5 4\nattack goblin\nattack goblin\n/expect goblin.hp == 22\n",
} }

patch.kind "rule" { template = {
  lua = [[
-- A house rule. It hears everything that happens.
rule "{id}" {
  name = "{name}",
  text = "Every hit does at least 1 damage.",
  on_hits = {
    phase = "last", -- after the foe's armour
    run = function(self, blow)
      blow.amount = math.max(1, blow.amount)
    end,
  },
}
]],
  play = "# Armour 5 does not stop a hit of 2.\n" .. DWARF .. "/spawn goblin hp=30 armor=5\n/fight\n"
    .. "/dice 5 5 2\nattack goblin\n/expect goblin.hp == 29\n",
} }
