-- A finished game's score, for the ruleset's `points`.

local WEIGHTS = { gentle = 0.5, hard = 1.5 }

---Adds the party's gold, if the game has any, to the host's count, and weighs the whole by the challenge.
---@param usual integer
---@return number
return function(usual)
  return (usual + (game:get("gold") or 0)) * (WEIGHTS[game:get("challenge")] or 1)
end
