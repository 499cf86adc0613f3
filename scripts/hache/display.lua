-- What players read about the game: the headline, the status and the sheet.

local challenge = require "challenge"
local fighting = require "fighting"
local kit = require "kit"
local moves = require "moves"

local display = {}

local HP = { en = "HP", fr = "PV" }
local SCENE = { en = "Scene {1}: {2} · gold {3}", fr = "Scène {1} : {2} · or {3}" }
local ROUND = { en = "{1} · round {2}", fr = "{1} · tour {2}" }
local AXE_NOTE = { en = "Axe {1}", fr = "Hache {1}" }
local ARMOR_NOTE = { en = "armour {1}", fr = "armure {1}" }
local NEMESIS_NOTE = { en = "nemesis {1}", fr = "némésis {1}" }
local DAMAGE_NOTE = { en = "damage {1}", fr = "dégâts {1}" }
local PIERCING_NOTE = { en = "piercing {1}", fr = "perforant {1}" }
local IGNORES_NOTE = { en = "ignores armour", fr = "ignore l’armure" }
local OUT_COLD = { en = "out cold", fr = "sous la table" }
local LAST_BEER = { en = "one last beer", fr = "dernière bière" }
local CAN_KILL = { en = "One blow from {1} could kill {2}.", fr = "{1} peut tuer {2} d’un seul coup." }

---@return Text
function display.headline()
  local scene, hub = game.encounter, game.hub
  local line = hub and hub ~= scene and hub.stage > 0 and game:text(SCENE, hub.stage, scene, game.gold) or game:text("{1}", scene)
  return game.fighting and game:text(ROUND, line, game.round) or line
end

---@param dwarf dwarf
---@return integer
local function armor_class(dwarf)
  return dwarf:armor_worn() + (dwarf.shield and game.shield_armor or 0)
end

---What a dwarf's armour and shield take from this foe's damage.
---@param dwarf dwarf
---@param foe foe
---@return integer
function display.protection(dwarf, foe)
  local armor = armor_class(dwarf)
  return armor - fighting.pierced(foe, armor)
end

---What waiting and hindering have done to a foe's next blow.
---@param foe foe
---@return integer
local function winding(foe)
  local wound_up, hindered = foe:bears("effect:winding_up"), foe:bears("effect:hindered")
  return (wound_up and wound_up.bonus or 0) - (hindered and hindered.penalty or 0)
end

---@param dwarf dwarf
---@return Text?
local function warning(dwarf)
  for _, foe in ipairs(game.actor == dwarf and dwarf:enemies() or {}) do
    ---@cast foe foe
    local worst = challenge.blow(foe, game:odds(fighting.damage_of(foe), foe).Max) + winding(foe)
    if worst - display.protection(dwarf, foe) >= dwarf.hp then
      return game:text(CAN_KILL, foe, dwarf)
    end
  end
end

