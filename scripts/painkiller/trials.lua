-- What a capsule does, found by using it in imagination: at once in the duel at hand, and later on in a standard one.

local capsules = require "capsule"
local weighing = require "lib.weighing"

local trials = {}

local MEDIAN = weighing.MEDIAN
local THREE_LUCKS = { 1 / 6, MEDIAN, 5 / 6 }
-- The rounds after which a sparring match is looked at.
local SOON, LATE = 2, 6
trials.SOON, trials.LATE = SOON, LATE
local REWARD_HP = 25 -- as much max HP as is worth a die of strength

---Sets up a duel from the middle of a run, on the user's turn.
---@param definition Definition
---@return character user
---@return character foe
---@return capsule
function trials.stage(definition)
  local user = game:spawn("character:player", { max_hp = 100, hp = 60, pain = 0, strength = 4, defense = 1, level = 2, agility = 2 })
  local foe = game:spawn("monster:stranger", { rank = 6, max_hp = 800, hp = 700, strength = 1 })
  while game:next_turn() ~= user and game.round <= 2 do end
  return user, foe, user:add_capsule(definition.id)
end

---@param fighter character
---@return integer
local function stock(fighter)
  return fighter.hp + fighter.shield
end

---Has a fighter attack. An imagined attack always lands, so what it takes is counted by its real chance.
---@param attacker character
---@param defender character
---@return number lost by the defender
local function exchange(attacker, defender)
  local before, chance = stock(defender), attacker:hit_chance(defender)
  if not attacker:use_capsule("relieve") then
    attacker:use_capsule("attack")
  end
  return chance * (before - stock(defender))
end

---Plays on after a capsule. The user always attacks and the foe, like the machine, one turn in two.
---@param capsule capsule?
---@param user character
---@param foe character
---@return Tally
local function spar(capsule, user, foe)
  if capsule then
    capsules.play(user, capsule)
  end
  local tally = { dealt_soon = 0, dealt = 0, healed_soon = 0, healed = 0, spared = 0, numbed = 0 }
  local last, mine, theirs, turns = game.round + LATE, stock(user), stock(foe), 0
  for actor in weighing.turns(last) do
    local landed, wounds = 0, 0
    if actor == user then
      turns = turns + 1
      local before = stock(foe)
      landed = game.actions > 0 and exchange(user, foe) or 0
      theirs = theirs - (before - stock(foe))
    elseif game.actions > 0 and turns % 2 == 1 then
      local before, hp, pain = stock(user), user.hp, user.pain
      wounds = exchange(foe, user)
      tally.numbed = tally.numbed + (user.hp < hp and user.pain <= pain and 2 / LATE or 0)
      mine = mine - (before - stock(user))
    end
    -- Whatever else was lost or gained since the last turn is the capsule's doing.
    tally.dealt = tally.dealt + landed + theirs - stock(foe)
    tally.healed = tally.healed + stock(user) - mine
    tally.spared = tally.spared - wounds
    mine, theirs = stock(user), stock(foe)
    if turns <= SOON then
      tally.dealt_soon, tally.healed_soon = tally.dealt, tally.healed
    end
  end
  tally.over = turns == 0 and 1 or 0
  user:reset()
  tally.strength = user:base("strength")
  tally.growth = user:base("max_hp") / REWARD_HP + (user:base("defense") + user:base("agility")) / 2 + user:base("level")
  return tally
end

---@param capsule capsule?
---@param user character
---@param foe character
---@return Tally
local function lead(capsule, user, foe)
  if capsule then
    capsules.play(user, capsule)
  end
  return { lead = stock(user) - stock(foe) }
end

---What a capsule that only protects its user adds to his HP and shield. It is nil for one that harms the foe, or that shows nothing.
---@param capsule capsule
---@param user character
---@param foe character
---@return number?
local function mere_cover(capsule, user, foe)
  foe.pain, foe.shield = foe.hp / 2, user.max_hp
  local _, hp, shield, foe_hp, foe_shield, foe_pain, safe, fled = game:imagine(MEDIAN, trials.outcome, capsule, user, foe)
  local cover = hp + shield - stock(user)
  if not capsule.offensive and foe_hp + foe_shield >= stock(foe) and (cover > 0 or safe or fled or foe_pain < foe.pain) then
    return math.max(0, cover)
  end
end

---@param definition Definition
---@return number strength the dice that the user gains for good, or loses
---@return number growth his other changes for good, counted in such dice
---@return number dealt_soon more damage by then, in the user's blows
---@return number dealt_late
---@return number healed_soon in shares of his HP
---@return number healed_late
---@return number spared in the foe's blows
---@return number numbed the share of his wounds that give him no pain
---@return boolean gamble whether middling dice give a false idea of it
---@return number? cover see `mere_cover`
local function study(definition)
  local user, foe, capsule = trials.stage(definition)
  local blow, their_blow = user.strength * (user:faces() + 1) / 2, foe.strength * (foe:faces() + 1) / 2
  local usual = weighing.change({ MEDIAN }, lead, capsule, user, foe).lead
  local gamble = math.abs(weighing.change(weighing.LUCKS, lead, capsule, user, foe).lead - usual) > blow / 8
  local later = weighing.change(THREE_LUCKS, spar, capsule, user, foe)
  local cover = not gamble and weighing.imagined(mere_cover, capsule, user, foe) or nil
  if later.over > 0 then
    return later.strength, later.growth, 0, 0, 0, 0, 0, 0, gamble, cover
  end
  return later.strength, later.growth, later.dealt_soon / blow, later.dealt / blow,
    later.healed_soon / user.max_hp, later.healed / user.max_hp, later.spared / their_blow, later.numbed, gamble, cover
end

---What a capsule goes on doing after the turn when it is used. It is measured once, and is nothing if that fails.
---@param capsule capsule
---@return number? strength
---@return number growth
---@return number dealt_soon
---@return number dealt_late
---@return number healed_soon
---@return number healed_late
---@return number spared
---@return number numbed
---@return boolean gamble
---@return number? cover
function trials.sequel(capsule)
  return game:rehearse(study, capsule.definition)
end

---Uses a capsule, or none, and tells where the two then stand when the foe is about to act. It is for `game:imagine`.
---@param capsule capsule?
---@param user character
---@param foe character
---@return integer hp the user's
---@return integer shield
---@return integer foe_hp
---@return integer foe_shield
---@return integer foe_pain
---@return boolean safe whether the foe's next blow would come to nothing
---@return boolean fled
---@return boolean held whether the foe has lost its turn
function trials.outcome(capsule, user, foe)
  if capsule then
    capsules.play(user, capsule)
  end
  local actor, ending = game:next_turn()
  local hp, shield, foe_hp, foe_shield, foe_pain = user.hp, user.shield, foe.hp, foe.shield, foe.pain
  local held = actor == foe and game.actions == 0
  local safe = held or not actor
  if not safe and (user:attached()[1] or foe:attached()[1]) then
    user:hurt(hp + shield, foe)
    safe = stock(user) >= hp
  end
  return hp, shield, foe_hp, foe_shield, foe_pain, safe, ending == "fled", held
end

return trials
