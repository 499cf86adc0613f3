-- Gaining a level: the first brings an expertise, the second a signature.

local inventory = require "inventory"

local progression = {}

local REWARDS = { "expertise", "signature" }
local PROMPTS = {
  expertise = { en = "Which expertise does {1} gain?", fr = "Quelle expertise pour {1} ?" },
  signature = { en = "Which signature does {1} gain?", fr = "Quelle signature pour {1} ?" },
}
local RISES = { en = "{1} reaches level {2}.", fr = "{1} atteint le niveau {2}." }
local LEARNS = { en = "{1} gains: {2}.", fr = "{1} gagne : {2}." }

---@param hero hero
---@param kind_id string
---@return Definition[]
local function on_offer(hero, kind_id)
  local found = {}
  for _, definition in ipairs(game:definitions(kind_id)) do
    local needs_gm = kind_id == "signature" and definition.narrated
    if not definition.hidden and not inventory.forbid(hero, definition) and (not needs_gm or game:is_manual("gm")) then
      found[#found + 1] = definition
    end
  end
  return found
end

---@param hero hero
---@param kind_id string
local function learn(hero, kind_id)
  local options = on_offer(hero, kind_id)
  while options[1] do
    local picked = game:ask(hero, game:text(PROMPTS[kind_id], hero), options, { topic = kind_id })
    local thing = inventory.add(hero, picked)
    if not (kind_id == "signature" and thing.learn and thing.learn(thing, hero) == false) then
      return game:say(LEARNS, hero, thing)
    end
    thing:remove()
  end
end

---@param hero hero
function progression.level_up(hero)
  hero.level = hero.level + 1
  hero.levels_gained = hero.levels_gained + 1
  game:say(RISES, hero, hero.level)
  local kind_id = REWARDS[hero.levels_gained]
  if kind_id == "expertise" or kind_id and not hero:owned(kind_id)[1] then
    learn(hero, kind_id)
  end
end

return progression
