-- The automatic GM, and a dwarf who thinks before he swings.

local dilemmas = require "dilemmas"
local display = require "display"
local fighting = require "fighting"
local healing = require "healing"
local kit = require "kit"
local moves = require "moves"
local scenes = require "scenes"
local weighing = require "lib.weighing"

-- What a consequence of his own choosing costs on average, in HP.
local USUAL_BOTHER = 1.5
-- After this many rounds he only attacks, so that a harmless verb cannot drag a fight out.
local PATIENCE = 12
-- A foe with this many HP will still stand when his friends have had their turns.
local LASTING_HP = 8
local PLAIN_VERBS = { attack = true, other_weapon = true, defend = true, flee = true, stunt = true, try = true, wait = true }

---The damage that a dwarf can expect from a foe's blow, counted double if it could be his last.
---@param dwarf dwarf
---@param foe foe
---@return number
local function danger(dwarf, foe)
  local damage, protection = game:odds(fighting.damage_of(foe), foe), display.protection(dwarf, foe)
  return math.max(0, damage.Mean - protection) * (damage.Max - protection >= dwarf.hp and 2 or 1)
end

---@param weapon Definition?
---@param dwarf dwarf
---@param foe foe
---@return Tally
local function land(weapon, dwarf, foe)
  if weapon then
    fighting.land(dwarf, foe, weapon)
  end
  local lead = -foe.hp
  for _, friend in ipairs(game:creatures(dwarf.side)) do
    lead = lead + friend.hp
  end
  return { lead = lead }
end

---What a hit gains on average. A weapon with code of its own is tried out.
---@param dwarf dwarf
---@param foe foe
---@param weapon Definition
---@return number
local function mean_blow(dwarf, foe, weapon)
  local owned = dwarf:owns(weapon)
  if owned and owned:get("on_lands") then
    local change = weighing.imagined(weighing.change, weighing.LUCKS, land, weapon, dwarf, foe)
    if change then
      return change.lead
    end
  end
  return game:odds(kit.damage(dwarf, weapon), dwarf).Mean - foe:armor_worn()
end

---How much of the work an attack gets done for what it risks.
---@param dwarf dwarf
---@param foe foe
---@param weapon Definition
---@return number
local function attack_worth(dwarf, foe, weapon)
  local hit, clean = moves.chances(fighting.attack_bonus(dwarf, foe, weapon))
  local damage = math.max(0.5, mean_blow(dwarf, foe, weapon))
  return hit * math.min(damage, foe.hp + 1) / (1 + (1 - hit) * danger(dwarf, foe) + (hit - clean) * USUAL_BOTHER)
end

---@param dwarf dwarf
---@param foes foe[]
---@return table args
local function best_attack(dwarf, foes)
  local best, highest = {}, -1
  for _, weapon in ipairs(dwarf:weapons()) do
    for _, foe in ipairs(foes) do
      local worth = attack_worth(dwarf, foe, weapon)
      if worth > highest then
        best.foe, best.weapon, highest = foe, weapon, worth
      end
    end
  end
  return best
end

---@generic T
---@param items T[]
---@param cost fun(item: T): number
---@return T
local function cheapest(items, cost)
  return weighing.best(items, function(item) return -cost(item) end)
end

