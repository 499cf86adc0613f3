-- The tactician between fights: it heals, picks up, shops and rests, then goes on.

local inventory = require "inventory"
local loot = require "loot"
local party = require "party"
local spells = require "spells"
local worth = require "bots.worth"

local BADLY_HURT = 5 -- the HP missing that are worth a potion
local LEAST_GAIN = 0.2 -- under this, a swap is not worth the trouble

---@return Creature?
local function most_hurt()
  local worst
  for _, hero in ipairs(game:creatures("party")) do
    if hero.hp < hero.max_hp and (not worst or hero.hp < worst.hp) and hero.kind == "hero" and not hero.benched then
      worst = hero
    end
  end
  return worst
end

---@param hero hero
---@param patient Creature
---@return table? args
local function healing_spell(hero, patient)
  local missing = patient.max_hp - patient.hp
  for _, spell in ipairs(hero.mental >= 9 and game:definitions("spell") or {}) do
    if spell.heals > 0 and spell.target == "friend" then
      local level = math.max(1, spells.highest_free(hero), math.min(spells.highest(hero), math.floor(missing / spell.heals)))
      local args = { spell = spell, level = level, target = patient }
      if (missing >= 3 or spells.cost(hero, level) == 0) and game:can(hero, "cast", args) then
        return args
      end
    end
  end
end

---@param hero hero
---@param patient Creature
---@return table? args
local function healing_item(hero, patient)
  for _, item in ipairs(game.consumables and patient.max_hp - patient.hp >= BADLY_HURT and hero:owned("consumable") or {}) do
    if item.target == "friend" and (item.heals or item.spell and game:definition("spell", item.spell).heals > 0) then
      return { item = item, target = patient }
    end
  end
end

---What a hero would part with first, of one kind.
---@param hero hero
---@param things Thing[]
---@return Thing?
local function least_wanted(hero, things)
  local least
  for _, thing in ipairs(things) do
    if not least or worth.keeping(hero, thing) < worth.keeping(hero, least) then
      least = thing
    end
  end
  return least
end

---What something of one kind must be worth for a hero to want it, and what he must give up for it.
---@param hero hero
---@param item Definition any of that kind
---@return number bar
---@return Thing? given_up
local function bar_for(hero, item)
  local held = inventory.carried(hero, item.kind)
  local given_up = inventory.forbid(hero, item) and least_wanted(hero, held) or nil
  if item.kind == "weapon" then
    -- Only his best weapon counts, and a shield or a wand is never traded away.
    local best = given_up and given_up.damage == 0 and math.huge or 0
    for _, weapon in ipairs(held) do
      best = math.max(best, worth.keeping(hero, weapon))
    end
    return best, given_up
  elseif item.kind == "gear" and (given_up or hero.strength < hero.movement or hero.strength < hero.dexterity) then
    return math.huge
  end
  return given_up and worth.keeping(hero, given_up) or 0, given_up
end

---How much better off a hero would be with this.
---@param hero hero
---@param item Definition
---@param bar number
---@return number
local function gain(hero, item, bar)
  return (bar == math.huge or item.kind == "weapon" and item.damage == 0) and 0 or worth.keeping(hero, item) - bar
end

---What the party sees when it looks around.
---@class Camp
---@field patient Creature? who is most hurt
---@field lying Definition[]
---@field shop boolean

---@param hero hero
---@param camp Camp
---@return string? verb
---@return table? args
local function equip(hero, camp)
  for _, item in ipairs(camp.lying) do
    if gain(hero, item, (bar_for(hero, item))) > LEAST_GAIN then
      return "pickup", { item = item }
    end
  end
  if not camp.shop then
    return nil
  end
  local best, best_gain, sold = nil, LEAST_GAIN, nil
  for _, kind_id in ipairs(inventory.GOODS) do
    local has_room = kind_id == "weapon" or #hero:owned(kind_id) < (kind_id == "gear" and 1 or hero.item_slots)
    local bar, given_up
    for _, item in ipairs(has_room and loot.wares(kind_id) or {}) do
      if item.price <= game.gold then
        if not bar then
          bar, given_up = bar_for(hero, item)
        end
        local value = gain(hero, item, bar)
        if value > best_gain then
          best, best_gain, sold = item, value, given_up
        end
      end
    end
  end
  if best then
    return sold and "sell" or "buy", { item = sold or best }
  end
end

---@param hero hero
---@return string? verb
---@return table? args
local function recuperate(hero)
  if hero.had_respite then
    return nil
  elseif game.consumables and game:can(hero, "craft") then
    local best
    for _, item in ipairs(loot.wares("consumable")) do
      if (not best or worth.keeping(hero, item) > worth.keeping(hero, best)) and game:can(hero, "craft", { item = item, hero = hero }) then
        best = item
      end
    end
    if best then
      return "craft", { item = best, hero = hero }
    end
  end
  local first, second = "movement", "mental"
  if hero:maximum(second) > hero:maximum(first) then
    first, second = second, first
  end
  local pool = hero[first] < hero:maximum(first) and first or hero[second] < hero:maximum(second) and second
  if pool and game:can(hero, "rest", { characteristic = pool }) then
    return "rest", { characteristic = pool }
  end
end

---@param hero hero
---@param camp Camp
---@return string? verb
---@return table? args
local function tend(hero, camp)
  local args = camp.patient and not hero.had_respite and healing_spell(hero, camp.patient)
  return args and "cast", args
end

---@param hero hero
---@param camp Camp
---@return string? verb
---@return table? args
local function dose(hero, camp)
  local args = camp.patient and healing_item(hero, camp.patient)
  if args then
    return "use", args
  end
  for _, item in ipairs(hero:owned("consumable")) do
    if item.summons and not item.summoned and game:can(hero, "summon") then
      return "summon", {}
    end
  end
end

local CHORES = { tend, dose, equip, recuperate }

---@return string? verb
---@return table? args
---@return hero? who
local function act()
  if party.gathering() then
    return #party.heroes() == 0 and "ready" or game.encounter.route and "begin" or nil
  end
  local members, camp = game:party(), { patient = most_hurt(), lying = inventory.lying(), shop = game.encounter.shop }
  for _, chore in ipairs(CHORES) do
    for _, hero in ipairs(members) do
      if hero.kind == "hero" then
        local verb, args = chore(hero, camp)
        if verb then
          return verb, args, hero
        end
      end
    end
  end
  return "onward"
end

return { act = act, least_wanted = least_wanted }
