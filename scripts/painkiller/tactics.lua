-- The bots, and the score that hints look ahead to.

local capsules = require "capsule"
local Outlook = require "outlook"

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

---The unknown capsule that does best when played ahead, if it beats the known ones.
---@param actor character
---@param known table<boolean, capsule> the best that is offensive and the best that is not, which exposes mere stalling
---@param unknown capsule[]
---@param odds Outlook
---@return capsule?
local function try_out(actor, known, unknown, odds)
  local function foresee(capsule) return game:foresee(actor, capsule.id) or -math.huge end
  local best, best_score = nil, -math.huge
  for _, capsule in pairs(known) do
    best_score = math.max(best_score, foresee(capsule))
  end
  -- A short look ahead misses most of what a lasting capsule does, so one that works once gets the benefit of the doubt.
  local doubt = odds.turns > 2 and WIN / odds.turns or 0
  for _, capsule in ipairs(unknown) do
    local score = foresee(capsule) + (capsule.once and doubt or 0)
    if score > best_score then
      best, best_score = capsule, score
    end
  end
  return best
end

---@param actor character
---@return string?
local function choose_capsule(actor)
  local odds, patient = Outlook.new(actor, actor:opponent()), game.round <= PATIENCE
  local known, worths, unknown = {}, { [true] = -math.huge, [false] = -math.huge }, {}
  for _, capsule in ipairs(actor:owned("capsule")) do
    local offensive = capsule.offensive
    if (patient or offensive) and not capsules.forbid(actor, capsule) then
      if not capsules.has_own(capsule, "worth") then
        unknown[#unknown + 1] = capsule
      else
        local worth = capsule:worth(odds)
        if worth > worths[offensive] then
          known[offensive], worths[offensive] = capsule, worth
        end
      end
    end
  end
  local best = #unknown > 0 and try_out(actor, known, unknown, odds) or known[worths[true] >= worths[false]]
  return best and best.id
end

---How good a capsule is to keep. One that does not say is judged by the fight just won: was it used most turns, or was the win quick?
---@param player character
---@param capsule capsule
---@return integer
local function keep_value(player, capsule)
  if capsule.keep then
    return capsule.keep
  end
  local foe = player:opponent()
  local quick = foe and game.round <= foe.max_hp / (player.strength * (player:faces() + 1) / 2) * 0.6
  local proved = capsule.plays > 0 and (quick or not capsule.once and capsule.plays * 2 >= game.round)
  return proved and STRENGTH_KEEP + 1 or 0
end

---@param player character
---@param drawn capsule?
---@return string
local function choose_reward(player, drawn)
  local health = player.hp / player.max_hp
  local keep = drawn and keep_value(player, drawn) or 0
  if health < 0.3 or health < 0.55 and keep < 9 then
    return "heal"
  end
  return keep > STRENGTH_KEEP and "keep" or "strength"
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
