-- What a move is worth to the tactician, in HP taken from the foes, from the data of definitions and the trials of their code.

local score = require "score"
local targets = require "targets"
local trials = require "bots.trials"

local worth = {}

local min = math.min

-- What a hero's HP is worth when a foe is kept from taking it.
local SPARED = 1.6
-- And when the party takes it itself, which is certain; and what it costs besides if he falls of it.
local SACRIFICED, FALLING = 3.5, 20
-- A trial has every foe strike one hero, who is really the target of about this share of the blows.
local EXPOSURE = 0.9
-- The share of what is done in later rounds that comes before the fight is over.
local LATER = 0.5
-- A move that is foreseen is also credited with the attacks that it prevents.
local TRIAL_BONUS = 1.3

---@param dice string|number
---@return number mean of plain dice such as `2d6+1`; 5 for anything more elaborate
local function read_mean(dice)
  local total, plain = 0, tostring(dice):gsub("%s", "")
  for sign, term in ("+" .. plain):gmatch("([+-])([^+-]+)") do
    local count, faces = term:match("^(%d*)[dD](%d+)$")
    local value = faces and (tonumber(count) or 1) * (tonumber(faces) + 1) / 2 or tonumber(term)
    if not value then
      return 5
    end
    total = total + (sign == "-" and -value or value)
  end
  return total
end

---@param dice string|number
---@return number
local function mean(dice)
  return tonumber(dice) or (game:rehearse(read_mean, dice)) -- patterns are slow
end

---Felling a foe also stops its attacks, so blows go to those who hit hardest for the HP that they have left.
---@param foe Creature
---@param amount number
---@param other number? a second amount, which is cheaper to weigh at the same time
---@return number
---@return number? for_other
function worth.damage(foe, amount, other)
  local hp, armor, threat = foe.hp, foe.armor, foe.kind == "monster" and foe.damage * foe.actions or foe.level
  local felled, each = hp + 1.5 * threat, 1 + 0.7 * threat / hp
  local dealt = amount - armor
  local value = dealt <= 0 and 0 or dealt >= hp and felled or dealt * each
  if not other then
    return value
  end
  dealt = other - armor
  return value, dealt <= 0 and 0 or dealt >= hp and felled or dealt * each
end

---@param hp integer
---@return number
local function need(hp)
  return hp == 0 and 1.6 or hp <= 4 and 1.2 or 0.4
end

---@param friend Creature
---@param amount number
---@return number
function worth.healing(friend, amount)
  local hp = friend.hp
  local healed = min(amount, friend.max_hp - hp)
  if friend.kind ~= "hero" then
    return healed / 4
  end
  return healed * need(hp)
end

---@param friend Creature
---@param amount number the HP that he gains, or loses if it is negative
---@return number
local function on_friend(friend, amount)
  if amount >= 0 then
    return worth.healing(friend, amount)
  end
  local left = friend.hp + amount
  return amount * SACRIFICED * math.max(1, need(math.max(0, left))) - (left <= 0 and FALLING or 0)
end

---What a trial's figures for the party are worth.
---@param friend Creature
---@param healed number
---@param shared number
---@param toll number
---@return number
local function on_party(friend, healed, shared, toll)
  local value = (healed ~= 0 and on_friend(friend, healed) or 0) - toll
  if shared ~= 0 then
    for _, other in ipairs(game:party()) do
      value = value + (other ~= friend and on_friend(other, shared) or 0)
    end
  end
  return value
end

---@param creature Creature
---@param damage number
---@param healing number
---@return number
local function on_one(creature, damage, healing)
  local harm = (damage > 0 and worth.damage(creature, damage) or 0) - (healing > 0 and worth.healing(creature, healing) or 0)
  return creature.side == "foes" and harm or -harm
end

---@param power spell|consumable
---@param target Creature
---@param foes Creature[]
---@param damage number
---@param healing number
---@return number
local function outright(power, target, foes, damage, healing)
  if damage == 0 and healing == 0 then
    return 0
  elseif power.target ~= "foes" then
    return on_one(target, damage, healing)
  end
  local total = 0
  for _, foe in ipairs(foes) do
    total = total + on_one(foe, damage, healing)
  end
  return total
end

---What a power's trial is worth on one foe.
---@param foe Creature
---@param now number
---@param later number
---@param spared number
---@return number
local function on_foe(foe, now, later, spared)
  local hp = foe.hp
  local value = now > 0 and worth.damage(foe, now + foe.armor) or now
  return now >= hp and value or value + min(hp - now, later + SPARED * spared)
end

---@param foes Creature[]
---@return Creature
local function strongest(foes)
  local best = foes[1]
  for _, foe in ipairs(foes) do
    best = foe.level > best.level and foe or best
  end
  return best
end

