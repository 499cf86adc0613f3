-- What may befall the player before his next turn, found by playing it out in imagination. It knows no capsule by name
-- but the machine's two, so it holds for homebrew. Only menus and the status ask, so a simulation never pays for it.

local forecast = {}

-- Rolls rarer than this are left out, or any handful of dice could double and kill.
local RARE = 0.001
-- The error that one stretch of luck may add to a chance.
local TOLERANCE = 0.001
local HALVINGS = 7

effect "forecast_witness" {
  name = { en = "Forecast", fr = "Pronostic" },
  text = { en = "Adds up an imagined fighter’s wounds.", fr = "Fait le compte des blessures d’un combattant imaginaire." },
  hidden = true,
  lasts = "always",
  fields = {
    harm = 0,
    heaviest = 0,
    culprit = { "entity", "What dealt the heaviest wound." },
    played = { "entity", "The capsule that a foe is using." },
  },
  on_damaged = { phase = "last", run = function(self, damage) forecast.note(self, damage.amount, self.played or damage.source) end },
  on_drained = { phase = "last", run = function(self, drain) forecast.note(self, drain.amount, drain.cause) end },
}

---@param witness table
---@param amount integer
---@param culprit Entity?
function forecast.note(witness, amount, culprit)
  witness.harm = witness.harm + amount
  if amount > witness.heaviest then
    witness.heaviest, witness.culprit = amount, culprit
  end
end

---@class Peril
---@field death number its chance
---@field harm integer the most HP that could be taken, however few he has
---@field culprit Text? what would take the most of them
---@field over boolean? whether the fight ends before a foe can act

---@param chance number?
---@param ... any
---@return number chance
---@return any ...
local function or_fail(chance, ...)
  return chance or error(..., 0), ...
end

---@param user character
---@param witness table
---@return Peril
local function as_it_stands(user, witness)
  return { death = user.down and 1 or 0, harm = witness.harm, culprit = witness.culprit and witness.culprit.name }
end

---Adds a peril that has that chance to a sum of them.
---@param sum Peril
---@param peril Peril
---@param chance number
local function add(sum, peril, chance)
  sum.death = sum.death + chance * peril.death
  if chance > 0 and peril.harm > sum.harm then
    sum.harm, sum.culprit = peril.harm, peril.culprit
  end
end

---Uses a capsule. An imagined contest is always won, so a miss is a use that comes to nothing.
---@param fighter character
---@param capsule capsule
---@param missed boolean
local function play(fighter, capsule, missed)
  if missed then
    game:emit("use", fighter, capsule.target == "self" and fighter or fighter:opponent(), capsule)
  else
    fighter:use_capsule(capsule)
  end
end

---Goes on to the next enemy who can act before the user does.
---@param user character
---@return character?
local function next_enemy(user)
  for _ = 1, #game:creatures() do
    local actor = game:next_turn()
    if not actor or actor == user then
      return nil
    elseif actor.side == "foes" and game.actions > 0 then
      return actor
    end
  end
end

