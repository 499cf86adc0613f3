-- Finds what is wrong with an encounter's moves, at load time, on top of what the library finds in the rest.

local scene_faults = require "lib.scene_faults"

local NO_MOVES = { en = '"dilemma" needs "moves" to answer it with', fr = '"dilemma" a besoin de "moves" pour y répondre' }

---@param place string
---@param move any
---@param seen table<any, boolean>
---@return Text?
local function fault_of(place, move, seen)
  if type(move) ~= "table" or move.id == nil then
    return nil -- the library has said so
  elseif type(move.check) ~= "table" then
    return {
      en = place .. ": a move needs a check, such as check = { fast = true }, or check = {} for a plain roll",
      fr = place .. " : une manœuvre a besoin d’un jet, comme check = { fast = true }, ou check = {} pour un jet simple",
    }
  elseif seen[move.id] then
    return {
      en = ('%s: another move has the id "%s"'):format(place, tostring(move.id)),
      fr = ("%s : une autre manœuvre a l’identifiant « %s »"):format(place, tostring(move.id)),
    }
  end
  seen[move.id] = true
end

---@param scene Definition
---@return Text[] faults
return function(scene)
  local faults, seen = scene_faults(scene, { "moves" }, { "prize" }), {}
  if not scene.moves then
    faults[#faults + 1] = scene.dilemma and NO_MOVES or nil
    return faults
  end
  for index, move in ipairs(type(scene.moves) == "table" and scene.moves or {}) do
    faults[#faults + 1] = fault_of("moves[" .. index .. "]", move, seen)
  end
  return faults
end
