-- The adventure: one scene for each stretch of the road, drawn from all the encounters that say they fit there.

local STRETCHES = { "gate", "skirmish", "parley", "obstacle", "ambush", "treasure", "guards", "lair", "tavern" }

local RAN_AWAY = {
  en = "The party comes home with empty hands and dry throats. Nobody writes a song about it.",
  fr = "La bande rentre les mains vides et le gosier sec. Personne n’en fera de chanson.",
}

local ALL_DEAD = {
  en = "The last axe falls. The ancestors move up on the bench, and ask who has brought the keg.",
  fr = "La dernière hache tombe. Les ancêtres se serrent sur le banc, et demandent qui a apporté le fût.",
}

patch.kind "encounter" {
  fields = {
    stretch = { "string", "Where in the adventure it may be drawn.", values = STRETCHES, hidden = true },
  },
}

---@param foe Definition
---@return integer
local function toughness(foe)
  return math.max(1, foe.hp + 2 * foe.armor)
end

---@param type? string
---@return string[]
local function wandering_band(type)
  local fitting, weakest = {}, nil
  for _, foe in ipairs(game:definitions("foe")) do
    if foe.wanders and not foe.hidden and (not type or foe.type == type) then
      fitting[#fitting + 1] = toughness(foe) <= game.band_toughness and foe or nil
      weakest = weakest and toughness(weakest) <= toughness(foe) and weakest or foe
    end
  end
  local foe = #fitting > 0 and game:pick(fitting, "route") or weakest
  if not foe then
    return type and game:wandering_band() or {}
  end
  local band = {}
  for index = 1, math.max(1, math.min(game.largest_band, math.floor(game.band_toughness / toughness(foe)))) do
    band[index] = foe.id
  end
  return band
end

local FINDS = { en = "{1} finds: {2}. {3}", fr = "{1} trouve : {2}. {3}" }

---@param dwarf dwarf
local function find_treasure(dwarf)
  if not dwarf or dwarf.kind ~= "dwarf" then
    return
  end
  local found = {}
  for _, kind in ipairs { "gear", "weapon" } do
    for _, thing in ipairs(game:definitions(kind)) do
      -- The rulebook's weapons are nothing to write home about.
      if (kind == "gear" and thing.treasure or kind == "weapon" and not thing.shipped) and not thing.hidden and not dwarf:owns(thing) then
        found[#found + 1] = thing
      end
    end
  end
  if #found > 0 then
    local thing = game:pick(found, "treasure")
    game:say(FINDS, dwarf, thing, thing.text or "")
    game:give(dwarf, thing)
  end
end

patch.kind "game" {
  methods = {
    wandering_band = {
      signature = "fun(self: game, type?: string): string[]",
      text = "Draws a band for `muster` from the foes that wander, of that type if there is one.",
      run = function(_, type) return wandering_band(type) end,
    },
    find_treasure = {
      signature = "fun(self: game, dwarf: dwarf)",
      text = "Gives a dwarf gear that is marked as `treasure`, or a homebrew weapon.",
      run = function(_, dwarf) find_treasure(dwarf) end,
    },
  },
}

---@param stretch string
---@return string[]
local function scenes_for(stretch)
  local ids = {}
  for _, scene in ipairs(game:definitions("encounter")) do
    if scene.stretch == stretch then
      ids[#ids + 1] = scene.id
    end
  end
  return ids
end

encounter "adventure" {
  name = { en = "The Great Keg", fr = "Le Grand Fût" },
  text = {
    en = "Someone has made off with the clan's Great Keg, three days before the feast. The tracks lead under the mountain. "
      .. "The elders have weighed the matter with care, and their plan is this: axes.",
    fr = "On a volé le Grand Fût du clan, à trois jours du banquet. Les traces mènent sous la montagne. "
      .. "Les anciens ont longuement délibéré, et leur plan tient en un mot : haches.",
  },
  hub = true,
  open = true,
  on_return = function(_, back)
    if back.outcome == "fled" and back.encounter.stretch == "lair" then
      game:narrate(RAN_AWAY)
      back.outcome = "lost"
    elseif #game:party() == 0 then
      game:narrate(ALL_DEAD)
    end
  end,
  stages = function()
    local stages = {}
    for index, stretch in ipairs(STRETCHES) do
      stages[index] = scenes_for(stretch)
    end
    return stages
  end,
  route = function(hub)
    while STRETCHES[hub.stage] do
      local ids = scenes_for(STRETCHES[hub.stage])
      if #ids > 0 then
        return ids
      end
      hub.stage = hub.stage + 1
    end
  end,
}
