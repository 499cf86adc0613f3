-- The party's default bot: what it does on its turn, and how it answers questions.

local battle = require "bots.battle"
local camp = require "bots.camp"
local creature_turn = require "bots.machine"
local rolls = require "rolls"
local terms = require "terms"
local trials = require "bots.trials"

local DEFENCES = { "block", "dodge", "parry" }
-- A defence whose characteristic is this far under the best goal so far is not worked out, unless it is for a person.
local MOST_HELP = 6
local NONE = {}

local answers = {}

function answers.defence(hero, question)
  local best, best_goal = nil, -math.huge
  local expert = not hero.had_sure_defence and hero:owned("expertise")[1]
  for _, defence in ipairs(expert and DEFENCES or NONE) do
    if rolls.mastery(hero, defence) then
      return defence
    end
  end
  local strength, movement, dexterity = hero.strength, hero.movement, hero.dexterity
  local first = strength >= movement and strength >= dexterity and 0 or movement >= dexterity and 1 or 2
  for index = first, first + 2 do
    local defence = DEFENCES[index % 3 + 1]
    local characteristic = terms.DEFENCES[defence]
    if hero:get(characteristic) + MOST_HELP > best_goal or not game.detailed or game:is_manual(hero) then
      local goal = rolls.assess(hero, defence, characteristic, question.about).goal
      if goal > best_goal then
        best, best_goal = defence, goal
      end
    end
  end
  return best
end

function answers.mastery()
  return "sure"
end

function answers.approach(_, question)
  return question.about >= 0.4 and "sneak" or "fight"
end

function answers.leave(hero, question)
  return camp.least_wanted(hero, question.options)
end

---@param expertise Definition
---@return boolean defends
---@return number? strongest the damage and healing of the best spell that it covers, if it covers any
local function reach_of(expertise)
  local defends, strongest = false, nil
  for _, defence in ipairs(DEFENCES) do
    defends = defends or rolls.covers(expertise, defence)
  end
  for _, spell in ipairs(game:definitions("spell")) do
    if rolls.covers(expertise, "cast", spell) then
      strongest = math.max(strongest or -math.huge, spell.damage + spell.heals)
    end
  end
  return defends, strongest
end

---The expertise that covers a weapon that he is good with, or else anything that he can heal or defend with.
function answers.expertise(hero, question)
  local best, best_value, weapons = nil, -1, hero:owned("weapon")
  for _, expertise in ipairs(question.options) do
    local value = 0
    for _, weapon in ipairs(weapons) do
      if weapon.damage > 0 and rolls.covers(expertise, "attack", weapon) then
        value = math.max(value, weapon.damage + hero:maximum(weapon.ranged and "dexterity" or "strength") / 5)
      end
    end
    local defends, strongest_spell = game:rehearse(reach_of, expertise)
    value = math.max(value, defends and 3 or 0, tonumber(strongest_spell) and hero:maximum("mental") / 2 + strongest_spell / 10 or 0)
    if value > best_value then
      best, best_value = expertise, value
    end
  end
  return best
end

---Any that does no harm, so that a simulation plays them all.
function answers.signature(_, question)
  local sound = {}
  for _, feat in ipairs(question.options) do
    sound[#sound + 1] = not trials.is_harmful(feat) and feat or nil
  end
  return sound[1] and game:pick(sound)
end

bot "tactician" {
  name = { en = "Tactician", fr = "Tacticien" },
  text = {
    en = "Weighs each attack, spell and item, takes its best defence, and heals and shops between fights.",
    fr = "Pèse chaque attaque, sort et objet, choisit sa meilleure défense, soigne et fait ses achats entre les combats.",
  },
  act = function(actor)
    if not game.fighting then
      return camp.act()
    end
    return (actor.kind == "hero" and battle or creature_turn)(actor)
  end,
  answer = function(who, question)
    local answer = answers[question.topic or ""]
    return answer and answer(who, question)
  end,
}
