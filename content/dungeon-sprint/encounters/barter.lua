---Makes an option cost consumables, and offers it only to a party that has them.
---@param count integer
---@param outcome table
---@return table
return function(count, outcome)
  outcome.when = function() return #game:supplies() >= count end
  outcome.run = function() game:give_up_supplies(count) end
  return outcome
end
