-- The forecast in words, for the menu and the status.

local forecast = require "forecast"

local warnings = {}

local DEADLY = { en = "{1} can kill you with one blow!", fr = "{1} peut vous tuer d’un seul coup !" }
local MAY_DIE = { en = "Then {1}% to die: {2}, up to {3}.", fr = "Puis {1} % de mourir : {2}, jusqu’à {3}." }
local MAY_JUST_DIE = { en = "Then {1}% to die.", fr = "Puis {1} % de mourir." }
local MAY_DIE_IN_A_CROWD = { en = "Then you could die: up to {3}.", fr = "Puis risque de mort : jusqu’à {3}." }
local MAY_HURT = { en = "Then you may lose {3} ({2}).", fr = "Puis vous risquez {3} PV ({2})." }
local LAST_TURN = { en = "{1} will kill you after this turn!", fr = "{1} vous tuera après ce tour !" }
local TURNS_LEFT = { en = "{1} will kill you in {2} turns.", fr = "{1} vous tuera dans {2} tours." }

-- A blow that cannot kill is told of from this share of the player's HP.
local HEAVY = 0.6
-- How many turns ahead a slow death is told of.
local HORIZON = 6

---What could follow a capsule, if it is grave.
---@param user character
---@param capsule capsule
---@return Text?
function warnings.after(user, capsule)
  local peril = user.side ~= "foes" and forecast.after(capsule)
  if not peril then
    return nil
  end
  local line
  if peril.death > 0 and #user:enemies() > 1 then
    line = MAY_DIE_IN_A_CROWD -- the forecast follows the choices of one foe only
  elseif peril.death > 0 then
    line = peril.culprit and MAY_DIE or MAY_JUST_DIE
  elseif peril.culprit and peril.harm >= user.hp * HEAVY then
    line = MAY_HURT
  end
  return line and game:text(line, math.max(1, math.floor(peril.death * 100 + 0.5)), peril.culprit or "", peril.harm)
end

---The warning under a fighter in the status.
---@param fighter character
---@return Text?
function warnings.about(fighter)
  if not game.fighting or fighter.down then
    return nil
  elseif fighter.side == "foes" then
    return fighter:can_kill() and game:text(DEADLY, fighter) or nil
  end
  local turns, culprit = forecast.doom(fighter, HORIZON)
  return culprit and game:text(turns == 1 and LAST_TURN or TURNS_LEFT, culprit, turns)
end

return warnings
