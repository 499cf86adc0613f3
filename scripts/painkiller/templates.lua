-- What `rulehost new` writes for each kind: a working example and its test.

local DUEL = "/game painkiller encounter=duel control=manual\n"

---@param kind_id string
---@param lua string
---@param case string
---@param play string
local function template(kind_id, lua, case, play)
  patch.kind(kind_id) { template = { lua = lua, play = "# " .. case .. "\n" .. play } }
end

template("capsule", [[
capsule "{id}" {
  name = "{name}",
  text = "Deal a hit of 1d6 that cannot miss, and heal as much.",
  target = "foe", -- or "self"
  once = true, -- once a fight; remove this line for a capsule that can be used every turn
  offensive = true, -- it counts as attacking
  use = function(self, user, target)
    local value = game:roll("1d6", user, self.name)
    target:hurt(value, user) -- walls, mirrors and shields apply
    user:heal(value)
  end,
}
]], "A roll of 4 hurts for 4 and heals 4, once a fight.", DUEL .. [[
/give player capsule:{id}
/set player.hp 50
/turn player
/dice 4
{id}
/expect enemy.hp == 20
/expect player.hp == 54
/turn player
{id}
/expect refused
]])

template("monster", [[
monster "{id}" {
  name = "{name}",
  text = "It bites back.",
  min_rank = 4, -- it can be met from the 4th fight of a run…
  max_rank = 8, -- …to the 8th
  carries = { "wall" }, -- capsules besides Attack, Shield and Relieve
  agility = 3, -- leave out max_hp, strength, defense, level or agility, and it follows the rank
  on_wounded = function(self, wound)
    wound.source:hurt(1, self)
  end,
}
]], "It has the HP of rank 4, and bites whoever wounds it.", DUEL .. [[
/spawn monster:{id} as=subject
/lua subject:hurt(10, player)
/expect subject.hp == 50
/expect player.hp == 99
]])

template("character", [[
character "{id}" {
  name = "{name}",
  text = "Frail, but hits hard.",
  max_hp = 70, -- the usual player has 100 HP,
  strength = 3, -- 2 attack dice
  defense = 1, -- and 1 shield die
  carries = { "fury" }, -- capsules besides Attack, Shield and Relieve
}

-- To start every run as this character, remove the two dashes below.
-- patch.character "player" { like = "{id}" }
]], "It comes in with its own numbers.", DUEL .. [[
/spawn character:{id} as=subject
/expect subject.hp == 70
/expect subject.strength == 3
]])

template("encounter", [[
encounter "{id}" {
  name = "{name}",
  text = "Something stirs in the dark.",
  steps = { -- played in order, before the fight
    { check = { contest = "luck", against = 10 }, success = "You see it coming.", failure = { say = "You trip.", hurt = 5 } },
  },
  foes = { { "bruise", rank = 2 } },
  triggers = { { drops = "enemy", below = "50%", say = "{name} staggers." } },
  reward = { heal = 20 }, -- after a win
}
]], "A failed check hurts, then the fight begins.", DUEL .. [[
/dice 1 2 3
/encounter {id}
/expect player.hp == 95
/expect enemy.hp == 36
]])

template("effect", [[
effect "{id}" {
  name = "{name}",
  text = "One more attack die for two turns, at a price in pain.",
  modifies = { strength = 1 }, -- for as long as it is attached
  turns = 2, -- of its bearer
  on_turn_start = function(self)
    self.bearer:suffer(5)
  end,
}
-- A capsule attaches it with user:apply("{id}").
]], "It adds a die, and hurts at the start of each turn.", DUEL .. [[
/give player effect:{id}
/turn player
/expect player.strength == 3
/expect player.pain == 5
]])

template("rule", [[
rule "{id}" {
  name = "{name}",
  text = "Every hit does 1 more for each full 50% of its author's pain gauge.",
  -- A rule hears every event, whoever it is about.
  on_hits = function(_, hit)
    if hit.source then -- a hit from /hurt has none
      hit.amount = hit.amount + math.floor(hit.source:gauge() / 50)
    end
  end,
}
]], "At 50% pain, an attack of 3 + 4 does 8.", DUEL .. [[
/set player.pain 50
/turn player
/dice 6 6 1 3 4
attack
/expect enemy.hp == 16
]])
