-- What a hero owns: how much he can carry, and what is left on the ground.

local forbids = require "forbids"
local hands = require "hands"

local inventory = {}

---The kinds that are found, carried and traded.
inventory.GOODS = { "weapon", "gear", "consumable" }

local OWNABLE = { "weapon", "gear", "consumable", "qualifier", "expertise", "signature", "treasure" }

local TOO_MANY = {
  weapon = {
    en = "{1} can carry {2} weapons: a hero has two, or three with a backpack.",
    fr = "{1} ne peut porter que {2} armes : deux par héros, trois avec un sac à dos.",
  },
  consumable = {
    en = "{1} has no room: without a backpack, a hero carries one consumable.",
    fr = "{1} n’a plus de place : sans sac à dos, un héros ne porte qu’un consommable.",
  },
  gear = {
    en = "{1} already wears something: it is a backpack, a cloak or armour, one at a time.",
    fr = "{1} porte déjà un équipement : sac, cape ou armure, un seul à la fois.",
  },
}
local ALREADY = { en = "{1} already has {2}.", fr = "{1} a déjà : {2}." }
local NOT_UNIQUE = {
  en = "A signature is unique in the party, and {2} belongs to {1}.",
  fr = "Une signature est unique dans le groupe, et {1} a déjà celle-ci : {2}.",
}
local WEAPON_LINE = { en = "Damage {1}/{2}. {3}", fr = "Dégâts {1}/{2}. {3}" }
local TAKES = { en = "{1} takes: {2}.", fr = "{1} prend : {2}." }
local LEFT = { en = "On the ground: {1}.", fr = "À terre : {1}." }

patch.kind "game" {
  fields = {
    ground = { "list", "What lies within reach until the party moves on, as kind:id.", of = "thing" },
  },
}

---@param definition Definition
---@return string
function inventory.key(definition)
  return definition.kind .. ":" .. definition.id
end

---A line about something, with its figures if it is a weapon.
---@param item Thing|Definition
---@return Text
function inventory.summary(item)
  if item.kind == "weapon" and item.damage > 0 then
    return game:text(WEAPON_LINE, item.damage, item.critical, item.text or "")
  end
  return item.text or ""
end

---@param id string `kind:id`, or a bare id
---@param kinds string[] where to look for a bare id
---@return Definition?
local function definition_of(id, kinds)
  if id:find(":", 1, true) then
    return game:definition(nil, id)
  end
  for _, kind_id in ipairs(kinds) do
    local definition = game:definition(kind_id, id)
    if definition then
      return definition
    end
  end
end

---@param id string `kind:id`, or the bare id of something that a hero can own
---@return Definition
function inventory.lookup(id)
  return definition_of(id, OWNABLE) or error({
    en = "there is no weapon, gear, consumable, qualifier, expertise or signature called " .. id,
    fr = "aucune arme, aucun équipement, consommable, qualificatif, expertise ni signature ne s’appelle " .. id,
  }, 2)
end

---Whether the rules in play have a use for this kind.
---@param kind_id string
---@return boolean
function inventory.in_play(kind_id)
  return kind_id == "weapon" or (kind_id == "gear" or kind_id == "treasure") and game.gear
    or kind_id == "consumable" and game.consumables
end

