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

---What something of one kind must be worth for a hero to want it.
---@param hero hero
---@param kind_id string
---@param buying boolean only a weapon is bought in place of another
---@return number
local function bar_for(hero, kind_id, buying)
  local held = hero:owned(kind_id)
  if kind_id == "weapon" then
    local best = 0 -- only his best weapon counts
    for _, weapon in ipairs(held) do
      best = weapon.innate and best or math.max(best, worth.keeping(hero, weapon))
    end
    return best
  elseif kind_id == "gear" then
    return (held[1] or hero.strength < hero.movement or hero.strength < hero.dexterity) and math.huge or 0
  elseif #held < hero.item_slots then
    return 0
  end
  return (buying or not held[1]) and math.huge or worth.keeping(hero, least_wanted(hero, held) --[[@as Thing]])
end

---The item that would do a hero most good, and what he must give up for it. A shield or a wand is never traded away.
---@param hero hero
---@param items Definition[]
---@param buying boolean
---@return Definition? best
---@return Thing? given_up
local function most_wanted(hero, items, buying)
  local best, best_gain, given_up, kind_id, bar = nil, LEAST_GAIN, nil, nil, 0
  for index = 1, #items do
    local item = items[index]
    if item.kind ~= kind_id then
      kind_id, bar = item.kind, bar_for(hero, item.kind, buying)
    end
    local gain = bar < math.huge and (kind_id ~= "weapon" or item.damage > 0) and worth.keeping(hero, item) - bar or 0
    if gain > best_gain then
      local spare = inventory.forbid(hero, item) and least_wanted(hero, inventory.carried(hero, kind_id)) or nil
      if not (spare and kind_id == "weapon" and spare.damage == 0) then
        best, best_gain, given_up = item, gain, spare
      end
    end
  end
  return best, given_up
end

---@return Definition[]
local function affordable()
  local found, gold = {}, game.gold
  for _, item in ipairs(loot.wares()) do
    found[#found + 1] = item.price <= gold and item or nil
  end
  return found
end

---What the party sees when it looks around.
---@class Camp
---@field patient Creature? who is most hurt
---@field lying Definition[]
---@field wares Definition[]? those that it can pay for, in a shop

---@param hero hero
---@param camp Camp
---@return string? verb
---@return table? args
local function equip(hero, camp)
  local found = camp.lying[1] and most_wanted(hero, camp.lying, false)
  if found then
    return "pickup", { item = found }
  elseif camp.wares then
    local best, sold = most_wanted(hero, camp.wares, true)
    return best and (sold and "sell" or "buy"), best and { item = sold or best }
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
  local movement, mental = hero:maximum("movement"), hero:maximum("mental")
  local winded, drained = hero.movement < movement and "movement", hero.mental < mental and "mental"
  local pool = mental > movement and drained or winded or drained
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
  local heroes = party.standing()
  local camp = { patient = most_hurt(), lying = inventory.lying(), wares = game.encounter.shop and affordable() or nil }
  for _, chore in ipairs(CHORES) do
    for _, hero in ipairs(heroes) do
      local verb, args = chore(hero, camp)
      if verb then
        return verb, args, hero
      end
    end
  end
  return "onward"
end

return { act = act, least_wanted = least_wanted }
