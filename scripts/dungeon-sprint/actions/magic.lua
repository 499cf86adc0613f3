-- Casting a spell.

local forbids = require "forbids"
local rolls = require "rolls"
local spells = require "spells"
local targets = require "targets"

local CASTS = { en = "{1} casts {2} at level {3}, for {4} Mental.", fr = "{1} lance {2} au niveau {3}, pour {4} de Mental." }
local FIZZLES = { en = "The spell fizzles out.", fr = "Le sort fait long feu." }
local SURGES = { en = "A critical: the magic surges!", fr = "Critique : la magie déferle !" }
local LINE = { en = "Up to level {1}; {2}.", fr = "Jusqu’au niveau {1} ; {2}." }
local FREE_LINE = { en = "Up to level {1}, free up to {3}; {2}.", fr = "Jusqu’au niveau {1}, gratuit jusqu’à {3} ; {2}." }
local SPELL_LINE = "{1} {2}"

---@param spell spell
---@param target Creature
---@return Creature? opponent whom the roll is against
local function opponent_of(spell, target)
  return spell.target ~= "friend" and spell.target ~= "self" and target or nil
end

---Adds to a list the roll of a spell against each creature that it could be aimed at.
---@param possible roll[]
---@param actor hero
---@param spell spell
---@param args table?
---@return roll[] possible
local function add_rolls(possible, actor, spell, args)
  for _, target in ipairs(targets.possible(actor, spell)) do
    possible[#possible + 1] = rolls.assess(actor, "cast", "mental", opponent_of(spell, target), spell, args)
  end
  return possible
end

action "cast" {
  name = { en = "Cast", fr = "Lancer" },
  aliases = { "sort" },
  text = {
    en = "Cast a spell on a Mental roll. Level X costs X Mental.",
    fr = "Lancer un sort sur un jet de Mental. Le niveau X coûte X.",
  },
  params = rolls.params {
    spell = {
      "choice", { en = "Which spell?", fr = "Quel sort ?" }, of = "spell", name = "sort",
      check = function(actor, spell) return targets.forbid(actor, spell) end,
      describe = function(actor, spell, args)
        return game:text(SPELL_LINE, spell.text or "", rolls.describe_any(add_rolls({}, actor, spell, args), args))
      end,
    },
    level = {
      "number", { en = "At what level?", fr = "À quel niveau ?" }, min = 1, name = "niveau",
      max = function(actor) return spells.highest(actor) end,
      check = function(actor, level) return forbids.overspending(actor, "mental", spells.cost(actor, level)) end,
    },
    target = targets.param(function(_, args) return args.spell end, function(actor, target, args)
      return rolls.describe(rolls.assess(actor, "cast", "mental", opponent_of(args.spell, target), args.spell, args), args)
    end),
  },
  -- Between fights the menu offers it to the best caster who can still cast.
  listed = function(actor)
    for _, hero in ipairs(game.fighting and {} or game:party()) do
      if hero.kind == "hero" and hero.mental > actor.mental and not forbids.second_respite(hero) then
        return false
      end
    end
    return not game.encounter.route
  end,
  forbid = function(actor)
    return forbids.without_pools(actor) or forbids.second_respite(actor) or forbids.overspending(actor, "mental", spells.cost(actor, 1))
  end,
  describe = function(actor)
    local free, possible = spells.highest_free(actor), {}
    for _, spell in ipairs(game:definitions("spell")) do
      if not spell.hidden and not targets.forbid(actor, spell) then
        add_rolls(possible, actor, spell)
      end
    end
    return possible[1] and game:text(free > 0 and FREE_LINE or LINE, spells.highest(actor), rolls.describe_any(possible), free)
  end,
  check = function(actor, args) return rolls.forbid(actor, args, "cast", args.spell) end,
  run = function(actor, args)
    local spell, cost = args.spell, spells.cost(actor, args.level)
    local target = targets.resolve(actor, spell, args.target)
    game:say(CASTS, actor, spell, args.level, cost)
    local success, critical = rolls.make(actor, "cast", "mental", opponent_of(spell, target), spell, args)
    actor.mental = actor.mental - cost
    actor.had_respite = not game.fighting
    if not success then
      return game:say(FIZZLES)
    elseif critical then
      game:say(SURGES)
    end
    actor:unleash(spell.id, args.level, target, critical)
  end,
}
