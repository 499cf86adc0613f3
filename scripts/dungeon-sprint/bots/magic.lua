-- Which spell the tactician would cast, on whom, and at what level.

local rolls = require "rolls"
local spells = require "spells"
local targets = require "targets"
local worth = require "bots.worth"

local MENTAL_PRICE = 0.55 -- what a point of Mental is worth, in HP
local LEAST_MENTAL = 10 -- under this, spells fail too often to be weighed
local PAID_LEVELS = { 8, 4 } -- those weighed besides the highest that is free; the same for all, so that trials serve again
local MOST_HELP = 3 -- how far over his Mental the goal of a casting is taken to go, until it is worked out
local WHIM_ODDS = 8

local magic = {}

---Weighs a spell from its highest level down, and stops when no lower one could beat `bar`.
---@param hero hero
---@param spell spell
---@param target Creature
---@param foes Creature[]
---@param levels integer[] each followed by its price
---@param hope number the best that his chance could be
---@param bar number
---@return number value
---@return integer? level
local function weigh(hero, spell, target, foes, levels, hope, bar)
  local best_level, chance = nil, nil
  for index = 1, #levels, 2 do
    local level, price = levels[index], levels[index + 1]
    local value, untried = worth.spell(hero, spell, level, target, foes)
    if untried then
      value = worth.foreseen(hero, "cast", { spell = spell, level = level, target = worth.named(spell, target) })
    elseif hope * value <= bar then
      break
    elseif hope * value - price > bar then
      chance = chance or rolls.mastery(hero, "cast", spell) and 1
        or rolls.chance(rolls.assess(hero, "cast", "mental", target.side == "foes" and target or nil))
      value = chance * value - price
    else
      value = 0
    end
    if value > bar then
      bar, best_level = value, level
    end
    if untried then
      break
    end
  end
  return bar, best_level
end

---@param hero hero
---@param urgency number
---@return integer[] levels from the highest down, each followed by its price
local function levels_of(hero, urgency)
  local levels, highest, free, last = {}, spells.highest(hero), spells.highest_free(hero), math.huge
  for step = 1, #PAID_LEVELS + 1 do
    local level = math.min(highest, math.max(PAID_LEVELS[step] or 1, free))
    if level < last and level > 0 then
      last, levels[#levels + 1], levels[#levels + 2] = level, level, MENTAL_PRICE / urgency * spells.cost(hero, level)
    end
  end
  return levels
end

---The best spell, if one is worth more than `bar`. Each is weighed on one target.
---@param hero hero
---@param foes Creature[] one at least
---@param neediest Creature
---@param bar number
---@param urgency number
---@return number value
---@return spell? spell
---@return Creature? target
---@return integer? level
function magic.best(hero, foes, neediest, bar, urgency)
  local aiming = hero:bears("effect:aiming")
  if not game.detailed or hero.mental < LEAST_MENTAL and not aiming then
    return bar
  end
  local hope = (aiming or hero:owned("expertise")[1]) and 1 or math.min(1, (hero.mental + hero.cast_bonus + MOST_HELP) / 20)
  local book, levels, menace = game:definitions("spell"), levels_of(hero, urgency), worth.ripest(foes, math.huge)
  local best, best_target, best_level, count = nil, nil, nil, #book
  -- Plain spells come first: they are the quickest to weigh. Of equals the first is kept, so each round starts with another.
  for pass = 1, levels[1] and 2 or 0 do
    for index = game.round, game.round + count - 1 do
      local spell = book[index % count + 1]
      if (spell.cast ~= nil) == (pass == 2) then
        local aim, target = spell.target, menace
        if aim == "friend" then
          target = neediest
        elseif aim == "foe" and pass == 1 then
          target = worth.ripest(foes, spell.damage * levels[1])
        elseif aim ~= "foe" and aim ~= "foes" then
          target = targets.resolve(hero, spell)
        end
        local value, level = weigh(hero, spell, target, foes, levels, hope, bar)
        if level then
          bar, best, best_target, best_level = value, spell, target, level
        end
      end
    end
  end
  return bar, best, best_target, best_level
end

---Now and then, a spell that costs nothing and helps at all, though another is better. Otherwise a simulation would never
---play one that is always second best.
---@param hero hero
---@param foes Creature[] one at least
---@return table? args
function magic.whim(hero, foes)
  local level = game.detailed and hero.mental >= LEAST_MENTAL and spells.highest_free(hero) or 0
  local spell = level > 0 and game:random(WHIM_ODDS) == 1 and game:pick(game:definitions("spell"))
  if not spell or not spell.cast then
    return nil
  end
  for _, target in ipairs(worth.candidates(hero, spell)) do
    if worth.spell(hero, spell, level, target, foes) > 0 then
      return { spell = spell, level = level, target = worth.named(spell, target) }
    end
  end
end

return magic
