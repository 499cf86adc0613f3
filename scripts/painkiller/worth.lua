-- What a capsule is worth to the tactician, in the user's HP, from what its trials show.

local Outlook = require "outlook"
local capsules = require "capsule"
local trials = require "trials"
local weighing = require "lib.weighing"

local min, max = math.min, math.max
local MEDIAN, LUCKS = weighing.MEDIAN, weighing.LUCKS
local SOON, LATE = trials.SOON, trials.LATE
local outcome = trials.outcome

-- What a point of HP or shield counts for, since much of it is healed or lost anyway.
local HEALTH = 0.5
-- And a point of pain, which Relieve turns into damage and healing.
local PAIN = 0.8
-- A shorter fight also gives the foe less time to shield and to build up its pain.
local HASTE = 1.5
-- Until this round, a foe that cannot move is left alone.
local LEISURE = 35
-- With the foe near its end, a little luck either way decides between a kill and a terrible Relieve.
local BAD_LUCK, OTHER_LUCKS = 0.1, { 0.33, 0.8 }
-- The share of his max HP that a die of strength, or its like, is worth for the rest of a run. He is slower to seek one than to keep one.
local LOST_DIE, GAINED_DIE = 0.4, 0.15

local worth = {}

---How good a position that `trials.outcome` describes is, against the present one.
---@param odds Outlook
---@param hp integer
---@param shield integer
---@param foe_hp integer
---@param foe_shield integer
---@param foe_pain integer
---@param safe boolean
---@param fled boolean
---@param held boolean
---@return number
local function standing(odds, hp, shield, foe_hp, foe_shield, foe_pain, safe, fled, held)
  if hp <= 0 or fled and not game.hub then
    return -odds.death
  end
  local cover = hp + shield - odds.room
  local value = cover * HEALTH
  if fled then
    return value - odds.user.max_hp / 2
  end
  local dealt = odds.foe_stock - foe_hp - foe_shield
  value = value + dealt * odds.rate
  if foe_hp <= 0 then
    return value + odds.turn + foe_shield * odds.rate
  elseif held and (cover > 0 or shield < odds.user.max_hp / 2) and game.round <= LEISURE then
    return value + (cover > 0 and 2 or 1) * odds.turn -- turns cost nothing, so there is time to build a shield
  elseif safe then
    return value
  end
  return value - odds:danger(foe_hp, foe_pain, cover)
end

---A figure that is `soon` after SOON turns and `late` after LATE, after that many.
---@param soon number
---@param late number
---@param turns number
---@return number
local function after(soon, late, turns)
  return turns <= SOON and soon * turns / SOON or soon + (late - soon) * (turns - SOON) / (LATE - SOON)
end

---@param odds Outlook
---@param idle number
---@param chance number?
---@param ... any
---@return number?
local function gain(odds, idle, chance, ...)
  return chance and chance * (standing(odds, ...) - idle)
end

---How the user stands if he does nothing.
---@param odds Outlook
---@return number
function worth.idle(odds)
  local user, foe = odds.user, odds.foe
  if user:attached()[1] or foe:attached()[1] then
    local value = gain(odds, 0, game:imagine(MEDIAN, outcome, nil, user, foe))
    if value then
      return value
    end
  end
  return -odds.menace
end

---@param capsule capsule
---@param odds Outlook
---@param idle number
---@param lucks number[]
---@param total number? of those tried so far
---@return number? total
local function add_trials(capsule, odds, idle, lucks, total)
  for _, luck in ipairs(lucks) do
    local one = total and gain(odds, idle, game:imagine(luck, outcome, capsule, odds.user, odds.foe))
    total = one and total + one
  end
  return total
end

---What a capsule gains by the time that the foe acts.
---@param capsule capsule
---@param odds Outlook
---@param idle number
---@param gamble boolean
---@return number?
local function at_once(capsule, odds, idle, gamble)
  if gamble then
    local total = add_trials(capsule, odds, idle, LUCKS, 0)
    return total and total / #LUCKS
  end
  local user, foe = odds.user, odds.foe
  local chance, hp, shield, foe_hp, foe_shield, foe_pain, safe, fled, held = game:imagine(MEDIAN, outcome, capsule, user, foe)
  local usual = gain(odds, idle, chance, hp, shield, foe_hp, foe_shield, foe_pain, safe, fled, held)
  if not usual or foe_hp > 0 and (safe or foe_hp > (odds.foe_stock - foe_hp - foe_shield) * 0.7) or not capsule.offensive then
    return usual
  end
  local unlucky = gain(odds, idle, game:imagine(BAD_LUCK, outcome, capsule, user, foe))
  if unlucky == usual then
    return usual
  end
  local total = add_trials(capsule, odds, idle, OTHER_LUCKS, unlucky)
  return total and (total + usual) / 4
end

