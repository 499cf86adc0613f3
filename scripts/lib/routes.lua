-- Campaigns: a hub leads the party from scene to scene along its route.

local routes = {}

local TO_BE_DRAWN = { en = "drawn as the party gets there", fr = "tiré au sort le moment venu" }
local ONE_OF = { en = "one of: {1}", fr = "au hasard : {1}" }

---The ids that a stage of a listed route can lead to.
---@param stage any
---@return string[]
local function ids_at(stage)
  return type(stage) == "string" and { stage } or type(stage) == "table" and stage or {}
end

---@param stage any
---@return table
local function stop_for(stage)
  if type(stage) == "string" then
    return { id = stage }
  end
  local names = {}
  for _, id in ipairs(ids_at(stage)) do
    names[#names + 1] = game:definition("encounter", id)
  end
  return { name = names[1] and game:text(ONE_OF, names) or TO_BE_DRAWN }
end

---The stages as a list: the route itself, or what a route that is a function says of them.
---@param hub encounter
---@return any[]
local function stages_of(hub)
  return hub.stages and hub.stages(hub) or type(hub.route) ~= "function" and hub.route or {}
end

---@param hub encounter
---@return table[]?
local function outline(hub)
  if not hub.route then
    return nil
  end
  local stages, stops, last = stages_of(hub), {}, #hub.visited
  local function add(stop, state)
    stop.state, stops[#stops + 1] = state, stop
  end
  local reached = 0
  for index, id in ipairs(hub.visited) do
    local stage = hub.visited_at[index - last + #hub.visited_at] or reached + 1
    for skipped = reached + 1, math.min(stage - 1, #stages) do
      add(stop_for(stages[skipped]), "skipped")
    end
    reached = stage
    local is_here = game.encounter.definition.id == id and not hub.due
    add({ id = id }, index < last and "played" or hub.due and "next" or is_here and "here" or "played")
  end
  for stage = reached + 1, #stages do
    add(stop_for(stages[stage]), last == 0 and stage == 1 and "next" or nil)
  end
  if not stages[1] and not game.over then
    add(stop_for(nil), last == 0 and "next" or nil)
  end
  return stops
end

patch.kind "encounter" {
  fields = {
    route = { "any", "For a hub: the scenes of its campaign, as a list or a function.", default = false, hidden = true },
    stage = { "integer", "For a hub: the number of the scene being played; 0 while the party gathers.", default = 0, min = 0 },
    visited = { "list", "For a hub: the scenes that its route has led to.", of = "string", hidden = true },
    visited_at = { "list", "For a hub: the stage of each of the latest of those.", of = "integer", hidden = true },
    due = { "boolean", "For a hub: whether the last of those has yet to begin.", hidden = true },
    stages = { "function", "For a hub whose route is a function: returns the scenes that each stage can be, for /route and /encounter.",
      signature = "fun(hub: encounter): string[][]" },
    outline = { "function", "For a hub: returns its stages for /route, each with an `id` or a `name`, and a `state`.",
      signature = "fun(self: encounter): table[]?", default = outline },
  },
}

---One of several scenes, new to the party if any is.
---@param hub encounter
---@param ids string[]
---@return string
local function pick_scene(hub, ids)
  local seen, fresh, kept = {}, {}, {}
  for _, id in ipairs(hub.visited) do
    seen[id] = true
  end
  for _, id in ipairs(ids) do
    if not game:was_removed("encounter", id) then
      kept[#kept + 1] = id
      fresh[#fresh + 1] = not seen[id] and id or nil
    end
  end
  return game:pick(#fresh > 0 and fresh or kept, "route")
end

---@param hub encounter
---@param id string
local function note_visit(hub, id)
  hub.visited[#hub.visited + 1] = id
  hub.visited_at[#hub.visited_at + 1] = hub.stage
  hub.due = true
end

---Goes on to the next scene of a campaign, which is won when there is none.
---@param hub encounter
---@param outcome string? how the last scene ended
function routes.advance(hub, outcome)
  -- The GM has slipped a scene in ahead of it.
  if hub.due and game:definition("encounter", hub.visited[#hub.visited] or "") then
    return game:go(hub.visited[#hub.visited])
  end
  hub.stage = hub.stage + 1
  local scene, fields = hub.route, nil
  if type(scene) ~= "function" then
    scene = scene[hub.stage]
  end
  if type(scene) == "function" then
    scene, fields = scene(hub, outcome)
  end
  if not scene then
    return game:finish("won")
  end
  local id = type(scene) == "string" and scene or pick_scene(hub, scene)
  if not id or game:was_removed("encounter", id) then
    return routes.advance(hub, outcome)
  end
  note_visit(hub, id)
  game:go(id, fields)
end

---Goes on from a hub where the GM has cut in between two scenes, when the next stage may have been counted already.
---@param hub encounter
function routes.resume(hub)
  hub.stage = hub.visited_at[#hub.visited_at] or #hub.visited
  routes.advance(hub)
end

---The stage that has a scene: the nearest from this one on, or else the latest before it.
---@param hub encounter
---@param id string
---@return integer?
local function stage_with(hub, id)
  local found
  for index, stage in ipairs(stages_of(hub)) do
    for _, other in ipairs(ids_at(stage)) do
      if other == id and (not found or found < hub.stage) then
        found = index
      end
    end
  end
  return found
end

rule "campaigns" {
  name = { en = "Campaigns", fr = "Campagnes" },
  text = { en = "Leads the party along the route of a hub.", fr = "Mène le groupe d’une scène à l’autre." },
  hidden = true,
  on_skip = function(_, skip)
    local hub = game.hub
    local stage = hub and hub.route and stage_with(hub, skip.to)
    if stage then
      if hub.due then
        table.remove(hub.visited)
        table.remove(hub.visited_at)
      end
      hub.stage = stage
      note_visit(hub, skip.to)
    end
  end,
  on_start = {
    phase = "first",
    run = function()
      local hub = game.hub
      if hub and hub.due and hub.visited[#hub.visited] == game.encounter.definition.id then
        hub.due = false
      end
    end,
  },
  on_return = {
    phase = "last",
    run = function(_, back)
      local hub = game.hub
      if hub.stage == 0 then
        return
      elseif back.outcome == "lost" then
        game:finish("lost")
      else
        routes.advance(hub, back.outcome)
      end
    end,
  },
}

return routes
