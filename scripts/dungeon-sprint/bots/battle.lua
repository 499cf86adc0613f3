-- The tactician's turn in a fight: it weighs each attack, spell and item, and takes the best.

local hands = require "hands"
local rolls = require "rolls"
local score = require "score"
local spells = require "spells"
local strikes = require "strikes"
local terms = require "terms"
local worth = require "bots.worth"

local MENTAL_PRICE = 0.55 -- what a point of Mental is worth, in HP
local ITEM_PRICE = 3 -- what keeping a consumable for later is worth
local LEAST_MENTAL = 9 -- under this, spells fail too often to be weighed
local TRIAL_BONUS = 1.3 -- other moves are also credited with the attacks that they prevent
local AIM_PRICE = 4.5
local SPARE_MOVEMENT = 9 -- haste never takes a dodger under this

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

---What a move is worth when homebrew code decides it, found by trying it out.
---@param hero hero
---@param verb string
---@param args table
---@return number
local function foreseen(hero, verb, args)
  local after = game:foresee(hero, verb, args, true)
  return after and TRIAL_BONUS * (after - score()) or 0
end

---@param hero hero
---@param weapon weapon
---@param foe Creature
---@param plan Plan
---@param urgency number how freely points are spent
local function weigh_attack(hero, weapon, foe, plan, urgency)
  local damage, critical = strikes.damage(hero, weapon)
  local bonus = strikes.bonus(hero, weapon)
  local on_critical = worth.damage(foe, critical + bonus) + (weapon:get("on_critical") and foe.hp > critical and 2 or 0)
  if on_critical < plan.value then
    return
  end
  local roll = strikes.assess(hero, foe, weapon)
  local forced, chance = roll.forced, rolls.chance(roll)
  if not forced and rolls.mastery(hero, "attack", weapon) then
    chance = 1
  end
  local value = 0.01 + (forced == "critical" and on_critical or chance * worth.damage(foe, damage + bonus))

  if foe.distance > 0 and not weapon.ranged then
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
    local aimed = on_critical - AIM_PRICE * (weapon.ranged and 1.5 or 1) / urgency
    if aimed > plan.value and hero.dexterity >= terms.EFFORT then
      adopt(plan, aimed, "aim")
    end
    local lacking = foe.hp + foe.armor - damage - bonus
    if lacking == 1 and not weapon.ranged and hero.strength >= terms.EFFORT then
      local powered = chance * worth.damage(foe, damage + bonus + 1) - 2 / urgency
      if powered > plan.value then
        adopt(plan, powered, "attack", { target = foe, weapon = weapon, power = 1 })
      end
    end
  end
end

---@param hero hero
---@param weapon weapon
---@param foes Creature[]
---@param plan Plan
---@param urgency number
local function weigh_weapon(hero, weapon, foes, plan, urgency)
  for _, foe in ipairs(foes) do
    weigh_attack(hero, weapon, foe, plan, urgency)
  end
end

---@param hero hero
---@param foes Creature[]
---@param plan Plan
---@param urgency number
local function weigh_spells(hero, foes, plan, urgency)
  local highest, free = spells.highest(hero), spells.highest_free(hero)
  local able = hero.mental >= LEAST_MENTAL or hero:bears("effect:aiming")
  if not game.detailed or highest < 1 or not able then
    return
  end
  local levels = { math.min(highest, free + 6), math.min(highest, free + 3), math.max(1, free) }
  local prices, chances = {}, {}
  for index, level in ipairs(levels) do
    prices[index] = MENTAL_PRICE / urgency * spells.cost(hero, level)
  end
  local candidates = { foe = foes, friend = { worth.neediest(hero) } }
  for _, spell in ipairs(game:definitions("spell")) do
    local opaque = spell.cast and not spell.worth and not spell.shipped
    for _, target in ipairs(candidates[spell.target] or worth.candidates(hero, spell)) do
      for index, level in ipairs(levels) do
        local value = opaque and 0 or worth.spell(hero, spell, level, target)
        -- The highest level comes first: if even that is not worth more for free, no other is.
        if not opaque and value <= plan.value then
          break
        end
        chances[target] = chances[target] or rolls.chance(rolls.assess(hero, "cast", "mental", target.side == "foes" and target or nil))
        local chance = rolls.mastery(hero, "cast", spell) and 1 or chances[target]
        if opaque and index == 2 and chance >= 0.5 then
          value = foreseen(hero, "cast", { spell = spell, level = level, target = named(spell, target) })
        else
          value = chance * (opaque and worth.spell(hero, spell, level, target) or value) - prices[index]
        end
        if value > plan.value then
          adopt(plan, value, "cast", { spell = spell, level = level, target = named(spell, target) })
        end
      end
    end
  end
end

---@param hero hero
---@param plan Plan
---@param urgency number
local function weigh_items(hero, plan, urgency)
  for _, item in ipairs(game.consumables and hero:owned("consumable") or {}) do
    local source = item.spell and game:definition("spell", item.spell) or item.definition
    local opaque = not source.shipped and (item.use or item.spell and source.cast and not source.worth)
    for _, target in ipairs(item.summoned and {} or worth.candidates(hero, item)) do
      local args = { item = item, target = named(item, target) }
      local value = opaque and foreseen(hero, "use", args) + 2 or worth.item(hero, item, target) - ITEM_PRICE / urgency
      if value > plan.value then
        adopt(plan, value, "use", args)
      end
    end
  end
end

---A signature costs nothing but the turn, so it goes on the strongest foe as soon as there is a real fight.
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
  if game:can(hero, "signature", args) then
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
  local foes, urgency, left = {}, 1, 0
  for _, foe in ipairs(hero:enemies()) do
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
  weigh_spells(hero, foes, plan, urgency)
  weigh_items(hero, plan, urgency)
  if fists and plan.value < 2 * fists.damage then
    weigh_weapon(hero, fists, foes, plan, urgency)
  end
  weigh_signature(hero, plan)

  local focus = plan.verb == "cast" and stowed_focus(hero)
  if focus then
    return "wield", { weapon = focus }
  elseif game.detailed and game.actions == 1 and plan.value >= 4 and plan.verb ~= "reload" and left > 12
    and hero.movement - terms.EFFORT >= (hero.strength > SPARE_MOVEMENT and 2 or SPARE_MOVEMENT) and hero.movement ~= terms.MASTERY + 1
    and (urgency > 1 or hero.movement >= hero:maximum("movement")) then
    return "haste"
  end
  return plan.verb, plan.args
end
