-- What players see at each prompt, and on a character sheet.

local inventory = require "inventory"
local terms = require "terms"

local status = {}

local HP = { en = "HP", fr = "PV" }
local LEVEL = { en = "Level", fr = "Niveau" }
local PLACE = { en = "Depth {1}, room {2} of {3} · {4} gold", fr = "Profondeur {1}, salle {2} sur {3} · {4} or" }
local PURSE = { en = "Depth {1} · {2} gold", fr = "Profondeur {1} · {2} or" }
local MISFORTUNE = { en = "{1} · misfortune {2}", fr = "{1} · malchance {2}" }
local POOLS = { en = "Str {1} Mov {2} Dex {3} Men {4}", fr = "For {1} Mou {2} Adr {3} Men {4}" }
local LUCK = { en = "luck {1}", fr = "chance {1}" }
local THREAT = { en = "level {1}, hits for {2}", fr = "niveau {1}, inflige {2}" }
local SHOOTER = { en = "level {1}, shoots for {2}", fr = "niveau {1}, inflige {2} de loin" }
local ARMOR = { en = "armour {1}", fr = "armure {1}" }
local SURPRISED = { en = "surprised", fr = "surprise" }
local SEVERAL = "{1} ×{2}"
local EMPTY = { en = "to reload", fr = "à recharger" }
local IN_PERIL = { en = "one hit from falling", fr = "un coup peut l’abattre" }
local SECTIONS = {
  weapon = { en = "Weapons", fr = "Armes" },
  gear = { en = "Gear", fr = "Équipement" },
  qualifier = { en = "Qualifier", fr = "Qualificatif" },
  consumable = { en = "Consumables", fr = "Consommables" },
  treasure = { en = "Treasures", fr = "Trésors" },
  expertise = { en = "Expertise", fr = "Expertise" },
  signature = { en = "Signature", fr = "Signature" },
}
local SECTION_ORDER = { "weapon", "gear", "qualifier", "consumable", "treasure", "expertise", "signature" }

---@return Text
function status.headline()
  local hub = game.hub
  local line = game:in_crawl() and game:text(PLACE, game.depth, hub.progress, hub.rooms, game.gold)
    or game:text(PURSE, game.depth, game.gold)
  return game.luck and game.misfortune > 0 and game:text(MISFORTUNE, line, game.misfortune) or line
end

---@param hero hero
---@return Text[]
local function hero_notes(hero)
  local notes = {}
  if game.detailed then
    notes[1] = game:text(POOLS, hero.strength, hero.movement, hero.dexterity, hero.mental)
  end
  if game.luck and hero.luck > 0 then
    notes[#notes + 1] = game:text(LUCK, hero.luck)
  end
  local places, counts = {}, {}
  for _, item in ipairs(game.consumables and hero:owned("consumable") or {}) do
    local id = item.definition.id
    places[id], counts[id] = places[id] or #notes + 1, (counts[id] or 0) + 1
    notes[places[id]] = counts[id] == 1 and item.name or game:text(SEVERAL, item.name, counts[id])
  end
  for _, weapon in ipairs(hero:attached("weapon")) do
    if game.fighting and not weapon.loaded then
      notes[#notes + 1] = EMPTY
    end
  end
  return notes
end

---@param monster monster
---@return Text[]
local function monster_notes(monster)
  local notes = { game:text(monster.ranged and SHOOTER or THREAT, monster.level, monster.damage) }
  if monster.armor > 0 then
    notes[#notes + 1] = game:text(ARMOR, monster.armor)
  end
  if monster.side == "foes" and monster.distance > 0 then
    table.insert(notes, 1, terms.DISTANCES[monster.distance])
  end
  return notes
end

---@param hero hero
---@return boolean
local function in_peril(hero)
  for _, foe in ipairs(game.fighting and hero.hp > 0 and hero:enemies() or {}) do
    if (foe:get("damage") or 0) - hero.armor >= hero.hp then
      return true
    end
  end
  return false
end

---@param creature Creature
---@return table
function status.of(creature)
  local is_hero = creature.kind == "hero"
  local notes = creature.down and {} or is_hero and hero_notes(creature) or monster_notes(creature)
  if creature.surprised then
    notes[#notes + 1] = SURPRISED
  end
  return {
    bars = { { name = HP, value = creature.hp, max = creature.max_hp, tone = "good" } },
    notes = notes,
    warning = is_hero and in_peril(creature) and IN_PERIL or nil,
  }
end

---@param hero hero
---@param sections table[]
local function add_hero_sections(hero, sections)
  if game.detailed then
    local rows = {}
    for index, term in ipairs(terms.CHARACTERISTICS) do
      rows[index] = { term.name, hero[term.id] .. " / " .. hero:maximum(term.id) }
    end
    sections[#sections + 1] = { title = { en = "Characteristics", fr = "Caractéristiques" }, rows = rows }
  end
  for _, kind_id in ipairs(SECTION_ORDER) do
    local rows = {}
    for index, thing in ipairs(inventory.carried(hero, kind_id)) do
      rows[index] = { thing.name, inventory.summary(thing) }
    end
    if rows[1] then
      sections[#sections + 1] = { title = SECTIONS[kind_id], rows = rows }
    end
  end
end

---@param creature Creature
---@return table
function status.sheet(creature)
  local is_hero = creature.kind == "hero"
  local rows = {
    { LEVEL, creature.level },
    { HP, creature.hp .. " / " .. creature.max_hp },
    { { en = "Armour", fr = "Armure" }, creature.armor },
  }
  local sections = { { title = { en = "Condition", fr = "État" }, rows = rows } }
  if not is_hero then
    rows[#rows + 1] = { { en = "Damage", fr = "Dégâts" }, creature.damage }
    return { subtitle = creature.text, sections = sections }
  elseif game.luck then
    rows[#rows + 1] = { { en = "Luck tokens", fr = "Jetons de chance" }, creature.luck }
  end
  add_hero_sections(creature, sections)
  return { subtitle = creature.archetype and game:definition("archetype", creature.archetype).name, sections = sections }
end

return status
