---Declares one of a game's numbers, as an option that only `/option all` lists.
---@param id string
---@param default integer
---@param text Text
---@param min integer? 0 unless given
return function(id, default, text, min)
  option(id) { type = "integer", default = default, min = min or 0, max = 10000, text = text, hidden = true }
end