---What the code of a spell, an item or a feat is worth, by its trials.
---@param user hero
---@param power Definition
---@param level integer
---@param target Creature
---@param foes Creature[]
---@return number? worth nothing if it cannot be tried out
function worth.tried(user, power, level, target, foes)
  local hostile = target.side == "foes"
  local foe = hostile and target or strongest(foes)
  if not foe then
    return 0
  end
  local now, later, spared, splash, spared_other, healed, shared, edge, toll, effect =
    trials.effects(power, level, foe.definition, foe.level, foe.distance)
  if not now then
    return nil
  elseif effect and target:bears(effect) then
    later, spared, spared_other, edge = 0, 0, 0, 0
  end
  local friend = hostile and user or target
  local value = LATER * edge + on_party(friend, healed, shared, toll)
  if not hostile then
    value = value + (friend.hp > 0 and need(friend.hp) * EXPOSURE * (spared + (foes[2] and spared_other or 0)) * SPARED or 0)
    spared, spared_other = 0, 0
  end
  value = value + on_foe(foe, now, later, spared)
  if splash ~= 0 or spared_other ~= 0 or power.target == "foes" then
    for _, other in ipairs(foes) do
      if other ~= foe and power.target == "foes" then
        now, later, spared = trials.effects(power, level, other.definition, other.level, other.distance)
        value = value + (now and not (effect and other:bears(effect)) and on_foe(other, now, later, spared) or 0)
      elseif other ~= foe then
        value = value + on_foe(other, splash, 0, spared_other)
      end
    end
  end
  return value
end

---@param caster hero
---@param spell spell
---@param level integer
---@param target Creature
---@param foes Creature[]? his enemies, if they are at hand
---@return number worth
---@return boolean? untried whether its code could not be tried out, and counts for nothing
function worth.spell(caster, spell, level, target, foes)
  foes = foes or caster:enemies()
  local hint = spell.worth
  local tried = spell.cast and not hint and worth.tried(caster, spell --[[@as Definition]], level, target, foes)
  if tried then
    return tried
  end
  return outright(spell, target, foes, spell.damage * level, spell.heals * level) + (hint and hint(spell, level, target) or 0),
    spell.cast ~= nil and not hint
end

---@param user hero
---@param item consumable
---@param target Creature
---@param foes Creature[]? his enemies, if they are at hand
---@return number worth
---@return boolean? untried
function worth.item(user, item, target, foes)
  if item.summons then
    return 4 + 3 * game:definition("monster", item.summons).level
  end
  foes = foes or user:enemies()
  local value, untried = outright(item, target, foes, item.damage and mean(item.damage) or 0, item.heals and mean(item.heals) or 0), false
  if item.spell then
    local cast, unknown = worth.spell(user, game:definition("spell", item.spell), item.level, target, foes)
    value, untried = value + cast, unknown or false
  end
  if item.use then
    local tried = worth.tried(user, item.definition or item, 0, target, foes)
    value, untried = value + (tried or 0), untried or not tried
  end
  return value, untried
end

---What the code of a weapon adds to each hit.
---@param hero hero
---@param weapon Definition
---@return number damage
---@return number worth of what it does to the party
function worth.weapon(hero, weapon)
  if not game.detailed then
    return 0, 0
  end
  local extra, healed, shared, toll = trials.blow(weapon)
  return extra or 0, extra and on_party(hero, healed, shared, toll) or 0
end

---How much a hero would like to carry something.
---@param hero hero
---@param item Thing|Definition
---@return number
function worth.keeping(hero, item)
  if item.kind == "consumable" then
    return item.summons and 3 + 3 * game:definition("monster", item.summons).level
      or item.heals and mean(item.heals) + 2 or item.damage and mean(item.damage) or 4
  elseif item.kind == "gear" then
    return 1 + 2 * (item.modifies and item.modifies.armor or 0)
  elseif item.damage == 0 then
    return 2.5
  end
  local skill = hero:maximum(item.ranged and "dexterity" or "strength")
  local extra, besides = worth.weapon(hero, item.definition)
  return (item.damage + extra + math.min(0, besides) + item.critical / 5) * (skill + 1) / 20 * (item.reloads and 0.6 or 1)
end

---@param user hero
---@return Creature hero the one with the fewest HP, the fallen included
function worth.neediest(user)
  local neediest, fewest, party = user, user.hp, game:creatures(user.side)
  for index = 1, #party do
    local hero = party[index]
    if hero.hp < fewest and hero.kind == "hero" and not hero.benched then
      neediest, fewest = hero, hero.hp
    end
  end
  return neediest
end

---The foe from whom that much damage takes most.
---@param foes Creature[]
---@param damage number
---@return Creature
function worth.ripest(foes, damage)
  local best, highest = foes[1], -1
  for index = 1, foes[2] and #foes or 0 do
    local value = worth.damage(foes[index], damage)
    if value > highest then
      best, highest = foes[index], value
    end
  end
  return best
end

---All those on whom a spell or an item might be used.
---@param user hero
---@param power spell|consumable|signature
---@return Creature[]
function worth.candidates(user, power)
  if power.target == "foe" then
    return user:enemies()
  end
  return { power.target == "friend" and worth.neediest(user) or targets.resolve(user, power) }
end

---Whom an item or a feat is weighed on.
---@param user hero
---@param power consumable|signature
---@param foes Creature[] one at least
---@param neediest Creature
---@return Creature
function worth.target(user, power, foes, neediest)
  local aim = power.target
  if aim == "foe" then
    return worth.ripest(foes, power.kind == "consumable" and power.damage and mean(power.damage) or math.huge)
  end
  return aim == "friend" and neediest or aim == "foes" and foes[1] or targets.resolve(user, power)
end

---The target, if the move takes one by name.
---@param power spell|consumable|signature
---@param target Creature?
---@return Creature?
function worth.named(power, target)
  return (power.target == "foe" or power.target == "friend") and target or nil
end

---What a move is worth when its code only works in a real fight, found by trying it out in this one.
---@param hero hero
---@param verb string
---@param args table
---@return number
function worth.foreseen(hero, verb, args)
  local after = game:foresee(hero, verb, args, true)
  return after and TRIAL_BONUS * (after - score()) or 0
end

return worth