---Weighs the usual attack against the verbs that he does not know, by playing each ahead.
---@param dwarf dwarf
---@param attack table
---@return string, table?
local function try_out(dwarf, attack)
  local candidates = {}
  for _, verb in ipairs(game:verbs(dwarf)) do
    candidates[#candidates + 1] = not PLAIN_VERBS[verb] and { verb, {} } or nil
  end
  if #candidates == 0 or game.round > PATIENCE then
    return "attack", attack
  end
  table.insert(candidates, 1, { "attack", attack })
  local best = cheapest(candidates, function(candidate) return -(game:foresee(dwarf, candidate[1], candidate[2]) or -math.huge) end)
  return best[1], best[2]
end

---@param dwarf dwarf
---@param foe foe
---@return boolean
local function could_fell(dwarf, foe)
  for _, weapon in ipairs(dwarf:weapons()) do
    if mean_blow(dwarf, foe, weapon) >= foe.hp then
      return true
    end
  end
  return false
end

---A foe that will last, and that he is better at drawing out for the others than at hitting.
---@param dwarf dwarf
---@param foes foe[]
---@return foe?
local function worth_opening(dwarf, foes)
  for _, foe in ipairs(#dwarf:friends() > 1 and foes or {}) do
    if foe.hp >= LASTING_HP and not foe:bears("effect:wide_open")
      and fighting.defence_bonus(dwarf, foe) > math.max(0, fighting.attack_bonus(dwarf, foe)) and not could_fell(dwarf, foe) then
      return foe
    end
  end
end

---@param dwarf dwarf
---@return string?, table?
local function fight(dwarf)
  local foes = dwarf:enemies()
  if #foes == 0 then
    return nil
  end
  local stunt = game:can(dwarf, "stunt") and scenes.offered(function(move) return scenes.bonus(dwarf, move.check) > 0 end)[1]
  local opened = game.round <= PATIENCE and worth_opening(dwarf, foes)
  if stunt then
    return "stunt", { move = stunt.id }
  elseif opened then
    return "defend", { foe = opened }
  elseif dwarf:why_no_attack() then
    return "wait"
  end
  for _, perk in ipairs(dwarf:owned("perk")) do
    if perk.tactic then
      local verb, args = perk:tactic()
      if verb and game:can(dwarf, verb, args) then
        return verb, args
      end
    end
  end
  return try_out(dwarf, best_attack(dwarf, foes))
end

---@param dwarf dwarf?
---@return string?
local function calm(dwarf)
  for _, verb in ipairs { "ready", "begin" } do
    if game:can(dwarf, verb) then
      return verb
    end
  end
  if game.encounter.beer_price then
    return #healing.steady() > 0 and "round" or "onward"
  end
  return #healing.thirsty() > 0 and "round" or "onward"
end

---@param dwarf dwarf
---@return string?, table?
local function act(dwarf)
  if game.fighting then
    return fight(dwarf)
  end
  return calm(dwarf)
end

local answers = {}

function answers.consequence(dwarf, question)
  if not dwarf then
    return nil
  end
  local foe, fight_is_over = question.about, #dwarf:enemies() == 0
  return cheapest(question.options, function(consequence)
    if consequence.strikes then
      return consequence.gm_favorite and foe and danger(dwarf, foe) or consequence.bother
    end
    return fight_is_over and -1 or consequence.bother
  end)
end

function answers.dilemma(_, question)
  return cheapest(question.options, function(way)
    local move = scenes.move(way.id)
    return move and -select(2, scenes.best_for(move.check)) or math.huge
  end)
end

function answers.volunteer(_, question)
  local check = dilemmas.check_of(question.about)
  return cheapest(question.options, function(one) return -scenes.bonus(one.value, check) - one.value.hp / 100 end)
end

function answers.beer()
  return game.encounter.beer_price and "push_on" or "pass_out"
end

bot "tactician" {
  text = {
    en = "Strikes where the odds are best, and picks the mildest consequence.",
    fr = "Frappe là où les chances sont les meilleures, et choisit la conséquence la plus douce.",
  },
  act = act,
  answer = function(dwarf, question)
    local answer = answers[question.topic or ""]
    return answer and answer(dwarf, question)
  end,
}

bot "machine" {
  text = {
    en = "The automatic GM: on a miss, the foe hits back, and something else goes wrong.",
    fr = "Le MJ automatique : sur un raté, l’ennemi riposte, et autre chose tourne mal.",
  },
  act = act,
  answer = function(_, question)
    for _, consequence in ipairs(question.topic == "consequence" and question.options or {}) do
      if consequence.gm_favorite then
        return consequence
      end
    end
  end,
}