---What takes up room, which his own fists do not.
---@param hero hero
---@param kind_id string? all goods unless given
---@return Thing[]
function inventory.carried(hero, kind_id)
  local found = {}
  for _, wanted in ipairs(kind_id and { kind_id } or inventory.GOODS) do
    for _, thing in ipairs(hero:owned(wanted)) do
      if not (wanted == "weapon" and thing.innate) then
        found[#found + 1] = thing
      end
    end
  end
  return found
end

---What a hero can hand over or sell: his goods, then his treasures.
---@param hero hero
---@return Thing[]
function inventory.valuables(hero)
  local found = inventory.carried(hero)
  for _, treasure in ipairs(hero:owned("treasure")) do
    found[#found + 1] = treasure
  end
  return found
end

---@param hero hero
---@param kind_id string
---@return integer
local function slots(hero, kind_id)
  return kind_id == "weapon" and hero.weapon_slots or kind_id == "consumable" and hero.item_slots or 1
end

---Why a hero cannot have this as well, if he cannot.
---@param hero hero
---@param definition Definition
---@return Text?
function inventory.forbid(hero, definition)
  local kind_id = definition.kind
  if TOO_MANY[kind_id] and not (kind_id == "weapon" and definition.innate) then
    local most = slots(hero, kind_id)
    return #inventory.carried(hero, kind_id) >= most and game:text(TOO_MANY[kind_id], hero, most) or nil
  elseif hero:owns(definition) then
    return game:text(ALREADY, hero, definition)
  elseif kind_id == "signature" and not definition.narrated then
    for _, other in ipairs(game:creatures("party")) do
      if other:owns(definition) then
        return game:text(NOT_UNIQUE, other, definition)
      end
    end
  end
end

---The parameter that says which hero gets `args.item`: by default the one who acts, if he can take it.
---@param refusal fun(hero: hero, item: Definition): Text?
---@return table
function inventory.receiver(refusal)
  return {
    "choice", { en = "For whom?", fr = "Pour qui ?" }, guided = true,
    choices = function() return game:party() end,
    optional = function(actor, args) return not refusal(actor, args.item) end,
    default = function(actor) return actor end,
    check = function(_, hero, args) return forbids.non_hero(hero) or refusal(hero, args.item) end,
    describe = function(_, hero, args) return game:text("{1}", inventory.carried(hero, args.item.kind)) end,
  }
end

---Gives a hero something, or refuses the command with the rule that forbids it.
---@param hero hero
---@param definition Definition
---@return Thing
function inventory.add(hero, definition)
  local fault = inventory.forbid(hero, definition)
  if fault then
    game:refuse(fault)
  end
  local thing = hero:give(definition)
  if thing.kind == "weapon" then
    hands.offer(hero, thing)
  end
  return thing
end

---The goods on the ground, each once.
---@return Definition[]
function inventory.lying()
  local found, seen = {}, {}
  for _, id in ipairs(game.ground) do
    local item = definition_of(id, inventory.GOODS)
    if item and TOO_MANY[item.kind] and not seen[id] then
      seen[id], found[#found + 1] = true, item
    end
  end
  return found
end

---Leaves something on the ground. A stone whose creature is hurt would come back whole, so it is lost instead.
---@param thing Thing
function inventory.drop(thing)
  local definition = thing.definition
  local spent = thing.kind == "consumable" and (thing.summoned or thing.wounds > 0)
  thing:remove()
  if not spent then
    table.insert(game.ground, inventory.key(definition))
    game:say(LEFT, definition)
  end
end

---Drops what a hero no longer has room for, and fills his free hands.
---@param hero hero
function inventory.settle(hero)
  for _, kind_id in ipairs(inventory.GOODS) do
    local things = inventory.carried(hero, kind_id)
    for index = #things, slots(hero, kind_id) + 1, -1 do
      inventory.drop(things[index])
    end
  end
  for _, weapon in ipairs(hero:owned("weapon")) do
    if not weapon.bearer then
      hands.offer(hero, weapon)
    end
  end
end

---Hands a find to its finder. A consumable or a treasure goes to anyone with room for it, and the rest to the ground.
---@param definition Definition
---@param finder hero?
function inventory.find(definition, finder)
  if not inventory.in_play(definition.kind) then
    return
  end
  local takers = (definition.kind == "consumable" or definition.kind == "treasure") and game:party() or {}
  if finder then
    table.insert(takers, 1, finder)
  end
  for _, hero in ipairs(takers) do
    if hero.kind == "hero" and not inventory.forbid(hero, definition) then
      inventory.add(hero, definition)
      return game:say(TAKES, hero, definition)
    end
  end
  table.insert(game.ground, inventory.key(definition))
  game:say(LEFT, definition)
end

---Gives a hero who joins his ranking, his fists and his kit.
---@param hero hero
function inventory.equip(hero)
  hero.equipped = true
  if hero.archetype then
    hero:rank(game:definition("archetype", hero.archetype))
  end
  for _, weapon in ipairs(game:definitions("weapon")) do
    if weapon.innate then
      inventory.add(hero, weapon)
    end
  end
  for _, id in ipairs(hero.kit) do
    local thing = hero:give(inventory.lookup(id))
    if thing.kind == "weapon" then
      hands.offer(hero, thing)
    end
  end
end

return inventory
