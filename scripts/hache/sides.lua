-- A foe who has changed sides. He still has no turn, so he brawls by himself at his place in the order of play.

local moves = require "moves"

-- With no dwarf left, two creatures who cannot hurt each other would never stop.
local LONGEST_BRAWL = 30

local BRAWL = { en = "brawl", fr = "mêlée", purpose = "brawl" }
local WADES_IN = { en = "{1} goes for {2}.", fr = "{1} se jette sur {2}." }
local GIVES_UP = { en = "Everyone is out of breath, and goes home.", fr = "Tout le monde est à bout de souffle, et rentre chez soi." }

---@param friend foe
local function brawl(friend)
  local foe = friend:enemies()[1]
  if not foe or friend.down then
    return
  end
  game:say(WADES_IN, friend, foe)
  local result = moves.roll(friend, 0, BRAWL)
  if result ~= "failure" then
    friend:strike(foe)
  end
  if result ~= "success" and not foe.down then
    foe:strike(friend)
  end
end

---@param creature Creature
---@return boolean
local function stands_aside(creature)
  for _, id in ipairs(game.encounter.cast) do
    if creature.definition.id == id and creature.side == "allies" then
      return true
    end
  end
  return creature.down or creature.benched
end

---Those with no turn who come next after a dwarf, or before the first one.
---@param dwarf? Creature
---@return foe[] friends
local function next_after(dwarf)
  local friends, last = {}, nil
  for _, side in ipairs { "party", "allies" } do
    for _, creature in ipairs(game:creatures(side)) do
      if creature.kind == "dwarf" then
        last = (creature == dwarf or not stands_aside(creature)) and creature or last
      elseif creature.kind == "foe" and last == dwarf and not stands_aside(creature) then
        friends[#friends + 1] = creature
      end
    end
  end
  return friends
end

rule "turncoats" {
  name = { en = "Turncoats", fr = "Transfuges" },
  text = {
    en = "A foe on the party's side rolls 2d6 each round: on 7+ he deals his damage, and under 10 he is hit back.",
    fr = "Un ennemi rallié lance 2d6 à chaque tour : sur 7+ il inflige ses dégâts, et sous 10 il subit la riposte.",
  },
  on_round = function(_, round)
    local friends = next_after(nil)
    for _, friend in ipairs(friends) do
      brawl(friend)
    end
    if round.number >= LONGEST_BRAWL and #friends >= #game:party() and #game:party() > 0 and #game:foes() > 0 then
      game:say(GIVES_UP)
      game:end_fight("fled")
    end
  end,
  on_turn_end = function(_, turn)
    for _, friend in ipairs(turn.creature and next_after(turn.creature) or {}) do
      brawl(friend)
    end
  end,
}
