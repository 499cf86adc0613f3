-- An adventure: one scene for each stretch of the road, drawn from the encounters that say they fit there.

local STRETCHES = { "gate", "skirmish", "parley", "obstacle", "ambush", "treasure", "guards", "lair", "tavern", "alehouse" }
-- For a hub that names no adventure, as in a save from when there was only one.
local FIRST_QUEST, FIRST_ROAD = "great_keg", { unpack(STRETCHES, 1, 9) }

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
    quest = { "id", "The adventure that a scene belongs to; by default, all. An adventure names itself.", of = "encounter", hidden = true },
    road = { "list", "For an adventure: its stretches, in order.", of = "string", default = FIRST_ROAD, hidden = true },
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

---@param hub encounter
---@param stretch string
---@return string[]
local function scenes_for(hub, stretch)
  local ids, quest = {}, hub.quest or FIRST_QUEST
  for _, scene in ipairs(game:definitions("encounter")) do
    if scene.stretch == stretch and (scene.quest or quest) == quest then
      ids[#ids + 1] = scene.id
    end
  end
  return ids
end

---@param hub encounter
local function draw_quest(hub)
  local quests = {}
  for _, scene in ipairs(game:definitions("encounter")) do
    if scene.hub and scene.quest == scene.id and not scene.hidden then
      quests[#quests + 1] = scene
    end
  end
  local quest = game:pick(quests, "quest")
  if quest then
    hub.quest, hub.road, hub.name = quest.id, quest.road, quest.name
    game:narrate("{1}. {2}", quest, quest.text or "")
  end
end

encounter "adventure" {
  name = { en = "The elders' errand", fr = "La mission des anciens" },
  text = {
    en = "The elders have sent for you. They are sober, so it is serious.",
    fr = "Les anciens vous ont fait appeler. Ils sont à jeun : l’heure est grave.",
  },
  hub = true,
  open = true,
  on_start = function(hub)
    if hub.definition.id == "adventure" and not hub.quest then
      draw_quest(hub)
    end
  end,
  on_return = function(hub, back)
    local left = hub.visited[1] and game:definition("encounter", hub.visited[#hub.visited])
    if back.outcome == "fled" and left and left.stretch == "lair" and not hub.due then
      game:narrate(RAN_AWAY)
      back.outcome = "lost"
    elseif #game:party() == 0 then
      game:narrate(ALL_DEAD)
    end
  end,
  stages = function(hub)
    local stages = {}
    for index, stretch in ipairs(hub.road) do
      stages[index] = scenes_for(hub, stretch)
    end
    return stages
  end,
  route = function(hub)
    while hub.road[hub.stage] do
      local ids = scenes_for(hub, hub.road[hub.stage])
      if #ids > 0 then
        return ids
      end
      hub.stage = hub.stage + 1
    end
  end,
}
