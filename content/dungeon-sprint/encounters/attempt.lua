---Makes a check one that a single hero tries, picked by the party with the chances in view.
---@param outcome table
---@return table
return function(outcome)
  local check = outcome.check
  outcome.who = function() return game:volunteer(check) end
  return outcome
end
