-- The bots, and the score that hints look ahead to.

local capsules = require "capsule"
local Outlook = require "outlook"
local worth = require "worth"

-- Past this round the tactician only attacks, so that no clever defence drags a fight on for ever.
local PATIENCE = 60
local STRENGTH_KEEP = 5
local WIN = 100

local tactics = {}

---@return number
function tactics.score()
  local score = 0
  for _, fighter in ipairs(game:creatures()) do
    if fighter.side == "foes" then
      score = score - (fighter.down and 0 or WIN / 4 + WIN / 2 * (fighter.hp + fighter.shield) / fighter.max_hp)
    elseif fighter.down then
      score = score - 5 * WIN
    else
      score = score + WIN * (fighter.wins + (fighter.hp + fighter.shield / 2) / fighter.max_hp)
    end
  end
  return score
end

bot "machine" {
  text = {
    en = "The rulebook’s opponent: strikes when it can kill, and otherwise picks a capsule at random.",
    fr = "L’adversaire des règles : il frappe s’il peut tuer, et choisit sinon une capsule au hasard.",
  },
  act = function(actor)
    if actor:can_kill() then
      return actor:is_capsule_active("relieve") and "relieve" or actor:has_capsule("attack") and "attack" or nil
    end
  end,
}

bot "attack" {
  text = { en = "Only ever attacks, and takes strength as its reward.", fr = "Ne fait qu’attaquer, et prend la force en récompense." },
  act = function() return game.fighting and "attack" end,
  answer = function(_, question) return question.topic == "reward" and "strength" or nil end,
}

---@param actor character
---@return string?
local function choose_capsule(actor)
  local foe = actor:opponent()
  if not foe then
    return nil
  end
  local odds, patient = Outlook.new(actor, foe), game.round <= PATIENCE
  local best, highest, idle = nil, -math.huge, worth.idle(odds)
  for _, capsule in ipairs(actor:owned("capsule")) do
    if (patient or capsule.offensive) and not capsules.forbid(actor, capsule) then
      local value = worth.using(capsule, odds, idle, highest)
      if not value then
        game:foresee(actor, capsule.id, nil, true) -- raises the capsule's error, which would otherwise go unseen
      elseif value > highest then
        best, highest = capsule, value
      end
    end
  end
  return best and best.id
end

---@param player character
---@param drawn capsule?
---@return string
local function choose_reward(player, drawn)
  local health = player.hp / player.max_hp
  local keep = drawn and worth.keeping(drawn) or 0
  if health < 0.3 or health < 0.55 and keep < 9 then
    return "heal"
  end
  return keep > STRENGTH_KEEP and "keep" or worth.has_strength(player) and "hp" or "strength"
end

bot "tactician" {
  text = {
    en = "Weighs each capsule against the foe’s next blow, and keeps the best ones.",
    fr = "Pèse chaque capsule face au prochain coup adverse, et garde les meilleures.",
  },
  act = function(actor) return game.fighting and choose_capsule(actor) or nil end,
  answer = function(actor, question) return question.topic == "reward" and choose_reward(actor, question.about) or nil end,
}

return tactics
