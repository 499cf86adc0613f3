-- How the bots of every game weigh a move: they try it out on a copy of the game, and look at what it changes.
-- Nothing here or in those bots knows a definition by its name, or where it comes from.

local weighing = {}

---The luck under which every roll comes out in the middle.
weighing.MEDIAN = 0.5
---Equally likely lucks, for a move whose middle says too little.
weighing.LUCKS = { 1 / 12, 3 / 12, 5 / 12, 7 / 12, 9 / 12, 11 / 12 }

---@alias Tally table<string, number>

---Plays in imagination, and gives the tally. A failure there is a failure here.
---@param luck number
---@param play fun(...: any): Tally
---@param ... any
---@return Tally
local function tally(luck, play, ...)
  local chance, result = game:imagine(luck, play, ...)
  return chance and result or error(result, 0)
end

---What a move changes, on average over these lucks. `play` makes the move if it is given one, plays on, and returns a tally.
---@param lucks number[]
---@param play fun(move?: any, ...: any): Tally
---@param move any
---@param ... any more for `play`
---@return Tally change by how much each figure is higher with the move than without it, on the same dice
function weighing.change(lucks, play, move, ...)
  local change = {}
  for _, luck in ipairs(lucks) do
    local with, without = tally(luck, play, move, ...), tally(luck, play, nil, ...)
    for name, figure in pairs(with) do
      change[name] = (change[name] or 0) + (figure - without[name]) / #lucks
    end
  end
  return change
end

---What `fn` returns when it is imagined with median luck, or nil if it fails.
---@param fn function
---@param ... any
---@return any
function weighing.imagined(fn, ...)
  local chance, result = game:imagine(weighing.MEDIAN, fn, ...)
  return chance and result
end

---Goes through the turns of an imagined fight, until that round is over or the fight is.
---@param rounds integer
---@return fun(): any next who plays
function weighing.turns(rounds)
  return function()
    local actor = game:next_turn()
    return game.round <= rounds and actor or nil
  end
end

---The item for which `worth` is highest, the first of equals.
---@generic T
---@param items T[]
---@param worth fun(item: T): number
---@return T
function weighing.best(items, worth)
  local best, highest = nil, -math.huge
  for _, item in ipairs(items) do
    local value = worth(item)
    if value > highest then
      best, highest = item, value
    end
  end
  return best
end

return weighing
