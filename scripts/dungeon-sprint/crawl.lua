-- The crawl: three depths, each a few rooms and a boss, with a breather after each room.

local party = require "party"
local loot = require "loot"
local rooms = require "rooms"
local treasures = require "treasures"

local DEPTHS = 3
local HOARD = 3 -- how many treasures a boss leaves to choose from

---The rooms before a depth's boss: which kinds can come, and how many ways there are to choose from.
local STOPS = {
  { fight = true, ways = 1 },
  { trap = true, find = true, ways = 2 },
  { fight = true, ways = 2 },
}
local LAIR = { boss = true, ways = 1 }
local DETOUR = STOPS[1]

local WAYS = {
  { id = "left", name = { en = "Left", fr = "Gauche" } },
  { id = "right", name = { en = "Right", fr = "Droite" } },
}
local FORK = { en = "The tunnel forks. Which way?", fr = "La galerie se divise. Par où ?" }
local UNKNOWN_WAY = { en = "Darkness, and not a sound.", fr = "Le noir, et pas un bruit." }
local DOWN = { en = "Worn steps lead down, to depth {1}.", fr = "Des marches usées descendent vers la profondeur {1}." }
local DETOURED = {
  en = "You lose yourselves in side tunnels, and they all lead back to that lair.",
  fr = "Vous vous perdez dans des boyaux de traverse, qui ramènent tous à cet antre.",
}
local VICTORY = {
  en = "The caverns fall silent. You climb back to daylight with {1} gold and a story that nobody will believe.",
  fr = "Les cavernes se taisent. Vous remontez au grand jour avec {1} pièces d’or et une histoire que personne ne croira.",
}

---@param hub encounter
---@param stop table
---@return string? id
local function choose_room(hub, stop)
  local found = rooms.draw(stop, stop.ways, hub.visited)
  local leader = game:party()[1]
  if #found < 2 or not leader then
    return found[1] and found[1].id
  end
  local options = {}
  for index, room in ipairs(found) do
    options[index] = { id = WAYS[index].id, name = WAYS[index].name, text = room.sign or UNKNOWN_WAY, value = room.id }
  end
  return game:ask(leader, FORK, options, { topic = "way", party = true })
end

---@param hub encounter
---@param outcome string?
---@return string? id
local function after_room(hub, outcome)
  if hub.exploring == "room" then
    return "breather"
  elseif outcome == "fled" then
    game:narrate(DETOURED)
    hub.cornered, hub.detour = true, true
    return "breather"
  elseif game.depth >= DEPTHS then
    return game:narrate(VICTORY, game.gold)
  end
  if game.gear then
    game:offer_treasure(HOARD)
  end
  hub.descending = true
  return "shop"
end

local function leave_fallen_allies()
  for _, ally in ipairs(game:creatures("allies")) do
    if ally.down then
      ally:remove()
    end
  end
end

---@param hub encounter
---@return string id
---@return table? fields
local function next_room(hub)
  leave_fallen_allies()
  if hub.descending then
    hub.descending, hub.cornered, hub.progress = false, false, 0
    game.depth = game.depth + 1
    game:narrate(DOWN, game.depth)
  end
  local id = hub.detour and choose_room(hub, DETOUR)
  hub.detour = false
  while not id and hub.progress < #STOPS do
    hub.progress = hub.progress + 1
    id = choose_room(hub, STOPS[hub.progress])
  end
  hub.exploring = id and "room" or "lair"
  if id then
    return id
  end
  hub.progress = #STOPS + 1
  if hub.cornered and game:definition("encounter", hub.last_lair) then
    return hub.last_lair, { no_escape = true, keeper = hub.last_keeper }
  end
  return choose_room(hub, LAIR) or "lair", hub.cornered and { no_escape = true } or nil
end

encounter "crawl" {
  name = { en = "The caverns", fr = "Les cavernes" },
  text = {
    en = "Goblins dig there, brigands hide there, and worse things sleep below. Adventurers come from every land to try their luck. "
      .. "Take the ready party, or create up to six heroes and begin.",
    fr = "Les gobelins y creusent, les brigands s’y terrent, et pire encore dort au fond. On vient de tous les pays y tenter sa chance. "
      .. "Prenez le groupe tout prêt, ou créez jusqu’à six héros avant de commencer.",
  },
  hub = true,
  open = true,
  fields = {
    progress = { "integer", "The number of the room within its depth.", default = 0, min = 0 },
    rooms = { "integer", "How many rooms a depth has, its boss's included.", default = #STOPS + 1, hidden = true },
    depths = { "integer", "How many depths there are.", default = DEPTHS, hidden = true },
    exploring = { "string", "What the party is in: a room, a lair, or a pause.", values = { "room", "lair", "pause" }, default = "pause" },
    cornered = { "boolean", "Whether the party has already run from this depth's boss." },
    detour = { "boolean", "Whether an extra room comes before that boss." },
    novelties = { "map", "The homebrew goods that have turned up.", hidden = true },
    descending = { "boolean", "Whether this depth's boss is beaten." },
    last_lair = { "string", "The lair that the party was last in.", default = "lair", hidden = true },
    last_keeper = { "id", "Its boss.", of = "monster", hidden = true },
  },
  on_spawn = function(hub)
    local room = game.encounter
    if room.room == "boss" then
      hub.last_lair, hub.last_keeper = room.definition.id, room.keeper
    end
  end,
  route = function(hub, outcome)
    if hub.exploring == "pause" then
      return next_room(hub)
    end
    local id = after_room(hub, outcome)
    hub.exploring = "pause"
    return id
  end,
}

encounter "breather" {
  name = { en = "A breather", fr = "Un répit" },
  text = {
    en = "Time to bind wounds and share out the finds.",
    fr = "Le temps de panser les plaies et de partager les trouvailles.",
  },
  -- The simplest rules have neither spells nor pools, so recovery goes to HP.
  on_start = function()
    for _, hero in ipairs(game.detailed and {} or party.heroes()) do
      hero:heal(game.recovery)
    end
    if game:in_crawl() then
      loot.find_novelty(game.hub:get("novelties"))
    end
  end,
  open = true,
}

encounter "shop" {
  name = { en = "The pedlar", fr = "Le colporteur" },
  text = {
    en = "By the stairs, a pedlar unrolls his blanket. He always turns up once the danger is over, and he gives no credit.",
    fr = "Près de l’escalier, un colporteur déroule sa couverture. Il arrive toujours une fois le danger passé, et ne fait pas crédit.",
  },
  open = true,
  shop = true,
  on_start = function()
    if game:in_crawl() and game.hub:get("descending") then
      treasures.peddle()
    end
  end,
}

encounter "lair" {
  name = { en = "The lair", fr = "L’antre" },
  text = { en = "The tunnels all end here.", fr = "Toutes les galeries aboutissent ici." },
  room = "boss",
}

patch.kind "game" {
  methods = {
    in_crawl = {
      signature = "fun(self: game): boolean",
      text = "Whether the party has set out on the crawl.",
      run = function() return game.hub ~= nil and (game.hub:get("progress") or 0) > 0 end,
    },
  },
}
