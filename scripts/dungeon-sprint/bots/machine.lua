-- Plays the foes, and answers for the automatic GM.

local strikes = require "strikes"

---A foe turns on the weaker of two enemies picked at random; an ally finishes the weakest foe.
---@param actor Creature
---@return Creature?
local function victim(actor)
  local enemies = actor:enemies()
  if actor.side == "foes" then
    local one, other = enemies[1] and game:pick(enemies), enemies[1] and game:pick(enemies)
    return one and (one.hp <= other.hp and one or other)
  end
  local best
  for _, foe in ipairs(enemies) do
    if not best or foe.hp + 10 * foe.distance < best.hp + 10 * best.distance then
      best = foe
    end
  end
  return best
end

---@param actor monster
---@return string verb
---@return table? args
local function act(actor)
  local target = victim(actor)
  if not target then
    return "pass"
  elseif strikes.distance(actor, target) > 0 and not actor:get("ranged") then
    return "advance", { target = target }
  end
  local args = { target = target }
  if actor:get("special") and actor.cooldown == 0 and game:can(actor, "special", args) then
    return "special", args
  end
  return "attack", args
end

bot "machine" {
  name = { en = "Machine", fr = "Machine" },
  text = {
    en = "Closes in, uses its special move when it can, and attacks.",
    fr = "S’approche, place son coup spécial dès que possible, attaque.",
  },
  act = act,
}

return act
