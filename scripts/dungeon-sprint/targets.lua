-- Whom a spell, a consumable or a signature is for, as its `target` field says.

local targets = {}

local WHOM = { en = "On whom?", fr = "Sur qui ?" }
local STATE = { en = "{1}, level {2}", fr = "{1}, niveau {2}" }
local HEALTH = { en = "{hp}/{max_hp} HP", fr = "{hp}/{max_hp} PV" }
local WITH_ODDS = { en = "{1}; {2}", fr = "{1} ; {2}" }
local NOT_NEAREST = { en = "{1} strikes the nearest foe, and {2} is nearer.", fr = "{1} frappe l’ennemi le plus proche : ici, {2}." }
local NO_FOE = { en = "{1} needs a foe.", fr = "{1} : il faut un ennemi." }

---@param user Creature
---@return Creature? foe the first of equals
function targets.nearest(user)
  local nearest
  for _, foe in ipairs(user:enemies()) do
    if not nearest or foe.distance < nearest.distance then
      nearest = foe
    end
  end
  return nearest
end

---Whom the user can name: a friend can be a hero who is down.
---@param user Creature
---@param power spell|consumable|signature
---@return Creature[]? choices nothing if it takes no target
function targets.choices(user, power)
  if power.target == "foe" or power.target == "nearest" then
    return user:enemies()
  elseif power.target ~= "friend" then
    return nil
  end
  local friends = user:friends()
  for _, member in ipairs(game:creatures(user.side)) do
    if member.down and member.kind == "hero" and not member.benched then
      friends[#friends + 1] = member
    end
  end
  return friends
end

---The parameter that names the target of whatever `power_of(actor, args)` returns.
---@param power_of fun(actor: Creature, args: table): (spell|consumable|signature)
---@param odds_of (fun(actor: Creature, target: Creature, args: table): Text)? for a power that takes a roll
---@return table
function targets.param(power_of, odds_of)
  return {
    "choice", WHOM, name = "cible",
    -- One of several nearest foes may be named, but is never asked for.
    guided = function(actor, args) return power_of(actor, args).target ~= "nearest" end,
    choices = function(actor, args) return targets.choices(actor, power_of(actor, args)) end,
    optional = function(actor, args) return power_of(actor, args).target ~= "foe" end,
    default = function(actor, args) return power_of(actor, args).target == "friend" and actor or nil end,
    check = function(actor, target, args)
      local power = power_of(actor, args)
      local nearest = power.target == "nearest" and targets.nearest(actor)
      return nearest and nearest.distance < target.distance and game:text(NOT_NEAREST, power, nearest) or nil
    end,
    describe = function(actor, target, args)
      local state = game:text(STATE, game:health_text(target, HEALTH, target), target.level)
      return odds_of and game:text(WITH_ODDS, state, odds_of(actor, target, args)) or state
    end,
  }
end

---@param user Creature
---@param power spell|consumable|signature
---@return Text?
function targets.forbid(user, power)
  local target = power.target
  return target ~= "friend" and target ~= "self" and #user:enemies() == 0 and game:text(NO_FOE, power) or nil
end

---The target, asked for if it must be. For all foes it is the strongest, whom the roll is against.
---@param user Creature
---@param power spell|consumable|signature
---@param named Creature?
---@return Creature
function targets.resolve(user, power, named)
  local target = power.target
  if named or target == "friend" or target == "self" then
    return named or user
  elseif target == "nearest" then
    return targets.nearest(user)
  end
  local foes = user:enemies()
  if target == "foe" and #foes > 1 then
    return game:ask(user, WHOM, foes, { topic = "target", about = power })
  end
  local strongest = foes[1]
  for _, foe in ipairs(foes) do
    if foe.level > strongest.level then
      strongest = foe
    end
  end
  return strongest
end

---Whom a power is aimed at once its questions are answered: any foe, or the one that `resolve` gives.
---@param user Creature
---@param power spell
---@return Creature[]
function targets.possible(user, power)
  return power.target == "foe" and user:enemies() or { targets.resolve(user, power) }
end

---@param user Creature
---@param power spell|consumable
---@param target Creature
---@return Creature[]
function targets.affected(user, power, target)
  return power.target == "foes" and user:enemies() or { target }
end

return targets
