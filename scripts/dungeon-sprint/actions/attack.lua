-- Attacking, and getting within reach.

local forbids = require "forbids"
local hands = require "hands"
local rolls = require "rolls"
local strikes = require "strikes"
local terms = require "terms"

local NONE = {}

local WHOM = { en = "Whom?", fr = "Qui ?" }
local NO_WEAPON = { en = "{1} has nothing to attack with.", fr = "{1} n’a rien pour attaquer." }
local HARMLESS = { en = "{1} is not for attacking.", fr = "{1} ne sert pas à attaquer." }
local EMPTY = { en = "{1} is empty: reloading takes a turn.", fr = "{1} est vide : recharger prend un tour." }
local TOO_FAR = {
  en = "Melee needs a distance of 0, and {1} is {2}: advance, or shoot.",
  fr = "La mêlée demande une distance de 0, et {1} est {2} : avancez, ou tirez.",
}
local MELEE_POWER = { en = "Strength can be spent only on a melee attack.", fr = "La Force ne se dépense que sur une attaque de mêlée." }
local WEAPON_LINE = { en = "{1}: {2} damage, {3}.", fr = "{1} : dégâts {2}, {3}." }
local POWER_LINE = { en = "{1}: {2} damage, {3}; power=N adds N.", fr = "{1} : dégâts {2}, {3} ; puissance=N ajoute N." }
local TARGET_LINE = { en = "{1}, {2}; {3}", fr = "{1}, {2} ; {3}" }
local DAMAGE_LINE = { en = "{1} damage.", fr = "Dégâts : {1}." }
local HP_LINE = { en = "{1} HP", fr = "{1} PV" }
local ALL_NEAR = { en = "There is no distance to close.", fr = "Il n’y a pas de distance à franchir." }
local ALREADY_NEAR = { en = "{1} is already in melee.", fr = "{1} est déjà au contact." }
local CLOSES = { en = "{1} closes in on {2}.", fr = "{1} fond sur {2}." }
local COMES = { en = "{1} comes closer, and is now {2}.", fr = "{1} s’approche : {2}." }
local NO_SPECIAL = { en = "{1} has no special move.", fr = "{1} n’a pas de coup spécial." }
local NOT_READY = { en = "{1} must wait {2} more turn(s) for that.", fr = "{1} doit encore attendre {2} tour(s)." }

---@param actor Creature
---@param args table
---@return weapon?
local function weapon_of(actor, args)
  return args.weapon or actor.kind == "hero" and hands.default(actor) or nil
end

---@param actor Creature
---@param target Creature
---@param weapon weapon?
---@return Text?
local function out_of_reach(actor, target, weapon)
  local distance = strikes.distance(actor, target)
  if distance > 0 and not (weapon or actor).ranged then
    return game:text(TOO_FAR, actor.side == "foes" and actor or target, terms.DISTANCES[distance])
  end
end

---@param actor Creature
---@param weapon weapon?
---@return Text?
local function unusable(actor, weapon)
  if not weapon then
    return actor.kind == "hero" and game:text(NO_WEAPON, actor) or nil
  elseif weapon.damage == 0 then
    return game:text(HARMLESS, weapon)
  elseif not weapon.loaded and game.detailed then
    return game:text(EMPTY, weapon)
  end
end

