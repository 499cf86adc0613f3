-- The status, the headline and the character sheet.

local warnings = require "warnings"

local HP = { en = "HP", fr = "PV" }
local SHIELD = { en = "Shield", fr = "Bouclier" }
local PAIN = { en = "Pain", fr = "Douleur" }
local PERCENT = { en = "{1}%", fr = "{1} %" }
local DICE = { en = "attack {1}d{3}, shield {2}d{3}", fr = "attaque {1}d{3}, bouclier {2}d{3}" }
local FIXED = { en = "attack {1}, shield {2}d{3}", fr = "attaque {1}, bouclier {2}d{3}" }
local CARRIES = { en = "carries {1}", fr = "possède {1}" }
local IMMUNE = { en = "immune to {1}", fr = "insensible à {1}" }
local RELIEVES = { en = "can Relieve for {1} on average", fr = "peut Libérer : {1} dégâts en moyenne" }
local RUN = { en = "Fight {1} · level {2} · round {3}", fr = "Combat {1} · niveau {2} · manche {3}" }
local RESTING = { en = "Wins: {1} · level {2}", fr = "Victoires : {1} · niveau {2}" }
local ROUND = { en = "{1} · round {2}", fr = "{1} · manche {2}" }
local LEVEL = { en = "Level {level}", fr = "Niveau {level}" }
local FOR_THIS_FIGHT = { en = "{1} (this fight only)", fr = "{1} (pour ce combat)" }

local display = {}

---@param fighter character
---@return Definition[]
local function immunities(fighter)
  local found = {}
  for index, id in ipairs(fighter.immunities) do
    found[index] = game:definition("capsule", id)
  end
  return found
end

---His capsules beyond those that everyone owns.
---@param fighter character
---@return capsule[]
local function extras(fighter)
  local basic, found = {}, {}
  for _, id in ipairs(fighter.basics) do
    basic[game:definition("capsule", id)] = true
  end
  for _, capsule in ipairs(fighter:owned("capsule")) do
    if not basic[capsule.definition] then
      found[#found + 1] = capsule
    end
  end
  return found
end

---@param fighter character
---@return Text[]
local function notes(fighter)
  local attack = fighter.damage or fighter.strength * fighter.dice_factor
  local lines = { game:text(fighter.damage and FIXED or DICE, attack, fighter.defense, fighter:faces()) }
  if fighter:get("quirk") and not fighter.down then
    table.insert(lines, 1, game:text(fighter:get("quirk"), fighter)) -- first, since a tight screen drops the last
  end
  local carried = extras(fighter)
  if fighter.side == "foes" and #carried > 0 then
    lines[#lines + 1] = game:text(CARRIES, carried)
  end
  if fighter.side == "foes" and not fighter.down and fighter:is_capsule_active("relieve") then
    local mean = fighter.damage or attack * (fighter:faces() + 1) / 2
    lines[#lines + 1] = game:text(RELIEVES, math.floor(mean * fighter.hit_factor * fighter:gauge() / 100))
  end
  if #fighter.immunities > 0 then
    lines[#lines + 1] = game:text(IMMUNE, immunities(fighter))
  end
  for _, capsule in ipairs(fighter:attached("capsule")) do
    if capsule.note then
      lines[#lines + 1] = game:text(capsule.note, capsule)
    end
  end
  return lines
end

---@param fighter character
function display.status(fighter)
  local gauge = fighter:gauge()
  return {
    bars = {
      { name = HP, value = fighter.hp, max = fighter.max_hp, tone = "good" },
      { name = SHIELD, value = fighter.shield, max = fighter.max_hp, shown = tostring(fighter.shield), tone = "info" },
      { name = PAIN, value = math.min(gauge, 100), max = 100, shown = game:text(PERCENT, gauge), tone = "bad" },
    },
    notes = notes(fighter),
    warning = warnings.about(fighter),
  }
end

---@return Text
function display.headline()
  local player = game:creatures("party")[1]
  if not player or game.encounter ~= game.hub then
    return game.fighting and game:text(ROUND, game.encounter, game.round) or game.encounter.name
  elseif game.fighting then
    return game:text(RUN, player.wins + 1, player.level, game.round)
  end
  return game:text(RESTING, player.wins, player.level)
end

---@param fighter Creature
function display.sheet(fighter)
  local faces, capsules = fighter:faces(), {}
  for index, capsule in ipairs(fighter:owned("capsule")) do
    capsules[index] = { capsule == game.drawn and game:text(FOR_THIS_FIGHT, capsule) or capsule.name, capsule.text or "" }
  end
  local rows = {
    { HP, fighter.hp .. " / " .. fighter.max_hp },
    { SHIELD, fighter.shield },
    { PAIN, fighter.pain .. " (" .. game:text(PERCENT, fighter:gauge()) .. ")" },
    { { en = "Strength", fr = "Force" }, fighter.strength .. "d" .. faces },
    { { en = "Defense", fr = "Défense" }, fighter.defense .. "d" .. faces },
    { { en = "Agility", fr = "Agilité" }, fighter.agility },
    { { en = "Self-healing", fr = "Auto-guérison" }, game:text(PERCENT, fighter.self_healing) },
    fighter.kind == "monster" and { { en = "Rank", fr = "Rang" }, fighter.rank } or { { en = "Wins", fr = "Victoires" }, fighter.wins },
  }
  if #fighter.immunities > 0 then
    rows[#rows + 1] = { { en = "Immunities", fr = "Immunités" }, game:text("{1}", immunities(fighter)) }
  end
  return {
    subtitle = game:text(LEVEL, fighter),
    sections = { { title = { en = "Characteristics", fr = "Caractéristiques" }, rows = rows }, { title = "Capsules", rows = capsules } },
  }
end

return display
