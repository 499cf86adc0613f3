-- The words that a person adds to a scene's check, as in "wade mod=2 luck".

local extras = {}

local NO_ROLL = {
  en = "That choice has no roll, so nothing can be added to it.",
  fr = "Ce choix ne demande aucun jet : on ne peut rien y ajouter.",
}
local BAD_MOD = { en = "mod is a whole number from −100 to 100, as in mod=2.", fr = "mod est un entier de −100 à 100, comme mod=2." }

---Asks as `game:ask` does, and keeps what is added to the answer for the scene's next check.
---@param who Creature|"gm"
---@param prompt Text
---@param options any[]
---@param details table
---@param is_rolled (fun(answer: any): boolean)? whether an answer leads to a check; all do unless given
---@return any
function extras.ask(who, prompt, options, details, is_rolled)
  local scenes = game:definition("rule", "scenes")
  details.extras = scenes.check_extras or nil
  local answer, added = game:ask(who, prompt, options, details)
  if added and is_rolled and not is_rolled(answer) then
    game:refuse(NO_ROLL)
  end
  local fault = added and scenes.forbid_extras and scenes.forbid_extras(added)
  if fault then
    game:refuse(fault)
  end
  for name, value in pairs(added or {}) do
    game.encounter.added[name] = value
  end
  return answer
end

---What was added for this check, once.
---@param scene encounter
---@return table?
function extras.take(scene)
  local added
  for name, value in pairs(scene.added) do
    added = added or {}
    added[name] = value
  end
  if added then
    scene.added = {}
  end
  return added
end

---What goes for all who roll: a figure does, but a bare word such as `luck` is spent by the first.
---@param added table?
---@return table?
function extras.shared(added)
  local kept
  for name, value in pairs(added or {}) do
    if value ~= true then
      kept = kept or {}
      kept[name] = value
    end
  end
  return kept
end

---The `mod` that was added, or 0.
---@param added table?
---@return integer
function extras.mod(added)
  local mod = added and added.mod or 0
  if type(mod) ~= "number" or math.abs(mod) > 100 then
    game:refuse(BAD_MOD)
  end
  return mod
end

return extras