---What a capsule gains in the turns that follow, from the figures of its sequel.
---@param odds Outlook
---@param dealt_soon number
---@param dealt_late number
---@param healed_soon number
---@param healed_late number
---@param spared number
---@param numbed number
---@return number
local function later_on(odds, dealt_soon, dealt_late, healed_soon, healed_late, spared, numbed)
  local user, turns = odds.user, max(0, min(odds.turns - 1, 2 * LATE))
  local value = spared * odds.theirs.mean * min(1, turns / 3) * HEALTH - PAIN * numbed * turns * odds.turn
  if dealt_late ~= 0 and turns > 0 then
    -- Harder blows shorten the fight, which leaves them fewer turns.
    local faster = max(-0.5, after(dealt_soon, dealt_late, turns) / turns)
    value = value + HASTE * turns * odds.turn * faster / (1 + faster)
  end
  if healed_late ~= 0 then
    value = value + HEALTH * min(user.max_hp * after(healed_soon, healed_late, turns), user.max_hp - user.hp + turns * odds.turn)
  end
  return value
end

---Whether the player has more strength than his wins would give. It calls the boss, whom he would meet unready.
---@param player character
---@return boolean
local function is_early(player)
  return player:base("strength") > player.definition.strength + player.wins * game.reward_dice
end

---Whether a reward of strength would be wasted on the player: he has enough, or a capsule that gives more.
---@param player character
---@return boolean
function worth.has_strength(player)
  for _, capsule in ipairs(player:owned("capsule")) do
    if (trials.sequel(capsule) or 0) > 0 and capsule ~= game.drawn then
      return true
    end
  end
  return is_early(player)
end

---What a change for good is worth in the fights to come.
---@param odds Outlook
---@param strength number
---@param growth number
---@return number
local function for_good(odds, strength, growth)
  if not game.hub or odds.foe:get("boss") then
    return 0
  end
  local dice = growth + (strength < 0 and strength or is_early(odds.user) and -strength or 0)
  return dice * (dice < 0 and LOST_DIE or GAINED_DIE) * odds.user.max_hp
end

---What using a capsule now gains over doing nothing.
---@param capsule capsule
---@param odds Outlook
---@param idle number
---@param bar number? a capsule that cannot be worth more is not tried, and is given a worth no higher than this
---@return number? worth nothing if it fails when tried
function worth.using(capsule, odds, idle, bar)
  if capsule.worth then
    return capsule:worth(odds)
  end
  local strength, growth, dealt_soon, dealt_late, healed_soon, healed_late, spared, numbed, gamble, cover = trials.sequel(capsule)
  local later = 0
  if strength and (dealt_late ~= 0 or healed_late ~= 0 or spared ~= 0 or numbed ~= 0) then
    later = later_on(odds, dealt_soon, dealt_late, healed_soon, healed_late, spared, numbed)
  end
  if strength and (strength ~= 0 or growth ~= 0) then
    later = later + for_good(odds, strength, growth)
  end
  if bar and cover then
    -- Protection does no more than add its cover and lift the threat, and a little cover lifts none of a mild one.
    local lifted = idle > 0 and math.huge or (cover == 0 or spared > 0 or -idle > odds.turn) and odds.turn - idle or 0
    if cover * max(odds.user.defense, odds.user.max_hp / 100) * HEALTH + lifted + later <= bar then
      return bar
    end
  end
  local value = at_once(capsule, odds, idle, gamble)
  return value and value + later
end

local KEEP_FOR_A_TURN = 2.5
-- Moments of a standard fight: its start, a foe behind a shield, and one at bay.
local MOMENTS = {
  { hp = 100, pain = 0, shield = 0 },
  { hp = 70, pain = 30, shield = 20 },
  { hp = 30, pain = 70, shield = 0 },
}

---@param moment table
---@param capsule capsule
---@param user character
---@param foe character
---@return number
local function edge_at(moment, capsule, user, foe)
  foe.max_hp, foe.strength = 100, 4
  foe.hp, foe.pain, foe.shield = moment.hp, moment.pain, moment.shield
  if capsules.forbid(user, capsule) then
    return 0
  end
  local odds = Outlook.new(user, foe)
  local idle, usual = worth.idle(odds), -math.huge
  for _, basic in ipairs(user.basics) do
    local other = user:owns(basic)
    if other and not capsules.forbid(user, other) then
      usual = max(usual, worth.using(other, odds, idle) or 0)
    end
  end
  return max(0, (worth.using(capsule, odds, idle) or 0) - usual) / odds.turn
end

---@param definition Definition
---@return number turns what owning it saves in a standard fight, in turns of that fight
local function edge(definition)
  local user, foe, capsule = trials.stage(definition)
  local total = 0
  for _, moment in ipairs(MOMENTS) do
    local saved = weighing.imagined(edge_at, moment, capsule, user, foe) or 0
    total = capsule.once and max(total, saved) or total + 2 * saved
  end
  return total
end

---How good a capsule is to keep, where a die of strength is 5.
---@param capsule capsule
---@return number
function worth.keeping(capsule)
  local hint = capsule.keep --[[@as number?]]
  return hint or KEEP_FOR_A_TURN * (tonumber((game:rehearse(edge, capsule.definition))) or 0)
end

return worth
