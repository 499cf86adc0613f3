-- The tactician's turn in a fight: it weighs its weapons, spells and items, and takes the best.

local arms = require "bots.arms"
local hands = require "hands"
local magic = require "bots.magic"
local worth = require "bots.worth"

local ITEM_PRICE = 3 -- what keeping a consumable for later is worth
local SIGNATURE = 12 -- what a signature is taken to be worth
local SPARE_MOVEMENT = 9 -- haste never takes a dodger under this
local SURE_ENOUGH = 0.6 -- nothing is spent if a weapon is worth this much of felling its target, and no hero is in danger
local IN_DANGER = 4
local WORTH_HASTE = 12 -- the HP that the foes must have left
local NONE = {}

---@param hero hero
---@param foes Creature[]
---@param neediest Creature
---@param bar number
---@param urgency number
---@return number value
---@return table? args
local function best_item(hero, foes, neediest, bar, urgency)
  local items, best = game.consumables and hero:owned("consumable") or NONE, nil
  for index = 1, #items do
    local item = items[index]
    local target = not item.summoned and worth.target(hero, item, foes, neediest)
    if target then
      local value, untried = worth.item(hero, item, target, foes)
      if untried then
        value = worth.foreseen(hero, "use", { item = item, target = worth.named(item, target) }) + 2
      else
        value = value - ITEM_PRICE / urgency
      end
      if value > bar then
        bar, best = value, { item = item, target = worth.named(item, target) }
      end
    end
  end
  return bar, best
end

---A signature costs nothing but the turn, so it goes on the strongest foe as soon as there is a real fight, unless it does harm.
---@param hero hero
---@param foes Creature[]
---@param neediest Creature
---@return table? args
local function signature(hero, foes, neediest)
  local feat = game.progression and hero:owned("signature")[1]
  if not feat or feat.used or feat.narrated then
    return nil
  end
  local best = worth.target(hero, feat, foes, neediest)
  local args = { target = worth.named(feat, best) }
  if game:can(hero, "signature", args) and (worth.tried(hero, feat.definition, 0, best, foes) or 0) >= 0 then
    return args
  end
end

---A wand that was put away is taken back in hand before a spell.
---@param hero hero
---@return weapon?
local function stowed_focus(hero)
  for _, weapon in ipairs(hero.spell_discount == 0 and hero:owned("weapon") or NONE) do
    if not weapon.bearer and weapon.modifies and (weapon.modifies.spell_discount or 0) > 0 and weapon ~= hands.default(hero) then
      return weapon
    end
  end
end

---@param hero hero
---@param urgency number
---@return boolean
local function can_spare_haste(hero, urgency)
  local movement = hero.movement
  return game.detailed and game.actions == 1 and movement ~= game.mastery_above + 1
    and movement - game.effort_cost >= (hero.strength > SPARE_MOVEMENT and 2 or SPARE_MOVEMENT)
    and (urgency > 1 or movement >= hero:maximum("movement"))
end

---@param hero hero
---@return string verb
---@return table? args
return function(hero)
  local foes, urgency, left = hero:enemies(), 1, 0
  if not foes[1] then
    return "pass"
  end
  for index = 1, #foes do
    local foe = foes[index]
    left = left + foe.hp
    urgency = foe.kind == "monster" and foe.boss and 2.5 or urgency
  end
  if left > WORTH_HASTE and can_spare_haste(hero, urgency) then
    return "haste"
  end

  local neediest = worth.neediest(hero)
  local args = urgency == 1 and 2 * neediest.hp > neediest.max_hp and magic.whim(hero, foes) or nil
  if args then
    return "cast", args
  end
  local value, verb, target, weapon, power = arms.best(hero, foes, urgency)
  if verb ~= "attack" or neediest.hp <= IN_DANGER or value < SURE_ENOUGH * worth.damage(target --[[@as Creature]], math.huge) then
    local by_magic, spell, whom, level = magic.best(hero, foes, neediest, value, urgency)
    value, args = best_item(hero, foes, neediest, by_magic, urgency)
    if args then
      verb = "use"
    elseif spell then
      verb, args = "cast", { spell = spell, level = level, target = worth.named(spell, whom) }
    end
  end
  local feat = value < SIGNATURE and signature(hero, foes, neediest)
  if feat then
    verb, args = "signature", feat
  end

  local focus = verb == "cast" and stowed_focus(hero)
  if focus then
    return "wield", { weapon = focus }
  elseif verb == "attack" then
    return verb, power and { target = target, weapon = weapon, power = power } or { target = target, weapon = weapon }
  elseif verb == "advance" then
    return verb, { target = target }
  end
  return verb, verb == "reload" and { weapon = weapon } or args
end