---The capsules among which the machine picks evenly.
---@param foe character
---@return capsule[]
local function choices(foe)
  local lethal = foe:can_kill() and (foe:is_capsule_active("relieve") and foe:get_capsule("relieve") or foe:get_capsule("attack"))
  if lethal then
    return { lethal }
  end
  local usable = {}
  for _, capsule in ipairs(foe:owned("capsule")) do
    if foe:is_capsule_active(capsule) then
      usable[#usable + 1] = capsule
    end
  end
  return usable
end

---Plays the rest of the round from a foe's capsule. Any other foes strike.
---@param user character
---@param witness table
---@param capsule capsule
---@param missed boolean
---@return Peril
local function rest_of_round(user, witness, capsule, missed)
  witness.played = capsule
  play(capsule.owner, capsule, missed)
  witness.played = nil
  for foe in next_enemy, user do
    if not foe:use_capsule("relieve") then
      foe:use_capsule("attack")
    end
  end
  return as_it_stands(user, witness)
end

---The share of a foe's rolls that kill, given that its best one does.
---@param user character
---@param witness table
---@param capsule capsule
---@return number
local function deadly_share(user, witness, capsule)
  local function kills(luck)
    local _, peril = or_fail(game:imagine(luck, rest_of_round, user, witness, capsule, false))
    return peril.death > 0
  end
  if kills(RARE) then
    return 1
  end
  local low, high = 0, 1
  for _ = 1, HALVINGS do
    local middle = (low + high) / 2
    if kills(middle) then
      high = middle
    else
      low = middle
    end
  end
  return 1 - (low + high) / 2
end

---@param user character
---@param witness table
---@param foe character whose turn it is
---@return Peril
local function reply(user, witness, foe)
  local sum, usable = { death = 0, harm = 0 }, choices(foe)
  for _, capsule in ipairs(usable) do
    local lands, worst = or_fail(game:imagine(1 - RARE, rest_of_round, user, witness, capsule, false))
    if worst.death > 0 then
      worst.death = deadly_share(user, witness, capsule)
    end
    add(sum, worst, lands / #usable)
    if lands < 1 and user:attached()[2] then -- after a miss, only what he bears besides the witness can harm him
      local _, missed = or_fail(game:imagine(1 - RARE, rest_of_round, user, witness, capsule, true))
      add(sum, missed, (1 - lands) / #usable)
    end
  end
  return sum
end

---@param fighter character
---@return string
local function state_of(fighter)
  return table.concat({ fighter.hp, fighter.shield, fighter.pain, #fighter:attached() }, " ")
end

---The peril that follows one way for the user's capsule to turn out.
---@param capsule capsule
---@param missed boolean
---@param known table<string, Peril> by position, since many lucks give the same dice
---@return Peril
local function sequel(capsule, missed, known)
  local user = capsule.owner
  local witness = user:apply("effect:forecast_witness")
  play(user, capsule, missed)
  local foe = next_enemy(user)
  if not foe then
    local peril = as_it_stands(user, witness)
    peril.over = true
    return peril
  end
  local position = state_of(user) .. " " .. state_of(foe)
  known[position] = known[position] or reply(user, witness, foe)
  return known[position]
end

---Sums the peril over the user's rolls. It looks closer where two lucks differ, since the worst blow is the one that just fails to kill.
---@param capsule capsule
---@return Peril
local function over_all_rolls(capsule)
  local sum, known = { death = 0, harm = 0 }, {}
  local function at(luck)
    local lands, peril = or_fail(game:imagine(luck, sequel, capsule, false, known))
    return { luck = luck, lands = lands, peril = peril }
  end
  local function cover(low, high)
    local width = high.luck - low.luck
    if width > RARE and (low.peril.over ~= high.peril.over or math.abs(low.peril.death - high.peril.death) * width > TOLERANCE) then
      local between = at(low.luck + width / 2)
      cover(low, between)
      cover(between, high)
    else
      local half = width / 2 / (1 - 2 * RARE)
      add(sum, low.peril, low.lands * half)
      add(sum, high.peril, high.lands * half)
    end
  end
  local middle = at(0.5)
  cover(at(RARE), middle)
  cover(middle, at(1 - RARE))
  if middle.lands < 1 then
    local _, missed = or_fail(game:imagine(0.5, sequel, capsule, true, {}))
    add(sum, missed, 1 - middle.lands)
  end
  return sum
end

---What may befall the owner of a capsule if he uses it now. It is nil if a script fails on the way.
---@param capsule capsule
---@return Peril?
function forecast.after(capsule)
  local worked, peril = game:imagine(0.5, over_all_rolls, capsule)
  return worked and peril
end

---@param fighter character
---@param most integer
---@return integer? turns
---@return Text? culprit
local function wait_for_death(fighter, most)
  local witness, turns = fighter:apply("effect:forecast_witness"), 1
  for _ = 1, most * #game:creatures() do
    local actor = game:next_turn()
    if fighter.down then
      return turns, as_it_stands(fighter, witness).culprit
    elseif not actor then
      return nil
    elseif actor == fighter then
      turns = turns + 1
    end
  end
end

---Whether a fighter will die within so many turns even if nobody acts, as of a poison or a bomb.
---@param fighter character
---@param most integer
---@return integer? turns how many he has left to play, this one included
---@return Text? culprit
function forecast.doom(fighter, most)
  local worked, turns, culprit = game:imagine(0.5, wait_for_death, fighter, most)
  if worked then
    return turns, culprit
  end
end

return forecast