action "attack" {
  name = { en = "Attack", fr = "Attaquer" },
  aliases = { "attaque" },
  text = { en = "Strike with Strength, or shoot with Dexterity.", fr = "Frapper avec la Force, ou tirer avec l’Adresse." },
  during = "fight",
  params = rolls.params {
    target = {
      "choice", WHOM,
      choices = function(actor) return actor:enemies() end,
      describe = function(actor, target, args)
        local health = game:health_text(target, HP_LINE, target.hp)
        if actor.side == "foes" then
          return health
        end
        local chance = rolls.describe(strikes.assess(actor, target, weapon_of(actor, args), args), args)
        return game:text(TARGET_LINE, health, terms.DISTANCES[target.distance], chance)
      end,
    },
    weapon = {
      "choice", { en = "With what?", fr = "Avec quoi ?" }, optional = true, name = "arme",
      choices = function(actor) return actor.kind == "hero" and actor:owned("weapon") or NONE end,
    },
    power = {
      "number", { en = "Extra melee damage, at 3 Strength a point.", fr = "Dégâts de mêlée en plus, à 3 de Force le point." },
      named = true, min = 0, max = 100, name = "puissance",
    },
  },
  describe = function(actor)
    local weapon = weapon_of(actor, NONE)
    local damage = strikes.damage(actor, weapon) + strikes.bonus(actor, weapon)
    if actor.side == "foes" then
      return game:text(DAMAGE_LINE, damage)
    end
    local possible = {}
    for _, foe in ipairs(actor:enemies()) do
      if not out_of_reach(actor, foe, weapon) then
        possible[#possible + 1] = strikes.assess(actor, foe, weapon)
      end
    end
    local powered = weapon and not weapon.ranged and game.detailed and actor.strength >= 2 * game.effort_cost
    return possible[1] and game:text(powered and POWER_LINE or WEAPON_LINE, weapon or actor, damage, rolls.describe_any(possible))
  end,
  check = function(actor, args)
    local weapon = weapon_of(actor, args)
    local fault = unusable(actor, weapon) or out_of_reach(actor, args.target, weapon)
    if not fault and (args.power or 0) > 0 then
      fault = forbids.without_pools(actor) or weapon.ranged and MELEE_POWER
        or forbids.overspending(actor, "strength", game.effort_cost * args.power)
    end
    -- When a foe attacks, the roll is its target's.
    if actor.side == "foes" then
      return fault or rolls.forbid(args.target, args, "dodge")
    end
    return fault or rolls.forbid(actor, args, "attack", weapon)
  end,
  run = function(actor, args)
    if actor.kind == "monster" then
      actor:strike(args.target, args)
    else
      strikes.attack(actor, args.target, weapon_of(actor, args), args)
    end
  end,
}

action "special" {
  name = { en = "Special move", fr = "Coup spécial" },
  aliases = { "spécial" },
  text = { en = "Use the creature’s own trick.", fr = "Utiliser le tour propre à la créature." },
  during = "fight",
  cost = "turn",
  params = { target = { "choice", WHOM, choices = function(actor) return actor:enemies() end } },
  describe = function(actor) return actor.text end,
  forbid = function(actor)
    if actor.kind == "hero" or not actor.special then
      return game:text(NO_SPECIAL, actor)
    end
    return actor.cooldown > 0 and game:text(NOT_READY, actor, actor.cooldown) or nil
  end,
  check = function(actor, args) return out_of_reach(actor, args.target) end,
  run = function(actor, args)
    actor.cooldown = actor.recharge + 1
    actor.special(actor, args.target)
  end,
}

action "advance" {
  name = { en = "Advance", fr = "Avancer" },
  aliases = { "approach", "approcher" },
  text = { en = "Close the distance, to fight in melee.", fr = "Franchir la distance, pour se battre au contact." },
  during = "fight",
  params = {
    target = {
      "choice", { en = "Towards whom?", fr = "Vers qui ?" },
      -- A foe walks towards the whole party, so it has nobody to choose.
      optional = function(actor) return actor.side == "foes" end,
      choices = function(actor) return actor:enemies() end,
      describe = function(_, foe) return terms.DISTANCES[foe.distance] end,
    },
  },
  forbid = function()
    for _, foe in ipairs(game:foes()) do
      if foe.distance > 0 then
        return nil
      end
    end
    return ALL_NEAR
  end,
  check = function(actor, args)
    local foe = actor.side == "foes" and actor or args.target
    return foe.distance == 0 and game:text(ALREADY_NEAR, foe) or nil
  end,
  run = function(actor, args)
    if actor.side == "foes" then
      actor.distance = actor.distance - 1
      game.actions = 0
      game:say(COMES, actor, terms.DISTANCES[actor.distance])
    else
      args.target.distance = 0
      game:say(CLOSES, actor, args.target)
    end
  end,
}
