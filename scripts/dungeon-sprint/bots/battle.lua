-- The tactician's turn in a fight: it weighs each attack, spell and item, and takes the best.

local hands = require "hands"
local rolls = require "rolls"
local score = require "score"
local spells = require "spells"
local strikes = require "strikes"
local targets = require "targets"
local terms = require "terms"
local worth = require "bots.worth"

local MENTAL_PRICE = 0.55 -- what a point of Mental is worth, in HP
local ITEM_PRICE = 3 -- what keeping a consumable for later is worth
local LEAST_MENTAL = 9 -- under this, spells fail too often to be weighed
local TRIAL_BONUS = 1.3 -- other moves are also credited with the attacks that they prevent
local AIM_PRICE = 4.5
local SPARE_MOVEMENT = 9 -- haste never takes a dodger under this
local LEVEL_EDGE = 0.06 -- about what a level of gap adds to the odds of a hit, in proportion
local SURE_ENOUGH = 0.8 -- no spell is weighed on a foe if the plan is worth this much of felling it
local NONE = {}

---@class Plan
---@field value number
---@field verb string
---@field args table?

---@param plan Plan
---@param value number
---@param verb string
---@param args table?
local function adopt(plan, value, verb, args)
  plan.value, plan.verb, plan.args = value, verb, args
end

---@param power spell|consumable|signature
---@param target Creature
---@return Creature?
local function named(power, target)
  return (power.target == "foe" or power.target == "friend") and target or nil
end

---What a move is worth when its code only works in a real fight, found by trying it out in this one.
---@param hero hero
---@param verb string
---@param args table
---@return number
local function foreseen(hero, verb, args)
  local after = game:foresee(hero, verb, args, true)
  return after and TRIAL_BONUS * (after - score()) or 0
end

---The foes on whom a weapon promises most, by a plain hit and by a critical. Odds take long to work out, so only these are weighed.
---@param hero hero
---@param weapon weapon
---@param foes Creature[]
---@param damage integer
---@param critical integer
---@return Creature? plain
---@return Creature? aimed
---@return number on_critical what a critical on that one is worth
local function marks(hero, weapon, foes, damage, critical)
  local plain, best, aimed, best_aimed = nil, -1, nil, 0
  local melee, level, special = not weapon.ranged, hero.level, weapon:get("on_critical")
  for index = 1, #foes do
    local foe = foes[index]
    local on_critical = worth.damage(foe, critical) + (special and foe.hp > critical and 2 or 0)
    local value = foe.surprised and 2 * on_critical or foes[2] and worth.damage(foe, damage) * (1 + LEVEL_EDGE * (level - foe.level)) or 0
    if melee and foe.distance > 0 then
      value = value / 3
    elseif on_critical > best_aimed then
      aimed, best_aimed = foe, on_critical
    end
    if not plain or value > best then
      plain, best = foe, value
    end
  end
  return plain, aimed, best_aimed
end

---@param hero hero
---@param weapon weapon
---@param foes Creature[]
---@param plan Plan
---@param urgency number how freely points are spent
local function weigh_weapon(hero, weapon, foes, plan, urgency)
  local damage, critical = strikes.damage(hero, weapon)
  local bonus, ranged = strikes.bonus(hero, weapon), weapon.ranged
  local foe, aimed, on_critical = marks(hero, weapon, foes, damage + bonus, critical + bonus)
  if not foe or aimed and on_critical < plan.value then
    return
  end
  local roll = strikes.assess(hero, foe, weapon)
  local forced, chance = roll.forced, rolls.chance(roll)
  if not forced and rolls.mastery(hero, "attack", weapon) then
    chance = 1
  end
  local value = 0.01 + chance * worth.damage(foe, damage + bonus)
  if forced == "critical" then
    foe = not foe.surprised and aimed or foe
    value = 0.01 + (foe == aimed and on_critical or worth.damage(foe, critical + bonus))
  end

  if foe.distance > 0 and not ranged then
    if value / 3 > plan.value then
      adopt(plan, value / 3, "advance", { target = foe })
    end
  elseif not weapon.loaded and game.detailed then
    if value / 2 > plan.value and game:can(hero, "reload", { weapon = weapon }) then
      adopt(plan, value / 2, "reload", { weapon = weapon })
    end
  else
    if value > plan.value then
      adopt(plan, value, "attack", { target = foe, weapon = weapon })
    end
    if forced or not game.detailed then
      return
    end
    value = on_critical - AIM_PRICE * (ranged and 1.5 or 1) / urgency
    if value > plan.value and hero.dexterity >= game.effort_cost then
      adopt(plan, value, "aim")
    end
    if not ranged and foe.hp + foe.armor - damage - bonus == 1 and hero.strength >= game.effort_cost then
      value = chance * worth.damage(foe, damage + bonus + 1) - 2 / urgency
      if value > plan.value then
        adopt(plan, value, "attack", { target = foe, weapon = weapon, power = 1 })
      end
    end
  end
end

---What a hero needs to weigh his spells.
---@class Magic
---@field hero hero
---@field foes Creature[] all of them
---@field levels integer[] the few that are weighed, from the highest down
---@field prices number[] of each
---@field chances table<Creature, number>

---@param magic Magic
---@param spell spell
---@param target Creature
---@param plan Plan
local function weigh_spell(magic, spell, target, plan)
  local hero, prices = magic.hero, magic.prices
  for index, level in ipairs(magic.levels) do
    local value, untried = worth.spell(hero, spell, level, target, magic.foes)
    if untried and index == 1 then
      value = foreseen(hero, "cast", { spell = spell, level = level, target = named(spell, target) })
    elseif value <= plan.value then
      return -- if a level is not worth more for free, no lower one is
    elseif value - prices[index] > plan.value then
      local chance = magic.chances[target] or rolls.chance(rolls.assess(hero, "cast", "mental", target.side == "foes" and target or nil))
      magic.chances[target] = chance
      value = (rolls.mastery(hero, "cast", spell) and 1 or chance) * value - prices[index]
    else
      value = 0
    end
    if value > plan.value then
      adopt(plan, value, "cast", { spell = spell, level = level, target = named(spell, target) })
    end
  end
