-- The checks that scripted scenes call for.

local extras = require "lib.extras"
local rolls = require "rolls"
local terms = require "terms"

require "party"

local WHO_TRIES = { en = "Who tries? ({1})", fr = "Qui s’y risque ? ({1})" }

---@param hero Creature
---@param situation string?
---@return boolean
local function is_suited(hero, situation)
  for _, qualifier in ipairs(game.qualifiers and situation and hero:owned("qualifier") or {}) do
    if qualifier.definition.id == situation then
      return true
    end
    for _, suited in ipairs(qualifier.suits) do
      if suited == situation then
        return true
      end
    end
  end
  return false
end

---@param hero Creature
---@param spec table
---@return table
local function arguments(hero, spec)
  return { mod = spec.mod, difficulty = spec.difficulty, qualifier = is_suited(hero, spec.qualifier) }
end

---The characteristic that a check names. A plain one, written for any game, takes a hero's second best.
---@param creature Creature
---@param spec table
---@return string
local function characteristic_for(creature, spec)
  if spec.characteristic or creature.kind ~= "hero" then
    return spec.characteristic or "strength"
  end
  local best, second
  for _, term in ipairs(terms.CHARACTERISTICS) do
    if not best or creature[term.id] > creature[best] then
      best, second = term.id, best
    elseif not second or creature[term.id] > creature[second] then
      second = term.id
    end
  end
  return second
end

patch.rule "scenes" {
  plain_checks = true,
  check_extras = rolls.EXTRAS,
  forbid_extras = rolls.forbid_ruling,
  describe_check = function(hero, spec)
    local characteristic = characteristic_for(hero, spec)
    return terms.NAMES[characteristic], rolls.describe(rolls.assess(hero, "check", characteristic, nil, nil, arguments(hero, spec)))
  end,
  check_keys = {
    characteristic = { "string", values = { "strength", "movement", "dexterity", "mental" }, required = true },
    mod = { "integer" },
    qualifier = { "string" },
    difficulty = { "string", values = { "comfort", "secondary", "hard", "handicap" } },
  },
}

patch.kind "game" {
  methods = {
    check = {
      signature = "fun(self: game, creature: Creature, spec: table, added?: table): 'success'|'failure'",
      text = "Rolls a scene's check: `characteristic`, `mod`, the `qualifier` or situation that gives +3, and a simplest `difficulty`.",
      run = function(_, creature, spec, added)
        local args = arguments(creature, spec)
        args = added and rolls.extend(creature, "check", args, added) or args
        return creature:try(characteristic_for(creature, spec), nil, args.mod, args) and "success" or "failure"
      end,
    },
    volunteer = {
      signature = "fun(self: game, spec: table): hero",
      text = "Asks the party who will try a scene's check, showing the chance of each.",
      run = function(_, spec)
        local heroes, options, best, best_chance = game:party(), {}, nil, -1
        for index, hero in ipairs(heroes) do
          local roll = rolls.assess(hero, "check", characteristic_for(hero, spec), nil, nil, arguments(hero, spec))
          options[index] = { id = hero.id, name = hero.name, text = rolls.describe(roll), value = hero }
          if rolls.chance(roll) > best_chance then
            best, best_chance = hero, rolls.chance(roll)
          end
        end
        local prompt = game:text(WHO_TRIES, terms.NAMES[spec.characteristic])
        return heroes[2] and extras.ask(heroes[1], prompt, options, { topic = "volunteer", default = best, party = true }) or best
      end,
    },
  },
}
