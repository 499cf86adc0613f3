-- Types of foe. They are not declared: a type exists as soon as a foe has it.

local types = {}

---@param type string
---@return Text
function types.name(type)
  local namesake = game:definition("foe", type)
  return namesake and namesake.name or type
end

---Every type, as the options of a question.
---@return table[]
function types.options()
  local seen, options = {}, {}
  for _, foe in ipairs(game:definitions("foe")) do
    if not seen[foe.type] and not foe.hidden then
      seen[foe.type] = true
      options[#options + 1] = { id = foe.type, name = game:type_name(foe.type) }
    end
  end
  return options
end

return types