end

---@param hero hero
---@param all Creature[] his enemies
---@param foes Creature[] one of each likeness
---@param plan Plan
---@param urgency number
local function weigh_spells(hero, all, foes, plan, urgency)
  if not (game.detailed and foes[1] and (hero.mental >= LEAST_MENTAL or hero:bears("effect:aiming"))) then
    return
  end
  local highest, free = spells.highest(hero), spells.highest_free(hero)
  local magic, last = { hero = hero, foes = all, levels = {}, prices = {}, chances = {} }, highest + 1
  for step = 2, 0, -1 do
    local level = math.min(highest, math.max(1, free + 3 * step))
    if level < last and level > 0 then
      last = level
      table.insert(magic.levels, level)
      table.insert(magic.prices, MENTAL_PRICE / urgency * spells.cost(hero, level))
    end
  end
  local book, nearest, neediest = game:definitions("spell"), targets.nearest(hero), worth.neediest(hero)
  -- Plain spells come first: they are the quickest to weigh, and spare weighing most of the others.
  for pass = 1, 2 do
    for index = 1, #book do
      local spell = book[index]
      local aim = (spell.cast ~= nil) == (pass == 2) and spell.target
      if aim == "foe" then
        for _, foe in ipairs(foes) do
          if plan.value < SURE_ENOUGH * worth.damage(foe, math.huge) then
            weigh_spell(magic, spell, foe, plan)
          end
        end
      elseif aim then
        weigh_spell(magic, spell, aim == "friend" and neediest or aim == "nearest" and nearest or targets.resolve(hero, spell), plan)
      end
    end
  end
end

---@param hero hero
---@param foes Creature[]
---@param plan Plan
---@param urgency number
local function weigh_items(hero, foes, plan, urgency)
  for _, item in ipairs(game.consumables and foes[1] and hero:owned("consumable") or NONE) do
    for _, target in ipairs(item.summoned and NONE or item.target == "foe" and foes or worth.candidates(hero, item)) do
      local value, untried = worth.item(hero, item, target)
      value = untried and foreseen(hero, "use", { item = item, target = named(item, target) }) + 2 or value - ITEM_PRICE / urgency
      if value > plan.value then
        adopt(plan, value, "use", { item = item, target = named(item, target) })
      end
    end
  end
end

---A signature costs nothing but the turn, so it goes on the strongest foe as soon as there is a real fight, unless it does harm.
---@param hero hero
---@param plan Plan
local function weigh_signature(hero, plan)
  local feat = game.progression and hero:owned("signature")[1]
  if not feat or feat.used or feat.narrated or plan.value >= 12 then
    return
  end
  local best
  for _, target in ipairs(worth.candidates(hero, feat)) do
    if not best or target.hp > best.hp then
      best = target
    end
  end
  local args = { target = named(feat, best) }
  if best and game:can(hero, "signature", args) and (worth.tried(hero, feat.definition, 0, best, hero:enemies()) or 0) >= 0 then
    adopt(plan, 12, "signature", args)
  end
end

---A wand that was put away is taken back in hand before a spell.
---@param hero hero
---@return weapon?
local function stowed_focus(hero)
  for _, weapon in ipairs(hero.spell_discount == 0 and hero:owned("weapon") or {}) do
    if not weapon.bearer and weapon.modifies and (weapon.modifies.spell_discount or 0) > 0 and weapon ~= hands.default(hero) then
      return weapon
    end
  end
end

---Of foes who are alike, only one needs weighing.
---@param foes Creature[]
---@param foe Creature
---@return boolean
local function has_likeness(foes, foe)
  for _, other in ipairs(foes) do
    if other.hp == foe.hp and other.definition == foe.definition and other.distance == foe.distance and other.surprised == foe.surprised
      and not other:attached()[1] then
      return true
    end
  end
  return false
end

---@param hero hero
---@return string verb
---@return table? args
return function(hero)
  local all, foes, urgency, left = hero:enemies(), {}, 1, 0
  for _, foe in ipairs(all) do
    if not has_likeness(foes, foe) then
      foes[#foes + 1] = foe
    end
    left = left + foe.hp
    urgency = foe:get("boss") and 2.5 or urgency
  end
  local plan, fists = { value = 0, verb = "pass" }, nil
  for _, weapon in ipairs(hero:owned("weapon")) do
    if weapon.damage > 0 and not weapon.innate then
      weigh_weapon(hero, weapon, foes, plan, urgency)
    elseif weapon.damage > 0 then
      fists = weapon
    end
  end
  weigh_spells(hero, all, foes, plan, urgency)
  weigh_items(hero, foes, plan, urgency)
  if fists and plan.value < 2 * fists.damage then
    weigh_weapon(hero, fists, foes, plan, urgency)
  end
  weigh_signature(hero, plan)

  local focus = plan.verb == "cast" and stowed_focus(hero)
  if focus then
    return "wield", { weapon = focus }
  elseif game.detailed and game.actions == 1 and plan.value >= 4 and plan.verb ~= "reload" and left > 12
    and hero.movement - game.effort_cost >= (hero.strength > SPARE_MOVEMENT and 2 or SPARE_MOVEMENT) and hero.movement ~= game.mastery_above + 1
    and (urgency > 1 or hero.movement >= hero:maximum("movement")) then
    return "haste"
  end
  return plan.verb, plan.args
end
