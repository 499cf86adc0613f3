-- Attacks and defences. Only the party's side rolls: to hit, or not to be hit.

local hands = require "hands"
local harm = require "harm"
local rolls = require "rolls"
local terms = require "terms"

local strikes = {}

local PLAIN, MELEE = {}, { melee = true }

local ATTACKS = { en = "{1} attacks {2}.", fr = "{1} attaque {2}." }
local ATTACKS_WITH = { en = "{1} attacks {2} ({3}).", fr = "{1} attaque {2} ({3})." }
local MISSES = { en = "A miss.", fr = "Raté." }
local CRITICAL = { en = "Critical hit!", fr = "Coup critique !" }
local UNAWARE = { en = "{1} never sees it coming.", fr = "{1} ne voit rien venir." }
local DEFEND = { en = "How does {2} defend against {1} ({3} damage)?", fr = "Quelle défense pour {2} contre {1} (dégâts : {3}) ?" }
local DEFENCE_LINE = { en = "{1}: {2}", fr = "{1} : {2}" }
local DEFENCES = {
  { id = "block", name = { en = "Block", fr = "Bloquer" }, aliases = { "blocage" } },
  { id = "dodge", name = { en = "Dodge", fr = "Esquiver" } },
  { id = "parry", name = { en = "Parry", fr = "Parer" }, aliases = { "parade" } },
}
local AVOIDS = {
  block = { en = "{1} blocks.", fr = "{1} bloque." },
  dodge = { en = "{1} dodges.", fr = "{1} esquive." },
  parry = { en = "{1} parries.", fr = "{1} pare." },
}

rule "surprise" {
  name = { en = "Surprise", fr = "Surprise" },
  text = { en = "An attack on a surprised creature is critical.", fr = "Une attaque qui prend sa cible par surprise est critique." },
  hidden = true,
  on_roll = {
    phase = "first",
    run = function(_, roll)
      if roll.activity == "attack" and roll.opponent and roll.opponent.surprised then
        roll.forced = "critical"
      end
    end,
  },
}

rule "foiling" {
  name = { en = "Wrong defence", fr = "Défense inadaptée" },
  text = {
    en = "Some creatures are hard to block, dodge or parry.",
    fr = "Certaines créatures se bloquent, s’esquivent ou se parent mal.",
  },
  hidden = true,
  on_roll = function(_, roll)
    local attacker = terms.DEFENCES[roll.activity] and roll.opponent
    local foils = attacker and attacker:get("foils")
    if not foils or #foils == 0 or roll.creature.kind ~= "hero" then
      return
    end
    for _, defence in ipairs(foils) do
      if defence == roll.activity then
        roll.goal = roll.goal - game.foiled_penalty
      end
    end
  end,
}

---@param one Creature
---@param other Creature
---@return integer steps between a member of the party's side and a foe
function strikes.distance(one, other)
  return (one.side == "foes" and one or other).distance
end

---@param attacker Creature
---@param weapon weapon?
---@return integer damage
---@return integer critical
function strikes.damage(attacker, weapon)
  if not weapon then
    return attacker.damage, 2 * attacker.damage
  elseif not game.detailed then
    return game.simplest_damage, game.simplest_critical
  end
  return weapon.damage, weapon.critical
end

---What a melee attack will add to its damage without spending anything.
---@param attacker Creature
---@param weapon weapon?
---@return integer
function strikes.bonus(attacker, weapon)
  if (weapon or attacker).ranged then
    return 0
  end
  return attacker.melee_bonus + (harm.is_mighty(attacker) and game.mighty_damage or 0)
end

---@param attacker Creature
---@param target Creature
---@param weapon weapon?
---@param args table? the action's arguments
---@return roll
function strikes.assess(attacker, target, weapon, args)
  local ranged = weapon and weapon.ranged or not weapon and attacker:get("ranged") -- a hero has no such field
  return rolls.assess(attacker, "attack", ranged and "dexterity" or "strength", target, weapon, args)
end

---@param defender Creature
---@param attacker Creature
---@param args table
---@return string defence
---@return table? added what the player typed after it
local function choose_defence(defender, attacker, args)
  if defender.kind ~= "hero" then
    return "dodge"
  end
  local options, details = DEFENCES, { topic = "defence", about = attacker }
  if game:is_manual(defender) then
    options, details.extras = {}, rolls.EXTRAS
    for index, defence in ipairs(DEFENCES) do
      local characteristic = terms.DEFENCES[defence.id]
      local chance = rolls.describe(rolls.assess(defender, defence.id, characteristic, attacker, nil, args), args)
      local line = game.detailed and game:text(DEFENCE_LINE, terms.NAMES[characteristic], chance) or chance
      options[index] = { id = defence.id, name = defence.name, aliases = defence.aliases, text = line }
    end
  end
  local prompt = game:is_silent() and DEFEND or game:text(DEFEND, attacker, defender, attacker.kind == "hero" and "?" or attacker.damage)
  return game:ask(defender, prompt, options, details)
end

---@param attacker Creature
---@param target Creature
---@param args table
---@return boolean hit
---@return boolean critical
local function defend(attacker, target, args)
  if target.surprised then
    return true, true
  end
  local defence, added = choose_defence(target, attacker, args)
  if added then
    args = rolls.extend(target, defence, args, added)
  end
  local success, _, face = rolls.make(target, defence, terms.DEFENCES[defence], attacker, nil, args)
  if success then
    game:say(AVOIDS[defence], target)
  end
  return not success, face >= 20
end

---How a blow is dealt, with no more keys than it needs: each is slow to set.
---@param melee boolean
---@param weapon weapon?
---@param critical boolean?
---@param power integer
---@return table
local function manner(melee, weapon, critical, power)
  if power > 0 then
    return { melee = melee, weapon = weapon, critical = critical, power = power }
  elseif critical then
    return { melee = melee, weapon = weapon, critical = true }
  elseif weapon then
    return melee and { melee = true, weapon = weapon } or { weapon = weapon }
  end
  return melee and MELEE or PLAIN
end

---@param attacker Creature
---@param target Creature
---@param weapon weapon? a hero's
---@param args table? the action's arguments
---@return boolean hit
function strikes.attack(attacker, target, weapon, args)
  args = args or PLAIN
  local melee, power = not (weapon or attacker).ranged, args.power or 0
  if weapon then
    hands.take(attacker, weapon)
  end
  game:say(weapon and ATTACKS_WITH or ATTACKS, attacker, target, weapon)

  local hit, critical
  if attacker.side == "foes" and target.side ~= "foes" then
    hit, critical = defend(attacker, target, args)
  else
    hit, critical = rolls.make(attacker, "attack", melee and "strength" or "dexterity", target, weapon, args)
    if not hit then
      game:say(MISSES)
    end
  end

  if hit then
    if target.surprised then
      target.surprised = false
      game:say(UNAWARE, target)
    end
    local amount, critical_amount = strikes.damage(attacker, weapon)
    -- Under the simplest rules a weapon is only for show, and hears nothing.
    local striking = game.detailed and weapon or nil
    if critical then
      game:say(CRITICAL)
      amount = game:emit("critical", attacker, target, striking, critical_amount).amount
    end
    if target.hp > 0 then
      target:hurt(amount, attacker, manner(melee, striking, critical, power))
    end
  end

  -- Paid last, since an action uses the value from before its own cost.
  if power > 0 then
    attacker.strength = attacker.strength - game.effort_cost * power
  end
  if weapon and weapon.reloads and game.detailed then
    weapon.loaded = false
  end
  game:emit("attacked", attacker, target, melee, hit)
  return hit
end

return strikes