---@param dwarf dwarf
---@return Text[]
local function dwarf_notes(dwarf)
  local notes = { game:text(AXE_NOTE, moves.signed(dwarf.axe)), game:text(ARMOR_NOTE, armor_class(dwarf)) }
  notes[3] = dwarf.unconscious and OUT_COLD or dwarf.last_beer and LAST_BEER or nil
  for _, foe in ipairs(dwarf:enemies()) do
    if foe:get("type") == dwarf.nemesis then
      notes[#notes + 1] = game:text(NEMESIS_NOTE, game:type_name(dwarf.nemesis))
      break
    end
  end
  return notes
end

---@param foe foe
---@return Text[]
local function foe_notes(foe)
  local notes = { game:text(DAMAGE_NOTE, foe.damage) }
  notes[#notes + 1] = foe.ignores_armor and IGNORES_NOTE or foe.piercing > 0 and game:text(PIERCING_NOTE, foe.piercing) or nil
  notes[#notes + 1] = foe.armor > 0 and game:text(ARMOR_NOTE, foe.armor) or nil
  return notes
end

---@param creature dwarf|foe
---@return table
function display.status(creature)
  local is_dwarf = creature.kind == "dwarf"
  local tone = creature.side == "foes" and "bad" or "good"
  local status = { bars = { { name = HP, value = creature.hp, max = creature.max_hp, tone = tone } } }
  if not creature.down then
    status.notes = is_dwarf and dwarf_notes(creature --[[@as dwarf]]) or foe_notes(creature --[[@as foe]])
    status.warning = is_dwarf and warning(creature --[[@as dwarf]]) or nil
  end
  return status
end

local SCORES = { en = "Scores", fr = "Scores" }
local ARMOR_CLASS = { en = "Armour class", fr = "Classe d’armure" }
local DAMAGE = { en = "Damage", fr = "Dégâts" }
local MAIN_WEAPON = { en = "Main weapon", fr = "Arme principale" }
local WEAPON_LINE = { en = "2d6{1} to hit, {2} damage", fr = "2d6{1} pour toucher, dégâts {2}" }
local MOVES = {
  title = { en = "Moves", fr = "Actions" },
  rows = {
    { "10+", { en = "It works, and you tell how.", fr = "Ça marche, et c’est vous qui racontez." } },
    { "7-9", {
      en = "It works at a cost. On an attack, pick one consequence.",
      fr = "Ça marche, mais ça se paie. En attaque, choisissez une conséquence.",
    } },
    { "6-", {
      en = "It fails. On an attack, the GM picks two consequences.",
      fr = "C’est raté. En attaque, le MJ choisit deux conséquences.",
    } },
  },
}

---@param things Thing[]
---@param rows? table[]
---@return table[]
local function thing_rows(things, rows)
  rows = rows or {}
  for _, thing in ipairs(things) do
    rows[#rows + 1] = { thing.name, thing.text or "" }
  end
  return rows
end

---@param dwarf dwarf
---@return table[] main, table[] others
local function weapon_rows(dwarf)
  local main, others = {}, {}
  for _, weapon in ipairs(dwarf:weapons()) do
    local bonus = moves.bonus(dwarf, { weapon = weapon, attack = true, fast = not weapon.ranged })
    table.insert(weapon.id == dwarf.weapon and main or others,
      { weapon.name, game:text(WEAPON_LINE, moves.signed(bonus), kit.damage(dwarf, weapon)) })
  end
  return main, others
end

---@param dwarf dwarf
---@return table
local function dwarf_sheet(dwarf)
  local main, kit_rows = weapon_rows(dwarf)
  local armor = game:definition("armor", dwarf.armor)
  kit_rows[#kit_rows + 1] = { armor.name, dwarf.wearing and (armor.text or "") or { en = "Not worn.", fr = "Non portée." } }
  local state = thing_rows(dwarf:attached())
  state[#state + 1] = dwarf.unconscious and { { en = "Beer", fr = "Bière" }, OUT_COLD } or nil
  return {
    subtitle = dwarf.nickname,
    sections = {
      { title = SCORES, rows = {
        { { en = "Axe", fr = "Hache" }, moves.signed(dwarf.axe) },
        { { en = "Not Axe", fr = "Pas Hache" }, moves.signed(-dwarf.axe) },
        { HP, dwarf.hp .. " / " .. dwarf.max_hp },
        { ARMOR_CLASS, tostring(armor_class(dwarf)) },
      } },
      { title = MAIN_WEAPON, rows = thing_rows(dwarf:owned("perk"), main) },
      { title = { en = "Kit", fr = "Équipement" }, rows = thing_rows(dwarf:owned("gear"), kit_rows) },
      { title = { en = "Enemies", fr = "Ennemis" }, rows = {
        { { en = "Nemesis", fr = "Némésis" },
          game:text({ en = "{1}: +{2} on every roll", fr = "{1} : +{2} à tous les jets" },
            game:type_name(dwarf.nemesis), game.nemesis_bonus) },
        { { en = "Grudge", fr = "Rancune" },
          game:text({ en = "{1}: +{2} damage", fr = "{1} : +{2} dégât" }, game:type_name(dwarf.grudge), game.grudge_bonus) },
      } },
      { title = { en = "Just now", fr = "En ce moment" }, rows = state },
      { title = { en = "Story", fr = "Histoire" }, text = dwarf.story },
      MOVES,
    },
  }
end

---@param foe foe
---@return table
local function foe_sheet(foe)
  return {
    subtitle = game:type_name(foe.type),
    sections = {
      { title = SCORES, rows = { { HP, foe.hp .. " / " .. foe.max_hp }, { ARMOR_CLASS, tostring(foe.armor) } } },
      { title = DAMAGE, text = game:text("{1}", foe_notes(foe)) },
      { title = { en = "Description", fr = "Description" }, text = foe.text },
    },
  }
end

---@param creature dwarf|foe
---@return table
function display.sheet(creature)
  return creature.kind == "dwarf" and dwarf_sheet(creature --[[@as dwarf]]) or foe_sheet(creature --[[@as foe]])
end

return display
