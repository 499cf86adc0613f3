-- What a spell, an item, a feat or a weapon does, found by using it in imagination against two foes of one sort, and playing on.

local rolls = require "rolls"
local spells = require "spells"
local strikes = require "strikes"
local targets = require "targets"
local terms = require "terms"
local weighing = require "lib.weighing"

local trials = {}

local ROUNDS, USUAL_BLOW, FOES_BLOW, PLENTY = 4, 5, 3, 500
local AVERAGE_HERO = { max_hp = 2 * PLENTY, hp = PLENTY, luck = 0, equipped = true, strength = 11, movement = 11, dexterity = 11 }
local FIGURES = { "now", "dealt", "spared", "splash", "spared_other", "healed", "shared", "edge", "toll" }
local DEFENCES = { "block", "dodge", "parry" } -- the hero tries each in turn
-- What a point of each of these is worth, in HP taken from the foes.
local MAX_HP_WORTH, POOL_WORTH, FULL_POOL_WORTH, GOLD_WORTH = 6, 1.5, 4, 0.1
local PURSE, COMPANIONS = 100, 3
local SURE_HIT = { mod = 20 }

---The HP that a blow would take, which are given back so that the trial can go on.
---@param target Creature
---@param amount integer
---@param source Creature
---@return integer
local function probe(target, amount, source)
  local hp = target.hp
  local lost = target:hurt(amount, source)
  target.hp = hp
  return lost
end

