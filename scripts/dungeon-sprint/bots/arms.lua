-- What the tactician can do with a weapon. Moves are passed as several values, since a table with names is slow to make.

local rolls = require "rolls"
local strikes = require "strikes"
local worth = require "bots.worth"

local AIM_PRICE = 4.5
local LEVEL_EDGE = 0.06 -- about what a level of gap adds to the odds of a hit, in proportion
local MOST_HELP = 4 -- how far over its characteristic the goal of a second weapon is taken to go

local arms = {}

---The foes on whom a weapon promises most, by a plain hit and by a critical. Odds take long to work out, so only these are weighed.
---@param hero hero
---@param weapon weapon
---@param foes Creature[]
---@param damage integer
---@param critical integer
---@return Creature plain
---@return Creature? aimed
---@return number on_critical what a critical on that one is worth
local function marks(hero, weapon, foes, damage, critical)
  local plain, best, aimed, best_aimed = foes[1], -math.huge, nil, 0
  local melee, level, special = not weapon.ranged, hero.level, weapon:get("on_critical")
  for index = 1, #foes do
    local foe = foes[index]
    local on_hit, on_critical = worth.damage(foe, damage, critical)
    ---@cast on_critical number
    if special and foe.hp > critical then
      on_critical = on_critical + 2
    end
    local value = foe.surprised and 2 * on_critical or on_hit * (1 + LEVEL_EDGE * (level - foe.level))
    if melee and foe.distance > 0 then
      value = value / 3
    elseif on_critical > best_aimed then
      aimed, best_aimed = foe, on_critical
    end
    if value > best then
      plain, best = foe, value
    end
  end
  return plain, aimed, best_aimed
end

---@param hero hero
---@param weapon weapon
---@param foes Creature[] one at least
---@param bar number what another move is worth
---@param urgency number how freely points are spent
---@return number value
---@return string? verb
---@return Creature? foe
---@return integer? power
local function weigh(hero, weapon, foes, bar, urgency)
  local damage, critical = strikes.damage(hero, weapon)
  local extra, besides = worth.weapon(hero, weapon.definition)
  local bonus, ranged, detailed = strikes.bonus(hero, weapon) + extra, weapon.ranged, game.detailed
  damage, critical = damage + bonus, critical + bonus
  local foe, aimed, on_critical = marks(hero, weapon, foes, damage, critical)
  bar = bar - math.max(0, besides)
  if aimed and bar > 0 and not hero:bears("effect:aiming") and not foe.surprised then
    local hope = detailed and ((ranged and hero.dexterity or hero.strength) + hero.attack_bonus + MOST_HELP) / 20 or 1
    if on_critical - AIM_PRICE / urgency <= bar and hope * worth.damage(foe, damage) <= bar then
      return 0
    end
  elseif aimed and on_critical <= bar then
    return 0
  end
  local roll = strikes.assess(hero, foe, weapon)
  local forced, chance = roll.forced, rolls.chance(roll)
  if not forced and rolls.mastery(hero, "attack", weapon) then
    chance = 1
  end
  local value
  if forced == "critical" then
    foe = not foe.surprised and aimed or foe
    value = besides + (foe == aimed and on_critical or worth.damage(foe, critical))
  else
    value = chance * (worth.damage(foe, damage) + besides)
  end
  value = 0.01 + math.max(0, value) -- any attack beats passing, or a rule that makes them all dear would end the fighting

  if foe.distance > 0 and not ranged then
    return value / 3, "advance", foe
  elseif detailed and not weapon.loaded then
    return value / 2, value / 2 > bar and game:can(hero, "reload", { weapon = weapon }) and "reload" or nil
  elseif forced or not detailed then
    return value, "attack", foe
  end
  local effort, aiming, forcing = game.effort_cost, 0, 0
  if hero.dexterity >= effort then
    aiming = on_critical + besides - AIM_PRICE * (ranged and 1.5 or 1) / urgency
  end
  if not ranged and foe.hp + foe.armor - damage == 1 and hero.strength >= effort then
    forcing = chance * (worth.damage(foe, damage + 1) + besides) - 2 / urgency
  end
  if forcing > value and forcing > aiming then
    return forcing, "attack", foe, 1
  elseif aiming > value then
    return aiming, "aim"
  end
  return value, "attack", foe
end

---The best use of his weapons. His fists are weighed only if the others do little.
---@param hero hero
---@param foes Creature[] one at least
---@param urgency number
---@return number value
---@return string verb
---@return Creature? foe
---@return weapon? weapon
---@return integer? power
function arms.best(hero, foes, urgency)
  local best, best_verb, best_foe, best_weapon, best_power = 0, "pass", nil, nil, nil
  local weapons = hero:owned("weapon")
  for index = 1, #weapons do
    local weapon = weapons[index % #weapons + 1] -- the fists that he got first come last
    if weapon.damage > 0 and (not weapon.innate or best < weapon.damage) then
      local value, verb, foe, power = weigh(hero, weapon, foes, best, urgency)
      if verb and value > best then
        best, best_verb, best_foe, best_weapon, best_power = value, verb, foe, weapon, power
      end
    end
  end
  return best, best_verb, best_foe, best_weapon, best_power
end

return arms