---@param foe monster
---@param hero hero
---@return number damage that the hero can expect from the foe's turn
local function foe_turn(foe, hero)
  if game.actions == 0 then
    return 0
  elseif foe.distance > 0 and not foe.ranged then
    foe.distance = foe.distance - 1
    return 0
  end
  local defence = DEFENCES[game.round % #DEFENCES + 1]
  local avoided = rolls.chance(rolls.assess(hero, defence, terms.DEFENCES[defence], foe))
  return (1 - avoided) * probe(hero, foe.damage * game.actions - hero.armor * (game.actions - 1), foe)
end

---@param fighter Creature
---@return number damage that he can expect to do in melee
local function party_turn(fighter)
  local foe = game.actions > 0 and targets.nearest(fighter)
  if not foe then
    return 0
  elseif foe.distance > 0 then
    foe.distance = 0
    return 0
  end
  local damage = (fighter:get("damage") or USUAL_BLOW) + fighter.melee_bonus
  return game.actions * rolls.chance(strikes.assess(fighter, foe)) * math.max(0, damage - foe.armor)
end

---What a hero has besides his HP.
---@param hero hero
---@return number
local function means(hero)
  local total = MAX_HP_WORTH * hero:base("max_hp")
  for _, term in ipairs(terms.CHARACTERISTICS) do
    total = total + POOL_WORTH * hero:base(term.id) + FULL_POOL_WORTH * hero:base("full_" .. term.id)
  end
  return total
end

---@class Stage
---@field hero hero
---@field companion hero who only stands by
---@field foe monster
---@field other monster

---@param power Definition
---@param level integer
---@param stage Stage
---@return Definition? effect the last that it leaves on its target
local function unleash(power, level, stage)
  local hero = stage.hero
  local aim = power:get("target")
  local target = (aim == "friend" or aim == "self") and hero or stage.foe
  if power.kind == "spell" then
    spells.unleash(hero, power --[[@as spell]], level, target)
  elseif power.kind == "weapon" then
    strikes.attack(hero, target, hero:give(power), SURE_HIT)
  else
    power.use(hero:give(power), hero, target)
  end
  local effects = target:attached("effect")
  return effects[1] and effects[#effects].definition
end

---@param stage Stage
---@param power Definition?
---@param level integer
---@return Tally
---@return Definition? effect
local function skirmish(stage, power, level)
  local hero, foe, other = stage.hero, stage.foe, stage.other
  local effect = power and unleash(power, level, stage)
  local tally, hurt_by = { now = -foe.hp, edge = 0 }, { [foe] = 0, [other] = 0 }
  for actor in weighing.turns(ROUNDS) do
    if hurt_by[actor] then
      hurt_by[actor] = hurt_by[actor] + foe_turn(actor, hero)
    elseif actor.side ~= "foes" and actor ~= stage.companion then
      tally.edge = tally.edge + party_turn(actor)
    end
  end
  tally.dealt, tally.splash, tally.healed, tally.shared = -foe.hp, -other.hp, hero.hp, stage.companion.hp
  tally.spared, tally.spared_other = -hurt_by[foe], -hurt_by[other]
  tally.toll = -(means(hero) + COMPANIONS * means(stage.companion) + GOLD_WORTH * game.gold)
  return tally, effect
end

---@param sort Definition
---@param foe_level integer
---@param distance integer
---@return Stage stage at the hero's first turn
local function set_stage(sort, foe_level, distance)
  local function hero() return game:spawn("hero:adventurer", AVERAGE_HERO) end
  local function foe() return game:spawn(sort, { side = "foes", level = foe_level, distance = distance }) end
  local stage = { companion = hero(), hero = hero(), foe = foe(), other = foe() }
  game.gold = PURSE
  while game:next_turn() ~= stage.hero and game.round == 1 do end
  return stage
end

---The figures of a skirmish with no power, in the order of FIGURES. They serve for every power and level.
---@param sort Definition
---@param foe_level integer
---@param distance integer
---@return number ...
local function baseline(sort, foe_level, distance)
  local tally, figures = skirmish(set_stage(sort, foe_level, distance), nil, 0), {}
  for index, name in ipairs(FIGURES) do
    figures[index] = tally[name]
  end
  return unpack(figures)
end

---@param power Definition
---@param level integer
---@param sort Definition
---@param foe_level integer
---@param distance integer
---@return number now damage to the foe at once
---@return number later damage to it in the next rounds
---@return number spared damage that it no longer does
---@return number splash damage to another foe
---@return number spared_other damage that this one no longer does
---@return number healed HP that the user or the friend gains
---@return number shared HP that another hero gains
---@return number edge more damage that the party does
---@return number toll what else it costs the party, in HP taken from the foes
---@return Definition? effect what it leaves on its target
local function study(power, level, sort, foe_level, distance)
  local stage, without = set_stage(sort, foe_level, distance), { game:rehearse(baseline, sort, foe_level, distance) }
  local hp, change, effect = stage.foe.hp, skirmish(stage, power, level)
  for index, name in ipairs(FIGURES) do
    change[name] = change[name] - without[index]
  end
  if change.dealt >= hp then
    change.spared, change.edge = 0, 0 -- felling a foe is paid for apart
  end
  return change.now, change.dealt - change.now, change.spared, change.splash, change.spared_other, change.healed, change.shared,
    change.edge, math.max(0, change.toll), effect
end

---What a spell does, or the `use` of an item or a feat, in a fight with such a foe: see `study`. It is nothing if that fails.
---@param power Definition
---@param level integer
---@param sort Definition
---@param foe_level integer
---@param distance integer
---@return number?, number, number, number, number, number, number, number, number, Definition?
function trials.effects(power, level, sort, foe_level, distance)
  return game:rehearse(study, power, level, sort, foe_level, distance)
end

---What a power changes against two plain foes that nothing fells.
---@param power Definition
---@return Tally
local function practise(power)
  local stage = set_stage(game:definitions("monster")[1], 1, 0)
  for _, foe in ipairs { stage.foe, stage.other } do
    foe.max_hp, foe.armor, foe.damage = PLENTY, 0, FOES_BLOW
    foe.hp = PLENTY
  end
  return weighing.change({ weighing.MEDIAN }, function(used) return skirmish(stage, used, 0) end, power)
end

---@param weapon Definition
---@return number extra
---@return number healed
---@return number shared
---@return number toll
local function study_blow(weapon)
  local change = practise(weapon)
  local hindrance = math.max(0, -change.edge - change.spared - change.spared_other) / ROUNDS
  return change.dealt - weapon.damage, change.healed, change.shared, math.max(0, change.toll) + hindrance
end

---@param feat Definition
---@return boolean
local function does_harm(feat)
  local change = practise(feat)
  return change.dealt + change.splash + change.edge + change.spared + change.spared_other + change.healed + change.shared < change.toll
end

---Whether a feat costs the party more than it gains, as far as a trial can tell.
---@param feat Definition
---@return boolean
function trials.is_harmful(feat)
  return game:rehearse(does_harm, feat) == true
end

---What a plain hit with a weapon does that its `damage` does not tell. It is nothing if the trial fails.
---@param weapon Definition
---@return number? extra damage, now or later
---@return number healed see `study`
---@return number shared
---@return number toll which counts what holding it does to his rolls
function trials.blow(weapon)
  return game:rehearse(study_blow, weapon)
end

return trials
